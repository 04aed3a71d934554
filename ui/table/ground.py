"""The ground, and the terrain on it."""

from PySide6.QtGui import QPainter

from ui.table.lens import GROUND, Lens, Stamp, pen, polygon, rect_of, use
from umpire.engine.scene import Board
from umpire.engine.view import Party


def ground_stamp(board: Board, sides: tuple[Party, ...], lens: Lens, hidden: frozenset[str], faded: bool) -> Stamp:
    return Stamp(GROUND, lens.frame(board), _paint, (board, lens))


def _paint(painter: QPainter, board: Board, lens: Lens) -> None:
    painter.setTransform(lens.transform, True)
    use(painter, "#33402f")
    painter.drawRect(rect_of((0, 0, board.width, board.height)))
    for shape in board.shapes:
        use(painter, "#4a4541" if shape.closed else "", pen("#cbc0ab", shape.width or 0.1, 160), 120)
        (painter.drawPolygon if shape.closed else painter.drawPolyline)(polygon(shape.points))
