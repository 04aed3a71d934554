"""Each system's tables, rule reference and scenarios: the shipped files, with the club's own laid over them."""

import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import RootModel

from umpire.engine.entities import Mark, Record, Tables
from umpire.engine.errors import BadInput
from umpire.engine.game import Game
from umpire.engine.scenario import Id, Scenario
from umpire.engine.system import System
from umpire.storage import folders
from umpire.storage.problems import BadFile, bad_file
from umpire.storage.reading import Reader, folded, suggestion
from umpire.storage.yaml_tree import Node, read_tree
from umpire.systems import CAMPAIGN, system_named


class RuleText(Record):
    id: Id
    title: str
    text: str
    mark: Mark
    chapter: str = ""


@dataclass(frozen=True, slots=True)
class Loaded:
    """A scenario that has been read. `id` is `system/name`."""

    id: str
    path: Path
    system: System
    scenario: Scenario

    def start(self, rng: random.Random | None = None, tables: Tables | None = None) -> Game:
        """A new game of it, in memory."""
        tables = tables or load_tables(self.system)
        try:
            return Game.start(self.system, self.scenario, tables, self.id, rng)
        except BadInput as error:
            raise bad_file(self.path, str(error), _line_naming(self.path, str(error))) from None


def folder_name(system: System) -> str:
    """A campaign shares its game's data."""
    return system.id.removesuffix(CAMPAIGN)


def table_names(system: System) -> list[str]:
    return [name for name in system.tables.model_fields if name not in Tables.model_fields]


def table_file(root: Path, system: System, name: str) -> Path:
    return root / folder_name(system) / f"{folded(name)}.yaml"


def load_tables(system: System, *, house_rules: bool = True) -> Tables:
    tables = _shipped_tables(system.id)
    for name in table_names(system) if house_rules else ():
        if (path := table_file(folders.club(), system, name)).exists():
            tables = overlaid(tables, name, path)
    return tables


def overlaid(tables: Tables, name: str, path: Path) -> Tables:
    """The tables with a file's rows added to one of them, and its cells replacing those that it has."""
    reader = Reader(path)
    rows = reader.plain(read_tree(path), type(tables).model_fields[name].annotation, (name,))
    return reader.validated(
        type(tables), tables.__dict__ | {name: _merged(tables.model_dump(by_alias=True)[name], rows)}
    )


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
    return row | cells | {"marks": row["marks"] | dict.fromkeys(differ, "house") | cells.get("marks", {})}


def _listed(value: Any) -> Any:
    return [_listed(one) for one in value] if isinstance(value, tuple) else value


@cache
def _shipped_tables(id: str) -> Tables:
    system = system_named(id)
    reader = Reader(folders.shipped() / folder_name(system))
    data = {}
    for name in table_names(system):
        path = table_file(folders.shipped(), system, name)
        data[name] = Reader(path).plain(read_tree(path), system.tables.model_fields[name].annotation)
    return reader.validated(system.tables, data)


@cache
def load_rules(system_id: str) -> dict[str, RuleText]:
    return read_rules(folders.shipped() / folder_name(system_named(system_id)) / "rules.yaml")


def read_rules(path: Path) -> dict[str, RuleText]:
    reader = Reader(path)
    rules = reader.validated(RootModel[list[RuleText]], reader.plain(read_tree(path), list[RuleText]))
    return {rule.id: rule for rule in rules.root}


def scenario_paths(system_id: str) -> dict[str, Path]:
    """By `system/name`. A campaign system's scenarios are its campaigns. This loads no rules."""
    name = system_id.removesuffix(CAMPAIGN)
    kind = "scenarios" if name == system_id else "campaigns"
    files = (
        path for root in (folders.shipped(), folders.club()) for path in sorted((root / name / kind).glob("*.yaml"))
    )
    return {f"{system_id}/{folded(path.stem)}": path for path in files}


def load_scenario(name: str | Path) -> Loaded:
    """`system/name`, or the path of a YAML file."""
    path = Path(name)
    if path.suffix.lower() in (".yaml", ".yml") or path.is_file() or len(path.parts) != 2:
        return read_scenario(path)
    id = folded(path.as_posix())
    known = scenario_paths(system_named(id.partition("/")[0]).id)
    if id not in known:
        raise BadInput(f"there is no scenario {str(name)!r}; {suggestion(id, known)}")
    return read_scenario(known[id])


def read_scenario(path: Path) -> Loaded:
    tree = read_tree(path)
    named = top_level(tree, "system")
    if named is None:
        raise bad_file(path, "this is not a scenario: it does not say which `system` it is for", tree.line)
    if (version := top_level(tree, "format")) and version.value.isdecimal() and version.value != "1":
        raise bad_file(path, f"format {version.value} comes from a newer version of Umpire", version.line)
    try:
        system = system_named(named.value)
    except BadFile:
        raise
    except BadInput as error:
        raise bad_file(path, str(error), named.line) from None
    reader = Reader(path)
    scenario = reader.validated(system.scenario, reader.plain(tree, system.scenario))
    return Loaded(f"{system.id}/{folded(path.stem)}", path, system, scenario)


def top_level(tree: Node, key: str) -> Node | None:
    """The text under one of a file's own keys."""
    pairs = tree.pairs if tree.mapping else []
    return next(
        (value for name, value in pairs if folded(str(name.value)) == key and isinstance(value.value, str)), None
    )


def _line_naming(path: Path, message: str) -> int | None:
    """Set-up complains of a name in quotes, and knows no lines: find the first line that holds it."""
    names = {folded(name) for name in message.split("'")[1::2][:1]}
    nodes = [read_tree(path)] if path.is_file() else []
    lines = []
    while nodes:
        node = nodes.pop()
        if isinstance(node.value, list):
            nodes += node.value
        elif folded(node.value or "") in names:
            lines.append(node.line)
    return min(lines, default=None)
