"""The balance lab's page: the form, the progress, and the results as they come."""

import math
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QProgressBar, QTabWidget, QWidget

from ui.lab.form import LabForm
from ui.lab.panes import BalancePane, CasualtiesPane, GamesPane, MilestonesPane, Pane, SurvivalPane
from ui.library.faults import explained
from ui.reports.replay import ReplayPage
from ui.shell import Shell
from ui.widgets.basics import Grow, button, column, divider, frame, label, named, row, scrolling
from umpire.bots.findings import Findings
from umpire.bots.observing import play_and_observe, play_and_record
from umpire.bots.workers import Lost, Workers, cores, dismiss_tracker
from umpire.engine.errors import UmpireError
from umpire.engine.rules import System
from umpire.engine.words import plural
from umpire.host.reading import ReadOnlyGame

CAVEAT = (
    "These are computer players’ results, not playtests. "
    "They can show that a scenario is lopsided, but people will find plans that the computer misses."
)
EMPTY = "Is it fair? Pick a scenario and press Run.\nComputer players play it many times, and the results appear here."


class Runner(QObject):
    """`arrived` carries a list of tasks with their results. `ended` carries an error's message, or nothing."""

    arrived = Signal(object)
    ended = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.workers: Workers[Any, Any] | None = None
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._look)

    def start(self, job: Callable[[Any], Any], tasks: Iterable[Any]) -> None:
        self.stop()
        self.workers = Workers(job, tasks, cores())
        self._timer.start()

    def stop(self) -> None:
        """Every process has gone when this returns."""
        workers, self.workers = self.workers, None
        self._timer.stop()
        if workers:
            workers.close()

    def _look(self) -> None:
        workers, fault = self.workers, ""
        if workers is None:
            return
        try:
            if news := workers.collect(0):
                self.arrived.emit(news)
        except UmpireError as error:
            fault = str(error)
        if workers is self.workers and (fault or not workers.busy):
            self.stop()
            self.ended.emit(fault)


class LabPage(QWidget):
    """`path` is the scenario to start with."""

    def __init__(self, shell: Shell, path: Path | None = None) -> None:
        super().__init__()
        self._shell = shell
        self.cases: list[Findings] = []
        self.form = LabForm(path)
        self.runner, self._recorder = Runner(self), Runner(self)
        self._began = 0.0
        self._replaying: tuple[System, str]
        self._run, self._cancel = button("Run", self.run, "primary"), button("Cancel", self.cancel)
        self._progress = named("Games played", QProgressBar(textVisible=False))
        self._progress.setFixedHeight(8)
        self._status, self._trouble = label(role="muted", wrap=True), label(role="bad", wrap=True)
        self._empty = label(EMPTY, "muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.tabs = named("Results", QTabWidget())
        self._redraw = QTimer(self, singleShot=True, interval=400)
        self._lay_out()
        self._redraw.timeout.connect(self._draw)
        self.tabs.currentChanged.connect(self._draw)
        self.runner.arrived.connect(self._arrived)
        self.runner.ended.connect(self._ended)
        self._recorder.arrived.connect(self._recorded)
        self._recorder.ended.connect(self._trouble_with)
        self._show_running(False)

    @property
    def played(self) -> int:
        return sum(len(case.games) + len(case.lost) for case in self.cases)

    def run(self) -> None:
        """Variants take turns, so that they fill in together. Earlier results stay if the new ones cannot start."""
        try:
            self.cases = cases = self.form.findings()
        except Exception as error:
            self._trouble.setText(explained(error))
            return
        tasks = [(index, number) for number in range(1, self.form.games + 1) for index in range(len(cases))]
        self._make_tabs()
        self._progress.setRange(0, len(tasks))
        self._trouble.clear()
        self._began = time.monotonic()
        self.runner.start(partial(play_and_observe, [case.trial for case in cases]), tasks)
        self._show_running(True)
        self._arrived([])

    def cancel(self) -> None:
        self.runner.stop()
        self._ended("")

    def replay(self, case: Findings, number: int) -> None:
        """No game is kept: its seed plays it again."""
        self._replaying = case.trial.system, f"{case.title}: simulated game {number}"
        self._recorder.start(partial(play_and_record, case.trial), [number])
        self._shell.tell(f"Playing game {number} again…")

    def closeEvent(self, event: QCloseEvent) -> None:
        self.runner.stop()
        self._recorder.stop()
        self._redraw.stop()
        dismiss_tracker()

    def _lay_out(self) -> None:
        controls = column(self.form, 6, row(self._run, self._cancel), self._progress, self._status, self._trouble, None)
        controls.setContentsMargins(20, 16, 20, 16)
        left = scrolling(frame(controls))
        left.setFixedWidth(310)
        results = column(label(CAVEAT, "warn", wrap=True), Grow(self._empty), gap=4, margin=(20, 14, 20, 16))
        results.addWidget(self.tabs, 1)
        body = row(left, divider(upright=True), Grow(results), gap=0)
        self.setLayout(body)
        self.setFocusProxy(self.form.scenario)
        self.tabs.hide()

    def _make_tabs(self) -> None:
        cases, index = self.cases, self.tabs.currentIndex()
        old = [self.tabs.widget(one) for one in range(self.tabs.count())]
        self.tabs.clear()
        for pane in filter(None, old):
            pane.deleteLater()
        self.tabs.addTab(BalancePane(cases), "Balance")
        self.tabs.addTab(MilestonesPane(cases), "Milestones")
        self.tabs.addTab(SurvivalPane(cases), "Survival")
        self.tabs.addTab(CasualtiesPane(cases), "Casualties")
        self.tabs.addTab(GamesPane(cases, self.replay), "Games")
        self.tabs.setCurrentIndex(max(0, index))
        self._empty.hide()
        self.tabs.show()

    def _show_running(self, on: bool) -> None:
        focused = self._run.hasFocus() or self._cancel.hasFocus()
        self._run.setEnabled(not on)
        self._cancel.setEnabled(on)
        self._progress.setVisible(on)
        if focused:
            (self._cancel if on else self._run).setFocus()

    def _arrived(self, news: list[tuple[tuple[int, int], Any]]) -> None:
        for (index, number), result in news:
            self.cases[index].add(number, result)
            if isinstance(result, Lost):
                lost = plural(sum(len(case.lost) for case in self.cases), "game")
                self._trouble.setText(f"{lost} lost, and left out of the results. Game {number}: {result.why}.")
        played, total = self.played, self._progress.maximum()
        left = (time.monotonic() - self._began) * (total - played) / played if played >= 4 else 0
        self._progress.setValue(played)
        self._status.setText(f"{played} of {plural(total, 'game')}." + f" About {_duration(left)} to go." * bool(left))
        if not self._redraw.isActive():
            self._redraw.start()

    def _ended(self, fault: str) -> None:
        played, total, took = self.played, self._progress.maximum(), _duration(time.monotonic() - self._began)
        stopped = f"Stopped after {played} of {plural(total, 'game')}."
        self._status.setText(stopped if played < total else f"{plural(played, 'game')} in {took}.")
        self._trouble_with(fault)
        self._show_running(False)
        self._draw()

    def _trouble_with(self, fault: str) -> None:
        if fault:
            self._trouble.setText(fault)

    def _draw(self) -> None:
        if isinstance(pane := self.tabs.currentWidget(), Pane | GamesPane):
            pane.refresh()

    def _recorded(self, news: list[tuple[int, Any]]) -> None:
        (number, line), system = news[0], self._replaying[0]
        if isinstance(line, Lost):
            self._shell.tell(f"Game {number} could not be played again: {line.why}.", bad=True)
        else:
            game = ReadOnlyGame.of_steps(system, line)
            self._shell.visit(ReplayPage(game), self._replaying[1])


def _duration(seconds: float) -> str:
    return plural(math.ceil(seconds), "second") if seconds < 90 else plural(round(seconds / 60), "minute")
