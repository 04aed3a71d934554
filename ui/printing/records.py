"""Character and vehicle sheets, with boxes to tick."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from ui.board.drawing.lens import pen, use
from ui.printing.pages import BLACK, GREY, Grid, Pages, leading, width_of, wrap
from ui.theme import side_colour
from ui.widgets.glyphs import bullet, heart
from ui.widgets.portraits import paint_badge
from umpire.engine.scene import Sheet, Stat, Token, Track
from umpire.engine.views.view import Party

GAP, PAD, BOX, NAME, MOST_BOXES = 12, 10, 15, 70, 90

Band = tuple[float, Callable[[float, float], object]]
"""A strip of a sheet: its height, and what paints it given its left and top."""


def has_record(token: Token) -> bool:
    return bool(token.stats or token.tracks or token.sheets) and not token.ghost


def print_records(pages: Pages, tokens: Sequence[Token], party: Party | None) -> None:
    """Two abreast. A sheet that is taller than a page goes on overleaf."""
    width = (pages.body.width() - GAP) / 2
    sheets = [
        part
        for token in tokens
        for part in _split(list(_bands(pages, token, party, width - 2 * PAD)), pages.body.height() - 2 * PAD - GAP)
    ]
    for pair in (sheets[start : start + 2] for start in range(0, len(sheets), 2)):
        strip = pages.take(max(sum(height for height, _ in bands) for bands in pair) + 2 * PAD)
        for index, bands in enumerate(pair):
            left, top = strip.left() + index * (width + GAP), strip.top() + PAD
            use(pages.painter, edge=pen(side_colour(party), 1.1))
            pages.painter.drawRoundedRect(QRectF(left, strip.top(), width, strip.height()), 7, 7)
            for height, paint in bands:
                paint(left + PAD, top)
                top += height
        pages.y += GAP


def _split(bands: list[Band], tallest: float) -> Iterator[list[Band]]:
    part: list[Band] = []
    for band in bands:
        if part and sum(height for height, _ in part) + band[0] > tallest:
            yield part
            part = bands[:1]
        part.append(band)
    yield part


def _bands(pages: Pages, token: Token, party: Party | None, width: float) -> Iterator[Band]:
    names = wrap(token.name, width - 38, 14, 700)
    details = wrap(" · ".join(filter(None, (token.player, token.detail))), width - 38, 9)
    yield max(34, len(names) * 17 + len(details) * 12 + 5), partial(_head, pages, token, party, names, details)
    stats = _starred(token.stats)
    for start in range(0, len(stats), 8):
        yield 35, partial(_stats, pages, stats[start : start + 8], width)
    for track in token.tracks:
        across = int((width - NAME) // BOX)
        yield max(1, ceil(_boxes(track) / across)) * BOX + 3, partial(_track, pages, track, across)
    for sheet in token.sheets:
        yield from _sheet(pages, sheet, width)
    notes = [note for note in token.notes if note != token.detail]
    for paragraph in [" · ".join(notes)] if all(len(note) < 32 for note in notes) else notes:
        for text in wrap(paragraph, width, 10):
            yield leading(10), partial(_text, pages, text, 10, 400, BLACK)


def _text(pages: Pages, text: str, size: int, weight: int, ink: str, left: float, top: float) -> None:
    pages.line(left, top + 2, text, size, weight, ink)


def _head(
    pages: Pages, token: Token, party: Party | None, names: list[str], details: list[str], left: float, top: float
) -> None:
    paint_badge(pages.painter, QRectF(left, top, 31, 31), token, party)
    for index, name in enumerate(names):
        pages.line(left + 38, top + index * 17 + (-2 if details or names[1:] else 4), name, 14, 700)
    for index, detail in enumerate(details):
        pages.line(left + 38, top + len(names) * 17 + index * 12, detail, 9, 400, GREY)


def _starred(stats: Sequence[Stat]) -> Sequence[Stat]:
    """A house value has a star where it stands among the book's."""
    if not any(one.mark in ("printed", "reconstructed") for one in stats):
        return stats
    return [replace(one, value=one.value + "*" * (one.mark == "house")) for one in stats]


def _stats(pages: Pages, stats: Sequence[Stat], width: float, left: float, top: float) -> None:
    pages.rule(left, left + width, top)
    pages.rule(left, left + width, top + 31)
    needs = [max(width_of(stat.name, 8, 600), width_of(stat.value, 13, 700)) + 14 for stat in stats]
    for stat, need in zip(stats, needs, strict=True):
        room = width * need / sum(needs)
        pages.centred(QRectF(left, top + 2, room, 11), stat.name, 8, 600, GREY)
        pages.centred(QRectF(left, top + 12, room, 18), stat.value, 13, 700)
        left += room


def _boxes(track: Track) -> int:
    return track.most if track.style != "number" and track.most <= MOST_BOXES else 0


def _track(pages: Pages, track: Track, across: int, left: float, top: float) -> None:
    """The boxes are all open. A track that is not full says where it stands."""
    now = f" {track.value}" * (track.value != track.most and bool(_boxes(track)))
    size = max(7, min(10, int(10 * (NAME - 5) / max(width_of(track.name + now, 10, 600), 1))))
    pages.line(left, top + 1, track.name + now, size, 600, most=NAME - 2)
    if not _boxes(track):
        pages.line(left + NAME, top + 1, f"{track.value} of {track.most}" if track.most else str(track.value), 10)
    use(pages.painter, edge=pen(BLACK, 0.8))
    for index in range(_boxes(track)):
        cell = QRectF(left + NAME + index % across * BOX, top + 2 + index // across * BOX, BOX - 3, BOX - 3)
        if track.style in ("pips", "stars"):
            pages.painter.drawEllipse(cell)
        elif track.style == "boxes":
            pages.painter.drawRoundedRect(cell, 1.5, 1.5)
        else:
            pages.painter.drawPath(heart(cell) if track.style == "hearts" else bullet(cell))


def _sheet(pages: Pages, sheet: Sheet, width: float) -> Iterator[Band]:
    for text in wrap(sheet.title, width, 9, 700) if sheet.title else ():
        yield 15, partial(_text, pages, text, 9, 700, BLACK)
    grid = Grid(sheet, width, 9)
    for index in range(len(grid.rows)):
        yield grid.height_of(index) + 3 * (index == len(grid.rows) - 1), partial(grid.paint_row, pages, index)
