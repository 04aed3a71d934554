"""The games that a campaign is waiting for, and the ways into them."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFrame, QWidget

from ui.library.recent import progress, when
from ui.session import Session
from ui.shell import Shell
from ui.widgets.basics import add, button, column, frame, label, row
from ui.widgets.flow import Flow
from umpire.engine.errors import UmpireError
from umpire.engine.rules import Fixture
from umpire.storage import folders
from umpire.storage.games.campaigns import Standing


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
            self._shell.begin(host)

    def _take(self, fixture: Fixture, path: Path) -> None:
        self._session.play(self._session.host.take_result, fixture, path)

    def _choose(self, fixture: Fixture) -> None:
        name, _ = QFileDialog.getOpenFileName(self._parent, "A finished game", str(folders.games()), "Games (*.umpire)")
        if name:
            self._take(fixture, Path(name))
