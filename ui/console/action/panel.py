"""The action panel: the selected piece and what it can do, or else the action that is open."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QWidget

from ui.computer.pace import TABLE, pace
from ui.console.action.cancelled import CancelledNotice
from ui.console.action.checklist import Checklist
from ui.console.action.choices import Choice, ChoiceList
from ui.console.action.orders import StandingOrders
from ui.console.action.piece_card import TALL, PieceCard
from ui.console.action.prompt import PromptPane
from ui.console.action.second_try import SecondTryNotice
from ui.console.topbar import primary_offer
from ui.forms.free_roll import FreeRollCard, is_open_table
from ui.forms.umpiring import AdjustCard
from ui.session import Session
from ui.shell import Shell
from ui.theme import party_of
from ui.units import in_units
from ui.widgets.basics import Grow, add, button, clear, column, frame, label, row
from ui.widgets.layouts import Fitted, height_of
from ui.widgets.sheets import sheet_widget
from umpire.engine.commands.offers import Offer
from umpire.engine.rules import Command
from umpire.engine.scene import Sheet
from umpire.engine.state import UMPIRE
from umpire.engine.words import plural

LEAST_LIST = 60
"""The height of the checklist's heading and newest line, which it keeps under a tile's actions."""
MOST_IN_A_COLUMN = 6
MOST_DIM = 3
"""With more unavailable actions than this, they fold away under one line."""


def _prompt_behind(go_back: Callable[[], object]) -> QWidget:
    """Stands in for a prompt while one of the umpire's cards has its place."""
    sign = row(label("A prompt is waiting", "warn"), None, button("Back to it", go_back, "link", "Esc"))
    return frame(column(sign, None, gap=0))


class Panel(QWidget):
    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self._unfolded = False
        self._sheets_shown: tuple[Sheet, ...] = ()
        self._piece = PieceCard()
        self.portrait_clicked = self._piece.portrait_clicked
        self._title, self._hint = label(role="title", wrap=True), label(role="muted", wrap=True)
        self._own, self._others = ChoiceList(), ChoiceList()
        self._anyway, self._anyway_heading = ChoiceList(across=2), label("If it happened all the same", "heading")
        self._others_heading = label("The game", "heading")
        self._orders, self._sheets = StandingOrders(session), column(gap=14)
        self._idle_parts = column(
            self._title,
            self._hint,
            self._own,
            self._others_heading,
            self._others,
            self._anyway_heading,
            self._anyway,
            self._orders,
            self._sheets,
            None,
            gap=10,
        )
        self._idle = Fitted(frame(self._idle_parts), yielding=True)
        self.asking = PromptPane(session, shell)
        self._behind = _prompt_behind(self.close_card)
        self.checklist = Checklist(session, self._room_for_the_checklist)
        self._at_the_foot = column()
        self.card: QWidget | None = None
        self._layout = column(self._piece, Grow(self._idle), Grow(self.asking), gap=10, margin=(16, 14, 16, 14))
        self._layout.addWidget(self._behind, 1)
        self._layout.addLayout(self._at_the_foot)
        for shared in (self, self.asking, self._idle):
            shared.installEventFilter(self.checklist)
        self.add_notice(cancelled := CancelledNotice(session))
        self.add_notice(second_try := SecondTryNotice(session))
        self.setLayout(self._layout)
        cancelled.refresh()
        second_try.refresh()
        self.setMinimumHeight(200)  # Or a prompt that opens before the rest has made way would stretch the window.
        session.changed.connect(self._refresh)
        self._refresh()

    def press(self, key: str) -> bool:
        if self.card:
            return key == "\x1b" and self.close_card()
        if self.asking.active:
            return self.asking.press(key)
        return self._own.press(key) or self._others.press(key) or self._press_folded(key)

    def first_stop(self) -> QWidget | None:
        """The highest control that takes the keys."""
        shown = (one for one in self.findChildren(QWidget) if one.isVisible() and one.isEnabled())
        stops = (one for one in shown if one.focusPolicy() & Qt.FocusPolicy.TabFocus)
        return min(stops, key=lambda one: one.mapTo(self, QPoint()).y(), default=None)

    def add_notice(self, notice: QWidget) -> None:
        """Gives a place at the top to something that shows and hides itself."""
        self._layout.insertWidget(0, notice)

    def open_card(self, kind: Callable[..., Any]) -> None:
        """Shows one of the umpire's own forms, which may hold secrets."""
        if self._session.audience != UMPIRE and kind is AdjustCard:
            self._shell.tell("Adjust shows secrets, so it opens only in the umpire’s view.")
            return
        self.close_card()
        self.card = card = kind(self._session)
        card.closed.connect(self.close_card)
        self._layout.addWidget(card)
        self._refresh()
        card.show()
        card.setFocus()

    def close_card(self) -> bool:
        card, self.card = self.card, None
        if card:
            self.parentWidget().setFocus()  # type: ignore[union-attr]
            card.hide()
            card.deleteLater()
            self._refresh()
        return card is not None

    def redraw(self) -> None:
        self._sheets_shown = ()
        clear(self._sheets)
        self._piece.show_token(None)
        self.asking.redraw()
        self._show_checklist()

    def _refresh(self) -> None:
        session, view = self._session, self._session.view
        if self.card and (session.handed_to or (isinstance(self.card, AdjustCard) and session.audience != UMPIRE)):
            self.close_card()
        busy = self.asking.active or self.card is not None
        selected = session.selection[0] if len(session.selection) == 1 else None
        token = session.token((view.prompt.actor if view.prompt else None) or selected)
        titled = view.prompt and view.prompt.workings.title and self.window().height() < TALL
        party = party_of(view.sides, token.side) if token else None
        self._piece.show_token(None if self.card or titled else token, party, brief=busy)
        self.asking.setVisible(self.asking.active and not self.card)
        self._behind.setVisible(self.asking.active and self.card is not None)
        self._idle.setVisible(not self.asking.active)
        self._show_checklist()
        if not self.asking.active:
            self._show_idle(token is not None, token.sheets if token else view.scene.sheets)

    def _show_checklist(self) -> None:
        """Above the answer, which thus stays where it is however long the list grows."""
        place = self.asking.aside if self.asking.active else self._at_the_foot
        if place.indexOf(self.checklist) < 0:
            place.addWidget(self.checklist)
        on_screen = self._session.preferences.on_screen and self._session.view.measuring == "map" and pace() != TABLE
        self.checklist.refresh(wanted=not (self.card or on_screen or self._session.amending))

    @property
    def _inside(self) -> QRect:
        """The layout's own rectangle is empty from when it is invalidated until it is next laid out."""
        return self.rect().marginsRemoved(self._layout.contentsMargins())

    def _room_for_the_checklist(self) -> int:
        """With nothing open it has all that the lawful actions leave. The rest, and the sheets, give way."""
        if self.asking.active:
            return self.asking.spare_height
        width = self._inside.width()
        above = (item for at in range(self._layout.indexOf(self._idle)) if (item := self._layout.itemAt(at)))
        taken = sum(height_of(item, width) + self._layout.spacing() for item in above if not item.isEmpty())
        taken += height_of(self._idle_parts, width) - height_of(self._sheets, width) + self._layout.spacing()
        taken -= 0 if self._anyway_heading.isHidden() else self._anyway.sizeHint().height()
        on_a_card = self._session.layout == "tally" and self._session.selection
        return max(self._inside.height() - taken, LEAST_LIST if on_a_card else self.height() // 3)

    def _show_idle(self, has_piece: bool, sheets: tuple[Sheet, ...]) -> None:
        session, view = self._session, self._session.view
        title, hint = ("", "") if has_piece else self._situation()
        for made, text in ((self._title, title), (self._hint, hint)):
            made.setText(in_units(text))
            made.setVisible(bool(text))
        first = session.selection[0] if session.selection else None
        several = len(session.selection) > 1
        own = [one for one in view.offers if one.piece and one.actor == first and (one.gesture == "group") == several]
        anyway = [one for one in own if session.takes_anyway(one)]
        own = [one for one in own if one not in anyway]
        self._anyway.show_choices([replace(self._choice(one), note="", tip=one.why_not) for one in anyway])
        self._anyway_heading.setVisible(bool(anyway))
        primary = primary_offer(session)
        others = [
            one for one in view.offers if not one.piece and one is not primary and not (has_piece and one.why_not)
        ]
        adjust = Choice("Adjust…", lambda: self.open_card(AdjustCard), "E")
        choices = self._choices(own) + [adjust] * (has_piece and session.audience == UMPIRE and session.live)
        room = self._inside.width()
        self._own.show_choices(choices, paired_in=room if len(choices) > MOST_IN_A_COLUMN else 0)
        dice = [Choice("Roll dice…", lambda: self.open_card(FreeRollCard), "Ctrl+R")] * (
            session.live and is_open_table(session)
        )
        self._others.show_choices(dice + self._choices(others))
        self._others_heading.setVisible(bool(others) and bool(session.selection))
        self._orders.refresh()
        if sheets != self._sheets_shown:
            self._sheets_shown = sheets
            clear(self._sheets)
            add(self._sheets, *map(sheet_widget, sheets))

    def _situation(self) -> tuple[str, str]:
        session, view = self._session, self._session.view
        if len(session.selection) > 1:
            move = "Drag one to move them all, or click" if session.layout != "tally" else "Tap"
            return f"{len(session.selection)} selected", f"{move} a target for all to fire at."
        if view.over:
            winner = party_of(view.sides, view.winner)
            return f"Victory: {view.scene.team_name(winner.id) or winner.name}" if winner else "A draw", view.verdict
        party = party_of(view.sides, view.side)
        if not view.turn:
            return "Before turn 1", "\n\n".join(part for part in (view.scene.hint, view.summary) if part)
        return f"{party.name} to play" if party else f"Turn {view.turn}", view.scene.hint

    def _choices(self, offers: list[Offer]) -> list[Choice]:
        ready = [self._choice(offer) for offer in offers if not offer.why_not]
        dim = [self._choice(offer) for offer in offers if offer.why_not]
        if len(dim) <= MOST_DIM:
            return ready + dim
        title = "Hide those not available" if self._unfolded else f"{plural(len(dim), 'more action')} not available now"
        token = self._session.token(offers[0].actor)
        reason = next((one.note for one in dim if token and token.name in one.note), dim[0].note)
        fold = Choice(title, self._fold, note="" if ready or self._unfolded else reason, dim=True)
        return [*ready, *(dim if self._unfolded else ()), fold]

    def _choice(self, offer: Offer) -> Choice:
        group = (
            {"group": list(self._session.selection)}
            if offer.gesture == "group" and len(self._session.selection) > 1
            else {}
        )
        act = partial(self._session.act, Command(offer.action, offer.actor, group))
        return Choice(offer.title, act, offer.key, offer.why_not, dim=bool(offer.why_not))

    def _press_folded(self, key: str) -> bool:
        """An action that is folded away still answers to its key, with its refusal and Allow anyway."""
        first = self._session.selection[:1]
        keyed = [one for one in self._session.view.offers if one.actor in first and one.key == key.upper()]
        if key and keyed:
            self._session.act(Command(keyed[0].action, keyed[0].actor))
        return bool(key and keyed)

    def _fold(self) -> None:
        self._unfolded = not self._unfolded
        self._refresh()
