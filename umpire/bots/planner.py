"""The computer player: it plays the best of the ideas that a system's tactics give it, knowing what its side knows."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from umpire.bots.offered import Listed, Offered
from umpire.bots.random_player import RandomPlayer, any_answer
from umpire.engine.commands.offers import Offer
from umpire.engine.errors import BadInput
from umpire.engine.fields import Confirm
from umpire.engine.rules import Command, Context, Request, System
from umpire.engine.rules.tactics import Tactics
from umpire.engine.state import Clock, Entity, Piece, State

WHIM = 0.08
"""Each idea's worth is misjudged by up to this share, so that no two games open alike."""

PATIENCE = 12
"""How often one actor tries one action before the clock moves on. It keeps a free action from going on for ever."""


class Planner:
    """It keeps no plan between steps, so it can take over a game at any point, and an undo cannot confuse it."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._clock: Clock | None = None
        self._tried: Counter[tuple[str, str]] = Counter()
        self._idle: dict[str, Entity] = {}

    def commands(self, system: System, known: State, side: str, offers: Iterable[Offer]) -> Iterator[Command]:
        """Its ideas, best first; then the big button; then, if the game is waiting for it, anything legal."""
        if known.clock != self._clock:
            self._clock, self._tried, self._idle = known.clock, Counter(), {}
        if system.tactics:
            offered = offers if isinstance(offers, Offered) else Listed(offers)
            yield from self._planned(system.tactics, known, side, offered)
            yield from (Command(action, actor) for action, actor in offered.primaries())
        if not system.tactics or known.clock.side == side:
            yield from RandomPlayer(self._rng).commands(system, known, side, offers)

    def choose(self, system: System, request: Request, context: Context) -> Any:
        if isinstance(request.field, Confirm):
            return True
        known, tactics = context.known(request.by), system.tactics
        if tactics and request.name not in tactics.guesses:
            settle = tactics.answers.get(request.name)
            for answer in (settle(known, request) if settle else None, request.default):
                if answer is not None and _fits(request, answer):
                    return answer
        return any_answer(request, self._rng)

    def _planned(self, tactics: Tactics, known: State, side: str, offered: Offered | Listed) -> Iterator[Command]:
        """A piece that finds nothing to do is not asked again until it, or the clock, has changed."""
        for actor in tactics.actors(known, side):
            if self._idle.get(actor.id) == actor:
                continue
            ideas = [one for one in tactics.ideas(known, actor) if one.worth > 0]
            for idea in sorted(ideas, key=lambda one: -one.worth * self._rng.uniform(1 - WHIM, 1 + WHIM)):
                if offered.allows(idea.action, actor) and self._tried[idea.action, actor.id] < PATIENCE:
                    self._tried[idea.action, actor.id] += 1
                    yield Command(idea.action, actor.id, idea.args)
            if isinstance(actor, Piece):
                self._idle[actor.id] = actor


def _fits(request: Request, answer: Any) -> bool:
    try:
        request.field.check(answer)
    except BadInput:
        return False
    return True
