"""A force from a spreadsheet: a row for each unit, under a header. A column with no other meaning is a statistic."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase

from umpire.engine.errors import BadInput
from umpire.engine.fields import read_number
from umpire.engine.words import folded
from umpire.storage.formats.problems import BadFile, bad_file
from umpire.storage.formats.spreadsheets import DELIMITERS, Record, records, refuse_dates
from umpire.storage.imports.rosters.roster import MOST_MODELS, UNNAMED, Line, Roster, Unit

HEADINGS = {
    "name": ("name", "unit", "unit-name", "figure", "model", "character"),
    "models": ("models", "figures", "men", "count", "number", "qty", "quantity", "no.", "#"),
    "squad": ("squad", "group", "warband", "platoon"),
    "cost": ("points", "pts", "cost"),
    "weapons": ("weapons", "weapon", "equipment", "wargear"),
    "rules": ("rules", "special-rules", "special", "abilities", "traits", "notes"),
}
_MEANING = {heading: meaning for meaning, headings in HEADINGS.items() for heading in headings}
_TOTALS = ("total", "totals", "total:")
_SURELY_A_HEADING = ("name", "unit", "unit-name")
_LONGEST_VALUE = 20
_A_VALUE = re.compile(r"""[-+]?[0-9.,/]*[dD]?[0-9]+ *([-+][0-9]*|["″”'%]|cm)?""")
_OUTSIDE_BRACKETS = re.compile(r"(?:\([^()]*\)|[^,;\n])+")


def roster_of_table(text: str, file: Path | str, name: str) -> Roster:
    header, *rows = _with_a_header(_table(text, file))
    columns = _columns(header, file)
    units = []
    for row in rows:
        refuse_dates((cell for index, cell in enumerate(row.cells) if index != columns["(name)"]), file, row.line)
        try:
            if any(row.cells[len(header.cells) :]):
                raise BadInput("this row has more cells than the header has names")
            cells = {key: row.cells[index] for key, index in columns.items() if index < len(row.cells)}
            if folded(next(filter(None, row.cells))) not in _TOTALS and row.cells != header.cells:
                units.append(_unit({key: cell for key, cell in cells.items() if cell}))
        except BadInput as error:
            raise bad_file(file, str(error), row.line) from None
    if not units:
        raise bad_file(file, "there are no units under the header", header.line)
    total = sum(unit.costs.get("points", 0) for unit in units)
    costs = {"points": total} if total else {}
    return Roster(name=name, costs=costs, units=tuple(units), doubtful_header=_if_it_may_be_a_unit(header))


def _table(text: str, file: Path | str) -> list[Record]:
    """From the header down. Of the delimiters, the one that gives the most rows as wide as their header."""
    tables, faults = [], []
    for delimiter in DELIMITERS:
        try:
            tables.append(_from_header(records(text, delimiter, file)))
        except BadFile as fault:
            faults += [fault] if delimiter in text else []
    best = max(tables, key=lambda rows: sum(len(row.cells) == len(rows[0].cells) for row in rows), default=[])
    if faults and not best:
        raise faults[0]
    if not best:
        raise bad_file(file, "there is no table here. Its first row names the columns, such as Name, Models and Move")
    return best


def _from_header(rows: list[Record]) -> list[Record]:
    """The header names the units' column or, failing that, is the first row that is not a title."""
    wide = [index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1]
    named = [index for index in wide[:20] if _names_the_units(rows[index])]
    first = next(iter(named + wide), len(rows))
    return [replace(row, cells=[cell.replace("\xa0", " ") for cell in row.cells]) for row in rows[first:]]


def _has_values(row: Record) -> bool:
    return any(_A_VALUE.fullmatch(cell) for cell in row.cells if len(cell) <= _LONGEST_VALUE)


def _names_the_units(row: Record) -> bool:
    """Among values, a word such as Character is a unit's own."""
    headings = _SURELY_A_HEADING if _has_values(row) else HEADINGS["name"]
    return any(folded(cell) in headings for cell in row.cells)


def _with_a_header(rows: list[Record]) -> list[Record]:
    """Cells that were copied without theirs are given one, so that the first unit is not taken for it."""
    if _names_the_units(rows[0]) or not _has_values(rows[0]):
        return rows
    columns = range(max(len(row.cells) for row in rows) - 1)
    statistics = (f"{UNNAMED} {ascii_uppercase[at % 26]}{at // 26 or ''}" for at in columns)
    return [replace(rows[0], cells=["Name", *statistics]), *rows]


def _if_it_may_be_a_unit(header: Record) -> str:
    """Its first cell, unless its words show that it is a header."""
    first = next(filter(None, header.cells))
    is_sure = folded(first) in _MEANING or any(folded(cell) in _SURELY_A_HEADING for cell in header.cells)
    return "" if is_sure else first[:60]


def _columns(header: Record, file: Path | str) -> dict[str, int]:
    """The place of each column, under its meaning in brackets or else its own heading."""
    columns: dict[str, int] = {}
    for index, heading in enumerate(header.cells):
        meaning = f"({_MEANING.get(folded(heading))})"
        key = meaning if folded(heading) in _MEANING and meaning not in columns else heading
        if key in columns:
            raise bad_file(file, f"two columns are headed {heading!r}", header.line)
        if key:
            columns[key] = index
    if "(name)" not in columns:
        columns = {key: index for key, index in columns.items() if index} | {"(name)": 0}
    return columns


def _unit(cells: dict[str, str]) -> Unit:
    if not (name := " ".join(cells.pop("(name)", "").split())):
        raise BadInput("this row has no name")
    models = read_number(cells.pop("(models)", "1"))
    if models != int(models) or not 1 <= models <= MOST_MODELS:
        raise BadInput(f"{name} has {models:g} models, and a unit has from 1 to {MOST_MODELS}")
    cost, squad = read_number(cells.pop("(cost)", "0")), cells.pop("(squad)", "")
    weapons = Counter(filter(None, map(str.strip, _OUTSIDE_BRACKETS.findall(cells.pop("(weapons)", "")))))
    rules = cells.pop("(rules)", "")
    return Unit(
        name=name,
        models=int(models),
        squad=squad,
        costs={"points": cost} if cost else {},
        profiles=(Line(name=name, count=int(models), statistics=cells),) if cells else (),
        weapons=tuple(Line(name=weapon, count=count) for weapon, count in weapons.items()),
        rules={"Special rules": rules} if rules else {},
    )
