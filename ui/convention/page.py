"""The convention desk: the next game, the clock, who is playing, and the day so far."""

from collections.abc import Callable, Iterator
from datetime import date

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from ui.convention.results import tally
from ui.session import Session
from ui.shell import Shell
from ui.widgets.basics import Item, button, column, frame, label, row, scrolling
from ui.widgets.editors import Editor
from ui.widgets.sheets import BarChart, bars_of
from umpire.engine.commands.running import together
from umpire.engine.fields import Number
from umpire.engine.rules import Command
from umpire.engine.state import Piece
from umpire.host.preferences import Slot
from umpire.storage import folders

AGAIN = (
    "The same scenario with your terrain and options, fresh secrets, no names and new seat codes. This game is kept, "
    "and the start page lists it."
)


class ConventionPage(QWidget):
    def __init__(
        self, session: Session, shell: Shell, play_again: Callable[[], None], explain: Callable[[], None]
    ) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self._names: dict[str, QLineEdit] = {}
        slot = session.preferences.slot or Slot(minutes=45)
        self._minutes = Editor(Number(1, 600, unit="minutes"), slot.minutes, "Slot")
        start = button("Restart the clock" if slot.ends else "Start the clock", self._start_clock)
        clock = "As the slot runs out the console offers Last turn. In each later game the clock starts with turn 1."
        left = column(
            _card(
                "The next game",
                label(AGAIN, "muted", wrap=True),
                row(button("Play it again", play_again, "primary"), button("How to play", explain), None),
            ),
            _card(
                "The time slot",
                label(clock, "muted", wrap=True),
                row(self._minutes, start, button("No clock", self._stop_clock), None),
            ),
            _card("Today", *([*_tallies()] or [label("No game has begun yet.", "muted")])),
            None,
            gap=16,
        )
        names = _card("Who is playing", self._name_grid(), row(button("Keep the names", shell.leave, "primary"), None))
        both = row(left, column(names, None), gap=16, margin=24)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self.setLayout(column(scrolling(frame(both))))

    def _name_grid(self) -> QLayout:
        grid = QGridLayout()
        view = self._session.view
        for number, token in enumerate(one for one in view.scene.tokens if one.side and one.group and not one.ghost):
            if piece := self._session.known.maybe(Piece, token.id):
                self._names[token.id] = box = QLineEdit(piece.player, maxLength=40)
                box.setAccessibleName(f"Player of {token.name}")
                box.returnPressed.connect(self.focusNextChild)
                grid.addWidget(label(token.name), number, 0)
                grid.addWidget(label(self._session.game.state.side_name(token.side), "muted"), number, 1)
                grid.addWidget(box, number, 2)
        return grid

    def closeEvent(self, event: QCloseEvent) -> None:
        """The names are kept however the page is left."""
        state = self._session.game.state
        typed = {id: box.text().strip() for id, box in self._names.items() if id in state}
        changes = [
            Command("adjust", id, {"player": name}) for id, name in typed.items() if name != state.get(Piece, id).player
        ]
        if changes:
            self._session.replay(None)
            self._session.play(self._session.host.act, together(*changes))

    def _start_clock(self) -> None:
        self._session.prefer(slot=Slot(minutes=self._minutes.value()).started())
        self._shell.tell(f"The clock is running: {self._minutes.value()} minutes.")

    def _stop_clock(self) -> None:
        self._session.prefer(slot=None)
        self._shell.tell("The clock is off.")


def _card(title: str, *items: Item) -> QWidget:
    return frame(column(label(title, "strong"), *items, gap=10, margin=16), "card")


def _tallies() -> Iterator[QWidget]:
    for sheet in tally(folders.games(), date.today()):
        yield label(sheet.title, "heading")
        chart = BarChart()
        chart.show_bars(bars_of(sheet))
        yield chart
