"""The odds of a roll, worked out when it is made and kept with its step, so that luck can be told without the rules."""

from math import comb
from typing import Any

from umpire.engine.dice import Reading, TooManyWays
from umpire.engine.rules.requests import Roll
from umpire.engine.rules.steps import Answer, Gamble

DIGITS = 8


def gamble_of(roll: Roll, answer: Answer, after: int) -> Gamble | None:
    """None for the umpire's rolls, for a certainty, and for a roll that does not simply succeed or fail."""
    counted = _by_its_reading(roll, roll.success, answer) if roll.success else _by_lit_faces(roll, answer)
    if roll.by is None or counted is None or max(counted[0]) >= 1:
        return None
    chances = tuple(round(one, DIGITS) for one in counted[0])
    return Gamble(roll.name, roll.by, chances, counted[1], roll.title, roll.about, after)


def _by_its_reading(roll: Roll, success: Reading[Any], answer: Answer) -> tuple[list[float], int] | None:
    if isinstance(answer.value, dict):
        return None
    try:
        spread = success.spread(roll.field.dice)
    except TooManyWays:
        return None
    return [float(spread.get(n, 0)) for n in range(max(spread) + 1)], int(success.read(roll.faces(answer.value)))


def _by_lit_faces(roll: Roll, answer: Answer) -> tuple[list[float], int] | None:
    """A count that was typed for more than a plain count, such as one that takes in re-rolls, has other odds."""
    dice, lit, typed = roll.field.dice, roll.field.good, isinstance(answer.value, dict)
    if lit is None:
        passes = roll.reading.good and not typed and isinstance(roll.read(answer.value), bool)
        return _by_its_reading(roll, roll.reading, answer) if passes else None
    if len({die.faces for die in dice}) > 1 or (typed and roll.reading.start != 0):
        return None
    size, chance = len(dice), len(lit) / len(dice[0].faces)
    got = answer.value["count"] if typed else sum(position in lit for position in answer.value)
    return [comb(size, n) * chance**n * (1 - chance) ** (size - n) for n in range(size + 1)], got
