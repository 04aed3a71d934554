"""A scenario held still for computer players: game N of a trial is the same game wherever and whenever it is played."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from umpire.bots.autoplay import Player, play_out
from umpire.bots.planner import Planner
from umpire.bots.random_player import RandomPlayer
from umpire.engine.errors import BadInput, RuleError
from umpire.engine.game import Game
from umpire.engine.rules import System
from umpire.engine.state import Tables
from umpire.engine.state.scenario import Scenario
from umpire.engine.words import suggestion
from umpire.storage.catalogue.games import source_of, system_in, system_named
from umpire.storage.catalogue.loading import Loaded

BOTS: dict[str, Callable[[random.Random], Player]] = {"computer": Planner, "random": RandomPlayer}
DEFAULT_BOT = "computer"


@dataclass(frozen=True, slots=True)
class Trial:
    """It holds its own rules, scenario and tables, so that editing their files changes no game of it."""

    id: str
    path: Path
    system: System
    scenario: Scenario
    tables: Tables
    seed: int
    bots: Mapping[str, str] = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        """A system is made of functions, and one from a file has classes of its own, so it is sent as plain data."""
        scenario, tables = (one.model_dump_json(by_alias=True) for one in (self.scenario, self.tables))
        return _received, (self.id, self.path, source_of(self.system), scenario, tables, self.seed, self.bots)

    def start(self, number: int) -> Game:
        loaded = Loaded(self.id, self.path, self.system, self.scenario)
        return loaded.start(random.Random(f"{self.seed}/{number}"), self.tables)

    def play(self, game: Game, number: int) -> Game:
        """Plays the game that `start` gave, to its end if it has one."""
        players = {
            side: BOTS[self.bots.get(side, DEFAULT_BOT)](random.Random(f"{self.seed}/{number}/{side}"))
            for side in game.state.sides
        }
        try:
            play_out(game, players)
        except RuleError as error:
            raise RuleError(f"game {number} of seed {self.seed}, step {game.history.head + 1}: {error}") from error
        return game


def _received(id: str, path: Path, source: str, scenario: str, tables: str, seed: int, bots: dict[str, str]) -> Trial:
    system = system_in(source, path, stored=True) if source else system_named(id.partition("/")[0])
    held = system.scenario.model_validate_json(scenario), system.tables.model_validate_json(tables)
    return Trial(id, path, system, *held, seed, bots)


def trial_of(loaded: Loaded, seed: int, bots: Mapping[str, str] | None = None) -> Trial:
    """`bots` names the player of any side that is not to have the default. What cannot be played is refused here."""
    scenario = loaded.with_picture().scenario
    trial = Trial(loaded.id, loaded.path, loaded.system, scenario, loaded.tables(), seed, dict(bots or {}))
    sides = trial.start(1).state.sides
    for side, bot in trial.bots.items():
        if side not in sides:
            raise BadInput(f"{loaded.id} has no side {side!r}; {suggestion(side, sides)}")
        if bot not in BOTS:
            raise BadInput(f"there is no bot {bot!r}; {suggestion(bot, BOTS)}")
    return trial
