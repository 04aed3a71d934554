"""The catalogue to recruit from, and each side's force with its points."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ui.editor.model.preview import particulars
from ui.editor.tools.canvas import EditorCanvas
from ui.editor.tools.drawing import Deploy
from ui.theme import party_of, side_text, theme
from ui.widgets.basics import Grow, add, button, clear, column, label, row, tooltip
from ui.widgets.glyphs import RIGHT, fill_round, paint_text, text_width
from umpire.engine.rules import Profile
from umpire.engine.words import plural

ID, NOTE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
Index = QModelIndex | QPersistentModelIndex


class _Line(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 28)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, chosen = QRectF(option.rect), bool(option.state & QStyle.StateFlag.State_Selected)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen or option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            fill_round(painter, rect, theme().info if chosen else theme().hover, 6)
        note, ink, words = str(index.data(NOTE)), theme().on_accent if chosen else "", rect.adjusted(8, 0, -8, 0)
        room = min(text_width(note, 12) + 6, words.width() / 2)
        paint_text(painter, words.adjusted(0, 0, -room, 0), str(index.data()), 14, 400, ink)
        paint_text(painter, words.adjusted(words.width() - room, 0, 0, 0), note, 12, 400, ink or theme().muted, RIGHT)


class Listing(QListWidget):
    """Lines of an id, a name and a note on the right."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.lines: list[tuple[str, str, str]] = []
        self.setAccessibleName(name)
        self.setItemDelegate(_Line(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill(self, lines: Iterable[tuple[str, str, str]]) -> None:
        if (lines := list(lines)) == self.lines:
            return
        self.lines, place = lines, self.verticalScrollBar().value()
        self.clear()
        for id, name, note in lines:
            item = QListWidgetItem(name, self)
            item.setData(ID, id)
            item.setData(NOTE, note)
            item.setToolTip(tooltip(name))
        self.verticalScrollBar().setValue(place)

    def light(self, *ids: object) -> None:
        rows = [index for index, line in enumerate(self.lines) if line[0] in ids]
        self.setCurrentRow(rows[0] if rows else -1, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        for index in rows[1:]:
            self.selectionModel().select(self.model().index(index, 0), QItemSelectionModel.SelectionFlag.Select)


class Forces(QWidget):
    def __init__(self, canvas: EditorCanvas) -> None:
        super().__init__()
        self._canvas, self._work = canvas, canvas.work
        self.side = next((side.id for side in self._work.scenario.sides), None)
        self.catalogue, self.force = Listing("Catalogue"), Listing("Force")
        self._search = QLineEdit(placeholderText="Find a figure, vehicle or marker", clearButtonEnabled=True)
        self._search.setAccessibleName("Find in the catalogue")
        self._sides, self._name, self._total = column(gap=6), label(role="heading"), label(role="muted")
        self._buttons: dict[tuple[str, str], QPushButton] = {}
        layout = column(self._sides, self._search, Grow(self.catalogue, 3), margin=(12, 12, 12, 6))
        add(layout, row(self._name, None, self._total))
        layout.addWidget(self.force, 2)
        self.setLayout(layout)
        self._search.textChanged.connect(lambda _: self.show_work())
        self._search.returnPressed.connect(lambda: self._take_up(self.catalogue.item(0)))
        for signal in (self.catalogue.itemClicked, self.catalogue.itemActivated):
            signal.connect(self._take_up)
        for signal in (self.force.itemClicked, self.force.itemActivated):
            signal.connect(self._pick)
        canvas.tool_changed.connect(self._light)
        self._work.selected.connect(self._light)

    def show_work(self) -> None:
        work, preview = self._work, self._canvas.preview
        if self.side not in (ids := [side.id for side in self._work.scenario.sides]):
            self.side = next(iter(ids), None)
        self._show_sides()
        self.catalogue.fill((one.id, one.title, str(one.points or "")) for one in self._on_offer())
        own = [one for one in work.scenario.pieces if one.side == self.side]
        listed = [
            one
            for one in (*own, *(one for one in work.scenario.pieces if one.side is None))
            if one.id in preview.tokens
        ]
        self.force.fill(
            (
                one.id,
                preview.tokens[one.id].name,
                ", ".join(particulars(one, preview.held)) or "neutral" * (not one.side),
            )
            for one in listed
        )
        points = sum(work.profiles[one.profile].points for one in own if one.profile in work.profiles)
        self._total.setText(plural(len(own), "piece") + f" · {plural(points, 'point')}" * bool(points))
        party = party_of(preview.sides, self.side)
        self._name.setText(party.name[:14].upper() if party else "")
        self._name.setStyleSheet(f"color: {side_text(party)}")
        self._light()

    def _on_offer(self) -> list[Profile]:
        """The side's own first, and the enemy's only when they are searched for."""
        text, sides = self._search.text().strip().casefold(), {side.id for side in self._work.scenario.sides}
        found = (one for one in self._work.profiles.values() if text in one.title.casefold())
        offered = [one for one in found if text or one.side == self.side or one.side not in sides]
        return sorted(offered, key=lambda one: (one.side != self.side, one.side in sides))

    def _show_sides(self) -> None:
        sides = [(side.id, side.name) for side in self._work.scenario.sides]
        if sides != list(self._buttons):
            clear(self._sides)
            self._buttons = {(id, name): button(name, partial(self._choose, id)) for id, name in sides}
            for one in self._buttons.values():
                one.setCheckable(True)
                one.setMinimumWidth(40)
            buttons = list(self._buttons.values())
            add(self._sides, *(row(*buttons[at : at + 2], gap=6) for at in range(0, len(buttons), 2)))
        for (id, _), one in self._buttons.items():
            one.setChecked(id == self.side)

    def _choose(self, side: str) -> None:
        self.side = side
        self._canvas.put_down.emit()
        self.show_work()

    def _take_up(self, item: QListWidgetItem | None) -> None:
        if item is not None:
            self._canvas.take_up(Deploy(self._canvas, item.data(ID), self.side))
            self._canvas.setFocus()

    def _pick(self, item: QListWidgetItem) -> None:
        id = item.data(ID)
        self._canvas.put_down.emit()
        if QApplication.keyboardModifiers() & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier):
            self._work.toggle(id)
        else:
            self._work.select(id)
        if (token := self._canvas.token) and token.at:
            self._canvas.bring_into_sight(token.at)
        self._canvas.setFocus()

    def _light(self) -> None:
        self.catalogue.light(getattr(self._canvas.tool, "profile", None))
        self.force.light(*self._work.chosen)
