"""The results that stand in for an attack's dice, one tap each."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat

from ui.console.action.replies import Give
from ui.widgets.chips import KeyButton
from umpire.engine.fields import Option

RESULT_KEYS, OUT_KEY = "QWERTYUIP", "O"


def result_buttons(results: Sequence[Option], give: Give, *, large: bool) -> list[KeyButton]:
    keys = chain(RESULT_KEYS, repeat(""))
    return [
        KeyButton(
            one.label,
            OUT_KEY if one.label == "Out" else next(keys),
            partial(give, {"result": one.value}),
            large=large,
            tip=one.detail,
        )
        for one in results
    ]
