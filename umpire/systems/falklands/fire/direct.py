"""Direct fire: fire groups, modifiers and the opposed roll, in one's impulse or in answer to the enemy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from umpire.boards.hexes.ground import called
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, Fact, Interrupt
from umpire.engine.state import State
from umpire.engine.words import plural
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import Modifier, Modifiers, Row, facts, summed
from umpire.mechanics.rolls import at_random
from umpire.systems.falklands.counters import (
    Lent,
    best_leader,
    carried,
    counter,
    formation,
    is_leg,
    kind,
    leadership,
    lent_by,
    marksman,
    thermal,
)
from umpire.systems.falklands.fire.arms import LEADERSHIP, OWN, Source, can_react, free_to_fire, mark_fired, sources
from umpire.systems.falklands.fire.damage import HARMFUL, OUTCOMES, damage_checks, exposed_at, foreseen
from umpire.systems.falklands.fire.results import NOTHING, results_for, take_result
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.ground.terrain import armour, target_modifiers
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.prompts import carded, interrupting, pick_units
from umpire.systems.falklands.rolls import attack_die, defence_die, in_flash
from umpire.systems.falklands.seeing.secrets import cue_fire, headline, report_attack, watch
from umpire.systems.falklands.seeing.spotting import (
    Line,
    aim,
    beyond_night_sight,
    degrading_hexes,
    has_spotted,
    hexes_to,
)
from umpire.systems.falklands.stacks import friends_in, on_map, where
from umpire.systems.falklands.tables import RIFLES, halved
from umpire.systems.falklands.wording import names, they

HOLD = "hold"

Chances = dict[Option, int | None]
"""The shots that a side could take, each with its range. One with none is never taken by a standing order."""


@dataclass(frozen=True, slots=True)
class Volley:
    """A fire group's attack, before the dice."""

    lead: Unit
    sources: list[Source]
    leader: Unit | None
    lent: Lent
    line: Line
    degrading: int
    in_smoke: bool
    dark: bool
    dice: dict[str, bool]

    @property
    def firers(self) -> list[Unit]:
        units = (self.lead, *(source.unit for source in self.sources), self.leader)
        return list({unit.id: unit for unit in units if unit}.values())


class Target(NamedTuple):
    adjacent: bool = False
    moving: bool = False
    leg: bool = False
    flying: bool = False


FOR_THE_FIRERS = Modifiers[Volley](
    "fire-modifiers",
    Row(lambda fire: fire.lent.name, lambda fire: fire.lent.value, rule="leaders", note="leadership"),
    Row("Degrading hexes", lambda fire: -fire.degrading),
    Row("Assault move", -2, lambda fire: any(source.unit.assault_move for source in fire.sources)),
    Row("Firing out of smoke", -1, lambda fire: fire.in_smoke),
    Row("Darkness", -3, lambda fire: fire.dark, "night"),
)
FOR_THE_TARGET = Modifiers[Target](
    "fire-modifiers",
    Row("Adjacent", +2, lambda target: target.adjacent),
    Row("Target moving", +1, lambda target: target.moving and target.leg),
    Row("Target moving", -1, lambda target: target.moving and not target.leg),
    Row("Target flying", -1, lambda target: target.flying, "helicopter-flight"),
)


def small_arms_targets(state: State, target: Unit) -> list[Unit]:
    """Everyone whom fire at this unit would affect. A helicopter is targeted alone."""
    if kind(state, target) == "helicopter":
        return [target]
    there = [one for one in exposed_at(state, where(state, target)) if one.side == target.side]
    return sorted((one for one in there if not one.buttoned), key=lambda one: one.id != target.id)


def can_harm(state: State, firer: Unit, target: Unit) -> bool:
    if kind(state, target) == "ship":
        return False
    return any(kind(state, firer) != "sniper" or is_leg(state, one) for one in small_arms_targets(state, target))


def joiners(state: State, lead: Unit, target: Unit, *, reacting: bool, taped: int | None = None) -> list[Unit]:
    """Who else in the hex could add to the lead unit's fire. Snipers and vehicles fire alone."""

    def joins(unit: Unit) -> bool:
        return is_leg(state, unit) and kind(state, unit) != "sniper"

    if not joins(lead):
        return []
    hexes = taped or aim(state, lead, target).range
    able = [
        one
        for one in friends_in(state, lead.place, lead.side)
        if joins(one) and free_to_fire(state, one, where(state, target), reacting=reacting)
    ]
    armed = [one for one in able if sources(state, one, hexes)]
    leader = _lender(state, able, armed, hexes)
    return [one for one in able if one.id != lead.id and (one in armed or one == leader)]


def _lender(state: State, group: list[Unit], armed: list[Unit], hexes: int) -> Unit | None:
    """The leader whose modifier is worth at least as much as any gun that he carries."""
    led = [best_leader(state, group, one) for one in armed if kind(state, one) != "leader"]
    leader = max((one for one in led if one), key=lambda one: leadership(state, one), default=None)
    if leader is None or leadership(state, leader) < max(1, sum(s.firepower for s in sources(state, leader, hexes))):
        return None
    return leader


def volley(state: State, group: list[Unit], line: Line, hexes: int, degrading: int, *, reacting: bool) -> Volley:
    """The first of the group that has firepower leads."""
    leader = _lender(state, group, [one for one in group if sources(state, one, hexes)], hexes)
    rest = [one for one in group if one != leader]
    firing = [source for one in rest for source in sources(state, one, hexes, hurried=reacting and one.ops_complete)]
    lead = firing[0].unit if firing else group[0]
    in_smoke = line.start.hex in landscape(state).smoke and not thermal(state, lead)
    dark = beyond_night_sight(state, lead, line.end.hex, hexes)
    sniper = kind(state, lead) == "sniper"
    d8 = marksman(state, lead) if state.option("mixed-d8") else all(marksman(state, one.unit) for one in firing)
    if sniper:
        d8 = formation(state, lead).sniper_d8
    dice = {"d8": d8, "sniper": sniper, "flash": in_flash(state, lead.side)}
    return Volley(lead, firing, leader, lent_by(state, leader), line, degrading, in_smoke, dark, dice)


def _firepower(state: State, fire: Volley) -> Iterator[Modifier]:
    """The lead unit and all weapons count in full. The other squads add half of their sum."""
    helping = []
    for one in fire.sources:
        if one.id == OWN and one.unit != fire.lead and kind(state, one.unit) in RIFLES:
            helping.append(one)
        else:
            rule = "fire-group" if one.id == OWN else "support-weapons"
            yield Modifier(one.name, one.firepower, rule, one.note or "firepower")
    total = sum(one.firepower for one in helping)
    yield Modifier(names(one.unit for one in helping), halved(total), "fire-group", f"half of {total}")


def _against(state: State, fire: Volley, target: Unit) -> tuple[list[Modifier], list[Modifier]]:
    """What is added to the attack and to the defence, for one target."""
    defence = [*target_modifiers(state, target, fire.line.start, thermal(state, fire.lead)), *armour(state, target)]
    if kind(state, target) == "helicopter":
        case = Target(flying=target.flying)
    else:
        adjacent = landscape(state).adjacent(fire.line.start, fire.line.end)
        case = Target(adjacent, (state.maybe(Unit, target.carrier) or target).moving, is_leg(state, target))
    special = edge_of(state, fire.lead, "fire").modifiers()
    return [*_firepower(state, fire), *special, *FOR_THE_FIRERS.of(fire), *FOR_THE_TARGET.of(case)], defence


def _with_total(dice: str, modifiers: list[Modifier]) -> str:
    """To be called out: "d6 + 5"."""
    total = summed(modifiers)
    return f"{dice} {'+' if total > 0 else '−'} {abs(total)}" if total else dice


def _dice_row(fire: Volley, modifiers: list[Modifier]) -> Fact:
    d8, sniper, flash = (fire.dice[name] for name in ("d8", "sniper", "flash"))
    dice = ("d8 + d6" if d8 else "2d6") if sniper else "d8" if d8 else "d6"
    dice = _with_total(dice, modifiers)
    if flash:
        return Fact("Attack", f"best {dice}", "Flash: one die more", "flash-sniper-melee" if sniper else "flash-fire")
    rule = ("para-sniper" if d8 else "snipers") if sniper else "marksmanship" if d8 else "direct-fire"
    return Fact("Attack", dice, "marksmanship" if d8 else "", rule)


def _rows(state: State, fire: Volley, target: Unit) -> list[Fact]:
    attack, defence = _against(state, fire, target)
    defending = Fact("Defence", _with_total("d6", defence), target.name, "direct-fire")
    return [_dice_row(fire, attack), *facts(attack), defending, *facts(defence)]


async def _aimed_at(c: Context, fire: Volley, exposed: list[Unit]) -> list[Unit]:
    """A sniper fires at one leg unit, picked at random. Others fire at everyone."""
    if not fire.dice["sniper"]:
        return exposed
    men = [one for one in exposed if is_leg(c.state, one)] or exposed
    return [await at_random(c, men, "Who is hit?", "snipers", fire.lead.side)]


def _show(c: Context, fire: Volley, target: Unit) -> None:
    carded(c, _rows(c.state, fire, target))
    exposed, edges = small_arms_targets(c.state, target) or [target], {}
    for one in exposed:
        attack, defence = _against(c.state, fire, one)
        edges[one.id] = summed(attack) - summed(defence)

    async def outcome(c: Context) -> str:
        targets = await _aimed_at(c, fire, exposed)
        rolled = await attack_die(c, None, **fire.dice) - await defence_die(c, None)
        return await foreseen(c, target, [(one, rolled + edges[one.id]) for one in targets])

    c.forecast(f"Odds against {target.name}", outcome, OUTCOMES, harms=lambda one: one in HARMFUL)


def _reaches(state: State, group: list[Unit]) -> Iterator[int]:
    for unit in group:
        yield counter(state, unit).range
        yield from (weapon.range for _, weapon in carried(state, unit))


async def open_fire(
    c: Context, group: list[Unit], target: Unit, *, reacting: bool, optional: list[Unit], taped: int | None = None
) -> list[str]:
    """`group` fires, with whichever of `optional` its side picks. Gives the ids of those who took damage checks."""
    state, lead = c.state, group[0]
    line = aim(state, lead, target)
    degrading = await degrading_hexes(c, line, target.id)
    hexes = await hexes_to(c, lead, target, taped or line.range, _reaches(state, group + optional), "direct-fire")
    in_range = any(sources(state, one, hexes) for one in group + optional)
    c.require(in_range, f"{target.name} is out of range, {plural(hexes, 'hex', 'hexes')} away.", "direct-fire")
    hexes = hexes if in_range else 0
    shown = next(iter(small_arms_targets(state, target)), target)
    title = f"{lead.name} fires at {called(c.state, where(state, target))}"
    least = 0 if any(sources(state, one, hexes) for one in group) else 1
    if c.reported and optional:
        group = group + await pick_units(c, "with", optional, least, title="Who joins", rule="fire-group", usual=True)
        optional = []
    fire = volley(state, group + optional, line, hexes, degrading, reacting=reacting)
    card, text, result = list(c.exhibits), "Who joins the fire group?", None
    _show(c, fire, shown)
    joining = optional and await pick_units(c, "with", optional, least, title=title, text=text, rule="fire-group")
    if joining != optional:
        c.exhibits = card
        fire = volley(state, group + joining, line, hexes, degrading, reacting=reacting)
        _show(c, fire, shown)
    exposed = small_arms_targets(state, target) or [target]
    attack, defence = map(summed, _against(state, fire, target))
    cue_fire(c, fire.firers, target, f"Your roll {attack:+} must beat their die {defence:+}")
    if joining != optional or not optional:
        result = await c.declare(title, "Fire", results=results_for(state, exposed))
    _mark_firers(c, fire)
    if result is None:
        return await _resolve(c, fire, exposed)
    report_attack(c, fire.firers, target, _said(c, fire, exposed, result != NOTHING), "direct-fire", ())
    return await take_result(c, exposed, result)


def _said(c: Context, fire: Volley, targets: list[Unit], harms: bool) -> str:
    """Makes the headline, and gives its words."""
    at = f"{they(fire.firers, 'fires', 'fire')} at {names(targets)} in {called(c.state, where(c.state, targets[0]))}"
    headline(c, text := f"{at}{'' if harms else ', with no effect'}.", *fire.firers, *targets)
    return text


def _mark_firers(c: Context, fire: Volley) -> None:
    for source in fire.sources:
        mark_fired(c, source.unit, source.id, fire.line)
    if fire.leader:
        mark_fired(c, fire.leader, LEADERSHIP)
    if not fire.sources:
        mark_fired(c, fire.lead, OWN)
    watch(c)


async def _resolve(c: Context, fire: Volley, exposed: list[Unit]) -> list[str]:
    targets = await _aimed_at(c, fire, exposed)
    attack = await attack_die(c, fire.lead.side, **fire.dice)
    defence = await defence_die(c, targets[0].side)
    margins, last = [], None
    for one in targets:
        totals = [die + summed(more) for die, more in zip((attack, defence), _against(c.state, fire, one), strict=True)]
        margins.append((one, margin := totals[0] - totals[1]))
        result = f"{totals[0]} against {totals[1]}{'' if margin > 0 else ', no effect'}"
        if result != last:
            at = f"{they(fire.firers, 'fires', 'fire')} at {names(targets)} in {called(c.state, where(c.state, one))}"
            text = f"Against {one.name} it is {result}." if last else f"{at}: {result}."
            report_attack(c, fire.firers, one, text, "direct-fire", _rows(c.state, fire, one))
        last = result
    _said(c, fire, targets, any(margin > 0 for _, margin in margins))
    return await damage_checks(c, margins)


def small_arms_options(state: State, side: str, target: Unit, taped: Mapping[str, int]) -> Chances:
    """Each unit that could answer with direct fire. `taped` has the ranges that the umpire has given, by hex."""
    options: Chances = {}
    for unit in on_map(state, side):
        if can_react(state, unit) and can_harm(state, unit, target) and (line := aim(state, unit, target)).sight.clear:
            hexes = taped.get(unit.in_hex, line.range)
            if firing := sources(state, unit, hexes, hurried=unit.ops_complete):
                detail = (
                    f"{called(state, unit.place)}, firepower {sum(one.firepower for one in firing)} at range {hexes}"
                )
                options[Option(unit.id, unit.name, detail, unit.id)] = hexes
    return options


async def who_fires(c: Context, options: Chances, title: str, text: str, rule: str) -> str | None:
    """None if the side holds its fire. A unit whose id is `hold` is offered as `hold:`."""
    shots = {replace(one, value=f"{HOLD}:") if one.value == HOLD else one: hexes for one, hexes in options.items()}
    nearest_first = sorted(((one.value, hexes) for one, hexes in shots.items() if hexes), key=lambda one: one[1])
    field, chance = Pick((Option(HOLD, "Hold fire"), *shots)), Interrupt(rule, HOLD, tuple(nearest_first))
    picked: str = await c.choose(
        "reaction", field, by=c.side, default=HOLD, title=title, text=text, rule=rule, interrupt=chance
    )
    return None if picked == HOLD else picked.removesuffix(":")


async def react_with_small_arms(c: Context, lead: Unit, target: Unit, taped: int | None = None) -> list[str]:
    others = joiners(c.state, lead, target, reacting=True, taped=taped)
    return await open_fire(c, [lead], target, reacting=True, optional=others, taped=taped)


async def return_fire(c: Context, team: Unit, taped: Mapping[str, int]) -> bool:
    """Each enemy that can may fire once at a team that is guiding a missile. True if it took a damage check."""
    side, flinched = c.state.enemy(team.side), False
    while not (team := c.now(team)).out and has_spotted(c.state, side, team):
        if not (options := small_arms_options(c.state, side, team, taped)):
            break
        with interrupting(c, side):
            text = "If it has to take a damage check, the missile misses."
            picked = await who_fires(c, options, f"Fire at {team.name} as it launches?", text, "missile-fire")
            if picked:
                firer = c.state.get(Unit, picked)
                flinched |= team.id in await react_with_small_arms(c, firer, team, taped.get(firer.in_hex))
        if not picked:
            break
    return flinched
