"""The turn: initiative, alternate activations, Redlining and the end of the turn."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, PlayersWord, action
from umpire.engine.state import Clock, Side, State
from umpire.mechanics.deployment import deploying
from umpire.mechanics.measuring import measured
from umpire.mechanics.objectives import leader
from umpire.mechanics.pieces import reset
from umpire.mechanics.rolls import roll_off
from umpire.mechanics.turns import Phase, Turns, next_able
from umpire.systems.steelrift.combat.damage import give_marker, lose_garrison, strain
from umpire.systems.steelrift.ground.findings import at_the_table
from umpire.systems.steelrift.pieces import Activation, Model, Strike, activation, battle
from umpire.systems.steelrift.play import missions
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import carriers, criticals, fielded, mark, ready, together, unit, unit_name

ACTIVATIONS, END_OF_TURN = Phase("activations"), Phase("end-of-turn")
RULE = "alternate-activations"


def begun(state: State, _: object = None) -> bool:
    return state.clock.turn > 0


def playing(state: State) -> bool:
    return ACTIVATIONS.is_on(state)


def active(state: State) -> Model | None:
    now = activation(state)
    return state.maybe(Model, now.unit) if now else None


def is_active(state: State, model: Model) -> bool:
    acting = active(state)
    return acting is not None and together(acting, model)


def orders_allowed(state: State, model: Model) -> int:
    return 1 if criticals(state, model).crippled else 2


def orders_left(state: State) -> int:
    now, model = activation(state), active(state)
    if not now or not model:
        return 0
    return max(0, (1 if now.redlining else orders_allowed(state, model)) - len(now.orders))


def go_objections(state: State, side: str | None, model: Model | None = None) -> Iterator[Refusal]:
    """Why a side cannot start a go now."""
    due = state.maybe(Model, battle(state).next_bunker)
    if not playing(state):
        yield Refusal("The turn is over." if state.clock.turn else "The game has not begun.", RULE, firm=True)
    elif acting := active(state):
        yield Refusal(f"{unit_name(acting)} is still activating.", RULE)
    elif state.clock.side not in (None, side):
        yield Refusal(f"The go is with {state.side_name(state.clock.side)}.", RULE)
    elif due and not (model and model.id == due.id):
        yield Refusal(f"{due.name} activates next.", "infantry-outpost")


def may_activate(state: State, model: Model) -> Iterator[Refusal]:
    if model.activated and playing(state):
        yield Refusal("It has already activated.", "two-orders")
    yield from go_objections(state, model.side, model)


async def open_activation(c: Context, model: Model, *, redlining: bool = False) -> Activation:
    if activation(c.state):
        await close_activation(c)
    c.change(c.state.clock, side=model.side, phase=ACTIVATIONS.id)
    c.change(battle(c.state), next_bunker="", just_moved="")
    return c.put(Activation(unit=model.id, redlining=redlining))


async def close_activation(c: Context) -> None:
    now, model = c.state.get(Activation, "activation"), active(c.state)
    c.remove(now)
    if model:
        mark(c, model, activated=True)
        if now.drained:
            await drain(c, model)
        elif c.state.option("redline-lingers") and model.redlined_in < c.state.clock.turn:
            mark(c, model, redline=False)
    bunkers = [one for one in ready(c.state, c.state.clock.side) if one.kind == "bunker"]
    partners = [one for one in bunkers if model and (model.kind, model.squadron) == ("bunker", one.squadron)]
    if partners:
        c.change(battle(c.state), next_bunker=partners[0].id)
    else:
        await hand_over(c)


async def drain(c: Context, model: Model) -> None:
    """Its marker is free, unless the unit was disrupted after it fired: then it is a second one."""
    if not (models := unit(c.state, model)):
        return
    if models[0].redline:
        c.log(f"{unit_name(model)} is drained, and already has a Redline marker.", "redlining")
        await strain(c, models[0])
    else:
        give_marker(c, model)
        c.log(f"{unit_name(model)} gains a Redline marker for its Draining weapons.", "trait-draining")


async def hand_over(c: Context) -> None:
    """The go passes to the enemy, unless he could only pass it back."""
    state = c.state
    if not ready(state, None):
        await TURNS.go_to(c, END_OF_TURN)
    elif side := next_able(state, state.clock.side, lambda one: _has_a_go(state, one)):
        c.change(state.clock, side=side)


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


async def roll_until_won(c: Context, name: str, rule: str) -> str:
    while not (winner := leader(await roll_off(c, name, f"{{side}}: {name}", rule, "Highest wins"))):
        pass
    return winner


async def _open_the_turn(c: Context) -> None:
    """At the table the players roll off by themselves, and the first entry says who went first."""
    if at_the_table(c) and not c.unmanned:
        c.log(f"Turn {c.state.clock.turn} begins.", "initiative")
        c.headline(f"Turn {c.state.clock.turn} begins.")
    else:
        await _initiative(c)


async def _initiative(c: Context) -> None:
    winner, sides = await roll_until_won(c, "initiative", "initiative"), c.state.all(Side)
    c.log(f"Turn {c.state.clock.turn}. The initiative goes to {c.state.side_name(winner)}.", "initiative")
    title, either = "Who goes first?", at_the_table(c)
    first = await c.pick("first", sides, by=winner, default=winner, title=title, rule="initiative", usual=either)
    c.change(c.state.clock, side=first.id)
    c.log(f"The first go is with {first.name}.", "initiative")
    c.headline(f"Turn {c.state.clock.turn}. The initiative goes to {c.state.side_name(winner)}.")


async def _end_of_turn(c: Context) -> None:
    await missions.score_turn(c)
    lingers = c.state.option("redline-lingers")
    for model in c.state.all(Model):
        c.change(model, activated=False, lent=False, redline=model.redline and lingers)
    reset(c, battle(c.state), "next_bunker", "just_moved")


TURNS = Turns(
    phases=(ACTIVATIONS, END_OF_TURN),
    opening="",
    begin=_open_the_turn,
    end=_end_of_turn,
    score=missions.decide,
    rule=RULE,
)


def nobody_has_gone(state: State, _: object = None) -> bool:
    """On an exact map the go is always somebody's."""
    return playing(state) and state.clock.side is None and measured(state, lambda: False, True)


@action("initiative", "Roll for initiative here", Clock, applies=nobody_has_gone, umpires=True)
async def initiative(c: Context, _: Clock) -> None:
    await _initiative(c)


@action("start", "Start the game", Clock, applies=deploying, primary=True, umpires=True)
async def start(c: Context, _: Clock) -> None:
    await TURNS.begin_turn(c)


def _activating(state: State, _: Clock) -> bool:
    return bool(activation(state))


ITS_GO = PlayersWord(holders=lambda state: [one for one in state.all(Model) if is_active(state, one)])


@action("end-activation", "End activation", Clock, applies=_activating, primary=True, implied=True, players_word=ITS_GO)
async def end_activation(c: Context, _: Clock) -> None:
    if model := active(c.state):
        c.log(f"{unit_name(model)} ends its activation.", "two-orders")
    await close_activation(c)


def _may_pass(state: State, clock: Clock) -> bool:
    return playing(state) and not activation(state) and not ready(state, clock.side)


@action("pass", "Pass", Clock, applies=_may_pass, primary=True, implied=True)
async def pass_go(c: Context, clock: Clock) -> None:
    c.log(f"A pass by {c.state.side_name(clock.side)}.", RULE)
    await hand_over(c)


def _end_title(state: State, clock: Clock) -> str:
    return "End the game" if clock.out_of_time else "End turn" if playing(state) else "Next turn"


@action("end-turn", _end_title, Clock, applies=begun, primary=True, umpires=True)
async def end_turn(c: Context, clock: Clock) -> None:
    if activation(c.state):
        await close_activation(c)
    if ready(c.state, None) and not at_the_table(c):
        await c.declare("Some units have not activated. End the turn without them?", "End turn")
    if not END_OF_TURN.is_on(c.state):
        await TURNS.go_to(c, END_OF_TURN)
    await TURNS.next_phase(c)


def _waiting(state: State, model: Model) -> bool:
    unmarked = model.in_play and model.kind != "infantry" and not model.activated
    return begun(state) and unmarked and not is_active(state, model)


@action("hold", "Hold (no orders)", Model, applies=_waiting, objections=may_activate, key="O")
async def hold(c: Context, model: Model) -> None:
    await open_activation(c, model)
    c.log(f"{unit_name(model)} holds its position.", "two-orders")
    await close_activation(c)


def _unfit(model: Model) -> Iterator[Refusal]:
    if model.redline:
        yield Refusal("It already has a Redline marker.", "redlining")
    if model.structure <= 1:
        yield Refusal("It has only 1 structure left.", "redlining")


def could_redline(state: State, model: Model) -> bool:
    """If the rest of its side turned out to have activated."""
    enemy_waits = any(one.side != model.side for one in ready(state, None))
    return model.is_hev and enemy_waits and not any(_unfit(model))


def _may_redline(state: State, model: Model) -> Iterator[Refusal]:
    yield from _unfit(model)
    if ready(state, model.side):
        yield Refusal("Its side still has a unit to activate.", "redlining")
    yield from go_objections(state, model.side)


def _spent(state: State, model: Model) -> bool:
    return begun(state) and model.in_play and model.is_hev and model.activated and not is_active(state, model)


@action("redline", "Redline", Model, applies=_spent, objections=_may_redline, key="R")
async def redline(c: Context, model: Model) -> None:
    await open_activation(c, model, redlining=True)
    c.log(f"{model.name} Redlines its reactor for one more order.", "redlining")
    give_marker(c, model)
    await strain(c, model)


async def settle(c: Context) -> None:
    """Tidies up after any change, the umpire's included."""
    for model in c.state.all(Model):
        if model.lost:
            lose_garrison(c, model)
    if await missions.wiped_out(c) or c.state.clock.turn == 0:
        return
    if not any(one.id == battle(c.state).next_bunker for one in ready(c.state, None)):
        c.change(battle(c.state), next_bunker="")
    if now := activation(c.state):
        acting = active(c.state)
        if not acting or not unit(c.state, acting) or not (orders_left(c.state) or now.commands):
            await close_activation(c)
            await missions.wiped_out(c)
    elif nobody_has_gone(c.state) and ready(c.state, None):
        return
    elif playing(c.state) and not (ready(c.state, None) and _has_a_go(c.state, c.state.clock.side)):
        c.change(c.state.clock, side=c.state.clock.side or c.state.sides[1])
        await hand_over(c)
