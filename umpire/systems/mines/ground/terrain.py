"""What the terrain means for sight, cover, contact and the cost of a move."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

from umpire.boards.measured.board import nearest_on
from umpire.boards.measured.ground import Crossing, Ground, gap, ground
from umpire.boards.measured.parts import Part
from umpire.boards.measured.terrain import WALLED, Feature, Terrain
from umpire.boards.plane import HAIR, cut, distance, from_segment, length, towards
from umpire.engine.state import Point, State, remembered
from umpire.systems.mines.pieces import CONTACT, Figure
from umpire.systems.mines.roster import can_fight, figures, mission
from umpire.systems.mines.tables import Going, MinesTables, tables

OPEN = Going(name="Open")
ARMS_REACH = 1
"""How near a figure must be to a wall to use its window or its cover."""
SHELTERS = (*WALLED, "trench")
STEP = 0.1
REMEMBERED = 20_000

Path = Sequence[Point]


class Land:
    def __init__(self, table: Ground, numbers: MinesTables) -> None:
        self.ground = table
        self._rows = numbers.terrain
        self._woods_depth = numbers.numbers["woods-depth"].value
        self.obstacles = table.barrier(self._is_impassable)
        self._screens = table.barrier(self._is_opaque)
        self._clear = lru_cache(REMEMBERED)(self._line_is_clear)
        self.building_at = lru_cache(REMEMBERED)(table.building_at)

    def going(self, part: Part) -> Going:
        """A building's walls count as the building."""
        feature = part.feature
        if feature.kind == "building":
            return self._rows.get("stone-building" if feature.material == "stone" else "wooden-building", OPEN)
        return self._rows.get("bunker" if feature.kind == "bunker" else part.kind, OPEN)

    def sees(self, a: Point, b: Point) -> bool:
        return self._clear(min(a, b), max(a, b))

    def sees_building(self, eye: Point, building: Feature) -> bool:
        walls = [part for part in self.ground.parts if part.feature == building and not part.is_area]
        faces = [*(nearest_on(wall, eye) for wall in walls), *building.outline]
        return any(self.sees(eye, towards(face, eye, STEP)) for face in faces)

    def cover_at(self, point: Point) -> int:
        return max((self.going(part).cover for part in self.ground.areas_at(point)), default=0)

    def cover_from(self, source: Point, point: Point, *, blast: bool = False) -> Going:
        """The best of the ground at a point and the hedges and walls that an attack crosses near it."""
        crossed = [
            one.part
            for one in self.ground.crossings(source, point)
            if not one.part.is_area and (blast or distance(one.at, point) <= ARMS_REACH + HAIR)
        ]
        entered = [part.feature for part in self.ground.areas_at(source) if part.kind in SHELTERS]
        goings = [self.going(part) for part in (*self.ground.areas_at(point), *crossed) if part.feature not in entered]
        return max([OPEN, *goings], key=lambda going: going.cover)

    def cover_along(self, path: Path) -> int:
        return max((self.going(one.part).cover for one in self.ground.crossings(*path)), default=0)

    def obstacles_on(self, a: Point, b: Point) -> list[Crossing]:
        if self.obstacles.clear(a, b):
            return []
        return [one for one in self.ground.crossings(a, b) if self._is_impassable(one.part)]

    def route(self, start: Point, goal: Point) -> list[Point] | None:
        return self.ground.route(self._is_impassable, start, goal)

    def free_spot(self, near: Point, taken: Sequence[Point]) -> Point:
        return self.ground.free_spot(self._is_impassable, near, [(point, 1.1) for point in taken])

    def cost(self, path: Path) -> float:
        return sum(inches * rate + toll for inches, rate, toll in self._stretches(path))

    def afford(self, path: Path, allowance: float) -> list[Point]:
        """As much of a path as a move pays for. Any move that starts at a hedge or a wall gets over it."""
        gone = 0.0
        for inches, rate, toll in self._stretches(cut(path, allowance)):
            if toll and toll >= allowance:
                return cut(path, gone + STEP if gone <= STEP else gone - STEP / 2)
            allowance -= toll
            if inches * rate >= allowance:
                return cut(path, gone + allowance / rate)
            gone, allowance = gone + inches, allowance - inches * rate
        return cut(path, gone + 1e-9)

    def _stretches(self, path: Path) -> list[tuple[float, int, float]]:
        """A path in parts: the length of each, what an inch of it costs, and the cost of the obstacle at its start."""
        crossings = [(one, self.going(one.part)) for one in self.ground.crossings(*path)]
        rough = [(one.distance, one.distance + one.inside) for one, going in crossings if going.rough]
        tolls = {one.distance: going.to_cross for one, going in crossings if going.to_cross and one.distance > HAIR}
        marks = sorted({0.0, length(path), *tolls, *(end for span in rough for end in span)})
        return [
            (b - a, 2 if any(start <= (a + b) / 2 <= end for start, end in rough) else 1, tolls.get(a, 0))
            for a, b in pairwise(marks)
        ]

    def _is_impassable(self, part: Part) -> bool:
        return part.kind in ("wall", "window") or self.going(part).impassable

    def _is_opaque(self, part: Part) -> bool:
        return part.kind == "wall" or self.going(part).blocks_sight

    def _line_is_clear(self, a: Point, b: Point) -> bool:
        if not self._screens.clear(a, b):
            if not (self.building_at(a) or self.building_at(b)):
                return False
            screens = [one for one in self.ground.crossings(a, b) if self._is_opaque(one.part)]
            if not all(self._at_window(a, one) or self._at_window(b, one) for one in screens):
                return False
        return self.ground.inches_in((a, b), _is_woods) <= self._woods_depth + HAIR

    def _at_window(self, point: Point, crossing: Crossing) -> bool:
        building = self.building_at(point)
        if building is None:
            return False
        walls = pairwise((*building.outline, building.outline[0]))
        crossed = [wall for wall in walls if from_segment(crossing.at, *wall) <= 2 * STEP]
        return any(from_segment(point, *wall) <= ARMS_REACH + HAIR for wall in crossed)


def _is_woods(part: Part) -> bool:
    return part.kind == "woods"


_land = remembered(8)(Land)


def land(state: State) -> Land:
    return _land(ground(state), tables(state))


def inside(feature: Feature, point: Point) -> bool:
    return gap(feature.outline, [point]) == 0


def touching(state: State, a: Point, b: Point) -> bool:
    return distance(a, b) <= CONTACT + HAIR and land(state).obstacles.clear(a, b)


def in_contact(state: State, figure: Figure) -> list[Figure]:
    """Itself among them."""
    return touched_from(state, figure.spot)


def touched_from(state: State, point: Point) -> list[Figure]:
    """The figures in contact with one who stands here, in their usual order."""
    (across, down), squares = _square(point), _figures_by_square(state)
    around = product(range(across - 1, across + 2), range(down - 1, down + 2))
    near = sorted(entry for square in around for entry in squares.get(square, ()))
    return [other for _, other in near if touching(state, point, other.spot)]


def _square(point: Point) -> tuple[int, int]:
    """Figures in contact are in one square, or in two that touch."""
    return int(point[0] // (2 * CONTACT)), int(point[1] // (2 * CONTACT))


@remembered(4)
def _figures_by_square(state: State) -> dict[tuple[int, int], list[tuple[int, Figure]]]:
    squares: dict[tuple[int, int], list[tuple[int, Figure]]] = {}
    for entry in enumerate(figures(state)):
        squares.setdefault(_square(entry[1].spot), []).append(entry)
    return squares


def opponents(state: State, figure: Figure) -> list[Figure]:
    """Those with whom a figure is in close combat."""
    if not can_fight(figure):
        return []
    return [other for other in in_contact(state, figure) if other.side != figure.side and can_fight(other)]


def objective(state: State) -> Feature | None:
    """A collapsed building's rubble keeps its name."""
    name = mission(state).objective.casefold()
    areas = (one for one in state.one(Terrain).features if one.is_area and one.kind != "zone")
    return next((one for one in areas if name and one.name.casefold() == name), None)


def objective_centre(state: State) -> Point | None:
    if (feature := objective(state)) is None:
        return None
    xs, ys = zip(*feature.outline, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)
