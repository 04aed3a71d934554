"""The results that stand in for an attack's dice, one tap each."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, repeat

from ui.console.action.replies import Give
from ui.session import Session
from ui.widgets.chips import KeyButton
from ui.widgets.glyphs import text_width
from umpire.engine.fields import Confirm, Option
from umpire.engine.state import UMPIRE

BY_PLACE = "QWERTYUIP"
OUT_KEY = "O"
LONGEST_NOTE = 9
NARROWEST = 60
MOST_ACROSS = 4
LARGER = 1.25
"""How much wider a name is on a large button."""


def result_keys(results: Sequence[Option], give: Give) -> dict[str, Callable[[], object]]:
    return {key: partial(give, {"result": one.value}) for one in results for key in one.also + one.key}


def result_buttons(results: Sequence[Option], give: Give, *, over_dice: bool) -> list[KeyButton]:
    """One that has no key of its own takes the next that is free."""
    own = [one.key or OUT_KEY * (one.label == "Out") for one in results]
    free = chain((key for key in BY_PLACE if key not in own), repeat(""))
    return [
        KeyButton(
            one.label,
            key or next(free),
            partial(give, {"result": one.value}),
            large=len(results) <= MOST_ACROSS or not over_dice,
            tip=one.detail,
            note=one.detail * (len(one.detail) <= LONGEST_NOTE),
        )
        for one, key in zip(results, own, strict=True)
    ]


def after_a_result(session: Session) -> bool:
    """One was tapped in place of the open action's dice."""
    waiting = session.game.waiting if session.audience == UMPIRE else None
    asked = waiting.run.asked.values() if waiting else ()
    return any(isinstance(request.field, Confirm) and answer.value is not True for request, answer in asked)


def _is_a_ladder(buttons: Sequence[KeyButton]) -> bool:
    """Each result is worse than the last, and has the next key along the top row of letters."""
    return "".join(one.key for one in buttons).startswith(BY_PLACE[:4])


def heading_of(buttons: Sequence[KeyButton], field: Confirm) -> str:
    quickest = _is_a_ladder(buttons) and not field.totals
    return "Quickest: the result, along the Q row" if quickest else "The result, if it is known"


def how_many_across(buttons: Sequence[KeyButton], width: int) -> int:
    """A ladder lies on the screen as its keys do on the keyboard. Long names go two to a row."""
    if _is_a_ladder(buttons) and len(buttons) * NARROWEST <= width:
        return len(buttons)
    longest = max((text_width(one.accessibleName(), 12, 700) for one in buttons), default=0)
    if len(buttons) <= MOST_ACROSS and longest * LARGER + 16 <= width / max(1, len(buttons)):
        return max(2, len(buttons))
    return MOST_ACROSS if longest + 16 <= width / MOST_ACROSS or len(buttons) > MOST_ACROSS else 2
