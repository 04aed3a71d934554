"""How the computer plays: it looks for clear shots from cover, and counts everything in points of damage."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.barrier import Floats
from umpire.boards.measured.lattice import Lattice, Reach, gaps, merged, screened
from umpire.boards.plane import bearing, distance, towards
from umpire.engine.rules import Attempt, Command, Context, Request
from umpire.engine.rules.driver import Done, drive
from umpire.engine.rules.tactics import Idea, Tactics
from umpire.engine.state import Entity, Point, Settings, State, remembered
from umpire.mechanics.measuring import measured, plotted
from umpire.mechanics.missions.aims import aim_of
from umpire.mechanics.missions.special import edge_of
from umpire.systems.steelrift.combat.attacks import COUNTERMEASURES
from umpire.systems.steelrift.ground.land import CONTACT, Land, between, land
from umpire.systems.steelrift.ground.paths import March
from umpire.systems.steelrift.orders.aiming import ranged, unusable
from umpire.systems.steelrift.orders.smash import standing_pool
from umpire.systems.steelrift.pieces import Model, Strike, activation, battle
from umpire.systems.steelrift.play import turns
from umpire.systems.steelrift.tables import for_rank, numbers
from umpire.systems.steelrift.units import enemies, fielded, leaders, ready, speed, unit

NEXT_TURN, CAUTION, AN_INCH, LOCK_ON = 0.25, 0.3, 0.1, 0.35
"""A shot next turn, one that the enemy can take, an inch gained on the goal, and the share that Lock On adds."""

HOLDING = 0.2
"""Standing where the mission scores, for each ton."""

SHORTEST_MOVE = 0.5


@remembered(32)
def _lattice(here: Land, radius: float) -> Lattice:
    return Lattice(here.size, here.clearance(radius), here.rough)


@remembered(8)
def _cover(here: Land) -> BaseGeometry:
    return merged(here.covering)


def _prize(target: Model) -> float:
    """What a point of damage to it is worth: more as it nears its end."""
    toughness = target.armour + target.structure
    return 1 + 4 / max(4, toughness) if target.is_hev else 0.3 if target.kind in ("infantry", "bunker") else 0.7


def damage(state: State, firer: Model, target: Model, inches: Floats, extra: Floats) -> Floats:
    """What all of a unit's guns should do at each of some ranges, with `extra` dice in each pool."""
    dice, extra = np.zeros(len(inches)), extra + edge_of(state, firer, "attack").bonus
    for gun in ranged(state, firer):
        if not unusable(gun):
            rating = sum(for_rank(gun.weapon.damage, one.rank) for one in gun.bearers)
            dice += np.maximum(1, rating + extra) * (inches <= (gun.weapon.short or 1e9))
    most = sum(one.armour + one.structure for one in unit(state, target))
    return np.minimum(dice * (_unsaved(state, target) / 6), most)


def _unsaved(state: State, target: Model) -> float:
    """How many of a defence die's six faces fail it."""
    edge = edge_of(state, target, "defence")
    return 6 - edge.passing(7 - max(2, target.defence - edge.bonus))


@dataclass(frozen=True, slots=True)
class Outlook:
    """The damage that a unit could deal to each enemy from each of some points, and what it would take there."""

    foes: list[Model]
    shots: Floats
    danger: Floats


def _flank(target: Model, points: Floats) -> Floats:
    headings = np.degrees(np.arctan2(points[:, 0] - target.centre[0], target.centre[1] - points[:, 1]))
    off = abs((headings - target.heading + 180) % 360 - 180)
    return target.is_hev * ((off > 45) + 1.0 * (off > 135))


def _outlook(state: State, model: Model, points: Floats) -> Outlook:
    foes = sorted(leaders(enemies(state, model.side)), key=lambda one: (not one.is_hev, between(model, one)))[:7]
    spots, here = np.reshape([one.centre for one in foes], (-1, 2)), land(state)
    inches = plotted(state, lambda: gaps(spots, points), np.full((len(foes), len(points)), 6.0))
    seen = plotted(state, lambda: here.barrier().clear_between(spots, points), np.ones(inches.shape, dtype=bool))
    covered = 1.0 * screened(_cover(here), spots, points, seen)
    shots, danger = np.zeros(inches.shape), np.zeros(len(points))
    for row, foe in enumerate(foes):
        if seen[row].any():
            gap = inches[row] - model.radius - foe.radius
            shots[row] = seen[row] * damage(state, model, foe, gap, _flank(foe, points) - covered[row]) * _prize(foe)
            danger += seen[row] * damage(state, foe, model, gap, -covered[row]) * (0.6 if foe.activated else 1)
    return Outlook(foes, shots, danger * _prize(model) / max(1, len(foes) / 3))


def _post(state: State, model: Model) -> tuple[Point, float] | None:
    """Where the mission wants it, and how near."""
    here, mission = land(state), battle(state).mission
    if mission == "attrition":
        return None
    if mission == "hold-the-centre":
        return here.centre, numbers(state).inches("centre") - 0.1
    ours = [one.id for one in leaders(fielded(state, model.side))]
    quarter = ours.index(model.id) % 4 if model.id in ours else 0
    return (here.size[0] * (1 + 2 * (quarter % 2)) / 4, here.size[1] * (1 + 2 * (quarter // 2)) / 4), min(here.size) / 4


def _standing(state: State, model: Model, reach: Reach, view: Outlook) -> Floats:
    """What it is worth to end the activation at each point."""
    value = NEXT_TURN * view.shots.max(axis=0, initial=0) - CAUTION * view.danger - 0.002 * reach.costs
    if aim := aim_of(state, model):
        return value + AN_INCH * (10 if aim.urgent else 5) * aim.gain(reach)  # type: ignore[no-any-return]
    if post := _post(state, model):
        beyond = (gaps([post[0]], reach.points)[0] - post[1]).clip(0)
        return value + HOLDING * model.tons * (beyond == 0) - (AN_INCH + model.tons / 60) * beyond  # type: ignore[no-any-return]
    return value + AN_INCH * reach.gain_towards(*(one.centre for one in view.foes))  # type: ignore[no-any-return]


def _reach(state: State, model: Model) -> Reach:
    ours = [one.id for one in unit(state, model)]
    others = [(one.centre, one.radius + model.radius) for one in fielded(state) if one.id not in ours]
    return _lattice(land(state), model.radius).reach(model.centre, speed(state, model), others)


def _legal(state: State, model: Model, path: list[Point]) -> bool:
    """The map refuses a bad move itself. A sketch does not, so the computer first tries it as if that were exact."""

    async def rule(c: Context) -> None:
        c.change(state.one(Settings), measuring="map")
        c.begin(model.side, {"path": path})
        await March(c, "move", unit(state, model)).plan([model])

    attempt = Attempt(Command("move"))
    return measured(state, lambda: True, False) or isinstance(
        drive(rule, Context(state), attempt, lambda *_: None), Done
    )


def _smash(state: State, model: Model, target: Model) -> float:
    pool = standing_pool(state, model) + 1 + edge_of(state, model, "attack").bonus
    return pool * _unsaved(state, target) / 6 * _prize(target)


def _worth_a_lock(model: Model, foe: Model) -> bool:
    return not (model.hunkered or foe.kind == "bunker" or COUNTERMEASURES in foe.kit)


def _orders(state: State, model: Model, taken: tuple[str, ...], left: int) -> Iterator[Idea]:
    """With an order to spare, a Move or a Lock On comes before the Engage, and is worth what it adds to it."""
    moves = "move" not in taken and model.kind != "bunker"
    reach = plotted(state, lambda: _reach(state, model), None) if moves else None
    view = _outlook(state, model, reach.points if reach else np.array([model.centre]))
    fires = "engage" not in taken
    facing = plotted(state, lambda: [land(state).sees(model, one) != "hidden" for one in view.foes], True)
    here = view.shots[:, 0] * facing if fires else np.zeros(len(view.foes))
    for row in np.argsort(-here)[:2]:
        yield Idea(here[row], "engage", {"target": view.foes[row].id})
        if left > 1 and _worth_a_lock(model, view.foes[row]):
            yield Idea(here[row] * (1 + LOCK_ON), "lock-on", {"target": view.foes[row].id})
    for foe in view.foes if model.is_hev else ():
        gap, blow = between(model, foe), _smash(state, model, foe)
        if gap <= CONTACT:
            yield Idea(blow + here.max() if left > 1 else blow, "smash", {"target": foe.id})
        elif reach and left > 1 and gap < speed(state, model) and not (_post(state, model) or aim_of(state, model)):
            yield Idea(0.8 * blow, "move", {"path": [towards(foe.centre, model.centre, foe.radius + model.radius)]})
    if reach:
        value = _standing(state, model, reach, view)
        if fires and left > 1:
            value[1:] += view.shots.max(axis=0, initial=0)[1:]
        for idea in reach.moves(value):
            if distance(model.centre, end := idea.args["path"][-1]) >= SHORTEST_MOVE:
                yield Idea(idea.worth, "move", {**idea.args, **_facing(model, view, reach, end)})


def _facing(model: Model, view: Outlook, reach: Reach, end: Point) -> dict[str, float]:
    shots = view.shots[:, gaps([end], reach.points).argmin()]
    return {"facing": round(bearing(end, view.foes[shots.argmax()].centre))} if model.is_hev and shots.any() else {}


def _model(state: State, model: Model) -> Iterator[Idea]:
    now = activation(state)
    if model.inside:
        yield Idea(1, "muster")
    elif model.kind == "infantry":
        yield from _orders(state, model, (), 1)
        if not model.dug_in:
            yield Idea(0.01, "dig-in")
    elif model.activated and not now:
        strained = model.but(redline=True, structure=model.structure - 1)
        shots = _orders(state.after({model.id: strained}), strained, ("move",), 1) if model.structure > 2 else ()
        yield Idea(max((one.worth for one in shots), default=0) - 2.5, "redline")
    elif now and now.locked:
        yield Idea(1, "engage", {"target": now.locked})
    else:
        taken = () if not now else ("move",) if now.redlining else now.orders
        yield from _orders(state, model, taken, turns.orders_left(state) if now else turns.orders_allowed(state, model))
        if model.kind == "bunker" and any(one.inside in (None, model.id) for one in _squads(state, model.side)):
            yield Idea(0.02, "command")
        if not model.hunkered:
            yield Idea(0.01, "hunker-down")
        yield Idea(0.005, "hold")


def _squads(state: State, side: str | None) -> list[Model]:
    return [one for one in state.all(Model) if one.side == side and one.kind == "infantry" and not one.lost]


def ideas(state: State, actor: Model | Strike) -> Iterator[Idea]:
    if isinstance(actor, Strike):
        friends = plotted(state, lambda: fielded(state, actor.side), ())
        for foe in leaders(enemies(state, actor.side)):
            if not any(between(foe, one) <= 3 for one in friends):
                yield Idea(_prize(foe) * foe.defence, "strike", {"target": foe.id})
    else:
        for idea in _model(state, actor):
            if idea.action != "move" or _legal(state, actor, idea.args["path"]):
                yield idea


def actors(state: State, side: str) -> list[Entity]:
    """Those nearest the enemy go first, before they are shot."""
    if not turns.playing(state) or state.clock.side != side:
        return []
    if (now := activation(state)) and (acting := turns.active(state)):
        squads = [one for one in _squads(state, side) if now.commands and one.id not in now.commanded]
        return [*sorted(squads, key=lambda one: bool(one.inside)), *unit(state, acting)[:1]]
    foes, due = enemies(state, side), battle(state).next_bunker
    waiting = [one for one in leaders(ready(state, side)) if due in ("", one.id)]
    waiting.sort(key=lambda one: min((distance(one.centre, foe.centre) for foe in foes), default=0))
    strikes = [one for one in state.all(Strike) if one.side == side and not any(turns.strike_objections(state, one))]
    return [*strikes, *(waiting or [one for one in fielded(state, side) if one.is_hev])]


def returns_fire(state: State, request: Request) -> bool:
    """Only if that is about as good as the activation that it costs."""
    model, attacker = state.maybe(Model, request.about), turns.active(state)
    if not model or not attacker:
        return False
    view, post = _outlook(state, model, np.array([model.centre])), _post(state, model)
    reply = sum(view.shots[row, 0] for row, foe in enumerate(view.foes) if foe.id == attacker.id)
    in_place = post is None or model.kind == "bunker" or distance(model.centre, post[0]) <= post[1]
    if aim := aim_of(state, model):
        in_place = aim.is_met(model.centre)
    return bool(reply and in_place and model.armour + model.structure <= view.danger[0] + 2)


TACTICS = Tactics(actors, ideas, {"return-fire": returns_fire})
