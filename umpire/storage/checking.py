"""Finds out what kind of file something is, and whether Umpire could use it."""

import random
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from pathlib import Path

from umpire import systems
from umpire.engine.errors import BadEntry, BadInput, UmpireError
from umpire.engine.rules import System
from umpire.engine.state import UMPIRE
from umpire.engine.words import plural
from umpire.storage import folders
from umpire.storage.catalogue import loading
from umpire.storage.catalogue.documents import read_document
from umpire.storage.catalogue.favourites import FAVOURITES, load_favourites
from umpire.storage.catalogue.finding import GAME, game_files, game_ids
from umpire.storage.catalogue.games import read_game_file, system_named
from umpire.storage.formats.archives import is_pack
from umpire.storage.formats.problems import BadFile, Problem, bad_file
from umpire.storage.formats.reading import folded, line_naming
from umpire.storage.formats.yaml_tree import Node, read_tree
from umpire.storage.games.connecting import SUFFIX
from umpire.storage.games.rescue import read_thoroughly, sound_game
from umpire.storage.imports import rosters

MOST_DOUBTS = 20


def is_game(path: Path) -> bool:
    try:
        if path.suffix.lower() == SUFFIX or not path.is_file():
            return path.suffix.lower() == SUFFIX
        with path.open("rb") as file:
            return file.read(16) == b"SQLite format 3\0"
    except OSError:
        return False


def _only_read(path: Path, system: System) -> str:
    return ""


def check_file(path: Path, play: Callable[[Path, System], str] = _only_read) -> str:
    """Says what a sound file is, and raises `BadFile` at any other. A scenario can also be named as `system/id`,
    and a game by its id or its folder. `play` tries a game's rules out, and says how that went.
    """
    try:
        if is_game(path):
            return _game(path)
        if is_pack(path):
            return _pack(path)
        if (
            len(path.parts) == 2
            and folded(path.parts[0]).removesuffix(systems.CAMPAIGN) in game_ids()
            and not path.suffix
        ):
            return _scenario(loading.load_scenario(path))
        if not path.is_file() and (own := path / GAME if (path / GAME).is_file() else game_files().get(str(path))):
            return _rules_of_a_game(own, play)
        return _yaml(path, read_tree(path), play)
    except BadFile:
        raise
    except UmpireError as error:
        raise bad_file(path, str(error)) from error


def _game(path: Path) -> str:
    game = sound_game(path, read_thoroughly)
    return f"a game of {game.system.title} with {plural(game.history.head, 'step')}"


def _pack(path: Path) -> str:
    from umpire.storage.catalogue.packs import tried

    tried(loaded := loading.read_scenario(path))
    return f"a pack of “{loaded.scenario.title}”, for {loaded.system.title}"


def _yaml(path: Path, tree: Node, play: Callable[[Path, System], str]) -> str:
    if not tree.mapping and isinstance(tree.value, list):
        return f"a reference of {plural(len(loading.read_rules(path)), 'rule')}"
    keys = {folded(str(key.value)): value for key, value in tree.pairs} if tree.mapping else {}
    if loading.top_level(tree, "document"):
        return _document(path)
    if not loading.top_level(tree, "system"):
        if path.name.casefold() == GAME or (loading.top_level(tree, "id") and loading.top_level(tree, "title")):
            return _rules_of_a_game(path, play)
        if "rolls" in keys or path.name.casefold() == FAVOURITES:
            return plural(len(load_favourites(path).rolls), "favourite roll")
        if rosters.is_force(tree):
            return _force(path)
        if loading.top_level(tree, "width"):
            return _layout(path)
        if loading.top_level(tree, "columns"):
            return _hex_board(path)
        if table := _table_meant(path, set(keys)):
            club = {name: loading.table_file(folders.club(), table[0], name) for name in loading.table_names(table[0])}
            beside = club if path.resolve() == club[table[1]].resolve() else {}
            paths = {name: one for name, one in beside.items() if one.exists()} | {table[1]: path}
            loading.overlaid(loading.load_tables(table[0], house_rules=False), paths)
            return f"the {folded(table[1])} table of {table[0].title}"
    return _scenario(loading.read_scenario(path))


def _rules_of_a_game(path: Path, play: Callable[[Path, System], str]) -> str:
    system = read_game_file(path)
    try:
        return f"the rules of {system.title}{play(path, system)}"
    except BadFile:
        raise
    except BadInput as error:
        line = None if is_pack(path) else line_naming(read_tree(path), str(error))
        raise bad_file(path, str(error), line) from error


def doubts_about(path: Path) -> list[Problem]:
    """What would never happen in a sound scenario or pack. Any other file has none."""
    from umpire.mechanics.missions.checking import advice
    from umpire.mechanics.missions.names import Names
    from umpire.mechanics.missions.script import Scripted
    from umpire.mechanics.missions.system import rules_of

    if is_game(path):
        return []
    try:
        loaded = loading.load_scenario(path)
        scenario, rules = loaded.scenario, rules_of(loaded.system)
        if not (rules and isinstance(scenario, Scripted)):
            return []
        state = replace(loaded, scenario=scenario.without_mission()).start(random.Random(0)).state
    except UmpireError:
        return []
    doubts = islice(advice(Names(rules, scenario, state)), MOST_DOUBTS)
    return [loaded.blamed(BadEntry(text, where)).problems[0] for where, text in doubts]


def _scenario(loaded: loading.Loaded) -> str:
    loaded.start(random.Random(0)).view(UMPIRE)
    return f"a scenario for {loaded.system.title}"


def _document(path: Path) -> str:
    system, kind, document = read_document(path)
    if problems := kind.review(loading.load_tables(system), document).problems:
        raise BadFile([Problem(str(path), None, f"{reason} [{rule}]") for reason, rule in problems])
    return f"{kind.title} for {system.title}"


def _force(path: Path) -> str:
    return f"a force: {rosters.read_roster(path).summary}"


def _layout(path: Path) -> str:
    from umpire.storage.imports.maps import read_table

    return f"a table with {plural(len(read_table(path).features), 'feature')}"


def _hex_board(path: Path) -> str:
    from umpire.storage.catalogue.hex_boards import read_board

    board = read_board(path)
    return f"board {board.number}, of {board.columns} by {board.rows} hexes"


def _table_meant(path: Path, ids: set[str]) -> tuple[System, str] | None:
    """A table is known by its folder and its name or, away from home, by the rows that it shares with one."""
    folder, stem = folded(path.resolve().parent.name), folded(path.stem)
    likeness = {}
    for id in [folder] if folder in game_ids() else systems.SYSTEMS:
        tables = loading.load_tables(system_named(id), house_rules=False)
        for name in loading.table_names(system_named(id)):
            likeness[id, name] = folded(name) == stem, len(ids & set(getattr(tables, name)))
    best = max(likeness, key=likeness.__getitem__, default=None)
    return (system_named(best[0]), best[1]) if best and any(likeness[best]) else None
