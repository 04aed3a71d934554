"""How a roll is read. Odds branch on readings, not on faces, so ask for the coarsest one that serves the rule."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from math import prod
from typing import Any, Generic, TypeVar

from umpire.engine.dice.die import Die, Face

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

MOST_WAYS, MOST_SUMS = 50_000, 1_000_000


class TooManyWays(Exception):
    """A roll can fall in more distinct ways than are worth counting."""


@dataclass(frozen=True, slots=True)
class Reading(Generic[T]):
    """A fold over the faces. The one fold both reads real dice and gives their exact odds.

    `need` is shown in prompts. `good` says which faces to light. With `tally`, the running total is a count of
    dice, and the umpire may type that count in place of the faces.
    """

    start: Any
    add: Callable[[Any, Face], Any]
    finish: Callable[[Any], T]
    need: str = ""
    good: Callable[[Face], bool] | None = None
    tally: bool = False

    def read(self, faces: Sequence[Face]) -> T:
        return self.finish(reduce(self.add, faces, self.start))

    def spread(self, dice: Sequence[Die]) -> dict[T, Fraction]:
        """The chance of each reading. It raises `TooManyWays` rather than fill the memory or the evening."""
        ways: dict[Any, int] = {self.start: 1}
        sums = 0
        for die in dice:
            faces = Counter(die.faces).items()
            if (sums := sums + len(ways) * len(faces)) > MOST_SUMS:
                raise TooManyWays
            grown: dict[Any, int] = {}
            for so_far, count in ways.items():
                for face, copies in faces:
                    total = self.add(so_far, face)
                    grown[total] = grown.get(total, 0) + count * copies
                if len(grown) > MOST_WAYS:
                    raise TooManyWays
            ways = grown
        readings: Counter[T] = Counter()
        for so_far, count in ways.items():
            readings[self.finish(so_far)] += count
        rolls = prod(len(die.faces) for die in dice)
        return {reading: Fraction(count, rolls) for reading, count in readings.items()}

    def then(
        self, meaning: Callable[[T], U], need: str = "", good: Callable[[Face], bool] | None = None
    ) -> "Reading[U]":
        """This reading, passed through `meaning`: `total().then(lambda n: n + 2 >= 10, "8 or more")`."""
        finish = self.finish
        return Reading(
            self.start, self.add, lambda n: meaning(finish(n)), need or self.need, good or self.good, self.tally
        )


def _same(value: Any) -> Any:
    return value


def total(need: str = "") -> Reading[int]:
    """The sum of the dice, or the number on a single one."""
    return Reading(0, lambda so_far, face: so_far + face.value, _same, need)


def at_least(number: int) -> Reading[bool]:
    return replace(total(f"{number} or more").then(lambda n: n >= number), good=lambda face: face.value >= number)


def at_most(number: int) -> Reading[bool]:
    return replace(total(f"{number} or less").then(lambda n: n <= number), good=lambda face: face.value <= number)


def count(succeeds: Callable[[int], bool], need: str = "") -> Reading[int]:
    """How many dice succeed."""
    return Reading(0, lambda n, face: n + succeeds(face.value), _same, need, lambda f: succeeds(f.value), tally=True)


def highest(keep: int = 1) -> Reading[tuple[int, ...]]:
    """The highest `keep` dice, in rising order."""
    return Reading((), lambda kept, face: tuple(sorted((*kept, face.value))[-keep:]), _same)


def lowest(keep: int = 1) -> Reading[tuple[int, ...]]:
    """The lowest `keep` dice, in rising order."""
    return Reading((), lambda kept, face: tuple(sorted((*kept, face.value))[:keep]), _same)


def each(
    meaning: Callable[[int], T], need: str = "", good: Callable[[Face], bool] | None = None
) -> Reading[tuple[T, ...]]:
    """What each die means, in the order rolled."""
    return Reading((), lambda so_far, face: (*so_far, meaning(face.value)), _same, need, good)


def faces(need: str = "") -> Reading[tuple[Face, ...]]:
    """The faces themselves, for a rule that re-rolls some."""
    return Reading((), lambda so_far, face: (*so_far, face), _same, need)


def drawn() -> Reading[str]:
    """The card drawn from a `deck`."""
    return Reading("", lambda _, face: face.label, _same)
