"""Worker processes, looked in on from the window's own thread."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from umpire.bots.workers import Workers, cores
from umpire.engine.errors import UmpireError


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
