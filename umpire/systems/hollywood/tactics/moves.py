"""Where to move: towards the errand, to a good shot, out of the enemy's sights and behind the guards' backs."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.barrier import Barrier, Floats
from umpire.boards.measured.floors import Place
from umpire.boards.measured.ground import Ground, ground
from umpire.boards.measured.lattice import Lattice, Reach, gaps, merged, screened
from umpire.boards.plane import distance, towards
from umpire.engine.rules.tactics import Idea
from umpire.engine.state import State, remembered
from umpire.mechanics.darkness import darkness
from umpire.mechanics.measuring import plotted, way_to
from umpire.systems.hollywood.drift import DRIFT
from umpire.systems.hollywood.ground.bases import (
    barrier,
    between,
    discs,
    half_width,
    hems_in,
    located,
    place_of,
    solid,
    stops_wheels,
    walled,
    where,
)
from umpire.systems.hollywood.ground.courses import ZONE, keeps_off, neighbours
from umpire.systems.hollywood.ground.sight import eyes_of, sight
from umpire.systems.hollywood.ground.watching import lookouts
from umpire.systems.hollywood.lookups import body, carrier, enclosed, seated, stealthy, undercover
from umpire.systems.hollywood.missions.objectives import may_leave
from umpire.systems.hollywood.pieces import ALLIES, FAST, ON_ROAD, STEADY, Marker, Model, Unit, Vehicle
from umpire.systems.hollywood.shooting.actions import longest
from umpire.systems.hollywood.shooting.weapons import Gun, guns
from umpire.systems.hollywood.tables import HollywoodTables, tables
from umpire.systems.hollywood.tactics.errands import Errand, errands, prize
from umpire.systems.hollywood.tactics.indoors import on_the_way
from umpire.systems.hollywood.tactics.odds import MOST_FOES, chance, fight, foes_of, keeps_quiet, usable, worth
from umpire.systems.hollywood.tactics.tape import measured_out

NEXT_TURN, CAUTION, IN_COVER, SEEN, NOISE = 0.4, 0.25, 0.55, 0.15, 1.2
"""A shot next turn, one that an enemy can take, the share that cover lets by, a guard's gaze, and running feet."""

SHUFFLE = 1

ARMS_LENGTH = 1.1
"""From here a model touches a marker."""

JUMP = 2.5
"""A jump may end the move, so a detour of this many inches is as good."""


@remembered(16)
def _lattice(table: Ground, numbers: HollywoodTables, wheels: float, upstairs: bool) -> Lattice:
    """`wheels` is half the width of a car, or 0 on foot."""
    slow = merged([one.shape for one in table.parts if (row := numbers.terrain.get(one.kind)) and row.difficult])
    if wheels:
        walls = merged([one.shape for one in table.parts if stops_wheels(one)]).buffer(wheels / 2, join_style="mitre")
        return Lattice(table.size, Barrier(list(shapely.get_parts(walls))), slow)
    hurdles = merged([one.shape for one in table.parts if barrier(one) and not walled(one)])
    return Lattice(table.size, table.barrier(hems_in if upstairs else walled), slow, hurdles, JUMP)


@remembered(8)
def _cover(table: Ground, numbers: HollywoodTables) -> BaseGeometry:
    return merged([one.shape for one in table.parts if (row := numbers.terrain.get(one.kind)) and row.cover])


def _reach(state: State, unit: Unit, most: float) -> Reach:
    mover = body(state, unit)
    near, margin, start = neighbours(state, mover, most), half_width(mover), where(state, mover)
    zones = discs(keeps_off(state, mover, near), margin + ZONE)
    avoid = [(at, min(radius, distance(at, start))) for at, radius in (*discs(near, margin), *zones)]
    car = isinstance(unit, Vehicle)
    taken = discs(near, unit.length / 2) if isinstance(unit, Vehicle) else discs(near, margin)
    lattice = _lattice(ground(state, mover.level), tables(state), margin if car else 0, mover.level > 0)
    return lattice.reach(start, most, avoid, taken)


def _places(unit: Unit, reach: Reach) -> list[Place]:
    return [Place((x, y), unit.level) for x, y in reach.points.tolist()]


def _fires_after(unit: Unit, gun: Gun, costs: Floats) -> Floats:
    """The share of its fire that is left after each move."""
    share = {"none": 1, "half": 0.5, "full": 0}[gun.row.penalty]
    fires = costs <= (share * unit.full_move if isinstance(unit, Model) else STEADY)
    return np.where(costs > 0, fires / (gun.shots if gun.row.kind == "shot" else 1), 1.0)


def _fire_and_danger(state: State, unit: Unit, reach: Reach, caution: float) -> Floats:
    """The best shot from each point, less the enemy's shots at it. It thinks only of its own floor."""
    key, points, table = prize(state), reach.points, ground(state, unit.level)
    foes = [one for one in foes_of(state, unit) if one.level == unit.level][:MOST_FOES]
    foes = [one for one in foes if distance(where(state, one), reach.start) < 36]
    spots = np.reshape([where(state, one) for one in foes], (-1, 2))
    inches, seen = gaps(spots, points) - 1, table.barrier(solid).clear_between(spots, points)
    sees, is_seen = seen, seen
    if dark := darkness(state):
        sees = seen & dark.spares(inches.T + 1, [place_of(state, one) for one in foes]).T
        is_seen = seen & dark.spares(inches + 1, _places(unit, reach))
    covered = screened(_cover(table, tables(state)), spots, points, seen & (inches < 20), 2.5)
    weapons = [] if undercover(unit) else usable(state, unit)
    timing = [NEXT_TURN + _fires_after(unit, gun, reach.costs) for gun in weapons]
    victim = key if key and carrier(state, key) is unit and not enclosed(state, key) else unit
    best, danger = np.zeros(len(points)), np.zeros(len(points))
    for row in np.flatnonzero(seen.any(axis=1)):
        foe, gap = foes[row], inches[row]
        for gun, when in zip(weapons, timing, strict=True):
            bears = sees[row] & (gap >= gun.row.minimum) & (gap <= longest(gun))
            best = np.maximum(best, bears * when * (chance(state, gun, foe) * worth(foe, key)))
        if foe.alerted and (theirs := guns(state, foe)):
            threat = (is_seen[row] & (gap <= longest(theirs[0]) + 2)) * chance(state, theirs[0], victim)
            danger += threat * np.where(covered[row], IN_COVER, 1)
    return best - danger * (CAUTION * caution * worth(unit, key) / max(1, unit.wounds))


def _hurried(state: State, model: Model, errand: Errand) -> bool:
    """Whether half moves would be too slow, allowing for detours and for getting a car away."""
    last = state.clock.last_turn
    turns = 99 if last is None else last - state.clock.turn + (-1 if errand.vehicle else 1)
    return (
        bool(errand.touch or errand.vehicle or errand.aim or errand.on_the_way)
        and errand.inches * 1.25 > model.full_move / 2 * turns
    )


def _stealth(state: State, model: Model, reach: Reach, errand: Errand) -> Floats:
    half, hurried = model.full_move / 2, _hurried(state, model, errand)
    eyes = eyes_of(state, [one for one in lookouts(state) if one.level == model.level])
    watched = sight(state).grid(eyes, _places(model, reach)).any(axis=0)
    loud = (reach.costs > half) * (0 if hurried else NOISE if keeps_quiet(state, model) else NOISE / 4)
    return -SEEN * watched - loud


def _progress(reach: Reach, errand: Errand) -> Floats:
    gained = errand.aim.gain(reach) if errand.aim else reach.gain_towards(*errand.goals)
    if errand.slack and errand.inches < errand.slack + reach.costs.max():
        gained = np.minimum(gained, max(0, errand.inches - errand.slack))
    return errand.urgency * gained - 0.001 * reach.costs


def _worth_the_trouble(reach: Reach, value: Floats) -> Floats:
    """A shuffle is no better than staying put."""
    return np.where(gaps([reach.start], reach.points)[0] < SHUFFLE, value[0], value)


def _going(state: State, unit: Unit, errand: Errand, most: float) -> Iterator[Idea]:
    reach = _reach(state, unit, most)
    value = _progress(reach, errand) + _fire_and_danger(state, unit, reach, errand.caution)
    if isinstance(unit, Model) and stealthy(state) and unit.side == ALLIES:
        value += _stealth(state, unit, reach, errand)
    yield from reach.moves(_worth_the_trouble(reach, value))


def _on_foot(state: State, model: Model, errand: Errand) -> Iterator[Idea]:
    most, placed = model.allowance, located(state, [model])
    if any(one.reached_by == model.id for one in state.all(Marker)):
        return
    errand, deed = on_the_way(state, model, errand) if placed else (errand, None)
    if deed:
        yield deed
    if model.moved:
        return
    if model.prone:
        yield Idea(9, "posture")
    dash = most / 2 if keeps_quiet(state, model) and not _hurried(state, model, errand) else most
    if placed and errand.touch and errand.inches <= dash + ARMS_LENGTH and not may_leave(state, model):
        end = towards(errand.goals[0], where(state, model), min(errand.inches, ARMS_LENGTH))
        yield Idea(8, "move", {"path": [end]})
    if errand.vehicle and (not placed or between(state, model, state.get(Vehicle, errand.vehicle)) <= dash):
        yield Idea(8, "board", {"target": errand.vehicle})
    for foe in foes_of(state, model)[:3] if not keeps_quiet(state, model) and not model.undercover else ():
        if not placed or (model.level == foe.level and between(state, model, foe) <= most):
            shot = max((chance(state, gun, foe) for gun in usable(state, model)), default=0) * worth(foe, prize(state))
            yield Idea(1.6 * fight(state, model, foe) - 0.5 * shot, "charge", {"target": foe.id})
    yield from _going(state, model, errand, most) if placed else [Idea(0.01 if errand.touch else 0, "move")]


def moves(state: State, unit: Unit) -> Iterator[Idea]:
    ideas = _moves(state, unit)
    return way_to(state, on_the_map=ideas, on_a_sketch=measured_out(state, unit, ideas), with_no_positions=ideas)


def _moves(state: State, unit: Unit) -> Iterator[Idea]:
    errand, car = errands(state, unit.side or "")[unit.id], carrier(state, unit)
    reach = ON_ROAD if isinstance(unit, Vehicle) else 10
    if may_leave(state, car or unit) and plotted(state, lambda: errand.inches <= reach, True):
        yield Idea(10, "leave")
    if isinstance(unit, Vehicle):
        if located(state, [unit]) and not (unit.disabled or unit.lost_drive):
            yield from _going(state, unit, errand, FAST)
    elif car and car.body != "bike":
        if (car.disabled or car.lost_drive) and car.body != "closed":
            yield Idea(1, "alight")
        if not car.crewed and not seated(state, car, "driver"):
            yield Idea(0.5, "swap-seat", {"seat": "driver"})
    elif isinstance(unit, Model) and not unit.fighting:
        yield from _on_foot(state, unit, errand)


def drifts(state: State, guard: Unit) -> Iterator[Idea]:
    """An idle guard edges towards whatever he is guarding."""
    if located(state, [guard]) and guard.at and not guard.alerted:
        reach = _reach(state, guard, DRIFT)
        value = _progress(reach, errands(state, guard.side or "")[guard.id])
        yield from reach.moves(_worth_the_trouble(reach, value), "drift", 1)
