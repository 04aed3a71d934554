"""What the editor draws over the table: the thing being drawn, the selection, and its handles."""

from collections.abc import Iterable, Sequence
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ui.board.drawing.lens import LINES, RINGS, Lens, Stamp, bounds, pen, polygon, square, use
from ui.board.drawing.terrain import strokes_of
from ui.theme import DARK, INK, LIGHT, theme
from umpire.engine.scene import Board, Shape
from umpire.engine.state import Point

Grip = Literal["corner", "point", "turn"]
Style = Literal["chosen", "faint", "traced"]

MOST_TRACED = 2000
BLUE, TRACED, WHITE = DARK.info, "#7df0ff", "#ffffff"
"""The table is dark in either theme."""


def terrain_stamps(shapes: Iterable[Shape], lens: Lens) -> list[Stamp]:
    """Terrain that is not yet on the table, as it will look."""
    return [
        Stamp(LINES, bounds(map(lens.pixel, one.points), (one.width + 1.5) * lens.scale), _paint_terrain, (one, lens))
        for one in shapes
        if one.kind != "zone"
    ]


def outline_stamp(points: Sequence[Point], lens: Lens, *, closed: bool, style: Style = "chosen") -> Stamp:
    pixels = tuple(map(lens.pixel, points))
    return Stamp(RINGS, bounds(pixels, 4), _paint_outline, (pixels, closed, style))


def tracings(board: Board | None, lens: Lens) -> list[Stamp]:
    """Over a picture terrain is only a tint, so its outline shows what the rules know of."""
    shapes = board.shapes[:MOST_TRACED] if board and board.picture else ()
    lines = (one for one in shapes if not one.kind.endswith(("zone", "door", "window")))
    return [outline_stamp(one.points, lens, closed=one.closed, style="traced")._replace(depth=LINES) for one in lines]


def handle_stamp(grip: Grip, point: Point, lens: Lens) -> Stamp:
    return Stamp(RINGS + 0.5, square(lens.pixel(point), 12), _paint_handle, (grip, lens.pixel(point)))


def _paint_terrain(painter: QPainter, shape: Shape, lens: Lens) -> None:
    painter.setTransform(lens.transform, True)
    painter.setOpacity(0.9)
    for stroke in sorted(strokes_of(shape, theme() is LIGHT), key=lambda stroke: stroke.rank):
        stroke.paint(painter)


def _paint_outline(painter: QPainter, pixels: tuple[Point, ...], closed: bool, style: Style) -> None:
    edges = {
        "chosen": [pen(INK, 3.5, 150, (6, 5)), pen(BLUE, 2, 255, (6, 5))],
        "faint": [pen(WHITE, 1.2, 150, (4, 3))],
        "traced": [pen(INK, 3.5, 170), pen(TRACED, 1.6)],
    }
    for edge in edges[style]:
        use(painter, "", edge)
        painter.drawPolygon(polygon(pixels)) if closed else painter.drawPolyline(polygon(pixels))


def _paint_handle(painter: QPainter, grip: Grip, at: Point) -> None:
    painter.translate(*at)
    use(painter, BLUE if grip == "turn" else WHITE, pen(WHITE if grip == "turn" else INK, 1.3))
    if grip == "corner":
        painter.drawRoundedRect(QRectF(-5, -5, 10, 10), 2, 2)
    elif grip == "point":
        painter.drawEllipse(QPointF(), 4, 4)
    else:
        painter.drawEllipse(QPointF(), 8, 8)
        painter.setPen(pen(INK, 1.6))
        painter.drawArc(QRectF(-4, -4, 8, 8), 90 * 16, 280 * 16)
        painter.drawPolyline(polygon([(-1, -6), (1.2, -4), (-1, -2)]))
