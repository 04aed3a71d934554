"""The places that a move's prompt suggests."""

from umpire.boards.plane import distance, towards
from umpire.engine.state import Point, State
from umpire.systems.hollywood.ground.bases import nearest, where
from umpire.systems.hollywood.lookups import models, other
from umpire.systems.hollywood.missions.objectives import exits, markers_for, may_leave
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
from umpire.systems.hollywood.secrets import knows


def move_hints(state: State, unit: Unit, reach: float) -> tuple[Point, ...]:
    at = where(state, unit)
    enemy = nearest(state, at, (one for one in models(state, other(unit.side)) if knows(unit.side, one)))
    if may_leave(state, unit):
        goals = exits(state, at)[:1]
    else:
        prizes: list[Unit] = [one for one in state.all(Vehicle) if one.at and not one.crewed and one.side != unit.side]
        marker = nearest(state, at, markers_for(state, unit)) if isinstance(unit, Model) else None
        goals = [where(state, one) for one in (marker, nearest(state, at, prizes), enemy) if one]
    return tuple(goal if distance(at, goal) <= reach else towards(at, goal, reach * 0.9) for goal in goals)
