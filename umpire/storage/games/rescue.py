"""Ways on from a game file that is damaged, or that cannot be written. The file itself is never touched."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from umpire.engine.errors import StorageError, UmpireError
from umpire.engine.game import Game
from umpire.engine.state import UMPIRE
from umpire.storage import folders
from umpire.storage.formats.problems import BadFile, bad_file
from umpire.storage.games.backups import backups_of
from umpire.storage.games.connecting import NEWER, SUFFIX
from umpire.storage.games.files import free_name, keep, read_game, verify


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    step: int
    made: datetime

    def __str__(self) -> str:
        return f"The newest good backup is from {self.made:%d %b, %H:%M}, at step {self.step}: {self.path}"


class Recoverable(BadFile):
    """A game that cannot be read, but has a backup that can."""

    def __init__(self, error: BadFile, backup: Backup) -> None:
        super().__init__([replace(error.problems[0], message=f"{error.problems[0].message}. {backup}")])
        self.backup = backup


def sound_game(path: Path, load: Callable[[Path], Game] = read_game) -> Game:
    """A game that is fit to be shown. The refusal of any other names its newest good backup."""
    try:
        return _shown(path, load(path))
    except BadFile as error:
        if error.problems[0].message != NEWER and (backup := newest_good(path)):
            raise Recoverable(error, backup) from error
        raise


def read_thoroughly(path: Path) -> Game:
    """Also reads every page and every step, as opening a game does not."""
    verify(path)
    game = read_game(path)
    try:
        for number, step in enumerate(game.history.line, 1):
            game.history.changes_of(number)
            _ = step.account
    except StorageError as error:
        raise bad_file(path, str(error).rstrip(".")) from error
    return game


def newest_good(path: Path) -> Backup | None:
    for one in backups_of(path):
        with suppress(UmpireError, OSError):
            game = _shown(one, read_thoroughly(one))
            return Backup(one, game.history.head, datetime.fromtimestamp(one.stat().st_mtime))
    return None


def playable_copy(path: Path, stem: str) -> Game:
    """The game in a new file in the club's folder. A journal from a crash can be rolled back only in a copy."""
    try:
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(shutil.copyfile(path, Path(folder, f"game{SUFFIX}")))
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}-journal", f"{copy}-journal")
            game = _shown(copy, read_game(copy))
    except OSError as error:
        raise StorageError(f"{path} could not be copied ({error.strerror}).") from None
    except BadFile as error:
        raise bad_file(path, error.problems[0].message) from error
    return keep(game, free_name(folders.games(), stem))


def _shown(path: Path, game: Game) -> Game:
    """Damage that leaves every row well formed, such as a changed id, shows only when the game is drawn."""
    try:
        game.view(UMPIRE, focus=(), log=1)
    except Exception as error:
        game.close()
        cause = str(error).rstrip(".") if isinstance(error, UmpireError) else "it cannot be shown"
        raise bad_file(path, f"the game is damaged ({cause})") from error
    return game
