"""The turn: the Drop, the phases in order, and clearing up at its end."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.state import EVERYONE, Clock, State
from umpire.mechanics.deployment import deploying
from umpire.mechanics.objectives import leader
from umpire.mechanics.pieces import fielded, reset
from umpire.mechanics.rolls import roll_off
from umpire.mechanics.turns import Moment, Phase, Turns, starting_with
from umpire.systems.hollywood.deployment import arrivals, begin_play
from umpire.systems.hollywood.missions import at_the_entrance, score, win
from umpire.systems.hollywood.pieces import ALLIES, AXIS, SIDES, Model, Noise, Unit, models, other, stealthy, this_round
from umpire.systems.hollywood.pluck import head_for_the_hills
from umpire.systems.hollywood.secrets import tell

FOR_THE_TURN = ("moved", "spent", "stopped", "fired", "barred", "tried")
FOR_A_MODELS_TURN = (*FOR_THE_TURN, "charged", "ran", "leapt", "surging", "fought")


def phases(state: State) -> tuple[str, ...]:
    guards = stealthy(state) or state.clock.phase == "guards"
    return TURNS.ids if guards else TURNS.ids[:-1]


def fighting(state: State) -> bool:
    return any(one.engaged or one.assaulting for one in models(state))


def _in_drop_order(state: State) -> list[str]:
    """The Axis has no go until someone has been alerted."""
    asleep = stealthy(state) and not any(one.alerted for one in fielded(state, Unit, AXIS))
    return [side for side in starting_with(state, this_round(state).drop or ALLIES) if side == ALLIES or not asleep]


def _reload(c: Context) -> None:
    for unit in c.state.all(Unit):
        if unit.reloading and unit.active and not unit.fired and not (isinstance(unit, Model) and unit.engaged):
            c.change(unit, reloading=())
            tell(c, f"{unit.name} reloads.", "reload", unit)


def _end_of_fights(c: Context) -> None:
    for model in models(c.state):
        reset(c, model, "surging")


def _clear_up(c: Context) -> None:
    for noise in c.state.all(Noise):
        c.remove(noise)
    for unit in c.state.all(Unit):
        if isinstance(unit, Model):
            c.change(unit, fought_before=unit.fought)
        reset(c, unit, *(FOR_A_MODELS_TURN if isinstance(unit, Model) else FOR_THE_TURN))


def _line_up(c: Context, moment: Moment) -> None:
    """Heroic actions can cut in before a side's go, so the sides that are still to act are kept."""
    if moment == "phase-begins" and (phase := TURNS.current(c.state)):
        c.change(this_round(c.state), waiting=phase.sides(c.state), heroics=(), begun=False)


TURNS = Turns(
    phases=(
        Phase("drop", begin=lambda c: reset(c, this_round(c.state), "dice")),
        Phase("move", _in_drop_order, begin=arrivals),
        Phase("shoot", _in_drop_order, end=_reload),
        Phase("fight", lambda state: [this_round(state).drop or ALLIES], end=_end_of_fights, played=fighting),
        Phase("guards", lambda state: [AXIS], played=stealthy),
    ),
    clear_up=_clear_up,
    decided=at_the_entrance,
    score=score,
    rule="turn-order",
    listeners=(_line_up,),
)


@action("start", "Start the game", Clock, applies=deploying, primary=True)
async def start(c: Context, clock: Clock) -> None:
    await begin_play(c)
    await TURNS.begin_turn(c)


@action("roll-drop", "Roll for the Drop", Clock, applies=lambda state, clock: clock.phase == "drop", primary=True)
async def roll_drop(c: Context, clock: Clock) -> None:
    if routed := await head_for_the_hills(c):
        return win(c, other(routed), "the enemy heads for the hills", "head-for-the-hills")
    last = this_round(c.state).drop
    while True:
        dice = await roll_off(c, "drop", "The Drop", "drop", sides=SIDES)
        if leader(dice) or last:
            break
    drop = leader(dice) or other(last)
    c.change(this_round(c.state), drop=drop, dice=tuple(dice.values()))
    tie = "" if leader(dice) else ", since a tie passes it over"
    c.log(f"The Drop goes to the {c.state.side_name(drop)}{tie}.", "drop", to=EVERYONE)
    return await TURNS.next_phase(c)


def _next_title(state: State, clock: Clock) -> str:
    order = this_round(state)
    if order.heroics:
        return "End heroic action"
    if len(order.waiting) > 1:
        return f"{state.side_name(order.waiting[1])} to {clock.phase}"
    return "Next phase" if TURNS.following(state) else "End the turn"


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
        await TURNS.next_phase(c)
