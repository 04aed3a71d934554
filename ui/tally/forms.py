"""The forms that a tile can take, from a whole record sheet down to one line, and where its parts lie."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF

from ui.widgets.glyphs import symbol_of, text_width
from umpire.engine.scene import Token, Track

PAD, CAPTION, TABLE_LINE = 8, 15, 15
MOST_SYMBOLS = 30


@dataclass(frozen=True, slots=True)
class Form:
    """`head` is the height of the part with the name. With a `pitch`, counts lie under it, large enough to tap.

    `foot` is the height of the row of buttons under them.
    """

    narrowest: int
    widest: int
    head: int
    badge: int
    gap: int = 6
    pitch: int = 0
    whole: bool = False
    narrowest_cell: int = 20
    foot: int = 0


SHEET = Form(200, 330, 46, 28, pitch=22, whole=True)
BOXES = Form(164, 330, 44, 28, pitch=23)
RECORD = Form(178, 330, 40, 26, gap=4, pitch=18, narrowest_cell=16)
"""For the machines of a crowded game, whose other pieces have small tiles."""
GRAND = Form(170, 250, 104, 40, pitch=32)
"""Its middle is in its head, so that a tap meant for the figure does not land on a heart."""
CHARACTER = Form(170, 250, 119, 40, pitch=26, foot=30)
"""A whole character sheet: a grand tile with its chief numbers, and a button for each of its marks."""
LARGE = Form(170, 250, 60, 30, pitch=30)
PLAIN = Form(140, 250, 51, 27)
SNUG = Form(140, 250, 44, 26, gap=4)
SMALL = Form(108, 250, 44, 22, gap=4)
TIGHT = Form(104, 250, 37, 22, gap=3)
LINE = Form(96, 250, 22, 18, gap=1)
ENLARGED = Form(300, 300, 0, 0, pitch=38)


@dataclass(frozen=True, slots=True)
class Cell:
    """One symbol of a count, or else its − or +. A tap on it makes the count `becomes`."""

    rect: QRectF
    becomes: int
    sign: str = ""


@dataclass(frozen=True, slots=True)
class Count:
    track: Track
    caption: QRectF
    cells: tuple[Cell, ...]


def worth_showing(token: Token) -> list[Track]:
    """A lone heart says no more than that the figure is standing."""
    return [track for track in token.tracks if track.most != 1 or symbol_of(track) != "hearts"]


def has_a_record_sheet(token: Token) -> bool:
    return sum(track.style == "boxes" for track in token.tracks) > 1


def large_tracks(token: Token, form: Form) -> list[Track]:
    if not form.pitch:
        return []
    return [track for track in worth_showing(token) if track.action or form in (SHEET, BOXES, RECORD)]


def counts_of(token: Token, form: Form, width: float) -> list[Count]:
    """Hearts, bullets and stars speak for themselves. Any other count's name goes beside it, or else above it."""
    counts, top, room = [], form.head + 4.0, width - 2 * PAD
    for track in large_tracks(token, form):
        taps, name = list(_taps(track)), max(text_width(track.name, 12) + 8, 58)
        if form in (CHARACTER, GRAND, LARGE) and symbol_of(track) in ("hearts", "bullets", "stars"):
            caption, left = QRectF(), float(PAD)
        elif name + len(taps) * form.narrowest_cell <= room:
            caption, left = QRectF(PAD + 2, top, name, form.pitch), PAD + name
        else:
            caption, left, top = QRectF(PAD + 2, top, room, CAPTION), PAD, top + CAPTION
        lines = ceil(len(taps) / max(1, (width - PAD - left) // form.narrowest_cell))
        across = ceil(len(taps) / lines)
        pitch = min(form.pitch, (width - PAD - left) / across)
        places = (divmod(index, across) for index in range(len(taps)))
        rects = (QRectF(left + x * pitch, top + y * form.pitch, pitch, form.pitch) for y, x in places)
        counts.append(Count(track, caption, tuple(Cell(rect, *tap) for rect, tap in zip(rects, taps, strict=True))))
        top += lines * form.pitch
    return counts


def _taps(track: Track) -> Iterator[tuple[int, str]]:
    """A tap on a full symbol strikes it off with all that follow it, and one on an empty symbol fills up to it."""
    if track.style == "number" or not 0 < track.most <= MOST_SYMBOLS:
        yield from ((max(0, track.value - 1), "−"), (track.value, str(track.value)), (track.value + 1, "+"))
    else:
        yield from ((index + (index >= track.value), "") for index in range(track.most))


def table_of(token: Token, form: Form, width: float) -> list[tuple[str, ...]]:
    """What a record sheet has under its boxes: the profile and notes, and then the piece's first table."""
    if not form.whole:
        return in_lines(token.notes, width - 18) if form is BOXES else []
    profile = in_lines([*(f"{stat.name} {stat.value}" for stat in token.stats), *token.notes], width - 18)
    return [*profile, *(token.sheets[0].rows if token.sheets else ())]


def in_lines(parts: Sequence[str], width: float) -> list[tuple[str, ...]]:
    lines: list[str] = []
    for part in filter(None, parts):
        if lines and text_width(longer := f"{lines[-1]} · {part}", 11) <= width:
            lines[-1] = longer
        else:
            lines.append(part)
    return [(line,) for line in lines]


def height_of(token: Token, form: Form, width: float) -> int:
    counts = counts_of(token, form, width)
    bottom = counts[-1].cells[-1].rect.bottom() + 4 if counts else form.head
    table = len(table_of(token, form, width)) * TABLE_LINE
    return round(bottom + table + 4 * bool(table) + form.foot)
