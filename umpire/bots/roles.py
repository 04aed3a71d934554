"""Which sides and pieces of a live game the computer plays."""

from pydantic import Field

from umpire.engine.state import Piece, Record, State


class ComputerRoles(Record):
    """Whole `sides`, and the `pieces` that differ from their side, either way."""

    sides: tuple[str, ...] = ()
    pieces: dict[str, bool] = Field(default_factory=dict)

    @property
    def anything(self) -> bool:
        return bool(self.sides) or any(self.pieces.values())

    def plays(self, side: str | None, piece: str | None = None) -> bool:
        return self.pieces.get(piece or "", side in self.sides)

    def leads(self, state: State, side: str | None) -> bool:
        """No person has a piece on this side, so the computer may say when the side has finished."""
        kept = (state.maybe(Piece, id) for id, played in self.pieces.items() if not played)
        return side in self.sides and not any(piece and piece.side == side for piece in kept)
