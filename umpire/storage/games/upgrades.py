"""The ladders from old game files to the present format. Steps are upgraded as they are read, and never rewritten."""

import sqlite3
from collections.abc import Callable
from typing import Any

from umpire.storage.games import format_1

Upgrade = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Takes a system's id and a step's body in one format, and returns the body in the next."""

LADDER: dict[int, Upgrade] = {1: lambda system, body: body}
"""By the format that each starts from."""

TABLES: dict[int, Callable[[sqlite3.Connection], None]] = {1: format_1.upgrade}
"""For the formats whose tables the next one changed."""

FORMAT = 2


def upgraded(system: str, body: dict[str, Any], version: int) -> dict[str, Any]:
    for rung in range(version, FORMAT):
        body = LADDER[rung](system, body)
    return body


def format_of(connection: sqlite3.Connection) -> int:
    return max(1, int(connection.execute("PRAGMA user_version").fetchone()[0]))


def upgrade_tables(connection: sqlite3.Connection) -> None:
    """Call it within a transaction, so that the file is upgraded wholly or not at all."""
    for rung in range(format_of(connection), FORMAT):
        if rung in TABLES:
            TABLES[rung](connection)
        connection.execute(f"PRAGMA user_version = {rung + 1}")
