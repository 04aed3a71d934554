"""A scenario playing itself on the player screen, again and again. Its games live in memory alone."""

import random

from PySide6.QtCore import QObject, QTimer

from ui.computer.pace import milliseconds
from ui.screen.projector import Projector
from ui.session import Session
from umpire.bots.autoplay import MOST_STEPS
from umpire.bots.trials import BOTS, DEFAULT_BOT
from umpire.engine.errors import UmpireError
from umpire.engine.state import EVERYONE
from umpire.host.again import demonstration
from umpire.host.host import Host
from umpire.host.seats import COMPUTER

RESULT, UNSEEN, BEATS = 8000, 30, 250
"""Milliseconds for which a result stays up, that a step takes when the crowd can see nothing of it, and that it waits
before asking again whether the last step's beats have been played."""


class Exhibition(QObject):
    """It plays the scenario of `host`, and gives the screen back as soon as the `real` game moves or another opens."""

    def __init__(self, host: Host, projector: Projector, parent: QObject, real: Session | None = None) -> None:
        super().__init__(parent)
        self._host, self._real, self._projector = host, real, projector
        self._state = host.game.state
        self._players = {side: BOTS[DEFAULT_BOT](random.Random()) for side in self._state.sides}
        self.shown: Session | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._when_watched)
        projector.changed.connect(self._give_way)
        if real:
            real.played.connect(self._give_way)

    @classmethod
    def between_games(cls, host: Host, projector: Projector) -> "Exhibition":
        """For a game that is being closed. It begins only if no other is opened at once."""
        made = cls(host, projector, projector)
        made._timer.start(BEATS)
        return made

    def start(self) -> None:
        self._state = self._host.game.state
        if not self._projector.on:
            self._projector.switch_on(monitor=self._projector.usual_monitor)
        self.tick()
        self._projector.changed.emit()

    def stop(self) -> None:
        shown, self.shown = self.shown, None
        self._timer.stop()
        if shown and self._projector.session is shown:
            self._projector.follow(self._real)
            self._projector.changed.emit()
        if self._real is None:
            self.deleteLater()

    def tick(self) -> None:
        try:
            self._timer.start(self._play(self.shown) if self.shown else self._deal())
        except UmpireError as error:
            self.stop()
            if self._real:
                self._real.failed.emit(f"The demonstration has stopped. {error}", False)

    def _when_watched(self) -> None:
        playing = any(screen.spectacle.busy for screen in self._projector.lit.values())
        self._timer.start(BEATS) if playing else self.tick()

    def _deal(self) -> int:
        self.shown = Session(demonstration(self._host))
        self._projector.follow(self.shown, demonstration=True)
        return milliseconds()

    def _play(self, shown: Session) -> int:
        game = shown.game
        before = game.view(EVERYONE, focus=(), log=1)
        if game.state.clock.over or game.waiting or game.history.head >= MOST_STEPS:
            return self._deal()
        if not shown.host.autoplay(shown.host.asker(COMPUTER), self._players):
            return self._deal()
        after = game.view(EVERYONE, focus=(), log=1)
        if after.over:
            return RESULT
        if (after.scene, after.log) == (before.scene, before.log):
            return UNSEEN
        return milliseconds() * (2 if after.log and after.log[-1].rolls else 1)

    def _give_way(self) -> None:
        displaced = self._projector.session not in (None, self.shown, self._real)
        if displaced or self._host.game.state is not self._state or not self._projector.on:
            self.stop()
