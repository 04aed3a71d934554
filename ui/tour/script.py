"""The tour's stages, how it begins, and the start page's invitation to it."""

from functools import cache, partial

from pydantic import Field
from PySide6.QtWidgets import QFrame, QWidget

from ui.preferences import prefer, preference, recent_games
from ui.shell import Shell
from ui.widgets.basics import Grow, button, column, frame, label, row, sidebar
from ui.widgets.chips import OptionCard
from umpire.engine.errors import UmpireError
from umpire.engine.state import Record
from umpire.storage import folders
from umpire.storage.catalogue.loading import load_scenario, load_tables
from umpire.storage.formats.reading import read_model

OFFERED = "tour-offered"
ABOUT = "Steal a staff car from under three guards, and learn the console as you go."
WAYS = (
    (True, "At a real table", "Miniatures and real dice. The console keeps the tally and reads the charts."),
    (False, "On screen", "The map is the table. The console measures, and rolls the dice."),
)


class Stage(Record):
    """It lasts `until` one of these actions is played or rules is cited, or until a `phase`, a `view` or an `undo`.

    With none of them, it ends only when Next is pressed.
    """

    title: str
    text: str
    until: tuple[str, ...] = ()
    phase: str = ""
    view: str = ""
    undo: bool = False


class Tour(Record):
    scenario: str
    table: tuple[Stage, ...] = Field(min_length=1)
    screen: tuple[Stage, ...] = Field(min_length=1)


@cache
def tour() -> Tour:
    return read_model(folders.shipped() / "tour.yaml", Tour)


def offer_tour(shell: Shell) -> None:
    """It begins by asking how you play."""
    ways = [OptionCard(title, detail, partial(_begin, shell, real)) for real, title, detail in WAYS]
    question = (
        label("How do you play?", "display"),
        label("The tour teaches that way. You can change it later.", "muted"),
    )
    page = frame(row(None, sidebar(column(None, *question, 10, *ways, None, None, gap=12), 560), None))
    page.setFocusProxy(ways[0])
    shell.visit(page, "Guided tour")


def _begin(shell: Shell, real: bool) -> None:
    """It is played without house rules, so that it does what it says."""
    # The start page comes up sooner without these.
    from ui.tonight.memory import remember, remembered
    from umpire.host.host import Host
    from umpire.host.seats import CONSOLE
    from umpire.host.tonight import at_table, with_dice

    try:
        loaded = load_scenario(tour().scenario)
        host = Host(loaded.start(tables=load_tables(loaded.system, house_rules=False)))
    except UmpireError as error:
        return shell.tell(str(error), bad=True)
    tonight = with_dice(at_table(host.tonight, loaded.system, real=real), loaded.system, real=real)
    host.set_tonight(host.asker(CONSOLE), tonight)
    host.remember(tour_stage=0)
    if not remembered():
        remember(tonight)
    prefer(OFFERED, True)
    return shell.begin(host)


class TourOffer(QFrame):
    def __init__(self, shell: Shell, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "prompt")
        words = column(label("New here? Take the five-minute tour", "strong"), label(ABOUT, "muted", wrap=True), gap=2)
        buttons = button("Start the tour", lambda: offer_tour(shell), "primary"), button("No thanks", self._decline)
        self.setLayout(row(Grow(words), *buttons, margin=16))
        if preference(OFFERED, False) or recent_games():
            self.hide()

    def _decline(self) -> None:
        prefer(OFFERED, True)
        self.hide()
