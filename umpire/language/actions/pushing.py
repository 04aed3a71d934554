"""Moves that the rules make for a piece, and where a new one comes on."""

import math

from umpire.boards.hexes.grid import ACROSS, centre
from umpire.boards.hexes.ground import hex_ground
from umpire.boards.plane import ahead, around, bearing, cut, distance, tidy, towards
from umpire.engine.state import Point, State
from umpire.language.table.ground import span
from umpire.language.table.hiding import VISIBILITY
from umpire.language.table.setting_up import size_of
from umpire.language.table.teams import enemies
from umpire.language.table.units import Unit, actors
from umpire.language.table.ways import best_way, hex_routes
from umpire.mechanics.missions.places import on_hexes

_SWERVES = (0, 30, -30, 60, -60, 90, -90)
FARTHEST, WORST_GOING = 200, 4


def way_for(state: State, unit: Unit, other: Unit | Point, nearer: float) -> list[Point]:
    """Round what blocks a move, whatever the going. It stops at the other piece, and at the table's edge."""
    goal, far = other.point if isinstance(other, Unit) else other, min(abs(nearer), FARTHEST)
    if on_hexes(state):
        return _by_hexes(state, unit, goal, math.floor(far), nearer > 0)
    if nearer < 0:
        return _away(state, unit, goal, far)
    rims = (unit.base + other.base) / 2 if isinstance(other, Unit) else 0
    if distance(unit.point, goal) <= rims:
        return [unit.point]
    others = [one for one in actors(state) if one.id != unit.id and one.point != goal]
    others = [one for one in others if VISIBILITY.knows(state, unit.side, one)]
    places = [towards(goal, unit.point, rims), *sorted(around(goal, rims), key=lambda at: distance(at, unit.point))]
    free = (at for at in places if all(distance(at, one.point) >= (unit.base + one.base) / 2 - 0.1 for one in others))
    way = best_way(state, unit, [unit.point, _on_the_table(state, next(free, places[0]))], math.inf)
    return [tidy(point) for point in cut(way.points, far)] if way else [unit.point]


def _away(state: State, unit: Unit, danger: Point, far: float) -> list[Point]:
    heading = bearing(danger, unit.point)
    for share in (1, 0.5):
        ends = [_on_the_table(state, ahead(unit.point, heading + swerve, far * share)) for swerve in _SWERVES]
        for end in sorted(ends, key=lambda end: -round(distance(danger, end), 1)):
            if (way := best_way(state, unit, [unit.point, end], far * WORST_GOING)) and len(way.points) == 2:
                return [unit.point, end]
    return [unit.point]


def _by_hexes(state: State, unit: Unit, goal: Point, far: int, nearer: bool) -> list[Point]:
    taken = {one.point for one in enemies(state, unit)}
    routes = hex_routes(state, unit, unit.point, far * WORST_GOING, taken)
    ends = [one for one in routes.costs if centre(one) not in taken and len(routes.to(one)) <= far]
    if not ends:
        return [unit.point]
    best = min(ends, key=lambda one: span(state, centre(one), goal) * (1 if nearer else -1))
    return [unit.point, *map(centre, routes.to(best))]


def _on_the_table(state: State, point: Point) -> Point:
    width, height = size_of(state)
    return tidy(
        (
            min(max(point[0], min(0.5, width)), max(width - 0.5, 0)),
            min(max(point[1], min(0.5, height)), max(height - 0.5, 0)),
        )
    )


def place_for(state: State, start: Point | None, heading: float, away: float) -> Point:
    """With no `start`, from the middle of the table. It steps round the pieces that everyone can see."""
    width, height = size_of(state)
    far = min(away, FARTHEST) * (ACROSS if on_hexes(state) else 1)
    point = _on_the_table(state, ahead(start or (width / 2, height / 2), heading, far))
    if on_hexes(state):
        return centre(hex_ground(state).at(point))
    seen = [one for one in state.all(Unit) if not (one.out or one.hidden_from or one.unseen_by)]
    spots = (_on_the_table(state, at) for ring in (0, 1.25, 2.5) for at in around(point, ring, 8))
    return next((at for at in spots if all(distance(at, one.point) >= (1 + one.base) / 2 for one in seen)), point)
