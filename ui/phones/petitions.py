"""The inbox in the action panel."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from ui.phones.inbox import Inbox, Petition
from ui.session import Session
from ui.widgets.basics import add, button, clear, column, label, row
from umpire.engine.entities import UMPIRE


class PetitionCard(QFrame):
    """The oldest that waits. It is a secret, so it shows only in the umpire's view."""

    def __init__(self, inbox: Inbox, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._inbox, self._session = inbox, session
        self._shown: list[Petition] = []
        self._layout = column(gap=6, margin=12)
        self.setLayout(self._layout)
        self.setProperty("role", "card")
        self.hide()
        inbox.changed.connect(self._refresh)
        session.changed.connect(self._refresh)

    def _refresh(self) -> None:
        waiting = self._inbox.for_the_umpire if self._session.audience == UMPIRE else []
        if waiting == self._shown:
            return
        self._shown = waiting
        clear(self._layout)
        if waiting:
            first, more = waiting[0], f"  ·  {len(waiting) - 1} more" * (len(waiting) > 1)
            accept = button("Accept", partial(self._inbox.accept, first), "secret")
            heading = label(f"{first.seat.name} {'proposes' if first.plan else 'writes'}{more}", "secret", wrap=True)
            text = label(first.summary, wrap=True)
            add(self._layout, heading, text, row(accept, button("Refuse", partial(self._inbox.refuse, first))))
        self.setVisible(bool(waiting))
