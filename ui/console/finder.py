"""Ctrl+K: any piece, action or rule by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QWidget

from ui.units import in_units
from ui.widgets.basics import column, named
from umpire.engine.dice.notation import read_notation
from umpire.engine.errors import BadInput

MOST_SHOWN = 60


@dataclass(frozen=True, slots=True)
class Findable:
    name: str
    kind: str
    run: Callable[[], object]


def matching(things: Sequence[Findable], text: str) -> list[Findable]:
    """Those that hold every word. A name that starts with the text comes first."""
    wanted = text.casefold().strip()
    found = [one for one in things if all(word in f"{one.name} {one.kind}".casefold() for word in wanted.split())]
    return sorted(found, key=lambda one: (one.kind == "rule", not one.name.casefold().startswith(wanted)))[:MOST_SHOWN]


def _are_dice(text: str) -> bool:
    try:
        return bool(read_notation(text).pools)
    except BadInput:
        return False


class Finder(QFrame):
    def __init__(self, parent: QWidget, things: Sequence[Findable], roll: Callable[[str], object]) -> None:
        """`roll` is given any dice that are typed."""
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "prompt")
        self._things, self._roll = [*things, Findable("Dice roll…", "command", partial(roll, "d6"))], roll
        self._found: list[Findable] = []
        self.text = named("Find", QLineEdit(placeholderText="A piece, an action, a rule or dice"))
        self._list = named("Matches", QListWidget())
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.itemClicked.connect(self._take)
        self.text.textChanged.connect(self._search)
        self.setLayout(column(self.text, self._list, margin=12))
        self.resize(520, 420)
        self.move(parent.mapToGlobal(QPoint((parent.width() - self.width()) // 2, 70)))
        self._search()
        self.text.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self._found:
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self._list.setCurrentRow((self._list.currentRow() + step) % len(self._found))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take()
        else:
            super().keyPressEvent(event)

    def _search(self) -> None:
        self._found = matching(self._things, text := self.text.text().strip())
        if _are_dice(text):
            self._found.append(Findable(f"Roll {text}", "dice", partial(self._roll, text)))
        self._list.clear()
        self._list.addItems([in_units(f"{one.name}   ·   {one.kind}") for one in self._found])
        self._list.setCurrentRow(0)

    def _take(self) -> None:
        if self._found:
            self.close()
            self._found[self._list.currentRow()].run()
