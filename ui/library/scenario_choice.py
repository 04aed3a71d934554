"""Choosing a scenario: shipped, the club's, or any file."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from ui.library.blurbs import Blurbs
from ui.widgets.basics import button, column, named, row
from umpire.engine.errors import BadInput
from umpire.engine.words import titled
from umpire.storage import folders
from umpire.storage.catalogue.finding import game_files, game_ids, scenario_paths
from umpire.storage.catalogue.loading import Loaded, read_scenario


class ScenarioChoice(QWidget):
    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._box = named(name, QComboBox(maxVisibleItems=24))
        self._box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for system in game_ids():
            blurbs = Blurbs(system, game_files().get(system))
            game = kept.title if (kept := blurbs.kept()) else titled(system)
            for path in scenario_paths(system).values():
                title = kept.title if (kept := blurbs.kept(path)) else titled(path.stem)
                club = " (club)" if path.is_relative_to(folders.club()) else ""
                self._box.addItem(f"{title}{club} – {game}", str(path))
        self._box.view().setMinimumWidth(min(560, self._box.view().sizeHintForColumn(0) + 24))
        self._box.currentIndexChanged.connect(lambda _: self.changed.emit())
        browse = button("Open a file…", self._browse, "link")
        browse.setAccessibleName(f"{name}: open a file")
        self.setLayout(column(self._box, row(None, browse), gap=2))
        self.setFocusProxy(self._box)

    @property
    def path(self) -> Path:
        return Path(self._box.currentData() or "")

    def load(self) -> Loaded:
        """Read afresh each time, so that the file can be edited between runs."""
        loaded = read_scenario(self.path)
        if loaded.system.board is None:
            raise BadInput(f"{self.path.name} is a campaign. The computer plays single games.")
        return loaded

    def choose(self, path: Path) -> None:
        if self._box.findData(str(path)) < 0:
            self._box.addItem(path.name, str(path))
        self._box.setCurrentIndex(self._box.findData(str(path)))

    def _browse(self) -> None:
        kinds = "Scenarios and packs (*.yaml *.yml *.umpirepack)"
        if name := QFileDialog.getOpenFileName(self, "Open", folders.to_browse(folders.club()), kinds)[0]:
            self.choose(Path(name))
