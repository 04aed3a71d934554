"""Places by the names that are printed on the real boards, where those are not the names that the rules use."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar, runtime_checkable

from umpire.engine.rules import System
from umpire.engine.state import Record, State

R = TypeVar("R", bound=Record)


@runtime_checkable
class NamesPlaces(Protocol):
    """A kind of board that has such names."""

    def shown(self, state: State, record: R) -> R: ...

    def typed(self, state: State, model: type[Record], fields: Mapping[str, Any]) -> dict[str, Any]: ...


def as_shown(system: System, state: State, record: R) -> R:
    """A copy for showing alone."""
    return system.board.shown(state, record) if isinstance(system.board, NamesPlaces) else record


def as_typed(system: System, state: State, model: type[Record], fields: Mapping[str, Any]) -> dict[str, Any]:
    """The reverse, for some fields of a model."""
    return system.board.typed(state, model, fields) if isinstance(system.board, NamesPlaces) else dict(fields)
