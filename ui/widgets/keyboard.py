"""What differs between keyboards. Keys are written everywhere as Windows and Linux have them."""

import re
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_ON_A_MAC = {
    "Ctrl+H": "Ctrl+Shift+H",
    "Ctrl+M": "Ctrl+Shift+M",
    "Ctrl+Space": "Ctrl+Shift+P",
    "Ctrl+.": "Ctrl+Shift+N",
    "F11": "Meta+Ctrl+F",
}
"""macOS keeps these to hide, minimise, search, cancel and show the desktop. There, Qt's Ctrl is the Command key."""
_SYMBOLS = {"Meta+": "⌃", "Alt+": "⌥", "Shift+": "⇧", "Ctrl+": "⌘"}
_WRITTEN = re.compile(r"\b(?:(?:Meta|Ctrl|Shift|Alt)\+)+(?:\w+|\.)|\bF11\b")
_CONTROL, _ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


def on_a_mac() -> bool:
    return sys.platform == "darwin"


def key_here(key: str) -> str:
    return _ON_A_MAC.get(key, key) if on_a_mac() else key


def with_keys_here(text: str) -> str:
    """A sentence with its keys as they are printed on this keyboard."""
    return _WRITTEN.sub(lambda found: _in_symbols(key_here(found[0])), text) if on_a_mac() else text


def _in_symbols(key: str) -> str:
    return "".join(symbol for name, symbol in _SYMBOLS.items() if name in key) + key.rpartition("+")[2]


def is_shortcut(event: QKeyEvent) -> bool:
    """Many keyboards type `[` or `<` with AltGr, which Windows reports as Ctrl and Alt, or with a Mac's Option."""
    held, text = event.modifiers() & (_CONTROL | _ALT), event.text()
    is_a_sign = bool(text) and text.isascii() and text.isprintable() and not (text.isalnum() or text.isspace())
    return bool(held) and not (is_a_sign and held == (_ALT if on_a_mac() else _CONTROL | _ALT))
