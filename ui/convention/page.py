"""The convention desk: the sign-up list, the next game, the clock, who is playing, and the day so far."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from ui.convention.notices import next_title
from ui.convention.out import OutNotice
from ui.convention.results import results
from ui.convention.sign_up import SignUp
from ui.forms.parts import tidy_focus
from ui.session import Session
from ui.shell import Shell
from ui.tonight.seats import Seats
from ui.widgets.basics import Grow, Item, add, button, clear, column, frame, label, row
from ui.widgets.editors import Editor
from ui.widgets.layouts import Fitted
from umpire.engine.commands.running import together
from umpire.engine.errors import UmpireError
from umpire.engine.fields import Number
from umpire.engine.state import UMPIRE
from umpire.engine.words import listed
from umpire.host.day import Day, Sitting, change_today, today, trouble_today
from umpire.host.preferences import Slot
from umpire.host.tonight import commands_for, places, seated

AGAIN = "The same scenario and options, with fresh secrets and new seat codes. This game is kept."
CLOCK = "The clock starts with turn 1, and offers Last turn as the slot runs out."


class Table(Protocol):
    """What the desk asks of the console."""

    def next_game(self) -> None: ...
    def explain(self) -> None: ...
    def show_the_day(self) -> None: ...


class ConventionPage(QWidget):
    def __init__(self, session: Session, shell: Shell, table: Table) -> None:
        super().__init__()
        self._session, self._shell, self._table = session, shell, table
        slot = session.preferences.slot or Slot(minutes=45)
        self._minutes = Editor(Number(1, 600, unit="minutes"), slot.minutes, "Slot")
        self._trouble = label(role="bad", wrap=True)
        self._sign_up, self._next = SignUp(self._change, self._lay_slots), column()
        self._seats = Seats(session, session.host.tonight.players, today().regulars, partial(tidy_focus, self))
        self._seats.veil(session.audience != UMPIRE or session.discreet)
        start = button("Restart the clock" if slot.ends else "Start the clock", self._start_clock)
        clock = row(self._minutes, start, button("No clock", self._stop_clock), None)
        keep = row(button("Keep the names", shell.leave), None)
        game = column(
            _card("The next game", self._next),
            Grow(_card("Who is playing", OutNotice(session, self, standing=True), Fitted(self._seats), keep, None)),
            gap=14,
        )
        slots = column(
            Grow(_card("Sign-up list", self._trouble, self._sign_up)),
            _card("The time slot", clock, label(CLOCK, "muted", wrap=True)),
            gap=14,
        )
        show = button("Show the day", table.show_the_day, tip="Large, here and on the player screen.")
        day = _card("Today", Fitted(frame(column(*results(today())))), row(show, None), None)
        self.setLayout(row(Grow(slots, 6), Grow(game, 6), Grow(day, 5), gap=14, margin=(20, 14, 20, 16)))
        self._change(lambda day: day)
        self.setFocusProxy(self._sign_up.name)

    def closeEvent(self, event: QCloseEvent) -> None:
        """The names are kept however the page is left."""
        self._name(self._seats.players)
        self._session.refresh()

    def _change(self, change: Callable[[Day], Day]) -> bool:
        try:
            day = change_today(change)
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)
            return False
        self._trouble.setText(trouble := trouble_today())
        self._trouble.setVisible(bool(trouble))
        self._sign_up.show_day(day, self._minutes.value())
        clear(self._next)
        add(self._next, *self._what_comes_next(day))
        return True

    def _what_comes_next(self, day: Day) -> list[Item]:
        slot, game = day.next_slot(), self._session.game
        own = next((one for one in day.slots if one.game == game.identity), None)
        begun = game.state.clock.turn or game.state.clock.over
        waiting = f"Signed up: {listed(slot.names)}." if slot and slot.names else ""
        if own and not begun:
            words, waiting = f"The {own.at} slot is seated here, and has not begun.", ""
            go = button(f"Play {own.at}", self._shell.leave, "primary")
        elif slot and not begun:
            words, go = "This game has not begun.", button(f"Seat {slot.at} here", partial(self._seat, slot), "primary")
        else:
            words, go = AGAIN, button(next_title(slot), self._go_on, "primary")
        return [
            label(f"{words} {waiting}", "muted", wrap=True),
            row(go, button("How to play", self._table.explain), None),
        ]

    def _go_on(self) -> None:
        self._name(self._seats.players)
        self._table.next_game()

    def _seat(self, slot: Sitting) -> None:
        try:
            self._seats.players = seated(self._session.game, slot.names)
        except UmpireError as error:
            return self._shell.tell(str(error), bad=True)
        if self._change(lambda day: day.with_seated(slot.at, self._session.game.identity)):
            self._set_length()
            self._shell.leave()
        return None

    def _name(self, players: dict[str, str]) -> None:
        session = self._session
        if commands := commands_for(session.game, session.host.tonight.but(players=players)):
            session.replay(None)
            session.play(session.host.act, together(*commands))

    def _lay_slots(self, first: str, count: int) -> None:
        seats = max(1, len(places(self._session.game)))
        if self._change(lambda day: day.with_slots(first, self._minutes.value(), count, seats)):
            self._set_length()
            self._sign_up.name.setFocus()

    def _set_length(self) -> None:
        """A clock that is running is left alone."""
        if not ((slot := self._session.preferences.slot) and slot.ends):
            self._session.prefer(slot=Slot(minutes=self._minutes.value()))

    def _start_clock(self) -> None:
        self._session.prefer(slot=Slot(minutes=self._minutes.value()).started())
        self._shell.tell(f"The clock is running: {self._minutes.value()} minutes.")

    def _stop_clock(self) -> None:
        self._session.prefer(slot=None)
        self._shell.tell("The clock is off.")


def _card(title: str, *items: Item) -> QWidget:
    return frame(column(label(title, "strong"), *items, gap=10, margin=16), "card")
