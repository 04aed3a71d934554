"""The tour's stages, and how it begins."""

from functools import cache

from pydantic import Field

from ui.preferences import prefer
from ui.shell import Shell
from umpire.engine.errors import UmpireError
from umpire.engine.state import Record
from umpire.host.host import Host
from umpire.storage import folders
from umpire.storage.catalogue.loading import load_scenario, load_tables
from umpire.storage.formats.reading import read_model

OFFERED = "tour-offered"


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
    try:
        loaded = load_scenario(tour().scenario)
        host = Host(loaded.start(tables=load_tables(loaded.system, house_rules=False)))
    except UmpireError as error:
        return shell.tell(str(error), bad=True)
    host.remember(tour_stage=0)
    prefer(OFFERED, True)
    return shell.begin(host)
