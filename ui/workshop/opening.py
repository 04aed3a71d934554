"""The ways into the workshop. The start page imports this, so the workshop is imported only when it is wanted."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ui.library.faults import explained
from ui.shell import Shell
from umpire.storage.catalogue.finding import game_files, is_own

if TYPE_CHECKING:
    from ui.workshop.draft import GameDraft
    from umpire.engine.rules import System
    from umpire.storage.catalogue.loading import Loaded


def edit(shell: Shell, path: Path) -> None:
    from ui.workshop.draft import GameDraft

    try:
        draft = GameDraft(path)
    except Exception as error:
        shell.tell(explained(error), bad=True)
    else:
        resume(shell, draft)


def resume(shell: Shell, draft: GameDraft, place: tuple[str, str] | None = None) -> None:
    from ui.workshop.page import WorkshopPage

    shell.visit(WorkshopPage(shell, draft, lambda now: resume(shell, draft, now), place), "")


def copy(shell: Shell, over: QWidget, id: str) -> None:
    from umpire.storage.catalogue.games import system_named
    from umpire.storage.catalogue.own_games import scenarios_to_copy

    try:
        system = system_named(id)
    except Exception as error:
        shell.tell(explained(error), bad=True)
    else:
        keep(shell, over, system, scenarios_to_copy(system), f"Our {system.title}"[:200])


def take_in(shell: Shell, over: QWidget, path: Path) -> None:
    """A game's file that has been opened or dropped. One from elsewhere is copied in, with the scenarios beside it."""
    from umpire.storage.catalogue.games import read_game_file
    from umpire.storage.catalogue.own_games import scenarios_to_copy

    if own := next((one for one in game_files().values() if is_own(one) and one.resolve() == path.resolve()), None):
        edit(shell, own)
        return
    try:
        system = read_game_file(path)
    except Exception as error:
        shell.tell(explained(error), bad=True)
    else:
        beside = [*sorted(path.parent.glob("*.y*ml")), *sorted(path.parent.glob("scenarios/*.y*ml"))]
        keep(shell, over, system, scenarios_to_copy(system, beside), system.title)


def keep(shell: Shell, over: QWidget, system: System, scenarios: Iterable[Loaded], title: str) -> None:
    """Asks for its title, makes it one of the club's games, and opens that."""
    from PySide6.QtWidgets import QInputDialog

    from umpire.storage.catalogue.own_games import keep_as_own

    typed, entered = QInputDialog.getText(over, "A game of your own", "What is your game called?", text=title)
    if not entered:
        return
    try:
        path = keep_as_own(system, typed, scenarios)
    except Exception as error:
        shell.tell(explained(error), bad=True)
    else:
        shell.home()
        edit(shell, path)
