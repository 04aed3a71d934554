"""In Hand over, what a player is told while an action waits for somebody else."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from ui.session import Session
from ui.widgets.basics import add, button, clear, column, label, restyle


class HandingNotice(QFrame):
    """It reads the same whoever is asked, and if nobody is."""

    def __init__(self, session: Session, hand_over: Callable[[str], None]) -> None:
        super().__init__()
        self._session, self._hand_over = session, hand_over
        self._body = column(gap=8, margin=12)
        self._shown: object = None
        self.setLayout(self._body)
        restyle(self, "notice")
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        session, host = self._session, self._session.host
        holder = session.handed_to if session.game.waiting and not session.view.prompt else None
        # Without an exact map it may be the umpire who is asked, so only he can say that nobody is.
        passing = holder is not None and host.paused not in (None, holder) and session.view.measuring == "map"
        if (holder, passing) != self._shown:
            self._shown = holder, passing
            clear(self._body)
            if holder:
                self._offer_to_pass() if passing else self._ask_for_others(holder)
        self.setVisible(holder is not None)

    def _offer_to_pass(self) -> None:
        text = "A standing order, below, saves passing the laptop for every move."
        go_on = button("Let it go on", lambda: self._session.play(self._session.host.go_on), "primary")
        add(self._body, label("Nothing more for you to answer", "strong"), label(text, "muted", wrap=True), go_on)

    def _ask_for_others(self, holder: str) -> None:
        text = "It goes on once the other side, or the umpire, has had the chance to react."
        add(self._body, label("Under way", "strong"), label(text, "muted", wrap=True))
        for party in self._session.view.sides:
            if party.id != holder:
                add(self._body, button(f"Hand over to {party.name}", partial(self._hand_over, party.id), "primary"))
