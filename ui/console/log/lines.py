"""The log's sentences. Only those in sight are laid out, so a long game scrolls as quickly as a short one."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QStaticText, QTransform
from PySide6.QtWidgets import QAbstractScrollArea

from ui.theme import colour, font, party_of, side_text, theme
from ui.units import in_units
from ui.widgets.faces import die_width, paint_die
from ui.widgets.glyphs import chip_width, fill_round, paint_chip, paint_text
from ui.widgets.painted import smooth_painter
from umpire.engine.dice import Shown
from umpire.engine.scene import Chip
from umpire.engine.state import EVERYONE
from umpire.engine.views.view import Entry, Party
from umpire.engine.words import titled

WHEN, LINKS, CHIP, LINE, DIE = 94, 92, 92, 30, 20


@dataclass(frozen=True, slots=True)
class Laid:
    """A sentence broken into lines, and where its dice go."""

    text: QStaticText
    dice: tuple[tuple[Shown, QRectF], ...]
    typed: QRectF | None
    height: float


class LogLines(QAbstractScrollArea):
    """The scroll bar's value is the entry at the foot. Arrows pick an entry, W asks why and A amends it."""

    why = Signal(object, QPoint)
    amend = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._sides: tuple[Party, ...] = ()
        self._umpire = False
        self._laid: dict[Entry, Laid] = {}
        self._picked = -1
        self.setFrameShape(self.Shape.NoFrame)
        self.setAccessibleName("Log")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.verticalScrollBar().setPageStep(4)

    def show_entries(self, entries: list[Entry], sides: tuple[Party, ...], *, umpire: bool) -> None:
        same = len(entries) == len(self.entries) and entries[-8:] == self.entries[-8:]
        if same and (sides, umpire) == (self._sides, self._umpire):
            return
        if umpire != self._umpire:
            self._laid.clear()
        self.entries, self._sides, self._umpire, self._picked = entries, sides, umpire, len(entries) - 1
        self.verticalScrollBar().setRange(0, max(0, len(entries) - 1))
        self.verticalScrollBar().setValue(len(entries))
        self.setAccessibleDescription(entries[-1].text if entries else "")
        self.viewport().update()

    def redraw(self) -> None:
        self._laid.clear()
        self.viewport().update()

    def in_sight(self) -> list[tuple[int, QRectF]]:
        """Each entry's index and place, from the top. The first entries fill the room however far up it is scrolled."""
        room, last = self.viewport().height(), min(self.verticalScrollBar().value(), len(self.entries) - 1)
        first, used = last + 1, 0.0
        while first > 0 and used < room:
            first -= 1
            used += self._lay(self.entries[first]).height
        top, found = min(0.0, room - used), []
        for index in range(first, len(self.entries)):
            if top >= room:
                break
            found.append((index, QRectF(0, top, self.viewport().width(), self._lay(self.entries[index]).height)))
            top += found[-1][1].height()
        return found

    def links(self, index: int, rect: QRectF) -> dict[str, QRectF]:
        entry, left = self.entries[index], rect.right() - (LINKS if self._umpire else 44)
        found = (
            {"Why?": QRectF(left, rect.top(), 40, LINE)}
            if entry.rule or entry.why or entry.rolls or entry.otherwise
            else {}
        )
        return found | ({"Amend": QRectF(left + 42, rect.top(), 48, LINE)} if self._umpire and entry.step > 1 else {})

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._laid.clear()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self.viewport()) as painter:
            for index, rect in self.in_sight():
                self._paint(painter, index, rect)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if self._link_at(event) else Qt.CursorShape.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if found := self._link_at(event):
            self._follow(*found)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -5, Qt.Key.Key_PageDown: 5}
        link = {"w": "Why?", "a": "Amend"}.get(event.text().lower())
        if event.key() in moves and self.entries:
            self._picked = min(max(self._picked + moves[event.key()], 0), len(self.entries) - 1)
            self.verticalScrollBar().setValue(self._picked)
            self.setAccessibleDescription(self.entries[self._picked].text)
            self.viewport().update()
        elif link and self.entries and link in self.links(self._picked, QRectF()):
            self._follow(self._picked, link)
        else:
            event.ignore()

    def _link_at(self, event: QMouseEvent) -> tuple[int, str] | None:
        spots = (
            (index, name, spot) for index, rect in self.in_sight() for name, spot in self.links(index, rect).items()
        )
        return next(((index, name) for index, name, spot in spots if spot.contains(event.position())), None)

    def _follow(self, index: int, link: str) -> None:
        if link == "Amend":
            self.amend.emit(self.entries[index].step)
        else:
            self.why.emit(self.entries[index], self.mapToGlobal(QPoint(self.width(), -36)))

    def _lay(self, entry: Entry) -> Laid:
        if entry not in self._laid:
            if len(self._laid) > 200:
                self._laid.clear()
            self._laid[entry] = _laid(
                entry, max(120, self.viewport().width() - WHEN - (LINKS + CHIP if self._umpire else 50))
            )
        return self._laid[entry]

    def _paint(self, painter: QPainter, index: int, rect: QRectF) -> None:
        entry, laid, colours = self.entries[index], self._lay(self.entries[index]), theme()
        if self.hasFocus() and index == self._picked:
            fill_round(painter, rect, colours.hover, 5)
        painter.fillRect(QRectF(0, round(rect.bottom()) - 1, rect.width(), 1), colour(colours.line))
        when = f"{entry.turn} · {titled(entry.phase)}" if entry.turn else titled(entry.phase)
        paint_text(painter, QRectF(0, rect.top(), WHEN - 4, LINE), when, 12, ink=colours.muted)
        painter.setFont(font(14))
        painter.setPen(colour(colours.text if entry.step else colours.muted))
        painter.drawStaticText(WHEN, round(rect.top()) + 6, laid.text)
        for die, spot in laid.dice:
            paint_die(painter, spot.translated(WHEN, rect.top()), die, self._sides)
        if laid.typed:
            paint_text(painter, laid.typed.translated(WHEN, rect.top()), "typed", 12, ink=colours.muted)
        if self._umpire:
            chip, ink = self._audience(entry)
            width = min(chip_width(chip.text, 11), CHIP - 8)
            paint_chip(painter, QRectF(rect.right() - LINKS - width - 8, rect.top() + 6, width, 18), chip, 11, ink)
        for name, spot in self.links(index, rect).items():
            paint_text(painter, spot, name, 13, ink=colours.info)

    def _audience(self, entry: Entry) -> tuple[Chip, str]:
        parties = [party for id in entry.to if (party := party_of(self._sides, id))]
        if EVERYONE in entry.to or len(parties) == len(self._sides) > 1:
            return Chip("Everyone"), ""
        if not parties:
            return Chip("Umpire only", "secret"), ""
        return Chip(", ".join(party.name for party in parties)), side_text(parties[0])


def _laid(entry: Entry, room: float) -> Laid:
    text = QStaticText(in_units(entry.text).replace("\n", "\u2028"))
    text.setTextFormat(Qt.TextFormat.PlainText)
    text.prepare(QTransform(), font(14))
    if text.size().width() > room:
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
    return Laid(text, tuple(placed), QRectF(x + 4, y, 40, DIE) if typed and dice else None, max(height, y + DIE + 5))
