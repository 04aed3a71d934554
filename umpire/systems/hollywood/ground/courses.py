"""Plotting a move: the way round walls, bases and control zones, what it costs and what must be jumped or climbed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from umpire.boards.measured.floors import floors_at
from umpire.boards.measured.ground import Crossing, Stops, gap, ground
from umpire.boards.measured.routes import Disc
from umpire.boards.measured.terrain import WALLED
from umpire.boards.plane import HAIR, bearing, distance, from_segment, length, oblong
from umpire.engine.errors import Refusal
from umpire.engine.state import Point, State
from umpire.systems.hollywood.ground.barred import shut_door
from umpire.systems.hollywood.ground.bases import (
    SOLID_OVER,
    STEP_OVER,
    barrier,
    base,
    discs,
    half_width,
    hems_in,
    standing_near,
    stops_wheels,
    walled,
    where,
)
from umpire.systems.hollywood.lookups import armoured, has, occupants, other
from umpire.systems.hollywood.pieces import FAST, ON_ROAD, Model, Unit, Vehicle
from umpire.systems.hollywood.secrets import knows
from umpire.systems.hollywood.tables import tables

ZONE = 1
SLACK = 0.05
CAR_DETOUR, DETOUR = 2, 3
"""A way round is looked for up to this many moves long, so that a refusal can say how far it is."""


@dataclass(frozen=True, slots=True)
class Hurdle:
    """Something to jump or climb, from `start` to `end` inches along the path. `size` is a height or a gap's width."""

    name: str
    kind: str
    start: float = 0
    end: float = 0
    size: float = 1
    depth: float = 0
    crossed: Crossing | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Course:
    path: Sequence[Point]
    cost: float
    hurdles: Sequence[Hurdle] = ()


def neighbours(state: State, mover: Unit, reach: float) -> list[Unit]:
    """The other pieces nearby that the mover's side knows of."""
    near = standing_near(state, where(state, mover), reach, mover.level)
    return [one for one in near if one.id != mover.id and knows(mover.side, one)]


def keeps_off(state: State, mover: Unit, near: Sequence[Unit]) -> list[Unit]:
    """The enemies that it must stay 1″ from: any of them for a car, and those with a control zone for the rest."""
    enemies = [one for one in near if one.side == other(mover.side)]
    if armoured(mover):
        return enemies
    return [one for one in enemies if _controls(state, one, mover.side)]


def _controls(state: State, unit: Unit, against: str | None) -> bool:
    if isinstance(unit, Vehicle):
        return unit.body == "bike" and any(knows(against, one) and not one.engaged for one in occupants(state, unit))
    return isinstance(unit, Model) and not (unit.prone or unit.engaged or unit.undercover)


def plot(state: State, mover: Unit, waypoints: Sequence[Point], allowance: float, target: Unit | None = None) -> Course:
    """Goes round low barriers when that is within the allowance and no noisier, and otherwise over them."""
    start, margin = where(state, mover), half_width(mover)
    near = neighbours(state, mover, allowance)
    zones = [one for one in keeps_off(state, mover, near) if not target or not _beside(state, one, target, margin)]
    avoid = [*discs(near, margin), *discs(zones, margin + ZONE)]

    def by(stops: Stops, most: float) -> Course | None:
        path = ground(state, mover.level).route_by(stops, [start, *waypoints], most, avoid)
        return _costed(state, mover, path) if path else None

    straight = [start, *waypoints]
    if armoured(mover):
        return by(stops_wheels, CAR_DETOUR * allowance) or _costed(state, mover, straight)
    walls = hems_in if mover.level else walled
    over = by(walls, allowance + SLACK)
    if over is None:
        direct = _costed(state, mover, straight)
        climbs = any(one.kind == "climb" for one in direct.hurdles) and direct.cost <= allowance + SLACK
        return direct if climbs or length(straight) > DETOUR * allowance else by(walls, DETOUR * allowance) or direct
    quiet = mover.move / 2 if isinstance(mover, Model) and over.cost <= mover.move / 2 else allowance
    most = min(quiet, allowance)
    around = by(barrier, most) if over.hurdles else None
    return around if around and around.cost <= most + HAIR else over


def _beside(state: State, enemy: Unit, target: Unit, margin: float) -> bool:
    """A charger who is in its target's control zone ignores the others."""
    return distance(where(state, enemy), where(state, target)) <= 2 * (ZONE + margin)


def _costed(state: State, mover: Unit, path: Sequence[Point]) -> Course:
    table, terrain = ground(state, mover.level), tables(state).terrain
    crossings = table.crossings(*path)
    difficult = {one.kind for one in crossings if one.kind in terrain and terrain[one.kind].difficult}
    cost = length(path)
    if not (has(mover, "scout") or has(mover, "large-target")):
        cost += table.inches_in(path, lambda part: part.kind in difficult)
    hurdles = [hurdle for one in crossings if (hurdle := _hurdle(state, mover, one, path))]
    cost += sum(2 * one.size - 2 * half_width(mover) for one in hurdles if one.kind == "climb")
    return Course(path, round(cost, 2), hurdles)


def _hurdle(state: State, mover: Unit, crossed: Crossing, path: Sequence[Point]) -> Hurdle | None:
    part, start = crossed.part, crossed.distance
    if not (stops_wheels(part) if armoured(mover) else barrier(part)):
        return None
    name = part.feature.title
    if part.kind == "gap":
        wide = crossed.inside > STEP_OVER
        return Hurdle(name, "gap", start, start + crossed.inside, crossed.inside, part.height) if wide else None
    if any(one.kind == "stairs" for one in ground(state).areas_at(crossed.at)) and not armoured(mover):
        return None
    if part.is_area and start < HAIR:
        if part.height <= SOLID_OVER or crossed.inside >= length(path) - HAIR:
            return None
        start += crossed.inside
    if part.feature.kind in WALLED and part.kind != "window":
        return Hurdle(f"wall of the {name}", "wall", start, start, crossed=crossed)
    if part.kind == "wall" and floors_at(state, crossed.at) > 1:
        return Hurdle(name, "wall", start, start, crossed=crossed)
    if part.height > SOLID_OVER:
        return Hurdle(name, "climb", start, start, part.height, part.height)
    return Hurdle(name, "jump", start, start + crossed.inside, part.height)


def fault(state: State, mover: Unit, course: Course, target: Unit | None = None) -> Refusal | None:
    """What is wrong with a course, apart from its length."""
    path, margin = course.path, half_width(mover)
    rule = "driving" if armoured(mover) else "move"
    if wall := next((one for one in course.hurdles if one.kind == "wall"), None):
        door = shut_door(state, mover, wall.crossed) if wall.crossed else None
        return door or Refusal(f"The {wall.name} is in the way.", rule)
    if mover.level and any(floors_at(state, point) <= mover.level for point in path):
        return Refusal(f"{mover.name} can leave this floor only by the stairs.", "stairs")
    near = neighbours(state, mover, length(path))
    for one in near:
        if _room(state, mover, path, one) < -SLACK or _passes(path, discs([one], margin - 0.15), ends=False):
            return Refusal(f"{mover.name} cannot cross or stop on {one.name}.", rule)
    for one in keeps_off(state, mover, near):
        if target and _beside(state, one, target, margin):
            continue
        at = where(state, one)
        limit = min(ZONE + margin + half_width(one), distance(path[0], at))
        if _passes(path, [(at, limit - SLACK)], ends=True):
            if armoured(mover):
                return Refusal(f"{mover.name} must keep 1″ from {one.name}.", "driving")
            if limit < ZONE + margin + half_width(one) - SLACK:
                inside = f"{mover.name} is in {one.name}'s control zone, and only a charge may take him nearer."
                return Refusal(inside, "control-zone")
            return Refusal(f"Only a charge may enter {one.name}'s control zone.", "control-zone")
    return None


def _room(state: State, mover: Unit, path: Sequence[Point], one: Unit) -> float:
    """The gap between the mover at the end of its path and another piece. It is negative when they overlap."""
    shape, radius = base(state, one)
    if armoured(mover) and len(path) > 1:
        hull = oblong(path[-1], bearing(path[-2], path[-1]), mover.width - 0.4, mover.length - 0.4)
        return gap(hull, shape) - (radius or 0.2)
    return gap([path[-1]], shape) - radius - half_width(mover)


def _passes(path: Sequence[Point], circles: Sequence[Disc], *, ends: bool) -> bool:
    """Whether a path enters any circle. Without `ends`, one that it starts in does not count."""
    return any(
        from_segment(centre, a, b) < radius
        for centre, radius in circles
        if ends or distance(path[0], centre) >= radius
        for a, b in pairwise(path)
    )


def top_speed(state: State, course: Course) -> float:
    on_road = ground(state).inches_in(course.path, lambda part: part.kind == "road")
    return ON_ROAD if on_road >= length(course.path) - 0.1 else FAST
