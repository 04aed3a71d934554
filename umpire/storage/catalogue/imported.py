"""What was imported into the club's tables, kept so that it can be taken back on any later day."""

from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from umpire.engine.errors import BadInput
from umpire.engine.rules import System
from umpire.engine.state import TableRow, Tables
from umpire.engine.words import plural
from umpire.storage import folders
from umpire.storage.catalogue.house_rules import Change, HouseTable, remove, save_house_rules, text_of
from umpire.storage.catalogue.loading import load_tables, table_file
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.reading import folded
from umpire.storage.formats.text import MOST_TEXT, read_bytes, write_atomically

MOST_KEPT = 10
_IMPORTS = TypeAdapter(list[list[Change]])


def save_import(system: System, name: str, was: Tables, now: Tables) -> None:
    table = HouseTable(system, name)
    rows = table.rows(now)
    made = [replace(one, now=_value(table, rows[one.id], one.column)) for one in table.changes(was, now)]
    try:
        earlier = _imports(system, name)
    except BadInput:
        earlier = []
    _keep(system, name, [*earlier, made][-MOST_KEPT:])
    save_house_rules(system, was, now)


def has_import(system: System, name: str) -> bool:
    return _record(system, name).exists()


def undo_import(system: System, name: str) -> str:
    """Takes back the table's last import, except what has been changed since, and says what it did."""
    if not (imports := _imports(system, name)):
        raise BadInput(f"there is no import into {folded(name)} to take back")
    table, tables, made = HouseTable(system, name), load_tables(system), imports.pop()
    rows = table.rows(tables)
    standing = [one for one in made if one.id in rows and _value(table, rows[one.id], one.column) == one.now]
    save_house_rules(system, tables, table.without(tables, standing))
    _keep(system, name, imports)
    since = len(made) - len(standing)
    spared = f" What you have changed since stays ({plural(since, 'change')})." * bool(since)
    return f"Took back {plural(len(standing), 'change')} of the last import into {folded(name)}.{spared}"


def _value(table: HouseTable, row: TableRow, column: str) -> str:
    """With no column, that of the whole row."""
    return "\t".join(text_of(getattr(row, one, None)) for one in ([column] if column else table.columns))


def _record(system: System, name: str) -> Path:
    return table_file(folders.backups(), system, name).with_suffix(".imports.json")


def _imports(system: System, name: str) -> list[list[Change]]:
    path = _record(system, name)
    try:
        return _IMPORTS.validate_json(read_bytes(path, MOST_TEXT)) if path.exists() else []
    except ValidationError:
        raise bad_file(path, "this record of imports is damaged, so none can be taken back") from None


def _keep(system: System, name: str, imports: list[list[Change]]) -> None:
    path = _record(system, name)
    write_atomically(path, _IMPORTS.dump_json(imports)) if imports else remove(path)
