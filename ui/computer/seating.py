"""The card on which sides and figures are handed to the computer, and taken back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QPushButton

from ui.computer.pace import PaceBox
from ui.session import Session
from ui.widgets.basics import add, button, column, divider, frame, label, literal, named, row
from ui.widgets.layouts import Fitted, Flow
from umpire.bots.roles import ComputerRoles
from umpire.engine.views.view import Party

MOST_IN_A_COLUMN = 3
SOLO_TIP = "The computer takes every other side, and the window shows only what yours knows."
CROWD_TIP = "Until you stop it or make a move. Those games are not kept, and this one is left as it is."


class SeatingCard(QFrame):
    """It lists only the figures that the present audience knows of. The rest stay as they were handed."""

    closed = Signal()

    def __init__(
        self, hand: Callable[[ComputerRoles, str | None], None], crowd: tuple[str, Callable[[], None]], session: Session
    ) -> None:
        super().__init__()
        self._hand, self._session, self._was = hand, session, session.preferences.computer
        self._sides: dict[str, QCheckBox] = {}
        self._pieces: dict[str, dict[str, QCheckBox]] = {}
        self._afresh: set[str] = set()
        many = len(session.view.sides) > MOST_IN_A_COLUMN
        ticks, side_boxes = column(gap=5), list(map(self._side_box, session.view.sides))
        for party in session.view.sides:
            if boxes := self._pieces[party.id].values():
                add(ticks, 2, label(f"{party.name}, one by one", "heading"), *boxes)
        solo = [
            button(
                party.name if many else f"Play solo as {party.name}", partial(self._solo, party.id), "small", SOLO_TIP
            )
            for party in session.view.sides
        ]
        self.setProperty("role", "prompt")
        self.setLayout(
            column(
                label("Tick what the computer plays", "strong"),
                Flow(*side_boxes) if many else column(*side_boxes, gap=5),
                Fitted(frame(ticks)),
                row(button("Apply", self._apply, "primary"), button("Cancel", self.closed.emit)),
                divider(),
                *([Flow(label("Play solo as", "muted"), *solo)] if many else solo),
                button(crowd[0], partial(self._leave_for, crowd[1]), "small", CROWD_TIP),
                *([] if self._was.anything else [row(label("Pace", "muted"), PaceBox(), None)]),
                gap=6,
                margin=14,
            )
        )
        if self._sides:
            self.setFocusProxy(next(iter(self._sides.values())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(focus := self.focusWidget(), QPushButton):
            focus.click()
        else:
            self._apply()

    def _side_box(self, party: Party) -> QCheckBox:
        tokens = self._session.view.scene.tokens
        own = [one for one in tokens if one.side == party.id and one.group and not (one.out or one.ghost)]
        self._pieces[party.id] = {one.id: _box(one.name, self._was.plays(party.id, one.id)) for one in own}
        self._sides[party.id] = box = _box(party.name, party.id in self._was.sides)
        box.setStyleSheet("font-weight: 700")
        box.toggled.connect(partial(self._tick_side, party.id))
        return box

    def _tick_side(self, side: str, on: bool) -> None:
        self._afresh.add(side)
        for box in self._pieces[side].values():
            box.setChecked(on)

    def _apply(self) -> None:
        state, solo = self._session.game.state, self._session.solo
        sides = tuple(side for side, box in self._sides.items() if box.isChecked())
        pieces = {id: on for id, on in self._was.pieces.items() if id in state and state[id].owner not in self._afresh}
        for side, boxes in self._pieces.items():
            pieces = {id: on for id, on in pieces.items() if id not in boxes}
            pieces |= {id: box.isChecked() for id, box in boxes.items() if box.isChecked() != (side in sides)}
        roles = ComputerRoles(sides=sides, pieces=pieces)
        alone = all(roles.leads(state, side) for side in state.sides if side != solo)
        self._leave_for(lambda: self._hand(roles, solo if alone else None))

    def _solo(self, side: str) -> None:
        self._leave_for(lambda: self._hand(ComputerRoles(sides=tuple(one for one in self._sides if one != side)), side))

    def _leave_for(self, then: Callable[[], None]) -> None:
        self.closed.emit()
        then()


def _box(name: str, ticked: bool) -> QCheckBox:
    box = named(name, QCheckBox(literal(name)))
    box.setChecked(ticked)
    return box
