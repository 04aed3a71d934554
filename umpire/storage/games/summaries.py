"""What a list of games shows of each, read without loading its steps or its rules."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from umpire.storage.formats.problems import bad_file
from umpire.storage.games.database import check_header, connect
from umpire.systems import CAMPAIGN

_LAST_CLOCK = """
WITH RECURSIVE back(parent, clock) AS (
    SELECT head, NULL FROM game
    UNION
    SELECT steps.parent, json_extract(body, '$.changes.clock[1]') FROM back JOIN steps ON id = back.parent
    WHERE back.clock IS NULL
) SELECT clock FROM back WHERE clock IS NOT NULL
"""
_SETUP = "SELECT json_extract(body, '$.changes.setup[1]') FROM steps ORDER BY id LIMIT 1"


@dataclass(frozen=True, slots=True)
class Summary:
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

    @property
    def is_campaign(self) -> bool:
        return self.system.endswith(CAMPAIGN)


def summary_of(path: Path) -> Summary:
    check_header(path)
    try:
        with closing(connect(path)) as connection:
            system, identity = connection.execute("SELECT system, identity FROM game").fetchone()
            setup, clock = (json.loads(connection.execute(query).fetchone()[0]) for query in (_SETUP, _LAST_CLOCK))
            preferences = {name: json.loads(value) for name, value in connection.execute("SELECT * FROM preferences")}
        where = int(clock["turn"]), clock["last_turn"], bool(clock["over"])
        names = str(system), str(identity), str(setup["scenario"]), str(setup["title"])
        return Summary(path, *names, *where, path.stat().st_mtime, preferences)
    except (sqlite3.Error, OSError, ValueError, LookupError, TypeError) as error:
        raise bad_file(path, "the game is damaged") from error
