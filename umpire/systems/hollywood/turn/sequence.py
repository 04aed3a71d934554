"""The turn: the Drop, the phases in order, and the loose ends that are tied after every action."""

from collections.abc import Iterator

from umpire.boards.measured.floors import on_a_floor
from umpire.boards.measured.terrain import Placed
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, PlayersWord, action
from umpire.engine.state import EVERYONE, Clock, State
from umpire.mechanics.deployment import deploying
from umpire.mechanics.doors import conceal_doors
from umpire.mechanics.measuring import plotted
from umpire.mechanics.objectives import leader
from umpire.mechanics.pieces import reset
from umpire.mechanics.rolls import roll_off
from umpire.mechanics.turns import Moment, Phase, Turns, starting_with
from umpire.systems.hollywood.ground.bases import step_down
from umpire.systems.hollywood.ground.watching import watch
from umpire.systems.hollywood.lookups import (
    carrier,
    fighters,
    mission,
    models,
    occupants,
    opponents,
    other,
    stealthy,
    this_round,
)
from umpire.systems.hollywood.missions.deployment import arrivals, begin_play, update_forces
from umpire.systems.hollywood.missions.objectives import at_the_entrance, score, sudden_death, win
from umpire.systems.hollywood.noise import remove_counters
from umpire.systems.hollywood.pieces import ALLIES, AXIS, SIDES, Model, Unit, Vehicle
from umpire.systems.hollywood.pluck import head_for_the_hills
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.stealth import act_as_normal, still_to_roll
from umpire.systems.hollywood.wounds import take_out

FOR_THE_TURN = ("moved", "spent", "stopped", "fired", "barred", "tried")
FOR_A_MODELS_TURN = (*FOR_THE_TURN, "charged", "ran", "leapt", "surging", "fought")


def phases(state: State) -> tuple[str, ...]:
    guards = stealthy(state) or state.clock.phase == "guards"
    return TURNS.ids if guards else TURNS.ids[:-1]


def asleep(state: State) -> bool:
    """The Axis has no go until someone has been alerted."""
    return stealthy(state) and not state.where(Unit, _is_up_in_arms)


def _in_drop_order(state: State) -> list[str]:
    return [ALLIES] if asleep(state) else list(starting_with(state, this_round(state).drop or ALLIES))


def _is_up_in_arms(unit: Unit) -> bool:
    return unit.alerted and unit.side == AXIS and unit.in_play


def _reload(c: Context) -> None:
    for unit in c.state.all(Unit):
        if unit.reloading and unit.active and not unit.fired and not opponents(c.state, unit):
            c.change(unit, reloading=())
            tell(c, f"{unit.name} reloads.", "reload", unit)


def _end_of_fights(c: Context) -> None:
    for model in models(c.state):
        reset(c, model, "surging")


def _clear_up(c: Context) -> None:
    remove_counters(c)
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
        Phase("fight", lambda state: [this_round(state).drop or ALLIES], end=_end_of_fights, played=fighters),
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


@action(
    "roll-drop", "Roll for the Drop", Clock, applies=lambda _, clock: clock.phase == "drop", primary=True, implied=True
)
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
    allies = c.state.side_name(ALLIES)
    order = "They go first" if drop in _in_drop_order(c.state) else f"None is alerted, so the {allies} go first"
    c.log(f"The Drop goes to the {c.state.side_name(drop)}{tie}. {order}.", "drop", to=EVERYONE)
    return await TURNS.next_phase(c)


def _next_title(state: State, clock: Clock) -> str:
    order = this_round(state)
    if order.heroics:
        return "End heroic action"
    if len(order.waiting) > 1:
        return f"{state.side_name(order.waiting[1])} to {clock.phase}"
    return "Next phase" if TURNS.following(state) else "End the turn"


def _unfinished(state: State, clock: Clock) -> Iterator[Refusal]:
    if clock.phase == "fight" and fighters(state):
        yield Refusal("There are fights to resolve.", "fight-pairing")
    if still_to_roll(state):
        yield Refusal("The guards have yet to roll.", "guards-phase")


def _under_way(state: State, clock: Clock) -> bool:
    return not deploying(state) and clock.phase != "drop"


WHOLE_GO = PlayersWord(consent=lambda state: "those yet to act")


@action(
    "next-phase",
    _next_title,
    Clock,
    applies=_under_way,
    objections=_unfinished,
    primary=True,
    implied=True,
    players_word=WHOLE_GO,
)
async def next_phase(c: Context, clock: Clock) -> None:
    order = this_round(c.state)
    if order.heroics:
        c.change(order, heroics=order.heroics[1:], begun=True)
    elif len(order.waiting) > 1:
        c.change(order, waiting=order.waiting[1:], begun=True)
    else:
        await TURNS.next_phase(c)


async def settle(c: Context) -> None:
    conceal_doors(c)
    _tidy_models(c)
    _tidy_vehicles(c)
    _tidy_floors(c)
    if mission(c.state).alarm:
        act_as_normal(c)
    if deploying(c.state):
        update_forces(c)
    await watch(c)
    if not deploying(c.state):
        _pass_the_go(c)
        sudden_death(c)


def _may_need_tidying(model: Model) -> bool:
    return model.active and bool(model.fighting or model.aboard or not (model.wounds and model.at))


def _tidy_models(c: Context) -> None:
    for model in c.state.where(Model, _may_need_tidying):
        if not model.wounds:
            take_out(c, model)
            continue
        if model.fighting:
            prey, enemies = c.state.maybe(Vehicle, model.assaulting), opponents(c.state, model)
            c.change(
                model, engaged=tuple(one.id for one in enemies), assaulting=prey.id if prey and prey.active else None
            )
        if model.at and model.aboard:
            reset(c, model, "aboard", "seat")
        if not model.at and not ((vehicle := carrier(c.state, model)) and vehicle.active):
            step_down(c, model)


def _tidy_vehicles(c: Context) -> None:
    """A vehicle with no crew belongs to whoever is in it."""
    for vehicle in c.state.all(Vehicle):
        if not vehicle.crewed:
            c.change(vehicle, side=next((one.side for one in occupants(c.state, vehicle)), None))


def _tidy_floors(c: Context) -> None:
    """Nothing hangs in the air, whatever has been adjusted or pulled down, and no vehicle goes upstairs."""
    for piece in c.state.all(Placed):
        if piece.level:
            c.change(piece, level=_floor_for(c.state, piece))


def _floor_for(state: State, piece: Placed) -> int:
    if not (at := piece.at) or isinstance(piece, Vehicle):
        return 0
    return plotted(state, lambda: on_a_floor(state, at, piece.level).level, max(0, piece.level))


def _pass_the_go(c: Context) -> None:
    """Heroic actions come before either side's go. A hero who is charged before he can move loses his."""
    order, kept = this_round(c.state), []
    for heroic in order.heroics:
        hero = c.state.maybe(Model, heroic.hero)
        if hero and hero.engaged and not hero.moved and c.state.clock.phase == "move":
            tell(c, f"{hero.name} is charged first, and loses the heroic action.", "heroic-actions", hero)
        elif hero and hero.active:
            kept.append(heroic)
    c.change(order, heroics=tuple(kept))
    c.change(c.state.clock, side=kept[0].side if kept else next(iter(order.waiting), None))
