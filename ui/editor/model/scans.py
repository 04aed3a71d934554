"""The one picture that lies under a hex map, and each board's part of it. Pictures are in base64, and may be empty."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath

from ui.board.drawing.artist import path_of
from ui.board.drawing.ground import SOILS
from ui.forms.images import WORKING, packed
from ui.theme import colour
from umpire.boards.hexes.board import outlines
from umpire.boards.hexes.grid import ACROSS, Hex, centre, extent
from umpire.boards.hexes.naming import LaidBoard
from umpire.boards.hexes.terrain import HexLayout

PIXELS_A_HEX = 160


def longest_side(columns: int, rows: int) -> int:
    """In pixels, of the picture under a map of this size."""
    return min(round(max(extent(columns, rows)) / ACROSS * PIXELS_A_HEX), WORKING)


def pasted(layout: HexLayout, board: LaidBoard, scan: str) -> str:
    """The map's picture, with a board's scan under that board's hexes."""
    if not scan:
        return layout.picture
    with _sheet(layout, layout.columns, layout.rows) as (sheet, painter):
        _draw(painter, layout.picture, _frame(layout.columns, layout.rows))
        painter.setClipPath(_area(place for _, place in board.hexes()))
        _draw(painter, scan, _frame_of(board), turned=board.turned)
    return packed(sheet)


def cut_out(layout: HexLayout, board: LaidBoard) -> str:
    """A board's own scan, the right way up."""
    if not layout.picture or (board.columns, board.rows, board.turned) == (layout.columns, layout.rows, False):
        return layout.picture
    with _sheet(layout, board.columns, board.rows) as (sheet, painter):
        if board.turned:
            _turn(painter, _frame(board.columns, board.rows))
        painter.translate(-_frame_of(board).topLeft())
        _draw(painter, layout.picture, _frame(layout.columns, layout.rows))
    return packed(sheet)


def recut(layout: HexLayout, columns: int, rows: int) -> str:
    """For a map of another size, with the same hexes over the same ground."""
    if not layout.picture or (columns, rows) == (layout.columns, layout.rows):
        return layout.picture
    with _sheet(layout, columns, rows) as (sheet, painter):
        _draw(painter, layout.picture, _frame(layout.columns, layout.rows))
    return packed(sheet)


def without(layout: HexLayout, hexes: Iterable[Hex]) -> str:
    if not layout.picture:
        return ""
    with _sheet(layout, layout.columns, layout.rows) as (sheet, painter):
        _draw(painter, layout.picture, _frame(layout.columns, layout.rows))
        painter.fillPath(_area(hexes), colour(SOILS[layout.ground]))
    return packed(sheet)


@contextmanager
def _sheet(layout: HexLayout, columns: int, rows: int) -> Iterator[tuple[QImage, QPainter]]:
    """Bare ground of some size, to be painted in inches."""
    width, height = extent(columns, rows)
    scale = longest_side(columns, rows) / max(width, height)
    sheet = QImage(round(width * scale), round(height * scale), QImage.Format.Format_RGB32)
    sheet.fill(colour(SOILS[layout.ground]))
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(sheet.width() / width, sheet.height() / height)
        yield sheet, painter


def _draw(painter: QPainter, picture: str, frame: QRectF, *, turned: bool = False) -> None:
    if turned:
        _turn(painter, frame)
    painter.drawImage(frame, QImage.fromData(QByteArray.fromBase64(picture.encode())))


def _turn(painter: QPainter, frame: QRectF) -> None:
    painter.translate(frame.center())
    painter.rotate(180)
    painter.translate(-frame.center())


def _area(hexes: Iterable[Hex]) -> QPainterPath:
    return path_of(outlines(hexes), closed=True)


def _frame(columns: int, rows: int) -> QRectF:
    return QRectF(0, 0, *extent(columns, rows))


def _frame_of(board: LaidBoard) -> QRectF:
    (x, y), (left, top) = centre(board.at), centre("A1")
    return _frame(board.columns, board.rows).translated(x - left, y - top)
