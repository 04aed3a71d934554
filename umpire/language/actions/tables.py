"""Looking things up in a game file's tables. A result beyond either end is read as the row or the column there."""

import math
import re
from functools import lru_cache
from itertools import pairwise

from umpire.engine.dice.roll_tables import Run, read_runs
from umpire.engine.errors import BadInput
from umpire.engine.scene import Sheet
from umpire.engine.state import remembered
from umpire.engine.words import capitalised, folded, titled
from umpire.language.actions.schema import ResultTable
from umpire.language.actions.values import as_number
from umpire.mechanics.expressions import Value

_ODDS = re.compile(r"\s*([0-9]{1,4}(?:\.[0-9]{1,2})?)\s*(?::|to)\s*([1-9][0-9]{0,3})\s*\+?\s*")
_HAIR = 1e-9


def threshold(heading: str) -> float | None:
    """The least that a column stands for: `3`, `3:2`, or `4-6`. None if its heading is a name."""
    if odds := _ODDS.fullmatch(heading):
        return float(odds[1]) / float(odds[2])
    if (number := as_number(heading)) is not None:
        return number
    try:
        return _runs((heading,))[heading].least
    except BadInput:
        return None


def column_of(table: ResultTable, value: Value, shift: int = 0) -> int:
    if isinstance(value, str):
        found = [at for at, heading in enumerate(table.columns) if folded(heading) == value]
    else:
        found = [at for at, heading in enumerate(table.columns) if (threshold(heading) or 0) <= value + _HAIR]
    return max(0, min(max(found, default=0) + shift, len(table.columns) - 1))


@lru_cache(512)
def _runs(rows: tuple[str, ...]) -> dict[str, Run]:
    return dict(sorted(read_runs(rows).items(), key=lambda item: item[1]))


def runs_of(table: ResultTable) -> dict[str, Run]:
    """Lowest first."""
    return _runs(tuple(table.rows))


def cell_at(table: ResultTable, result: int, column: int = 0) -> str:
    runs = runs_of(table)
    row = next((row for row, run in runs.items() if result <= run.most), next(reversed(runs)))
    return table.cells(row)[column]


def first_gap(table: ResultTable) -> int | None:
    runs = list(runs_of(table).values())
    return next((math.floor(a.most + 1) for a, b in pairwise(runs) if a.most + 1 < b.least), None)


@remembered(256)
def cells_of(table: ResultTable) -> dict[str, str]:
    """Each different cell as a name, with a row that has it."""
    return {folded(cell): row for row in table.rows for cell in table.cells(row)}


@remembered(256)
def is_numeric(table: ResultTable) -> bool:
    return all(cell == "-" or as_number(cell) is not None for row in table.rows for cell in table.cells(row))


def spoken(cell: str) -> str:
    return titled(cell) if re.fullmatch(r"[a-z]+(-[a-z0-9]+)*", cell) else capitalised(cell)


def as_sheet(id: str, table: ResultTable) -> Sheet:
    rows = tuple((row, *map(spoken, table.cells(row))) for row in table.rows)
    return Sheet(table.title or titled(id), (table.dice, *(table.columns or ("Result",))), rows)
