"""Resolving an attack: the defence roll, and what a weapon's traits do after it."""

from dataclasses import replace
from typing import Any

from umpire.engine.dice import D6, MOST_DICE, Reading, at_least, count
from umpire.engine.fields import Number, pick
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay
from umpire.engine.words import plural
from umpire.systems.steelrift import pools
from umpire.systems.steelrift.damage import give_marker, kit_works, nearest_of, strain, suffer
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.pools import Attack
from umpire.systems.steelrift.units import carriers, unit, unit_name


def saves(needs: int) -> Reading[int]:
    """A natural 1 always misses, and a 6 is no automatic save."""
    return count(lambda face: face >= max(2, needs), f"{max(2, needs)} or more saves")


def _saves_and_ones(needs: int) -> Reading[tuple[int, int]]:
    """A typed count is taken to include the re-rolled 1s."""
    return Reading(
        (0, 0),
        lambda so_far, face: (so_far[0] + (face.value >= needs), so_far[1] + (face.value == 1)),
        lambda total: total if isinstance(total, tuple) else (total, 0),
        f"{needs} or more saves, and 1s are re-rolled. Type a count only after the re-rolls",
        lambda face: face.value >= needs,
        tally=True,
    )


def _pool(c: Context, attack: Attack) -> int:
    return min(MOST_DICE, pools.pool_size(attack.rating, pools.pool_modifiers(c.state, attack)))


def _damage(attack: Attack, misses: int) -> int:
    return misses // 2 if "light" in attack.weapon.traits and attack.target.rank > 0 else misses


async def defend(c: Context, attack: Attack, *, pilot: bool = True) -> int:
    """Rolls the pool, and returns the ordinary damage."""
    target, pool, needs = attack.target, _pool(c, attack), pools.needed(attack)
    asked: dict[str, Any] = {"by": target.side, "about": target}
    title = f"{target.name} defends against {attack.name}{' splash' * attack.splashed}"
    reading = _saves_and_ones(needs) if attack.evading and needs <= 6 else saves(needs).then(lambda n: (n, 0))
    saved, ones = await c.roll("defence", D6 * pool, reading, title=title, rule="defence-roll", **asked)
    fresh = pool - saved - ones
    title = f"{target.name} re-rolls the 1s"
    saved += await c.roll("evade", D6 * ones, saves(needs), title=title, rule="return-fire", **asked)
    if pilot and needs <= 6 and _damage(attack, pool - saved) and (most := min(target.rerolls, fresh)):
        asked["rule"] = "campaign-pilots"
        title = f"{plural(pool - saved, 'die', 'dice')} missed. How many does {target.pilot or 'the pilot'} re-roll?"
        spent = await c.choose("rerolls", Number(0, most), default=most, title=title, **asked)
        c.change(target, rerolls=target.rerolls - spent)
        saved += await c.roll("pilot", D6 * spent, saves(needs), title="Pilot's re-roll", **asked)
    return _damage(attack, pool - saved)


def show(c: Context, attack: Attack, heading: str = "") -> None:
    """Puts an attack on the card, with its modifiers and its odds."""
    target, heading = attack.target, heading or attack.name
    pool, dice = pools.pool_modifiers(c.state, attack), pools.dice_modifiers(attack)
    notes = [pools.summed(str(attack.rating), pool)] if pool else []
    notes += [pools.summed("dice", dice)] if dice else []
    value = f"{plural(_pool(c, attack), 'die', 'dice')}, {pools.needed(attack)}+"
    c.fact(heading, value, "; ".join(notes), "attack-pool")
    if attack.weapon.blast:
        c.show(Overlay("ring", (target.centre,), attack.weapon.blast + target.radius, "Blast", "warn"))
    most = _damage(attack, _pool(c, attack))

    async def outcome(scratch: Context) -> str:
        return _band(await defend(scratch, attack, pilot=False), most, attack.ap)

    c.forecast(heading, outcome, list(dict.fromkeys(_band(damage, most, attack.ap) for damage in range(most + 1))))


def _band(damage: int, most: int, ap: int) -> str:
    """A big pool's damage is shown in at most three bands, so that several weapons fit on one card."""
    if not damage:
        return "No damage"
    width = -(-most // 3)
    low = (damage - 1) // width * width + 1
    high = min(most, low + width - 1)
    return f"{low}{f'–{high}' if high > low else ''} damage{f' + {ap} AP' if ap else ''}"


async def resolve(c: Context, attack: Attack) -> int:
    """The attack and its splash. Returns the structure that its target lost."""
    if not (models := unit(c.state, attack.target)):
        return 0
    target = c.now(attack.target)
    if not target.on_table:
        target = await nearest_of(c, models, target)
    attack = replace(attack, target=target)
    why, pool = pools.workings(c.state, attack), _pool(c, attack)
    damage = await defend(c, attack)
    what = f"{attack.name} splash" if attack.splashed else attack.name
    dice = plural(pool, "die", "dice")
    c.log(
        f"{what} on {target.name}: {dice} saving on {pools.needed(attack)}+, {damage or 'no'} damage.",
        "trait-blast" if attack.splashed else "defence-roll",
        why=why,
    )
    lost = 0
    if damage:
        lost = await suffer(c, target, damage, await _piercing(c, attack), attack.attacker, attack.cause)
        if not attack.splashed:
            await _kinetic(c, attack)
            await _disruptive(c, attack)
    for splash in attack.splash:
        await resolve(c, splash)
    return lost


async def _piercing(c: Context, attack: Attack) -> int:
    target = attack.target
    ceramic = attack.ap and "ceramic-armour" in target.kit and "laser" in attack.weapon.name.lower()
    if ceramic and await kit_works(c, target, "ceramic-armour", "armour-types"):
        c.log(f"{target.name}'s Ceramic Armour cancels the AP damage.", "armour-types")
        return 0
    return attack.ap


async def _kinetic(c: Context, attack: Attack) -> None:
    target = c.now(attack.target)
    if "kinetic" not in attack.weapon.traits or not target.is_hev or target.lost:
        return
    asked: dict[str, Any] = {"by": attack.side, "about": target, "rule": "trait-kinetic"}
    needs = 4 - attack.rank + target.rank
    if needs > 6:
        return
    if needs > 1 and not await c.roll("kinetic", D6, at_least(needs), title=f"Kinetic: turn {target.name}?", **asked):
        c.log(f"{target.name} keeps its facing.", "trait-kinetic")
        return
    way = await c.choose("turn", pick("left", "right"), title=f"Turn {target.name} 45° to its left or right?", **asked)
    c.change(target, facing=(target.heading + (45 if way == "right" else -45)) % 360)
    c.log(f"The impact turns {target.name} 45° to its {way}.", "trait-kinetic")


async def _disruptive(c: Context, attack: Attack) -> None:
    models = unit(c.state, attack.target)
    if "disruptive" not in attack.weapon.traits or not models:
        return
    target: Model = next((one for one in models if one.id == attack.target.id), models[0])
    if 2 * len(carriers(models, "inferno-gear")) >= len(models):
        c.log(f"Inferno Gear shields the {unit_name(target)} from disruption.", "inferno-gear")
    elif not await c.roll("disruptive", D6, at_least(5), by=attack.side, about=target, rule="trait-disruptive"):
        c.log(f"{unit_name(target)} is not disrupted.", "trait-disruptive")
    elif target.redline:
        c.log(f"{unit_name(target)} is disrupted, and already has a Redline marker.", "redlining")
        await strain(c, target, attack.attacker, attack.cause)
    else:
        give_marker(c, target)
        c.log(f"{unit_name(target)} is disrupted, and gains a Redline marker.", "trait-disruptive")
