"""The page for a game with no board: its story, standings and forces, and the games that it is waiting for."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from itertools import groupby
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QFrame, QWidget

from ui.campaign import sections as parts
from ui.console.action.cancelled import CancelledNotice
from ui.console.action.keys import key_of, press_focused_button
from ui.console.action.prompt import PromptPane
from ui.console.game_page import GamePage
from ui.forms.cards import Card
from ui.forms.documents import DocumentPage
from ui.forms.free_roll import FreeRollCard
from ui.forms.umpiring import AdjustCard, NoteCard, OptionsCard
from ui.library.recent import progress, when
from ui.preferences import recent_games
from ui.session import Session
from ui.shell import Shell
from ui.theme import party_of
from ui.widgets.actions import Action
from ui.widgets.basics import Grow, add, button, column, frame, label, row, scrolling, sidebar
from ui.widgets.layouts import Flow
from umpire.engine.commands.offers import Offer, offers
from umpire.engine.errors import UmpireError
from umpire.engine.rules import Command, Fixture
from umpire.engine.scene import Token
from umpire.engine.state import UMPIRE
from umpire.storage import folders
from umpire.storage.games.campaigns import Standing

PANEL = 380


class Fixtures:
    def __init__(self, session: Session, shell: Shell, parent: QWidget) -> None:
        self._session, self._shell, self._parent = session, shell, parent

    def next_step(self, standing: Standing) -> tuple[str, Callable[[], object]]:
        fixture, game = standing.fixture, standing.game
        if game is None:
            return "Play", partial(self._play, fixture)
        if game.over:
            return "Take in the result", partial(self._take, fixture, game.path)
        return "Resume", partial(self._shell.open, game.path)

    def card(self, standing: Standing) -> QFrame:
        fixture, game = standing.fixture, standing.game
        layout = column(label(fixture.title, "strong", wrap=True), gap=6, margin=(14, 12, 14, 10))
        if game:
            add(layout, label(f"{progress(game)}  ·  {when(game.played, date.today())}", "muted"))
        if standing.outdated:
            add(layout, label("The campaign has changed since this game was set up.", "warn", wrap=True))
        if game and standing.parted:
            text = f"Copies of this game have gone different ways. This is {game.path.name}, the last played."
            add(layout, label(text, "warn", wrap=True))
        if standing.lost:
            add(layout, label("A game was started for this, but its file cannot be found.", "warn", wrap=True))
        steps: list[tuple[str, Callable[[], object], str]] = [
            (*self.next_step(standing), "primary"),
            ("Result from a file…", partial(self._choose, fixture), "link"),
        ]
        if game:
            steps.append(("Start it afresh", partial(self._play, fixture), "link"))
        if game and game.over:
            steps.append(("Look at the game", partial(self._shell.open, game.path), "link"))
        buttons = [button(*step) for step in steps]
        for made in buttons:
            made.setAccessibleName(f"{made.accessibleName()}: {fixture.title}")
        add(layout, row(buttons[0]), Flow(*buttons[1:], gap=2))
        return frame(layout, "card")

    def _play(self, fixture: Fixture) -> None:
        try:
            host = self._session.host.start_fixture(fixture)
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)
        else:
            self._shell.begin(host, tonight=True)

    def _take(self, fixture: Fixture, path: Path) -> None:
        self._session.play(self._session.host.take_result, fixture, path)

    def _choose(self, fixture: Fixture) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self._parent, "A finished game", folders.to_browse(folders.games()), "Games (*.umpire)"
        )
        if name:
            self._take(fixture, Path(name))


class CampaignPage(GamePage):
    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__(session, shell)
        self.card: Card | None = None
        self._fixtures = Fixtures(session, shell, self)
        self._standings: list[Standing] = []
        self._waiting = session.game.waiting
        self._body, self._choices = parts.Sections(12, (20, 16, 14, 16)), parts.Sections(14, (0, 0, 4, 0))
        self.asking = PromptPane(session, shell)
        self._idle = scrolling(self._choices)
        cancelled = CancelledNotice(session)
        self._panel = column(cancelled, Grow(self._idle), Grow(self.asking), gap=10, margin=(16, 14, 12, 14))
        side = sidebar(self._panel, PANEL)
        cancelled.refresh()
        session.changed.connect(self._refresh)
        self._refresh()
        self.lay_out(None, scrolling(self._body), side, self._next_game)
        self.middle.setSizes([540, 164])
        self._fill_menu()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.start()

    def redraw(self) -> None:
        self._body.show_sections([])
        self._choices.show_sections([])
        self.asking.redraw()
        super().redraw()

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
        if press_focused_button(event) or self.curtained:
            return
        if key == "\x1b" and self.card:
            self.close_card()
        elif key == "\x1b" and not self.session.live:
            self.session.replay(None)
        elif self.card or not self.asking.press(key):
            event.ignore()

    def _refresh(self) -> None:
        session = self.session
        free = session.live and session.game.waiting is None
        asker = UMPIRE if session.veiled else session.audience
        found = list(offers(session.game.system, session.known, asker)) if free else []
        self._standings = session.host.standings(recent_games()) if free and session.audience == UMPIRE else []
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

    def _fill_menu(self) -> None:
        def card(title: str, kind: Callable[[Session], Card], key: str) -> Action:
            return Action(self, title, partial(self.open_card, kind), key)

        self.menus.fill_main(
            card("Adjust…", AdjustCard, "Ctrl+E"),
            card("Note…", NoteCard, "Ctrl+N"),
            card("Free roll…", FreeRollCard, "Ctrl+R"),
            *([card("Campaign options…", OptionsCard, "Ctrl+M")] if self.session.game.system.options else []),
            Action(self, "End the campaign now", lambda: self.session.act(Command("score-now"))),
        )
