"""The measured table as the engine and the screens see it."""

from typing import Any

import shapely
from shapely.ops import nearest_points

from umpire.boards.measured.ground import gap, ground
from umpire.boards.measured.parts import Part
from umpire.boards.measured.terrain import OPENINGS, WALLED, Feature, Layout, Terrain
from umpire.boards.plane import HAIR, ahead, bearing, distance, off_axis, tidy
from umpire.engine.scene import Board, Shape
from umpire.engine.state import Point, State, remembered
from umpire.engine.words import compass, inches

LANDMARK_REACH = 9


class Measured:
    def place(self, state: State, point: Point) -> dict[str, Any]:
        width, height = ground(state).size
        return {"at": tidy((min(max(point[0], 0), width), min(max(point[1], 0), height)))}

    def landmark(self, state: State, point: Point, facing: float | None) -> str:
        found = _nearest_landmark(state, point)
        if found is None:
            width, height = ground(state).size
            x = (
                f"{inches(point[0])} from the west"
                if point[0] <= width / 2
                else f"{inches(width - point[0])} from the east"
            )
            y = (
                f"{inches(point[1])} from the north"
                if point[1] <= height / 2
                else f"{inches(height - point[1])} from the south"
            )
            return f"{x} edge and {y}" + ("" if facing is None else f", facing {compass(facing)}")
        name, anchor = found
        away = round(distance(anchor, point) * 2) / 2
        where = f"{inches(away)} {compass(bearing(anchor, point))} of {name}" if away else f"at {name}"
        if facing is None:
            return where
        return f"{where}, facing {'it' if away and off_axis(facing, bearing(point, anchor)) < 15 else compass(facing)}"


MEASURED = Measured()


def _nearest_landmark(state: State, point: Point) -> tuple[str, Point] | None:
    """A door, or a corner or an end of something: places from which a tape can be run."""
    near = ground(state).within(point, LANDMARK_REACH)
    marks = [mark for part in near if part.is_area == part.feature.is_area for mark in _landmarks(state, part)]
    marks = [mark for mark in marks if distance(mark[1], point) <= LANDMARK_REACH]
    return min(marks, key=lambda mark: distance(mark[1], point), default=None)


def _landmarks(state: State, part: Part) -> list[tuple[str, Point]]:
    feature, centre = part.feature, tidy(part.shape.centroid.coords[0])  # type: ignore[arg-type]
    if feature.kind == "door":
        owners = [one.feature for one in ground(state).within(centre, 0.3) if one.kind in WALLED and one.feature.name]
        if not owners:
            return [(f"the {feature.title}", centre)]
        across = bearing(feature.points[0], feature.points[-1]) + 90
        inward = gap(owners[0].outline, [ahead(centre, across, 0.4)]) == 0
        side = compass(across + 180 * inward)
        return [(f"the {side} door of {_the(owners[0])}", centre)]
    if feature.kind in ("window", "stairs", "field", "crops"):
        return []
    if feature.is_area and (part.shape.area < 6 or len(feature.outline) > 6):
        return [(_the(feature) if part.shape.area < 6 else f"the middle of {_the(feature)}", centre)]
    noun, points = ("corner", feature.outline) if feature.is_area else ("end", (feature.points[0], feature.points[-1]))
    return [(f"the {compass(bearing(centre, point))} {noun} of {_the(feature)}", point) for point in points]


def _the(feature: Feature) -> str:
    return feature.title if feature.title.lower().startswith("the ") else f"the {feature.title}"


def vicinity(state: State, point: Point | None) -> str:
    """Roughly where, for those who only heard it: `near the Barn`, or `to the south-west`."""
    if point is None or state.measuring == "none":
        return "somewhere"
    named = [part for part in ground(state).within(point, LANDMARK_REACH) if part.feature.name]
    if named:
        return f"near {_the(min(named, key=lambda part: part.shape.distance(shapely.Point(point))).feature)}"
    width, height = ground(state).size
    return f"to the {compass(bearing((width / 2, height / 2), point))}"


def nearest_on(part: Part, point: Point) -> Point:
    """The point of a part that is nearest to another."""
    return tidy(nearest_points(part.shape, shapely.Point(point))[0].coords[0])  # type: ignore[arg-type]


def in_zone(state: State, side: str | None, point: Point) -> bool:
    """Whether a point is in one of a side's deployment zones. A side that has none may deploy anywhere."""
    zones = [one for one in state.one(Terrain).features if one.kind == "zone" and one.side == side]
    return not zones or any(gap(zone.outline, [point]) <= HAIR for zone in zones)


def board_of(state: State, unit: str = "″", unit_inches: float = 1) -> Board:
    """Deployment zones show until turn 1."""
    return drawn(state.get(Terrain, "terrain"), state.clock.turn == 0, unit, unit_inches)


@remembered(8)
def drawn(layout: Layout, zones: bool = True, unit: str = "″", unit_inches: float = 1) -> Board:
    shapes = tuple(_shape(feature) for feature in layout.features if zones or feature.kind != "zone")
    levels = max((feature.levels for feature in layout.features), default=1)
    return Board(
        layout.width, layout.height, shapes, (), levels, unit, unit_inches, layout.ground, picture=layout.picture
    )


def _shape(feature: Feature) -> Shape:
    kind: str = "stone-building" if (feature.kind, feature.material) == ("building", "stone") else feature.kind
    level = 0 if feature.level is None and feature.kind == "door" else feature.level
    if feature.kind in OPENINGS and feature.shut:
        kind = "shut-door"
    return Shape(kind, feature.outline, feature.is_area, feature.wide, feature.name, level, feature.side)
