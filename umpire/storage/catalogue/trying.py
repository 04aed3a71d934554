"""What a game from a file can be tried with."""

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from umpire.boards.hexes.grid import named
from umpire.boards.hexes.terrain import HexScenario
from umpire.engine.errors import UmpireError
from umpire.engine.rules import System
from umpire.storage.catalogue.finding import YAML, scenario_paths
from umpire.storage.catalogue.loading import Loaded, load_tables, read_scenario
from umpire.storage.formats.problems import BadFile

MOST_EACH, APART, ABREAST = 24, 10, 3
"""Pieces for each side; inches between the sides, and between neighbours."""


def sparring(system: System) -> Loaded:
    """Two sides with one piece of each profile, face to face on a bare table. Of many, it takes the newest."""
    profiles = [one.id for one in system.profiles(load_tables(system))][-MOST_EACH:]
    width = max(36, ABREAST * (len(profiles) + 1))
    hexes, pieces = issubclass(system.scenario, HexScenario), []
    for line, side in enumerate(("blue", "orange")):
        for number, profile in enumerate(profiles):
            across = (width + ABREAST * (2 * number + 1 - len(profiles))) / 2
            place = {"hex": named(number + 1, 5 - 3 * line)} if hexes else {"at": (across, 17 - APART * line)}
            pieces.append({"id": f"{side}-{number + 1}", "profile": profile, "side": side, **place})
    fields = {
        "system": system.id,
        "title": "One of each",
        "sides": [{"id": "blue", "name": "Blue"}, {"id": "orange", "name": "Orange"}],
        "table": {"columns": max(10, len(profiles) + 2), "rows": 8} if hexes else {"width": width, "height": 24},
        "pieces": pieces,
    }
    return Loaded(f"{system.id}/one-of-each", Path("One of each"), system, system.scenario.model_validate(fields))


def scenarios_beside(game: Path, system: System) -> list[Loaded]:
    """Those in the game's own folder, played by this very file though another of its name is installed."""
    paths = (path for path in sorted((game.parent / "scenarios").glob("[!.]*")) if path.suffix.lower() in YAML)
    return [replace(one, system=system) for one in map(read_scenario, paths) if one.system.id == system.id]


def scenario_faults(system: System) -> Iterator[str]:
    """Why each of its scenarios that cannot be started, cannot."""
    for path in scenario_paths(system.id).values():
        try:
            read_scenario(path).start(random.Random(0))
        except UmpireError as error:
            cause = error.problems[0].message if isinstance(error, BadFile) else str(error)
            yield f"The scenario {path.name} will not start: {cause}"
