"""The exact odds of dice in notation. They are counted in whole numbers of ways, so that a hundred dice are quick."""

from collections import Counter
from fractions import Fraction
from math import comb

from umpire.engine.dice.notation import MOST_EXPLOSIONS, Notation, Pool
from umpire.engine.dice.readings import TooManyWays

MOST_STEPS = 3_000_000
"""About a second's work."""

Ways = Counter[int]


class _Budget:
    def __init__(self, steps: int) -> None:
        self._left = steps

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise TooManyWays


def chances_of(notation: Notation, most_steps: int = MOST_STEPS) -> dict[int, Fraction]:
    """From the lowest result to the highest. It raises `TooManyWays` rather than keep anyone waiting."""
    budget, ways = _Budget(most_steps), Counter({notation.constant: 1})
    for pool in notation.pools:
        results = _kept(pool, budget) if pool.keep else _all(pool, budget)
        ways = _added(ways, Counter({result * pool.times: count for result, count in results.items()}), budget)
    rolls = ways.total()
    return {result: Fraction(ways[result], rolls) for result in sorted(ways)}


def _added(these: Ways, those: Ways, budget: _Budget) -> Ways:
    budget.spend(len(these) * len(those))
    sums: Ways = Counter()
    for one, count in these.items():
        for other, copies in those.items():
            sums[one + other] += count * copies
    return sums


def _one_die(pool: Pool, *, scored: bool) -> Ways:
    """With all the dice that it explodes into."""
    worth, again = pool.score if scored else int, MOST_EXPLOSIONS if pool.explodes else 0
    ways: Ways = Counter()
    for exploded in range(again + 1):
        for value in pool.values if exploded == again else pool.values[:-1]:
            ways[exploded * worth(pool.sides) + worth(value)] += pool.sides ** (again - exploded)
    return ways


def _all(pool: Pool, budget: _Budget) -> Ways:
    die, ways = _one_die(pool, scored=True), Counter({0: 1})
    for _ in range(pool.number):
        ways = _added(ways, die, budget)
    return ways


def _kept(pool: Pool, budget: _Budget) -> Ways:
    """Goes through the values from the best, and decides how many dice show each until enough are kept."""
    die, wanted = _one_die(pool, scored=False), abs(pool.keep)
    worse, done = die.total(), Counter[int]()
    open_ways = Counter({(0, 0): 1})
    for value in sorted(die, reverse=pool.keep > 0):
        budget.spend(len(open_ways) * wanted + pool.number * wanted)
        worse -= die[value]
        score, grown = pool.score(value), Counter[tuple[int, int]]()
        showing = [[comb(left, n) * die[value] ** n for n in range(left + 1)] for left in _left(pool.number, wanted)]
        enough = [
            sum(ways * worse ** (pool.number - held - n) for n, ways in enumerate(row) if held + n >= wanted)
            for held, row in enumerate(showing)
        ]
        for (held, result), count in open_ways.items():
            done[result + (wanted - held) * score] += count * enough[held]
            for n in range(wanted - held):
                grown[held + n, result + n * score] += count * showing[held][n]
        open_ways = grown
    return done


def _left(number: int, wanted: int) -> range:
    """The dice that are still to show, by how many are kept so far."""
    return range(number, number - wanted, -1)
