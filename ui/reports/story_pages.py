"""The story of a report, which takes two pages."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF

from ui.printing.maps import print_map, side_ink
from ui.printing.pages import BLACK, GREY, Pages, leading, width_of, wrap
from ui.reports.story import Report
from ui.theme import LIGHT, colour, side_colour

SIZE, INDENT, GUTTER = 12, 12, 22
SMALLEST_MAP, LARGEST_MAP = 240, 470

Card = tuple[str, str, str, str]
"""A title, what stands across from it, the text, and the colour of its stripe."""


def print_story(pages: Pages, report: Report) -> None:
    view, story = report.view, report.debrief

    def ink(side: str | None) -> str:
        return side_colour(story.party(side))

    pages.begin(report.reader)
    pages.paragraph(report.kind.upper(), 10, 700, GREY, after=0)
    pages.paragraph(view.title, 30, 800, after=4)
    pages.paragraph(story.verdict, 17, 700, side_ink(story.party(story.winner)), after=2)
    pages.paragraph(f"{story.credit} {story.cost}", 13, 600, after=8)
    for text in (view.summary, *view.scene.story):
        pages.paragraph(text, SIZE, ink=GREY if view.scene.board else BLACK)
    moments = [(one.title, f"Turn {one.turn}", one.text, ink(one.side)) for one in story.moments]
    if mapped := view.scene.board is not None and view.measuring != "none":
        room = pages.room - 90 - sum(_height(one, pages.body.width()) for one in moments)
        print_map(pages, view, min(LARGEST_MAP, max(SMALLEST_MAP, room)), SMALLEST_MAP)
    _cards(pages, "Turning points", moments)
    if mapped and story.deeds and pages.count == 1:
        pages.turn()
    _cards(pages, "Who did what", [(one.name, one.billing, one.text, ink(one.side)) for one in story.deeds_by_turns], 2)
    _cards(pages, "The dice", [(one.title, "", one.text, ink(one.side)) for one in story.luck])
    _cards(pages, "Now it can be told", [("", "", one, LIGHT.secret) for one in story.secrets])


def print_part(pages: Pages, title: str, keep: float) -> None:
    pages.y += 16 * (pages.y > pages.body.top())
    pages.need(keep + 36)
    pages.paragraph(title, 18, 800, after=2)
    pages.rule(pages.body.left(), pages.body.right(), pages.y, BLACK, 1.2)
    pages.y += 8


def _height(card: Card, width: float) -> float:
    return leading(SIZE + 1) * bool(card[0]) + leading(SIZE) * len(wrap(card[2], width - INDENT, SIZE)) + 9


def _cards(pages: Pages, title: str, cards: Sequence[Card], across: int = 1) -> None:
    width = (pages.body.width() - GUTTER * (across - 1)) / across
    if cards:
        print_part(pages, title, 50)
    for rank in zip_longest(*[iter(cards)] * across):
        strip = pages.take(max(_height(one, width) for one in rank if one))
        for place, card in enumerate(filter(None, rank)):
            _card(
                pages, card, QRectF(strip.left() + place * (width + GUTTER), strip.top(), width, _height(card, width))
            )


def _card(pages: Pages, card: Card, rect: QRectF) -> None:
    title, aside, text, ink = card
    pages.painter.fillRect(QRectF(rect.left(), rect.top() + 1, 3.5, rect.height() - 10), colour(ink))
    left, top, room = rect.left() + INDENT, rect.top(), rect.width() - INDENT
    if title:
        taken = min(width_of(title, SIZE + 1, 700) + 2, room * 0.75)
        pages.line(left, top, title, SIZE + 1, 700, most=taken)
        pages.line(rect.right(), top + 2, aside, 10, 600, GREY, anchor=1, most=room - taken - 8)
        top += leading(SIZE + 1)
    for number, line in enumerate(wrap(text, room, SIZE)):
        pages.line(left, top + number * leading(SIZE), line, SIZE)
