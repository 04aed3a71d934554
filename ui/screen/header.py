"""The head of the show, and the notices that stand beside a game that plays itself."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ui.screen.lettering import SMALLEST, Names, fitting, write
from ui.theme import DARK, INK, party_of, side_colour, theme
from ui.turn_text import turn_text
from ui.widgets.faces import IVORY, paint_die
from ui.widgets.glyphs import CENTRE, RIGHT, fill_round, paint_text, text_width
from umpire.engine.scene import Card, Sheet
from umpire.engine.views.view import View

LARGE, GAP, ROW = 40, 30, 42
DEMONSTRATION = "Demonstration"


@dataclass(frozen=True, slots=True)
class Bill:
    """What is said of the day: a `clock`, the `next_game` and its free `seats`, and `sheets` in place of cards.

    With `boarding`, the seats are those of the game on show.
    """

    clock: str = ""
    next_game: str = ""
    seats: str = ""
    sheets: tuple[Sheet, ...] = ()
    boarding: bool = False


def top_cards(view: View) -> list[Card]:
    return [card for tray in view.scene.trays if tray.top for card in tray.cards]


def paint_header(painter: QPainter, rect: QRectF, view: View, names: Names, bill: Bill, turned: float) -> None:
    """The game at the left, the day at the right, and between them the score and the cards that are `turned` over.

    The title gives way to the score, since half a score would mislead.
    """
    room, viewer = QRectF(rect), party_of(view.sides, view.audience)
    if bill.seats:
        _paint_pill(painter, room, bill.seats, DARK.good, right=True)
    if bill.clock == DEMONSTRATION:
        _paint_pill(painter, room, bill.clock, DARK.warn)
    for text, ink in ((bill.next_game, ""), (bill.clock * (bill.clock != DEMONSTRATION), theme().muted)):
        if text:
            paint_text(painter, _take(room, text_width(text, 36, 600) + 2, right=True), text, 36, 600, ink, RIGHT)
    if viewer:
        _paint_pill(painter, room, f"{viewer.name} only", side_colour(viewer))
    _paint_trays(painter, room, view, turned)
    chips, turn = [chip.text for chip in view.scene.status], turn_text(view)
    half = (len(chips) + 1) // 2
    score, rows = "   ·   ".join(chips), ["  ·  ".join(chips[:half]), "  ·  ".join(chips[half:])]
    needed, turn_width = max(text_width(row, 30, 600) for row in rows) + 2, text_width(turn, LARGE, 400) + 2
    if (spare := min(room.width() - needed - turn_width - 2 * GAP, 560)) > 160:
        size = fitting(view.title, spare, LARGE)
        paint_text(painter, _take(room, min(text_width(view.title, size, 700) + 2, spare)), view.title, size, 700)
    paint_text(painter, _take(room, turn_width), turn, LARGE, 400, theme().muted)
    rows = [score] if text_width(score, 30, 600) < room.width() else list(filter(None, rows))
    size = min(fitting(row, room.width() - 2, LARGE if len(rows) == 1 else 30, 600) for row in rows)
    for place, row in enumerate(rows):
        line = QRectF(room.left(), room.top(), room.width(), room.height() / len(rows))
        line.translate(0, place * line.height())
        line.adjust(max(0, room.width() - text_width(row, size, 600) - 2) / 2, 0, 0, 0)
        write(painter, line, names.runs(row), size, 600)


def _paint_pill(painter: QPainter, room: QRectF, text: str, fill: str, *, right: bool = False) -> None:
    pill = _take(room, min(text_width(text, 32, 700) + 44, 360), right=right).adjusted(0, 10, 0, -10)
    fill_round(painter, pill, fill, pill.height() / 2)
    paint_text(painter, pill.adjusted(12, 0, -12, 0), text, 32, 700, INK, CENTRE)


def _take(room: QRectF, width: float, *, right: bool = False) -> QRectF:
    """Cuts a piece off one end."""
    taken = QRectF(room.right() - width if right else room.left(), room.top(), width, room.height())
    room.adjust(0, 0, -width - GAP, 0) if right else room.adjust(width + GAP, 0, 0, 0)
    return taken


def _paint_trays(painter: QPainter, room: QRectF, view: View, turned: float) -> None:
    """Only what is small enough to leave room for the score: a card with a number on it, or a die."""
    for card in reversed([card for card in top_cards(view) if card.side and len(card.title) < 3][:4]):
        face = _take(room, 58, right=True).adjusted(0, 2, 0, -2)
        room.adjust(0, 0, GAP - 10, 0)
        share = turned if card.face_up else 1
        narrower = face.width() / 2 * (1 - abs(math.cos(share * math.pi)))
        face.adjust(narrower, 0, -narrower, 0)
        fill_round(painter, face, side_colour(party_of(view.sides, card.side)), 8)
        if card.face_up and share > 0.75:
            fill_round(painter, face.adjusted(5, 5, -5, -5), IVORY, 5)
            paint_text(painter, face, card.title, 36, 800, INK, CENTRE)
    for die in reversed([die for tray in view.scene.trays if tray.top for die in tray.dice][:4]):
        cell = _take(room, 56, right=True)
        room.adjust(0, 0, GAP - 10, 0)
        paint_die(painter, QRectF(cell.left(), cell.center().y() - 28, 56, 56), die, view.sides)


def paint_sheets(painter: QPainter, column: QRectF, sheets: Sequence[Sheet]) -> None:
    """Each has a share of the column, and shows the first and last cells of as many rows as fit."""
    height = (column.height() + 12) / max(len(sheets), 1) - 12
    for place, sheet in enumerate(sheets):
        card = QRectF(column.left(), column.top() + place * (height + 12), column.width(), height)
        fill_round(painter, card, theme().card, 16)
        room = card.adjusted(20, 8, -20, -8)
        write(painter, QRectF(room.left(), room.top(), room.width(), 66), [(sheet.title, "")], 38, 700)
        for row, cells in enumerate(sheet.rows[: int((room.height() - 70) / ROW)]):
            line, last = (
                QRectF(room.left(), room.top() + 70 + row * ROW, room.width(), ROW),
                cells[-1] * (len(cells) > 1),
            )
            taken = min(text_width(last, 30, 700) + 2, line.width() / 2)
            paint_text(painter, line.adjusted(line.width() - taken, 0, 0, 0), last, 30, 700, align=RIGHT)
            first = line.adjusted(0, 0, -taken - 12, 0)
            paint_text(painter, first, cells[0], max(SMALLEST, fitting(cells[0], first.width(), 30, 400)))
