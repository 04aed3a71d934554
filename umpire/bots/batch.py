"""Batches of whole games. Each game has a seed of its own, so the results do not depend on how they are shared out."""

from collections import Counter
from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from umpire.bots.trials import BOTS, Trial, trial_of
from umpire.bots.workers import Lost, Workers
from umpire.engine.state import State
from umpire.mechanics.teams import team_of
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.files import free_name, keep

__all__ = ["BOTS", "Batch", "Played", "Tally", "results", "simulate"]


@dataclass(frozen=True, slots=True)
class Batch:
    """`bots` names the player of any side that is not to have the default. With `save`, games are kept in there."""

    scenario: str
    games: int
    seed: int
    bots: Mapping[str, str] = field(default_factory=dict)
    save: Path | None = None


@dataclass(frozen=True, slots=True)
class Played:
    """`lost` says what became of a game whose worker died."""

    number: int
    finished: bool
    winner: str | None
    turns: int
    steps: int
    lost: str = ""


@dataclass(frozen=True, slots=True)
class Tally:
    """The games that were `lost`, a sentence for each, count among the unfinished."""

    games: int
    wins: dict[str, int]
    draws: int
    unfinished: int
    lost: tuple[str, ...] = ()


def simulate(batch: Batch, jobs: int = 1) -> Tally:
    return tallied(load_scenario(batch.scenario).start().state, list(results(batch, jobs)))


def tallied(start: State, games: list[Played]) -> Tally:
    """A team's win counts for each of its sides."""
    ends = Counter((game.finished, game.winner) for game in games)
    wins = {side: sum(ends[True, ally] for ally in team_of(start, side)) for side in start.sides}
    lost = tuple(f"game {game.number} was lost: {game.lost}" for game in games if game.lost)
    return Tally(len(games), wins, ends[True, None], sum(not game.finished for game in games), lost)


def results(batch: Batch, jobs: int = 1) -> Generator[Played, None, None]:
    """Each game's result, in order. Closing the generator stops the batch."""
    job = partial(play_one, trial_of(load_scenario(batch.scenario), batch.seed, batch.bots), batch.save)
    numbers = range(1, batch.games + 1)
    yield from map(job, numbers) if min(jobs, batch.games) <= 1 else shared_out(job, numbers, jobs)


def play_one(trial: Trial, save: Path | None, number: int) -> Played:
    with closing(trial.start(number)) as game:
        if save:
            keep(game, free_name(save, f"{trial.id.partition('/')[2]}-seed{trial.seed}-game{number:04}"))
        clock = trial.play(game, number).state.clock
        return Played(number, clock.over, clock.winner, clock.turn, game.history.head)


def shared_out(job: Callable[[int], Played], numbers: range, jobs: int) -> Generator[Played, None, None]:
    """An error stops the batch, as it would in one process. A death costs one game."""
    arrived: dict[int, Played | Lost] = {}
    with closing(Workers(job, numbers, jobs)) as workers:
        for number in numbers:
            while number not in arrived:
                arrived.update(workers.collect())
            result = arrived.pop(number)
            if isinstance(result, Lost) and result.kind:
                raise result.kind(result.why)
            yield Played(number, False, None, 0, 0, result.why) if isinstance(result, Lost) else result
