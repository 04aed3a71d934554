"""The hex map as the engine and the screens see it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

import shapely

from umpire.boards.hexes.grid import ACROSS, Hex, centre, corners, extent, hexside
from umpire.boards.hexes.ground import HexGround, ground_of, hex_ground
from umpire.boards.hexes.naming import NoSuchHex
from umpire.boards.hexes.terrain import BUILDINGS, SURFACES, WORKS, HexFeature, HexLayout
from umpire.boards.plane import tidy
from umpire.engine.errors import BadInput
from umpire.engine.scene import Board, Cell, Shape
from umpire.engine.state import Point, Record, State, remembered
from umpire.engine.words import compass, titled

R = TypeVar("R", bound=Record)

_INSETS = {"bunker": 0.3, "foxholes": 0.15, "wire": 0.15, "wreck": 0.5, "smoke": 0.05}
_ROOF = 0.68
"""Half the width of a building, which is drawn square so that it looks built."""


class HexBoard:
    def place(self, state: State, point: Point) -> dict[str, Any]:
        return {"hex": hex_ground(state).at(point)}

    def landmark(self, state: State, point: Point, facing: float | None) -> str:
        ground = hex_ground(state)
        name = ground.at(point)
        where = f"in hex {ground.naming.called(name)}"
        where += f" ({ground.landmark(name)})" if ground.landmark(name) else ""
        return where if facing is None else f"{where}, facing {compass(facing)}"

    def way(self, state: State, start: Point, end: Point) -> str:
        return f"to {self.landmark(state, end, None).removeprefix('in ')}"

    def shown(self, state: State, record: R) -> R:
        return hex_ground(state).naming.shown(record)

    def typed(self, state: State, model: type[Record], fields: Mapping[str, Any]) -> dict[str, Any]:
        try:
            return hex_ground(state).naming.typed(model, fields)
        except NoSuchHex as error:
            raise BadInput(str(error)) from None


HEXES = HexBoard()


@remembered(8)
def drawn(
    layout: HexLayout, zones: bool = True, night: bool = False, markers: tuple[tuple[str, Hex], ...] = ()
) -> Board:
    """`markers` are smoke and wrecks, each as its kind and its hex."""
    ground = ground_of(layout)

    def areas(*kinds: str) -> list[Shape]:
        return [shape for one in layout.features if one.kind in kinds for shape in _areas(ground, one)]

    shapes = [
        *areas(*(kind for kind in SURFACES if kind not in ("clear", *BUILDINGS))),
        *_roads(ground),
        *areas(*BUILDINGS, *WORKS),
        *(Shape("low-wall", hexside(*side), width=0.22) for side in ground.walls),
        *(Shape(kind, ring, True) for kind, name in markers for ring in outlines([name], _INSETS.get(kind, 0))),
        *(areas("zone") if zones else ()),
    ]
    cells = tuple(
        Cell(ground.naming.called(name), centre(name), corners(name), ground.level(name)) for name in ground.hexes
    )
    width, height = extent(layout.columns, layout.rows)
    return Board(width, height, tuple(shapes), cells, 1, "hexes", ACROSS, layout.ground, night, layout.picture)


def outlines(hexes: Iterable[Hex], inset: float = 0) -> list[tuple[Point, ...]]:
    """Polygons that cover some hexes. A patch with a hole in it is given hex by hex."""
    cells = [shapely.Polygon(corners(name)) for name in hexes]
    patches = []
    for patch in shapely.get_parts(shapely.union_all(cells)):
        patches += [cell for cell in cells if patch.contains(cell.centroid)] if patch.interiors else [patch]
    return _rings(patch.buffer(-inset, join_style="mitre") if inset else patch for patch in patches)


def _rings(areas: Iterable[Any]) -> list[tuple[Point, ...]]:
    parts = (part for area in areas for part in shapely.get_parts(area))
    return [tuple(tidy(point) for point in part.exterior.coords[:-1]) for part in parts]


def _areas(ground: HexGround, feature: HexFeature) -> Iterator[Shape]:
    hexes = ground.covered_by(feature)
    rings = _footprint(ground, hexes) if feature.kind in BUILDINGS else outlines(hexes, _INSETS.get(feature.kind, 0))
    name = feature.name or titled(feature.counts_as or "")
    for index, ring in enumerate(rings):
        yield Shape(feature.kind, ring, True, name="" if index else name, side=feature.side)


def _footprint(ground: HexGround, hexes: list[Hex]) -> list[tuple[Point, ...]]:
    """A square room in each hex, and a wing between each two that touch."""
    rooms = {name: shapely.Point(centre(name)).buffer(_ROOF, cap_style="square") for name in hexes}
    wings = [rooms[a].union(rooms[b]).convex_hull for a in hexes for b in ground.beside(a) if a < b and b in rooms]
    return _rings([shapely.union_all([*rooms.values(), *wings]).simplify(0.01)])


def _midway(a: Point, b: Point) -> Point:
    return tidy(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))


def _roads(ground: HexGround) -> Iterator[Shape]:
    """A road runs from hexside to hexside, so that one along a row is straight."""
    width, _ = extent(ground.layout.columns, ground.layout.rows)
    legs = []
    for name in sorted(ground.roads):
        x, y = here = centre(name)
        gates = [_midway(here, centre(near)) for near in ground.beside(name) if near in ground.roads]
        if len(gates) == 1 and gates[0][0] != x:
            edge = 0 if name in ground.edge("west") else width if name in ground.edge("east") else x
            gates.append((edge, gates[0][1]))
        legs += [gates] if len(gates) == 2 else [[here, gate] for gate in gates or [(x + 0.5, y)]]
    for line in shapely.get_parts(shapely.line_merge(shapely.MultiLineString(legs))):
        yield Shape("road", tuple(tidy(point) for point in line.coords), width=0.6)
