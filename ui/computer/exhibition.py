"""The open game's scenario playing itself on the player screen, again and again. Its games live in memory alone."""

import random

from PySide6.QtCore import QObject, QTimer

from ui.computer.pace import milliseconds
from ui.screen.projector import Projector
from ui.session import Session
from umpire.bots.autoplay import MOST_STEPS
from umpire.bots.trials import BOTS, DEFAULT_BOT
from umpire.engine.errors import UmpireError
from umpire.host.again import demonstration
from umpire.host.seats import COMPUTER

RESULT, UNSEEN = 8000, 30
"""Milliseconds for which a result stays up, and that a step takes when the crowd can see nothing of it."""


class Exhibition(QObject):
    """It gives the screen back as soon as the real game moves, or the screen is switched off."""

    def __init__(self, session: Session, projector: Projector, parent: QObject) -> None:
        super().__init__(parent)
        self._real, self._projector = session, projector
        self._state = session.game.state
        self._players = {side: BOTS[DEFAULT_BOT](random.Random()) for side in self._state.sides}
        self.shown: Session | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.tick)
        session.played.connect(self._give_way)
        session.closing.connect(self.stop)
        projector.changed.connect(self._give_way)

    def start(self) -> None:
        self._state = self._real.game.state
        if not self._projector.on:
            self._projector.switch_on(self._projector.audience, self._projector.monitor)
        self.tick()
        self._projector.changed.emit()

    def stop(self) -> None:
        shown, self.shown = self.shown, None
        self._timer.stop()
        if shown and self._projector.session is shown:
            self._projector.follow(self._real)
            self._projector.changed.emit()

    def tick(self) -> None:
        try:
            self._timer.start(self._play(self.shown) if self.shown else self._deal())
        except UmpireError as error:
            self.stop()
            self._real.failed.emit(f"The demonstration has stopped. {error}", False)

    def _deal(self) -> int:
        self.shown = Session(demonstration(self._real.host))
        self._projector.follow(self.shown)
        return milliseconds()

    def _play(self, shown: Session) -> int:
        game, audience = shown.game, self._projector.audience
        before = game.view(audience, focus=(), log=1)
        if game.state.clock.over or game.waiting or game.history.head >= MOST_STEPS:
            return self._deal()
        if not shown.host.autoplay(shown.host.asker(COMPUTER), self._players):
            return self._deal()
        after = game.view(audience, focus=(), log=1)
        return (
            RESULT
            if after.over
            else UNSEEN
            if (after.scene, after.log) == (before.scene, before.log)
            else milliseconds()
        )

    def _give_way(self) -> None:
        if self._real.game.state is not self._state or not self._projector.on:
            self.stop()
