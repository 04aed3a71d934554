"""The strip at the top of the action panel while the computer has a seat: what it is doing, Pause, Step and pace."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from ui.computer.computer import Computer
from ui.computer.pace import PaceBox
from ui.session import Session
from ui.widgets.actions import Action
from ui.widgets.basics import button, column, label, restyle, row
from umpire.engine.state import UMPIRE, Piece
from umpire.engine.words import listed, plural


class Controls(QFrame):
    def __init__(self, computer: Computer, session: Session, change: Callable[[], object], parent: QWidget) -> None:
        super().__init__(parent)
        self._computer, self._session = computer, session
        self._who, self._doing = label(role="value", wrap=True), label(role="muted", wrap=True)
        self._pause = Action(parent, "Pause", computer.toggle, "Ctrl+Space").button("small")
        self._step = Action(parent, "Step", computer.step, "Ctrl+.").button("small", "One action, and then a pause.")
        self._change = button("Change", change, "link", "Ctrl+U")
        self._look = button(
            "Answer in the umpire’s view", lambda: session.show_as(UMPIRE), "small", "It shows secrets."
        )
        top, bottom = row(self._change), row(self._pause, self._step, gap=6)
        top.insertWidget(0, self._who, 1)
        bottom.addWidget(PaceBox(), 1)
        self.setLayout(column(top, self._doing, self._look, bottom, gap=4, margin=(12, 8, 10, 10)))
        self.setProperty("role", "card")
        computer.changed.connect(self._refresh)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        computer, session = self._computer, self._session
        self.setVisible(session.preferences.computer.anything and not session.game.state.clock.over)
        if self.isHidden():
            return
        self._who.setText(f"The computer plays {self._seats()}")
        self._doing.setText(self._status())
        restyle(self._doing, "warn" if computer.turns.paused or session.view.measuring == "none" else "muted")
        self._pause.setText(title := "Go on" if computer.turns.paused else "Pause")
        self._pause.setAccessibleName(title)
        self._step.setEnabled(session.live)
        self._change.setVisible(not session.handed_to)
        unseen = session.game.waiting is not None and session.view.prompt is None and session.live
        self._look.setVisible(bool(session.solo) and unseen and computer.turns.idle and not session.handed_to)

    def _seats(self) -> str:
        """Figures are counted from what this audience knows."""
        roles, known = self._session.preferences.computer, self._session.known
        sides = [known.side_name(side) + ("" if roles.leads(known, side) else " (in part)") for side in roles.sides]
        pieces = sum(one.side not in roles.sides and roles.plays(one.side, one.id) for one in known.all(Piece))
        return listed([*sides, plural(pieces, "figure")] if pieces else sides or ["some figures"])

    def _status(self) -> str:
        computer, session = self._computer, self._session
        if session.view.measuring == "none":
            return "It needs positions to act. Measure by map or by tape (Ctrl+M)."
        if not session.live:
            return "It waits while you look at the replay."
        if computer.turns.paused:
            return "Paused."
        if computer.turns.idle:
            return "Waiting for you." if session.solo else "Waiting for the players."
        return "Set the real table, then press Done." if computer.waiting_for_the_table else "Playing."
