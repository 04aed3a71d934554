"""Where a scenario in the editor comes from, and where it is saved."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ui.editor.model.work import Plan
from umpire.boards.hexes.terrain import HexScenario
from umpire.boards.measured.terrain import MeasuredScenario
from umpire.engine.errors import BadInput
from umpire.engine.rules import System
from umpire.storage import folders
from umpire.storage.catalogue.loading import read_scenario
from umpire.storage.formats.archives import is_pack
from umpire.storage.formats.problems import bad_file

NEW_TABLE = {"width": 48, "height": 36}
NEW_MAP = {"columns": 14, "rows": 10}


@dataclass(frozen=True, slots=True)
class Opened:
    """`source` is the file that it was read from. `home` is the file that Save replaces, and a copy has none yet."""

    system: System
    scenario: Plan
    source: Path | None = None
    home: Path | None = None
    warning: str = ""


def has_a_board(system: System) -> bool:
    return issubclass(system.scenario, MeasuredScenario | HexScenario)


@cache
def examples(system_id: str) -> list[Plan]:
    """The scenarios that come with a game, shortest first."""
    paths = sorted((folders.shipped() / system_id / "scenarios").glob("*.yaml"), key=lambda path: path.stat().st_size)
    return [one for path in paths if isinstance(one := read_scenario(path).scenario, Plan)]


def blank(system: System) -> Opened:
    """An empty table, with the sides and the length of the game's simplest scenario."""
    first = next(iter(examples(system.id)), None)
    sides = [side.but(briefing="") for side in first.sides] if first else _two_sides()
    table = NEW_MAP if issubclass(system.scenario, HexScenario) else NEW_TABLE
    fields: dict[str, object] = {"system": system.id, "title": "New scenario", "sides": sides, "table": table}
    fields |= {"turns": first.turns} if first else {}
    if not has_a_board(system) or not isinstance(scenario := system.scenario.model_validate(fields), Plan):
        raise BadInput(f"{system.title} has no table to edit.")
    return Opened(system, scenario)


def _two_sides() -> list[dict[str, str]]:
    return [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}]


def opened(path: Path) -> Opened:
    """The club's own scenarios are edited in place, and a pack or any other as a copy."""
    loaded, warning = read_scenario(path), ""
    try:
        scenario = loaded.with_picture().scenario
    except BadInput as error:
        scenario = loaded.scenario.but(table=loaded.scenario.__dict__["table"].but(picture=""))
        warning = f"It is open without its picture. {error}"
    if not isinstance(scenario, Plan):
        raise bad_file(path, "this has no table to edit")
    own = path.resolve().is_relative_to(folders.club().resolve()) and not is_pack(path)
    return Opened(loaded.system, scenario, None if warning or is_pack(path) else path, path if own else None, warning)
