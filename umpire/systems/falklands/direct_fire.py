"""Direct fire: fire groups, modifiers and the opposed roll."""

from dataclasses import dataclass

from umpire.engine.fields import Number, PickMany
from umpire.engine.rules import Context, Fact, piece_option
from umpire.engine.state import State
from umpire.engine.words import listed
from umpire.mechanics.modifiers import Modifier, facts, summed
from umpire.mechanics.rolls import at_random
from umpire.systems.falklands.arms import LEADERSHIP, OWN, Source, free_to_fire, mark_fired, sources
from umpire.systems.falklands.counters import (
    best_leader,
    formation,
    friends_in,
    is_leg,
    kind,
    leadership,
    marksman,
    thermal,
    where,
)
from umpire.systems.falklands.damage import OUTCOMES, damage_checks, exposed_at, foreseen, steadied
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.rolls import attack_die, defence_die, in_flash
from umpire.systems.falklands.secrets import report_attack, watch
from umpire.systems.falklands.sight import landscape
from umpire.systems.falklands.spotting import Line, aim, degrading_hexes, night_reach, unlit
from umpire.systems.falklands.tables import RIFLES, halved
from umpire.systems.falklands.terrain import armour, carded, target_modifiers

RANGE = Number(1, 199, unit="hexes")


@dataclass(frozen=True, slots=True)
class Volley:
    """A fire group's attack, before the dice. `modifiers` are those that do not depend on the target."""

    lead: Unit
    sources: list[Source]
    leader: Unit | None
    line: Line
    modifiers: list[Modifier]
    dice: dict[str, bool]

    @property
    def firers(self) -> list[Unit]:
        units = [source.unit for source in self.sources] + ([self.leader] if self.leader else [])
        return list({unit.id: unit for unit in (self.lead, *units)}.values())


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
    firing = [
        source
        for one in group
        if one != leader
        for source in sources(state, one, hexes, hurried=reacting and one.ops_complete)
    ]
    lead = firing[0].unit if firing else group[0]
    firers = [source.unit for source in firing]
    smoke = line.start.hex in landscape(state).smoke and not thermal(state, lead)
    dark = unlit(state, line.end.hex) and hexes > night_reach(state, lead)
    modifiers = [
        *_firepower(state, lead, firing),
        Modifier(leader.name if leader else "", leadership(state, leader) if leader else 0, "leaders", "leadership"),
        Modifier("Degrading hexes", -degrading, "fire-modifiers"),
        Modifier("Assault move", -2 * any(one.assault_move for one in firers), "fire-modifiers"),
        Modifier("Firing out of smoke", -smoke, "fire-modifiers"),
        Modifier("Darkness", -3 * dark, "night"),
    ]
    sniper = kind(state, lead) == "sniper"
    d8 = marksman(state, lead) if state.option("mixed-d8") else all(marksman(state, one) for one in firers)
    dice = {"d8": formation(state, lead).sniper_d8 if sniper else d8, "sniper": sniper}
    return Volley(lead, firing, leader, line, modifiers, dice | {"flash": in_flash(state, lead.side)})


def _firepower(state: State, lead: Unit, firing: list[Source]) -> list[Modifier]:
    helping = [one for one in firing if one.id == OWN and one.unit != lead and kind(state, one.unit) in RIFLES]
    rules = {True: "fire-group", False: "support-weapons"}
    full = [Modifier(one.name, one.firepower, rules[one.id == OWN], one.note or "firepower") for one in firing]
    summed_up = sum(one.firepower for one in helping)
    shared = Modifier(listed(one.name for one in helping), halved(summed_up), "fire-group", f"half of {summed_up}")
    return [modifier for modifier, one in zip(full, firing, strict=True) if one not in helping] + [shared]


def _against(state: State, fire: Volley, target: Unit) -> tuple[list[Modifier], list[Modifier]]:
    """What is added to the attack and to the defence, for one target."""
    defence = [*target_modifiers(state, target, fire.line.start, thermal(state, fire.lead)), *armour(state, target)]
    if kind(state, target) == "helicopter":
        return [*fire.modifiers, Modifier("Target flying", -target.flying, "helicopter-flight")], defence
    adjacent = landscape(state).adjacent(fire.line.start, fire.line.end)
    moving = (state.maybe(Unit, target.carrier) or target).moving * (1 if is_leg(state, target) else -1)
    more = [Modifier("Adjacent", 2 * adjacent, "fire-modifiers"), Modifier("Target moving", moving, "fire-modifiers")]
    return fire.modifiers + more, defence


def _dice_row(fire: Volley) -> Fact:
    d8, sniper, flash = (fire.dice[name] for name in ("d8", "sniper", "flash"))
    dice = ("d8 + d6" if d8 else "2d6") if sniper else "d8" if d8 else "d6"
    if flash:
        return Fact("Attack", f"best {dice}", "Flash: one die more", "flash-sniper-melee" if sniper else "flash-fire")
    rule = ("para-sniper" if d8 else "snipers") if sniper else "marksmanship" if d8 else "direct-fire"
    return Fact("Attack", dice, "marksmanship" * d8, rule)


def _rows(state: State, fire: Volley, target: Unit) -> list[Fact]:
    attack, defence = _against(state, fire, target)
    return [_dice_row(fire), *facts(attack), Fact("Defence", "d6", target.name, "direct-fire"), *facts(defence)]


def _show(c: Context, fire: Volley, target: Unit) -> None:
    carded(c, _rows(c.state, fire, target))
    attack, defence = _against(c.state, fire, target)
    edge, leader = summed(attack) - summed(defence), steadied(c.state, target).value

    async def outcome(c: Context) -> str:
        margin = await attack_die(c, None, **fire.dice) - await defence_die(c, None) + edge
        return await foreseen(c, target, margin, leader)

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
    joining = await _joining(c, title, optional, least=0 if any(sources(state, one, hexes) for one in group) else 1)
    if joining != optional:
        c.exhibits = card
        fire = volley(state, group + joining, line, hexes, degrading, reacting=reacting)
        _show(c, fire, shown)
    if joining != optional or not optional:
        await c.declare(title, "Fire")
    return await _resolve(c, fire, target)


async def _joining(c: Context, title: str, optional: list[Unit], least: int) -> list[Unit]:
    if not optional:
        return []
    field, everyone = PickMany(tuple(piece_option(one) for one in optional), least), [one.id for one in optional]
    text = "Who joins the fire group?"
    ids = await c.choose("with", field, by=c.side, default=everyone, title=title, text=text, rule="fire-group")
    return [one for one in optional if one.id in ids]


async def _resolve(c: Context, fire: Volley, target: Unit) -> list[str]:
    for source in fire.sources:
        mark_fired(c, source.unit, source.id, fire.line)
    if fire.leader:
        mark_fired(c, fire.leader, LEADERSHIP)
    if not fire.sources:
        mark_fired(c, fire.lead, OWN)
    watch(c)
    targets = small_arms_targets(c.state, target) or [target]
    if fire.dice["sniper"]:
        exposed = [one for one in targets if is_leg(c.state, one)] or targets
        targets = [await at_random(c, exposed, "Who is hit?", "snipers", fire.lead.side)]
    attack = await attack_die(c, fire.lead.side, **fire.dice)
    defence = await defence_die(c, target.side)
    names = f"{listed(one.name for one in fire.firers)} {'fires' if len(fire.firers) == 1 else 'fire'}"
    margins, last = [], None
    for one in targets:
        totals = [die + summed(more) for die, more in zip((attack, defence), _against(c.state, fire, one), strict=True)]
        margins.append((one, margin := totals[0] - totals[1]))
        result = f"{totals[0]} against {totals[1]}{'' if margin > 0 else ', no effect'}"
        if result != last:
            at = f"{names} at {listed(one.name for one in targets)} in {where(c.state, one)}"
            text = f"Against {one.name} it is {result}." if last else f"{at}: {result}."
            report_attack(c, fire.firers, one, text, "direct-fire", _rows(c.state, fire, one))
        last = result
    return await damage_checks(c, margins)
