"""From what the umpire names to a stored game."""

from contextlib import suppress
from pathlib import Path

from umpire.engine.errors import UmpireError
from umpire.engine.game import Game
from umpire.engine.state import Setup
from umpire.storage import folders
from umpire.storage.catalogue.loading import YAML, load_scenario, top_level
from umpire.storage.formats.yaml_tree import read_tree
from umpire.storage.games.database import SUFFIX
from umpire.storage.games.files import free_name, keep, open_game
from umpire.storage.games.rescue import sound_game
from umpire.storage.imports.universal_vtt import SUFFIXES


def game_for(target: str | Path) -> Game:
    """Opens a game file, or starts a new game of a scenario."""
    return sound_game(Path(target), open_game) if names_a_game(target) else stored(load_scenario(target).start())


def names_a_game(target: str | Path) -> bool:
    path = Path(target)
    return path.suffix.lower() == SUFFIX or (path.is_file() and path.suffix.lower() not in (".yaml", ".yml"))


def is_map(path: Path) -> bool:
    """A Universal VTT file, or a table that was imported from one."""
    if path.suffix.lower() in YAML:
        with suppress(UmpireError):
            tree = read_tree(path)
            return bool(top_level(tree, "width")) and not top_level(tree, "system")
    return path.suffix.lower() in SUFFIXES


def stored(game: Game) -> Game:
    """Gives a new game its file, in the club's folder."""
    name = game.state.one(Setup).scenario.rpartition("/")[2]
    return keep(game, free_name(folders.games(), name or game.system.id))
