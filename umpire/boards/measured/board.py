"""The measured table as the engine and the screens see it."""

from typing import Any

import shapely
from shapely.ops import nearest_points

from umpire.boards.measured import landmarks
from umpire.boards.measured.ground import gap, ground
from umpire.boards.measured.parts import Part
from umpire.boards.measured.terrain import OPENINGS, Feature, Layout, Terrain
from umpire.boards.plane import HAIR, bearing, tidy
from umpire.engine.scene import Board, Shape
from umpire.engine.state import Point, State, remembered
from umpire.engine.words import compass, titled

VICINITY = 9


class Measured:
    def place(self, state: State, point: Point) -> dict[str, Any]:
        width, height = ground(state).size
        return {"at": tidy((min(max(point[0], 0), width), min(max(point[1], 0), height)))}

    def landmark(self, state: State, point: Point, facing: float | None) -> str:
        return landmarks.place(state.get(Terrain, "terrain"), point, facing)

    def way(self, state: State, start: Point, end: Point) -> str:
        return landmarks.way(state.get(Terrain, "terrain"), start, end)


MEASURED = Measured()


def vicinity(state: State, point: Point | None) -> str:
    """Roughly where, for those who only heard it: `near the Barn`, or `to the south-west`."""
    if point is None or state.measuring == "none":
        return "somewhere"
    named = [part for part in ground(state).within(point, VICINITY) if part.feature.name]
    if named:
        return f"near {landmarks.the(min(named, key=lambda part: part.shape.distance(shapely.Point(point))).feature)}"
    width, height = ground(state).size
    return f"to the {compass(bearing((width / 2, height / 2), point))}"


def nearest_on(part: Part, point: Point) -> Point:
    """The point of a part that is nearest to another."""
    return tidy(nearest_points(part.shape, shapely.Point(point))[0].coords[0])  # type: ignore[arg-type]


def in_zone(state: State, side: str | None, point: Point) -> bool:
    """Whether a point is in one of a side's deployment zones. A side that has none may deploy anywhere."""
    zones = [one for one in state.one(Terrain).zones if one.side == side]
    return not zones or any(gap(zone.outline, [point]) <= HAIR for zone in zones)


def board_of(state: State, unit: str = "″", unit_inches: float = 1, *, night: bool = False) -> Board:
    """Deployment zones show until turn 1."""
    return drawn(state.get(Terrain, "terrain"), state.clock.turn == 0, unit, unit_inches, night)


@remembered(8)
def drawn(layout: Layout, zones: bool = True, unit: str = "″", unit_inches: float = 1, night: bool = False) -> Board:
    shapes = tuple(shape_of(feature) for feature in layout.features if zones or feature.kind != "zone")
    levels = max((feature.levels for feature in layout.features), default=1)
    return Board(
        layout.width, layout.height, shapes, (), levels, unit, unit_inches, layout.ground, night, layout.picture
    )


def shape_of(feature: Feature) -> Shape:
    kind: str = "stone-building" if (feature.kind, feature.material) == ("building", "stone") else feature.kind
    level = 0 if feature.level is None and feature.kind in ("door", "light") else feature.level
    if feature.kind in OPENINGS and feature.is_closed:
        kind = "secret-door" if feature.secret else "locked-door" if feature.locked else "shut-door"
    name = feature.name or titled(feature.counts_as or "")
    return Shape(kind, feature.outline, feature.is_area, feature.wide, name, level, feature.side)
