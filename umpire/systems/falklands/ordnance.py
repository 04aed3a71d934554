"""Ordnance: the roll to hit, its modifiers and acquisition."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, Fact
from umpire.engine.state import State
from umpire.engine.words import listed
from umpire.mechanics.modifiers import Modifier, facts, summed
from umpire.systems.falklands.arms import LEADERSHIP, free_to_fire, in_turret_arc, mark_fired
from umpire.systems.falklands.counters import best_leader, companions, counter, is_leg, kind, leadership, thermal, where
from umpire.systems.falklands.damage import NO_EFFECT, OUTCOMES, exposed_at, foreseen, steadied
from umpire.systems.falklands.direct_fire import RANGE
from umpire.systems.falklands.missiles import return_fire, spend_missile
from umpire.systems.falklands.penetration import (
    explosive,
    explosive_d8,
    harm_to_machine,
    opposed,
    plate,
    strike_machine,
    strike_men,
)
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.rolls import attack_die, coloured_die, defence_die, in_flash, to_hit_roll
from umpire.systems.falklands.secrets import report, report_attack, watch
from umpire.systems.falklands.sight import landscape
from umpire.systems.falklands.spotting import NIGHT_SIGHT, Line, aim, degrading_hexes, night_reach, unlit
from umpire.systems.falklands.tables import SMCS, Band, Weapon, charts
from umpire.systems.falklands.terrain import carded, target_modifiers

AIRCRAFT = ("plane", "helicopter")


@dataclass(frozen=True, slots=True)
class Shot:
    firer: Unit
    id: str
    weapon: Weapon
    line: Line
    hexes: int
    degrading: int
    leader: Unit | None

    @property
    def band(self) -> Band:
        return self.weapon.band(self.hexes) or self.weapon.bands[-1]


def cannot_launch(state: State, firer: Unit, weapon: Weapon) -> Iterator[Refusal]:
    if weapon.depletion and firer.depleted:
        yield Refusal(f"{firer.name} has no missiles left.", "missile-depletion")
    if (weapon.depletion or weapon.anti_air) and is_leg(state, firer) and landscape(state).indoors(firer.hex or ""):
        rule = "blowpipe" if weapon.anti_air else "missile-limits"
        yield Refusal(f"A {weapon.name} cannot be fired from a building or bunker.", rule)


def cannot_engage(state: State, weapon: Weapon, target: Unit, line: Line) -> Iterator[Refusal]:
    airborne = kind(state, target) in AIRCRAFT
    if weapon.anti_air and not airborne:
        yield Refusal(f"A {weapon.name} fires only at planes and helicopters.", "blowpipe")
    if weapon.anti_air and unlit(state, line.end.hex) and line.range > NIGHT_SIGHT:
        yield Refusal(f"At night a {weapon.name}'s target must be lit, or within two hexes.", "blowpipe-night")
    if airborne and not weapon.anti_air and (target.flying or kind(state, target) == "plane"):
        yield Refusal(f"The {weapon.name} cannot hit {target.name} in flight.", "helicopter-flight")


def can_shoot(state: State, firer: Unit, weapon: Weapon, target: Unit, line: Line) -> bool:
    refusals = (*cannot_launch(state, firer, weapon), *cannot_engage(state, weapon, target, line))
    return line.sight.clear and weapon.band(line.range) is not None and not refusals


def _mark_of(state: State, target: Unit) -> str:
    """What is acquired: a vehicle, or the hex that men are in."""
    return where(state, target) if is_leg(state, target) else target.id


def _dark(state: State, shot: Shot) -> bool:
    return unlit(state, shot.line.end.hex) and shot.hexes > night_reach(state, shot.firer)


def _acquisition(state: State, shot: Shot, target: Unit) -> int | None:
    """The bonus so far, or None where there can be none."""
    if kind(state, target) in AIRCRAFT or _dark(state, shot):
        return None
    firer = shot.firer
    return firer.acquisition if (firer.acquired, firer.acquired_with) == (_mark_of(state, target), shot.id) else 0


def _firer_modifiers(state: State, shot: Shot) -> list[Modifier]:
    firer, row, rule = shot.firer, counter(state, shot.firer), "to-hit-modifiers"
    heat, vehicle = thermal(state, firer), row.kind == "vehicle"
    found = [
        Modifier("Degrading hexes", shot.degrading, rule),
        Modifier("Firing out of smoke", shot.line.start.hex in landscape(state).smoke and not heat, rule),
        Modifier("Turret turned", vehicle and not in_turret_arc(firer, shot.line), rule),
        Modifier("One man firing", row.kind in SMCS, rule),
        Modifier("Open vehicle", -(vehicle and not firer.buttoned), rule),
        Modifier("Darkness", _dark(state, shot) * (1 if heat else 3), "thermal-night" if heat else "night"),
    ]
    if shot.leader:
        found.append(Modifier(shot.leader.name, -leadership(state, shot.leader), "leaders", "leadership"))
    if row.modern:
        name = "Assault move" if firer.assault_move else "Ops Complete"
        return [*found, Modifier(name, firer.assault_move or firer.ops_complete, "modern-gunnery")]
    assault = Modifier("Assault move", firer.assault_move * (2 if vehicle else 1), rule)
    return [*found, assault, Modifier("Ops Complete", 2 * firer.ops_complete, rule)]


def to_hit_modifiers(state: State, shot: Shot, target: Unit) -> list[Modifier]:
    found, line = _firer_modifiers(state, shot), shot.line
    if kind(state, target) in AIRCRAFT:
        return [*found, Modifier("Target in flight", 2 * (target.flying or kind(state, target) == "plane"), "anti-air")]
    return [
        *found,
        *target_modifiers(state, target, line.start, thermal(state, shot.firer)),
        Modifier("Target moving", (state.maybe(Unit, target.carrier) or target).moving, "to-hit-modifiers"),
        Modifier("Adjacent", -2 * landscape(state).adjacent(line.start, line.end), "to-hit-modifiers"),
        Modifier("Acquisition", -(_acquisition(state, shot, target) or 0), "acquisition"),
    ]


def _number(state: State, shot: Shot, target: Unit) -> int:
    return shot.band.to_hit - summed(to_hit_modifiers(state, shot, target))


def _rows(state: State, shot: Shot, target: Unit) -> list[Fact]:
    mark = "" if shot.weapon.mark == "printed" else f"{shot.weapon.mark} value"
    flash = in_flash(state, shot.firer.side)
    needs = f"{_number(state, shot, target)} or less"
    return [
        Fact(shot.weapon.name, f"{shot.band.to_hit} or less", mark, "ordnance-counters"),
        *facts(to_hit_modifiers(state, shot, target)),
        Fact("Needs", needs, "Flash: lowest two of 3d6" if flash else "on 2d6", "flash-to-hit" if flash else "to-hit"),
    ]


def _show(c: Context, shot: Shot, target: Unit) -> None:
    state = c.state
    carded(c, _rows(state, shot, target))
    number, flash = _number(state, shot, target), in_flash(state, shot.firer.side)

    async def outcome(c: Context) -> str:
        roll = await to_hit_roll(c, None, number, flash=flash, judged=True)
        if not roll.hits(number):
            return "Misses"
        if is_leg(state, target):
            attack = await attack_die(c, None, d8=explosive_d8(state, shot.firer, shot.weapon))
            margin = attack + summed(explosive(state, shot.weapon, target)) - await defence_die(c, None)
            return await foreseen(c, target, margin, steadied(state, target).value)
        armour = plate(state, target, shot.line.start.hex, roll.on_the_turret)[1]
        harm = await harm_to_machine(c, target, await opposed(c, None, target, shot.band.penetration, armour))
        return harm.capitalize() or NO_EFFECT

    c.forecast(f"Odds against {target.name}", outcome, ("Misses", "Driven off", "Holed", *OUTCOMES))


async def shoot(c: Context, firer: Unit, id: str, target: Unit, *, reacting: bool, line: Line | None = None) -> bool:
    """Fires one piece of ordnance. True if it hits."""
    state, weapon = c.state, charts(c.state).weapons[id]
    line = line or aim(state, firer, target)
    degrading = await degrading_hexes(c, line, target.id)
    for refusal in cannot_engage(state, weapon, target, line):
        c.require(False, refusal.reason, refusal.rule)
    hexes = await c.find("range", RANGE, lambda: line.range, default=1, about=target, rule="to-hit")
    c.require(weapon.band(hexes), f"{target.name} is out of range, {hexes} hexes away.", "to-hit")
    able = [
        one for one in companions(state, firer) if free_to_fire(state, one, where(state, target), reacting=reacting)
    ]
    leader = best_leader(state, able, firer) if weapon.carried and kind(state, firer) != "leader" else None
    shot = Shot(firer, id, weapon, line, hexes, degrading, leader if leader and leadership(state, leader) else None)
    card, title = list(c.exhibits), f"{firer.name} fires the {weapon.name} at {target.name}"
    _show(c, shot, target)
    if shot.leader:
        text = f"Does {shot.leader.name} direct the shot? He is then marked Fired."
        if not await c.agrees("led", title, by=firer.side, default=True, text=text, rule="leaders"):
            c.exhibits, shot = card, Shot(firer, id, weapon, line, hexes, degrading, None)
            _show(c, shot, target)
    else:
        await c.declare(title, "Launch" if weapon.depletion else "Fire")
    mark_fired(c, firer, id, line)
    if shot.leader:
        mark_fired(c, shot.leader, LEADERSHIP)
    watch(c)
    if weapon.depletion and await _goes_astray(c, shot, target):
        return False
    return await _roll_to_hit(c, shot, c.now(target))


async def _goes_astray(c: Context, shot: Shot, target: Unit) -> bool:
    team = shot.firer
    report_attack(c, [team], target, f"{team.name} launches a missile at {target.name}.", "missile-fire", ())
    if not await return_fire(c, team):
        return False
    report(c, f"The missile goes astray, and misses {target.name}.", "missile-fire", target)
    if c.state.option("forced-miss-depletion") and not c.now(team).out:
        spend_missile(c, c.now(team), shot.weapon, await coloured_die(c, team.side))
    return True


async def _roll_to_hit(c: Context, shot: Shot, target: Unit) -> bool:
    state, firer = c.state, shot.firer
    men = [one for one in exposed_at(state, where(state, target)) if one.side == target.side and is_leg(state, one)]
    targets = men if is_leg(state, target) else [target]
    roll = await to_hit_roll(c, firer.side, _number(state, shot, target), flash=in_flash(state, firer.side))
    hit = [one for one in targets if roll.hits(_number(state, shot, one))]
    result = f"hits {listed(one.name for one in hit)}" if hit else f"misses {target.name}"
    text = f"{firer.name}'s {shot.weapon.name} {result}: {roll.natural}, needing {_number(state, shot, target)}."
    if kind(state, target) == "plane":
        report(c, text, "anti-air", firer, why=_rows(state, shot, target), otherwise=f"A missile {result}.")
    else:
        report_attack(c, [firer], target, text, "to-hit", _rows(state, shot, target))
    so_far = _acquisition(state, shot, target)
    acquired = "" if so_far is None else _mark_of(state, target)
    c.change(firer, acquired=acquired, acquired_with=shot.id, acquisition=min(2, (so_far or 0) + 1) * bool(acquired))
    if shot.weapon.depletion:
        spend_missile(c, c.now(firer), shot.weapon, roll.coloured)
    if hit and is_leg(state, target):
        await strike_men(c, firer, shot.weapon, hit)
    elif hit:
        await strike_machine(c, firer, target, shot.band.penetration, shot.line.start.hex, roll.on_the_turret)
    return bool(hit)
