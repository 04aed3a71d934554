"""From the rows of a game file to a game. It runs no rules."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from umpire.engine.errors import BadInput, StorageError
from umpire.engine.game import Game
from umpire.engine.history.answering import READ_AS
from umpire.engine.history.line import History, Step
from umpire.engine.progress import counted
from umpire.engine.rules import Aside, Cancelled, System, Unfinished
from umpire.engine.state import Setup, adapter
from umpire.storage.catalogue.games import system_in, system_named
from umpire.storage.games.connecting import NEWER
from umpire.storage.games.parts import Parts
from umpire.storage.games.upgrades import FORMAT, upgraded


def load(connection: sqlite3.Connection) -> Game:
    """Call it within a transaction."""
    query = "SELECT system, identity, head, tip, pending, cancelled, revision + 0 = revision FROM game"
    system_id, identity, head, tip, waiting, set_aside, numbered = connection.execute(query).fetchone()
    if not (numbered and isinstance(identity, str)):
        raise ValueError("its first row is wrong")
    system, parts = _system(connection, system_id), Parts(connection)
    steps = _steps(connection, parts, system, {head, tip})
    asides = [adapter(Aside).validate_json(row[0]) for row in connection.execute("SELECT body FROM asides ORDER BY id")]
    pending: Unfinished | None = _unless_damaged(Unfinished, parts, waiting)
    cancelled: list[Cancelled] = _unless_damaged(list[Cancelled], parts, set_aside) or []
    actions = [one.action for one in cancelled] + ([pending] if pending else [])
    last = connection.execute("SELECT max(id) FROM steps").fetchone()[0]
    next_id = max([last + 1, *(one.before for one in asides), *(one.since for one in actions)])
    line = _line_to(steps, tip)
    if head not in line:
        line = _line_to(steps, head)
    others = [step for id, step in steps.items() if id not in line]
    try:
        history = History(system, list(line.values()), list(line).index(head) + 1, next_id, others, tip)
    except StorageError as error:
        raise BadInput(str(error)) from error
    history.state.one(Setup)
    preferences = dict(_preferences(connection))
    return Game(
        system, history, pending=pending, cancelled=cancelled, asides=asides, preferences=preferences, identity=identity
    )


def _system(connection: sqlite3.Connection, id: str) -> System:
    """A game from a file is played by its own copy of that, whatever has become of the file."""
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'definition'").fetchone():
        return system_named(id)
    (text,) = connection.execute("SELECT body FROM definition").fetchone()
    return system_in(text, "its own copy of the rules", stored=True)


def _steps(connection: sqlite3.Connection, parts: Parts, system: System, wanted: set[int]) -> dict[int, Step]:
    """Those that are wanted, and all that Undo can reach from them."""
    steps = {}
    query = "SELECT id, parent, undo, origin, format, body FROM steps ORDER BY id DESC"
    rows = counted(connection.execute(query).fetchall(), "Reading the game")
    for id, parent, undo, origin, version, text in rows:
        if id not in wanted:
            continue
        if version > FORMAT:
            raise BadInput(NEWER)
        if not (0 < origin <= id and (parent is undo is None or (parent < id and undo < id))):
            raise ValueError(f"step {id} is out of place")
        body = json.loads(text) if version == 1 else parts.body(text, shared=version == FORMAT)
        body = upgraded(system, body, version)
        steps[id] = Step(id, parent, body["changes"], body["account"], undo, origin)
        wanted |= {parent, undo} - {None}
    if wanted - steps.keys() or sum(step.parent is None for step in steps.values()) != 1:
        raise ValueError("a step is missing")
    return steps


def _line_to(steps: dict[int, Step], id: int | None) -> dict[int, Step]:
    line = []
    while id is not None:
        line.append(steps[id])
        id = steps[id].parent
    return {step.id: step for step in reversed(line)}


def _unless_damaged(kind: Any, parts: Parts, text: str | None) -> Any:
    """A damaged unfinished action is dropped: it must not cost the finished ones."""
    with suppress(ValueError, LookupError, TypeError):
        return adapter(kind).validate_python(parts.unpacked(text)) if text else None
    return None


def _preferences(connection: sqlite3.Connection) -> Iterator[tuple[str, Any]]:
    """One that is damaged is dropped."""
    for name, value in connection.execute("SELECT name, value FROM preferences"):
        with suppress(ValueError, TypeError):
            read = json.loads(value)
            yield name, adapter(READ_AS[name]).validate_python(read) if name in READ_AS else read
