"""The frame that the umpire's cards share."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QFrame, QWidget

from ui.forms.parts import tab_stops, tidy_focus
from ui.session import Session
from ui.units import in_units
from ui.widgets.basics import button, column, frame, label, row
from ui.widgets.layouts import Fitted
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Outcome, Refused
from umpire.host.seats import Asker


def attempt(session: Session, change: Callable[[Asker], Outcome]) -> str | None:
    """Makes a change, and returns None if it was taken or else what to say beside the form.

    That is nothing where the fault is not the form's, such as a full disk: the session has told the window.
    """
    problems = []

    def guarded(by: Asker) -> Outcome | None:
        try:
            return change(by)
        except BadInput as error:
            problems.append(str(error))
            return None

    outcome = session.play(guarded)
    if isinstance(outcome, Refused):
        return outcome.refusal.reason
    return None if outcome else "".join(problems)


class Card(QFrame):
    """Put inputs in `body`, and give `command`. The card closes once its command is taken."""

    closed = Signal()

    def __init__(self, session: Session, title: str, verb: str) -> None:
        super().__init__()
        self.setProperty("role", "prompt")
        self.setAccessibleName(title)
        self.session = session
        self.body = column(gap=6, margin=(0, 0, 4, 0))
        self.problem = label("", "bad", wrap=True)
        self.buttons = row(button(verb, self.submit, "primary"), button("Cancel", self.closed.emit))
        self._inputs = frame(column(self.body, None, gap=0))
        self.setLayout(column(label(title, "strong"), Fitted(self._inputs), self.problem, self.buttons, margin=14))
        self.problem.hide()

    def command(self) -> Command | None:
        """None when there is nothing to do."""
        return None

    def submit(self) -> None:
        command = self.command()
        self.send(command) if command else self.closed.emit()

    def send(self, command: Command) -> None:
        problem = attempt(self.session, lambda by: self.session.host.act(by, command))
        self.closed.emit() if problem is None else self.complain(problem)

    def complain(self, problem: str) -> None:
        self.problem.setText(in_units(problem))
        self.problem.setVisible(bool(problem))

    def first_input(self) -> QWidget | None:
        return next(tab_stops(self._inputs), None)

    def rearranged(self) -> None:
        tidy_focus(self._inputs)

    def showEvent(self, event: QShowEvent) -> None:
        self.rearranged()
        if not event.spontaneous() and (first := self.first_input()):
            self.setFocusProxy(first)
            first.setFocus(Qt.FocusReason.TabFocusReason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return super().keyPressEvent(event)
        focused = self.focusWidget()
        if isinstance(focused, QAbstractButton) and not isinstance(focused, QCheckBox):
            return focused.click()
        return self.submit()
