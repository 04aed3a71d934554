"""Who plays which squad."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QCompleter, QGridLayout, QLineEdit, QWidget

from ui.session import Session
from ui.widgets.basics import add, button, clear, column, frame, label, named, row
from umpire.engine.scene import Token
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.host.tonight import figures, played_by, player_of, shares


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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A list of names would keep the click that closes it."""
        pressed = event.type() == QEvent.Type.MouseButtonPress
        if not (pressed and isinstance(event, QMouseEvent) and isinstance(watched, QWidget)):
            return False
        at, window = event.globalPosition().toPoint(), self.window()
        under = window.childAt(window.mapFromGlobal(at))
        if watched.geometry().contains(at) or not isinstance(under, QAbstractButton | QLineEdit):
            return False
        watched.hide()
        under.setFocus()
        if isinstance(under, QAbstractButton):
            under.click()
        return True

    def on_to_the_next(self) -> bool:
        """From a name that has been typed, the keys go on to the next blank one. False if there is none."""
        boxes = [one for one in self.findChildren(QLineEdit) if one.isVisible()]
        typed = next((at for at, one in enumerate(boxes) if one.hasFocus() and one.text()), len(boxes))
        if blank := next((one for one in boxes[typed:] if not one.text()), None):
            blank.setFocus()
        return blank is not None

    def _grid(self, own: Sequence[tuple[str, list[Token]]]) -> QWidget:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        for number, (title, share) in enumerate(own):
            names = {player_of(figure, self.players) for figure in share}
            box = QLineEdit(names.pop() if len(names) == 1 else "", maxLength=40)
            box.setPlaceholderText("Several" if names else "Nobody")
            box.setCompleter(completer := QCompleter(self._regulars, box))
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            if popup := completer.popup():
                popup.installEventFilter(self)
            box.textChanged.connect(partial(self._name, share))
            box.setFixedWidth(170)
            grid.addWidget(label(title, wrap=True), number, 0)
            grid.addWidget(named(f"Player of {title}", box), number, 1)
        return frame(grid)

    def _name(self, share: Sequence[Token], name: str) -> None:
        for figure in share:
            self.players |= played_by(name.strip(), figure)
