"""Terrain as geometry: buildings become floors and walls, and doors and windows are cut out of those walls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.terrain import OPENINGS, WALLED, Feature
from umpire.boards.plane import bearing, off_axis
from umpire.engine.state import Point

Leg = tuple[Point, Point]

OPENING_SLACK = 0.15
"""How far a door or a window may lie from the wall that it opens."""


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """`kind` is its feature's, except that a building's walls and a shut door are `wall`. A road is an area here."""

    kind: str
    feature: Feature
    shape: BaseGeometry
    is_area: bool

    @property
    def height(self) -> float:
        return 3 if self.feature.is_closed else self.feature.tall


def parts_on(features: Sequence[Feature], level: int) -> list[Part]:
    """Above the ground, a building with no such level is a solid outline, and other terrain is as on the ground."""
    present = [one for one in features if _is_on(one, level)]
    lines = [shapely.LineString(one.points) for one in present if one.kind in OPENINGS and not one.is_closed]
    openings = shapely.STRtree(lines) if lines else None
    return [part for feature in present for part in _parts(feature, level, openings) if not part.shape.is_empty]


def _is_on(feature: Feature, level: int) -> bool:
    if feature.level is None:
        return level == 0 or feature.kind != "door"
    return feature.level == level


def _parts(feature: Feature, level: int, openings: shapely.STRtree | None) -> Iterator[Part]:
    if feature.is_area:
        area = shapely.make_valid(shapely.Polygon(feature.outline), method="structure", keep_collapsed=False)
        yield Part(feature.kind, feature, area, is_area=True)
        if feature.kind in WALLED and not area.is_empty:
            yield Part("wall", feature, _opened(area.boundary, openings if level < feature.levels else None), False)
        return
    line = shapely.LineString(feature.points)
    if feature.kind == "road":
        yield Part("road", feature, line.buffer(feature.wide / 2, cap_style="flat"), is_area=True)
    elif feature.kind in OPENINGS:
        yield Part("wall" if feature.is_closed else feature.kind, feature, line, is_area=False)
    else:
        yield Part(feature.kind, feature, _opened(line, openings), is_area=False)


def _opened(wall: BaseGeometry, openings: shapely.STRtree | None) -> BaseGeometry:
    if openings is None or not len(near := openings.query(wall, "dwithin", OPENING_SLACK)):
        return wall
    legs = [leg for opening in openings.geometries.take(sorted(near)) for leg in _legs(opening)]
    gaps = {leg: shapely.LineString(leg).buffer(OPENING_SLACK, cap_style="flat") for leg in legs}
    pieces: list[BaseGeometry] = []
    for leg in _legs(wall):
        # A wall that only meets the opening end on, or crosses it, is not opened by it.
        left: BaseGeometry = shapely.LineString(leg)
        for gap, cut in gaps.items():
            if _parallel(leg, gap):
                left = left.difference(cut)
        pieces.append(left)
    return shapely.line_merge(shapely.GeometryCollection(pieces))


def _legs(lines: BaseGeometry) -> list[Leg]:
    return [(a, b) for line in shapely.get_parts(lines) for a, b in pairwise(line.coords) if a != b]


def _parallel(one: Leg, other: Leg) -> bool:
    return not 40 < off_axis(bearing(*one), bearing(*other)) < 140
