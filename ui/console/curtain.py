"""The blank screen that a laptop shows while it changes hands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ui.session import HANDED_TO, Session
from ui.widgets.basics import add, button, clear, column, label, row


class Curtain(QWidget):
    def __init__(self, session: Session, lift: Callable[[], None]) -> None:
        super().__init__()
        self._session, self._lift = session, lift
        self._layout = column(gap=18)
        self.setLayout(self._layout)

    def draw_for(self, side: str) -> None:
        """Asks for a side's player or, with no side, for whoever is next."""
        clear(self._layout)
        names = {party.id: party.name for party in self._session.view.sides}
        title = label(f"Hand the laptop to {names[side]}" if side else "Hand the laptop back", "display")
        title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if side:
            buttons = [button(f"Show {names[side]} the table", partial(self._take, side), "primary")]
        else:
            buttons = [button(f"Hand over to {name}", partial(self.draw_for, id)) for id, name in names.items()]
        add(
            self._layout,
            None,
            title,
            row(None, *buttons, button("I am the umpire", partial(self._take, None), "secret"), None),
            None,
        )
        if side:
            self._hand_to(side)

    def _take(self, side: str | None) -> None:
        if self._hand_to(side):
            self._lift()

    def _hand_to(self, side: str | None) -> bool:
        self._session.select(())
        if self._session.handed_to != side:
            self._session.prefer(HANDED_TO, side)
        return self._session.handed_to == side
