"""The offer to bring back a player who is out."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from ui.session import Session
from ui.widgets.basics import Grow, add, button, clear, column, label, row
from ui.widgets.rule_marks import mark_chip
from umpire.engine.errors import UmpireError
from umpire.engine.state import UMPIRE
from umpire.host.second_chance import bringing_back, players_out

TIP = "A house rule: whoever he played comes back unhurt, as and where it began. It is logged, and Undo takes it back."


def bring_back(session: Session, player: str) -> None:
    try:
        session.play(session.host.act, bringing_back(session.game, player))
    except UmpireError as error:
        session.fail(error)


class OutNotice(QFrame):
    """In the console it appears only in a timed slot, and can be waved away. One that is `standing` always offers."""

    def __init__(self, session: Session, parent: QWidget | None = None, *, standing: bool = False) -> None:
        super().__init__(parent)
        self._session, self._standing = session, standing
        self._shown: list[str] = []
        self._left_out: set[str] = set()
        self.setLayout(rows := column(gap=4, margin=(10, 6, 8, 6)))
        self._rows = rows
        self.setProperty("role", "notice")
        self.hide()
        session.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        session = self._session
        offered = (self._standing or session.preferences.slot) and session.live and session.umpiring
        out = players_out(session.game, None if session.audience == UMPIRE else session.known) if offered else []
        self._left_out &= set(out)
        names = [] if session.game.waiting else [one for one in out if one not in self._left_out]
        if names != self._shown:
            self._shown = names
            clear(self._rows)
            add(self._rows, *map(self._row, names))
            self.setVisible(bool(names))

    def _row(self, player: str) -> QWidget:
        back = button("Bring back", partial(bring_back, self._session, player), "small", TIP)
        back.setAccessibleName(f"Bring back {player}")
        leave = button("No", partial(self._leave_out, player), "small")
        leave.setAccessibleName(f"Leave {player} out")
        made = QWidget()
        made.setLayout(
            row(
                Grow(label(f"{player} is out.", wrap=True)), mark_chip("house"), back, *[leave][self._standing :], gap=6
            )
        )
        return made

    def _leave_out(self, player: str) -> None:
        self._left_out.add(player)
        self._follow()
