"""The odds of a rule, found by running it once for each way in which its rolls can be read."""

import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from umpire.engine.dice import TooManyWays
from umpire.engine.rules.context import Context, Rule
from umpire.engine.rules.requests import Finding, Request, Roll
from umpire.engine.state import State

MOST_PATHS, FEW_PATHS = 5000, 12
NO_HOPE = Fraction(1, 200)
MOST_ROLLS = 200
"""On one path. A die that is rolled again on a six has no last path."""
SAMPLES = 2000
MOST_EFFORT = 120_000
"""In a rule's own count, over all paths and again over all samples. It is about two seconds' work."""


@dataclass(frozen=True, slots=True)
class Odds:
    """`assumed` names the choices that took their default."""

    outcomes: Mapping[str, Fraction]
    exact: bool = True
    assumed: tuple[str, ...] = ()


def odds(rule: Rule[str], state: State, order: Sequence[str] = ()) -> Odds:
    """Exact up to `MOST_PATHS` paths, and sampled beyond. Outcomes come in `order`, then by number."""
    assumed: dict[str, None] = {}
    chances = _every_path(rule, state, assumed)
    exact = chances is not None
    if chances is None:
        chances = sampled(rule, state, assumed)
    ranked = sorted(chances.items(), key=lambda item: _rank(item[0], order))
    return Odds(dict(ranked), exact, tuple(assumed))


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


def sampled(
    rule: Rule[str], state: State, assumed: dict[str, None] | None = None, samples: int = SAMPLES
) -> dict[str, Fraction]:
    rng = random.Random(0)
    counts: Counter[str] = Counter()
    effort = 0
    while counts.total() < samples and effort <= MOST_EFFORT:
        c = Context(state)
        counts[str(_follow(rule, c, (), {} if assumed is None else assumed, rng))] += 1
        effort += c.effort
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def _every_path(rule: Rule[str], state: State, assumed: dict[str, None]) -> dict[str, Fraction] | None:
    chances: dict[str, Fraction] = {}
    open_paths: list[tuple[tuple[Any, ...], Fraction]] = [((), Fraction(1))]
    paths, effort = 1, 0
    while open_paths:
        readings, chance = open_paths.pop()
        c = Context(state)
        reached = _follow(rule, c, readings, assumed)
        if (effort := effort + c.effort) > MOST_EFFORT:
            return None
        if isinstance(reached, Roll):
            effort += sum(len(die.faces) for die in reached.field.dice) ** 2 // 400 if c.effort else 0
            try:
                spread = reached.reading.spread(reached.field.dice)
            except TooManyWays:
                return None
            paths += len(spread) - 1
            if paths > MOST_PATHS or len(readings) >= MOST_ROLLS:
                return None
            open_paths += [((*readings, reading), chance * share) for reading, share in spread.items()]
        else:
            chances[reached] = chances.get(reached, 0) + chance
    return chances


def _follow(
    rule: Rule[str], c: Context, readings: Sequence[Any], assumed: dict[str, None], rng: random.Random | None = None
) -> str | Roll:
    """The outcome after these readings, or the roll that comes next."""
    body = rule(c)
    taken = 0
    try:
        request: Request = body.send(None)
        while True:
            if not isinstance(request, Roll):
                reply = _default(request, assumed)
            elif rng:
                reply = request.reading.read([rng.choice(die.faces) for die in request.field.dice])
            elif taken < len(readings):
                reply, taken = readings[taken], taken + 1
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
