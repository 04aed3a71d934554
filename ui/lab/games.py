"""Every simulated game, to sort and to open as a replay."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QTableWidget, QTableWidgetItem, QWidget

from ui.theme import party_of
from ui.units import in_units
from ui.widgets.basics import button, column, label, row
from umpire.bots.findings import Findings

COLUMNS = ("Game", "Variant", "Result", "Turns", "Casualties", "How it ended")
TASK = Qt.ItemDataRole.UserRole


class GamesPane(QWidget):
    def __init__(self, cases: Sequence[Findings], replay: Callable[[Findings, int], None]) -> None:
        super().__init__()
        self._cases, self._replay = cases, replay
        self._listed: set[tuple[int, int]] = set()
        self.table = table = QTableWidget(0, len(COLUMNS))
        table.setAccessibleName("Simulated games")
        table.setHorizontalHeaderLabels(COLUMNS)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        table.setTabKeyNavigation(False)
        table.setWordWrap(False)
        table.verticalHeader().hide()
        table.horizontalHeader().setStretchLastSection(True)
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for index, width in enumerate((72, 200, 170, 72, 104)):
            table.setColumnWidth(index, width)
        table.setColumnHidden(1, len(cases) == 1)
        table.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        table.activated.connect(lambda _: self._open())
        hint = label("Click a heading to sort. Double-click a game to watch it.", "muted")
        self.setLayout(column(row(hint, None, button("Open as a replay", self._open)), table, margin=(0, 10, 0, 0)))

    def refresh(self) -> None:
        """Only new games are added, so that the selection stays."""
        table = self.table
        table.setSortingEnabled(False)
        for task in self._fresh():
            self._listed.add(task)
            table.insertRow(at := table.rowCount())
            for index, value in enumerate(_cells(self._cases[task[0]], task[1])):
                item = QTableWidgetItem()
                item.setData(Qt.ItemDataRole.DisplayRole, value)
                item.setData(TASK, task)
                table.setItem(at, index, item)
        table.setSortingEnabled(True)
        if table.currentRow() < 0:
            table.setCurrentCell(0, 0)

    def _fresh(self) -> Iterator[tuple[int, int]]:
        tasks = ((index, number) for index, case in enumerate(self._cases) for number in (*case.games, *case.lost))
        return (task for task in tasks if task not in self._listed)

    def _open(self) -> None:
        if item := self.table.item(self.table.currentRow(), 0):
            index, number = item.data(TASK)
            self._replay(self._cases[index], number)


def _cells(case: Findings, number: int) -> tuple[str | int, ...]:
    if number in case.lost:
        return number, case.title, "Lost", "", "", case.lost[number]
    game = case.games[number]
    winner = party_of(case.view.sides, game.winner)
    result = f"Won by {winner.name}" if winner else "Drawn" if game.finished else "Unfinished"
    return number, case.title, result, game.turns, len(game.casualties), in_units(game.verdict)
