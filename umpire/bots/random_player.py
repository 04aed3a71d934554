"""A player who takes any legal action, knowing only what his side knows."""

import math
import random
from collections.abc import Iterable, Iterator
from typing import Any

from umpire.boards.plane import ahead
from umpire.engine import fields
from umpire.engine.commands.offers import Offer
from umpire.engine.rules import Command, Context, Request, System
from umpire.engine.state import Point, State

TRIES = 3
"""How often an action is tried with other answers before it is given up."""


class RandomPlayer:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def commands(self, system: System, known: State, side: str, offers: Iterable[Offer]) -> Iterator[Command]:
        """Commands to try in turn, until the rules take one."""
        listed = [offer for offer in offers if not offer.by_hand]
        for offer in self._rng.sample(listed, len(listed)):
            for _ in range(TRIES):
                yield Command(offer.action, offer.actor)

    def choose(self, system: System, request: Request, context: Context) -> Any:
        return any_answer(request, self._rng)


def any_answer(request: Request, rng: random.Random) -> Any:
    field = request.field
    match field:
        case fields.Flag():
            return rng.random() < 0.5
        case fields.Number():
            return (
                rng.randint(int(field.least), int(field.most)) if field.whole else rng.uniform(field.least, field.most)
            )
        case fields.Pick():
            return rng.choice([option for option in field.options if not option.why_not] or field.options).value
        case fields.PickMany():
            legal = [option.value for option in field.options if not option.why_not]
            if len(legal) < field.least:
                return [option.value for option in field.options[: field.least]]
            return rng.sample(legal, rng.randint(field.least, min(field.most, len(legal))))
        case fields.Spot():
            return _somewhere(field, rng) or request.default
        case fields.Path():
            return [_somewhere(field, rng)]
        case fields.Bearing():
            return rng.randrange(360)
        case _:
            return request.default


def _somewhere(field: fields.Spot | fields.Path, rng: random.Random) -> Point | None:
    if field.hints and (not field.reach or field.origin is None or rng.random() < 0.5):
        return rng.choice(field.hints)
    return field.origin and ahead(field.origin, rng.uniform(0, 360), field.reach * math.sqrt(rng.random()))
