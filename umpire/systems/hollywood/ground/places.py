"""Where the rules put a model that nobody moves by hand: a guard on his beat, a diver, a fight's loser."""

import math
from collections.abc import Sequence

from umpire.boards.measured.board import MEASURED, nearest_on
from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, ahead, around, bearing, cut, distance, first_within, tidy, towards
from umpire.engine.state import Point, State
from umpire.mechanics.movement import step_towards
from umpire.systems.hollywood.ground.bases import (
    TOUCH,
    barrier,
    cover_of,
    discs,
    free_spot,
    half_width,
    heading,
    place_of,
    solid,
    standing_near,
    to_point,
    touches,
    where,
)
from umpire.systems.hollywood.ground.courses import SLACK, ZONE, Course, fault, plot
from umpire.systems.hollywood.ground.sight import in_line
from umpire.systems.hollywood.lookups import body
from umpire.systems.hollywood.pieces import ALLIES, Model, Unit

BACK_AWAY = (0, 30, -30, 60, -60)
"""The ways that a loser tries, in degrees from straight back."""
MOST_TRIED = 6
RING, ON_RING, SIDES_TRIED = 6, 12, 7
"""A piece is approached from this many points on a ring round it, of which the nearest are tried."""
CORNERS_TRIED = 8


def straight_on(state: State, guard: Model, reach: float) -> list[Point]:
    """Until an obstacle, a base or the edge, or 1″ short of an enemy."""
    start, table, facing = where(state, guard), ground(state, guard.level), heading(guard)
    end = table.barrier(barrier).stop(start, ahead(start, facing, reach + guard.radius), guard.radius)
    path = cut([start, table.to_edge(start, end, guard.radius)], reach)
    for one in standing_near(state, start, reach, guard.level):
        berth = ZONE if one.side == ALLIES and in_line(state, place_of(state, guard), one) else 0
        for centre, radius in discs([one], guard.radius + berth) if one.id != guard.id else ():
            if distance(ahead(start, facing, 0.1), centre) < distance(start, centre):
                gone = first_within(path, centre, radius - HAIR)
                path = path if gone is None else cut(path, gone)
    return path


def doorstep(state: State, model: Model) -> tuple[Point, float]:
    """Just outside the nearest door of the building that a model is in, facing out."""
    at, table = where(state, model), ground(state)
    building = table.building_at(at)
    if building is None:
        return at, heading(model)
    steps = []
    for part in table.parts:
        if part.feature.kind in ("door", "window"):
            a, b = part.feature.points[0], part.feature.points[-1]
            middle = tidy(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
            for way in (bearing(a, b) + 90, bearing(a, b) - 90):
                inside, outside = ahead(middle, way, -0.5), ahead(middle, way, model.radius + 0.3)
                if table.building_at(inside) is building and table.building_at(outside) is None:
                    steps.append((part.feature.kind != "door", distance(at, middle), outside, way % 360))
    corner = min(building.outline, key=lambda one: distance(at, one))
    steps = steps or [(True, math.inf, towards(at, corner, distance(at, corner) + 1), bearing(at, corner))]
    *_, spot, facing = min(steps)
    return free_spot(state, model.but(level=0), MEASURED.place(state, spot)["at"]), round(facing, 1)


def _sheltered(state: State, model: Model, at: Point, source: Point) -> bool:
    crossed, radius = ground(state, model.level).crossings(at, source), model.radius
    return any(solid(one.part) or (cover_of(state, one.part) and touches(one.part, at, radius)) for one in crossed)


def way_to_cover(state: State, model: Model, source: Point) -> Course | None:
    start = where(state, model)
    if _sheltered(state, model, start, source):
        return Course([start], 0)
    spots = []
    for part in ground(state, model.level).within(start, model.move):
        if solid(part) or cover_of(state, part):
            near = nearest_on(part, start)
            inward = step_towards(near, (part.shape.centroid.x, part.shape.centroid.y), 1)
            for point in (near, inward, *part.feature.outline[:CORNERS_TRIED]):
                spots.append(ahead(point, bearing(source, point), model.radius + 0.2))
    spots = [one for one in spots if distance(start, one) <= model.move and ground(state).holds(one, model.radius)]
    spots = [one for one in spots if _sheltered(state, model, one, source)]
    for spot in sorted(spots, key=lambda one: distance(start, one))[:MOST_TRIED]:
        course = plot(state, model, [spot], model.move)
        low = all(one.kind == "jump" for one in course.hurdles)
        if low and course.cost <= model.move + HAIR and not fault(state, model, course):
            return course
    return None


def _in_the_way(state: State, mover: Unit, end: Point, ignoring: Sequence[str] = ()) -> list[Unit] | None:
    """The bases where a step would end, or None if terrain or the edge stops it."""
    start, table, radius = where(state, mover), ground(state, mover.level), half_width(mover)
    rim = ahead(end, bearing(start, end), radius - 0.1)
    if not table.holds(end, radius) or not table.barrier(barrier).clear(start, rim):
        return None
    others = [
        one for one in standing_near(state, end, radius, mover.level) if one.id != mover.id and one.id not in ignoring
    ]
    return [one for one in others if to_point(state, one, end) < radius - SLACK]


def retreat(state: State, loser: Model, winners: Sequence[Model]) -> list[tuple[Unit, Point]] | None:
    """The loser's step of 1″, after that of a friend who makes room if one must. None if it is trapped."""
    mover = body(state, loser)
    start, places = where(state, mover), [where(state, one) for one in winners]
    away = bearing((sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)), start)
    ways = [(away + turn, ahead(start, away + turn, 1)) for turn in BACK_AWAY]
    blockers = [_in_the_way(state, mover, end) for _, end in ways]
    if [] in blockers:
        return [(mover, ways[blockers.index([])][1])]
    for (way, end), blocking in zip(ways, blockers, strict=True):
        friend = blocking[0] if blocking and len(blocking) == 1 else None
        if isinstance(friend, Model) and friend.side == loser.side and not friend.engaged:
            for aside in (ahead(where(state, friend), way + turn, 1) for turn in BACK_AWAY):
                clear = distance(aside, end) >= friend.radius + half_width(mover) - SLACK
                if clear and _in_the_way(state, friend, aside, [mover.id]) == []:
                    return [(friend, aside), (mover, end)]
    return None


def alongside(state: State, model: Model, piece: Unit) -> Point:
    """The best place from which to touch a piece: the nearest that the model can reach without breaking a rule."""
    mover, centre = body(state, model), where(state, piece)
    start, radius = where(state, mover), half_width(mover)
    spots = []
    for far in (start, *around(centre, RING, ON_RING)):
        spot = towards(centre, far, RING)
        for _ in range(3):
            spot = towards(centre, far, distance(centre, spot) - to_point(state, piece, spot) + radius + 0.02)
        spots.append(spot)
    spots.sort(key=lambda spot: distance(start, spot))
    for spot in spots[:SIDES_TRIED]:
        if distance(start, spot) <= model.allowance + TOUCH:
            course = plot(state, mover, [spot], model.allowance, piece)
            if course.cost <= model.allowance + SLACK and not fault(state, mover, course, piece):
                return spot
    return spots[0]


def defended_barrier(state: State, model: Model, target: Unit) -> tuple[int, Point] | None:
    """The in-the-way roll of the barrier or doorway that a target defends, and the place on its far side."""
    if not isinstance(target, Model) or not target.at or target.prone:
        return None
    start = where(state, model)
    for crossed in reversed(ground(state, target.level).crossings(start, target.at)):
        part = crossed.part
        low = not part.is_area or part.kind == "crate"
        if low and cover_of(state, part) and touches(part, target.at, target.radius):
            back = max(half_width(body(state, model)), 1 - distance(crossed.at, target.at)) + 0.05
            if distance(crossed.at, target.at) <= crossed.inside + target.radius + 1:
                return cover_of(state, part), towards(crossed.at, start, min(back, distance(crossed.at, start)))
    return None
