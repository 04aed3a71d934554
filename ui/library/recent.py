"""The games and campaigns to go back to."""

from collections.abc import Mapping
from datetime import date, datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ui.library.tiles import GameRow
from ui.preferences import recent_games
from ui.shell import Shell
from ui.widgets.basics import add, button, clear, column, label, row, tooltip
from umpire.engine.errors import UmpireError
from umpire.engine.words import titled
from umpire.storage import folders
from umpire.storage.games.connecting import SUFFIX
from umpire.storage.games.summaries import Summary, summary_of
from umpire.systems import CAMPAIGN

AT_FIRST = 6
MORE = 20


def when(played: float, today: date) -> str:
    moment = datetime.fromtimestamp(played)
    days = (today - moment.date()).days
    if days in (0, 1):
        return "Yesterday" if days else f"Today, {moment:%H:%M}"
    return f"{moment.day} {moment:%b}" + ("" if moment.year == today.year else f" {moment.year}")


def progress(game: Summary) -> str:
    if game.is_campaign:
        return "Campaign, finished" if game.over else "Campaign"
    if game.over or not game.turn:
        return "Finished" if game.over else "Deploying"
    return f"Turn {game.turn}" + (f" of {game.last_turn}" if game.last_turn else "")


def stored_games() -> list[Path]:
    """Those opened lately, and then the rest of the club's folder, newest first."""
    kept = (path.resolve() for path in folders.games().glob(f"*{SUFFIX}") if path.is_file())
    return list(dict.fromkeys([*recent_games(), *sorted(kept, key=lambda path: -path.stat().st_mtime)]))


class RecentGames(QWidget):
    """`titles` are the games' names by system, as far as they are known."""

    def __init__(self, shell: Shell, titles: Mapping[str, str]) -> None:
        super().__init__()
        self._shell, self._titles, self._most = shell, titles, AT_FIRST
        self._layout = column(gap=2)
        self.setLayout(self._layout)
        self.rows: list[GameRow] = []
        self.refresh()

    def refresh(self) -> None:
        clear(self._layout)
        paths = stored_games()
        self.rows = [self._row(path, leading=not index) for index, path in enumerate(paths[: self._most])]
        if not paths:
            first = "Pick a scenario to begin. Every move is saved as it is made, and your games will be listed here."
            add(self._layout, label(first, "muted", wrap=True))
        add(self._layout, *self.rows[:1])
        if self.rows[1:]:
            add(self._layout, 14, label("Recent", "heading"), 4, *self.rows[1:])
        if len(paths) > self._most:
            add(self._layout, 4, row(button("Older games", self._show_more, "link"), None))
        add(self._layout, None)

    def _show_more(self) -> None:
        shown, self._most = self._most, self._most + MORE
        self.refresh()
        self.rows[min(shown, len(self.rows) - 1)].setFocus()

    def _row(self, path: Path, *, leading: bool) -> GameRow:
        try:
            game = summary_of(path)
            system = game.system.removesuffix(CAMPAIGN)
            detail = f"{progress(game)}  ·  {self._titles.get(system) or titled(system)}"
            words = game.title, detail, when(game.played, date.today())
        except UmpireError:
            words = path.stem, "This file cannot be read", ""
        made = GameRow(*words, partial(self._shell.open, path), leading=leading)
        made.setToolTip(tooltip(str(path)))
        return made
