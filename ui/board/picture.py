"""A scene on any surface: a thumbnail, a report or a printed page."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from ui.board.drawing.ground import ground_stamp
from ui.board.drawing.lens import Lens, rect_of
from ui.board.drawing.scene import drawing_of
from umpire.engine.scene import Scene
from umpire.engine.views.view import Party

LETTERED_FROM = 400
"""A picture whose longer side has fewer pixels than this is a thumbnail."""


def paint_scene(
    painter: QPainter,
    rect: QRectF | QRect,
    scene: Scene,
    sides: Sequence[Party],
    *,
    turn: int = 0,
    hidden: frozenset[str] = frozenset(),
) -> None:
    """Fits the table in `rect`. Letters are sized in the painter's units, so scale the painter for a printer."""
    if scene.board is None:
        return
    lens = Lens(turn=turn).fitted(scene.board, rect.width(), rect.height())
    frame = rect_of(lens.frame(scene.board))
    lens = lens._replace(small=max(rect.width(), rect.height()) < LETTERED_FROM)
    painter.save()
    painter.translate(QRectF(rect).center() - frame.center())
    painter.setClipRect(frame, Qt.ClipOperation.IntersectClip)
    ground_stamp(scene.board, tuple(sides), lens, hidden, False).press(painter)
    for stamp in sorted(drawing_of(scene, sides, lens, hidden).stamps, key=lambda stamp: stamp.depth):
        stamp.press(painter)
    painter.restore()


def picture_of(scene: Scene, sides: Sequence[Party], size: QSize | tuple[int, int], ratio: float = 1) -> QImage:
    """Clear where the table does not fill it. `ratio` gives it that many pixels to each of `size`'s."""
    size = QSize(*size) if isinstance(size, tuple) else size
    image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_scene(painter, QRectF(0, 0, size.width(), size.height()), scene, sides)
    return image
