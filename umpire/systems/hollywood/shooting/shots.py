"""Shots at one target: single shots, bursts and fanning."""

from dataclasses import replace

from umpire.boards.plane import HAIR
from umpire.engine.dice import D6, Reading, count, each, total
from umpire.engine.fields import INCHES
from umpire.engine.rules import Context, Fact
from umpire.engine.scene import Overlay, Tone
from umpire.engine.words import inches, plural
from umpire.mechanics.measuring import measured
from umpire.mechanics.missions.special import edge_of
from umpire.systems.hollywood.ground.bases import between, place_of, those, where, within
from umpire.systems.hollywood.ground.measuring import find_sight
from umpire.systems.hollywood.ground.sight import in_sight
from umpire.systems.hollywood.lookups import has
from umpire.systems.hollywood.pieces import Model, Unit
from umpire.systems.hollywood.rolls import Test, fame_of, roll_test, spends_fame
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.shooting.cover import Obstacle, adjusted, find_cover, labelled, obstacles
from umpire.systems.hollywood.shooting.hits import (
    JAM,
    MISS,
    STRAY,
    Attack,
    Hits,
    Shot,
    best,
    follow_through,
    land,
    scruples,
    targets,
    wound_fact,
)
from umpire.systems.hollywood.shooting.weapons import Gun, unload


async def find_range(c: Context, gun: Gun, gap: float, reach: float, about: Unit | None, rule: str = "shoot") -> float:
    least = gun.row.minimum
    note = f"of {inches(least)} to {inches(reach)}" if least else f"of {inches(reach)}"
    usual = max(least, min(reach, 6))
    bands = (*[("Too near", least - 0.1)] * bool(least), ("In range", reach), ("Too far", reach + 1))
    field = replace(INCHES, bands=bands) if c.reported else INCHES
    # A sketch in which nobody has been moved must not accuse a shot that has been taken.
    proposed = measured(c.state, lambda: gap, max(least, min(gap, reach)) if c.reported else gap)
    gap = await c.find(
        "range", field, lambda: proposed, default=usual, about=about, title="Range", note=note, rule=rule
    )
    far = f"{inches(gap)} away" if measured(c.state, lambda: True, not c.reported) else "too far"
    c.require(gap <= reach + HAIR, f"That is {far}, and the {gun.name} reaches {inches(reach)}.", rule)
    c.require(gap >= least - HAIR, f"The {gun.name} cannot fire at less than {inches(least)}.", "minimum-range")
    return gap


async def line_up(c: Context, gun: Gun, target: Unit, reach: float, rule: str = "shoot") -> list[Obstacle]:
    """The range, sight and cover of a shot, drawn on the table."""
    state = c.state
    start, end, gap = where(state, gun.firer), where(state, target), between(state, gun.firer, target)
    cover = [] if gap > reach else obstacles(state, gun, place_of(state, gun.firer), target)
    text = " · ".join([inches(gap), *(labelled(gun, adjusted(gun, one, target)) for one in cover[:2])])
    tone: Tone = "plain" if gap <= reach + HAIR and in_sight(state, gun.firer, target) else "bad"
    c.show(
        Overlay("line", (start, end), text=text, tone=tone),
        *(Overlay("ring", (one.at,), 0.12) for one in cover if one.at),
    )
    await find_range(c, gun, gap, reach, target, rule)
    await find_sight(c, gun.firer, place_of(state, target), target)
    return await find_cover(c, gun, place_of(state, gun.firer), target)


def hit_fact(c: Context, gun: Gun) -> Fact:
    notes = ["Shootin'"]
    if has(gun.hands, "rifleman"):
        notes.append("re-rolls misses")
    if gun.shots > 1:
        notes.append(plural(gun.shots, "shot"))
    notes += edge_of(c.state, gun.hands, "to-hit").notes
    return c.fact("To hit", f"{gun.hits_on(c.state)}+", ", ".join(notes), "shoot")


async def to_hit(c: Context, gun: Gun, face: int | None = None) -> str | None:
    """None for a hit, or else how it fails."""
    test = Test("to-hit", "Roll to hit", gun.needs, "shoot", notice=1, reroll=has(gun.hands, "rifleman"))
    hit, one = await roll_test(c, gun.hands, test, face)
    if hit:
        return None
    if one and gun.can_jam:
        reading = total().then(lambda n: n == 1, "a 1 jams", lambda face: face.value > 1)
        if await c.roll("jam", D6, reading, by=gun.side, title="Does it jam?", rule="jam"):
            unload(c, gun)
            tell(c, f"{gun.firer.name}'s {gun.name} jams, and must be reloaded.", "jam", gun.firer)
            return JAM
    return MISS


async def aim_shot(c: Context, gun: Gun, target: Unit) -> Attack:
    fanning = gun.row.kind == "fan"
    cover = await line_up(c, gun, target, gun.reach)
    c.heed(scruples(c.state, gun, target, cover))
    hit = c.fact("To hit", "6", plural(gun.shots, "die", "dice"), "fanning") if fanning else hit_fact(c, gun)
    ways = [Fact("In the way", f"{one.needs}+", one.name, "in-the-way") for one in cover if not gun.trick_shot]
    return lined_up(Shot(gun, target, cover, [hit, *ways, wound_fact(c, gun, target)]))


def lined_up(shot: Shot) -> Attack:
    async def resolve(c: Context, hits: Hits, face: int | None) -> str:
        return await (_fan(c, shot, hits) if shot.gun.row.kind == "fan" else volley(c, shot, hits, face))

    return Attack(shot.gun, [shot.target], resolve, shot.cover)


async def volley(c: Context, shot: Shot, hits: Hits, face: int | None = None) -> str:
    gun, target = shot.gun, shot.target
    outcomes: list[str] = []
    faces = [face] if face else []
    if c.reported and gun.shots - len(faces) > 1:
        faces += await _burst(c, gun, gun.shots - len(faces))
    while len(outcomes) < gun.shots and JAM not in outcomes and c.now(target).active:
        failure = await to_hit(c, gun, faces.pop(0) if faces else None)
        if failure == MISS:
            text = f"{gun.firer.name} fires the {gun.name} at {target.name} and misses."
            tell(c, text, "shoot", gun.firer, target, why=shot.why)
        outcomes.append(failure or await _strike(c, shot, hits))
    return best(outcomes)


async def _burst(c: Context, gun: Gun, shots: int) -> tuple[int, ...]:
    """At a real table the dice of a burst are rolled together, so all are typed before anything else is asked."""
    needs = gun.hits_on(c.state)
    reading = each(lambda n: n, f"{needs} or more", lambda face: face.value >= needs)
    return await c.roll("to-hit-together", D6 * shots, reading, by=gun.side, title="Roll to hit", rule="shoot")


async def _strike(c: Context, shot: Shot, hits: Hits) -> str:
    struck = await follow_through(c, shot)
    if isinstance(struck, str):
        return struck
    if struck.id == shot.target.id:
        return await land(c, shot.gun, struck, hits, shot.why)
    await land(c, shot.gun, struck, hits)
    return STRAY


async def _fan(c: Context, shot: Shot, hits: Hits) -> str:
    gun, target = shot.gun, shot.target
    rule = "fanning" if gun.row.mode_of else "stg-44"
    number = await _sixes(c, gun, rule)
    text = f"{gun.firer.name} lets fly at {target.name} with the {gun.name}: {plural(number, 'hit')}."
    tell(c, text, rule, gun.firer, target, why=shot.why)
    if not number:
        return MISS
    state = c.state

    def in_reach(one: Unit) -> bool:
        return within(state, target, one, 3) and in_sight(state, gun.firer, one)

    others = [one for one in targets(state, gun.side) if one.id != target.id and isinstance(one, Model)]
    others = [one for one in others if has(target, "fearsome") or not has(one, "fearsome")]
    others = [one for one in others if not any(scruples(state, gun, one))] if number > 1 else []
    near = await those(c, "nearby", f"Within 3″ of {target.name}", others, in_reach, rule, secret=False)
    outcomes = [await _strike(c, shot, hits)]
    for _ in range(number - 1):
        if not (standing := [one for one in (target, *near) if c.now(one).active]):
            break
        victim = await c.pick("next-hit", standing, by=gun.side, title="Who takes the next hit?", rule=rule)
        if victim is target:
            outcomes.append(await _strike(c, shot, hits))
        else:
            await _strike(c, Shot(gun, victim, await find_cover(c, gun, place_of(state, gun.firer), victim)), hits)
    return best(outcomes)


async def _sixes(c: Context, gun: Gun, rule: str) -> int:
    dice, fame = D6 * gun.shots, fame_of(c, gun.hands)
    if not fame:
        plain = count(lambda n: n == 6, "sixes")
        return await c.roll("to-hit", dice, plain, by=gun.side, title="Roll to hit", rule=rule)
    reading = Reading((0, ()), lambda so_far, face: _tally(so_far, face.value, fame), lambda tally: tally, "sixes")
    sixes, shortfalls = await c.roll("to-hit", dice, reading, by=gun.side, title="Roll to hit", rule=rule)
    for short in shortfalls:
        if not await spends_fame(c, gun.hands, short, f"to turn a {6 - short} into a hit"):
            break
        sixes += 1
    return int(sixes)


def _tally(so_far: tuple[int, tuple[int, ...]], face: int, fame: int) -> tuple[int, tuple[int, ...]]:
    """The sixes, and the smallest shortfalls that the hero's Fame could make up."""
    sixes, shortfalls = so_far
    if face == 6:
        return sixes + 1, shortfalls
    kept = sorted((*shortfalls, 6 - face))
    while sum(kept) > fame:
        kept.pop()
    return sixes, tuple(kept)
