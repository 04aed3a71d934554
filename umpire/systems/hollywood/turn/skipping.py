"""With no positions, a stealth turn needs no entry before its guards."""

from umpire.engine.rules import Context, action
from umpire.engine.state import EVERYONE, Clock, State
from umpire.mechanics.measuring import has_positions
from umpire.systems.hollywood.lookups import fighters, other, stealthy, this_round
from umpire.systems.hollywood.missions.objectives import win
from umpire.systems.hollywood.pluck import head_for_the_hills
from umpire.systems.hollywood.stealth import roll_guards, still_to_roll
from umpire.systems.hollywood.turn.sequence import TURNS, asleep, roll_drop


def _drop_is_idle(state: State) -> bool:
    """The Allies go first whoever wins it, and no dice of the players' need be copied."""
    return not has_positions(state) and asleep(state)


async def past_the_drop(c: Context) -> None:
    """For an entry that belongs to a later phase."""
    if c.state.clock.phase != "drop":
        return None
    if not _drop_is_idle(c.state):
        return await roll_drop.run(c, c.state.clock)
    if routed := await head_for_the_hills(c):
        return win(c, other(routed), "the enemy heads for the hills", "head-for-the-hills")
    c.change(this_round(c.state), drop=None)
    c.log("Nobody is alerted, so the Allies go first whoever has the Drop.", "drop", to=EVERYONE)
    return await TURNS.next_phase(c)


def _only_the_guards_are_left(state: State, clock: Clock) -> bool:
    before = clock.phase in ("move", "shoot", "fight") or (clock.phase == "drop" and _drop_is_idle(state))
    return before and not has_positions(state) and stealthy(state) and not fighters(state)


@action("on-to-the-guards", "Roll the guards", Clock, applies=_only_the_guards_are_left, primary=True, umpires=True)
async def on_to_the_guards(c: Context, clock: Clock) -> None:
    await past_the_drop(c)
    if not c.state.clock.over:
        await TURNS.run_on_to(c, "guards")
    if still_to_roll(c.state) and not c.state.clock.over:
        await roll_guards.run(c, c.state.clock)
