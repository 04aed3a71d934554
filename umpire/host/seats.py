"""Who acts on a game. A seat's token is its only key."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from umpire.engine.fields import Pick, PickMany
from umpire.engine.rules import Choice, Request, Roll
from umpire.engine.rules.driver import Waiting
from umpire.engine.scene import Scene, Token
from umpire.engine.state import UMPIRE, Record, remembered
from umpire.engine.views.view import Prompt, View


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Seat(Record):
    """A side or, with `pieces`, some of its figures. Either way it sees all that its side knows."""

    name: str
    side: str
    pieces: tuple[str, ...] = ()
    token: str = Field(default_factory=new_token, min_length=22, pattern=r"^[\w-]+$")
    trusted: bool | None = None
    """Whether its legal actions play at once. With None it is as the game's other seats are."""

    @model_serializer(mode="wrap")
    def _without_the_unsaid(self, written: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in written(self).items() if value is not None}

    @property
    def is_umpire(self) -> bool:
        return self.side == UMPIRE

    def runs(self, piece: str) -> bool:
        return not self.pieces or piece in self.pieces

    def yet_to_act(self, scene: Scene) -> list[Token]:
        return [one for one in _yet_to_act(scene, self.side) if self.runs(one.id)]

    def prompt_in(self, view: View, waiting: Waiting | None) -> Prompt | None:
        """A question about one of the side's figures is for whoever runs it. Any other is for the whole side."""
        if (prompt := view.prompt) is None or waiting is None or prompt.by != self.side:
            return None
        own = {token.id for token in view.scene.tokens if token.side == self.side}
        if prompt.reaction and (offered := _pieces_offered(waiting.request) & own):
            return self.narrowed(prompt, own) if any(map(self.runs, offered)) else None
        concerned = [id for id in (prompt.actor, prompt.about) if id in own][:1] or _reacting(waiting) & own
        return prompt if not concerned or any(map(self.runs, concerned)) else None

    def narrowed(self, prompt: Prompt, own: Collection[str]) -> Prompt:
        """Without the options that stand for those of the side's `own` figures that others run."""
        if not isinstance(field := prompt.field, Pick | PickMany):
            return prompt
        kept = tuple(one for one in field.options if not one.piece or one.piece not in own or self.runs(one.piece))
        values = [one.value for one in kept]
        default: Any = prompt.default if prompt.default in values else None
        if isinstance(field, PickMany):
            default = [one for one in prompt.default or () if one in values]
        return replace(prompt, field=replace(field, options=kept), default=default)


CONSOLE = Seat(name="Umpire", side=UMPIRE)
COMPUTER = Seat(name="Computer", side=UMPIRE)
"""It has the umpire's powers because it may have to run the turn. Its players see only what their sides know."""


@dataclass(frozen=True, slots=True)
class Asker:
    """The seat that asks for a change, and the revision of the game that it saw."""

    seat: Seat
    revision: str


def may_step_back(waiting: Waiting) -> bool:
    """Whether the side that is asked has just entered dice, or is making up a reaction that it has yet to confirm.

    Fire that was held stays held, since he has seen where the enemy went next.
    """
    chosen_since = False
    for request, answer in reversed(waiting.run.asked.values()):
        if answer.source in ("person", "bot") or (isinstance(request, Roll) and not request.secret):
            if answer.source != "person" or request.by != waiting.request.by or request.field.kind == "confirm":
                return False
            if isinstance(request, Roll):
                return not chosen_since
            if isinstance(request, Choice) and request.interrupt:
                return bool(answer.value != request.interrupt.hold)
            chosen_since = True
    return False


@remembered(8)
def _yet_to_act(scene: Scene, side: str) -> list[Token]:
    return [one for one in scene.tokens if one.side == side and one.can_still_act]


def _is_reaction(request: Request) -> bool:
    return isinstance(request, Choice) and request.interrupt is not None


def _pieces_offered(request: Request, among: Collection[str] | None = None) -> set[str]:
    options = request.field.options if isinstance(request.field, Pick | PickMany) else ()
    return {one.piece for one in options if one.piece and (among is None or one.value in among)}


def _reacting(waiting: Waiting) -> set[str]:
    """The figures with which the side that is asked last cut into the action."""
    for request, answer in reversed(waiting.run.asked.values()):
        if _is_reaction(request) and request.by == waiting.request.by and _pieces_offered(request):
            return _pieces_offered(request, answer.value if isinstance(answer.value, list) else [answer.value])
    return set()
