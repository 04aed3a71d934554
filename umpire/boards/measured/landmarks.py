"""Where something is or goes, in words that someone with a tape can follow to within half an inch."""

from collections import Counter
from collections.abc import Iterator

import shapely

from umpire.boards.measured.terrain import WALLED, Feature, Layout
from umpire.boards.plane import ahead, bearing, distance, off_axis, tidy
from umpire.engine.state import Point, remembered
from umpire.engine.words import compass, inches

REACH = 6
"""A landmark further off than this is no help."""
CLOSE_ENOUGH = 0.45
SMALL = 6
"""Square inches. The middle of anything larger cannot be judged by eye."""
VAGUE = ("window", "stairs", "field", "crops", "road", "light", "zone")

Landmark = tuple[str, Point]


def place(layout: Layout, point: Point, facing: float | None) -> str:
    """From the nearest landmark, or else from the edges of the table."""
    found = _nearest(layout, point, REACH)
    if found is None:
        x, y = point
        across = f"{_taped(x)} from the west" if x <= layout.width / 2 else f"{_taped(layout.width - x)} from the east"
        down = (
            f"{_taped(y)} from the north" if y <= layout.height / 2 else f"{_taped(layout.height - y)} from the south"
        )
        return f"{across} edge and {down}" + ("" if facing is None else f", facing {compass(facing)}")
    name, anchor = found
    away = _offset(anchor, point)
    where = f"{away} of {name}" if away else f"at {name}"
    if facing is None:
        return where
    return f"{where}, facing {'it' if away and off_axis(facing, bearing(point, anchor)) < 15 else compass(facing)}"


def way(layout: Layout, start: Point, end: Point) -> str:
    """From where the figure stands. Empty if that is as good as there."""
    away, found = _offset(start, end), _nearest(layout, end, CLOSE_ENOUGH)
    return f"{away}, to {found[0]}" if away and found else away


def the(feature: Feature) -> str:
    return feature.title if feature.title.lower().startswith("the ") else f"the {feature.title}"


def _offset(start: Point, end: Point) -> str:
    """One leg where a point of the compass leads there, and otherwise two."""
    if distance(start, end) < CLOSE_ENOUGH:
        return ""
    heading, length = round(bearing(start, end) / 45) * 45, _halves(distance(start, end))
    if distance(ahead(start, heading, length), end) <= CLOSE_ENOUGH:
        return f"{inches(length)} {compass(heading)}"
    east, south = end[0] - start[0], end[1] - start[1]
    legs = (abs(south), "south" if south > 0 else "north"), (abs(east), "east" if east > 0 else "west")
    return " and ".join(f"{_taped(leg)} {towards}" for leg, towards in legs if _halves(leg))


def _halves(length: float) -> float:
    return round(length * 2) / 2


def _taped(length: float) -> str:
    return inches(_halves(length))


def _nearest(layout: Layout, point: Point, reach: float) -> Landmark | None:
    near = (mark for mark in landmarks(layout) if distance(mark[1], point) <= reach)
    return min(near, key=lambda mark: distance(mark[1], point), default=None)


@remembered(8)
def landmarks(layout: Layout) -> list[Landmark]:
    """The doors, corners and ends from which a tape can be run, and whose names fit nothing else on this table."""
    things = Counter(the(one).lower() for one in layout.features)
    unique = [one for one in layout.features if things[the(one).lower()] == 1]
    marks = [mark for one in unique if one.kind not in (*VAGUE, "door") for mark in _points_of(one)]
    marks += [mark for one in layout.features if one.kind == "door" for mark in _door(one, unique)]
    names = Counter(name for name, _ in marks)
    return [mark for mark in marks if names[mark[0]] == 1]


def _points_of(feature: Feature) -> list[Landmark]:
    if not feature.is_area:
        first, last = feature.points[0], feature.points[-1]
        ends = ((first, last), (last, first)) if distance(first, last) > 1 else ()
        return [(f"the {compass(bearing(other, end))} end of {the(feature)}", end) for end, other in ends]
    area = shapely.Polygon(feature.outline)
    if area.area < SMALL:
        return [(f"the middle of {the(feature)}", tidy((area.centroid.x, area.centroid.y)))]
    left, top, right, bottom = area.bounds
    squared = {(x, y): ((x - left) / (right - left), (y - top) / (bottom - top)) for x, y in feature.outline}
    corners = squared.items() if len(squared) <= 6 else ()
    return [(f"the {compass(bearing((0.5, 0.5), at))} corner of {the(feature)}", point) for point, at in corners]


def _door(door: Feature, unique: list[Feature]) -> Iterator[Landmark]:
    """It is named for the wall that it is in."""
    first, last = door.points[0], door.points[-1]
    middle, across = tidy(((first[0] + last[0]) / 2, (first[1] + last[1]) / 2)), bearing(first, last) + 90
    for owner in unique:
        if owner.kind in WALLED and (area := shapely.Polygon(owner.outline)).distance(shapely.Point(middle)) <= 0.3:
            inward = area.contains(shapely.Point(ahead(middle, across, 0.4)))
            yield f"the {compass(across + 180 * inward)} door of {the(owner)}", middle
            return
    if door in unique:
        yield the(door), middle
