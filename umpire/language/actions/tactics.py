"""The computer player of any game from a file. It takes the action with the best odds, or moves to have one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from umpire.boards.hexes.grid import ACROSS
from umpire.boards.plane import distance
from umpire.engine.fields import Path
from umpire.engine.rules import Context, Request
from umpire.engine.rules.tactics import Idea, Tactics
from umpire.engine.state import Entity, Point, State
from umpire.language.actions.attempts import Attempt
from umpire.language.actions.checking import CAUSED
from umpire.language.actions.deeds import Deed
from umpire.language.actions.reading import cover_between, deeds_of, gap_from, related
from umpire.language.actions.scouting import Place, places_for
from umpire.language.actions.weighing import worth_of
from umpire.language.game_file import MOVE
from umpire.language.table.definition import game_of
from umpire.language.table.goes import barred, has_the_go, may_act, order_of, phase_of
from umpire.language.table.ground import placed
from umpire.language.table.hiding import Blind, Sighting
from umpire.language.table.moving import reach_of
from umpire.language.table.orders import ORDER
from umpire.language.table.setting_up import size_of
from umpire.language.table.teams import allied
from umpire.language.table.units import Unit, actors
from umpire.mechanics.measuring import has_positions
from umpire.mechanics.missions.aims import Aim, aim_of
from umpire.mechanics.missions.places import on_hexes

NEXT_TURN, IN_COVER, HOLDING, A_BETTER_MOVE = 0.5, 0.3, 3, 0.05
"""The share of a blow that must wait, and what cover, standing on an objective and a plain move are worth."""
CLOSING, ON_A_MISSION = 0.6, 2
"""What a whole move is worth: towards the enemy, and towards an objective or a prize."""
IN_REACH = 0.25
"""The share of that which is left when it can strike from where it is."""
MOST_TARGETS, TARGETS_AHEAD = 8, 2


def _actors(state: State, side: str) -> Iterator[Entity]:
    """Those who are nearest to an enemy go first."""
    if not state.clock.turn:
        return
    own = [one for one in actors(state, side) if has_the_go(state, one) and not (one.acted or one.route)]
    foes = related(state, own[0], "enemies") if own else []
    active = [one for one in own if one.active]
    yield from active or sorted(own, key=lambda one: min((distance(one.point, foe.point) for foe in foes), default=0))


def _ideas(state: State, unit: Unit) -> Iterator[Idea]:
    if order_of(state) == "sealed":
        yield from _moves(state, unit, ORDER, reach_of(unit)) if not any(barred(state, unit, MOVE)) else ()
        return
    deeds = [one for one in deeds_of(game_of(state)) if not (one.rule.when or unit.dummy)]
    for deed in deeds:
        if not any(may_act(state, unit, deed.id, deed.rule.cost)):
            yield from _uses(state, unit, deed)
    if all(deed.id != MOVE for deed in deeds) and not any(may_act(state, unit, MOVE)):
        yield from _moves(state, unit, MOVE, reach_of(unit), A_BETTER_MOVE)


def _uses(state: State, unit: Unit, deed: Deed) -> Iterator[Idea]:
    for attempt in _attempts(state, unit, deed, MOST_TARGETS):
        worth = worth_of(state, attempt)
        args: dict[str, Any] = {"target": attempt.target.id} if attempt.target else {}
        args |= {"point": attempt.point} if attempt.point else {}
        args |= {} if attempt.weapon is None else {"weapon": str(attempt.weapon)}
        if not deed.rule.target and (steps := [step for step in deed.steps if step.move]):
            reach = attempt.run(Context(state)).number(steps[0].move)
            yield from (replace(one, args={**one.args, **args}) for one in _moves(state, unit, deed.id, reach, worth))
        else:
            yield Idea(worth, deed.id, args)


def _attempts(state: State, unit: Unit, deed: Deed, most: int) -> Iterator[Attempt]:
    attempt = Attempt(deed, unit)
    if not attempt.is_able(state):
        return
    nearest = sorted(attempt.targets(state), key=lambda one: distance(one.point, unit.point))[:most]
    if deed.rule.target != "point":
        yield from attempt.possible(state, nearest)
    else:
        yield from (way for one in nearest for way in replace(attempt, point=one.point).possible(state))


def _moves(state: State, unit: Unit, action: str, reach: float, besides: float = 0) -> Iterator[Idea]:
    """Each is worth what it gains on staying put."""
    if reach <= 0 or not has_positions(state):
        return
    aim, pull = _aim(state, unit)
    here, *others = places_for(state, unit, min(reach, 99), aim)
    pull *= IN_REACH if pull == CLOSING and _best_blow(state, unit, unit.point) else 1
    usual = max(1, reach_of(unit) or reach)

    def value(place: Place) -> float:
        arrived = HOLDING * (pull >= ON_A_MISSION and aim.is_met(place.at))
        return _prospects(state, unit, place.at) + arrived + pull * place.nearer / usual

    staying = value(here)
    ranked = sorted(((value(place) - staying, place) for place in others), key=lambda pair: -pair[0])
    yield from (Idea(gain + besides, action, {"path": place.path()}) for gain, place in ranked[:4] if gain > 0.02)


def _aim(state: State, unit: Unit) -> tuple[Aim, float]:
    """Where it is making for, and how much that matters: its mission, a prize, an enemy, or where one might be."""
    if aim := aim_of(state, unit):
        return aim, ON_A_MISSION * (1 + aim.urgent)
    wanted = [
        one for one in deeds_of(game_of(state)) if one.rule.target == "marker" and Attempt(one, unit).is_able(state)
    ]
    if prizes := [one for deed in wanted[:1] for one in Attempt(deed, unit).targets(state)]:
        prize = min(prizes, key=lambda one: gap_from(state, one, unit))
        return Aim(prize.point, slack=0.1 if on_hexes(state) else (prize.base + unit.base) / 2 + 0.3), ON_A_MISSION / 2
    traces: tuple[Blind | Sighting, ...] = (
        *state.all(Blind),
        *(one for one in state.all(Sighting) if one.piece not in state),
    )
    foes = [one.point for one in related(state, unit, "enemies")]
    foes = foes or [
        one.at for one in traces if not allied(state, unit.side, one.side) and distance(one.at, unit.point) > 1
    ]
    width, height = size_of(state)
    across, down = ((2, 2), (1, 1), (3, 1), (3, 3), (1, 3))[state.clock.turn // 3 % 5]
    goal = min(foes, key=lambda at: distance(at, unit.point), default=(width * across / 4, height * down / 4))
    return Aim(goal, slack=1), CLOSING


def _prospects(state: State, unit: Unit, at: Point) -> float:
    """The best that it could do from a place, and the cover that it would have there."""
    foe = min(related(state, unit, "enemies"), key=lambda one: distance(one.point, at), default=None)
    return _best_blow(state, unit, at) + (IN_COVER * min(cover_between(state, foe.point, at), 3) if foe else 0)


def _best_blow(state: State, unit: Unit, at: Point) -> float:
    phase = phase_of(state)
    soon = phase is not None and unit.used + 1 < phase.actions
    there = unit.model_copy(update=placed(state, at) | {"done": (*unit.done, MOVE) if soon else ()})
    state = state.after({unit.id: there})
    aimed = (one for one in deeds_of(game_of(state)) if one.rule.target not in (None, "point"))
    useful = (one for one in aimed if not {*one.rule.when} & {*CAUSED} and not any(step.move for step in one.steps))
    tries = (way for deed in useful for way in _attempts(state, there, deed, TARGETS_AHEAD))
    return max([0, *(worth_of(state, one) for one in tries)]) * (1 if soon else NEXT_TURN)


def _path(state: State, request: Request) -> Sequence[Point] | None:
    """For a move in the middle of an action."""
    field = request.field
    unit = next(
        (one for one in actors(state, request.by) if isinstance(field, Path) and one.point == field.origin), None
    )
    if unit is None or not isinstance(field, Path):
        return None
    best = next(_moves(state, unit, MOVE, field.reach / (ACROSS if on_hexes(state) else 1)), None)
    return best.args["path"] if best else [unit.point]


TACTICS = Tactics(_actors, _ideas, {"path": _path})
