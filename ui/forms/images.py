"""Photographs and map pictures as pixels."""

import math
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QTransform

from ui.board.drawing.lens import polygon
from ui.widgets.pixels import unpacked
from umpire.engine.errors import BadInput
from umpire.engine.state import Point
from umpire.storage.formats.pictures import MOST_BYTES, decoded, in_a_usual_form
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.text import read_bytes

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp", ".heic", ".heif", ".avif")
WORKING, BACKGROUND = 4096, 2560
"""Pixels along the longer side: of a photograph while its corners are marked, and of a table's background."""
LIGHT = 1_500_000
"""A background of more bytes than this is packed again, since a game file holds it."""


def read_photograph(path: Path, longest: int = WORKING) -> QImage:
    """The right way up, whichever way the phone was held."""
    data = read_bytes(path, MOST_BYTES)
    try:
        return unpacked(in_a_usual_form(data), longest, upright=True)
    except BadInput as error:
        raise bad_file(path, str(error) if data else "the file is empty") from None


def lightened(picture: str) -> str:
    """A map's picture, no larger than a background need be."""
    given = decoded(picture)
    if len(given.data) <= LIGHT and max(given.width, given.height) <= WORKING:
        return picture
    return packed(unpacked(given.data, BACKGROUND, upright=False))


def packed(image: QImage) -> str:
    buffer = QBuffer()
    writer = QImageWriter(buffer, QByteArray(b"jpeg"))
    writer.setQuality(85)
    writer.write(image)
    return bytes(buffer.data().toBase64().data()).decode()


def clockwise(corners: Sequence[Point]) -> list[Point]:
    """From the top left of the photograph, in whatever order they were clicked."""
    x, y = (sum(axis) / len(corners) for axis in zip(*corners, strict=True))
    ring = sorted(corners, key=lambda corner: math.atan2(corner[1] - y, corner[0] - x))
    first = ring.index(min(ring, key=sum))
    return ring[first:] + ring[:first]


def straightened(photograph: QImage, corners: Sequence[Point], shape: Point, longest: int = BACKGROUND) -> QImage:
    """What lies between four corners, clockwise from the north-west, as a table of this shape seen from above."""
    trios = ((corners[n - 2], corners[n - 1], corners[n]) for n in range(4))
    width, height = (max(1, round(side * longest / max(shape))) for side in shape)
    transform, flat = QTransform(), polygon([(0, 0), (width, 0), (width, height), (0, height)])
    convex = all((b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]) > 1 for a, b, c in trios)
    if not convex or not QTransform.quadToQuad(polygon(corners), flat, transform):
        raise BadInput("Those four points are not the corners of a table. Drag them to its corners.")
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(transform)
        painter.drawImage(0, 0, photograph)
    return image
