"""Typing in a roll of real dice: a count where that will do, or else one tap or key for each die."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QSpinBox, QWidget

from ui.theme import theme
from ui.widgets.basics import Grow, add, button, clear, column, label, named, row
from ui.widgets.chips import Tap, paint_wrapped
from ui.widgets.faces import face_name, paint_blank, paint_die
from ui.widgets.glyphs import CENTRE, paint_text, text_width
from ui.widgets.layouts import Flow
from ui.widgets.painted import Painted, die_widget
from umpire.engine.dice import Die, Shown
from umpire.engine.fields import Dice
from umpire.engine.views.view import Party
from umpire.engine.words import listed, plural

MOST_FACES_SHOWN = 20
MOST_CHARTED = 6
SECOND_DIGIT_MS = 700
SPARE_KEYS = "ASDGJKLCVBN"
SWITCH_KEY = "/"
ONE_DIE = {"0": "Not failed", "1": "Failed"}
"""A single die is counted by its failures, like the pools beside it, so that 1 means the same as a count or a face."""
COMPASS_POINTS = {"N": 360, "NE": 45, "E": 90, "SE": 135, "S": 180, "SW": 225, "W": 270, "NW": 315}


def is_numbered(die: Die) -> bool:
    """Each face shows its own position, and no more."""
    plain = (not face.symbols and (face.label or str(face.value)) == str(at) for at, face in enumerate(die.faces, 1))
    return (len(die.faces) > MOST_FACES_SHOWN and die.style != "card") or all(plain)


def face_keys(die: Die) -> dict[int, str]:
    """The key of each different face, by its position: what it shows, or a spare letter if another shows that too."""
    if is_numbered(die):
        return {at: str(at) for at in range(1, len(die.faces) + 1)}
    first: dict[str, int] = {}
    for at, face in enumerate(die.faces, 1):
        first.setdefault(face_name(face), at)
    shows = {at: name[0].upper() for name, at in first.items()}
    shared = Counter(shows.values())
    spare = (key for key in SPARE_KEYS if key not in shared)
    return {at: key if shared[key] == 1 else next(spare, "") for at, key in shows.items()}


def told_apart(die: Die, number: str) -> tuple[str, dict[str, int]]:
    """Of the faces that show one number, the symbol whose count differs, and each one's position by that count."""
    faces = {at: die.faces[at - 1] for at in face_keys(die) if face_name(die.faces[at - 1])[0].upper() == number}
    for symbol in dict.fromkeys(name for face in faces.values() for name, _ in face.symbols):
        by_count = {str(face.count(symbol)): at for at, face in faces.items()}
        if len(by_count) == len(faces) > 1:
            return symbol, by_count
    return "", {}


def chart_lines(chart: Sequence[str]) -> list[tuple[str, str]]:
    """Each run of faces that mean the same, and what they mean."""
    runs = ((text, [at for at, _ in run]) for text, run in groupby(enumerate(chart, 1), key=lambda pair: pair[1]))
    return [(f"{faces[0]}–{faces[-1]}" if faces[1:] else str(faces[0]), text) for text, faces in runs]


class FaceButton(Tap):
    """A face, or with no `die` a plain number, over its key or its `meaning`."""

    def __init__(
        self,
        name: str,
        run: Callable[[], object] | None,
        die: Shown | None = None,
        sides: Sequence[Party] = (),
        *,
        key: str = "",
        meaning: str = "",
        good: bool | None = None,
    ) -> None:
        super().__init__(name, run, f"{name}: {meaning}" if meaning else name)
        self.key, self._die, self._sides, self._meaning, self._good = key, die, sides, meaning, good
        self.setAccessibleDescription(". ".join(filter(None, (meaning, key and f"Key {key}"))))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, die = theme(), self._die
        self.draw_ground(painter, rect, 7, colours.info if self.isChecked() else colours.good if self._good else "")
        under = 28 if self._meaning else 17 if self.key else 0
        top = rect.adjusted(4, 4, -4, -under - 2 if under else -4)
        if die is None:
            ink = colours.text if self._good is None else colours.good if self._good else colours.muted
            paint_text(
                painter,
                top.adjusted(-4, 0, 4, 0),
                self.accessibleName(),
                20 if rect.height() > 40 else 15,
                700,
                ink,
                CENTRE,
            )
        else:
            inset = 0 if die.style == "card" else (top.width() - min(top.width(), top.height())) / 2
            paint_die(
                painter,
                top.adjusted(inset, 0, -inset, 0),
                die,
                self._sides,
                dim=self._good is False or self.isChecked(),
            )
        below = rect.adjusted(2, rect.height() - under - 3, -2, -2)
        if self._meaning:
            longest = max(self._meaning.split(), key=len, default="")
            size = next((one for one in (12, 11, 10) if text_width(longest, one) <= below.width()), 9)
            paint_wrapped(painter, below, f"{self.key} · " * bool(self.key) + self._meaning, size, colours.text, CENTRE)
        else:
            paint_text(painter, below, self.key, 12, 700, colours.muted, CENTRE)


class DiceEntry(QWidget):
    """Emits `entered` with the answer to a `Dice` field once the last die is in. Pass it keys with `press`.

    The faces come last, so that above a fixed edge they stay where they are.
    """

    entered = Signal(object)

    def __init__(self, field: Dice, sides: Sequence[Party] = ()) -> None:
        super().__init__()
        self._field, self._sides = field, sides
        self._counting = field.tally
        self._typed: list[int] = []
        self._digits = ""
        self._pause = QTimer(self, singleShot=True, interval=SECOND_DIGIT_MS)
        self._pause.timeout.connect(lambda: self.press("\r"))
        self._layout = column(gap=5)
        self.setLayout(self._layout)
        self._show()

    @property
    def _die(self) -> Die:
        return self._field.dice[min(len(self._typed), len(self._field.dice) - 1)]

    @property
    def _in_a_box(self) -> bool:
        return not self._counting and len(face_keys(self._die)) > MOST_FACES_SHOWN

    def press(self, key: str) -> bool:
        """A face's key, a count, Enter or Backspace. Where a second digit could follow, the first waits a moment.

        A number that has a box, such as a bearing, waits for Enter, which would otherwise answer the next prompt.
        """
        if key == "\b" and (self._typed or self._digits):
            self._typed, self._digits = self._typed if self._digits else self._typed[:-1], ""
            self._show()
            return True
        if key == SWITCH_KEY and self._field.tally:
            self._switch()
            return True
        if self._counting and len(self._field.dice) == 1 and key.isdecimal() and key not in ONE_DIE:
            self._counting = False
        if not self._counting and not is_numbered(self._die):
            return self._press_face(key.upper())
        if not (key.isascii() and key.isdecimal()) and not (key == "\r" and self._digits):
            return False
        self._pause.stop()
        if key != "\r" and self._in_a_box:
            self._digits = (self._digits + key)[: len(str(len(self._die.faces)))]
            self._show()
            return True
        most = len(self._field.dice) if self._counting else len(self._die.faces)
        if key != "\r" and self._digits and int(self._digits + key) > most and not self._counting:
            return self.press("\r") and self.press(key)
        self._digits += key.strip()
        number = int(self._digits)
        if key != "\r" and 0 < number * 10 <= most:
            self._pause.start()
            return True
        self._digits = ""
        if self._counting:
            self._count(number) if number <= most else self._show(f"There are only {most} dice.")
        else:
            self._take(number) if 1 <= number <= most else self._show(f"A {self._die.name} cannot show {number}.")
        return True

    def take_over(self, other: "DiceEntry") -> None:
        """Goes on with a pool that was half typed, if its dice are the same."""
        if (other._field.dice, other._field.tally) == (self._field.dice, self._field.tally):
            self._typed, self._counting, self._digits = other._typed, other._counting, other._digits * other._in_a_box
            self._show()

    def objects(self) -> bool:
        """Whether it is half typed, and so cannot be left to the console. If so, it says why."""
        if self._typed:
            self._show("Type the rest of these dice, or take them back with Backspace.")
        return bool(self._typed)

    def _count(self, typed: int) -> None:
        self.entered.emit({"count": self._field.as_counted(typed)})

    def _press_face(self, key: str) -> bool:
        die, keys = self._die, face_keys(self._die)
        alike = [one for at, one in keys.items() if face_name(die.faces[at - 1])[0].upper() == key]
        if self._digits and key.isdecimal():
            return self._press_count(key)
        if position := next((at for at, one in keys.items() if key and one == key), None):
            self._take(position)
        elif told_apart(die, key)[0]:
            self._digits = key
            self._show()
        elif alike:
            self._show(f"More than one face shows {key}. Their keys are {listed(alike)}.")
        elif key.isdecimal():
            self._show(f"No face of a {die.name} shows {key}. Each has its key under it.")
        return bool(position or alike or key.isdecimal())

    def _press_count(self, key: str) -> bool:
        """The second key of a face whose number another shows too."""
        symbol, by_count = told_apart(self._die, self._digits)
        if key in by_count:
            self._take(by_count[key])
        else:
            self._show(f"No {self._digits} has {plural(int(key), symbol)}.")
        return True

    def _switch(self) -> None:
        self._counting, self._typed, self._digits = not self._counting, [], ""
        self._show()

    def _take(self, position: int) -> None:
        self._digits = ""
        if not self._field.is_whole([*self._typed, position]):
            self._typed.append(position)
            self._show()
        else:
            self.entered.emit([*self._typed, position])

    def _show(self, problem: str = "") -> None:
        clear(self._layout)
        field = self._field
        if problem:
            add(self._layout, label(problem, "bad", wrap=True))
        if self._digits and not self._counting and (symbol := told_apart(self._die, self._digits)[0]):
            add(self._layout, label(f"A {self._digits} with how many {symbol}s?", "warn"))
        if field.chart and len(field.chart) > MOST_CHARTED:
            lines = (f"{faces}: {text}".replace(" ", "\N{NO-BREAK SPACE}") for faces, text in chart_lines(field.chart))
            add(self._layout, label("     ".join(lines), wrap=True))
        if len(field.dice) > 1 or field.kept or field.tally:
            add(self._layout, self._pool())
        if self._counting:
            add(self._layout, self._counts())
        else:
            add(self._layout, self._number() if self._in_a_box else self._faces())

    def _counts(self) -> QLayout:
        """For a single die they are words."""
        taps = [partial(self._count, n) for n in range(len(self._field.dice) + 1)]
        if len(taps) == len(ONE_DIE):
            return laid_out([FaceButton(ONE_DIE[key], tap, key=key) for key, tap in zip(ONE_DIE, taps, strict=True)])
        return laid_out([FaceButton(str(n), tap) for n, tap in enumerate(taps)])

    def _pool(self) -> QLayout:
        """How many dice there are, and those that are in."""
        field = self._field
        each = ", each by itself" * (len(field.dice) > 1 and (field.tally or field.good is not None))
        asked = plural(len(field.dice), "die", "dice") + (": how many succeeded?" if self._counting else each)
        if field.by_failures and self._counting:
            asked = "How many failed?"
        if len(field.dice) == 2 and len(field.dice[0].faces) != len(field.dice[1].faces):
            asked = f"First the {field.dice[0].name}, then the {field.dice[1].name}"
        if any(face.symbols for face in self._die.faces):
            asked += ": type each number"
        if field.decisive:
            asked += f", or just the {face_name(field.dice[0].faces[field.decisive[0] - 1])}"
        caption = label(f"{asked} ", "value")
        caption.setFixedHeight(24)
        dice = Flow(caption, *(die_widget(die, 24, self._sides) for die in field.kept), *self._slots(), gap=4)
        other = f"{'Each die' if self._counting else 'The count'} ({SWITCH_KEY})"
        return row(Grow(dice), *([button(other, self._switch, "link")] if field.tally else []), gap=0)

    def _slots(self) -> list[Painted]:
        dice = () if self._counting else self._field.dice
        done = [
            die_widget(die.showing(die.faces[at - 1]), 24, self._sides)
            for die, at in zip(dice, self._typed, strict=False)
        ]
        blanks = (partial(paint_blank, lit=index == 0, ink=die.colour) for index, die in enumerate(dice[len(done) :]))
        return done + [Painted("To roll", 24, 24, paint) for paint in blanks]

    def _faces(self) -> QLayout:
        die, field, numbered = self._die, self._field, is_numbered(self._die)
        chart = field.chart if len(field.chart) <= MOST_CHARTED else ()
        buttons = [
            FaceButton(
                face_name(die.faces[at - 1]),
                partial(self._take, at),
                None if numbered else die.showing(die.faces[at - 1]),
                self._sides,
                key="" if numbered else key,
                meaning=chart[at - 1] if chart else "",
                good=None if field.good is None else at in field.good,
            )
            for at, key in face_keys(die).items()
        ]
        return laid_out(buttons) if numbered and not chart else laid_out(buttons, 4 if die.style == "card" else 6, 62)

    def _number(self) -> QLayout:
        box = named(self._die.name, QSpinBox(minimum=1, maximum=len(self._die.faces)))
        box.setSuffix("°" if self._die.style == "bearing" else "")
        box.setValue(int(self._digits or 1))
        box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        typed = row(box, button("Enter", lambda: self._take(box.value())))
        if self._die.style != "bearing":
            return typed
        points = [FaceButton(name, partial(self._take, degrees)) for name, degrees in COMPASS_POINTS.items()]
        return column(typed, laid_out(points), gap=5)


def laid_out(buttons: Sequence[FaceButton], across: int = 10, height: int = 0) -> QLayout:
    """Plain numbers are as tall as faces while they fit on one line."""
    grid = QGridLayout()
    grid.setSpacing(3)
    for index, one in enumerate(buttons):
        one.setFixedHeight(height or (62 if len(buttons) <= across else 32))
        grid.addWidget(one, index // across, index % across)
        grid.setColumnStretch(index % across, 1)
    return grid
