"""Excel's .xlsx, as rows of text. It is imported only when it is needed, since its library is slow to load."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from umpire.engine.words import folded
from umpire.storage.formats.archives import vet_zip
from umpire.storage.formats.problems import BadFile, bad_file
from umpire.storage.formats.text import MEGABYTE

MOST_UNPACKED = 20 * MEGABYTE
MOST_COLUMNS = 200
WIDEST = 50

_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,11})(\.\d{0,5}[1-9])?")


def workbook_of(rows: Sequence[Sequence[str]], title: str) -> bytes:
    """Every cell is formatted as text unless it is a plain number, so that Excel leaves it as it is typed."""
    book, out = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title[:31], "B2"
    for column, texts in enumerate(zip(*rows, strict=True), 1):
        sheet.column_dimensions[get_column_letter(column)].width = min(WIDEST, max(map(len, texts)) + 3)
        for row, text in enumerate(texts, 1):
            if _PLAIN_NUMBER.fullmatch(text):
                sheet.cell(row, column, float(text))
            else:
                cell = sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub(" ", text))
                cell.data_type, cell.number_format, cell.font = "s", "@", Font(bold=row == 1)
    book.save(out)
    return out.getvalue()


def rows_in(data: bytes, path: Path, title: str, most_rows: int) -> list[list[str]]:
    """Of the sheet with this title, or else the one that was left open. A formula gives its last result."""
    vet_zip(data, path, "spreadsheet", MOST_UNPACKED)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of styles and extensions that it leaves unread.
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheet: Any = next((one for one in book.worksheets if folded(one.title) == title[:31]), book.active)
            sheet.reset_dimensions()  # Some programs understate them, and the rows beyond would be left out.
            return list(_texts(sheet.iter_rows(min_row=1, max_col=MOST_COLUMNS + 1), path, most_rows))
    except BadFile:
        raise
    except Exception:  # The library has no error of its own for a damaged file.
        raise bad_file(path, "this spreadsheet cannot be read. Save it again as .xlsx or .csv") from None


def _texts(rows: Iterable[Sequence[Any]], path: Path, most_rows: int) -> Iterator[list[str]]:
    """Formatting can run to a sheet's last row, so some empty ones are allowed past the limit."""
    for number, row in enumerate(islice(rows, 4 * most_rows), 1):
        cells = [_text(cell.value, cell.number_format or "") for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise bad_file(path, f"a row has at most {MOST_COLUMNS} cells", number)
        yield cells


def _text(value: object, shown_as: str) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, time | timedelta):
        return str(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float) and shown_as.endswith(("0%", "#%")):
        return f"{100 * value:.12g}%"
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)
