"""What the balance lab notes of a finished game: how it ended, when things happened, and who fell where."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from umpire.bots.trials import Trial
from umpire.engine.game import Game
from umpire.engine.history.line import Changes, Step
from umpire.engine.rules import System
from umpire.engine.scene import Token
from umpire.engine.state import UMPIRE, Piece, Point, State, Tables

FIRST_CASUALTY = "First casualty"

Task = tuple[int, int]
"""A trial's place in a list, and the number of a game."""


@dataclass(frozen=True, slots=True)
class Casualty:
    piece: str
    side: str | None
    turn: int
    at: Point | None


@dataclass(frozen=True, slots=True)
class Observed:
    """`milestones` gives the turn on which each was first reached."""

    number: int
    finished: bool
    winner: str | None
    verdict: str
    turns: int
    milestones: dict[str, int]
    casualties: tuple[Casualty, ...]


def play_and_observe(trials: Sequence[Trial], task: Task) -> Observed:
    trial, number = trials[task[0]], task[1]
    return observed(trial.play(trial.start(number), number), number)


def play_and_record(trial: Trial, number: int) -> list[Step]:
    """Its tables are sent as they are stored, since a game from a file has a class of its own for them."""

    def sent(changes: Changes) -> Changes:
        return {
            id: [one.tag, one.model_dump(mode="json", by_alias=True)] if isinstance(one, Tables) else one
            for id, one in changes.items()
        }

    line = trial.play(trial.start(number), number).history.line
    return [replace(step, changes=sent(step.changes), replaced={}) for step in line]


def observed(game: Game, number: int) -> Observed:
    states = [game.history.state_at(1)]
    for step in range(2, game.history.head + 1):
        states.append(states[-1].after(game.history.changes_of(step)))
    casualties = tuple(_casualties(game, states))
    milestones: dict[str, int] = {}
    ahead = milestones_ahead(game.system, states[0])
    for state in states:
        for name, reached in game.system.milestones(state).items():
            if reached and name in ahead:
                milestones.setdefault(name, state.clock.turn)
    if casualties:
        milestones[FIRST_CASUALTY] = min(one.turn for one in casualties)
    clock = game.state.clock
    return Observed(number, clock.over, clock.winner, clock.verdict, clock.turn, milestones, casualties)


def milestones_ahead(system: System, start: State) -> list[str]:
    """A scenario that begins past a milestone, as with the alarm already raised, does not have it."""
    return [name for name, reached in system.milestones(start).items() if not reached]


def is_fighter(token: Token) -> bool:
    return token.shape != "marker" and not token.ghost and not token.out


def _casualties(game: Game, states: list[State]) -> Iterator[Casualty]:
    """Whoever ends the game out of action, or removed. Only the scenes about each one's last changes are built."""

    @cache
    def tokens(index: int) -> dict[str, Token]:
        return {token.id: token for token in game.system.scene(states[index], UMPIRE).tokens if not token.ghost}

    def fighting(id: str, index: int) -> bool:
        return id in tokens(index) and is_fighter(tokens(index)[id])

    changed = defaultdict(list)
    for index, step in enumerate(game.history.line[1 : len(states)], 1):
        for id in step.changes:
            if states[index - 1].maybe(Piece, id):
                changed[id].append(index)
    last = tokens(len(states) - 1)
    for id, indices in changed.items():
        gone = last[id].out if id in last else id not in states[-1]
        if gone and (fell := next((index for index in reversed(indices) if fighting(id, index - 1)), None)):
            was = tokens(fell - 1)[id]
            places = (tokens(fell).get(id), was, tokens(fell - 1).get(was.carrier or ""))
            at = next((token.at for token in places if token and token.at), None)
            yield Casualty(id, was.side, states[fell - 1].clock.turn, at)
