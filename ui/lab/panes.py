"""The lab's tabs: charts, with a card for every variant and all on one scale, and the list of games."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import median_low

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QLabel, QTableWidget, QTableWidgetItem, QVBoxLayout, QWidget

from ui.lab.charts import HeatMap, RateChart, TurnChart, density, percent
from ui.theme import party_of, side_colour, theme
from ui.units import in_units
from ui.widgets.basics import Grow, add, button, column, frame, label, row, scrolling
from ui.widgets.editors import Editor
from umpire.bots.findings import LEEWAY, Findings, difference
from umpire.engine.fields import Option, Pick
from umpire.engine.words import plural

COLUMNS = ("Game", "Variant", "Result", "Turns", "Casualties", "How it ended")
TASK = Qt.ItemDataRole.UserRole


class Pane(QWidget):
    def __init__(self, cases: Sequence[Findings], *above: QWidget) -> None:
        super().__init__()
        self.cases = cases
        self.cards = [column(label(one.title, "strong", wrap=True), gap=4, margin=(16, 12, 16, 10)) for one in cases]
        across = row(gap=12)
        for card in self.cards:
            across.addWidget(frame(card, "card"), 1)
        self.setLayout(column(*above, Grow(scrolling(frame(across))), margin=(0, 10, 0, 0)))

    @abstractmethod
    def refresh(self) -> None:
        """Shows the games that have come in so far."""


def _headed(card: QVBoxLayout, title: str, chart: QWidget, stretch: int = 0) -> QLabel:
    """Adds a chart under its heading, and returns the line for its figures."""
    note = label(role="muted", wrap=True)
    add(card, 6, label(title, "heading"), note)
    card.addWidget(chart, stretch)
    return note


class BalancePane(Pane):
    def __init__(self, cases: Sequence[Findings]) -> None:
        self._comparison = label(role="value", wrap=True)
        super().__init__(cases, self._comparison)
        self._comparison.setVisible(len(cases) > 1)
        self._verdicts = [label(role="title", wrap=True) for _ in cases]
        evens = [1 / max(1, len(one.wins())) for one in cases]
        self._wins = [RateChart("Win rate", 38, (even - LEEWAY, even + LEEWAY)) for even in evens]
        self._lengths = [TurnChart("Game length", theme().info) for _ in cases]
        self._notes = []
        for card, verdict, wins, lengths in zip(self.cards, self._verdicts, self._wins, self._lengths, strict=True):
            add(card, verdict)
            won = _headed(card, "Win rate, with its 95% interval", wins)
            self._notes.append((won, _headed(card, "Games by their last turn", lengths, 1)))

    def refresh(self) -> None:
        lengths = [one.lengths() for one in self.cases]
        for index, case in enumerate(self.cases):
            self._verdicts[index].setText(case.verdict())
            self._wins[index].show_bars([(side.name, rate, side_colour(side)) for side, rate in case.wins().items()])
            self._lengths[index].show_turns(lengths[index], *_scale(lengths))
            self._notes[index][0].setText(_counted(case))
            self._notes[index][1].setText(_median(lengths[index]))
        if len(self.cases) > 1:
            self._comparison.setText(compared(*self.cases))


class MilestonesPane(Pane):
    def __init__(self, cases: Sequence[Findings]) -> None:
        super().__init__(cases)
        self._charts = []
        for case, card in zip(cases, self.cards, strict=True):
            for name in case.milestones:
                chart = TurnChart(name, theme().warn)
                self._charts.append((case, name, chart, _headed(card, f"{name}: games by turn", chart, 1)))

    def refresh(self) -> None:
        last = _scale([one.lengths() for one in self.cases])[0]
        for case, name, chart, note in self._charts:
            games = case.turns_of(name)
            chart.show_turns(games, last, _scale([one.turns_of(name) for one in self.cases])[1])
            note.setText(f"In {games.total()} of {plural(len(case.finished), 'game')}. {_median(games)}")


class SurvivalPane(Pane):
    def __init__(self, cases: Sequence[Findings]) -> None:
        super().__init__(
            cases, label("How often each piece ends the game still in action, with the 95% interval.", "muted")
        )
        self._charts = [RateChart("Survival") for _ in cases]
        for card, chart in zip(self.cards, self._charts, strict=True):
            add(card, chart, None)

    def refresh(self) -> None:
        for case, chart in zip(self.cases, self._charts, strict=True):
            sides = case.view.sides
            chart.show_bars([(one.name, rate, side_colour(party_of(sides, one.side))) for one, rate in case.survival()])


class CasualtiesPane(Pane):
    def __init__(self, cases: Sequence[Findings]) -> None:
        sides = {party.id: Option(party.id, party.name) for case in cases for party in case.view.sides}
        self._whose = Editor(Pick((Option("", "Everyone"), *sides.values())), "", "Whose casualties")
        self._whose.setMinimumWidth(200)
        key = label("Dark red is where a few fell, and pale yellow where most did.", "muted")
        super().__init__(cases, frame(row(self._whose, key, None)))
        self._whose.changed.connect(self.refresh)
        self._maps = [HeatMap(case.view) for case in cases]
        self._notes = [
            _headed(card, "Where they fell", one, 1) for card, one in zip(self.cards, self._maps, strict=True)
        ]

    def refresh(self) -> None:
        heats = []
        for case, chart, note in zip(self.cases, self._maps, self._notes, strict=True):
            falls, games = case.falls(self._whose.value() or None), max(1, len(case.finished))
            heats.append(density(chart.board, falls) / games)
            note.setText(
                f"{plural(len(falls), 'casualty', 'casualties')} on the table, {len(falls) / games:.1f} a game."
            )
        for chart, heat in zip(self._maps, heats, strict=True):
            chart.show_heat(heat, max(float(one.max()) for one in heats))


def compared(first: Findings, second: Findings) -> str:
    """What the variant does to the first side that the two have in common."""
    after = {party.id: rate for party, rate in second.wins().items()}
    for party, rate in first.wins().items():
        if party.id in after and rate.of and after[party.id].of:
            gain, low, high = difference(rate, after[party.id])
            return (
                f"{party.name}: {percent(rate.share)} becomes {percent(after[party.id].share)}, "
                f"{_points(gain)} points ({_points(low)} to {_points(high)}). "
                + ("That could be luck." if low <= 0 <= high else "That is unlikely to be luck.")
            )
    return ""


def _points(share: float) -> str:
    return f"{round(share * 100):+}".replace("-", "−")


def _scale(counts: Sequence[Counter[int]]) -> tuple[int, int]:
    return max(1, *(max(one, default=1) for one in counts)), max(max(one.values(), default=1) for one in counts)


def _median(turns: Counter[int]) -> str:
    return f"The median is turn {median_low(turns.elements())}." if turns else ""


def _counted(case: Findings) -> str:
    won, finished = sum(bool(game.winner) for game in case.finished), len(case.finished)
    others = {"drawn": finished - won, "unfinished": len(case.games) - finished, "lost": len(case.lost)}
    besides = ", ".join(f"{count} {name}" for name, count in others.items() if count)
    return f"Of {plural(won, 'decided game')}{f' (besides {besides})' * bool(besides)}. The green band is a fair game."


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
    winner = case.contender(game.winner)
    result = f"Won by {winner.name}" if winner else "Drawn" if game.finished else "Unfinished"
    return number, case.title, result, game.turns, len(game.casualties), in_units(game.verdict)
