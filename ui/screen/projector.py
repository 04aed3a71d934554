"""Feeds the player screens from a game: one for everyone, and one for each side that has its own."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from ui.convention.notices import boarding, notices
from ui.preferences import preference
from ui.screen import sound
from ui.screen.header import DEMONSTRATION, Bill
from ui.screen.window import PlayerScreen
from ui.session import Session
from umpire.engine.state import EVERYONE, State
from umpire.engine.views.shading import shaded
from umpire.engine.words import plural
from umpire.host.spectator import Spectator

WINDOWED = "window"
AFTER_THE_CONSOLE_MS, NOTICES_MS, DEBRIEF_MS = 30, 5000, 180_000

PageMaker = Callable[[str], QWidget]
"""Makes a page for an audience."""


class Projector(QObject):
    """It belongs to the window and outlives a game, so that the next one appears on the same screens.

    `idle` is sent when a finished game has been up for long enough.
    """

    changed = Signal()
    idle = Signal()

    def __init__(self, console: QWidget) -> None:
        super().__init__(console)
        self.screens: dict[str, PlayerScreen] = {}
        self.session: Session | None = None
        self.demonstrating = False
        self._console = console
        self._clock = ""
        self._spectators: dict[str, Spectator] = {}
        self._page: PageMaker | None = None
        self._ended: State | None = None
        self._timer = QTimer(self, singleShot=True, interval=AFTER_THE_CONSOLE_MS)
        self._timer.timeout.connect(self.feed)
        self._posting = QTimer(self, interval=NOTICES_MS)
        self._posting.timeout.connect(self.post)
        self._lingering = QTimer(self, singleShot=True, interval=DEBRIEF_MS)
        self._lingering.timeout.connect(self.idle)
        self.screen = self.screen_for(EVERYONE)
        console.installEventFilter(self)

    @property
    def lit(self) -> dict[str, PlayerScreen]:
        """The screens that are on, by audience."""
        return {audience: screen for audience, screen in self.screens.items() if screen.on}

    @property
    def on(self) -> bool:
        return bool(self.lit)

    @property
    def blacked_out(self) -> bool:
        return any(screen.blacked_out for screen in (self.lit or self.screens).values())

    @property
    def usual_monitor(self) -> str:
        """One that is free, and that the console is not on."""
        taken = [self._consoles_monitor(), *(screen.monitor for screen in self.lit.values())]
        return next((one.name() for one in QGuiApplication.screens() if one not in taken), WINDOWED)

    def screen_for(self, audience: str) -> PlayerScreen:
        if audience not in self.screens:
            self.screens[audience] = screen = PlayerScreen(self._consoles_monitor)
            screen.closed.connect(self._switched)
            screen.blackout_changed.connect(self.changed)
            screen.spectacle.began.connect(self._sound)
            screen.spectacle.settled.connect(self._debrief)
            self.destroyed.connect(screen.deleteLater)
        return self.screens[audience]

    def follow(self, session: Session | None, *, demonstration: bool = False) -> None:
        """The screen of a side that a new game does not have is switched off."""
        if self.session:
            self.session.played.disconnect(self._timer.start)
        self.session, self.demonstrating, self._spectators = session, demonstration, {}
        self._end(None)
        self.present(None)
        if session:
            session.played.connect(self._timer.start)
            for audience in self.lit.keys() - {EVERYONE, *session.game.state.sides}:
                self.screens[audience].close()
        self.feed()
        self.post()

    def switch_on(self, audience: str = EVERYONE, monitor: str = WINDOWED) -> None:
        screen, dark = self.screen_for(audience), self.blacked_out
        wanted = next((one for one in QGuiApplication.screens() if one.name() == monitor), None)
        if not screen.on:
            self._spectators.pop(audience, None)
            screen.present(self._page(audience) if self._page else None)
            screen.black_out(dark)
        if not screen.isVisible() or wanted is not screen.monitor:
            screen.show_on(wanted)
        self.feed()
        self._switched()

    def switch_off(self) -> None:
        for screen in self.lit.values():
            screen.close()

    def toggle_blackout(self) -> None:
        dark = not self.blacked_out
        for screen in self.screens.values():
            screen.black_out(dark)

    def present(self, page: PageMaker | None) -> None:
        """Puts a page on every screen or, with None, takes it down."""
        self._page = page
        for audience, screen in self.screens.items():
            screen.present(page(audience) if page and screen.on else None)
        if page is None:
            self._debrief()

    def show_clock(self, text: str) -> None:
        if text != self._clock:
            self._clock = text
            self.post()

    def feed(self) -> None:
        """Always the present, whatever the umpire is looking at."""
        if (session := self.session) is None:
            return
        game = session.game
        for audience, screen in self.lit.items():
            look = self._spectators.setdefault(audience, Spectator(game, audience)).look()
            look = replace(look, view=shaded(game.system, game.state, look.view))
            screen.take(look, tiled=session.preferences.layout == "tally")
        if game.state.clock.turn and any(screen.spectacle.bill.boarding for screen in self.lit.values()):
            self.post()
        self._end(game.state if game.state.clock.over and not self.demonstrating else None)

    def post(self) -> None:
        """The day's notices stand beside a game that plays itself. Beside a real one there are only the next seats."""
        if not self.on:
            return
        day, game = notices(), self.session.game if self.session else None
        seats = "" if day.seats_free is None else f"{plural(day.seats_free, 'seat')} free" if day.seats_free else "Full"
        bill = Bill(self._clock, day.next_game and f"Next game {day.next_game}", seats)
        if self.demonstrating:
            bill = replace(bill, clock=DEMONSTRATION, sheets=day.sheets[:4])
        elif game and not game.state.clock.turn and (slot := boarding(game.identity)):
            bill = Bill(self._clock, f"This game, {slot.at}", f"{plural(slot.free, 'seat')} free", boarding=True)
        for screen in self.lit.values():
            screen.spectacle.post(bill)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The screens close with the console, but not when it is only minimised."""
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.switch_off()
        return False

    def _end(self, ended: State | None) -> None:
        """A change to a finished game, such as an Amend, gets a new debrief."""
        was, self._ended = self._ended, ended
        if ended is not was:
            self._lingering.start() if ended else self._lingering.stop()
            self.present(self._page)
        self._debrief()

    def _debrief(self) -> None:
        """It waits on each screen for the last beats to be played."""
        for audience, screen in self.lit.items() if self._ended else ():
            if self.session and screen.page is None and not screen.spectacle.busy:
                from ui.convention.debrief_show import DebriefShow

                screen.present(DebriefShow(self.session.game.debrief(audience)))

    def _sound(self, kind: str) -> None:
        """Only everyone's screen is heard, since a sound carries to the other side."""
        if (
            preference(sound.SOUND, False)
            and self.sender() is self.screen.spectacle
            and self.screen.spectacle.isVisible()
        ):
            sound.play(kind)

    def _switched(self) -> None:
        self._posting.start() if self.on else self._posting.stop()
        self.post()
        self.changed.emit()

    def _consoles_monitor(self) -> QScreen:
        return self._console.screen()
