"""The page itself. It opens filled in, so that Enter is usually all that it needs."""

from collections.abc import Iterator
from functools import partial
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ui.forms.parts import tidy_focus
from ui.forms.umpiring import MEASURING
from ui.session import Session
from ui.shell import Shell
from ui.theme import colour, theme
from ui.tonight.memory import remember, remembered
from ui.tonight.seats import Seats
from ui.widgets.basics import Grow, Item, add, button, clear, column, divider, frame, keeping_focus, label, row
from ui.widgets.chips import OptionCard, ToggleChip
from ui.widgets.layouts import Fitted, Flow
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.host.preferences import Tonight
from umpire.host.tonight import LAYOUTS, at_table, measured, proposed, switched, with_dice

MOST_ROLLERS_ACROSS = 3
IN_THE_ROOM = {
    "discreet": ("Who can see the laptop?", "Only me", "The players too", "Discreet hides secrets until you hold F2."),
    "tv": ("Is there a TV?", "No TV", "Player screen", "It shows what everyone knows, on a second screen."),
    "phones": ("Will players use phones?", "No phones", "Invite players", "Each sees what his side knows."),
}
"""Each question, its no and its yes, and what a yes means."""
TRUSTED = "Legal actions play at once. You can undo any."


class Devices(Protocol):
    """The TV, the phones and the convention desk."""

    @property
    def tv_on(self) -> bool: ...
    @property
    def phones_on(self) -> bool: ...
    def switch_tv(self, on: bool) -> None: ...
    def switch_phones(self, on: bool) -> None: ...
    def convention(self) -> None: ...


class TonightPage(QWidget):
    """Before a `new` game it proposes how the last was played. In mid-game it shows how this one is."""

    def __init__(self, session: Session, shell: Shell, devices: Devices, *, new: bool = False) -> None:
        super().__init__()
        self._session, self._shell, self._devices, self._system = session, shell, devices, session.game.system
        self._unset = new
        earlier = [*remembered(), *filter(None, [session.preferences.tonight])]
        running = session.host.tonight.but(tv=devices.tv_on, phones=devices.phones_on)
        self._tonight = proposed(running, self._system, earlier) if new else running
        regulars = (name for one in earlier for name in one.players.values() if name)
        self._seats = Seats(session, self._tonight.players, regulars, partial(tidy_focus, self))
        self._table, self._dice, self._room = column(), column(), row(gap=14)
        self._play = button("Play  ›" if new else "Play on  ›", self._go, "primary", "Enter")
        self._play.setAccessibleName("Play")
        self._play.setMinimumSize(170, 42)
        way_back = button("Start page", shell.home) if new else button("Cancel", shell.leave, tip="Esc")
        names = column(
            label("Tonight", "display"), label(f"{session.view.title} · {session.view.game}", "muted"), gap=0
        )
        desk = button("Convention desk", self._go_to_the_desk, tip="Slots, sign-ups and a leaderboard for the day.")
        hint = label("Enter plays. The menu brings this page back.", "muted")
        top = row(names, None, hint, 8, desk, way_back, self._play)
        about = label("Optional. The board and the TV then speak to them by name.", "muted", wrap=True)
        cards = row(
            Grow(_card("Where is the game?", self._table, None)),
            Grow(_card("Who rolls the dice?", self._dice, None)),
            Grow(_card("Who is playing?", about, Fitted(self._seats), None)),
            gap=14,
        )
        self.setLayout(column(top, Grow(cards), self._room, gap=14, margin=(24, 14, 24, 20)))
        self.setFocusProxy(self._play)
        self._seats.veil(self._tonight.discreet or session.chosen != UMPIRE)
        self._choose(self._tonight)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self._seats.on_to_the_next():
                self._go()
        elif event.key() == Qt.Key.Key_Escape and not self._unset:
            self._shell.leave()
        else:
            event.ignore()

    def closeEvent(self, event: QCloseEvent) -> None:
        """A new game that is left here will be resumed without this page."""
        if self._unset:
            self._set()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(theme().canvas))

    def _go(self) -> None:
        self._set()
        self._shell.leave()
        self._devices.switch_tv(self._tonight.tv)
        self._devices.switch_phones(self._tonight.phones)

    def _go_to_the_desk(self) -> None:
        self._go()
        self._devices.convention()

    def _set(self) -> None:
        self._unset, tonight = False, self._tonight.but(players=self._seats.players)
        self._session.replay(None)
        self._session.play(self._session.host.set_tonight, tonight)
        remember(tonight)

    def _choose(self, tonight: Tonight) -> None:
        if tonight.discreet != self._tonight.discreet:
            self._seats.veil(tonight.discreet)
        self._tonight = tonight
        with keeping_focus(self):
            for layout, items in ((self._table, self._tables), (self._dice, self._rollers), (self._room, self._seen)):
                clear(layout)
                add(layout, *items())
        tidy_focus(self)

    def _option(self, title: str, detail: str, becomes: Tonight, *, on: bool) -> OptionCard:
        return OptionCard(title, detail, partial(self._choose, self._tonight if on else becomes), on=on)

    def _tables(self) -> Iterator[Item]:
        now, system = self._tonight, self._system
        for real, title, detail in (
            (True, "A real table", "Miniatures and dice. Enter only the exceptions."),
            (False, "On screen", "The map is the table. It measures, and the console rolls."),
        ):
            becomes = with_dice(at_table(now, system, real=real), system, real=real)
            yield self._option(title, detail, becomes, on=now.real_table == real)
        ways = {way.value: way for way in MEASURING}
        chips = (
            ToggleChip(ways[id].label, ways[id].label, partial(self._choose, measured(now, id)), on=id == now.measuring)
            for id in LAYOUTS
            if id in system.measuring
        )
        yield from (divider(), label("Positions", "heading"), row(*chips, None, gap=6))
        yield label(ways[now.measuring].detail, "muted", wrap=True)

    def _rollers(self) -> Iterator[Item]:
        now, system = self._tonight, self._system
        for real, title, detail in (
            (True, "The players", "They roll what is exciting, and you type what fell."),
            (False, "The console", "It rolls everything, and shows each die."),
        ):
            yield self._option(title, detail, with_dice(now, system, real=real), on=bool(now.typed_dice) == real)
        kinds: dict[str | None, str] = {kind.id: kind.title for kind in system.dice_kinds} or {None: "All dice"}
        names = {one: "Umpire" if one == UMPIRE else self._session.game.state.side_name(one) for one in now.rollers}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.setHorizontalSpacing(8)
        (self._by_side if len(names) > MOST_ROLLERS_ACROSS else self._by_kind)(grid, names, kinds)
        yield from (divider(), Fitted(frame(column(grid, None))))

    def _by_kind(self, grid: QGridLayout, names: dict[str, str], kinds: dict[str | None, str]) -> None:
        grid.setColumnStretch(0, 1)
        grid.addWidget(label("By kind", "heading"), 0, 0, Qt.AlignmentFlag.AlignBottom)
        for line, title in enumerate(kinds.values(), 1):
            grid.addWidget(label(title, wrap=True), line, 0)
        for place, (roller, name) in enumerate(names.items(), 1):
            grid.addWidget(heading := label(name, "muted", wrap=True), 0, place, Qt.AlignmentFlag.AlignBottom)
            heading.setFixedWidth(70)
            for line, (kind, title) in enumerate(kinds.items(), 1):
                words = "Real" if self._tonight.rolls(roller, kind) else "Console"
                grid.addWidget(
                    chip := self._dice_chip(words, roller, kind, f"{name}: real dice for {title}"), line, place
                )
                chip.setFixedWidth(70)

    def _by_side(self, grid: QGridLayout, names: dict[str, str], kinds: dict[str | None, str]) -> None:
        grid.setColumnStretch(1, 1)
        grid.addWidget(label("Real dice, by side", "heading"), 0, 0, 1, 2)
        for line, (roller, name) in enumerate(names.items(), 1):
            chips = (
                self._dice_chip(title, roller, id, f"{name}: real dice for {title}") for id, title in kinds.items()
            )
            grid.addWidget(label(name, wrap=True), line, 0)
            grid.addLayout(Flow(*chips, gap=4), line, 1)

    def _dice_chip(self, words: str, roller: str, kind: str | None, name: str) -> ToggleChip:
        switch = partial(self._choose, switched(self._tonight, self._system, roller, kind))
        return ToggleChip(words, name, switch, on=self._tonight.rolls(roller, kind))

    def _seen(self) -> Iterator[Item]:
        now = self._tonight
        for field, (title, *answers, detail) in IN_THE_ROOM.items():
            chips = (
                ToggleChip(words, words, partial(self._choose, now.but(**{field: yes})), on=getattr(now, field) == yes)
                for words, yes in zip(answers, (False, True), strict=True)
            )
            more = []
            if field == "phones":
                trusting = now.phones and now.trusted
                switch = partial(self._choose, now.but(phones=True, trusted=not trusting))
                more, detail = (
                    [ToggleChip("Trusted", "Trust the players", switch, on=trusting)],
                    TRUSTED if trusting else detail,
                )
            under: Item = label(detail, "muted", wrap=True)
            if field == "discreet" and now.discreet and EVERYONE not in self._system.audience:
                caption = label("Figures in plain sight:")
                caption.setFixedHeight(26)
                under = Flow(caption, *self._on_show(), gap=6)
            yield Grow(_card(title, row(*chips, *more, None, gap=6), under))

    def _on_show(self) -> Iterator[ToggleChip]:
        now = self._tonight
        for side in self._session.view.sides:
            switch = partial(self._choose, now.but(on_show=tuple(sorted({*now.on_show} ^ {side.id}))))
            yield ToggleChip(side.name, f"In plain sight: {side.name}", switch, on=side.id in now.on_show)


def _card(title: str, *items: Item) -> QWidget:
    return frame(column(label(title, "strong"), *items, gap=8, margin=16), "panel")
