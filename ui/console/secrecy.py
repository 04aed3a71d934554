"""Keeping the screen from players' eyes: the curtain while the laptop changes hands, and Discreet mode."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QWidget

from ui.session import Session
from ui.widgets.actions import Action
from ui.widgets.basics import Grow, add, button, clear, column, label, named, row
from ui.widgets.chips import ToggleChip
from ui.widgets.layouts import Flow
from umpire.engine.state import EVERYONE
from umpire.engine.words import listed

KEYS = (Qt.Key.Key_F2, Qt.Key.Key_QuoteLeft)
MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
IN_A_ROW = 3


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
        buttons.append(button("I am the umpire", partial(self._take, None), "secret"))
        rows = (row(None, *buttons[at : at + IN_A_ROW], None) for at in range(0, len(buttons), IN_A_ROW))
        add(self._layout, None, title, *rows, None)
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


class DiscreetNotice(QFrame):
    """In a game with secrets, how the umpire gets at the figures that Discreet mode hides."""

    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__(page)
        self._session, self._page = session, page
        self._chips = {
            side.id: ToggleChip(side.name, f"On the table: {side.name}", partial(self._switch, side.id), on=False)
            for side in session.view.sides
        }
        self._letters = named("Hidden figure", QLineEdit(placeholderText="Hidden figure: its letters, then Enter"))
        self._letters.setEchoMode(QLineEdit.EchoMode.Password)
        self._letters.returnPressed.connect(self._take)
        self._put_away = button("Put away", partial(session.take_hidden, ""), "link")
        about = label("Discreet. Whose figures all stand on the table, in plain sight?", "muted", wrap=True)
        chips = Flow(*self._chips.values())
        self.setLayout(column(about, chips, row(Grow(self._letters), self._put_away), gap=6, margin=10))
        self.setProperty("role", "card")
        session.changed.connect(self._refresh)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The Enter that ends the letters is not for the console."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _switch(self, side: str) -> None:
        self._session.prefer(on_show=sorted({*self._session.preferences.on_show} ^ {side}))

    def _take(self) -> None:
        typed = self._letters.text()
        self._letters.clear()
        self._session.take_hidden(typed)
        self._page.setFocus()

    def _refresh(self) -> None:
        session = self._session
        secrets = EVERYONE not in session.game.system.audience
        self.setVisible(secrets and session.veiled and session.umpiring and session.live and not session.game.waiting)
        self._put_away.setVisible(session.veil.in_hand is not None)
        for side, chip in self._chips.items():
            chip.setChecked(side in session.preferences.on_show)


class WhisperNotice(QFrame):
    """Says that there is something to tell one side and, during a peek, what it is."""

    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__(page)
        self._session, self._words = session, label(role="secret", wrap=True)
        self.setLayout(column(self._words, margin=10))
        self.setProperty("role", "notice")
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        secrets = EVERYONE not in session.game.system.audience
        text = self._text() if secrets and session.discreet and session.umpiring and session.live else ""
        self._words.setText(text)
        self.setVisible(bool(text))

    def _text(self) -> str:
        veil = self._session.veil
        words = veil.words_for_one_side()
        if veil.peeking:
            return "\n".join(dict.fromkeys(one.text for one in words))
        if words:
            return f"Hold F2: there is a word for {listed(dict.fromkeys(one.chore.tell for one in words))} alone."
        due = veil.peek_is_due and not self._session.game.waiting
        return "A new turn: hold F2 to check for anything private." * due


class Peeking(QObject):
    """It watches the whole application while the key is down, as the release may go to any widget or to none."""

    def __init__(self, page: QWidget, session: Session) -> None:
        super().__init__(page)
        self._session = session
        self._others: set[int] = set()
        """The keys that have been pressed during this peek."""
        Action(page, "Peek", self._begin, *(QKeySequence(key).toString() for key in KEYS)).setAutoRepeat(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        released = isinstance(event, QKeyEvent) and not event.isAutoRepeat() and self._is_the_release(event)
        left = watched is self.parent() and event.type() in (QEvent.Type.Hide, QEvent.Type.WindowDeactivate)
        if left or event.type() == QEvent.Type.ApplicationDeactivate or released:
            _application().removeEventFilter(self)
            self._session.peek(False)
        return False

    def _is_the_release(self, event: QKeyEvent) -> bool:
        """With Shift down the backquote comes up as another key, so any that was not seen to go down ends the peek."""
        if event.type() != QEvent.Type.KeyRelease:
            self._others.add(event.key())
            return False
        return event.key() in KEYS or event.key() not in (*self._others, *MODIFIERS)

    def _begin(self) -> None:
        if self._session.discreet:
            self._others.clear()
            _application().installEventFilter(self)
            self._session.peek(True)


def _application() -> QObject:
    return QApplication.instance() or QObject()
