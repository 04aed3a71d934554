"""Firing ordnance: declaring it, the roll to hit, acquisition and missiles."""

from dataclasses import replace

from umpire.engine.rules import Context
from umpire.engine.rules.pauses import may_interrupt
from umpire.engine.words import plural
from umpire.systems.falklands.counters import best_leader, is_leg, kind, leadership
from umpire.systems.falklands.fire.arms import LEADERSHIP, free_to_fire, mark_fired
from umpire.systems.falklands.fire.damage import HARMFUL, NO_EFFECT, OUTCOMES, foreseen, worsened
from umpire.systems.falklands.fire.direct import return_fire
from umpire.systems.falklands.fire.hits import burst, penetrate, plate, strike_machine, strike_men
from umpire.systems.falklands.fire.results import NOTHING, results_for, take_result
from umpire.systems.falklands.fire.shots import Shot, cannot_engage, exposed, hit_by, needs, to_hit_facts
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.prompts import carded
from umpire.systems.falklands.rolls import coloured_die, defence_die, depletes, in_flash, to_hit_roll
from umpire.systems.falklands.seeing.secrets import blind, cue_fire, headline, proclaim, report, report_attack, watch
from umpire.systems.falklands.seeing.spotting import Line, aim, degrading_hexes, hexes_to
from umpire.systems.falklands.stacks import companions, where
from umpire.systems.falklands.tables import Weapon, charts
from umpire.systems.falklands.wording import names


def _show(c: Context, shot: Shot) -> None:
    state, target, number = shot.state, shot.target, needs(shot)
    carded(c, to_hit_facts(shot))

    async def outcome(c: Context) -> str:
        roll = await to_hit_roll(c, None, number, flash=in_flash(state, shot.firer.side), for_odds=True)
        if not roll.hits(number):
            return "Misses"
        if is_leg(state, target):
            margin = await burst(c, None, shot) - await defence_die(c, None)
            return await foreseen(c, target, [(one, margin) for one in hit_by(shot, roll)])
        harm = await penetrate(c, None, shot, plate(shot, roll.on_the_turret)[1])
        return worsened(state, target, harm).capitalize() or NO_EFFECT

    order, harmful = ("Misses", "Driven off", "Holed", *OUTCOMES), ("Driven off", "Holed", *HARMFUL)
    c.forecast(f"Odds against {target.name}", outcome, order, harms=lambda one: one in harmful)


async def shoot(c: Context, firer: Unit, id: str, target: Unit, *, reacting: bool, line: Line | None = None) -> bool:
    """Fires one piece of ordnance. True if it hits."""
    state, weapon = c.state, charts(c.state).weapons[id]
    line = line or aim(state, firer, target)
    degrading = await degrading_hexes(c, line, target.id)
    hexes = await hexes_to(c, firer, target, line.range, (band.reach for band in weapon.bands), "to-hit")
    c.heed(cannot_engage(state, weapon, target, line.end.hex, hexes))
    c.require(weapon.band(hexes), f"{target.name} is out of range, {plural(hexes, 'hex', 'hexes')} away.", "to-hit")
    place = where(state, target)
    able = [one for one in companions(state, firer) if free_to_fire(state, one, place, reacting=reacting)]
    leader = best_leader(state, able, firer) if weapon.carried and kind(state, firer) != "leader" else None
    shot = Shot(state, firer, id, target, line, hexes, degrading, leader)
    cue_fire(c, [firer], target)
    shot, result = await _declared(c, shot if leader and leadership(state, leader) else replace(shot, leader=None))
    if shot.leader:
        mark_fired(c, shot.leader, LEADERSHIP)
    mark_fired(c, firer, id, line)
    watch(c)
    if weapon.depletion and await _goes_astray(c, shot):
        return False
    shot = replace(shot, state=c.state, target=c.now(target))
    return await (_as_rolled(c, shot, result) if result else _roll_to_hit(c, shot))


async def _declared(c: Context, shot: Shot) -> tuple[Shot, str | None]:
    """The shot with or without its leader, and its result if that was tapped."""
    title, side = f"{shot.firer.name} fires the {shot.weapon.name} at {shot.target.name}", shot.firer.side
    unled, card = replace(shot, leader=None), list(c.exhibits)
    if shot.leader and not c.reported:
        _show(c, shot)
        text = f"Does {shot.leader.name} direct the shot? He is then marked Fired."
        if not await c.agrees("led", title, by=side, default=True, text=text, rule="leaders"):
            c.exhibits, shot = card, unled
            _show(c, shot)
        return shot, None
    if shot.leader and not await c.agrees("led", f"{shot.leader.name} directs", by=side, default=True, usual=True):
        shot = unled
    _show(c, shot)
    label = "Launch" if shot.weapon.depletion else "Fire"
    return shot, await c.declare(title, label, results=results_for(c.state, exposed(shot)))


async def _as_rolled(c: Context, shot: Shot, result: str) -> bool:
    """The umpire has given the result. A missile still needs its coloured die."""
    _tell_of(c, shot, f"{'has no effect on' if result == NOTHING else 'hits'} {names(exposed(shot))}", "")
    _acquire(c, shot)
    if shot.weapon.depletion:
        _spend_missile(c, c.now(shot.firer), shot.weapon, await coloured_die(c, shot.firer.side))
    return bool(await take_result(c, exposed(shot), result))


def _tell_of(c: Context, shot: Shot, result: str, numbers: str) -> None:
    firer, target, said = shot.firer, shot.target, f"{shot.firer.name}'s {shot.weapon.name} {result}"
    if kind(c.state, target) == "plane":
        report(c, f"{said}{numbers}.", "anti-air", firer, why=to_hit_facts(shot), otherwise=f"A missile {result}.")
        headline(c, f"{said}.", firer, otherwise=f"A missile {result}.")
    else:
        report_attack(c, [firer], target, f"{said}{numbers}.", "to-hit", to_hit_facts(shot))
        headline(c, f"{said}.", firer, target)


def _acquire(c: Context, shot: Shot) -> None:
    acquisition = min(2, shot.acquisition + 1) if shot.mark else 0
    c.change(shot.firer, acquired=shot.mark, acquired_with=shot.id, acquisition=acquisition)


async def _goes_astray(c: Context, shot: Shot) -> bool:
    team, target = shot.firer, shot.target
    report_attack(c, [team], target, f"{team.name} launches a missile at {target.name}.", "missile-fire", ())
    if blind(c.state):
        may_interrupt(c, "missile-fire")
    if not await return_fire(c, team, {shot.line.end.hex: shot.hexes}):
        return False
    proclaim(c, f"The missile goes astray, and misses {target.name}.", "missile-fire", target)
    if c.state.option("forced-miss-depletion") and not c.now(team).out:
        _spend_missile(c, c.now(team), shot.weapon, await coloured_die(c, team.side))
    return True


def _spend_missile(c: Context, team: Unit, weapon: Weapon, coloured: int) -> None:
    if depletes(coloured, weapon.depletion):
        c.change(team, depleted=True)
        proclaim(c, f"{team.name} has fired its last missile.", "missile-depletion", team)
    elif c.unlogged:
        report(c, f"{team.name} has missiles left.", "missile-depletion", team)


async def _roll_to_hit(c: Context, shot: Shot) -> bool:
    state, firer, target = c.state, shot.firer, shot.target
    roll = await to_hit_roll(c, firer.side, needs(shot), flash=in_flash(state, firer.side))
    hit = hit_by(shot, roll)
    result = f"hits {names(hit)}" if hit else f"misses {target.name}"
    _tell_of(c, shot, result, f": {roll.natural}, needing {needs(shot)}")
    _acquire(c, shot)
    if shot.weapon.depletion:
        _spend_missile(c, c.now(firer), shot.weapon, roll.coloured)
    if hit and is_leg(state, target):
        await strike_men(c, shot, hit)
    elif hit:
        await strike_machine(c, shot, roll.on_the_turret)
    return bool(hit)
