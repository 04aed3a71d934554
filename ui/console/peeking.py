"""In Discreet mode, the umpire's view shows only while a key is held."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from ui.session import Session

KEYS = (Qt.Key.Key_F2, Qt.Key.Key_QuoteLeft)


class Peeking(QObject):
    """It watches the whole application while the key is down, as the release may go to any widget or to none."""

    def __init__(self, page: QWidget, session: Session) -> None:
        super().__init__(page)
        self._session = session
        for key in KEYS:
            QShortcut(QKeySequence(key), page, self._begin).setAutoRepeat(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        released = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat()
        if event.type() == QEvent.Type.ApplicationDeactivate or (released and event.key() in KEYS):  # type: ignore[attr-defined]
            _application().removeEventFilter(self)
            self._session.peek(False)
        return False

    def _begin(self) -> None:
        if self._session.discreet:
            _application().installEventFilter(self)
            self._session.peek(True)


def _application() -> QObject:
    return QApplication.instance() or QObject()
