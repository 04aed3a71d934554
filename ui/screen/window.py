"""The player screen's window. It is handed what one audience knows, and has no way to reach the game."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen
from PySide6.QtWidgets import QStackedLayout, QWidget

from ui.board.canvas import BoardCanvas
from ui.board.motion.flourish import Flourish
from ui.screen.show import Show
from ui.widgets.actions import Action, full_screen_key
from umpire.engine.state import UMPIRE
from umpire.host.spectator import Look

_CAMERA_EVENTS = (QEvent.Type.Wheel, QEvent.Type.NativeGesture, QEvent.Type.MouseMove, QEvent.Type.KeyPress)


def pixels_an_inch(screen: QScreen, diagonal: float) -> float:
    """From the diagonal that the umpire measures, as televisions misreport their own size."""
    return math.hypot(screen.size().width(), screen.size().height()) / diagonal


def _identity(monitor: QScreen) -> tuple[str, ...]:
    """Its name alone may be only that of its socket."""
    return monitor.name(), monitor.manufacturer(), monitor.model(), monitor.serialNumber()


class PlayerScreen(QWidget):
    """`consoles_monitor` gives the one that it must never take by itself. It stays `on` while it is unplugged."""

    closed = Signal()
    blackout_changed = Signal()

    def __init__(self, consoles_monitor: Callable[[], QScreen | None] = lambda: None) -> None:
        super().__init__()
        self.spectacle = Show()
        self.canvas = BoardCanvas()
        self.flourish = Flourish(self.canvas)
        self.page: QWidget | None = None
        self.monitor: QScreen | None = None
        self.diagonal = 0.0
        self.on = self.blacked_out = False
        self._consoles_monitor = consoles_monitor
        self._awaited: tuple[str, ...] | None = None
        self._black = QWidget()
        self._black.setStyleSheet("background: black")
        self._black.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._layers = QStackedLayout(self)
        for layer in (self.spectacle, self.canvas, self._black):
            self._layers.addWidget(layer)
        self.setWindowTitle("Umpire: player screen")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.resize(1280, 720)
        for watched in (self.canvas, self.canvas.viewport()):
            watched.installEventFilter(self)
        Action(self, "Black out", lambda: self.black_out(not self.blacked_out), "B", "Ctrl+B")
        Action(self, "Close", self._give_way, "Esc")
        full_screen_key(self)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self.monitor_removed)
        application.screenAdded.connect(self.monitor_added)

    def take(self, look: Look, *, tiled: bool = False) -> None:
        if look.view.audience == UMPIRE:
            raise ValueError("the player screen never shows the umpire's view")
        self.spectacle.take(look, tiled=tiled)
        self._show_to_scale()
        for beats in look.actions if self.diagonal and not look.cut else ():
            self.flourish.play(beats)

    def black_out(self, on: bool) -> None:
        self.blacked_out = on
        self._raise_layer()
        self.blackout_changed.emit()

    def present(self, page: QWidget | None) -> None:
        """Shows a page of its own or, with None, the game again. A blackout stays."""
        if self.page:
            self._layers.removeWidget(self.page)
            self.page.deleteLater()
        self.page = page
        if page:
            self._layers.addWidget(page)
        self._raise_layer()

    def lock_scale(self, diagonal: float) -> None:
        """One inch of table to one inch of a screen with this diagonal; 0 is the show. Shift-drag still pans."""
        self.diagonal = diagonal
        self._raise_layer()
        self._show_to_scale()

    def show_on(self, monitor: QScreen | None) -> None:
        """Fills a monitor or, with None, is an ordinary window."""
        self.on, self._awaited = True, None
        if monitor:
            self.setScreen(monitor)
            self.setGeometry(monitor.geometry())
            self.showFullScreen()
        else:
            self.showNormal()
        self.monitor = monitor
        self._show_to_scale()

    def monitor_removed(self, monitor: QScreen) -> None:
        """Left alone, the desktop would move it over the umpire's console."""
        if monitor is self.monitor and self.on:
            self.monitor, self._awaited = None, _identity(monitor)
            self.hide()

    def monitor_added(self, monitor: QScreen) -> None:
        """Only its own brings it back, and not even that if the console is now on it."""
        if self._awaited == _identity(monitor) and monitor is not self._consoles_monitor():
            self.show_on(monitor)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _CAMERA_EVENTS:
            return False
        if event.type() != QEvent.Type.MouseMove:
            return True
        return not QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            self.monitor = self.screen() if self.isFullScreen() else None

    def closeEvent(self, event: QCloseEvent) -> None:
        self.on, self._awaited = False, None
        self.closed.emit()

    def _give_way(self) -> None:
        """Only where it can be covering the console. On a monitor of its own, a stray Esc must not put it out."""
        if self.screen() is self._consoles_monitor():
            self.close()

    def _raise_layer(self) -> None:
        game = self.canvas if self.diagonal else self.spectacle
        self._layers.setCurrentWidget(self._black if self.blacked_out else self.page or game)

    def _show_to_scale(self) -> None:
        if self.diagonal and (view := self.spectacle.view):
            self.canvas.show_scene(view.scene, view.sides, faded=view.measuring == "none")
            if (scale := pixels_an_inch(self.screen(), self.diagonal)) != self.canvas.lens.scale:
                self.canvas.hold_scale(scale)
                self.canvas.fitted = False
