"""One table as a grid of cells that show their marks."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, NamedTuple, get_args, get_origin

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ui.theme import colour, font, theme
from ui.widgets.basics import tooltip
from ui.widgets.glyphs import fill_round
from ui.widgets.rule_marks import TONES
from umpire.engine.state import TableRow, Tables
from umpire.engine.words import titled
from umpire.storage.catalogue.house_rules import Edit, HouseTable, text_of

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_TOP = QModelIndex()


class Column(NamedTuple):
    """A field of the rows or, of one that is laid out `across` a chart, one `place` in its list."""

    field: str
    title: str
    place: int | None = None

    def value(self, row: TableRow) -> Any:
        whole = getattr(row, self.field)
        return whole if self.place is None else whole[self.place]


def _columns(table: HouseTable) -> Iterator[Column]:
    shapes = table.row_kind.model_json_schema(by_alias=False)["properties"]
    for field in table.columns:
        if across := shapes[field].get("across"):
            yield from (Column(field, f"{across} {at + 1}", at) for at in range(shapes[field]["maxItems"]))
        else:
            yield Column(field, titled(field))


class Grid(QAbstractTableModel):
    """It changes nothing itself: an edit goes to `apply`, which says whether it was taken."""

    def __init__(self, table: HouseTable, tables: Tables, apply: Callable[[list[Edit]], bool]) -> None:
        super().__init__()
        self.table, self._apply = table, apply
        self.columns = list(_columns(table))
        self.rows = list(table.rows(tables).items())

    def follow(self, tables: Tables) -> None:
        rows = list(self.table.rows(tables).items())
        if len(rows) == len(self.rows):
            self.rows = rows
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(self.columns) - 1))
        else:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def cell(self, index: Index) -> tuple[str, TableRow, Column]:
        return *self.rows[index.row()], self.columns[index.column()]

    def typed(self, number: int, texts: Mapping[Column, str]) -> dict[str, str]:
        """What was typed in a row's cells, by field. The other places of a list stay as they are."""
        cells = {column.field: text for column, text in texts.items()}
        had = {one: text_of(one.value(row)) for _, row in self.rows[number : number + 1] for one in self.columns}
        for field in {column.field for column in texts if column.place is not None}:
            cells[field] = ", ".join(texts.get(one, had.get(one, "")) for one in self.columns if one.field == field)
        return cells

    def _is_changed(self, id: str, row: TableRow, column: Column) -> bool:
        return (was := self.table.beneath.get(id)) is None or column.value(was) != column.value(row)

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return self.rows[section][0] if role == Role.DisplayRole else None
        column = self.columns[section]
        if role == Role.ToolTipRole:
            return tooltip(self.table.row_kind.model_fields[column.field].description or "")
        return column.title if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        id, row, column = self.cell(index)
        if role in (Role.DisplayRole, Role.EditRole):
            return text_of(column.value(row))
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            return tooltip(self.about(index)) if role == Role.ToolTipRole else self.about(index)
        if role == Role.TextAlignmentRole and not isinstance(column.value(row), str | tuple):
            return Qt.AlignmentFlag.AlignCenter
        if role in (Role.BackgroundRole, Role.FontRole) and self._is_changed(id, row, column):
            return colour(theme().warn, 50) if role == Role.BackgroundRole else font(14, 700)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        id, row, column = self.cell(index)
        return str(value) != text_of(column.value(row)) and self._apply(
            [Edit(id, self.typed(index.row(), {column: str(value)}))]
        )

    def about(self, index: Index) -> str:
        id, row, column = self.cell(index)
        was, field = self.table.beneath.get(id), self.table.row_kind.model_fields[column.field]
        if was is None:
            origin = "a row of your own."
        elif self._is_changed(id, row, column):
            origin = f"your change. It was {text_of(column.value(was)) or 'empty'} ({was.mark_of(column.field)})."
        else:
            origin = f"{row.mark_of(column.field)}."
        listed = get_args(field.annotation)[0] if get_origin(field.annotation) is tuple else None
        among = f"Any of: {', '.join(get_args(listed))}." if get_origin(listed) is Literal else ""
        return " ".join(part for part in (f"{column.title}: {origin}", field.description, among) if part)


class Cells(QStyledItemDelegate):
    """Each cell has a dot in its mark's colour. A flag or a fixed choice is edited with a list."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if isinstance(grid := index.model(), Grid):
            _, row, column = grid.cell(index)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            dot = QRectF(option.rect.right() - 7, option.rect.top() + 3, 5, 5)
            fill_round(painter, dot, getattr(theme(), TONES[row.mark_of(column.field)]), 2.5, 200)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        grid = index.model()
        kind = (
            grid.table.row_kind.model_fields[grid.cell(index)[2].field].annotation if isinstance(grid, Grid) else None
        )
        if kind is not bool and get_origin(kind) is not Literal:
            editor = super().createEditor(parent, option, index)
        else:
            editor = QComboBox(parent)
            editor.addItems(["yes", "no"] if kind is bool else list(map(str, get_args(kind))))
        editor.setStyleSheet("padding: 0 3px; border-radius: 0")
        return editor
