"""The ladders from old game files to the present format. Steps are upgraded as they are read, and never rewritten."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from umpire.storage.games import format_1

if TYPE_CHECKING:
    from umpire.engine.rules import System

Upgrade = Callable[["System", dict[str, Any]], dict[str, Any]]
"""Takes the game's system and a step's body in one format, and returns the body in the next."""


def _with_every_option(system: System, body: dict[str, Any]) -> dict[str, Any]:
    """A game that was begun before a rule became an option plays on under the rule that it had."""
    if settings := body["changes"].get("settings"):
        former = {one.id: one.default if one.former is None else one.former for one in system.options}
        settings[1]["options"] = former | settings[1]["options"]
    return body


LADDER: dict[int, Upgrade] = {1: _with_every_option}
"""By the format that each starts from."""

TABLES: dict[int, Callable[[sqlite3.Connection], None]] = {1: format_1.upgrade}
"""For the formats whose tables the next one changed."""

FORMAT = 2


def upgraded(system: System, body: dict[str, Any], version: int) -> dict[str, Any]:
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
