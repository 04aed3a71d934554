"""An action that a player is putting together on a phone.

It is tried only on what the side knows, and holds up nobody, so its questions and refusals can give nothing away.
"""

from dataclasses import dataclass, replace
from typing import Any

from umpire.engine.driver import Answerer, Outcome, Refused, Waiting, checked
from umpire.engine.errors import BadInput, RuleError
from umpire.engine.fields import describe
from umpire.engine.game import Game
from umpire.engine.play import advance
from umpire.engine.requests import Choice, Request
from umpire.engine.steps import Answer, Attempt
from umpire.engine.table import Table
from umpire.engine.viewing import seen


@dataclass(frozen=True, slots=True)
class Plan:
    """A `direct` plan is the side's own affair, such as playing a card. Any other goes to the umpire first."""

    side: str
    title: str
    attempt: Attempt
    direct: bool
    said: tuple[str, ...] = ()

    def tried(self, game: Game) -> Outcome | None:
        """None when the rule needs more than the side knows, and so can go no further here."""
        known = seen(game.system, game.state, self.side)[0]
        try:
            return advance(game.system, known, self.attempt, game.answers.recalled)
        except RuleError:
            return None

    def question(self, game: Game) -> Waiting | None:
        """The side's next choice, or None when the plan is whole. If the rules refuse it, that is raised."""
        outcome = self.tried(game)
        if isinstance(outcome, Refused):
            raise outcome.refusal
        own = isinstance(outcome, Waiting) and isinstance(outcome.request, Choice) and outcome.request.by == self.side
        return outcome if own and isinstance(outcome, Waiting) else None

    def answered(self, game: Game, request: Request, value: Any) -> "Plan":
        answer = checked(request, Answer(value))
        attempt = self.attempt.answered(request.key, answer)
        if request.field.kind == "confirm":
            return replace(self, attempt=attempt)
        words = describe(request.field, answer.value)
        if request.field.kind in ("spot", "path") and game.system.board:
            end = answer.value[-1] if request.field.kind == "path" else answer.value
            words = game.system.board.landmark(game.state, end, None)
        return replace(self, attempt=attempt, said=(*self.said, f"{request.title}: {words}"))

    @property
    def answerer(self) -> Answerer:
        """Gives the player's answers to the real action, where they still fit. The umpire confirms a proposal."""

        def answer(request: Request, _: Table) -> Answer | None:
            given = self.attempt.answers.get(request.key)
            if given is None or request.by != self.side or not isinstance(request, Choice):
                return None
            try:
                return checked(request, given) if self.direct or request.field.kind != "confirm" else None
            except BadInput:
                return None

        return answer
