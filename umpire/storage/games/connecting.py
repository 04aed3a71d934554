"""Knowing a game's file, and connecting to it safely. A list of games needs no more than this."""

import sqlite3
from pathlib import Path

from umpire.storage.formats.problems import bad_file
from umpire.storage.games.upgrades import FORMAT

SUFFIX = ".umpire"
APPLICATION_ID = int.from_bytes(b"Umpr")
NEWER = "this game comes from a newer version of Umpire, and has been left untouched"


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    address = path.resolve().as_uri()
    if not address.startswith("file:///"):  # SQLite wants the server of a Windows share as part of the path.
        address = address.replace("file://", "file:////", 1)
    connection = sqlite3.connect(f"{address}?mode={mode}", uri=True, isolation_level=None, timeout=3)
    try:
        connection.execute("PRAGMA synchronous = EXTRA")  # FULL would not flush the removal of the journal.
        connection.execute("PRAGMA fullfsync = ON")  # Without it, macOS leaves writes in the drive's cache.
        connection.execute("PRAGMA trusted_schema = OFF")
        if connection.execute("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')").fetchone():
            raise sqlite3.DatabaseError("it holds a view or a trigger")  # Either could run for ever.
    except sqlite3.Error:
        connection.close()
        raise
    return connection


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
