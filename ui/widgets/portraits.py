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
LARGEST_KEPT = 192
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
    paint_badge_of(painter, rect, face_of(token, party))


def paint_badge_of(painter: QPainter, rect: QRectF, face: Face) -> None:
    painter.save()
    painter.setOpacity(painter.opacity() * (0.6 if face.out else 1))
    paint_face(painter, rect, face._replace(values="", ghost=False, out=face.out or face.ghost))
    painter.restore()


def paint_face(painter: QPainter, rect: QRectF, face: Face) -> None:
    """In a square `rect`. A screen gets kept pixels, and a printer gets lines."""
    width = max(round(rect.width()), 1)
    place = painter.deviceTransform()
    pixels = math.ceil(width * math.hypot(place.m11(), place.m12()))
    painter.save()
    if painter.paintEngine().type() == QPaintEngine.Type.Raster and pixels <= LARGEST_KEPT:
        image = _kept(face, width, max(1, round(2 * pixels / width + 0.49)) / 2)
        margin = _margin(width)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        left, top = round(rect.center().x() - width / 2) - margin, round(rect.center().y() - width / 2) - margin
        painter.drawImage(QRectF(left, top, width + 2 * margin, width + 2 * margin), image)
    else:
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / width, rect.width() / width)
        _body(painter, face, width)
        _words(painter, face, width)
    painter.restore()


@lru_cache(256)
def _kept(face: Face, width: int, ratio: float) -> QImage:
    """Pieces of one kind differ only in their words, so they share all that lies under those."""
    image = _kept_body(face._replace(label="?" * bool(face.label), values="?" * bool(face.values)), width, ratio).copy()
    with QPainter(image) as painter:
        painter.translate(_margin(width), _margin(width))
        _words(painter, face, width)
    return image


@lru_cache(96)
def _kept_body(face: Face, width: int, ratio: float) -> QImage:
    side = round((width + 2 * _margin(width)) * ratio)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(_margin(width), _margin(width))
        _body(painter, face, width)
    return image


def _margin(width: int) -> int:
    """For the corners of a diamond, and for a shadow."""
    return 2 * math.ceil(width * 0.07 + 0.5)


def _paint_picture(painter: QPainter, rect: QRectF, picture: str) -> None:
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


def _outline(face: Face, rect: QRectF) -> QPainterPath:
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


class Parts(NamedTuple):
    """A picture stands on a `band` so high, which holds the letters or, on a `valued` counter, its values."""

    own: str
    ground: str
    pictured: bool
    valued: bool
    band: int
    tint: str


def _parts(face: Face, width: int) -> Parts:
    own = face.fill or side_colour(face.party)
    pictured = (face.picture is not None or _photo_of(face) is not None) and (width >= PICTURED_FROM or not face.label)
    valued = bool(face.label and (face.values or face.reverse)) and width >= VALUED_FROM
    band = round(width * 0.17 + 6.6) if face.label else 0
    tint = REVERSE if face.reverse else colour(own).lighter(128).name()
    return Parts(own, ASH if face.out else PAPER if face.reverse else own, pictured, valued, band, tint)


def _photo_of(face: Face) -> QImage | None:
    return photo if face.photo and not (photo := _photograph(face.photo)).isNull() else None


def ink_on(fill: str) -> str:
    return INK if colour(fill).lightness() > 105 else DARK.text


def _body(painter: QPainter, face: Face, width: int) -> None:
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    parts, outline = _parts(face, width), _outline(face, QRectF(0, 0, width, width))
    if face.ghost:
        painter.fillPath(outline, colour(parts.ground if parts.pictured else INK, 110))
    else:
        painter.fillPath(outline.translated(0.4, 1.2), colour("#000000", 70))
        painter.fillPath(outline, colour(parts.ground))
    if parts.pictured:
        _likeness(painter, face, parts, outline, width)
        for index, weapon in enumerate(face.weapons[: 2 if width >= VALUED_FROM else 1]):
            _weapon(painter, weapon, width, width - parts.band, index)
    ringed = face.out or face.reverse or _photo_of(face) is not None
    ink = parts.own if ringed or face.ghost else INK
    edge = QPen(colour(ink), max(2, width * 0.06) if ringed else min(1.3, width / 16))
    if face.ghost:
        edge.setDashPattern([2, 2])
    painter.strokePath(outline, edge)


def _likeness(painter: QPainter, face: Face, parts: Parts, outline: QPainterPath, width: int) -> None:
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    if (photo := _photo_of(face)) is not None:
        painter.drawImage(QRectF(-0.03 * width, -0.03 * width, 1.06 * width, 1.06 * width), photo)
    elif face.picture:
        if ink_on(parts.own) != INK:  # A dark figure needs a pale ground.
            painter.fillPath(outline, colour(PAPER, 110))
        _paint_picture(painter, _stage(face, parts, width), face.picture)
    if parts.band:
        band = QRectF(-width, width - parts.band, 3 * width, width)
        painter.fillRect(band, colour(parts.tint, 200 if face.ghost else 255))
    painter.restore()


def _stage(face: Face, parts: Parts, width: int) -> QRectF:
    """Where the picture goes: as large as leaves its upper two thirds clear of the band."""
    size = min(width * 0.97, (width - parts.band) / 0.68) * (0.86 if parts.valued else 1)
    top = width - parts.band - size * 0.7 if parts.band else width * 0.07
    return QRectF((width - size) / 2 + width * parts.valued * (-0.06 if face.weapons else 0.04), top, size, size)


def _words(painter: QPainter, face: Face, width: int) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    parts = _parts(face, width)
    if not parts.pictured:
        ink = parts.own if face.ghost else ink_on(parts.ground)
        rise, size = (width * 0.22, width * 0.25 + 4) if face.values else (0, width * 0.3 + 4.5)
        _letters(painter, QRectF(width * 0.08, -rise, width * 0.84, width), face.label, size, ink)
        _letters(painter, QRectF(width * 0.08, rise, width * 0.84, width), face.values, size * 0.95, ink)
        return
    square = face.shape == "counter" or (face.shape == "figure" and face.party and face.party.index % 4 == 1)
    room, sole = width * (0.86 if square else 0.64), width * (0.01 if face.shape == "counter" else 0.04)
    line = QRectF((width - room) / 2, width - parts.band, room, parts.band - sole)
    words = (face.reverse or face.values) if parts.valued else face.label
    _letters(painter, line, words, min(parts.band * 0.86, width * 0.12 + 7), ink_on(parts.tint))
    if parts.valued:
        size = round(width * 0.11 + 5)
        tab = QRectF(width * 0.05, width * 0.04, min(text_width(face.label, size, 700) + 3, width * 0.9), size + 1)
        fill_round(painter, tab, parts.own, size / 3, 235)
        _letters(painter, tab, face.label, size, ink_on(parts.own))


def _weapon(painter: QPainter, weapon: str, width: float, foot: float, index: int) -> None:
    """On a pale disc at the right edge, the first lowest."""
    size = width * 0.27 + 3
    disc = QRectF(width * 0.97 - size, foot - size * (index + 1) - width * 0.02, size, size)
    fill_round(painter, disc, PAPER, size / 2, edge=INK if width > 60 else "")
    _paint_picture(painter, disc.adjusted(size * 0.1, size * 0.1, -size * 0.1, -size * 0.1), weapon)


def _letters(painter: QPainter, rect: QRectF, text: str, size: float, ink: str) -> None:
    """As large as will fit, but never too small to read."""
    if text:
        fitting = rect.width() * 20 / max(text_width(text, 20, 700), 1)
        paint_text(painter, rect.adjusted(-9, -6, 9, 6), text, max(7, int(min(size, fitting))), 700, ink, CENTRE)
