"""The console's layout and its keys."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QSplitter, QStackedLayout, QWidget

from ui.board.view import BoardView
from ui.console.action.panel import Panel
from ui.console.action.prompt import key_of, press_focused_button
from ui.console.commands import Entry, dice_entries, view_entries
from ui.console.curtain import Curtain
from ui.console.finder import Findable, Finder
from ui.console.log.pane import LogPane
from ui.console.menu import main_entries
from ui.console.peeking import Peeking
from ui.console.players import Players
from ui.console.roster import Roster
from ui.console.topbar import TopBar
from ui.console.trays import Trays
from ui.console.why import show_rule
from ui.convention.slot import SLOT
from ui.session import Session
from ui.shell import Shell
from ui.tour.guide import Guide
from ui.tour.script import STAGE
from ui.widgets.basics import button, column, divider, frame, label, row, tooltip
from umpire.engine.rules import Command
from umpire.storage.catalogue.loading import load_rules
from umpire.storage.games.database import GameFile

ROOMY = 1500


class ConsolePage(QWidget):
    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__()
        self.session, self.shell = session, shell
        self.top = TopBar(session, shell, lambda: main_entries(self), self.draw_curtain, self._next_game)
        self.roster = Roster(session)
        self.table = BoardView(session)
        self.log = LogPane(session, shell)
        self.panel = Panel(session, shell)
        self.footer = row(gap=10, margin=(16, 6, 10, 10))
        self._curtain = Curtain(session, self._lift_curtain)
        self._layers = QStackedLayout(self)
        self._layers.addWidget(self._laid_out())
        self._layers.addWidget(self._curtain)
        self.players = Players(self)
        self.setFocusProxy(self.table.canvas)
        self._bind_keys()
        Peeking(self, session)
        session.changed.connect(self._keep_focus)
        if session.handed_to:
            self.draw_curtain(session.handed_to)

    def draw_curtain(self, side: str) -> None:
        self._layers.setCurrentWidget(self._curtain)
        self._curtain.draw_for(side)

    def redraw(self) -> None:
        """After a change of theme or units."""
        self.panel.redraw()
        self.log.lines.redraw()
        self.session.refresh()
        self.update()

    def open_finder(self) -> None:
        Finder(self, list(self._findable())).show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= ROOMY
        self._left.setFixedWidth(280 if roomy else 252 if self.width() > 1100 else 200)
        self.panel.setFixedWidth(376 if roomy else 356)
        if event.oldSize().height() != self.height():
            log = 200 if self.height() > 880 else 164
            self._middle.setSizes([self.height() - 60 - log, log])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, session = key_of(event), self.session
        if press_focused_button(event) or self._curtained:
            return
        if self.panel.press(key):
            return
        if key == "\x1b":
            session.select(()) if session.live else session.replay(None)
            self.setFocus()
        elif key in ("[", "]"):
            self._select_next(1 if key == "]" else -1)
        else:
            event.ignore()

    @property
    def _curtained(self) -> bool:
        return self._layers.currentWidget() is self._curtain

    def _next_game(self) -> tuple[str, Callable[[], object]] | None:
        """At a convention, the big button of a finished game starts the next."""
        if self.session.view.over and self.session.game.preferences.get(SLOT) and not self.session.handed_to:
            return "Play it again", lambda: self.players.play_again()
        return None

    def _laid_out(self) -> QWidget:
        find = button("Find anything      Ctrl+K", self.open_finder)
        find.setStyleSheet("text-align: left; font-weight: 400; color: palette(placeholder-text)")
        saved, store = label("Saved", "good"), self.session.game.store
        saved.setToolTip(tooltip(f"Every step is stored in {store.path}" if isinstance(store, GameFile) else ""))
        self.footer.addWidget(saved)
        self._left = frame(column(row(find, margin=(12, 11, 12, 0)), self.roster, self.footer, gap=0))
        upper = column(Trays(self.session, self), gap=0)
        if type(self.session.game.preferences.get(STAGE)) is int:
            upper.addLayout(row(Guide(self.session, self), margin=(8, 0, 8, 0)))
        upper.addWidget(self.table, 1)
        self._middle = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self._middle.addWidget(frame(upper))
        self._middle.addWidget(self.log)
        self._middle.setStretchFactor(0, 1)
        body = row(self._left, divider(upright=True), gap=0)
        body.addWidget(self._middle, 1)
        body.addWidget(divider(upright=True))
        body.addWidget(self.panel)
        return frame(column(self.top, divider(), body, gap=0))

    def _entries(self) -> list[Entry]:
        """None of them is open to a player who has been handed the laptop."""
        if self.session.handed_to:
            return []
        return [*main_entries(self), *dice_entries(self.session), *view_entries(self.session, self.draw_curtain)]

    def _bind_keys(self) -> None:
        self_made = {
            "Ctrl+K": self.open_finder,
            "Ctrl+Return": self.top.press_primary,
            "Ctrl+F": self.log.search.setFocus,
            "F6": self._next_pane,
        }
        menus = [*main_entries(self), *dice_entries(self.session), *view_entries(self.session, self.draw_curtain)]
        for keys in {*self_made, "Ctrl+Y", *(entry.keys for entry in menus if entry.keys)}:
            QShortcut(QKeySequence(keys), self, partial(self._shortcut, keys, self_made))

    def _shortcut(self, keys: str, self_made: dict[str, Callable[[], None]]) -> None:
        runs = self_made | {entry.keys: entry.run for entry in self._entries()}
        run = runs.get("Ctrl+Shift+Z" if keys == "Ctrl+Y" else keys)
        if run and not self._curtained:
            run()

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
        yield from (
            Findable(entry.title, entry.keys or "command", entry.run) for entry in self._entries() if entry.title
        )
        for rule in load_rules(session.game.system.id).values():
            yield Findable(rule.title, "rule", partial(show_rule, session, self.shell, rule.id))

    def _go_to(self, id: str) -> None:
        self.session.click(id)
        self.table.centre_on(id)

    def _select_next(self, step: int) -> None:
        """Steps through those who have yet to act or, if none has, through all."""
        tokens = [token for token in self.session.view.scene.tokens if token.group and not token.out]
        ids = [token.id for token in tokens if token.ready] or [token.id for token in tokens]
        if ids:
            now = next((ids.index(id) for id in self.session.selection if id in ids), -1 if step > 0 else 0)
            self.session.select([ids[(now + step) % len(ids)]])

    def _next_pane(self) -> None:
        """Takes the keys from the table to the panel, the log and the roster, which are many Tabs apart."""
        panes = [self.table, self.panel, self.log, self.roster]
        doors = [self.table, self.panel.first_stop() or self.log.lines, self.log.lines, self.roster]
        focused = QApplication.focusWidget() or self.table
        now = next((number for number, pane in enumerate(panes) if pane.isAncestorOf(focused)), 0)
        doors[(now + 1) % len(doors)].setFocus(Qt.FocusReason.TabFocusReason)

    def _lift_curtain(self) -> None:
        self._layers.setCurrentIndex(0)
        self.setFocus()

    def _keep_focus(self) -> None:
        """Keys must go on reaching the console when the widget that had them has gone."""
        focused, prompt = QApplication.focusWidget(), self.session.view.prompt
        if not self.isVisible() or self._curtained or self.panel.card or QApplication.activePopupWidget():
            return
        on_table = prompt is not None and prompt.field.kind in ("spot", "path") and not self.session.refusal
        asking = self.panel.asking
        typing = focused is not None and asking.active and asking.isAncestorOf(focused) and focused is not asking
        lost = not typing and (focused is None or not focused.isVisible() or focused is asking)
        pressed = (
            focused is not None and focused.inherits("QAbstractButton") and not self.panel.asking.isAncestorOf(focused)
        )
        if on_table or lost or (pressed and self.panel.asking.active):
            self.setFocus()
