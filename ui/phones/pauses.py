"""Lets a phone's move go on from its pause, after about as long as an enemy might take to hold his fire."""

import random
import time

from PySide6.QtCore import QObject, QTimer

from ui.session import Session
from umpire.engine.errors import UmpireError
from umpire.host.host import Change
from umpire.host.seats import CONSOLE

SECONDS = 3.0, 6.0
"""The wait is counted from the player's own last tap, so an enemy who answers within it adds nothing to it."""


class Pauses(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._host = session.host
        self._taps: dict[str, float] = {}
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self.go_on)
        self._host.on_change.append(self._follow)
        session.closing.connect(self._due.stop)
        self._follow()

    def go_on(self) -> None:
        try:
            if self._side:
                self._host.go_on(self._host.asker(CONSOLE))
        except UmpireError as error:
            self._host.fault(error)

    @property
    def _side(self) -> str | None:
        """In Hand over it is passing the laptop that lets an action go on."""
        return None if self._host.preferences.handed_to else self._host.paused

    def _follow(self, change: Change | None = None) -> None:
        if change:
            self._taps[change.seat.side] = time.monotonic() + random.uniform(*SECONDS)
        self._due.stop()
        if self._side:
            self._due.start(round(1000 * max(0, self._taps.get(self._side, 0) - time.monotonic())))
