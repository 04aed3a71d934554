"""Heroic actions. Nobody is asked about them: a hero may call one until someone has acted in the phase."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.state import State
from umpire.systems.hollywood.ground.bases import those, within
from umpire.systems.hollywood.lookups import other, this_round
from umpire.systems.hollywood.pieces import SIDES, Heroic, Model, Unit
from umpire.systems.hollywood.rolls import dice_off
from umpire.systems.hollywood.secrets import tell

CALLS = {
    "move": ("Yeehaw!", "yeehaw"),
    "shoot": ("Quickdraw", "quickdraw"),
    "fight": ("Time's a-wastin'", "times-a-wastin"),
}


def _under_way(state: State) -> bool:
    phase = state.clock.phase
    acted = (one.spent or one.moved or one.stopped if phase == "move" else one.fired for one in state.all(Unit))
    return this_round(state).begun or (phase != "fight" and any(acted))


def _may_call(state: State, hero: Model) -> Iterator[Refusal]:
    order, phase = this_round(state), state.clock.phase
    if any(one.hero == hero.id for one in order.heroics):
        yield Refusal(f"{hero.name} has called one already.", "heroic-actions", firm=True)
    if _under_way(state):
        yield Refusal("Only at the start of the phase.", "heroic-actions")
    if hero.side != order.drop and any(one.side == order.drop for one in order.heroics):
        yield Refusal("The side without the Drop declares first.", "heroic-actions")
    if hero.fighting != (phase == "fight"):
        yield Refusal(f"{hero.name} is {'not ' if phase == 'fight' else ''}in a fight.", "heroic-actions")


@action(
    "heroic",
    lambda state, hero: f"{CALLS[state.clock.phase][0]} (1 Fame)",
    Model,
    applies=lambda state, hero: hero.fame > 0 and hero.active and hero.alerted and state.clock.phase in CALLS,
    objections=_may_call,
    key="H",
)
async def heroic(c: Context, hero: Model) -> None:
    state, (name, rule) = c.state, CALLS[c.state.clock.phase]
    friends = [one for one in state.all(Unit) if one.active and one.side == hero.side and one.id != hero.id]
    friends = friends if state.clock.phase != "fight" else []
    title = "Friends within 6″"
    near = await those(c, "band", title, friends, lambda one: within(state, hero, one, 6), rule, secret=False)
    c.change(hero, fame=hero.fame - 1)
    side = hero.side or ""
    otherwise = f"The {state.side_name(side)} call {name.rstrip('!')}."
    tell(c, f"{hero.name} spends 1 Fame to call {name.rstrip('!')}.", rule, hero, otherwise=otherwise)
    await _queue(c, Heroic(hero=hero.id, side=side, band=(hero.id, *(one.id for one in near))))


async def _queue(c: Context, call: Heroic) -> None:
    """The sides take turns, starting with the winner of a dice-off."""
    order = this_round(c.state)
    calls = [*order.heroics, call]
    first = calls[0].side
    if order.heroics and all(one.side != call.side for one in order.heroics):
        first = await dice_off(c, "Heroic actions", "heroic-actions", *SIDES)
    turns = zip_longest(*([one for one in calls if one.side == side] for side in (first, other(first))))
    c.change(order, heroics=tuple(one for one in chain(*turns) if one))
