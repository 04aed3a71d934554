"""Shading on the console's table, while it shows one side's view."""

from PySide6.QtCore import QObject, QTimer

from ui.board.canvas import BoardCanvas
from ui.session import Session
from umpire.engine.scene import Overlay
from umpire.engine.views.shading import shading

AFTER_MS = 30
"""It is worked out this long after a change, so that no click waits for it."""


class Shade(QObject):
    def __init__(self, session: Session, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
        self._session, self._canvas = session, canvas
        self.overlays: tuple[Overlay, ...] = ()
        self._audience = ""
        self._due = QTimer(self, singleShot=True, interval=AFTER_MS)
        self._due.timeout.connect(self._work_out)
        canvas.redrawn.connect(self._draw)

    def follow(self) -> None:
        """One side's shading goes at once when another's view is shown."""
        view = self._session.view
        if view.audience != self._audience and self.overlays:
            self.overlays = ()
            self._canvas.show_over("shade")
        self._audience = view.audience
        self._due.start() if view.audience in self._session.game.state.sides else self._due.stop()

    def _work_out(self) -> None:
        session, game = self._session, self._session.game
        if session.step is not None:
            state = game.history.state_at(session.step)
        else:
            state = game.waiting.run.context.state if game.waiting and session.view.prompt else game.state
        self.overlays = shading(game.system, state, self._audience)
        self._canvas.show_over("shade", self.overlays)

    def _draw(self) -> None:
        if self.overlays:
            self._canvas.show_over("shade", self.overlays)
