"""The ground and its overlays as pictures: a sharp one for a camera at rest, and a rough one while it moves."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from ui.board.drawing.ground import ground_stamp
from ui.board.drawing.lens import Lens
from ui.board.drawing.overlays import overlay_stamps
from ui.board.drawing.tags import Room
from ui.screen.camera import Framing
from ui.theme import colour, theme
from umpire.engine.scene import Board, Overlay, Scene
from umpire.engine.views.view import Party

ROUGH_PIXELS = 1_200_000
BOLD = 2
"""How much thicker lines are than on the console."""


class _Plate:
    """One picture. Its ground is kept while only the overlays change."""

    def __init__(self) -> None:
        self._board: Board | None = None
        self._style: object = None
        self._overlays: Sequence[Overlay] | None = None
        self._ground = self._picture = QImage()

    def picture(self, scene: Scene, sides: tuple[Party, ...], size: QSize, corner: QPointF, scale: float) -> QImage:
        """`corner` is where the table's own falls in it."""
        assert scene.board
        lens, style = Lens(scale / BOLD, small=True), (sides, size, corner, scale, theme())
        if scene.board is not self._board or style != self._style:
            self._board, self._style, self._overlays = scene.board, style, None
            self._ground = QImage(size, QImage.Format.Format_RGB32)
            self._ground.fill(colour(theme().panel))
            with _painter(self._ground, corner) as painter:
                ground_stamp(scene.board, sides, lens, frozenset(), False).press(painter)
        if scene.overlays != self._overlays:
            self._overlays, self._picture, frame = scene.overlays, self._ground.copy(), lens.frame(scene.board)
            bare = [replace(overlay, text="") for overlay in scene.overlays]
            with _painter(self._picture, corner) as painter:
                for stamp in sorted(
                    overlay_stamps(bare, sides, lens, frame, (), Room(frame)), key=lambda one: one.depth
                ):
                    stamp.press(painter)
        return self._picture


def _painter(image: QImage, corner: QPointF) -> QPainter:
    painter = QPainter(image)
    painter.setClipRect(image.rect())
    painter.translate(corner)
    painter.scale(BOLD, BOLD)
    return painter


class Backdrop:
    def __init__(self) -> None:
        self._sharp, self._rough = _Plate(), _Plate()

    def paint(
        self,
        painter: QPainter,
        stage: QRectF,
        scene: Scene,
        sides: tuple[Party, ...],
        framing: Framing,
        *,
        moving: bool,
    ) -> None:
        assert scene.board
        board, corner = scene.board, QPointF(*framing.pixel((0, 0), stage))
        if moving:
            scale = math.sqrt(ROUGH_PIXELS / (board.width * board.height))
            size = QSize(math.ceil(board.width * scale), math.ceil(board.height * scale))
            table = QRectF(corner, size.toSizeF() * framing.scale / scale)
            if not table.contains(stage):
                painter.fillRect(stage, colour(theme().panel))
            painter.drawImage(table, self._rough.picture(scene, sides, size, QPointF(), scale))
        else:
            ratio = painter.deviceTransform().m11()
            size, corner = (stage.size() * ratio).toSize(), (corner - stage.topLeft()) * ratio
            painter.drawImage(stage, self._sharp.picture(scene, sides, size, corner, framing.scale * ratio))
