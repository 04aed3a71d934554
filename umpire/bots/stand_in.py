"""The computer in some of the seats of a live game, with people in the rest."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any

from pydantic import Field, ValidationError

from umpire.bots.autoplay import Player
from umpire.bots.trials import BOTS, DEFAULT_BOT
from umpire.engine.commands.offers import Offer, offers
from umpire.engine.commands.running import rolled
from umpire.engine.fields import Confirm
from umpire.engine.game import Game
from umpire.engine.history.answering import COMPUTER
from umpire.engine.rules import Answer, Choice, Command, Context, Finding, Request, Roll
from umpire.engine.rules.driver import Done, Refused, Waiting
from umpire.engine.state import UMPIRE, Piece, Record, State

TRIES = 5


class Handed(Record):
    """What the computer plays: whole `sides`, and the `pieces` that differ from their side, either way."""

    sides: tuple[str, ...] = ()
    pieces: dict[str, bool] = Field(default_factory=dict)

    @property
    def anything(self) -> bool:
        return bool(self.sides) or any(self.pieces.values())

    def plays(self, side: str | None, piece: str | None = None) -> bool:
        return self.pieces.get(piece or "", side in self.sides)

    def leads(self, state: State, side: str | None) -> bool:
        """No person has a piece on this side, so the computer may say when the side has finished."""
        kept = (state.maybe(Piece, id) for id, handed in self.pieces.items() if not handed)
        return side in self.sides and not any(piece and piece.side == side for piece in kept)


def handed_in(game: Game) -> Handed:
    try:
        return Handed.model_validate(game.preferences.get(COMPUTER) or {})
    except ValidationError:
        return Handed()


class StandIn:
    """`solo` is the side of a lone player. The computer is then also the umpire behind the screen."""

    def __init__(self, game: Game, handed: Handed, rng: random.Random, solo: str | None = None) -> None:
        self._game, self._handed, self._solo = game, handed, solo
        self._players: dict[str, Player] = {side: BOTS[DEFAULT_BOT](rng) for side in game.state.sides}
        self._actor: str | None = None

    @property
    def asked(self) -> bool:
        """The open prompt is the computer's to answer."""
        waiting = self._game.waiting
        if waiting is None or waiting.run.attempt.amending:
            return False
        self._actor = waiting.run.attempt.command.actor
        return self._answers(waiting.request, waiting.run.context)

    def step(self) -> Done | Waiting | None:
        """Answers its prompt, or starts one action. None means that the game is waiting for a person."""
        game, refused = self._game, self._game.refused
        for outcome in self._attempts():
            if not isinstance(outcome, Refused):
                return outcome
            game.refused = refused
        return None

    def _attempts(self) -> Iterator[Done | Waiting | Refused]:
        game = self._game
        if self.asked:
            yield from (game.resume(self._answer) for _ in range(TRIES))
        elif not game.waiting and not game.state.clock.over and game.state.measuring != "none":
            for command in self._commands(game.state):
                self._actor = command.actor
                yield game.act(command, self._answer)

    def _commands(self, state: State) -> Iterator[Command]:
        clock, leads = state.clock, self._handed.leads
        for side in sorted(state.sides, key=lambda side: side != clock.side):
            yield from self._commands_of(state, side)
        if self._alone(state) or (clock.turn and leads(state, clock.side)):
            for offer in offers(self._game.system, state, UMPIRE, ()):
                if offer.primary and not offer.why_not and (offer.side is None or offer.umpires):
                    yield Command(offer.action, offer.actor)

    def _commands_of(self, state: State, side: str) -> Iterator[Command]:
        system, handed = self._game.system, self._handed
        if not any(handed.plays(side, id) for id in (None, *(one.id for one in state.all(Piece) if one.side == side))):
            return
        known = system.known(state, side)
        available = [offer for offer in offers(system, known, side) if not offer.why_not]
        if handed.leads(state, side):
            yield from self._players[side].commands(system, known, side, available) if available else ()
        elif own := [offer for offer in available if self._may_take(offer)]:
            # The side's big button is a person's. The player gets a dummy, and has finished when it reaches for that.
            enough = replace(own[0], action="", primary=True)
            commands = self._players[side].commands(system, known, side, [*own, enough])
            for command in takewhile(lambda command: command.action, commands):
                if all(handed.plays(side, id) for id in command.args.get("group", ())):
                    yield command

    def _may_take(self, offer: Offer) -> bool:
        return self._handed.plays(offer.side, offer.actor) and (offer.piece or not offer.primary)

    def _alone(self, state: State) -> bool:
        return all(self._handed.leads(state, side) for side in state.sides)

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
            unmanned = self._solo is not None or (self._alone(context.state) and not self._umpires_own())
            return unmanned and (confirming or request.default is not None)
        pieces = (context.state.maybe(Piece, id) for id in (request.about, self._actor))
        return self._handed.plays(request.by, next((one.id for one in pieces if one and one.side == request.by), None))

    def _umpires_own(self) -> bool:
        """The umpire has been asked already, so the action is one that he began, such as Record result."""
        waiting = self._game.waiting
        return waiting is not None and waiting.request.by is None

    def _answer(self, request: Request, context: Context) -> Answer | None:
        if not self._answers(request, context):
            return None
        if isinstance(request, Roll):
            return rolled(request, self._game.answers.rng)
        value: Any = self._players[request.by].choose(request, context) if request.by else request.default
        return Answer(value, "bot")


def _has_findings(context: Context) -> bool:
    """With a tape, somebody must measure before the computer's dice are rolled."""
    return any(isinstance(exhibit.item, Finding) for exhibit in context.exhibits)
