"""The clock for a time slot. It is kept in the game's file, so it runs on through a restart."""

import math

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QWidget

from ui.session import Session
from ui.widgets.basics import button, column, label, row
from umpire.engine.rules import Command

LONGEST_WARNING = 600


class SlotClock(QFrame):
    """Hidden until the last fifth of the slot, or its last ten minutes, when it offers Last turn."""

    ticked = Signal()

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self._session = session
        self._put_off = False
        self._warning = label(role="value", wrap=True)
        self._last_turn = button("Last turn", lambda: session.act(Command("last-turn")), "primary")
        self._score = button("Score now", lambda: session.act(Command("score-now")))
        self.setLayout(
            column(self._warning, row(self._last_turn, self._score, button("Play on", self._play_on)), margin=12)
        )
        self.setProperty("role", "notice")
        self._timer = QTimer(self, interval=5000)
        self._timer.timeout.connect(self.tick)
        self._timer.start()
        session.played.connect(self.tick)
        session.closing.connect(self._timer.stop)
        self.hide()

    def tick(self) -> None:
        """A slot that has been set starts by itself with turn 1."""
        session = self._session
        slot, clock = session.preferences.slot, session.game.state.clock
        if slot and slot.ends is None and clock.turn:
            session.host.remember(slot=(slot := slot.started()))
        left = slot.seconds_left() if slot and not clock.over else None
        text = "" if left is None else f"{math.ceil(left / 60)} min left" if left > 0 else "Time is up"
        short = slot is not None and left is not None and left <= min(LONGEST_WARNING, slot.minutes * 12)
        self._put_off &= short
        pressing = short and (not clock.out_of_time or text == "Time is up")
        self._warning.setText(f"{text} in this slot.")
        self._last_turn.setVisible(not clock.out_of_time)
        self.setVisible(pressing and not self._put_off and not session.handed_to)
        if text != self.text:
            self.text = text
            self.ticked.emit()

    def _play_on(self) -> None:
        self._put_off = True
        self.hide()
