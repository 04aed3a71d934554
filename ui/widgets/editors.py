"""A compact input for each kind of field, for forms and for the rows of a card."""

import math
from collections.abc import Callable, Sequence
from itertools import chain, repeat
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLayout, QLineEdit, QWidget

from ui.units import CENTIMETRES, in_units, metric
from ui.widgets.basics import column, literal, row
from ui.widgets.faces import face_name
from umpire.engine import fields
from umpire.engine.dice import Die
from umpire.engine.scene import Cell
from umpire.engine.state import Point

DICE_ACROSS = 3
_LENGTH = fields.Number(-9999, 9999, whole=False, unit="″")


class Editor(QWidget):
    """`value()` is always an answer to the field. A length that is left alone keeps its exact value.

    On a board of `cells`, a place is picked by its hex's name.
    """

    changed = Signal()

    def __init__(self, field: fields.Field, value: Any, name: str, cells: Sequence[Cell] = ()) -> None:
        super().__init__()
        self._name, self._cells = name, cells
        self._inputs: list[QWidget] = []
        layout, self.value = self._built(field, value)
        self.setLayout(layout)
        if self._inputs:
            self.setFocusProxy(self._inputs[0])

    def _built(self, field: fields.Field, value: Any) -> tuple[QLayout, Callable[[], Any]]:
        match field:
            case fields.Flag():
                reader = self._ticked(field, bool(value))
            case fields.Number():
                reader = self._number(field, field.least if value is None else value)
            case fields.Bearing():
                reader = self._number(fields.Number(0, 360, unit="°"), value or 0)
            case fields.Pick():
                reader = self._listed([(option.label, option.value) for option in field.options], value)
            case fields.PickMany():
                reader = self._several(field, value or ())
                return column(*self._inputs, gap=4), reader
            case fields.Spot() | fields.Path():
                reader = self._point(field, value)
            case fields.Dice():
                reader = self._dice(field, value)
                lines = (self._inputs[at : at + DICE_ACROSS] for at in range(0, len(self._inputs), DICE_ACROSS))
                return column(*(row(*line, None, gap=4) for line in lines), gap=4), reader
            case fields.Text():
                reader = self._text(field, value or "")
            case _:
                return row(), lambda: value
        return row(*self._inputs, gap=4), reader

    def _keep(self, widget: QWidget, signal: Any) -> None:
        widget.setAccessibleName(widget.accessibleName() or self._name)
        signal.connect(lambda *_: self.changed.emit())
        self._inputs.append(widget)

    def _ticked(self, field: fields.Flag, value: bool) -> Callable[[], Any]:
        if (field.yes, field.no) != ("Yes", "No"):
            return self._listed([(field.yes, True), (field.no, False)], value)
        box = QCheckBox(field.yes if value else field.no)
        box.setChecked(value)
        box.toggled.connect(lambda on: box.setText(field.yes if on else field.no))
        self._keep(box, box.toggled)
        return box.isChecked

    def _number(self, field: fields.Number, value: float) -> Callable[[], Any]:
        converted = field.unit == "″" and metric() and not field.whole
        scale = CENTIMETRES if converted else 1
        box = QDoubleSpinBox(decimals=0 if field.whole else 1)
        box.setRange(field.least * scale, field.most * scale)
        unit = "cm" if converted else field.unit
        box.setValue(value * scale)
        box.setSuffix(fields.after_number(unit, box.value()))
        box.editingFinished.connect(lambda: box.setSuffix(fields.after_number(unit, box.value())))
        box.setMinimumWidth(60)
        self._keep(box, box.valueChanged)
        first = box.value()

        def read() -> float:
            box.interpretText()
            if field.whole:
                return round(box.value())
            return value if box.value() == first else round(box.value() / scale, 3)

        return read

    def _listed(self, options: list[tuple[str, Any]], value: Any) -> Callable[[], Any]:
        box = QComboBox()
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMinimumContentsLength(min(10, max((len(text) for text, _ in options), default=1)))
        box.setMaxVisibleItems(20)
        box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        box.addItems([in_units(text) for text, _ in options])
        box.setCurrentIndex(next((index for index, (_, one) in enumerate(options) if one == value), 0))
        box.view().setMinimumWidth(min(420, box.view().sizeHintForColumn(0) + 24))
        self._keep(box, box.currentIndexChanged)
        return lambda: options[box.currentIndex()][1] if options else None

    def _several(self, field: fields.PickMany, value: list[str] | tuple[()]) -> Callable[[], Any]:
        boxes = {option.value: QCheckBox(literal(option.label)) for option in field.options}
        for one, box in boxes.items():
            box.setChecked(one in value)
            box.setAccessibleName(box.text())
            self._keep(box, box.toggled)
        return lambda: [one for one in dict.fromkeys([*value, *boxes]) if one in boxes and boxes[one].isChecked()]

    def _point(self, field: fields.Spot | fields.Path, value: Any) -> Callable[[], Any]:
        is_path = isinstance(field, fields.Path)
        start = (value[-1] if is_path else value) if value else field.origin or (0, 0)
        read = self._hex(start) if self._cells else self._inches(start)
        return lambda: [*(value or [])[:-1], read()] if is_path else read()

    def _hex(self, start: Point) -> Callable[[], Point]:
        nearest = min(self._cells, key=lambda cell: math.dist(cell.centre, start))
        return self._listed([(one.name, start if one is nearest else one.centre) for one in self._cells], start)

    def _inches(self, start: Point) -> Callable[[], Point]:
        x, y = self._number(_LENGTH, start[0]), self._number(_LENGTH, start[1])
        for box, axis in zip(self._inputs, ("east", "south"), strict=True):
            box.setAccessibleName(f"{self._name}: {axis}")
        return lambda: (x(), y())

    def _dice(self, field: fields.Dice, value: Any) -> Callable[[], Any]:
        if isinstance(value, dict):
            count = self._number(fields.Number(0, len(field.dice)), value["count"])
            return lambda: {"count": count()}
        readers = [self._face(die, at) for die, at in zip(field.dice, chain(value or (), repeat(1)), strict=False)]
        return lambda: [read() for read in readers]

    def _face(self, die: Die, position: int) -> Callable[[], Any]:
        """A big die is typed as a number: in a list, the 2 key would find 20."""
        faces = _faces(die)
        if len(faces) > 9 and all(name == str(at) for name, at in faces):
            return self._number(fields.Number(1, len(faces)), position)
        return self._listed(faces, position)

    def _text(self, field: fields.Text, value: str) -> Callable[[], Any]:
        box = QLineEdit(value, maxLength=field.most)
        self._keep(box, box.textChanged)
        return box.text


def _faces(die: Die) -> list[tuple[str, Any]]:
    return [(face_name(face), position) for position, face in enumerate(die.faces, 1)]
