"""Who may look at what. A seat's token is its only key."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import Field, ValidationError

from umpire.engine.state import Record
from umpire.engine.views.view import Prompt, View

SEATS = "seats"
"""The game's preference that keeps them, so that printed codes outlive a restart of the console."""

PETITIONS = "petitions"
"""The preference that keeps what seats have sent and the umpire has not yet read."""


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Seat(Record):
    """A side or, with `pieces`, some of its figures. Either way it sees all that its side knows."""

    name: str
    side: str
    pieces: tuple[str, ...] = ()
    token: str = Field(default_factory=new_token, min_length=22, pattern=r"^[\w-]+$")

    def runs(self, piece: str) -> bool:
        return not self.pieces or piece in self.pieces

    def may_answer(self, prompt: Prompt, view: View) -> bool:
        """A question about one of the side's figures is for whoever runs it. Any other is for the whole side."""
        own = {token.id for token in view.scene.tokens if token.side == self.side}
        concerned = next((id for id in (prompt.actor, prompt.about) if id in own), None)
        return prompt.by == self.side and (concerned is None or self.runs(concerned))


def read_seats(stored: Any, sides: Sequence[str]) -> list[Seat]:
    """A seat that cannot be read is left out, and the umpire can make it again."""
    seats = []
    for one in stored if isinstance(stored, list) else ():
        try:
            seats.append(Seat.model_validate(one))
        except ValidationError:
            continue
    return [seat for seat in seats if seat.side in sides]


def stored_seats(seats: Iterable[Seat]) -> list[dict[str, Any]]:
    return [seat.model_dump(mode="json") for seat in seats]
