"""The controls that stand in the blanks of a sentence."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIntValidator, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton, QWidget

from ui.widgets.basics import button, frame, label, named
from ui.widgets.layouts import Flow

LINE = 30
ARROW = 42
"""The room that a list needs beside its words."""


class Picker(QComboBox):
    """As wide as what it shows. With a `prompt` it is a menu, which shows that until something is chosen."""

    def __init__(
        self, name: str, choices: Mapping[Any, str], value: Any, chosen: Callable[[Any], object], prompt: str = ""
    ) -> None:
        super().__init__()
        values = list(choices)
        self.setAccessibleName(name)
        self.setPlaceholderText(prompt)
        self.setMaxVisibleItems(22)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.addItems(list(choices.values()))
        self.setCurrentIndex(values.index(value) if value in values and not prompt else -1)
        self.view().setMinimumWidth(min(420, self.view().sizeHintForColumn(0) + 30))
        self.activated.connect(lambda index: chosen(values[index]))

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.currentText() or self.placeholderText()) + ARROW, LINE)

    def minimumSizeHint(self) -> QSize:
        return QSize(ARROW, LINE)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the panel, and never rewrites the sentence under it."""
        event.ignore()


class Words(QLineEdit):
    """What is there is selected by the first click, so that typing replaces it."""

    def __init__(self, name: str, text: str, hint: str = "", *, wide: int = 999, most: int = 200) -> None:
        super().__init__(text)
        self._wide, self._fresh = wide, True
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setMaxLength(most)
        self.setCursorPosition(0)

    def sizeHint(self) -> QSize:
        return QSize(self._wide, LINE)

    def minimumSizeHint(self) -> QSize:
        return QSize(30, LINE)

    def mouseReleaseEvent(self, event: Any) -> None:
        super().mouseReleaseEvent(event)
        if self._fresh and not self.hasSelectedText():
            self.selectAll()
        self._fresh = False


def number_box(name: str, value: int | None, hint: str, typed: Callable[[int | None], object], least: int = 1) -> Words:
    """`typed` hears None when it is emptied."""
    box = Words(name, "" if value is None else str(value), hint, wide=52, most=4)
    box.setValidator(QIntValidator(least, 999, box))
    box.textEdited.connect(lambda text: typed(int(text) if text.lstrip("-").isdecimal() else None))
    return box


def cross(name: str, clicked: Callable[[], object]) -> QPushButton:
    made = named(name, button("✕", clicked, "link", name))
    made.setFixedSize(22, LINE)
    return made


def sentence(*parts: str | QWidget) -> QWidget:
    """Words and controls, which wrap like text."""
    widgets = [one for part in parts for one in (map(label, part.split()) if isinstance(part, str) else [part])]
    for widget in widgets:
        widget.setFixedHeight(LINE)
    return frame(Flow(*widgets, gap=4))
