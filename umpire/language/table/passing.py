"""A go in which nothing can be done passes by itself."""

from collections.abc import Sequence

from umpire.engine.rules import Action, Context
from umpire.engine.state import State
from umpire.engine.words import titled
from umpire.language.table.cards import pile_of
from umpire.language.table.definition import game_of
from umpire.language.table.goes import RULE, active_in, must_sit_out, phase_of
from umpire.language.table.hiding import is_secret
from umpire.language.table.turn import ends_the_turn, next_go, settle
from umpire.language.table.units import actors
from umpire.mechanics.measuring import measured
from umpire.mechanics.visibility import announce

MOST_IN_A_ROW = 100


async def settle_and_pass(offered: Sequence[Action], c: Context) -> None:
    """A turn's last go always waits for the umpire, so the game never runs on without him."""
    await settle(c)
    for _ in range(MOST_IN_A_ROW):
        if not measured(c.state, lambda: _is_empty(c.state, offered), False) or ends_the_turn(c.state):
            return
        clock = c.state.clock
        announce(c, f"Nothing for {c.state.side_name(clock.side)} to do in {titled(clock.phase)}.", RULE)
        await next_go(c)
        await settle(c)


def _is_empty(state: State, offered: Sequence[Action]) -> bool:
    """A side with a secret piece or a card is always given its go, or the passing would tell what those can do."""
    game, phase, side = game_of(state), phase_of(state), state.clock.side
    if not (game.enforced and phase and side) or state.clock.over or not (own := actors(state, side)):
        return False
    if any(is_secret(state, one) for one in own) or any(pile_of(state, deck, side).cards for deck in game.decks):
        return False
    if phase.piece_by_piece:
        own = [active] if (active := active_in(state)) else [one for one in own if not one.acted]
    if any(one.used or one.acted or (phase.piece_by_piece and must_sit_out(state, one)) for one in own):
        return False
    return not any(act.applies(state, one) and not any(act.objections(state, one)) for one in own for act in offered)
