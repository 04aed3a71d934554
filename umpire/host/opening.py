"""From what the umpire names to a hosted game."""

from pathlib import Path

from umpire.engine.progress import begin
from umpire.engine.state import Setup
from umpire.host.host import Host
from umpire.storage import folders
from umpire.storage.catalogue.finding import YAML
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.formats.archives import PACK
from umpire.storage.games.connecting import SUFFIX
from umpire.storage.games.files import free_name, open_game
from umpire.storage.games.rescue import sound_game


def host_for(target: str | Path) -> Host:
    """Opens a game file, or starts a new game of a scenario."""
    begin("Reading the file")
    if names_a_game(target):
        return Host(sound_game(Path(target), open_game))
    return stored(Host(load_scenario(target).start()))


def names_a_game(target: str | Path) -> bool:
    path = Path(target)
    return path.suffix.lower() == SUFFIX or (path.is_file() and path.suffix.lower() not in (*YAML, PACK))


def stored(host: Host) -> Host:
    """Gives a game that has no file one in the club's folder."""
    name = host.game.state.one(Setup).scenario.rpartition("/")[2]
    begin("Storing the game")
    return host if host.file else host.keep(free_name(folders.games(), name or host.game.system.id))
