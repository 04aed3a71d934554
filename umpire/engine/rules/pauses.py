"""The wait that tells a player nothing.

An action that stopped only when a hidden enemy was asked would betray him. So a `masked` one always stops, once, before
its side is next asked anything or sees it end. Nobody decides anything at that pause: the host lets it go.
"""

import types
from collections.abc import Collection, Coroutine, Generator, Iterable
from contextlib import closing
from dataclasses import replace
from itertools import count
from typing import Any

from umpire.engine.fields import Confirm
from umpire.engine.rules.context import Context
from umpire.engine.rules.orders import StandingOrder
from umpire.engine.rules.requests import Choice, Request, Roll
from umpire.engine.rules.steps import Answer, Command
from umpire.engine.rules.system import System
from umpire.engine.state import EVERYONE, State

PAUSE = "pause"
STEPS = "pause/steps"
RULING = "ruling"
"""Stands among reactions for the questions that a sketch puts to the umpire about what is hidden."""
WHY = "Whatever a hidden enemy might cut into waits a moment, so that a wait tells the player nothing."


def may_interrupt(c: Context, reaction: str) -> None:
    """For all that the acting side knows, somebody may be asked about this reaction now. Decide that from `c.known`."""
    c.shared.setdefault(PAUSE, {})[reaction] = c.side


def may_interrupt_step(c: Context, reaction: str) -> None:
    """For each step of a move that can be cut into afresh. Its side can count them, so its wait may grow with them."""
    may_interrupt(c, reaction)
    c.shared[STEPS] = c.shared.get(STEPS, 0) + 1


def masked(command: Command, side: str, system: System, state: State, orders: Iterable[StandingOrder]) -> Command:
    """A side's command, masked against each reaction that standing orders do not answer for all its enemies."""
    if EVERYONE in system.audience:
        return command
    exact = state.measuring == "map"
    answered = {(one.side, one.reaction) for one in orders if exact or one.standing != "take" or one.within is None}
    enemies = [one for one in state.sides if one != side]
    asked = [one.id for one in system.reactions if any((enemy, one.id) not in answered for enemy in enemies)]
    return replace(command, masked=tuple(asked) if exact else (*asked, RULING))


def passing(request: Request, _: Context) -> Answer | None:
    """Answers pauses, and nothing else."""
    return Answer(True, "assumed") if request.name == PAUSE else None


@types.coroutine
def pausing(body: Coroutine[Any, Any, None], c: Context, reactions: Collection[str]) -> Generator[Request, Any, None]:
    """Runs a rule, with a pause wherever one of these reactions `may_interrupt` it."""
    reply, numbers = None, count(1)

    def pause_before(request: Request | None) -> Generator[Request, Any, None]:
        side = next((side for reaction, side in c.shared.get(PAUSE, {}).items() if reaction in reactions), None)
        if side and (request is None or _reaches(request, side)):
            key, title = f"{PAUSE}/{side}/{next(numbers)}", f"A moment’s wait for {c.state.side_name(side)}"
            yield Choice(key=key, name=PAUSE, title=title, field=Confirm("Go on"), text=WHY, about=side, default=True)
            del c.shared[PAUSE]
            c.shared.pop(STEPS, None)

    with closing(body):
        while True:
            try:
                request = body.send(reply)
            except StopIteration:
                break
            yield from pause_before(request)
            reply = yield request
    yield from pause_before(None)


def _reaches(request: Request, side: str) -> bool:
    shown = not request.secret if isinstance(request, Roll) else isinstance(request, Choice) and not request.forced
    return shown and request.by == side
