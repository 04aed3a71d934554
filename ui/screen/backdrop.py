"""The ground and its overlays as pictures: a rough one of the whole table, and a sharp one for a close-up at rest."""

import math
from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from ui.board.drawing.ground import ground_stamp
from ui.board.drawing.lens import Lens
from ui.board.drawing.overlays import overlay_stamps
from ui.board.drawing.tags import Room
from ui.screen.camera import Framing
from ui.theme import colour, theme
from umpire.engine.scene import Board, Overlay
from umpire.engine.views.view import Party, View

ROUGH_PIXELS, HAZE_PIXELS = 1_600_000, 300_000
STRETCH = 1.3
"""The rough picture serves until it is enlarged by more than this. Only a close-up is quick to draw."""
BOLD = 2
"""How much thicker lines are than on the console."""


class _Haze:
    """Sight cones are faint, many and large, so they are drawn once and small, and stretched over the table."""

    def __init__(self) -> None:
        self._cones: list[Overlay] = []
        self._picture = QImage()

    def paint(self, painter: QPainter, view: View, board: Board, scale: float) -> None:
        cones = [overlay for overlay in view.scene.overlays if overlay.kind == "cone"]
        size, own_scale = _sized(board, HAZE_PIXELS)
        if cones and (cones != self._cones or size != self._picture.size()):
            self._cones, self._picture = cones, QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as own:
                _press(own, cones, view.sides, board, own_scale)
        if cones:
            painter.drawImage(QRectF(QPointF(), size.toSizeF() * scale / own_scale), self._picture)


class _Plate:
    """One picture. Its ground is kept while only the overlays change."""

    def __init__(self, haze: _Haze) -> None:
        self._haze = haze
        self._board: Board | None = None
        self._style: object = None
        self._overlays: tuple[Overlay, ...] | None = None
        self._ground = self._picture = QImage()

    def picture(self, view: View, board: Board, size: QSize, corner: QPointF, scale: float) -> QImage:
        """`corner` is where the table's own falls in it."""
        overlays, style = view.scene.overlays, (view.sides, size, corner, scale, theme())
        if board is not self._board or style != self._style:
            self._board, self._style, self._overlays = board, style, None
            self._ground = QImage(size, QImage.Format.Format_RGB32)
            self._ground.fill(colour(theme().canvas))
            with _painter(self._ground, corner) as painter:
                ground_stamp(board, view.sides, Lens(scale / BOLD, small=True), frozenset(), False).press(painter)
        if overlays != self._overlays:
            self._overlays, self._picture = overlays, self._ground.copy()
            with _painter(self._picture, corner) as painter:
                self._haze.paint(painter, view, board, scale / BOLD)
                _press(painter, (one for one in overlays if one.kind != "cone"), view.sides, board, scale / BOLD)
        return self._picture


class Backdrop:
    def __init__(self) -> None:
        haze = _Haze()
        self._sharp, self._rough = _Plate(haze), _Plate(haze)

    def paint(self, painter: QPainter, stage: QRectF, view: View, framing: Framing, *, moving: bool) -> None:
        board, corner = view.scene.board, QPointF(*framing.pixel((0, 0), stage))
        assert board
        (size, scale), ratio = _sized(board, ROUGH_PIXELS), painter.deviceTransform().m11()
        if moving or framing.scale * ratio <= scale * STRETCH:
            table = QRectF(corner, size.toSizeF() * framing.scale / scale)
            if not table.contains(stage):
                painter.fillRect(stage, colour(theme().canvas))
            painter.drawImage(table, self._rough.picture(view, board, size, QPointF(), scale))
        else:
            size, corner = (stage.size() * ratio).toSize(), (corner - stage.topLeft()) * ratio
            painter.drawImage(stage, self._sharp.picture(view, board, size, corner, framing.scale * ratio))


def _sized(board: Board, pixels: int) -> tuple[QSize, float]:
    """The size and scale of a picture of the whole table."""
    scale = math.sqrt(pixels / (board.width * board.height))
    return QSize(math.ceil(board.width * scale), math.ceil(board.height * scale)), scale


def _painter(image: QImage, corner: QPointF) -> QPainter:
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipRect(image.rect())
    painter.translate(corner)
    painter.scale(BOLD, BOLD)
    return painter


def _press(
    painter: QPainter, overlays: Iterable[Overlay], sides: tuple[Party, ...], board: Board, scale: float
) -> None:
    """Without their words, which would be too small."""
    lens = Lens(scale, small=True)
    bare, frame = [replace(overlay, text="") for overlay in overlays], lens.frame(board)
    for stamp in sorted(overlay_stamps(bare, sides, lens, frame, (), Room(frame)), key=lambda one: one.depth):
        stamp.press(painter)
