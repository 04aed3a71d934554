"""Choosing one side's force, from those that are saved and those that scenarios field."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ui.printing.page import chooser
from ui.widgets.basics import button, column, label, row
from umpire.engine.rules.pick_up import PickUp, Size
from umpire.engine.state import Tables
from umpire.engine.state.scenario import SideEntry
from umpire.storage.catalogue.pick_up import Mustered


class ForceChoice(QWidget):
    """Until somebody has `chosen` a force here, it follows the size of the game."""

    changed = Signal()

    def __init__(
        self, rules: PickUp, tables: Tables, side: SideEntry, build: Callable[["ForceChoice", Mustered | None], None]
    ) -> None:
        super().__init__()
        self._rules, self._tables, self._side = rules, tables, side
        self._forces: list[Mustered] = []
        self.chosen = False
        self.box, self._problem = chooser(f"{side.name} force", {}), label(role="warn", wrap=True)
        self.box.setMaxVisibleItems(24)
        links = [
            button("Edit", lambda: build(self, self.mustered), "link"),
            button("New", lambda: build(self, None), "link"),
        ]
        for link in links:
            link.setAccessibleName(f"{link.text()}: {side.name} force")
        self.setLayout(column(row(label(side.name, "heading"), None, *links, gap=2), self.box, self._problem, gap=2))
        self.box.activated.connect(self._picked)

    @property
    def mustered(self) -> Mustered | None:
        return self._forces[self.box.currentIndex()] if self._forces else None

    def offer(self, forces: Sequence[Mustered]) -> None:
        """The one that is shown stays, as it is now saved."""
        was = self.mustered
        self._forces = [one for one in forces if self._rules.serves(self._tables, one.force, self._side.id)]
        self.box.clear()
        self.box.addItems([self._line(one) for one in self._forces])
        self.box.view().setMinimumWidth(min(560, self.box.view().sizeHintForColumn(0) + 24))
        if was:
            self.show_force(next((one for one in self._forces if one.path and one.path == was.path), was))

    def take(self, mustered: Mustered) -> bool:
        """False if it is a force for the other side."""
        if not self._rules.serves(self._tables, mustered.force, self._side.id):
            return False
        self.show_force(mustered)
        self.chosen = True
        return True

    @property
    def candidates(self) -> list[Mustered]:
        return [self.mustered] if self.chosen and self.mustered else self._forces

    def check(self, size: Size) -> bool:
        """Says what is against the rules, and whether anything is."""
        problems = list(self._rules.problems(self._tables, self.mustered.force, size)) if self.mustered else []
        self._problem.setText(" ".join(problems[:2]))
        self._problem.setVisible(bool(problems))
        return bool(problems)

    def _line(self, mustered: Mustered) -> str:
        return f"{self._rules.amount(self._rules.cost(self._tables, mustered.force))}  ·  {mustered.name}"

    def show_force(self, mustered: Mustered) -> None:
        if mustered not in self._forces:
            self._forces.append(mustered)
            self.box.addItem(self._line(mustered))
        self.box.setCurrentIndex(self._forces.index(mustered))

    def _picked(self) -> None:
        self.chosen = True
        self.changed.emit()
