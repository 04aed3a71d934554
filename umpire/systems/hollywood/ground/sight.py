"""Who can see what. Rays go in batches, and those that were cast last time are not cast again."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from umpire.boards.measured.ground import Ground, ground
from umpire.boards.measured.terrain import Placed
from umpire.boards.plane import distance
from umpire.engine.state import Point, State, remembered
from umpire.systems.hollywood.ground.bases import RAISED, solid, where
from umpire.systems.hollywood.pieces import Model

Eye = tuple[Point, float | None]
"""Where someone stands and, if he sees only his front half, which way he faces."""

Grid = NDArray[np.bool_]
EYE_HEIGHT = 1
MOST_PLACES = 20_000


class Sight:
    """The sight lines of one table."""

    def __init__(self, table: Ground) -> None:
        self._table = table
        self._walls = table.barrier(solid)
        self._heights = any(solid(part) and part.is_area for part in table.parts)
        self._places: dict[Point, tuple[float, bool]] = {}
        self._last: dict[str, tuple[Sequence[Eye], Sequence[Point], Grid]] = {}

    def footing(self, point: Point) -> float:
        return self._place(point)[0]

    def indoors(self, point: Point) -> bool:
        return (self._places.get(point) or self._place(point))[1]

    def clear(self, a: Point, b: Point) -> bool:
        return self._walls.clear(a, b) or self._over_the_top(a, b)

    def grid(self, eyes: Sequence[Eye], points: Sequence[Point]) -> Grid:
        """Whether each eye sees each point, with a row for each eye."""
        if not eyes or not points:
            return np.zeros((len(eyes), len(points)), dtype=bool)
        origins = np.fromiter(chain.from_iterable([at for at, _ in eyes]), float).reshape(-1, 2)
        ends = np.array(points, dtype=float)
        angles = np.radians([facing or 0 for _, facing in eyes])[:, None]
        spans = ends[None] - origins[:, None]
        in_arc = spans[..., 0] * np.sin(angles) - spans[..., 1] * np.cos(angles) >= -1e-6
        in_arc[[facing is None for _, facing in eyes]] = True
        seen = np.zeros(in_arc.shape, dtype=bool)
        looking = in_arc.any(axis=1)
        seen[looking] = self._walls.clear_between(origins[looking], ends) & in_arc[looking]
        if self._heights:
            high = np.array([self.footing(at) > 0 for at, _ in eyes])[:, None] | [self.footing(p) > 0 for p in points]
            for row, column in np.argwhere(high & in_arc & ~seen):
                seen[row, column] = self._over_the_top(eyes[row][0], points[column])
        return seen

    def watched(self, purpose: str, eyes: Sequence[Eye], points: Sequence[Point]) -> Grid:
        """`grid`, casting rays only for the eyes and points that are new since the last call for this purpose."""
        old_eyes, old_points, old = self._last.get(purpose, ((), (), np.zeros((0, 0), dtype=bool)))
        rows, columns = _found_among(eyes, old_eyes), _found_among(points, old_points)
        if not old.size or not eyes or not points:
            seen = self.grid(eyes, points)
        else:
            seen = old.take(rows, axis=0).take(columns, axis=1)
            if new := [index for index, row in enumerate(rows) if row < 0]:
                seen[new] = self.grid([eyes[index] for index in new], points)
            if new := [index for index, column in enumerate(columns) if column < 0]:
                seen[:, new] = self.grid(eyes, [points[index] for index in new])
        self._last[purpose] = eyes, points, seen
        return seen

    def _place(self, point: Point) -> tuple[float, bool]:
        if point not in self._places:
            if len(self._places) > MOST_PLACES:
                self._places.clear()
            areas = self._table.areas_at(point)
            height = max((part.height for part in areas if part.kind in (*RAISED, "hill")), default=0)
            self._places[point] = height, any(part.kind in ("building", "bunker") for part in areas)
        return self._places[point]

    def _over_the_top(self, a: Point, b: Point) -> bool:
        """From high ground, sight passes whatever is lower than the line, and the ground that either end is on."""
        start, end = self.footing(a), self.footing(b)
        if not (start or end):
            return False
        underfoot = {*self._table.areas_at(a), *self._table.areas_at(b)}
        return all(
            crossed.part.height <= EYE_HEIGHT + start + (end - start) * along / distance(a, b)
            for crossed in self._table.crossings(a, b)
            if solid(crossed.part) and crossed.part not in underfoot
            for along in (crossed.distance, crossed.distance + crossed.inside)
        )


def _found_among(things: Sequence[Hashable], old: Sequence[Hashable]) -> Sequence[int]:
    """The index of each among the old ones, or -1."""
    if things == old:
        return range(len(old))
    index = {one: number for number, one in enumerate(old)}
    return [index.get(one, -1) for one in things]


_sight = remembered(8)(Sight)


def sight(state: State) -> Sight:
    return _sight(ground(state))


def eyes_of(state: State, models: Iterable[Model]) -> list[Eye]:
    """Those who are not alerted may see only their front half."""
    narrow = state.option("guard-arc") == "180"
    return [(one.at or where(state, one), (one.facing or 0) if narrow and not one.alerted else None) for one in models]


def in_sight(state: State, start: Point, piece: Placed) -> bool:
    return sight(state).clear(start, where(state, piece))


def sees(state: State, model: Model, points: Sequence[Point]) -> bool:
    """Whether it sees any of these points."""
    return bool(sight(state).grid(eyes_of(state, [model]), points).any())
