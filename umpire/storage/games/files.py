"""Making, opening and copying game files. Opening a game runs no rules."""

import json
import os
import sqlite3
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock
from pydantic import ValidationError

from umpire.engine.errors import BadInput, StorageError
from umpire.engine.game import Game
from umpire.engine.history.line import Commit
from umpire.storage import folders
from umpire.storage.catalogue.games import source_of
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.replacing import replace
from umpire.storage.games.connecting import SUFFIX, check_header, connect
from umpire.storage.games.database import (
    SCHEMA,
    GameFile,
    ReadOnly,
    check_writable,
    fault_in,
    flush,
    locked,
    mark_of,
    unlock,
    write,
)
from umpire.storage.games.loading import load
from umpire.storage.games.upgrades import FORMAT, format_of, upgrade_tables


def free_name(folder: Path, stem: str) -> Path:
    stem = folders.not_a_device(stem, "game")
    names = (folder / f"{stem}{'' if number == 1 else f'-{number}'}{SUFFIX}" for number in count(1))
    return next(path for path in names if not os.path.lexists(path))


def keep(game: Game, path: Path) -> Game:
    """Writes the game as it is in memory to a new file, and stores every later step there."""
    if os.path.lexists(path):
        raise StorageError(f"{path} already exists, and a game is never written over.")
    with ExitStack() as undo:
        _make_folder(path)
        lock = locked(path)
        undo.callback(unlock, lock)
        _create(path, lambda connection: _fill(connection, game))
        with _reading(path), closing(connect(path)) as connection:
            old, game.store = game.store, _store(game, path, connection, lock)
        undo.pop_all()
    old.release() if isinstance(old, GameFile) else old.close()
    return game


def save_copy(game: Game, path: Path) -> None:
    """A whole copy at any moment, with its abandoned branches while the file is sound. Play goes on in the original."""
    store = game.store
    if isinstance(store, GameFile) and path.resolve() == store.path.resolve():
        raise StorageError("A copy needs another name than the game's own.")
    _make_folder(path)
    with ExitStack() as stack:
        if path.exists():
            stack.callback(unlock, locked(path))
        if isinstance(store, GameFile):
            with suppress(StorageError):
                return _create(path, store.copy_to)
        return _create(path, lambda connection: _fill(connection, game))


def open_game(path: str | os.PathLike[str]) -> Game:
    """A game to play on. Close it when done. An older file is upgraded, wholly or not at all, if it can be read."""
    path = Path(path)
    check_header(path)
    check_writable(path)
    with ExitStack() as undo, _reading(path):
        lock = locked(path)
        undo.callback(unlock, lock)
        with closing(connect(path)) as connection:
            connection.execute("BEGIN")
            upgrade_tables(connection)
            game = load(connection)
            game.store = _store(game, path, connection, lock)
            connection.execute("COMMIT")
        undo.pop_all()
    return game


def read_game(path: str | os.PathLike[str]) -> Game:
    """A game to look at, even while a console has it open. Nothing done to it is stored, not even an upgrade."""
    path = Path(path)
    check_header(path)
    with _reading(path), closing(connect(path)) as connection:
        connection.execute("BEGIN")
        if format_of(connection) == FORMAT:
            return load(connection)
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            connection.backup(copy)
            upgrade_tables(copy)
            return load(copy)


def verify(path: Path) -> None:
    """Has SQLite check every page, including those that opening the game would not read."""
    check_header(path)
    with _reading(path), closing(connect(path)) as connection:
        if fault := fault_in(connection):
            raise ValueError(fault)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (
        sqlite3.Error,
        ValidationError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
    ) as error:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith("SQLITE_BUSY"):
            raise StorageError(f"{path} is being written by another program. Try again when it has finished.") from None
        if code.startswith(("SQLITE_FULL", "SQLITE_IOERR_WRITE")):
            raise ReadOnly(f"{path} cannot be written to ({error}), and has been left as it was.") from None
        if code.startswith("SQLITE_READONLY") or (code == "SQLITE_CANTOPEN" and Path(f"{path}-journal").exists()):
            raise ReadOnly(f"{path} was left in mid-step, and cannot be tidied where it is read-only.") from None
        raise bad_file(
            path, f"the game is damaged ({str(error).splitlines()[0] if str(error) else 'no steps'})"
        ) from error
    except BadInput as error:
        raise bad_file(path, str(error)) from error


def _store(game: Game, path: Path, connection: sqlite3.Connection, lock: FileLock) -> GameFile:
    def rescued_to(folder: Path) -> Path:
        _make_folder(copy := free_name(folder, f"{path.stem}-rescued"))
        _create(copy, lambda connection: _fill(connection, game))
        return copy

    def rescue() -> Path:
        with suppress(StorageError):
            return rescued_to(path.parent)
        return rescued_to(folders.games())

    return GameFile(path, mark_of(connection), lock, rescue)


def _fill(connection: sqlite3.Connection, game: Game) -> None:
    """The revision goes on from the game's last file, so that the new one is known to be the later."""
    history, revision = game.history, game.store.revision if isinstance(game.store, GameFile) else 0
    connection.executescript(f"BEGIN; {SCHEMA}")
    row = game.system.id, game.identity, revision, uuid.uuid4().hex
    connection.execute("INSERT INTO game (system, identity, revision, token) VALUES (?, ?, ?, ?)", row)
    if definition := source_of(game.system):
        connection.execute("CREATE TABLE definition (body TEXT NOT NULL)")
        connection.execute("INSERT INTO definition VALUES (?)", (definition,))
    steps = list(history.steps.values())
    write(connection, Commit(steps, history.present.id, history.tip, game.pending, game.cancelled, game.asides))
    preferences = [(name, json.dumps(value)) for name, value in game.preferences.items()]
    connection.executemany("INSERT INTO preferences VALUES (?, ?)", preferences)
    connection.execute("COMMIT")


def _make_folder(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"The folder {path.parent} cannot be made ({error.strerror}).") from None


def _create(path: Path, fill: Callable[[sqlite3.Connection], None]) -> None:
    """Builds the file under another name, so that a name ending in `.umpire` is always a whole game."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.part")
    try:
        with closing(connect(draft, "rwc")) as connection:
            fill(connection)
        # A journal left by an earlier file of this name would be rolled back into the new one.
        Path(f"{path}-journal").unlink(missing_ok=True)
        replace(draft, path)
        flush(path.parent)
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"{path} could not be written ({error}).") from error
    finally:
        for litter in (draft, Path(f"{draft}-journal")):
            with suppress(OSError):
                litter.unlink()
