"""Standing orders in the panel: on the prompt that they would answer, and beforehand."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QAbstractSpinBox, QLayout, QWidget

from ui.session import Session
from ui.widgets.basics import add, button, clear, column, keeping_focus, label, row
from ui.widgets.chips import KeyButton, ToggleChip
from ui.widgets.editors import Editor
from ui.widgets.layouts import Flow
from umpire.engine.fields import Number, describe
from umpire.engine.rules import Command, Reaction
from umpire.engine.rules.orders import Standing, StandingOrder
from umpire.engine.state import UMPIRE
from umpire.engine.views.view import Party, Prompt
from umpire.engine.words import listed
from umpire.host.seats import CONSOLE

KEYS: dict[Standing, str] = {"move": "M", "phase": "P", "take": "A"}
RISK_KEY = "!"


def titles(reaction: Reaction) -> dict[Standing, str]:
    move = "Hold for this move" if reaction.unit else "Hold for this action"
    return {"ask": "Ask", "move": move, "phase": "Hold for this phase", "take": reaction.take}


def order_buttons(session: Session, prompt: Prompt) -> list[KeyButton]:
    """Each gives the order, which answers the prompt."""
    reaction = next((one for one in session.game.system.reactions if one.id == prompt.reaction), None)
    if reaction is None or prompt.by is None:
        return []
    give = partial(_give, session, prompt.by, reaction.id)
    return [KeyButton(titles(reaction)[standing], key, partial(give, standing)) for standing, key in KEYS.items()]


class HeldMove(NamedTuple):
    """What Discreet asks before a move. Enter does what is `usual`, if anything is."""

    question: str
    text: str
    buttons: list[KeyButton]
    usual: Callable[[], object] | None = None


def held_move(session: Session, move: Command) -> HeldMove:
    if session.veil.peek_wanted(move):
        text = "Whatever may change who sees whom waits like this, whether or not it does."
        text += " If you stop that, the players can tell when it does."
        return HeldMove(
            "Hold F2 to go on with this",
            text,
            [KeyButton("Stop waiting for F2", RISK_KEY, partial(_risk_it, session, move))],
        )
    wanted = session.veil.orders_wanted(move)
    sides = listed(one.name for one in session.view.sides if one.id in dict(wanted))
    text = "This is always asked, whether or not anyone can. Hold F2 to be asked only if someone can."
    orders = [
        KeyButton(titles(reaction)[one], key, partial(session.release, one))
        for _, reaction in wanted[:1]
        for one, key in KEYS.items()
    ]
    return HeldMove(f"{sides}: if someone unseen can fire at this?", text, orders, partial(session.release, "move"))


def _risk_it(session: Session, move: Command) -> None:
    session.veil.masks_rulings = False
    session.act(move)


def _give(session: Session, side: str, reaction: str, standing: Standing, within: float | None = None) -> None:
    session.play(session.host.order, side, reaction, standing, within)


class StandingOrders(QWidget):
    """Those in force, a line each, until it is unfolded to set them. A side's view has its own alone."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._unfolded = session, False
        self._shown: object = None
        self._body = column(gap=4)
        self.setLayout(self._body)

    def refresh(self) -> None:
        session, reactions = self._session, self._session.game.system.reactions
        playing = session.live and not session.view.over
        sides = [one for one in session.view.sides if playing and reactions and session.audience in (UMPIRE, one.id)]
        orders = {(one.side, one.reaction): one for one in session.host.orders(CONSOLE)}
        if (shown := (sides, orders, self._unfolded)) == self._shown:
            return
        self._shown = shown
        with keeping_focus(self):
            self._fill(sides, orders)

    def _fill(self, sides: list[Party], orders: dict[tuple[str, str], StandingOrder]) -> None:
        clear(self._body)
        if sides:
            fold = button("Done" if self._unfolded else "Set…", self._fold, "link")
            fold.setAccessibleName("Standing orders")
            add(self._body, row(label("Standing orders", "heading"), None, fold))
        for side in sides:
            for reaction in self._session.game.system.reactions:
                order = orders.get((side.id, reaction.id))
                if self._unfolded:
                    add(self._body, self._setter(side, reaction, order))
                elif order:
                    add(self._body, label(f"{side.name}, {reaction.title}: {_in_words(reaction, order)}", wrap=True))

    def _setter(self, side: Party, reaction: Reaction, order: StandingOrder | None) -> QLayout:
        name, now = f"{side.name}, {reaction.title}", order.standing if order else "ask"
        give = partial(self._give, side.id, reaction.id)
        chips = (
            ToggleChip(title, f"{name}: {title}", partial(give, standing), on=standing == now)
            for standing, title in titles(reaction).items()
        )
        made = column(label(name, "value", wrap=True), Flow(*chips, gap=3), gap=3)
        if order and now == "take" and reaction.unit and self._session.view.measuring == "map":
            within = Editor(_range(reaction), order.within or 0, f"{name}: within")
            if box := within.findChild(QAbstractSpinBox):
                box.setSpecialValueText("any range")
                box.editingFinished.connect(lambda: self._narrow(order, within.value() or None))
            add(made, row(label("Within", "muted"), within, None))
        return made

    def _narrow(self, order: StandingOrder, within: float | None) -> None:
        if within != order.within and order in self._session.host.orders(CONSOLE):
            self._give(order.side, order.reaction, "take", within)

    def _give(self, side: str, reaction: str, standing: Standing, within: float | None = None) -> None:
        self._shown = None
        _give(self._session, side, reaction, standing, within)

    def _fold(self) -> None:
        self._unfolded = not self._unfolded
        self.refresh()


def _range(reaction: Reaction) -> Number:
    return Number(0, 999, whole=reaction.unit != "″", unit=reaction.unit)


def _in_words(reaction: Reaction, order: StandingOrder) -> str:
    within = "" if order.within is None else f", within {describe(_range(reaction), order.within)}"
    return titles(reaction)[order.standing].lower() + within
