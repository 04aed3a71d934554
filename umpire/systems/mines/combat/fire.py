"""Small arms, on a unit's card or as opportunity fire."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from umpire.boards.plane import HAIR
from umpire.engine.dice import D20, MOST_DICE, Face, Reading
from umpire.engine.errors import Refusal
from umpire.engine.fields import INCHES, Flag, Number, PickMany, pick
from umpire.engine.rules import Context, Fact, Interrupt, piece_option
from umpire.engine.scene import Overlay
from umpire.engine.state import EVERYONE, State
from umpire.engine.words import inches, listed, plural
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import Modifiers, Row, summed
from umpire.systems.mines.activation import may_act_freely, soldiers_action, spend, use_action
from umpire.systems.mines.checks import WOUNDED, Attempt, with_naturals, worked
from umpire.systems.mines.combat.blast import chain, noise
from umpire.systems.mines.combat.effects import (
    FATAL,
    NO_EFFECT,
    Blow,
    destroys_zombie,
    effect_of,
    effect_results,
    hit,
    suffer,
)
from umpire.systems.mines.ground.noticing import examine
from umpire.systems.mines.ground.paths import by_tape
from umpire.systems.mines.ground.sighting import chance_to_sight, cover, try_to_sight
from umpire.systems.mines.ground.terrain import in_contact, land, opponents
from umpire.systems.mines.pieces import Figure, Soldier, Zombie
from umpire.systems.mines.roster import enemies, in_play, members, men, unit_of, units, weapon_of
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import Weapon, number
from umpire.systems.mines.wording import names, outcome, read_aloud, surname

RESULTS = ("Misses", "No effect", "Morale check", "Suppressed", "Wounded", "Out of action", "Destroyed")
HARMFUL = RESULTS[RESULTS.index("Wounded") :]

Payment = Callable[[Context, Soldier], Soldier]
USUAL_COVER = 5
"""The most that is offered as a chip, unless the sketch shows more."""

TO_HIT = Modifiers[Attempt](
    "small-arms",
    Row("aimed", lambda it: number(it.state, "aim"), lambda it: isinstance(it.figure, Soldier) and it.figure.aiming),
    WOUNDED,
)


@dataclass(frozen=True, slots=True)
class Shot:
    firer: Soldier
    target: Figure
    weapon: Weapon
    needs: int
    cover: int
    why: tuple[Fact, ...]


def band_at(weapon: Weapon, gap: float) -> str | None:
    return next((band for band, reach in weapon.bands.items() if gap <= reach + HAIR), None)


def to_hit(state: State, man: Soldier, gap: float) -> tuple[int, str]:
    band = band_at(weapon_of(state, man), gap) or "long"
    base, edge = number(state, f"hit-{band}"), edge_of(state, man, "to-hit")
    modifiers = [*TO_HIT.of(Attempt(state, man)), *edge.modifiers()]
    working = ", ".join([worked(f"{base} at {band} range", modifiers), *edge.re_roll_notes])
    return with_naturals(base + summed(modifiers)), working


def against_target(state: State, man: Soldier, target: Figure) -> Iterator[Refusal]:
    if target.id not in unit_of(state, man).sighted:
        yield Refusal(f"His unit has not sighted {target.name}.", "sighting")
    if _among_friends(state, man, target):
        yield Refusal(f"{target.name} is in contact with a friend.", "small-arms")


def _among_friends(state: State, man: Soldier, target: Figure) -> bool:
    return any(other.side == man.side and other.id != man.id for other in in_contact(state, target))


def has_shot(state: State, man: Soldier, target: Figure) -> bool:
    """Whether he could fire at a figure once his unit had sighted it."""
    in_range = band_at(weapon_of(state, man), man.gap_to(target)) is not None
    return in_range and land(state).sees(man.spot, target.spot) and not _among_friends(state, man, target)


def _ranges(weapons: list[Weapon]) -> Number:
    """The bands by name or, where the weapons differ, every limit that matters to one of them."""
    bands = {(band.capitalize(), reach) for weapon in weapons for band, reach in weapon.bands.items()}
    if len(bands) > len(weapons[0].bands):
        bands = {(inches(reach), reach) for _, reach in bands}
    return replace(INCHES, bands=tuple(sorted(bands, key=lambda band: band[1])))


async def _measure(c: Context, firers: list[Soldier], target: Figure, about: Soldier | None) -> tuple[float, int]:
    """The range and the cover, from the first of the firers."""
    state, man, ranges = c.state, firers[0], _ranges([weapon_of(c.state, one) for one in firers])
    (shelter, source), gap = cover(state, man.spot, target), man.gap_to(target)
    longest = "" if c.reported else f"of {inches(weapon_of(state, man).long)}"
    found = await c.find("range", ranges, lambda: gap, default=gap, about=about, note=longest)
    if not by_tape(c):
        field = Number(0, 30)
        return found, await c.find("cover", field, lambda: shelter, default=0, about=about, note=source, rule="terrain")
    chips = pick(*map(str, range(max(USUAL_COVER, shelter) + 1)))
    return found, int(await c.find("cover", chips, lambda: str(shelter), default="0", about=about, rule="terrain"))


def _shot(c: Context, man: Soldier, target: Figure, clear: bool, gap: float, shelter: int) -> Shot:
    weapon = weapon_of(c.state, man)
    ruler = Overlay("line", (man.spot, target.spot), text=inches(gap), tone="plain" if clear else "bad")
    c.show(replace(ruler, text="") if by_tape(c) else ruler)
    c.require(clear, f"{man.name} has no line of sight to {target.name}.", "line-of-sight")
    c.require(band_at(weapon, gap), f"{target.name} is out of range for {man.name}.", "small-arms")
    c.cue("shot", man, target, points=(man.spot, target.spot), text="" if by_tape(c) else inches(gap), to=EVERYONE)
    needs, working = to_hit(c.state, man, gap)
    why = Fact("To hit", f"{needs} or less on {plural(weapon.dice, 'die', 'dice')}", working, "small-arms")
    return Shot(man, target, weapon, needs, shelter, (Fact("Range", inches(gap)), why))


async def line_up(c: Context, man: Soldier, target: Figure) -> Shot:
    """Measures a shot and puts it on the card."""
    c.fact(f"{man.name}: {weapon_of(c.state, man).name.lower()} at {target.name}")
    sees = land(c.state).sees(man.spot, target.spot)
    clear = await c.find("sight", Flag(), lambda: sees, default=True, about=man, title="Line of sight")
    shot = _shot(c, man, target, clear, *await _measure(c, [man], target, man))
    needs = shot.why[-1]
    c.fact(needs.name, needs.value, needs.note, needs.rule)
    return shot


async def _line_up_squad(c: Context, firers: list[Soldier], target: Figure) -> list[Shot]:
    """One measurement serves them all, unless the umpire opens a row for each. Those out of range hold their fire."""
    usual, shelter = await _measure(c, firers, target, None)
    gaps = dict.fromkeys(firers, usual)
    if await c.find("each-his-own", Flag(), lambda: False, default=False, title="Ranges differ"):
        for man in firers:
            gaps[man] = await c.find("range", INCHES, lambda: usual, default=usual, about=man, title=surname(man))
    able = [man for man in firers if band_at(weapon_of(c.state, man), gaps[man])] or firers
    shots = [_shot(c, man, target, True, gaps[man], shelter) for man in able]
    for needs in sorted({shot.needs for shot in shots}, reverse=True):
        c.fact("To hit", f"{needs} or less", listed(surname(one.firer) for one in shots if one.needs == needs))
    if too_far := [surname(man) for man in firers if man not in able]:
        c.fact("Too far", listed(too_far))
    return shots


async def _roll_to_hit(c: Context, shot: Shot) -> tuple[int, bool]:
    """The hits, and whether the weapon jams."""
    reading: Reading[tuple[int, bool]] = Reading(
        (0, False),
        lambda so_far, face: (so_far[0] + (face.value <= shot.needs), so_far[1] or face.value == 20),
        lambda result: result,
        f"{shot.needs} or less; a 20 jams",
        lambda face: face.value <= shot.needs,
    )
    man, title = shot.firer, f"{shot.firer.name} fires at {shot.target.name}"

    async def throw(title: str) -> tuple[int, bool]:
        return await c.roll("to-hit", D20 * shot.weapon.dice, reading, by=man.side, about=man, title=title)

    return await edge_of(c.state, man, "to-hit").rolled(throw, title, lambda result: not result[0])


async def worst_result(c: Context, shots: list[Shot]) -> str:
    """For the odds: all the Effects dice of shots at one target, read together for the worst that they do."""
    state, target = c.state, shots[0].target
    lesser = {"morale-check": "Morale check", "suppressed": "Suppressed", "light-wound": "Wounded"}

    def worse(shelter: int, so_far: str, face: Face) -> str:
        effect = effect_of(state, face.value + shelter)
        if not isinstance(target, Soldier):
            return "Destroyed" if destroys_zombie(state, effect) else so_far
        fatal = effect in FATAL or (effect == "light-wound" and (target.wounded or so_far == "Wounded"))
        return max(so_far, "Out of action" if fatal else lesser.get(effect, "No effect"), key=RESULTS.index)

    alike: Counter[tuple[int, int]] = Counter()
    hits: Counter[int] = Counter()
    for shot in shots:
        if edge_of(state, shot.firer, "to-hit").re_rolls:
            pool, reading_hits = D20 * shot.weapon.dice, _hits(shot.needs)
            first = await c.roll("to-hit", pool, reading_hits, by=None)
            hits[shot.cover] += first or await c.roll("to-hit", pool, reading_hits, by=None)
        else:
            alike[shot.needs, shot.cover] += shot.weapon.dice
    for (needs, shelter), dice in alike.items():
        hits[shelter] += await c.roll("to-hit", D20 * min(dice, MOST_DICE), _hits(needs), by=None)
    worst = "No effect" if hits.total() else "Misses"
    for shelter, dice in hits.items():
        reading = Reading(worst, partial(worse, shelter), str)
        worst = await c.roll("effect", D20 * min(dice, MOST_DICE), reading, by=None)
    return worst


def _hits(needs: int) -> Reading[int]:
    return Reading(0, lambda so_far, face: so_far + (face.value <= needs), int)


def report_of_gun(c: Context, man: Soldier) -> None:
    c.change(man, fired_on=c.state.clock.turn)
    noise(c, man.spot)


async def shoot(c: Context, shot: Shot, rule: str = "small-arms") -> int:
    """Rolls a shot, and gives its hits."""
    man, target = shot.firer, shot.target
    hits, jams = await _roll_to_hit(c, shot)
    result = f"scores {plural(hits, 'hit')}" if hits else "misses"
    tell(c, f"{man.name} fires at {target.name} and {result}.{' His weapon jams.' if jams else ''}", rule, shot.why)
    if jams:
        c.change(man, jammed=True)
    report_of_gun(c, man)
    for _ in range(hits):
        await hit(c, target, Blow(c.state, shot.cover), man.side)
    return hits


async def _declare(c: Context, title: str, shots: list[Shot]) -> str | None:
    c.forecast("Odds", lambda c: worst_result(c, shots), RESULTS, harms=lambda result: result in HARMFUL)
    return await c.declare(title, "Fire", results=effect_results(c.state, shots[0].target, "Miss"))


async def declare_shot(c: Context, shot: Shot) -> str | None:
    """The sheet for a shot. It gives the effect, if the players have rolled it for themselves."""
    return await _declare(c, f"{shot.firer.name} fires at {shot.target.name}", [shot])


async def resolve(c: Context, shots: list[Shot], given: str | None, pay: Payment, rule: str = "small-arms") -> None:
    """Each man pays an action, but those whose turn comes after the dice have felled the target keep theirs."""
    target, fired, scorers = shots[0].target, [], []
    for shot in shots:
        if in_play(c.state, target):
            fired.append(pay(c, shot.firer))
            if given:
                report_of_gun(c, shot.firer)
            elif await shoot(c, shot, rule):
                scorers.append(shot.firer)
    who, ending = listed(man.name for man in fired), not fired[1:]
    if given:
        missed = given == NO_EFFECT
        tell(c, f"{who} fire{'s' * ending} at {target.name}{', to no effect' * missed}.", rule, shots[0].why)
        if not missed:
            scorers = fired
            await suffer(c, target, given)
    jams = "".join(f" {man.name}'s weapon jams." for man in fired if c.now(man).jammed > man.jammed)
    miss = f"{who} miss{'es' * ending} {target.name}."
    hit_by = f"{names(scorers)} hit{'s' * (not scorers[1:])}"
    read_aloud(c, (outcome(c.state, hit_by, target) if scorers else miss) + jams)
    await chain(c)


def _may_snap(state: State, man: Soldier, target: Figure) -> bool:
    if not (man.watching and man.actions_left) or man.jammed or man.broken or man.side == target.side:
        return False
    unit = unit_of(state, man)
    if opponents(state, man) or not has_shot(state, man, target):
        return False
    return target.id in unit.sighted or chance_to_sight(state, unit, target) is not None


async def opportunity_fire(c: Context, mover: Figure) -> None:
    """Each side, the defender first, may fire its marked men at a figure that has just moved."""
    for side in reversed(c.state.sides):
        if not in_play(c.state, mover):
            return
        target = c.now(mover)
        if watchers := [man for man in men(c.state, side) if _may_snap(c.state, man, target)]:
            await _snap_shots(c, await _who_fires(c, side, watchers, target), target)


async def _who_fires(c: Context, side: str, watchers: list[Soldier], target: Figure) -> list[Soldier]:
    def detail(man: Soldier) -> str:
        gap, unit = man.gap_to(target), unit_of(c.state, man)
        sighting = None if target.id in unit.sighted else chance_to_sight(c.state, unit, target)
        needs = f"sight {sighting[0]}, hit" if sighting else "hit"
        return f"{inches(gap)}, {needs} {to_hit(c.state, man, gap)[0]}, {plural(man.actions_left, 'shot')}"

    name, field = "opportunity-fire", PickMany(tuple(piece_option(man, detail=detail(man)) for man in watchers))
    title, text = f"Opportunity fire at {target.name}?", "Pick the men who fire, or nobody to hold fire."
    gaps = sorted((man.gap_to(target) for man in watchers), reverse=True)
    takes = tuple(([man.id for man in watchers if man.gap_to(target) <= gap], gap) for gap in gaps)
    chance = Interrupt(name, [], takes, mover=target.id if isinstance(target, Zombie) else "")
    await examine(c, units(c.state, side), before=chance)
    c.clear_card()
    asked: dict[str, Any] = {"about": target, "title": title, "text": text, "interrupt": chance}
    with c.in_full_view("Opportunity fire", name):
        picked = await c.choose(name, field, by=side, default=[], rule=name, **asked)
    return [c.state.get(Soldier, id) for id in picked]


async def _snap_shots(c: Context, firers: list[Soldier], target: Figure) -> None:
    """A man whose unit fails to sight the figure keeps his shot."""
    for unit in {man.unit: unit_of(c.state, man) for man in firers}.values():
        await try_to_sight(c, unit, [target])
    for man in firers:
        if in_play(c.state, target) and target.id in unit_of(c.state, man).sighted:
            await _snap_shot(c, c.now(man), c.now(target))


async def _snap_shot(c: Context, man: Soldier, target: Figure) -> None:
    """A shot that the umpire rules out is kept, and must not undo the move that drew it."""
    c.clear_card()
    try:
        with c.strictly():
            shot = await line_up(c, man, target)
    except Refusal as refusal:
        await c.review()
        tell(c, f"{refusal.reason} {man.name} keeps his shot.", refusal.rule)
    else:
        await resolve(c, [shot], await declare_shot(c, shot) if c.reported else None, use_action, "opportunity-fire")


def may_fire(state: State, man: Soldier) -> Iterator[Refusal]:
    yield from may_act_freely(state, man)
    if man.jammed:
        yield Refusal("His weapon is jammed.", "small-arms")
    if not unit_of(state, man).sighted:
        yield Refusal("His unit has sighted nothing.", "sighting")


async def pick_target(c: Context, man: Soldier) -> Figure:
    def why_not(one: Figure) -> Refusal | None:
        return next(against_target(c.state, man, one), None)

    return await c.pick("target", enemies(c.state, man), by=man.side, why_not=why_not, title="Fire at which?")


@soldiers_action("fire", "Fire", "S", objections=may_fire, gesture="target")
async def fire(c: Context, man: Soldier) -> None:
    shot = await line_up(c, man, await pick_target(c, man))
    await resolve(c, [shot], await declare_shot(c, shot), spend)


@soldiers_action("group-fire", "Group fire", "O", objections=may_fire, gesture="group")
async def group_fire(c: Context, first: Soldier) -> None:
    """When a whole squad is reported to fire, those of it who cannot are left out."""
    options = tuple(piece_option(man, next(may_fire(c.state, man), None)) for man in members(c.state, first.unit))
    ready = [option.value for option in options if not option.why_not]
    field = PickMany(options, 1)
    if c.reported and "group" in c.args:
        c.args["group"] = [id for id in field.check(c.args["group"]) if id in ready] or c.args["group"]
    group = await c.choose("group", field, by=first.side, default=ready, title="Who fires?")
    firers = [c.state.get(Soldier, id) for id in group]
    target = await pick_target(c, firers[0])
    shots = await _line_up_squad(c, firers, target) if by_tape(c) else [await line_up(c, man, target) for man in firers]
    who = unit_of(c.state, first).name if by_tape(c) else listed(man.name for man in firers)
    given = await _declare(c, f"Fire at {target.name}: {who}", shots)
    await resolve(c, shots, given, use_action)


@soldiers_action("aim", "Aim", "A")
async def aim(c: Context, man: Soldier) -> None:
    c.change(spend(c, man), aiming=True)
    tell(c, f"{man.name} takes aim.", "small-arms")


@soldiers_action("clear-jam", "Clear the jam", "J", lambda state, man: man.jammed)
async def clear_jam(c: Context, man: Soldier) -> None:
    c.change(spend(c, man), jammed=False)
    tell(c, f"{man.name} clears his weapon.", "small-arms")
