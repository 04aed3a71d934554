"""Who plays which squad."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QGridLayout, QLineEdit, QWidget

from ui.session import Session
from ui.widgets.basics import add, button, clear, column, frame, label, named, row
from umpire.engine.scene import Token
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.host.tonight import figures, share_of

FEW = 5
"""Figures in no squad have a line each, while that gives their side no more lines than this."""


def shares(side: str, own: Sequence[Token]) -> list[tuple[str, list[str]]]:
    """What one person would play, by name."""
    squads = {one.squad: [share_of(one)] for one in own if one.squad}
    loose = [one for one in own if not one.squad]
    if len(loose) > 1 and len(squads) + len(loose) > FEW:
        return [*squads.items(), ("The others" if squads else f"All of {side}", [share_of(one) for one in loose])]
    return [*squads.items(), *((one.name, [share_of(one)]) for one in loose)]


class Seats(QWidget):
    """`players` holds the names as they are typed. While the players can see, it lists only what all of them know."""

    def __init__(
        self, session: Session, players: dict[str, str], regulars: Iterable[str], rearranged: Callable[[], None]
    ) -> None:
        super().__init__()
        self.players, self._session, self._rearranged = dict(players), session, rearranged
        self._regulars = sorted(set(regulars))
        self._sides = column(gap=6)
        self._veiled: bool | None = None
        self.setLayout(column(self._sides, None))

    def veil(self, veiled: bool) -> None:
        if veiled == self._veiled:
            return
        self._veiled, game = veiled, self._session.game
        clear(self._sides)
        listed = figures(game, EVERYONE if veiled else UMPIRE)
        for side in self._session.view.sides:
            if own := shares(side.name, [one for one in listed if one.side == side.id]):
                add(self._sides, 4, label(side.name, "heading"), self._grid(own))
        if veiled and EVERYONE not in game.system.audience:
            add(self._sides, 4, row(button("List hidden squads too", partial(self.veil, False), "secret"), None))
        self._rearranged()

    def _grid(self, own: Sequence[tuple[str, list[str]]]) -> QWidget:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        for number, (title, keys) in enumerate(own):
            names = {self.players.get(key, "") for key in keys}
            box = QLineEdit(names.pop() if len(names) == 1 else "", maxLength=40)
            box.setPlaceholderText("Several" if names else "Nobody")
            box.setCompleter(completer := QCompleter(self._regulars, box))
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            box.textChanged.connect(partial(self._name, keys))
            box.setFixedWidth(170)
            grid.addWidget(label(title, wrap=True), number, 0)
            grid.addWidget(named(f"Player of {title}", box), number, 1)
        return frame(grid)

    def _name(self, keys: Sequence[str], name: str) -> None:
        self.players |= dict.fromkeys(keys, name.strip())
