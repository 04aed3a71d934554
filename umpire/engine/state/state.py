"""A game's state: a flat collection of frozen entities."""

from bisect import insort
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress
from typing import Any, TypeVar, cast

from umpire.engine.state.entities import Clock, Entity, Measuring, Settings, Side
from umpire.engine.state.memo import differences, remembered, remembered_each

E = TypeVar("E", bound=Entity)
MANY = 40
"""Fewer than this are tested sooner than their results are looked up."""
FEW = 12
"""With more changes than this, a state is sooner made afresh."""


class State:
    """Never changes, and is cheap to derive another from. Lists come in (`order`, id) order, whatever the history."""

    __slots__ = ("_by_type", "_entities", "_ids", "_lists")

    def __init__(self, entities: Iterable[Entity] = ()) -> None:
        self._entities: dict[str, Entity] = {entity.id: entity for entity in entities}
        self._ids: dict[type[Entity], list[str]] = {}
        self._by_type: dict[type[Entity], list[tuple[int, str]]] = {}
        self._lists: dict[type[Entity], list[Any]] = {}

    def __getitem__(self, id: str) -> Entity:
        return self._entities[id]

    def __contains__(self, id: object) -> bool:
        return id in self._entities

    def __iter__(self) -> Iterator[Entity]:
        return iter(self.all(Entity))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._entities == other._entities

    def __repr__(self) -> str:
        return f"State({self.all(Entity)!r})"

    def get(self, kind: type[E], id: str) -> E:
        entity = self._entities[id]
        if kind not in type(entity).__mro__:
            raise KeyError(f"{id} is not a {kind.__name__}")
        return entity  # type: ignore[return-value]

    def maybe(self, kind: type[E], id: str | None) -> E | None:
        entity = self._entities.get(id or "")
        return entity if kind in type(entity).__mro__ else None  # type: ignore[return-value]

    def all(self, kind: type[E]) -> list[E]:
        if (found := self._lists.get(kind)) is None:
            found = self._lists[kind] = [*map(self._entities.__getitem__, self._listed(kind))]
        return found.copy()

    def where(self, kind: type[E], test: Callable[..., object], *args: object) -> list[E]:
        """Those that pass `test(one, *args)`. Give a named function that reads nothing else: its results are kept."""
        every = self.all(kind)
        if len(every) < MANY:
            return [one for one in every if test(one, *args)]
        return list(compress(every, _passes(every, kind, test, *args)))

    def one(self, kind: type[E]) -> E:
        """The only entity of its kind."""
        return cast("E", self._entities[self._listed(kind)[0]])

    def _listed(self, kind: type[Entity]) -> list[str]:
        if kind not in self._ids:
            if not self._by_type:
                by_type: dict[type[Entity], list[tuple[int, str]]] = {}
                for id, entity in self._entities.items():
                    by_type.setdefault(type(entity), []).append((entity.order, id))
                self._by_type = by_type
            # `in __mro__` because issubclass goes through pydantic's slow abstract metaclass.
            groups = [places for exact, places in self._by_type.items() if kind in exact.__mro__]
            self._ids[kind] = [id for _, id in sorted(chain.from_iterable(groups))]
        return self._ids[kind]

    def _enlist(self, added: Entity) -> None:
        """Sorting the lists afresh for each piece would make a large set-up slow."""
        exact, self._ids = type(added), dict(self._ids)
        for kind in self._ids.keys() & exact.__mro__:
            self._ids[kind] = ids = self._ids[kind].copy()
            insort(ids, added.id, key=lambda id: (self._entities[id].order, id))
        if self._by_type:
            self._by_type = {**self._by_type, exact: [*self._by_type.get(exact, ()), (added.order, added.id)]}

    def _strike_off(self, gone: Entity) -> None:
        exact = type(gone)
        self._ids = {kind: ids for kind, ids in self._ids.items() if kind not in exact.__mro__}
        if self._by_type:
            self._by_type = {**self._by_type, exact: (places := self._by_type[exact].copy())}
            places.remove((gone.order, gone.id))

    @property
    def clock(self) -> Clock:
        return cast("Clock", self._entities["clock"])

    @property
    def measuring(self) -> Measuring:
        return cast("Settings", self._entities["settings"]).measuring

    @property
    def sides(self) -> list[str]:
        return list(self._listed(Side))

    def option(self, id: str) -> Any:
        return cast("Settings", self._entities["settings"]).options[id]

    def enemy(self, side: str | None) -> str:
        """The other side of a two-sided game."""
        return next(other for other in self._listed(Side) if other != side)

    def side_name(self, side: str | None) -> str:
        found = self.maybe(Side, side)
        return found.name if found else "Umpire"

    def after(self, changes: Mapping[str, Entity | None]) -> "State":
        """This state with some entities put, and those given as None removed."""
        new = State()
        new._entities = entities = self._entities.copy()
        new._ids, new._by_type, new._lists = self._ids, self._by_type, self._lists.copy()
        for id, entity in changes.items():
            old = entities.get(id)
            if entity is None:
                entities.pop(id, None)
            else:
                entities[id] = entity
            if old is None or entity is None or old.order != entity.order or type(old) is not type(entity):
                if old is not None:
                    new._strike_off(old)
                if entity is not None:
                    new._enlist(entity)
            for kind in new._lists.keys() & (*type(old).__mro__, *type(entity).__mro__):
                del new._lists[kind]
        return new


def state_of(entities: Sequence[Entity], purpose: str) -> State:
    """`State(entities)`, made from the last one for this `purpose` if they have all but a few in common."""
    if len(entities) < MANY:
        return State(entities)
    last = _last_made(purpose)
    state, had = last[0]
    gone, come = differences(had, entities)
    if few := len(gone) + len(come) <= FEW:
        state = state.after({one.id: None for one in gone} | {one.id: one for one in come})
    if not few or len(state._entities) != len(entities):
        state = State(entities)
    last[0] = (state, tuple(entities)) if len(state._entities) == len(entities) else (State(), ())
    return state


@remembered(8)
def _last_made(purpose: str) -> list[tuple[State, Sequence[Entity]]]:
    return [(State(), ())]


@remembered_each(24)
def _passes(one: Entity, kind: type[Entity], test: Callable[..., object], *args: object) -> bool:
    return bool(test(one, *args))
