"""Inputs that hold other inputs: something optional, a record that folds away, and a list."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QWidget

from ui.forms.parts import Fold, Input, bring_into_sight, holding, remover, tab_stops
from ui.widgets.basics import add, button, clear, column, row

Build = Callable[[Any], Input]
Saved = Sequence[tuple[str, Any]]
"""Values to choose from, each with its name."""


def optional_input(build: Build, value: Any, title: str, reshaped: Callable[[], None]) -> Input:
    inner = build(value)
    box = QCheckBox()
    box.setAccessibleName(f"{title} is given")
    box.setChecked(value is not None)
    unset = holding(row(None))
    holder = holding(column(box, inner.widget, gap=4) if inner.wide else row(box, inner.widget, unset, gap=2))

    def show() -> None:
        inner.widget.setVisible(box.isChecked())
        box.setText(("Given" if inner.wide else "") if box.isChecked() else "Not set")
        if not inner.wide:
            unset.setVisible(not box.isChecked())

    show()
    box.toggled.connect(lambda _: show())
    box.toggled.connect(lambda _: reshaped())
    return Input(holder, lambda: inner.read() if box.isChecked() else None, inner.wide)


def saved_list(text: str, saved: Saved, chosen: Callable[[Any], object]) -> QComboBox:
    box = QComboBox(placeholderText=text)
    box.setAccessibleName(text)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(13)
    box.addItems([name for name, _ in saved])
    box.setCurrentIndex(-1)
    box.view().setMinimumWidth(min(420, box.view().sizeHintForColumn(0) + 24))
    box.activated.connect(lambda _: box.setCurrentIndex(-1))
    box.activated.connect(lambda index: chosen(saved[index][1]))
    return box


class Folded(QFrame):
    """Its inputs are made only when it is first opened, so a table of 400 walls costs 400 headings."""

    def __init__(self, build: Build, value: Any, name: Callable[[Any], str], reshaped: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._build, self._value, self._name, self._reshaped = build, value, name, reshaped
        self._inner: Input | None = None
        self.heading = Fold(name(value))
        self.setAccessibleName(name(value))
        self.top = row(gap=4)
        self.top.addWidget(self.heading, 1)
        self._body = column()
        self.setLayout(column(self.top, self._body, gap=0, margin=(8, 3, 8, 3)))
        self.heading.toggled.connect(self._show)

    def read(self) -> Any:
        """Reading it also brings its heading up to date."""
        if self._inner:
            self._value = self._inner.read()
            self.heading.rename(self._name(self._value))
        return self._value

    def replace(self, value: Any) -> None:
        clear(self._body)
        self._inner, self._value = None, value
        self.heading.rename(self._name(value))
        self._show(self.heading.isChecked())
        self._reshaped()

    def _show(self, on: bool) -> None:
        if on and not self._inner:
            self._inner = self._build(self._value)
            self._inner.widget.setContentsMargins(0, 0, 0, 6)
            add(self._body, self._inner.widget)
            self._reshaped()
        if self._inner:
            self._inner.widget.setVisible(on)


class Items(QWidget):
    """A list that grows and shrinks. `build(None)` makes a blank item."""

    def __init__(
        self, build: Build, values: Sequence[Any], title: str, most: int, saved: Saved, reshaped: Callable[[], None]
    ) -> None:
        super().__init__()
        self._build, self._title, self._most, self._reshaped = build, title, most, reshaped
        self._items: list[Input] = []
        self._rows = column(gap=5)
        self._adder = button("+ Add", partial(self._add, None), "small")
        self._adder.setAccessibleName(f"Add to {title}")
        shelf = [saved_list("Add a saved one…", saved, self._add)] if saved else []
        self._adders = holding(row(self._adder, *shelf, None))
        self.setLayout(column(self._rows, self._adders, gap=5))
        for value in values:
            self._append(value)
        self._adders.setEnabled(len(self._items) < most)

    def read(self) -> list[Any]:
        return [item.read() for item in self._items]

    def _append(self, value: Any) -> Input:
        item = self._build(value)
        line = item.widget if isinstance(item.widget, Folded) else QWidget()
        cross = remover(f"this from {self._title}", lambda: self._remove(item, line))
        if isinstance(line, Folded):
            add(line.top, cross)
        else:
            line.setLayout(layout := row(gap=4))
            layout.addWidget(item.widget, 1)
            layout.addWidget(cross, 0, Qt.AlignmentFlag.AlignTop)
        self._items.append(item)
        add(self._rows, line)
        return item

    def _add(self, value: Any) -> None:
        stops = tab_stops(self._append(value).widget)
        if first := next(stops, None):
            first.setFocus()
            bring_into_sight(first)
        self._counted()

    def _remove(self, item: Input, line: QWidget) -> None:
        self._items.remove(item)
        self._rows.removeWidget(line)
        self._counted()
        self._adder.setFocus()
        line.hide()
        line.deleteLater()

    def _counted(self) -> None:
        self._adders.setEnabled(len(self._items) < self._most)
        self._reshaped()
