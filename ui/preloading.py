"""The start page comes up without the engine. While the umpire looks it over, this imports what any game will need."""

from importlib import import_module

from PySide6.QtCore import QEvent, QObject, QTimer

from ui.lasting import kept_for_good
from ui.window import Window

PAUSE_MS = 10
MODULES = (
    "pydantic.types",
    "pydantic.main",
    "umpire.engine.fields",
    "umpire.engine.scene",
    "umpire.engine.rules",
    "umpire.storage.catalogue.loading",
    "umpire.engine.views.view",
    "umpire.engine.game",
    "umpire.host.opening",
    "numpy",
    "shapely",
    "umpire.boards.measured.board",
    "umpire.mechanics.missions.script",
    "umpire.mechanics.missions.system",
    "ui.session",
    "ui.board.view",
    "ui.console.action.panel",
    "ui.console.page",
    "ui.tonight.page",
)
"""Each adds a little to those before it, so that no click waits long for one."""


class Preloader(QObject):
    """It begins once the window has been painted, and stops when a game is open: play must not wait for it."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._left = window, list(MODULES)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(PAUSE_MS, self, self._load_one)
        return False

    def _load_one(self) -> None:
        if self._left and not self._window.session:
            with kept_for_good():
                import_module(self._left.pop(0))
            QTimer.singleShot(PAUSE_MS, self, self._load_one)
