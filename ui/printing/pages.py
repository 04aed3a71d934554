"""A PDF that is filled from the top down. Lengths are in units of 1/96 inch, and all text is plain."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Self

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt, QUuid
from PySide6.QtGui import QFont, QFontMetricsF, QPageSize, QPainter, QPdfWriter

from ui.board.drawing.lens import pen
from ui.theme import LIGHT, colour, font
from ui.units import in_units
from umpire.engine.scene import Sheet

INCH = 96
MARGIN, HEAD, FOOT = 48, 26, 30
BLACK, GREY, RULE = LIGHT.text, LIGHT.muted, "#c3c9d2"
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

_DATES = re.compile(rb"/(?:Creation|Mod)Date \(D:[^)]*\)")
_NO_METADATA = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"/>'
_DOCUMENT = "6f1d3c52-8a47-4e0b-9c35-2b7e5d90a1c4"
GAP, PAD = 9, 2


@cache
def _face(size: int, weight: int) -> QFont:
    """Hinting is for screens: on paper it spaces letters unevenly."""
    made = QFont(font(size, weight))
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


@cache
def _metrics(size: int, weight: int) -> QFontMetricsF:
    return QFontMetricsF(_face(size, weight))


def width_of(text: str, size: int, weight: int = 400) -> float:
    return _metrics(size, weight).horizontalAdvance(in_units(text))


def leading(size: int) -> float:
    return size * 1.38


def fitting(text: str, width: float, largest: int, weight: int = 700) -> int:
    """The largest size at which no word is broken."""
    widest = max((width_of(word, largest, weight) for word in text.split()), default=1)
    return max(6, min(largest, int(largest * (width - 1) / max(widest, 1))))


def wrap(text: str, width: float, size: int, weight: int = 400) -> list[str]:
    lines = []
    for paragraph in in_units(text).strip().splitlines():
        line = ""
        for word in (part for whole in paragraph.split() for part in _broken(whole, width, size, weight)):
            if line and width_of(f"{line} {word}", size, weight) > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}".lstrip()
        lines.append(line)
    return lines


def _broken(word: str, width: float, size: int, weight: int) -> Iterator[str]:
    start = 0
    for end in range(2, len(word) + 1) if width_of(word, size, weight) > width else ():
        if end - start > 1 and width_of(word[start:end], size, weight) > width:
            yield word[start : end - 1]
            start = end - 1
    yield word[start:]


class Pages:
    """`reader` says at the head of each page whose it is. `y` is how far down the page has been filled."""

    def __init__(self, paper: str, title: str, credit: str) -> None:
        self._title, self._credit = title, credit
        self.size = QPageSize(PAPERS[paper]).sizePixels(INCH).toSizeF()
        self._open(paper)
        self.body = QRectF(QPointF(), self.size).adjusted(MARGIN, MARGIN + HEAD - 12, -MARGIN, -MARGIN - FOOT + 12)
        self.y = self.body.top()
        self.count = 0
        self.reader, self.ink = "", GREY

    def _open(self, paper: str) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._writer = writer = QPdfWriter(self._buffer)
        writer.setPageSize(QPageSize(PAPERS[paper]))
        writer.setPageMargins(QMarginsF())
        writer.setResolution(INCH)
        writer.setTitle(self._title)
        writer.setCreator("Umpire")
        writer.setDocumentId(QUuid(_DOCUMENT))
        writer.setDocumentXmpMetadata(_NO_METADATA)
        self.painter = QPainter(writer)

    def _new_sheet(self) -> None:
        if self.count:
            self._writer.newPage()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.painter.end()

    @property
    def pdf(self) -> bytes:
        """The finished file. Its dates are blanked, so that the same pages always give the same bytes."""
        return _DATES.sub(lambda date: b" " * len(date[0]), bytes(self._buffer.data().data()))

    @property
    def room(self) -> float:
        return self.body.bottom() - self.y

    def begin(self, reader: str, ink: str = GREY) -> None:
        """Starts a part on a page of its own."""
        self.reader, self.ink = reader, ink
        self.turn()

    def turn(self) -> None:
        self._new_sheet()
        self.count += 1
        body, top = self.body, self.body.top() - HEAD
        self.line(body.left(), top, self._title, 10, 600, GREY, most=body.width() * 0.5)
        self.line(body.right(), top, self.reader, 10, 700, self.ink, anchor=1, most=body.width() * 0.48)
        self.rule(body.left(), body.right(), top + 17, self.ink, 0.8)
        credit = f"{self._credit.rstrip('.')}. Umpire is an unofficial aid."
        for index, text in enumerate(wrap(credit, body.width() - 30, 8)[:2]):
            self.line(body.left(), body.bottom() + 10 + index * 10, text, 8, 400, GREY)
        self.line(body.right(), body.bottom() + 9, str(self.count), 9, 600, GREY, anchor=1)
        self.y = body.top()

    def need(self, height: float) -> None:
        if height > self.room and self.y > self.body.top():
            self.turn()

    def take(self, height: float) -> QRectF:
        """A strip across the page, or across the next if this one has no room."""
        self.need(height)
        self.y += height
        return QRectF(self.body.left(), self.y - height, self.body.width(), height)

    def title(self, text: str, below: str = "") -> None:
        self.paragraph(text, 24, 800, after=0)
        self.paragraph(below, 11, 400, GREY, after=0)
        self.y += 8

    def heading(self, text: str, keep: float = 40) -> None:
        """It stays on one page with `keep` of what follows."""
        self.y += 10 * (self.y > self.body.top())
        self.need(22 + keep)
        self.paragraph(text, 14, 700, after=3)

    def paragraph(self, text: str, size: int = 12, weight: int = 400, ink: str = BLACK, after: float = 6) -> None:
        lines = wrap(text, self.body.width(), size, weight)
        for one in lines:
            self.line(self.body.left(), self.take(leading(size)).top(), one, size, weight, ink)
        self.y += after * bool(lines)

    def line(
        self,
        x: float,
        top: float,
        text: str,
        size: int,
        weight: int = 400,
        ink: str = BLACK,
        *,
        anchor: float = 0,
        most: float = 1e6,
    ) -> None:
        """`anchor` is the share of the text that lies left of `x`. It is shortened to the width `most`."""
        text = _metrics(size, weight).elidedText(" ".join(in_units(text).split()), Qt.TextElideMode.ElideRight, most)
        self.painter.setFont(_face(size, weight))
        self.painter.setPen(colour(ink))
        self.painter.drawText(QPointF(x - anchor * width_of(text, size, weight), top + size * 1.05), text)

    def centred(self, rect: QRectF, text: str, size: int, weight: int = 400, ink: str = BLACK) -> None:
        """Wrapped in the middle of `rect`, and made smaller if it must be."""
        size = fitting(text, rect.width(), size, weight)
        while len(lines := wrap(text, rect.width(), size, weight)) * size * 1.2 > rect.height() and size > 6:
            size -= 1
        top = rect.center().y() - len(lines) * size * 0.6 - size * 0.09
        for index, one in enumerate(lines):
            self.line(rect.center().x(), top + index * size * 1.2, one, size, weight, ink, anchor=0.5)

    def rule(self, left: float, right: float, y: float, ink: str = RULE, width: float = 0.5) -> None:
        self.painter.setPen(pen(ink, width, flat=True))
        self.painter.drawLine(QPointF(left, y), QPointF(right, y))


class Grid:
    """A sheet laid out to a width. Its first row holds the columns' titles."""

    def __init__(self, sheet: Sheet, width: float, size: int = 10) -> None:
        count = max(map(len, (sheet.columns, *sheet.rows, ("",))))
        rows = [(*cells, *[""] * (count - len(cells))) for cells in (sheet.columns, *sheet.rows)]
        self.size = size
        self.widths = _shared(list(zip(*rows, strict=True)), width, size)
        self.rows = [
            [wrap(cell, room - GAP, size, 400 if index and at else 600) for at, (cell, room) in enumerate(pairs)]
            for index, pairs in enumerate(zip(cells, self.widths, strict=True) for cells in rows)
        ]

    def height_of(self, index: int) -> float:
        lines = max(map(len, self.rows[index]))
        return lines * leading(self.size) + 2 * PAD * bool(lines)

    @property
    def height(self) -> float:
        return sum(map(self.height_of, range(len(self.rows))))

    def paint_row(self, pages: Pages, index: int, left: float, top: float) -> None:
        x = left
        for at, (lines, width) in enumerate(zip(self.rows[index], self.widths, strict=True)):
            for number, text in enumerate(lines):
                y = top + PAD + number * leading(self.size)
                pages.line(x, y, text, self.size, 400 if index and at else 600, BLACK if index else GREY)
            x += width
        pages.rule(left, x, top + self.height_of(index), RULE if index else GREY)

    def paint(self, pages: Pages, left: float, top: float) -> None:
        for index in range(len(self.rows)):
            self.paint_row(pages, index, left, top)
            top += self.height_of(index)


def natural_width(sheet: Sheet, size: int = 10) -> float:
    return sum(_widest(column, size) for column in zip(sheet.columns, *sheet.rows, strict=False))


def _widest(texts: Sequence[str], size: int) -> float:
    return max((width_of(text, size, 600) for text in texts), default=0) + GAP + 1


def _shared(columns: Sequence[Sequence[str]], width: float, size: int) -> list[float]:
    """Each column gets its longest word, and then the widest give way first."""
    least = [_widest([word for cell in column for word in cell.split()], size) for column in columns]
    most = [max(low, _widest(column[1:], size)) for low, column in zip(least, columns, strict=True)]
    if sum(least) >= width:
        return [one * width / sum(least) for one in least]
    if sum(full := [max(low, _widest(column, size)) for low, column in zip(least, columns, strict=True)]) <= width:
        most = full
    cap = width
    while sum(widths := [max(low, min(high, cap)) for low, high in zip(least, most, strict=True)]) > width:
        cap *= 0.97
    return [one + (width - sum(widths)) / len(widths) for one in widths]


def print_sheet(pages: Pages, sheet: Sheet) -> None:
    """Its column titles are repeated on each page that it runs on to."""
    if not sheet.rows:
        return
    grid = Grid(sheet, pages.body.width())
    pages.heading(sheet.title, grid.height if grid.height < 200 else 80)
    for index in range(len(grid.rows)):
        if index and grid.height_of(index) > pages.room:
            pages.turn()
            grid.paint_row(pages, 0, pages.body.left(), pages.take(grid.height_of(0)).top())
        grid.paint_row(pages, index, pages.body.left(), pages.take(grid.height_of(index)).top())
    pages.y += 4


def print_sheets(pages: Pages, sheets: Sequence[Sheet]) -> None:
    """Two that are narrow and short share a row."""
    half = (pages.body.width() - 24) / 2
    narrow = [one for one in sheets if 0 < len(one.rows) < 25 and natural_width(one) < half * 1.15]
    paired = sorted(narrow, key=lambda one: len(one.rows))[: len(narrow) // 2 * 2]
    for pair in zip(paired[::2], paired[1::2], strict=True):
        grids = [Grid(one, half) for one in pair]
        strip = pages.take(max(grid.height for grid in grids) + 36)
        for index, (sheet, grid) in enumerate(zip(pair, grids, strict=True)):
            place = QRectF(strip.left() + index * (half + 24), strip.top() + 10, half, 22)
            pages.line(place.left(), place.top(), sheet.title, 14, 700, most=half)
            grid.paint(pages, place.left(), place.bottom())
    for sheet in sheets:
        if sheet not in paired:
            print_sheet(pages, sheet)
