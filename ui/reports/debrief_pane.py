"""The debrief in the window, laid out for the umpire to read aloud."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from ui.theme import side_colour, side_text, theme
from ui.widgets.basics import Grow, Item, column, frame, label, row, scrolling
from umpire.debrief.debrief import Debrief
from umpire.debrief.deeds import Deeds

FEW = 6
SHORT = 20
"""What stands across from a title wraps only if it has more letters than this."""


class DebriefPane(QFrame):
    """`buttons` stand beside its headline."""

    def __init__(self, debrief: Debrief, *buttons: QWidget) -> None:
        super().__init__()
        self._debrief = debrief
        self.setAutoFillBackground(True)
        self.setAccessibleName("Debrief")
        headline = label(debrief.headline, "display", wrap=True)
        headline.setStyleSheet(f"color: {side_text(debrief.party(debrief.winner))}")
        lead = _words(" ".join(filter(None, (debrief.verdict, debrief.credit))), 17)
        columns = row(*(Grow(column(*one, None, gap=6)) for one in self._columns() if one), gap=14)
        self.story = scrolling(frame(column(lead, label(debrief.cost, "muted", wrap=True), 4, Grow(columns), gap=4)))
        self.story.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self.story)
        self.setLayout(column(row(Grow(headline), *buttons), Grow(self.story), gap=4, margin=(20, 12, 14, 8)))

    def _columns(self) -> list[list[Item]]:
        """Many players take a column for each side, so that nobody's deeds are below the fold."""
        deeds, title = self._debrief.deeds, "Who did what"
        if len(deeds) <= FEW:
            return [[*self._moments()], [*self._deeds(title, deeds)], [*self._dice(), *self._secrets()]]
        half = (len(deeds) + 1) // 2
        first, second = self._deeds(title, deeds[:half]), self._deeds("", deeds[half:])
        return [[*self._moments(), *self._dice()], [*first], [*second, *self._secrets()]]

    def _moments(self) -> Iterator[Item]:
        yield from _heading("Turning points", self._debrief.moments)
        yield from (self._card(one.title, f"Turn {one.turn}", one.text, one.side) for one in self._debrief.moments)

    def _deeds(self, title: str, deeds: tuple[Deeds, ...]) -> Iterator[Item]:
        yield from _heading(title, deeds)
        yield from (self._card(one.name, one.billing, one.text, one.side) for one in deeds)

    def _dice(self) -> Iterator[Item]:
        yield from _heading("The dice", self._debrief.luck)
        yield from (self._card(one.title, "", one.text, one.side) for one in self._debrief.luck)

    def _secrets(self) -> Iterator[Item]:
        yield from _heading("Now it can be told", self._debrief.secrets)
        yield from (_striped(theme().secret, _words(one)) for one in self._debrief.secrets)

    def _card(self, title: str, aside: str, text: str, side: str | None) -> QWidget:
        beside = label(aside, "muted", wrap=(long := len(aside) > SHORT))
        beside.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        top = row(Grow(label(title, "strong", wrap=True)), Grow(beside, 2 * long))
        return _striped(side_colour(self._debrief.party(side)), top, _words(text))


def _heading(title: str, over: tuple[object, ...]) -> list[Item]:
    return [4, label(title, "heading")] if over else []


def _words(text: str, size: int = 14) -> QLabel:
    made = label(text, wrap=True)
    made.setStyleSheet(f"font-size: {size}px")
    return made


def _striped(ink: str, *items: Item) -> QWidget:
    made = frame(column(*items, gap=1, margin=(10, 5, 8, 6)))
    made.setObjectName("striped")
    made.setStyleSheet(f"#striped {{ background: {theme().card}; border-radius: 4px; border-left: 4px solid {ink} }}")
    return made
