"""Writes a finished game's report for each side that has a phone, and hands it to the server."""

from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QTemporaryDir

from ui.phones.service import PhoneService
from ui.printing.making import start_umpire
from umpire.engine.state import State


@dataclass(eq=False)
class Finished:
    """A game that is over. `sides` are by token, and `written` by side. A report that could not be made is empty."""

    path: Path
    state: State
    sides: dict[str, str] = field(default_factory=dict)
    written: dict[str, bytes] = field(default_factory=dict)

    @property
    def reports(self) -> dict[str, bytes | None]:
        return {token: self.written.get(side) for token, side in self.sides.items()}


class TakeHome(QObject):
    """One report is written at a time, beside the console. Any change to the game, such as Undo, withdraws its own."""

    def __init__(self, service: PhoneService) -> None:
        super().__init__(service)
        self._service, self._session = service, service.session
        self._process = QProcess(self)
        self._folder = QTemporaryDir()
        self.finished: Finished | None = None
        self._last: Finished | None = None
        self._writing: tuple[Finished, str] | None = None
        self._process.finished.connect(self._written)
        self._process.errorOccurred.connect(self._failed)
        service.changed.connect(self._follow)
        self._session.played.connect(self._follow)
        self._session.closing.connect(self._close)

    def keep(self, last: Finished | None) -> None:
        """The players of the game before this one can still fetch theirs, with their old codes."""
        self._last = last
        self._follow()

    @property
    def _file(self) -> Path:
        return Path(self._folder.filePath("report.html"))

    def _follow(self) -> None:
        game, server = self._session.game, self._service.server
        if not (server and game.path and game.state.clock.over):
            self.finished = None
        else:
            if not (self.finished and self.finished.state is game.state):
                self.finished = Finished(game.path, game.state)
            self.finished.sides = {seat.token: seat.side for seat in self._service.seats}
        games = [one for one in (self.finished, self._last) if one and server]
        if self._writing and self._writing[0] not in games:
            self._stop()
        if server:
            server.reports = self.finished.reports if self.finished else {}
            server.last_reports = self._last.reports if self._last else {}
        due = [(one, side) for one in games for side in one.sides.values() if side not in one.written]
        if due and not self._writing:
            self._writing = over, side = due[0]
            start_umpire(self._process, ["report", str(over.path), f"--as={side}", f"--output={self._file}"])

    def _written(self, code: int, status: QProcess.ExitStatus) -> None:
        if self._writing:
            (over, side), self._writing = self._writing, None
            sound = code == 0 and status == QProcess.ExitStatus.NormalExit and self._file.is_file()
            over.written[side] = self._file.read_bytes() if sound else b""
            self._follow()

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._written(1, QProcess.ExitStatus.CrashExit)

    def _stop(self) -> None:
        if self._writing:
            self._writing = None
            self._process.kill()
            self._process.waitForFinished(2000)

    def _close(self) -> None:
        self._stop()
        self._folder.remove()
