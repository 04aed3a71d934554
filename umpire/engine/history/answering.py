"""Who answers without being asked: the console's dice, and the last findings when no positions are kept."""

import random
from collections.abc import Mapping
from typing import Any

from umpire.engine.commands.running import rolled
from umpire.engine.commands.umpiring import FREE_ROLL
from umpire.engine.errors import BadInput
from umpire.engine.history.line import History
from umpire.engine.rules import Answer, Context, Finding, Request, Roll
from umpire.engine.rules.driver import Answerer, checked
from umpire.engine.state import UMPIRE

TYPED_DICE = "typed-dice"
"""The preference that lists the sides, and perhaps `UMPIRE`, who roll real dice."""

STEPS_RECALLED = 200


class Answers:
    def __init__(self, rng: random.Random, preferences: Mapping[str, Any], history: History) -> None:
        self.rng = rng
        self._preferences = preferences
        self._history = history

    def helped_by(self, helper: Answerer | None) -> Answerer:
        """The usual answers, after `helper` (a bot or a script) has had its say."""

        def answer(request: Request, context: Context) -> Answer | None:
            if helper and (given := helper(request, context)):
                return given
            if isinstance(request, Roll) and not self._typed(request):
                return rolled(request, self.rng)
            return self.recalled(request, context)

        return answer

    def unattended(self, request: Request, context: Context) -> Answer | None:
        """Never waits for a person."""
        if isinstance(request, Roll):
            return rolled(request, self.rng)
        return self.recalled(request, context) if isinstance(request, Finding) else Answer(request.default, "assumed")

    def recalled(self, request: Request, context: Context) -> Answer | None:
        """With no positions, a finding starts as it was last given for the same subject, or else for any."""
        if not isinstance(request, Finding) or request.measure or request.fresh:
            return None
        history = self._history
        recent = history.line[max(1, history.head - STEPS_RECALLED) : history.head]
        for stem in (f"{request.name}/{request.about or ''}/", f"{request.name}/"):
            for step in reversed(recent):
                for key, answer in step.account.answers.items():
                    if key.startswith(stem):
                        try:
                            return checked(request, Answer(answer.value, "assumed"))
                        except BadInput:
                            break
        return None

    def _typed(self, roll: Roll) -> bool:
        by_hand = (roll.by or UMPIRE) in self._preferences.get(TYPED_DICE, ())
        return by_hand and not roll.secret and roll.name != FREE_ROLL
