"""The results that stand in for an attack's dice, one tap each."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat

from ui.console.action.replies import Give
from ui.widgets.chips import KeyButton
from umpire.engine.fields import Option

BY_PLACE = "QWERTYUIP"
OUT_KEY = "O"


def result_buttons(results: Sequence[Option], give: Give, *, large: bool) -> list[KeyButton]:
    """One that has no key of its own takes the next that is free."""
    own = [one.key or OUT_KEY * (one.label == "Out") for one in results]
    free = chain((key for key in BY_PLACE if key not in own), repeat(""))
    return [
        KeyButton(one.label, key or next(free), partial(give, {"result": one.value}), large=large, tip=one.detail)
        for one, key in zip(results, own, strict=True)
    ]
