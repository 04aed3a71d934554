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
        self._number = session.preferences.tour_stage or 0
        self._head = session.game.history.head
        self._title, self._text = label(role="value"), label(wrap=True)
        self._next = button("Next", lambda: self._go_to(self._number + 1), "link")
        heading = row(
            self._title, None, self._next, button("End the tour", lambda: self._go_to(len(tour().stages)), "link")
        )
        self.setLayout(column(heading, self._text, gap=3, margin=(14, 8, 10, 10)))
        self.setProperty("role", "prompt")
        session.changed.connect(self._watch)
        self._show()

    def _watch(self) -> None:
        was, self._head = self._head, self._session.game.history.head
        if self._number < len(tour().stages) and self._is_done(tour().stages[self._number], was):
            self._go_to(self._number + 1)

    def _is_done(self, stage: Stage, was: int) -> bool:
        steps = self._session.game.history.line[was : self._head]
        played = {command.action for step in steps for command in parts_of(step.account.command)}
        return stage.action in played or stage.view == self._session.audience or (stage.undo and self._head < was)

    def _go_to(self, number: int) -> None:
        self._number = number
        self._show()
        self._session.host.remember(tour_stage=number)

    def _show(self) -> None:
        stages = tour().stages
        self.setVisible(self._number < len(stages))
        if self._number < len(stages):
            self._title.setText(f"{self._number + 1} of {len(stages)}  ·  {stages[self._number].title}")
            self._text.setText(in_units(stages[self._number].text))
            self._next.setVisible(self._number + 1 < len(stages))
