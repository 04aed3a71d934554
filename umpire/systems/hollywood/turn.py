"""The turn: the Drop, the phases in order, and clearing up at its end."""

from collections.abc import Iterator

from umpire.engine.actions import action
from umpire.engine.dice import D6
from umpire.engine.entities import EVERYONE, Clock
from umpire.engine.errors import Refusal
from umpire.engine.readings import total
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.systems.hollywood.deployment import arrivals, begin_play
from umpire.systems.hollywood.missions import at_the_entrance, score, win
from umpire.systems.hollywood.pieces import ALLIES, AXIS, SIDES, Model, Noise, Unit, models, other, stealthy, this_round
from umpire.systems.hollywood.pluck import head_for_the_hills
from umpire.systems.hollywood.secrets import announce, tell

FRESH_UNIT = {"moved": False, "spent": 0, "stopped": False, "fired": False, "barred": "", "tried": ()}
FRESH_MODEL = FRESH_UNIT | {"charged": False, "ran": False, "leapt": False, "surging": False, "fought": ()}


def phases(state: State) -> tuple[str, ...]:
    guards = stealthy(state) or state.clock.phase == "guards"
    return ("drop", "move", "shoot", "fight", *["guards"] * guards)


def fighting(state: State) -> bool:
    return any(one.engaged or one.assaulting for one in models(state))


def _sides_in(state: State, phase: str) -> tuple[str, ...]:
    """Who has a go in a phase. One in which nobody could do anything is passed over."""
    drop = this_round(state).drop or ALLIES
    if phase == "guards":
        return (AXIS,) if stealthy(state) else ()
    if phase == "fight":
        return (drop,) if fighting(state) else ()
    asleep = stealthy(state) and not any(one.side == AXIS and one.active and one.alerted for one in state.all(Unit))
    return tuple(side for side in (drop, other(drop)) if side == ALLIES or not asleep)


def _following(state: State) -> str | None:
    order = ("drop", "move", "shoot", "fight", "guards")
    later = order[order.index(state.clock.phase) + 1 :] if state.clock.phase in order else ()
    return next((phase for phase in later if _sides_in(state, phase)), None)


async def _end_phase(t: Table) -> None:
    if t.state.clock.phase == "shoot":
        _reload(t)
    if t.state.clock.phase == "fight":
        for model in models(t.state):
            t.change(model, surging=False)
    phase = _following(t.state)
    if phase is None:
        return await _end_turn(t)
    t.change(this_round(t.state), waiting=_sides_in(t.state, phase), heroics=(), begun=False)
    t.change(t.state.clock, phase=phase)
    return arrivals(t) if phase == "move" else None


def _reload(t: Table) -> None:
    for unit in t.state.all(Unit):
        if unit.reloading and unit.active and not unit.fired and not (isinstance(unit, Model) and unit.engaged):
            t.change(unit, reloading=())
            tell(t, f"{unit.name} reloads.", "reload", unit)


async def _end_turn(t: Table) -> None:
    if at_the_entrance(t.state) or t.state.clock.out_of_time:
        return await score(t)
    for noise in t.state.all(Noise):
        t.remove(noise)
    for unit in t.state.all(Unit):
        t.change(unit, **(FRESH_MODEL | {"fought_before": unit.fought} if isinstance(unit, Model) else FRESH_UNIT))
    return _begin_turn(t)


def _begin_turn(t: Table) -> None:
    clock = t.change(t.state.clock, turn=t.state.clock.turn + 1, phase="drop", side=None)
    t.change(this_round(t.state), waiting=(), heroics=(), begun=False, dice=())
    announce(t, f"Turn {clock.turn} begins.", "turn-order")


@action("start", "Start the game", Clock, applies=lambda state, clock: clock.turn == 0, primary=True)
async def start(t: Table, clock: Clock) -> None:
    await begin_play(t)
    _begin_turn(t)


@action("roll-drop", "Roll for the Drop", Clock, applies=lambda state, clock: clock.phase == "drop", primary=True)
async def roll_drop(t: Table, clock: Clock) -> None:
    if routed := await head_for_the_hills(t):
        return win(t, other(routed), "the enemy heads for the hills", "head-for-the-hills")
    last = this_round(t.state).drop
    while True:
        dice = [
            await t.roll("drop", D6.coloured(side), total(), by=side, title="The Drop", rule="drop") for side in SIDES
        ]
        if dice[0] != dice[1] or last:
            break
    drop = other(last) if dice[0] == dice[1] else SIDES[dice[1] > dice[0]]
    t.change(this_round(t.state), drop=drop, dice=tuple(dice))
    tie = ", since a tie passes it over" if dice[0] == dice[1] else ""
    t.log(f"The Drop goes to the {t.state.side_name(drop)}{tie}.", "drop", to=EVERYONE)
    return await _end_phase(t)


def _next_title(state: State, clock: Clock) -> str:
    order = this_round(state)
    if order.heroics:
        return "End heroic action"
    if len(order.waiting) > 1:
        return f"{state.side_name(order.waiting[1])} to {clock.phase}"
    return "Next phase" if _following(state) else "End the turn"


def _unfinished(state: State, clock: Clock) -> Iterator[Refusal]:
    if clock.phase == "fight" and fighting(state):
        yield Refusal("There are fights to resolve.", "fight-pairing")
    if clock.phase == "guards" and stealthy(state) and not this_round(state).begun:
        yield Refusal("The guards have yet to roll.", "guards-phase")


@action(
    "next-phase",
    _next_title,
    Clock,
    applies=lambda state, clock: clock.turn > 0 and clock.phase != "drop",
    objections=_unfinished,
    primary=True,
)
async def next_phase(t: Table, clock: Clock) -> None:
    order = this_round(t.state)
    if order.heroics:
        t.change(order, heroics=order.heroics[1:], begun=True)
    elif len(order.waiting) > 1:
        t.change(order, waiting=order.waiting[1:], begun=True)
    else:
        await _end_phase(t)
