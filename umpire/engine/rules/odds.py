"""The odds of a rule, found by running it once for each way in which its rolls can be read."""

import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from itertools import accumulate, count
from typing import Any, NamedTuple

from umpire.engine.dice import TooManyWays
from umpire.engine.rules.context import Context, Rule
from umpire.engine.rules.requests import Finding, Request, Roll
from umpire.engine.state import State

MOST_PATHS, FEW_PATHS = 5000, 12
NO_HOPE = Fraction(1, 200)
MOST_ROLLS = 200
"""On one path. A die that is rolled again on a six has no last path."""
SAMPLES = 2000
MOST_EFFORT = 7000
"""In a rule's own count, over all paths, and half as much again over all samples: about half a second's work."""
_GOLDEN = (5**0.5 - 1) / 2


class _Branch(NamedTuple):
    """The readings so far, and their chance. In a heap the likeliest comes first."""

    rank: float
    number: int
    readings: tuple[Any, ...]
    chance: Fraction


@dataclass(frozen=True, slots=True)
class Odds:
    """`assumed` names the choices that took their default."""

    outcomes: Mapping[str, Fraction]
    exact: bool = True
    assumed: tuple[str, ...] = ()


def odds(rule: Rule[str], state: State, order: Sequence[str] = ()) -> Odds:
    """Exact up to `MOST_PATHS` paths, and the rest is sampled. Outcomes come in `order`, then by number."""
    assumed: dict[str, None] = {}
    chances, left = _likeliest_paths(rule, state, assumed)
    for outcome, chance in _sampled(rule, state, left, assumed).items() if left else ():
        chances[outcome] = chances.get(outcome, 0) + chance
    ranked = sorted(chances.items(), key=lambda item: _rank(item[0], order))
    return Odds(dict(ranked), not left, tuple(assumed))


def is_hopeless(rule: Rule[str], state: State, wanted: Callable[[str], bool]) -> bool:
    """Whether a `wanted` outcome would be shown as 0%. It gives up, and says no, unless that is quickly seen."""
    open_paths: list[tuple[Fraction, tuple[Any, ...]]] = [(Fraction(1), ())]
    hope = Fraction(1)
    for _ in range(FEW_PATHS):
        chance, readings = open_paths.pop()
        if isinstance(reached := _follow(rule, Context(state), readings, {}), Roll):
            try:
                spread = reached.reading.spread(reached.field.dice)
            except TooManyWays:
                break
            open_paths += [(chance * share, (*readings, one)) for one, share in spread.items()]
            open_paths.sort(key=lambda path: path[0])
        elif wanted(reached) and chance >= NO_HOPE:
            break
        elif not wanted(reached):
            hope -= chance
        if hope < NO_HOPE or not open_paths:
            break
    return hope < NO_HOPE


def sampled(rule: Rule[str], state: State, samples: int = SAMPLES) -> dict[str, Fraction]:
    return _sampled(rule, state, [_Branch(-1, 0, (), Fraction(1))], {}, samples)


def _sampled(
    rule: Rule[str], state: State, branches: list[_Branch], assumed: dict[str, None], samples: int = SAMPLES
) -> dict[str, Fraction]:
    """Shares out the chance of these branches. The tries are spread evenly over them, wherever the effort runs out."""
    branches = sorted(branches, key=lambda one: one.number)
    ends = list(accumulate(-one.rank for one in branches))
    rng, counts, effort = random.Random(0), Counter[str](), 0
    while counts.total() < samples and effort <= MOST_EFFORT // 2:
        branch, c = branches[bisect_left(ends, (0.5 + counts.total() * _GOLDEN) % 1 * ends[-1])], Context(state)
        counts[str(_follow(rule, c, branch.readings, assumed, rng))] += 1
        effort += c.effort
    whole = sum(one.chance for one in branches)
    return {outcome: whole * Fraction(times, counts.total()) for outcome, times in counts.items()}


def _likeliest_paths(
    rule: Rule[str], state: State, assumed: dict[str, None]
) -> tuple[dict[str, Fraction], list[_Branch]]:
    """The chances that are found by following the likeliest first, and the branches for which no effort is left."""
    chances: dict[str, Fraction] = {}
    numbers = count(1)
    branches = [_Branch(-1, 0, (), Fraction(1))]
    paths, effort = 1, 0
    while branches and effort <= MOST_EFFORT and paths <= MOST_PATHS:
        branch, c = heappop(branches), Context(state)
        reached = _follow(rule, c, branch.readings, assumed)
        effort += c.effort
        if not isinstance(reached, Roll):
            chances[reached] = chances.get(reached, 0) + branch.chance
            continue
        effort += sum(len(die.faces) for die in reached.field.dice) ** 2 // 400 if c.effort else 0
        try:
            spread = reached.reading.spread(reached.field.dice)
        except TooManyWays:
            return chances, [*branches, branch]
        paths += len(spread) - 1
        if paths > MOST_PATHS or len(branch.readings) >= MOST_ROLLS:
            return chances, [*branches, branch]
        for reading, share in spread.items():
            chance = branch.chance * share
            heappush(branches, _Branch(-float(chance), next(numbers), (*branch.readings, reading), chance))
    return chances, branches


def _follow(
    rule: Rule[str], c: Context, readings: Sequence[Any], assumed: dict[str, None], rng: random.Random | None = None
) -> str | Roll:
    """The outcome after these readings, or the roll that comes next. With `rng`, that and the rest are rolled."""
    body = rule(c)
    taken = 0
    try:
        request: Request = body.send(None)
        while True:
            if not isinstance(request, Roll):
                reply = _default(request, assumed)
            elif taken < len(readings):
                reply, taken = readings[taken], taken + 1
            elif rng:
                reply = request.reading.read([rng.choice(die.faces) for die in request.field.dice])
            else:
                return request
            request = body.send(reply)
    except StopIteration as stop:
        return str(stop.value)
    finally:
        body.close()


def _default(request: Request, assumed: dict[str, None]) -> Any:
    if isinstance(request, Finding):
        return request.measure() if request.measure else request.default
    if request.field.kind != "confirm" and not getattr(request, "forced", False):
        assumed[request.name] = None
    return request.default


def _rank(outcome: str, order: Sequence[str]) -> tuple[int, float, str]:
    if outcome in order:
        return 0, order.index(outcome), ""
    number = outcome.split(" ")[0].rstrip("″")
    return (2, int(number), outcome) if number.lstrip("-").isdecimal() else (1, 0, outcome)
