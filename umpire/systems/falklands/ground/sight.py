"""Line of sight: what blocks it and what degrades it. The rules and the Sight tool share `Landscape.trace`."""

from dataclasses import dataclass
from typing import NamedTuple

from umpire.boards.hexes.grid import Hex, apart, between, touches
from umpire.boards.hexes.ground import HexGround, hex_ground
from umpire.boards.hexes.terrain import BUILDINGS
from umpire.engine.state import State, remembered
from umpire.systems.falklands.pieces import Place, floor_of, hex_of, place_at
from umpire.systems.falklands.stacks import markers
from umpire.systems.falklands.tables import Charts, charts

OPEN, DEGRADING, BLOCKING = range(3)
_EFFECTS = {"open": OPEN, "degrading": DEGRADING, "blocking": BLOCKING}


class Eye(NamedTuple):
    """A hex, and a level counted from the sea."""

    hex: Hex
    level: int


@dataclass(frozen=True, slots=True)
class Sight:
    """`blocked` says what blocks it. Each of `degrading` is one hex, or the two beside a hexside."""

    blocked: str = ""
    blockers: tuple[Hex, ...] = ()
    degrading: tuple[tuple[Hex, ...], ...] = ()

    @property
    def clear(self) -> bool:
        return not self.blocked


class Landscape:
    """The ground, with the smoke and wrecks that lie on it now."""

    def __init__(
        self, ground: HexGround, tables: Charts, smoke: frozenset[Hex], wrecks: frozenset[Hex], roads_open: bool
    ) -> None:
        self.ground, self.rows, self.smoke, self.wrecks = ground, tables.terrain, smoke, wrecks
        self.roads_open = roads_open
        self._traced: dict[tuple[Eye, Eye, bool], Sight] = {}

    def terrain(self, hex: Hex, thermal: bool = False) -> list[str]:
        """The rows of the terrain chart that lie in a hex. Thermal sights ignore smoke."""
        rows = [self.ground.surface(hex), *self.ground.works(hex)]
        if hex in self.wrecks:
            rows.append("wreck")
        if hex in self.smoke and not thermal:
            rows.append("smoke")
        return rows

    def concealment(self, hex: Hex, thermal: bool = False) -> int:
        return max(_EFFECTS[self.rows[id].sight] for id in self.terrain(hex, thermal))

    def two_storeys(self, hex: Hex) -> bool:
        return len(self.ground.building(hex)) >= 3

    def floors(self, hex: Hex) -> list[Place]:
        return [hex, place_at(hex, 1)] if self.two_storeys(hex) else [hex]

    def indoors(self, hex: Hex) -> bool:
        return self.ground.surface(hex) in BUILDINGS or "bunker" in self.ground.works(hex)

    def height(self, hex: Hex, id: str) -> int:
        return 2 if id in BUILDINGS and self.two_storeys(hex) else self.rows[id].height

    def top(self, hex: Hex) -> int:
        return self.ground.level(hex) + self.height(hex, self.ground.surface(hex))

    def eye(self, place: Place) -> Eye:
        return Eye(hex_of(place), self.ground.level(hex_of(place)) + floor_of(place))

    def floors_apart(self, a: Eye, b: Eye) -> bool:
        """Whether these are different floors of one building, in different hexes."""
        floors = {eye.level - self.ground.level(eye.hex) for eye in (a, b)}
        return floors == {0, 1} and a.hex != b.hex and b.hex in self.ground.building(a.hex)

    def adjacent(self, a: Eye, b: Eye) -> bool:
        return a != b and apart(a.hex, b.hex) <= 1 and not self.floors_apart(a, b)

    def trace(self, a: Eye, b: Eye, thermal: bool = False) -> Sight:
        key = a, b, thermal and bool(self.smoke)
        if key not in self._traced:
            self._traced[key] = self._trace(*key)
        return self._traced[key]

    def _trace(self, a: Eye, b: Eye, thermal: bool) -> Sight:
        if self.floors_apart(a, b):
            return Sight("the floor between them", (b.hex,))
        degrading: list[tuple[Hex, ...]] = []
        for hexes in between(a.hex, b.hex):
            effects = [self._obstacle(hex, a, b, thermal) for hex in hexes]
            effect, cause = min(effects)
            if effect == BLOCKING:
                return Sight(f"{cause} in {self.ground.naming.called(' and '.join(hexes))}", hexes, tuple(degrading))
            if effect == DEGRADING:
                degrading.append(hexes)
            if len(degrading) == 3:
                return Sight("three degrading hexes", hexes, tuple(degrading[:2]))
        for wall in self.ground.walls if a.level == b.level else ():
            on_its_level = a.level == max(self.ground.level(hex) for hex in wall)
            if on_its_level and a.hex not in wall and b.hex not in wall and touches(a.hex, b.hex, wall):
                sides = self.ground.naming.called(" and ".join(wall))
                return Sight(f"the wall between {sides}", wall, tuple(degrading))
        return Sight(degrading=tuple(degrading))

    def _obstacle(self, hex: Hex, a: Eye, b: Eye, thermal: bool) -> tuple[int, str]:
        """The worst that a hex does to a line, and what in it does so."""
        if hex not in self.ground:
            return OPEN, ""
        level = self.ground.level(hex)
        if _stands_between(hex, level, a, b):
            return BLOCKING, "the hill"
        worst = OPEN, ""
        for id in self.terrain(hex, thermal):
            effect, height = _EFFECTS[self.rows[id].sight], self.height(hex, id)
            flat = effect == DEGRADING and not height
            if a.level == b.level == level if flat else _stands_between(hex, level + height, a, b):
                worst = max(worst, (effect, self.rows[id].name.lower()))
        return worst

    def behind_wall(self, firer: Eye, target: Eye) -> bool:
        """Whether fire crosses a wall into the target's hex."""
        if target.level != self.ground.level(target.hex) or firer.hex == target.hex:
            return False
        return any(target.hex in wall and touches(firer.hex, target.hex, wall) for wall in self.ground.walls)


def _stands_between(hex: Hex, top: int, a: Eye, b: Eye) -> bool:
    if a.level == b.level:
        return top > a.level
    low, high = (a, b) if a.level < b.level else (b, a)
    return top >= high.level or (top > low.level and apart(hex, low.hex) == 1)


@remembered(64)
def landscape(state: State) -> Landscape:
    smoke, wrecks = (frozenset(one.in_hex for one in markers(state, kind)) for kind in ("smoke", "wreck"))
    return _landscape(hex_ground(state), charts(state), smoke, wrecks, state.option("roads-open"))


_landscape = remembered(16)(Landscape)
