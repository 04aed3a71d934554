"""Whatever stops sight, or movement, as one prepared geometry. The ruler, the drawing and the rules all ask it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from umpire.boards.plane import bearing, distance, tidy, towards
from umpire.engine.state import Point

OVERLAP = 0.02
"""Every segment is lengthened by this at both ends, so that no ray slips through a hairline gap."""

SLICES = 720

Floats = NDArray[np.float64]


class Barrier:
    """An area stops a line at its edge, so two points inside one can see each other. Touching is crossing."""

    def __init__(self, shapes: Sequence[BaseGeometry] | Floats) -> None:
        self.segments = shapes if isinstance(shapes, np.ndarray) else _segments(shapes)
        self.geometry = shapely.multilinestrings(self.segments) if len(self.segments) else shapely.MultiLineString()
        shapely.prepare(self.geometry)
        self._low, self._high = self.segments.min(axis=1), self.segments.max(axis=1)

    def clear(self, a: Point, b: Point) -> bool:
        return a == b or not shapely.intersects(self.geometry, shapely.linestrings([a, b]))

    def clear_to(self, origin: Point, points: Sequence[Point] | Floats) -> NDArray[np.bool_]:
        """`clear` for many points, in one batch."""
        return self.clear_between([origin], points)[0]  # type: ignore[no-any-return]

    def clear_between(self, origins: Sequence[Point] | Floats, points: Sequence[Point] | Floats) -> NDArray[np.bool_]:
        """`clear` for every pair, with a row for each origin."""
        rays = np.empty((len(origins), len(points), 2, 2))
        if not rays.size:
            return np.ones(rays.shape[:2], dtype=bool)
        rays[:, :, 0], rays[:, :, 1] = np.asarray(origins)[:, None], np.asarray(points)[None]
        crossed = shapely.intersects(self.geometry, shapely.linestrings(rays.reshape(-1, 2, 2)))
        return ~np.reshape(crossed, rays.shape[:2]) | (rays[:, :, 0] == rays[:, :, 1]).all(axis=2)  # type: ignore[no-any-return]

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
        return self.segments[((self._low <= point + radius) & (self._high >= point - radius)).all(axis=1)]  # type: ignore[no-any-return]

    def fan(self, origin: Point, radius: float, facing: float = 0, arc: float = 360) -> tuple[Point, ...]:
        """The polygon that can be seen from a point, which is its first corner."""
        start, sweep = np.radians(facing - arc / 2), np.radians(arc)
        ends = _ends_within(self.near(origin, radius) - origin, radius)
        corners = np.arctan2(ends[:, 0], -ends[:, 1]) - start
        beside = np.concatenate([corners - 1e-4, corners + 1e-4]) % (2 * np.pi)
        turns = np.concatenate([np.linspace(0, sweep, int(arc // 5) + 2), beside])
        angles = start + np.unique(turns[(turns >= 0) & (turns <= sweep)])
        reach = self._cast(origin, angles, radius)
        rim = np.column_stack([origin[0] + reach * np.sin(angles), origin[1] - reach * np.cos(angles)])
        return origin, *map(tuple, rim.round(3).tolist())

    def outlook(self, origin: Point, radius: float, facing: float = 0, arc: float = 360) -> tuple[Point, ...]:
        """`fan` for a long radius: segments that nearer ones hide are set aside first, and so are needless corners."""
        visible = Barrier(self.segments[_unhidden(self.segments - origin)])
        rim = shapely.simplify(shapely.linestrings(visible.fan(origin, radius, facing, arc)[1:]), OVERLAP)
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
        lines = shapely.MultiLineString(self.segments.tolist())
        roomy, tight = _corners(lines, 0.4), _corners(lines, 0.1)
        # A gap too narrow to pass with room to spare, such as a small door, has only tight corners.
        served = shapely.STRtree([shapely.Point(point) for point in roomy]).query(
            shapely.points(tight), "dwithin", 0.5
        )[0]
        return np.concatenate([roomy, np.delete(tight, served, axis=0)])

    def _cast(self, origin: Point, angles: Floats, radius: float) -> Floats:
        """How far each ray gets."""
        segments = self.near(origin, radius)
        if not len(segments):
            return np.full(len(angles), float(radius))
        dx, dy = np.sin(angles)[:, None], -np.cos(angles)[:, None]
        (sx, sy), (ex, ey) = (segments[:, 0] - origin).T, (segments[:, 1] - segments[:, 0]).T
        with np.errstate(divide="ignore", invalid="ignore"):
            slant = dx * ey - dy * ex
            reach, share = (sx * ey - sy * ex) / slant, (sx * dy - sy * dx) / slant
            # A wall in line with the eye is met at its nearer end.
            in_line = (abs(slant) < 1e-9) & (abs(sx * dy - sy * dx) < 1e-9)
            reach = np.where(in_line, np.minimum(sx * dx + sy * dy, (sx + ex) * dx + (sy + ey) * dy), reach)
            hits = (in_line | ((share >= 0) & (share <= 1))) & (reach >= 0)
        return np.where(hits, reach, radius).min(axis=1).clip(max=radius)  # type: ignore[no-any-return]


def _corners(lines: BaseGeometry, room: float) -> Floats:
    grown = shapely.buffer(shapely.line_merge(lines), room, cap_style="square", join_style="mitre", mitre_limit=2)
    found = [np.empty((0, 2))]
    for ring in shapely.get_rings(shapely.simplify(shapely.orient_polygons(shapely.get_parts(grown)), room / 4)):
        points = shapely.get_coordinates(ring)[:-1]
        before, after = points - np.roll(points, 1, axis=0), np.roll(points, -1, axis=0) - points
        found.append(points[before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0] > 0])
    return np.concatenate(found).round(3)


def _unhidden(segments: Floats) -> NDArray[np.bool_]:
    """Which may be seen from (0, 0). In each thin slice of the circle, one that spans it hides all that lie beyond."""
    start, end = segments[:, 0], segments[:, 1]
    span = end - start
    share = (-(start * span).sum(axis=1) / (span**2).sum(axis=1)).clip(0, 1)
    nearest, furthest = np.hypot(*(start + span * share[:, None]).T), np.maximum(np.hypot(*start.T), np.hypot(*end.T))
    a, b = (np.arctan2(*one.T) * SLICES / (2 * np.pi) for one in (start, end))
    turn = (b - a + SLICES / 2) % SLICES - SLICES / 2
    first = np.where(turn > 0, a, b)
    counts = (np.floor(first + abs(turn)) - np.floor(first)).astype(int) + 1
    owner = np.repeat(np.arange(len(segments)), counts)
    nth = np.arange(len(owner)) - np.repeat(counts.cumsum() - counts, counts)
    slices = (np.floor(first).astype(int)[owner] + nth) % SLICES
    spanned = (nth > 0) & (nth < counts[owner] - 1) & (nearest[owner] > OVERLAP)
    depth = np.full(SLICES, np.inf)
    np.minimum.at(depth, slices[spanned], furthest[owner[spanned]])
    return np.bincount(owner[nearest[owner] <= depth[slices]], minlength=len(segments)) > 0


def _ends_within(segments: Floats, radius: float) -> Floats:
    """The ends of what is left of each segment inside a circle about (0, 0)."""
    start, span = segments[:, 0], segments[:, 1] - segments[:, 0]
    square = (span**2).sum(axis=1)
    middle = -(start * span).sum(axis=1) / square
    spare = middle**2 - ((start**2).sum(axis=1) - radius**2) / square
    half = np.sqrt(spare.clip(min=0))
    shares = np.stack([middle - half, middle + half], axis=1).clip(0, 1)
    ends: Floats = start[:, None] + span[:, None] * shares[..., None]
    return ends[shares[:, 0] < shares[:, 1]].reshape(-1, 2)


def _segments(shapes: Sequence[BaseGeometry]) -> Floats:
    edges = [shape.boundary if shape.area else shape for shape in shapes]
    points, line = (
        shapely.get_coordinates(shapely.get_parts(edges), return_index=True)
        if edges
        else (np.empty((0, 2)), np.empty(0))
    )
    segments = np.stack([points[:-1], points[1:]], axis=1)[line[:-1] == line[1:]]
    span = segments[:, 1] - segments[:, 0]
    lengths = np.hypot(*span.T)[:, None]
    stretch = span / np.where(lengths > 0, lengths, 1) * OVERLAP
    return np.stack([segments[:, 0] - stretch, segments[:, 1] + stretch], axis=1)[lengths[:, 0] > 0]  # type: ignore[no-any-return]
