"""The turn: the Drop, the phases in order, and clearing up at its end."""

from collections.abc import Iterator

from umpire.engine.dice import D6, total
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.state import EVERYONE, Clock, State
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


async def _end_phase(c: Context) -> None:
    if c.state.clock.phase == "shoot":
        _reload(c)
    if c.state.clock.phase == "fight":
        for model in models(c.state):
            c.change(model, surging=False)
    phase = _following(c.state)
    if phase is None:
        return await _end_turn(c)
    c.change(this_round(c.state), waiting=_sides_in(c.state, phase), heroics=(), begun=False)
    c.change(c.state.clock, phase=phase)
    return arrivals(c) if phase == "move" else None


def _reload(c: Context) -> None:
    for unit in c.state.all(Unit):
        if unit.reloading and unit.active and not unit.fired and not (isinstance(unit, Model) and unit.engaged):
            c.change(unit, reloading=())
            tell(c, f"{unit.name} reloads.", "reload", unit)


async def _end_turn(c: Context) -> None:
    if at_the_entrance(c.state) or c.state.clock.out_of_time:
        return await score(c)
    for noise in c.state.all(Noise):
        c.remove(noise)
    for unit in c.state.all(Unit):
        c.change(unit, **(FRESH_MODEL | {"fought_before": unit.fought} if isinstance(unit, Model) else FRESH_UNIT))
    return _begin_turn(c)


def _begin_turn(c: Context) -> None:
    clock = c.change(c.state.clock, turn=c.state.clock.turn + 1, phase="drop", side=None)
    c.change(this_round(c.state), waiting=(), heroics=(), begun=False, dice=())
    announce(c, f"Turn {clock.turn} begins.", "turn-order")


@action("start", "Start the game", Clock, applies=lambda state, clock: clock.turn == 0, primary=True)
async def start(c: Context, clock: Clock) -> None:
    await begin_play(c)
    _begin_turn(c)


@action("roll-drop", "Roll for the Drop", Clock, applies=lambda state, clock: clock.phase == "drop", primary=True)
async def roll_drop(c: Context, clock: Clock) -> None:
    if routed := await head_for_the_hills(c):
        return win(c, other(routed), "the enemy heads for the hills", "head-for-the-hills")
    last = this_round(c.state).drop
    while True:
        dice = [
            await c.roll("drop", D6.coloured(side), total(), by=side, title="The Drop", rule="drop") for side in SIDES
        ]
        if dice[0] != dice[1] or last:
            break
    drop = other(last) if dice[0] == dice[1] else SIDES[dice[1] > dice[0]]
    c.change(this_round(c.state), drop=drop, dice=tuple(dice))
    tie = ", since a tie passes it over" if dice[0] == dice[1] else ""
    c.log(f"The Drop goes to the {c.state.side_name(drop)}{tie}.", "drop", to=EVERYONE)
    return await _end_phase(c)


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
async def next_phase(c: Context, clock: Clock) -> None:
    order = this_round(c.state)
    if order.heroics:
        c.change(order, heroics=order.heroics[1:], begun=True)
    elif len(order.waiting) > 1:
        c.change(order, waiting=order.waiting[1:], begun=True)
    else:
        await _end_phase(c)
