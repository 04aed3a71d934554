"""Reads `--as`."""

from umpire.engine.state import EVERYONE, UMPIRE
from umpire.host.reading import ReadOnlyGame
from umpire.storage.formats.reading import folded


def audience_named(game: ReadOnlyGame, typed: str) -> str:
    """A side may be given by its id or, failing that, by a name that is its alone."""
    state, name = game.state, folded(typed)
    called = [side for side in state.sides if folded(state.side_name(side)) == name]
    return called[0] if len(called) == 1 and name not in (UMPIRE, EVERYONE, *state.sides) else name
