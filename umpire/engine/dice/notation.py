"""Dice as wargamers write them: `3d8-2`, `4d6kh3`, `10d6>=4`, `d6!`, `d66`, `d%`."""

import operator
import re
from dataclasses import dataclass

from umpire.engine.dice.die import MOST_DICE
from umpire.engine.errors import BadInput

MOST_FACES = 100
MOST_EXPLOSIONS = 9
"""An exploding die is rolled again this often at most, so that its odds have an end."""
EXAMPLES = "write dice as 3d8-2, 4d6kh3, 10d6>=4, d6!, d66 or d%"

_COMPARE = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_SIGNS = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<=", "×": "x", "*": "x"})
_NEEDING = re.compile(r"(?<=[0-9!])\s+([0-9]+)\+$")
"""`10d6 4+`."""
_TERM = re.compile(
    r"""(?P<sign>[+-])
    (?: (?P<number>[0-9]{0,6}) d (?P<sides>[0-9]{1,6}|%) (?P<explodes>!)?
        (?: (?P<keeping>kh|kl|k|dh|dl) (?P<kept>[0-9]{0,6}) )?
        (?: (?P<test>[<>]=?|=) (?P<need>[0-9]{1,6}) )?
        (?: x (?P<times>[0-9]{1,4}) )?
      | (?P<constant>[0-9]{1,6}) )""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Pool:
    """Like dice. It keeps the highest `keep` of them or, if that is negative, the lowest; with 0, all.

    With a `test` it counts the dice that pass, and otherwise adds them up. Its result is then multiplied by `times`.
    """

    number: int
    sides: int
    explodes: bool = False
    keep: int = 0
    test: str = ""
    need: int = 0
    times: int = 1

    @property
    def paired(self) -> bool:
        """A d66 is two d6, read as tens and units."""
        return self.sides == 66

    @property
    def values(self) -> list[int]:
        if self.paired:
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        return list(range(1, self.sides + 1))

    def score(self, value: int) -> int:
        return int(_COMPARE[self.test](value, self.need)) if self.test else value

    def kept(self, values: list[int]) -> list[int]:
        return sorted(values, reverse=self.keep > 0)[: abs(self.keep)] if self.keep else values

    def __str__(self) -> str:
        keeping = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        test = f"{self.test}{self.need}" if self.test else ""
        times = f"×{abs(self.times)}" if abs(self.times) != 1 else ""
        return f"{self.number}d{self.sides}{'!' if self.explodes else ''}{keeping}{test}{times}"


@dataclass(frozen=True, slots=True)
class Notation:
    pools: tuple[Pool, ...]
    constant: int = 0

    def __str__(self) -> str:
        terms = [f"{'-' if pool.times < 0 else '+'}{pool}" for pool in self.pools]
        return "".join([*terms, f"{self.constant:+d}" if self.constant else ""]).removeprefix("+")


def read_notation(text: str) -> Notation:
    """In any letter case, and with spaces anywhere but between digits."""
    tidy = _NEEDING.sub(r">=\1", text[:201].strip().casefold().translate(_SIGNS))
    rest = re.sub(r"(?<![0-9\s])\s+|\s+(?![0-9\s])", "", tidy)
    rest, pools, constant = rest if rest.startswith(("+", "-")) else f"+{rest}", [], 0
    while (term := _TERM.match(rest)) and len(text) <= 200:
        rest = rest[term.end() :]
        if term["constant"]:
            constant += int(term["sign"] + term["constant"])
        else:
            pools.append(_pool(term))
    if pools and rest.startswith(("<", ">", "=")):
        raise BadInput("to count the dice that succeed, put the number straight after them, as in 10d6>=4")
    if rest or not pools:
        raise BadInput(f"{text.strip()[:40]!r} cannot be read: {EXAMPLES}" if text.strip() else EXAMPLES)
    if sum(pool.number * (2 if pool.paired else 1) for pool in pools) > MOST_DICE:
        raise BadInput(f"a roll has at most {MOST_DICE} dice")
    return Notation(tuple(pools), constant)


def _pool(term: re.Match[str]) -> Pool:
    number, sides = int(term["number"] or 1), 100 if term["sides"] == "%" else int(term["sides"])
    times = int(term["sign"] + (term["times"] or "1"))
    if not (number and times):
        raise BadInput(f"{term[0][1:]} is always 0")
    if not 2 <= sides <= MOST_FACES:
        raise BadInput(f"a die has from 2 to {MOST_FACES} faces")
    keep = _keep(number, term["keeping"], int(term["kept"] or 1)) if term["keeping"] else 0
    pool = Pool(number, sides, bool(term["explodes"]), keep, term["test"] or "", int(term["need"] or 0), times)
    if pool.explodes and (pool.paired or (pool.keep and pool.test)):
        raise BadInput("a d66 cannot explode, nor can dice that are both kept and counted")
    if pool.test and not any(map(pool.score, pool.values)):
        raise BadInput(f"no d{sides} shows {pool.test}{pool.need}. That counts each die, and does not test their sum")
    return pool


def _keep(number: int, how: str, given: int) -> int:
    kept = number - given if how.startswith("d") else given
    if not 1 <= kept <= number:
        raise BadInput(f"of {number} dice, keep from 1 to {number}")
    return 0 if kept == number else kept if how in ("k", "kh", "dl") else -kept
