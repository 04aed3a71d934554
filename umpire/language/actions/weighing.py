"""What an action is worth to the computer: each way that it can end, by its odds. A kill is worth 10."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Any

from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.rules import Context
from umpire.engine.rules.odds import odds, sampled
from umpire.engine.state import State, remembered
from umpire.language.actions.attempts import Attempt
from umpire.language.actions.deeds import Deed
from umpire.language.actions.live import on_paper
from umpire.language.actions.reading import deeds_of
from umpire.language.actions.running import MODIFIERS, Run
from umpire.language.actions.schema import Step
from umpire.language.actions.world import FULL
from umpire.language.game_file import MODELS, GameFile
from umpire.language.table.definition import game_of
from umpire.language.table.teams import allied
from umpire.language.table.units import Unit

HARM, FINISHING, A_POINT, A_MARKER, A_STATUS, A_COUNT = 7, 3, 4, 2, 1, 0.6
_TONES = {"good": 1, "info": 0.4, "plain": 0.2, "secret": 0.4, "warn": -1, "bad": -2}
MOST_KEPT, MOST_PONDERING = 20_000, 20_000
TRIES = 32
"""The odds of an action with several rolls are taken from so many tries, always with the same dice."""


def worth_of(state: State, attempt: Attempt) -> float:
    """`state` is what the actor's side knows."""
    run = attempt.run(Context(state))
    run.add_up()
    known, key = _worked_out(attempt.deed), tuple(_all_that_matters(state, attempt, run))
    if key not in known:
        if len(known) >= MOST_KEPT:
            known.clear()
        known[key] = _expected(state, attempt, run)
    return known[key] + run.number(attempt.deed.rule.worth)


def best_choice(run: Run, step: Step) -> str:
    """The outcome of a `choose` that is worth most to the chooser's side, by what that knows."""
    c = run.c
    if step.by == "umpire" or not (chooser := c.state.maybe(Unit, run.cast.piece(step.by, "actor"))):
        return step.choose[0]
    world = on_paper(c.state, chooser)

    async def rule(outcome: str, scratch: Context) -> str:
        if c.effort > MOST_PONDERING:
            raise BadInput("there is too much to weigh")
        trial = Run(scratch, run.deed, world.afresh(), run.cast, dict(run.values))
        await trial.play(outcome)
        c.effort += scratch.effort
        return f"{_worth(c.state, Attempt(run.deed, chooser), trial):.2f}"

    try:
        return max(step.choose, key=lambda one: _mean(sampled(partial(rule, one), c.state, samples=TRIES)))
    except UmpireError:
        return step.choose[0]


def _mean(chances: Mapping[str, Fraction]) -> float:
    return sum(float(worth) * float(chance) for worth, chance in chances.items())


@remembered(256)
def _worked_out(deed: Deed) -> dict[tuple[Any, ...], float]:
    return {}


def _all_that_matters(state: State, attempt: Attempt, run: Run) -> Iterator[Any]:
    """Two attempts that agree in all of this have the same worth. Ranges are taken to the nearest inch."""
    deed, cast = attempt.deed, attempt.cast
    yield from (round(float(run.values.get(name, 0))) for name in _of_the_situation(deed))
    yield from (run.look_up(name) for name in sorted(deed.in_steps) if name.startswith("weapon."))
    if "range" in deed.in_steps and any(step.advance for step in deed.steps):
        yield round(run.world.delay(cast.actor, cast.target))
    pieces = [(cast.actor, 0.0, 0.0), (cast.target, 0.0, 0.0)]
    if reach := [run.number(step.within, float("inf")) for step in deed.steps if step.each]:
        pieces += run.world.neighbours(cast.centre_for(None), "pieces", max(reach))
    for piece, gap, cover in pieces:
        yield round(gap), cover, _is_ours(state, attempt, piece)
        yield from (run.world.read(piece, name) for name in _of_each_piece(deed))
        yield from (run.world.edge(piece, step.roll) for step in deed.steps if step.roll)


@remembered(256)
def _of_the_situation(deed: Deed) -> list[str]:
    given = ("range", "cover", "turn", *deed.rule.ask, *deed.game_counts)
    return sorted(name for name in deed.in_steps if name in given or name.partition(".")[0] == MODIFIERS)


@remembered(256)
def _of_each_piece(deed: Deed) -> list[str]:
    names = {name.partition(".")[2] for name in deed.in_steps if name.startswith(("actor.", "target."))}
    tracks = {MODELS, *(track for step in deed.steps for track in step.amounts)}
    statuses = {str(step.status or step.clear) for step in deed.steps if step.status or step.clear}
    return sorted(names | tracks | {f"{FULL}.{track}" for track in tracks} | statuses)


def _is_ours(state: State, attempt: Attempt, piece: str) -> bool:
    unit = state.maybe(Unit, piece)
    return bool(unit and attempt.actor and allied(state, attempt.actor.side, unit.side))


def _expected(state: State, attempt: Attempt, first: Run) -> float:
    async def rule(c: Context) -> str:
        run = first.afresh(c)
        await run.play()
        return f"{_worth(state, attempt, run):.2f}"

    rolls = [step for step in attempt.deed.steps if step.roll or step.table or step.each or step.repeat]
    try:
        return _mean(odds(rule, state).outcomes if len(rolls) < 2 else sampled(rule, state, samples=TRIES))
    except UmpireError:
        return 0


def _worth(state: State, attempt: Attempt, run: Run) -> float:
    game, toll = game_of(state), run.toll

    def ours(piece: str) -> int:
        return 1 if _is_ours(state, attempt, piece) else -1

    worth = float(sum(ours(piece) * A_POINT * points for piece, points in toll.points.items()))
    for (piece, track), change in toll.tracks.items():
        if track in run.world.vital:
            worth += ours(piece) * HARM * change / max(1, float(run.world.read(piece, f"{FULL}.{track}")))
        else:
            worth += ours(piece) * A_COUNT * max(-3, min(change, 3)) * (-1 if track in _inflicted(game) else 1)
    for (piece, track), change in toll.counts.items():
        worth += ours(piece) * A_COUNT * max(-3, min(change, 3)) * (track not in run.deed.game_counts)
    for (piece, status), change in toll.statuses.items():
        worth += ours(piece) * A_STATUS * change * _TONES[game.statuses[status].tone]
    worth -= sum(ours(piece) * A_STATUS for piece in set(toll.fled))
    for piece in toll.out:
        unit, unhurt = state.maybe(Unit, piece), piece not in toll.hurt(run.world.vital)
        worth += A_MARKER if unit and unit.is_marker else -ours(piece) * (FINISHING + HARM / 2 * unhurt)
    return worth


@remembered(16)
def _inflicted(game: GameFile) -> frozenset[str]:
    """The tracks, such as pins, of which it is bad to have more: those that an attack adds to its target."""
    hostile = (deed for deed in deeds_of(game) if deed.is_hostile)
    return frozenset(
        track for deed in hostile for step in deed.steps if step.gain and step.who != "actor" for track in step.amounts
    )
