"""The page for a game with no board: its story, standings and forces, and the games that it is waiting for."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QSplitter, QStackedLayout, QWidget

from ui.campaign import sections as parts
from ui.campaign.fixtures import Fixtures, return_to_campaign
from ui.console.action.prompt import PromptPane, key_of, press_focused_button
from ui.console.commands import GAP, Entry, dice_entries, look_entries, view_entries
from ui.console.curtain import Curtain
from ui.console.files import open_a_file, save_a_copy
from ui.console.log.pane import LogPane
from ui.console.paper import paper_entries
from ui.console.topbar import TopBar
from ui.forms.cards import Card
from ui.forms.documents import DocumentPage
from ui.forms.umpiring import AdjustCard, FreeRollCard, NoteCard, OptionsCard
from ui.pages import charts_tool, reference_tool
from ui.session import Session
from ui.shell import Shell
from ui.theme import party_of
from ui.widgets.basics import column, divider, frame, row, scrolling
from umpire.engine.commands.offers import Offer, offers
from umpire.engine.rules import Command
from umpire.engine.scene import Token
from umpire.engine.state import UMPIRE
from umpire.storage.games.campaigns import Standing, standings

__all__ = ["CampaignPage", "return_to_campaign"]

PANEL = 380


class CampaignPage(QWidget):
    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__()
        self.session, self.shell = session, shell
        self.card: Card | None = None
        self._fixtures = Fixtures(session, shell, self)
        self._standings: list[Standing] = []
        self._waiting = session.game.waiting
        self._body, self._choices = parts.Sections(12, (20, 16, 14, 16)), parts.Sections(14, (0, 0, 4, 0))
        self.asking, self.log = PromptPane(session, shell), LogPane(session, shell)
        self._idle = scrolling(self._choices)
        self._panel = column(gap=10, margin=(16, 14, 12, 14))
        self._panel.addWidget(self._idle, 1)
        self._panel.addWidget(self.asking, 1)
        self._side = frame(self._panel)
        session.changed.connect(self._refresh)
        self._curtain, self._layers = Curtain(session, self._lift_curtain), QStackedLayout(self)
        self._refresh()
        self.top = TopBar(session, shell, self._menu, self._draw_curtain, self._next_game)
        self._layers.addWidget(self._laid_out())
        self._layers.addWidget(self._curtain)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for keys in {"Ctrl+Return", "Ctrl+Y", *(entry.keys for entry in self._entries() if entry.keys)}:
            QShortcut(QKeySequence(keys), self, partial(self._shortcut, keys))
        if session.handed_to:
            self._draw_curtain(session.handed_to)

    def open_card(self, kind: Callable[[Session], Card]) -> None:
        self.close_card()
        self.card = card = kind(self.session)
        card.closed.connect(self.close_card)
        self._panel.addWidget(card)
        self._share_panel()
        card.show()

    def close_card(self) -> None:
        card, self.card = self.card, None
        if card:
            self.setFocus()
            card.hide()
            card.deleteLater()
            self._share_panel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if press_focused_button(event) or self._curtained:
            return
        if event.key() == Qt.Key.Key_F2:
            self.session.peek(True)
        elif key == "\x1b" and self.card:
            self.close_card()
        elif key == "\x1b" and not self.session.live:
            self.session.replay(None)
        elif self.card or not self.asking.press(key):
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F2 and not event.isAutoRepeat():
            self.session.peek(False)

    def hideEvent(self, event: QHideEvent) -> None:
        """The key's release will go to the page that has covered this one."""
        self.session.peek(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.session.peek(False)

    @property
    def _curtained(self) -> bool:
        return self._layers.currentWidget() is self._curtain

    def _laid_out(self) -> QWidget:
        middle = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        middle.addWidget(scrolling(self._body))
        middle.addWidget(self.log)
        middle.setStretchFactor(0, 1)
        middle.setSizes([540, 164])
        self._side.setFixedWidth(PANEL)
        body = row(gap=0)
        body.addWidget(middle, 1)
        body.addWidget(divider(upright=True))
        body.addWidget(self._side)
        return frame(column(self.top, divider(), body, gap=0))

    def _refresh(self) -> None:
        session = self.session
        free = session.live and session.game.waiting is None
        asker = UMPIRE if session.veiled else session.audience
        found = list(offers(session.game.system, session.known, asker)) if free else []
        self._standings = standings(session.game) if free and session.audience == UMPIRE else []
        if session.handed_to or (isinstance(self.card, AdjustCard) and session.audience != UMPIRE):
            self.close_card()
        self._body.show_sections(list(self._story(found)))
        self._choices.show_sections(list(self._what_next([one for one in found if not session.token(one.actor)])))
        self._share_panel()
        if session.game.waiting is not self._waiting:
            self._waiting = session.game.waiting
            QTimer.singleShot(0, self, self._open_form)
        focused = QApplication.focusWidget()
        lost = focused is None or not focused.isVisible() or (self.asking.active and focused.inherits("QPushButton"))
        if self.isVisible() and lost and not self.card:
            self.setFocus()

    def _share_panel(self) -> None:
        asking = self.asking.active and not self.card
        self.asking.setVisible(asking)
        self._idle.setVisible(not asking)

    def _story(self, found: list[Offer]) -> Iterator[parts.Section]:
        view, scene = self.session.view, self.session.view.scene
        if scene.story or view.summary:
            yield parts.story, view.summary, scene.story
        for narrow, run in groupby(scene.sheets, lambda sheet: len(sheet.columns) <= 4 and sheet.chart is None):
            sheets = tuple(run)
            yield from [(parts.sheets, sheets)] if narrow else ((parts.wide_sheet, one, view.sides) for one in sheets)
        yield from ((parts.tray, tray, view.sides) for tray in scene.trays if not tray.top)
        groups: dict[str, list[Token]] = {}
        for token in scene.tokens:
            groups.setdefault(token.group or token.side or "", []).append(token)
        for group, tokens in groups.items():
            named, ids = party_of(view.sides, group), {token.id for token in tokens}
            party = party_of(view.sides, tokens[0].side) if len({token.side for token in tokens}) == 1 else None
            own = [offer for offer in found if offer.actor in ids]
            yield parts.force, named.name if named else group, party, tokens, own, self._take

    def _what_next(self, found: list[Offer]) -> Iterator[parts.Section]:
        view = self.session.view
        yield parts.words, "The campaign is over" if view.over else "What comes next", "title"
        if view.over or view.scene.hint:
            yield parts.words, view.verdict if view.over else view.scene.hint, "" if view.over else "muted"
        yield from ((self._fixtures.card, standing) for standing in self._standings)
        for party in view.sides:
            if own := [offer for offer in found if offer.side == party.id and offer.actor != "clock"]:
                yield parts.actions, party.name, party, own, self._take
        if rest := [offer for offer in found if offer.actor == "clock" or not party_of(view.sides, offer.side)]:
            yield parts.actions, "The campaign", None, rest, self._take

    def _take(self, offer: Offer) -> None:
        self.close_card()
        self.session.act(Command(offer.action, offer.actor))

    def _open_form(self) -> None:
        """An action that asks for a document goes straight to its form."""
        if (prompt := self.session.view.prompt) and prompt.field.kind == "document" and self.isVisible():
            self.shell.visit(DocumentPage(self.session, self.shell), prompt.title)

    def _next_game(self) -> tuple[str, Callable[[], object]] | None:
        return self._fixtures.next_step(self._standings[0]) if self._standings else None

    def _menu(self) -> list[Entry]:
        session, shell, system = self.session, self.shell, self.session.game.system
        return [
            Entry("Undo", session.undo, "Ctrl+Z"),
            Entry("Redo", session.redo, "Ctrl+Shift+Z"),
            GAP,
            Entry("Adjust…", partial(self.open_card, AdjustCard), "Ctrl+E"),
            Entry("Note…", partial(self.open_card, NoteCard), "Ctrl+N"),
            Entry("Free roll…", partial(self.open_card, FreeRollCard), "Ctrl+R"),
            *([Entry("Campaign options…", partial(self.open_card, OptionsCard), "Ctrl+M")] if system.options else []),
            Entry("End the campaign now", lambda: session.act(Command("score-now"))),
            GAP,
            Entry("Quick charts", partial(charts_tool(system.id).open, shell), "Ctrl+J"),
            Entry("Rule reference", partial(reference_tool(system.id).open, shell), "F1"),
            *paper_entries(session, shell),
            GAP,
            *look_entries(self._redraw),
            GAP,
            Entry("Save a copy…", lambda: save_a_copy(session, shell, self), "Ctrl+S"),
            Entry("Open…", lambda: open_a_file(shell, self), "Ctrl+O"),
            Entry("Start page", shell.home, "Ctrl+W"),
        ]

    def _entries(self) -> list[Entry]:
        return [*self._menu(), *dice_entries(self.session), *view_entries(self.session, self._draw_curtain)]

    def _shortcut(self, keys: str) -> None:
        """A commander who has been handed the laptop has only the big button."""
        runs = {} if self.session.handed_to else {entry.keys: entry.run for entry in self._entries()}
        runs["Ctrl+Return"] = self.top.press_primary
        if not self._curtained and (run := runs.get("Ctrl+Shift+Z" if keys == "Ctrl+Y" else keys)):
            run()

    def _redraw(self) -> None:
        self._body.show_sections([])
        self._choices.show_sections([])
        self.asking.redraw()
        self.log.lines.redraw()
        self.session.refresh()

    def _draw_curtain(self, side: str) -> None:
        self._layers.setCurrentWidget(self._curtain)
        self._curtain.draw_for(side)

    def _lift_curtain(self) -> None:
        self._layers.setCurrentIndex(0)
        self.setFocus()
