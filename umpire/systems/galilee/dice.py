"""The four coloured dice, and what a roll of them adds up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from umpire.engine.dice import Die, Face, Reading
from umpire.engine.state import State, remembered
from umpire.systems.galilee.tables import COLOURS, FaceRow, GalileeTables, tables

X = "X"


def dice_for(state: State, letters: str) -> tuple[Die, ...]:
    dice = _dice(tables(state), state.option("doom-yellow-face"))
    return tuple(dice[letter] for letter in letters.upper())


@remembered(8)
def _dice(tables: GalileeTables, doom: bool) -> dict[str, Die]:
    rows = tables.faces.values()
    return {
        letter: Die(f"{colour} die", tuple(_face(row, doom) for row in rows if row.die == colour), "symbols", colour)
        for letter, colour in COLOURS.items()
    }


def _face(row: FaceRow, doom: bool) -> Face:
    if row.miss:
        return Face(0, X)
    symbols = (("heart", row.hearts), ("bullet", int(row.bullet)))
    value = row.doom_number if doom and row.doom_number is not None else row.number
    return Face(value, symbols=tuple(symbol for symbol in symbols if symbol[1]))


def in_words(face: Face) -> str:
    return face.label or f"{face.value} {'♥' * face.count('heart')}{' bullet' * face.count('bullet')}".strip()


class Tally(NamedTuple):
    x: bool = False
    score: int = 0
    hearts: int = 0
    bullet: bool = False

    def plus(self, face: Face) -> "Tally":
        bullet = self.bullet or face.count("bullet") > 0
        return Tally(self.x or face.label == X, self.score + face.value, self.hearts + face.count("heart"), bullet)


def added_up(faces: Sequence[Face]) -> Tally:
    return reduce(Tally.plus, faces, Tally())


@dataclass(frozen=True, slots=True)
class Shot:
    """The numbers of one attack. `toughness` includes any cover."""

    dice: tuple[Die, ...]
    range: int = 0
    toughness: int = 1
    accurate: int = 0
    deadly: int = 0

    @property
    def needed(self) -> int:
        """What the numbers on the dice must add up to."""
        return max(0, self.range - self.accurate)

    @property
    def need(self) -> str:
        return f"No X, and numbers that add up to {self.needed} or more" if self.needed else "Anything but an X hits"

    def hits(self, tally: Tally) -> bool:
        return not tally.x and tally.score >= self.needed

    def wounds(self, hearts: int) -> int:
        return (hearts + self.deadly) // self.toughness

    def result(self, tally: Tally) -> int | None:
        """The wounds, or None for a miss."""
        return self.wounds(tally.hearts) if self.hits(tally) else None

    def in_full(self, kept: Sequence[Face] = ()) -> Reading[Tally]:
        return Reading(added_up(kept), Tally.plus, lambda tally: tally, self.need)

    def in_brief(self, kept: Sequence[Face] = ()) -> Reading[int | None]:
        """`result` alone. Forgetting bullets, spare score and all that follows an X keeps the odds quick."""
        needed = self.needed

        def add(so_far: tuple[int, int] | None, face: Face) -> tuple[int, int] | None:
            if so_far is None or face.label == X:
                return None
            score, symbols = so_far[0] + face.value, face.symbols
            hearts = symbols[0][1] if symbols and symbols[0][0] == "heart" else 0
            return score if score < needed else needed, so_far[1] + hearts

        def finish(so_far: tuple[int, int] | None) -> int | None:
            return None if so_far is None else self.result(Tally(False, *so_far))

        start: tuple[int, int] | None = (0, 0)
        return Reading(reduce(add, kept, start), add, finish, self.need)
