"""A side as it is typed on the command line."""

from collections.abc import Iterable

from umpire.engine.state import EVERYONE, UMPIRE, Side
from umpire.engine.state.scenario import SideEntry
from umpire.storage.formats.reading import folded


def side_id(typed: str, sides: Iterable[Side | SideEntry]) -> str:
    """By its id, or by the name that reports print. What is neither is left for the game to refuse."""
    sides = list(sides)
    ids = {folded(side.name): side.id for side in sides} | {id: id for id in (UMPIRE, EVERYONE)}
    return (ids | {side.id: side.id for side in sides}).get(folded(typed), folded(typed))
