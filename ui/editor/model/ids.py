"""Gives a piece another id. Whatever named it goes on doing so."""

import re
from collections.abc import Collection
from typing import Any

from ui.editor.model.mission import following
from umpire.engine.errors import BadInput
from umpire.engine.state import Record
from umpire.mechanics.missions.places import as_id
from umpire.mechanics.missions.script import Scripted

_OF_PIECES = ("anyone", "everyone", "affected", "hidden", "secret", "piece", "arrivals", "captive")
_EXPRESSIONS = ("condition", "to", "by")


def with_id(scenario: Any, old: str, new: str, fields: Collection[str], taken: Collection[str]) -> Any:
    """`fields` are the game's own that hold a piece's id. `taken` are the ids of what a mission can name."""
    others = {one.id for one in (*scenario.pieces, *scenario.sides)} | {as_id(one.squad) for one in scenario.pieces}
    if new != old and (new in others or new in taken):
        raise BadInput(f"Something else has the id {new}.")

    def changed(value: Any, name: str) -> Any:
        if isinstance(value, Record):
            parts = {field: changed(one, field) for field, one in value if field != "table"}
            parts = {field: one for field, one in parts.items() if one != getattr(value, field)}
            return value.but(**parts) if parts else value
        if isinstance(value, tuple):
            return tuple(changed(one, name) for one in value)
        if isinstance(value, dict):
            return {key: changed(one, "") for key, one in value.items()}
        if isinstance(value, str) and name in _EXPRESSIONS:
            return re.sub(f"(['\"]){re.escape(old)}\\1", f"'{new}'", value)
        return new if value == old and name in (*fields, "who") else value

    if isinstance(scenario, Scripted):
        scenario = following(scenario, _OF_PIECES, old, new)
    pieces = [one.but(id=new) if one.id == old else one for one in changed(scenario.pieces, "")]
    rest = {name: changed(value, name) for name, value in scenario if name not in ("table", "pieces")}
    return scenario.but(pieces=pieces, **{name: one for name, one in rest.items() if one != getattr(scenario, name)})
