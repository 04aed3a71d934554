"""What an import would change, before it does."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from ui.widgets.actions import Action
from ui.widgets.basics import Grow, TickBox, add, column, frame, label, named, row, scrolling
from umpire.engine.words import plural
from umpire.storage.catalogue.house_rules import Change

YOURS = "These would replace house rules of your own. Tick any that should."


class ImportReview(QWidget):
    """`take` is given the changes that are not wanted."""

    def __init__(self, file: str, changes: Sequence[Change], take: Callable[[list[Change]], object]) -> None:
        super().__init__()
        self._boxes = {one: named(str(one), TickBox(str(one))) for one in changes}
        lines = column(gap=4)
        for own, heading in ((True, label(YOURS, "warn", wrap=True)), (False, label("Changes", "heading"))):
            if boxes := [box for one, box in self._boxes.items() if one.replaces_own == own]:
                add(lines, heading, *boxes, 14)
        add(lines, None)
        self._take = Action(self, "Import", lambda: take(self._declined()), "Return").button("primary")
        for one, box in self._boxes.items():
            box.setChecked(not one.replaces_own)
            box.toggled.connect(self._count)
        self._count()
        title = label(f"{file} has {plural(len(changes), 'change')}", "title", wrap=True)
        foot = row(label("Nothing has changed yet, and Undo takes an import back.", "muted"), None, self._take)
        self.setLayout(column(title, Grow(scrolling(frame(lines))), foot, gap=14, margin=24))
        self.setFocusProxy(self._take)

    def _declined(self) -> list[Change]:
        return [one for one, box in self._boxes.items() if not box.isChecked()]

    def _count(self) -> None:
        taken = len(self._boxes) - len(self._declined())
        self._take.setText(f"Import {plural(taken, 'change')}")
