"""The inputs by which the umpire changes a sheet's findings, and what he has changed with them."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLabel, QLineEdit, QWidget

from ui.widgets.basics import button, label, named, row
from ui.widgets.chips import ToggleChip, chips_for, is_few
from ui.widgets.editors import Editor
from umpire.engine.fields import Flag, Number, Path, Pick, PickMany, Spot
from umpire.engine.scene import Cell
from umpire.engine.views.view import Row

MOST_FIGURES = 14
ROW_KEYS = "BCFV"
"""Letters that no result, face or standing order has."""
BAND_KEYS = {"<": -1, ",": -1, ">": 1, ".": 1}
"""With or without Shift."""
MOST_PICKS = 12
"""A longer choice of one is a list that drops down."""


class Findings(QObject):
    edited = Signal()
    """The umpire has settled a new value, which `edits` now holds."""

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._owner, self.positions = owner, True
        self.cells: Sequence[Cell] = ()
        self._editors: dict[str, tuple[Editor, Any]] = {}
        self._tapped: dict[str, Any] = {}
        self._unfolded: set[str] = set()

    def forget(self) -> None:
        self._editors, self._tapped = {}, {}

    def edits(self) -> dict[str, Any]:
        """What has been changed, by key."""
        return self.typed() | self._tapped

    def typed(self) -> dict[str, Any]:
        values = {key: (editor.value(), first) for key, (editor, first) in self._editors.items()}
        return {key: value for key, (value, first) in values.items() if value != first}

    def focus_on(self, key: str) -> bool:
        if key not in self._editors:
            return False
        editor = self._editors[key][0]
        editor.setFocus()
        if box := editor.findChild(QAbstractSpinBox):
            box.selectAll()
        return True

    def chips(self, one: Row, name: str) -> list[QWidget]:
        """With bands, a box for the exact number follows them."""
        field = one.field
        if field is None or (isinstance(field, Pick) and len(field.options) > MOST_PICKS):
            return []
        chips: list[QWidget] = [*chips_for(field, one.answer, name, partial(self._tap, one.key))]
        if isinstance(field, PickMany) and self._on_the_tiles(one.key, field):
            return self._folded(one, field, chips)
        if not (isinstance(field, Number) and field.bands):
            return chips
        editor, edges = self.editor(one, name), [min(most, field.most) for _, most in field.bands]
        if not self.positions and (one.answer in edges or not one.overruled) and (box := editor.findChild(QLineEdit)):
            box.setLayout(row(blank := label("exact", "muted")))  # Nobody has measured the number under it.
            blank.setStyleSheet("background: palette(base); padding: 0")
        return [*chips, editor]

    def switch(self, one: Row, name: str) -> ToggleChip:
        """A yes or no as a single chip that bears its name."""
        tap = partial(self._tap, one.key, not one.answer)
        return ToggleChip(one.name, f"{name}: {one.name}", tap, on=bool(one.answer), tip=one.note)

    def editor(self, one: Row, name: str) -> Editor:
        assert one.field
        editor = Editor(one.field, one.answer, name, self.cells)
        self._editors[one.key] = editor, editor.value()
        if isinstance(one.field, Pick) or (self.cells and isinstance(one.field, Path | Spot)):
            editor.changed.connect(self.edited)
        if isinstance(one.field, Number) and (box := editor.findChild(QAbstractSpinBox)):
            box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
            box.setStyleSheet("padding: 1px 4px")
            box.setFixedSize(84 if len(one.field.unit) > 1 else 70, 26)
            box.installEventFilter(self)
        return editor

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Typing replaces a number. The sheet's own keys mean nothing in it, so they and the next go to the sheet."""
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QAbstractSpinBox):
            QTimer.singleShot(0, watched, watched.selectAll)  # After the click has placed the cursor.
            if blank := watched.findChild(QLabel):
                blank.hide()
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            shortcut = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            passed_on = not shortcut and (event.text().isalpha() or event.text() in (" ", "/"))
            event.setAccepted(not passed_on)
            if passed_on:
                self._owner.setFocus()
            return passed_on
        return False

    def _on_the_tiles(self, key: str, field: PickMany) -> bool:
        crowd = len(field.options) > MOST_FIGURES and all(one.piece for one in field.options)
        return crowd and not self.positions and key not in self._unfolded

    def _folded(self, one: Row, field: PickMany, chips: list[QWidget]) -> list[QWidget]:
        """The tiles are in sight and answer it too, so only those who are in it take room on the sheet."""

        def unfold() -> None:
            self._unfolded.add(one.key)
            link.hide()
            for chip in chips:
                chip.show()

        for chip, option in zip(chips, field.options, strict=True):
            if option.value not in one.answer:
                chip.hide()
        link = named(f"{one.name}: list them", button("Tap tiles to add, or list them all", unfold, "link"))
        return [*chips, link]

    def _tap(self, key: str, value: Any) -> None:
        self._tapped[key] = value
        self.edited.emit()


def is_typed(one: Row) -> bool:
    """A number that no chip gives, such as a tape's reading."""
    return isinstance(one.field, Number) and not one.field.bands and not is_few(one.field)


class RowKey(NamedTuple):
    """What a key makes of a row, and how the row says so."""

    row: str
    answer: Any
    caption: str


def row_keys(rows: Sequence[Row]) -> dict[str, RowKey]:
    """A row's letter is the first of the name that the rule gives it, as B for the bullet. A range has two keys."""
    keys = {}
    for one in reversed([one for one in rows if one.key]):
        if isinstance(one.field, Flag | Pick) and (key := one.key[0].upper()) in ROW_KEYS:
            keys[key] = RowKey(one.key, _next_answer(one), f"key {key}")
        elif isinstance(one.field, Number) and one.field.bands:
            for key, step in BAND_KEYS.items():
                keys[key] = RowKey(one.key, _next_band(one.field, one.answer, step), "keys < >")
    return keys


def _next_band(field: Number, value: float, step: int) -> float:
    """At either end the value stays as it is."""
    edges = [min(most, field.most) for _, most in field.bands]
    wanted = bisect_left(edges, value) + step
    return edges[wanted] if 0 <= wanted < len(edges) else value


def _next_answer(one: Row) -> Any:
    if not isinstance(one.field, Pick):
        return not one.answer
    values = [option.value for option in one.field.options]
    return values[(values.index(one.answer) + 1) % len(values)] if one.answer in values else values[0]


def is_plain_flag(one: Row) -> bool:
    return one.field == Flag()
