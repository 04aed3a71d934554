"""Feeds the player screen from a game, and the card from which the umpire works it."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame

from ui.preferences import prefer, preference
from ui.screen.window import PlayerScreen
from ui.session import Session
from ui.widgets.basics import button, column, label, row
from ui.widgets.editors import Editor
from umpire.engine.fields import Flag, Number, Option, Pick
from umpire.engine.state import EVERYONE

LOG_LINES = 40
WINDOWED = "window"


class Projector(QObject):
    """It outlives a game, so that the next one at a convention appears on the same screen."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.screen = PlayerScreen()
        self.audience = EVERYONE
        self.monitor = WINDOWED
        self.on = False
        self.session: Session | None = None
        self._timer = QTimer(self, singleShot=True, interval=20)
        self._timer.timeout.connect(self.feed)
        self.screen.closed.connect(self._closed)
        self.screen.blackout_changed.connect(self.changed)
        self.follow(session)

    def follow(self, session: Session | None) -> None:
        if self.session:
            self.session.played.disconnect(self._timer.start)
        self.session = session
        if session:
            session.played.connect(self._timer.start)
            self.feed()

    @property
    def usual_monitor(self) -> str:
        """Where it is, or else the second screen if there is one."""
        others = [one for one in QGuiApplication.screens() if one is not QGuiApplication.primaryScreen()]
        return self.monitor if self.on or not others else others[0].name()

    def switch_on(self, audience: str = EVERYONE, monitor: str = WINDOWED) -> None:
        moved = not self.on or monitor != self.monitor
        self.audience, self.monitor, self.on = audience, monitor, True
        self.feed()
        if moved:
            self.screen.show_on(next((one for one in QGuiApplication.screens() if one.name() == monitor), None))
        self.changed.emit()

    def toggle_blackout(self) -> None:
        self.screen.black_out(not self.screen.blacked_out)

    def feed(self) -> None:
        """Always the present, whatever the umpire is looking at."""
        if self.on and self.session:
            game = self.session.game
            audience = self.audience if self.audience in game.state.sides else EVERYONE
            self.screen.show_view(game.view(audience, focus=(), log=LOG_LINES))

    def _closed(self) -> None:
        self.on = False
        self.changed.emit()


class ScreenCard(QFrame):
    closed = Signal()

    def __init__(self, projector: Projector, session: Session) -> None:
        super().__init__()
        self._projector = projector
        sides = (Option(party.id, f"What {party.name} knows") for party in session.view.sides)
        self._audience = Editor(Pick((Option(EVERYONE, "What everyone knows"), *sides)), projector.audience, "It shows")
        monitors = [Option(one.name(), f"Full screen on {one.name()}") for one in QGuiApplication.screens()]
        self._monitor = Editor(Pick((Option(WINDOWED, "In a window"), *monitors)), projector.usual_monitor, "Where")
        self._locked = Editor(Flag("True scale, locked", "Its own camera"), bool(projector.screen.diagonal), "Scale")
        self._diagonal = Editor(Number(5, 200, whole=False, unit="″"), preference("diagonal", 43.0), "Screen diagonal")
        hint = "For a screen laid under the miniatures, measure its picture corner to corner. Ctrl+B blacks it out."
        self.setProperty("role", "prompt")
        self.setFocusProxy(self._audience)
        self.setLayout(
            column(
                label("Player screen", "strong"),
                self._audience,
                self._monitor,
                self._locked,
                row(label("Screen diagonal"), self._diagonal),
                label(hint, "muted", wrap=True),
                row(
                    button("Show", self._show, "primary"),
                    button("Switch off", self._off),
                    button("Cancel", self.closed.emit),
                ),
                margin=14,
            )
        )

    def _show(self) -> None:
        prefer("diagonal", float(self._diagonal.value()))
        self._projector.switch_on(self._audience.value(), self._monitor.value())
        self._projector.screen.lock_scale(self._diagonal.value() if self._locked.value() else 0)
        self.closed.emit()

    def _off(self) -> None:
        self._projector.screen.close()
        self.closed.emit()
