"""Correcting only the present: what an Amend changed in its own step is carried to now, unless play has passed it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from umpire.engine.errors import BadInput
from umpire.engine.history.line import History
from umpire.engine.state import Entity, Piece, State
from umpire.engine.state.naming import entity_name, name_of
from umpire.engine.words import listed

WHOLE = ""
"""In place of a field's name: the entity itself comes or goes."""


@dataclass(frozen=True, slots=True)
class Difference:
    """One field that an Amend would change. One that is not `safe` is left alone unless the umpire asks for it."""

    id: str
    field: str
    value: Any
    words: str
    safe: bool

    @property
    def key(self) -> str:
        return f"{self.id}/{self.field}"


def differences(history: History, number: int, was: State, amended: State, replayed: State) -> list[Difference]:
    """`was` and `amended` follow step `number`. `replayed` is the present that the later steps would lead to.

    A field is safe if neither line of play has changed it since. What is no piece keeps track of a turn, so it is
    safe only within that turn, and while the clock is not in question.
    """
    now, found = history.state, []
    same_turn = was.clock == amended.clock and was.clock.turn == now.clock.turn
    for id in dict.fromkeys(one.id for one in (*was, *amended)):
        old, new, present = (state.maybe(Entity, id) for state in (was, amended, now))
        if old == new or (old and not present):
            continue
        since = list(_versions(history, number, id))
        for field in (
            [name for name in new.__dict__ if _read(old, name) != _read(new, name)] if old and new else [WHOLE]
        ):
            untouched = all(_read(one, field) == _read(old, field) for one in since)
            lasting = _read(replayed.maybe(Entity, id), field) == _read(new, field)
            safe = untouched and lasting and (same_turn or isinstance(old or new, Piece))
            value = new if field == WHOLE else _carried(field, old, new, present)
            if field == WHOLE or value != _read(present, field):
                found.append(Difference(id, field, value, _words(now, present or new, field, value), safe))
    return found


def corrected(state: State, found: Sequence[Difference], keys: Collection[str]) -> dict[str, Entity | None]:
    """The changes that apply the differences with these keys."""
    chosen = [one for one in found if one.key in keys]
    changes: dict[str, Entity | None] = {one.id: one.value for one in chosen if one.field == WHOLE}
    for id in dict.fromkeys(one.id for one in chosen if one.field != WHOLE):
        try:
            changes[id] = state[id].but(**{one.field: one.value for one in chosen if one.id == id})
        except ValidationError:
            raise BadInput(f"The change no longer fits {getattr(state[id], 'name', id)}. Use Adjust instead.") from None
    return changes


def _versions(history: History, number: int, id: str) -> Iterator[Entity | None]:
    for later in range(number + 1, history.head + 1):
        if id in history.line[later - 1].changes:
            yield history.changes_of(later)[id]


def _read(entity: Entity | None, field: str) -> Any:
    return entity and (field == WHOLE or entity.__dict__.get(field))


def _carried(field: str, old: Entity | None, new: Entity | None, present: Entity | None) -> Any:
    """A count that has moved on since, such as wounds, is shifted by the difference. Anything else is replaced."""
    was, value, stands = (_read(one, field) for one in (old, new, present))
    if present and type(was) is type(value) is type(stands) is int:
        with suppress(ValidationError):
            return _read(present.but(**{field: stands + value - was}), field)
    return value


def _words(state: State, entity: Entity | None, field: str, value: Any) -> str:
    assert entity
    name = entity_name(state, entity)
    if field == WHOLE:
        return f"{name} is {'put in' if value else 'taken out'}"
    title, shown = entity.title_of(field), _plain(state, value)
    return f"{name}: {title[0].lower()}{title[1:]}" + (f" becomes {shown}" if shown else " changes")


def _plain(state: State, value: Any) -> str:
    """Nothing for a value that would not read as words."""
    match value:
        case bool():
            return "yes" if value else "no"
        case None | "" | ():
            return "none"
        case int() | float():
            return f"{round(value, 1):g}"
        case str():
            return name_of(state, value)[:40]
        case tuple() if all(isinstance(one, str) for one in value):
            return listed(name_of(state, one) for one in value)
        case _:
            return ""
