"""Keeping the screen from players' eyes: the curtain while the laptop changes hands, and peeking in Discreet mode."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from ui.session import Session
from ui.widgets.actions import Action
from ui.widgets.basics import add, button, clear, column, label, row

KEYS = (Qt.Key.Key_F2, Qt.Key.Key_QuoteLeft)


class Curtain(QWidget):
    def __init__(self, session: Session, lift: Callable[[], None]) -> None:
        super().__init__()
        self._session, self._lift = session, lift
        self._layout = column(gap=18)
        self.setLayout(self._layout)

    def draw_for(self, side: str) -> None:
        """Asks for a side's player or, with no side, for whoever is next."""
        clear(self._layout)
        names = {party.id: party.name for party in self._session.view.sides}
        title = label(f"Hand the laptop to {names[side]}" if side else "Hand the laptop back", "display")
        title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if side:
            buttons = [button(f"Show {names[side]} the table", partial(self._take, side), "primary")]
        else:
            buttons = [button(f"Hand over to {name}", partial(self.draw_for, id)) for id, name in names.items()]
        add(
            self._layout,
            None,
            title,
            row(None, *buttons, button("I am the umpire", partial(self._take, None), "secret"), None),
            None,
        )
        if side:
            self._hand_to(side)

    def _take(self, side: str | None) -> None:
        if self._hand_to(side):
            self._lift()

    def _hand_to(self, side: str | None) -> bool:
        self._session.select(())
        if self._session.handed_to != side:
            self._session.prefer(handed_to=side)
        return self._session.handed_to == side


class Peeking(QObject):
    """It watches the whole application while the key is down, as the release may go to any widget or to none."""

    def __init__(self, page: QWidget, session: Session) -> None:
        super().__init__(page)
        self._session = session
        Action(page, "Peek", self._begin, *(QKeySequence(key).toString() for key in KEYS)).setAutoRepeat(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        released = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat()
        left = watched is self.parent() and event.type() in (QEvent.Type.Hide, QEvent.Type.WindowDeactivate)
        if left or event.type() == QEvent.Type.ApplicationDeactivate or (released and event.key() in KEYS):  # type: ignore[attr-defined]
            _application().removeEventFilter(self)
            self._session.peek(False)
        return False

    def _begin(self) -> None:
        if self._session.discreet:
            _application().installEventFilter(self)
            self._session.peek(True)


def _application() -> QObject:
    return QApplication.instance() or QObject()
