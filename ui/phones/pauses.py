"""Lets a phone's move go on from its pause, after about as long as an enemy might take to hold his fire."""

import random
import time
from itertools import takewhile

from PySide6.QtCore import QObject, Qt, QTimer

from ui.session import Session
from umpire.engine.errors import UmpireError
from umpire.engine.rules import Choice
from umpire.engine.rules.driver import Waiting
from umpire.engine.rules.pauses import PAUSE, RULING, STEPS
from umpire.host.cues import cut_in
from umpire.host.host import Change
from umpire.host.phones import Phones
from umpire.host.seats import CONSOLE

SECONDS = 3.0, 6.0
"""The wait is counted from the player's own last tap, so an enemy who answers within it adds nothing to it."""
COUNTDOWN = 8
"""The wait where an enemy's phone might be asked, and the time that it has for its first chance."""
EACH_STEP = 4
"""What each further hex of a move adds to the wait, and each further chance to the enemy's time."""


class Pauses(QObject):
    def __init__(self, session: Session, phones: Phones) -> None:
        super().__init__(session)
        self._host, self._phones = session.host, phones
        self._taps: dict[str, tuple[float, float]] = {}
        """When each side last tapped, and the wait that was drawn for it."""
        self._hurrying = False
        """Whether the change that is being followed is the end of a wait."""
        self._due = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._due.timeout.connect(self.go_on)
        self._host.on_change.append(self._follow)
        session.closing.connect(self._due.stop)
        self._follow()

    def go_on(self) -> None:
        self._hurrying = True
        try:
            if self._side:
                self._host.go_on(self._host.asker(CONSOLE))
            elif self._ambush:
                self._phones.time_is_up(self._ambush[1])
        except UmpireError as error:
            self._host.fault(error)
        finally:
            self._hurrying = False

    @property
    def _side(self) -> str | None:
        """In Hand over it is passing the laptop that lets an action go on."""
        return None if self._host.preferences.handed_to else self._host.paused

    def _is_timed(self, waiting: Waiting, mover: str) -> bool:
        """Whether an enemy has a phone on which he might be asked. It does not depend on his having any chance."""
        preferences, masked = self._host.preferences, waiting.run.attempt.command.masked
        at_a_phone = any(one.seat.side != mover for one in self._phones.connected.values())
        might_fire = any(one in masked and one != RULING for one in waiting.run.context.shared.get(PAUSE, ()))
        return preferences.countdown and not preferences.handed_to and at_a_phone and might_fire

    @property
    def _ambush(self) -> tuple[str, str] | None:
        """The side that is waiting and the side that is asked, while the first does not know that anyone is."""
        waiting = self._host.game.waiting
        if not (waiting and isinstance(asked := waiting.request, Choice) and asked.interrupt and asked.by):
            return None
        mover = waiting.run.context.shared.get(PAUSE, {}).get(asked.interrupt.reaction)
        unaware = mover not in (None, asked.by) and not cut_in(waiting.run, asked.by)
        return (mover, asked.by) if unaware and self._is_timed(waiting, mover) else None

    def _follow(self, change: Change | None = None) -> None:
        if change:
            self._start_waiting(change.seat.side)
        if (ambush := self._ambush) and not (self._hurrying or self._left(ambush[0])):
            # The move is already late, as after More time, so haste would hide nothing.
            self._start_waiting(ambush[0], ago=self._added)
        self._due.stop()
        if side := self._side:
            self._due.start(round(1000 * self._left(side)))
        elif ambush and self._phones.count_down(ambush[1], left := self._left(ambush[0])):
            self._due.start(round(1000 * left))

    def _start_waiting(self, side: str, ago: float = 0) -> None:
        self._taps[side] = time.monotonic() - ago, random.uniform(*SECONDS)

    @property
    def _added(self) -> float:
        """An enemy's time grows only with the chances that he has had, and so tells him nothing of the rest of the way.

        The mover waits as if every step had been one.
        """
        if (waiting := self._host.game.waiting) is None:
            return 0
        steps: int = waiting.run.context.shared.get(STEPS, 0)
        if waiting.request.name != PAUSE:
            steps = min(steps, _chances(waiting))
        return EACH_STEP * max(0, steps - 1)

    def _left(self, mover: str) -> float:
        (tapped, drawn), waiting = self._taps.get(mover, (0, 0)), self._host.game.waiting
        wait = COUNTDOWN + self._added if waiting and self._is_timed(waiting, mover) else drawn
        return max(0, tapped + wait - time.monotonic())


def _chances(waiting: Waiting) -> int:
    """Those that the side which is asked has had since the last pause, with this one."""
    asked = takewhile(lambda one: one.name != PAUSE, (one for one, _ in reversed(waiting.run.asked.values())))
    return 1 + sum(isinstance(one, Choice) and bool(one.interrupt) and one.by == waiting.request.by for one in asked)
