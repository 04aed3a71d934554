"""`umpire table` and `umpire schemas`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from ui.cli.output import Commands, columns, command, emit, passed_over
from umpire.engine.errors import BadInput
from umpire.engine.fields import pick
from umpire.engine.words import plural
from umpire.storage.catalogue.games import sound_systems, system_named
from umpire.storage.catalogue.house_rules import Change, HouseTable, text_of
from umpire.storage.catalogue.imported import save_import, undo_import
from umpire.storage.catalogue.loading import folder_name, load_tables, table_names
from umpire.storage.catalogue.schemas import schemas_of
from umpire.storage.formats.reading import folded
from umpire.storage.formats.text import write_atomically


def add_commands(commands: Commands) -> None:
    table = command(commands, "table", "print one of a game's tables, with the club's house rules", _table)
    table.add_argument("system", metavar="SYSTEM")
    table.add_argument("table", metavar="TABLE")
    first = table.add_mutually_exclusive_group()
    first.add_argument("--import", dest="source", type=Path, metavar="FILE", help="first take its rows as house rules")
    first.add_argument("--undo", action="store_true", help="first take back the last import")
    table.add_argument("--dry-run", action="store_true", help="show what the import would change, and keep nothing")
    table.add_argument("-o", "--output", type=Path, metavar="FILE", help="also write it as .xlsx or .csv")
    schemas = command(commands, "schemas", "write a JSON Schema for each kind of YAML file", _schemas)
    schemas.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")


def _table(args: Namespace) -> None:
    system = system_named(folder_name(system_named(args.system)))
    names = {folded(name): name for name in table_names(system)}
    if not names:
        raise BadInput(f"{system.title} has its tables in its game.yaml: change them there, or in the workshop")
    table = HouseTable(system, names[pick(*names).check(folded(args.table))])
    if args.dry_run and not args.source:
        raise BadInput("--dry-run goes with --import")
    said = ["", undo_import(system, table.name)] if args.undo else []
    tables = load_tables(system)
    if args.source:
        was, tables = tables, table.imported(tables, args.source)
        said = ["", *_changes(list(table.changes(was, tables)), dry=args.dry_run)]
        if tables != was and not args.dry_run:
            save_import(system, table.name, was, tables)
    if args.output:
        table.export(tables, args.output)
    rows = table.rows(tables)
    cells = [[id, *(text_of(getattr(row, column)) for column in table.columns)] for id, row in rows.items()]
    value = {id: {folded(key): one for key, one in row.model_dump(mode="json").items()} for id, row in rows.items()}
    emit(args, value, [*columns([["id", *map(folded, table.columns)], *cells], ""), *said])


def _changes(changes: list[Change], *, dry: bool) -> Iterator[str]:
    yield f"The import {'would make' if dry else 'made'} {plural(len(changes), 'change')}."
    yield from (f"  {one}{', which was your house rule' * one.replaces_own}" for one in changes)
    if changes and not dry:
        yield "--undo takes it back."


def _schemas(args: Namespace) -> None:
    schemas = {name: schema for one in sound_systems(passed_over) for name, schema in schemas_of(one).items()}
    for name, schema in schemas.items():
        write_atomically(args.output / name, json.dumps(schema, indent=1, ensure_ascii=False) + "\n")
    emit(args, list(schemas), [f"Wrote {len(schemas)} schemas to {args.output}."])
