"""Starting a table from a photograph or a map."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ui.editor.importing.photograph import PhotographPage
from ui.editor.importing.vtt_map import MapPage
from ui.editor.model import changes
from ui.editor.model.work import Work
from ui.forms import images
from ui.opening import is_map
from ui.shell import Shell
from ui.widgets.basics import button, column, row
from umpire.boards.measured.terrain import Layout
from umpire.engine.errors import BadInput, UmpireError
from umpire.storage.formats.problems import BadFile
from umpire.storage.imports import universal_vtt
from umpire.storage.imports.maps import read_table


def can_lay(path: Path) -> bool:
    return path.suffix.lower() in images.SUFFIXES or is_map(path)


def chosen_file(parent: QWidget, title: str, what: str, suffixes: tuple[str, ...]) -> Path | None:
    kinds = f"{what} ({' '.join(f'*{one} *{one.upper()}' for one in suffixes)});;All files (*)"
    name = QFileDialog.getOpenFileName(parent, title, str(Path.home()), kinds)[0]
    return Path(name) if name else None


class Sources(QWidget):
    def __init__(self, shell: Shell, work: Work) -> None:
        super().__init__()
        self._shell, self._work = shell, work
        photograph = button("Photograph…", self._choose_photograph, "small", "Trace over a photograph of your table.")
        map = button("Import a map…", self._choose_map, "small", "A Universal VTT file, or an imported table.")
        self._remove = button("Remove the picture", lambda: self._lay(work.table.but(picture="")), "link")
        self.setLayout(column(row(photograph, map, gap=6), self._remove, gap=4, margin=(0, 0, 8, 0)))
        work.changed.connect(self._show)
        self._show()

    def take(self, path: Path, *, photograph: bool = False) -> None:
        """A photograph, a map or a table's file. If it cannot be used, nothing changes."""
        try:
            if self._work.on_hexes:
                raise BadInput("That map goes on a measured table, and this game is played on hexes. Use a scan.")
            if photograph or path.suffix.lower() in images.SUFFIXES:
                size = self._work.table.width, self._work.table.height
                self._shell.visit(
                    PhotographPage(images.read_photograph(path), size, self._use_photograph), "Photograph"
                )
            elif path.suffix.lower() in (".yaml", ".yml"):
                table = read_table(path)
                self._lay(table.but(picture=images.lightened(table.picture)) if table.picture else table)
            else:
                self._shell.visit(MapPage(path, self._use_map), "Import a map")
        except UmpireError as error:
            named = isinstance(error, BadFile) or self._work.on_hexes
            self._shell.tell(str(error) if named else f"{path}: {error}", bad=True)

    def _show(self) -> None:
        self._remove.setVisible(bool(getattr(self._work.table, "picture", "")))

    def _choose_photograph(self) -> None:
        if path := chosen_file(self, "Photograph of the table", "Pictures", images.SUFFIXES):
            self.take(path, photograph=True)

    def _choose_map(self) -> None:
        if path := chosen_file(self, "Import a map", "Maps and tables", (*universal_vtt.SUFFIXES, ".yaml")):
            self.take(path)

    def _use_photograph(self, picture: str, width: float, height: float) -> None:
        self._use_map(self._work.table.but(picture=picture, width=width, height=height))

    def _use_map(self, table: Layout) -> None:
        self._shell.leave()
        self._lay(table)

    def _lay(self, table: Layout) -> None:
        self._work.select(None)
        self._work.edit(lambda: changes.on_table(self._work.scenario, table))
