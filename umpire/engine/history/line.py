"""The line of steps that leads to the present, and the other steps that Undo and Redo can reach."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from pydantic import ValidationError

from umpire.engine.errors import StorageError
from umpire.engine.rules import Account, Aside, Cancelled, System, Unfinished
from umpire.engine.state import Clock, Entity, Settings, Setup, Side, State, adapter
from umpire.engine.state.looks import Photo

Packed = list[Any]
"""An entity as it is stored, `[tag, fields]`. It is validated only when a state needs it."""

Changes = Mapping[str, Entity | Packed | None]


@dataclass(slots=True)
class Step:
    """The results of one action: whole entities put, and None for those removed.

    `undo` is the step that was the present before the input that made this one. That is its parent, unless the input
    was an Amend. `origin` is its own id, or that of the step which an Amend ran again to make it.
    """

    id: int
    parent: int | None
    changes: Changes
    told: Account | dict[str, Any]
    undo: int | None
    origin: int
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


class Result(NamedTuple):
    """A step that is not yet in the tree."""

    changes: Mapping[str, Entity | None]
    account: Account
    origin: int | None = None


class Route(NamedTuple):
    """A way to another present: along the line to step number `fork`, and then by `steps`, which lead to `state`."""

    fork: int
    steps: Sequence[Step]
    state: State


@dataclass(frozen=True, slots=True)
class Commit:
    """One transaction. `head` is the present step, and `tip` the last that Redo reaches."""

    steps: Sequence[Step]
    head: int
    tip: int
    pending: Unfinished | None
    cancelled: Sequence[Cancelled] = ()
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
    """Steps are numbered from 1 along `line`; `head` is the present one's number. Reading it runs no rules.

    `steps` holds, by rising id, all that Undo and Redo can reach. Redo ends at the one whose id is `tip`.
    """

    def __init__(
        self, system: System, line: list[Step], head: int, next_id: int, others: Iterable[Step] = (), tip: int = 0
    ) -> None:
        self.line = line
        self.head = head
        self.next_id = next_id
        self.steps = {step.id: step for step in sorted((*line, *others), key=lambda step: step.id)}
        self.tip = tip or line[-1].id
        kinds: tuple[type[Entity], ...] = (Setup, Settings, Clock, Side, Photo, system.tables, *system.entities)
        self._kinds = {kind.tag: kind for kind in kinds}
        latest: dict[str, Entity | Packed | None] = {}
        present: Changes = {}
        for number, step in enumerate(line, 1):
            step.replaced = {id: latest.get(id) for id in step.changes}
            latest.update(step.changes)
            if number == head:
                present = latest if number == len(line) else dict(latest)
        self.state = State().after(self._unpacked(present))

    @property
    def present(self) -> Step:
        return self.line[self.head - 1]

    @property
    def ahead(self) -> Step | None:
        """The step that Redo would make the present."""
        step, present = self.steps[self.tip], self.present.id
        while step.undo and step.undo > present:
            step = self.steps[step.undo]
        return step if step.undo == present else None

    def first_of(self, step: Step) -> Step:
        """The first step of the input that ended with this one."""
        while step.parent and self.steps[step.parent].undo == step.undo:
            step = self.steps[step.parent]
        return step

    def done(self) -> set[int]:
        """The ids of the steps that have been made and not undone, even if an Amend has replaced them."""
        ids, step = {self.present.id}, self.present
        while step.parent and step.undo:
            parent = self.steps[step.parent]
            step = parent if parent.undo == step.undo else self.steps[step.undo]
            ids.add(step.id)
        return ids

    def left_behind(self, last: Step) -> list[Step]:
        """The steps up to `last` that do not lead to the present, in order."""
        here, steps = {step.id for step in self.line[: self.head]}, []
        while last.id not in here and last.parent:
            steps.append(last)
            last = self.steps[last.parent]
        return steps[::-1]

    def state_at(self, number: int) -> State:
        changes: dict[str, Entity | Packed | None] = {}
        for step in reversed(self.line[number : self.head]):
            changes.update(step.replaced)
        for step in self.line[self.head : number]:
            changes.update(step.changes)
        return self.state.after(self._unpacked(changes)) if changes else self.state

    def changes_of(self, number: int) -> dict[str, Entity | None]:
        return self._unpacked(self.line[number - 1].changes)

    def route_to(self, id: int) -> Route:
        steps = []
        while (index := bisect_left(self.line, id, key=_id)) == len(self.line) or self.line[index].id != id:
            steps.append(self.steps[id])
            id = steps[-1].parent or self.line[0].id
        return self._route(index + 1, steps[::-1])

    def branch(self, number: int, results: Sequence[Result]) -> Route:
        """New steps to follow step `number`."""
        ids = [self.line[number - 1].id, *range(self.next_id, self.next_id + len(results))]
        steps = [
            Step(id, parent, one.changes, one.account, self.present.id, one.origin or id)
            for parent, id, one in zip(ids, ids[1:], results, strict=False)
        ]
        return self._route(number, steps)

    def new_in(self, route: Route) -> Sequence[Step]:
        return route.steps if route.steps and route.steps[0].id >= self.next_id else ()

    def take(self, route: Route) -> None:
        """Goes to another present, once that is stored. New steps put what was undone out of reach."""
        if new := self.new_in(route):
            while next(reversed(self.steps)) > self.present.id:
                self.steps.popitem()
            self.steps.update((step.id, step) for step in new)
            self.tip, self.next_id = new[-1].id, new[-1].id + 1
        if route.steps:
            self.line[route.fork :] = route.steps
        self.state, self.head = route.state, route.fork + len(route.steps)

    def _route(self, fork: int, steps: Sequence[Step]) -> Route:
        state = self.state_at(fork)
        for step in steps:
            step.replaced = {id: state.maybe(Entity, id) for id in step.changes}
            state = state.after(self._unpacked(step.changes))
        return Route(fork, steps, state)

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


def _id(step: Step) -> int:
    return step.id
