"""Smash."""

from collections.abc import Iterator
from typing import NamedTuple

from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.mechanics.measuring import map_objects
from umpire.mechanics.modifiers import Modifiers, Row, summed
from umpire.systems.steelrift.combat import attacks
from umpire.systems.steelrift.combat.attacks import Attack, Shot
from umpire.systems.steelrift.combat.wording import announce
from umpire.systems.steelrift.ground.findings import Findings, at_the_table
from umpire.systems.steelrift.ground.land import nearest_first, touching
from umpire.systems.steelrift.orders.aiming import close_support, pick_target
from umpire.systems.steelrift.orders.taking import order
from umpire.systems.steelrift.pieces import Activation, Model
from umpire.systems.steelrift.play.turns import orders_left
from umpire.systems.steelrift.tables import Weapon, for_rank, numbers
from umpire.systems.steelrift.units import carriers, enemies, melee_value, unit, unit_name

SMASH = Weapon(name="Smash")
CLAYMORE = Weapon(name="Claymore Armour", traits=("frag",))
SQUADRON_POOL = 2


class Blow(NamedTuple):
    """`after` is the order just before it."""

    multi_limbed: bool
    melee: int
    after: str = ""


BLOW = Modifiers[Blow](
    "smash",
    Row("Multi-Limbed", -1, lambda blow: blow.multi_limbed, "multi-limbed-smash"),
    Row("melee weapon", lambda blow: 1 + blow.melee, lambda blow: blow.melee),
    Row("after a Move", +1, lambda blow: blow.after == "move"),
    Row("after a Jump", +2, lambda blow: blow.after == "jump"),
    Row("after Plow Through", +1, lambda blow: blow.after == "plow-through", "plow-through"),
)


def standing_pool(state: State, hev: Model) -> int:
    blow = Blow(hev.motive == "multi-limbed", melee_value(state, hev))
    return numbers(state).classes[hev.weight_class].smash + summed(BLOW.of(blow))


def _apart(state: State, model: Model, foes: list[Model], reason: str) -> Iterator[Refusal]:
    if not any(touching(one, foe) for one in unit(state, model) for foe in foes):
        yield Refusal(reason, "smash")


def _may_smash(state: State, model: Model) -> Iterator[Refusal]:
    return map_objects(state, _apart(state, model, enemies(state, model.side), "No enemy is in base contact."))


@order("smash", "Smash", applies=lambda _, model: model.kind in ("hev", "ultra-light"), objections=_may_smash, key="S")
async def smash(c: Context, model: Model, before: Activation) -> None:
    def apart(enemy: Model) -> Refusal | None:
        return next(
            map_objects(c.state, _apart(c.state, model, [enemy], f"{enemy.name} is not in base contact.")), None
        )

    target = await pick_target(c, model, f"Whom does {unit_name(model)} Smash?", "smash", apart)
    findings = Findings(c, model, target)
    near = [one for one in nearest_first(unit(c.state, model), target) if await _in_contact(findings, one, target)]
    await findings.accept(near, f"{target.name} is not in base contact.", "smash")
    striker, brawlers = near[0] if near else model, len(carriers(near, "melee"))
    if not at_the_table(c):
        await findings.require_sight([striker], target)
    rating, melee = SQUADRON_POOL, brawlers
    if model.is_hev:
        rating, melee = numbers(c.state).classes[model.weight_class].smash, melee_value(c.state, model)
    if await close_support(findings, model, target):
        rating += 1
    after = before.orders[-1] if before.orders else await _way_in(c, model)
    if after == "plow-through" and not c.state.option("plow-gives-smash-bonus"):
        after = ""
    blow = tuple(BLOW.of(Blow(model.motive == "multi-limbed", melee, after)))
    shot = Shot(await findings.arc(striker, target))
    attack = Attack("Smash", SMASH, "smash", striker.id, model.side, target, rating, model.rank, brawlers, shot, blow)
    attack = await attacks.placed(findings, attack)
    attacks.present(c, attack)
    attacks.cue(c, attack)
    await c.declare(f"{unit_name(model)} Smashes {target.name}", "Smash")
    c.log(f"{unit_name(model)} Smashes {target.name}.", "smash")
    unhurt = c.state
    if target.hunkered:
        c.change(target, hunkered=False)
        c.log(f"{target.name} is no longer Hunkered Down.", "hunker-ends")
    if await attacks.resolve(c, attack) and "claymore-armour" in target.kit:
        shards = for_rank(numbers(c.state).kit("claymore-armour").count, target.rank)
        await attacks.resolve(c, Attack(CLAYMORE.name, CLAYMORE, "other", target.id, target.side, striker, shards))
    announce(c, unhurt, f"{unit_name(model)} Smashes {target.name}")


async def _way_in(c: Context, model: Model) -> str:
    """At the table a move is not entered, so the sheet asks what came before a first order, and spends that too."""
    if not at_the_table(c) or not orders_left(c.state):
        return ""
    ways = {"move": "Moved", "jump": "Jumped" * bool(model.jump), "stood": "Stood"}
    ways["plow-through"] = "Plowed" * (model.motive == "tracked")
    field = Pick(tuple(Option(way, label) for way, label in ways.items() if label))
    way: str = await c.choose("after", field, by=model.side, title="Before it", rule="smash", usual=True)
    if way != "stood":
        c.change(c.state.get(Activation, "activation"), orders=(way, "smash"))
    return way


async def _in_contact(findings: Findings, model: Model, target: Model) -> bool:
    """At the table a lone machine has been seen to touch, but a squadron's pool depends on who does."""
    if at_the_table(findings.c) and not model.in_squadron:
        return True
    title = f"{model.name} in contact"
    return await findings.flag("contact", model, lambda: touching(model, target), title, "smash", default=True)
