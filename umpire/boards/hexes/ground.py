"""A map's features, looked up by hex."""

from umpire.boards.hexes import grid
from umpire.boards.hexes.grid import DIRECTIONS, Hex
from umpire.boards.hexes.terrain import BUILDINGS, SURFACES, WORKS, HexFeature, HexLayout, HexTerrain
from umpire.engine.state import Point, State, remembered


class HexGround:
    """A hex that is off the map is clear and level."""

    def __init__(self, layout: HexLayout) -> None:
        self.layout, self.naming = layout, layout.naming
        self.hexes = tuple(grid.named(column, row) for column in range(layout.columns) for row in range(layout.rows))
        self.roads: set[Hex] = set()
        self.walls: dict[tuple[Hex, Hex], None] = {}
        self._all = frozenset(self.hexes)
        self._surfaces: dict[Hex, HexFeature] = {}
        self._levels: dict[Hex, int] = {}
        self._works: dict[Hex, tuple[str, ...]] = {}
        self._names: dict[Hex, str] = {}
        self._counts_as: dict[tuple[Hex, str], str | None] = {}
        self._zones: dict[str | None, list[Hex]] = {}
        for feature in layout.features:
            self._lay(feature)

    def _lay(self, feature: HexFeature) -> None:
        cells = feature.cells
        self._counts_as |= {(name, feature.kind): feature.counts_as for name in cells}
        if feature.kind in SURFACES:
            self._surfaces |= dict.fromkeys(cells, feature)
        elif feature.kind in WORKS:
            self._works |= {name: tuple(sorted({*self.works(name), feature.kind})) for name in cells}
        elif feature.kind == "hill":
            self._levels |= dict.fromkeys(cells, feature.level)
        elif feature.kind == "road":
            self.roads.update(cells)
        elif feature.kind == "wall":
            self.walls |= dict.fromkeys(feature.hexsides)
        else:
            self._zones.setdefault(feature.side, []).extend(cells)
        if feature.name and feature.kind not in ("zone", "wall"):
            self._names |= dict.fromkeys(cells, feature.name)

    def __contains__(self, name: object) -> bool:
        return name in self._all

    def surface(self, name: Hex) -> str:
        return self._surfaces[name].kind if name in self._surfaces else "clear"

    def counted(self, name: Hex, kind: str) -> str:
        """What one of the kinds in a hex counts as."""
        return self._counts_as.get((name, kind)) or kind

    def covered_by(self, feature: HexFeature) -> list[Hex]:
        """A feature's hexes, less those to which a later one gives another surface."""
        return [name for name in feature.cells if feature.kind not in SURFACES or self._surfaces[name] is feature]

    def level(self, name: Hex) -> int:
        return self._levels.get(name, 0)

    def works(self, name: Hex) -> tuple[str, ...]:
        return self._works.get(name, ())

    def building(self, name: Hex) -> tuple[Hex, ...]:
        """Every hex of the building that stands here."""
        return tuple(self.covered_by(self._surfaces[name])) if self.surface(name) in BUILDINGS else ()

    def landmark(self, name: Hex) -> str:
        return self._names.get(name, "")

    def walled(self, a: Hex, b: Hex) -> bool:
        return (min(a, b), max(a, b)) in self.walls

    def zone(self, side: str | None) -> tuple[Hex, ...]:
        """Where a side deploys: anywhere, if it has no zone."""
        return tuple(dict.fromkeys(self._zones.get(side, self.hexes)))

    def beside(self, name: Hex) -> list[Hex]:
        return [near for direction in DIRECTIONS if (near := grid.step(name, direction)) in self._all]

    def within(self, name: Hex, reach: int) -> list[Hex]:
        return [other for other in self.hexes if grid.apart(name, other) <= reach]

    def ray(self, name: Hex, direction: int) -> list[Hex]:
        """A straight row from a hex, which is left out, to the edge of the map."""
        row = []
        while (name := grid.step(name, direction)) in self._all:
            row.append(name)
        return row

    def edge(self, side: str) -> list[Hex]:
        """The hexes along the north, east, south or west edge."""
        last = {"east": self.layout.columns - 1, "south": self.layout.rows - 1}
        return [name for name in self.hexes if grid.position(name)[side in ("north", "south")] == last.get(side, 0)]

    def at(self, point: Point) -> Hex:
        return grid.nearest(point, self.layout.columns, self.layout.rows)


@remembered(8)
def ground_of(layout: HexLayout) -> HexGround:
    return HexGround(layout)


def hex_ground(state: State) -> HexGround:
    return ground_of(state.get(HexTerrain, "terrain"))


def called(state: State, hexes: str) -> str:
    """A hex as the players know it. Whatever names one to a person goes through this."""
    return hex_ground(state).naming.called(hexes)
