"""Finds a game by name: one written in Python, or a `game.yaml` that is shipped, the club's or in a pack."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from umpire import systems
from umpire.engine.errors import BadEntry, BadInput
from umpire.engine.rules import System
from umpire.storage import folders
from umpire.storage.catalogue.finding import GAME, game_files, game_ids
from umpire.storage.formats.archives import files_in, is_pack
from umpire.storage.formats.problems import BadFile, Problem, bad_file
from umpire.storage.formats.reading import MOST_PROBLEMS, Reader, check_format, line_under
from umpire.storage.formats.text import read_text, text_in
from umpire.storage.formats.writing import yaml_of
from umpire.storage.formats.yaml_tree import parse_tree

if TYPE_CHECKING:
    from umpire.language import GameFile


def system_named(id: str) -> System:
    """A game's system or, for `NAME-campaign`, its campaign's."""
    name = id.strip().lower()
    if name.removesuffix(systems.CAMPAIGN) in systems.SYSTEMS:
        return systems.system_named(id)
    if (path := game_files().get(name)) is None:
        raise BadInput(f"there is no system {id!r}: the systems are {', '.join(game_ids())}")
    return read_game_file(path)


def sound_systems(report: Callable[[BadFile], object]) -> list[System]:
    """Every game but those whose files cannot be used."""
    found = []
    for id in game_ids():
        try:
            found.append(system_named(id))
        except BadFile as error:
            report(error)
    return found


def read_game_file(path: Path) -> System:
    """From a game's own file, or a pack."""
    if is_pack(path):
        if (data := files_in(path).get(GAME)) is None:
            raise bad_file(path, f"{GAME} is not in the pack")
        return system_in(text_in(data, path / GAME), path / GAME)
    return installed_system(read_text(path), path)


def installed_system(text: str, path: Path) -> System:
    """One of the club's must be in the folder that its id names."""
    system, folder = system_in(text, path), path.resolve().parent
    if path.name == GAME and folder.parent == folders.club().resolve() and folder.name != system.id:
        cause = f"id: it is {system.id!r}, but its folder is {folder.name!r}. Give them one name"
        raise BadFile([Problem(str(path), line_under(parse_tree(text, path), "id"), cause, ("id",))])
    return system


def game_beside(scenario: Path, id: str) -> System | None:
    """A game that is not installed serves the scenarios in its own folder, and in `scenarios` there."""
    place = scenario.resolve()
    if any(place.is_relative_to(root.resolve()) for root in (folders.shipped(), folders.club())):
        return None
    for path in (folder / GAME for folder in place.parents[:2]):
        with suppress(OSError):
            if id not in systems.SYSTEMS and path.is_file() and (system := read_game_file(path)).id == id:
                return system
    return None


def system_in(text: str, file: Path | str, *, stored: bool = False) -> System:
    """The same text gives the very same system. One that was `stored` with a game is not held to today's checks."""
    try:
        if not stored:
            _check(text)
        return _compiled(text)
    except BadFile as error:
        raise BadFile([replace(one, file=str(file)) for one in error.problems]) from None
    except BadInput as error:
        raise BadFile([replace(_read(text)[1].problem(error), file=str(file))]) from None


def source_of(system: System) -> str:
    """The text that gives this system again. A game that is written in Python has none."""
    return system.source or (yaml_of(system.definition) if system.definition else "")


@lru_cache(24)
def _read(text: str) -> tuple["GameFile", Reader]:
    from umpire.language import GameFile  # The start page comes up sooner without it.

    tree, reader = parse_tree(text, GAME), Reader(GAME)
    check_format(GAME, tree)
    return reader.validated(GameFile, reader.plain(tree, GameFile)), reader


@lru_cache(24)
def _check(text: str) -> None:
    from umpire.language import faults_in

    game, reader = _read(text)
    faults = faults_in(game)
    if game.id in systems.SYSTEMS or game.id.endswith(systems.CAMPAIGN):
        faults = [BadEntry(f"{game.id!r} is taken by one of Umpire’s own games. Choose another", ("id",))]
    if faults:
        raise BadFile([reader.problem(one) for one in faults[:MOST_PROBLEMS]])


@lru_cache(24)
def _compiled(text: str) -> System:
    from umpire.language import system_as_stored

    return replace(system_as_stored(_read(text)[0]), source=text)
