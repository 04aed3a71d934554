"""Batches of whole games. Each game has a seed of its own, so the results do not depend on how they are shared out."""

import multiprocessing
import os
import random
import signal
import threading
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path

from umpire.bots.autoplay import Player, play_out
from umpire.bots.planner import Planner
from umpire.bots.random_player import RandomPlayer
from umpire.engine.entities import Tables
from umpire.engine.errors import BadInput, RuleError
from umpire.storage.catalogue import Loaded, load_scenario, load_tables
from umpire.storage.games import free_name, keep
from umpire.storage.reading import suggestion

BOTS: dict[str, Callable[[random.Random], Player]] = {"computer": Planner, "random": RandomPlayer}
DEFAULT_BOT = "computer"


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
    number: int
    finished: bool
    winner: str | None
    turns: int
    steps: int


@dataclass(frozen=True, slots=True)
class Tally:
    games: int
    wins: dict[str, int]
    draws: int
    unfinished: int


def simulate(batch: Batch, jobs: int = 1) -> Tally:
    return tallied(load_scenario(batch.scenario).start().state.sides, results(batch, jobs))


def tallied(sides: Iterable[str], games: Iterable[Played]) -> Tally:
    ends = Counter((game.finished, game.winner) for game in games)
    wins = dict.fromkeys(sides, 0) | {side: count for (finished, side), count in ends.items() if finished and side}
    return Tally(ends.total(), wins, ends[True, None], sum(n for (finished, _), n in ends.items() if not finished))


def results(batch: Batch, jobs: int = 1) -> Generator[Played, None, None]:
    """Each game's result, in order. Closing the generator stops the batch."""
    _prepared.cache_clear()
    _check_bots(batch, _prepared(batch.scenario)[0].start().state.sides)
    numbers = range(1, batch.games + 1)
    if (workers := min(jobs, batch.games)) <= 1:
        yield from map(partial(play_one, batch), numbers)
        return
    pool = ProcessPoolExecutor(workers, initializer=_serve_parent)
    try:
        yield from pool.map(partial(play_one, batch), numbers, chunksize=1 + batch.games // 2000)
    finally:
        pool.shutdown(cancel_futures=True)


def play_one(batch: Batch, number: int) -> Played:
    loaded, tables = _prepared(batch.scenario)
    seed = f"{batch.seed}/{number}"
    with closing(loaded.start(random.Random(seed), tables)) as game:
        sides = game.state.sides
        players = {side: BOTS[batch.bots.get(side, DEFAULT_BOT)](random.Random(f"{seed}/{side}")) for side in sides}
        if batch.save:
            keep(game, free_name(batch.save, f"{loaded.id.partition('/')[2]}-seed{batch.seed}-game{number:04}"))
        try:
            finished = play_out(game, players)
        except RuleError as error:
            raise RuleError(f"game {number} of seed {batch.seed}, step {game.history.head + 1}: {error}") from error
        return Played(number, finished, game.state.clock.winner, game.state.clock.turn, game.history.head)


@lru_cache(1)
def _prepared(scenario: str) -> tuple[Loaded, Tables]:
    loaded = load_scenario(scenario)
    return loaded, load_tables(loaded.system)


def _check_bots(batch: Batch, sides: list[str]) -> None:
    for side, bot in batch.bots.items():
        if side not in sides:
            raise BadInput(f"{batch.scenario} has no side {side!r}; {suggestion(side, sides)}")
        if bot not in BOTS:
            raise BadInput(f"there is no bot {bot!r}; {suggestion(bot, BOTS)}")


def _serve_parent() -> None:
    """A worker leaves Ctrl+C to its parent, and ends when its parent does, even one that is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
