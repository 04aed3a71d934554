"""Direct fire: fire groups, modifiers and the opposed roll, in one's impulse or in answer to the enemy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from umpire.engine.fields import Number, Option, Pick
from umpire.engine.rules import Context, Fact
from umpire.engine.state import State
from umpire.mechanics.modifiers import Modifier, Modifiers, Row, facts, summed
from umpire.mechanics.rolls import at_random
from umpire.systems.falklands.counters import (
    Lent,
    best_leader,
    formation,
    is_leg,
    kind,
    leadership,
    lent_by,
    marksman,
    thermal,
)
from umpire.systems.falklands.fire.arms import LEADERSHIP, OWN, Source, can_react, free_to_fire, mark_fired, sources
from umpire.systems.falklands.fire.damage import OUTCOMES, damage_checks, exposed_at, foreseen
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.ground.terrain import armour, target_modifiers
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.prompts import carded, interrupting, pick_units
from umpire.systems.falklands.rolls import attack_die, defence_die, in_flash
from umpire.systems.falklands.seeing.secrets import report_attack, watch
from umpire.systems.falklands.seeing.spotting import Line, aim, beyond_night_sight, degrading_hexes, has_spotted
from umpire.systems.falklands.stacks import friends_in, on_map, where
from umpire.systems.falklands.tables import RIFLES, halved
from umpire.systems.falklands.wording import names, they

HOLD = "hold"
RANGE = Number(1, 199, unit="hexes")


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


def joiners(state: State, lead: Unit, target: Unit, *, reacting: bool) -> list[Unit]:
    """Who else in the hex could add to the lead unit's fire. Snipers and vehicles fire alone."""

    def joins(unit: Unit) -> bool:
        return is_leg(state, unit) and kind(state, unit) != "sniper"

    if not joins(lead):
        return []
    hexes = aim(state, lead, target).range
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
    return [*_firepower(state, fire), *FOR_THE_FIRERS.of(fire), *FOR_THE_TARGET.of(case)], defence


def _dice_row(fire: Volley) -> Fact:
    d8, sniper, flash = (fire.dice[name] for name in ("d8", "sniper", "flash"))
    dice = ("d8 + d6" if d8 else "2d6") if sniper else "d8" if d8 else "d6"
    if flash:
        return Fact("Attack", f"best {dice}", "Flash: one die more", "flash-sniper-melee" if sniper else "flash-fire")
    rule = ("para-sniper" if d8 else "snipers") if sniper else "marksmanship" if d8 else "direct-fire"
    return Fact("Attack", dice, "marksmanship" if d8 else "", rule)


def _rows(state: State, fire: Volley, target: Unit) -> list[Fact]:
    attack, defence = _against(state, fire, target)
    return [_dice_row(fire), *facts(attack), Fact("Defence", "d6", target.name, "direct-fire"), *facts(defence)]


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

    c.forecast(f"Odds against {target.name}", outcome, OUTCOMES)


async def open_fire(c: Context, group: list[Unit], target: Unit, *, reacting: bool, optional: list[Unit]) -> list[str]:
    """`group` fires, with whichever of `optional` its side picks. Gives the ids of those who took damage checks."""
    state, lead = c.state, group[0]
    line = aim(state, lead, target)
    degrading = await degrading_hexes(c, line, target.id)
    hexes = await c.find("range", RANGE, lambda: line.range, default=1, about=target, rule="direct-fire")
    in_range = any(sources(state, one, hexes) for one in group + optional)
    c.require(in_range, f"{target.name} is out of range, {hexes} hexes away.", "direct-fire")
    hexes = hexes if in_range else 0
    shown = next(iter(small_arms_targets(state, target)), target)
    title = f"{lead.name} fires at {where(state, target)}"
    fire = volley(state, group + optional, line, hexes, degrading, reacting=reacting)
    card = list(c.exhibits)
    _show(c, fire, shown)
    least, text = 0 if any(sources(state, one, hexes) for one in group) else 1, "Who joins the fire group?"
    joining = optional and await pick_units(c, "with", optional, least, title=title, text=text, rule="fire-group")
    if joining != optional:
        c.exhibits = card
        fire = volley(state, group + joining, line, hexes, degrading, reacting=reacting)
        _show(c, fire, shown)
    if joining != optional or not optional:
        await c.declare(title, "Fire")
    return await _resolve(c, fire, target)


async def _resolve(c: Context, fire: Volley, target: Unit) -> list[str]:
    for source in fire.sources:
        mark_fired(c, source.unit, source.id, fire.line)
    if fire.leader:
        mark_fired(c, fire.leader, LEADERSHIP)
    if not fire.sources:
        mark_fired(c, fire.lead, OWN)
    watch(c)
    targets = await _aimed_at(c, fire, small_arms_targets(c.state, target) or [target])
    attack = await attack_die(c, fire.lead.side, **fire.dice)
    defence = await defence_die(c, target.side)
    margins, last = [], None
    for one in targets:
        totals = [die + summed(more) for die, more in zip((attack, defence), _against(c.state, fire, one), strict=True)]
        margins.append((one, margin := totals[0] - totals[1]))
        result = f"{totals[0]} against {totals[1]}{'' if margin > 0 else ', no effect'}"
        if result != last:
            at = f"{they(fire.firers, 'fires', 'fire')} at {names(targets)} in {where(c.state, one)}"
            text = f"Against {one.name} it is {result}." if last else f"{at}: {result}."
            report_attack(c, fire.firers, one, text, "direct-fire", _rows(c.state, fire, one))
        last = result
    return await damage_checks(c, margins)


def small_arms_options(state: State, side: str, target: Unit) -> list[Option]:
    """Each unit that could answer with direct fire."""
    options = []
    for unit in on_map(state, side):
        if can_react(state, unit) and can_harm(state, unit, target) and (line := aim(state, unit, target)).sight.clear:
            firing = sources(state, unit, line.range, hurried=unit.ops_complete)
            if firing:
                detail = f"{unit.place}, firepower {sum(one.firepower for one in firing)} at range {line.range}"
                options.append(Option(unit.id, unit.name, detail, unit.id))
    return options


async def who_fires(c: Context, options: Sequence[Option], title: str, text: str, rule: str) -> str | None:
    """None if the side holds its fire. A unit whose id is `hold` is offered as `hold:`."""
    shots = (replace(one, value=f"{HOLD}:") if one.value == HOLD else one for one in options)
    field = Pick((Option(HOLD, "Hold fire"), *shots))
    picked: str = await c.choose("reaction", field, by=c.side, default=HOLD, title=title, text=text, rule=rule)
    return None if picked == HOLD else picked.removesuffix(":")


async def react_with_small_arms(c: Context, lead: Unit, target: Unit) -> list[str]:
    return await open_fire(c, [lead], target, reacting=True, optional=joiners(c.state, lead, target, reacting=True))


async def return_fire(c: Context, team: Unit) -> bool:
    """Each enemy that can may fire once at a team that is guiding a missile. True if it took a damage check."""
    side, flinched = c.state.enemy(team.side), False
    while not (team := c.now(team)).out and has_spotted(c.state, side, team):
        if not (options := small_arms_options(c.state, side, team)):
            break
        with interrupting(c, side):
            text = "If it has to take a damage check, the missile misses."
            picked = await who_fires(c, options, f"Fire at {team.name} as it launches?", text, "missile-fire")
            if picked:
                flinched |= team.id in await react_with_small_arms(c, c.state.get(Unit, picked), team)
        if not picked:
            break
    return flinched
