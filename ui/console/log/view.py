"""The view of the log, in which lines are read, selected and copied."""

from functools import partial

from PySide6.QtCore import QItemSelectionModel, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from ui.console.log.model import AMEND, WHY, LogModel
from ui.console.log.rows import LINE, RowPainter
from ui.widgets.actions import Action
from umpire.engine.views.view import Entry, Party

MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Home, Qt.Key.Key_End)


class LogView(QTableView):
    """A table of one column, since a list view measures every row. Here only the rows in sight are measured."""

    why = Signal(object, QPoint)
    amend = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.log = LogModel(self)
        self.clicked_into = False
        """It has the keys only because lines were selected with the mouse."""
        self.rows = RowPainter(self.log)
        self.setModel(self.log)
        self.setItemDelegate(self.rows)
        self.setAccessibleName("Log")
        self.setProperty("role", "log")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(LINE)
        self.verticalHeader().hide()
        Action(self, "Copy", self._copy, "Ctrl+C", focused=True)
        self._links = {
            link: Action(self, link, partial(self._follow_current, link), link[0], focused=True)
            for link in (WHY, AMEND)
        }
        self.selectionModel().currentChanged.connect(self._offer_links)
        self.verticalScrollBar().valueChanged.connect(self._measure_in_sight)
        self._offer_links()

    @property
    def entries(self) -> list[Entry]:
        return self.log.entries

    def show_entries(self, entries: list[Entry], sides: tuple[Party, ...], *, umpire: bool) -> None:
        if self.log.show_entries(entries, sides, umpire=umpire):
            self._show_the_end()
            last = self.log.index(len(entries) - 1)
            self.selectionModel().setCurrentIndex(last, QItemSelectionModel.SelectionFlag.NoUpdate)
            self._offer_links()

    def redraw(self) -> None:
        self.rows.laid_out.cache_clear()
        self._measure_in_sight()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        at_the_end = self.verticalScrollBar().value() == self.verticalScrollBar().maximum()
        super().resizeEvent(event)
        self._show_the_end() if at_the_end else self._measure_in_sight()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        on_link = self._link_at(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if on_link else Qt.CursorShape.ArrowCursor)
        if self.hasFocus():
            super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A link leaves the keys where they were."""
        at = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and (link := self._link_at(at)):
            self._follow(link, self.rowAt(at.y()))
        else:
            self.setFocus()
            self.clicked_into = True
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Any other key is the game's."""
        if event.key() in MOVES or event.matches(QKeySequence.StandardKey.SelectAll):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.clearSelection()
            self.clicked_into = False

    def _measure(self, row: int) -> int:
        self.setRowHeight(row, self.rows.sentence(self.entries[row], self.viewport().width()).height)
        return self.rowHeight(row)

    def _measure_in_sight(self) -> None:
        row = self.rowAt(0)
        while 0 <= row < len(self.entries) and self.rowViewportPosition(row) < self.viewport().height():
            self._measure(row)
            row += 1

    def _show_the_end(self) -> None:
        row, room = len(self.entries), self.viewport().height()
        while row and room >= 0:
            row -= 1
            room -= self._measure(row)
        self.updateGeometries()
        self.scrollToBottom()

    def _link_at(self, at: QPoint) -> str | None:
        index = self.indexAt(at)
        spots = self.rows.links(self.entries[index.row()], self.visualRect(index)) if index.isValid() else {}
        return next((link for link, spot in spots.items() if spot.contains(at)), None)

    def _offer_links(self) -> None:
        row = self.currentIndex().row()
        for link, action in self._links.items():
            action.setEnabled(0 <= row < len(self.entries) and link in self.log.links(self.entries[row]))

    def _follow_current(self, link: str) -> None:
        self._follow(link, self.currentIndex().row())

    def _follow(self, link: str, row: int) -> None:
        if link == AMEND:
            self.amend.emit(self.entries[row].step)
        else:
            self.why.emit(self.entries[row], self.mapToGlobal(QPoint(self.width(), -36)))

    def _copy(self) -> None:
        chosen = sorted(self.selectedIndexes(), key=lambda index: index.row()) or [self.currentIndex()]
        QApplication.clipboard().setText("\n".join(index.data() for index in chosen if index.isValid()))
