"""The turn: initiative, alternate activations, Redlining and the end of the turn."""

from collections.abc import Iterator

from umpire.engine.actions import action
from umpire.engine.dice import D6
from umpire.engine.entities import Clock, Side
from umpire.engine.errors import Refusal
from umpire.engine.readings import total
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.systems.steelrift import missions
from umpire.systems.steelrift.damage import give_marker, lose_garrison, strain
from umpire.systems.steelrift.pieces import Activation, Model, Strike, activation, battle
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import carriers, criticals, fielded, mark, ready, together, unit, unit_name

PHASES = ("deploy", "activations", "end-of-turn")
RULE = "alternate-activations"


def playing(state: State) -> bool:
    return state.clock.phase == "activations"


def active(state: State) -> Model | None:
    now = activation(state)
    return state.maybe(Model, now.unit) if now else None


def is_active(state: State, model: Model) -> bool:
    acting = active(state)
    return acting is not None and together(acting, model)


def orders_left(state: State) -> int:
    now, model = activation(state), active(state)
    if not now or not model:
        return 0
    return max(0, (1 if now.redlining or criticals(state, model).crippled else 2) - len(now.orders))


def go_objections(state: State, side: str | None, model: Model | None = None) -> Iterator[Refusal]:
    """Why a side cannot start a go now."""
    due = state.maybe(Model, battle(state).next_bunker)
    if not playing(state):
        yield Refusal("The turn is over." if state.clock.turn else "The game has not begun.", RULE, firm=True)
    elif acting := active(state):
        yield Refusal(f"{unit_name(acting)} is still activating.", RULE)
    elif side != state.clock.side:
        yield Refusal(f"The go is with {state.side_name(state.clock.side)}.", RULE)
    elif due and not (model and model.id == due.id):
        yield Refusal(f"{due.name} activates next.", "infantry-outpost")


def may_activate(state: State, model: Model) -> Iterator[Refusal]:
    if model.activated and playing(state):
        yield Refusal("It has already activated.", "two-orders")
    yield from go_objections(state, model.side, model)


async def open_activation(t: Table, model: Model, *, redlining: bool = False) -> Activation:
    if activation(t.state):
        await close_activation(t)
    t.change(t.state.clock, side=model.side, phase="activations")
    t.change(battle(t.state), next_bunker="", just_moved="")
    return t.put(Activation(unit=model.id, redlining=redlining))


async def close_activation(t: Table) -> None:
    now, model = t.state.get(Activation, "activation"), active(t.state)
    t.remove(now)
    if model:
        mark(t, model, activated=True)
        if now.drained:
            await drain(t, model)
        elif t.state.option("redline-lingers") and model.redlined_in < t.state.clock.turn:
            mark(t, model, redline=False)
    bunkers = [one for one in ready(t.state, t.state.clock.side) if one.kind == "bunker"]
    partners = [one for one in bunkers if model and (model.kind, model.squadron) == ("bunker", one.squadron)]
    if partners:
        t.change(battle(t.state), next_bunker=partners[0].id)
    else:
        hand_over(t)


async def drain(t: Table, model: Model) -> None:
    """Its marker is free, unless the unit was disrupted after it fired: then it is a second one."""
    if not (models := unit(t.state, model)):
        return
    if models[0].redline:
        t.log(f"{unit_name(model)} is drained, and already has a Redline marker.", "redlining")
        await strain(t, models[0])
    else:
        give_marker(t, model)
        t.log(f"{unit_name(model)} gains a Redline marker for its Draining weapons.", "trait-draining")


def hand_over(t: Table) -> None:
    """The go passes to the enemy, unless he could only pass it back."""
    state = t.state
    if not ready(state, None):
        t.change(state.clock, phase="end-of-turn", side=None)
    elif _has_a_go(state, other := state.enemy(state.clock.side)):
        t.change(state.clock, side=other)


def _has_a_go(state: State, side: str | None) -> bool:
    if side is None:
        return False
    models = fielded(state, side)
    strikes = [one for one in state.all(Strike) if one.side == side and not any(strike_objections(state, one))]
    return bool(ready(state, side) or strikes or any(one.is_hev and not any(_unfit(one)) for one in models))


def strike_objections(state: State, strike: Strike) -> Iterator[Refusal]:
    row = numbers(state).strikes.get(strike.asset)
    if row is None:
        yield Refusal(f"There is no asset '{strike.asset}'.", "off-table-strikes", firm=True)
    elif row.limited and strike.fired >= row.limited:
        yield Refusal("It has no uses left.", "off-table-strikes")
    elif strike.called_in == state.clock.turn > 0:
        yield Refusal("It has been called this turn.", "off-table-strikes")
    elif not carriers(fielded(state, strike.side), "target-designator"):
        yield Refusal("No Target Designator can spot for it.", "off-table-strikes")


async def roll_off(t: Table, name: str, rule: str) -> str:
    """The winner, with ties rolled again."""
    while True:
        rolls = {}
        for side in t.state.sides:
            title = f"{t.state.side_name(side)}: {name}"
            rolls[side] = await t.roll(name, D6.coloured(side), total("Highest wins"), by=side, title=title, rule=rule)
        if len(set(rolls.values())) > 1:
            return max(rolls, key=lambda side: rolls[side])


async def _begin_turn(t: Table) -> None:
    clock = t.change(t.state.clock, turn=t.state.clock.turn + 1, phase="activations", side=None)
    winner = await roll_off(t, "initiative", "initiative")
    name = t.state.side_name(winner)
    t.log(f"Turn {clock.turn}. The initiative goes to {name}.", "initiative")
    first = await t.pick(
        "first", t.state.all(Side), by=winner, default=winner, title="Who goes first?", rule="initiative"
    )
    t.change(clock, side=first.id)
    t.log(f"The first go is with {first.name}.", "initiative")


@action("start", "Start the game", Clock, applies=lambda state, clock: clock.turn == 0, primary=True, umpires=True)
async def start(t: Table, _: Clock) -> None:
    await _begin_turn(t)


@action("end-activation", "End activation", Clock, applies=lambda state, _: bool(activation(state)), primary=True)
async def end_activation(t: Table, _: Clock) -> None:
    if model := active(t.state):
        t.log(f"{unit_name(model)} ends its activation.", "two-orders")
    await close_activation(t)


def _may_pass(state: State, clock: Clock) -> bool:
    return playing(state) and not activation(state) and not ready(state, clock.side)


@action("pass", "Pass", Clock, applies=_may_pass, primary=True)
async def pass_go(t: Table, clock: Clock) -> None:
    t.log(f"A pass by {t.state.side_name(clock.side)}.", RULE)
    hand_over(t)


def _end_title(state: State, clock: Clock) -> str:
    return "End the game" if clock.out_of_time else "End turn" if playing(state) else "Next turn"


@action("end-turn", _end_title, Clock, applies=lambda state, clock: clock.turn > 0, primary=True, umpires=True)
async def end_turn(t: Table, clock: Clock) -> None:
    if activation(t.state):
        await close_activation(t)
    if ready(t.state, None):
        await t.declare("Some units have not activated. End the turn without them?", "End turn")
    t.change(clock, phase="end-of-turn", side=None)
    await missions.score_turn(t)
    lingers = t.state.option("redline-lingers")
    for model in t.state.all(Model):
        t.change(model, activated=False, lent=False, redline=model.redline and lingers)
    t.change(battle(t.state), next_bunker="", just_moved="")
    await (missions.decide(t) if clock.out_of_time else _begin_turn(t))


def _idle(state: State, model: Model) -> bool:
    return state.clock.turn > 0 and model.on_table and model.kind != "infantry" and not is_active(state, model)


@action(
    "hold",
    "Hold (no orders)",
    Model,
    applies=lambda s, m: _idle(s, m) and not m.activated,
    objections=may_activate,
    key="O",
)
async def hold(t: Table, model: Model) -> None:
    await open_activation(t, model)
    t.log(f"{unit_name(model)} holds its position.", "two-orders")
    await close_activation(t)


def _unfit(model: Model) -> Iterator[Refusal]:
    if model.redline:
        yield Refusal("It already has a Redline marker.", "redlining")
    if model.structure <= 1:
        yield Refusal("It has only 1 structure left.", "redlining")


def _may_redline(state: State, model: Model) -> Iterator[Refusal]:
    yield from _unfit(model)
    if ready(state, model.side):
        yield Refusal("Its side still has a unit to activate.", "redlining")
    yield from go_objections(state, model.side)


@action(
    "redline",
    "Redline",
    Model,
    applies=lambda s, m: _idle(s, m) and m.is_hev and m.activated,
    objections=_may_redline,
    key="R",
)
async def redline(t: Table, model: Model) -> None:
    await open_activation(t, model, redlining=True)
    t.log(f"{model.name} Redlines its reactor for one more order.", "redlining")
    give_marker(t, model)
    await strain(t, model)


async def settle(t: Table) -> None:
    """Tidies up after any change, the umpire's included."""
    for model in t.state.all(Model):
        if model.kind == "bunker" and model.destroyed:
            lose_garrison(t, model)
    if await missions.wiped_out(t) or t.state.clock.turn == 0:
        return
    if not any(one.id == battle(t.state).next_bunker for one in ready(t.state, None)):
        t.change(battle(t.state), next_bunker="")
    if now := activation(t.state):
        acting = active(t.state)
        if not acting or not unit(t.state, acting) or not (orders_left(t.state) or now.commands):
            await close_activation(t)
            await missions.wiped_out(t)
    elif playing(t.state) and not (ready(t.state, None) and _has_a_go(t.state, t.state.clock.side)):
        t.change(t.state.clock, side=t.state.clock.side or t.state.sides[1])
        hand_over(t)
