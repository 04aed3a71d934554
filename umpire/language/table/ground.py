"""Range, sight, cover and the way across, on a measured table and on a hex map alike, by the game's `terrain`."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

from umpire.boards.hexes import grid
from umpire.boards.hexes.board import HEXES
from umpire.boards.hexes.grid import Hex
from umpire.boards.hexes.ground import HexGround, hex_ground
from umpire.boards.hexes.routes import Routes
from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.ground import Stops, ground
from umpire.boards.measured.parts import Part
from umpire.boards.measured.terrain import WALLED
from umpire.boards.plane import HAIR, along, distance, length
from umpire.engine.fields import INCHES, Number
from umpire.engine.state import Point, State, remembered
from umpire.engine.words import inches, plural
from umpire.language.game_file import GameFile
from umpire.language.parts import Ground
from umpire.language.table.definition import game_of
from umpire.language.table.units import Unit
from umpire.mechanics.missions.places import on_hexes

OPEN = Ground()
BEHIND, STRIDE = 1.5, 0.25
"""How many inches behind a wall a piece has its cover, and how finely a move is followed."""


@dataclass(frozen=True, slots=True)
class Way:
    """From its start, by its corners or the middle of each hex."""

    points: tuple[Point, ...]
    cost: float


def placed(state: State, point: Point) -> dict[str, Any]:
    """The fields that put a piece at a point."""
    return (HEXES if on_hexes(state) else MEASURED).place(state, point)


def in_units(state: State, span: float) -> str:
    return plural(round(span, 1), "hex", "hexes") if on_hexes(state) else inches(span)


def range_field(state: State) -> Number:
    return Number(0, 999, unit="hexes") if on_hexes(state) else INCHES


def span(state: State, a: Point, b: Point) -> float:
    """In hexes or inches."""
    if not on_hexes(state):
        return distance(a, b)
    land = hex_ground(state)
    return grid.apart(_hex(land, a), _hex(land, b))


def apart(state: State, one: Unit, other: Unit, start: Point | None = None) -> float:
    """In hexes, or in inches between their bases. `start` is where the first would stand."""
    gap = span(state, start or one.point, other.point)
    return gap if on_hexes(state) else max(0, round(gap - (one.base + other.base) / 2, 2))


def kinds_at(state: State, point: Point) -> list[str]:
    if on_hexes(state):
        land = hex_ground(state)
        return _kinds_in(land, _hex(land, point))
    return [part.kind for part in ground(state).areas_at(point)]


def rules_at(state: State, point: Point) -> list[Ground]:
    terrain = game_of(state).terrain
    return [terrain[kind] for kind in kinds_at(state, point) if kind in terrain]


def clear_between(state: State, a: Point, b: Point) -> bool:
    """Sight goes into terrain that blocks it and out of it, but not through."""
    kinds = blocking(game_of(state), "sight")
    if on_hexes(state):
        land = hex_ground(state)
        return _clear_over(land, kinds, _hex(land, a), _hex(land, b))
    table = ground(state)
    screens = [one.part.feature for one in table.crossings(a, b) if kind_of(one.part) in kinds]
    stood_in = [part.feature for end in (a, b) for part in table.areas_at(end)] if screens else []
    return all(feature in stood_in for feature in screens)


def in_sight(state: State, one: Unit, other: Unit) -> bool:
    return clear_between(state, one.point, other.point)


def cover_at(state: State, start: Point, end: Point) -> int:
    """The best of what a target stands in, or just behind."""
    terrain = game_of(state).terrain
    kinds = kinds_at(state, end)
    if on_hexes(state):
        land = hex_ground(state)
        a, b = _hex(land, start), _hex(land, end)
        kinds += ["wall" for side in land.walls if a != b and b in side and grid.touches(a, b, side)]
    else:
        near = (one for one in ground(state).crossings(end, start) if one.distance <= BEHIND)
        kinds += [kind_of(one.part) for one in near if not one.part.is_area]
    return max((terrain[kind].cover for kind in kinds if kind in terrain), default=0)


def cover_of(state: State, attacker: Unit, target: Unit) -> int:
    return cover_at(state, attacker.point, target.point)


def direct_way(state: State, points: Sequence[Point]) -> Way:
    """Straight through these points, whatever lies between."""
    if not on_hexes(state):
        return Way(tuple(points), length(points))
    land = hex_ground(state)
    stops = [grid.centre(_hex(land, point)) for point in points]
    return Way(tuple(stops), sum(span(state, a, b) for a, b in pairwise(stops)))


def best_way(
    state: State, unit: Unit, points: Sequence[Point], most: float, taken: Collection[Point] = ()
) -> Way | None:
    """Through these points and round what blocks a move, if that costs at most `most`. No hex `taken` is crossed."""
    if not on_hexes(state):
        game = game_of(state)
        quickest = min(1, *(rule.cost for rule in (OPEN, *game.terrain.values())))
        path = ground(state).route_by(stops_a_move(game, unit.profile), points, most / quickest + HAIR)
        return Way(tuple(path), cost) if path and (cost := _cost_of(state, path)) <= most + 0.05 else None
    land, way = hex_ground(state), Way((direct_way(state, points).points[0],), 0)
    for goal in (_hex(land, point) for point in points[1:]):
        routes = hex_routes(state, unit, way.points[-1], most - way.cost, taken)
        if goal not in routes.costs:
            return None
        way = Way((*way.points, *map(grid.centre, routes.to(goal))), way.cost + routes.costs[goal])
    return way


def hex_routes(state: State, unit: Unit, start: Point, most: float, taken: Collection[Point] = ()) -> Routes[Hex]:
    """A hex that is `taken` can be made for, but not passed through."""
    land, game = hex_ground(state), game_of(state)
    first, closed = _hex(land, start), closed_to(game, unit.profile)

    def steps(here: Hex) -> Iterator[tuple[Hex, float]]:
        for there in land.beside(here) if here == first or grid.centre(here) not in taken else ():
            if (cost := _step_cost(game, closed, land, here, there)) is not None:
                yield there, cost

    return Routes(first, steps, most + HAIR)


def strides(state: State, points: Sequence[Point]) -> list[Point]:
    """Each place that is passed on a way, without its start."""
    return list(points[1:]) if on_hexes(state) else along(points, STRIDE)


@remembered(8192)
def _hex(land: HexGround, point: Point) -> Hex:
    return land.at(point)


def _kinds_in(land: HexGround, name: Hex) -> list[str]:
    return [land.surface(name), *land.works(name), *["hill"] * bool(land.level(name)), *["road"] * (name in land.roads)]


@remembered(16)
def blocking(game: GameFile, what: str) -> frozenset[str]:
    return frozenset(kind for kind, rule in game.terrain.items() if rule.blocks in (what, "both"))


def _clear_over(land: HexGround, kinds: frozenset[str], a: Hex, b: Hex) -> bool:
    """A line along a hexside is blocked only by both its hexes. From a hill, only another hill is in the way."""
    height = max(land.level(a), land.level(b))

    def blocks(name: Hex) -> bool:
        return land.level(name) >= height and not kinds.isdisjoint(_kinds_in(land, name))

    if a != b and "wall" in kinds and any(grid.touches(a, b, side) for side in land.walls):
        return False
    return not any(all(map(blocks, passed)) for passed in grid.between(a, b))


def _step_cost(game: GameFile, closed: frozenset[str], land: HexGround, here: Hex, there: Hex) -> float | None:
    """Along a road nothing else counts, so a road over water is a bridge."""
    if here in land.roads and there in land.roads:
        return game.terrain.get("road", OPEN).cost
    kinds = [kind for kind in _kinds_in(land, there) if kind != "road"] + ["wall"] * land.walled(here, there)
    if not closed.isdisjoint(kinds):
        return None
    return max(game.terrain.get(kind, OPEN).cost for kind in kinds)


def kind_of(part: Part) -> str:
    """A building's walls are the building."""
    return part.feature.kind if part.feature.kind in WALLED else part.kind


def closed_to(game: GameFile, profile: str) -> frozenset[str]:
    """The kinds of terrain that a piece of this profile cannot enter."""
    return blocking(game, "move") | {kind for kind, rule in game.terrain.items() if profile in rule.bars}


def stops_a_move(game: GameFile, profile: str) -> Stops:
    return _stopped_by(closed_to(game, profile))


@lru_cache(64)
def _stopped_by(kinds: frozenset[str]) -> Stops:
    """The same kinds give the same test, under which the ground keeps its barrier."""
    return lambda part: kind_of(part) in kinds


def _cost_of(state: State, path: Sequence[Point]) -> float:
    """Each inch costs as its worst ground does, or as a road that it is on. A line costs its extra once."""
    terrain, table = game_of(state).terrain, ground(state)
    met = [one.part for one in table.crossings(*path) if terrain.get(kind_of(one.part), OPEN).cost != 1]
    if not met:
        return length(path)
    cost = sum(max(0, terrain[part.kind].cost - 1) for part in met if not part.is_area and part.kind in terrain)
    for a, b in pairwise([path[0], *along(path, STRIDE / 2)]):
        kinds = kinds_at(state, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
        rates = [terrain.get(kind, OPEN).cost for kind in (["road"] if "road" in kinds else kinds)]
        cost += distance(a, b) * max(rates, default=1)
    return cost
