"""How any game from a file takes part."""

from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done
from umpire.language.table.hiding import is_secret
from umpire.language.table.twinning import hidden as hidden
from umpire.language.table.twinning import twisted as twisted
from umpire.language.table.units import Unit, actors

OPTIONS = ()
IN_SECRET = ("order", "hold", "write-orders")


def prepare(game):
    """The umpire of any such game can hide a piece, so where the scenario has no secret he hides one of each side."""
    state = game.state
    if not any(is_secret(state, one) for one in state.all(Unit)):
        for side in state.sides:
            assert isinstance(game.act(Command("hand-hide", actors(state, side)[-1].id)), Done)
