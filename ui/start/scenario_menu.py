"""What can be done with a scenario on the start page, besides playing and editing it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QInputDialog, QWidget

from ui import pages
from ui.packs.sending import send
from ui.shell import Shell
from ui.widgets.actions import Action, Menu
from umpire.engine.errors import UmpireError
from umpire.engine.rules import System
from umpire.storage import folders
from umpire.storage.catalogue import shelving
from umpire.storage.catalogue.documents import name_of
from umpire.storage.catalogue.loading import read_scenario
from umpire.storage.catalogue.pick_up import Mustered, forces_in, save_force
from umpire.storage.formats.archives import is_pack


def scenario_menu(shell: Shell, owner: QWidget, path: Path, title: str, *, campaign: bool) -> Menu:
    menu = Menu(owner)

    def offer(words: str, run: Callable[[], object]) -> None:
        menu.extend(Action(menu, words, run))

    if not campaign:
        offer("Print", partial(pages.printing(scenario=path).open, shell))
        offer("Balance", partial(pages.balance_lab(path).open, shell))
        with suppress(UmpireError):
            loaded = read_scenario(path)
            for mustered in forces_in(loaded):
                save = partial(_save_force, shell, loaded.system, mustered)
                offer(f"Save the force “{name_of(mustered.force)}”", save)
    offer("Export a pack…", partial(send, shell, owner, path.stem, partial(read_scenario, path)))
    if path.is_relative_to(folders.club()):
        menu.extend(None)
        if not is_pack(path):
            offer("Rename…", partial(_rename, shell, owner, path, title))
        offer("Delete", partial(_change, shell, lambda: f"“{title}” has been moved to {shelving.delete(path)}."))
    return menu


def _save_force(shell: Shell, system: System, mustered: Mustered) -> None:
    try:
        save_force(system, mustered)
    except UmpireError as error:
        shell.tell(str(error), bad=True)
    else:
        shell.tell(f"“{mustered.name}” is among your saved forces, to edit or to play.")


def _rename(shell: Shell, owner: QWidget, path: Path, title: str) -> None:
    typed, entered = QInputDialog.getText(owner, "Rename", "Its title", text=title)
    if entered:
        _change(shell, lambda: f"It is now “{typed.strip()}”, in {shelving.rename(path, typed).name}.")


def _change(shell: Shell, change: Callable[[], str]) -> None:
    try:
        said = change()
    except UmpireError as error:
        shell.tell(str(error), bad=True)
    else:
        shell.home()
        shell.tell(said)
