"""The inbox in the action panel."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from ui.board.canvas import BoardCanvas
from ui.session import Session
from ui.widgets.basics import add, button, clear, column, label, row
from umpire.engine.state import UMPIRE
from umpire.host.inbox import Inbox
from umpire.host.plans import InboxItem
from umpire.host.tonight import seat_name

LATE = "This was sent in an earlier phase or go."


class InboxCard(QFrame):
    """The oldest that waits, with its plan drawn on the table. Outside the umpire's view it says only that one does."""

    def __init__(self, inbox: Inbox, session: Session, canvas: BoardCanvas, parent: QWidget) -> None:
        super().__init__(parent)
        self._inbox, self._session, self._canvas = inbox, session, canvas
        self._shown: object = None
        self._first: InboxItem | None = None
        self._layout = column(gap=6, margin=12)
        self.setLayout(self._layout)
        self.setProperty("role", "card")
        inbox.on_change.append(self._refresh)
        session.changed.connect(self._refresh)
        canvas.redrawn.connect(self._draw)
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        waiting = [] if session.handed_to else self._inbox.for_the_umpire
        first = waiting[0] if waiting and session.audience == UMPIRE else None
        shown = waiting, first, session.veiled, first and first.late(session.game)
        if shown == self._shown:
            return
        self._shown, self._first = shown, first
        clear(self._layout)
        if first:
            self._lay_out(first, len(waiting) - 1)
        elif waiting:
            how = "Hold F2" if session.veiled else "Go to the umpire’s view"
            add(self._layout, label(f"A phone has sent something. {how} to read it.", "muted", wrap=True))
        self.setVisible(bool(waiting))
        self._draw()

    def _lay_out(self, first: InboxItem, more: int) -> None:
        heading = (
            f"{seat_name(self._session.game.state, first.seat)} {'proposes' if first.plan else 'writes'}"
            + f"  ·  {more} more" * bool(more)
        )
        add(self._layout, label(heading, "secret", wrap=True), label(first.summary, wrap=True))
        if first.late(self._session.game):
            add(self._layout, label(LATE, "muted", wrap=True))
        accept = button("Accept", lambda: self._session.play(self._inbox.accept, first), "secret")
        add(self._layout, row(accept, button("Refuse", partial(self._inbox.refuse, first))))

    def _draw(self) -> None:
        self._canvas.show_over("proposal", self._first.plan.marks if self._first and self._first.plan else ())
