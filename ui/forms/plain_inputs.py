"""Inputs for single values."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from ui.forms.parts import Input, holding
from ui.forms.schema import Shape, number_field
from ui.units import in_units
from ui.widgets.basics import column, label
from ui.widgets.editors import Editor
from umpire.engine import fields
from umpire.engine.words import titled
from umpire.storage.formats.reading import folded

Notify = Callable[[], None]

LONG_TEXT = 60
SHORT_DETAIL = 16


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
    holder = holding(column(editor, detail, gap=2))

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
    box = QLineEdit(maxLength=shape.get("maxLength", 32767))
    box.setAccessibleName(title)
    box.setText(text)
    box.setCursorPosition(0)
    box.setPlaceholderText("None" if optional else "")
    box.textChanged.connect(lambda _: changed())

    def read() -> str | None:
        typed = folded(box.text()) if shape.get("identifier") else box.text()
        return None if optional and not typed and value != "" else typed

    return Input(box, read)


def _paragraph(text: str, title: str, changed: Notify) -> Input:
    box = QPlainTextEdit(tabChangesFocus=True)
    box.setAccessibleName(title)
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
