"""A scene in a widget that zooms, pans and turns. It knows no game and no session."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, filterfalse

from PySide6.QtCore import QEvent, QMargins, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPixmapCache,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QGraphicsView,
    QStyleOptionGraphicsItem,
    QToolTip,
    QWidget,
)

from ui.board.drawing.ground import ground_stamp
from ui.board.drawing.lens import CONES, TAGS, Box, Lens, Stamp, bounds, rect_of
from ui.board.drawing.overlays import overlay_stamps
from ui.board.drawing.scene import Drawing, drawing_of
from ui.board.drawing.tags import Room
from ui.board.drawing.tokens import described
from ui.theme import DARK, INK, colour, theme
from ui.units import metric
from ui.widgets.basics import label, tooltip
from ui.widgets.keyboard import is_shortcut
from ui.widgets.trackpad import pan_of, zoom_of
from umpire.boards.plane import tidy
from umpire.engine.scene import Board, Overlay, Scene, Token
from umpire.engine.state import Point
from umpire.engine.views.view import Party
from umpire.engine.words import capitalised, floor_name

CLOSEST = 160
"""Pixels to the inch."""
CAPTION = f"background: {INK}; color: {DARK.text}; font-weight: 600; border-radius: 5px; padding: 2px 8px"
CACHE_KB = 192 * 1024


class _Item(QGraphicsRectItem):
    def __init__(self, stamp: Stamp, lift: float) -> None:
        super().__init__(rect_of(stamp.box))
        self._stamp = stamp
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(stamp.depth + lift)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        self._stamp.press(painter)


class _Sheet(QGraphicsRectItem):
    """Many stamps in one picture. Sight cones reach across the table, so a picture of each would fill the memory."""

    def __init__(self, depth: float) -> None:
        super().__init__()
        self._stamps: list[Stamp] = []
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(depth)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)

    def hold(self, stamps: list[Stamp], frame: Box) -> None:
        """Only the part in which something has changed is painted again."""
        if rect_of(frame) != self.rect():
            self.setRect(rect_of(frame))
            self.setCacheMode(self.cacheMode())  # Or Qt would keep some of the pixels from before a zoom.
        if stamps != self._stamps:
            changed = set(stamps) ^ set(self._stamps) or stamps or self._stamps
            self._stamps = stamps
            self.update(rect_of(bounds(corner for one in changed for corner in (one.box[:2], one.box[2:]))))

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        for stamp in self._stamps:
            if option.exposedRect.intersects(rect_of(stamp.box)):
                stamp.press(painter)


class Layer:
    """`lift` puts its stamps just over those of the same depth in other layers."""

    def __init__(self, scene: QGraphicsScene, lift: float) -> None:
        self._scene = scene
        self._lift = lift
        self._shown: dict[int, tuple[Stamp, _Item]] = {}

    def show(self, stamps: Iterable[Stamp]) -> None:
        """Most stamps are the very ones of last time, so only the rest are compared."""
        wanted = {id(stamp): stamp for stamp in stamps}
        spare: defaultdict[Stamp, list[_Item]] = defaultdict(list)
        for key in self._shown.keys() - wanted.keys():
            stamp, item = self._shown.pop(key)
            spare[stamp].append(item)
        for key in filterfalse(self._shown.__contains__, wanted):
            stamp = wanted[key]
            alike = spare.get(stamp) if spare else None
            self._shown[key] = stamp, alike.pop() if alike else self._added(stamp)
        for item in chain.from_iterable(spare.values()):
            self._scene.removeItem(item)

    def _added(self, stamp: Stamp) -> _Item:
        item = _Item(stamp, self._lift)
        self._scene.addItem(item)
        return item


class BoardCanvas(QGraphicsView):
    """Its scene is in pixels, so that letters stay upright and sharp: a zoom stamps all anew, and a pan only scrolls.

    `redrawn` follows a pan, or a change of lens or layers: what was given to `show_over` must then be given again.
    """

    redrawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lens = Lens()
        self.shown = Scene()
        self.sides: tuple[Party, ...] = ()
        self.hidden: frozenset[str] = frozenset()
        self.drawing = Drawing()
        self._opened: Collection[str] = ()
        self._margins = QMargins(12, 12, 12, 12)
        self._faded = False
        self.fitted = True
        self._corner = QPoint()
        self._grip: QPoint | None = None
        self._style = theme(), metric()
        self._layers: dict[str, Layer] = {}
        self._cones: _Sheet | None = None
        self.setScene(QGraphicsScene(self))
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setAccessibleName("The table")
        self.viewport().setMouseTracking(True)
        self.caption = label()
        self.caption.setParent(self)
        self.caption.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.caption.setStyleSheet(CAPTION)
        self.caption.move(8, 4)
        self.caption.hide()
        QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), CACHE_KB))

    @property
    def board(self) -> Board | None:
        return self.shown.board

    @property
    def sight(self) -> Box:
        """The viewport among the stamps."""
        return *self.pixel(QPoint()), *self.pixel(self.viewport().rect().bottomRight())

    def show_scene(self, scene: Scene, sides: Sequence[Party], *, faded: bool = False) -> None:
        """With `faded`, only the ground is shown, and faintly."""
        now = tuple(sides), faded, (theme(), metric())
        if scene is self.shown and now == (self.sides, self._faded, self._style):
            return
        was, board = self.board, scene.board
        self.shown, (self.sides, self._faded, self._style) = scene, now
        level = min(self.lens.level or 0, board.levels - 1) if board and board.levels > 1 else None
        if level != self.lens.level:
            self._turn_to_floor(level)
        if board and (was is None or (was.width, was.height) != (board.width, board.height)):
            self.fit()
        else:
            self._draw()

    def open_stacks(self, ids: Collection[str]) -> None:
        """Those that hold any of these pieces are drawn at full size, and the rest inside their hexes."""
        if ids != self._opened:
            self._opened = ids
            if any(pose.opened or (pose.order and pose.token.id in ids) for pose in self.drawing.poses):
                self._draw()

    def show_over(
        self, name: str, overlays: Iterable[Overlay] = (), stamps: Sequence[Stamp] = (), under: Room | None = None
    ) -> Room:
        """Replaces what was last drawn over the scene under this name, and gives the room that is then taken."""
        room = Room(self.sight, under or self.drawing.room)
        for stamp in stamps:
            if stamp.depth > TAGS:
                room.take(stamp.box)
        frame = self.lens.frame(self.board) if self.board else self.sight
        drawn = overlay_stamps(overlays, self.sides, self.lens, frame, self.hidden, room, name)
        self._layer(name).show([*drawn, *stamps])
        return room

    def keep_clear(self, margins: QMargins) -> None:
        """The space that a fitted table leaves round it."""
        if margins != self._margins:
            self._margins = margins
            if self.fitted:
                self.fit()

    def fit(self) -> None:
        self.fitted = True
        if self.board:
            space = self.viewport().rect().marginsRemoved(self._margins)
            self.lens = self.lens.fitted(self.board, space.width(), space.height())
            self._look_at((self.board.width / 2, self.board.height / 2), QRectF(space).center())
        self._redraw()

    def zoom(self, factor: float, about: QPoint | None = None) -> None:
        if self.board:
            about = self.viewport().rect().center() if about is None else about
            point = self.table_point(about)
            least = self.lens.fitted(self.board, self.width(), self.height()).scale / 2
            self.lens = self.lens._replace(scale=min(max(self.lens.scale * factor, least), max(CLOSEST, least * 4)))
            self.fitted = False
            self._look_at(point, QPointF(about))
            self._redraw()

    def hold_scale(self, scale: float) -> None:
        """Exactly so many pixels to the inch, about the table's centre."""
        if self.board:
            self.lens, self._fitted = self.lens._replace(scale=scale), False
            self._look_at((self.board.width / 2, self.board.height / 2), QRectF(self.window().rect()).center())
            self._redraw()

    def pan(self, by: QPoint) -> None:
        """Some of the table always stays in sight."""
        if self.board:
            self.fitted = False
            left, top, right, bottom = self.lens.frame(self.board)
            x = min(max(self._corner.x() - by.x(), left - self.width() + 60), right - 60)
            y = min(max(self._corner.y() - by.y(), top - self.height() + 60), bottom - 60)
            self._scroll_to(QPoint(round(x), round(y)))
            self.redrawn.emit()

    def bring_into_sight(self, point: Point) -> None:
        at, sight = self.screen_point(point), self.viewport().rect()
        if not sight.contains(at):
            self.pan(sight.center() - at)

    def turn_to(self, degrees: int) -> None:
        """Quarter turns clockwise: at 180 the north edge is nearest."""
        self.lens = self.lens._replace(turn=round(degrees / 90) % 4 * 90)
        self.fit()

    def show_level(self, level: int) -> None:
        if self.board and self.board.levels > 1 and level != self.lens.level:
            self._turn_to_floor(min(max(level, 0), self.board.levels - 1))
            self._redraw()

    def _turn_to_floor(self, level: int | None) -> None:
        self.lens = self.lens._replace(level=level)
        self.caption.setText(capitalised(floor_name(level or 0)))
        self.caption.adjustSize()
        self.caption.setVisible(level is not None)

    def hide_layers(self, names: Iterable[str]) -> None:
        self.hidden = frozenset(names)
        self._redraw()

    def screen_point(self, point: Point) -> QPoint:
        return self._on_screen(self.lens.pixel(point))

    def token_point(self, id: str) -> QPoint:
        """Where a token is drawn, which in a stack or a carrier is beside where it stands."""
        pose = self.drawing.pose(id)
        if pose is None:
            raise KeyError(f"{id} is not on the table")
        return self._on_screen(pose.at)

    def table_point(self, at: QPoint) -> Point:
        return tidy(self.lens.inches(self.pixel(at)))

    def pixel(self, at: QPoint) -> Point:
        """A point of the viewport among the stamps."""
        return at.x() + self._corner.x(), at.y() + self._corner.y()

    def token_at(self, at: QPoint) -> Token | None:
        return self.drawing.token_at(self.pixel(at))

    def drawBackground(self, painter: QPainter, rect: QRectF | object) -> None:
        painter.fillRect(self.sceneRect(), colour(theme().canvas))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit() if self.fitted else self._scroll_to(self._corner)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange) and self.board:
            self.show_scene(self.shown, self.sides, faded=self._faded)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            token = self.token_at(event.pos())
            QToolTip.showText(event.globalPos(), tooltip(described(token)) if token else "", self.viewport())
            return True
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position().toPoint())
            return True
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if (by := pan_of(event)) is not None:
            self.pan(by)
        elif event.angleDelta().y():
            self.zoom(zoom_of(event), event.position().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and event.buttons():
            self.pan(event.position().toPoint() - self._grip)
            self._grip = event.position().toPoint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_shortcut(event):
            event.ignore()
        elif event.key() == Qt.Key.Key_F:
            self.fit()
        elif event.key() in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(0.8 if event.key() == Qt.Key.Key_Minus else 1.25)
        else:
            event.ignore()

    def _on_screen(self, pixel: Point) -> QPoint:
        return QPointF(*pixel).toPoint() - self._corner

    def _look_at(self, point: Point, at: QPointF) -> None:
        self._scroll_to((QPointF(*self.lens.pixel(point)) - at).toPoint())

    def _scroll_to(self, corner: QPoint) -> None:
        self._corner = corner
        self.setSceneRect(QRectF(self.viewport().rect().translated(corner)))
        self.viewport().update()

    def _layer(self, name: str) -> Layer:
        if name not in self._layers:
            self._layers[name] = Layer(self.scene(), len(self._layers) / 1000)
        return self._layers[name]

    def _redraw(self) -> None:
        self._draw()
        self.redrawn.emit()

    def _draw(self) -> None:
        board = self.board
        if board:  # Or the scene would go over every item to find its extent whenever one is added.
            self.scene().setSceneRect(rect_of(self.lens.frame(board)))
        self.drawing = drawing_of(
            Scene() if self._faded else self.shown, self.sides, self.lens, self.hidden, self.drawing, self._opened
        )
        ground = [ground_stamp(board, self.sides, self.lens, self.hidden, self._faded)] if board else []
        self._layer("ground").show(ground)
        self._layer("scene").show([stamp for stamp in self.drawing.stamps if stamp.depth != CONES])
        self._show_cones([stamp for stamp in self.drawing.stamps if stamp.depth == CONES])

    def _show_cones(self, stamps: list[Stamp]) -> None:
        if stamps and self.board:
            if self._cones is None:
                self._cones = _Sheet(CONES)
                self.scene().addItem(self._cones)
            self._cones.hold(stamps, self.lens.frame(self.board))
        elif self._cones:
            self.scene().removeItem(self._cones)
            self._cones = None
