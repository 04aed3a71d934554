"""Damage checks and what comes of them, for men and machines."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice
from operator import not_
from typing import Any, NamedTuple

from umpire.boards.hexes.grid import DIRECTIONS, Hex, step
from umpire.boards.hexes.ground import called
from umpire.engine.dice import D6, at_most, d, total
from umpire.engine.rules import Context, Fact
from umpire.engine.rules.requests import LOT
from umpire.engine.state import MOST_PIECES, UMPIRE, State
from umpire.engine.words import signed
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import Modifier, Modifiers, Row, facts, summed
from umpire.mechanics.visibility import announce
from umpire.systems.falklands.counters import Lent, best_leader, counter, kind, lent_by, morale
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.ground.terrain import armour, target_modifiers
from umpire.systems.falklands.pieces import Marker, Place, Unit, place_at
from umpire.systems.falklands.rolls import attack_die, defence_die, in_flash
from umpire.systems.falklands.seeing.secrets import VISIBILITY, headline, proclaim, report, sees
from umpire.systems.falklands.sheets import awaited, new_sheet, settled
from umpire.systems.falklands.stacks import companions, enemies_in, passengers, riders, stacks, surviving, where
from umpire.systems.falklands.tables import MMCS, RIFLES, SMCS, charts
from umpire.systems.falklands.wording import names, plural, they

MOST_HEROES = 2
HERO_COUNTERS = 20
SHIP_DAMAGE = 3
CRASH_FIREPOWER = 6
BURST = 1.5
"""Inches of the map that a barrage is drawn over."""
NO_EFFECT = "No effect"
OUTCOMES = (NO_EFFECT, "Unharmed", "Shaken", "Damaged", "Wounded", "Casualties", "Abandoned", "Eliminated", "Destroyed")
HARMFUL = OUTCOMES[OUTCOMES.index("Shaken") :]

_WORDS = {
    "": "is unharmed",
    "shaken": "is Shaken",
    "casualties": "takes casualties",
    "damaged": "is damaged and leaves",
}
_RULES = {"shaken": "shaken", "casualties": "casualties", "wounded": "wounds"}


class Check(NamedTuple):
    margin: int
    leader: Lent


DAMAGE_CHECK = Modifiers[Check](
    "damage-check",
    Row("Margin", lambda check: check.margin),
    Row(lambda check: check.leader.name, lambda check: -check.leader.value, rule="leaders", note="leadership"),
)


class Toll:
    """What befell several units, those who fared alike in one sentence. Add to it before a harm hides anyone."""

    def __init__(self) -> None:
        self._told: dict[tuple[str, ...], dict[str, list[Unit]]] = {}

    def add(self, state: State, unit: Unit, fate: str) -> None:
        self._told.setdefault(VISIBILITY.readers(state, unit), {}).setdefault(fate, []).append(unit)

    def read_out(self, c: Context) -> None:
        for readers, fates in self._told.items():
            c.headline(" ".join(f"{they(units, fate, plural(fate))}." for fate, units in fates.items()), to=readers)


def to_pass(state: State, unit: Unit, modifier: int = 0) -> int:
    """The most that the dice of its morale check may show."""
    return morale(state, unit) - modifier + edge_of(state, unit, "morale").bonus


def special_morale(state: State, unit: Unit) -> list[Fact]:
    """For Why?. Like any other modifier to the dice, one that helps is a minus."""
    edge = edge_of(state, unit, "morale")
    return [*facts(edge.modifiers(low_is_good=True)), *edge.re_roll_facts]


async def morale_check(c: Context, unit: Unit, modifier: int = 0, title: str = "morale check") -> bool:
    """It allows for special rules itself."""
    edge = edge_of(c.state, unit, "morale")
    reading = at_most(to_pass(c.state, unit, modifier))
    reading = replace(reading, need=", ".join([reading.need, *edge.notes]))

    async def throw(title: str) -> bool:
        return await c.roll("morale", D6 * 2, reading, by=unit.side, about=unit, title=title, rule="units")

    return await edge.rolled(throw, f"{unit.name}: {title}", not_)


def harm_from(state: State, unit: Unit, result: int) -> str:
    """The damage table. Empty for no harm."""
    what, nerve = kind(state, unit), morale(state, unit)
    if what in (*MMCS, *SMCS):
        what = f"{'shaken' if unit.shaken or what == 'hero' else 'good-order'}-{'mmc' if what in MMCS else 'smc'}"
    if result <= nerve or what not in charts(state).damage:
        return ""
    row = charts(state).damage[what]
    return row.triple if result >= 3 * nerve else row.double if result >= 2 * nerve else row.over


def _check_modifiers(state: State, unit: Unit, margin: int) -> list[Modifier]:
    leader = None if kind(state, unit) == "leader" else best_leader(state, companions(state, unit), unit)
    special = edge_of(state, unit, "damage-check").modifiers(low_is_good=True)
    return [*DAMAGE_CHECK.of(Check(margin, lent_by(state, leader))), *special]


async def foreseen(c: Context, target: Unit, margins: Sequence[tuple[Unit, int]]) -> str:
    """For the odds: what `damage_checks` does to one unit, in a word. Its leaders may have fallen by its turn."""
    for unit, margin in _in_checking_order(c.state, margins):
        if unit.id == target.id:
            return (worsened(c.state, unit, await _foreseen_harm(c, unit, margin)) or "unharmed").capitalize()
        if kind(c.state, unit) == "leader":
            await suffer(c, unit, await _foreseen_harm(c, unit, margin))
    return NO_EFFECT


async def _foreseen_harm(c: Context, unit: Unit, margin: int) -> str:
    state, modifier = c.state, summed(_check_modifiers(c.state, unit, margin))
    reading, edge = (
        total().then(lambda die: harm_from(state, unit, die + modifier)),
        edge_of(state, unit, "damage-check"),
    )
    return await edge.rolled(lambda _: c.roll("damage", D6, reading, by=unit.side), "", bool)


def _in_checking_order(state: State, margins: Sequence[tuple[Unit, int]]) -> list[tuple[Unit, int]]:
    """Each unit with a margin over 0 checks, leaders first and vehicles last."""
    hit = [(unit, margin) for unit, margin in margins if margin > 0 and unit.id in state]
    return sorted(hit, key=lambda one: (kind(state, one[0]) != "leader", kind(state, one[0]) == "vehicle"))


async def damage_checks(c: Context, margins: Sequence[tuple[Unit, int]]) -> list[str]:
    """Gives the ids of those who had to check."""
    hit, toll = _in_checking_order(c.state, margins), Toll()
    new_sheet(c, "Damage checks")
    for unit, margin in hit:
        _await_check(c, unit, margin)
    for unit, margin in hit:
        if not c.now(unit).out:
            await _damage_check(c, c.now(unit), margin, toll)
    toll.read_out(c)
    return [unit.id for unit, _ in hit]


def _await_check(c: Context, unit: Unit, margin: int) -> list[Modifier]:
    modifiers = _check_modifiers(c.state, unit, margin)
    awaited(c, unit, signed(summed(modifiers)), f"morale {morale(c.state, unit)}")
    return modifiers


async def _damage_check(c: Context, unit: Unit, margin: int, toll: Toll) -> None:
    state, modifiers = c.state, _await_check(c, unit, margin)

    def meaning(die: int) -> str:
        return (worsened(state, unit, harm_from(state, unit, die + summed(modifiers))) or "unharmed").capitalize()

    nerve, title = morale(c.state, unit), f"{unit.name}: damage check"
    need = f"{summed(modifiers):+d}, against morale {nerve}"
    unharmed = total().then(lambda die: not harm_from(state, unit, die + summed(modifiers)))
    asked: dict[str, Any] = {"by": unit.side, "about": unit, "rule": "damage-check"}
    edge = edge_of(state, unit, "damage-check")
    moot = c.reported and len(set(map(meaning, range(1, 7)))) == 1 and not edge.re_rolls
    name = LOT if moot else "damage"  # Nobody is asked for a die whose faces all mean the same.
    die = await edge.rolled(
        lambda title: c.roll(name, D6, total(need), title=title, chart=meaning, success=unharmed, **asked),
        title,
        lambda die: harm_from(state, unit, die + summed(modifiers)),
    )
    result = die + summed(modifiers)
    harm = harm_from(c.state, unit, result)
    why = [*facts(modifiers), *edge.re_roll_facts, Fact("Morale", str(nerve), "", "units")]
    text = f"{unit.name} {in_words(c.state, unit, harm)}: {result} against morale {nerve}."
    report(c, text, _RULES.get(harm, "damage-check"), unit, why=why)
    settled(c, unit, signed(summed(modifiers)), meaning(die), well=not harm)
    toll.add(state, unit, in_words(state, unit, harm))
    if die == 1 and kind(c.state, unit) in RIFLES:
        await _hero_creation(c, unit)
    await suffer(c, unit, harm)


def worsened(state: State, unit: Unit, harm: str) -> str:
    if (harm == "wounded" and unit.wounded) or (harm == "casualties" and not counter(state, unit).reduces_to):
        return "eliminated"
    if harm == "holed" and unit.damage + 1 >= SHIP_DAMAGE:
        return "destroyed"
    return "abandoned" if harm == "shaken" and unit.shaken and kind(state, unit) == "vehicle" else harm


def in_words(state: State, unit: Unit, harm: str) -> str:
    harm = worsened(state, unit, harm)
    return _WORDS.get(harm, f"is {harm}")


async def suffer(c: Context, unit: Unit, harm: str) -> None:
    what = kind(c.state, unit)
    match worsened(c.state, unit, harm):
        case "" | "driven off":
            pass
        case "holed":
            c.change(unit, damage=unit.damage + 1)
        case "shaken":
            c.change(unit, shaken=True, under_way=False, buttoned=what == "vehicle")
        case "wounded":
            c.change(unit, wounded=True, shaken=what != "hero", under_way=unit.under_way and what == "hero")
        case "casualties":
            drop_weapons(c, unit, keep=1)
            c.job(f"Change {unit.name} for a half-squad", to=VISIBILITY.readers(c.state, unit))
            c.change(unit, profile=counter(c.state, unit).reduces_to, shaken=True, under_way=False)
        case _ if what == "vehicle":
            await _wreck(c, unit)
        case "destroyed" if what == "helicopter":
            await _crash(c, unit)
        case _:
            eliminate(c, unit)


def drop_weapons(c: Context, unit: Unit, keep: int = 0) -> None:
    unit = c.now(unit)
    for weapon in unit.weapons[keep:]:
        lay_down(c, unit, weapon)
    c.change(unit, weapons=unit.weapons[:keep])


def lay_down(c: Context, unit: Unit, weapon: str) -> None:
    row = charts(c.state).weapons.get(weapon)
    if row and unit.hex:
        id = c.new_id(f"{unit.side}-{weapon}")
        c.put(Marker(id=id, kind="weapon", name=row.name, weapon=weapon, side=unit.side).at_place(unit.place))


def cue_fall(c: Context, *units: Unit) -> None:
    """While they are still in view: the enemy's scene has no casualties."""
    for unit in units:
        c.cue("fall", unit, to=VISIBILITY.readers(c.state, unit))


def eliminate(c: Context, unit: Unit) -> None:
    """Takes a unit out of play, with anyone still aboard."""
    drop_weapons(c, unit)
    cue_fall(c, *passengers(c.state, unit), unit)
    for one in (*passengers(c.state, unit), unit):
        c.change(one, out=True, hex=None, carrier=None, under_way=False, activated="")


async def _hero_creation(c: Context, unit: Unit) -> None:
    heroes = sum(kind(c.state, one) == "hero" for one in surviving(c.state, unit.side))
    profile = next(id for id, row in charts(c.state).counters.items() if row.kind == "hero")
    if heroes >= MOST_HEROES:
        return None
    even = total().then(lambda die: die % 2 == 0, "An even number", lambda face: face.value % 2 == 0)
    if not await c.roll("hero", D6, even, by=unit.side, about=unit, title="Roll for a hero", rule="hero-creation"):
        return report(c, f"No hero steps forward from {unit.name}.", "hero-creation", unit)
    proclaim(c, f"A hero steps forward from {unit.name}.", "hero-creation", unit)
    shared = ("side", "formation", "hex", "level", "carrier", "moved", "crawled", "assault_move", "fired")
    hero = unit.showing(*shared, "ops_complete", profile=profile, name="Hero", label="Hero")
    if sees(c.state, c.state.enemy(unit.side), unit):
        c.put(hero.but(id=c.new_id(f"{unit.id}-hero"), name=f"Hero of {unit.name}"[:200], squad=unit.squad))
    else:
        number = await _hero_counter(c)
        c.put(hero.but(id=f"hero-{number}", name=f"Hero {number}", order=MOST_PIECES))
    return None


async def _hero_counter(c: Context) -> int:
    """Drawn at random, so that it tells the enemy neither where he came from nor how many came before him."""
    free = list(islice((number for number in count(1) if f"hero-{number}" not in c.state), HERO_COUNTERS))
    drawn = await c.roll("counter", d(HERO_COUNTERS), total(), by=None, title="Draw a hero's counter", secret=True)
    c.log(f"His counter is Hero {free[drawn - 1]}.", "hero-creation", to=UMPIRE)
    return free[drawn - 1]


async def _wreck(c: Context, vehicle: Unit) -> None:
    hex, aboard = vehicle.in_hex, passengers(c.state, vehicle)
    if landscape(c.state).ground.surface(hex) == "water":
        proclaim(c, f"{vehicle.name} sinks with all aboard.", "vehicle-damage", vehicle)
        return eliminate(c, vehicle)
    c.put(Marker(id=c.new_id(f"wreck-{hex.lower()}"), kind="wreck", name="Wreck", hex=hex))
    announce(c, f"A wreck lies in {called(c.state, hex)}.", "vehicle-damage")
    cue_fall(c, vehicle)
    c.change(vehicle, out=True, hex=None, under_way=False, activated="")
    return await _bail_out(c, aboard, hex)


async def _bail_out(c: Context, aboard: list[Unit], hex: Hex) -> None:
    new_sheet(c, "Bailing out")
    for unit in aboard:
        c.change(unit, carrier=None, hex=hex)
        awaited(c, unit, f"≤ {to_pass(c.state, unit)}")
    for unit in map(c.now, aboard):
        lives = await morale_check(c, unit, title="escape the wreck")
        settled(c, unit, f"≤ {to_pass(c.state, unit)}", "escapes" if lives else "dies", well=lives)
        text = f"{unit.name} {'escapes' if lives else 'dies in'} the wreck."
        proclaim(c, text, "vehicle-damage", unit, why=special_morale(c.state, unit))
        if not lives:
            eliminate(c, unit)
        elif kind(c.state, unit) != "hero":
            c.change(unit, shaken=True)


async def _crash(c: Context, helicopter: Unit) -> None:
    title, rule = "Where does it crash?", "helicopter-damage"
    die = await c.roll("crash", D6, total("1 is north, then clockwise"), by=helicopter.side, title=title, rule=rule)
    hex, ground = step(helicopter.in_hex, DIRECTIONS[die - 1]), landscape(c.state).ground
    proclaim(c, f"{helicopter.name} crashes {f'in {called(c.state, hex)}' if hex in ground else 'off the map'}.", rule)
    cue_fall(c, helicopter)
    c.change(helicopter, out=True, hex=None, activated="")
    if hex in ground:
        await bombard(c, exposed_in(c.state, hex), CRASH_FIREPOWER, "The crash", rule, by=helicopter.side)
    if hex not in ground or ground.surface(hex) == "water" or enemies_in(c.state, hex, helicopter.side):
        return eliminate(c, helicopter)
    return await _bail_out(c, passengers(c.state, helicopter), hex)


def exposed_at(state: State, place: Place) -> list[Unit]:
    """The ground units there, with those who ride outside them."""
    units = [unit for unit in stacks(state).get(place, ()) if kind(state, unit) != "ship"]
    return [one for unit in units for one in (unit, *riders(state, unit))]


def exposed_in(state: State, hex: Hex) -> list[Unit]:
    return exposed_at(state, hex) + exposed_at(state, place_at(hex, 1))


async def bombard(c: Context, targets: list[Unit], firepower: int, cause: str, rule: str, *, by: str | None) -> None:
    """One barrage, strike, crash or minefield against the units of one hex. Mines ignore terrain."""
    if not targets:
        return
    state, mines = c.state, rule == "mines"
    roller = by if any(sees(state, by, unit) for unit in targets) else None
    flash = in_flash(state, by) and (rule in ("barrage", "air-strike") or state.option("flash-mines"))
    new_sheet(c, f"{cause} attacks {names(targets)}, with firepower {firepower}")
    c.cue("blast", target=targets[0], radius=BURST, to=VISIBILITY.readers(state, *targets))
    attack = await attack_die(c, roller, flash=flash) + firepower
    defence = await defence_die(c, targets[0].side)
    margins = []
    for unit in targets:
        cover = [*(() if mines else target_modifiers(state, unit, None)), *armour(state, unit)]
        margins.append((unit, attack - defence - summed(cover)))
        place = (
            f"upstairs in {called(c.state, unit.in_hex)}" if unit.level else f"in {called(c.state, where(state, unit))}"
        )
        text = f"{cause} attacks {unit.name} {called(c.state, place)}: {attack} against {defence + summed(cover)}."
        report(c, text, rule, unit, why=facts([Modifier("Firepower", firepower, rule), *cover]))
    effect = "" if any(margin > 0 for _, margin in margins) else ", with no effect"
    headline(c, f"{cause} attacks {names(targets)} in {called(c.state, where(state, targets[0]))}{effect}.", *targets)
    await damage_checks(c, margins)
