"""The tour's stages, and how it begins."""

from collections.abc import Callable
from functools import cache, partial

from pydantic import Field

from ui.shell import Shell
from ui.tonight.memory import remember, remembered
from ui.widgets.basics import column, frame, label, row, sidebar
from ui.widgets.chips import OptionCard
from umpire.engine.errors import UmpireError
from umpire.engine.state import Record
from umpire.host.host import Host
from umpire.host.seats import CONSOLE
from umpire.host.tonight import at_table, with_dice
from umpire.storage import folders
from umpire.storage.catalogue.loading import load_scenario, load_tables
from umpire.storage.formats.reading import read_model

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


def ask_how_you_play(shell: Shell, on_start: Callable[[], object]) -> None:
    ways = [OptionCard(title, detail, partial(_begin, shell, real, on_start)) for real, title, detail in WAYS]
    question = (
        label("How do you play?", "display"),
        label("The tour teaches that way. You can change it later.", "muted"),
    )
    page = frame(row(None, sidebar(column(None, *question, 10, *ways, None, None, gap=12), 560), None))
    page.setFocusProxy(ways[0])
    shell.visit(page, "Guided tour")


def _begin(shell: Shell, real: bool, on_start: Callable[[], object]) -> None:
    """It is played without house rules, so that it does what it says."""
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
    on_start()
    return shell.begin(host)
