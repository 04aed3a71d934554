"""Reads a side in `--as` or `--bot`."""

from collections.abc import Mapping

from umpire.engine.state import EVERYONE, UMPIRE, State
from umpire.storage.formats.reading import folded


def audience_named(state: State, typed: str) -> str:
    return side_named({side: state.side_name(side) for side in state.sides}, typed)


def side_named(names: Mapping[str, str], typed: str) -> str:
    """A side may be given by its id or, failing that, by a name that is its alone."""
    name = folded(typed)
    called = [side for side, its_name in names.items() if folded(its_name) == name]
    return called[0] if len(called) == 1 and name not in (UMPIRE, EVERYONE, *names) else name
