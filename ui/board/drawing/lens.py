"""From inches on the table to pixels, and the stamps that a drawing is made of."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF, QTransform

from ui.theme import colour
from umpire.engine.scene import Board
from umpire.engine.state import Point

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

GROUND, CONES, AREAS, LINES, WRECKS, VEHICLES, MARKERS, FIGURES, RINGS, CHIPS, TAGS = range(11)
"""What lies over what."""

_TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


class Lens(NamedTuple):
    """`scale` is pixels to the inch, and `turn` degrees clockwise. A `small` picture has no lettering.

    `level` is the one that is shown in full, or None for all.
    """

    scale: float = 10
    turn: int = 0
    level: int | None = None
    small: bool = False

    def pixel(self, point: Point) -> Point:
        cos, sin = _TURNS[self.turn]
        return (point[0] * cos - point[1] * sin) * self.scale, (point[0] * sin + point[1] * cos) * self.scale

    def inches(self, pixel: Point) -> Point:
        cos, sin = _TURNS[self.turn]
        return (pixel[0] * cos + pixel[1] * sin) / self.scale, (pixel[1] * cos - pixel[0] * sin) / self.scale

    def dims(self, level: int | None) -> bool:
        return None not in (level, self.level) and level != self.level

    @property
    def transform(self) -> QTransform:
        return QTransform().rotate(self.turn).scale(self.scale, self.scale)

    def frame(self, board: Board) -> Box:
        return bounds([(0, 0), self.pixel((board.width, board.height))])

    def fitted(self, board: Board, width: float, height: float) -> "Lens":
        across, down = (board.height, board.width) if self.turn % 180 else (board.width, board.height)
        return self._replace(scale=min(max(width, 1) / across, max(height, 1) / down))


class Stamp(NamedTuple):
    """One thing drawn, in pixels. Equal stamps look the same, so a screen keeps the pixels of those that stay."""

    depth: float
    box: Box
    paint: Callable[..., None]
    args: tuple[Any, ...]

    def press(self, painter: QPainter) -> None:
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.paint(painter, *self.args)
        painter.restore()


def bounds(points: Iterable[Point], margin: float = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def square(centre: Point, reach: float) -> Box:
    return centre[0] - reach, centre[1] - reach, centre[0] + reach, centre[1] + reach


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def rect_of(box: Box) -> QRectF:
    return QRectF(box[0], box[1], box[2] - box[0], box[3] - box[1])


def polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


def pen(ink: str, width: float, alpha: int = 255, dashes: tuple[float, ...] = (), *, flat: bool = False) -> QPen:
    """Dashes are in the same units as the width."""
    cap = Qt.PenCapStyle.FlatCap if flat or dashes else Qt.PenCapStyle.RoundCap
    made = QPen(colour(ink, alpha), width, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)
    if dashes:
        made.setDashPattern([dash / width for dash in dashes])
    return made


def use(painter: QPainter, fill: str = "", edge: QPen | None = None, alpha: int = 255) -> None:
    painter.setBrush(colour(fill, alpha) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(edge or Qt.PenStyle.NoPen)
