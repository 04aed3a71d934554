"""After Undo, the notice that an attack can be finished again without entering all of it afresh."""

from PySide6.QtWidgets import QFrame

from ui.session import Session
from ui.widgets.basics import button, column, label, restyle, row
from umpire.engine.state import UMPIRE


def has_a_second_try(session: Session) -> bool:
    game = session.game
    idle = session.live and not (game.waiting or game.stale or game.restorable or session.selection)
    undone = game.history.ahead if idle and session.reporting and session.audience == UMPIRE else None
    return bool(undone and undone.account.before_its_last_die())


def try_again(session: Session) -> bool:
    """Opens the sheet that Undo took back, at its last die or result."""
    if possible := has_a_second_try(session):
        session.play(session.host.try_again)
    return possible


class SecondTryNotice(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        text = label("Undone. If only the last number was wrong, type the right one.", wrap=True)
        again = button("Open its sheet again", lambda: try_again(session), "link")
        self.setLayout(column(text, row(again, None), gap=2, margin=(14, 10, 10, 6)))
        restyle(self, "notice")
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        self.setVisible(has_a_second_try(self._session))
