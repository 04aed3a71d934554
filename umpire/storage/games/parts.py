"""Each entity, account and long text is stored once, as a part, however many steps hold it."""

import hashlib
import json
import sqlite3
from typing import Any

from pydantic_core import from_json, to_json

from umpire.engine.errors import StorageError
from umpire.engine.history.line import Step
from umpire.engine.state import Entity

LONG = 4096
"""A text of this length, such as a picture, is a part of its own. `{"$": id}` stands in its place."""


def body_of(connection: sqlite3.Connection, step: Step) -> str:
    """A step's row, which gives the ids of its parts."""
    changes = {
        id: one and _stored(connection, packed(connection, [one.tag, one] if isinstance(one, Entity) else one))
        for id, one in step.changes.items()
    }
    return text_of({"changes": changes, "account": _stored(connection, packed(connection, step.told))})


def packed(connection: sqlite3.Connection, value: Any) -> str:
    """As JSON, without its long texts. A key of its own that begins with `$` gains another."""

    def lightened(value: Any) -> Any:
        if isinstance(value, dict):
            return {f"${key}" if key.startswith("$") else key: lightened(one) for key, one in value.items()}
        if isinstance(value, list):
            return [lightened(one) for one in value]
        return {"$": _stored(connection, text_of(value))} if isinstance(value, str) and len(value) >= LONG else value

    text = text_of(value)
    return text_of(lightened(json.loads(text))) if len(text) >= LONG or '"$' in text else text


def text_of(value: Any) -> str:
    try:
        return to_json(value).decode()
    except ValueError as error:
        raise StorageError(f"This holds a value that a game file cannot, so nothing was stored ({error}).") from error


def _stored(connection: sqlite3.Connection, text: str) -> int:
    digest = hashlib.sha256(text.encode()).digest()[:16]
    if found := connection.execute("SELECT id FROM parts WHERE digest = ?", (digest,)).fetchone():
        return int(found[0])
    return connection.execute("INSERT INTO parts (digest, body) VALUES (?, ?)", (digest, text)).lastrowid or 0


class Parts:
    """Reads a file's parts. Steps that hold the same one share it in memory too."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._texts: dict[int, str] = dict(connection.execute("SELECT id, body FROM parts"))
        self._read: dict[int, Any] = {}

    def body(self, text: str, *, shared: bool) -> dict[str, Any]:
        """A step's body with its parts in place. One that an upgrade may change must not be `shared`."""
        body, part = from_json(text), self._part if shared else lambda id: self.unpacked(self._texts[id])
        return {
            "changes": {id: one and part(one) for id, one in body["changes"].items()},
            "account": part(body["account"]),
        }

    def unpacked(self, text: str) -> Any:
        return json.loads(text, object_hook=self._filled) if '"$' in text else from_json(text)

    def _part(self, id: int) -> Any:
        if id not in self._read:
            self._read[id] = self.unpacked(self._texts[id])
        return self._read[id]

    def _filled(self, mapping: dict[str, Any]) -> Any:
        if "$" not in mapping:
            return {key.removeprefix("$"): value for key, value in mapping.items()}
        if not self._texts[mapping["$"]].startswith('"'):  # Parts within parts could be made to fill the memory.
            raise ValueError("a long text is not one")
        return self._part(mapping["$"])
