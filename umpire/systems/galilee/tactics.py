"""How the computer plays: it trades shots from cover, and counts everything in wounds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.barrier import Floats
from umpire.boards.measured.ground import Ground, ground
from umpire.boards.measured.lattice import Flags, Lattice, Reach, gaps, merged, screened
from umpire.boards.plane import distance
from umpire.engine.dice import Die
from umpire.engine.rules.tactics import Idea, Tactics
from umpire.engine.state import Entity, Point, State, remembered
from umpire.mechanics.measuring import measured, plotted
from umpire.mechanics.missions.aims import aim_of
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import summed
from umpire.systems.galilee.combat.dice import Tally, dice_for
from umpire.systems.galilee.combat.shots import bonuses, may_use, toughness_with
from umpire.systems.galilee.figures import Arm, Figure, Sighting, arms, enemies, friends, standing
from umpire.systems.galilee.ground.paths import bases, stride
from umpire.systems.galilee.ground.town import BASE, GIVES_COVER, bar, can_reach, stairs_near, stops_a_move, town
from umpire.systems.galilee.tables import number
from umpire.systems.galilee.turn.activation import actions_left, is_to_act

ACTIONS = {"main": "attack", "grenade": "grenade", "melee": "melee"}
LONGEST = 40
"""No roll reaches this many bars."""

NEXT_TURN, CAUTION, AN_INCH = 0.4, 0.5, 0.06
"""In wounds: a shot that can be taken next turn, one that the enemy can take, and an inch gained on the enemy."""

ON_A_MISSION, URGENT = 3, 6
"""How much more an inch is worth on the way to an objective, and to one that wins the game."""
SHUFFLE = 1.0
"""A Move of fewer inches goes nowhere."""


@remembered(1024)
def _odds(deadly: int, toughness: int, *dice: Die) -> Floats:
    """The chance of a hit and the wounds to expect, a row each, by the score needed."""
    rolls = Counter([Tally()])
    for die in dice:
        before, rolls = rolls, Counter()
        for tally, ways in before.items():
            for face in die.faces:
                rolls[tally.plus(face)] += ways
    odds = np.zeros((2, LONGEST + 1))
    for tally, ways in rolls.items():
        if not tally.x:
            odds[:, : min(tally.score + 1, LONGEST)] += [[ways], [ways * (max(0, tally.hearts + deadly) // toughness)]]
    return odds / rolls.total()


def expected(state: State, firer: Figure, arm: Arm, target: Figure, inches: Floats, cover: Flags) -> Floats:
    """The wounds that one attack should do, at each of some distances. Aim's re-roll counts as most of a new roll."""
    accurate, deadly = map(summed, bonuses(state, firer, arm))
    bars = np.ceil((inches - arm.bases * BASE / 2) / bar(state)).clip(0).astype(int)
    needed, dice = (bars - accurate).clip(0, LONGEST), dice_for(state, arm.weapon.dice)
    (hits, bare), (_, covered) = (
        _odds(deadly, toughness_with(state, target.toughness, sheltered), *dice)[:, needed]
        for sheltered in (False, True)
    )
    wounds = bare * (1.8 - 0.8 * hits) if firer.aiming else np.where(cover, covered, bare)
    if not firer.aiming and edge_of(state, firer, "attack").re_rolls:
        wounds = wounds * (2 - hits)
    reach = 0 if arm.weapon.melee else arm.weapon.reach or LONGEST
    return np.minimum(wounds, target.health) * (bars <= reach)  # type: ignore[no-any-return]


@remembered(8)
def _streets(floor: Ground) -> tuple[Lattice, BaseGeometry]:
    cover = merged([part.shape for part in floor.parts if part.kind in GIVES_COVER])
    return Lattice(floor.size, floor.barrier(stops_a_move)), cover


@dataclass(frozen=True, slots=True)
class Outlook:
    """What a figure would face at each of some points. Each array has a row for each enemy."""

    foes: list[Figure]
    inches: Floats
    seen: Flags
    their_cover: Flags
    our_cover: Flags

    @property
    def here(self) -> "Outlook":
        """From the first point alone, which is where the figure stands."""
        return Outlook(self.foes, self.inches[:, :1], self.seen[:, :1], self.their_cover[:, :1], self.our_cover[:, :1])


def _outlook(state: State, figure: Figure, points: Floats) -> Outlook:
    foes = sorted(enemies(state, figure), key=lambda one: distance(one.place.at, figure.place.at))[:6]
    nobody = np.zeros((len(foes), len(points)), dtype=bool)
    in_the_open = Outlook(foes, np.full(nobody.shape, 4.0 * bar(state)), ~nobody, nobody, nobody)
    return plotted(state, lambda: _surveyed(state, figure, foes, points), in_the_open)


def _surveyed(state: State, figure: Figure, foes: list[Figure], points: Floats) -> Outlook:
    spots, cover = np.reshape([one.place.at for one in foes], (-1, 2)), _streets(ground(state, figure.level))[1]
    seen = town(state).in_view([one.place for one in foes], points, figure.level)
    depth = number(state, "cover-reach") * bar(state) + BASE / 2
    theirs, ours = screened(cover, points, spots, seen.T, depth).T, screened(cover, spots, points, seen, depth)
    return Outlook(foes, gaps(spots, points), seen, theirs, ours)


def _shots(state: State, figure: Figure, arm: Arm, view: Outlook) -> Floats:
    """A weak enemy is worth more, and a blast is not fired near a friend."""
    shots = np.zeros(view.inches.shape)
    burst = arm.weapon.blast * bar(state) + BASE
    risky = plotted(state, lambda: arm.weapon.blast, 0)
    for row, foe in enumerate(view.foes):
        if not view.seen[row].any() or (
            risky and any(distance(one.place.at, foe.place.at) <= burst for one in friends(state, figure))
        ):
            continue
        wounds = expected(state, figure, arm, foe, view.inches[row], view.their_cover[row])
        shots[row] = wounds * view.seen[row] * (1 + 0.6 / foe.health) * (view.inches[row] > burst if risky else 1)
    return shots


def _danger(state: State, figure: Figure, view: Outlook) -> Floats:
    danger = np.zeros(view.inches.shape[1])
    for row, foe in enumerate(view.foes):
        if view.seen[row].any() and (arm := arms(state, foe).get("main")):
            danger += view.seen[row] * expected(state, foe, arm, figure, view.inches[row], view.our_cover[row])
    return danger


def _quarry(state: State, figure: Figure) -> list[Point]:
    """The enemies that it knows of; failing that, where they were last seen, and then each quarter in turn."""
    fresh = [one for one in state.all(Sighting) if one.side != figure.side and state.clock.turn - one.turn < 3]
    width, height = ground(state).size
    x, y = ((2, 2), (2, 2), (1, 1), (3, 1), (3, 3), (1, 3))[(state.clock.turn // 3) % 6]
    spots = [one.place.at for one in enemies(state, figure)] or [one.at for one in fresh if one.at]
    return spots or [(width * x / 4, height * y / 4)]


def _reach(state: State, figure: Figure, inches: float) -> Reach:
    foes, others = ([one for one in some(state, figure) if one.level == figure.level] for some in (enemies, friends))
    return _streets(ground(state, figure.level))[0].reach(figure.place.at, inches, bases(foes), bases(others))


def ideas(state: State, figure: Figure) -> Iterator[Idea]:
    """Each idea is worth all that the figure's remaining actions would then achieve."""
    left, step = actions_left(state, figure), stride(state, figure)
    # Only an exact map charges a long path both actions.
    reach = plotted(state, lambda: _reach(state, figure, step * measured(state, lambda: left, 1)), None)
    view = _outlook(state, figure, reach.points if reach else np.array([figure.place.at]))
    moved = figure.but(bipod=False, aiming=figure.aiming and not state.option("fragile-aim"))
    now, later = np.zeros((2, view.inches.shape[1]))
    for arm in arms(state, figure).values() if view.foes else ():
        usable = not any(may_use(figure, arm))
        if not usable and arm.slot != "main":
            continue
        shots = _shots(state, moved, arm, view)
        if moved != figure:
            shots[:, :1] = _shots(state, figure, arm, view.here)
        later = np.maximum(later, shots.max(axis=0))
        if usable:
            now = np.maximum(now, shots.max(axis=0))
            foe = view.foes[int(shots[:, 0].argmax())]
            if plotted(state, partial(can_reach, state, figure, arm, foe.place), not arm.weapon.melee):
                yield Idea(shots[:, 0].max() * left, ACTIONS[arm.slot], {"target": foe.id})
    yield from _preparing(state, figure, view.here, left, now[0])
    if reach is None:
        yield Idea(0 if view.foes else 0.05, "move")
        return
    stairs = [one.shape.centroid.coords[0] for one in ground(state).parts if one.kind == "stairs" and figure.level]
    if not stairs and (aim := aim_of(state, figure)):
        gained = aim.gain(reach) * (URGENT if aim.urgent else ON_A_MISSION)
    else:
        gained = reach.gain_towards(*(stairs or _quarry(state, figure)))
    value = NEXT_TURN * later - CAUTION * _danger(state, figure, view) + AN_INCH * gained - 0.002 * reach.costs
    value[1:] += (now * (left - np.ceil(reach.costs / step)))[1:]
    value[1:][(reach.costs < SHUFFLE)[1:]] = -np.inf
    yield from reach.moves(value)


def _preparing(state: State, figure: Figure, view: Outlook, left: int, shot: float) -> Iterator[Idea]:
    if arm := arms(state, figure).get("main"):
        for action, change, lasts in (("aim", "aiming", 0), ("bipod", "bipod", arm.weapon.bipod > 0)):
            then = _shots(state, figure.model_copy(update={change: True}), arm, view).max(initial=0)
            if arm.ammo != 0 and then > shot:
                yield Idea(then * (left - 1) + (then - shot) * (0.5 + lasts) + shot * arm.weapon.single_shot, action)
        yield Idea(1.5 * left if arm.ammo == 0 else 0.04, "reload")
    if figure.health <= figure.full_health - 2:
        yield Idea(0.3, "heal", {"patient": figure.id})
    if figure.level and not shot:
        by_the_stairs = plotted(state, lambda: stairs_near(state, figure.place), True)
        yield Idea(0.5, "stairs" if by_the_stairs else "change-level", {"way": "down"})
    yield Idea(0.3 if view.inches[:, 0].min(initial=99) < 14 and left == 1 else 0.02, "ready")


def actors(state: State, side: str) -> list[Entity]:
    """A figure that has begun goes on, since its first action was chosen with the second in mind."""
    able = [one for one in standing(state, side) if is_to_act(state, one)]
    return [*sorted(able, key=lambda one: (not one.extra_action, not one.actions_used))]


TACTICS = Tactics(actors, ideas, guesses=frozenset({"card"}))
