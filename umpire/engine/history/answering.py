"""Who answers without being asked: the console's dice, standing orders, and findings as they last were."""

import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from umpire.engine.commands.running import parts_of, rolled
from umpire.engine.commands.umpiring import FREE_ROLL
from umpire.engine.errors import BadInput
from umpire.engine.fields import Number
from umpire.engine.history.line import History, Step
from umpire.engine.rules import Answer, Choice, Context, DiceKind, Finding, Request, Roll
from umpire.engine.rules.driver import Answerer, checked
from umpire.engine.rules.orders import STANDING_ORDERS, StandingOrder, ordered
from umpire.engine.rules.requests import LOT
from umpire.engine.state import UMPIRE, Piece

TYPED_DICE = "typed-dice"
"""The preference that lists the sides, and perhaps `UMPIRE`, who roll real dice."""
CONSOLE_DICE = "console-dice"
"""The preference that gives, for each of them, the kinds of roll that they leave to the console all the same."""
COMPUTER_ROLES = "computer"
"""The preference that says what the computer plays."""
READ_AS: dict[str, Any] = {TYPED_DICE: list[str], CONSOLE_DICE: dict[str, list[str]]}

STEPS_RECALLED = 200


class Answers:
    def __init__(
        self, rng: random.Random, preferences: Mapping[str, Any], history: History, kinds: Sequence[DiceKind]
    ) -> None:
        self.rng = rng
        self._kinds = kinds
        self._preferences = preferences
        self._history = history

    def helped_by(self, helper: Answerer | None, *, all_dice: bool = False) -> Answerer:
        """The usual answers, after `helper` (a bot or a script) has had its say. With `all_dice` none is typed."""

        def answer(request: Request, context: Context) -> Answer | None:
            if helper and (given := helper(request, context)):
                return given
            if isinstance(request, Roll) and (all_dice or not self._typed(request)):
                return rolled(request, self.rng)
            return self.diceless(request, context) or self._waived(request)

        return answer

    def diceless(self, request: Request, context: Context) -> Answer | None:
        """The usual answers, as far as the next roll."""
        if isinstance(request, Choice) and (request.interrupt or request.informs):
            with suppress(ValidationError, TypeError):
                orders = map(StandingOrder.model_validate, self._preferences.get(STANDING_ORDERS, ()))
                return ordered(orders, request, context.state)
        return self.recalled(request, context)

    def rolling_ahead(self, request: Request, context: Context) -> Answer | None:
        """As `diceless`, and rolling settles the chances that it can. Not if the computer plays: one may be its own."""
        chance = getattr(request, "interrupt", None)
        answer = self.diceless(request, context) or self._waived(request)
        if answer or not chance or self._computer_plays:
            return answer
        if chance.granted_by_rolling:
            return Answer(request.default)
        return Answer(chance.hold) if chance.waived_by_rolling else None

    def _waived(self, request: Request) -> Answer | None:
        chance = getattr(request, "interrupt", None)
        return Answer(chance.hold, "assumed") if chance and chance.waived and not self._computer_plays else None

    @property
    def _computer_plays(self) -> bool:
        roles = self._preferences.get(COMPUTER_ROLES)
        return isinstance(roles, Mapping) and any(roles.values())

    def is_real(self, request: Request) -> bool:
        """Whether it is a roll of real dice."""
        return isinstance(request, Roll) and self._typed(request)

    def unattended(self, request: Request, context: Context) -> Answer | None:
        """Never waits for a person."""
        if isinstance(request, Roll):
            return rolled(request, self.rng)
        return self.recalled(request, context) if isinstance(request, Finding) else Answer(request.default, "assumed")

    def recalled(self, request: Request, context: Context) -> Answer | None:
        """With no positions, a finding starts as it was last given for the same subject, and by the same pieces."""
        if not isinstance(request, Finding) or request.measure or request.fresh:
            return None
        state, history = context.state, self._history
        acting = [piece for id in context.alongside if context.side and (piece := state.maybe(Piece, id))]
        cutting_in = any(piece.side != context.side for piece in acting)
        if (cutting_in or not acting) and isinstance(request.field, Number) and state.maybe(Piece, request.about or ""):
            return None  # Nothing says from whom this piece was measured last time.
        for step in reversed(history.line[max(1, history.head - STEPS_RECALLED) : history.head]):
            own = _last_given(request, step)
            own = own if own and (not acting or _actors(step) == {one.id for one in acting}) else None
            if answer := own or _given_conversely(request, step):
                with suppress(BadInput):
                    return checked(request, Answer(answer.value, "assumed"))
        return None

    def _typed(self, roll: Roll) -> bool:
        roller = roll.by or UMPIRE
        if roll.secret or roll.name in (FREE_ROLL, LOT) or roller not in self._preferences.get(TYPED_DICE, ()):
            return False
        left = self._preferences.get(CONSOLE_DICE, {}).get(roller, ())
        return not any(kind.id in left and roll.name in kind.rolls for kind in self._kinds)


def _last_given(finding: Finding, step: Step) -> Answer | None:
    answers = step.account.answers
    return answers.get(finding.key) or answers.get(f"{finding.name}/{finding.about or ''}/1")


def _given_conversely(finding: Finding, step: Step) -> Answer | None:
    answer = step.account.answers.get(f"{finding.name}/{finding.converse}/1") if finding.converse else None
    return answer if answer and answer.source in ("person", "given") else None


def _actors(step: Step) -> set[str | None]:
    return {part.actor for part in parts_of(step.account.command)}
