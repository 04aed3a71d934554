"""The notice that a cancelled action can be brought back."""

from PySide6.QtWidgets import QFrame

from ui.session import Session
from ui.widgets.basics import button, column, label, restyle, row


class CancelledNotice(QFrame):
    """It shows itself only for an action in which something had been entered or rolled."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._text = session, label(wrap=True)
        back = button("Bring it back", session.redo, "primary", tip="Redo: Ctrl+Shift+Z")
        drop = button("Drop it", lambda: session.play(session.host.drop), "link")
        self.setLayout(column(self._text, row(back, None, drop), gap=6, margin=(14, 10, 10, 10)))
        restyle(self, "notice")
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        session, action = self._session, self._session.game.restorable
        shown = bool(action and action.begun) and session.live and not session.handed_to
        if shown:
            self._text.setText(f"Cancelled. Redo brings back {session.game.to_redo(session.audience)}.")
        self.setVisible(shown)
