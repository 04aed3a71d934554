"""How the computer plays: it keeps the dead at a distance, makes mines where they score, and fights for the objective.

It counts everything in enemy men hit.
"""

from collections.abc import Iterator

import numpy as np
import shapely

from umpire.boards.measured.barrier import Floats
from umpire.boards.measured.lattice import Lattice, Reach, gaps, merged
from umpire.boards.plane import HAIR, distance
from umpire.engine.rules import Request
from umpire.engine.rules.tactics import Idea, Tactics
from umpire.engine.state import Entity, Point, State, remembered
from umpire.mechanics.missions.aims import aim_of
from umpire.mechanics.missions.special import edge_of
from umpire.systems.mines.activation import is_ready
from umpire.systems.mines.charges.fuses import detonators
from umpire.systems.mines.charges.making import needs_gut_check
from umpire.systems.mines.combat.fire import band_at, to_hit
from umpire.systems.mines.ground.paths import allowance, base_at, cost, to_contact
from umpire.systems.mines.ground.terrain import Land, Path, inside, land, objective, objective_centre, opponents
from umpire.systems.mines.pieces import CONTACT, Charge, Figure, Soldier, Zombie
from umpire.systems.mines.roster import (
    active_unit,
    attacker,
    captive,
    charge_on,
    figures,
    force,
    grenade_of,
    members,
    men,
    mines_exist,
    mission,
    position,
    unit_of,
    weapon_of,
    zombies,
)
from umpire.systems.mines.tables import number, tables

AN_INCH, LAST_RUSH = 0.06, 4
"""What an inch gained is worth, and the turns that the attacker keeps for closing in once his mines have had theirs."""
SHUFFLE = 0.5
"""A move of fewer inches than this goes nowhere."""


@remembered(8)
def _lattice(field: Land) -> Lattice:
    parts = [(part.shape, field.going(part)) for part in field.ground.parts]
    rough, hedges = (merged([shape for shape, row in parts if getattr(row, cost)]) for cost in ("rough", "to_cross"))
    return Lattice(field.ground.size, field.obstacles, rough, hedges, 1)


def wants_a_mine(state: State, man: Soldier) -> bool:
    terms = mission(state)
    scores = terms.victory == "points" and (terms.mine_points or terms.must_make_mine)
    return bool(scores and man.side == attacker(state) and man.explosives and mines_exist(state))


def _menace(state: State, man: Soldier, target: Figure) -> float:
    """A zombie matters only when it is coming for this side, and one that is wanted for a mine is spared."""
    if not isinstance(target, Zombie):
        return 0.5 if isinstance(target, Soldier) and target.broken else 1
    nearest = min(men(state), key=target.gap_to)
    gap, charge = nearest.gap_to(target), charge_on(state, target)
    if nearest.side != man.side or target.held_by:
        return 0
    if target in _quarry(state, nearest) and (gap > 2 * target.move + CONTACT or nearest.steeled):
        return 0
    return (2 if charge else 1) * min(1.5, 4 * target.move / max(gap, 1))


def _shots(state: State, man: Soldier) -> Iterator[Idea]:
    field, weapon = land(state), weapon_of(state, man)
    sighted = (state.maybe(Figure, id) for id in unit_of(state, man).sighted)
    for target in [one for one in sighted if one and one.at and not opponents(state, one)]:
        gap = man.gap_to(target)
        if band_at(weapon, gap) and (menace := _menace(state, man, target)) and field.sees(man.spot, target.spot):
            hits = weapon.dice * edge_of(state, man, "to-hit").passing(to_hit(state, man, gap)[0], 20) / 20
            yield Idea(menace * hits * (1 - field.cover_at(target.spot) / 12), "fire", {"target": target.id})


def _blast(state: State, side: str | None, explosive: str, at: Point) -> float:
    """Enemies caught, less friends, with something for bringing the objective down."""
    row = tables(state).explosives[explosive]
    radius = row.radius + CONTACT / 2
    caught = [(one, 1 - distance(one.spot, at) / radius) for one in men(state) if distance(one.spot, at) < radius]
    value = sum(2 * share if one.side != side else -0.5 - 3 * share for one, share in caught)
    place = objective(state) if side == attacker(state) and row.collapses_wood else None
    walls = place is not None and place.kind == "building" and land(state).ground.within(at, row.ring_a)
    return value + 2 * any(part.feature == place for part in walls or ())


def _explosions(state: State, man: Soldier) -> Iterator[Idea]:
    for charge in detonators(state, man):
        if at := position(state, charge):
            yield Idea(2 * _blast(state, man.side, charge.explosive, at) - 1, "detonate", {"mine": charge.id})
    grenade = grenade_of(state, man)
    for foe in men(state, state.enemy(man.side)) if grenade else ():
        if man.gap_to(foe) <= number(state, "throw") and land(state).sees(man.spot, foe.spot):
            yield Idea(0.5 * _blast(state, man.side, grenade or "", foe.spot), "throw", {"spot": foe.spot})


def _quarry(state: State, man: Soldier) -> list[Zombie]:
    """The zombies worth wrestling: the weakest kind, and another kind once for the variety."""
    if not wants_a_mine(state, man):
        return []
    free = [one for one in zombies(state) if not one.held_by and not charge_on(state, one)]
    made, weakest = force(state, man.side).made, min(row.decay_factor for row in tables(state).zombies.values())
    new = [one for one in free if len(set(made)) == 1 and one.profile not in made and mission(state).variety_points]
    return [one for one in free if one.morale <= weakest] or new or ([] if made else free)


def _gets_there(state: State, man: Soldier, waypoints: Path, moves: int) -> bool:
    """Whether a way is legal. With a tape the rules take the player's word for it."""
    path, most = [man.spot], allowance(state, man) * moves
    for point in waypoints:
        if distance(path[-1], point) > most + CONTACT or not (leg := land(state).route(path[-1], point)):
            return False
        path += leg[1:]
    path = to_contact(state, man, path)
    return cost(state, man, path) <= most + HAIR and not base_at(state, man, path[-1])


def _making(state: State, man: Soldier) -> Iterator[Idea]:
    """It takes on a weak zombie sooner than a strong one, and one of a new type sooner still."""
    if needs_gut_check(state, man):
        yield Idea(0.3, "gut-check")
        return
    for zombie in _quarry(state, man):
        if not zombie.prone and _gets_there(state, man, [zombie.spot], man.actions_left):
            novel = zombie.profile not in force(state, man.side).made
            yield Idea(1 + novel + (man.morale - zombie.morale) / 5, "close-in", {"target": zombie.id})


def _perils(state: State, man: Soldier, points: Floats) -> Floats:
    """Known charges, and zombies that he does not mean to wrestle."""
    peril = np.zeros(len(points))
    for charge in state.all(Charge):
        if at := position(state, charge):
            radius = tables(state).explosives[charge.explosive].radius + 2
            peril += (1 - gaps([at], points)[0] / radius).clip(0)
    hunted = [] if needs_gut_check(state, man) else _quarry(state, man)
    for zombie in zombies(state):
        if zombie not in hunted and not zombie.held_by:
            peril += 0.6 * (1 - gaps([zombie.spot], points)[0] / (2 * zombie.move + 3)).clip(0)
    return peril


def _attacking(state: State, man: Soldier, reach: Reach) -> Floats:
    """He hunts zombies to make mines. Otherwise he lets his mines go first, and then closes on the objective."""
    if wants_a_mine(state, man):
        goals = [one.spot for one in _quarry(state, man) if not needs_gut_check(state, man)]
        return 2 * AN_INCH * reach.gain_towards(*goals)
    centre, foes = objective_centre(state), [one.spot for one in men(state, state.enemy(man.side))]
    if mission(state).victory == "points" and mission(state).must_make_mine:
        return np.zeros(len(reach.points))
    gap = min((distance(man.spot, goal) for goal in ([centre] if centre else foes)), default=0)
    turns = (state.clock.last_turn or 99) - state.clock.turn + 1
    waiting = turns > LAST_RUSH and any(one.side == man.side for one in state.all(Charge))
    urgency = 0 if waiting else AN_INCH * (2 if gap > 20 else 1)
    return urgency * np.minimum(reach.gain_towards(*(foes if gap < 10 or not centre else [centre])), max(gap - 7, 1))


def _defending(state: State, man: Soldier, reach: Reach, idle: bool) -> Floats:
    """He keeps to the objective and, with nothing to fire at, looks for a window that faces the nearest threat."""
    place, field = objective(state), land(state)
    if place is None or not inside(place, man.spot):
        return AN_INCH * 3 * reach.gain_towards(*filter(None, [objective_centre(state)]))
    spots: list[Point] = [(x, y) for x, y in reach.points.tolist()]
    value = np.where(shapely.intersects_xy(shapely.Polygon(place.outline), *reach.points.T), 0.0, -9.0)
    threats = [one.spot for one in figures(state) if one.side != man.side]
    threat = min(threats, key=lambda one: distance(one, man.spot), default=None)
    if idle and threat and not field.sees(man.spot, threat):
        nearest = np.argsort(gaps([threat], reach.points)[0] - 99 * value)[:4]
        value[nearest] += [0.3 * field.sees(spots[index], threat) for index in nearest]
    return value


def _moves(state: State, man: Soldier, idle: bool) -> Iterator[Idea]:
    others = [one for one in figures(state) if one.id != man.id]
    foes, friends = ([(one.spot, CONTACT + gap) for one in others if (one.side == man.side) != gap] for gap in (1, 0))
    attacks, aim = man.side == attacker(state), aim_of(state, man)
    if not (idle or attacks or aim or _perils(state, man, np.array([man.spot]))[0]):
        return
    reach = _lattice(land(state)).reach(man.spot, allowance(state, man), foes, friends)
    if aim:
        value = AN_INCH * (6 if aim.urgent else 3) * aim.gain(reach)
    else:
        value = _attacking(state, man, reach) if attacks else _defending(state, man, reach, idle)
    value = value - _perils(state, man, reach.points) - 0.01 * reach.costs
    value[1:][reach.costs[1:] < SHUFFLE] = -99
    yield from (idea for idea in reach.moves(value) if _gets_there(state, man, idea.args["path"], 1))


def _getting_up(state: State, man: Soldier, idle: bool) -> Iterator[Idea]:
    """Lying down is cover, which he gives up only to go somewhere."""
    standing = man.but(prone=False)
    yield Idea(max((idea.worth for idea in _moves(state, standing, idle)), default=0), "posture")


def ideas(state: State, man: Soldier) -> Iterator[Idea]:
    if foes := opponents(state, man):
        yield Idea(1, "fight", {"target": min(foes, key=lambda one: one.morale).id})
        return
    if (held := captive(state, man)) and not charge_on(state, held):
        yield Idea(9, "fit")
    shots = [] if man.jammed else list(_shots(state, man))
    yield from (*shots, *_explosions(state, man), *_moves(state, man, idle=not shots))
    yield from _making(state, man) if wants_a_mine(state, man) else ()
    yield from (Idea(0.6, "clear-jam"), Idea(0.5, "take-over"))
    yield from _getting_up(state, man, idle=not shots) if man.prone else ()


def actors(state: State, side: str) -> list[Entity]:
    """A man who has begun goes on, or he would lose his second action."""
    unit = active_unit(state)
    if unit is None or unit.side != side:
        return []
    able = [man for man in members(state, unit.id) if is_ready(state, man)]
    return [*sorted(able, key=lambda man: (man.id != unit.acting, not man.steeled))]


def beaten_zombie(state: State, request: Request) -> str:
    zombie = state.maybe(Zombie, request.about)
    makers = [one for one in opponents(state, zombie) if isinstance(one, Soldier)] if zombie else []
    bare = zombie and not charge_on(state, zombie)
    return "restrain" if bare and any(wants_a_mine(state, man) for man in makers) else "strike"


TACTICS = Tactics(actors, ideas, {"beaten-zombie": beaten_zombie})
