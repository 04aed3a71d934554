"""An attack on one figure, and what a blast shares with it: range and sight, bonuses, toughness and ammunition."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from umpire.engine.errors import Refusal
from umpire.engine.fields import Field, Flag, Number, Option
from umpire.engine.rules import Context, Fact
from umpire.engine.scene import BeatKind, Overlay
from umpire.engine.state import State
from umpire.engine.words import listed, plural
from umpire.mechanics.measuring import has_positions, measured, on_trust, plotted
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import Modifier, Modifiers, Row, facts, summed
from umpire.mechanics.rolls import T
from umpire.systems.galilee.combat.dice import Shot, Tally, attack_roll, dice_for
from umpire.systems.galilee.combat.hearts import by_hearts, hearts_fact, hearts_in, narrowed, with_deadly
from umpire.systems.galilee.figures import Arm, Figure, Place, skill
from umpire.systems.galilee.ground.town import cover_from, in_contact, range_between, sees
from umpire.systems.galilee.secrets import give_away, set_seen, tell, witnesses
from umpire.systems.galilee.tables import Skill, number
from umpire.systems.galilee.turn.victory import wound

MISS, ALWAYS_OFFERED = "miss", 4
WOUND_KEYS = "WERTYUI"
TO_HIT = "To hit"


class Attacker(NamedTuple):
    figure: Figure
    arm: Arm
    skill: Skill


ACCURATE = Modifiers[Attacker](
    "accurate",
    Row(lambda one: one.arm.name, lambda one: one.arm.weapon.accurate),
    Row("bipod", lambda one: one.arm.weapon.bipod, when=lambda one: one.figure.bipod, rule="bipod"),
    Row(lambda one: one.skill.name, lambda one: one.skill.accurate, rule="skills"),
)
DEADLY = Modifiers[Attacker](
    "deadly",
    Row(lambda one: one.arm.name, lambda one: one.arm.weapon.deadly),
    Row(lambda one: one.skill.name, lambda one: one.skill.deadly, when=lambda one: one.arm.weapon.melee, rule="skills"),
)


def bonuses(state: State, firer: Figure, arm: Arm) -> tuple[list[Modifier], list[Modifier]]:
    """Accurate, which a blow has no need of, and Deadly."""
    attacker = Attacker(firer, arm, skill(state, firer))
    accurate = [*ACCURATE.of(attacker), *edge_of(state, firer, "attack").modifiers()]
    return [] if arm.weapon.melee else accurate, [*DEADLY.of(attacker), *edge_of(state, firer, "hearts").modifiers()]


def toughness_with(state: State, toughness: int, cover: bool) -> int:
    return toughness + number(state, "cover") if cover else toughness


def may_use(figure: Figure, arm: Arm) -> Iterator[Refusal]:
    if arm.ammo == 0:
        yield Refusal("No grenade left." if arm.slot == "grenade" else f"The {arm.name} is empty.", "empty-weapon")
    if arm.weapon.single_shot and arm.slot in figure.fired:
        yield Refusal(f"The {arm.name} fires only once a turn.", "single-shot")


async def shoot_or_strike(c: Context, firer: Figure, arm: Arm, target: Figure) -> None:
    if arm.weapon.melee:
        await _close_in(c, firer, target)
        bars, aimed = 0, False
        cover = await c.find("cover", Flag(), lambda: False, default=False, about=target, rule="cover", fresh=True)
        deed, button = f"{firer.name} strikes at {target.name}", "Strike"
    else:
        bars, aimed = await measure(c, firer, arm, target.place, target), firer.aiming
        cover = not aimed and await _in_cover(c, firer, target)
        deed, button = f"{firer.name} fires the {arm.name} at {target.name}", "Fire"
    shot, why = line_up(c, firer, arm, bars, toughness_with(c.state, target.toughness, cover))
    tough = toughness_fact(c.state, target, cover)
    c.fact(tough.name, tough.value, tough.note, tough.rule)
    c.forecast("Odds", lambda c: _forecast(c, shot, aimed), ("Miss",), harms=does_harm)
    kind: BeatKind = "fight" if arm.weapon.melee else "shot"
    far, ends = plural(bars, "bar") * bool(bars), (firer.place.at, target.place.at)
    c.cue(kind, firer, target, points=ends, text=far, to=witnesses(c.state, firer, target))
    bullet = c.reported and bool(arm.ammo) and not arm.weapon.single_shot and await _bullet_showed(c)
    results = [Option(MISS, "Miss", key="Q"), *with_hearts(shot, target)]
    result = await c.declare(deed, button, results=results, totals=by_hearts(c.state, shot, MISS, target))
    why = as_entered(c.state, shot, why) if result else why
    wounds: int | None
    if (hearts := hearts_in(result)) is not None:
        hearts = await narrowed(c, shot, hearts, target)
        wounds, fell = shot.wounds(hearts[0]), f"a hit, with {with_deadly(shot, hearts)}"
        why.append(hearts_fact(shot, hearts))
    elif result:
        wounds = None if result == MISS else int(result)
        fell = "a miss" if wounds is None else "a hit"
        tough = Fact("Wounds", "as entered", "not worked out from hearts, cover or toughness", "wounds")
    else:
        tally = await attack_roll(c, shot, shot.in_full, firer.side, aimed)
        wounds, bullet = shot.result(tally), tally.bullet
        fell = how_it_fell(shot, tally)
    left = use_up(c, firer, arm, bullet)
    tell(c, f"{deed}: {fell}.{left}", "attack-roll", firer, target, why=why)
    _suffer(c, firer, target, wounds, tough)


def as_entered(state: State, shot: Shot, why: list[Fact]) -> list[Fact]:
    """With no positions, the players judged the range of an attack whose dice were not typed."""
    if not shot.range or has_positions(state):
        return why
    return [
        replace(one, value="no X, and in range", note="judged at the table") if one.name == TO_HIT else one
        for one in why
    ]


async def _bullet_showed(c: Context) -> bool:
    return await c.agrees("bullet", "A bullet showed", by=None, rule="ammo-loss", usual=True)


def wound_options(target: Figure, most: int, label: Callable[[int], str] | None = None) -> list[Option]:
    """As many wounds as a figure can survive, up to the `most` that the attack can do, and then Out."""
    survivable = range(min(target.health, max(most, ALWAYS_OFFERED) + 1))
    wounds = [Option(str(n), (label or as_outcome)(n), key=WOUND_KEYS[n : n + 1]) for n in survivable]
    return [*wounds, Option(str(target.health), "Out", key="O", also=WOUND_KEYS[target.health :])]


def with_hearts(shot: Shot, target: Figure) -> list[Option]:
    """Each number of wounds says how many hearts on the dice would do it, so that nobody need divide."""

    def hearts(wounds: int) -> str:
        least, most = (n * shot.toughness - shot.deadly for n in (wounds, wounds + 1))
        least, most = max(0, least), most - 1
        if wounds == target.health:
            return f"{least}+ ♥"
        return "" if most < least else f"{least} ♥" if least == most else f"{least}–{most} ♥"

    return [replace(one, detail=hearts(int(one.value))) for one in wound_options(target, shot.most_wounds)]


def _suffer(c: Context, firer: Figure, target: Figure, wounds: int | None, toughness: Fact) -> None:
    told = witnesses(c.state, firer, target)
    if wounds is None:
        return c.headline(f"{firer.name} misses {target.name}.", to=told)
    wound(c, target, wounds, [toughness])
    if c.now(target).lost:
        return c.headline(f"{firer.name} puts {target.name} out of the game.", to=told)
    harm = f" for {plural(wounds, 'wound')}" if wounds else ", who is unhurt"
    return c.headline(f"{firer.name} hits {target.name}{harm}.", to=told)


async def _forecast(c: Context, shot: Shot, aimed: bool) -> str:
    return as_outcome(await attack_roll(c, shot, shot.in_brief, aimed=aimed))


async def _close_in(c: Context, figure: Figure, target: Figure) -> None:
    touching = await c.find(
        "contact",
        Flag(),
        lambda: on_trust(c) or in_contact(c.state, figure.place, target.place),
        default=True,
        about=target,
        title="In base contact",
        rule="attack-action",
        fresh=True,
    )
    c.require(touching, f"{figure.name} is not in base contact with {target.name}.", "attack-action")
    set_seen(c, figure, True)


async def _in_cover(c: Context, firer: Figure, target: Figure) -> bool:
    shelter = plotted(c.state, lambda: cover_from(c.state, firer.place.at, target.place), "")
    asked = {"about": target, "note": shelter, "rule": "cover", "fresh": True}
    return await _as_the_last(c, firer, "cover", Flag(), lambda: bool(shelter), False, **asked)


async def _as_the_last(
    c: Context, firer: Figure, name: str, field: Field, board: Callable[[], T], default: T, **more: Any
) -> T:
    """A finding that, in a squad's fire, starts at what it was for the figure before."""
    follows = on_trust(c) and firer.id in c.alongside and name in c.shared
    last: T = c.shared[name] if follows else default
    more.setdefault("fresh", follows)
    found = await c.find(name, field, (lambda: last) if follows else board, default=last, **more)
    c.shared[name] = found
    return found


def _range_field(state: State, firer: Figure, arm: Arm) -> Number:
    shot = Shot(dice_for(state, arm.weapon.dice), accurate=summed(bonuses(state, firer, arm)[0]))
    return Number(unit="bars", bands=measured(state, tuple, shot.bands))


async def measure(c: Context, firer: Figure, arm: Arm, aim: Place, target: Figure | None) -> int:
    """The range to something that is in sight and within the weapon's reach."""
    state, subject = c.state, f"{firer.id}+{target.id if target else 'point'}"
    # An attack that has been reported was in sight. One that the console offers a Ready figure may not be.
    clear = (on_trust(c) and firer.id in c.alongside) or await c.find(
        "sight",
        Flag("Clear", "Blocked"),
        lambda: on_trust(c) or sees(state, firer.place, aim),
        default=True,
        about=subject,
        title="Line of sight",
        rule="line-of-sight",
        fresh=True,
    )
    field, on_the_board = _range_field(state, firer, arm), partial(range_between, state, firer.place, aim, arm.bases)
    note = plotted(state, str, "Only if the console is to add up the dice" * c.reported)
    bars = await _as_the_last(c, firer, "range", field, on_the_board, 4, about=subject, note=note, rule="bars")
    text = f"range {bars}" if clear else "no line of sight"
    c.show(Overlay("line", (firer.place.at, aim.at), text=text, tone="plain" if clear else "bad"))
    c.require(clear, f"{firer.name} cannot see {target.name if target else 'that point'}.", "line-of-sight")
    c.require(arm.reaches(bars), f"A {arm.name} reaches only {plural(arm.weapon.reach, 'bar')}.", "weapons")
    if target:
        give_away(c, firer)
    return bars


def line_up(c: Context, firer: Figure, arm: Arm, bars: int, toughness: int) -> tuple[Shot, list[Fact]]:
    """The attack's numbers, which go on its card: in one row, where chips and results need the room."""
    accurate, deadly = bonuses(c.state, firer, arm)
    edge = edge_of(c.state, firer, "attack")
    bursts = bool(arm.weapon.blast) and not c.state.option("attack-x-is-dud")
    shot = Shot(dice_for(c.state, arm.weapon.dice), bars, toughness, summed(accurate), summed(deadly), edge, bursts)
    dice = Fact("Dice", ", ".join(die.colour for die in shot.dice), rule="dice-faces")
    to_hit = Fact(TO_HIT, f"{shot.needed}+ and no X" if shot.needed else "no X", rule="attack-roll")
    sure, fierce = _bonus("accurate", accurate), _bonus("deadly", deadly)
    aimed = firer.aiming and not arm.weapon.melee
    again = [Fact("Aimed", "one re-roll", "and no cover", "aim")] if aimed else edge.re_roll_facts
    why = [dice, *sure, to_hit, *fierce, *again]
    note = " · ".join([dice.value, *(f"{one.name} {one.value}" for one in (*sure, *fierce))])
    for one in [replace(to_hit, note=note), *again] if c.reported else why:
        c.fact(one.name, one.value, one.note, one.rule)
    return shot, why


def _bonus(rule: str, modifiers: list[Modifier]) -> list[Fact]:
    sources = listed(one.name for one in facts(modifiers))
    return [Fact(rule.capitalize(), f"{summed(modifiers):+}", sources, rule)] if summed(modifiers) else []


def toughness_fact(state: State, figure: Figure, cover: bool) -> Fact:
    note = f"toughness {figure.toughness}{' and cover' if cover else ''}"
    return Fact("A wound per", plural(toughness_with(state, figure.toughness, cover), "heart"), note, "wounds")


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
    hearts = plural(shot.with_deadly(tally.hearts), "heart")
    return f"{score} reaches range {shot.range}, with {hearts}" if shot.range else f"a hit, with {hearts}"


def does_harm(outcome: str) -> bool:
    return outcome not in (as_outcome(None), as_outcome(0))


def as_outcome(wounds: int | None) -> str:
    return "Miss" if wounds is None else plural(wounds, "wound")
