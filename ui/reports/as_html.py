"""A report as one HTML file that needs nothing else."""

from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from ui.printing.maps import caption, map_size, paint_pieces, paint_terrain, side_ink
from ui.printing.pages import Progress
from ui.reports.story import DICE_KEY, Report
from ui.theme import side_colour
from ui.units import in_units
from umpire.engine.scene import Board
from umpire.engine.views.view import Party, View

WIDTH, HEIGHT, SHARPNESS = 760, 700, 1.6


def html_of(report: Report, progress: Progress = lambda *_: None) -> str:
    maps = []
    for done, chapter in enumerate(report.chapters):
        progress(done, len(report.chapters))
        maps.append(_picture(chapter.view) if chapter.view else None)
    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters |= {"units": in_units, "ink": side_ink, "fill": side_colour, "caption": caption}
    return jinja.get_template("report.html.jinja").render(report=report, maps=maps, dice_key=DICE_KEY)


@lru_cache(2)
def _terrain(board: Board, sides: tuple[Party, ...]) -> QImage:
    """It is most of a map's cost, and seldom changes from turn to turn."""
    size = map_size(board, WIDTH, HEIGHT)
    image = QImage((size * SHARPNESS).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(SHARPNESS, SHARPNESS)
        paint_terrain(painter, QRectF(QPointF(), size), board, sides)
    return image


def _picture(view: View) -> dict[str, str | int]:
    board = view.scene.board
    assert board
    size, image = map_size(board, WIDTH, HEIGHT), _terrain(board, view.sides).copy()
    with QPainter(image) as painter:
        painter.scale(SHARPNESS, SHARPNESS)
        paint_pieces(painter, QRectF(QPointF(), size), board, view)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(86)
    writer.write(image)
    data = bytes(buffer.data().toBase64().data()).decode()
    return {"data": data, "width": round(size.width()), "height": round(size.height())}
