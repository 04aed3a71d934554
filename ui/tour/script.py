"""The tour's stages, how it begins, and the start page's invitation to it."""

from functools import cache

from pydantic import Field
from PySide6.QtWidgets import QFrame, QWidget

from ui.preferences import prefer, preference, recent_games
from ui.shell import Shell
from ui.widgets.basics import Grow, button, column, label, row
from umpire.engine.errors import UmpireError
from umpire.engine.state import Record
from umpire.storage import folders
from umpire.storage.catalogue.loading import load_scenario, load_tables
from umpire.storage.formats.reading import read_model

OFFERED = "tour-offered"
ABOUT = "Steal a staff car from under three guards, and learn the console as you go."


class Stage(Record):
    """It ends with an `action`, a change of `view` or an `undo`; with none of them, only when Next is pressed."""

    title: str
    text: str
    action: str = ""
    view: str = ""
    undo: bool = False


class Tour(Record):
    scenario: str
    stages: tuple[Stage, ...] = Field(min_length=1)


@cache
def tour() -> Tour:
    return read_model(folders.shipped() / "tour.yaml", Tour)


def begin_tour(shell: Shell) -> None:
    """It is played without house rules, so that it does what it says."""
    from umpire.host.host import Host  # The start page comes up sooner without it.

    try:
        loaded = load_scenario(tour().scenario)
        host = Host(loaded.start(tables=load_tables(loaded.system, house_rules=False)))
    except UmpireError as error:
        return shell.tell(str(error), bad=True)
    host.remember(tour_stage=0)
    prefer(OFFERED, True)
    return shell.begin(host)


class TourOffer(QFrame):
    def __init__(self, shell: Shell, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "prompt")
        words = column(label("New here? Take the five-minute tour", "strong"), label(ABOUT, "muted", wrap=True), gap=2)
        buttons = button("Start the tour", lambda: begin_tour(shell), "primary"), button("No thanks", self._decline)
        self.setLayout(row(Grow(words), *buttons, margin=16))
        if preference(OFFERED, False) or recent_games():
            self.hide()

    def _decline(self) -> None:
        prefer(OFFERED, True)
        self.hide()
