"""A form's inputs: for single values, and for something optional, a record that folds away, and a list."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QLineEdit, QPlainTextEdit, QWidget

from ui.forms.parts import Fold, Input, bring_into_sight, remover, tab_stops
from ui.forms.schema import Shape, number_field
from ui.units import in_units
from ui.widgets.basics import Grow, add, button, clear, column, frame, label, named, row
from ui.widgets.editors import Editor
from umpire.engine import fields
from umpire.engine.words import titled
from umpire.storage.formats.reading import folded

Notify = Callable[[], None]

LONG_TEXT = 60
SHORT_DETAIL = 16
Build = Callable[[Any], Input]
Saved = Sequence[tuple[str, Any]]
"""Values to choose from, each with its name."""


def field_input(field: fields.Field, value: Any, title: str, changed: Notify) -> Input:
    editor = Editor(field, value, title)
    editor.changed.connect(changed)
    return Input(editor, editor.value)


def number_input(shape: Shape, value: Any, title: str, changed: Notify) -> Input:
    given = value if isinstance(value, int | float) else None
    field = number_field(shape, given)
    return field_input(field, min(max(0, field.least), field.most) if given is None else given, title, changed)


def point_input(value: Any, title: str, changed: Notify) -> Input:
    made = field_input(fields.Spot(), value, title, changed)
    return Input(made.widget, lambda: list(made.read()))


def choices_of(shape: Shape) -> list[fields.Option]:
    return [fields.Option(one, titled(str(one)) or "None") for one in shape.get("enum") or [shape["const"]]]


def choice_input(
    options: Sequence[fields.Option], value: Any, title: str, changed: Notify, *, optional: bool = False
) -> Input:
    """A value that is not on the list is kept as one more choice. A long detail shows below the list, once picked."""
    choices: list[tuple[Any, str, str]] = [
        (one.value, f"{one.label}  ·  {one.detail}", "")
        if 0 < len(one.detail) <= SHORT_DETAIL
        else (one.value, one.label, one.detail)
        for one in options
    ]
    if optional:
        choices = [(None, "None", ""), *(one for one in choices if one[0] != "")]
    if value is not None and all(one[0] != value for one in choices):
        choices.insert(0, (value, str(value) or "None", ""))
    listed = fields.Pick(tuple(fields.Option(str(index), one[1]) for index, one in enumerate(choices)))
    editor = Editor(listed, next((str(index) for index, one in enumerate(choices) if one[0] == value), "0"), title)
    detail = label("", "muted", wrap=True)
    holder = frame(column(editor, detail, gap=2))

    def picked() -> tuple[Any, str, str]:
        return choices[int(editor.value())] if choices else ("", "", "")

    def describe() -> None:
        detail.setText(in_units(picked()[2]))
        detail.setVisible(bool(picked()[2]))

    describe()
    editor.changed.connect(describe)
    editor.changed.connect(changed)
    return Input(holder, lambda: picked()[0])


def text_input(shape: Shape, value: Any, title: str, changed: Notify, *, optional: bool = False) -> Input:
    text = "" if value is None else str(value)
    if "\n" in text or (len(text) > LONG_TEXT and "maxLength" not in shape):
        return _paragraph(text, title, changed)
    box = named(title, QLineEdit(maxLength=shape.get("maxLength", 32767)))
    box.setText(text)
    box.setCursorPosition(0)
    box.setPlaceholderText("None" if optional else "")
    box.textChanged.connect(lambda _: changed())

    def read() -> str | None:
        typed = folded(box.text()) if shape.get("identifier") else box.text()
        return None if optional and not typed and value != "" else typed

    return Input(box, read)


def _paragraph(text: str, title: str, changed: Notify) -> Input:
    box = named(title, QPlainTextEdit(tabChangesFocus=True))
    box.setPlainText(text)
    box.setFixedHeight(96)
    first = box.toPlainText()
    box.textChanged.connect(changed)
    return Input(box, lambda: text if box.toPlainText() == first else box.toPlainText(), wide=True)


def json_input(value: Any, title: str, changed: Notify) -> Input:
    """For a field that takes anything. What does not read as JSON is text."""
    made = text_input({}, json.dumps(value, ensure_ascii=False), title, changed)

    def read() -> Any:
        try:
            return json.loads(made.read())
        except (ValueError, RecursionError):
            return made.read()

    return Input(made.widget, read, made.wide)


def optional_input(build: Build, value: Any, title: str, reshaped: Callable[[], None]) -> Input:
    inner = build(value)
    box = named(f"{title} is given", QCheckBox())
    box.setChecked(value is not None)
    unset = frame(row(None))
    holder = frame(column(box, inner.widget, gap=4) if inner.wide else row(box, inner.widget, unset, gap=2))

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
    box = named(text, QComboBox(placeholderText=text))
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
        self.top = row(Grow(self.heading), gap=4)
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
        self._adders = frame(row(self._adder, *shelf, None))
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
