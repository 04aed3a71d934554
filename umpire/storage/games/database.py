"""The SQLite file that holds a game. It uses a rollback journal, so that a copy taken while it is idle is whole."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic_core import to_json

from umpire.engine.errors import StorageError
from umpire.engine.history.line import Commit, Step
from umpire.engine.state import Entity
from umpire.storage.formats.problems import bad_file
from umpire.storage.games.upgrades import FORMAT

SUFFIX = ".umpire"
APPLICATION_ID = int.from_bytes(b"Umpr")
NEWER = "this game comes from a newer version of Umpire, and has been left untouched"

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (
    system TEXT NOT NULL, identity TEXT NOT NULL, head INTEGER, tip INTEGER, pending TEXT, revision INTEGER NOT NULL
);
CREATE TABLE steps (id INTEGER PRIMARY KEY, parent INTEGER, format INTEGER NOT NULL, body TEXT NOT NULL);
CREATE TABLE asides (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
"""


class ReadOnly(StorageError):
    """A game that can be read where it is, but played on only in a copy."""


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    address = path.resolve().as_uri()
    if not address.startswith("file:///"):  # SQLite wants the server of a Windows share as part of the path.
        address = address.replace("file://", "file:////", 1)
    connection = sqlite3.connect(f"{address}?mode={mode}", uri=True, isolation_level=None, timeout=3)
    try:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA trusted_schema = OFF")
        if connection.execute("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')").fetchone():
            raise sqlite3.DatabaseError("it holds a view or a trigger")  # Either could run for ever.
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def fault_in(connection: sqlite3.Connection) -> str:
    """What SQLite finds wrong when it reads every page, if anything."""
    verdict: str = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    return "" if verdict == "ok" else verdict.splitlines()[-1]


def check_header(path: Path) -> None:
    """Refuses, before SQLite touches it, whatever is not a game that this version can read."""
    try:
        if not path.is_file():
            raise bad_file(path, "this is not a file" if path.exists() else "there is no such file")
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise bad_file(path, f"the file cannot be read ({error.strerror})") from None
    if not header:
        raise bad_file(path, "the file is empty")
    if not header.startswith(b"SQLite format 3\0") or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise bad_file(path, "this is not an Umpire game")
    if int.from_bytes(header[60:64]) > FORMAT:
        raise bad_file(path, NEWER)


def locked(path: Path) -> FileLock:
    """Admits one writer. The operating system frees the lock when its process dies."""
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
    """Leaves no lock file. Should that ever admit two writers, each commit's check of the revision stops the second."""
    if lock.is_locked:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()


def write(connection: sqlite3.Connection, commit: Commit) -> None:
    rows = [(step.id, step.parent, FORMAT, _body(step)) for step in commit.steps]
    connection.executemany("INSERT INTO steps VALUES (?, ?, ?, ?)", rows)
    connection.executemany("INSERT INTO asides (body) VALUES (?)", [(_text(aside),) for aside in commit.asides])
    pending = commit.pending and _text(commit.pending)
    connection.execute(
        "UPDATE game SET head = ?, tip = ?, pending = ?, revision = revision + 1", (commit.head, commit.tip, pending)
    )


def _body(step: Step) -> str:
    changes = {id: [one.tag, one] if isinstance(one, Entity) else one for id, one in step.changes.items()}
    return _text({"changes": changes, "account": step.told})


def _text(value: Any) -> str:
    try:
        return to_json(value).decode()
    except ValueError as error:
        raise StorageError(f"This holds a value that a game file cannot, so nothing was stored ({error}).") from error


class GameFile:
    """The store of an open game. `identity` is the same in every copy of one game."""

    def __init__(self, path: Path, connection: sqlite3.Connection, lock: FileLock) -> None:
        self.path = path
        self._connection = connection
        self._lock = lock
        self._inode = path.stat().st_ino
        self.identity: str
        self.revision: int
        self.identity, self.revision = connection.execute("SELECT identity, revision FROM game").fetchone()

    def commit(self, commit: Commit) -> None:
        with self._transaction():
            if self._connection.execute("SELECT revision FROM game").fetchone() != (self.revision,):
                raise StorageError(f"{self.path.name} was changed by another program, so nothing was stored.")
            write(self._connection, commit)
        self.revision += 1

    def prefer(self, name: str, value: Any) -> None:
        with self._transaction():
            self._connection.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?)", (name, json.dumps(value)))

    def copy_to(self, connection: sqlite3.Connection) -> None:
        """Raises `sqlite3.Error` unless the copy is sound, and is the game as this console last stored it."""
        if not self._in_place():
            raise sqlite3.DatabaseError("the file has gone")
        self._connection.execute("BEGIN")
        try:  # The read takes the lock, with a time limit. A backup would wait for it for ever.
            stored = self._connection.execute("SELECT identity, revision FROM game").fetchone()
            self._connection.backup(connection)
        finally:
            self._connection.rollback()
        if stored != (self.identity, self.revision) or fault_in(connection):
            raise sqlite3.DatabaseError("the file has changed")

    def close(self) -> None:
        self._connection.close()
        unlock(self._lock)

    def _in_place(self) -> bool:
        return self.path.exists() and self.path.stat().st_ino == self._inode

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            if not self._in_place():
                raise StorageError(f"{self.path} has been moved or removed, so nothing was stored.")
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._connection.execute("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error):
                    self._connection.execute("ROLLBACK")
                raise
        except (sqlite3.Error, OSError) as error:
            raise StorageError(f"{self.path} could not be written ({error}), so nothing was stored.") from error
