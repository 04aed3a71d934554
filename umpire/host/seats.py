"""Who acts on a game. A seat's token is its only key."""

import secrets
from dataclasses import dataclass

from pydantic import Field

from umpire.engine.state import UMPIRE, Record
from umpire.engine.views.view import Prompt, View


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Seat(Record):
    """A side or, with `pieces`, some of its figures. Either way it sees all that its side knows."""

    name: str
    side: str
    pieces: tuple[str, ...] = ()
    token: str = Field(default_factory=new_token, min_length=22, pattern=r"^[\w-]+$")

    @property
    def is_umpire(self) -> bool:
        return self.side == UMPIRE

    def runs(self, piece: str) -> bool:
        return not self.pieces or piece in self.pieces

    def prompt_in(self, view: View) -> Prompt | None:
        """A question about one of the side's figures is for whoever runs it. Any other is for the whole side."""
        if (prompt := view.prompt) is None or prompt.by != self.side:
            return None
        own = {token.id for token in view.scene.tokens if token.side == self.side}
        concerned = next((id for id in (prompt.actor, prompt.about) if id in own), None)
        return prompt if concerned is None or self.runs(concerned) else None


CONSOLE = Seat(name="Umpire", side=UMPIRE)
COMPUTER = Seat(name="Computer", side=UMPIRE)
"""It has the umpire's powers because it may have to run the turn. Its players see only what their sides know."""


@dataclass(frozen=True, slots=True)
class Asker:
    """The seat that asks for a change, and the revision of the game that it saw."""

    seat: Seat
    revision: str
