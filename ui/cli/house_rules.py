"""`umpire table` and `umpire schemas`."""

import json
from argparse import Namespace
from pathlib import Path

from ui.cli.output import Commands, columns, command, emit
from umpire.engine.fields import pick
from umpire.storage.catalogue.house_rules import HouseTable, save_house_rules, text_of
from umpire.storage.catalogue.loading import folder_name, load_tables, table_names
from umpire.storage.catalogue.schemas import schemas_of
from umpire.storage.formats.reading import folded
from umpire.storage.formats.text import write_atomically
from umpire.systems import SYSTEMS, system_named


def add_commands(commands: Commands) -> None:
    table = command(commands, "table", "print one of a game's tables, with the club's house rules", _table)
    table.add_argument("system", metavar="SYSTEM")
    table.add_argument("table", metavar="TABLE")
    table.add_argument("--import", dest="source", type=Path, metavar="CSV", help="first take these rows as house rules")
    table.add_argument("-o", "--output", type=Path, metavar="CSV", help="also write it as a spreadsheet")
    schemas = command(commands, "schemas", "write a JSON Schema for each kind of YAML file", _schemas)
    schemas.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")


def _table(args: Namespace) -> None:
    system = system_named(folder_name(system_named(args.system)))
    names = {folded(name): name for name in table_names(system)}
    table, tables = HouseTable(system, names[pick(*names).check(folded(args.table))]), load_tables(system)
    if args.source:
        was, tables = tables, table.imported(tables, args.source)
        save_house_rules(system, was, tables)
    if args.output:
        write_atomically(args.output, table.csv(tables))
    rows = table.rows(tables)
    cells = [[id, *(text_of(getattr(row, column)) for column in table.columns)] for id, row in rows.items()]
    value = {id: {folded(key): one for key, one in row.model_dump(mode="json").items()} for id, row in rows.items()}
    emit(args, value, columns([["id", *map(folded, table.columns)], *cells], ""))


def _schemas(args: Namespace) -> None:
    schemas = {name: schema for id in SYSTEMS for name, schema in schemas_of(system_named(id)).items()}
    for name, schema in schemas.items():
        write_atomically(args.output / name, json.dumps(schema, indent=1, ensure_ascii=False) + "\n")
    emit(args, list(schemas), [f"Wrote {len(schemas)} schemas to {args.output}."])
