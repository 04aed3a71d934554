"""Choosing a side's army list: a file, or a table that was copied from a spreadsheet."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu, QPushButton, QWidget

from ui.session import Session
from ui.shell import Shell
from ui.widgets.basics import button
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.rules import Command
from umpire.storage.formats.spreadsheets import SUFFIXES as SPREADSHEETS
from umpire.storage.imports.rosters import FORCES, LISTS, read_roster, roster_in_text
from umpire.storage.imports.rosters.fielding import placements
from umpire.storage.imports.rosters.roster import Roster

KINDS = f"Army lists and spreadsheets (*{' *'.join((*LISTS, *SPREADSHEETS, *FORCES))});;All files (*)"
TIP = "Its units, from BattleScribe, New Recruit or a spreadsheet. A list can also be dropped on this page."


def taken(shell: Shell, get: Callable[[], Roster | None], take: Callable[[Roster], object]) -> None:
    try:
        roster = get()
    except UmpireError as error:
        shell.tell(str(error), bad=True)
        return
    if roster:
        take(roster)
        shell.tell(" ".join((f"{roster.summary}.", *roster.warnings[:2])))


def list_button(shell: Shell, name: str, take: Callable[[Roster], object]) -> QPushButton:
    made = button("Army list", role="small", tip=TIP)
    made.setAccessibleName(name)
    made.setMenu(menu := QMenu(made))
    menu.addAction("From a file…", lambda: taken(shell, lambda: _chosen(made), take))
    menu.addAction("Paste a table from a spreadsheet", lambda: taken(shell, pasted, take))
    return made


def bring_into_play(shell: Shell, session: Session, path: Path) -> None:
    _bring(shell, session, lambda: read_roster(path))


def bring_from_a_file(shell: Shell, session: Session, over: QWidget) -> None:
    _bring(shell, session, lambda: _chosen(over))


def bring_pasted(shell: Shell, session: Session) -> None:
    _bring(shell, session, pasted)


def _bring(shell: Shell, session: Session, get: Callable[[], Roster | None]) -> None:
    """The game asks whose it is."""

    def bring(roster: Roster) -> None:
        pieces = placements(roster, getattr(session.game.system.definition, "vital", None))
        session.act(Command("bring-force", "clock", {"name": roster.name, "pieces": pieces}))

    if session.game.system.definition is None:
        return shell.tell(f"{session.game.system.title} has its own forces. An army list is for the open table.")
    return taken(shell, get, bring)


def _chosen(parent: QWidget) -> Roster | None:
    name = QFileDialog.getOpenFileName(parent, "Army list", str(Path.home()), KINDS)[0]
    return read_roster(Path(name)) if name else None


def cells_are_copied() -> bool:
    """A spreadsheet puts tabs between them."""
    return "\t" in QGuiApplication.clipboard().text().strip()


def pasted() -> Roster:
    if not (text := QGuiApplication.clipboard().text().replace("\r\n", "\n").replace("\r", "\n")).strip():
        raise BadInput("Copy the table in the spreadsheet first, with its header: Name, Models, and any statistics.")
    return roster_in_text(text, "What was pasted", "Pasted table")
