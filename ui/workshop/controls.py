"""Boxes and lists that write straight to a spot in the file, and the places where their faults are shown."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSize, QStringListModel
from PySide6.QtWidgets import QCheckBox, QCompleter, QLabel, QPlainTextEdit, QWidget

from ui.theme import theme
from ui.widgets.basics import label, named
from ui.widgets.blanks import LINE, Picker, Words
from ui.widgets.chips import ToggleChip
from ui.workshop.draft import Fault
from ui.workshop.spots import Route, Spot
from umpire.engine.words import capitalised, folded, titled

W = TypeVar("W", bound=QWidget)

_LAST_NAME = re.compile(r"[A-Za-z][\w.-]*$")


class Marks:
    """A fault is written at the nearest place that a form has for it, and its box is ringed."""

    def __init__(self) -> None:
        self._notes: list[tuple[Spot, QLabel]] = []
        self._boxes: list[tuple[Spot, QWidget]] = []

    def note(self, spot: Spot) -> QLabel:
        made = label(role="bad", wrap=True)
        made.hide()
        self._notes.append((spot, made))
        return made

    def box(self, spot: Spot, widget: W) -> W:
        self._boxes.append((spot, widget))
        return widget

    def show(self, faults: Sequence[Fault]) -> None:
        notes = [(spot.route, note) for spot, note in self._notes]
        said: dict[QLabel, list[str]] = {}
        for fault in faults:
            holders = [(route, note) for route, note in notes if fault.route[: len(route)] == route]
            if holders:
                note = max(reversed(holders), key=lambda one: len(one[0]))[1]
                said.setdefault(note, []).append(capitalised(fault.cause))
        for _, note in notes:
            note.setText("\n".join(said.get(note, ())))
            note.setVisible(note in said)
        routes = {fault.route for fault in faults}
        for spot, box in self._boxes:
            ring = f"QLineEdit, QComboBox {{ border-color: {theme().bad} }}" if routes and spot.route in routes else ""
            if box.styleSheet() != ring:
                box.setStyleSheet(ring)

    def first_box(self, route: Route) -> QWidget | None:
        return next((box for spot, box in self._boxes if spot.route[: len(route)] == route), None)


class Box(Words):
    """One that `grows` is as wide as what it holds."""

    def __init__(self, name: str, text: str, hint: str = "", *, wide: int = 999, grows: bool = False) -> None:
        super().__init__(name, text, hint, wide=wide, most=4000)
        self._grows = grows
        self.textChanged.connect(lambda _: self.updateGeometry())

    def sizeHint(self) -> QSize:
        needed = self.fontMetrics().horizontalAdvance(self.text() or self.placeholderText()) + 26
        return QSize(max(self._wide, min(needed, 520)), LINE) if self._grows else super().sizeHint()

    def completing(self, names: Callable[[], Iterable[str]]) -> "Box":
        """Lists the names that fit the one being typed."""
        model = QStringListModel(self)
        completer = QCompleter(model, self)
        completer.setWidget(self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)

        def begun() -> str:
            return found[0] if (found := _LAST_NAME.search(self.text()[: self.cursorPosition()])) else ""

        def offer() -> None:
            typed, popup = begun().lower(), completer.popup()
            known = list(names()) if len(typed) > 1 else []
            fitting = [] if typed in known else [one for one in known if typed in one]
            model.setStringList(sorted(fitting, key=lambda one: not one.startswith(typed)))
            if popup and fitting and self.hasFocus():
                popup.setStyleSheet(f"background: {theme().hover}; border: 1px solid {theme().info}")
                completer.complete(self.rect().adjusted(0, 0, max(0, 220 - self.width()), 0))
            elif popup:
                popup.hide()

        def take(name: str) -> None:
            self.cursorBackward(True, len(begun()))
            self.insert(name)

        self.textEdited.connect(lambda _: offer())
        completer.activated.connect(take)
        return self


def text_box(spot: Spot, name: str, hint: str = "", *, wide: int = 999, grows: bool = False, keep: bool = False) -> Box:
    """Emptied, it takes its key out of the file, unless that is to be kept."""
    box = Box(name, spot.text, hint, wide=wide, grows=grows)
    box.textEdited.connect(lambda text: spot.set(text if text.strip() or keep else None, typing=True))
    return box


def key_box(spot: Spot, name: str, hint: str = "", *, wide: int = 999) -> Box:
    """While it is empty, or holds another row's name, the row keeps the name that it had."""
    box = Box(name, str(spot.key), hint, wide=wide)
    box.textEdited.connect(lambda text: spot.rename(text.strip()))
    box.editingFinished.connect(lambda: box.setText(str(spot.key)))
    return box


def list_box(spot: Spot, name: str, hint: str = "") -> Box:
    box = Box(name, ", ".join(map(str, spot.items)), hint or "With commas between")
    box.textEdited.connect(lambda text: spot.set([*filter(None, map(str.strip, text.split(",")))] or None, typing=True))
    return box


def paragraph(spot: Spot, name: str, hint: str = "", *, keep: bool = False) -> QPlainTextEdit:
    box = named(name, QPlainTextEdit(spot.text, placeholderText=hint, tabChangesFocus=True))
    box.setFixedHeight(58)
    box.textChanged.connect(lambda: spot.set(box.toPlainText() or ("" if keep else None), typing=True))
    return box


def tick(spot: Spot, name: str, *, usual: bool = False) -> QCheckBox:
    box = named(name, QCheckBox())
    box.setChecked(spot.is_on if spot.text else usual)
    box.toggled.connect(lambda on: spot.set(None if on == usual else str(on).lower()))
    return box


def picker(spot: Spot, name: str, choices: Mapping[str, str], usual: str = "") -> Picker:
    """The `usual` choice is left out of the file. What the file says is listed, even if it is none of them."""
    now = folded(spot.text) or usual
    listed = dict(choices) if now in choices else {now: titled(now) or "Choose…", **choices}
    made = Picker(name, listed, now, lambda value: spot.set(None if value == usual else value))
    made.activated.connect(lambda _: made.updateGeometry())
    return made


def chips(spot: Spot, name: str, choices: Mapping[str, str]) -> list[QWidget]:
    def switch(id: str) -> None:
        now = spot.names
        spot.set(([one for one in now if one != id] if id in now else [*now, id]) or None)

    listed = {**choices, **{id: titled(id) for id in spot.names if id not in choices}}
    if not listed:
        return [label("The game has none yet.", "muted")]
    return [
        ToggleChip(text, f"{name}: {text}", partial(switch, id), on=id in spot.names) for id, text in listed.items()
    ]
