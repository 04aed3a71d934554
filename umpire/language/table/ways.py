"""The way across a measured table or a hex map, and what it costs a piece."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely

from umpire.boards.hexes import grid
from umpire.boards.hexes.grid import Hex
from umpire.boards.hexes.ground import HexGround, hex_ground
from umpire.boards.hexes.routes import Routes
from umpire.boards.measured.ground import Ground, Stops, ground
from umpire.boards.plane import HAIR, along, cut, distance, length, tidy
from umpire.engine.errors import BadInput
from umpire.engine.state import Point, State
from umpire.language.actions.piece_values import as_the_actor
from umpire.language.actions.values import number_of
from umpire.language.game_file import GameFile
from umpire.language.parts import LEAST_COST, MOST_COST
from umpire.language.table.definition import game_of
from umpire.language.table.ground import blocking, hex_at, kind_of, kinds_in, span
from umpire.language.table.units import Unit
from umpire.mechanics.missions.places import on_hexes

STRIDE = 0.25
"""In inches: how finely a move is followed."""
RAYS, ALONG_A_RAY = 72, 120

Costs = Mapping[str, float]
"""By kind of terrain. One that is not there costs 1."""


@dataclass(frozen=True, slots=True)
class Way:
    """From its start, by its corners or the middle of each hex."""

    points: tuple[Point, ...]
    cost: float


def direct_way(state: State, points: Sequence[Point]) -> Way:
    """Straight through these points, whatever lies between."""
    if not on_hexes(state):
        return Way(tuple(points), length(points))
    land = hex_ground(state)
    stops = [grid.centre(hex_at(land, point)) for point in points]
    return Way(tuple(stops), sum(span(state, a, b) for a, b in pairwise(stops)))


def best_way(
    state: State, unit: Unit, points: Sequence[Point], most: float, taken: Collection[Point] = ()
) -> Way | None:
    """Through these points and round what blocks a move, if that costs at most `most`. No hex `taken` is crossed."""
    if not on_hexes(state):
        table, costs = ground(state), costs_for(state, unit)
        farthest = most / min([1, *costs.values()]) + HAIR
        path = table.route_by(stops_a_move(game_of(state), unit.profile), points, farthest)
        return Way(tuple(path), cost) if path and (cost := _cost_of(table, costs, path)) <= most + 0.05 else None
    land, way = hex_ground(state), Way((direct_way(state, points).points[0],), 0)
    for goal in (hex_at(land, point) for point in points[1:]):
        routes = hex_routes(state, unit, way.points[-1], most - way.cost, taken)
        if goal not in routes.costs:
            return None
        way = Way((*way.points, *map(grid.centre, routes.to(goal))), way.cost + routes.costs[goal])
    return way


def hex_routes(state: State, unit: Unit, start: Point, most: float, taken: Collection[Point] = ()) -> Routes[Hex]:
    """A hex that is `taken` can be made for, but not passed through."""
    land, costs = hex_ground(state), costs_for(state, unit)
    first, closed = hex_at(land, start), closed_to(game_of(state), unit.profile)

    def steps(here: Hex) -> Iterator[tuple[Hex, float]]:
        for there in land.beside(here) if here == first or grid.centre(here) not in taken else ():
            if closed.isdisjoint(kinds := _kinds_entered(land, closed, here, there)):
                yield there, max(costs.get(kind, 1) for kind in kinds)

    return Routes(first, steps, most + HAIR)


def paid_for(state: State, unit: Unit, path: Sequence[Point], most: float) -> Way:
    """As much of a path across a measured table as costs at most so much."""
    table, costs = ground(state), costs_for(state, unit)
    enough, too_far = 0.0, length(path)
    if (whole := _cost_of(table, costs, path)) <= most + HAIR:
        return Way(tuple(path), whole)
    if whole == too_far:
        return Way(tuple(map(tidy, cut(path, most))), most)
    while too_far - enough > STRIDE / 4:
        middle = (enough + too_far) / 2
        enough, too_far = (middle, too_far) if _cost_of(table, costs, cut(path, middle)) <= most else (enough, middle)
    return Way(tuple(map(tidy, cut(path, enough))), most)


def strides(state: State, points: Sequence[Point]) -> list[Point]:
    """Each place that is passed on a way, without its start."""
    return list(points[1:]) if on_hexes(state) else along(points, STRIDE)


def outline_of_reach(state: State, unit: Unit, reach: float) -> list[Point] | None:
    """How far it could go straight in each direction, by the areas underfoot. None if that is simply a circle."""
    costs, (x, y) = costs_for(state, unit), unit.point
    farthest = reach / min([1, *costs.values()])
    areas = [part for part in ground(state).within(unit.point, farthest) if part.is_area]
    if all(costs.get(kind_of(part), 1) == 1 for part in areas):
        return None
    turns, stride = np.linspace(0, math.tau, RAYS, endpoint=False) + math.tau / 4, farthest / ALONG_A_RAY
    xs, ys = (np.outer(way(turns), (np.arange(ALONG_A_RAY) + 0.5) * stride) for way in (np.cos, np.sin))
    worst, by_road = np.zeros(xs.shape), np.zeros(xs.shape)
    for part in areas:
        rates = by_road if part.kind == "road" else worst
        np.maximum(rates, shapely.contains_xy(part.shape, x + xs, y + ys) * costs.get(kind_of(part), 1), out=rates)
    spent = np.cumsum(np.where(by_road, by_road, np.where(worst, worst, 1)) * stride, axis=1)
    gone = (spent <= reach + HAIR).sum(axis=1) * stride
    if np.allclose(gone, reach, atol=stride):
        return None
    ends = zip((x + gone * np.cos(turns)).tolist(), (y + gone * np.sin(turns)).tolist(), strict=True)
    return list(map(tidy, ends))


def costs_for(state: State, unit: Unit) -> Costs:
    """A cost that cannot be worked out for this piece is 1."""
    costs, look_up = {}, as_the_actor(state, unit)
    for kind, rule in game_of(state).terrain.items():
        with suppress(BadInput):
            costs[kind] = max(LEAST_COST, min(number_of(rule.cost, look_up, 1), MOST_COST))
    return costs


def closed_to(game: GameFile, profile: str) -> frozenset[str]:
    """The kinds of terrain that a piece of this profile cannot enter."""
    return blocking(game, "move") | {kind for kind, rule in game.terrain.items() if profile in rule.bars}


def is_open_to(state: State, unit: Unit, point: Point) -> bool:
    """Whether a hex's terrain lets it in, if only by road."""
    land, closed = hex_ground(state), closed_to(game_of(state), unit.profile)
    there = hex_at(land, point)
    return closed.isdisjoint(_kinds_entered(land, closed, there, there))


def stops_a_move(game: GameFile, profile: str) -> Stops:
    return _stopped_by(closed_to(game, profile))


@lru_cache(64)
def _stopped_by(kinds: frozenset[str]) -> Stops:
    """The same kinds give the same test, under which the ground keeps its barrier."""
    return lambda part: kind_of(part) in kinds


def _kinds_entered(land: HexGround, closed: frozenset[str], here: Hex, there: Hex) -> list[str]:
    """Along a road that is open to it nothing else counts, so a road over water is a bridge."""
    kinds = kinds_in(land, there)
    if there in land.roads and (road := kinds.pop()) not in closed and here in land.roads:
        return [road]
    return kinds + ["wall"] * land.walled(here, there)


def _cost_of(table: Ground, costs: Costs, path: Sequence[Point]) -> float:
    """Each inch costs as its worst ground does, or as a road that it is on. A line costs its extra once."""
    met = [one.part for one in table.crossings(*path) if costs.get(kind_of(one.part), 1) != 1]
    if not met:
        return length(path)
    lines = (part for part in met if not (part.is_area or part.feature.is_area))
    cost = sum(max(0, costs[kind_of(part)] - 1) for part in lines)
    for a, b in pairwise([path[0], *along(path, STRIDE / 2)]):
        parts = table.areas_at(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
        underfoot = [part for part in parts if part.kind == "road"] or parts
        cost += distance(a, b) * max((costs.get(kind_of(part), 1) for part in underfoot), default=1)
    return cost
