"""The SQLite file that holds a game. It uses a rollback journal, so that a copy taken while it is idle is whole."""

from __future__ import annotations

import json
import os
import sqlite3
import sys
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from umpire.engine.errors import StorageError
from umpire.engine.history.line import Commit
from umpire.storage.games.connecting import APPLICATION_ID, connect
from umpire.storage.games.parts import body_of, packed, text_of
from umpire.storage.games.upgrades import FORMAT

if TYPE_CHECKING:
    from filelock import FileLock


SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (
    system TEXT NOT NULL, identity TEXT NOT NULL, head INTEGER, tip INTEGER, pending TEXT, revision INTEGER NOT NULL,
    cancelled TEXT, token TEXT
);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, parent INTEGER, format INTEGER NOT NULL, body TEXT NOT NULL, undo INTEGER, origin INTEGER
);
CREATE TABLE parts (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, body TEXT NOT NULL);
CREATE TABLE asides (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
"""


class ReadOnly(StorageError):
    """A game that can be read where it is, but played on only in a copy."""


class Replaced(StorageError):
    """Another file has taken the place of the open game's."""

    def __init__(self, path: Path, copy: Path) -> None:
        super().__init__(
            f"Another program, such as a sync folder, has changed or replaced {path.name}, so nothing was stored. "
            f"That file is left as it is, and the game as you see it is safe in {copy}."
        )


def fault_in(connection: sqlite3.Connection) -> str:
    """What SQLite finds wrong when it reads every page, if anything."""
    verdict: str = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    return "" if verdict == "ok" else verdict.splitlines()[-1]


def locked(path: Path) -> FileLock:
    """Admits one writer. The operating system frees the lock when its process dies."""
    from filelock import FileLock, Timeout  # The start page comes up sooner without it.

    lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise StorageError(f"{path.name} is open in another console. Close it there first.") from None
    except OSError as error:
        raise ReadOnly(f"The folder of {path.name} cannot be written to ({error.strerror}).") from None
    return lock


def check_writable(path: Path) -> None:
    """Each commit writes a journal beside the file, so the folder counts too."""
    for one, what in ((path.resolve().parent, f"The folder of {path.name}"), (path, path.name)):
        if not os.access(one, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
            raise ReadOnly(f"{what} can be read but not written to.")


def unlock(lock: FileLock) -> None:
    """Leaves no lock file. Should that ever admit two writers, each commit's check of the token stops the second."""
    if lock.is_locked:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()


def write(connection: sqlite3.Connection, commit: Commit) -> None:
    rows = [(one.id, one.parent, FORMAT, body_of(connection, one), one.undo, one.origin) for one in commit.steps]
    connection.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", rows)
    connection.executemany("INSERT INTO asides (body) VALUES (?)", [(text_of(aside),) for aside in commit.asides])
    unfinished = (packed(connection, one) if one else None for one in (commit.pending, commit.cancelled))
    connection.execute(
        "UPDATE game SET head = ?, tip = ?, pending = ?, cancelled = ?, revision = revision + 1",
        (commit.head, commit.tip, *unfinished),
    )


def mark_of(connection: sqlite3.Connection) -> tuple[str, int, str | None]:
    """A file's identity, revision and token. A format-1 file has no token."""
    cursor = connection.execute("SELECT * FROM game")
    row = dict(zip((column[0] for column in cursor.description), cursor.fetchone() or (), strict=False))
    return row.get("identity", ""), row.get("revision", 0), row.get("token")


class GameFile:
    """The store of an open game. `identity` is the same in every copy of one game.

    Each transaction leaves a random token, and checks the last one. It does so on a connection of its own: SQLite would
    trust its cache of a file that had been replaced by one with as many commits.
    `rescue` writes the game from memory to a new file, which is then `rescued`.
    """

    def __init__(
        self, path: Path, mark: tuple[str, int, str | None], lock: FileLock, rescue: Callable[[], Path]
    ) -> None:
        self.path = path
        self.identity, self.revision, self._token = mark
        self._place = path.resolve()
        self._lock = lock
        self._rescue: Callable[[], Path] | None = rescue
        self.rescued: Path | None = None

    def commit(self, commit: Commit) -> None:
        with self._transaction() as connection:
            write(connection, commit)
        self.revision += 1

    def prefer(self, name: str, value: Any) -> None:
        with self._transaction() as connection:
            connection.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?)", (name, json.dumps(value)))

    def copy_to(self, copy: sqlite3.Connection) -> None:
        """Raises `sqlite3.Error` unless the copy is sound, and is the game as this console last stored it."""
        with closing(connect(self._place)) as connection:
            connection.execute("BEGIN")
            if not self._is_ours(connection):  # The read takes the lock, with a time limit. A backup has none.
                raise sqlite3.DatabaseError("the file has changed")
            connection.backup(copy)
        if fault := fault_in(copy):
            raise sqlite3.DatabaseError(fault)

    def close(self) -> None:
        """A game whose file was replaced after its last step is rescued too."""
        with suppress(sqlite3.Error, OSError, StorageError), closing(connect(self._place)) as connection:
            self._check(connection)
        self.release()

    def release(self) -> None:
        """Lets go of a file that the game no longer needs."""
        self._rescue = None
        unlock(self._lock)

    def _is_ours(self, connection: sqlite3.Connection) -> bool:
        return mark_of(connection) == (self.identity, self.revision, self._token)

    def _check(self, connection: sqlite3.Connection) -> None:
        if self._rescue is None:
            raise StorageError(f"{self.path} has been closed, so nothing was stored.")
        if not self._is_ours(connection):
            self.rescued = self.rescued or self._rescue()
            raise Replaced(self.path, self.rescued)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        """Closing the connection rolls back whatever has not been committed."""
        token = uuid.uuid4().hex
        try:
            if not self._place.exists():
                raise StorageError(f"{self.path} has been moved or removed, so nothing was stored.")
            with closing(connect(self._place)) as connection:
                connection.execute("BEGIN IMMEDIATE")
                self._check(connection)
                yield connection
                connection.execute("UPDATE game SET token = ?", (token,))
                connection.execute("COMMIT")
        except (sqlite3.Error, OSError) as error:
            raise StorageError(f"{self.path} could not be written ({error}), so nothing was stored.") from error
        self._token, self.rescued = token, None


def flush(path: Path) -> None:
    """Puts a file, or a folder's list of names, on the disk itself. Windows has no way to do so for a folder."""
    if sys.platform == "win32" and path.is_dir():
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        with suppress(OSError):  # Some network and USB file systems cannot.
            os.fsync(descriptor)
            if sys.platform == "darwin":
                import fcntl

                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
