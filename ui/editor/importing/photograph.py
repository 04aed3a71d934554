"""From a photograph of the real table to a background to trace over."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QLabel, QWidget

from ui.board.drawing.lens import pen, polygon, use
from ui.editor.tools.handles import BLUE, WHITE
from ui.forms.images import clockwise, packed, straightened
from ui.forms.parts import Rows
from ui.theme import INK, colour, theme
from ui.widgets.basics import Grow, button, column, divider, frame, label, restyle, row
from ui.widgets.editors import Editor
from ui.widgets.glyphs import CENTRE, paint_text
from ui.widgets.painted import smooth_painter
from umpire.boards.plane import distance
from umpire.engine.errors import BadInput
from umpire.engine.fields import Number
from umpire.engine.state import Point

SIDE = Number(1, 2000, whole=False, unit="″")
MARGIN, GRIP, LOUPE, PREVIEW = 40, 18, 70, 300
SMOOTH = Qt.TransformationMode.SmoothTransformation
NAMES = ("NW", "NE", "SE", "SW")
ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class Corners(QWidget):
    """`corners` are in the photograph's pixels, and may lie a little outside it."""

    changed = Signal()

    def __init__(self, photograph: QImage) -> None:
        super().__init__()
        self.photograph = photograph
        self.corners: list[Point] = []
        self.names = NAMES
        self._ordered = False
        self._held, self._dragging, self._shown = 0, False, QPixmap.fromImage(photograph)
        self.setAccessibleName("The photograph")
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def lens(self) -> QTransform:
        """From the photograph's pixels to the widget's."""
        size = self.photograph.size()
        scale = max(1e-3, min((self.width() - 2 * MARGIN) / size.width(), (self.height() - 2 * MARGIN) / size.height()))
        left, top = (self.width() - size.width() * scale) / 2, (self.height() - size.height() * scale) / 2
        return QTransform(scale, 0, 0, scale, left, top)

    def mark(self, corners: list[Point]) -> None:
        self.corners, self._held, self._ordered = corners, 0, bool(corners)
        self.update()
        self.changed.emit()

    def take_whole(self) -> None:
        width, height = self.photograph.width(), self.photograph.height()
        self.mark([(0, 0), (width, 0), (width, height), (0, height)])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._point(event)
        gaps = [distance(point, corner) * self.lens.m11() for corner in self.corners]
        if len(gaps) < 4 and min(gaps, default=GRIP) >= GRIP:
            self.corners, gaps = [*self.corners, point], [*gaps, 0]
        self._held, self._dragging = gaps.index(min(gaps)), True
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self.corners[self._held] = self._point(event)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragging = False
        if len(self.corners) == 4 and not self._ordered:
            self.corners, self._ordered = clockwise(self.corners), True
        self.update()
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.corners and event.key() == Qt.Key.Key_Space:
            self._held = (self._held + 1) % len(self.corners)
        elif self.corners and (way := ARROWS.get(Qt.Key(event.key()))):
            (x, y), step = self.corners[self._held], (10 if event.modifiers() else 1) / self.lens.m11()
            self.corners[self._held] = x + way[0] * step, y + way[1] * step
            self.changed.emit()
        else:
            super().keyPressEvent(event)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        points = [self.lens.map(QPointF(*corner)) for corner in self.corners]
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), colour(theme().canvas))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            whole = QRectF(self._shown.rect())
            painter.drawPixmap(self.lens.mapRect(whole), self._shown, whole)
            self.paint_outline(painter, points)
            for number, point in enumerate(points):
                use(painter, WHITE if number == self._held and self.hasFocus() else BLUE, pen(INK, 1.5))
                painter.drawEllipse(point, 14, 14)
                text = self.names[number] if len(points) == 4 and not self._dragging else str(number + 1)
                paint_text(painter, QRectF(point.x() - 16, point.y() - 14, 32, 28), text, 11, 700, INK, CENTRE)
            if self._dragging:
                self._paint_loupe(painter, points[self._held])

    def paint_outline(self, painter: QPainter, points: list[QPointF]) -> None:
        use(painter, BLUE, pen(BLUE, 2), 30)
        painter.drawPolygon(polygon((point.x(), point.y()) for point in points))

    def _paint_loupe(self, painter: QPainter, at: QPointF) -> None:
        (x, y), reach = self.corners[self._held], LOUPE / self.lens.m11() / 3
        glass = QRectF(at.x() - LOUPE, at.y() - LOUPE, 2 * LOUPE, 2 * LOUPE)
        painter.fillRect(glass, colour(theme().canvas))
        painter.drawPixmap(glass, self._shown, QRectF(x - reach, y - reach, 2 * reach, 2 * reach))
        use(painter, "", pen(WHITE, 1.2))
        painter.drawRect(glass)
        painter.drawLine(at - QPointF(12, 0), at + QPointF(12, 0))
        painter.drawLine(at - QPointF(0, 12), at + QPointF(0, 12))

    def _point(self, event: QMouseEvent) -> Point:
        x, y = min(max(event.position().x(), 0), self.width()), min(max(event.position().y(), 0), self.height())
        point = self.lens.inverted()[0].map(QPointF(x, y))
        return point.x(), point.y()


class PhotographPage(QWidget):
    """`use_it` is given the background in base64, and the table's width and depth."""

    def __init__(self, photograph: QImage, size: Point, use_it: Callable[[str, float, float], object]) -> None:
        super().__init__()
        self.corners, self._use_it = Corners(photograph), use_it
        self._sides = Editor(SIDE, size[0], "Width"), Editor(SIDE, size[1], "Depth")
        self._message, self._preview = label(wrap=True), QLabel()
        self._preview.setFixedSize(PREVIEW, PREVIEW - 40)
        self._preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._turn, self._use = button("Turn", self._turn_it), button("Use as the background", self._done, "primary")
        self.setLayout(row(Grow(self.corners), divider(upright=True), self._panel(), gap=0))
        self.setFocusProxy(self.corners)
        for part in (self.corners, *self._sides):
            part.changed.connect(self._show)
        self._show()

    def _panel(self) -> QWidget:
        rows = Rows()
        rows.put("West to east", self._sides[0])
        rows.put("North to south", self._sides[1])
        again = button("Start again", lambda: self.corners.mark([]))
        whole = button("It is square already", self.corners.take_whole, "link", "Use the whole picture.")
        first = label("1 · The table’s corners", "heading"), self._message, row(whole, None)
        second = label("2 · Its real size", "heading"), rows
        made = frame(column(*first, 8, *second, self._preview, row(self._turn, again), None, self._use, margin=16))
        made.setFixedWidth(PREVIEW + 32)
        return made

    def _shape(self) -> Point:
        return self._sides[0].value(), self._sides[1].value()

    def _turn_it(self) -> None:
        self.corners.mark(self.corners.corners[-1:] + self.corners.corners[:-1])

    def _show(self) -> None:
        left, image = 4 - len(self.corners.corners), QImage()
        text, role = f"Click the four corners of the table, in any order: {left} to go.", ""
        if not left:
            try:
                image = straightened(self.corners.photograph, self.corners.corners, self._shape(), 2 * PREVIEW)
                image = image.scaled(self._preview.size(), Qt.AspectRatioMode.KeepAspectRatio, SMOOTH)
                text = "Drag any corner that is not quite right."
            except BadInput as error:
                text, role = str(error), "bad"
        self._message.setText(text)
        restyle(self._message, role)
        self._preview.setPixmap(QPixmap.fromImage(image))
        self._turn.setEnabled(not left)
        self._use.setEnabled(not image.isNull())

    def _done(self) -> None:
        shape = self._shape()
        self._use_it(packed(straightened(self.corners.photograph, self.corners.corners, shape)), *shape)
