"""Reads `--as`."""

from umpire.engine.state import EVERYONE, UMPIRE, State
from umpire.storage.formats.reading import folded


def audience_named(state: State, typed: str) -> str:
    """A side may be given by its id or, failing that, by a name that is its alone."""
    name = folded(typed)
    called = [side for side in state.sides if folded(state.side_name(side)) == name]
    return called[0] if len(called) == 1 and name not in (UMPIRE, EVERYONE, *state.sides) else name
