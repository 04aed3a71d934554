"""Firing the weapons that have been aimed, or recording what the players rolled for them."""

from dataclasses import replace

from umpire.engine.fields import Number, Option
from umpire.engine.rules import Context
from umpire.mechanics.measuring import measured
from umpire.systems.steelrift.combat import attacks, handfuls
from umpire.systems.steelrift.combat.attacks import COUNTERMEASURES, Attack
from umpire.systems.steelrift.combat.damage import lose, take_hits
from umpire.systems.steelrift.combat.saving import Thrown
from umpire.systems.steelrift.combat.wording import announce
from umpire.systems.steelrift.ground.findings import Findings
from umpire.systems.steelrift.orders.aiming import Aim, attack_of
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.play.missions import wiped_out
from umpire.systems.steelrift.tables import MOST_COUNTED
from umpire.systems.steelrift.units import Gun, mark, together, unit

Volley = list[tuple[Aim, Attack]]


ALREADY_ROLLED = (Option("none", "No damage"), Option("known", "Enter the damage"))


async def jams(c: Context, target: Model, spotter: Model) -> bool:
    jammed = await attacks.jammed(c, target)
    if COUNTERMEASURES in target.kit:
        c.log(f"{target.name} {'jams' if jammed else 'fails to jam'} {spotter.name}'s designator.", COUNTERMEASURES)
    return jammed


async def volley_of(findings: Findings, aims: list[Aim], locked: Model | None = None) -> Volley:
    volley = []
    for aimed in aims:
        secondary, held = not together(aimed.target, aims[0].target), bool(locked and together(locked, aimed.target))
        volley.append((aimed, await attack_of(findings, aimed, secondary=secondary, locked=held)))
    return volley


def show_volley(c: Context, volley: Volley) -> None:
    """The pools head the card, above what the map has measured. With a tape, the findings need the umpire first."""
    heading, found = "", [] if c.reported else measured(c.state, lambda: c.exhibits, [])
    c.exhibits = c.exhibits[len(found) :]
    for aimed, attack in volley:
        if not c.reported and heading != (heading := f"{aimed.target.name}'s pools and saves"):
            c.fact(heading)
        attacks.show(c, attack)
    if found:
        c.fact("As measured")
        c.exhibits += found
    attacks.odds_of(c, [attack for _, attack in volley])


async def carry_through(
    c: Context, model: Model, volley: Volley, result: str | None, deed: str, *, in_handfuls: bool
) -> bool:
    """By the dice, or by the `result` that the players have rolled. Says whether a Draining weapon fired."""
    before = c.state
    if result:
        attacks.odds_of(c, [])
        for aimed, _ in volley:
            if aimed.lender:
                mark(c, aimed.lender, lent=True)
        target = next(aimed.target for aimed, _ in volley)
        piercing = any(attack.ap for _, attack in volley)
        lost = await _ask_total(c, target, piercing) if result == "known" else (0, 0)
        drained = await record_losses(c, model, [aimed.gun for aimed, _ in volley], target, *lost)
        for _, attack in volley if any(lost) else ():
            attacks.remind_of_kinetic(c, attack)
    else:
        drained = await _fire(c, model, volley, in_handfuls)
    announce(c, before, deed)
    return drained


async def _fire(c: Context, model: Model, volley: Volley, in_handfuls: bool) -> bool:
    """Resolves each weapon in turn, and says whether a Draining one fired."""
    drained, jammed = False, {}
    thrown: dict[str, Thrown] = {}
    for place, (aimed, attack) in enumerate(volley):
        if not unit(c.state, aimed.target):
            c.log(f"{aimed.gun.name} does not fire: its target is gone.", "engage")
            continue
        if aimed.lender:
            mark(c, aimed.lender, lent=True)
            if (link := (aimed.lender.id, aimed.target.id)) not in jammed:
                c.log(f"{aimed.lender.name} designates {aimed.target.name}.", "target-designator")
                jammed[link] = await jams(c, aimed.target, aimed.lender)
            if jammed[link]:
                if c.reported:
                    attacks.put_in_grid(c, attack, "Jammed")
                continue
        drained |= _spend(c, model, aimed.gun)
        if in_handfuls and attack.in_grid not in thrown and c.now(attack.target).in_play:
            thrown |= await handfuls.throw(c, [one for _, one in volley[place:] if one.in_grid not in thrown])
        await attacks.resolve(c, replace(attack, thrown=thrown.get(attack.in_grid)))
        if await wiped_out(c):
            break
    return drained


def _spend(c: Context, model: Model, gun: Gun) -> bool:
    if gun.weapon.limited:
        for one in unit(c.state, model):
            c.change(one, fired=one.fired | {gun.key: min(MOST_COUNTED, one.fired.get(gun.key, 0) + 1)})
    return "draining" in gun.weapon.traits


async def ask_losses(c: Context, target: Model) -> tuple[int, int]:
    armour = 0
    if target.armour:
        armour = await c.choose("armour", Number(0, target.armour), by=None, default=0, title="Armour lost")
    most, track = sum(one.structure for one in unit(c.state, target)), "Structure" if target.is_hev else "Hits"
    return armour, await c.choose("structure", Number(0, most), by=None, default=0, title=f"{track} lost")


async def _ask_total(c: Context, target: Model, piercing: bool) -> tuple[int, int]:
    """One number, which takes armour first. What went through it is asked only if an AP weapon could have."""
    if not (target.is_hev and target.armour):
        return await ask_losses(c, target)
    boxes, text = Number(0, target.armour + target.structure), "Armour goes first, and then structure."
    total = await c.choose("damage", boxes, by=None, default=0, title="Damage in all", text=text, deliberate=True)
    through = max(0, total - target.armour)
    if piercing and (most := min(total, target.structure)) > through:
        title = f"Of those {total}, how many were structure, by AP?"
        through = await c.choose("structure", Number(through, most), by=None, default=through, title=title)
    return total - through, through


async def record_losses(c: Context, model: Model, fired: list[Gun], target: Model, armour: int, structure: int) -> bool:
    draining = [_spend(c, model, gun) for gun in fired]
    if target.is_hev:
        await lose(c, target, armour, structure, model.id, "engage")
    else:
        await take_hits(c, target, structure, model.id, "engage")
    return any(draining)
