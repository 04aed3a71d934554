"""Whatever stops sight, or movement, as one prepared geometry. The ruler, the drawing and the rules all ask it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.rays import cast, ends_within
from umpire.boards.measured.shadows import Blocks
from umpire.boards.plane import bearing, distance, tidy, towards
from umpire.engine.progress import counted
from umpire.engine.state import Point

OVERLAP = 0.02
"""Every segment is lengthened by this at both ends, so that no ray slips through a hairline gap."""

FEW_SEGMENTS, MANY_SEGMENTS, CROWD = 300, 1000, 150
MOST_LINES = 20_000
"""No more are made at once, which bounds the memory."""
TILE, FELT = 8, 2
"""Corners are found for squares of one size, from the walls that are near enough to be felt in each."""

Floats = NDArray[np.float64]


class Barrier:
    """An area stops a line at its edge, so two points inside one can see each other. Touching is crossing."""

    def __init__(self, shapes: Sequence[BaseGeometry] | Floats) -> None:
        self.segments = shapes if isinstance(shapes, np.ndarray) else _segments(shapes)
        starts, ends = self.segments[:, 0], self.segments[:, 1]
        self._low, self._high = np.minimum(starts, ends), np.maximum(starts, ends)
        self._tiles: dict[tuple[int, ...], Floats] = {}

    @cached_property
    def geometry(self) -> BaseGeometry:
        shapely.prepare(lines := _lines(self.segments))
        return lines

    def clear(self, a: Point, b: Point) -> bool:
        return a == b or not shapely.intersects(self.geometry, shapely.linestrings([a, b]))

    def clear_to(self, origin: Point, points: Sequence[Point] | Floats) -> NDArray[np.bool_]:
        """`clear` for many points, in one batch."""
        return self.clear_between([origin], points)[0]  # type: ignore[no-any-return]

    def clear_between(self, origins: Sequence[Point] | Floats, points: Sequence[Point] | Floats) -> NDArray[np.bool_]:
        """`clear` for every pair, with a row for each origin."""
        starts, ends = np.reshape(origins, (-1, 2)).astype(float), np.reshape(points, (-1, 2)).astype(float)
        found = self._unshadowed(starts, ends)
        rows, columns = found.nonzero()
        for first in range(0, len(rows), MOST_LINES):
            some = rows[first : first + MOST_LINES], columns[first : first + MOST_LINES]
            a, b = starts[some[0]], ends[some[1]]
            crossed = shapely.intersects(self.geometry, shapely.linestrings(np.stack([a, b], axis=1)))
            found[some] = ~crossed | (a == b).all(axis=1)
        return found

    def _unshadowed(self, starts: Floats, ends: Floats) -> NDArray[np.bool_]:
        """The pairs that may be clear. Among many walls, one look round rules out most of a crowd."""
        if len(starts) > len(ends):
            return self._unshadowed(ends, starts).T
        found = np.ones((len(starts), len(ends)), dtype=bool)
        if len(self.segments) > MANY_SEGMENTS and len(ends) >= CROWD:
            for row, (x, y) in enumerate(counted(starts.tolist(), "Working out who sees whom")):
                found[row] = self._blocks.look((x, y)).spare(ends)
        return found

    @cached_property
    def _blocks(self) -> Blocks:
        return Blocks(self.segments)

    def stop(self, a: Point, b: Point, short: float = 0.05) -> Point:
        """Where a straight move ends: at `b`, or `short` of the first thing in the way."""
        if self.clear(a, b):
            return b
        reach = self._cast(a, np.radians([bearing(a, b)]), distance(a, b))[0]
        while reach > short:
            if self.clear(a, end := towards(a, b, reach - short)):
                return end
            short = max(2 * short, OVERLAP)  # Rounding took a move that grazes a wall across it.
        return a

    def near(self, centre: Point, radius: float) -> Floats:
        """The segments that may lie within a radius."""
        point = np.asarray(centre)
        overlaps = (self._low <= point + radius) & (self._high >= point - radius)
        return self.segments[overlaps[:, 0] & overlaps[:, 1]]  # type: ignore[no-any-return]

    def fan(self, origin: Point, radius: float, facing: float = 0, arc: float = 360) -> tuple[Point, ...]:
        """The polygon that can be seen from a point, which is its first corner."""
        return origin, *map(tuple, self._rim(origin, radius, facing, arc).tolist())

    def _rim(self, origin: Point, radius: float, facing: float, arc: float) -> Floats:
        start, sweep = np.radians(facing - arc / 2), np.radians(arc)
        ends = ends_within(self.near(origin, radius) - origin, radius)
        corners = np.arctan2(ends[:, 0], -ends[:, 1]) - start
        beside = np.concatenate([corners - 1e-4, corners + 1e-4]) % (2 * np.pi)
        turns = np.concatenate([np.linspace(0, sweep, int(arc // 5) + 2), beside])
        angles = start + np.unique(turns[(turns >= 0) & (turns <= sweep)])
        reach = self._cast(origin, angles, radius)
        rim = np.column_stack([origin[0] + reach * np.sin(angles), origin[1] - reach * np.cos(angles)])
        return rim.round(3)

    def outlook(self, origin: Point, radius: float, facing: float = 0, arc: float = 360) -> tuple[Point, ...]:
        """`fan` for a long radius: segments that nearer ones hide are set aside first, and so are needless corners."""
        visible = Barrier(self._blocks.look(origin, radius, facing, arc).unhidden()) if len(self.segments) else self
        every_ray = shapely.linestrings(visible._rim(origin, radius, facing, arc))
        rim = shapely.simplify(every_ray, OVERLAP, preserve_topology=False)
        return origin, *map(tuple, shapely.get_coordinates(rim).tolist())

    def lit(self, template: Sequence[Point], origin: Point) -> tuple[Point, ...]:
        """A template cut off by whatever screens it from a point."""
        reach = max(distance(origin, corner) for corner in template) + 1
        seen = shapely.make_valid(
            shapely.Polygon(self.fan(origin, reach)[1:]), method="structure", keep_collapsed=False
        )
        pieces = [one for one in shapely.get_parts(seen.intersection(shapely.Polygon(template))) if one.area > 0]
        return tuple(map(tidy, max(pieces, key=lambda one: one.area).exterior.coords[:-1])) if pieces else ()

    @cached_property
    def corners(self) -> Floats:
        """Points just clear of each convex corner, where a shortest route can turn."""
        return _turns(self.segments)

    def corners_near(self, centre: Point, radius: float) -> Floats:
        """At least the `corners` within a radius. Among many walls, only those of that part of the table are found."""
        if len(self.segments) <= FEW_SEGMENTS or 2 * radius > self._span:
            return self.corners
        across, down = (range(int((middle - radius) // TILE), int((middle + radius) // TILE) + 1) for middle in centre)
        return np.concatenate([self._corners_of_tile(*tile) for tile in product(across, down)])

    @cached_property
    def _span(self) -> float:
        return float((self._high.max(axis=0) - self._low.min(axis=0)).max())

    def _corners_of_tile(self, *tile: int) -> Floats:
        if tile not in self._tiles:
            middle = (tile[0] + 0.5) * TILE, (tile[1] + 0.5) * TILE
            found = _turns(self.near(middle, TILE / 2 + FELT))
            self._tiles[tile] = found[(found // TILE == tile).all(axis=1)]
        return self._tiles[tile]

    def _cast(self, origin: Point, angles: Floats, radius: float) -> Floats:
        """How far each ray gets."""
        return cast(self.near(origin, radius) - origin, angles, radius)


def _lines(segments: Floats) -> BaseGeometry:
    return shapely.multilinestrings(segments) if len(segments) else shapely.MultiLineString()  # type: ignore[return-value]


def _turns(segments: Floats) -> Floats:
    if not len(segments):
        return np.empty((0, 2))
    lines = shapely.line_merge(_lines(segments))
    roomy, tight = _corners(lines, 0.4), _corners(lines, 0.1)
    # A gap too narrow to pass with room to spare, such as a small door, has only tight corners.
    served = shapely.STRtree(np.asarray(shapely.points(roomy))).query(shapely.points(tight), "dwithin", 0.5)[0]
    return np.concatenate([roomy, np.delete(tight, served, axis=0)])


def _corners(lines: BaseGeometry, room: float) -> Floats:
    grown = shapely.buffer(lines, room, cap_style="square", join_style="mitre", mitre_limit=2)
    found = [np.empty((0, 2))]
    for ring in shapely.get_rings(shapely.simplify(shapely.orient_polygons(shapely.get_parts(grown)), room / 4)):
        points = shapely.get_coordinates(ring)[:-1]
        before, after = points - np.roll(points, 1, axis=0), np.roll(points, -1, axis=0) - points
        found.append(points[before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0] > 0])
    return np.concatenate(found).round(3)


def _segments(shapes: Sequence[BaseGeometry]) -> Floats:
    edges = np.array(shapes, dtype=object)
    areas = shapely.area(edges) > 0
    edges[areas] = shapely.boundary(edges[areas])
    points, line = shapely.get_coordinates(shapely.get_parts(edges), return_index=True)
    segments = np.stack([points[:-1], points[1:]], axis=1)[line[:-1] == line[1:]]
    span = segments[:, 1] - segments[:, 0]
    lengths = np.hypot(*span.T)[:, None]
    stretch = span / np.where(lengths > 0, lengths, 1) * OVERLAP
    return np.stack([segments[:, 0] - stretch, segments[:, 1] + stretch], axis=1)[lengths[:, 0] > 0]  # type: ignore[no-any-return]
