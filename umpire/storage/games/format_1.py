"""Brings a format-1 file's tables to format 2. The bodies of its steps stay as they are."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

STATEMENTS = (
    "ALTER TABLE game ADD COLUMN cancelled TEXT",
    "ALTER TABLE game ADD COLUMN token TEXT",
    "ALTER TABLE steps ADD COLUMN undo INTEGER",
    "ALTER TABLE steps ADD COLUMN origin INTEGER",
    "CREATE TABLE parts (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, body TEXT NOT NULL)",
    "UPDATE steps SET undo = parent, origin = id",
    "UPDATE game SET token = lower(hex(randomblob(16)))",
    # An unfinished action is now held with the id of the next step.
    """UPDATE game SET pending = json_object('attempt', json(pending), 'since', (SELECT max(id) + 1 FROM steps))
    WHERE json_valid(pending)""",
)


class _Step(NamedTuple):
    id: int
    parent: int
    doing: tuple[str, str | None]
    given: tuple[Any, Any]
    lines: list[tuple[str, Any]]


def upgrade(connection: sqlite3.Connection) -> None:
    """Format 1 did not say which step a note is about, nor which steps an Amend ran again. Both are worked out."""
    for statement in STATEMENTS:
        connection.execute(statement)
    notes = [(id, json.loads(body)) for id, body in connection.execute("SELECT id, body FROM asides")]
    steps, undone, amended = list(_steps(connection)) if notes else [], set(), set()
    for id, note in notes:
        verb, _, text = note["line"]["text"].partition(": ")
        about = [one.id for one in steps if one.id < note["before"] and (text, note["line"]["rolls"]) in one.lines]
        if about and verb == "Taken back":
            undone.add(about[-1])
            connection.execute("UPDATE asides SET body = json_set(body, '$.unless', ?) WHERE id = ?", (about[-1], id))
        elif verb == "Amended":
            amended.update(about)
    for old, new in _run_again(steps, undone, amended):
        connection.execute("UPDATE steps SET origin = (SELECT origin FROM steps WHERE id = ?) WHERE id = ?", (old, new))


def _steps(connection: sqlite3.Connection) -> Iterator[_Step]:
    query = "SELECT id, parent, json_extract(body, '$.account') FROM steps WHERE parent < id AND json_valid(body)"
    for id, parent, text in connection.execute(f"{query} ORDER BY id"):
        with suppress(LookupError, TypeError, AttributeError, ValueError):  # It may be an abandoned one.
            account = json.loads(text)
            command, lines = account["command"], [(line["text"], line["rolls"]) for line in account["lines"]]
            dice = [answer["value"] for answer in account["answers"].values() if answer["dice"]]
            yield _Step(id, parent, (command["action"], command["actor"]), (command, dice), lines)


def _run_again(steps: list[_Step], undone: set[int], amended: set[int]) -> Iterator[tuple[int, int]]:
    """An Amend shows as a branch with the same action, followed by the same commands with the same dice."""
    latest_child: dict[int, _Step] = {}
    for index, step in enumerate(steps):
        first = latest_child.get(step.parent)
        if first and first.doing == step.doing and (first.id in amended or first.id not in undone):
            pairs, old = [(first.id, step.id)], first
            while (child := latest_child.get(old.id)) and index + len(pairs) < len(steps):
                old, new = child, steps[index + len(pairs)]
                if new.parent == pairs[-1][1] and new.given == old.given:
                    pairs.append((old.id, new.id))
            if first.id in amended or len(pairs) > 1:
                yield from pairs
        latest_child[step.parent] = step
