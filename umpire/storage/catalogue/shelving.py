"""Naming, renaming and deleting the club's own scenarios."""

import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path

from umpire.engine.errors import BadInput, StorageError
from umpire.engine.rules import System
from umpire.engine.words import listed
from umpire.storage import folders
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import folder_name, game_id, read_scenario
from umpire.storage.formats.reading import Reader, id_for
from umpire.storage.formats.writing import write_yaml
from umpire.systems import CAMPAIGN


def new_home(system: System, title: str, suffix: str = ".yaml") -> Path:
    """Named after its title. It never takes the name of another, which it would hide."""
    stem, taken = stem_of(title), scenario_paths(system.id)
    name = next(one for n in count(1) if f"{system.id}/{(one := stem + f'-{n}' * (n > 1))}" not in taken)
    return folders.club() / folder_name(system) / ("campaigns" if system.parent else "scenarios") / f"{name}{suffix}"


def rename(path: Path, title: str) -> Path:
    """Its file takes the new name too, unless a campaign knows it by the old."""
    from umpire.storage.catalogue.saving import text_naming  # The start page comes up sooner without the geometry.

    loaded = read_scenario(path)
    if not title.strip():
        raise BadInput("A scenario needs a title.")
    scenario = Reader("Not renamed").validated(type(loaded.scenario), {**dict(loaded.scenario), "title": title.strip()})
    write_yaml(path, text_naming(scenario, "", path.name))
    if stem_of(title) == path.stem or _campaigns_playing(path):
        return path
    return move(path, new_home(loaded.system, title))


def delete(path: Path) -> Path:
    """Moves it to the club's bin, and gives its place there. Its picture stays, since others may name that too."""
    if campaigns := _campaigns_playing(path):
        raise BadInput(f"It is not deleted, since it is played in {listed(campaigns)}.")
    return move(path, place_in_the_bin(path))


def place_in_the_bin(path: Path) -> Path:
    folder = folders.home() / "deleted" / path.parent.parent.name
    names = (folder / f"{path.stem}{f'-{n}' * (n > 1)}{path.suffix}" for n in count(1))
    return next(one for one in names if not one.exists())


def stem_of(title: str, otherwise: str = "scenario") -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return folders.not_a_device(id_for(plain)[:50].strip("-"), otherwise) or otherwise


def _campaigns_playing(path: Path) -> list[str]:
    """Their titles. One that takes the place of a shipped scenario leaves that for them."""
    game, titles = path.parent.parent.name, []
    if (folders.shipped() / game / path.parent.name / path.name).exists():
        return []
    for file in scenario_paths(game + CAMPAIGN).values():
        with suppress(BadInput):
            one = read_scenario(file)
            named = {game_id(one.system, name) for name in one.scenario.played()} - one.games.keys()
            if any(scenario_paths(game).get(id) == path for id in named):
                titles.append(f"“{one.scenario.title}”")
    return titles


def move(path: Path, to: Path) -> Path:
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        return path.rename(to)
    except OSError as error:
        raise StorageError(f"{path} could not be moved ({error.strerror}).") from None
