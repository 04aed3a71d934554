"""Naming several counters in one sentence."""

from collections.abc import Iterable, Sequence

from umpire.engine.words import listed
from umpire.systems.falklands.pieces import Sighting, Unit

_PLURALS = {"is": "are", "has": "have", "takes": "take", "leaves": "leave", "rallies": "rally", "fails": "fail"}


def names(units: Iterable[Unit | Sighting]) -> str:
    return listed(one.name for one in units)


def they(units: Sequence[Unit], one_does: str, several_do: str) -> str:
    """`Ash and Birch fire`."""
    return f"{names(units)} {one_does if len(units) == 1 else several_do}"


def plural(fate: str) -> str:
    """`is Shaken` becomes `are Shaken`."""
    return " ".join(_PLURALS.get(word, word) for word in fate.split())
