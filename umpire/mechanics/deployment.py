"""Turn 0, in which the sides set up, and the arrival of those who were kept in reserve."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter, indexOf
from typing import Any

from umpire.boards.measured.board import in_zone
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.rules import Context
from umpire.engine.state import Entity, Piece, Point, State
from umpire.engine.state.scenario import Placement
from umpire.mechanics.movement import ask_path
from umpire.mechanics.pieces import F
from umpire.mechanics.turns import Phase

DEPLOY = "deploy"


def deploying(state: State, _: object = None) -> bool:
    """It also serves as an action's `applies`."""
    return state.clock.turn == 0


@dataclass(frozen=True, slots=True)
class Deployment:
    """`order` gives the sides in the order in which they set up, and is empty if they do so together.

    The sentences may name the `{piece}` and its `{side}`.
    """

    rule: str
    order: Callable[[State], Sequence[str]] = lambda state: ()
    asks: str = "Where does {piece} start?"
    too_late: str = "{side} has deployed."
    outside: str = "That is outside {piece}'s deployment zone."

    @property
    def phase(self) -> Phase:
        return Phase(DEPLOY, self.order)

    def begin(self, c: Context) -> None:
        c.change(c.state.clock, side=self.phase.first_side(c.state))

    def in_order(self, state: State, piece: Piece) -> Iterator[Refusal]:
        """A side may arrange its pieces before its go comes, but not after it."""
        if self.phase.has_had_its_go(state, piece.side):
            yield Refusal(self._about(state, piece, self.too_late), self.rule)

    def in_zone(self, state: State, piece: Piece, point: Point) -> Iterator[Refusal]:
        if not in_zone(state, piece.side, point):
            yield Refusal(self._about(state, piece, self.outside), self.rule)

    async def ask(
        self,
        c: Context,
        piece: Piece,
        start: Point,
        reach: float = 0,
        hints: Callable[[], Iterable[Point]] = tuple,
        **more: Any,
    ) -> Point:
        title = self._about(c.state, piece, self.asks)
        return (await ask_path(c, piece, start, reach, hints, title=title, rule=self.rule, **more))[-1]

    def _about(self, state: State, piece: Piece, sentence: str) -> str:
        return sentence.format(piece=piece.name, side=state.side_name(piece.side))


def as_placed(state: State, placement: Placement) -> dict[str, Any]:
    """The fields that any fighter takes from its placement. Its id must be free."""
    if placement.id in state:
        raise BadInput(f"the id {placement.id!r} is reserved")
    return {"id": placement.id, "profile": placement.profile, "squad": placement.squad}


def next_order(among: Sequence[Entity]) -> int:
    """The place of one that joins a list, as `State.all` gives it."""
    return 1 + (among[-1].order if among else 0)


def last_of(side: str | None, among: Sequence[F]) -> Sequence[F]:
    """A side's last piece in such a list, if it has any."""
    with suppress(ValueError):
        return [among[-1 - indexOf(map(attrgetter("side"), reversed(among)), side)]]
    return []


def arriving(state: State, kind: type[F], due: Callable[[F], int | None]) -> list[F]:
    """Those in reserve whose turn has come. `due` gives that turn, or None while nothing has called for them."""
    reserves = ((one, due(one)) for one in state.all(kind) if one.in_reserve)
    return [one for one, turn in reserves if turn is not None and turn <= state.clock.turn]
