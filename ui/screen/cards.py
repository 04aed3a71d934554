"""A card for each player or squad, down the two sides of the table."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ui.board.drawing.lens import pen, use
from ui.screen.lettering import SMALLEST, fitting, write
from ui.screen.performance import Performance
from ui.theme import party_of, side_colour, theme
from ui.widgets.glyphs import RIGHT, fill_round, paint_symbol, paint_text, side_shape, text_width
from umpire.engine.scene import Token, Track
from umpire.engine.views.beats import vital
from umpire.engine.views.view import Party, View

MOST_CARDS, TALLEST, GAP = 7, 190, 12
FEW, SYMBOL = 4, 32
HIDDEN = "Hidden until they are seen"


class Crew(NamedTuple):
    """The figures of one card."""

    title: str
    tokens: list[Token]


def fighters(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.group and not token.ghost and token.shape != "marker"]


def columns(tokens: Iterable[Token], view: View) -> tuple[list[Crew], list[Crew]]:
    """Sides take turns at the left and the right. Figures of no side have one card for each group, at the right."""
    by_side = _gathered(fighters(tokens), lambda token: token.side or "")
    strays = [token for token in by_side.get("", ()) if token.shape != "vehicle"]
    others = [Crew(*group) for group in _gathered(strays, lambda token: token.group).items()][:2]

    def column(parties: Sequence[Party], most: int) -> list[Crew]:
        present = [party for party in parties if party.id in by_side]
        return [crew for party in present for crew in _crews(by_side[party.id], party, most // len(present))]

    return column(view.sides[::2], MOST_CARDS), column(view.sides[1::2], MOST_CARDS - len(others)) + others


def _gathered(tokens: Iterable[Token], key: Callable[[Token], str]) -> dict[str, list[Token]]:
    groups = defaultdict(list)
    for token in tokens:
        groups[key(token)].append(token)
    return dict(groups)


def _crews(tokens: list[Token], party: Party, most: int) -> list[Crew]:
    """By player; and the rest one by one, by squad or all together, whichever first leaves few enough cards."""
    whole, few = party.name, len(tokens) <= FEW or len({token.squad for token in tokens}) == 1
    ways: list[Callable[[Token], str]] = [
        lambda token: token.player or (token.name if few else token.squad or token.name),
        lambda token: token.player or token.squad or (whole if token.group == token.side else token.group),
        lambda token: token.player or whole,
    ]
    groups = next((found for way in ways if len(found := _gathered(tokens, way)) <= most), {whole: tokens})
    return [Crew(*group) for group in groups.items()]


def state_of(token: Token) -> str:
    if token.out:
        return "out"
    return next((chip.text for chip in token.chips if chip.on_table and not chip.reminder), "")


def paint_counts(painter: QPainter, rect: QRectF, tracks: Sequence[Track], size: float = SYMBOL) -> float:
    """One as symbols, and several by name, where they fit. Otherwise as numbers. Gives the width that they took."""
    named = "  ".join(f"{track.name} {track.value}" for track in tracks)
    if tracks[1:] and (width := text_width(named, SMALLEST, 600)) <= rect.width():
        paint_text(painter, rect, named, SMALLEST, 600)
        return width
    left, share = rect.left(), rect.width() / max(len(tracks), 1)
    for track in tracks:
        narrow = 0.62 if track.style == "bullets" else 1.1
        fit = min(size, (share - 8) / max(track.most, 1) / narrow)
        roomy = fit >= size * 0.62 and not tracks[1:]
        for index in range(track.most if roomy else 1):
            cell = QRectF(left, rect.center().y() - fit / 2, fit, fit) if roomy else None
            paint_symbol(painter, cell or QRectF(left, rect.center().y() - 12, 24, 24), track, index)
            left += fit * narrow if roomy else 30
        if not roomy:
            whole = all(text_width(f"{one.most}/{one.most}", SMALLEST, 700) <= share - 36 for one in tracks)
            number = f"{track.value}/{track.most}" if whole else str(track.value)
            paint_text(painter, QRectF(left, rect.top(), share - 30, rect.height()), number, SMALLEST, 700)
            left += text_width(number, SMALLEST, 700)
        left += 14
    return left - rect.left()


def paint_frame(painter: QPainter, rect: QRectF, party: Party | None, *, lit: bool, acting: bool) -> None:
    """A `lit` card has yet to act."""
    fill_round(painter, rect, theme().card, 16)
    if lit or acting:
        fill_round(painter, rect, side_colour(party), 16, 50)
    painter.save()
    painter.setClipRect(QRectF(rect.left(), rect.top(), 11, rect.height()), Qt.ClipOperation.IntersectClip)
    fill_round(painter, rect, side_colour(party), 16)
    painter.restore()
    if acting:
        use(painter, edge=pen(theme().text, 5))
        painter.drawRoundedRect(rect, 16, 16)


def paint_column(painter: QPainter, column: QRectF, crews: Sequence[Crew], show: Performance, *, seats: bool) -> None:
    """With `seats` to be had, a card that no player has says so."""
    if not crews:
        write(painter, QRectF(column.left() + 28, column.top(), 300, TALLEST), [(HIDDEN, "")], 38, 600, theme().muted)
    height = min(TALLEST, (column.height() + GAP) / max(len(crews), 1) - GAP)
    view, actors = show.view, show.actors
    for place, crew in enumerate(crews):
        rect = QRectF(column.left(), column.top() + place * (height + GAP), column.width(), height)
        party = party_of(view.sides, crew.tokens[0].side)
        to_act = any(token.ready and token.side == view.side for token in crew.tokens)
        painter.setOpacity(0.45 if all(token.out for token in crew.tokens) else 1)
        paint_frame(painter, rect, party, lit=to_act, acting=any(token.id in actors for token in crew.tokens))
        free = seats and party and not crew.tokens[0].player
        _paint_crew(painter, rect.adjusted(28, 6, -16, -6), crew, party, "seat free" if free else "to act" * to_act)
    painter.setOpacity(1)


def _paint_crew(painter: QPainter, rect: QRectF, crew: Crew, party: Party | None, note: str) -> None:
    """Two rows, three or four, as there is room: the name, who it is, what is left, and how it stands."""
    count = min(4, max(2, int(rect.height() / 38)))
    pitch = (rect.height() - 12) / count
    title = QRectF(rect.left(), rect.top(), rect.width(), pitch + 12)
    rows = [QRectF(rect.left(), title.bottom() + row * pitch, rect.width(), pitch) for row in range(count - 1)]
    paint_text(painter, title, crew.title, fitting(crew.title, rect.width(), 42 if count > 2 else 36), 700)
    token, standing = crew.tokens[0], sum(not one.out for one in crew.tokens)
    if alone := len(crew.tokens) == 1:
        parts = list(filter(None, (token.name * (token.name != crew.title), token.detail.split(" · ")[0])))
        about = " · ".join(parts if text_width(" · ".join(parts), SMALLEST, 400) <= rect.width() else parts[:1])
        note = state_of(token) or note
    else:
        about = f"{standing} of {len(crew.tokens)} left" if standing < len(crew.tokens) else f"{standing} in play"
    if count > 2:
        paint_text(painter, rows[0], about, SMALLEST, 400, theme().muted)
    strength, last = rows[min(1, count - 2)], rows[-1]
    noted = min(text_width(note, SMALLEST, 600) + 10, rect.width() * 0.5) if note else 0
    if note and text_width(crew.title, 42, 700) + noted <= rect.width():
        paint_text(painter, title, note, SMALLEST, 600, align=RIGHT)
        note, noted = "", 0
    strength = strength.adjusted(0, 0, -noted * (strength == last), 0)
    if not alone:
        _paint_pips(painter, strength, crew.tokens, party)
    else:
        paint_counts(painter, strength, [track for track in token.tracks if vital(track)][:2])
        if count == 4:
            _paint_kit(painter, last.adjusted(0, 0, -noted, 0), token)
    if note:
        paint_text(painter, last.adjusted(last.width() - noted, 0, 0, 0), note, SMALLEST, 600, align=RIGHT)


def _paint_kit(painter: QPainter, rect: QRectF, token: Token) -> None:
    """The number that an attacker must know and, if there is room, the ammunition."""
    if stat := next((f"{one.name} {one.value}" for one in token.stats if one.prominent), ""):
        paint_text(painter, rect, stat, SMALLEST, 400, theme().muted)
        rect = rect.adjusted(text_width(stat, SMALLEST, 400) + 16, 0, 0, 0)
    if rect.width() >= 80:
        paint_counts(painter, rect, [track for track in token.tracks if track.style == "bullets"][:1], 26)


def _paint_pips(painter: QPainter, rect: QRectF, tokens: Sequence[Token], party: Party | None) -> None:
    """One for each figure, which is grey once it has fallen."""
    rows = 1 if len(tokens) * 20 <= rect.width() else 2
    across = -(-len(tokens) // rows)
    pitch = min(SYMBOL / rows + 2, rect.width() / across)
    for place, token in enumerate(sorted(tokens, key=lambda one: one.out)):
        row, column = divmod(place, across)
        cell = QRectF(rect.left() + column * pitch, rect.center().y() + (row - rows / 2) * pitch, pitch - 3, pitch - 3)
        use(painter, theme().muted if token.out else side_colour(party), alpha=70 if token.out else 255)
        painter.drawPath(side_shape(party, cell))
