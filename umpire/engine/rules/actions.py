"""Actions: what can be done, by whom, and why not."""

from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from umpire.engine.errors import Refusal
from umpire.engine.rules.context import Context
from umpire.engine.state import Clock, Entity, State

E = TypeVar("E", bound=Entity)

Gesture = Literal["drag", "target", "turn", "group", "place"]
"""How the table starts an action. drag: the args hold `path`. target: a click on another piece, in `target`.
turn: `facing`. group: a click on a `target` with several pieces selected, all of them in `group`.
place: a double click on bare ground, in `at`."""


Consent = Literal["nobody", "those yet to act", "all"]


@dataclass(frozen=True, slots=True)
class PlayersWord:
    """How an action is taken from a player's seat. The umpire may enter it late or twice, and a player may not.

    `objections` hold for the player alone. A report that needs a `ruling` comes to the umpire even from a trusted seat.
    One that hands on the whole side's go waits for the team-mates whose `consent` it needs, as the end of a phase does.
    While some figures are the `holders` of the go, it can be asked for only by those who run them.
    An action that lets the umpire aim it anywhere may hold a player to its `targets`.
    """

    objections: Callable[[State, Any], Iterable[Refusal]] = lambda state, actor: ()
    ruling: bool = False
    consent: Callable[[State], Consent] = lambda state: "nobody"
    holders: Callable[[State], Iterable[Entity]] = lambda state: ()
    targets: Callable[[State, Any], Iterable[str | None]] | None = None


@dataclass(frozen=True, slots=True)
class Action:
    """Its `actor` is a piece, a side, or the `Clock` for an action of the game itself.

    `applies` says whether to list it at all, and `objections` why it is not available. Both run on known states too.
    The first `primary` action that is available is the console's one big button. A bot never takes an
    `umpires` action, and a side is never offered one. With `rules` false it triggers no rule and may follow the end.
    One that is not `listed` is never offered: the tally board or a program gives it. One that is `by_hand`, such as
    placing a piece before the game, is a side's to take as often as it likes, and so is left alone by a random player.
    One that is `plotted` means nothing without positions, and is not listed then.
    With no positions the big button passes over one that is `implied` by whatever is entered next.
    On a sketch, a drag of one piece moves those too that its action `takes_along`, unless it was selected first.
    A player's report of an `umpires` action needs a ruling, unless its `players_word` says otherwise.
    """

    id: str
    title: str | Callable[[State, Any], str]
    run: Callable[[Context, Any], Coroutine[Any, Any, None]]
    actor: type[Entity] = Clock
    applies: Callable[[State, Any], bool] = lambda state, actor: True
    objections: Callable[[State, Any], Iterable[Refusal]] = lambda state, actor: ()
    key: str = ""
    gesture: Gesture | None = None
    primary: bool = False
    umpires: bool = False
    rules: bool = True
    listed: bool = True
    by_hand: bool = False
    plotted: bool = False
    takes_along: Callable[[State, Any], Iterable[Entity]] = lambda state, actor: ()
    implied: bool = False
    players_word: PlayersWord | None = None

    @property
    def from_a_player(self) -> PlayersWord:
        return self.players_word or PlayersWord(ruling=self.umpires)

    def is_open_to(self, state: State, actor: Entity) -> bool:
        return not (self.plotted and state.measuring == "none") and self.applies(state, actor)

    def title_for(self, state: State, actor: Entity) -> str:
        return self.title if isinstance(self.title, str) else self.title(state, actor)

    def side_of(self, state: State, actor: Entity) -> str | None:
        """An action of the game itself belongs to the side whose go it is."""
        return state.clock.side if isinstance(actor, Clock) else actor.owner


def action(
    id: str,
    title: str | Callable[[State, E], str],
    actor: type[E],
    *,
    applies: Callable[[State, E], bool] = lambda state, actor: True,
    objections: Callable[[State, E], Iterable[Refusal]] = lambda state, actor: (),
    key: str = "",
    gesture: Gesture | None = None,
    primary: bool = False,
    umpires: bool = False,
    rules: bool = True,
    listed: bool = True,
    by_hand: bool = False,
    plotted: bool = False,
    implied: bool = False,
    players_word: PlayersWord | None = None,
) -> Callable[[Callable[[Context, E], Coroutine[Any, Any, None]]], Action]:
    """Makes an `Action` of a rule."""
    return lambda run: Action(
        id, title, run, actor, applies, objections, key, gesture, primary, umpires, rules, listed, by_hand, plotted,
        implied=implied, players_word=players_word,
    )  # fmt: skip
