"""`umpire import-map` and `umpire import-roster`."""

from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from ui.cli.output import Commands, columns, command, emit
from umpire.engine.errors import BadInput
from umpire.engine.fields import read_number
from umpire.engine.words import plural
from umpire.storage.formats.problems import bad_file
from umpire.storage.imports.universal_vtt import read_map


def add_commands(commands: Commands) -> None:
    parser = command(commands, "import-map", "turn a Universal VTT map into a table", _import)
    parser.add_argument("file", metavar="FILE", type=Path, help="a .dd2vtt, .df2vtt or .uvtt file")
    parser.add_argument(
        "-o", "--output", metavar="OUT.yaml", type=Path, required=True, help="its picture goes beside it"
    )
    parser.add_argument("--inches-per-square", metavar="N", type=_length, default=1.0, help="1 unless given")
    parser.add_argument("--open-doors", action="store_true", help="open the doors that the map has closed")
    parser = command(commands, "import-roster", "turn an army list or a spreadsheet into a force", _import_roster)
    parser.add_argument("file", metavar="FILE", type=Path, help="a .ros, .rosz, .xlsx or .csv file")
    parser.add_argument("-o", "--output", metavar="OUT.yaml", type=Path, required=True)


def _length(text: str) -> float:
    try:
        length = read_number(text)
    except BadInput as error:
        raise ArgumentTypeError(str(error)) from None
    if length <= 0:
        raise ArgumentTypeError(f"{text} is not more than 0")
    return length


def _keep_apart(args: Namespace, what: str) -> None:
    if args.output.is_dir() or (args.output.exists() and args.output.samefile(args.file)):
        raise bad_file(args.output, f"the {what} needs a file of its own, such as {what}.yaml")


def _import_roster(args: Namespace) -> None:
    from umpire.storage.formats.writing import write_model
    from umpire.storage.imports.rosters import read_roster

    roster = read_roster(args.file)
    _keep_apart(args, "force")
    write_model(args.output, roster)
    value = roster.model_dump(mode="json", exclude={"format"}) | {"warnings": list(roster.warnings)}
    rows = [(unit.name, plural(unit.models, "model")) for unit in roster.units]
    emit(args, value, [f"{args.output}: {roster.summary}.", *columns(rows), *roster.warnings])


def _import(args: Namespace) -> None:
    from umpire.storage.catalogue.saving import write_with_table
    from umpire.storage.imports.maps import table_of  # The other commands start sooner without the geometry.

    source = read_map(args.file)
    _keep_apart(args, "table")
    try:
        made = table_of(source, args.inches_per_square, open_doors=args.open_doors)
    except BadInput as error:
        raise bad_file(args.file, str(error)) from None
    write_with_table(args.output, made.table)
    table, walls, doors = made.table, made.segments("wall"), made.segments("door")
    warnings = list(made.warnings)
    value = {"width": table.width, "height": table.height, "walls": walls, "doors": doors, "warnings": warnings}
    contents = f"{plural(len(walls), 'wall segment')} and {plural(len(doors), 'door')}"
    emit(args, value, [f"{args.output}: {table.width:g} × {table.height:g} inches, with {contents}.", *warnings])
