"""The dice of a `roll` step: summed, counted or read for their symbols, and perhaps rolled again."""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import add
from typing import Any

from umpire.engine.dice import MOST_DICE, Die, Face, Reading, count, d, total
from umpire.engine.dice.notation import Notation, Pool, read_notation
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.rules import Context
from umpire.engine.rules.any_dice import roll_notation
from umpire.engine.words import folded, suggestion, titled
from umpire.language.actions.schema import DieFaces
from umpire.language.actions.values import as_number

NUMBER = "number"
"""The symbol that is a face's number."""
TOP, ONES = "top", "ones"
"""After a roll's name: how many of its dice show their highest face, and how many a 1."""
_DRAWN = {"heart": "heart", "hearts": "heart", "bullet": "bullet", "bullets": "bullet"}
_COLOURS = ("red", "yellow", "blue", "green")

Dice = Notation | tuple[Die, ...]
Results = dict[str, int]
"""The roll's own value, under no name, and that of each part that is read after a dot."""


@dataclass(frozen=True, slots=True)
class Test:
    """What each die must do."""

    need: int
    at_least: bool = True
    reroll_misses: bool = False
    reroll_ones: bool = False

    def passed_by(self, value: int) -> bool:
        return value >= self.need if self.at_least else value <= self.need

    def rerolls(self, value: int) -> bool:
        return not self.passed_by(value) and (self.reroll_misses or (self.reroll_ones and value == 1))

    @property
    def words(self) -> str:
        return f"{self.need} or {'more' if self.at_least else 'less'}"


def symbol_die(id: str, faces: DieFaces) -> Die:
    return _symbol_die(id, tuple(tuple(face.items()) for face in faces))


@lru_cache(64)
def _symbol_die(id: str, faces: tuple[tuple[tuple[str, int], ...], ...]) -> Die:
    colour = next((word for word in id.split("-") if word in _COLOURS), "")
    return Die(f"{id} die", tuple(_face(dict(one)) for one in faces), "symbols", colour)


def _face(shown: Mapping[str, int]) -> Face:
    """Hearts and bullets are drawn. Any other symbol is spelt out."""
    symbols = {name: number for name, number in shown.items() if number and name != NUMBER}
    words = [titled(name) + f"×{number}" * (number != 1) for name, number in symbols.items() if name not in _DRAWN]
    label = " ".join([str(shown.get(NUMBER))] * (NUMBER in shown) + words) if words else "" if shown else "–"
    return Face(shown.get(NUMBER, 0), label, tuple((_DRAWN.get(name, name), n) for name, n in symbols.items()))


def read_dice(text: str, own: Mapping[str, DieFaces]) -> Dice:
    """Dice in notation, a plain number, or the names of the file's own dice: `red blue blue`."""
    names = [name for name in re.split(r"[\s,+]+", text.strip().casefold()) if name]
    if folded(text) in own:
        names = [folded(text)]
    elif names and names[0] not in own:
        names = _among(folded(text), own) or names
    if names and all(name in own for name in names):
        return tuple(symbol_die(name, own[name]) for name in names)
    if own and not re.search(r"[0-9%]", text):
        wrong = next((name for name in names if name not in own), text)
        raise BadInput(f"there is no die {wrong!r}; {suggestion(wrong, own)}")
    return _in_notation(text)


def _among(text: str, own: Collection[str]) -> list[str]:
    """A statistic's words come joined by hyphens."""
    names: list[str] = []
    while text and (fits := [name for name in own if f"{text}-".startswith(f"{name}-")]):
        names.append(max(fits, key=len))
        text = text[len(names[-1]) + 1 :]
    return [] if text else names


@lru_cache(256)
def _in_notation(text: str) -> Notation:
    number = as_number(text)
    return read_notation(text) if number is None else Notation((), math.floor(number))


@dataclass(frozen=True, slots=True)
class Throw:
    """One step's roll. `parts` are all that the action reads of it besides its value, and `how` is for `c.roll`.

    An action that needs the faces of one roll asks for all `by_faces`, so that its dice are typed in one way.
    """

    c: Context
    name: str
    parts: tuple[str, ...]
    how: Mapping[str, Any]
    by_faces: bool = False

    async def of(self, number: int, dice: Dice, test: Test | None) -> Results:
        each = len(dice) if isinstance(dice, tuple) else sum(pool.number for pool in dice.pools)
        if number * max(each, 1) > MOST_DICE:
            raise Refusal(f"A roll has at most {MOST_DICE} dice, and this would have {number * each}.", firm=True)
        self.c.effort += number * each // 2
        if isinstance(dice, tuple):
            return await self._pool(dice * number, test)
        plain = _plain(dice)
        if plain and plain.number == 1 and test:
            shifted = replace(test, need=test.need - dice.constant)
            return await self._pool(d(plain.sides) * number, shifted)
        if plain and not test:
            results = await self._pool(d(plain.sides) * (plain.number * number), None)
            return results | {"": results[""] + dice.constant * number}
        sums = dict.fromkeys(("", *self.parts), 0)
        for _ in range(number):
            results = await self._whole(dice, test)
            if test and test.reroll_misses and not results[""]:
                results = await self._again._whole(dice, test)
            sums = {part: value + results.get(part, 0) for part, value in sums.items()}
        return sums

    @property
    def _again(self) -> "Throw":
        return replace(self, how={**self.how, "title": f"{self.how['title']}, again"})

    async def _whole(self, dice: Notation, test: Test | None) -> Results:
        """Several dice that pass or fail together, as 2d6 do."""
        plain = _plain(dice)
        if not (plain and test):
            value = await roll_notation(self.c, self.name, dice, **self.how)
            return {"": int(test.passed_by(value)) if test else value}
        reading = _summing([_value, *map(self._counter(d(plain.sides)), self.parts)])
        passes = reading.then(
            lambda sums: (int(test.passed_by(sums[0] + dice.constant)), *sums[1:]),
            f"{replace(test, need=test.need - dice.constant).words}, in all",
        )
        success = passes.then(lambda sums: sums[0])
        sums = await self.c.roll(self.name, d(plain.sides) * plain.number, passes, success=success, **self.how)
        return dict(zip(("", *self.parts), sums, strict=True))

    async def _pool(self, pool: tuple[Die, ...], test: Test | None) -> Results:
        if not pool:
            return dict.fromkeys(("", *self.parts), 0)
        if not self.parts and not (test and test.reroll_ones and not test.reroll_misses):
            return await self._simply(pool, test)
        again = test.rerolls if test else lambda value: False
        value = (lambda face: test.passed_by(face.value)) if test else _value
        counters = [value, *map(self._counter(pool[0]), self.parts)]
        kept = [lambda face, one=one: 0 if again(face.value) else one(face) for one in counters]
        reading = _summing([*kept, lambda face: again(face.value)])
        reading = replace(reading, need=test.words, good=lambda face: bool(value(face))) if test else reading
        *sums, left = await self.c.roll(self.name, pool, reading, **self.how)
        results = dict(zip(("", *self.parts), sums, strict=True))
        if test and left:
            more = await self._again._pool(pool[:left], Test(test.need, test.at_least))
            return {part: value + more[part] for part, value in results.items()}
        return results

    async def _simply(self, pool: tuple[Die, ...], test: Test | None) -> Results:
        """Successes alone can be typed as a count. A roll that cannot succeed is not made."""
        if test is None:
            return {"": await self.c.roll(self.name, pool, total(), **self.how)}
        if not any(test.passed_by(face.value) for die in set(pool) for face in die.faces):
            return {"": 0}
        reading = count(test.passed_by, test.words)
        passed = await self.c.roll(
            self.name, pool, replace(reading, tally=False) if self.by_faces else reading, **self.how
        )
        if test.reroll_misses:
            passed += (await self._again._pool(pool[passed:], Test(test.need, test.at_least)))[""]
        return {"": passed}

    @staticmethod
    def _counter(die: Die) -> Any:
        def counter(part: str) -> Any:
            if part in (TOP, ONES) and die.style != "symbols":
                return lambda face: face.value == (len(die.faces) if part == TOP else 1)
            return lambda face: face.count(_DRAWN.get(part, part))

        return counter


def _value(face: Face) -> int:
    return face.value


def _summing(counters: Sequence[Any]) -> Reading[tuple[int, ...]]:
    adds = lru_cache(None)(lambda face: tuple(int(counter(face)) for counter in counters))
    return Reading((0,) * len(counters), lambda sums, face: tuple(map(add, sums, adds(face))), tuple)


def _plain(dice: Notation) -> Pool | None:
    """Its one pool, if those dice are simply added up."""
    pool = dice.pools[0] if len(dice.pools) == 1 else None
    return pool if pool and pool == Pool(pool.number, pool.sides) and not pool.paired else None


def single_die(dice: Dice) -> Die | None:
    plain = _plain(dice) if isinstance(dice, Notation) and not dice.constant else None
    return d(plain.sides) if plain and plain.number == 1 else None


def as_it_fell(name: str, results: Mapping[str, int], dice: int, test: Test | None) -> str:
    """`dice` is 0 for a roll that is always of one."""
    words, value = name.replace("-", " "), results[""]
    if not test:
        parts = [f"{part.replace('-', ' ')} {n}" for part, n in results.items() if part and n]
        return f"{words}{f' {value}' * bool(value or not parts)}" + (f" ({', '.join(parts)})" if parts else "")
    return f"{words} {value} of {dice}" if dice else f"{words} {'passed' if value else 'failed'} ({test.words})"
