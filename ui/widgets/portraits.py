"""A piece's face: its picture or its photograph, and its letters, in its side's colour and shape."""

import math
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPaintEngine, QPainter, QPainterPath, QPen
from PySide6.QtSvg import QSvgRenderer

from ui.theme import DARK, INK, colour, side_colour
from ui.widgets.glyphs import CENTRE, fill_round, paint_text, side_shape, text_width
from umpire.engine.scene import Token
from umpire.engine.views.view import Party

PIECES = Path(__file__).parents[1] / "art" / "pieces"
"""A file for each `Picture`, 100 units square. Letters may hide all below 65."""
PAPER, ASH, REVERSE = "#f4efe4", "#6d6f73", "#b3261e"
PICTURED_FROM, VALUED_FROM = 21, 33
"""The least width at which a picture fits beside the letters, and a counter's values beside both."""
LARGEST_PHOTO = 1024
LARGEST_KEPT = 256
"""A face of more pixels than this is drawn afresh each time."""


class Face(NamedTuple):
    """`fill` is given where it is not the side's colour."""

    party: Party | None
    label: str = ""
    picture: str | None = None
    photo: str = ""
    shape: str = "figure"
    values: str = ""
    weapons: tuple[str, ...] = ()
    reverse: str = ""
    ghost: bool = False
    out: bool = False
    fill: str = ""


def face_of(token: Token, party: Party | None) -> Face:
    shape = "counter" if token.shape == "counter" else "figure"
    seen = token.label, token.picture, token.photo, shape, token.values, token.weapons, token.reverse
    return Face(party, *seen, token.ghost, token.out)


def paint_badge(painter: QPainter, rect: QRectF, token: Token, party: Party | None) -> None:
    """A token off the table: on a tile, a card or a sheet."""
    painter.save()
    painter.setOpacity(painter.opacity() * (0.6 if token.out else 1))
    paint_face(painter, rect, face_of(token, party)._replace(values="", ghost=False, out=token.out or token.ghost))
    painter.restore()


def paint_face(painter: QPainter, rect: QRectF, face: Face) -> None:
    """In a square `rect`. A screen gets kept pixels, and a printer gets lines."""
    width = max(round(rect.width()), 1)
    place = painter.deviceTransform()
    pixels = math.ceil(width * math.hypot(place.m11(), place.m12()))
    painter.save()
    if painter.paintEngine().type() == QPaintEngine.Type.Raster and pixels <= LARGEST_KEPT:
        image = _kept(face, width, max(1, round(2 * pixels / width + 0.49)) / 2)
        margin = (image.deviceIndependentSize().width() - width) / 2
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        left, top = round(rect.center().x() - width / 2) - margin, round(rect.center().y() - width / 2) - margin
        painter.drawImage(QRectF(left, top, width + 2 * margin, width + 2 * margin), image)
    else:
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / width, rect.width() / width)
        _draw(painter, face, width)
    painter.restore()


@lru_cache(512)
def _kept(face: Face, width: int, ratio: float) -> QImage:
    """It has a margin, for the corners of a diamond and for a shadow."""
    margin = 2 * math.ceil(width * 0.07 + 0.5)
    side = round((width + 2 * margin) * ratio)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(margin, margin)
        _draw(painter, face, width)
    return image


def paint_picture(painter: QPainter, rect: QRectF, picture: str) -> None:
    _drawing(picture).render(painter, rect)


@cache
def _drawing(picture: str) -> QSvgRenderer:
    return QSvgRenderer(str(PIECES / f"{picture}.svg"))


@lru_cache(128)
def _photograph(photo: str) -> QImage:
    """One that is damaged, or far too large, is null, and the piece keeps its picture."""
    buffer = QBuffer()
    buffer.setData(QByteArray.fromBase64(QByteArray(photo.encode())))
    reader = QImageReader(buffer, QByteArray(b"jpeg"))
    return reader.read() if max(reader.size().width(), reader.size().height()) <= LARGEST_PHOTO else QImage()


def outline_of(face: Face, rect: QRectF) -> QPainterPath:
    """The counters of two sides differ in their corners."""
    path = QPainterPath()
    if face.shape == "counter":
        corner = rect.width() * (0.05 if face.party and face.party.index % 2 else 0.18)
        path.addRoundedRect(rect, corner, corner)
    elif face.shape == "marker":
        path.addEllipse(rect)
    else:
        return side_shape(face.party, rect)
    return path


def _draw(painter: QPainter, face: Face, width: int) -> None:
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    rect, own = QRectF(0, 0, width, width), face.fill or side_colour(face.party)
    outline = outline_of(face, rect)
    photo = _photograph(face.photo) if face.photo else QImage()
    pictured = (face.picture or not photo.isNull()) and (width >= PICTURED_FROM or not face.label)
    ground = ASH if face.out else PAPER if face.reverse else own
    if not face.ghost:
        painter.fillPath(outline.translated(0.4, 1.2), colour("#000000", 70))
    painter.fillPath(
        outline, colour(INK, 110) if face.ghost and not pictured else colour(ground, 110 if face.ghost else 255)
    )
    if pictured:
        _pictured(painter, face, outline, photo, rect)
    else:
        _plain(painter, face, rect, own if face.ghost else ink_on(ground))
    ringed = face.out or face.reverse or not photo.isNull()
    edge = QPen(colour(own if ringed or face.ghost else INK), max(2, width * 0.06) if ringed else min(1.3, width / 16))
    if face.ghost:
        edge.setDashPattern([2, 2])
    painter.strokePath(outline, edge)


def ink_on(fill: str) -> str:
    return INK if colour(fill).lightness() > 105 else DARK.text


def _plain(painter: QPainter, face: Face, rect: QRectF, ink: str) -> None:
    width = rect.width()
    rise, size = (width * 0.22, width * 0.25 + 4) if face.values else (0, width * 0.3 + 4.5)
    line = rect.adjusted(width * 0.08, 0, -width * 0.08, 0)
    _letters(painter, line.translated(0, -rise), face.label, size, ink)
    _letters(painter, line.translated(0, rise), face.values, size * 0.95, ink)


def _pictured(painter: QPainter, face: Face, outline: QPainterPath, photo: QImage, rect: QRectF) -> None:
    """The picture stands on a band that holds the letters. On a counter with room, the band holds its values."""
    width, own = rect.width(), face.fill or side_colour(face.party)
    valued = bool(face.values or face.reverse) and width >= VALUED_FROM and bool(face.label)
    words = (face.reverse or face.values) if valued else face.label
    high = round(width * 0.17 + 6.6) if words else 0
    band = QRectF(-width, width - high, 3 * width, 2 * width)
    if not photo.isNull():
        _within(painter, outline, photo, rect)
    else:
        _within(painter, outline, face, _stage(face, rect, high, valued=valued))
    if words:
        strip = QPainterPath()
        strip.addRect(band)
        tint = REVERSE if face.reverse else colour(own).lighter(128).name()
        painter.fillPath(outline.intersected(strip), colour(tint, 170 if face.ghost else 255))
        square = face.shape == "counter" or (face.shape == "figure" and face.party and face.party.index % 4 == 1)
        room, sole = width * (0.86 if square else 0.64), width * (0.01 if face.shape == "counter" else 0.04)
        line = QRectF((width - room) / 2, band.top(), room, high - sole)
        _letters(painter, line, words, min(high * 0.86, width * 0.12 + 7), ink_on(tint))
    if valued:
        size = round(width * 0.13 + 3.5)
        tab = QRectF(width * 0.05, width * 0.04, min(text_width(face.label, size, 700) + 3, width * 0.9), size + 1)
        fill_round(painter, tab, own, size / 3, 235)
        _letters(painter, tab, face.label, size, ink_on(own))
    for index, weapon in enumerate(face.weapons[:2] if width >= VALUED_FROM else face.weapons[:1]):
        _weapon(painter, weapon, width, width - high, index)


def _stage(face: Face, rect: QRectF, band: float, *, valued: bool) -> QRectF:
    """Where the picture goes: as large as leaves its upper two thirds clear of the band."""
    width = rect.width()
    size = min(width * 0.97, (width - band) / 0.68) * (0.86 if valued else 1)
    top = width - band - size * 0.7 if band else width * 0.07
    return QRectF((width - size) / 2 + width * valued * (-0.06 if face.weapons else 0.04), top, size, size)


def _within(painter: QPainter, outline: QPainterPath, what: QImage | Face, rect: QRectF) -> None:
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    if isinstance(what, QImage):
        spill = rect.width() * 0.03
        painter.drawImage(rect.adjusted(-spill, -spill, spill, spill), what)
    else:
        if colour(what.fill or side_colour(what.party)).lightness() <= 105:  # A dark figure needs a pale ground.
            painter.fillPath(outline, colour(PAPER, 110))
        paint_picture(painter, rect, what.picture or "")
    painter.restore()


def _weapon(painter: QPainter, weapon: str, width: float, foot: float, index: int) -> None:
    """On a pale disc at the right edge, the first lowest."""
    size = width * 0.27 + 3
    disc = QRectF(width * 0.97 - size, foot - size * (index + 1) - width * 0.02, size, size)
    fill_round(painter, disc, PAPER, size / 2, edge=INK if width > 60 else "")
    paint_picture(painter, disc.adjusted(size * 0.1, size * 0.1, -size * 0.1, -size * 0.1), weapon)


def _letters(painter: QPainter, rect: QRectF, text: str, size: float, ink: str) -> None:
    """As large as will fit, but never too small to read."""
    if text:
        fitting = rect.width() * 20 / max(text_width(text, 20, 700), 1)
        paint_text(painter, rect.adjusted(-9, -6, 9, 6), text, max(7, int(min(size, fitting))), 700, ink, CENTRE)
