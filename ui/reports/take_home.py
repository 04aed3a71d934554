"""Writes a finished game's report for each side that has a phone, and hands it to the server."""

from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QTemporaryDir

from ui.phones.service import PhoneService
from ui.printing.making import start_umpire
from umpire.engine.state import State


class TakeHome(QObject):
    """One report is written at a time, beside the console. Any change to the game, such as Undo, withdraws them."""

    def __init__(self, service: PhoneService) -> None:
        super().__init__(service)
        self._service, self._session = service, service.session
        self._process = QProcess(self)
        self._folder = QTemporaryDir()
        self._ended: State | None = None
        self._written: dict[str, bytes] = {}
        """By side. One that could not be written is empty."""
        self._writing: str | None = None
        self._process.finished.connect(self._finished)
        self._process.errorOccurred.connect(self._failed)
        service.changed.connect(self._follow)
        self._session.played.connect(self._follow)
        self._session.closing.connect(self._close)

    @property
    def _file(self) -> Path:
        return Path(self._folder.filePath("report.html"))

    def _follow(self) -> None:
        game, server = self._session.game, self._service.server
        ended = game.state if game.state.clock.over and game.path and server else None
        if ended is not self._ended:
            self._stop()
            self._ended, self._written = ended, {}
        seats = self._service.seats if ended else ()
        if server:
            server.reports = {seat.token: self._written.get(seat.side) for seat in seats}
        if self._writing is None and (due := [seat.side for seat in seats if seat.side not in self._written]):
            self._writing = due[0]
            start_umpire(self._process, ["report", str(game.path), f"--as={due[0]}", f"--output={self._file}"])

    def _finished(self, code: int, status: QProcess.ExitStatus) -> None:
        side, self._writing = self._writing, None
        if side is not None:
            sound = code == 0 and status == QProcess.ExitStatus.NormalExit and self._file.is_file()
            self._written[side] = self._file.read_bytes() if sound else b""
            self._follow()

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._finished(1, QProcess.ExitStatus.CrashExit)

    def _stop(self) -> None:
        if self._writing is not None:
            self._writing = None
            self._process.kill()
            self._process.waitForFinished(2000)

    def _close(self) -> None:
        self._stop()
        self._folder.remove()
