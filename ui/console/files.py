"""Opening and copying game files, and going back to a game's campaign."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ui.console.copies import CopiesPage
from ui.preferences import recent_games, remember_game
from ui.session import Session
from ui.shell import Shell
from umpire.engine.errors import StorageError, UmpireError
from umpire.engine.rules.driver import Refused
from umpire.host.host import Host
from umpire.host.opening import names_a_game
from umpire.host.seats import CONSOLE
from umpire.storage import folders
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.campaigns import Parted
from umpire.storage.games.connecting import SUFFIX
from umpire.storage.games.database import GameFile, ReadOnly
from umpire.storage.games.files import open_game
from umpire.storage.games.rescue import Recoverable, playable_copy


def _new_name(session: Session, parent: QWidget, title: str) -> Path | None:
    stem = session.game.path.stem if session.game.path else "game"
    return _asked_for(parent, title, f"{stem}-copy")


def _asked_for(parent: QWidget, title: str, stem: str) -> Path | None:
    name, _ = QFileDialog.getSaveFileName(parent, title, str(Path.home() / f"{stem}{SUFFIX}"), f"Games (*{SUFFIX})")
    return Path(name if name.lower().endswith(SUFFIX) else name + SUFFIX) if name else None


def save_a_copy(session: Session, shell: Shell, parent: QWidget) -> None:
    if path := _new_name(session, parent, "Save a copy"):
        try:
            session.host.save_copy(path)
        except UmpireError as error:
            shell.tell(str(error), bad=True)
        else:
            shell.tell(f"A whole copy is in {path}.")


def go_on_in_a_copy(session: Session, shell: Shell, parent: QWidget) -> None:
    """For when the game's own file can no longer be written."""
    if path := _new_name(session, parent, "Go on in a copy"):
        try:
            session.host.keep(path)
        except UmpireError as error:
            session.failed.emit(str(error), True)
        else:
            remember_game(path)
            shell.tell(f"The game goes on in {path}.")
            session.refresh()


def way_out(
    error: UmpireError, target: str | Path | Host, parent: QWidget
) -> tuple[str, Callable[[], Host | None]] | None:
    """For a game that could not be opened or begun: a button's words, and how it gets a game to go on with."""
    if isinstance(target, Host) or not names_a_game(target):
        return (
            ("Keep it elsewhere…", lambda: _kept_elsewhere(target, parent)) if isinstance(error, StorageError) else None
        )
    path = Path(target)
    if isinstance(error, Recoverable):
        return "Go on from the backup", lambda: Host(playable_copy(error.backup.path, f"{path.stem}-restored"))
    if isinstance(error, ReadOnly):
        return "Go on in a copy", lambda: Host(playable_copy(path, f"{path.stem}-copy"))
    return None


def _kept_elsewhere(target: str | Path | Host, parent: QWidget) -> Host | None:
    path = _asked_for(parent, "Keep the game in", "game")
    return (target if isinstance(target, Host) else Host(load_scenario(target).start())).keep(path) if path else None


def open_a_file(shell: Shell, parent: QWidget) -> None:
    kinds = f"Games and scenarios (*{SUFFIX} *.yaml *.yml)"
    if name := QFileDialog.getOpenFileName(parent, "Open", folders.to_browse(folders.games()), kinds)[0]:
        shell.open(name)


def choose_a_copy(file: GameFile, shell: Shell) -> None:
    """For when another file has taken the open one's place."""

    def go_on_with(path: Path) -> None:
        shell.home()
        shell.open(path)

    assert file.rescued
    copies = {file.rescued: "The game as this console had it", file.path: "The file that has taken its place"}
    question = "The two have gone different ways. Both are kept, whichever you go on with."
    shell.visit(CopiesPage(question, copies, go_on_with), "Which copy?")


def return_to_campaign(session: Session, shell: Shell, chosen: Path | None = None) -> None:
    """Leaves a finished game for its campaign, which takes the result in unless it has already."""
    try:
        campaign = Host(open_game(chosen)) if chosen else session.host.open_campaign(recent_games())
    except Parted as parted:
        question = "Copies of this campaign have gone different ways. The one that you choose takes this game's result."
        copies = {one.path: one.path.stem for one in parted.copies}
        return shell.visit(CopiesPage(question, copies, partial(return_to_campaign, session, shell)), "Which copy?")
    except UmpireError as error:
        return shell.tell(str(error), bad=True)
    try:
        outcome = campaign.hand_in(campaign.asker(CONSOLE), session.host)
        problem = outcome.refusal.reason if isinstance(outcome, Refused) else ""
        news = "" if outcome else "The campaign had already counted that game."
    except UmpireError as error:
        problem, news = str(error), ""
    shell.begin(campaign)
    return shell.tell(problem or news, bad=bool(problem)) if problem or news else None
