"""The brushwork of terrain, in inches. The same shape always gives the same strokes."""

import math
import random
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ui.board.drawing.lens import Box, pen, polygon
from ui.theme import colour
from umpire.boards.plane import along, bearing, distance
from umpire.engine.scene import Shape
from umpire.engine.state import Point

LAND, WATER, VERGES, ROADS, PLANTS, FLOORS, THINGS, WALLS, OPENINGS, AIR, LAMPLIGHT = range(11)
"""What lies over what."""

MOST_SCATTERED = 700
SHADOW = "#000000"
PATCH = 4


class Stroke(NamedTuple):
    rank: int
    box: Box
    path: QPainterPath
    fill: QColor | None
    edge: QPen | None
    level: int | None

    def paint(self, painter: QPainter) -> None:
        if self.fill is not None:
            painter.fillPath(self.path, self.fill)
        if self.edge is not None:
            painter.strokePath(self.path, self.edge)


@cache
def lit(ink: str, day: bool) -> str:
    """Colours are chosen for the dark theme. By `day` they are paler."""
    if not day or ink == SHADOW:
        return ink
    shade = colour(ink)
    lightness = shade.lightnessF()
    return QColor.fromHslF(max(shade.hslHueF(), 0), shade.hslSaturationF(), lightness + (1 - lightness) * 0.21).name()


def path_of(lines: Iterable[Sequence[Point]], *, closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for line in lines:
        path.addPolygon(polygon(line))
        if closed:
            path.closeSubpath()
    return path


class Artist:
    def __init__(self, shape: Shape, day: bool, rank: int) -> None:
        self.shape = shape
        self.rank = rank
        self.strokes: list[Stroke] = []
        self._day = day

    @cached_property
    def chance(self) -> random.Random:
        return random.Random(zlib.crc32(repr([(float(x), float(y)) for x, y in self.shape.points]).encode()))

    @property
    def width(self) -> float:
        return self.shape.width or 0.3

    @property
    def line(self) -> tuple[Point, ...]:
        return self.shape.points + self.shape.points[: self.shape.closed]

    @cached_property
    def area(self) -> Any:
        """A line, or an outline that encloses nothing, is given its width."""
        if self.shape.closed and len(self.shape.points) > 2:
            area = shapely.make_valid(shapely.Polygon(self.shape.points), method="structure", keep_collapsed=False)
            if area.area > 1e-4:
                return area
        return shapely.LineString(self.line).buffer(self.width / 2)

    def add(self, path: QPainterPath, fill: str = "", alpha: int = 255, edge: QPen | None = None) -> None:
        if not path.isEmpty():
            margin = edge.widthF() if edge else 0.05
            rect = path.controlPointRect().adjusted(-margin, -margin, margin, margin)
            box = rect.left(), rect.top(), rect.right(), rect.bottom()
            shade = colour(lit(fill, self._day), alpha) if fill else None
            self.strokes.append(Stroke(self.rank, box, path, shade, edge, self.shape.level))

    def draw(
        self,
        lines: Iterable[Sequence[Point]],
        ink: str,
        width: float,
        alpha: int = 255,
        dashes: tuple[float, ...] = (),
        *,
        flat: bool = False,
    ) -> None:
        self.add(path_of(lines), edge=pen(lit(ink, self._day), width, alpha, dashes, flat=flat))

    def trace(
        self, ink: str, share: float = 1, alpha: int = 255, dashes: tuple[float, ...] = (), *, flat: bool = False
    ) -> None:
        """Its own line, at a share of its width."""
        self.draw([self.line], ink, self.width * share, alpha, dashes, flat=flat)

    def rings(self, inset: float = 0, rounding: float = 0) -> list[list[Point]]:
        area = self.area
        if rounding and not (soft := area.buffer(-inset - rounding).buffer(rounding, quad_segs=4)).is_empty:
            area = soft
        elif inset:
            area = area.buffer(-inset, join_style="mitre")
        return [list(part.exterior.coords) for part in shapely.get_parts(area) if not part.is_empty]

    def wash(self, fill: str, alpha: int = 255, inset: float = 0, rounding: float = 0) -> None:
        self.add(path_of(self.rings(inset, rounding), closed=True), fill, alpha)

    def shadow(self, fall: float, lines: Iterable[Sequence[Point]] = (), width: float = 0) -> None:
        """Of the area, or of some lines. The light is in the north-west."""
        if width:
            self.add(path_of(lines).translated(fall * 0.7, fall), edge=pen(SHADOW, width, 55))
        else:
            self.add(path_of(self.rings(), closed=True).translated(fall * 0.7, fall), SHADOW, 60)

    def scatter(self, spacing: float, inset: float = 0) -> list[Point]:
        """Points over the area, never in rows and never in a heap, in no order."""
        area = self.area.buffer(-inset) if inset else self.area
        if area.is_empty:
            return [self.area.representative_point().coords[0]]
        left, top, right, bottom = area.bounds
        spacing = max(spacing, math.sqrt((right - left) * (bottom - top) / MOST_SCATTERED))
        across, down = (max(1, min(round(side / spacing), MOST_SCATTERED)) for side in (right - left, bottom - top))
        wander = self.chance.uniform
        points = [
            (
                left + (right - left) * (x + wander(0.1, 0.9)) / across,
                top + (bottom - top) * (y + wander(0.1, 0.9)) / down,
            )
            for x in range(across)
            for y in range(down)
        ]
        self.chance.shuffle(points)
        kept = [point for point, held in zip(points, shapely.contains_xy(area, points), strict=True) if held]
        return kept or [area.representative_point().coords[0]]

    def posts(self, spacing: float) -> list[Point]:
        """Points down its line."""
        total = sum(map(distance, self.line, self.line[1:]))
        return [self.line[0], *along(self.line, max(spacing, total / MOST_SCATTERED))]

    def rows(self, spacing: float, inset: float = 0, turn: float = 0) -> list[list[Point]]:
        """Parallel lines over the area, which follow its longest side."""
        area = self.area.buffer(-inset, join_style="mitre")
        if area.is_empty:
            return []
        side = max(zip(self.line, self.line[1:], strict=False), key=lambda ends: distance(*ends))
        angle = math.radians(bearing(*side) + turn)
        left, top, right, bottom = area.bounds
        x, y, reach = (left + right) / 2, (top + bottom) / 2, math.hypot(right - left, bottom - top) / 2
        spacing, dx, dy = max(spacing, reach / 60), math.sin(angle), -math.cos(angle)
        offsets = (step * spacing for step in range(-int(reach / spacing), int(reach / spacing) + 1))
        lines = [[(x + dx * end - dy * off, y + dy * end + dx * off) for end in (-reach, reach)] for off in offsets]
        cut = shapely.get_parts(shapely.intersection(shapely.linestrings(lines), area))
        return [list(part.coords) for part in cut if part.length]

    def discs(self, discs: Iterable[tuple[Point, float]], fill: str, alpha: int = 255, shift: float = 0) -> None:
        """`shift` moves each towards the south-east by a share of its radius.

        Each patch of ground has its own path, since Qt takes far longer over one wide path than over its parts.
        """
        patches: dict[Point, QPainterPath] = defaultdict(lambda: path_of(()))
        for (x, y), radius in discs:
            middle = QPointF(x + radius * shift * 0.7, y + radius * shift)
            patches[x // PATCH, y // PATCH].addEllipse(middle, radius, radius)
        for path in patches.values():
            self.add(path, fill, alpha)

    def foliage(self, points: Sequence[Point], radius: float, greens: Sequence[str]) -> None:
        """Crowns in tiers from the darkest up, each with its shadow and its light."""
        for tier, green in enumerate(greens):
            crowns = [(point, radius * self.chance.uniform(0.72, 1.12)) for point in points[tier :: len(greens)]]
            self.discs(crowns, SHADOW, 52, 0.24)
            self.discs(crowns, green)
            self.discs(((point, size * 0.6) for point, size in crowns), "#d8f0a0", 15, -0.36)

    def stones(self, points: Sequence[Point], radius: float, greys: Sequence[str]) -> None:
        for tier, grey in enumerate(greys):
            path = path_of((self._stone(point, radius) for point in points[tier :: len(greys)]), closed=True)
            self.add(path.translated(radius * 0.16, radius * 0.24), SHADOW, 60)
            self.add(path, grey)

    def _stone(self, at: Point, radius: float) -> list[Point]:
        start, size = self.chance.uniform(0, 6), radius * self.chance.uniform(0.5, 1.15)
        corners = ((start + n * math.tau / 5, size * self.chance.uniform(0.7, 1.1)) for n in range(5))
        return [(at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)) for angle, reach in corners]

    def tufts(self, points: Iterable[Point], size: float, ink: str) -> None:
        blades = (
            [(x + lean * size * 0.2, y), (x + lean * size * 0.6, y - size)] for x, y in points for lean in (-1, 0, 1)
        )
        self.draw(blades, ink, size * 0.17, 210)
