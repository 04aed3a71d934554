"""Each system's tables, rule reference and scenarios: the shipped files, with the club's own laid over them."""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, RootModel, ValidationError

from umpire.engine.errors import BadEntry, BadInput, RuleError
from umpire.engine.rules import Fixture, System
from umpire.engine.rules import RuleText as RuleText
from umpire.engine.state import Record, Tables, remembered
from umpire.engine.state.scenario import Scenario
from umpire.engine.state.validation import causes_of
from umpire.engine.words import suggestion
from umpire.storage import folders
from umpire.storage.catalogue.finding import GAME, YAML, game_files, scenario_paths
from umpire.storage.catalogue.games import game_beside, system_in, system_named
from umpire.storage.catalogue.own_terrain import with_own_terrain
from umpire.storage.formats.archives import PACK, files_in, is_pack
from umpire.storage.formats.pictures import ready_to_play
from umpire.storage.formats.problems import BadFile, bad_file
from umpire.storage.formats.reading import MOST_PROBLEMS, Reader, check_format, folded, id_for, line_naming
from umpire.storage.formats.reading import top_level as top_level
from umpire.storage.formats.text import text_in
from umpire.storage.formats.yaml_tree import Node, parse_tree, read_tree, tree_of
from umpire.systems import CAMPAIGN

if TYPE_CHECKING:
    from umpire.engine.game import Game

RULES, CONTENTS = "rules.yaml", "pack.yaml"
OWN_GAMES = "own-games"
"""The preference in which a campaign keeps its `OwnGames`."""

HouseRules = dict[str, dict[str, dict[str, Any]]]
"""Cells, by table, row and column."""


class Contents(Record):
    """A pack's list of its files: the one that it `opens` and, for a campaign, its `games` by scenario."""

    format: Literal[1] = 1
    opens: str
    games: dict[str, str] = Field(default_factory=dict)


class OwnGames(Record):
    """What a campaign brings to its games. Its file keeps this, and so needs its pack no more."""

    house_rules: HouseRules = Field(default_factory=dict)
    club_rules: bool = True
    scenarios: dict[str, dict[str, Any]] = Field(default_factory=dict)

    def under(self, scenario: Scenario) -> Scenario:
        rules = laid_over(self.house_rules, scenario.house_rules)
        return scenario.but(house_rules=rules, club_rules=self.club_rules and scenario.club_rules)


@dataclass(frozen=True, slots=True)
class Loaded:
    """A scenario that has been read. `id` is `system/name`. A packed campaign has the scenarios of its `games`."""

    id: str
    path: Path
    system: System
    scenario: Scenario
    games: Mapping[str, Scenario] = field(default_factory=dict)

    def start(self, rng: random.Random | None = None, tables: Tables | None = None) -> Game:
        """A new game of it, in memory."""
        from umpire.engine.game import Game  # A list of scenarios comes up sooner without it.

        tables = tables or self.tables()
        scenario = self.with_picture().scenario
        try:
            game = Game.start(self.system, scenario, tables, self.id, rng)
        except (BadInput, RuleError) as error:
            raise self.blamed(error) from error
        if self.system.parent and (own := self.own_games()) != OwnGames():
            game.prefer(OWN_GAMES, own.model_dump(mode="json"))
        return game

    def tables(self) -> Tables:
        return tables_for(self.system, self.scenario, self.path)

    def own_games(self) -> OwnGames:
        scenarios = {id: one.model_dump(mode="json", by_alias=True) for id, one in self.games.items()}
        return OwnGames(house_rules=self.scenario.house_rules, club_rules=self.scenario.club_rules, scenarios=scenarios)

    def with_picture(self) -> Loaded:
        """With the background picture that its table names read into it."""
        try:
            return replace(self, scenario=ready_to_play(self.scenario, self.path.parent))
        except BadInput as error:
            raise self.blamed(error) from error

    def blamed(self, error: Exception) -> BadFile:
        if not self.path.is_file() or is_pack(self.path):
            return bad_file(self.path, str(error))
        tree = read_tree(self.path)
        if isinstance(error, BadEntry):
            (reader := Reader(self.path)).plain(with_own_terrain(tree, self.system, self.path), self.system.scenario)
            return bad_file(self.path, str(error), reader.line_of(error.path))
        return bad_file(self.path, str(error), line_naming(tree, str(error)))

    def changed(self, changes: Mapping[str, Any]) -> Loaded:
        """This scenario with some of its fields replaced, as a campaign's fixture asks."""
        fields = self.scenario.model_dump(by_alias=True) | dict(changes)
        return replace(self, scenario=Reader(self.path).validated(self.system.scenario, fields))


def fixture_scenario(campaign: System, fixture: Fixture, own: OwnGames | None = None) -> Loaded:
    """The game that a campaign is waiting for."""
    return game_of(own or OwnGames(), game_id(campaign, fixture.scenario)).changed(fixture.changes)


def game_id(campaign: System, name: str) -> str:
    return name if "/" in name else f"{folder_name(campaign)}/{name}"


def game_of(own: OwnGames, id: str) -> Loaded:
    if (fields := own.scenarios.get(id)) is None:
        loaded = load_scenario(id)
    else:
        system = system_named(str(fields.get("system")))
        id = f"{system.id}/{id_for(id.rpartition('/')[2])}"
        loaded = Loaded(id, Path(id), system, Reader(id).validated(system.scenario, fields))
    return replace(loaded, scenario=own.under(loaded.scenario))


def folder_name(system: System) -> str:
    """A campaign shares its game's data."""
    return system.id.removesuffix(CAMPAIGN)


def table_names(system: System) -> list[str]:
    return [name for name in system.tables.model_fields if name not in Tables.model_fields]


def table_file(root: Path, system: System, name: str) -> Path:
    return root / folder_name(system) / f"{folded(name)}.yaml"


def load_tables(system: System, *, house_rules: bool = True) -> Tables:
    paths = {name: table_file(folders.club(), system, name) for name in table_names(system) if house_rules}
    return overlaid(_shipped_tables(system), {name: path for name, path in paths.items() if path.exists()})


def tables_for(system: System, scenario: Scenario, file: Path | str = "Its house rules") -> Tables:
    """The shipped tables, then the club's house rules unless it does without them, then its own."""
    rules = _given(system, tree_of(scenario.house_rules), file)
    return _changed_by(load_tables(system, house_rules=scenario.club_rules), rules)


def overlaid(tables: Tables, paths: Mapping[str, Path]) -> Tables:
    """Each file adds its rows to the table of that name, and replaces its cells. One may refer to another's rows."""
    return _changed_by(tables, {name: _rows(type(tables), name, read_tree(path), path) for name, path in paths.items()})


def laid_over(below: HouseRules, above: HouseRules) -> HouseRules:
    rules = {table: {id: dict(cells) for id, cells in rows.items()} for table, rows in below.items()}
    for table, rows in above.items():
        for id, cells in rows.items():
            rules.setdefault(table, {}).setdefault(id, {}).update(cells)
    return rules


def _rows(kind: type[Tables], name: str, tree: Node, file: Path | str) -> tuple[Reader, Any]:
    reader = Reader(file)
    return reader, reader.plain(tree, kind.model_fields[name].annotation, (name,))


def _given(system: System, rules: Node, file: Path | str) -> dict[str, tuple[Reader, Any]]:
    """A scenario's house rules, by table."""
    names, given = {folded(name): name for name in table_names(system)}, {}
    for key, rows in rules.pairs:
        if (name := folded(key.value)) not in names:
            raise bad_file(file, f"there is no table {key.value!r}; {suggestion(name, names)}", key.line)
        given[names[name]] = _rows(system.tables, names[name], rows, file)
    return given


def _changed_by(tables: Tables, given: Mapping[str, tuple[Reader, Any]]) -> Tables:
    if not given:
        return tables
    was = tables.model_dump(by_alias=True, include=set(given))
    data = tables.__dict__ | {name: _merged(was[name], rows) for name, (_, rows) in given.items()}
    return _validated(type(tables), data, {name: reader for name, (reader, _) in given.items()})


def _validated(kind: type[Tables], data: dict[str, Any], readers: Mapping[str, Reader]) -> Tables:
    """A fault between tables is laid at the file that holds the name that it quotes."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        problems = []
        for cause in causes_of(error)[:MOST_PROBLEMS]:
            own = readers.get(str((*cause["loc"], "")[0]))
            found = [reader.explained(cause) for reader in ([own] if own else readers.values())]
            problems.append(max(found, key=lambda problem: (problem.line or 0) > 1))
        raise BadFile(problems) from None


def _merged(rows: Any, changes: Any) -> Any:
    if not isinstance(changes, dict):
        return changes
    return rows | {
        id: _changed(rows[id], row) if id in rows and isinstance(row, dict) else row for id, row in changes.items()
    }


def _changed(row: dict[str, Any], cells: dict[str, Any]) -> dict[str, Any]:
    """A value that the club has changed is a house value, whatever it was."""
    differ = [
        cell for cell, value in cells.items() if cell not in ("mark", "marks") and _listed(row.get(cell)) != value
    ]
    if not isinstance(marks := cells.get("marks", {}), dict):
        return row | cells
    return row | cells | {"marks": row["marks"] | dict.fromkeys(differ, "house") | marks}


def _listed(value: Any) -> Any:
    return [_listed(one) for one in value] if isinstance(value, tuple) else value


@remembered(32)
def _shipped_tables(system: System) -> Tables:
    if system.own_tables is not None:
        return system.own_tables
    readers, data = {}, {}
    for name in table_names(system):
        path = table_file(folders.shipped(), system, name)
        readers[name] = Reader(path)
        data[name] = readers[name].plain(read_tree(path), system.tables.model_fields[name].annotation, (name,))
    return _validated(system.tables, data, readers)


def load_rules(system: System) -> dict[str, RuleText]:
    """The club's own file adds rules and replaces them. If it cannot be read, the first rule says why: play goes on."""
    shipped, path = _shipped_rules(system), folders.club() / folder_name(system) / RULES
    try:
        return shipped | read_rules(path) if path.exists() else shipped
    except BadFile as error:
        fault = RuleText(id="club-rules", title="Your club’s rules cannot be read", text=str(error), mark="house")
        return {fault.id: fault} | shipped


@remembered(32)
def _shipped_rules(system: System) -> dict[str, RuleText]:
    if system.definition is not None:
        return {rule.id: rule for rule in system.own_rules}
    return read_rules(folders.shipped() / folder_name(system) / RULES)


def read_rules(path: Path) -> dict[str, RuleText]:
    reader = Reader(path)
    rules = reader.validated(RootModel[list[RuleText]], reader.plain(read_tree(path), list[RuleText]))
    by_id: dict[str, RuleText] = {}
    for index, rule in enumerate(rules.root):
        if by_id.setdefault(rule.id, rule) is not rule:
            raise bad_file(path, f"the rule {rule.id!r} is given twice", reader.line_of((index,)))
    return by_id


def load_scenario(name: str | Path) -> Loaded:
    """`system/name`, or the path of a YAML file or a pack."""
    path = Path(name)
    if path.suffix.lower() in (*YAML, PACK) or path.is_file() or len(path.parts) != 2:
        return read_scenario(path)
    id = folded(path.as_posix())
    game = id.partition("/")[0]
    known = scenario_paths(game if game in game_files() else system_named(game).id)
    if id not in known:
        raise BadInput(f"there is no scenario {str(name)!r}; {suggestion(id, known)}")
    return read_scenario(known[id])


def read_scenario(path: Path) -> Loaded:
    if is_pack(path):
        return _Pack(path).loaded()
    tree = read_tree(path)
    own = game_beside(path, folded(named.value)) if (named := top_level(tree, "system")) else None
    system, scenario = _scenario_in(tree, path, OwnGames(), own)
    return Loaded(f"{system.id}/{folded(path.stem)}", path, system, scenario)


def _scenario_in(tree: Node, file: Path, campaign: OwnGames, own: System | None) -> tuple[System, Scenario]:
    system, reader = system_of(file, tree, "a scenario", own), Reader(file)
    scenario = reader.validated(system.scenario, reader.plain(with_own_terrain(tree, system, file), system.scenario))
    if scenario.house_rules:
        given = _given(system, next(value for key, value in tree.pairs if folded(key.value) == "house-rules"), file)
        _changed_by(tables_for(system, campaign.under(scenario.but(house_rules={})), file), given)
        typed = {
            folded(name): {id: {folded(column): one for column, one in cells.items()} for id, cells in rows.items()}
            for name, (_, rows) in given.items()
        }
        scenario = scenario.but(house_rules=typed)
    return system, scenario


class _Pack:
    """Whatever it names is looked for inside it, and nowhere else."""

    def __init__(self, path: Path) -> None:
        self._path, self._files = path, files_in(path)

    def loaded(self) -> Loaded:
        tree, reader = self._tree(CONTENTS), Reader(self._path / CONTENTS)
        check_format(self._path, tree)
        contents = reader.validated(Contents, reader.plain(tree, Contents))
        system, scenario = self._scenario(contents.opens, OwnGames(club_rules=False))
        loaded = Loaded(f"{system.id}/{folded(self._path.stem)}", self._path, system, scenario.but(club_rules=False))
        games = {}
        for id in dict.fromkeys(game_id(system, name) for name in scenario.played()):
            if id not in contents.games:
                raise bad_file(self._path, f"the campaign plays {id!r}, which is not in the pack")
            played, games[id] = self._scenario(contents.games[id], loaded.own_games())
            if played is not system.parent:
                raise bad_file(self._path, f"{id!r} is not a scenario for this campaign’s game")
        return replace(loaded, games=games)

    def _scenario(self, name: str, campaign: OwnGames) -> tuple[System, Scenario]:
        own = system_in(self._text(GAME), self._path / GAME) if GAME in self._files and name != GAME else None
        system, scenario = _scenario_in(self._tree(name), self._path / name, campaign, own)
        try:
            return system, ready_to_play(scenario, self._files)
        except BadInput as error:
            raise bad_file(self._path, str(error)) from None

    def _tree(self, name: str) -> Node:
        return parse_tree(self._text(name), self._path / name)

    def _text(self, name: str) -> str:
        if (data := self._files.get(name.casefold())) is None:
            raise bad_file(self._path, f"{name} is not in the pack")
        return text_in(data, self._path / name)


def system_of(path: Path, tree: Node, what: str, own: System | None = None) -> System:
    """The system that a file names, provided that this version knows the file's format. It may come with its `own`."""
    named = top_level(tree, "system")
    if named is None:
        raise bad_file(path, f"this is not {what}: it does not say which `system` it is for", tree.line)
    check_format(path, tree)
    try:
        return own if own and own.id == folded(named.value) else system_named(folded(named.value))
    except BadFile:
        raise
    except BadInput as error:
        raise bad_file(path, str(error), named.line) from None
