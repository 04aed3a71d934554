"""What the pieces of every game share: a profile, a squad, statuses, and being in play, in reserve or lost."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Generic, TypeVar

from pydantic import Field

from umpire.engine.rules import Context
from umpire.engine.scene import Chip, Tone
from umpire.engine.state import Entity, Name, Piece, State

ON_ITS_CARD = ("name", "label", "side", "profile", "squad", "statuses")
"""The shared fields that are known of any piece that is seen."""


class Fighter(Piece):
    """A figure, a vehicle or a counter, as against a marker. Each game says when one is lost or in reserve."""

    profile: str = Field("", description="What it was made from.")
    squad: Name = Field("", description="The group that it is listed, marked and seated with.")
    statuses: tuple[Annotated[str, Field(min_length=1, max_length=30)], ...] = Field(
        (), max_length=12, description="Labels of your own, shown to whoever sees it. No rule reads them."
    )

    @property
    def lost(self) -> bool:
        return False

    @property
    def in_reserve(self) -> bool:
        return False

    @property
    def is_dummy(self) -> bool:
        """It moves like the rest, so as to be taken for one of them, and counts for nothing."""
        return False

    @property
    def in_play(self) -> bool:
        return not (self.lost or self.in_reserve or self.is_dummy)


F = TypeVar("F", bound=Fighter)


def fielded(state: State, kind: type[F], side: str | None = None) -> list[F]:
    """Those in play: of one side, or of all."""
    return [one for one in state.all(kind) if (side is None or one.side == side) and one.in_play]


@dataclass(frozen=True)
class Status(Generic[F]):
    """A state that a piece shows. `when` names the field that holds it, or is a test."""

    name: str | Callable[[F], str]
    when: str | Callable[[F], object]
    tone: Tone = "plain"
    on_table: bool = False

    def holds(self, piece: F) -> bool:
        return bool(getattr(piece, self.when) if isinstance(self.when, str) else self.when(piece))


def chips(piece: F, statuses: tuple[Status[F], ...]) -> Iterator[Chip]:
    """Those that hold, in their table's order, and then the piece's own labels."""
    for status in statuses:
        if status.holds(piece):
            yield Chip(
                status.name if isinstance(status.name, str) else status.name(piece), status.tone, status.on_table
            )
    yield from (Chip(label, on_table=True) for label in piece.statuses)


def reset(c: Context, entity: Entity, *fields: str) -> None:
    """Takes off the markers that these fields stand for."""
    c.change(entity, **_defaults(type(entity), fields))


@cache
def _defaults(kind: type[Entity], fields: tuple[str, ...]) -> dict[str, object]:
    return {name: kind.model_fields[name].get_default(call_default_factory=True) for name in fields}
