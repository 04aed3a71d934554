"""Ordnance: the roll to hit, acquisition, missiles, and what a hit does to men and to machines."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from umpire.boards.hexes.grid import Hex, heading
from umpire.boards.hexes.ground import called
from umpire.boards.plane import off_axis
from umpire.engine.dice import D6, total
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, Fact
from umpire.engine.rules.pauses import may_interrupt
from umpire.engine.state import State
from umpire.engine.words import plural
from umpire.mechanics.modifiers import Modifier, Modifiers, Row, facts, summed
from umpire.systems.falklands.counters import best_leader, counter, is_leg, kind, leadership, lent_by, marksman, thermal
from umpire.systems.falklands.fire.arms import LEADERSHIP, free_to_fire, in_turret_arc, mark_fired
from umpire.systems.falklands.fire.damage import (
    HARMFUL,
    NO_EFFECT,
    OUTCOMES,
    damage_checks,
    exposed_at,
    foreseen,
    in_words,
    morale_check,
    special_morale,
    suffer,
    worsened,
)
from umpire.systems.falklands.fire.direct import return_fire
from umpire.systems.falklands.fire.results import NOTHING, results_for, take_result
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.ground.terrain import target_modifiers
from umpire.systems.falklands.pieces import Unit, hex_of
from umpire.systems.falklands.prompts import carded
from umpire.systems.falklands.rolls import ToHit, attack_die, coloured_die, defence_die, depletes, in_flash, to_hit_roll
from umpire.systems.falklands.seeing.secrets import blind, cue_fire, headline, proclaim, report, report_attack, watch
from umpire.systems.falklands.seeing.spotting import (
    NIGHT_SIGHT,
    Line,
    aim,
    beyond_night_sight,
    degrading_hexes,
    hexes_to,
    unlit,
)
from umpire.systems.falklands.sheets import new_sheet
from umpire.systems.falklands.stacks import companions, where
from umpire.systems.falklands.tables import SMCS, Band, Counter, Weapon, charts
from umpire.systems.falklands.wording import names

AIRCRAFT = ("plane", "helicopter")


@dataclass(frozen=True, slots=True)
class Shot:
    """`firer` is as it stood before it was marked, and before its turret turned."""

    state: State
    firer: Unit
    id: str
    target: Unit
    line: Line
    hexes: int
    degrading: int
    leader: Unit | None

    @property
    def weapon(self) -> Weapon:
        return charts(self.state).weapons[self.id]

    @property
    def band(self) -> Band:
        return self.weapon.band(self.hexes) or self.weapon.bands[-1]

    @property
    def row(self) -> Counter:
        return counter(self.state, self.firer)

    @property
    def thermal(self) -> bool:
        return thermal(self.state, self.firer)

    @property
    def dark(self) -> bool:
        return beyond_night_sight(self.state, self.firer, self.line.end.hex, self.hexes)

    @property
    def mark(self) -> str:
        """What it acquires: a vehicle, or the hex that men are in. Nothing, in the air or the dark."""
        if kind(self.state, self.target) in AIRCRAFT or self.dark:
            return ""
        return where(self.state, self.target) if is_leg(self.state, self.target) else self.target.id

    @property
    def acquisition(self) -> int:
        return self.firer.acquisition if (self.firer.acquired, self.firer.acquired_with) == (self.mark, self.id) else 0


FOR_THE_FIRER = Modifiers[Shot](
    "to-hit-modifiers",
    Row("Degrading hexes", lambda s: s.degrading),
    Row("Firing out of smoke", +1, lambda s: s.line.start.hex in landscape(s.state).smoke and not s.thermal),
    Row("Turret turned", +1, lambda s: s.row.kind == "vehicle" and not in_turret_arc(s.firer, s.line)),
    Row("One man firing", +1, lambda s: s.row.kind in SMCS),
    Row("Open vehicle", -1, lambda s: s.row.kind == "vehicle" and not s.firer.buttoned),
    Row("Darkness", +3, lambda s: s.dark and not s.thermal, "night"),
    Row("Darkness", +1, lambda s: s.dark and s.thermal, "thermal-night"),
    Row(
        lambda s: lent_by(s.state, s.leader).name,
        lambda s: -lent_by(s.state, s.leader).value,
        rule="leaders",
        note="leadership",
    ),
    Row(
        "Assault move",
        lambda s: 2 if s.row.kind == "vehicle" else 1,
        lambda s: s.firer.assault_move and not s.row.modern,
    ),
    Row("Ops Complete", +2, lambda s: s.firer.ops_complete and not s.row.modern),
    Row(
        lambda s: "Assault move" if s.firer.assault_move else "Ops Complete",
        +1,
        lambda s: s.row.modern and (s.firer.assault_move or s.firer.ops_complete),
        "modern-gunnery",
    ),
)
FOR_A_GROUND_TARGET = Modifiers[Shot](
    "to-hit-modifiers",
    Row("Target moving", +1, lambda s: (s.state.maybe(Unit, s.target.carrier) or s.target).moving),
    Row("Adjacent", -2, lambda s: landscape(s.state).adjacent(s.line.start, s.line.end)),
    Row("Acquisition", lambda s: -s.acquisition, rule="acquisition"),
)
FOR_AN_AIRCRAFT = Modifiers[Shot]("anti-air", Row("Target in flight", +2, lambda s: _in_flight(s.state, s.target)))


def _in_flight(state: State, unit: Unit) -> bool:
    return unit.flying or kind(state, unit) == "plane"


def cannot_launch(state: State, firer: Unit, weapon: Weapon) -> Iterator[Refusal]:
    if weapon.depletion and firer.depleted:
        yield Refusal(f"{firer.name} has no missiles left.", "missile-depletion")
    if (weapon.depletion or weapon.anti_air) and is_leg(state, firer) and landscape(state).indoors(firer.in_hex):
        rule = "blowpipe" if weapon.anti_air else "missile-limits"
        yield Refusal(f"A {weapon.name} cannot be fired from a building or bunker.", rule)


def cannot_engage(state: State, weapon: Weapon, target: Unit, over: Hex, hexes: int) -> Iterator[Refusal]:
    if weapon.anti_air and kind(state, target) not in AIRCRAFT:
        yield Refusal(f"A {weapon.name} fires only at planes and helicopters.", "blowpipe")
    if weapon.anti_air and unlit(state, over) and hexes > NIGHT_SIGHT:
        yield Refusal(f"At night a {weapon.name}'s target must be lit, or within two hexes.", "blowpipe-night")
    if not weapon.anti_air and _in_flight(state, target):
        yield Refusal(f"The {weapon.name} cannot hit {target.name} in flight.", "helicopter-flight")


def can_shoot(state: State, firer: Unit, weapon: Weapon, target: Unit, line: Line) -> bool:
    refusals = (*cannot_launch(state, firer, weapon), *cannot_engage(state, weapon, target, line.end.hex, line.range))
    return line.sight.clear and weapon.band(line.range) is not None and not refusals


def _modifiers(shot: Shot) -> list[Modifier]:
    if kind(shot.state, shot.target) in AIRCRAFT:
        return FOR_THE_FIRER.of(shot) + FOR_AN_AIRCRAFT.of(shot)
    cover = target_modifiers(shot.state, shot.target, shot.line.start, shot.thermal)
    return FOR_THE_FIRER.of(shot) + cover + FOR_A_GROUND_TARGET.of(shot)


def _needs(shot: Shot) -> int:
    return shot.band.to_hit - summed(_modifiers(shot))


def _why(shot: Shot) -> list[Fact]:
    mark = "" if shot.weapon.mark == "printed" else f"{shot.weapon.mark} value"
    dice = (
        ("Flash: lowest two of 3d6", "flash-to-hit") if in_flash(shot.state, shot.firer.side) else ("on 2d6", "to-hit")
    )
    return [
        Fact(shot.weapon.name, f"{shot.band.to_hit} or less", mark, "ordnance-counters"),
        *facts(_modifiers(shot)),
        Fact("Needs", f"{_needs(shot)} or less", *dice),
    ]


def _exposed(shot: Shot) -> list[Unit]:
    """One machine, or all the leg units in the hex."""
    state, target = shot.state, shot.target
    men = [one for one in exposed_at(state, where(state, target)) if one.side == target.side and is_leg(state, one)]
    return men if is_leg(state, target) else [target]


def _hit_by(shot: Shot, roll: ToHit) -> list[Unit]:
    """Each by its own number."""
    return [one for one in _exposed(shot) if roll.hits(_needs(replace(shot, target=one)))]


def _show(c: Context, shot: Shot) -> None:
    state, target, number = shot.state, shot.target, _needs(shot)
    carded(c, _why(shot))

    async def outcome(c: Context) -> str:
        roll = await to_hit_roll(c, None, number, flash=in_flash(state, shot.firer.side), for_odds=True)
        if not roll.hits(number):
            return "Misses"
        if is_leg(state, target):
            margin = await _burst(c, None, shot) - await defence_die(c, None)
            return await foreseen(c, target, [(one, margin) for one in _hit_by(shot, roll)])
        harm = await _penetrate(c, None, shot, _plate(shot, roll.on_the_turret)[1])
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
    return shot, await c.declare(title, label, results=results_for(c.state, _exposed(shot)))


async def _as_rolled(c: Context, shot: Shot, result: str) -> bool:
    """The umpire has given the result. A missile still needs its coloured die."""
    _tell_of(c, shot, f"{'has no effect on' if result == NOTHING else 'hits'} {names(_exposed(shot))}", "")
    _acquire(c, shot)
    if shot.weapon.depletion:
        _spend_missile(c, c.now(shot.firer), shot.weapon, await coloured_die(c, shot.firer.side))
    return bool(await take_result(c, _exposed(shot), result))


def _tell_of(c: Context, shot: Shot, result: str, numbers: str) -> None:
    firer, target, said = shot.firer, shot.target, f"{shot.firer.name}'s {shot.weapon.name} {result}"
    if kind(c.state, target) == "plane":
        report(c, f"{said}{numbers}.", "anti-air", firer, why=_why(shot), otherwise=f"A missile {result}.")
        headline(c, f"{said}.", firer, otherwise=f"A missile {result}.")
    else:
        report_attack(c, [firer], target, f"{said}{numbers}.", "to-hit", _why(shot))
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
    roll = await to_hit_roll(c, firer.side, _needs(shot), flash=in_flash(state, firer.side))
    hit = _hit_by(shot, roll)
    result = f"hits {names(hit)}" if hit else f"misses {target.name}"
    _tell_of(c, shot, result, f": {roll.natural}, needing {_needs(shot)}")
    _acquire(c, shot)
    if shot.weapon.depletion:
        _spend_missile(c, c.now(firer), shot.weapon, roll.coloured)
    if hit and is_leg(state, target):
        await _strike_men(c, shot, hit)
    elif hit:
        await _strike_machine(c, shot, roll.on_the_turret)
    return bool(hit)


def _explosive(shot: Shot) -> list[Modifier]:
    land, hex, weapon = landscape(shot.state), hex_of(where(shot.state, shot.target)), shot.weapon
    if weapon.heat and land.ground.surface(hex) == "rough":
        return [Modifier("High explosive", weapon.explosive, "rough-heat")]
    found = [Modifier("High explosive", weapon.explosive, "high-explosive")]
    if weapon.heat and not land.indoors(hex):
        found.append(Modifier("HEAT in the open", -1, "high-explosive"))
    return found


async def _burst(c: Context, by: str | None, shot: Shot) -> int:
    d8 = shot.weapon.carried and marksman(c.state, shot.firer) and c.state.option("ordnance-d8")
    return await attack_die(c, by, d8=d8) + summed(_explosive(shot))


async def _strike_men(c: Context, shot: Shot, hit: list[Unit]) -> None:
    new_sheet(c)
    carded(c, facts(_explosive(shot)))
    attack = await _burst(c, shot.firer.side, shot)
    defence = await defence_die(c, shot.target.side)
    result = f"{attack} against {defence}{'' if attack > defence else ', no effect'}"
    text = f"The round bursts in {called(c.state, where(c.state, shot.target))}: {result}."
    report(c, text, "high-explosive", *hit, why=facts(_explosive(shot)))
    if attack <= defence:
        headline(c, "The burst has no effect.", *hit)
    await damage_checks(c, [(one, attack - defence) for one in hit])


def _plate(shot: Shot, turret: bool) -> tuple[str, int]:
    """The armour that a hit strikes."""
    target, row = shot.target, counter(shot.state, shot.target)
    if row.kind != "vehicle":
        return "hull", row.lowest_armour
    part, facing, plates = ("turret", target.turret, row.turret) if turret else ("hull", target.facing, row.hull)
    angle = off_axis(facing or 0, heading(shot.line.end.hex, shot.line.start.hex))
    side = 0 if angle <= 30 else 2 if angle >= 150 else 1
    values = plates.split("/")
    return f"{part} {('front', 'side', 'rear')[side]}", int(values[side % len(values)])


def _pierced(shot: Shot, ours: int, theirs: int, armour: int) -> str | None:
    """What the two dice do. None leaves it to the crew's morale."""
    what, through = kind(shot.state, shot.target), ours + shot.band.penetration > theirs + armour
    if what == "vehicle" and {ours, theirs} == {1, 6}:
        return "destroyed" if ours == 6 else ""
    if what == "ship":
        return "holed" if through else ""
    return "destroyed" if through else {"helicopter": "damaged", "plane": "driven off"}.get(what)


async def _penetrate(c: Context, by: str | None, shot: Shot, armour: int) -> str:
    """The harm that a hit does to a machine."""
    target, penetration, rule = shot.target, shot.band.penetration, "penetration"
    ours = await c.roll("penetration", D6, total(f"+{penetration}"), by=by, title="Roll for penetration", rule=rule)

    def meaning(theirs: int) -> str:
        harm = _pierced(shot, ours, theirs, armour)
        return "Morale check" if harm is None else worsened(shot.state, target, harm).capitalize() or NO_EFFECT

    reading, title = total(f"+{armour}"), "Roll for armour"
    theirs = await c.roll("armour", D6, reading, by=target.side, title=title, rule=rule, chart=meaning)
    if (harm := _pierced(shot, ours, theirs, armour)) is not None:
        return harm
    beaten_by = ours + penetration - theirs - armour
    passed = await morale_check(c, target, beaten_by)
    if beaten_by == 0:
        return "shaken" if passed else "abandoned"
    return "" if passed else "shaken"


async def _strike_machine(c: Context, shot: Shot, turret: bool) -> None:
    target, what = shot.target, kind(c.state, shot.target)
    part, armour = _plate(shot, turret)
    rule = {"ship": "ship", "plane": "anti-air", "helicopter": "helicopter-flight"}.get(what, "penetration")
    why = [
        Fact("Penetration", str(shot.band.penetration), "", "ordnance-counters"),
        Fact("Armour", str(armour), part, rule),
        *(replace(one, note="in a morale check") for one in special_morale(c.state, target)),
    ]

    async def outcome(c: Context) -> str:
        return worsened(c.state, target, await _penetrate(c, None, shot, armour)).capitalize() or NO_EFFECT

    new_sheet(c)
    carded(c, why)
    c.forecast(f"Odds of the hit on {target.name}", outcome, ("Driven off", "Holed", *OUTCOMES), secret=True)
    harm = await _penetrate(c, shot.firer.side, shot, armour)
    text = f"{target.name} is struck on the {part} and {in_words(c.state, target, harm)}."
    proclaim(c, text, rule, *([] if what == "plane" else [target]), why=why)
    await suffer(c, target, harm)
