"""Who can see what. Rays go in batches, and those that were cast last time are not cast again."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from umpire.boards.measured.floors import STOREY, Place, house_at
from umpire.boards.measured.ground import Crossing, Ground, ground
from umpire.boards.measured.terrain import WALLED, Placed
from umpire.boards.plane import distance
from umpire.engine.state import Point, State, remembered, remembered_each
from umpire.mechanics.darkness import Darkness, darkness
from umpire.systems.hollywood.ground.bases import RAISED, place_of, solid, top_of, where
from umpire.systems.hollywood.pieces import Model

Grid = NDArray[np.bool_]
EYE_HEIGHT = 1
MOST_PLACES, CROWD, FEW_COLUMNS = 20_000, 16, 256
WALL_THICKNESS = 0.2


class Eye(NamedTuple):
    """Where someone stands and, if he sees only his front half, which way he faces."""

    at: Point
    level: int = 0
    facing: float | None = None


class _Eyes:
    """Some eyes as arrays, with a row for each."""

    def __init__(self, eyes: Sequence[Eye]) -> None:
        self.given = eyes
        self.origins = np.array([eye.at for eye in eyes], dtype=float)
        angles = np.radians([eye.facing or 0 for eye in eyes])[:, None]
        self.east, self.south = np.sin(angles), -np.cos(angles)
        self.all_round = np.array([eye.facing is None for eye in eyes])
        self.upstairs = np.array([eye.level > 0 for eye in eyes])[:, None]
        self.columns: dict[Place, bytes] = {}
        """Which of them see each place that has been asked about."""


class Sight:
    """The sight lines of one table, by day or in the `dark`."""

    def __init__(self, table: Ground, dark: Darkness | None) -> None:
        self.table, self.dark = table, dark
        self._walls = table.barrier(solid)
        self._heights = any(solid(part) and part.is_area for part in table.parts)
        self._places: dict[Point, tuple[float, bool]] = {}
        self._last: dict[str, tuple[Sequence[Eye], Sequence[Place], Grid]] = {}
        self._crowd: _Eyes | None = None

    def footing(self, point: Point) -> float:
        return self._place(point)[0]

    def indoors(self, point: Point) -> bool:
        return (self._places.get(point) or self._place(point))[1]

    def clear(self, a: Place, b: Place) -> bool:
        """Whether nothing solid is between them, however dark it is."""
        if a.level or b.level:
            return self._from_upstairs(a, b)
        return self._walls.clear(a.at, b.at) or self._over_the_top(a.at, b.at)

    def too_dark(self, eye: Place, place: Place) -> bool:
        return self.dark is not None and self.dark.hides(eye.at, place)

    def shows(self, eye: Place, place: Place) -> bool:
        return not self.too_dark(eye, place) and self.clear(eye, place)

    def grid(self, eyes: Sequence[Eye], places: Sequence[Place]) -> Grid:
        """Whether each eye sees each place, with a row for each eye."""
        if not eyes or not places:
            return np.zeros((len(eyes), len(places)), dtype=bool)
        rows = self._arrayed(eyes)
        if len(eyes) < CROWD:
            return self._cast(rows, places)
        if len(rows.columns) > max(FEW_COLUMNS, 2 * len(eyes)):
            rows.columns = {}
        known = rows.columns
        if new := [one for one in places if one not in known]:
            known.update(zip(new, map(np.ndarray.tobytes, self._cast(rows, new).T), strict=True))
        return np.frombuffer(b"".join([known[one] for one in places]), bool).reshape(len(places), -1).T.copy()

    def _cast(self, rows: _Eyes, places: Sequence[Place]) -> Grid:
        eyes = rows.given
        origins, ends = rows.origins, np.array([one.at for one in places], dtype=float)
        spans = ends[None] - origins[:, None]
        in_view = spans[..., 0] * rows.east + spans[..., 1] * rows.south >= -1e-6
        in_view[rows.all_round] = True
        if self.dark:
            in_view &= self.dark.spares(np.hypot(spans[..., 0], spans[..., 1]), places)
        seen = np.zeros(in_view.shape, dtype=bool)
        looking = in_view.any(axis=1)
        seen[looking] = self._walls.clear_between(origins[looking], ends) & in_view[looking]
        if self._heights:
            high = np.array([self.footing(eye.at) > 0 for eye in eyes])[:, None]
            for row, column in np.argwhere((high | [self.footing(one.at) > 0 for one in places]) & in_view & ~seen):
                seen[row, column] = self._over_the_top(eyes[row].at, places[column].at)
        if rows.upstairs.any() or any(one.level for one in places):
            upstairs = rows.upstairs | [one.level > 0 for one in places]
            for row, column in np.argwhere(upstairs & in_view):
                seen[row, column] = self._from_upstairs(Place(eyes[row].at, eyes[row].level), places[column])
        return seen

    def watched(self, purpose: str, eyes: Sequence[Eye], places: Sequence[Place]) -> Grid:
        """`grid`, casting rays only for the eyes and places that are new since the last call for this purpose."""
        old_eyes, old_places, old = self._last.get(purpose, ((), (), np.zeros((0, 0), dtype=bool)))
        rows, columns = _found_among(eyes, old_eyes), _found_among(places, old_places)
        if not old.size or not eyes or not places:
            seen = self.grid(eyes, places)
        else:
            moved = rows != range(len(old))
            seen = (old.take(rows, axis=0) if moved else old).take(columns, axis=1)
            if moved and (new := [index for index, row in enumerate(rows) if row < 0]):
                seen[new] = self.grid([eyes[index] for index in new], places)
            if new := [index for index, column in enumerate(columns) if column < 0]:
                seen[:, new] = self.grid(eyes, [places[index] for index in new])
        self._last[purpose] = eyes, places, seen
        return seen

    def crossings(self, a: Place, b: Place) -> list[Crossing]:
        """What a line meets, nearest first: in the building at each end, that floor; elsewhere, what is tall enough."""
        if not (a.level or b.level):
            return self.table.crossings(a.at, b.at)
        houses = {house: end.level for end in (a, b) if (house := house_at(self.table, end.at))}
        start, end = (EYE_HEIGHT + (STOREY * one.level or self.footing(one.at)) for one in (a, b))
        underfoot = {part for one in (a, b) for part in self.table.areas_at(one.at) if solid(part)}

        def floor_of(crossed: Crossing) -> int | None:
            point = shapely.Point(crossed.at)
            return next((on for house, on in houses.items() if house.shape.dwithin(point, WALL_THICKNESS)), None)

        def reaches_the_line(crossed: Crossing) -> bool:
            shares = (along / distance(a.at, b.at) for along in (crossed.distance, crossed.distance + crossed.inside))
            return any(top_of(crossed.part) >= start + (end - start) * share for share in shares)

        found = [
            crossed
            for level in sorted({0, a.level, b.level})
            for crossed in self.table.on(level).crossings(a.at, b.at)
            if (floor := floor_of(crossed)) == level or (floor is None and not level and reaches_the_line(crossed))
        ]
        passed = {house.feature for house in houses}
        found = [one for one in found if not (one.part.is_area and one.part.feature in passed)]
        return sorted((one for one in found if one.part not in underfoot), key=lambda one: one.distance)

    def _arrayed(self, eyes: Sequence[Eye]) -> _Eyes:
        """The same crowd of guards looks at every move."""
        if len(eyes) < CROWD:
            return _Eyes(eyes)
        if self._crowd is None or self._crowd.given != eyes:
            self._crowd = _Eyes(list(eyes))
        return self._crowd

    def _from_upstairs(self, a: Place, b: Place) -> bool:
        """No sight passes between the floors of one building, or through the windows of a third."""
        if (house := house_at(self.table, a.at)) is house_at(self.table, b.at) and house:
            return a.level == b.level and self.table.on(a.level).barrier(solid).clear(a.at, b.at)
        return not any(solid(one.part) or one.kind in WALLED for one in self.crossings(a, b))

    def _place(self, point: Point) -> tuple[float, bool]:
        if point not in self._places:
            if len(self._places) > MOST_PLACES:
                self._places.clear()
            areas = self.table.areas_at(point)
            height = max((part.height for part in areas if part.kind in (*RAISED, "hill")), default=0)
            self._places[point] = height, any(part.kind in ("building", "bunker") for part in areas)
        return self._places[point]

    def _over_the_top(self, a: Point, b: Point) -> bool:
        """From high ground, sight passes whatever is lower than the line, and the ground that either end is on."""
        start, end = self.footing(a), self.footing(b)
        if not (start or end):
            return False
        underfoot = {*self.table.areas_at(a), *self.table.areas_at(b)}
        return all(
            top_of(crossed.part) <= EYE_HEIGHT + start + (end - start) * along / distance(a, b)
            for crossed in self.table.crossings(a, b)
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
    return _sight(ground(state), darkness(state))


def eyes_of(state: State, models: Sequence[Model]) -> list[Eye]:
    """Those who are not alerted may see only their front half."""
    narrow = state.option("guard-arc") == "180"
    if len(models) < CROWD:
        return [_eye(one, narrow, where(state, one)) for one in models]
    own = _own_eyes(models, narrow)
    return [eye or _eye(one, narrow, where(state, one)) for one, eye in zip(models, own, strict=True)]


def _eye(model: Model, narrow: bool, at: Point) -> Eye:
    return Eye(at, model.level, (model.facing or 0) if narrow and not model.alerted else None)


@remembered_each(2)
def _own_eyes(model: Model, narrow: bool) -> Eye | None:
    """None for a passenger, whose place is his vehicle's."""
    return _eye(model, narrow, model.at) if model.at else None


def in_line(state: State, start: Place, piece: Placed) -> bool:
    """For a blast, or for what is within arm's reach: neither needs any light."""
    return sight(state).clear(start, place_of(state, piece))


def in_sight(state: State, looker: Placed, piece: Placed) -> bool:
    return sight(state).shows(place_of(state, looker), place_of(state, piece))


def sees(state: State, model: Model, places: Sequence[Place]) -> bool:
    """Whether it sees any of these places."""
    return bool(sight(state).grid(eyes_of(state, [model]), places).any())
