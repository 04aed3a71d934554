"""Questions about one level of a measured table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import shapely

from umpire.boards.measured.barrier import Barrier
from umpire.boards.measured.parts import Part, parts_on
from umpire.boards.measured.routes import Disc, route
from umpire.boards.measured.terrain import WALLED, Feature, Terrain
from umpire.boards.plane import HAIR, around, distance, length, tidy
from umpire.engine.state import Point, State, remembered

Stops = Callable[[Part], bool]
"""Which parts count. Pass a module-level function: barriers are cached by it."""


@dataclass(frozen=True, slots=True)
class Crossing:
    """Where a line or a path first meets a part, how far along that is, and how many inches of an area it crosses."""

    part: Part
    at: Point
    distance: float
    inside: float = 0

    @property
    def kind(self) -> str:
        return self.part.kind


class Ground:
    def __init__(self, terrain: Terrain, level: int = 0) -> None:
        self.terrain = terrain
        self.size = terrain.width, terrain.height
        self.parts = [part for part in parts_on(terrain.features, level) if part.kind not in ("zone", "light")]
        self._tree = shapely.STRtree([part.shape for part in self.parts])
        self._barriers: dict[Stops, Barrier] = {}
        self._crossed = lru_cache(2048)(self._find_crossings)

    def on(self, level: int) -> "Ground":
        """Another level of the same table."""
        return _ground(self.terrain, level)

    def barrier(self, stops: Stops) -> Barrier:
        if stops not in self._barriers:
            self._barriers[stops] = Barrier([part.shape for part in self.parts if stops(part)])
        return self._barriers[stops]

    def crossings(self, *path: Point) -> list[Crossing]:
        """Everything that a line or a path meets, nearest first. An area is listed each time that a leg enters it."""
        found: list[Crossing] = []
        gone = 0.0
        for a, b in pairwise(path):
            if a != b:
                met = {(one.part, one.at) for one in found if gone - one.distance < HAIR and not one.part.is_area}
                found += [one for one in self._crossed(a, b, gone) if (one.part, one.at) not in met]
            gone += distance(a, b)
        return sorted(found, key=lambda crossing: crossing.distance)

    def inches_in(self, path: Sequence[Point], counts: Stops) -> float:
        """How much of a path lies in these areas. Where they overlap it counts once."""
        legs = [shapely.LineString(leg) for leg in pairwise(path) if leg[0] != leg[1]]
        areas = {part: part.shape for leg in legs for part in self._touching(leg) if part.is_area and counts(part)}
        if not areas:
            return 0
        union = shapely.union_all(list(areas.values()))
        return sum(leg.intersection(union).length for leg in legs)

    def areas_at(self, point: Point) -> list[Part]:
        return [part for part in self._touching(shapely.Point(point)) if part.is_area]

    def building_at(self, point: Point) -> Feature | None:
        return next((part.feature for part in self.areas_at(point) if part.kind in WALLED), None)

    def within(self, point: Point, reach: float) -> list[Part]:
        return [self.parts[index] for index in sorted(self._tree.query(shapely.Point(point), "dwithin", reach))]

    def holds(self, point: Point, margin: float = 0) -> bool:
        """Whether a point is on the table, and at least `margin` from its edges."""
        return all(margin - HAIR <= point[axis] <= self.size[axis] - margin + HAIR for axis in (0, 1))

    def to_edge(self, a: Point, b: Point, margin: float = 0) -> Point:
        """Where a straight move ends: at `b`, or `margin` short of the table's edge."""
        share = 1.0
        for axis in (0, 1):
            limit = min(max(b[axis], min(margin, a[axis])), max(self.size[axis] - margin, a[axis]))
            if limit != b[axis]:
                share = min(share, (limit - a[axis]) / (b[axis] - a[axis]))
        return tidy((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))

    def route(
        self, stops: Stops, start: Point, goal: Point, most: float = 1e9, avoid: Sequence[Disc] = ()
    ) -> list[Point] | None:
        return route(self.barrier(stops), self.size, start, goal, most, avoid)

    def route_by(
        self, stops: Stops, points: Sequence[Point], most: float, avoid: Sequence[Disc] = ()
    ) -> list[Point] | None:
        """The shortest way through these points in turn, if it is no longer than `most`."""
        path = [points[0]]
        for goal in points[1:]:
            if (leg := self.route(stops, path[-1], goal, most - length(path), avoid)) is None:
                return None
            path += leg[1:]
        return path

    def free_spot(self, stops: Stops, near: Point, taken: Sequence[Disc], margin: float = 0.5) -> Point:
        """The nearest point that is outside every disc, with nothing between it and `near`."""
        barrier = self.barrier(stops)
        for ring in range(25):
            for spot in around(near, ring / 2, max(1, 8 * min(ring, 3))):
                free = all(distance(spot, centre) >= radius - HAIR for centre, radius in taken)
                if free and self.holds(spot, margin) and barrier.clear(near, spot):
                    return spot
        return near

    def _touching(self, shape: shapely.Geometry) -> list[Part]:
        return [self.parts[index] for index in sorted(self._tree.query(shape, "intersects"))]

    def _find_crossings(self, a: Point, b: Point, gone: float) -> list[Crossing]:
        line = shapely.LineString([a, b])
        found = []
        for part in self._touching(line):
            met = shapely.intersection(line, part.shape)
            for piece in shapely.get_parts(shapely.line_merge(met) if met.geom_type == "MultiLineString" else met):
                if not piece.is_empty:
                    at = min(piece.coords, key=lambda point: distance(a, point))
                    found.append(Crossing(part, tidy(at), gone + distance(a, at), piece.length if part.is_area else 0))
        return found


_ground = remembered(24)(Ground)


def ground(state: State, level: int = 0) -> Ground:
    """One level of a game's table. It is built once for each terrain."""
    return _ground(state.get(Terrain, "terrain"), level)


def covered(template: Sequence[Point], base: Sequence[Point], radius: float = 0) -> bool:
    """Whether a template touches a base: one point with a radius, or a footprint's corners."""
    return len(template) > 2 and gap(template, base) <= radius + HAIR


def gap(a: Sequence[Point], b: Sequence[Point]) -> float:
    """The distance between two shapes, each a point, a segment or a polygon's corners."""
    if len(a) == len(b) == 1:
        return distance(a[0], b[0])
    return float(_shape(a).distance(_shape(b)))


def _shape(points: Sequence[Point]) -> shapely.Point | shapely.LineString | shapely.Polygon:
    if len(points) == 1:
        return shapely.Point(points[0])
    return shapely.LineString(points) if len(points) == 2 else shapely.Polygon(points)
