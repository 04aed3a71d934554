"""Joins the computer player to a console page."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication

from ui.computer.computer import Computer
from ui.computer.controls import Controls
from ui.computer.exhibition import Exhibition
from ui.computer.seating import SeatingCard
from umpire.bots.stand_in import Handed

if TYPE_CHECKING:
    from ui.console.page import ConsolePage


class ComputerDesk(QObject):
    def __init__(self, page: "ConsolePage") -> None:
        super().__init__(page)
        self._page, self._session = page, page.session
        self.computer = Computer(page.session, self._held, self)
        self.exhibition: Exhibition | None = None
        page.panel.add_notice(Controls(self.computer, page.session, self.open_card, page.panel))
        QShortcut(QKeySequence("Ctrl+Space"), page, self.computer.toggle)
        QShortcut(QKeySequence("Ctrl+."), page, self.computer.step)

    @property
    def exhibiting(self) -> bool:
        return self.exhibition is not None and self.exhibition.shown is not None

    def open_card(self) -> None:
        title = "Stop the demonstration" if self.exhibiting else "Let it play itself on the player screen"
        self._page.panel.open_card(partial(SeatingCard, self._hand, (title, self._toggle_exhibition)))

    def _held(self) -> bool:
        """Another page or the curtain is in front, a form or a menu is open, or something is being dragged."""
        panel, pressed = self._page.panel, QApplication.mouseButtons() != Qt.MouseButton.NoButton
        return not panel.isVisible() or bool(panel.card or QApplication.activePopupWidget() or pressed)

    def _hand(self, handed: Handed, solo: str | None) -> None:
        """A lone player has just seen the umpire's view, so a game that has not begun is dealt again."""
        game, newly = self._session.game, solo and solo != self._session.solo
        self.computer.hand(handed, solo)
        if newly and game.history.head == 1 and "campaign" not in game.preferences:
            self._page.players.play_again()
            self._page.shell.tell("The game has been dealt again, so its secrets are new to you.")

    def _toggle_exhibition(self) -> None:
        self.exhibition = self.exhibition or Exhibition(self._session, self._page.players.projector, self)
        self.exhibition.stop() if self.exhibiting else self.exhibition.start()
