"""Beside a real table nothing refuses a move, so the computer measures its own and declares them truly."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from umpire.boards.plane import HAIR
from umpire.engine.rules.tactics import Idea
from umpire.engine.state import State
from umpire.systems.hollywood.ground.bases import where
from umpire.systems.hollywood.ground.courses import Course, plot
from umpire.systems.hollywood.ground.measuring import way_beside
from umpire.systems.hollywood.lookups import armoured, body
from umpire.systems.hollywood.missions.objectives import exits
from umpire.systems.hollywood.movement.on_foot import impossible, out_of_bounds
from umpire.systems.hollywood.pieces import ON_ROAD, STEADY, Model, Unit, Vehicle
from umpire.systems.hollywood.vehicles.driving import cannot_drive


def measured_out(state: State, unit: Unit, ideas: Iterable[Idea]) -> Iterator[Idea]:
    for idea in ideas:
        target = state.maybe(Unit, idea.args.get("target"))
        mover, piece = body(state, unit), body(state, target) if target else None
        if piece and isinstance(unit, Model):
            waypoints = way_beside(state, unit, piece)
        else:
            waypoints = exits(state, where(state, unit))[:1] if idea.action == "leave" else idea.args.get("path", [])
        if not waypoints:
            yield idea
        elif isinstance(mover, Vehicle) and armoured(mover):
            course = plot(state, mover, waypoints, ON_ROAD)
            if not any(cannot_drive(state, mover, course)):
                yield _declaring(idea, course, speed="fast" if course.cost > STEADY + HAIR else "steady")
        elif isinstance(unit, Model):
            course = plot(state, mover, waypoints, unit.allowance, piece)
            if not any((*impossible(unit, course), *out_of_bounds(state, unit, course, piece))):
                yield _declaring(idea, course, pace="run" if course.cost > unit.full_move / 2 + HAIR else "sneak")


def _declaring(idea: Idea, course: Course, **declared: Any) -> Idea:
    if "path" in idea.args:
        declared["path"] = course.path[1:]
    return replace(idea, args={**idea.args, **declared})
