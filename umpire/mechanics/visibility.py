"""Hidden pieces: who knows where each is, who may therefore read a line of the log, and where one was last seen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE, Entity, Name, Piece, State

P = TypeVar("P", bound=Piece)
TAKING_PART = "taking-part"


@dataclass(frozen=True)
class Visibility(Generic[P]):
    """`shows` says whether a side other than its own, or `EVERYONE`, knows where a piece is."""

    shows: Callable[[State, str, P], object]

    def knows(self, state: State, audience: str | None, piece: P) -> bool:
        return piece.side == audience or bool(self.shows(state, audience or EVERYONE, piece))

    def readers(self, state: State, *pieces: P) -> tuple[str, ...]:
        """Who can be told of something that names all of these, as they stand now."""
        now = [state.maybe(type(piece), piece.id) or piece for piece in pieces]
        if all(self.shows(state, EVERYONE, piece) for piece in now):
            return (EVERYONE,)
        return tuple(side for side in state.sides if all(self.knows(state, side, piece) for piece in now))

    def tell(
        self,
        c: Context,
        text: str,
        rule: str,
        *about: P,
        why: Sequence[Fact] = (),
        otherwise: str = "",
        dice: bool = True,
    ) -> None:
        """Logs a sentence for those who know of everyone that it is about. The rest read `otherwise`, if anything."""
        c.log(text, rule, to=self.readers(c.state, *about), why=why, otherwise=otherwise, dice=dice)

    def known(self, state: State, audience: str, kind: type[P], public: Sequence[str] | None = None) -> Iterator[P]:
        """For a system's `reveal`: its own pieces, and those of others that it sees, whole or as far as `public`."""
        for piece in state.all(kind):
            if piece.side == audience:
                yield piece
            elif self.shows(state, audience, piece):
                yield piece if public is None else piece.showing(*public)


def announce(c: Context, text: str, rule: str, why: Sequence[Fact] = (), *, dice: bool = False) -> None:
    """Logs a public fact. It shows the dice since the last line only if asked, since they may be a hidden piece's."""
    c.log(text, rule, to=EVERYONE, why=why, dice=dice)


def confide(c: Context, side: str | None, text: str, rule: str, why: Sequence[Fact] = (), otherwise: str = "") -> None:
    """Tells one side alone, and shows it the dice that the console rolled for it in secret."""
    c.unlogged[:] = [(roll, False) for roll, _ in c.unlogged]
    c.log(text, rule, to=side or (), why=why, otherwise=otherwise)


def takes_part_openly(c: Context, likeness: Piece) -> None:
    """The players know that this hidden piece is in the action, so Discreet may ask about it.

    Its row is worked out from the `likeness`, which must hold nothing that is secret.
    """
    c.shared.setdefault(TAKING_PART, {}).setdefault(likeness.id, likeness)


def taking_part_openly(c: Context) -> dict[str, Piece]:
    return dict(c.shared.get(TAKING_PART, {}))


class LastSeen(Entity):
    """What is remembered of a piece that may go out of sight. Each game adds where it stood."""

    piece: str
    name: Name
    label: str
    side: str | None
    turn: int


L = TypeVar("L", bound=LastSeen)


def remember(c: Context, kind: type[L], id: str, piece: Piece, **given: Any) -> L | None:
    """Notes a piece as it is seen now, copying each field that is not `given`. Returns the note that this replaces."""
    old, has = c.state.maybe(kind, id), piece.__dict__
    copied = {name: has[name] for name in kind.model_fields if name in has}
    fields = copied | {"id": id, "piece": piece.id, "turn": c.state.clock.turn} | given
    if old is None or any(getattr(old, name) != value for name, value in fields.items()):
        c.put(kind.model_validate(fields))
    return old
