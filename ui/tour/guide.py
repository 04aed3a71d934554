"""The card that leads through the tour. It never stands in the way of doing something else."""

from PySide6.QtWidgets import QFrame, QWidget

from ui.session import Session
from ui.tour.script import Stage, tour
from ui.units import in_units
from ui.widgets.basics import button, column, label, row
from umpire.engine.commands.running import parts_of


class Guide(QFrame):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._stages = tour().screen if session.view.measuring == "map" else tour().table
        self._number = session.preferences.tour_stage or 0
        self._head = session.game.history.head
        self._title, self._text = label(role="value"), label(wrap=True)
        self._next = button("Next", lambda: self._go_to(self._number + 1), "link")
        heading = row(
            self._title, None, self._next, button("End the tour", lambda: self._go_to(len(self._stages)), "link")
        )
        self.setLayout(column(heading, self._text, gap=3, margin=(14, 8, 10, 10)))
        self.setProperty("role", "prompt")
        session.changed.connect(self._watch)
        self._show()

    def _watch(self) -> None:
        """Whoever runs ahead of the tour takes it with him."""
        was, self._head = self._head, self._session.game.history.head
        accounts = [step.account for step in self._session.game.history.line[was : self._head]]
        happened = {command.action for one in accounts for command in parts_of(one.command)}
        happened |= {line.rule for one in accounts for line in one.lines}
        ahead = list(enumerate(self._stages))[self._number :]
        if done := [number for number, stage in ahead if happened.intersection(stage.until)]:
            self._go_to(done[-1] + 1)
        elif ahead and self._has_come(ahead[0][1], undone=self._head < was):
            self._go_to(self._number + 1)

    def _has_come(self, stage: Stage, *, undone: bool) -> bool:
        return (
            stage.phase == self._session.view.phase or stage.view == self._session.audience or (stage.undo and undone)
        )

    def _go_to(self, number: int) -> None:
        self._number = number
        self._show()
        self._session.host.remember(tour_stage=number)

    def _show(self) -> None:
        stages = self._stages
        self.setVisible(self._number < len(stages))
        if self._number < len(stages):
            self._title.setText(f"{self._number + 1} of {len(stages)}  ·  {stages[self._number].title}")
            self._text.setText(in_units(stages[self._number].text))
            self._next.setVisible(self._number + 1 < len(stages))
