"""A piece's card: its name, profile, counters and state."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ui.tally.painting import summary
from ui.theme import colour, font, theme
from ui.units import in_units
from ui.widgets.basics import tooltip
from ui.widgets.glyphs import (
    CENTRE,
    chip_width,
    fill_round,
    paint_chip,
    paint_text,
    paint_track,
    text_width,
    track_width,
    wrapped_height,
)
from ui.widgets.painted import Part, changed_region, paint_parts, smooth_painter
from ui.widgets.portraits import face_of, paint_badge_of
from umpire.engine.scene import Stat, Token, Track
from umpire.engine.views.view import Party

WRAP = Qt.TextFlag.TextWordWrap.value
TALL = 860
SHORT_NOTE = 20
MARK_TONES = {"house": "warn", "reconstructed": "info"}


class PieceCard(QWidget):
    """It is painted whole, as making a dozen widgets on every click would be felt."""

    portrait_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._token: Token | None = None
        self._party: Party | None = None
        self._brief = False
        self._parts: list[Part] = []

    def show_token(self, token: Token | None, party: Party | None = None, *, brief: bool = False) -> None:
        """A `brief` card leaves its room to a prompt: in a low window, all but the name."""
        if (token, party, brief) != (self._token, self._party, self._brief):
            self._token, self._party, self._brief = token, party, brief
            marked = (
                (f"{stat.name} {stat.value}" + f" ({stat.mark})" * bool(stat.mark) for stat in token.stats)
                if token
                else ()
            )
            self.setAccessibleName(summary(token) if token else "")
            self.setToolTip(tooltip("\n".join((*marked, "Click its picture to give it a photograph."))))
            self._arrange()
        self.setVisible(token is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._brief and self._parts and self._parts[0].rect.contains(event.position()):
            self.portrait_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_parts(painter, self._parts, event.region())

    def _arrange(self) -> None:
        before, self._parts = self._parts, []
        if token := self._token:
            side = 26 if self._brief else 46
            name = QRectF(side + 8, 0, self.width() - side - 8, side)
            self._parts.append(Part(QRectF(1, 1, side - 2, side - 2), paint_badge_of, (face_of(token, self._party),)))
            self._parts.append(Part(name, paint_text, (token.name, 19, 700)))
            self._chips(token, name)
            if not self._brief or self.window().height() >= TALL:
                self._stats(token.stats)
                self._flow(self._tracks(token.tracks), 14)
            for note in () if self._brief else _run_on((token.player and f"Played by {token.player}", *token.notes)):
                self._note(in_units(note))
        self.setFixedHeight(round(self._bottom()))
        self.update(changed_region(before, self._parts))

    def _bottom(self) -> float:
        return max((part.rect.bottom() for part in self._parts), default=0)

    def _chips(self, token: Token, name: QRectF) -> None:
        chips = [Part(QRectF(0, 0, chip_width(chip.text), 20), paint_chip, (chip,)) for chip in token.chips]
        left = self.width() - sum(chip.rect.width() + 4 for chip in chips) + 4
        if left < name.left() + text_width(token.name, 19, 700) + 10:
            return self._flow(chips, 4)
        for chip in chips:
            chip.rect.moveTo(left, name.center().y() - 10)
            self._parts.append(chip)
            left += chip.rect.width() + 4
        return None

    def _stats(self, stats: tuple[Stat, ...]) -> None:
        widths = [max(text_width(stat.name, 12), text_width(in_units(stat.value), 16, 700), 18) + 12 for stat in stats]
        lines: list[list[int]] = [[]]
        for index in range(len(stats)):
            if lines[-1] and sum(widths[one] + 4 for one in lines[-1]) + widths[index] > self.width():
                lines.append([])
            lines[-1].append(index)
        for number, line in enumerate(line for line in lines if line):
            top, left = self._bottom() + (4 if number else 8), 0.0
            spare = min(40, (self.width() + 4 - sum(widths[one] + 4 for one in line)) / len(line))
            for one in line:
                self._parts.append(Part(QRectF(left, top, widths[one] + spare, 46), _paint_stat, (stats[one],)))
                left += widths[one] + spare + 4

    def _tracks(self, tracks: tuple[Track, ...]) -> Iterator[Part]:
        for track in tracks:
            name = min(text_width(track.name, 13) + 7, self.width() / 2)
            room = self.width() - name
            yield Part(QRectF(0, 0, name + track_width(track, room, 11), 20), _paint_track, (track, name, room))

    def _flow(self, parts: Iterable[Part], gap: float) -> None:
        left, top = 0.0, self._bottom() + 7
        for part in parts:
            width, height = part.rect.width(), part.rect.height()
            if left and left + width > self.width():
                left, top = 0, top + height + 3
            self._parts.append(part._replace(rect=QRectF(left, top, min(width, self.width()), height)))
            left += width + gap

    def _note(self, text: str) -> None:
        if text:
            height = wrapped_height(text, 13, self.width())
            self._parts.append(Part(QRectF(0, self._bottom() + 5, self.width(), height), _paint_note, (text,)))


def _run_on(notes: Iterable[str]) -> Iterator[str]:
    """Notes of a word or two share a line."""
    for short, run in groupby(filter(None, notes), lambda note: len(note) <= SHORT_NOTE):
        alike = list(run)
        yield from [" · ".join(alike)] if short else alike


def _paint_stat(painter: QPainter, rect: QRectF, stat: Stat) -> None:
    """A value that the book does not print has a dot: amber for house, blue for reconstructed."""
    fill_round(painter, rect, theme().card, 6)
    paint_text(painter, rect.adjusted(0, 4, 0, -25), stat.name, 12, ink=theme().muted, align=CENTRE)
    paint_text(painter, rect.adjusted(0, 20, 0, -4), stat.value, 16, 700, align=CENTRE)
    if stat.mark in MARK_TONES:
        fill_round(
            painter, QRectF(rect.right() - 8, rect.top() + 3, 5, 5), getattr(theme(), MARK_TONES[stat.mark]), 2.5
        )


def _paint_track(painter: QPainter, rect: QRectF, track: Track, name_width: float, room: float) -> None:
    paint_text(painter, QRectF(rect.left(), rect.top(), name_width, rect.height()), track.name, 13, ink=theme().muted)
    paint_track(painter, rect.left() + name_width, rect.center().y(), track, room, 11)


def _paint_note(painter: QPainter, rect: QRectF, text: str) -> None:
    painter.setFont(font(13))
    painter.setPen(colour(theme().muted))
    painter.drawText(rect, WRAP, text)
