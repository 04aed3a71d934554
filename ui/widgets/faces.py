"""Dice and cards, painted at any size."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from ui.theme import INK, colour, font, party_of, side_colour, theme
from ui.widgets.glyphs import CENTRE, bullet, fill_round, heart, paint_text, text_width
from umpire.boards.plane import ahead
from umpire.engine.words import titled

if TYPE_CHECKING:
    from umpire.engine.dice import Face, Shown
    from umpire.engine.scene import Card
    from umpire.engine.views.view import Party

IVORY = "#eceef2"
DIE_COLOURS = {"red": "#f0736b", "yellow": "#f4d35e", "blue": "#6cb2f5", "green": "#6fd39b", "white": IVORY}
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}


def face_name(face: Face) -> str:
    """For screen readers and tooltips."""
    symbols = (f"{count} {name}{'s' * (count != 1)}" for name, count in face.symbols if count)
    return ", ".join([face.label or str(face.value), *symbols])


def die_width(die: Shown, height: float) -> float:
    """A drawn card is as wide as its name needs."""
    if die.style != "card":
        return height
    return max(height, text_width(titled(die.face.label), max(9, round(min(height * 0.55, 13))), 700) + 12)


def paint_die(painter: QPainter, rect: QRectF, die: Shown, sides: Sequence[Party] = (), *, dim: bool = False) -> None:
    party = party_of(sides, die.colour) if die.style != "symbols" else None
    fill = side_colour(party) if party else DIE_COLOURS.get(die.colour, IVORY)
    painter.save()
    painter.setOpacity(painter.opacity() * (0.45 if dim else 1))
    fill_round(painter, rect, fill, rect.height() * 0.18, edge=theme().muted if theme().name == "light" else "")
    face, size = die.face, rect.height()
    if die.style == "pips" and face.value in _PIPS:
        _pips(painter, rect, face.value)
    elif die.style == "symbols":
        _symbols(painter, rect, face)
    elif die.style == "bearing":
        _arrow(painter, rect, face.value)
    elif die.style == "card":
        paint_text(painter, rect, titled(face.label), max(9, round(min(size * 0.55, 13))), 700, INK, CENTRE)
    else:
        paint_text(
            painter, rect.adjusted(-4, 0, 4, 0), face.label or str(face.value), round(size * 0.55), 700, INK, CENTRE
        )
    painter.restore()


def paint_blank(painter: QPainter, rect: QRectF, *, lit: bool = False, ink: str = "") -> None:
    """The place of a die that is still to be rolled. `ink` is that die's colour."""
    edge = DIE_COLOURS.get(ink) or (theme().info if lit else theme().muted)
    painter.setPen(QPen(colour(edge), 2 if lit else 1, Qt.PenStyle.SolidLine if lit else Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 5, 5)


def _pips(painter: QPainter, rect: QRectF, value: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(INK))
    size = rect.height()
    for place in map(int, _PIPS[value]):
        offset = QPointF((place % 3 - 1) * size * 0.245, (place // 3 - 1) * size * 0.245)
        painter.drawEllipse(rect.center() + offset, size * 0.088, size * 0.088)


def _symbols(painter: QPainter, rect: QRectF, face: Face) -> None:
    """The number above, with any bullets beside it, and the hearts below."""
    size, hearts, bullets = rect.height(), face.count("heart"), face.count("bullet")
    number = face.label if face.label and not face.label[0].isdigit() else str(face.value)
    top = QRectF(rect.x(), rect.y() + size * 0.03, size * (0.7 if bullets else 1), size * (0.62 if hearts else 0.94))
    paint_text(painter, top, number, round(size * (0.5 if hearts or bullets else 0.62)), 800, INK, CENTRE)
    if bullets:
        painter.fillPath(
            bullet(QRectF(rect.x() + size * 0.54, top.center().y() - size * 0.19, size * 0.38, size * 0.38)),
            colour(INK),
        )
    pitch = size * min(0.3, 0.9 / max(hearts, 1))
    for index in range(hearts):
        left = rect.center().x() + (index - hearts / 2) * pitch
        painter.fillPath(
            heart(QRectF(left, rect.y() + size * 0.78 - pitch / 2, pitch * 0.96, pitch * 0.96)), colour(INK)
        )


def _arrow(painter: QPainter, rect: QRectF, heading: float) -> None:
    centre, size = (rect.center().x(), rect.center().y()), rect.height()
    corners = ((0, 0.38), (142, 0.34), (180, 0.12), (218, 0.34))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(INK))
    painter.drawPolygon(QPolygonF([QPointF(*ahead(centre, heading + turn, size * share)) for turn, share in corners]))


def paint_card(painter: QPainter, rect: QRectF, card: Card, sides: Sequence[Party] = ()) -> None:
    """A face-down card whose title this audience may read shows it in violet."""
    edge = side_colour(party_of(sides, card.side)) if card.tone == "plain" else getattr(theme(), card.tone)
    radius, inset = rect.width() * 0.12, max(2.0, rect.width() * 0.08)
    painter.save()
    painter.setOpacity(painter.opacity() * (0.35 if card.spent else 1))
    fill_round(painter, rect, edge, radius)
    inner = rect.adjusted(inset, inset, -inset, -inset)
    fill_round(painter, inner, IVORY if card.face_up else INK, radius * 0.6)
    if not card.face_up:
        _back(painter, inner, edge)
    if card.title:
        _title(painter, inner, card.title, INK if card.face_up else "#cdb8ff")
    if card.spent:
        painter.setPen(QPen(colour(INK), 1.2))
        painter.drawLine(inner.bottomLeft(), inner.topRight())
    painter.restore()


def _back(painter: QPainter, rect: QRectF, ink: str) -> None:
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.setPen(QPen(colour(ink, 110), 1))
    pitch, height = max(5.0, rect.width() / 5), rect.height()
    for index in range(int((rect.width() + height) / pitch) + 1):
        x = rect.left() - height + index * pitch
        painter.drawLine(QPointF(x, rect.top()), QPointF(x + height, rect.bottom()))
        painter.drawLine(QPointF(x + height, rect.top()), QPointF(x, rect.bottom()))
    painter.restore()


def _title(painter: QPainter, rect: QRectF, title: str, ink: str) -> None:
    longest = max(title.split() or [""], key=len)
    size = round(rect.width() * (0.62 if len(title) < 3 else 0.3))
    if longest != title:  # It may wrap, so leave room for two lines.
        size = max(7, min(size, round(rect.height() / 2.5)))
    while size > 7 and text_width(longest, size, 700) > rect.width() - 2:
        size -= 1
    painter.setFont(font(size, 700))
    painter.setPen(colour(ink))
    painter.drawText(rect, CENTRE.value | Qt.TextFlag.TextWordWrap.value, title)
