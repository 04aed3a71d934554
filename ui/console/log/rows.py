"""How a row of the log is laid out and painted: when, the sentence, its dice, who was told, and its links."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QStaticText, QTextOption, QTransform
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ui.console.log.model import AMEND, WHY, Index, LogModel, when
from ui.theme import colour, font, theme
from ui.units import in_units
from ui.widgets.faces import die_width, paint_die
from ui.widgets.glyphs import chip_width, fill_round, paint_chip, paint_text
from umpire.engine.dice import Shown
from umpire.engine.views.view import Entry

WHEN, LINKS, CHIP, LINE, DIE = 94, 92, 92, 30, 20


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence broken into lines, and where its dice go."""

    text: QStaticText
    dice: tuple[tuple[Shown, QRectF], ...]
    typed: QRectF | None
    height: int


class RowPainter(QStyledItemDelegate):
    def __init__(self, model: LogModel) -> None:
        super().__init__(model)
        self._model = model
        self.laid_out = lru_cache(200)(_laid_out)

    @property
    def _links_width(self) -> int:
        return LINKS if self._model.umpire or self._model.discreet else 44

    def sentence(self, entry: Entry, width: int) -> Sentence:
        return self.laid_out(entry, max(120, width - WHEN - self._links_width - (CHIP if self._model.umpire else 6)))

    def links(self, entry: Entry, row: QRect) -> dict[str, QRectF]:
        left = row.width() - self._links_width
        places = {WHY: QRectF(left, row.top(), 40, LINE), AMEND: QRectF(left + 42, row.top(), 48, LINE)}
        return {link: places[link] for link in self._model.links(entry)}

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, row, colours = self._model.entries[index.row()], option.rect, theme()
        sentence = self.sentence(entry, row.width())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            fill_round(painter, QRectF(row), colours.info, 5, 48)
        elif option.state & QStyle.StateFlag.State_HasFocus:
            fill_round(painter, QRectF(row), colours.hover, 5)
        painter.fillRect(0, row.bottom(), row.width(), 1, colour(colours.line))
        paint_text(painter, QRectF(0, row.top(), WHEN - 4, LINE), when(entry), 12, ink=colours.muted)
        painter.setFont(font(14))
        painter.setPen(colour(colours.text if entry.step else colours.muted))
        painter.drawStaticText(WHEN, row.top() + 6, sentence.text)
        for die, spot in sentence.dice:
            paint_die(painter, spot.translated(WHEN, row.top()), die, self._model.sides)
        if sentence.typed:
            paint_text(painter, sentence.typed.translated(WHEN, row.top()), "typed", 12, ink=colours.muted)
        if self._model.umpire:
            chip, ink = self._model.audience(entry)
            width = min(chip_width(chip.text, 11), CHIP - 8)
            paint_chip(painter, QRectF(row.width() - LINKS - width - 8, row.top() + 6, width, 18), chip, 11, ink)
        for link, spot in self.links(entry, row).items():
            paint_text(painter, spot, link, 13, ink=colours.info)
        painter.restore()


def _laid_out(entry: Entry, room: int) -> Sentence:
    text = QStaticText(in_units(entry.text).replace("\n", "\u2028"))
    text.setTextFormat(Qt.TextFormat.PlainText)
    text.prepare(QTransform(), font(14))
    if text.size().width() > room:
        wrapping = QTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        text.setTextOption(wrapping)
        text.setTextWidth(room)
        text.prepare(QTransform(), font(14))
    dice = [die for roll in entry.rolls for die in roll.dice]
    typed = any(roll.typed for roll in entry.rolls)
    height = max(LINE, text.size().height() + 12)
    x, y = text.size().width() + 10, 5.0
    if dice and (height > LINE or x + sum(die_width(die, DIE) + 3 for die in dice) + 40 * typed > room):
        x, y = 0, height - 3
    placed = []
    for die in dice:
        if x + die_width(die, DIE) > room:
            x, y = 0, y + DIE + 3
        placed.append((die, QRectF(x, y, die_width(die, DIE), DIE)))
        x += die_width(die, DIE) + 3
    mark = QRectF(x + 4, y, 40, DIE) if typed and dice else None
    return Sentence(text, tuple(placed), mark, round(max(height, y + DIE + 5)))
