"""The console's layout and its keys."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from ui.board.view import BoardView
from ui.clicks import click
from ui.console.action.checklist import Spill
from ui.console.action.keys import ENTER, key_of, press_focused_button
from ui.console.action.panel import Panel
from ui.console.action.second_try import try_again
from ui.console.afterthought import amended_by_a_key
from ui.console.finder import Findable, Finder
from ui.console.first_digit import started_by_a_digit
from ui.console.game_page import GamePage
from ui.console.large_table import Room, room_for
from ui.console.players import Players
from ui.console.result import LastResult
from ui.console.secrecy import DiscreetNotice, WhisperNotice
from ui.console.topbar import ROOMY
from ui.console.trays import Trays
from ui.console.why import show_rule
from ui.forms.free_roll import FreeRollCard
from ui.forms.umpiring import AddCard, AdjustCard, NoteCard, OptionsCard
from ui.session import Session
from ui.shell import Shell
from ui.tally.board import TallyBoard
from ui.tally.squads import squads_of
from ui.tally.taps import Taps
from ui.tally.tiles import Tiles
from ui.tour.guide import Guide
from ui.widgets.actions import Action, Menu
from ui.widgets.basics import Grow, button, column, divider, frame, label, row, tooltip
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done
from umpire.engine.state import UMPIRE
from umpire.engine.words import titled
from umpire.storage.catalogue.loading import load_rules, table_names

TALL = 880
"""In a window as tall as this, a map has the log open under it."""
NESTING = 6
"""How many layouts deep the panes go."""


class ConsolePage(GamePage):
    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__(session, shell)
        self.roster, self.table, self.panel = Tiles("Roster", Taps(session)), BoardView(session), Panel(session, shell)
        self.tally = TallyBoard(session, self.panel.open_card, self.panel.close_card)
        self.result = LastResult(session, shell, self._switch_log)
        self._log_wanted: bool | None = None
        self._arranged: object = None
        self._entered_on: object = None
        self._room: tuple[object, Room] | None = None
        self._left = self._roster_pane()
        self.lay_out(self._left, self._table_pane(), self.panel, self._next_game)
        self.players = Players(self, self.panel, self.table.canvas, self.result.footer)
        self.panel.add_notice(DiscreetNotice(session, self))
        self.panel.add_notice(WhisperNotice(session, self))
        self._fill_menu()
        self.players_key("Search the log", self._search_log, "Ctrl+F")
        self.players_key("Log", self._switch_log, "Ctrl+L")
        self.players_key("Next pane", self._next_pane, "F6")
        self._arrange()
        self.panel.portrait_clicked.connect(self._photograph)
        self.top.phase_clicked.connect(self._go_on_to)
        self.table.bar.large.clicked.connect(self._switch_large)
        self.table.bar.arranged.connect(self._arrange)
        session.changed.connect(self._arrange)
        session.changed.connect(self._keep_focus)
        session.changed.connect(_lay_out_now)
        self.start()

    def redraw(self) -> None:
        self.panel.redraw()
        self.players.ending.redraw()
        super().redraw()

    def undo(self) -> None:
        if not self.panel.asking.take_back_a_die():
            super().undo()

    def open_finder(self) -> None:
        def roll(dice: str) -> None:
            self.panel.open_card(partial(FreeRollCard, dice=dice))

        Finder(self, list(self._findable()), roll).show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, session = key_of(event), self.session
        entered_on, self._entered_on = self._entered_on, None
        if press_focused_button(event) or self.curtained:
            return
        if (not self.panel.card and self.tally.press(key)) or self.panel.press(key):
            return
        if key == "\x1b":
            if not (self.log.shut or self.tally.isVisible() or self.table.isVisible()):
                self._switch_log()
            self.tally.taps.put_down()
            session.select(()) if session.live else session.replay(None)
            self.setFocus()
        elif key == "\b" and not self.panel.card and not session.view.prompt:
            self.result.amend_typed_dice()
        elif key.isdecimal() and not self.panel.card and try_again(session):
            if not self.panel.press(key):
                self._unused(key)
        elif key.isdecimal() and not self.panel.card and self._open_for_a_die():
            if not (self.panel.asking.takes_a_digit and self.panel.press(key)):
                self._unused(key)
        elif key == ENTER and not (self.panel.card or self.panel.asking.active) and self.top.primary.isEnabled():
            self._enter(again=entered_on is session.view)
        elif key in ("[", "]"):
            self._select_next(1 if key == "]" else -1)
        elif key.isalnum() and not self.panel.card and not event.isAutoRepeat():
            if amended := amended_by_a_key(session, key):
                self.shell.tell(amended)
            else:
                self._unused(key)
        else:
            event.ignore()

    def _enter(self, *, again: bool) -> None:
        """One Enter too many after an answer must not end a go, so the big button takes two."""
        if again:
            self.shell.tell("")
            self.top.primary.click()
        else:
            self._entered_on = self.session.view
            self.shell.tell(f"Enter again for “{self.top.primary.accessibleName()}”. Ctrl+Enter does it at once.")

    def _unused(self, key: str) -> None:
        asking = self.panel.asking.active
        where = "is not an answer here. Each key is shown on the right." if asking else "does nothing just now."
        self.shell.tell(f"“{key.upper()}” {where}")

    def _go_on_to(self, phase: str) -> None:
        """Presses the big button until that phase comes, or something must be answered or chosen on the way."""
        session, phases, turn = self.session, self.session.view.scene.phases, self.session.view.turn
        self.tally.taps.put_down()

        def is_ahead() -> bool:
            view = session.view
            return view.turn == turn and view.phase in phases and phases.index(view.phase) < phases.index(phase)

        if not is_ahead():
            if session.view.phase != phase:
                self.shell.tell("That phase is over. Enter what was missed all the same, or Undo.")
            return
        while is_ahead():
            ways = [one for one in session.view.offers if one.primary and not one.why_not]
            ways = [one for one in ways if one.implied] or ways
            if len(ways) != 1 or not isinstance(session.act(Command(ways[0].action, ways[0].actor)), Done):
                self.shell.tell(f"Something comes before {titled(phase)}: see the right-hand side.")
                return

    def _open_for_a_die(self) -> bool:
        """A die that is typed while nothing is open is for the last target again, or else begins the turn."""
        if self.tally.isVisible() and self.tally.taps.attack_again():
            return True
        if command := started_by_a_digit(self.session):
            self.session.act(command)
        return command is not None

    def _arrange(self) -> None:
        layout, width, height = self.session.layout, self.width(), self.height()
        log = layout == "map" and height > TALL if self._log_wanted is None else self._log_wanted
        # On a small screen the log has the board's place, until something is to be answered or replayed.
        whole = log and layout == "tally" and height <= TALL and self.session.live
        if whole and self.session.view.prompt:
            whole = False
            if self.tally.isHidden():
                log = self._log_wanted = False
        right = 475 if layout == "tally" and width > 1300 else 376 if width >= ROOMY else 356
        usual = Room(280 if width >= ROOMY else 252 if width > 1100 else 200)
        large = self._large_room(width - right - 1, usual.left)
        room = large or usual
        if self._arranged == (arranged := (layout, width, height, log, whole, large)):
            return
        self._arranged = arranged
        self._left.setFixedWidth(room.left)
        self.panel.setFixedWidth(right)
        self._place_result(aside=room.aside)
        self.table.bar.large.setChecked(large is not None)
        self.table.bar.large.setVisible(layout == "map")
        self.table.bar.settle_in()
        self.tally.setMaximumWidth(width * 2 if layout == "tally" else width // 3)
        focused = QApplication.focusWidget() or self
        shown = {
            self._left: layout == "map" and room.left > 0,
            self.table: layout != "tally",
            self.tally: layout != "map" and not whole,
        }
        for pane in sorted(shown, key=shown.__getitem__):  # Hiding comes first, or the window would be stretched.
            pane.setVisible(shown[pane])
        self.setFocusProxy(self.log if whole else self.tally if layout == "tally" else self.table.canvas)
        self.log.set_open(log)
        self.result.log_button.setText("Back to the board (Esc)" if whole else "Log")
        self.middle.setSizes([1, height] if whole else [height - 260, 200])
        if self.isVisible() and self.isAncestorOf(focused) and not focused.isVisible():
            self.setFocus()

    def _large_room(self, width: int, usual: int) -> Room | None:
        """It is weighed once for each size of window, so that the panes stay put as pieces come and go."""
        view, wanted, turn = self.session.view, self.session.preferences.large_table, self.table.canvas.lens.turn
        if self.session.layout != "map" or view.scene.board is None or wanted is False:
            return None
        height = self.height() - self.top.sizeHint().height()
        if self._room is None or self._room[0] != (width, height, turn):
            squads = squads_of(view, [token for token in view.scene.tokens if token.group])
            self._room = (width, height, turn), room_for(view.scene.board, turn, squads, width, height, usual)
        room = self._room[1]
        return room if wanted or (room.hides_nothing and self.height() <= TALL) else None

    def _switch_large(self, large: bool) -> None:
        self.session.host.remember(large_table=large)
        self._arrange()

    def _place_result(self, *, aside: bool) -> None:
        place = self._under_roster if aside else self._under_table
        if place.indexOf(self.result) < 0:
            spilt = not self._spill.isHidden()
            self.result.set_narrow(aside)
            place.addWidget(self.result)
            self._spill.setParent(self.result.parentWidget())
            self._spill.setVisible(spilt)

    def _switch_log(self) -> None:
        self._log_wanted = self.log.shut
        self._arrange()

    def _search_log(self) -> None:
        if self.log.shut:
            self._switch_log()
        self.log.search.setFocus()

    def _next_game(self) -> tuple[str, Callable[[], object]] | None:
        """At a convention, the big button of a finished game starts the next."""
        session = self.session
        if not session.view.over or session.handed_to or session.host.in_campaign:
            return None
        from ui.convention.notices import next_title
        from umpire.host.day import today

        slot = today().next_slot()
        return (next_title(slot), lambda: self.players.next_game()) if slot or session.preferences.slot else None

    def _roster_pane(self) -> QWidget:
        key = self.players_key("Find anything", self.open_finder, "Ctrl+K").key
        find = button(f"Find anything   {key}", self.open_finder)
        find.setStyleSheet("text-align: left; font-weight: 400; color: palette(placeholder-text)")
        saved = label("Saved" if (path := self.session.game.path) else "", "good")
        saved.setToolTip(tooltip(f"Every step is stored in {path}" if path else ""))
        pane = column(row(Grow(find), saved), Grow(self.roster), gap=6, margin=(10, 10, 8, 6))
        self._under_roster = column(gap=0)
        self._under_roster.addLayout(pane, 1)
        return frame(row(self._under_roster, divider(upright=True), gap=0))

    def _table_pane(self) -> QWidget:
        pane = self._under_table = column(Trays(self.session, self), gap=0)
        if self.session.preferences.tour_stage is not None:
            pane.addLayout(row(Guide(self.session, self), margin=(8, 0, 8, 0)))
        pane.addLayout(row(Grow(self.tally), Grow(self.table), gap=0), 1)
        pane.addWidget(self.result)
        made = frame(pane)
        self._spill = Spill(self.session, self.panel.checklist, self.result)
        return made

    def _fill_menu(self) -> None:
        def card(title: str, kind: Callable[..., object], *keys: str) -> Action:
            return Action(self, title, partial(self.panel.open_card, kind), *keys)

        forces = (
            Action(self, "Bring on an army list…", self._bring_a_list),
            Action(self, "Paste units from a spreadsheet", self._paste_units, "Ctrl+V"),
        )
        self.menus.fill_main(
            card("Adjust…", AdjustCard, "Ctrl+E"),
            Menu(
                self,
                "Pieces and terrain",
                card("Add a piece…", AddCard),
                *(forces if self.session.game.system.definition else ()),
                Action(self, "Photograph of the miniature…", self._photograph),
                Action(self, "Change the terrain…", self._change_terrain),
            ),
            card("Note…", NoteCard, "Ctrl+N"),
            card("Free roll…", FreeRollCard, "Ctrl+R"),
            card("Measuring and game options…", OptionsCard, "Ctrl+M"),
            Menu(
                self,
                "End the game",
                Action(self, "Last turn", lambda: self.session.act(Command("last-turn"))),
                Action(self, "Score now", lambda: self.session.act(Command("score-now"))),
            ),
            None,
            *self.players.entries(),
            house_rules=bool(table_names(self.session.game.system)),
        )

    def _bring_a_list(self) -> None:
        from ui.library.army_lists import bring_from_a_file

        bring_from_a_file(self.shell, self.session, self)

    def _paste_units(self) -> None:
        from ui.library.army_lists import bring_pasted

        bring_pasted(self.shell, self.session)

    def _photograph(self) -> None:
        from ui.forms.photos import PhotoCard

        if self.session.audience == UMPIRE:
            self.panel.open_card(PhotoCard)
        else:
            self.shell.tell("A photograph is given in the umpire’s view.")

    def _change_terrain(self) -> None:
        from ui.editor.terrain_page import change_terrain

        change_terrain(self.session, self.shell)

    def _findable(self) -> Iterator[Findable]:
        session = self.session
        for offer in session.view.offers:
            yield Findable(
                offer.title, offer.why_not or "action", partial(session.act, Command(offer.action, offer.actor))
            )
        for token in session.view.scene.tokens:
            yield Findable(
                token.name,
                " ".join(filter(None, (token.label, token.player))) or "piece",
                partial(self._go_to, token.id),
            )
        for entry in self.menus.entries():
            if entry.isEnabled():
                yield Findable(entry.title, entry.key or "command", entry.trigger)
        for rule in load_rules(session.game.system).values():
            yield Findable(rule.title, "rule", partial(show_rule, session, self.shell, rule.id))

    def _go_to(self, id: str) -> None:
        click(self.session, id)
        self.table.centre_on(id)

    def _select_next(self, step: int) -> None:
        """Steps through those who have yet to act or, if none has, through all."""
        tokens = [token for token in self.session.view.scene.tokens if token.group and not token.out]
        ids = [token.id for token in tokens if token.ready] or [token.id for token in tokens]
        if ids:
            now = next((ids.index(id) for id in self.session.selection if id in ids), -1 if step > 0 else 0)
            self.session.select([ids[(now + step) % len(ids)]])

    def _next_pane(self) -> None:
        """Takes the keys from the table to the panel, the log and the tiles, which are many Tabs apart."""
        tabbed = Qt.FocusReason.TabFocusReason
        doors: dict[QWidget, Callable[[], object]] = {
            self.table: partial(self.table.setFocus, tabbed),
            self.panel: partial((self.panel.first_stop() or self.result.log_button).setFocus, tabbed),
            self.log: partial(self.log.lines.setFocus, tabbed),
            **{tiles: tiles.take_keys for tiles in (self.roster, self.tally.tiles)},
        }
        panes = [pane for pane in doors if pane.isVisible()]
        focused = QApplication.focusWidget() or self
        focused = self.panel if focused is self.result.log_button else focused
        now = next((number for number, pane in enumerate(panes) if pane is focused or pane.isAncestorOf(focused)), -1)
        doors[panes[(now + 1) % len(panes)]]()

    def _keep_focus(self) -> None:
        """Keys must go on reaching the console when the widget that had them has gone."""
        focused, prompt = QApplication.focusWidget(), self.session.view.prompt
        if not self.isVisible() or self.curtained or self.panel.card or QApplication.activePopupWidget():
            return
        on_table = prompt is not None and prompt.field.kind in ("spot", "path") and not self.session.refusal
        asking = self.panel.asking
        typing = focused is not None and asking.active and asking.isAncestorOf(focused) and focused is not asking
        lost = not typing and (focused is None or not focused.isVisible() or focused is asking)
        pressed = (
            focused is not None and focused.inherits("QAbstractButton") and not self.panel.asking.isAncestorOf(focused)
        )
        if on_table or lost or self.log.lines.clicked_into or (pressed and self.panel.asking.active):
            self.setFocus()


def _lay_out_now() -> None:
    """A change of size climbs one layout with each round of events, and Qt would paint the window after each round."""
    for _ in range(NESTING):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)  # Or what has just been shown would be painted twice.
