"""The Attack action: a shot, a blow or a blast."""

from collections.abc import Callable, Iterator

from umpire.boards.measured.ground import ground
from umpire.boards.plane import distance, tidy
from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, Option, Pick, Spot
from umpire.engine.rules import Context, Fact, action, piece_option
from umpire.engine.state import State
from umpire.engine.words import plural
from umpire.systems.galilee.activation import in_play, may_act, spend
from umpire.systems.galilee.blast import fire_blast
from umpire.systems.galilee.dice import Shot
from umpire.systems.galilee.figures import Arm, Figure, Place, Slot, arms, enemies
from umpire.systems.galilee.rolling import attack_roll
from umpire.systems.galilee.secrets import set_seen, tell, witnesses
from umpire.systems.galilee.shots import (
    as_outcome,
    how_it_fell,
    line_up,
    may_use,
    measure,
    toughness_fact,
    toughness_of,
    use_up,
)
from umpire.systems.galilee.town import BASE, bar, cover_from, in_contact, on_level, range_between, sees
from umpire.systems.galilee.victory import wound

MISS, MOST_TAPPED = "miss", 4


async def attack_figure(c: Context, firer: Figure, arm: Arm, target: Figure) -> None:
    c.fact(f"{arm.weapon.name} at {target.name}")
    if arm.weapon.blast:
        return await fire_blast(c, firer, arm, target.place, target)
    melee = arm.weapon.melee
    bars = await _close_in(c, firer, target) if melee else await measure(c, firer, arm, target.place, target)
    aimed = firer.aiming and not melee
    cover = not melee and not aimed and await _in_cover(c, firer, target)
    shot, why = line_up(c, firer, arm, bars, toughness_of(c.state, target, cover))
    tough = toughness_fact(c.state, target, cover)
    c.fact(tough.name, tough.value, tough.note, tough.rule)
    c.forecast("Odds", lambda c: _forecast(c, shot, aimed), ("Miss",))
    deed = f"{firer.name} strikes at {target.name}" if melee else f"{firer.name} fires the {arm.name} at {target.name}"
    bullet = c.reported and bool(arm.ammo) and await _bullet_showed(c)
    if result := await c.declare(deed, "Strike" if melee else "Fire", results=_results(target)):
        wounds = None if result == MISS else int(result)
        left = use_up(c, firer, arm, bullet)
        tell(c, f"{deed}: {'a miss' if wounds is None else 'a hit'}.{left}", "attack-action", firer, target, why=why)
        return _suffer(c, firer, target, wounds, tough)
    tally = await attack_roll(c, shot, shot.in_full, firer.side, aimed)
    left = use_up(c, firer, arm, tally.bullet)
    tell(c, f"{deed}: {how_it_fell(shot, tally)}.{left}", "attack-roll", firer, target, why=why)
    return _suffer(c, firer, target, shot.result(tally), tough)


async def _bullet_showed(c: Context) -> bool:
    return await c.agrees("bullet", "A bullet showed", by=None, rule="ammo-loss", usual=True)


def _results(target: Figure) -> list[Option]:
    wounds = [Option(str(n), plural(n, "wound")) for n in range(min(target.health, MOST_TAPPED + 1))]
    return [Option(MISS, "Miss"), *wounds, Option(str(target.health), "Out")]


def _suffer(c: Context, firer: Figure, target: Figure, wounds: int | None, toughness: Fact) -> None:
    told = witnesses(c.state, firer, target)
    if wounds is None:
        return c.headline(f"{firer.name} misses {target.name}.", to=told)
    wound(c, target, wounds, [toughness])
    if c.now(target).lost:
        return c.headline(f"{firer.name} puts {target.name} out of the game.", to=told)
    return c.headline(f"{firer.name} hits {target.name} for {plural(wounds, 'wound')}.", to=told)


async def _forecast(c: Context, shot: Shot, aimed: bool) -> str:
    return as_outcome(await attack_roll(c, shot, shot.in_brief, aimed=aimed))


async def _close_in(c: Context, figure: Figure, target: Figure) -> int:
    touching = await c.find(
        "contact",
        Flag(),
        lambda: in_contact(c.state, figure.place, target.place),
        default=True,
        about=target,
        title="In base contact",
        rule="attack-action",
        fresh=True,
    )
    c.require(touching, f"{figure.name} is not in base contact with {target.name}.", "attack-action")
    set_seen(c, figure, True)
    return 0


async def _in_cover(c: Context, firer: Figure, target: Figure) -> bool:
    shelter = "" if c.state.measuring == "none" else cover_from(c.state, firer.place.at, target.place)
    return await c.find("cover", Flag(), lambda: bool(shelter), default=False, about=target, note=shelter, rule="cover")


def can_reach(state: State, firer: Figure, arm: Arm, place: Place) -> bool:
    """Whether the map lets this weapon attack a figure standing there."""
    if arm.weapon.melee:
        return in_contact(state, firer.place, place)
    bars = range_between(state, firer.place, place, 1 if arm.weapon.blast else 2)
    return (not arm.weapon.reach or bars <= arm.weapon.reach) and sees(state, firer.place, place)


def _carries(slot: Slot, only_blast: bool = False) -> Callable[[State, Figure], bool]:
    def applies(state: State, figure: Figure) -> bool:
        arm = arms(state, figure).get(slot) if in_play(state, figure) else None
        return arm is not None and (not only_blast or (arm.weapon.blast > 0 and state.measuring != "none"))

    return applies


def _may_attack(slot: Slot, at_a_point: bool = False) -> Callable[[State, Figure], Iterator[Refusal]]:
    def objections(state: State, figure: Figure) -> Iterator[Refusal]:
        yield from may_act(state, figure)
        arm, foes = arms(state, figure)[slot], enemies(state, figure)
        yield from may_use(figure, arm)
        if not foes and (not at_a_point or state.measuring == "none"):
            yield Refusal("No enemy is in sight.", "line-of-sight", firm=True)
        measured = arm.weapon.melee and state.measuring == "map"
        if measured and not any(in_contact(state, figure.place, one.place) for one in foes):
            yield Refusal("No enemy is in base contact.", "attack-action")

    return objections


async def _pick_target(c: Context, firer: Figure, arm: Arm) -> Figure:
    """Those that the map allows come first, nearest first. The rest can be picked, for the umpire to overrule."""
    foes, notes = enemies(c.state, firer), {}
    if c.state.measuring != "none":
        reachable = {one.id for one in foes if can_reach(c.state, firer, arm, one.place)}
        foes.sort(key=lambda one: (one.id not in reachable, distance(firer.place.at, one.place.at)))
        for one in foes:
            bars = range_between(c.state, firer.place, one.place, 1 if arm.weapon.blast else 2)
            notes[one.id] = f"range {bars}" if one.id in reachable else "out of sight or reach"
    options = Pick(tuple(piece_option(one, detail=notes.get(one.id, "")) for one in foes))
    id = await c.choose("target", options, by=firer.side, title=f"{firer.name}'s target", rule="line-of-sight")
    return c.state.get(Figure, id)


async def _attack_with(c: Context, firer: Figure, slot: Slot) -> None:
    arm = arms(c.state, firer)[slot]
    target = await _pick_target(c, firer, arm)
    await attack_figure(c, spend(c, firer), arm, target)


async def _blast_a_point(c: Context, firer: Figure, slot: Slot) -> None:
    """A click on an enemy's base names that figure."""
    if c.state.measuring == "none" or "target" in c.args:
        return await _attack_with(c, firer, slot)
    arm, foes = arms(c.state, firer)[slot], enemies(c.state, firer)
    hints = tuple(one.place.at for one in foes if can_reach(c.state, firer, arm, one.place))
    field = Spot(firer.place.at, (arm.weapon.reach or 10) * bar(c.state) + BASE / 2, hints)
    title, text = f"Where does {firer.name} aim the {arm.name}?", "Click an enemy, or any point in sight."
    point = tidy(await c.choose("point", field, by=firer.side, title=title, text=text, rule="blast"))
    if not ground(c.state).holds(point):
        raise Refusal("That point is off the table.", "blast", firm=True)
    named = [one for one in foes if distance(one.place.at, point) <= BASE / 2]
    spend(c, firer)
    if named:
        await attack_figure(c, firer, arm, max(named, key=lambda one: sees(c.state, firer.place, one.place)))
    else:
        await fire_blast(c, firer, arm, on_level(c.state, point, firer.place), None)
    return None


def _titled(verb: str, slot: Slot) -> Callable[[State, Figure], str]:
    return lambda state, figure: f"{verb}: {arms(state, figure)[slot].name}"


@action(
    "attack",
    _titled("Attack", "main"),
    Figure,
    applies=_carries("main"),
    objections=_may_attack("main"),
    key="A",
    gesture="target",
)
async def attack(c: Context, firer: Figure) -> None:
    await _attack_with(c, firer, "main")


@action(
    "melee",
    _titled("Melee", "melee"),
    Figure,
    applies=_carries("melee"),
    objections=_may_attack("melee"),
    key="K",
    gesture="target",
)
async def melee(c: Context, figure: Figure) -> None:
    await _attack_with(c, figure, "melee")


@action(
    "fire-at-point",
    "Fire at a point",
    Figure,
    applies=_carries("main", only_blast=True),
    objections=_may_attack("main", at_a_point=True),
    key="P",
)
async def fire_at_point(c: Context, firer: Figure) -> None:
    await _blast_a_point(c, firer, "main")


@action(
    "grenade",
    "Throw a grenade",
    Figure,
    applies=_carries("grenade"),
    objections=_may_attack("grenade", at_a_point=True),
    key="G",
)
async def grenade(c: Context, figure: Figure) -> None:
    await _blast_a_point(c, figure, "grenade")
