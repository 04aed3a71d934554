"""The player screen's window. It is handed Views, and has no way to reach the game."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QStackedLayout, QWidget

from ui.board.canvas import BoardCanvas
from ui.convention.how_to_play import HowToPlay
from ui.screen.billboard import HEIGHT, WIDTH, Billboard
from ui.widgets.actions import Action, full_screen_key
from ui.widgets.basics import frame, row
from umpire.engine.state import UMPIRE
from umpire.engine.views.view import View

_CAMERA_EVENTS = (QEvent.Type.Wheel, QEvent.Type.MouseMove, QEvent.Type.KeyPress)


def pixels_an_inch(screen: QScreen, diagonal: float) -> float:
    """From the diagonal that the umpire measures, as televisions misreport their own size."""
    return math.hypot(screen.size().width(), screen.size().height()) / diagonal


class PlayerScreen(QWidget):
    closed = Signal()
    blackout_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.canvas = BoardCanvas()
        self.billboard = Billboard()
        self.diagonal = 0.0
        self._monitor: QScreen | None = None
        self._unplugged = False
        self._explaining = False
        self._black = QWidget()
        self._black.setStyleSheet("background: black")
        self._black.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._rules = HowToPlay()
        self._layers = QStackedLayout(self)
        for layer in (frame(row(self.canvas, self.billboard, gap=0)), self._rules, self._black):
            self._layers.addWidget(layer)
        self.setWindowTitle("Umpire: player screen")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.resize(1280, 720)
        for watched in (self.canvas, self.canvas.viewport()):
            watched.installEventFilter(self)
        Action(self, "Black out", lambda: self.black_out(not self.blacked_out), "B", "Ctrl+B")
        full_screen_key(self)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self.monitor_removed)
        application.screenAdded.connect(self.monitor_added)

    @property
    def blacked_out(self) -> bool:
        return self._layers.currentWidget() is self._black

    def show_view(self, view: View) -> None:
        if view.audience == UMPIRE:
            raise ValueError("the player screen never shows the umpire's view")
        self.canvas.show_scene(view.scene, view.sides, faded=view.measuring == "none")
        self.billboard.show_view(view)
        self._hold_scale()

    def black_out(self, on: bool) -> None:
        self._layers.setCurrentIndex(2 if on else int(self._explaining))
        self.blackout_changed.emit()

    def explain(self, title: str, paragraphs: Sequence[str]) -> None:
        """Shows how to play or, with no paragraphs, the table again. A blackout stays."""
        self._rules.show_text(title, paragraphs)
        self._explaining = bool(paragraphs)
        self.black_out(self.blacked_out)

    def lock_scale(self, diagonal: float) -> None:
        """One inch of table to one inch of a screen with this diagonal; 0 frees the camera. Shift-drag still pans."""
        if diagonal != self.diagonal:
            self.diagonal = diagonal
            self.billboard.setVisible(not diagonal)
            self._hold_scale() if diagonal else self.canvas.fit()

    def show_on(self, monitor: QScreen | None) -> None:
        """Fills a monitor or, with None, is an ordinary window."""
        self._monitor, self._unplugged = monitor, False
        if monitor:
            self.setScreen(monitor)
            self.setGeometry(monitor.geometry())
            self.showFullScreen()
        else:
            self.showNormal()
        self._hold_scale()

    def monitor_removed(self, monitor: QScreen) -> None:
        """Left alone, the desktop would move it over the umpire's console."""
        if monitor is self._monitor:
            self._monitor, self._unplugged = None, True
            self.hide()

    def monitor_added(self, monitor: QScreen) -> None:
        if self._unplugged:
            self.show_on(monitor)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.diagonal or event.type() not in _CAMERA_EVENTS:
            return False
        if isinstance(event, QKeyEvent) or event.type() == QEvent.Type.Wheel:
            return True
        return not QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.billboard.setFixedWidth(round(min(self.height() * WIDTH / HEIGHT, self.width() * 0.4)))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._unplugged = False
        self.closed.emit()

    def _hold_scale(self) -> None:
        if self.diagonal and (scale := pixels_an_inch(self.screen(), self.diagonal)) != self.canvas.lens.scale:
            self.canvas.hold_scale(scale)
