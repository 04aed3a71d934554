"""Where things are, on a measured table and on a hex map alike. A hex counts as its centre."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Protocol

import shapely

from umpire.boards.hexes.board import outlines
from umpire.boards.hexes.grid import ACROSS, apart, centre, read_hexes
from umpire.boards.hexes.ground import ground_of, hex_ground
from umpire.boards.hexes.terrain import HexLayout
from umpire.boards.measured.barrier import Floats
from umpire.boards.measured.ground import ground
from umpire.boards.measured.lattice import Flags
from umpire.boards.measured.parts import Part
from umpire.boards.measured.terrain import OPENINGS, Layout
from umpire.boards.plane import HAIR, around, distance, tidy
from umpire.engine.state import Piece, Point, State
from umpire.engine.words import folded, titled
from umpire.mechanics.missions.entities import Area
from umpire.mechanics.missions.script import Place
from umpire.mechanics.missions.stage import Stage
from umpire.mechanics.pieces import Fighter

EDGES = ("north", "east", "south", "west")
EDGE_DEPTH, CONTACT, BESIDE_A_LINE = 1.5, 0.25, 1.0
UNLABELLED = ("hill", "road", "wall")
"""A hex map does not print their names, so a mission that uses one does."""
Rings = tuple[tuple[Point, ...], ...]


class Named(Protocol):
    """A piece, a placement or a role."""

    @property
    def id(self) -> str: ...
    @property
    def side(self) -> str | None: ...


def is_among(one: Named, who: Sequence[str]) -> bool:
    """`who` names pieces, sides and squads."""
    squad = getattr(one, "squad", "")
    return one.id in who or one.side in who or (bool(squad) and as_id(squad) in who)


def on_hexes(state: State) -> bool:
    return isinstance(state["terrain"], HexLayout)


def point_of(placed: object) -> Point | None:
    """Of a piece or a placement."""
    hex = getattr(placed, "hex", None)
    return centre(hex) if hex else getattr(placed, "at", None)


def standing(state: State, stage: Stage, piece: Piece) -> Piece:
    """What is on the table: the piece, or whatever it rides in."""
    return (state.maybe(Piece, stage.carrier(piece)) if isinstance(piece, Fighter) else None) or piece


def is_in(state: State, stage: Stage, piece: Piece, area: Area) -> bool:
    body = standing(state, stage, piece)
    return area.level in (None, body.level) and (at := point_of(body)) is not None and covers(area, at)


def covers(area: Area, point: Point) -> bool:
    return bool(shapely.intersects_xy(_shape(area.rings), *point))


def covers_each(area: Area, points: Floats) -> Flags:
    return shapely.intersects_xy(_shape(area.rings), points[:, 0], points[:, 1])


def is_within(state: State, stage: Stage, piece: Piece, point: Point, inches: float) -> bool:
    """From the rim of its base. On a hex map anything short of a hex is the next hex."""
    body = standing(state, stage, piece)
    reach = max(inches, ACROSS) * 1.05 if on_hexes(state) else inches + stage.radius(body) + HAIR
    return (at := point_of(body)) is not None and distance(at, point) <= reach


def touches(state: State, stage: Stage, piece: Piece, point: Point, level: int, radius: float = 0.5) -> bool:
    """In base contact, on one floor, and with no wall between."""
    body = standing(state, stage, piece)
    if body.level != level or not is_within(state, stage, piece, point, radius + CONTACT):
        return False
    return on_hexes(state) or ground(state, level).barrier(is_walled).clear(point_of(body) or point, point)


def is_walled(part: Part) -> bool:
    return part.kind in ("wall", "window")


def spots_near(state: State, point: Point, level: int) -> Iterator[Point]:
    """The point itself, and then others further and further from it, with no wall between."""
    yield point
    if on_hexes(state):
        land = hex_ground(state)
        here = land.at(point)
        yield from map(centre, sorted(land.within(here, 4), key=lambda hex: apart(here, hex)))
        return
    table = ground(state, level)
    for ring in range(1, 25):
        spots = around(point, ring / 2, 8 * min(ring, 3))
        yield from (one for one in spots if table.holds(one, 0.5) and table.barrier(is_walled).clear(point, one))


def area_of(place: Place) -> Area:
    if place.hexes:
        rings = outlines(read_hexes(place.hexes))
    elif place.at:
        rings = [tuple(around(place.at, place.radius, 24))]
    else:
        rings = [_corners(*place.points) if len(place.points) == 2 else place.points]
    return _area(place.name or titled(place.id), rings, level=place.level).but(told=place.told)


def natural_places(table: Layout | HexLayout) -> dict[str, Area]:
    """Those that a scenario need not draw: named terrain, and the edges."""
    rings: dict[str, list[tuple[Point, ...]]] = {}
    for name, outline in _named_terrain(table):
        rings.setdefault(name, []).extend(outline)
    unlabelled = {one.name for one in table.features if isinstance(table, HexLayout) and one.kind in UNLABELLED}
    found = {as_id(name): _area(name, outline).but(drawn=name in unlabelled) for name, outline in rings.items()}
    return {id: area for id, area in found.items() if id} | {
        f"{edge}-edge": _area(f"the {edge} edge", _edge(table, edge)) for edge in EDGES
    }


def hex_place(table: Layout | HexLayout, id: str) -> Area | None:
    """Any hex is a place, by its name."""
    if isinstance(table, HexLayout) and (hex := table.naming.place(id)) in ground_of(table):
        return _area(table.naming.called(hex), outlines([hex]))
    return None


def doors(table: object) -> dict[str, str]:
    features = table.features if isinstance(table, Layout) else ()
    return {as_id(one.name): one.name for one in features if one.kind in OPENINGS and as_id(one.name)}


@lru_cache(1024)
def as_id(name: str) -> str:
    """`Baker's shop` is `bakers-shop`."""
    return re.sub(r"[^a-z0-9-]", "", folded(name))[:60].strip("-")


def nearest_in(area: Area, point: Point) -> Point:
    """The nearest point that is well inside."""
    shape = _shape(area.rings)
    inner = shape.buffer(-0.6)
    line = shapely.shortest_line(inner, shapely.Point(point))
    return area.middle if inner.is_empty else tidy(line.coords[0])  # type: ignore[arg-type]


def _named_terrain(table: Layout | HexLayout) -> Iterator[tuple[str, Sequence[tuple[Point, ...]]]]:
    if isinstance(table, HexLayout):
        yield from ((one.name, outlines(ground_of(table).covered_by(one))) for one in table.features if one.name)
        return
    for one in (one for one in table.features if one.name):
        if one.is_area:
            yield one.name, [one.outline]
        else:
            strip = shapely.LineString(one.points).buffer(max(one.wide / 2, BESIDE_A_LINE), quad_segs=2)
            yield one.name, [tuple(map(tidy, strip.exterior.coords))]  # type: ignore[arg-type]


def _edge(table: Layout | HexLayout, edge: str) -> list[tuple[Point, ...]]:
    if isinstance(table, HexLayout):
        return outlines(ground_of(table).edge(edge))
    left, top = (table.width - EDGE_DEPTH) * (edge == "east"), (table.height - EDGE_DEPTH) * (edge == "south")
    right, bottom = EDGE_DEPTH if edge == "west" else table.width, EDGE_DEPTH if edge == "north" else table.height
    return [_corners((left, top), (right, bottom))]


def _corners(a: Point, b: Point) -> tuple[Point, ...]:
    return a, (b[0], a[1]), b, (a[0], b[1])


def _area(name: str, outline: Iterable[tuple[Point, ...]], level: int | None = None) -> Area:
    rings = tuple(outline)
    shape = _shape(rings)
    inside = shape.centroid if shape.contains(shape.centroid) else shape.representative_point()
    return Area(name=name, rings=rings, middle=(0, 0) if shape.is_empty else tidy((inside.x, inside.y)), level=level)


@lru_cache(256)
def _shape(rings: Rings) -> shapely.geometry.base.BaseGeometry:
    shape = shapely.union_all([shapely.make_valid(shapely.Polygon(ring)) for ring in rings if len(ring) > 2])
    shapely.prepare(shape)
    return shape
