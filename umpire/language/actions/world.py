"""What an action's steps are done to. `World` is on paper, for odds and charts; the live table builds on it."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from umpire.mechanics.expressions import Value

OUT, FULL = "out", "full"
Reader = Callable[[str, str], Value]
"""Gives a value of a piece, by the piece's id and the value's name: `skill`, `wounds`, `full.wounds`, `pinned`."""
Neighbours = Callable[[str, str, float], Sequence[tuple[str, float, float]]]
"""Given a piece to measure from, `enemies`, `friends` or `pieces`, and a distance: each, its range and cover."""
POINT = ""
"""In place of a piece: the point that was aimed at."""


class World:
    """It notes each change beside the values that it reads, touching none. `vital` tracks put a piece out at 0."""

    def __init__(self, read: Reader, vital: Collection[str], neighbours: Neighbours = lambda *_: ()) -> None:
        self.vital = vital
        self._read = read
        self._neighbours = neighbours
        self._changed: dict[tuple[str, str], Value] = {}

    def read(self, piece: str, name: str) -> Value:
        changed = self._changed.get((piece, name))
        return self._read(piece, name) if changed is None else changed

    def set_track(self, piece: str, track: str, value: int) -> None:
        self._changed[piece, track] = value
        if track in self.vital and not value:
            self._changed[piece, OUT] = True

    def set_status(self, piece: str, status: str, on: bool) -> None:
        self._changed[piece, status] = on

    def remove(self, piece: str) -> None:
        self._changed[piece, OUT] = True

    async def around(self, centre: str, among: str, within: float) -> Sequence[tuple[str, float, float]]:
        return self._neighbours(centre, among, within)

    async def move(self, piece: str, reach: float) -> None:
        pass

    def push(self, piece: str, other: str, towards: float, gap: float) -> float:
        """Straight towards the other or, by a negative amount, away. It gives the new `gap` between the two."""
        return max(0, gap - towards)

    async def bring(self, profile: str, beside: str, within: float, owner: str | None) -> None:
        pass

    def score(self, piece: str, points: int) -> None:
        pass

    def asking(self, piece: str | None, about: str) -> dict[str, Any]:
        """How a roll is made by a piece's side or, with None, by the umpire."""
        return {"by": None}

    def begin_step(self) -> None:
        pass

    def note(self, phrase: str, about: str) -> None:
        """How a roll fell, for the next line of the log."""

    def say(self, text: str, about: str) -> None:
        pass
