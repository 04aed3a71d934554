"""What an action's steps are done to. `World` is on paper, for odds and charts; the live table builds on it."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import Any

from umpire.engine.rules import Fact
from umpire.language.actions.schema import Step
from umpire.language.game_file import MODELS
from umpire.mechanics.expressions import Value
from umpire.mechanics.missions.special import NO_EDGE, Edge

OUT, FULL, HIDDEN = "out", "full", "hidden"
Reader = Callable[[str, str], Value]
"""Gives a value of a piece, by the piece's id and the value's name: `skill`, `wounds`, `full.wounds`, `pinned`."""
Neighbours = Callable[[str, str, float], Sequence[tuple[str, float, float]]]
"""Given a piece to measure from, `enemies`, `friends` or `pieces`, and a distance: each, its range and cover."""
Edges = Callable[[str, str], Edge]
"""Gives the special rules that bear on a roll, by the piece's id and the roll's name."""
Delays = Callable[[str, str], float]
"""Given a piece and another that it makes for: how much more than their range the way there costs."""
POINT = ""
"""In place of a piece: the point that was aimed at."""


class World:
    """It notes each change beside the values that it reads, touching none. `vital` tracks put a piece out at 0."""

    def __init__(
        self,
        read: Reader,
        vital: Collection[str],
        neighbours: Neighbours = lambda *_: (),
        edge: Edges = lambda *_: NO_EDGE,
        delay: Delays = lambda *_: 0,
    ) -> None:
        self.vital = vital
        self._read = read
        self.neighbours, self.edge, self.delay = neighbours, edge, delay
        self._changed: dict[tuple[str, str], Value] = {}

    def afresh(self) -> "World":
        """As it was before anything was done. What has been read of the table is not read again."""
        return World(self._read, self.vital, self.neighbours, self.edge, self.delay)

    def read(self, piece: str, name: str) -> Value:
        changed = self._changed.get((piece, name))
        return self._read(piece, name) if changed is None else changed

    def set_track(self, piece: str, track: str, value: int) -> None:
        """Wounds are counted over all of a piece's models, so a change to either changes the other."""
        was = float(self.read(piece, track))
        self._changed[piece, track] = value
        if track not in self.vital:
            return
        self._changed[piece, OUT] = not value
        for wounds in (one for one in self.vital if one != MODELS):
            each = max(
                1, float(self.read(piece, f"{FULL}.{wounds}")) // max(1, float(self.read(piece, f"{FULL}.{MODELS}")))
            )
            if track == MODELS:
                self._changed[piece, wounds] = max(0, float(self.read(piece, wounds)) + (value - was) * each)
            else:
                self._changed[piece, MODELS] = math.ceil(value / each)

    def set_status(self, piece: str, status: str, on: bool) -> None:
        self._changed[piece, status] = on

    def remove(self, piece: str) -> None:
        self._changed |= {(piece, OUT): True} | {(piece, track): 0 for track in self.vital}

    async def around(self, centre: str, among: str, within: float) -> Sequence[tuple[str, float, float]]:
        return self.neighbours(centre, among, within)

    async def move(self, piece: str, reach: float) -> None:
        pass

    def push(self, piece: str, other: str, towards: float, gap: float) -> float:
        """Towards the other or, by a negative amount, away. It gives the new `gap` between the two."""
        return max(0, gap - (max(0, towards - self.delay(piece, other)) if towards > 0 else towards))

    async def bring(self, profile: str, beside: str, away: float, owner: str | None) -> None:
        pass

    def score(self, piece: str, points: int) -> None:
        pass

    def asking(self, piece: str | None, about: str) -> dict[str, Any]:
        """How a roll is made by a piece's side or, with None, by the umpire."""
        return {"by": None}

    def knows(self, piece: str) -> bool:
        """Whether the actor's side knows of it."""
        return True

    def note(self, phrase: str, about: str, why: Sequence[Fact] = ()) -> None:
        """How a roll fell, for the next line of the log."""

    def say(self, text: str, about: str) -> None:
        pass

    def finish_line(self) -> None:
        """What has happened so far is told, so that nothing later shares a line with it."""

    def withhold(self, step: Step, hidden: str) -> None:
        """The step is not done, as it would give that piece away."""
