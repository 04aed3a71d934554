"""Dice. A die is a list of faces, so a card draw is a die made of the cards that are left."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

MOST_DICE = 100

DieStyle = Literal["pips", "number", "symbols", "card", "bearing"]


@dataclass(frozen=True, slots=True)
class Face:
    """`symbols` are icons with their counts, such as `(("heart", 3), ("bullet", 1))`."""

    value: int
    label: str = ""
    symbols: tuple[tuple[str, int], ...] = ()

    def count(self, symbol: str) -> int:
        return sum(number for name, number in self.symbols if name == symbol)


@dataclass(frozen=True, slots=True)
class Die:
    """A face is typed and stored as its position, counted from 1. `colour` is a plain name, or a side's id."""

    name: str
    faces: tuple[Face, ...]
    style: DieStyle = "number"
    colour: str = ""

    def __mul__(self, number: int) -> tuple["Die", ...]:
        return (self,) * number

    def coloured(self, colour: str) -> "Die":
        return Die(self.name, self.faces, self.style, colour)

    def showing(self, face: Face) -> "Shown":
        return Shown(face, self.style, self.colour)


@dataclass(frozen=True, slots=True)
class Shown:
    """A die as it fell."""

    face: Face
    style: DieStyle = "pips"
    colour: str = ""


@cache
def d(sides: int) -> Die:
    return Die(f"d{sides}", tuple(Face(value) for value in range(1, sides + 1)), "pips" if sides == 6 else "number")


def deck(name: str, cards: Iterable[str]) -> Die:
    """One draw from these cards. A face's label is its card, and its value that card's index."""
    return Die(name, tuple(Face(index, card) for index, card in enumerate(cards)), "card")


D3, D6, D8, D20 = d(3), d(6), d(8), d(20)

BEARING = Die("bearing", tuple(Face(degrees % 360) for degrees in range(1, 361)), "bearing")
"""A random direction in whole degrees, clockwise from north. North is typed as 360."""
