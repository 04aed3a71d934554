"""Making, opening and copying game files. Opening a game runs no rules."""

import json
import os
import sqlite3
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from umpire.engine.errors import BadInput, StorageError
from umpire.engine.game import Game
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.history.line import Commit, History, Step
from umpire.engine.rules import Aside, Attempt
from umpire.engine.state import Setup, adapter
from umpire.storage.formats.problems import bad_file
from umpire.storage.games.database import (
    NEWER,
    SCHEMA,
    SUFFIX,
    GameFile,
    ReadOnly,
    check_header,
    check_writable,
    connect,
    fault_in,
    locked,
    unlock,
    write,
)
from umpire.storage.games.upgrades import FORMAT, upgraded
from umpire.systems import system_named


def free_name(folder: Path, stem: str) -> Path:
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
        old, game.store = game.store, GameFile(path, connect(path), lock)
        undo.pop_all()
    old.close()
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


def open_game(path: Path) -> Game:
    """A game to play on. Close it when done."""
    check_header(path)
    check_writable(path)
    with ExitStack() as undo, _reading(path):
        lock = locked(path)
        undo.callback(unlock, lock)
        connection = undo.enter_context(closing(connect(path)))
        game = _load(connection)
        game.store = GameFile(path, connection, lock)
        undo.pop_all()
    return game


def read_game(path: Path) -> Game:
    """A game to look at, even while a console has it open. Nothing done to it is stored."""
    check_header(path)
    with _reading(path), closing(connect(path)) as connection:
        return _load(connection)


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
        if code.startswith("SQLITE_READONLY") or (code == "SQLITE_CANTOPEN" and Path(f"{path}-journal").exists()):
            raise ReadOnly(f"{path} was left in mid-step, and cannot be tidied where it is read-only.") from None
        raise bad_file(
            path, f"the game is damaged ({str(error).splitlines()[0] if str(error) else 'no steps'})"
        ) from error
    except BadInput as error:
        raise bad_file(path, str(error)) from error


def _load(connection: sqlite3.Connection) -> Game:
    connection.execute("BEGIN")
    query = "SELECT system, identity, head, tip, pending, revision + 0 = revision FROM game"
    system_id, identity, head, tip, pending, counted = connection.execute(query).fetchone()
    if not (counted and isinstance(identity, str)):
        raise ValueError("its first row is wrong")
    rows = {row[0]: row for row in connection.execute("SELECT id, parent, format, body FROM steps")}
    asides = [
        adapter(Aside).validate_json(body) for (body,) in connection.execute("SELECT body FROM asides ORDER BY id")
    ]
    preferences = dict(_preferences(connection))
    connection.execute("COMMIT")
    next_id, line = max([max(rows) + 1, *(aside.before for aside in asides)]), []
    while tip is not None:
        id, tip, version, text = rows.pop(tip)
        if version > FORMAT:
            raise BadInput(NEWER)
        body = upgraded(system_id, json.loads(text), version)
        line.append(Step(id, tip, body["changes"], body["account"]))
    line.reverse()
    system = system_named(system_id)
    try:
        history = History(system, line, [step.id for step in line].index(head) + 1, next_id)
    except StorageError as error:
        raise BadInput(str(error)) from error
    history.state.one(Setup)
    attempt = _unfinished(pending)
    return Game(system, history, pending=attempt, asides=asides, preferences=preferences, identity=identity)


def _preferences(connection: sqlite3.Connection) -> Iterator[tuple[str, Any]]:
    """One that is damaged is dropped."""
    for name, value in connection.execute("SELECT name, value FROM preferences"):
        with suppress(ValueError, TypeError):
            read = json.loads(value)
            yield name, adapter(list[str]).validate_python(read) if name == TYPED_DICE else read


def _unfinished(text: str | None) -> Attempt | None:
    """A damaged unfinished action is dropped: it must not cost the finished ones."""
    try:
        return adapter(Attempt).validate_json(text) if text else None
    except ValidationError:
        return None


def _fill(connection: sqlite3.Connection, game: Game) -> None:
    history, waiting = game.history, game.waiting
    connection.executescript(f"BEGIN; {SCHEMA}")
    connection.execute("INSERT INTO game VALUES (?, ?, NULL, NULL, NULL, 0)", (game.system.id, game.identity))
    head, tip = history.line[history.head - 1].id, history.line[-1].id
    write(connection, Commit(history.line, head, tip, waiting.run.attempt if waiting else None, game.asides))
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
        draft.replace(path)
        _flush_folder(path.parent)
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"{path} could not be written ({error}).") from error
    finally:
        for litter in (draft, Path(f"{draft}-journal")):
            with suppress(OSError):
                litter.unlink()


def _flush_folder(folder: Path) -> None:
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # Some network and USB file systems cannot, and the file is whole by now.
                os.fsync(descriptor)
        finally:
            os.close(descriptor)
