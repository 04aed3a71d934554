"""Making and deleting the club's own games."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.rules import System
from umpire.storage import folders
from umpire.storage.catalogue.finding import GAME, OPEN_TABLE, game_ids, scenario_paths
from umpire.storage.catalogue.games import source_of, system_in
from umpire.storage.catalogue.loading import Loaded, read_scenario
from umpire.storage.catalogue.saving import write_with_table
from umpire.storage.catalogue.shelving import move, stem_of
from umpire.storage.formats.reading import folded
from umpire.storage.formats.rewriting import data_in, rewritten
from umpire.storage.formats.text import write_atomically
from umpire.systems import CAMPAIGN


def own_file(id: str) -> Path:
    return folders.club() / id / GAME


def scenarios_to_copy(system: System, among: Iterable[Path] | None = None) -> list[Loaded]:
    """Those of its own, or of these files, that can be read."""
    found = []
    for path in scenario_paths(system.id).values() if among is None else among:
        with suppress(BadInput):
            found.append(read_scenario(path).with_picture())
    return [one for one in found if one.system.id == system.id]


def keep_as_own(system: System, title: str, scenarios: Iterable[Loaded]) -> Path:
    """A new game of the club's, with these rules and scenarios. It is made whole or not at all."""
    if not title.strip():
        raise BadInput("A game needs a title.")
    id, text = _free_id(title), source_of(system)
    given = {"id": id, "title": title.strip()}
    untrue = ("how-to-play", "credit") if system.id == OPEN_TABLE else ()
    data = {key: given.get(folded(key), value) for key, value in data_in(text).items() if folded(key) not in untrue}
    text, path = rewritten(text, data), own_file(id)
    system_in(text, path)
    try:
        for one in scenarios:
            name = f"{one.id.partition('/')[2]}.yaml"
            write_with_table(path.parent / "scenarios" / name, one.scenario.but(system=id))
        write_atomically(path, text)
    except UmpireError:
        shutil.rmtree(path.parent, ignore_errors=True)
        raise
    return path


def delete_game(id: str) -> Path:
    """Moves it to the club's bin with its scenarios, and gives its place there. Saved games of it play on."""
    names = (folders.home() / "deleted" / "games" / f"{id}{f'-{n}' * (n > 1)}" for n in count(1))
    return move(own_file(id).parent, next(one for one in names if not one.exists()))


def _free_id(title: str) -> str:
    stem, taken = stem_of(title, "game").removesuffix(CAMPAIGN), game_ids()
    ids = (stem + f"-{n}" * (n > 1) for n in count(1))
    return next(id for id in ids if id not in taken and not os.path.lexists(own_file(id).parent))
