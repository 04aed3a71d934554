"""Naming several counters in one sentence."""

from collections.abc import Iterable, Sequence

from umpire.engine.words import listed
from umpire.systems.falklands.pieces import Sighting, Unit


def names(units: Iterable[Unit | Sighting]) -> str:
    return listed(one.name for one in units)


def they(units: Sequence[Unit], one_does: str, several_do: str) -> str:
    """`Ash and Birch fire`."""
    return f"{names(units)} {one_does if len(units) == 1 else several_do}"
