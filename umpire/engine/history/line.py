"""The line of steps that leads to the present, and the steps that Redo would restore."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from pydantic import ValidationError

from umpire.engine.errors import StorageError
from umpire.engine.rules import Account, Aside, Attempt, System
from umpire.engine.state import Clock, Entity, Settings, Setup, Side, State, adapter

Packed = list[Any]
"""An entity as it is stored, `[tag, fields]`. It is validated only when a state needs it."""

Changes = Mapping[str, Entity | Packed | None]


@dataclass(slots=True)
class Step:
    """The results of one action: whole entities put, and None for those removed."""

    id: int
    parent: int | None
    changes: Changes
    told: Account | dict[str, Any]
    replaced: Changes = field(default_factory=dict)

    @property
    def account(self) -> Account:
        if not isinstance(self.told, Account):
            try:
                self.told = adapter(Account).validate_python(self.told)
            except ValidationError as error:
                raise StorageError(f"The log of step {self.id} is damaged.") from error
        assert isinstance(self.told, Account)
        return self.told


@dataclass(frozen=True, slots=True)
class Commit:
    """One transaction. `head` is the present step, and `tip` the last that Redo reaches."""

    steps: Sequence[Step]
    head: int
    tip: int
    pending: Attempt | None
    asides: Sequence[Aside] = ()


class Store(Protocol):
    """Where a game is kept. Each method stores everything, or raises `StorageError` and stores nothing."""

    def commit(self, commit: Commit) -> None: ...

    def prefer(self, name: str, value: Any) -> None: ...

    def close(self) -> None: ...


class NoStore:
    """For a game that lives in memory alone."""

    def commit(self, commit: Commit) -> None:
        pass

    def prefer(self, name: str, value: Any) -> None:
        pass

    def close(self) -> None:
        pass


class History:
    """Steps are numbered from 1 along `line`; `head` is the present one's number. Reading it runs no rules."""

    def __init__(self, system: System, line: list[Step], head: int, next_id: int) -> None:
        self.line = line
        self.head = head
        self.next_id = next_id
        kinds: tuple[type[Entity], ...] = (Setup, Settings, Clock, Side, system.tables, *system.entities)
        self._kinds = {kind.tag: kind for kind in kinds}
        latest: dict[str, Entity | Packed | None] = {}
        present: Changes = {}
        for number, step in enumerate(line, 1):
            step.replaced = {id: latest.get(id) for id in step.changes}
            latest.update(step.changes)
            if number == head:
                present = latest if number == len(line) else dict(latest)
        self.state = State().after(self._unpacked(present))

    def state_at(self, number: int) -> State:
        changes: dict[str, Entity | Packed | None] = {}
        for step in reversed(self.line[number : self.head]):
            changes.update(step.replaced)
        for step in self.line[self.head : number]:
            changes.update(step.changes)
        return self.state.after(self._unpacked(changes)) if changes else self.state

    def changes_of(self, number: int) -> dict[str, Entity | None]:
        return self._unpacked(self.line[number - 1].changes)

    def branch(self, number: int, results: Sequence[tuple[Mapping[str, Entity | None], Account]]) -> list[Step]:
        """New steps to follow step `number`. They join the line only with `graft`, once they are stored."""
        ids = [self.line[number - 1].id, *range(self.next_id, self.next_id + len(results))]
        return [Step(ids[index + 1], ids[index], *result) for index, result in enumerate(results)]

    def graft(self, number: int, steps: Sequence[Step]) -> None:
        state = self.state_at(number)
        del self.line[number:]
        for step in steps:
            step.replaced = {id: state.maybe(Entity, id) for id in step.changes}
            state = state.after(self._unpacked(step.changes))
            self.line.append(step)
        self.state, self.head, self.next_id = state, len(self.line), steps[-1].id + 1

    def _unpacked(self, changes: Changes) -> dict[str, Entity | None]:
        try:
            return {id: None if one is None else self._entity(id, one) for id, one in changes.items()}
        except (LookupError, TypeError, ValidationError) as error:
            raise StorageError("The game holds a piece that is damaged, or that this version does not know.") from error

    def _entity(self, id: str, one: Entity | Packed) -> Entity:
        entity = self._kinds[one[0]].model_validate(one[1]) if isinstance(one, list) else one
        if getattr(entity, "id", None) != id:  # It could never be changed or removed, and a rule might try for ever.
            raise KeyError(id)
        return entity
