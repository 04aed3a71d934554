"""How the computer plays. It counts everything in enemies taken out, an ordinary soldier being 1."""

from collections.abc import Iterator

from umpire.engine.rules.tactics import Idea, Tactics
from umpire.engine.state import Entity, State
from umpire.systems.hollywood.lookups import stealthy
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
from umpire.systems.hollywood.tactics.errands import errands
from umpire.systems.hollywood.tactics.indoors import may_go_on
from umpire.systems.hollywood.tactics.moves import drifts, moves
from umpire.systems.hollywood.tactics.odds import shots


def actors(state: State, side: str) -> list[Entity]:
    """Those with the least way to go move first, and so are not in the others' way."""
    phase = state.clock.phase
    ours = [one for one in state.all(Unit) if one.side == side and one.active and state.clock.side == side]
    if phase == "guards":
        return [one for one in ours if type(one) is Model and one.guard and "reaction" in one.tried and not one.moved]
    able = [one for one in ours if one.alerted or not stealthy(state)]
    able = [one for one in able if not (type(one) is Vehicle and one.body == "bike")]
    if phase == "shoot":
        return [one for one in able if not one.fired]
    if phase == "move" and (
        able := [one for one in able if not one.stopped and (not one.moved or may_go_on(state, one))]
    ):
        tasks = errands(state, side)
        return [*sorted(able, key=lambda one: tasks[one.id].inches if one.id in tasks else 0)]
    return []


def ideas(state: State, unit: Unit) -> Iterator[Idea]:
    return {"move": moves, "shoot": shots, "guards": drifts}[state.clock.phase](state, unit)


TACTICS = Tactics(actors, ideas, {"fame": lambda state, request: True})
