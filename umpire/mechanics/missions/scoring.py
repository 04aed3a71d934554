"""Objectives as they are met, the points that they give, and how those end the game."""

from collections.abc import Sequence

from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE, UMPIRE, Piece, State
from umpire.engine.words import inches, plural
from umpire.mechanics.measuring import measured
from umpire.mechanics.missions.arrivals import waiting
from umpire.mechanics.missions.asking import confirmed
from umpire.mechanics.missions.entities import Award, Ending, Goal, Told, plot, progress
from umpire.mechanics.missions.places import is_in, is_within, on_hexes, point_of, standing
from umpire.mechanics.missions.roles import depart, in_play, roles_of
from umpire.mechanics.missions.stage import Rules, Stage
from umpire.mechanics.objectives import leader, scoreline
from umpire.mechanics.pieces import Fighter
from umpire.mechanics.teams import allied, by_team, team_name

ESCORT = 3
"""How near to the piece that he escorts a friend must be, in inches."""


def totals(state: State, audience: str = UMPIRE) -> dict[str, int]:
    """As far as an audience knows."""
    known = [one for one in progress(state).awards if audience == UMPIRE or {EVERYONE, audience} & set(one.told)]
    return {side: sum(one.points for one in known if one.side == side) for side in state.sides}


def award(c: Context, given: Award, why: Sequence[Fact]) -> None:
    c.change(progress(c.state), awards=(*progress(c.state).awards, given))
    text = f"{given.reason.rstrip('.')}: {plural(given.points, 'point')} to {c.state.side_name(given.side)}."
    c.log(text, to=given.told, why=why, dice=False)
    c.headline(text, to=given.told)


def end(c: Context, ending: Ending) -> None:
    """The game ends once the action is complete. The first ending stands."""
    if progress(c.state).ending is None:
        c.change(progress(c.state), ending=ending)


def candidates(state: State, stage: Stage, goal: Goal) -> list[Fighter]:
    """Those that would count towards it by getting to its place."""
    return [one for one in in_play(state, stage, goal.rule.pieces) if one.id not in goal.counted]


def arrived_at(state: State, stage: Stage, goal: Goal) -> list[Fighter]:
    area = plot(state).places[goal.rule.place or ""]
    there = [one for one in candidates(state, stage, goal) if is_in(state, stage, one, area)]
    return [one for one in there if not goal.rule.escort or _is_escorted(state, stage, one, goal.rule.side)]


def tell_if_alone(c: Context, stage: Stage, goal: Goal) -> None:
    """Says why it does not count, as the piece to be escorted gets there with no friend by."""
    area, side = plot(c.state).places[goal.rule.place or ""], goal.rule.side
    there = (one for one in candidates(c.state, stage, goal) if is_in(c.state, stage, one, area))
    alone = next((one for one in there if not _is_escorted(c.state, stage, one, side)), None)
    if alone and not goal.alone:
        near = "in the same hex or the next" if on_hexes(c.state) else f"within {inches(ESCORT)}"
        knows = {EVERYONE, side} & set(goal.told) and c.known(side).maybe(Piece, alone.id)
        text, to = f"{alone.name} is at {area.name}, but needs a friend {near}.", (side,) if knows else ()
        c.log(text, to=to, dice=False)
        c.headline(text, to=to)
    c.change(goal, alone=bool(alone))


def _is_escorted(state: State, stage: Stage, piece: Fighter, side: str) -> bool:
    at = point_of(standing(state, stage, piece))
    friends = (one for one in in_play(state, stage, [side]) if one.id != piece.id)
    return at is not None and any(is_within(state, stage, one, at, ESCORT + stage.radius(piece)) for one in friends)


async def count_in(c: Context, stage: Stage, goal: Goal, pieces: Sequence[Fighter]) -> None:
    """They have got to its place. Those that leave there are taken off, once every objective has counted them."""
    ids = [one.id for one in pieces]
    _count(c, goal, ids, goal.rule.count or 1)
    if goal.rule.reach:
        return
    place = plot(c.state).places[goal.rule.place or ""].name
    for other in c.state.all(Goal):
        if other.rule.place == goal.rule.place and not other.rule.hold:
            going = [one for one in candidates(c.state, stage, other) if one.id in ids or stage.carrier(one) in ids]
            if going and (not other.rule.escort or await _has_an_escort(c, stage, other, going[0])):
                _count(c, other, [one.id for one in going], other.rule.count or 1)
    for piece in pieces:
        depart(c, stage, piece, f"leaves the table at {place}")


async def _has_an_escort(c: Context, stage: Stage, goal: Goal, piece: Fighter) -> bool:
    found = _is_escorted(c.state, stage, piece, goal.rule.side)
    return await confirmed(c, goal, f"Is there a friend beside {piece.name}?", found, piece.id)


def count_losses(c: Context) -> None:
    for goal in c.state.all(Goal):
        if (goal.rule.destroy or goal.rule.casualties) and not goal.met:
            roles = roles_of(c.state, goal.rule.pieces)
            needed = goal.rule.count or len(roles) + len(waiting(c.state, goal.rule.pieces))
            lost = [one.id for one in roles if one.fate == "out" and one.id not in goal.counted]
            if lost or (goal.counted and not goal.rule.by_the_piece):  # Fewer may be needed than before.
                _count(c, goal, lost, needed)


def _count(c: Context, goal: Goal, ids: Sequence[str], needed: int) -> None:
    goal = c.change(goal, counted=(*c.now(goal).counted, *ids))
    if goal.rule.by_the_piece:
        _score(c, goal, ids, len(ids))
    elif len(goal.counted) >= needed and not goal.met:
        _score(c, c.change(goal, met=True), goal.counted)


def _score(c: Context, goal: Goal, about: Sequence[str], times: int = 1) -> None:
    rule = goal.rule
    why = [Fact("Objective", "", goal.text), *[Fact("Pieces", str(times))] * rule.by_the_piece]
    if rule.wins:
        end(
            c,
            Ending(
                winner=rule.side, reason=rule.title or f"the objective was to {goal.name[0].lower()}{goal.name[1:]}"
            ),
        )
    elif rule.points:
        told = _witnesses(c, goal, about)
        award(c, Award(side=rule.side, points=rule.points * times, reason=goal.name, told=told, goal=goal.id), why)


def _witnesses(c: Context, goal: Goal, about: Sequence[str]) -> Told:
    """Of those who know of the objective: its own side, and any other that knows of all the pieces concerned."""
    told = (EVERYONE, *c.state.sides) if EVERYONE in goal.told else goal.told
    present = [id for id in about if id in c.state]

    def knows(audience: str) -> bool:
        known = c.known(audience)
        return all(known.maybe(Piece, id) for id in present)

    return tuple(one for one in told if one == goal.rule.side or knows(one))


async def score_holds(c: Context, stage: Stage, each: str | None) -> None:
    """At the end of each turn, or with None at the end of the game."""
    for goal in c.state.all(Goal):
        if goal.rule.hold and goal.rule.each == each and not goal.met:
            area, side = plot(c.state).places[goal.rule.hold], goal.rule.side
            there = [one for one in in_play(c.state, stage) if one.side and is_in(c.state, stage, one, area)]
            held = bool(there) and all(allied(c.state, side, one.side) for one in there)
            question = f"Is {area.name} held by {c.state.side_name(side)}, with no enemy in it?"
            if await confirmed(c, goal, question, held):
                holders = measured(c.state, there.copy, in_play(c.state, stage, [side]))
                _score(c, c.change(goal, met=not each), [one.id for one in holders])


def _score_survivors(c: Context) -> None:
    for goal in c.state.all(Goal):
        if goal.rule.survive and not goal.met:
            roles = roles_of(c.state, goal.rule.survive)
            alive = [one.id for one in roles if one.fate != "out"]
            if alive:
                _count(c, goal, alive, goal.rule.count or len(roles))


async def decide(c: Context, rules: Rules) -> None:
    """Scores what counts at the end. If that names no winner, the game is left to its own rules."""
    await score_holds(c, rules.stage, None)
    _score_survivors(c)
    points = by_team(c.state, totals(c.state))
    if (ending := progress(c.state).ending) and not ending.on_points:
        _finish(c, ending.winner, ending.reason)
    elif winner := leader(points):
        _finish(c, winner, f"the points are {scoreline(points)}")
    elif otherwise := plot(c.state).otherwise:
        winner = otherwise if otherwise in c.state.sides else None
        _finish(c, winner, "the points are level" if any(points.values()) else "no objective was met")
    elif any(not one.rule.wins for one in c.state.all(Goal)):
        c.log(f"The mission's points are level at {max(points.values())}.", to=EVERYONE, why=_sums(c), dice=False)


async def conclude(c: Context, rules: Rules) -> None:
    """Ends the game if the mission says so, or if a side has nobody left because some have got away."""
    ending, left = progress(c.state).ending, rules.stage.victory.survivors(c.state)
    if ending and not ending.on_points:
        _finish(c, ending.winner, ending.reason)
    elif ending or any(one.fate == "left" and one.side and one.side not in left for one in roles_of(c.state)):
        await decide(c, rules)
        if not c.state.clock.over:
            await rules.system.score(c)


def _sums(c: Context) -> list[Fact]:
    return [Fact(c.state.side_name(one.side), str(one.points), one.reason) for one in progress(c.state).awards]


def _finish(c: Context, winner: str | None, reason: str) -> None:
    verdict = f"{f'Victory to {team_name(c.state, winner)}' if winner else 'A draw'}: {reason.rstrip('.')}."
    if sums := _sums(c):
        score = ", ".join(f"{c.state.side_name(side)} {points}" for side, points in totals(c.state).items())
        c.log(f"The final points: {score}.", to=EVERYONE, why=sums, dice=False)
    c.finish(winner, verdict)
    c.headline(verdict, to=EVERYONE)
