"""From what the umpire names to a stored game."""

from pathlib import Path

from umpire.engine.game import Game
from umpire.engine.state import Setup
from umpire.storage import folders
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.database import SUFFIX
from umpire.storage.games.files import free_name, keep, open_game
from umpire.storage.games.rescue import sound_game


def game_for(target: str | Path) -> Game:
    """Opens a game file, or starts a new game of a scenario."""
    return sound_game(Path(target), open_game) if names_a_game(target) else stored(load_scenario(target).start())


def names_a_game(target: str | Path) -> bool:
    path = Path(target)
    return path.suffix.lower() == SUFFIX or (path.is_file() and path.suffix.lower() not in (".yaml", ".yml"))


def stored(game: Game) -> Game:
    """Gives a new game its file, in the club's folder."""
    name = game.state.one(Setup).scenario.rpartition("/")[2]
    return keep(game, free_name(folders.games(), name or game.system.id))
