"""From what the umpire names to a stored game."""

from pathlib import Path

from umpire.engine.entities import Setup
from umpire.engine.game import Game
from umpire.storage import folders
from umpire.storage.catalogue import load_scenario
from umpire.storage.gamefile import SUFFIX
from umpire.storage.games import free_name, keep, open_game


def game_for(target: str | Path) -> Game:
    """Opens a game file, or starts a new game of a scenario."""
    path = Path(target)
    if path.suffix.lower() == SUFFIX or (path.is_file() and path.suffix.lower() not in (".yaml", ".yml")):
        return open_game(path)
    return stored(load_scenario(target).start())


def stored(game: Game) -> Game:
    """Gives a new game its file, in the club's folder."""
    name = game.state.one(Setup).scenario.rpartition("/")[2]
    return keep(game, free_name(folders.games(), name or game.system.id))
