"""What the computer would do in a live game, where people play the rest. It changes nothing itself."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from umpire.bots.autoplay import Player
from umpire.bots.roles import ComputerRoles
from umpire.bots.trials import BOTS, DEFAULT_BOT
from umpire.engine.commands.offers import Offer, offers
from umpire.engine.commands.running import rolled
from umpire.engine.fields import Confirm
from umpire.engine.rules import Answer, Choice, Command, Context, Finding, Request, Roll, System
from umpire.engine.rules.driver import Waiting
from umpire.engine.state import UMPIRE, Piece, State


class ComputerPlayer:
    """`solo` is the side of a lone player. The computer is then also the umpire behind the screen."""

    def __init__(
        self, system: System, roles: ComputerRoles, solo: str | None, rng: random.Random, dice: random.Random
    ) -> None:
        self._system, self._roles, self._solo, self._dice = system, roles, solo, dice
        self._players: dict[str, Player] = defaultdict(lambda: BOTS[DEFAULT_BOT](rng))
        self._actor: str | None = None
        self._umpires_own = False
        """The umpire has been asked already, so the action is one that he began, such as Record result."""

    def is_asked(self, waiting: Waiting | None) -> bool:
        """Whether the open prompt is the computer's to answer."""
        if waiting is None or waiting.run.attempt.amending:
            return False
        self._actor, self._umpires_own = waiting.run.attempt.command.actor, waiting.request.by is None
        return self._answers(waiting.request, waiting.run.context)

    def commands(self, state: State) -> Iterator[Command]:
        """What it would start, best first."""
        if not state.clock.over and state.measuring != "none":
            for command in self._commands(state):
                self._actor, self._umpires_own = command.actor, False
                yield command

    def answer(self, request: Request, context: Context) -> Answer | None:
        if not self._answers(request, context):
            return None
        if isinstance(request, Roll):
            return rolled(request, self._dice)
        by = request.by
        return Answer(self._players[by].choose(self._system, request, context) if by else request.default, "bot")

    def _commands(self, state: State) -> Iterator[Command]:
        clock, leads = state.clock, self._roles.leads
        for side in sorted(state.sides, key=lambda side: side != clock.side):
            yield from self._commands_of(state, side)
        if self._alone(state) or (clock.turn and leads(state, clock.side)):
            for offer in offers(self._system, state, UMPIRE, ()):
                if offer.primary and not offer.why_not and (offer.side is None or offer.umpires):
                    yield Command(offer.action, offer.actor)

    def _commands_of(self, state: State, side: str) -> Iterator[Command]:
        system, roles = self._system, self._roles
        if not any(roles.plays(side, id) for id in (None, *(one.id for one in state.all(Piece) if one.side == side))):
            return
        known = system.known(state, side)
        available = [offer for offer in offers(system, known, side) if not offer.why_not]
        if roles.leads(state, side):
            yield from self._players[side].commands(system, known, side, available) if available else ()
        elif own := [offer for offer in available if self._may_take(offer)]:
            # The side's big button is a person's. The player gets a dummy, and has finished when it reaches for that.
            enough = replace(own[0], action="", primary=True)
            commands = self._players[side].commands(system, known, side, [*own, enough])
            for command in takewhile(lambda command: command.action, commands):
                if all(roles.plays(side, id) for id in command.args.get("group", ())):
                    yield command

    def _may_take(self, offer: Offer) -> bool:
        return self._roles.plays(offer.side, offer.actor) and (offer.piece or not offer.primary)

    def _alone(self, state: State) -> bool:
        return all(self._roles.leads(state, side) for side in state.sides)

    def _answers(self, request: Request, context: Context) -> bool:
        """A lone player cannot be shown the other side's prompts, so its dice are then the console's."""
        if isinstance(request, Roll):
            return self._solo is not None and (request.by != self._solo or request.secret)
        if not isinstance(request, Choice):
            return False
        confirming = isinstance(request.field, Confirm)
        if confirming and self._solo is None and context.state.measuring != "map" and _has_findings(context):
            return False
        if request.by is None:
            unmanned = self._solo is not None or (self._alone(context.state) and not self._umpires_own)
            return unmanned and (confirming or request.default is not None)
        pieces = (context.state.maybe(Piece, id) for id in (request.about, self._actor))
        return self._roles.plays(request.by, next((one.id for one in pieces if one and one.side == request.by), None))


def _has_findings(context: Context) -> bool:
    """With a tape, somebody must measure before the computer's dice are rolled."""
    return any(isinstance(exhibit.item, Finding) for exhibit in context.exhibits)
