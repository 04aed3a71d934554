"""A scenario held still for computer players: game N of a trial is the same game wherever and whenever it is played."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from umpire.bots.autoplay import Player, play_out
from umpire.bots.planner import Planner
from umpire.bots.random_player import RandomPlayer
from umpire.engine.errors import BadInput, RuleError
from umpire.engine.game import Game
from umpire.engine.state import Tables
from umpire.engine.state.scenario import Scenario
from umpire.engine.words import suggestion
from umpire.storage.catalogue.loading import Loaded
from umpire.systems import system_named

BOTS: dict[str, Callable[[random.Random], Player]] = {"computer": Planner, "random": RandomPlayer}
DEFAULT_BOT = "computer"


@dataclass(frozen=True, slots=True)
class Trial:
    """It holds its own scenario and tables, so that editing their files changes no game of it. It can be pickled."""

    id: str
    path: Path
    scenario: Scenario
    tables: Tables
    seed: int
    bots: Mapping[str, str] = field(default_factory=dict)

    def start(self, number: int) -> Game:
        loaded = Loaded(self.id, self.path, system_named(self.id.partition("/")[0]), self.scenario)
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


def trial_of(loaded: Loaded, seed: int, bots: Mapping[str, str] | None = None) -> Trial:
    """`bots` names the player of any side that is not to have the default. What cannot be played is refused here."""
    scenario = loaded.with_picture().scenario
    trial = Trial(loaded.id, loaded.path, scenario, loaded.tables(), seed, dict(bots or {}))
    sides = trial.start(1).state.sides
    for side, bot in trial.bots.items():
        if side not in sides:
            raise BadInput(f"{loaded.id} has no side {side!r}; {suggestion(side, sides)}")
        if bot not in BOTS:
            raise BadInput(f"there is no bot {bot!r}; {suggestion(bot, BOTS)}")
    return trial
