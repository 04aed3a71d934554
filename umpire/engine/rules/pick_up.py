"""What a game says of itself so that a scenario can be made from a size, a mission and two forces."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from umpire.engine.fields import Option
from umpire.engine.rules.documents import DocumentKind
from umpire.engine.state import Record
from umpire.engine.state.scenario import SideEntry


@dataclass(frozen=True, slots=True)
class Size:
    """The most that a force may cost, its table in inches or hexes, and the usual number of terrain pieces."""

    id: str
    title: str
    limit: int
    width: int
    height: int
    terrain: int


@dataclass(frozen=True, slots=True)
class Meeting:
    """One pick-up game. The same `seed` always lays the same terrain, and `density` scales how much there is."""

    size: Size
    mission: Option
    forces: tuple[Any, Any]
    deployment: str = ""
    seed: int = 0
    density: float = 1

    @property
    def terrain(self) -> int:
        return round(self.size.terrain * self.density)


class PickUp(ABC):
    """A force is a document of the kind `force`, which has a `name` and can be made with no fields given."""

    force: DocumentKind
    sides: tuple[SideEntry, SideEntry]
    missions: tuple[Option, ...]
    """Each one's detail says how it is won."""
    deployments: tuple[Option, ...] = ()

    @abstractmethod
    def sizes(self, tables: Any) -> Sequence[Size]:
        """Smallest first."""

    @abstractmethod
    def cost(self, tables: Any, force: Any) -> int: ...

    @abstractmethod
    def amount(self, cost: int) -> str:
        """A cost with its unit: `100 t`."""

    @abstractmethod
    def problems(self, tables: Any, force: Any, size: Size) -> Iterable[str]:
        """What is against the rules in bringing it to a game of this size."""

    @abstractmethod
    def force_in(self, tables: Any, scenario: Any, side: str) -> Record | None:
        """What a side of a scenario fields, if that is anything that a pick-up game can use."""

    @abstractmethod
    def fields(self, tables: Any, meeting: Meeting) -> dict[str, Any]:
        """The scenario's table, pieces and way of winning."""

    def serves(self, tables: Any, force: Any, side: str) -> bool:
        """Whether this side can field it."""
        return True

    def as_force(self, document: Record) -> Record | None:
        """One of the game's documents as something to play or print: a lone design is a force of one."""
        return document if isinstance(document, self.force.model) else None
