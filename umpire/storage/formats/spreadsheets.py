"""Rows of text to and from spreadsheets, as people really save and paste them."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from umpire.storage.formats.archives import is_zip
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.reading import folded
from umpire.storage.formats.text import MOST_TEXT, read_bytes, text_in, write_atomically

SUFFIXES = (".xlsx", ".csv", ".tsv", ".txt")
DELIMITERS = "\t;,|"
MOST_ROWS = 5000
MOST_COLUMNS = 16_384

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_WOULD_CHANGE = re.compile(
    rf"""'*(
        \d+ (\ ?[-/:]\ ?\d+)+ | \d+ (\.\d+){{2}}     # 1/8/5, 2-4, 3:1, 1.2.3
        | \d+ [-\ ] {_MONTH} | {_MONTH} [-\ ] \d+   # may-1
        | 0\d+ | \d+e\d+                            # 007, 1E5
    )""",
    re.IGNORECASE | re.VERBOSE,
)
"""What a spreadsheet takes for a date, a time or a number, and so does not give back."""
_MADE_A_DATE = re.compile(
    rf"""
        \d\d? [-/.] \d\d? [-/.] (19|20)\d\d | (19|20)\d\d [-/] \d\d? [-/] \d\d?  # 01/08/2005, 2005-08-01
        | (\d+/){{1,2}} 0\d (/\d+)? | 0\d (/\d+){{1,2}}                          # 1/8/05, 06/04
        | \d\d? [-.]\ ? {_MONTH} (-\d+)? | {_MONTH} - \d\d                       # 06-Apr, Apr-06
        | \d+:\d\d:\d\d (\ [ap]m)?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_OPENS_WITH_A_QUOTATION = re.compile(r'(?<![^\t\n])"[^"\t\n]+"[^"\t\r\n][^\t\r\n]*')
"""A cell such as `"Mad" Mike`, which a spreadsheet copies with no quotes round it."""
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True, slots=True)
class Record:
    line: int
    cells: list[str]


def read_sheet(path: Path, title: str = "") -> str:
    """A spreadsheet as delimited text. Of a workbook's sheets, the one with this title if there is one."""
    data = read_bytes(path, MOST_TEXT)
    if data.startswith(_OLD_EXCEL):
        raise bad_file(path, "this is an old Excel file, or has a password. Save it as .xlsx or .csv")
    if not is_zip(data):
        return text_in(data, path, otherwise=_windows_or_mac)
    from umpire.storage.formats.workbooks import rows_in

    csv.writer(out := io.StringIO(), delimiter="\t", lineterminator="\n").writerows(
        rows_in(data, path, title, MOST_ROWS)
    )
    return out.getvalue()


def _windows_or_mac(data: bytes) -> str:
    """Excel's CSV is in its machine's own encoding. A Mac's older kind also ends its lines with a lone return."""
    from charset_normalizer import from_bytes

    if b"\r" in data and b"\n" not in data:
        return "mac_roman"
    best = from_bytes(data, cp_isolation=["cp1252", "mac_roman"]).best()
    return best.encoding if best else "cp1252"


def write_sheet(path: Path, rows: Sequence[Sequence[str]], title: str) -> None:
    if path.suffix.lower() != ".xlsx":
        return write_atomically(path, csv_text(rows))
    from umpire.storage.formats.workbooks import workbook_of

    return write_atomically(path, workbook_of(rows, title))


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    """With a byte-order mark, for Excel. An apostrophe keeps `=1+1` or `1/8/5` text, and is taken off on import."""
    out = io.StringIO()
    csv.writer(out).writerows([["'" * _needs_a_guard(cell) + cell for cell in row] for row in rows])
    return "\ufeff" + out.getvalue()


def _needs_a_guard(cell: str) -> bool:
    is_formula = _FORMULA.match(cell.lstrip(" ")) and not _NUMBER.fullmatch(cell)
    return bool(is_formula or _WOULD_CHANGE.fullmatch(cell))


def refuse_dates(cells: Iterable[str], file: Path | str, line: int) -> None:
    if date := next(filter(_MADE_A_DATE.fullmatch, cells), None):
        cure = "Format the column as text and type it again, or start from an export as .xlsx"
        raise bad_file(file, f"a spreadsheet has made the date or time {date!r} of a value such as 1/8/5. {cure}", line)


def records(text: str, delimiter: str, file: Path | str) -> list[Record]:
    """Empty rows are left out."""
    text = text.removeprefix("\ufeff")
    if delimiter == "\t" and delimiter in text:
        text = _OPENS_WITH_A_QUOTATION.sub(lambda cell: '"' + cell[0].replace('"', '""') + '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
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
    return cell[1:] if cell.startswith("'") and _needs_a_guard(cell[1:]) else cell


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
