"""Moves that the rules make for a piece, and where a new one comes on."""

import math

from umpire.boards.hexes.grid import ACROSS, centre
from umpire.boards.hexes.ground import hex_ground
from umpire.boards.measured.ground import ground
from umpire.boards.plane import ahead, around, bearing, cut, distance, length, tidy, towards
from umpire.engine.state import Point, State
from umpire.language.parts import MOST_COST
from umpire.language.table.definition import game_of
from umpire.language.table.ground import apart, span
from umpire.language.table.hiding import VISIBILITY
from umpire.language.table.setting_up import size_of
from umpire.language.table.stacking import full_hexes
from umpire.language.table.teams import allied, enemies
from umpire.language.table.units import Unit, actors
from umpire.language.table.ways import best_way, hex_routes, paid_for, stops_a_move
from umpire.mechanics.missions.places import on_hexes

_SWERVES = (0, 30, -30, 60, -60, 90, -90)
FARTHEST, NEXT_TO = 200, 1


def way_for(state: State, unit: Unit, other: Unit | Point, nearer: float) -> list[Point]:
    """It pays for terrain as a move does. It stops at the other piece, and at the table's edge."""
    far = min(abs(nearer), FARTHEST)
    if on_hexes(state):
        return (_hexes_towards if nearer > 0 else _hexes_away)(state, unit, other, far)
    if nearer < 0:
        return _away(state, unit, other, far)
    return list(paid_for(state, unit, _towards(state, unit, other), far).points)


def delay_of(state: State, unit: Unit, other: Unit) -> float:
    """How much more than their range it costs to come up to the other piece, by what its side knows."""
    if (gap := apart(state, unit, other)) <= (near := max(game_of(state).contact, NEXT_TO)):
        return 0
    if on_hexes(state):
        costs = _open_hexes(state, unit, FARTHEST).items()
        cost = next((cost for at, cost in costs if span(state, at, other.point) <= near), FARTHEST)
    else:
        path = _towards(state, unit, other)
        left = near - apart(state, unit, other, path[-1])
        cost = paid_for(state, unit, cut(path, length(path) - left), math.inf).cost if left >= 0 else FARTHEST
    return max(0, round(cost - (gap - near), 1))


def _point_of(other: Unit | Point) -> Point:
    return other.point if isinstance(other, Unit) else other


def _in_view(state: State, unit: Unit, *onlookers: Unit | Point) -> list[Unit]:
    """The other pieces that its side and the onlookers' know of. To step round any more would give them away."""
    sides = {one.side for one in (unit, *onlookers) if isinstance(one, Unit)}
    return [
        one for one in actors(state) if one.id != unit.id and all(VISIBILITY.knows(state, side, one) for side in sides)
    ]


def _is_free(at: Point, unit: Unit, others: list[Unit]) -> bool:
    return all(distance(at, one.point) >= (unit.base + one.base) / 2 - 0.1 for one in others)


def _towards(state: State, unit: Unit, other: Unit | Point) -> list[Point]:
    """The whole way. To a place that it cannot enter, it goes as near as it can."""
    goal, rims = _point_of(other), (unit.base + other.base) / 2 if isinstance(other, Unit) else 0
    if distance(unit.point, goal) <= rims:
        return [unit.point]
    others = [one for one in _in_view(state, unit) if one.point != goal]
    places = [towards(goal, unit.point, rims), *sorted(around(goal, rims), key=lambda at: distance(at, unit.point))]
    end = _on_the_table(state, next((at for at in places if _is_free(at, unit, others)), places[0]))
    if way := best_way(state, unit, [unit.point, end], math.inf):
        return [tidy(point) for point in way.points]
    stops = stops_a_move(game_of(state), unit.profile)
    edge = min((one.distance for one in ground(state).crossings(unit.point, end) if stops(one.part)), default=0)
    return [tidy(point) for point in cut([unit.point, end], edge - unit.base / 2)]


def _away(state: State, unit: Unit, other: Unit | Point, far: float) -> list[Point]:
    """In a straight line, to the furthest place that no other base is on."""
    danger, others = _point_of(other), _in_view(state, unit, other)
    heading = bearing(danger, unit.point)
    for share in (1, 0.5):
        aims = (_on_the_table(state, ahead(unit.point, heading + swerve, far * share)) for swerve in _SWERVES)
        ends = [paid_for(state, unit, [unit.point, aim], far).points[-1] for aim in aims]
        for end in sorted(ends, key=lambda end: -round(distance(danger, end), 1)):
            way = _is_free(end, unit, others) and best_way(state, unit, [unit.point, end], math.inf)
            if way and len(way.points) == 2:
                return [unit.point, end]
    return [unit.point]


def _known_foes(state: State, unit: Unit) -> set[Point]:
    return {one.point for one in _in_view(state, unit) if not allied(state, unit.side, one.side)}


def _open_hexes(state: State, unit: Unit, far: float) -> dict[Point, float]:
    """Where its side would expect it to be able to stand, cheapest first, with what each costs."""
    foes = _known_foes(state, unit)
    closed, costs = foes | full_hexes(state, unit), hex_routes(state, unit, unit.point, far, foes).costs
    return {at: cost for one, cost in costs.items() if (at := centre(one)) not in closed or at == unit.point}


def _hexes_towards(state: State, unit: Unit, other: Unit | Point, far: float) -> list[Point]:
    end = min(_open_hexes(state, unit, far), key=lambda at: span(state, at, _point_of(other)))
    way = best_way(state, unit, [unit.point, end], far, _known_foes(state, unit))
    return list(way.points) if way else [unit.point]


def _hexes_away(state: State, unit: Unit, other: Unit | Point, far: float) -> list[Point]:
    """It can always go one hex, whatever that costs, and goes sideways if it cannot go back."""
    danger, seen = _point_of(other), _in_view(state, unit, other)
    foes = {one.point for one in enemies(state, unit)}
    closed = {unit.point, *foes, *full_hexes(state, unit)}
    beside = {centre(one) for one in hex_ground(state).beside(hex_ground(state).at(unit.point))}
    one_step = hex_routes(state, unit, unit.point, MOST_COST * (far >= 1), beside)
    paid = hex_routes(state, unit, unit.point, far, foes)
    ways = {centre(one): routes.to(one) for routes in (one_step, paid) for one in routes.costs}

    def merit(at: Point) -> tuple[float, ...]:
        """With every step away, then furthest, then empty, then beside fewest enemies, then straightest."""
        gained = span(state, at, danger) - span(state, unit.point, danger)
        near = [one for one in seen if span(state, at, one.point) <= NEXT_TO]
        threats = sum(not allied(state, unit.side, one.side) for one in near)
        is_empty = all(one.point != at for one in near)
        return gained == len(ways[at]), gained, is_empty, -len(ways[at]), -threats, round(distance(at, danger), 2)

    ends = [at for at in ways if at not in closed and span(state, at, danger) >= span(state, unit.point, danger)]
    return [unit.point, *map(centre, ways[max(ends, key=merit)])] if ends else [unit.point]


def _on_the_table(state: State, point: Point) -> Point:
    width, height = size_of(state)
    return tidy(
        (
            min(max(point[0], min(0.5, width)), max(width - 0.5, 0)),
            min(max(point[1], min(0.5, height)), max(height - 0.5, 0)),
        )
    )


def with_room(state: State, unit: Unit) -> Point:
    """For a new piece: where it is or, if that hex is full, the nearest that it can enter and that is not."""
    if unit.point not in full_hexes(state, unit):
        return unit.point
    return next((at for at in _open_hexes(state, unit, FARTHEST) if at != unit.point), unit.point)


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
