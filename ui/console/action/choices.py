"""A list of things to press, each with a key, a detail or the reason why it is not available."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from ui.theme import theme
from ui.units import in_units
from ui.widgets.basics import tooltip
from ui.widgets.chips import paint_wrapped
from ui.widgets.glyphs import RIGHT, fill_round, paint_text, text_width, wrapped_height
from ui.widgets.painted import smooth_painter

MARGINS, TOP_LEFT = 50, Qt.AlignmentFlag.AlignTop
WIDTH = 310
"""The narrowest that a choice gets. Text that would not fit in it takes a second line."""


@dataclass(frozen=True, slots=True)
class Choice:
    """A `dim` one can still be pressed: that is the way to Allow anyway."""

    title: str
    run: Callable[[], object] = field(compare=False)
    key: str = ""
    note: str = ""
    dim: bool = False
    lit: bool = False
    tip: str = ""


class ChoiceButton(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.choice = Choice("", lambda: None)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._run)

    def become(self, choice: Choice) -> None:
        old, self.choice = self.choice, choice
        if old != choice:
            self.setAccessibleName(choice.title)
            self.setAccessibleDescription(note := choice.note or choice.tip)
            self.setToolTip(tooltip(note and f"{choice.title}\n{note}"))
            self._fit()
            self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def sizeHint(self) -> QSize:
        return QSize(120, self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        choice, rect, colours = self.choice, QRectF(self.rect()), theme()
        edge = (
            colours.text if self.hasFocus() else colours.info if choice.lit else colours.line if not choice.dim else ""
        )
        with smooth_painter(self) as painter:
            fill = colours.hover if self.underMouse() else colours.card
            fill_round(painter, rect, fill, 7, 130 if choice.dim else 255, edge)
            rect.adjust(13, 0, -12, 0)
            if choice.key and not choice.dim:
                paint_text(painter, rect, choice.key, 13, ink=colours.muted, align=RIGHT)
                rect.adjust(0, 0, -text_width(choice.key, 13) - 12, 0)
            two = self._two_lines()
            title = QRectF(rect.left(), 4, rect.width(), 20) if two else rect
            paint_text(
                painter, title, choice.title, 14, 400 if choice.dim else 600, colours.muted if choice.dim else ""
            )
            if two:
                paint_wrapped(painter, rect.adjusted(0, 24, 0, -4), choice.note, 12, colours.muted, TOP_LEFT)
            else:
                paint_text(painter, rect, choice.note, 12, ink=colours.muted, align=RIGHT)

    def _fit(self) -> None:
        """A note that has a place of its own is shown whole."""
        height = 30 if self.choice.dim else 36
        if self._two_lines():
            room = (self.width() if self.isVisible() else WIDTH) - MARGINS
            height = max(46, round(wrapped_height(in_units(self.choice.note), 12, room)) + 30)
        self.setFixedHeight(height)

    def _two_lines(self) -> bool:
        choice = self.choice
        needed = text_width(in_units(choice.title), 14, 600) + text_width(in_units(choice.note), 12)
        return bool(choice.note) and needed + (40 if choice.dim else 60) > WIDTH

    def _run(self) -> None:
        self.choice.run()


class ChoiceList(QWidget):
    """Keeps its buttons from one click to the next."""

    def __init__(self, choices: Sequence[Choice] = (), *, across: int = 1) -> None:
        super().__init__()
        self._buttons: list[ChoiceButton] = []
        self._choices: Sequence[Choice] = ()
        self._paired_in = 0
        self._placed: list[tuple[int, int, int, int]] = []
        self._across, self._layout = across, QGridLayout()
        self._layout.setSpacing(4)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._layout)
        if choices:
            self._fill(choices)

    def show_choices(self, choices: Sequence[Choice], *, paired_in: int = 0) -> None:
        """With a width to be `paired_in`, those that have no note and fit in half of it share a row."""
        self._paired_in = paired_in
        self._fill(choices)
        self.setVisible(bool(choices))

    def press(self, key: str) -> bool:
        """Of choices that share a key, the first that is available takes it."""
        keyed = sorted(
            (one for one in self._choices if key and one.key.upper() == key.upper()), key=lambda one: one.dim
        )
        if keyed:
            keyed[0].run()
        return bool(keyed)

    def _places(self, choices: Sequence[Choice]) -> Iterator[tuple[int, int, int, int]]:
        """Row, column and spans."""
        at, across = 0, 2 if self._paired_in else self._across
        for one in choices:
            long = text_width(in_units(one.title), 14, 600) + MARGINS + 4 > self._paired_in / 2
            span = across if self._paired_in and (one.note or one.dim or long) else 1
            at += -at % span
            yield *divmod(at, across), 1, span
            at += span

    def _fill(self, choices: Sequence[Choice]) -> None:
        self._choices = choices
        self._buttons += (ChoiceButton() for _ in range(len(choices) - len(self._buttons)))
        if (places := list(self._places(choices))) != self._placed:
            self._placed = places
            for made in self._buttons:  # A spare one, though hidden, would keep a second column open.
                self._layout.removeWidget(made)
            for made, place in zip(self._buttons, places, strict=False):
                self._layout.addWidget(made, *place)
        for index, made in enumerate(self._buttons):
            if index < len(choices):
                made.become(choices[index])
            made.setVisible(index < len(choices))
