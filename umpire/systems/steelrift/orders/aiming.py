"""Giving each weapon its target, with its own sight or a borrowed one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, Option, PickMany
from umpire.engine.rules import Context, piece_option
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.engine.words import inches
from umpire.systems.steelrift.combat import attacks
from umpire.systems.steelrift.combat.attacks import Attack, Shot
from umpire.systems.steelrift.ground.findings import SIGHTS, Findings, at_the_table
from umpire.systems.steelrift.ground.land import between, nearest_first
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.tables import for_rank, numbers
from umpire.systems.steelrift.units import Gun, carriers, damage_rating, enemies, fielded, guns, together, unit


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


async def scrambled(findings: Findings, target: Model) -> bool:
    return await findings.near("scramblers", fielded(findings.c.state), target)


async def refuse_if_scrambled(findings: Findings, target: Model) -> None:
    await findings.accept(not await scrambled(findings, target), f"Scramblers hide {target.name}.", "scramblers")


async def spotters(findings: Findings, among: list[Model], target: Model) -> list[Model]:
    """The Target Designators that see a target, clearest view first."""
    seeing = await findings.seeing(carriers(among, "target-designator"), target)
    views = {one.id: await findings.sight(one, target) for one in seeing}
    return sorted(seeing, key=lambda one: list(SIGHTS).index(views[one.id]))


async def lenders(findings: Findings, gun: Gun, target: Model) -> list[Model]:
    """Those whose sight a weapon could borrow."""
    firer = gun.bearers[0]
    if "smart" not in gun.weapon.traits or "anti-missile-system" in target.kit:
        return []
    friends = [one for one in fielded(findings.c.state, firer.side) if not one.lent and not together(one, firer)]
    found = await spotters(findings, friends, target)
    return [] if found and await scrambled(findings, target) else found


async def aim(findings: Findings, gun: Gun, target: Model, lender: Model | None = None) -> Aim:
    """Without a `lender`, a Smart weapon borrows sight only when it has none of its own."""
    bearers, short = tuple(nearest_first(gun.bearers, target)), gun.weapon.short
    if refusal := unusable(gun):
        return Aim(gun, target, bearers, why_not=refusal)
    near = tuple([one for one in bearers if not short or await findings.range(one, target) <= short])
    if not near:
        return Aim(gun, target, bearers, why_not=Refusal(f"{gun.name} reaches only {inches(short)}.", "weapons"))
    if not lender and (seeing := tuple(await findings.seeing(near, target))):
        return Aim(gun, target, seeing)
    if lender := lender or next(iter(await lenders(findings, gun, target)), None):
        return Aim(gun, target, near, lender)
    return Aim(gun, target, near, why_not=Refusal(f"{target.name} is out of sight.", "line-of-sight"))


async def close_support(findings: Findings, attacker: Model, target: Model) -> bool:
    return await findings.near("close-support", fielded(findings.c.state, attacker.side), target)


def row_of(gun: Gun) -> str:
    return f"{gun.bearers[0].id}:{gun.key}"


async def attack_of(findings: Findings, aimed: Aim, *, secondary: bool, locked: bool) -> Attack:
    state, firer, target, weapon = findings.c.state, aimed.firers[0], aimed.target, aimed.gun.weapon
    rating = damage_rating(state, weapon, aimed.firers)
    if await close_support(findings, firer, target):
        rating += 1
    eyes, camouflage = aimed.lender or firer, numbers(state).kit("optic-camouflage").reach
    shot = Shot(
        hunkered=target.hunkered and await findings.sight(firer, target) != "hidden",
        arc=await findings.arc(eyes, target),
        sight=await findings.sight(eyes, target),
        secondary=secondary,
        locked=locked,
        camouflaged="optic-camouflage" in target.kit and await findings.range(firer, target) > camouflage,
        suppressed=await findings.near("suppressive-fire", enemies(state, firer.side), firer),
    )
    ap = for_rank(weapon.ap, firer.rank)
    attack = Attack(aimed.gun.name, weapon, "engage", firer.id, firer.side, target, rating, firer.rank, ap, shot)
    if aimed.lender:
        attack = replace(attack, designated=True, lender=aimed.lender.name)
    return await attacks.placed(findings, replace(attack, row=row_of(aimed.gun)))


async def pick_target(
    c: Context, model: Model, title: str, rule: str, why_not: Callable[[Model], Refusal | None] = lambda _: None
) -> Model:
    targets = nearest_first(enemies(c.state, model.side), model)
    target = await c.pick("target", targets, by=c.side, why_not=why_not, title=title, rule=rule)
    c.show(Overlay("line", (model.centre, target.centre), text=inches(between(model, target))))
    return target


def weapons_field(among: list[Gun], least: int = 1) -> PickMany:
    def option(gun: Gun) -> Option:
        refusal = unusable(gun) or Refusal("")
        detail = "" if gun.left is None else f"{gun.left} left"
        return Option(gun.key, gun.name, detail, why_not=refusal.reason, rule=refusal.rule)

    return PickMany(tuple(map(option, among)), least)


async def choose_weapons(c: Context, model: Model, by: str | None, title: str, rule: str = "") -> list[Gun]:
    by_key = {gun.key: gun for gun in ranged(c.state, model)}
    usable = [key for key, gun in by_key.items() if not unusable(gun)]
    keys = await c.choose(
        "weapons", weapons_field(list(by_key.values())), by=by, default=usable, title=title, rule=rule
    )
    return [by_key[key] for key in keys]


async def bearing(c: Context, model: Model) -> list[Gun]:
    """At the table a squadron fires as one, less any model that the umpire leaves out."""
    armed = [one for one in unit(c.state, model) if any(not gun.is_melee for gun in guns(c.state, [one]))]
    if len(armed) > 1 and at_the_table(c):
        ids, field = [one.id for one in armed], PickMany(tuple(map(piece_option, armed)), 1)
        kept = await c.find("firers", field, lambda: ids, default=ids, about=model, title="Firing", fresh=True)
        armed = [one for one in armed if one.id in kept]
    return [gun for gun in guns(c.state, armed) if not gun.is_melee]


def name_row(c: Context, aimed: Aim) -> None:
    name = aimed.gun.name
    c.row(
        row_of(aimed.gun), name, text=aimed.why_not.reason.removeprefix(name).strip(": ") if aimed.why_not else "held"
    )


async def ticked(c: Context, aims: list[Aim], able: list[str]) -> list[str]:
    """Every weapon has a row of the grid. One that is `able` fires unless it is held back there."""
    firing = []
    for aimed in aims:
        gun, row = aimed.gun, row_of(aimed.gun)
        name_row(c, aimed)
        asked: dict[str, Any] = {"about": row, "note": gun.name, "rule": "engage", "fresh": True}
        if gun.key in able and await c.find("fires", Flag(), lambda: True, default=True, **asked):
            firing.append(gun.key)
    return firing
