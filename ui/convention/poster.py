"""Pages for a TV across a room. Each is laid out as if at 1920 x 1080, and scaled to its widget."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.theme import colour, font, theme
from ui.units import in_units
from ui.widgets.faces import paint_die
from ui.widgets.glyphs import RIGHT, fill_round, metrics, paint_text, text_width
from ui.widgets.painted import smooth_painter
from umpire.engine.dice import Shown

WIDTH, HEIGHT, MARGIN, GAP = 1920, 1080, 56, 20
SMALLEST, LARGEST = 26, 44
BODY = QRectF(MARGIN, 170, WIDTH - 2 * MARGIN, HEIGHT - 170 - MARGIN)
WRAP = Qt.TextFlag.TextWordWrap.value
MOST_LETTERS = 420
DIE = 2.4
"""The size of a die, in letters."""


class Poster(QWidget):
    @abstractmethod
    def draw(self, painter: QPainter) -> None:
        """Paints the page."""

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), colour(theme().canvas))
            painter.translate((self.width() - WIDTH * scale) / 2, (self.height() - HEIGHT * scale) / 2)
            painter.scale(scale, scale)
            self.draw(painter)


@dataclass(frozen=True, slots=True)
class Panel:
    """A card with a stripe of `ink`. `aside` stands across from its title. Each die is lit or dim."""

    title: str
    text: str
    ink: str = ""
    aside: str = ""
    dice: tuple[tuple[Shown, bool], ...] = ()

    @property
    def words(self) -> str:
        return self.text if len(self.text) <= MOST_LETTERS else f"{self.text[:MOST_LETTERS]}…"

    def height(self, width: float, size: int) -> float:
        words = wrapped_height(self.words, width - 1.9 * size, size)
        return size * (1.1 + 1.6 * bool(self.title) + (DIE + 0.6) * bool(self.dice)) + words

    def paint(self, painter: QPainter, rect: QRectF, size: int) -> None:
        fill_round(painter, rect, theme().card, 16)
        fill_round(painter, QRectF(rect.x(), rect.y(), 12, rect.height()), self.ink or theme().line, 6)
        inner = rect.adjusted(1.1 * size, 0.55 * size, -0.8 * size, 0)
        if self.title:
            line, small = QRectF(inner.x(), inner.y(), inner.width(), 1.5 * size), max(SMALLEST, size - 4)
            title = min(text_width(self.title, round(size * 1.15), 800), line.width() * 0.7)
            aside = min(text_width(in_units(self.aside), small, 600) + 2, line.width() - title - 16)
            paint_text(painter, line.adjusted(0, 0, -aside - 12, 0), self.title, round(size * 1.15), 800)
            paint_text(
                painter, line.adjusted(line.width() - aside, 0, 0, 0), self.aside, small, 600, theme().muted, RIGHT
            )
            inner.setTop(line.bottom() + 0.1 * size)
        for number, (die, lit) in enumerate(self.dice):
            place = QRectF(inner.x() + number * size * (DIE + 0.3), inner.y() + 0.2 * size, size * DIE, size * DIE)
            paint_die(painter, place, die, dim=not lit)
        inner.setTop(inner.y() + (DIE + 0.6) * size * bool(self.dice))
        paint_wrapped(painter, inner, self.words, size)


@dataclass(frozen=True, slots=True)
class Spread:
    """Panels in rows of `across`, with letters of one size."""

    panels: Sequence[Panel]
    across: int
    size: int
    room: QRectF

    @property
    def width(self) -> float:
        return (self.room.width() - GAP * (self.across - 1)) / self.across

    @property
    def heights(self) -> list[float]:
        own = [one.height(self.width, self.size) for one in self.panels]
        return [max(own[at : at + self.across]) for at in range(0, len(own), self.across)]

    @property
    def fits(self) -> bool:
        return sum(self.heights) + GAP * (len(self.heights) - 1) <= self.room.height()

    def paint(self, painter: QPainter) -> None:
        heights = self.heights
        tops = list(accumulate((one + GAP for one in heights), initial=self.room.y()))
        for number, panel in enumerate(self.panels):
            line, place = divmod(number, self.across)
            left = self.room.x() + place * (self.width + GAP)
            panel.paint(painter, QRectF(left, tops[line], self.width, heights[line]), self.size)


def spreads(panels: Sequence[Panel], across: int, room: QRectF = BODY) -> Iterator[Spread]:
    """As few pages as will hold them at the smallest size, each in the largest letters that fit."""
    while panels:
        counts = (*range(len(panels), across, -1), across)
        count = next((one for one in counts if Spread(panels[:one], across, SMALLEST, room).fits), across)
        sized = (Spread(panels[:count], across, size, room) for size in range(LARGEST, SMALLEST, -2))
        yield next((one for one in sized if one.fits), Spread(panels[:count], across, SMALLEST, room))
        panels = panels[count:]


def wrapped_height(text: str, width: float, size: int, weight: int = 400) -> float:
    return metrics(size, weight).boundingRect(QRectF(0, 0, width, 99999), WRAP, in_units(text)).height() * bool(text)


def paint_wrapped(
    painter: QPainter, rect: QRectF, text: str, size: int, weight: int = 400, ink: str = "", align: int = 0
) -> None:
    painter.setFont(font(size, weight))
    painter.setPen(colour(ink or theme().text))
    painter.drawText(rect, WRAP | align, in_units(text))


def paint_heading(painter: QPainter, title: str, aside: str = "", ink: str = "") -> None:
    line = QRectF(MARGIN, 44, WIDTH - 2 * MARGIN, 96)
    taken = min(text_width(title, 68, 800) + 40, line.width())
    paint_text(painter, line, title, 68, 800)
    paint_text(painter, line.adjusted(taken, 0, 0, 0), aside, 36, 700, ink or theme().muted, RIGHT)
