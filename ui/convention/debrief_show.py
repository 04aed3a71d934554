"""The debrief on a TV. It turns its own pages, at a pace for reading aloud."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter

from ui.convention.day_show import paint_day
from ui.convention.poster import (
    BODY,
    HEIGHT,
    WIDTH,
    Panel,
    Poster,
    Spread,
    paint_heading,
    paint_wrapped,
    spreads,
    wrapped_height,
)
from ui.theme import INK, colour, side_colour, side_text, theme
from ui.widgets.glyphs import CENTRE, fill_round, paint_text
from umpire.debrief.debrief import Debrief
from umpire.host.day import today

SHORTEST_MS, MS_A_LETTER = 9000, 40
BANNER = 400


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    spread: Spread | None = None


RESULT, DAY = Page("The result"), Page("Today")


class DebriefShow(Poster):
    def __init__(self, debrief: Debrief) -> None:
        super().__init__()
        self._debrief, self._day, self._at = debrief, today(), 0
        self._story = [RESULT, *_pages(debrief)]
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.turn)
        self._timer.start(SHORTEST_MS)
        self.setAccessibleName(f"Debrief. {debrief.verdict}")

    @property
    def pages(self) -> list[Page]:
        return [*self._story, *[DAY] * bool(self._day.leaderboard or self._day.upcoming)]

    @property
    def page(self) -> Page:
        return self.pages[self._at]

    def turn(self) -> None:
        self._day = today()
        self._at = (self._at + 1) % len(self.pages)
        letters = sum(len(one.words) for one in self.page.spread.panels) if self.page.spread else 0
        self._timer.start(max(SHORTEST_MS, MS_A_LETTER * letters))
        self.update()

    def draw(self, painter: QPainter) -> None:
        debrief, page = self._debrief, self.page
        if page.spread:
            paint_heading(painter, page.title, debrief.headline, side_text(debrief.party(debrief.winner)))
            page.spread.paint(painter)
        elif page is DAY:
            paint_day(painter, self._day)
        else:
            self._result(painter)
        for number in range(count := len(self.pages)):
            dot = QRectF(WIDTH / 2 + (number - count / 2) * 30 + 8, HEIGHT - 34, 14, 14)
            fill_round(painter, dot, theme().text if number == self._at else theme().line, 7)

    def _result(self, painter: QPainter) -> None:
        debrief = self._debrief
        painter.fillRect(QRectF(0, 0, WIDTH, BANNER), colour(side_colour(debrief.party(debrief.winner))))
        paint_text(painter, QRectF(BODY.x(), 60, BODY.width(), 70), debrief.title, 48, 600, INK, CENTRE)
        paint_text(painter, QRectF(BODY.x(), 140, BODY.width(), 200), debrief.headline, 140, 800, INK, CENTRE)
        lines = (debrief.verdict, 60, 700, ""), (debrief.credit, 52, 600, side_text(debrief.party(debrief.winner)))
        top, centred = BANNER + 80.0, Qt.AlignmentFlag.AlignHCenter.value
        for text, size, weight, ink in (*lines, (debrief.cost, 42, 400, theme().muted)):
            while size > 30 and wrapped_height(text, BODY.width(), size, weight) > 160:
                size -= 4
            paint_wrapped(painter, QRectF(BODY.x(), top, BODY.width(), 170), text, size, weight, ink, centred)
            top += min(160, wrapped_height(text, BODY.width(), size, weight)) + 44 * bool(text)


def _pages(debrief: Debrief) -> Iterator[Page]:
    def ink(side: str | None) -> str:
        return side_colour(debrief.party(side))

    parts = {
        "Turning points": [Panel(one.title, one.text, ink(one.side), f"Turn {one.turn}") for one in debrief.moments],
        "Who did what": [Panel(one.name, one.text, ink(one.side), one.billing) for one in debrief.deeds_by_turns],
        "The dice": [Panel(one.title, one.text, ink(one.side)) for one in debrief.luck],
        "Now it can be told": [Panel("", one, theme().secret) for one in debrief.secrets],
    }
    for title, panels in parts.items():
        yield from (Page(title, one) for one in spreads(panels, 2 if title == "Who did what" else 1))
