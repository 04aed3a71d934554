"""A net of places over a table, on which a computer player weighs every place that a piece could reach at once."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.barrier import Barrier, Floats
from umpire.boards.measured.routes import Disc
from umpire.boards.plane import distance, tidy
from umpire.engine.rules.tactics import Idea
from umpire.engine.state import Point

Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]

MOST_PLACES, MOST_CORNERS = 4000, 1500
LINK = 2.3
"""Places this many spacings apart are linked, which gives sixteen directions."""

FAR = 10_000.0
"""The least that it costs to get to a place to which there is no way."""


class Lattice:
    """Places an inch apart, or more on a huge table, and beside each corner of a barrier.

    An inch of `slow` ground costs two, and crossing one of the `hurdles` costs `toll`.
    """

    def __init__(
        self,
        size: tuple[float, float],
        barrier: Barrier,
        slow: BaseGeometry | None = None,
        hurdles: BaseGeometry | None = None,
        toll: float = 0,
    ) -> None:
        self._barrier, self._slow, self._hurdles, self._toll = barrier, slow, hurdles, toll
        spacing = max(1, math.sqrt(size[0] * size[1] / MOST_PLACES))
        self._link = LINK * spacing
        self.points = _places(size, spacing, barrier)
        self._links, self._costs = self._linked()
        self._beside = lru_cache(4096)(self._first_steps)
        self.to = lru_cache(128)(self._to)

    def reach(self, start: Point, most: float, avoid: Sequence[Disc] = (), taken: Sequence[Disc] = ()) -> "Reach":
        """Where a piece can get for `most`, passing none of the discs to `avoid` and ending in none that is `taken`."""
        costs = self._seeded([start])
        near = np.flatnonzero(gaps([start], self.points)[0] <= most)
        shut = np.ones(len(costs), dtype=bool)
        shut[near] = _inside(self.points[near], avoid)
        self._spread(costs, most, shut)
        ends = near[costs[near] <= most]
        ends = ends[~_inside(self.points[ends], taken)]
        return Reach(self, start, costs, ends, np.concatenate([[start], self.points[ends]]), np.append(0, costs[ends]))

    def way_back(self, costs: Floats, place: int) -> list[Point]:
        """The turns of the cheapest way to a place, from the start that `costs` were spread from."""
        way = [place]
        while len(links := self._links[way[-1]]):
            through = costs[links] + self._costs[way[-1]]
            if through.min() > costs[way[-1]] + 1e-6:
                break
            way.append(links[through.argmin()])
        return [tidy(point) for point in self.points[way[::-1]]]

    def cost_from(self, field: Floats, point: Point) -> float:
        """What a field from `to` says of a point that need not be one of the places."""
        near, first = self._beside(point)
        return float((field[near] + first).min(initial=2 * FAR))

    def _to(self, *goals: Point) -> Floats:
        """The cost from every place to the nearest goal. Where there is no way, nearer is still better."""
        costs = self._seeded(goals)
        self._spread(costs, FAR, np.zeros(len(costs), dtype=bool))
        lost = np.isinf(costs)
        costs[lost] = FAR + gaps(goals, self.points[lost]).min(axis=0, initial=FAR)
        return costs

    def _first_steps(self, point: Point) -> tuple[Indices, Floats]:
        near = np.flatnonzero(gaps([point], self.points)[0] <= self._link)
        return near, self._price(np.broadcast_to(point, (len(near), 2)), self.points[near])

    def _seeded(self, points: Sequence[Point]) -> Floats:
        costs = np.full(len(self.points), np.inf)
        for point in points:
            near, first = self._beside(point)
            costs[near] = np.minimum(costs[near], first)
        return costs

    def _spread(self, costs: Floats, most: float, shut: Flags) -> None:
        costs[shut] = np.inf
        front = np.flatnonzero(costs <= most)
        while len(front):
            onward, through = self._links[front], costs[front, None] + self._costs[front]
            better = (through < costs[onward] - 1e-9) & (through <= most) & ~shut[onward]
            onward, changed = onward[better], np.zeros(len(costs), dtype=bool)
            np.minimum.at(costs, onward, through[better])
            changed[onward] = True
            front = np.flatnonzero(changed)

    def _price(self, starts: Floats, ends: Floats) -> Floats:
        lines = shapely.linestrings(np.stack([starts, ends], axis=1))
        costs: Floats = np.hypot(*(ends - starts).T)
        if self._slow is not None:
            costs *= 1 + shapely.intersects(self._slow, lines)
        if self._hurdles is not None:
            costs += self._toll * shapely.intersects(self._hurdles, lines)
        costs[shapely.intersects(self._barrier.geometry, lines)] = np.inf
        return costs

    def _linked(self) -> tuple[Indices, Floats]:
        """A row of neighbours for each place, padded with links that cost too much to take."""
        places = np.asarray(shapely.points(self.points))
        a, b = shapely.STRtree(places).query(places, "dwithin", self._link)
        a, b = a[a < b], b[a < b]
        price = self._price(self.points[a], self.points[b])
        a, b, price = (np.concatenate(both)[np.tile(np.isfinite(price), 2)] for both in ((a, b), (b, a), (price,) * 2))
        order = np.lexsort((b, a))
        a, b, price = a[order], b[order], price[order]
        column = np.arange(len(a)) - np.searchsorted(a, a)
        shape = len(self.points), column.max(initial=0) + 1
        links, costs = np.zeros(shape, dtype=np.intp), np.full(shape, np.inf)
        links[a, column], costs[a, column] = b, price
        return links, costs


@dataclass(frozen=True, slots=True)
class Reach:
    """The `points` that a piece could end a move on, and their `costs`. The first is where it stands."""

    lattice: Lattice
    start: Point
    _spread: Floats
    _places: Indices
    points: Floats
    costs: Floats

    def gain_towards(self, *goals: Point) -> Floats:
        """How much nearer each point is to the nearest goal, by the best way there."""
        if not goals:
            return np.zeros(len(self.points))
        field = self.lattice.to(*goals)
        here = self.lattice.cost_from(field, self.start)
        if here < FAR:
            return np.append(0, np.maximum(here - field[self._places], -2 * self.costs[1:]))
        straight = gaps(goals, self.points).min(axis=0)
        return straight[0] - straight  # type: ignore[no-any-return]

    def moves(self, values: Floats, action: str = "move", most: int = 3, **args: Any) -> Iterator[Idea]:
        """Moves to the best few points, each worth what it gains on staying put. They lie apart, in case one fails."""
        gains = values - values[0]
        for _ in range(most):
            if gains[best := int(gains.argmax())] <= 0:
                return
            yield Idea(float(gains[best]), action, {"path": self.path(best), **args})
            gains[gaps([self.points[best]], self.points)[0] < 1.5] = 0

    def path(self, index: int) -> list[Point]:
        end = tidy(self.points[index])
        if self.costs[index] <= 1.03 * distance(self.start, end):
            return [end]
        return self.lattice.way_back(self._spread, self._places[index - 1])


def gaps(origins: Sequence[Point] | Floats, points: Sequence[Point] | Floats) -> Floats:
    """The distance for every pair, with a row for each origin."""
    a, b = np.reshape(origins, (-1, 1, 2)), np.reshape(points, (1, -1, 2))
    return np.sqrt((a[..., 0] - b[..., 0]) ** 2 + (a[..., 1] - b[..., 1]) ** 2)  # type: ignore[no-any-return]


def screened(shape: BaseGeometry, origins: Floats, points: Floats, among: Flags, depth: float = FAR) -> Flags:
    """For the pairs `among` all, whether the last `depth` inches of the line from origin to point meet a shape."""
    found = np.zeros(among.shape, dtype=bool)
    rows, columns = among.nonzero()
    if len(rows) and not shape.is_empty:
        ends, back = points[columns], origins[rows] - points[columns]
        share = np.minimum(1, depth / np.maximum(np.hypot(*back.T), 1e-9))[:, None]
        found[among] = shapely.intersects(shape, shapely.linestrings(np.stack([ends + back * share, ends], axis=1)))
    return found


def merged(shapes: Sequence[BaseGeometry]) -> BaseGeometry:
    """Lines and areas as one prepared shape."""
    shape = shapely.union_all([one if one.area else one.buffer(0.02, quad_segs=1) for one in shapes])
    shapely.prepare(shape)
    return shape


def _inside(points: Floats, discs: Sequence[Disc]) -> Flags:
    if not discs:
        return np.zeros(len(points), dtype=bool)
    radii = np.array([radius for _, radius in discs])[:, None]
    return (gaps([centre for centre, _ in discs], points) < radii).any(axis=0)  # type: ignore[return-value]


def _places(size: tuple[float, float], spacing: float, barrier: Barrier) -> Floats:
    across, down = (np.arange(min(spacing, side) / 2, side, spacing) for side in size)
    grid = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
    if not len(barrier.segments):
        return grid.round(3)
    grid = grid[~shapely.dwithin(barrier.geometry, shapely.points(grid), 0.3)]
    corners = barrier.corners if len(barrier.segments) <= MOST_CORNERS else np.empty((0, 2))
    corners = corners[((corners >= 0.5) & (corners <= np.subtract(size, 0.5))).all(axis=1)]
    return np.unique(np.concatenate([grid, corners]).round(3), axis=0)
