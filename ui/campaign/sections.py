"""The sections of a campaign's page. Each is made from plain values, and made again only when they change."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from ui.console.action.piece_card import PieceCard
from ui.forms.parts import tidy_focus
from ui.theme import colour, side_colour, theme
from ui.widgets.basics import add, button, column, frame, label, row
from ui.widgets.glyphs import fill_round, side_shape
from ui.widgets.layouts import Flow
from ui.widgets.painted import Painted, card_widget, die_widget
from ui.widgets.sheets import BarChart, bars_of, sheet_widget
from umpire.engine.commands.offers import Offer
from umpire.engine.scene import Sheet, Token, Tray
from umpire.engine.views.view import Party

Take = Callable[[Offer], object]
Section = tuple[Any, ...]
"""A function that makes a widget, and then its arguments."""


class Sections(QWidget):
    """A column that keeps the widgets whose sections are unchanged, and so its place and its focus."""

    def __init__(self, gap: int, margin: tuple[int, int, int, int]) -> None:
        super().__init__()
        self._shown: list[tuple[Section, QWidget]] = []
        self._layout = column(None, gap=gap, margin=margin)
        self.setLayout(self._layout)

    def show_sections(self, sections: Sequence[Section]) -> None:
        old, self._shown = self._shown, []
        for index, section in enumerate(sections):
            kept = next((number for number, (was, _) in enumerate(old) if was == section), None)
            widget = section[0](*section[1:]) if kept is None else old.pop(kept)[1]
            self._shown.append((section, widget))
            self._layout.removeWidget(widget)
            self._layout.insertWidget(index, widget)
            widget.show()
        for _, widget in old:
            self._layout.removeWidget(widget)
            widget.hide()
            widget.deleteLater()
        tidy_focus(self)


class Columns(QWidget):
    """Cards of one width, as many to a line as fit."""

    def __init__(self, cards: Sequence[QWidget], narrowest: int) -> None:
        super().__init__()
        self._cards, self._narrowest, self._across = cards, narrowest, 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(12)
        for card in cards:
            card.setMinimumWidth(1)
        self._arrange(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(max(1, self.width() // self._narrowest))

    def _arrange(self, across: int) -> None:
        if across != self._across:
            self._across = across
            for index, card in enumerate(self._cards):
                self._grid.addWidget(card, *divmod(index, across))
            for index in range(max(across, self._grid.columnCount())):
                self._grid.setColumnStretch(index, int(index < across))


def words(text: str, role: str) -> QLabel:
    return label(text, role, wrap=True)


def story(summary: str, chapters: Sequence[str]) -> QWidget:
    layout = column(label("The story so far", "heading"), gap=9, margin=(18, 14, 18, 16))
    if summary and summary not in chapters:
        add(layout, label(summary, "muted" if chapters else "", wrap=True))
    for number, text in enumerate(chapters, 1):
        line = row(gap=10)
        line.addWidget(Painted("", 10, 18, partial(_paint_stop, number == len(chapters))), 0, Qt.AlignmentFlag.AlignTop)
        line.addWidget(label(text, wrap=True), 1)
        add(layout, line)
    return frame(layout, "card")


def _paint_stop(latest: bool, painter: QPainter, rect: QRectF) -> None:
    fill_round(painter, QRectF(1, 5, 8, 8), theme().info if latest else theme().muted, 4)


def sheets(shown: Sequence[Sheet]) -> QWidget:
    cards = [frame(column(sheet_widget(sheet), None, margin=(18, 14, 18, 14), gap=0), "card") for sheet in shown]
    return cards[0] if len(cards) == 1 else Columns(cards, 440)


def wide_sheet(sheet: Sheet, sides: Sequence[Party]) -> QWidget:
    """Its chart stands beside it, in the sides' colours, once there is something to compare."""
    layout = row(gap=28, margin=(18, 14, 18, 14))
    layout.addLayout(column(sheet_widget(replace(sheet, chart=None)), None, gap=0), 5)
    bars = bars_of(sheet)
    if sheet.chart is not None and any(length for _, length, _ in bars):
        chart, shades = BarChart(), {party.name: side_colour(party) for party in sides}
        chart.show_bars(bars, [shades.get(name, theme().info) for name, _, _ in bars])
        layout.addLayout(column(label(sheet.columns[sheet.chart], "heading"), None, chart, gap=6), 3)
    return frame(layout, "card")


def tray(shown: Tray, sides: Sequence[Party]) -> QWidget:
    things = [*(card_widget(card, 44, sides) for card in shown.cards), *(die_widget(d, 28, sides) for d in shown.dice)]
    return frame(column(label(shown.title, "heading"), Flow(*things, gap=4)))


def _heading(title: str, party: Party | None) -> QWidget:
    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(side_shape(party, rect.adjusted(2, 2, -2, -2)), colour(side_colour(party)))

    layout = row(*([Painted(party.name, 15, 15, paint)] if party else []), gap=6)
    layout.addWidget(label(title, "heading", wrap=True), 1)
    return frame(layout)


def offer_button(offer: Offer, owner: str, take: Take) -> QPushButton:
    """One that is not available can still be pressed, to learn why or to allow it anyway."""
    made = button(offer.title, partial(take, offer), "small", offer.why_not)
    made.setAccessibleName(f"{offer.title}: {owner}" if owner else offer.title)
    made.setAccessibleDescription(offer.why_not)
    if offer.why_not:
        made.setStyleSheet(f"QPushButton {{ color: {theme().muted}; font-weight: 400; background: transparent }}")
    elif offer.primary:
        made.setStyleSheet(f"QPushButton {{ color: {theme().info}; border-color: {theme().info} }}")
    return made


def actions(title: str, party: Party | None, offers: Sequence[Offer], take: Take) -> QWidget:
    ranked = sorted(offers, key=lambda offer: bool(offer.why_not))
    buttons = (offer_button(offer, party.name if party else "", take) for offer in ranked)
    return frame(column(_heading(title, party), Flow(*buttons, gap=5), gap=6))


def force(title: str, party: Party | None, tokens: Sequence[Token], offers: Sequence[Offer], take: Take) -> QWidget:
    cards = []
    for token in tokens:
        card = PieceCard()
        layout = column(card, gap=6, margin=(14, 10, 14, 12))
        if token.detail:
            add(layout, label(token.detail, "muted", wrap=True))
        own = [offer_button(offer, token.name, take) for offer in offers if offer.actor == token.id]
        add(layout, *map(sheet_widget, token.sheets), None, *([Flow(*own, gap=4)] if own else []))
        cards.append(frame(layout, "card"))
        card.show_token(token)
    return frame(column(_heading(title, party), Columns(cards, 300), margin=(0, 6, 0, 0)))
