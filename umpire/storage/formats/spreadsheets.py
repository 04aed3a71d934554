"""Rows of text to and from spreadsheets, as people really save and paste them."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.reading import folded

DELIMITERS = "\t;,|"
MOST_ROWS = 5000
MOST_COLUMNS = 16_384

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


@dataclass(frozen=True, slots=True)
class Record:
    line: int
    cells: list[str]


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    """With a byte-order mark, for Excel. An apostrophe keeps a name such as `=1+1` text, and is taken off on import."""
    out = io.StringIO()
    csv.writer(out).writerows([["'" * _is_formula(cell) + cell for cell in row] for row in rows])
    return "\ufeff" + out.getvalue()


def _is_formula(cell: str) -> bool:
    return bool(_FORMULA.match(cell.lstrip(" "))) and not _NUMBER.fullmatch(cell)


def records(text: str, delimiter: str, file: Path | str) -> list[Record]:
    """Empty rows are left out."""
    reader = csv.reader(
        io.StringIO(text.removeprefix("\ufeff")), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    found, line = [], 1
    try:
        for cells in reader:
            if len(cells) > MOST_COLUMNS:
                raise bad_file(file, f"a row has at most {MOST_COLUMNS:,} cells", line)
            if any(cell.strip() for cell in cells):
                found.append(Record(line, [_unguarded(cell.strip()) for cell in cells]))
            if len(found) > MOST_ROWS:
                raise bad_file(file, f"a table has at most {MOST_ROWS:,} rows", line)
            line = reader.line_num + 1
    except csv.Error as error:
        cause = "a cell in this row is too long" if "limit" in str(error) else "the quotes in this row do not pair up"
        raise bad_file(file, cause, line) from None
    return found


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _is_formula(cell[1:]) else cell


def under_header(text: str, known: Collection[str], file: Path | str) -> list[Record] | None:
    """The header and the rows below it, or None if there is none. It is the first line that names two known columns."""
    lines = text.removeprefix("\ufeff").split("\n")
    for number, line in enumerate(lines[:50]):
        named = {
            one: sum(folded(cell[:99].strip(" \"'")) in known for cell in line.split(one, 99)) for one in DELIMITERS
        }
        delimiter = max(named, key=named.__getitem__)
        if named[delimiter] >= 2:
            return records("\n" * number + "\n".join(lines[number:]), delimiter, file)
    return None
