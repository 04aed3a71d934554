"""What the table means in this game: bars, sight, cover and stairs."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

import numpy as np
import shapely

from umpire.boards.measured.barrier import Barrier, Floats
from umpire.boards.measured.ground import Ground, ground
from umpire.boards.measured.lattice import Flags
from umpire.boards.measured.parts import Part
from umpire.boards.measured.terrain import WALLED, Terrain
from umpire.boards.plane import HAIR, distance
from umpire.engine.state import Point, State, remembered
from umpire.engine.words import plural
from umpire.systems.galilee.figures import Arm, Figure, Place
from umpire.systems.galilee.tables import number

BASE = 1.0
"""A 25 mm base, in inches."""

TOUCHING = 0.2
"""Bases this close are in contact: no drag is more exact."""

GIVES_COVER = frozenset(
    {"door", "window", "low-wall", "hedge", "fence", "barrier", "rubble", "ruins", "crate", "rock", "wreck"}
    | {"woods", "brush", "crops"}
)

REMEMBERED = 4096
"""How many answers of each kind a town keeps."""

FEW = 6
"""So many lines are tested more quickly one by one than in a batch."""

Room = tuple[int, int]
"""A building's number, and a level of it."""


def is_wall(part: Part) -> bool:
    return part.kind == "wall"


def stops_a_move(part: Part) -> bool:
    return part.kind in ("wall", "window")


@dataclass
class Watch:
    """What is known of one place: another `from_which` it is seen, and some that are `blind` to it."""

    from_which: Place | None = None
    blind: frozenset[Place] = frozenset()


class Town:
    """A building is solid, except to a line that starts or ends inside it."""

    def __init__(self, terrain: Terrain) -> None:
        self._ground = lru_cache(REMEMBERED)(lambda level: Ground(terrain, level))
        self.buildings = [part for part in self._ground(0).parts if part.kind in WALLED]
        self.levels = max((part.feature.levels for part in self.buildings), default=1)
        self._tree = shapely.STRtree([part.shape for part in self.buildings])
        self.building = lru_cache(REMEMBERED)(self._building)
        self.clear = lru_cache(REMEMBERED)(self._clear)
        self.between = lru_cache(REMEMBERED)(self._walls)
        self._walls_of = lru_cache(REMEMBERED)(self._find_walls)
        self.by_room = lru_cache(8)(self._by_room)
        self.watch_on = lru_cache(REMEMBERED)(lambda place: Watch())

    def room(self, place: Place) -> Room | None:
        building = self.building(place.at)
        return None if building is None else (building, place.level)

    def in_view(self, eyes: Sequence[Place], points: Floats, level: int) -> Flags:
        """`clear` from each place to many points on a level, in a batch for each room."""
        buildings = np.full(len(points), len(self.buildings))
        np.minimum.at(buildings, *self._tree.query(shapely.points(points), "intersects"))
        seen = np.zeros((len(eyes), len(points)), dtype=bool)
        for building in np.unique(buildings).tolist():
            room = (building, level) if building < len(self.buildings) else None
            among = buildings == building
            for row, eye in enumerate(eyes):
                seen[row, among] = self.between(self.room(eye), room).clear_to(eye.at, points[among])
        return seen

    def _by_room(self, places: frozenset[Place]) -> dict[Room | None, list[Place]]:
        found: dict[Room | None, list[Place]] = {}
        for place in places:
            found.setdefault(self.room(place), []).append(place)
        return found

    def _building(self, point: Point) -> int | None:
        return min(self._tree.query(shapely.Point(point), "intersects").tolist(), default=None)

    def _clear(self, a: Place, b: Place) -> bool:
        return self.between(self.room(a), self.room(b)).clear(a.at, b.at)

    def _walls(self, *rooms: Room | None) -> Barrier:
        """What stops a line between these rooms. None is the street."""
        entered = dict(room for room in rooms if room)
        shapes = [part.shape for n, part in enumerate(self.buildings) if n not in entered]
        for building, level in ((None, 0), *entered.items()):
            shapes += [part.shape for part in self._walls_of(building, level)]
        return Barrier(shapes)

    def _find_walls(self, building: int | None, level: int) -> list[Part]:
        return [part for part in self._ground(level).parts if is_wall(part) and self._owner(part) == building]

    def _owner(self, wall: Part) -> int | None:
        if wall.feature.kind in WALLED:
            return next(n for n, part in enumerate(self.buildings) if part.feature is wall.feature)
        middle = wall.shape.centroid
        return self.building((middle.x, middle.y))


_town = remembered(4)(Town)


def town(state: State) -> Town:
    return _town(state.get(Terrain, "terrain"))


def bar(state: State) -> int:
    """A bar, in inches."""
    return number(state, "bar")


def in_bars(state: State, inches: float) -> str:
    return plural(round(inches / bar(state), 1), "bar")


def range_between(state: State, a: Place, b: Place, bases: int = 2) -> int:
    """Whole bars from base edge to base edge or, with one base, to a point."""
    gap = distance(a.at, b.at) - bases * BASE / 2
    return 0 if gap <= TOUCHING else math.ceil((gap - HAIR) / bar(state))


def sees(state: State, a: Place, b: Place) -> bool:
    streets = town(state)
    here, there = streets.room(a), streets.room(b)
    if here and there and here[0] == there[0] and a.level != b.level:
        return abs(a.level - b.level) == 1 and any(one in stairs_near(state, b) for one in stairs_near(state, a))
    return streets.clear(*sorted((a, b)))


def in_sight_of(state: State, place: Place, figures: Sequence[Figure]) -> bool:
    return any(sees(state, place, one.place) for one in figures)


def seen_from_any(state: State, place: Place, eyes: frozenset[Place]) -> bool:
    """`in_sight_of`, for a question that is asked of everyone after every action. Only new eyes are tried."""
    watch = town(state).watch_on(place)
    if watch.from_which not in eyes:
        watch.from_which = next(_seeing(state, place, eyes - watch.blind if watch.blind else eyes), None)
        if watch.from_which is None:
            watch.blind = eyes
    return watch.from_which is not None


def _seeing(state: State, place: Place, eyes: frozenset[Place]) -> Iterator[Place]:
    streets = town(state)
    here = streets.room(place)
    for room, some in streets.by_room(eyes).items():
        if len(some) <= FEW or (here and room and here[0] == room[0]):
            yield from (eye for eye in some if sees(state, place, eye))
        else:
            yield from compress(some, streets.between(here, room).clear_to(place.at, [eye.at for eye in some]))


def in_contact(state: State, a: Place, b: Place) -> bool:
    return a.level == b.level and range_between(state, a, b) == 0 and sees(state, a, b)


def can_reach(state: State, firer: Figure, arm: Arm, place: Place) -> bool:
    """Whether this weapon could attack a figure standing there."""
    if arm.weapon.melee:
        return in_contact(state, firer.place, place)
    return arm.reaches(range_between(state, firer.place, place, arm.bases)) and sees(state, firer.place, place)


def cover_from(state: State, origin: Point, target: Place) -> str:
    """The name of what shelters a figure from a point, if anything does."""
    far = distance(origin, target.at) - BASE / 2 - number(state, "cover-reach") * bar(state) - HAIR
    crossings = reversed(ground(state, target.level).crossings(origin, target.at))
    near = (one for one in crossings if one.kind in GIVES_COVER and one.distance + one.inside >= far)
    return next((one.part.feature.title for one in near), "")


def storeys(state: State, point: Point) -> int:
    building = town(state).building(point)
    return 1 if building is None else town(state).buildings[building].feature.levels


def stairs_near(state: State, place: Place) -> list[Part]:
    """The flights of its own building that a figure is close enough to use."""
    streets = town(state)
    building = streets.building(place.at)
    if building is None:
        return []
    reach = number(state, "stairs-reach") * bar(state) + BASE / 2 + HAIR
    flights = (part for part in ground(state).within(place.at, reach) if part.kind == "stairs")
    return [part for part in flights if streets.buildings[building].shape.contains(part.shape.centroid)]


def on_level(state: State, point: Point, beside: Place) -> Place:
    """A point is on the level of a place in the same building, and otherwise on the ground."""
    building = town(state).building(point)
    return Place(point, beside.level if building is not None and building == town(state).building(beside.at) else 0)
