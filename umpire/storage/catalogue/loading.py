"""Each system's tables, rule reference and scenarios: the shipped files, with the club's own laid over them."""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import RootModel, ValidationError

from umpire.engine.errors import BadInput, RuleError
from umpire.engine.rules import Fixture, System
from umpire.engine.state import Mark, Record, Tables, remembered
from umpire.engine.state.scenario import Id, Scenario
from umpire.engine.words import suggestion
from umpire.storage import folders
from umpire.storage.formats.pictures import ready_to_play
from umpire.storage.formats.problems import BadFile, bad_file
from umpire.storage.formats.reading import MOST_PROBLEMS, Reader, folded, line_naming
from umpire.storage.formats.yaml_tree import Node, read_tree
from umpire.systems import CAMPAIGN, system_named

if TYPE_CHECKING:
    from umpire.engine.game import Game

YAML = (".yaml", ".yml")


class RuleText(Record):
    """`mark` says where `text` comes from. `ruling` is what we have decided where that is silent or unclear."""

    id: Id
    title: str
    text: str
    mark: Mark
    chapter: str = ""
    ruling: str = ""

    @property
    def whole(self) -> str:
        """For a place that takes only plain text."""
        return f"{self.text.strip()}\nOur ruling: {self.ruling.strip()}" if self.ruling else self.text.strip()

    @property
    def marked(self) -> str:
        return f"{self.mark}, with a ruling" if self.ruling and self.mark != "house" else self.mark


@dataclass(frozen=True, slots=True)
class Loaded:
    """A scenario that has been read. `id` is `system/name`."""

    id: str
    path: Path
    system: System
    scenario: Scenario

    def start(self, rng: random.Random | None = None, tables: Tables | None = None) -> Game:
        """A new game of it, in memory."""
        from umpire.engine.game import Game  # A list of scenarios comes up sooner without it.

        tables = tables or load_tables(self.system)
        scenario = self.with_picture().scenario
        try:
            return Game.start(self.system, scenario, tables, self.id, rng)
        except (BadInput, RuleError) as error:
            raise self._blamed(error) from error

    def with_picture(self) -> Loaded:
        """With the background picture that its table names read into it."""
        try:
            return replace(self, scenario=ready_to_play(self.scenario, self.path.parent))
        except BadInput as error:
            raise self._blamed(error) from error

    def _blamed(self, error: Exception) -> BadFile:
        line = line_naming(read_tree(self.path), str(error)) if self.path.is_file() else None
        return bad_file(self.path, str(error), line)

    def changed(self, changes: Mapping[str, Any]) -> Loaded:
        """This scenario with some of its fields replaced, as a campaign's fixture asks."""
        fields = self.scenario.model_dump(by_alias=True) | dict(changes)
        return replace(self, scenario=Reader(self.path).validated(self.system.scenario, fields))


def fixture_scenario(campaign: System, fixture: Fixture) -> Loaded:
    """The game that a campaign is waiting for."""
    id = fixture.scenario if "/" in fixture.scenario else f"{folder_name(campaign)}/{fixture.scenario}"
    return load_scenario(id).changed(fixture.changes)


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


def overlaid(tables: Tables, paths: Mapping[str, Path]) -> Tables:
    """Each file adds its rows to the table of that name, and replaces its cells. One may refer to another's rows."""
    if not paths:
        return tables
    readers, data = {name: Reader(path) for name, path in paths.items()}, dict(tables.__dict__)
    for name, path in paths.items():
        rows = readers[name].plain(read_tree(path), type(tables).model_fields[name].annotation, (name,))
        data[name] = _merged(tables.model_dump(by_alias=True, include={name})[name], rows)
    return _validated(type(tables), data, readers)


def _validated(kind: type[Tables], data: dict[str, Any], readers: Mapping[str, Reader]) -> Tables:
    """A fault between tables is laid at the file that holds the name that it quotes."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        problems = []
        for cause in error.errors()[:MOST_PROBLEMS]:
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
    readers, data = {}, {}
    for name in table_names(system):
        path = table_file(folders.shipped(), system, name)
        readers[name] = Reader(path)
        data[name] = readers[name].plain(read_tree(path), system.tables.model_fields[name].annotation, (name,))
    return _validated(system.tables, data, readers)


@remembered(32)
def load_rules(system: System) -> dict[str, RuleText]:
    return read_rules(folders.shipped() / folder_name(system) / "rules.yaml")


def read_rules(path: Path) -> dict[str, RuleText]:
    reader = Reader(path)
    rules = reader.validated(RootModel[list[RuleText]], reader.plain(read_tree(path), list[RuleText]))
    by_id: dict[str, RuleText] = {}
    for index, rule in enumerate(rules.root):
        if by_id.setdefault(rule.id, rule) is not rule:
            raise bad_file(path, f"the rule {rule.id!r} is given twice", reader.line_of((index,)))
    return by_id


def scenario_paths(system_id: str) -> dict[str, Path]:
    """By `system/name`. A campaign system's scenarios are its campaigns. This loads no rules."""
    name = system_id.removesuffix(CAMPAIGN)
    kind = "scenarios" if name == system_id else "campaigns"
    files = (
        path for root in (folders.shipped(), folders.club()) for path in sorted((root / name / kind).glob("[!.]*"))
    )
    return {f"{system_id}/{folded(path.stem)}": path for path in files if path.suffix.lower() in YAML}


def load_scenario(name: str | Path) -> Loaded:
    """`system/name`, or the path of a YAML file."""
    path = Path(name)
    if path.suffix.lower() in YAML or path.is_file() or len(path.parts) != 2:
        return read_scenario(path)
    id = folded(path.as_posix())
    known = scenario_paths(system_named(id.partition("/")[0]).id)
    if id not in known:
        raise BadInput(f"there is no scenario {str(name)!r}; {suggestion(id, known)}")
    return read_scenario(known[id])


def read_scenario(path: Path) -> Loaded:
    tree = read_tree(path)
    system, reader = system_of(path, tree, "a scenario"), Reader(path)
    scenario = reader.validated(system.scenario, reader.plain(tree, system.scenario))
    return Loaded(f"{system.id}/{folded(path.stem)}", path, system, scenario)


def system_of(path: Path, tree: Node, what: str) -> System:
    """The system that a file names, provided that this version knows the file's format."""
    named = top_level(tree, "system")
    if named is None:
        raise bad_file(path, f"this is not {what}: it does not say which `system` it is for", tree.line)
    if (version := top_level(tree, "format")) and version.value.isdecimal() and float(version.value) > 1:
        raise bad_file(path, f"format {version.value} comes from a newer version of Umpire", version.line)
    try:
        return system_named(folded(named.value))
    except BadFile:
        raise
    except BadInput as error:
        raise bad_file(path, str(error), named.line) from None


def top_level(tree: Node, key: str) -> Node | None:
    """The text under one of a file's own keys."""
    pairs = tree.pairs if tree.mapping else []
    return next(
        (value for name, value in pairs if folded(str(name.value)) == key and isinstance(value.value, str)), None
    )
