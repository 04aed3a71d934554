"""Lets the computer take its turns in the open game, one action at a time."""

import random
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from ui.computer.pace import TABLE, milliseconds, pace
from ui.session import SOLO, Session
from umpire.bots.stand_in import Handed, StandIn, handed_in
from umpire.engine.errors import StorageError, UmpireError
from umpire.engine.history.answering import COMPUTER
from umpire.engine.rules.driver import Outcome
from umpire.engine.state import UMPIRE

REPLY = 250
"""Milliseconds before it answers a prompt: people are in the middle of an action, and waiting."""


class Computer(QObject):
    """`held` says that the umpire is busy with something that a move would disturb. A reopened game starts paused.

    It is `idle` when it has looked at the game as it stands, and found nothing to do.
    """

    changed = Signal()

    def __init__(self, session: Session, held: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._game, self._held = session, session.game, held
        self.rng = random.Random()
        self.paused = self._game.state.clock.turn > 0 or self._game.history.head < len(self._game.history.line)
        self.idle = False
        self._head, self._acting = self._game.history.head, False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.tick)
        session.played.connect(self._played)
        session.closing.connect(self._timer.stop)
        self._take_seats()

    @property
    def due(self) -> bool:
        """It will look for something to do when its time comes."""
        return self._timer.isActive()

    @property
    def waiting_for_the_table(self) -> bool:
        return pace() == TABLE and not self._game.waiting and bool(self._session.chores)

    def hand(self, handed: Handed, solo: str | None = None) -> None:
        """Changes what it plays, and lets it go on. With `solo`, the window shows only what that side knows."""
        session, was = self._session, self._session.solo
        session.prefer(COMPUTER, handed.model_dump(mode="json"))
        if solo != was:
            session.chosen = solo or UMPIRE
            session.prefer(SOLO, solo)
        self.paused = False
        self._take_seats()

    def toggle(self) -> None:
        self.paused = not self.paused
        self._plan()

    def step(self) -> None:
        """One action, and then a pause."""
        self.paused = True
        if self._session.live:
            self._act()
        self._plan()

    def tick(self) -> None:
        if self.paused:
            return
        session = self._session
        if session.live and not (self._held() or session.refusal or self.waiting_for_the_table):
            self._act()
            self._plan()
        else:
            self._timer.start(REPLY)
            self.changed.emit()

    def _take_seats(self) -> None:
        """Afresh after whatever a person does, which may give an idle piece something to do."""
        self.handed = handed_in(self._game)
        self._stand_in = StandIn(self._game, self.handed, self.rng, self._session.solo)
        self.idle = False
        self._plan()

    def _plan(self) -> None:
        going = self.handed.anything and not (self.paused or self.idle or self._game.state.clock.over)
        self._timer.start(REPLY if self._game.waiting else milliseconds()) if going else self._timer.stop()
        self.changed.emit()

    def _act(self) -> None:
        session, before, starting = self._session, self._game.state, self._game.waiting is None
        outcome = self._stepped()
        self.idle = outcome is None
        if outcome:
            session.automatic |= starting
            self._acting = True
            try:
                session.took(before, outcome)
            finally:
                self._acting = False

    def _stepped(self) -> Outcome | None:
        """Whatever goes wrong leaves it paused, so that it does not go wrong every two seconds."""
        paused, self.paused = self.paused, True
        try:
            outcome = self._stand_in.step()
        except UmpireError as error:
            self._session.failed.emit(f"The computer has paused. {error}", isinstance(error, StorageError))
            return None
        finally:
            self.changed.emit()
        self.paused = paused
        return outcome

    def _played(self) -> None:
        """After an Undo, an Amend or the cancelling of its action, it would only do the same again."""
        session, head, waiting = self._session, self._game.history.head, self._game.waiting
        cancelled = session.automatic and not waiting and head == self._head and not self._acting
        self.paused |= head < self._head or cancelled or bool(waiting and waiting.run.attempt.amending)
        session.automatic &= waiting is not None
        self._head = head
        self._plan() if self._acting else self._take_seats()
