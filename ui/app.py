"""Starts the console."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from ui.opening import game_for
from ui.window import Window
from umpire.storage import folders

log = logging.getLogger("umpire")


def run(target: str | None = None) -> int:
    """Opens a game, a scenario or else the start page. A bad target raises `UmpireError` before any window shows."""
    game = game_for(target) if target else None
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("Umpire")
    app.setDesktopFileName("umpire")
    app.setWindowIcon(QIcon(str(Path(__file__).with_name("art") / "icon.svg")))
    window = Window(game)
    _report_faults_in(window)
    room = app.primaryScreen().availableGeometry()
    window.resize(min(1600, room.width()), min(960, room.height()))
    window.show()
    return app.exec()


def _report_faults_in(window: Window) -> None:
    """A fault goes to a file, and the umpire gets a sentence."""
    path = folders.home() / "faults.log"
    log.addHandler(logging.NullHandler())
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        log.addHandler(RotatingFileHandler(path, maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True))

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            window.close()
            return
        log.error("Unexpected fault", exc_info=(kind, error, trace))
        window.tell(
            f"Something went wrong in the console. Every step so far is stored. Details are in {path}.", bad=True
        )

    sys.excepthook = report
