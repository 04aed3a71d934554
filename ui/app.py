"""Starts the console."""

from __future__ import annotations

import gc
import logging
import sys
from contextlib import closing, suppress
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QEvent, QEventLoop, QObject, QThread, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from ui.lasting import kept_for_good
from ui.preloading import Preloader
from ui.theme import new_application
from ui.widgets.awake import Awake
from ui.widgets.busy import Busy
from ui.window import Window
from umpire.engine.progress import listen
from umpire.storage import folders

if TYPE_CHECKING:
    from umpire.host.host import Host

SETTLED_MS = 2000
"""A new page is drawn before the desktop is asked to stay awake."""
LONGEST_WAIT_MS = 500

log = logging.getLogger("umpire")


def run(target: str | None = None, *, terminal: bool = True) -> int:
    """Opens a game, a scenario, a pack's preview or else the start page.

    With a `terminal` to report it, a bad target raises `UmpireError` before any window shows. A read-only one does not,
    since the window can offer a copy.
    """
    host, new = _game_in(target) if target and terminal else (None, False)
    app = QApplication.instance() or new_application()
    assert isinstance(app, QApplication)
    app.setApplicationName("Umpire")
    app.setDesktopFileName("umpire")
    app.setWindowIcon(QIcon(str(Path(__file__).with_name("art") / "icon.svg")))
    with kept_for_good():
        window = Window(empty=host is not None)
    listen(Busy(window).hear)
    _report_faults_in(window)
    window.game_closed.connect(lambda: _free_memory(window))
    room = app.primaryScreen().availableGeometry()
    window.resize(min(1600, room.width()), min(960, room.height()))
    # A window as tall as the screen would be pushed off the bottom by its own title bar.
    if room.height() <= 960:
        window.showMaximized()
    else:
        window.show()
    if target:
        _wait_until_shown(window)
        if not window.isVisible():  # It was closed as it came up.
            if host:
                host.close()
            return 0
        window.begin(host, tonight=new) if host else window.open(target)
    if sys.platform == "darwin":
        app.installEventFilter(Finder(window))
    Preloader(window)
    awake = Awake()

    def keep_awake() -> None:
        QTimer.singleShot(SETTLED_MS, window, lambda: awake.keep(window.session is not None))

    window.currentChanged.connect(keep_awake)
    keep_awake()
    try:
        return app.exec()
    finally:
        listen(None)
        awake.keep(False)


def _wait_until_shown(window: Window) -> None:
    """Until the desktop has put the window up, nothing in it can show the progress of a large game."""
    deadline = QDeadlineTimer(LONGEST_WAIT_MS)
    while not (window.windowHandle().isExposed() or deadline.hasExpired()):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        QThread.msleep(1)


def _free_memory(window: Window) -> None:
    """A closed game can hold hundreds of megabytes, in too few objects for Python to collect of its own accord."""
    from umpire.engine.state.memo import forget_all

    forget_all()
    QTimer.singleShot(0, window, gc.collect)  # By then its page has been deleted.


def _game_in(target: str) -> tuple[Host | None, bool]:
    """With whether it is a new one. Whatever else it may be is left for the window to open."""
    with kept_for_good():
        from ui.opening import is_army_list, is_map
        from umpire.host.opening import host_for, names_a_game
        from umpire.storage.catalogue.finding import GAME
        from umpire.storage.formats.archives import is_pack
        from umpire.storage.games.database import ReadOnly

    path = Path(target)
    if not (is_pack(path) or is_army_list(path) or is_map(path) or path.name.casefold() == GAME):
        with suppress(ReadOnly):
            return host_for(target), not names_a_game(target)
    return None, False


class Finder(QObject):
    """macOS hands over a double-clicked file as an event, and not as an argument."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open(event.file())
        return isinstance(event, QFileOpenEvent)


class FaultFile(logging.Handler):
    """Opens its file only when there is a fault to write."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(RotatingFileHandler(self._path, maxBytes=1_000_000, backupCount=1, encoding="utf-8")) as file:
                file.emit(record)


def _report_faults_in(window: Window) -> None:
    """A fault goes to a file, and the umpire gets a sentence."""
    path = folders.home() / "faults.log"
    log.addHandler(FaultFile(path))

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            window.close()
            return
        log.error("Unexpected fault", exc_info=(kind, error, trace))
        window.tell(
            f"Something went wrong in the console. Every step so far is stored. Details are in {path}.", bad=True
        )

    sys.excepthook = report
