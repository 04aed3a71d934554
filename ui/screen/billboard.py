"""The player screen's side panel, to be read from across a room."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.theme import INK, colour, font, party_of, side_colour, theme
from ui.turn_text import turn_text
from ui.units import in_units
from ui.widgets.faces import die_width, paint_card, paint_die
from ui.widgets.glyphs import CENTRE, chip_width, fill_round, metrics, paint_chip, paint_text
from ui.widgets.painted import smooth_painter
from umpire.engine.scene import Card, Tray
from umpire.engine.views.view import Entry, View
from umpire.engine.words import titled

WIDTH, HEIGHT, MARGIN = 300, 540, 14
"""It is laid out at this size and scaled up, so that it reads the same on any screen."""
ROOM = WIDTH - 2 * MARGIN
WRAP = Qt.TextFlag.TextWordWrap.value

Thing = tuple[float, Callable[[QPainter, QRectF], None]]


def last_roll(view: View) -> Entry | None:
    return next((entry for entry in reversed(view.log) if entry.step and any(roll.dice for roll in entry.rolls)), None)


def top_cards(view: View | None) -> list[Card]:
    return [card for tray in (view.scene.trays if view else ()) if tray.top for card in tray.cards]


class Billboard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.view: View | None = None
        self.clock = ""
        self._turning: list[Card] = []
        self.flip = QVariantAnimation(self)
        self.flip.setStartValue(0.0)
        self.flip.setEndValue(1.0)
        self.flip.setDuration(700)
        self.flip.valueChanged.connect(self.update)
        self.flip.finished.connect(self._turning.clear)

    def show_view(self, view: View) -> None:
        """Cards that have come face up since the last view are turned over."""
        shown = top_cards(self.view)
        if self.view and (fresh := [card for card in top_cards(view) if card.face_up and card not in shown]):
            self._turning[:] = fresh
            self.flip.start()
        self.view = view
        self.setAccessibleName(f"{turn_text(view)}, {self._headline(view)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (view := self.view):
            return
        scale = self.width() / WIDTH
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), colour(theme().panel))
            painter.scale(scale, scale)
            top = self._paint_heading(painter, view)
            chips = [(chip_width(chip.text, 17), partial(paint_chip, chip=chip, size=17)) for chip in view.scene.status]
            top = _flow(painter, top, chips, 28)
            for tray in (tray for tray in view.scene.trays if tray.top):
                top = self._paint_tray(painter, top, tray, view)
            bottom = self.height() / scale - MARGIN
            if entry := last_roll(view):
                top = self._paint_roll(painter, top + 4, entry, view)
            if view.log and view.log[-1] is not entry and not view.over:
                top = _paragraph(painter, top + 2, view.log[-1].text, 15, "", bottom)
            _paragraph(painter, top + 2, view.verdict if view.over else view.scene.hint, 14, theme().muted, bottom)

    def _headline(self, view: View) -> str:
        party = party_of(view.sides, view.winner if view.over else view.side)
        if view.over:
            return f"Victory: {party.name}" if party else "A draw"
        return f"{party.name}: {titled(view.phase)}" if party else titled(view.phase)

    def _paint_heading(self, painter: QPainter, view: View) -> float:
        party = party_of(view.sides, view.winner if view.over else view.side)
        viewer = party_of(view.sides, view.audience)
        title = "  ·  ".join(part for part in (self.clock, viewer and f"{viewer.name} only", view.title) if part)
        paint_text(painter, QRectF(MARGIN, 10, ROOM, 20), title, 14, 600, theme().muted)
        paint_text(painter, QRectF(MARGIN, 30, ROOM, 42), turn_text(view), 34, 800)
        banner = QRectF(MARGIN, 78, ROOM, 44)
        fill_round(painter, banner, side_colour(party), 10)
        headline = self._headline(view)
        paint_text(painter, banner.adjusted(6, 0, -6, 0), headline, 24 if len(headline) < 19 else 18, 800, INK, CENTRE)
        return banner.bottom() + 10

    def _paint_tray(self, painter: QPainter, top: float, tray: Tray, view: View) -> float:
        height = 66 if 0 < len(tray.cards) < 4 else 40
        things: list[Thing] = [(84, lambda p, rect: paint_text(p, rect, tray.title, 16, 600, theme().muted))]
        things += [
            (height * (0.72 if len(card.title) < 4 else 1.6), partial(self._paint_card, card, view))
            for card in tray.cards
        ]
        things += [(die_width(die, height), partial(paint_die, die=die, sides=view.sides)) for die in tray.dice]
        return _flow(painter, top, things, height)

    def _paint_card(self, card: Card, view: View, painter: QPainter, rect: QRectF) -> None:
        turned = self.flip.currentValue() if card in self._turning else 1.0
        painter.save()
        painter.translate(rect.center())
        painter.scale(max(0.02, abs(math.cos(turned * math.pi))), 1)
        face = card if turned >= 0.5 else Card(face_up=False, side=card.side)
        paint_card(painter, rect.translated(-rect.center()), face, view.sides)
        painter.restore()

    def _paint_roll(self, painter: QPainter, top: float, entry: Entry, view: View) -> float:
        dice = [die for roll in entry.rolls for die in roll.dice][-24:]
        size = 62 if len(dice) <= 4 else 40 if len(dice) <= 12 else 28
        things = [(die_width(die, size), partial(paint_die, die=die, sides=view.sides)) for die in dice]
        return _paragraph(painter, _flow(painter, top, things, size), entry.text, 17, "", top + 250)


def _flow(painter: QPainter, top: float, things: Sequence[Thing], height: float) -> float:
    left = 0.0
    for width, paint in things:
        if left and left + width > ROOM:
            left, top = 0, top + height + 5
        paint(painter, QRectF(MARGIN + left, top, min(width, ROOM), height))
        left += width + 6
    return top + height + 9 if things else top


def _paragraph(painter: QPainter, top: float, text: str, size: int, ink: str, bottom: float) -> float:
    """As many whole words as fit above `bottom`."""
    words = in_units(text).split()[:90]
    for count in range(len(words), 0, -1):
        shown = " ".join(words[:count]) + " …" * (count < len(words))
        height = metrics(size, 600).boundingRect(QRectF(0, 0, ROOM, 9999), WRAP, shown).height()
        if top + height <= bottom:
            painter.setFont(font(size, 600))
            painter.setPen(colour(ink or theme().text))
            painter.drawText(QRectF(MARGIN, top, ROOM, height), WRAP, shown)
            return top + height + 8
    return top
