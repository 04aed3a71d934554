"""What a list of games shows of each, read without loading its steps or its rules."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from umpire.storage.formats.problems import bad_file
from umpire.storage.games.connecting import check_header, connect
from umpire.systems import CAMPAIGN

_LAST_CLOCK = """
WITH RECURSIVE back(parent, put) AS (
    SELECT head, NULL FROM game
    UNION
    SELECT steps.parent, json_extract(body, '$.changes.clock') FROM back JOIN steps ON id = back.parent
    WHERE back.put IS NULL
) SELECT put FROM back WHERE put IS NOT NULL
"""
_SETUP = "SELECT json_extract(body, '$.changes.setup') FROM steps ORDER BY id LIMIT 1"


class Summary(NamedTuple):
    """`played` is when the file last changed, in seconds since the epoch."""

    path: Path
    system: str
    identity: str
    scenario: str
    title: str
    turn: int
    last_turn: int | None
    over: bool
    played: float
    preferences: dict[str, object]
    revision: int = 0

    @property
    def is_campaign(self) -> bool:
        return self.system.endswith(CAMPAIGN)


def summary_of(path: Path) -> Summary:
    check_header(path)
    try:
        with closing(connect(path)) as connection:
            system, identity, revision = connection.execute("SELECT system, identity, revision FROM game").fetchone()
            setup, clock = (_fields(connection, query) for query in (_SETUP, _LAST_CLOCK))
            preferences = {name: json.loads(value) for name, value in connection.execute("SELECT * FROM preferences")}
        where = int(clock["turn"]), clock["last_turn"], bool(clock["over"])
        names = str(system), str(identity), str(setup["scenario"]), str(setup["title"])
        return Summary(path, *names, *where, path.stat().st_mtime, preferences, int(revision))
    except (sqlite3.Error, OSError, ValueError, LookupError, TypeError) as error:
        raise bad_file(path, "the game is damaged") from error


def _fields(connection: sqlite3.Connection, query: str) -> Any:
    """A format-1 step holds the entity itself, and a later one the id of its part."""
    (put,) = connection.execute(query).fetchone()
    if isinstance(put, int):
        (put,) = connection.execute("SELECT body FROM parts WHERE id = ?", (put,)).fetchone()
    return json.loads(put)[1]
