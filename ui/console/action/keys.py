"""The keys that answer a sheet, each as one character."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from ui.widgets.keyboard import is_shortcut

ENTER, ESCAPE, BACKSPACE = "\r", "\x1b", "\b"


def key_of(event: QKeyEvent) -> str:
    """A plain key as one character, and nothing for a shortcut."""
    if is_shortcut(event):
        return ""
    if event.isAutoRepeat() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
        return ""  # Held down, it would answer prompts that nobody has seen.
    named: dict[int, str] = {
        Qt.Key.Key_Return: ENTER,
        Qt.Key.Key_Enter: ENTER,
        Qt.Key.Key_Escape: ESCAPE,
        Qt.Key.Key_Backspace: BACKSPACE,
    }
    return named.get(event.key(), event.text())


def press_focused_button(event: QKeyEvent) -> bool:
    """Enter presses the button that Tab has reached."""
    focused = QApplication.focusWidget()
    if key_of(event) != ENTER or not isinstance(focused, QAbstractButton) or focused.isCheckable():
        return False
    focused.click()
    return True
