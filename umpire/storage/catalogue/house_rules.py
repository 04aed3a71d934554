"""A club's changes to a system's tables. Only what differs is kept, and only in the club's folder."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import RootModel

from umpire.engine.errors import StorageError
from umpire.engine.rules import System
from umpire.engine.state import TableRow, Tables
from umpire.engine.words import suggestion, titled
from umpire.storage import folders
from umpire.storage.catalogue.loading import HouseRules, load_tables, table_file, table_names
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.reading import Reader, folded, id_for
from umpire.storage.formats.spreadsheets import Record, read_sheet, refuse_dates, under_header, write_sheet
from umpire.storage.formats.writing import plain_of, write_model
from umpire.storage.formats.yaml_tree import Node

MARKS = ("mark", "marks")
REMARKS = ("note", "notes", "remark", "remarks", "comment", "comments")
BLANKS = ("", "-", "–", "—")


@dataclass(frozen=True, slots=True)
class Edit:
    """Some of one row's cells as they were typed, by column. An id that is not in the table makes a new row."""

    id: str
    cells: Mapping[str, str]
    line: int = 0


@dataclass(frozen=True, slots=True)
class Change:
    """A cell that differs between two versions of a table or, with no `column`, a row that is new."""

    id: str
    name: str
    column: str = ""
    was: str = ""
    now: str = ""
    replaces_own: bool = False
    """What it was is itself a house rule."""

    def __str__(self) -> str:
        if not self.column:
            return f"{self.name}: new"
        return f"{self.name}: {titled(self.column).lower()} {self.now or 'empty'}, not {self.was or 'empty'}"


def text_of(value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(text_of, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{value:.10g}" if isinstance(value, float) else str(value)


class HouseTable:
    """One of a system's tables. Each change returns new `Tables`, or raises `BadFile` and changes nothing.

    Its house rules are what differs from the tables `beneath` it, which are the shipped ones unless given.
    """

    def __init__(self, system: System, name: str, beneath: Tables | None = None) -> None:
        self.name = name
        self.row_kind: type[TableRow] = get_args(system.tables.model_fields[name].annotation)[1]
        self.columns = [column for column in self.row_kind.model_fields if column not in MARKS]
        self.beneath: Mapping[str, TableRow] = self.rows(beneath or load_tables(system, house_rules=False))

    def rows(self, tables: Tables) -> Mapping[str, TableRow]:
        rows: Mapping[str, TableRow] = getattr(tables, self.name)
        return rows

    def changed(self, id: str, row: TableRow) -> list[str]:
        """The columns in which a row differs from the one beneath."""
        was = self.beneath.get(id)
        return [column for column in self.columns if was is None or getattr(was, column) != getattr(row, column)]

    def edited(self, tables: Tables, edits: Sequence[Edit], file: Path | str) -> Tables:
        rows, reader = self.rows(tables), Reader(file)
        tree = Node([node for edit in edits for node in self._nodes(edit)], 0, mapping=True)
        given = reader.plain(tree, type(tables).model_fields[self.name].annotation, (self.name,))
        merged: dict[str, Any] = dict(rows)
        for edit, (id, cells) in zip(edits, given.items(), strict=True):
            blanked = {column for column, text in edit.cells.items() if text.strip() in BLANKS}
            old = rows[id].__dict__ if id in rows else {}
            merged[id] = {column: value for column, value in old.items() if column not in blanked} | cells
        checked = self.rows(reader.validated(type(tables), tables.__dict__ | {self.name: merged}))
        return tables.but(**{self.name: {id: self._marked(id, row) for id, row in checked.items()}})

    def restored(self, tables: Tables, ids: Sequence[str]) -> Tables:
        """Rows go back to what they were, and those that were added go."""
        rows = {id: self.beneath.get(id) if id in ids else row for id, row in self.rows(tables).items()}
        kept = {id: row for id, row in rows.items() if row}
        return Reader("Not changed").validated(type(tables), tables.__dict__ | {self.name: kept})

    def export(self, tables: Tables, path: Path) -> None:
        """As a workbook if the path ends in .xlsx, and otherwise as CSV."""
        header = ["id", *map(folded, self.columns), "mark"]
        rows = self.rows(tables).items()
        body = ([id, *(text_of(getattr(row, one)) for one in self.columns), row.mark] for id, row in rows)
        write_sheet(path, [header, *body], folded(self.name))

    def imported(self, tables: Tables, path: Path) -> Tables:
        edits = self.edits_in(tables, read_sheet(path, folded(self.name)), path)
        if edits is None:
            raise bad_file(
                path, f"no header row was found. It names columns such as id, {', '.join(self.columns[:3])}", 1
            )
        return self.edited(tables, edits, path)

    def changes(self, before: Tables, after: Tables) -> Iterator[Change]:
        old = self.rows(before)
        for id, row in self.rows(after).items():
            name = row.name or titled(id)
            if id not in old:
                yield Change(id, name)
                continue
            for column in self.columns:
                if (was := getattr(old[id], column)) != (now := getattr(row, column)):
                    yield Change(id, name, column, text_of(was), text_of(now), column in self.changed(id, old[id]))

    def without(self, tables: Tables, changes: Sequence[Change]) -> Tables:
        """With these changes taken back."""
        cells: dict[str, dict[str, str]] = {}
        for one in (one for one in changes if one.column):
            cells.setdefault(one.id, {})[one.column] = one.was
        edited = self.edited(tables, [Edit(id, row) for id, row in cells.items()], "Not changed")
        return self.restored(edited, [one.id for one in changes if not one.column])

    def edits_in(self, tables: Tables, text: str, file: Path | str) -> list[Edit] | None:
        """From a spreadsheet with a header, or None if it has none. A row is known by its id, or else by its name."""
        names = {folded(column): column for column in ("id", *self.columns, *MARKS, *REMARKS)}
        if (found := under_header(text, names, file)) is None:
            return None
        header, *body = found
        titles = [folded(title) for title in header.cells]
        for title in filter(None, titles):
            if title not in names:
                raise bad_file(file, f"unknown column {title!r}; {suggestion(title, names)}", header.line)
            if titles.count(title) > 1:
                raise bad_file(file, f"the column {title!r} is given twice", header.line)
        columns = [names.get(title, "") for title in titles]
        return [self._edit(tables, columns, one, file) for one in body if [*map(folded, one.cells)] != titles]

    def _edit(self, tables: Tables, columns: list[str], record: Record, file: Path | str) -> Edit:
        cells = [*record.cells, *[""] * len(columns)]
        if any(cell for column, cell in zip([*columns, *[""] * len(cells)], cells, strict=False) if not column):
            raise bad_file(
                file, "this row has a value under no heading; put quotes round a cell that holds a comma", record.line
            )
        given = dict(zip(columns, cells, strict=False))
        by_name = {row.name.casefold(): id for id, row in self.rows(tables).items() if row.name}
        name = given.get("name", "")
        if not (id := given.get("id") or by_name.get(name.casefold()) or id_for(name)):
            raise bad_file(file, "this row has neither an id nor a name", record.line)
        edit = Edit(id, {column: given[column] for column in self.columns if column in given}, record.line)
        return self.unmangled(tables, edit, file)

    def unmangled(self, tables: Tables, edit: Edit, file: Path | str) -> Edit:
        """The edit, unless a spreadsheet has made a date of a cell that it changes."""
        row = self.rows(tables).get(edit.id)
        values = (text for column, text in edit.cells.items() if text != text_of(getattr(row, column, None)))
        refuse_dates((text for text in values if text != edit.cells.get("name")), file, edit.line)
        return edit

    def _nodes(self, edit: Edit) -> tuple[Node, Node]:
        cells = [
            node
            for column, text in edit.cells.items()
            for node in (Node(column, edit.line), self._node(column, text.strip(), edit.line))
        ]
        return Node(edit.id, edit.line), Node(cells, edit.line, mapping=True)

    def _node(self, column: str, text: str, line: int) -> Node:
        kind = self.row_kind.model_fields[column].annotation
        if get_origin(kind) is tuple:
            return Node(
                [Node(part.strip(), line) for part in re.split(r"[,;]", text) if part.strip() and text not in BLANKS],
                line,
            )
        if kind is str:
            return Node(text, line)
        if kind is bool and text.casefold() in (*BLANKS, "0", "n", "1", "y", "x"):
            return Node(str(text.casefold() in ("1", "y", "x")), line)
        return Node(None if text in BLANKS else text, line)

    def _marked(self, id: str, row: TableRow) -> TableRow:
        was = self.beneath.get(id)
        if was is None:
            return row.but(mark="house", marks={})
        return row.but(mark=was.mark, marks=was.marks | dict.fromkeys(self.changed(id, row), "house"))

    def differences(self, tables: Tables) -> dict[str, dict[str, Any]]:
        fields = self.row_kind.model_fields
        rows = {}
        for id, row in self.rows(tables).items():
            columns = self.changed(id, row)
            if id not in self.beneath:
                columns = [
                    one for one in columns if getattr(row, one) != fields[one].get_default(call_default_factory=True)
                ]
            if columns or id not in self.beneath:
                rows[id] = {folded(column): getattr(row, column) for column in columns}
        return rows


def save_house_rules(system: System, was: Tables, now: Tables) -> None:
    """Rewrites the club's file for each table that has changed. One with no differences left is removed."""
    for name in (name for name in table_names(system) if getattr(was, name) != getattr(now, name)):
        path = table_file(folders.club(), system, name)
        if differences := HouseTable(system, name).differences(now):
            write_model(path, RootModel[Any](differences))
        else:
            remove(path)


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{path} could not be removed ({error.strerror}).") from None


def own_rules(system: System, beneath: Tables, tables: Tables) -> HouseRules:
    """What a scenario must say to make these tables of those `beneath`."""
    rules = {folded(name): HouseTable(system, name, beneath).differences(tables) for name in table_names(system)}
    return {name: plain_of(rows) for name, rows in rules.items() if rows}


def changes_between(system: System, before: Tables, after: Tables) -> list[Change]:
    return [one for name in table_names(system) for one in HouseTable(system, name).changes(before, after)]
