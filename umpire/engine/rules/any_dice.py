"""Rolling dice that are given in notation, and their odds."""

from collections.abc import Awaitable, Callable, Mapping
from fractions import Fraction
from typing import Any

from umpire.engine.dice import D6, Die, Reading, TooManyWays, count, d, each, total
from umpire.engine.dice.chances import MOST_STEPS, chances_of
from umpire.engine.dice.notation import MOST_EXPLOSIONS, Notation, Pool
from umpire.engine.dice.roll_tables import read_runs
from umpire.engine.rules.context import Context
from umpire.engine.rules.odds import Odds, sampled
from umpire.engine.state import State

Roller = Callable[[tuple[Die, ...], Reading[Any]], Awaitable[Any]]

NO_ROW = "No row"
_NEEDS = {">=": "{} or more", "<=": "{} or less", ">": "more than {}", "<": "less than {}", "=": "exactly {}"}


async def roll_notation(c: Context, name: str, notation: Notation, *, by: str | None, **more: Any) -> int:
    """Each pool is one roll, and so is each round of the dice that explode. `more` is as for `Context.roll`."""

    async def roll(dice: tuple[Die, ...], reading: Reading[Any]) -> Any:
        return await c.roll(name, dice, reading, by=by, **more)

    return notation.constant + sum([pool.times * await _result(pool, roll) for pool in notation.pools])


async def _result(pool: Pool, roll: Roller) -> int:
    dice = d(pool.sides) * pool.number
    if pool.explodes:
        return sum(pool.kept(await _exploding(pool, roll)))
    if pool.paired:
        pips = await roll(D6 * (2 * pool.number), each(int, "tens, then units"))
        values = [10 * tens + units for tens, units in zip(pips[::2], pips[1::2], strict=True)]
    elif pool.keep:
        values = await roll(dice, each(int, f"keep the {'highest' if pool.keep > 0 else 'lowest'} {abs(pool.keep)}"))
    elif pool.test:
        return int(await roll(dice, count(lambda value: bool(pool.score(value)), _NEEDS[pool.test].format(pool.need))))
    else:
        return int(await roll(dice, total()))
    return sum(map(pool.score, pool.kept(list(values))))


async def _exploding(pool: Pool, roll: Roller) -> list[int]:
    """The score of each die, with all that it explodes into."""
    scores, going = [0] * pool.number, list(range(pool.number))
    for _ in range(1 + MOST_EXPLOSIONS):
        values = await roll(d(pool.sides) * len(going), each(int, f"each {pool.sides} is rolled again"))
        for at, value in zip(going, values, strict=True):
            scores[at] += pool.score(value)
        going = [at for at, value in zip(going, values, strict=True) if value == pool.sides]
    return scores


def notation_odds(notation: Notation, most_steps: int = MOST_STEPS) -> Odds:
    """Exact unless that would take more than `most_steps`."""
    try:
        return Odds({str(result): chance for result, chance in chances_of(notation, most_steps).items()})
    except TooManyWays:

        async def rule(c: Context) -> str:
            return str(await roll_notation(c, "dice", notation, by=None))

        found = sampled(rule, State())
        return Odds({result: found[result] for result in sorted(found, key=int)}, exact=False)


def table_odds(odds: Odds, table: Mapping[str, str]) -> Odds:
    runs, chances = read_runs(table), dict.fromkeys([*table.values(), NO_ROW], Fraction(0))
    for result, chance in odds.outcomes.items():
        chances[next((table[text] for text, run in runs.items() if run.holds(int(result))), NO_ROW)] += chance
    return Odds({words: chance for words, chance in chances.items() if chance}, odds.exact)
