"""Runs a command that writes a file beside the console, so that the window never waits for it."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from PySide6.QtCore import QCoreApplication, QProcess, QProcessEnvironment, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from ui.shell import Shell
from ui.widgets.basics import button, column, label, named, restyle, row

ROOT = Path(__file__).parent.parent.parent
LAST_WAIT_MS = 60_000
"""How long the program waits, as it quits, for a file that is being made."""


def start_umpire(process: QProcess, arguments: Sequence[str]) -> None:
    environment = QProcessEnvironment.systemEnvironment()
    environment.insert("PYTHONPATH", os.pathsep.join(filter(None, (str(ROOT), environment.value("PYTHONPATH")))))
    environment.insert("PYTHONIOENCODING", "utf-8")
    process.setProcessEnvironment(environment)
    umpire = [] if getattr(sys, "frozen", False) else ["-P", "-m", "ui"]
    process.start(sys.executable, [*umpire, *arguments])


class Making(QWidget):
    """Shows its progress with a Cancel button, and then how it went. `busy` says whether it is at work."""

    busy = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self._process = QProcess(self)
        self._path = Path()
        self._cancelled = False
        self.bar = named("Progress", QProgressBar(textVisible=False))
        self.bar.setFixedHeight(8)
        self.status = label(wrap=True)
        self._cancel, self._open = button("Cancel", self.cancel), button("Open it", self._open_file)
        self.setLayout(column(self.status, self.bar, row(self._cancel, self._open, None)))
        for widget in (self.bar, self._cancel, self._open):
            widget.hide()
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._finished)
        self._process.errorOccurred.connect(self._failed)

    @property
    def running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def ask_and_start(self, arguments: Sequence[str], stem: str, suffix: str) -> None:
        kinds = f"{suffix[1:].upper()} (*{suffix})"
        name, _ = QFileDialog.getSaveFileName(self, "Save as", str(Path.home() / f"{stem}{suffix}"), kinds)
        if not name:
            return
        path = Path(name if name.lower().endswith(suffix) else name + suffix)
        if str(path) != str(Path(name)) and path.exists():  # The chooser did not ask about this one.
            self._show(f"{path} already exists. Choose it by its full name to replace it.", "bad")
        else:
            self.start(arguments, path)

    def start(self, arguments: Sequence[str], path: Path) -> None:
        self._path, self._cancelled = path, False
        self.bar.setRange(0, 0)
        self._show(f"Making {path.name}…", "muted", working=True)
        start_umpire(self._process, [*arguments, f"--output={path}", "--progress"])

    def cancel(self) -> None:
        """The file is replaced only at the very end, and whole."""
        if self.running:
            self._cancelled = True
            self._process.kill()
            self._process.waitForFinished(2000)

    def finish_alone(self) -> None:
        """Its page is being left. The work goes on, and the window says how it went."""
        if self.running:
            self.setParent(window := self.window())
            self.hide()
            self.busy.disconnect()
            self.busy.connect(self._tell_the_window)
            if app := QCoreApplication.instance():
                app.aboutToQuit.connect(self._wait)
            cast(Shell, window).tell(f"{self._path.name} is still being made.")

    def _tell_the_window(self) -> None:
        cast(Shell, self.window()).tell(self.status.text(), bad=self.status.property("role") == "bad")
        self.deleteLater()

    def _wait(self) -> None:
        self._process.waitForFinished(LAST_WAIT_MS)

    def _read(self) -> None:
        while self._process.canReadLine():
            match bytes(self._process.readLine().data()).decode(errors="replace").strip().split(maxsplit=3):
                case ["progress", done, total, doing] if done.isdecimal() and total.isdecimal():
                    self.status.setText(f"Making {self._path.name}. {doing}…")
                    self.bar.setRange(0, int(total) + 1)
                    self.bar.setValue(int(done) + 1)

    def _finished(self, code: int, status: QProcess.ExitStatus) -> None:
        if code == 0 and status == QProcess.ExitStatus.NormalExit:
            self._show(f"Saved as {self._path}", "good")
        elif self._cancelled:
            self._show("Cancelled.", "muted")
        else:
            lines = bytes(self._process.readAllStandardError().data()).decode(errors="replace").splitlines()
            causes = [line.removeprefix("umpire: ") for line in lines if line.startswith("umpire")]
            self._show("\n".join(causes) or f"{self._path.name} could not be made.", "bad")

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._show(f"{self._path.name} could not be made: {self._process.errorString()}", "bad")

    def _show(self, text: str, role: str, *, working: bool = False) -> None:
        self.status.setText(text)
        restyle(self.status, role)
        self.bar.setVisible(working)
        self._cancel.setVisible(working)
        self._open.setVisible(role == "good")
        self.busy.emit(working)

    def _open_file(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(self._path)):
            self._show(f"No program here opens {self._path}.", "bad")
