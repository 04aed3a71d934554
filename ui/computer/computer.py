"""Tells the computer when to take its turns in the open game."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from ui.computer.pace import TABLE, milliseconds, pace
from ui.session import Session
from umpire.bots.roles import ComputerRoles
from umpire.engine.errors import StorageError, UmpireError
from umpire.engine.state import UMPIRE
from umpire.host.computer import ComputerTurns

REPLY = 250
"""Milliseconds before it answers a prompt: people are in the middle of an action, and waiting."""


class Computer(QObject):
    """`held` says that the umpire is busy with something that a move would disturb."""

    changed = Signal()

    def __init__(self, session: Session, held: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._held = session, held
        self.turns = ComputerTurns(session.host)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.tick)
        session.played.connect(self._plan)
        session.closing.connect(self._timer.stop)
        self._plan()

    @property
    def due(self) -> bool:
        """It will look for something to do when its time comes."""
        return self._timer.isActive()

    @property
    def waiting_for_the_table(self) -> bool:
        return pace() == TABLE and not self._session.game.waiting and bool(self._session.chores)

    def hand(self, roles: ComputerRoles, solo: str | None = None) -> None:
        """Changes what it plays, and lets it go on. With `solo`, the window shows only what that side knows."""
        if solo != self._session.solo:
            self._session.chosen = solo or UMPIRE
        self._session.prefer(computer=roles, solo=solo)
        self.turns.paused = False
        self.turns.look_afresh()
        self._plan()

    def toggle(self) -> None:
        self.turns.paused = not self.turns.paused
        self._plan()

    def step(self) -> None:
        """One action, and then a pause."""
        self.turns.paused = True
        self._act() if self._session.live else self._plan()

    def tick(self) -> None:
        if self.turns.paused:
            return
        session = self._session
        if session.live and not (self._held() or session.refusal or self.waiting_for_the_table):
            self._act()
        else:
            self._timer.start(REPLY)
            self.changed.emit()

    def _plan(self) -> None:
        wait = REPLY if self._session.game.waiting else milliseconds()
        self._timer.start(wait) if self.turns.going else self._timer.stop()
        self.changed.emit()

    def _act(self) -> None:
        try:
            self.turns.step()
        except UmpireError as error:
            self._session.failed.emit(f"The computer has paused. {error}", isinstance(error, StorageError))
        finally:
            self._plan()
