"""Typing in a roll of real dice: one click or key for each."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSpinBox, QWidget

from ui.widgets.basics import add, button, clear, column, label, named, row
from ui.widgets.faces import die_width, face_name, paint_die
from ui.widgets.layouts import Flow
from ui.widgets.painted import Painted, PaintedButton, die_widget
from umpire.engine.dice import Die, Face, Shown
from umpire.engine.fields import Dice
from umpire.engine.views.view import Party

MOST_FACES_SHOWN = 20
SECOND_DIGIT_MS = 700


class DiceEntry(QWidget):
    """Emits `entered` with the answer to a `Dice` field once the last die is in. Pass it keys with `press`."""

    entered = Signal(object)

    def __init__(self, field: Dice, sides: Sequence[Party] = ()) -> None:
        super().__init__()
        self._field, self._sides = field, sides
        self._typed: list[int] = []
        self._digits = ""
        self._pause = QTimer(self, singleShot=True, interval=SECOND_DIGIT_MS)
        self._pause.timeout.connect(lambda: self.press("\r"))
        self._layout = column(gap=6)
        self.setLayout(self._layout)
        self._show()

    @property
    def _die(self) -> Die:
        return self._field.dice[min(len(self._typed), len(self._field.dice) - 1)]

    def press(self, key: str) -> bool:
        """A digit, Enter or Backspace. On a d20, 1 and 2 wait a moment for a second digit."""
        if key == "\b" and (self._typed or self._digits):
            self._typed, self._digits = self._typed if self._digits else self._typed[:-1], ""
            self._show()
            return True
        if not (key.isascii() and key.isdecimal()) and not (key == "\r" and self._digits):
            return False
        self._pause.stop()
        faces = len(self._die.faces)
        if key != "\r" and self._digits and int(self._digits + key) > faces:
            return self.press("\r") and self.press(key)
        self._digits += key.strip()
        number = int(self._digits)
        if key != "\r" and 0 < number * 10 <= faces:
            self._pause.start()
            return True
        self._digits = ""
        if 1 <= number <= faces:
            self._take(number)
        else:
            self._show(f"A {self._die.name} cannot show {number}.")
        return True

    def _take(self, position: int) -> None:
        if len(self._typed) + 1 < len(self._field.dice):
            self._typed.append(position)
            self._show()
        else:
            self.entered.emit([*self._typed, position])

    def _show(self, problem: str = "") -> None:
        clear(self._layout)
        field = self._field
        if len(field.dice) > 1 or field.kept:
            add(self._layout, Flow(*(die_widget(die, 24, self._sides) for die in field.kept), *self._slots(), gap=4))
        add(self._layout, self._faces() if len(self._die.faces) <= MOST_FACES_SHOWN else self._number())
        if problem:
            add(self._layout, label(problem, "bad"))
        if field.tally and len(field.dice) > 2 and not self._typed:
            counts = (
                button(str(n), partial(self.entered.emit, {"count": n}), "small") for n in range(len(field.dice) + 1)
            )
            add(self._layout, label("Or just how many succeeded:", "muted"), Flow(*counts, gap=3))

    def _slots(self) -> list[Painted]:
        dice = self._field.dice
        done = [
            die_widget(die.showing(die.faces[at - 1]), 24, self._sides)
            for die, at in zip(dice, self._typed, strict=False)
        ]
        blanks = (
            Shown(Face(0, "?" if index == 0 else " "), "number", die.colour)
            for index, die in enumerate(dice[len(done) :])
        )
        return done + [
            Painted("To roll", 24, 24, partial(self._paint, blank, blank.face.label == " ")) for blank in blanks
        ]

    def _faces(self) -> Flow:
        die, good, buttons = self._die, self._field.good, []
        size = 46 if len(die.faces) <= 6 else 38 if len(die.faces) <= 8 or die.style == "card" else 30
        cards = set()
        for position, face in enumerate(die.faces, 1):
            if die.style == "card" and face.label in cards:
                continue
            cards.add(face.label)
            shown = die.showing(face)
            paint = partial(self._paint, shown, good is not None and position not in good)
            buttons.append(PaintedButton(face_name(face), die_width(shown, size - 6) + 6, size, paint))
            buttons[-1].clicked.connect(lambda _=False, position=position: self._take(position))
        return Flow(*buttons, gap=1)

    def _number(self) -> QWidget:
        box = named(self._die.name, QSpinBox(minimum=1, maximum=len(self._die.faces)))
        box.setSuffix("°" if self._die.style == "bearing" else "")
        holder = QWidget()
        holder.setLayout(row(box, button("Enter", lambda: self._take(box.value()))))
        box.lineEdit().returnPressed.connect(lambda: self._take(box.value()))
        return holder

    def _paint(self, die: Shown, dim: bool, painter: QPainter, rect: QRectF) -> None:
        paint_die(painter, rect, die, self._sides, dim=dim)
