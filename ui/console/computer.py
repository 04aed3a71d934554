"""Joins the computer player to a console page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from ui.computer.computer import Computer
from ui.computer.controls import Controls
from ui.computer.exhibition import Exhibition
from ui.computer.seating import SeatingCard
from ui.console.action.panel import Panel
from ui.console.game_page import GamePage
from ui.screen.projector import Projector
from umpire.bots.roles import ComputerRoles


class ComputerPanel(QObject):
    def __init__(
        self, page: GamePage, panel: Panel, projector: Callable[[], Projector], play_again: Callable[[], object]
    ) -> None:
        super().__init__(page)
        self._page, self._session = page, page.session
        self._panel, self._projector, self._play_again = panel, projector, play_again
        self.computer = Computer(page.session, self._held, self)
        self.exhibition: Exhibition | None = None
        panel.add_notice(Controls(self.computer, page.session, self.open_card, panel))

    @property
    def exhibiting(self) -> bool:
        return self.exhibition is not None and self.exhibition.shown is not None

    def open_card(self) -> None:
        title = "Stop the demonstration" if self.exhibiting else "Let it play itself on the player screen"
        self._panel.open_card(partial(SeatingCard, self._hand, (title, self._toggle_exhibition)))

    def exhibit(self) -> None:
        self.exhibition = self.exhibition or Exhibition(self._session.host, self._projector(), self, self._session)
        self.exhibition.start()

    def _held(self) -> bool:
        """Another page or the curtain is in front, a form or a menu is open, or something is being dragged."""
        panel, pressed = self._panel, QApplication.mouseButtons() != Qt.MouseButton.NoButton
        return not panel.isVisible() or bool(panel.card or QApplication.activePopupWidget() or pressed)

    def _hand(self, roles: ComputerRoles, solo: str | None) -> None:
        """A lone player has just seen the umpire's view, so a game that has not begun is dealt again."""
        game, newly = self._session.game, solo and solo != self._session.solo
        self.computer.hand(roles, solo)
        if newly and game.history.head == 1 and not self._session.host.in_campaign:
            self._play_again()
            self._page.shell.tell("The game has been dealt again, so its secrets are new to you.")

    def _toggle_exhibition(self) -> None:
        self.exhibition.stop() if self.exhibition and self.exhibiting else self.exhibit()
