"""Whether a man may act, and what it costs him."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.systems.mines.forces import active_unit, opponents, unit_of
from umpire.systems.mines.pieces import Soldier


def in_action_phase(state: State, man: Soldier) -> bool:
    return man.at is not None and state.clock.phase == "action"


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
    return in_action_phase(state, man) and not any(may_act(state, man))


def use_action(c: Context, man: Soldier) -> Soldier:
    """A suppressed man first loses the action that he owes."""
    return c.change(man, actions=max(0, c.now(man).actions_left - 1), suppressed=False, aiming=False)


def spend(c: Context, man: Soldier) -> Soldier:
    """Uses an action on his unit's card, which finishes the man who acted before him."""
    unit = unit_of(c.state, man)
    if (before := c.state.maybe(Soldier, unit.acting)) and before.id != man.id:
        c.change(before, finished=True)
    c.change(unit, acting=man.id)
    return use_action(c, man)


def unexplained(man: Soldier) -> str:
    """All that the enemy is told of a secret task. Waiting reads the same, so it can be used as a bluff."""
    return f"{man.name} spends an action."
