"""Dice, and the ways in which a roll is read."""

from umpire.engine.dice.die import BEARING, D3, D6, D8, D20, MOST_DICE, Die, Face, Shown, d, deck
from umpire.engine.dice.readings import (
    Reading,
    T,
    TooManyWays,
    at_least,
    at_most,
    count,
    drawn,
    each,
    faces,
    highest,
    total,
)

__all__ = [
    "BEARING",
    "D3",
    "D6",
    "D8",
    "D20",
    "MOST_DICE",
    "Die",
    "Face",
    "Reading",
    "Shown",
    "T",
    "TooManyWays",
    "at_least",
    "at_most",
    "count",
    "d",
    "deck",
    "drawn",
    "each",
    "faces",
    "highest",
    "total",
]
