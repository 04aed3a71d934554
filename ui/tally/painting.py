"""How a piece's tile and a squad's name are painted, on any surface."""

import re
from typing import Literal, NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from ui.tally.buttons import CAPTION, TileButton, covered_from, places_of
from ui.tally.forms import (
    CHARACTER,
    GRAND,
    LINE,
    PAD,
    TABLE_LINE,
    Count,
    Form,
    counts_of,
    in_lines,
    table_of,
    worth_showing,
)
from ui.tally.squads import Squad
from ui.theme import INK, colour, side_text, theme
from ui.widgets.faces import DIE_COLOURS
from ui.widgets.glyphs import CENTRE, RIGHT, chip_width, fill_round, paint_chip, paint_symbol, paint_text, text_width
from ui.widgets.portraits import paint_badge
from umpire.engine.scene import Chip, Token, Track
from umpire.engine.views.view import Party

Light = Literal["", "selected", "lit", "dim"]
SYMBOL, SMALL_COUNTS, CORNER_BADGE, DIE = 11, 3, 17, 15


class Look(NamedTuple):
    """With `figures`, its small counts are a symbol and a number. A crowded tile may do that of its own accord."""

    token: Token
    party: Party | None
    form: Form
    light: Light = ""
    figures: bool = False
    player: str = ""
    buttons: tuple[TileButton, ...] = ()
    dice: tuple[str, ...] = ()


def summary(token: Token) -> str:
    tracks = (f"{track.name} {track.value} of {track.most}" for track in token.tracks)
    parts = (token.name, token.player, token.detail, *tracks, *(chip.text for chip in token.chips))
    return "\n".join(part for part in parts if part)


def small_tracks(token: Token, form: Form) -> list[Track]:
    return [] if form.pitch or token.out else worth_showing(token)[: 1 if form is LINE else SMALL_COUNTS]


class Foot(NamedTuple):
    """The line under a tile's name: where it starts, and the small counts that come before its chips."""

    left: float
    tracks: list[Track]
    figures: bool

    @property
    def right(self) -> float:
        return self.left + sum(_width(track, self.figures) for track in self.tracks)


def needs_figures(token: Token, form: Form, width: float) -> bool:
    tracks = small_tracks(token, form)[:2]
    room = 0 if form is LINE else width - _text_left(form) - 4
    return any(one.style == "number" for one in tracks) or sum(_width(one, False) for one in tracks) > room


def foot_of(look: Look, width: float) -> Foot:
    """To show chips whole, the badge makes way, then counts turn to figures, and at last the third count goes."""
    tracks = small_tracks(look.token, look.form)
    figures = look.figures or any(one.style == "number" for one in tracks)
    usual = Foot(_text_left(look.form), tracks, figures)
    if look.form is LINE or look.form.pitch:
        return usual
    feet = usual, Foot(6, tracks, figures), Foot(6, tracks, True), Foot(6, tracks[:2], True)
    chips = [chip for chip in look.token.chips if not (tracks and _told_by_the_edge(chip, look.token))]
    needs = [sum(_chip_width(chip) + 3 for chip in some) for some in (chips, chips[:1])]
    return next((foot for need in needs for foot in feet if foot.right + need <= width - 1), feet[-1])


def small_counts_rect(look: Look, width: float) -> QRectF:
    """Where its small counts lie: under the name or, in a tile of one line, after it."""
    form, foot = look.form, foot_of(look, width)
    across = foot.right - foot.left
    if form is LINE:
        return QRectF(width - across - 2, 0, across, form.head)
    return QRectF(foot.left, form.head / 2 + (foot.left < _text_left(form)), across, 16)


def uncovered(look: Look, rect: QRectF) -> list[Count]:
    counts, edge = counts_of(look.token, look.form, rect.width()), covered_from(look.buttons, look.form, rect)
    return [one for one in counts if one.cells[-1].rect.center().y() < edge]


def paint_tile(painter: QPainter, rect: QRectF, look: Look) -> None:
    token, form = look.token, look.form
    painter.setOpacity(0.35 if look.light == "dim" else 0.55 if token.out and not look.light else 1)
    _paint_ground(painter, rect, look)
    if form.head:
        _paint_head(painter, rect.width(), look)
    counts = counts_of(token, form, rect.width())
    if form.head and counts:  # They lie in a well, which is plainly no part of what is tapped for the figure.
        well = QRectF(4, form.head + 1, rect.width() - 8, counts[-1].cells[-1].rect.bottom() - form.head - 1)
        fill_round(painter, well, theme().canvas, 6)
    for count in uncovered(look, rect):
        _paint_count(painter, count, priced=form is CHARACTER and count.track.style == "hearts")
    for button, place in zip(look.buttons, places_of(look.buttons, form, rect), strict=True):
        _paint_button(painter, place, button)
    for row, caption in {one.row: one.caption for one in look.buttons if one.row}.items():
        line = QRectF(6, rect.height() - form.foot - row * form.pitch - 3, CAPTION, form.pitch)
        paint_text(painter, line, caption, 11, 600, theme().warn)
    top = counts[-1].cells[-1].rect.bottom() + 3 if counts else form.head
    for number, cells in enumerate(table_of(token, form, rect.width())):
        _paint_table_line(painter, QRectF(PAD + 2, top + number * TABLE_LINE, rect.width() - 18, TABLE_LINE), cells)


def paint_heading(painter: QPainter, rect: QRectF, squad: Squad, party: Party | None, *, selected: bool) -> None:
    colours = theme()
    to_act = sum(token.can_still_act for token in squad.tokens)
    note = squad.player or (f"{to_act} to act" if to_act else f"{len(squad.standing)} in play")
    inner = rect.adjusted(PAD, 0, -5, 0)
    if selected or rect.height() > 30:
        fill_round(painter, rect, colours.panel, 8, edge=colours.info if selected else "")
    if rect.height() <= 30:
        if fits := text_width(squad.name, 13, 700) + text_width(note, 12) + 8 < inner.width():
            paint_text(painter, inner, note, 12, ink=colours.muted, align=RIGHT)
        paint_text(painter, inner, squad.name, 13 if fits else 12, 700, side_text(party) if party else "")
        return
    top = min(rect.height(), 51) / 2 - 17
    size = 13 if text_width(squad.name, 13, 700) <= inner.width() else 11
    paint_text(painter, QRectF(PAD, top, inner.width(), 18), squad.name, size, 700)
    paint_text(painter, QRectF(PAD, top + 17, inner.width(), 16), note, 12, ink=colours.muted)


def _paint_ground(painter: QPainter, rect: QRectF, look: Look) -> None:
    colours, radius = theme(), 6 if look.form is LINE else 8
    bright = look.light in ("selected", "lit")
    fill_round(painter, rect, colours.card, radius)
    if look.light == "selected":
        fill_round(painter, rect, colours.info, radius, 56)
    pen = QPen(colour(colours.info if bright else colours.secret if look.token.secret else colours.line), 1 + bright)
    if look.token.secret:
        pen.setDashPattern([3, 2])
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    inset = pen.widthF() / 2
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def _text_left(form: Form) -> int:
    return form.badge + (14 if form.badge > 24 else 9)


def _paint_head(painter: QPainter, width: float, look: Look) -> None:
    token, form = look.token, look.form
    left, counts, foot = _text_left(form), small_counts_rect(look, width), foot_of(look, width)
    grand = form in (CHARACTER, GRAND)
    top = 9 if grand else (form.head - form.badge) / 2
    badge = QRectF((left - form.badge) / 2 + 0.5, top, form.badge, form.badge)
    if foot.left < left:
        badge = QRectF(6, form.head / 2 - CORNER_BADGE, CORNER_BADGE, CORNER_BADGE)
        left = CORNER_BADGE + 11
    paint_badge(painter, badge, token, look.party)
    if token.can_still_act:
        fill_round(painter, QRectF(badge.right() - 7, badge.top() - 2, 9, 9), theme().good, 4.5, edge=theme().card)
    edge = counts.left()
    for track in foot.tracks:
        _paint_small_count(painter, edge, counts.center().y(), track, foot.figures)
        edge += _width(track, foot.figures)
    if form is LINE:
        name = QRectF(left, 0, counts.left() - left, form.head)
        if token.chips and not token.out and text_width(token.name, 12, 700) < name.width() - 10:
            fill_round(painter, QRectF(name.right() - 9, 9, 6, 6), getattr(theme(), token.chips[0].tone), 3)
        return _paint_name(painter, name, token, 12)
    size = 18 if grand else 15 if form.pitch else 13 if form.badge > 24 else 12
    name = QRectF(left, form.head / 2 - size - 5, width - left - 4, size + 5)
    below = QRectF(edge, counts.top(), width - edge - 4, counts.height())
    parts = [part for part in (look.player, *token.detail.split(" · ")) if part]
    detail = _whole_parts(parts, below.width()) or look.player
    if grand:
        return _paint_grand_head(painter, name, look)
    if not (counts.width() or token.chips or detail):
        name.moveTop((form.head - name.height()) / 2)
    _paint_name(painter, name, token, size)
    after_name = name.adjusted(text_width(token.name, size, 700) + 5, name.height() - 17, 0, -1)
    chips = sorted(token.chips, key=lambda chip: _told_by_the_edge(chip, token))
    if not (waiting := _paint_chips(painter, after_name, _paint_chips(painter, below, chips))):
        detail = _whole_parts(parts, below.width()) or (look.player if below.width() > 50 else "")
        paint_text(painter, below, detail, 12, ink=theme().muted)
    elif len(waiting) == len(token.chips) and not (foot.tracks and _told_by_the_edge(waiting[0], token)):
        paint_chip(painter, below, waiting[0], 10)
    else:
        fill_round(painter, QRectF(width - 9, 3, 6, 6), getattr(theme(), waiting[0].tone), 3)
    return None


def _whole_parts(parts: list[str], width: float) -> str:
    """As many of the first as fit uncut."""
    joined = (" · ".join(parts[:end]) for end in range(len(parts), 0, -1))
    return next((text for text in joined if text_width(text, 12) <= width), "")


def _paint_grand_head(painter: QPainter, name: QRectF, look: Look) -> None:
    """It has room for a line each: the player, what the figure is, and its chips."""
    token, width = look.token, name.right() - PAD
    name.moveTop(8 if look.player or look.dice else 16)
    _paint_name(painter, name, token, 18)
    under = QRectF(name.left(), name.bottom(), name.width(), 16)
    for die in look.dice:
        face = QRectF(under.left(), under.top() + 1, DIE, DIE)
        fill_round(painter, face, DIE_COLOURS.get(die, theme().muted), 3)
        paint_text(painter, face, die[:1].upper(), 11, 700, INK, CENTRE)
        under.setLeft(face.right() + 2)
    paint_text(painter, under.adjusted(2 * bool(look.dice), 0, 0, 0), look.player, 12, ink=theme().muted)
    size = 12 if text_width(token.detail, 12) <= width else 11
    numbers = [f"{one.name} {one.value}" for one in token.stats if one.prominent and look.form is CHARACTER]
    paint_text(painter, QRectF(PAD, 51 if numbers else 56, width, 18), token.detail, size, ink=theme().muted)
    for number, (line,) in enumerate(in_lines(numbers, width - 14)[:2]):
        paint_text(painter, QRectF(PAD, 68 + number * TABLE_LINE, width, TABLE_LINE), line, 12)
    room = QRectF(PAD, look.form.head - (21 if numbers else 25), width, 18)
    if waiting := _paint_chips(painter, room, list(token.chips)):
        fill_round(painter, QRectF(name.right() - 7, 5, 6, 6), getattr(theme(), waiting[0].tone), 3)


_TITLE = re.compile(r"(?<=\w)(,| the | with )\D*", re.IGNORECASE)
"""What follows the name in `Ulla, Queen of the Marsh`. A number after it is kept."""


def _paint_name(painter: QPainter, rect: QRectF, token: Token, size: int) -> None:
    """In a long name a title gives way, and then the rank or first name, as the rest tells one figure from the next."""
    long = text_width(token.name, size, 700) > rect.width()
    name, size = _TITLE.sub(" ", token.name).strip() if long else token.name, size - long
    first, _, rest = name.partition(" ")
    if text_width(name, size, 700) > rect.width() and rest[:1].isalpha() and len(rest) > 2:
        name = f"{first[:1]}. {rest}"
    paint_text(painter, rect, name, size, 700)
    if token.out:
        end = rect.left() + min(rect.width(), text_width(name, size, 700))
        painter.setPen(QPen(colour(theme().text), 1.3))
        painter.drawLine(QLineF(rect.left(), rect.center().y() + 0.5, end, rect.center().y() + 0.5))


def _paint_chips(painter: QPainter, room: QRectF, chips: list[Chip]) -> list[Chip]:
    """Takes what they use from `room`, and returns those that did not fit."""
    while chips and (width := _chip_width(chips[0])) <= room.width():
        paint_chip(painter, QRectF(room.left(), room.top(), width, room.height()), chips.pop(0), 11)
        room.setLeft(room.left() + width + 3)
    return chips


def _chip_width(chip: Chip) -> float:
    return chip_width(chip.text, 11) - 6


def _told_by_the_edge(chip: Chip, token: Token) -> bool:
    """A tile's dashed edge says already that it is a secret, so such a chip is the first to give way."""
    return token.secret and chip.tone == "secret"


def _pitch(track: Track) -> float:
    return SYMBOL * (0.7 if track.style == "bullets" else 1.1)


def _width(track: Track, figures: bool) -> float:
    return 4 + (_pitch(track) + 2 + text_width(str(track.value), 12, 700) if figures else track.most * _pitch(track))


def _paint_small_count(painter: QPainter, left: float, middle: float, track: Track, figures: bool) -> None:
    for index in range(1 if figures else track.most):
        centre = left + (index + 0.5) * _pitch(track)
        paint_symbol(painter, QRectF(centre - SYMBOL / 2, middle - SYMBOL / 2, SYMBOL, SYMBOL), track, index)
    if figures:
        paint_text(painter, QRectF(left + _pitch(track) + 2, middle - 9, 40, 18), str(track.value), 12, 700)


def _paint_button(painter: QPainter, rect: QRectF, button: TileButton) -> None:
    colours = theme()
    accent = colours.info if button.lit else "" if button.mark else colours.warn
    fill_round(painter, rect, accent or colours.panel, 6, 70 if accent else 255, accent or colours.line)
    if button.note:
        paint_text(painter, rect.adjusted(-4, 12, 4, 0), button.note, 10, 700, colours.bad, CENTRE)
        rect = rect.adjusted(0, 0, 0, 14 - rect.height())
    paint_text(painter, rect.adjusted(-2, 0, 2, 0), button.title, 11 if button.row else 12, 600, align=CENTRE)


def _paint_count(painter: QPainter, count: Count, *, priced: bool) -> None:
    """When they are `priced`, each full symbol says how many a tap on it strikes off."""
    if count.caption.isValid():
        paint_text(painter, count.caption, count.track.name, 12, ink=theme().muted)
    for index, cell in enumerate(count.cells):
        if cell.sign:
            paint_text(painter, cell.rect.adjusted(-4, 0, 4, 0), cell.sign, 15, 700, align=CENTRE)
        else:
            size = cell.rect.width() * (0.96 if priced else 0.76)
            symbol = QRectF(0, 0, size, size)
            symbol.moveCenter(cell.rect.center())
            paint_symbol(painter, symbol, count.track, index)
            if priced and (lost := count.track.value - cell.becomes) > 0:
                paint_text(painter, cell.rect.adjusted(-4, -3, 3, 0), f"−{lost}", 11, 700, theme().canvas, CENTRE)


def _paint_table_line(painter: QPainter, rect: QRectF, cells: tuple[str, ...]) -> None:
    if len(cells) == 1:
        return paint_text(painter, rect, cells[0], 11, ink=theme().muted)
    paint_text(painter, rect, cells[0], 12, 600)
    rest = rect.adjusted(text_width(cells[0], 12, 600) + 6, 0, 0, 0)
    return paint_text(painter, rest, " · ".join(filter(None, cells[1:])), 12, ink=theme().muted)
