"""The top bar's three menus. Their keys, and their entries in Ctrl+K, come from the same actions."""

from collections.abc import Callable, Iterator
from functools import partial
from textwrap import shorten

from PySide6.QtWidgets import QWidget

from ui import pages
from ui.console.files import open_a_file, save_a_copy
from ui.preferences import prefer
from ui.session import Session
from ui.shell import Shell
from ui.theme import LIGHT, switch_theme, theme
from ui.units import in_units, metric, use_centimetres
from ui.widgets.actions import Action, Menu
from ui.widgets.basics import literal
from umpire.engine.state import EVERYONE, UMPIRE

LONGEST = 64


class Menus:
    """`hand_over` draws the curtain for a side, and `redraw` follows a change of theme or units."""

    def __init__(
        self,
        page: QWidget,
        session: Session,
        shell: Shell,
        hand_over: Callable[[str], None],
        redraw: Callable[[], None],
        undo: Callable[[], None],
    ) -> None:
        self._page, self._session, self._shell = page, session, shell
        self.hand_over, self._redraw = hand_over, redraw
        self._sides: dict[str, str] | None = None
        self._set_for: tuple[bool, bool] | None = None
        self.undo = Action(page, "Undo", undo, "Ctrl+Z")
        self.redo = Action(page, "Redo", session.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.main, self.dice, self.view = Menu(page, "Menu"), Menu(page, "Dice"), Menu(page, "View")

    def entries(self) -> Iterator[Action]:
        return self.main.entries()

    def fill_main(self, *own: Action | Menu | None, house_rules: bool = False) -> None:
        """A page's own entries go between Redo and what every page has."""
        page, session, shell = self._page, self._session, self._shell

        def visit(link: pages.PageLink, *keys: str, title: str = "") -> Action:
            return Action(page, title or link.title, partial(link.open, shell), *keys)

        self.main.extend(self.undo, self.redo, self.dice, self.view, None, *own, None)
        self.main.extend(
            visit(pages.quick_charts(session.game.system), "Ctrl+J"),
            visit(pages.rule_reference(session.game.system), "F1"),
            *([visit(pages.house_rules(session))] if house_rules else []),
            Menu(
                self.main,
                "Print, report and replay",
                visit(pages.printing(session), "Ctrl+P", title="Print…"),
                visit(pages.report(session), title="Battle report…"),
                visit(pages.replay(session), title="Replay with the secrets"),
            ),
            Menu(
                self.main,
                "Theme and units",
                Action(page, "Light theme", self._switch_theme, ticked=lambda: theme() is LIGHT),
                Action(page, "Centimetres", self._switch_units, ticked=metric),
            ),
            None,
            Action(page, "Save a copy…", lambda: save_a_copy(session, shell, page), "Ctrl+S"),
            Action(page, "Open…", lambda: open_a_file(shell, page), "Ctrl+O"),
            Action(page, "Start page", shell.home, "Ctrl+W"),
        )

    def refresh(self, *, locked: bool) -> None:
        sides = {party.id: party.name for party in self._session.view.sides}
        if sides != self._sides:
            self._sides, self._set_for = sides, None
            self.dice.empty()
            self.view.empty()
            self._fill_dice(sides)
            self._fill_view(sides)
        if self._set_for != (now := (locked, typed := bool(self._typed()))):
            self._set_for = now
            # The key goes to whichever is not in force, so it switches between the two.
            self._console_rolls.setShortcut("Ctrl+D" if typed else "")
            self._players_roll.setShortcut("" if typed else "Ctrl+D")
            for action in self.entries():
                action.setEnabled(not locked)
        for action, what in ((self.undo, self._session.host.to_undo), (self.redo, self._session.game.to_redo)):
            words = in_units(f"{action.title} {what(self._session.audience)}".strip())
            action.setText(literal(shorten(words, LONGEST, placeholder="…") if len(words) > LONGEST else words))

    def _typed(self) -> set[str]:
        return set(self._session.preferences.typed_dice)

    def _fill_dice(self, sides: dict[str, str]) -> None:
        def type_for(ids: set[str]) -> None:
            self._session.prefer(typed_dice=sorted(ids))

        def only(title: str, ids: set[str]) -> Action:
            return Action(self._page, title, lambda: type_for(ids), ticked=lambda: self._typed() == ids)

        def switch(title: str, id: str) -> Action:
            return Action(self._page, title, lambda: type_for(self._typed() ^ {id}), ticked=lambda: id in self._typed())

        self._console_rolls = only("The console rolls", set())
        self._players_roll = only("The players roll, and you type", {*sides, UMPIRE})
        each = (switch(f"Real dice for {name}", id) for id, name in (sides | {UMPIRE: "the umpire"}).items())
        self.dice.extend(self._console_rolls, self._players_roll, None, *each)

    def _fill_view(self, sides: dict[str, str]) -> None:
        page, session = self._page, self._session

        def view_as(id: str, name: str, key: str) -> Action:
            return Action(
                page, f"View as {name}", lambda: session.show_as(id), key, ticked=lambda: session.chosen == id
            )

        def switch_discreet() -> None:
            session.prefer(discreet=not session.discreet)

        audiences = {UMPIRE: "the umpire", **sides, EVERYONE: "everyone"}
        self.view.extend(
            *(view_as(id, name, f"Ctrl+{number}") for number, (id, name) in enumerate(audiences.items(), 1)),
            None,
            Action(page, "Discreet: hold F2 to peek", switch_discreet, "Ctrl+H", ticked=lambda: session.discreet),
            *(Action(page, f"Hand over to {name}", partial(self.hand_over, id)) for id, name in sides.items()),
        )

    def _switch_theme(self) -> None:
        switch_theme()
        self._redraw()

    def _switch_units(self) -> None:
        use_centimetres(not metric())
        prefer("centimetres", metric())
        self._redraw()
