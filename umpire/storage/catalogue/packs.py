"""Making a pack, saying what one holds, and putting one among the club's scenarios."""

import random
from dataclasses import dataclass
from pathlib import Path

from umpire.engine.errors import BadInput
from umpire.engine.state import UMPIRE
from umpire.engine.state.scenario import Scenario
from umpire.storage.catalogue.finding import GAME, scenario_paths
from umpire.storage.catalogue.games import source_of
from umpire.storage.catalogue.house_rules import Change, changes_between, own_rules
from umpire.storage.catalogue.loading import CONTENTS, Contents, Loaded, game_id, game_of, load_tables, read_scenario
from umpire.storage.catalogue.saving import text_naming
from umpire.storage.catalogue.shelving import new_home, place_in_the_bin
from umpire.storage.formats.archives import MOST_UNPACKED, PACK, is_pack, zipped
from umpire.storage.formats.pictures import decoded
from umpire.storage.formats.reading import id_for
from umpire.storage.formats.text import MEGABYTE, read_bytes, write_atomically
from umpire.storage.formats.writing import yaml_of


@dataclass(frozen=True, slots=True)
class Offered:
    """A pack that is sound. `changes` are its house rules, and `games` the titles of a campaign's scenarios."""

    loaded: Loaded
    changes: list[Change]
    games: list[str]
    added: Path | None
    """Where the club has this very pack already."""
    earlier: Path | None
    """Another pack of the club's with the same title, which this may be a new version of."""


def write_pack(path: Path, loaded: Loaded) -> None:
    """It will play anywhere as it plays here. A refusal writes nothing."""
    tried(loaded)
    name = id_for(loaded.id.partition("/")[2]) or "scenario"
    name += "-scenario" * (f"{name}.yaml" in (CONTENTS, GAME))
    files = _files(portable(loaded).but(club_rules=False), name)
    if definition := source_of(loaded.system):
        files[GAME] = definition.encode()
    games = {}
    for number, (id, game) in enumerate(_games(loaded).items(), 1):
        games[id] = f"{name}-game-{number}.yaml"
        files |= _files(game.with_picture().scenario, f"{name}-game-{number}")
    if sum(map(len, files.values())) > MOST_UNPACKED:
        raise BadInput(f"A pack holds at most {MOST_UNPACKED // MEGABYTE} MB. Use smaller pictures.")
    contents = Contents(opens=f"{name}.yaml", games=games)
    write_atomically(path, zipped({CONTENTS: yaml_of(contents).encode(), **files}))


def portable(loaded: Loaded) -> Scenario:
    """With its picture inside it, and the club's house rules made its own."""
    rules = own_rules(loaded.system, load_tables(loaded.system, house_rules=False), loaded.tables())
    return loaded.with_picture().scenario.but(house_rules=rules)


def tried(loaded: Loaded) -> None:
    """Raises `BadInput` unless it can be started, and each game of a campaign too."""
    for one in (loaded, *_games(loaded).values()):
        one.start(random.Random(0)).view(UMPIRE)


def offered(path: Path) -> Offered:
    loaded = read_scenario(path)
    tried(loaded)
    data = read_bytes(path, MOST_UNPACKED)
    own = [one for one in scenario_paths(loaded.system.id).values() if is_pack(one)]
    added = next((one for one in own if _holds(one, data)), None)
    earlier = None if added else next((one for one in own if _title(one) == loaded.scenario.title), None)
    changes = changes_between(loaded.system, load_tables(loaded.system, house_rules=False), loaded.tables())
    return Offered(loaded, changes, [one.title for one in loaded.games.values()], added, earlier)


def add_pack(pack: Offered, *, replacing: bool = False) -> Path:
    """Copies the one file. One that it replaces goes to the club's bin."""
    if pack.added:
        return pack.added
    path = (replacing and pack.earlier) or new_home(pack.loaded.system, pack.loaded.scenario.title, PACK)
    if path == pack.earlier and path.exists():
        write_atomically(place_in_the_bin(path), read_bytes(path, MOST_UNPACKED))
    write_atomically(path, read_bytes(pack.loaded.path, MOST_UNPACKED))
    return path


def _games(loaded: Loaded) -> dict[str, Loaded]:
    ids = (game_id(loaded.system, name) for name in loaded.scenario.played())
    return {id: game_of(loaded.own_games(), id) for id in dict.fromkeys(ids)}


def _files(scenario: Scenario, name: str) -> dict[str, bytes]:
    pictures: dict[str, bytes] = {}

    def set_apart(table: object, stem: str) -> str:
        """The name of the file that now holds a table's picture, if it has one."""
        if not (given := getattr(table, "picture", "")):
            return ""
        picture = decoded(given)
        pictures[stem + picture.suffix] = picture.data
        return stem + picture.suffix

    if battlefields := getattr(scenario, "battlefields", ()):
        named = (one.but(picture=set_apart(one, f"{name}-battlefield-{n}")) for n, one in enumerate(battlefields, 1))
        scenario = scenario.but(battlefields=tuple(named))
    text = text_naming(scenario, set_apart(getattr(scenario, "table", None), name), f"{name}.yaml")
    return {f"{name}.yaml": text.encode(), **pictures}


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _title(path: Path) -> str | None:
    try:
        return read_scenario(path).scenario.title
    except BadInput:
        return None
