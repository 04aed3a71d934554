"""The page before the editor: which game, which draft or which file."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QPushButton, QWidget

from ui.editor import opening
from ui.editor.model import drafts
from ui.editor.model.files import has_a_board
from ui.forms.parts import tidy_focus
from ui.library.installed import installed
from ui.library.tiles import GameRow
from ui.opening import is_map
from ui.shell import Shell
from ui.widgets.basics import add, button, clear, column, frame, label, literal, row, scrolling, sidebar
from umpire.boards.measured.terrain import MeasuredScenario
from umpire.engine.rules import System
from umpire.storage import folders

WIDTH = 620
COPIES = "To start from a ready-made scenario, go back and choose Edit a copy on its picture."


class Chooser(QWidget):
    """With a `map`, it asks only which game the map is for."""

    def __init__(self, shell: Shell, map: Path | None = None) -> None:
        super().__init__()
        self._shell, self._map, self._drafts = shell, map, column(gap=4)
        systems = [one for one in installed() if has_a_board(one) and (_is_measured(one) or not map)]
        games = [self._game(one) for one in systems]
        question = f"Which game is {map.name} for?" if map else "A new scenario, for which game?"
        body = column(self._drafts, label(question, "title", wrap=True), *games, gap=6)
        if not map:
            other = button("Open a scenario file…", self._choose_file)
            add(body, 14, row(other, None), label(COPIES, "muted", wrap=True))
        add(body, None)
        middle = sidebar(body, WIDTH)
        self.setLayout(column(scrolling(frame(row(None, middle, None, margin=32)))))
        if games:
            self.setFocusProxy(games[0])

    def showEvent(self, event: QShowEvent) -> None:
        self._list_drafts()

    def _game(self, system: System) -> GameRow:
        board = "measured table" if _is_measured(system) else "hexes"
        return GameRow(system.title, system.credit, board, partial(self._create, system.id), leading=False)

    def _create(self, system_id: str) -> None:
        shell, map = self._shell, self._map
        if map:
            shell.leave()
        if (page := opening.create(shell, system_id)) and map:
            page.sources.take(map)

    def _list_drafts(self) -> None:
        clear(self._drafts)
        if waiting := [] if self._map else drafts.waiting():
            add(self._drafts, label("Unsaved work", "title"))
            for left in waiting:
                detail = f"Changes to {left.home.name}" if left.home else "Never saved"
                line = row(GameRow(left.title, detail, "", partial(opening.resume, self._shell, left), leading=False))
                discard = button("Discard", role="link")
                discard.setAccessibleName(f"Discard {left.title}")
                discard.clicked.connect(partial(self._discard, left, discard))
                add(line, discard)
                add(self._drafts, line)
            add(self._drafts, 18)
        tidy_focus(self)

    def _discard(self, left: drafts.Left, asked: QPushButton, _: bool = False) -> None:
        """It is asked for twice."""
        if asked.text() == "Discard":
            asked.setText(literal("Discard for good?"))
        else:
            drafts.Draft(left.path).drop()
            self._list_drafts()

    def _choose_file(self) -> None:
        kinds = "Scenarios (*.yaml *.yml *.umpirepack);;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "Open a scenario", folders.to_browse(folders.club()), kinds)[0]:
            self._shell.open(name) if is_map(Path(name)) else opening.edit(self._shell, Path(name))


def _is_measured(system: System) -> bool:
    return issubclass(system.scenario, MeasuredScenario)
