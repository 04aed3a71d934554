"""Opening and copying game files, with the file chooser."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ui.context import Shell
from ui.preferences import remember_game
from ui.session import Session
from umpire.engine.errors import UmpireError
from umpire.storage import folders
from umpire.storage.gamefile import SUFFIX, GameFile
from umpire.storage.games import keep, save_copy


def _new_name(session: Session, parent: QWidget, title: str) -> Path | None:
    store = session.game.store
    stem = store.path.stem if isinstance(store, GameFile) else "game"
    name, _ = QFileDialog.getSaveFileName(
        parent, title, str(Path.home() / f"{stem}-copy{SUFFIX}"), f"Games (*{SUFFIX})"
    )
    return Path(name if name.lower().endswith(SUFFIX) else name + SUFFIX) if name else None


def save_a_copy(session: Session, shell: Shell, parent: QWidget) -> None:
    if path := _new_name(session, parent, "Save a copy"):
        try:
            save_copy(session.game, path)
        except UmpireError as error:
            shell.tell(str(error), bad=True)
        else:
            shell.tell(f"A whole copy is in {path}.")


def go_on_in_a_copy(session: Session, shell: Shell, parent: QWidget) -> None:
    """For when the game's own file can no longer be written."""
    if path := _new_name(session, parent, "Go on in a copy"):
        try:
            keep(session.game, path)
        except UmpireError as error:
            session.failed.emit(str(error), True)
        else:
            remember_game(path)
            shell.tell(f"The game goes on in {path}.")
            session.refresh()


def open_a_file(shell: Shell, parent: QWidget) -> None:
    kinds = f"Games and scenarios (*{SUFFIX} *.yaml *.yml)"
    if name := QFileDialog.getOpenFileName(parent, "Open", str(folders.games()), kinds)[0]:
        shell.open(name)
