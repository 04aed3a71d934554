"""What the console and a campaign's page share: the top bar and its menus, the log, and the curtain."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QStackedLayout, QWidget

from ui.console.log.pane import LogPane
from ui.console.menus import Menus
from ui.console.secrecy import Curtain, Peeking
from ui.console.topbar import NextStep, TopBar
from ui.session import Session
from ui.shell import Shell
from ui.widgets.actions import Action
from ui.widgets.basics import Grow, column, divider, frame, row


class GamePage(QWidget):
    """A page that is built on this calls `lay_out`, fills the main menu, and then calls `start`."""

    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__()
        self.session, self.shell = session, shell
        self.log = LogPane(session, shell)
        self.menus = Menus(self, session, shell, self.draw_curtain, self.redraw, self.undo)
        self.middle = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self._curtain, self._layers = Curtain(session, self._lift_curtain), QStackedLayout(self)
        self._players_keys: list[Action] = []
        Peeking(self, session)

    @property
    def curtained(self) -> bool:
        return self._layers.currentWidget() is self._curtain

    def players_key(self, title: str, run: Callable[[], object], key: str) -> Action:
        """One that works for a player who has been handed the laptop, as nothing in the menus does."""
        self._players_keys.append(Action(self, title, run, key))
        return self._players_keys[-1]

    def lay_out(self, left: QWidget | None, centre: QWidget, right: QWidget, next_step: NextStep) -> None:
        self.top = TopBar(self.session, self.shell, self.menus, next_step)
        self.middle.addWidget(centre)
        self.middle.addWidget(self.log)
        self.middle.setStretchFactor(0, 1)
        body = row(*([left] if left else []), Grow(self.middle), divider(upright=True), right, gap=0)
        self._layers.addWidget(frame(column(self.top, divider(), body, gap=0)))
        self._layers.addWidget(self._curtain)

    def start(self) -> None:
        self.session.changed.connect(self._lock)
        self._lock()
        if self.session.handed_to:
            self.draw_curtain(self.session.handed_to)

    def undo(self) -> None:
        self.session.undo()

    def redraw(self) -> None:
        """After a change of theme or units."""
        self.log.lines.redraw()
        self.session.refresh()
        self.update()

    def draw_curtain(self, side: str) -> None:
        self._layers.setCurrentWidget(self._curtain)
        self._curtain.draw_for(side)
        self._lock()

    def _lift_curtain(self) -> None:
        self._layers.setCurrentIndex(0)
        self._lock()
        self.setFocus()

    def _lock(self) -> None:
        self.menus.refresh(locked=self.curtained or bool(self.session.handed_to))
        for action in self._players_keys:
            action.setEnabled(not self.curtained)
