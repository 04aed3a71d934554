"""Printing a game that is in no scenario file."""

from collections.abc import Sequence

from ui.printing.page import FilePage
from ui.shell import Shell
from ui.widgets.basics import button
from umpire.engine.errors import UmpireError
from umpire.storage import folders
from umpire.storage.catalogue.loading import Loaded
from umpire.storage.catalogue.pick_up import NAME
from umpire.storage.catalogue.saving import write_with_table
from umpire.storage.formats.reading import id_for


class LoosePrintPage(FilePage):
    """`only` are further options for `umpire sheets`."""

    def __init__(self, shell: Shell, loaded: Loaded, title: str, words: str, only: Sequence[str] = ()) -> None:
        super().__init__()
        self._shell, self._loaded, self._only, self._stem = shell, loaded, only, id_for(title)[:50] or NAME
        save = button("Save as PDF…", self._make, "primary")
        self.lay_out(title, f"{words} Print on one side of the paper, at 100%.", [], [save])
        self.setFocusProxy(save)

    def _make(self) -> None:
        source = folders.home() / "cache" / f"{NAME}.yaml"
        try:
            write_with_table(source, self._loaded.scenario)
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)
        else:
            options = [f"--paper={self.paper.currentData()}", *self._only]
            self.making.ask_and_start(["sheets", str(source), *options], f"{self._stem}-sheets", ".pdf")
