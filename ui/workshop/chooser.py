"""The workshop's door: the club's games, and what a new one can start from."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ui.library.faults import explained
from ui.library.recent import stored_games
from ui.library.tiles import GameRow
from ui.shell import Shell
from ui.widgets.basics import Item, column, frame, label, row, scrolling, sidebar
from ui.workshop import opening
from ui.workshop.open_table import OpenTablePage
from umpire.engine.errors import UmpireError
from umpire.engine.rules import System
from umpire.engine.words import titled
from umpire.storage.catalogue.finding import OPEN_TABLE, game_files, is_own
from umpire.storage.catalogue.games import system_in, system_named
from umpire.storage.catalogue.loading import Loaded
from umpire.storage.games.files import read_game
from umpire.storage.games.summaries import Summary, summary_of

WIDTH, MOST_TABLES, LOOKED_AT = 620, 3, 30
BLANK = "id: blank\ntitle: Blank\ntracks:\n  wounds: {size: 1, vital: true, style: hearts}\n"
ABOUT = "A game is its pieces, its turn and its actions, written in forms. The quickest start is a copy of one like it."


class Chooser(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        body = column(label(ABOUT, wrap=True), *self._rows(), None, gap=6)
        self.setLayout(column(scrolling(frame(row(None, sidebar(body, WIDTH), None, margin=28)))))
        if first := self.findChild(GameRow):
            self.setFocusProxy(first)

    def _rows(self) -> Iterator[Item]:
        shell, files = self._shell, game_files()
        if own := {id: path for id, path in files.items() if is_own(path)}:
            yield from (10, label("Change one of your games", "title"))
            yield from (_game(id, "", partial(opening.edit, shell, path)) for id, path in own.items())
        yield from (10, label("Start a new game", "title"))
        for id in (id for id in files if id != OPEN_TABLE and _sound(id)):
            yield _game(id, "A copy of ", partial(opening.copy, shell, self, id))
        yield GameRow(
            "A blank game",
            "One phase and a track of wounds. Nothing else until you add it.",
            "",
            self._blank,
            leading=False,
        )
        about = "Name the sides, the phases and what pieces have. Add rules when you are ready."
        yield GameRow("From an open table", about, "", self._set_up, leading=False)
        for table in list(_tables_played())[:MOST_TABLES]:
            keep = partial(self._keep, table.path)
            yield GameRow(
                f"From “{table.title}”", "An open table that you played, as it was set up.", "", keep, leading=False
            )

    def _blank(self) -> None:
        opening.keep(self._shell, self, system_in(BLANK, "game.yaml"), [], "Our game")

    def _set_up(self) -> None:
        self._shell.visit(OpenTablePage(self._shell), "Open table")

    def _keep(self, path: Path) -> None:
        try:
            game = read_game(path)
            scenario = game.system.scenario.model_validate(game.history.line[0].account.command.args["scenario"])
        except Exception as error:
            self._shell.tell(explained(error), bad=True)
        else:
            loaded = Loaded(f"{OPEN_TABLE}/first-table", path, game.system, scenario)
            opening.keep(self._shell, self, game.system, [loaded], "Our game")


def _sound(id: str) -> System | None:
    with suppress(UmpireError):
        return system_named(id)
    return None


def _game(id: str, before: str, chosen: Callable[[], object]) -> GameRow:
    if (system := _sound(id)) is None:
        return GameRow(before + titled(id), "Its file has a fault.", "", chosen, leading=False)
    return GameRow(before + system.title, next(iter(system.how_to_play), system.credit), "", chosen, leading=False)


def _tables_played() -> Iterator[Summary]:
    for path in stored_games()[:LOOKED_AT]:
        with suppress(UmpireError):
            if (game := summary_of(path)).system == OPEN_TABLE:
                yield game
