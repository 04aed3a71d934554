"""One table as a grid of cells that show their marks."""

from collections.abc import Callable
from typing import Any, Literal, get_args, get_origin

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ui.theme import colour, font, theme
from ui.widgets.basics import tooltip
from ui.widgets.glyphs import fill_round
from ui.widgets.painted import TONES
from umpire.engine.state import TableRow, Tables
from umpire.engine.words import titled
from umpire.storage.catalogue.house_rules import Edit, HouseTable, text_of

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_TOP = QModelIndex()


class Grid(QAbstractTableModel):
    """It changes nothing itself: an edit goes to `apply`, which says whether it was taken."""

    def __init__(self, table: HouseTable, tables: Tables, apply: Callable[[list[Edit]], bool]) -> None:
        super().__init__()
        self.table, self._apply = table, apply
        self.rows = list(table.rows(tables).items())

    def follow(self, tables: Tables) -> None:
        rows = list(self.table.rows(tables).items())
        if len(rows) == len(self.rows):
            self.rows = rows
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(self.table.columns) - 1))
        else:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()

    def cell(self, index: Index) -> tuple[str, TableRow, str]:
        return *self.rows[index.row()], self.table.columns[index.column()]

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return self.rows[section][0] if role == Role.DisplayRole else None
        column = self.table.columns[section]
        if role == Role.ToolTipRole:
            return tooltip(self.table.row_kind.model_fields[column].description or "")
        return titled(column) if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        id, row, column = self.cell(index)
        if role in (Role.DisplayRole, Role.EditRole):
            return text_of(getattr(row, column))
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            return tooltip(self.about(index)) if role == Role.ToolTipRole else self.about(index)
        if role == Role.TextAlignmentRole and not isinstance(getattr(row, column), str | tuple):
            return Qt.AlignmentFlag.AlignCenter
        if role in (Role.BackgroundRole, Role.FontRole) and column in self.table.changed(id, row):
            return colour(theme().warn, 50) if role == Role.BackgroundRole else font(14, 700)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        id, row, column = self.cell(index)
        return str(value) != text_of(getattr(row, column)) and self._apply([Edit(id, {column: str(value)})])

    def about(self, index: Index) -> str:
        id, row, column = self.cell(index)
        was, field = self.table.shipped.get(id), self.table.row_kind.model_fields[column]
        if was is None:
            origin = "your club’s own row."
        elif column in self.table.changed(id, row):
            origin = f"your change. It was {text_of(getattr(was, column)) or 'empty'} ({was.mark_of(column)})."
        else:
            origin = f"{row.mark_of(column)}."
        listed = get_args(field.annotation)[0] if get_origin(field.annotation) is tuple else None
        among = f"Any of: {', '.join(get_args(listed))}." if get_origin(listed) is Literal else ""
        return " ".join(part for part in (f"{titled(column)}: {origin}", field.description, among) if part)


class Cells(QStyledItemDelegate):
    """Each cell has a dot in its mark's colour. A flag or a fixed choice is edited with a list."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if isinstance(grid := index.model(), Grid):
            _, row, column = grid.cell(index)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            dot = QRectF(option.rect.right() - 7, option.rect.top() + 3, 5, 5)
            fill_round(painter, dot, getattr(theme(), TONES[row.mark_of(column)]), 2.5, 200)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        grid = index.model()
        kind = grid.table.row_kind.model_fields[grid.cell(index)[2]].annotation if isinstance(grid, Grid) else None
        if kind is not bool and get_origin(kind) is not Literal:
            editor = super().createEditor(parent, option, index)
        else:
            editor = QComboBox(parent)
            editor.addItems(["yes", "no"] if kind is bool else list(map(str, get_args(kind))))
        editor.setStyleSheet("padding: 0 3px; border-radius: 0")
        return editor
