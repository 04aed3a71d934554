"""What all orders share: who may take one, what it costs, and the mines that wait at its end."""

from collections.abc import Callable, Coroutine, Iterable, Iterator
from typing import Any

from umpire.engine.errors import Refusal
from umpire.engine.rules import Action, Context, Interrupt
from umpire.engine.state import State
from umpire.engine.words import titled
from umpire.mechanics.measuring import which
from umpire.systems.steelrift.combat import attacks
from umpire.systems.steelrift.combat.attacks import Attack
from umpire.systems.steelrift.combat.wording import announce
from umpire.systems.steelrift.ground.findings import Findings
from umpire.systems.steelrift.ground.land import between, nearest_first
from umpire.systems.steelrift.pieces import Activation, Mine, Model, activation, battle
from umpire.systems.steelrift.play import turns
from umpire.systems.steelrift.play.missions import wiped_out
from umpire.systems.steelrift.tables import for_rank, numbers
from umpire.systems.steelrift.units import mark, unit

Body = Callable[[Context, Model, Activation], Coroutine[Any, Any, None]]
"""An order's own rule. It is given the activation as that stood before the order."""

COMMAND = "garrison-and-command"


def may_order(state: State, model: Model, name: str) -> Iterator[Refusal]:
    now = activation(state)
    if model.kind == "infantry":
        yield from may_be_commanded(state, model)
    elif now is None or not turns.is_active(state, model):
        yield from turns.may_activate(state, model)
    elif name in now.orders:
        yield Refusal(f"It has already taken {titled(name).title()}.", "two-orders")
    elif not turns.orders_left(state):
        yield Refusal("It has no order left.", "two-orders")


def may_be_commanded(state: State, model: Model) -> Iterator[Refusal]:
    now, bunker = activation(state), turns.active(state)
    if not now or not bunker or not now.commands or bunker.side != model.side:
        yield Refusal("It needs a bunker's Command order.", COMMAND, firm=not turns.playing(state))
    elif model.kind == "infantry" and model.id in now.commanded:
        yield Refusal("This bunker has already given it an order.", COMMAND)
    elif model.inside and model.inside != bunker.id:
        yield Refusal("Only its own bunker can send it out.", COMMAND)


def spend_command(c: Context, model: Model) -> None:
    if now := activation(c.state):
        c.change(now, commands=max(0, now.commands - 1), commanded=(*now.commanded, model.id))


def order(
    id: str,
    title: str,
    *,
    name: str = "",
    applies: Callable[[State, Model], object] = lambda state, model: True,
    objections: Callable[[State, Model], Iterable[Refusal]] = lambda state, model: (),
    **more: Any,
) -> Callable[[Body], Action]:
    """Makes an action of an order. Several actions can be ways of giving the one order called `name`.

    `more` are the other fields of an `Action`.
    """
    name = name or id

    def offered(state: State, model: Model) -> bool:
        return turns.begun(state) and model.in_play and bool(applies(state, model))

    def refusals(state: State, model: Model) -> Iterator[Refusal]:
        yield from may_order(state, model, name)
        yield from objections(state, model)

    def decorate(body: Body) -> Action:
        async def run(c: Context, model: Model) -> None:
            await carry_out(c, model, name, body)

        return Action(id, title, run, Model, offered, refusals, **more)

    return decorate


async def carry_out(c: Context, model: Model, name: str, body: Body) -> None:
    """A unit's first order opens its activation, and `settle` closes that after the last."""
    c.change(battle(c.state), just_moved="")
    if c.reported:
        c.clear_card()
    if model.kind == "infantry":
        before = Activation(unit=model.id)
        spend_command(c, model)
    else:
        now = activation(c.state)
        before = now if now and turns.is_active(c.state, model) else await turns.open_activation(c, model)
        c.change(before, orders=(*before.orders, name), locked="", commands=0)
    mark(c, model, dug_in=False)
    if name not in ("engage", "hunker-down"):
        rise(c, model)
    await body(c, c.now(model), before)
    if not await wiped_out(c):
        await _spring_mines(c, model)


def rise(c: Context, model: Model) -> None:
    if model.hunkered:
        c.change(model, hunkered=False)
        c.log(f"{model.name} rises, and is no longer Hunkered Down.", "hunker-ends")


async def _spring_mines(c: Context, model: Model) -> None:
    weapon, models = numbers(c.state).support_weapons["mine"], unit(c.state, model)
    mines = [mine for mine in c.state.all(Mine) if mine.side != model.side and mine.at and models]

    def in_reach(mine: Mine) -> bool:
        return any(between(one, mine) <= weapon.short for one in models)

    title = f"Enemy mines within {weapon.short:g}″"
    near = await which(c, "mines", title, mines, in_reach, "mines", about=model)
    for mine in (one for one in mines if one in near):
        if not (models := unit(c.state, model)):
            return
        c.clear_card()
        target = nearest_first(models, mine)[0]
        rating, ap = for_rank(weapon.damage, 0), for_rank(weapon.ap, 0)
        attack = Attack(mine.name, weapon, "mine", mine.side or "", mine.side, target, rating, ap=ap)
        attack = await attacks.placed(Findings(c), attack)
        attacks.present(c, attack)
        title = f"Fire {mine.name} at {target.name}?"
        chance, before = Interrupt("mines", False, ((True, 0),)), c.state
        if await c.agrees("detonate", title, by=mine.side, default=True, about=mine, rule="mines", interrupt=chance):
            c.remove(mine)
            c.log(f"{mine.name} leaps at {target.name}.", "mines")
            await attacks.resolve(c, attack)
            announce(c, before, f"{mine.name} leaps at {target.name}")
            if await wiped_out(c):
                return
