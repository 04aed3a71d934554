"""Follows the order of the Tab key. Nothing else may call Qt's two methods for it.

PySide before 6.12 takes the neighbour that they return for a child of the widget that was asked. When that widget is
deleted, it then takes the layouts in the neighbour for deleted too, and Qt crashes on them.
"""

from collections.abc import Iterator

import PySide6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def next_stop(start: QWidget, *, forward: bool) -> QWidget | None:
    """Where Tab, or Shift+Tab, goes from `start` in its own window."""
    found = next(filter(_takes_tab, _others(start, forward)), None)
    if PySide6.__version_info__ < (6, 12):
        start.window().findChildren(QWidget)  # This gives each one back to the window.
    return found


def _takes_tab(widget: QWidget) -> bool:
    wants = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isVisible() and widget.isEnabled()
    return bool(wants) and widget.focusProxy() is None


def _others(start: QWidget, forward: bool) -> Iterator[QWidget]:
    """The window is never asked for as a neighbour, since nothing could give that back."""
    after, before = QWidget.nextInFocusChain, QWidget.previousInFocusChain
    onward, back = (after, before) if forward else (before, after)
    window, widget = start.window(), start
    last = back(window)
    while (widget := window if widget is last else onward(widget) or start) is not start:
        if widget.window() is window:
            yield widget
