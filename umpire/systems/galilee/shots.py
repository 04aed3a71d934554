"""What every attack shares: who may make it, its range and sight, its bonuses and its ammunition."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, Number
from umpire.engine.rules import Context, Fact
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.engine.words import listed, plural
from umpire.systems.galilee.dice import Shot, Tally, dice_for
from umpire.systems.galilee.figures import Arm, Figure, Place, skill
from umpire.systems.galilee.secrets import set_seen
from umpire.systems.galilee.tables import number
from umpire.systems.galilee.town import range_between, sees

RANGE = Number(0, 999, unit="bars")


def may_use(figure: Figure, arm: Arm) -> Iterator[Refusal]:
    if arm.ammo == 0:
        yield Refusal("No grenade left." if arm.slot == "grenade" else f"The {arm.name} is empty.", "empty-weapon")
    if arm.weapon.single_shot and arm.slot in figure.fired:
        yield Refusal(f"The {arm.name} fires only once a turn.", "single-shot")


async def measure(c: Context, firer: Figure, arm: Arm, aim: Place, target: Figure | None) -> int:
    """The range to something that is in sight and within the weapon's reach. A blast is aimed at a point."""
    bases, state = 1 if arm.weapon.blast else 2, c.state
    subject = f"{firer.id}+{target.id if target else 'point'}"
    clear = await c.find(
        "sight",
        Flag("Clear", "Blocked"),
        lambda: sees(state, firer.place, aim),
        default=True,
        about=subject,
        title="Line of sight",
        rule="line-of-sight",
        fresh=True,
    )
    bars = await c.find(
        "range", RANGE, lambda: range_between(state, firer.place, aim, bases), default=4, about=subject, rule="bars"
    )
    if state.measuring != "none":
        text = f"range {bars}" if clear else "no line of sight"
        c.show(Overlay("line", (firer.place.at, aim.at), text=text, tone="plain" if clear else "bad"))
    c.require(clear, f"{firer.name} cannot see {target.name if target else 'that point'}.", "line-of-sight")
    reach = arm.weapon.reach
    c.require(not reach or bars <= reach, f"A {arm.name} reaches only {plural(reach, 'bar')}.", "weapons")
    if target and state.measuring != "map":
        set_seen(c, firer, True)
    return bars


def bonuses(state: State, firer: Figure, arm: Arm) -> tuple[dict[str, int], dict[str, int]]:
    """Accurate and Deadly, each by where it comes from."""
    weapon, talent = arm.weapon, skill(state, firer)
    accurate = {arm.name: weapon.accurate, "bipod": weapon.bipod * firer.bipod, talent.name: talent.accurate}
    deadly = {arm.name: weapon.deadly, talent.name: talent.deadly if weapon.melee else 0}
    return (
        {source: bonus for source, bonus in accurate.items() if bonus and not weapon.melee},
        {source: bonus for source, bonus in deadly.items() if bonus},
    )


def line_up(c: Context, firer: Figure, arm: Arm, bars: int, toughness: int) -> tuple[Shot, list[Fact]]:
    """The attack's numbers, which go on its card."""
    accurate, deadly = bonuses(c.state, firer, arm)
    shot = Shot(dice_for(c.state, arm.weapon.dice), bars, toughness, sum(accurate.values()), sum(deadly.values()))
    why = [c.fact("Dice", ", ".join(die.colour for die in shot.dice), rule="dice-faces")]
    if accurate:
        why.append(c.fact("Accurate", f"+{shot.accurate}", listed(accurate), "accurate"))
    why.append(c.fact("To hit", f"{shot.needed}+ and no X" if shot.needed else "no X", rule="attack-roll"))
    if deadly:
        why.append(c.fact("Deadly", f"+{shot.deadly}", listed(deadly), "deadly"))
    if firer.aiming and not arm.weapon.melee:
        why.append(c.fact("Aimed", "one re-roll", "and no cover", "aim"))
    return shot, why


def toughness_of(state: State, figure: Figure, cover: bool) -> int:
    return figure.toughness + cover * number(state, "cover")


def toughness_fact(state: State, figure: Figure, cover: bool) -> Fact:
    note = f"toughness {figure.toughness}{' and cover' if cover else ''}"
    return Fact("A wound per", plural(toughness_of(state, figure, cover), "heart"), note, "wounds")


def use_up(c: Context, firer: Figure, arm: Arm, bullet: bool) -> str:
    """Spends the Aim and the ammunition of a ranged attack, and says what is left."""
    firer = c.now(firer)
    c.change(firer, aiming=firer.aiming and arm.weapon.melee)
    if arm.weapon.single_shot:
        c.change(firer, fired=tuple(dict.fromkeys((*firer.fired, arm.slot))))
    if not arm.ammo or not (bullet or arm.weapon.single_shot):
        return ""
    if arm.slot == "grenade":
        c.change(firer, grenades=arm.ammo - 1)
        return ""
    c.change(firer, ammo=arm.ammo - 1)
    return f" {arm.ammo - 1} ammo left." if arm.ammo > 1 else f" The {arm.name} is empty."


def how_it_fell(shot: Shot, tally: Tally) -> str:
    if tally.x:
        return "an X misses"
    score = f"a score of {tally.score + shot.accurate}"
    if not shot.hits(tally):
        return f"{score} falls short of range {shot.range}"
    hearts = plural(tally.hearts + shot.deadly, "heart")
    return f"{score} hits at range {shot.range}, with {hearts}" if shot.range else f"a hit, with {hearts}"


def as_outcome(wounds: int | None) -> str:
    return "Miss" if wounds is None else plural(wounds, "wound")
