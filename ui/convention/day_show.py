"""The day on a TV: the leaderboard, the games to come, and who has won what."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter

from ui.convention.poster import BODY, GAP, Poster, paint_heading
from ui.theme import INK, side_colour, theme
from ui.widgets.glyphs import CENTRE, RIGHT, fill_round, paint_text
from umpire.engine.words import plural
from umpire.host.day import Day, today

ROW = 76
MEDALS = {1: "#f2c14e", 2: "#c9d1dc", 3: "#d99a6c"}


class DayShow(Poster):
    def __init__(self) -> None:
        super().__init__()
        self._day = today()
        timer = QTimer(self, interval=3000)
        timer.timeout.connect(self.refresh)
        timer.start()

    def refresh(self) -> None:
        if (day := today()) != self._day:
            self._day = day
            self.update()

    def draw(self, painter: QPainter) -> None:
        paint_day(painter, self._day)


def paint_day(painter: QPainter, day: Day) -> None:
    slot = day.next_slot()
    seats = f"{plural(slot.free, 'seat')} free" if slot and slot.free else "full"
    paint_heading(painter, "Today", f"Next game {slot.at} · {seats}" if slot else "", theme().good)
    left = QRectF(BODY.x(), BODY.y(), BODY.width() * 0.56, BODY.height())
    right = BODY.adjusted(left.width() + 2 * GAP, 0, 0, 0)
    _leaders(painter, _rows(left), day)
    rows = _rows(right)
    _slots(painter, rows, day)
    _wins(painter, rows, day)


def _rows(room: QRectF) -> Iterator[QRectF]:
    """What finds no row is left out."""
    for number in range(int(room.height() // ROW)):
        yield QRectF(room.x(), room.y() + number * ROW, room.width(), ROW - 8)


def _title(painter: QPainter, rows: Iterator[QRectF], text: str) -> None:
    if row := next(rows, None):
        paint_text(painter, row.adjusted(0, 12, 0, 0), text, 34, 700, theme().muted)


def _leaders(painter: QPainter, rows: Iterator[QRectF], day: Day) -> None:
    _title(painter, rows, "Leaderboard" if day.leaderboard else "Play a game to get on the leaderboard")
    for one, row in zip(day.leaderboard, rows, strict=False):
        fill_round(painter, row, theme().card, 14)
        badge = QRectF(row.x() + 14, row.y() + 8, row.height() - 16, row.height() - 16)
        fill_round(painter, badge, MEDALS.get(one.place, theme().hover), badge.height() / 2)
        paint_text(painter, badge, str(one.place), 30, 800, INK if one.place in MEDALS else "", CENTRE)
        paint_text(painter, row.adjusted(88, 0, -560, 0), one.player, 40, 700)
        record = f"won {one.wins} of {one.games}" + f" · {one.felled} put out" * bool(one.felled)
        paint_text(painter, row.adjusted(row.width() - 550, 0, -170, 0), record, 28, 400, theme().muted, RIGHT)
        paint_text(painter, row.adjusted(0, 0, -22, 0), plural(one.points, "pt"), 38, 800, align=RIGHT)


def _slots(painter: QPainter, rows: Iterator[QRectF], day: Day) -> None:
    if day.upcoming:
        _title(painter, rows, "Sign up with the umpire")
    for slot, row in zip(day.upcoming[:4], rows, strict=False):
        fill_round(painter, row, theme().card, 14)
        paint_text(painter, row.adjusted(22, 0, 0, 0), slot.at, 40, 800)
        paint_text(painter, row.adjusted(160, 0, -150, 0), ", ".join(slot.names), 28, 400, theme().muted)
        free, ink = (f"{slot.free} free", theme().good) if slot.free else ("Full", theme().muted)
        paint_text(painter, row.adjusted(0, 0, -22, 0), free, 32, 700, ink, RIGHT)


def _wins(painter: QPainter, rows: Iterator[QRectF], day: Day) -> None:
    for title, wins in reversed(day.wins.items()):
        _title(painter, rows, f"Wins in {title}")
        for (side, count), row in zip((one for one in wins.items() if one[0] or one[1]), rows, strict=False):
            paint_text(painter, row.adjusted(0, 0, 250 - row.width(), 0), side.name if side else "Drawn", 34, 600)
            length = (row.width() - 330) * count / max(wins.values())
            fill_round(painter, QRectF(row.x() + 260, row.y() + 12, max(length, 8), 44), side_colour(side), 8)
            paint_text(painter, row, str(count), 38, 800, align=RIGHT)
