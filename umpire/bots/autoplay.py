"""Lets computer players take their turns in a game."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Protocol

from umpire.bots.offered import Offered
from umpire.engine.commands.offers import Offer, offers
from umpire.engine.game import Game
from umpire.engine.rules import Answer, Choice, Command, Context, Request, System
from umpire.engine.rules.driver import Answerer, Done, Refused, Waiting
from umpire.engine.state import UMPIRE, State

MOST_STEPS = 5000


class Player(Protocol):
    def commands(self, system: System, known: State, side: str, offers: Iterable[Offer]) -> Iterator[Command]:
        """What the side would do, best first. The first that the rules take is played."""

    def choose(self, system: System, request: Request, context: Context) -> Any:
        """The answer to one of the side's choices. Of the state, it may read only `context.known(request.by)`."""


def answerer_for(system: System, players: Mapping[str, Player], *, umpire: bool = True) -> Answerer:
    """Each side's player answers its choices. With `umpire`, the umpire's own take their default."""

    def answer(request: Request, context: Context) -> Answer | None:
        if not isinstance(request, Choice):
            return None
        if request.by and request.by in players:
            return Answer(players[request.by].choose(system, request, context), "bot")
        return Answer(request.default, "bot") if umpire and request.by is None else None

    return answer


def candidates(game: Game, players: Mapping[str, Player]) -> Iterator[Command]:
    """The side whose go it is comes first, then any other that can act, then the game's own procedure."""
    system, state = game.system, game.state
    for side in sorted(players, key=lambda side: side != state.clock.side):
        known = system.known(state, side)
        yield from players[side].commands(system, known, side, Offered(system, known, side))
    for offer in offers(system, state, UMPIRE, ()):
        if offer.primary and not offer.why_not and (offer.side is None or offer.umpires):
            yield Command(offer.action, offer.actor)


def take_step(game: Game, players: Mapping[str, Player]) -> Done | Waiting | None:
    """Plays one action. None means a dead end: the rules took nothing."""
    answerer = answerer_for(game.system, players)
    for command in candidates(game, players):
        if not isinstance(outcome := game.act(command, answerer), Refused):
            return outcome
    return None


def play_out(game: Game, players: Mapping[str, Player], most: int = MOST_STEPS) -> bool:
    """Plays to the end, and says whether it was reached."""
    while not game.state.clock.over and game.history.head < most and take_step(game, players):
        pass
    return game.state.clock.over
