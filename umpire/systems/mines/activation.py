"""Whether a man may act, and what it costs him."""

from collections.abc import Callable, Coroutine, Iterator
from typing import Any

from umpire.engine.errors import Refusal
from umpire.engine.rules import Action, Context, action
from umpire.engine.state import State
from umpire.mechanics.measuring import measured
from umpire.systems.mines.ground.terrain import opponents
from umpire.systems.mines.pieces import Soldier
from umpire.systems.mines.roster import active_unit, unit_of
from umpire.systems.mines.secrets import tell_his_side


def may_act(state: State, man: Soldier) -> Iterator[Refusal]:
    unit = active_unit(state)
    if man.broken:
        yield Refusal(f"{man.name} is broken.", "broken")
    elif man.watching:
        yield Refusal(f"{man.name} is marked for opportunity fire.", "opportunity-fire")
    elif unit is None or unit.id != man.unit:
        yield Refusal("It is not his unit's card.", "activation-deck")
    elif not man.actions_left:
        yield Refusal(f"{man.name} has no action left.", "activation-deck")
    elif man.finished:
        yield Refusal(f"{man.name} finished when the next man began.", "activation-deck")


def may_act_freely(state: State, man: Soldier) -> Iterator[Refusal]:
    yield from may_act(state, man)
    if opponents(state, man):
        yield Refusal("In close combat he can only fight or move away.", "close-combat")


def is_ready(state: State, man: Soldier) -> bool:
    return not any(may_act(state, man))


def soldiers_action(
    id: str,
    title: str | Callable[[State, Soldier], str],
    key: str,
    when: Callable[[State, Soldier], object] = lambda state, man: True,
    objections: Callable[[State, Soldier], Iterator[Refusal]] = may_act_freely,
    **more: Any,
) -> Callable[[Callable[[Context, Soldier], Coroutine[Any, Any, None]]], Action]:
    """Something that a man does on his unit's card. It is listed only `when` it could be of use to him.

    Beside a real table it is listed before the first card too, since reporting it is what turns that card up.
    """

    def applies(state: State, man: Soldier) -> bool:
        phases = measured(state, lambda: ("action",), ("special-fire", "action"))
        return man.in_play and state.clock.phase in phases and bool(when(state, man))

    return action(id, title, Soldier, applies=applies, objections=objections, key=key, **more)


def use_action(c: Context, man: Soldier) -> Soldier:
    """A suppressed man first loses the action that he owes."""
    return c.change(man, actions=max(0, c.now(man).actions_left - 1), suppressed=False, aiming=False)


def spend(c: Context, man: Soldier) -> Soldier:
    """Uses an action on his unit's card, which finishes the man who acted before him. Reports come in any order.

    Men who act as one, as in a squad's move, do not finish each other.
    """
    unit, as_one = unit_of(c.state, man), c.alongside if len(c.alongside) > 1 else []
    before = c.state.maybe(Soldier, unit.acting)
    if before and before.id not in (man.id, *as_one) and not c.reported:
        c.change(before, finished=True)
    c.change(unit, acting=None if as_one else man.id)
    return use_action(c, man)


@soldiers_action("wait", "Wait", "W")
async def wait(c: Context, man: Soldier) -> None:
    tell_his_side(c, spend(c, man), f"{man.name} waits.", "actions")
