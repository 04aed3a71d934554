"""Giving a weapon its target: range, sight, borrowed sight, and the attack that results."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.engine.words import inches
from umpire.mechanics.modifiers import Modifier
from umpire.systems.steelrift import pools
from umpire.systems.steelrift.damage import kit_works
from umpire.systems.steelrift.land import Sight
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.pools import Attack
from umpire.systems.steelrift.survey import SIGHTS, Survey, nearest_first
from umpire.systems.steelrift.tables import for_rank, numbers
from umpire.systems.steelrift.units import Gun, carriers, criticals, enemies, fielded, guns, together, unit


@dataclass(frozen=True, slots=True)
class Aim:
    """`firers` come nearest first. With `why_not` the rules forbid the shot."""

    gun: Gun
    target: Model
    firers: tuple[Model, ...]
    lender: Model | None = None
    why_not: Refusal | None = None


def ranged(state: State, model: Model) -> list[Gun]:
    return [gun for gun in guns(state, unit(state, model)) if not gun.is_melee]


def unusable(gun: Gun) -> Refusal | None:
    if gun.left == 0:
        return Refusal(f"{gun.name}: no uses are left.", "weapons")
    if "draining" in gun.weapon.traits and gun.bearers[0].redline:
        return Refusal(f"{gun.name} cannot fire under a Redline marker.", "trait-draining")
    return None


def may_fire(state: State, model: Model) -> Iterator[Refusal]:
    refusals = [unusable(gun) for gun in ranged(state, model)]
    if all(refusals):
        yield next(filter(None, refusals), Refusal("It has no weapon to fire.", "engage", firm=True))


async def scrambled(survey: Survey, target: Model) -> bool:
    return await survey.near("scramblers", fielded(survey.c.state), target)


async def spotters(survey: Survey, among: list[Model], target: Model) -> list[Model]:
    """The Target Designators that see a target, clearest view first."""
    views: list[tuple[Sight, Model]] = [
        (await survey.sight(one, target), one) for one in carriers(among, "target-designator")
    ]
    return [one for sight, one in sorted(views, key=lambda view: list(SIGHTS).index(view[0])) if sight != "hidden"]


async def lenders(survey: Survey, gun: Gun, target: Model) -> list[Model]:
    """Those whose sight a weapon could borrow."""
    firer = gun.bearers[0]
    if "smart" not in gun.weapon.traits or "anti-missile-system" in target.kit:
        return []
    friends = [one for one in fielded(survey.c.state, firer.side) if not one.lent and not together(one, firer)]
    found = await spotters(survey, friends, target)
    return [] if found and await scrambled(survey, target) else found


async def aim(survey: Survey, gun: Gun, target: Model, lender: Model | None = None) -> Aim:
    """Without a `lender`, a Smart weapon borrows sight only when it has none of its own."""
    bearers, short = tuple(nearest_first(gun.bearers, target)), gun.weapon.short
    if refusal := unusable(gun):
        return Aim(gun, target, bearers, why_not=refusal)
    near = tuple([one for one in bearers if not short or await survey.range(one, target) <= short])
    if not near:
        return Aim(gun, target, bearers, why_not=Refusal(f"{gun.name} reaches only {inches(short)}.", "weapons"))
    if not lender and (seeing := tuple([one for one in near if await survey.sight(one, target) != "hidden"])):
        return Aim(gun, target, seeing)
    if lender := lender or next(iter(await lenders(survey, gun, target)), None):
        return Aim(gun, target, near, lender)
    return Aim(gun, target, near, why_not=Refusal(f"{target.name} is out of sight.", "line-of-sight"))


async def close_support(survey: Survey, attacker: Model, target: Model) -> bool:
    return await survey.near("close-support", fielded(survey.c.state, attacker.side), target)


async def attack_of(survey: Survey, shot: Aim, *, secondary: bool = False, locked: bool = False) -> Attack:
    state, firer, target, weapon = survey.c.state, shot.firers[0], shot.target, shot.gun.weapon
    rating = max(1, sum(for_rank(weapon.damage, one.rank) for one in shot.firers) - criticals(state, firer).weakened)
    rating += await close_support(survey, firer, target)
    eyes = shot.lender or firer
    hunkered = target.hunkered and await survey.sight(firer, target) != "hidden"
    pool = [
        *pools.flank(await survey.arc(eyes, target)),
        *pools.cover(await survey.sight(eyes, target), hunkered=hunkered),
    ]
    if secondary:
        pool.append(Modifier("secondary target", -1, "engage"))
    dice = [Modifier("Lock On", -1, "lock-on")] if locked else []
    if (
        "optic-camouflage" in target.kit
        and await survey.range(firer, target) > numbers(state).kit("optic-camouflage").reach
    ):
        dice.append(CAMOUFLAGE)
    if await survey.near("suppressive-fire", enemies(state, firer.side), firer):
        dice.append(Modifier("Suppressive Fire", 1, "suppressive-fire"))
    attack = Attack(
        shot.gun.name, weapon, "engage", firer.id, firer.side, target, rating,
        firer.rank, for_rank(weapon.ap, firer.rank), tuple(pool), tuple(dice),
    )  # fmt: skip
    return await pools.placed(survey, attack)


CAMOUFLAGE = Modifier("Optic Camouflage", 1, "optic-camouflage")


async def jams(c: Context, target: Model, spotter: Model) -> bool:
    """Whether Electronic Countermeasures cancel a designator."""
    rule = "electronic-countermeasures"
    if rule not in target.kit:
        return False
    jammed = await kit_works(c, target, rule)
    c.log(f"{target.name} {'jams' if jammed else 'fails to jam'} {spotter.name}'s designator.", rule)
    return jammed
