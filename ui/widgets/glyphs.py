"""Text, chips, tracks and the sides' shapes, painted straight onto any surface."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF, QStaticText, QTransform

from ui.theme import colour, font, theme
from ui.units import in_units
from umpire.boards.plane import around

if TYPE_CHECKING:
    from umpire.engine.scene import Chip, Track
    from umpire.engine.views.view import Party

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_SHARES = {LEFT: 0.0, CENTRE: 0.5, RIGHT: 1.0}


@cache
def metrics(size: int, weight: int = 400) -> QFontMetricsF:
    return QFontMetricsF(font(size, weight))


@lru_cache(4096)
def text_width(text: str, size: int, weight: int = 400) -> float:
    return metrics(size, weight).horizontalAdvance(text)


@lru_cache(256)
def wrapped_height(text: str, size: int, width: float) -> float:
    return metrics(size).boundingRect(QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap.value, text).height()


def paint_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int = 14,
    weight: int = 400,
    ink: str = "",
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, shortened to fit."""
    left, top, width, height = rect.x(), rect.y(), rect.width(), rect.height()
    line, across, down = _typeset(in_units(text), size, weight, width)
    painter.setFont(font(size, weight))
    painter.setPen(colour(ink or theme().text))
    painter.drawStaticText(QPointF(left + (width - across) * _SHARES[align], top + (height - down) / 2), line)


@lru_cache(512)
def _typeset(text: str, size: int, weight: int, room: float) -> tuple[QStaticText, float, float]:
    """With its width and height. Choosing the letters' shapes costs more than painting them."""
    text = text.replace("\n", " ").replace("\t", " ")
    if text_width(text, size, weight) > room:
        text = metrics(size, weight).elidedText(text, Qt.TextElideMode.ElideRight, room)
    line = QStaticText(text)
    line.setTextFormat(Qt.TextFormat.PlainText)
    line.prepare(QTransform(), font(size, weight))
    return line, text_width(text, size, weight), metrics(size, weight).height()


def fill_round(painter: QPainter, rect: QRectF, fill: str, radius: float, alpha: int = 255, edge: str = "") -> None:
    painter.setPen(QPen(colour(edge), 1) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(colour(fill, alpha))
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5) if edge else rect, radius, radius)


def chip_width(text: str, size: int = 12) -> float:
    return text_width(in_units(text), size, 600) + size + 5


def paint_chip(painter: QPainter, rect: QRectF, chip: Chip, size: int = 12, ink: str = "") -> None:
    ink = ink or getattr(theme(), chip.tone)
    fill_round(painter, rect, ink, rect.height() / 2, 42)
    paint_text(painter, rect.adjusted(4, 0, -4, 0), chip.text, size, 600, ink, CENTRE)


def heart(rect: QRectF) -> QPainterPath:
    path = QPainterPath(QPointF(0.5, 0.95))
    path.cubicTo(-0.28, 0.42, 0.1, -0.22, 0.5, 0.24)
    path.cubicTo(0.9, -0.22, 1.28, 0.42, 0.5, 0.95)
    return _fitted(path, rect)


def bullet(rect: QRectF) -> QPainterPath:
    path = QPainterPath(QPointF(0.26, 1))
    path.lineTo(0.26, 0.42)
    path.quadTo(0.28, 0.14, 0.5, 0)
    path.quadTo(0.72, 0.14, 0.74, 0.42)
    path.lineTo(0.74, 1)
    path.closeSubpath()
    return _fitted(path, rect)


def star(rect: QRectF) -> QPainterPath:
    tips, dips = around((0.5, 0.54), 0.56, 5, 0), around((0.5, 0.54), 0.25, 5, 36)
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for pair in zip(tips, dips, strict=True) for point in pair]))
    path.closeSubpath()
    return _fitted(path, rect)


def _fitted(path: QPainterPath, rect: QRectF) -> QPainterPath:
    return QTransform(rect.width(), 0, 0, rect.height(), rect.x(), rect.y()).map(path)


def track_width(track: Track, room: float, size: float = 10) -> float:
    """A track too long for its room is written as a number."""
    full = track.most * size * (0.85 if track.style == "bullets" else 1.25)
    return full if track.style != "number" and full <= room else text_width(_count(track), 12, 700) + 2


def _count(track: Track) -> str:
    return f"{track.value}/{track.most}" if track.most else str(track.value)


def paint_track(painter: QPainter, left: float, middle: float, track: Track, room: float, size: float = 10) -> None:
    ink: str = getattr(theme(), track.tone)
    pitch = size * (0.85 if track.style == "bullets" else 1.25)
    if track.style == "number" or track.most * pitch > room:
        paint_text(
            painter, QRectF(left, middle - 9, track_width(track, room, size) + 1, 18), _count(track), 12, 700, ink
        )
        return
    for index in range(track.most):
        cell = QRectF(left + index * pitch + 0.5, middle - size / 2 + 0.5, size - 1, size - 1)
        paint_symbol(painter, cell, track, index)


def symbol_of(track: Track) -> str:
    """Red dots would read as wounds taken, so what is left to lose is drawn as hearts."""
    return "hearts" if (track.style, track.tone) == ("pips", "bad") else track.style


def paint_symbol(painter: QPainter, cell: QRectF, track: Track, index: int) -> None:
    """One of a track's symbols, which is grey once it has been spent."""
    symbol = symbol_of(track)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(getattr(theme(), track.tone)) if index < track.value else colour(theme().muted, 70))
    if drawn := {"hearts": heart, "bullets": bullet, "stars": star}.get(symbol):
        painter.drawPath(drawn(cell))
    elif symbol == "boxes":
        painter.drawRoundedRect(cell, cell.width() / 6, cell.width() / 6)
    else:
        painter.drawEllipse(cell.center(), cell.width() * 0.42, cell.width() * 0.42)


def side_shape(party: Party | None, rect: QRectF) -> QPainterPath:
    """Sides differ in shape as well as colour: a disc, a square, a hexagon, a diamond. No side is an octagon."""
    path = QPainterPath()
    index = party.index % 4 if party else 4
    if index == 0:
        path.addEllipse(rect)
    elif index == 1:
        inset = rect.width() * 0.04
        path.addRoundedRect(rect.adjusted(inset, inset, -inset, -inset), rect.width() * 0.2, rect.width() * 0.2)
    else:
        corners, start, scale = {2: (6, 30.0, 0.55), 3: (4, 0.0, 0.62), 4: (8, 22.5, 0.53)}[index]
        points = around((rect.center().x(), rect.center().y()), rect.width() * scale, corners, start)
        path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
        path.closeSubpath()
    return path
