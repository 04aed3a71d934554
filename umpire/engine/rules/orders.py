"""Standing orders: how a side wants a kind of interruption answered, so that it need not be asked each time."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from pydantic import Field

from umpire.engine.rules.requests import Choice
from umpire.engine.rules.steps import Answer
from umpire.engine.state import Record, State

STANDING_ORDERS = "standing-orders"
"""The preference that lists them."""

Standing = Literal["ask", "move", "phase", "take"]
"""Ask each time, hold for this move, hold for this phase, or take the first chance."""


class StandingOrder(Record):
    """It was given in `turn` and `phase`. A chance is taken `within` a range, or with None at any.

    A hold for a move that names its `mover` does not cover the others whom the same action moves.
    """

    side: str
    reaction: str
    standing: Standing
    within: float | None = Field(None, ge=0)
    turn: int = 0
    phase: str = ""
    mover: str = ""

    def stands_in(self, state: State) -> bool:
        """A hold for a move stands even if that move brings on its own phase. The host ends it with the action."""
        return self.standing != "phase" or (self.turn, self.phase) == (state.clock.turn, state.clock.phase)


def ordered(orders: Iterable[StandingOrder], choice: Choice, state: State) -> Answer | None:
    """What the orders answer, if anything. Only an exact map is trusted to say what is within a range."""
    if choice.informs:
        informed = replace(choice, by=choice.informs[0], interrupt=choice.informs[1], informs=None)
        return Answer(choice.default, "orders") if ordered(orders, informed, state) else None
    if (chance := choice.interrupt) is None:
        return None
    own = (one for one in orders if (one.side, one.reaction) == (choice.by, chance.reaction) and one.stands_in(state))
    if (order := next(own, None)) is None or order.standing == "ask" or order.mover not in ("", chance.mover):
        return None
    if order.standing != "take":
        return Answer(chance.hold, "orders")
    if order.within is not None and state.measuring != "map":
        return None
    near = (value for value, gap in chance.takes if order.within is None or gap <= order.within)
    return Answer(next(near, chance.hold), "orders")
