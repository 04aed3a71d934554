"""Smash."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.mechanics.modifiers import Modifier
from umpire.systems.steelrift import attacks, pools
from umpire.systems.steelrift.aiming import close_support
from umpire.systems.steelrift.engage import pick_target
from umpire.systems.steelrift.land import CONTACT, between
from umpire.systems.steelrift.orders import order
from umpire.systems.steelrift.pieces import Activation, Model
from umpire.systems.steelrift.pools import Attack
from umpire.systems.steelrift.survey import Survey, nearest_first
from umpire.systems.steelrift.tables import Weapon, for_rank, numbers
from umpire.systems.steelrift.units import carriers, enemies, guns, unit, unit_name

SMASH = Weapon(name="Smash")
CLAYMORE = Weapon(name="Claymore Armour", traits=("frag",))
SQUADRON_POOL = 2


def build(melee: int, *, multi_limbed: bool) -> list[Modifier]:
    """A melee weapon is one class up plus its Melee value, and Multi-Limbed is one class down."""
    found = [Modifier("Multi-Limbed", -1, "multi-limbed-smash")] if multi_limbed else []
    return [*found, Modifier("melee weapon", 1 + melee, "smash")] if melee else found


def _run_up(state: State, before: Activation) -> list[Modifier]:
    last = before.orders[-1] if before.orders else ""
    if last == "plow-through" and state.option("plow-gives-smash-bonus"):
        return [Modifier("after Plow Through", 1, "plow-through")]
    return {"move": [Modifier("after a Move", 1, "smash")], "jump": [Modifier("after a Jump", 2, "smash")]}.get(
        last, []
    )


def _touching(state: State, model: Model) -> Iterator[Refusal]:
    pairs = ((one, enemy) for one in unit(state, model) for enemy in enemies(state, model.side))
    if state.measuring == "map" and not any(between(*pair) <= CONTACT for pair in pairs):
        yield Refusal("No enemy is in base contact.", "smash")


@order("smash", "Smash", applies=lambda _, model: model.kind in ("hev", "ultra-light"), objections=_touching, key="S")
async def smash(c: Context, model: Model, before: Activation) -> None:
    def apart(enemy: Model) -> Refusal | None:
        far = c.state.measuring == "map" and all(between(one, enemy) > CONTACT for one in unit(c.state, model))
        return Refusal(f"{enemy.name} is not in base contact.", "smash") if far else None

    target = await pick_target(c, model, f"Whom does {unit_name(model)} Smash?", "smash", apart)
    survey = Survey(c, model, target)
    touching = [one for one in nearest_first(unit(c.state, model), target) if await _in_contact(survey, one, target)]
    await survey.accept(touching, f"{target.name} is not in base contact.", "smash")
    striker = touching[0] if touching else model
    await survey.accept(
        await survey.sight(striker, target) != "hidden", f"{target.name} is out of sight.", "line-of-sight"
    )
    brawlers = len(carriers(touching, "melee"))
    if model.is_hev:
        rating = numbers(c.state).classes[model.weight_class].smash
        melee = max((for_rank(gun.weapon.melee, model.rank) for gun in guns(c.state, [model])), default=0)
    else:
        rating, melee = SQUADRON_POOL, brawlers
    rating += await close_support(survey, model, target)
    pool = build(melee, multi_limbed=model.motive == "multi-limbed") + _run_up(c.state, before)
    pool += pools.flank(await survey.arc(striker, target))
    attack = Attack("Smash", SMASH, "smash", striker.id, model.side, target, rating, model.rank, brawlers, tuple(pool))
    attack = await pools.placed(survey, attack)
    attacks.show(c, attack)
    await c.declare(f"{unit_name(model)} Smashes {target.name}", "Smash")
    c.log(f"{unit_name(model)} Smashes {target.name}.", "smash")
    if target.hunkered:
        c.change(target, hunkered=False)
        c.log(f"{target.name} is no longer Hunkered Down.", "hunker-ends")
    if await attacks.resolve(c, attack) and "claymore-armour" in target.kit:
        shards = for_rank(numbers(c.state).kit("claymore-armour").count, target.rank)
        await attacks.resolve(c, Attack(CLAYMORE.name, CLAYMORE, "other", target.id, target.side, striker, shards))


async def _in_contact(survey: Survey, model: Model, target: Model) -> bool:
    title = f"{model.name} in contact"
    return await survey.flag("contact", model, lambda: between(model, target) <= CONTACT, title, "smash", default=True)
