"""The log's entries as a Qt model, which is also what a screen reader reads."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ui.theme import party_of, side_text
from ui.units import in_units
from ui.widgets.faces import face_name
from umpire.engine.scene import Chip
from umpire.engine.state import EVERYONE
from umpire.engine.views.view import Entry, Party
from umpire.engine.words import titled

WHY, AMEND = "Why?", "Amend"
ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex


def when(entry: Entry) -> str:
    return f"{entry.turn} · {titled(entry.phase)}" if entry.turn else titled(entry.phase)


class LogModel(QAbstractListModel):
    """Only the umpire's log says who was told each line. It offers Amend, as does everyone's if it is `discreet`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.sides: tuple[Party, ...] = ()
        self.umpire = self.discreet = False
        self.has_answers: Callable[[int], bool] = lambda step: True
        """Only the umpire's log asks, since whether a step has any could betray a secret roll."""

    def show_entries(self, entries: list[Entry], sides: tuple[Party, ...], *, umpire: bool) -> bool:
        """Replaces the rows from the first that differs, however early that is, and says whether any did."""
        kept = _shared_start(self.entries, entries) if (sides, umpire) == (self.sides, self.umpire) else 0
        self.sides, self.umpire = sides, umpire
        if kept == len(self.entries) == len(entries):
            return False
        if kept < len(self.entries):
            self.beginRemoveRows(ROOT, kept, len(self.entries) - 1)
            del self.entries[kept:]
            self.endRemoveRows()
        if kept < len(entries):
            self.beginInsertRows(ROOT, kept, len(entries) - 1)
            self.entries += entries[kept:]
            self.endInsertRows()
        return True

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return in_units(self.entries[index.row()].text)
        if index.isValid() and role == Qt.ItemDataRole.AccessibleTextRole:
            return self._spoken(self.entries[index.row()])
        return None

    def links(self, entry: Entry) -> list[str]:
        offered = {
            WHY: entry.rule or entry.why or entry.rolls or entry.otherwise,
            AMEND: entry.step > 1 and (self.has_answers(entry.step) if self.umpire else self.discreet),
        }
        return [link for link, on in offered.items() if on]

    def audience(self, entry: Entry) -> tuple[Chip, str]:
        """Who was told, and the ink that it is written in."""
        parties = [party for id in entry.to if (party := party_of(self.sides, id))]
        if EVERYONE in entry.to or len(parties) == len(self.sides) > 1:
            return Chip("Everyone"), ""
        if not parties:
            return Chip("Umpire only", "secret"), ""
        return Chip(", ".join(party.name for party in parties)), side_text(parties[0])

    def _spoken(self, entry: Entry) -> str:
        parts = [in_units(entry.text)]
        for roll in entry.rolls:
            faces = ", ".join(face_name(die.face) for die in roll.dice)
            parts.append(f"{'Typed' if roll.typed else 'Rolled'} {faces}.")
        if self.umpire:
            parts.append(f"{self.audience(entry)[0].text}.")
        return " ".join([*parts, when(entry)])


def _shared_start(old: list[Entry], new: list[Entry]) -> int:
    shorter = min(len(old), len(new))
    if old[:shorter] == new[:shorter]:
        return shorter
    return next(row for row in range(shorter) if old[row] != new[row])
