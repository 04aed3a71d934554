"""Cards, dice labels and counters, to be cut out."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import QRectF

from ui.board.drawing.lens import pen, use
from ui.printing.maps import side_ink
from ui.printing.pages import BLACK, GREY, INCH, RULE, Pages
from ui.theme import LIGHT, party_of, side_colour
from ui.widgets.faces import paint_die
from ui.widgets.portraits import face_of, paint_face
from umpire.engine.dice import Die
from umpire.engine.kit import Kit, KitCard
from umpire.engine.scene import Chip, Token
from umpire.engine.views.view import Party

T = TypeVar("T")

CARD = 44 / 25.4 * INCH, 57 / 25.4 * INCH
LABEL, COUNTER = 14 / 25.4 * INCH, 0.75 * INCH


def _laid_out(
    pages: Pages, things: Sequence[T], width: float, height: float, gap: float = 0
) -> Iterator[tuple[T, QRectF]]:
    across = int((pages.body.width() + gap) // (width + gap))
    left = pages.body.center().x() - (across * (width + gap) - gap) / 2
    for start in range(0, len(things), across):
        top = pages.take(height + gap).top()
        for index, thing in enumerate(things[start : start + across]):
            yield thing, QRectF(left + index * (width + gap), top, width, height)


def print_cards(pages: Pages, cards: Sequence[KitCard], sides: Sequence[Party]) -> None:
    """They share their edges, so that one cut serves two."""
    for card, rect in _laid_out(pages, cards, *CARD):
        party = party_of(sides, card.side)
        ink = side_ink(party) if party else getattr(LIGHT, card.tone)
        use(pages.painter, edge=pen(RULE, 0.5))
        pages.painter.drawRect(rect)
        face = rect.adjusted(9, 9, -9, -9)
        use(pages.painter, edge=pen(side_colour(party) if party else ink, 2))
        pages.painter.drawRoundedRect(face, 9, 9)
        left, top, width = face.left() + 9, face.top(), face.width() - 18
        pages.centred(QRectF(left, top + 9, width, 14), card.deck.upper(), 9, 700, GREY)
        pages.centred(QRectF(left, top + 24, width, 18), party.name if party else "", 12, 700, ink)
        pages.centred(QRectF(left, top + 46, width, 92), card.title, 70 if len(card.title) < 4 else 26, 800, ink)
        pages.rule(left + 40, left + width - 40, top + 143, ink, 0.8)
        pages.centred(QRectF(left, top + 148, width, 42), card.text, 10)


def print_dice(pages: Pages, dice: Sequence[Die]) -> None:
    pages.heading("Dice labels", 90)
    pages.paragraph("Each row of labels is one die. They are 14 mm square, for blank 16 mm dice.", 10, ink=GREY)
    half = pages.body.width() / 2
    rows = [(die, die.faces[start : start + 6]) for die in dice for start in range(0, len(die.faces), 6)]
    for (die, faces), rect in _laid_out(pages, rows, half - 1, LABEL + 22):
        pages.line(rect.left(), rect.top(), die.name.capitalize(), 9, 600, GREY)
        for index, face in enumerate(faces):
            place = QRectF(rect.left() + index * (LABEL + 2), rect.top() + 14, LABEL, LABEL)
            paint_die(pages.painter, place, die.showing(face))
            use(pages.painter, edge=pen(GREY, 0.5))
            pages.painter.drawRoundedRect(place, LABEL * 0.18, LABEL * 0.18)


def has_counter(token: Token) -> bool:
    return not token.ghost and (token.shape == "counter" or (token.shape == "marker" and token.at is not None))


def print_counters(pages: Pages, kit: Kit, tokens: Sequence[Token], sides: Sequence[Party]) -> None:
    """A marker shows its letters alone, so that it can lie on the table without giving away what it is."""
    pages.heading("Counters", COUNTER + 40)
    if units := [token for token in tokens if token.shape == "counter"]:
        pages.paragraph("Cut each pair out whole, and fold it down the middle.", 10, ink=GREY)
    for token, rect in _laid_out(pages, units, 2 * COUNTER, COUNTER + 14, 10):
        _unit(pages, rect, token, party_of(sides, token.side), kit.backs.get(token.id, ""))
    markers = [token for token in tokens if token.shape != "counter"]
    for thing, rect in _laid_out(pages, [*markers, *kit.counters], COUNTER, COUNTER, 4):
        if isinstance(thing, Chip):
            _disc(pages, rect, thing.text, getattr(LIGHT, thing.tone), 12)
        elif isinstance(thing, Token):
            _disc(pages, rect, thing.label, BLACK, 26)


def _disc(pages: Pages, rect: QRectF, text: str, ink: str, size: int) -> None:
    use(pages.painter, edge=pen(RULE, 0.5))
    pages.painter.drawEllipse(rect)
    use(pages.painter, edge=pen(ink, 1.8))
    pages.painter.drawEllipse(rect.adjusted(4, 4, -4, -4))
    pages.centred(rect.adjusted(9, 14, -9, -14), text, size, 700, ink)


def _unit(pages: Pages, rect: QRectF, token: Token, party: Party | None, back: str) -> None:
    """Its front and its back, with its name under them."""
    face = face_of(token, party)._replace(out=False)
    for index, reverse in enumerate(("", back)):
        side = QRectF(rect.left() + index * COUNTER, rect.top(), COUNTER, COUNTER)
        use(pages.painter, edge=pen(RULE, 0.5))
        pages.painter.drawRect(side)
        paint_face(pages.painter, side.adjusted(3, 3, -3, -3), face._replace(reverse=reverse))
    pages.centred(rect.adjusted(0, COUNTER + 1, 0, 0), token.name, 9, 500, GREY)
