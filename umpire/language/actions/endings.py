"""The ways in which an action can end, for an umpire who has seen the real dice and taps the result."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from umpire.engine.fields import Option
from umpire.engine.rules import Context
from umpire.engine.rules.odds import odds
from umpire.engine.state import State
from umpire.language.actions.running import Fall, Run
from umpire.language.actions.toll import NO_EFFECT
from umpire.language.actions.values import counted
from umpire.language.actions.verdicts import outcome_of

MOST_OFFERED, COVERING = 9, 0.95
"""The likeliest are offered, if they are so large a share of all that may happen."""
LONGEST_LABEL = 17


@dataclass(frozen=True, slots=True)
class Ending:
    """`fell` is one way of the dice that leads to it. Any other would leave the table just the same."""

    option: Option
    fell: tuple[Fall, ...]


def endings_of(first: Run, state: State) -> dict[str, Ending]:
    """By value, with the least harm first. An area, a choice or a move takes more than one tap, and has none."""
    if not first.deed.rolls or any(step.each or step.choose or step.move for step in first.deed.steps):
        return {}
    named: dict[str, list[tuple[Run, Fraction]]] = defaultdict(list)
    for run, chance in _distinct(first, state):
        named[outcome_of(run)].append((run, chance))
    for words, alike in list(named.items()):
        for run, chance in named.pop(words) if alike[1:] else ():
            named[_at_length(run)].append((run, chance))
    plain = [(words, *alike[0]) for words, alike in named.items() if not alike[1:]]
    plain.sort(key=lambda one: (one[0] != NO_EFFECT, -one[2]))  # However unlikely, it keeps the first key.
    if sum(chance for _, _, chance in plain[:MOST_OFFERED]) < COVERING:
        return {}
    offered = sorted(plain[:MOST_OFFERED], key=lambda one: (one[0] != NO_EFFECT, _harm(one[1]), one[0]))
    crowded = any(len(words) > LONGEST_LABEL for words, _, _ in offered)
    return {
        words: Ending(Option(words, _briefly(words, run) if crowded else words), tuple(run.fell))
        for words, run, _ in offered
    }


def _distinct(first: Run, state: State) -> list[tuple[Run, Fraction]]:
    """One run for each different thing that can come of it, with the chance of that."""
    found: dict[tuple[object, ...], tuple[str, Run]] = {}

    async def rule(c: Context) -> str:
        run = first.afresh(c)
        await run.play()
        return found.setdefault((outcome_of(run), run.toll.in_full), (str(len(found)), run))[0]

    chances = odds(rule, state).outcomes
    return [(run, chances.get(number, Fraction())) for number, run in found.values()]


def _at_length(run: Run) -> str:
    """A `result` may stand for several amounts of harm."""
    harm = run.toll.in_words(run.cast.actor, run.world.vital, not run.deed.rule.target, lambda *_: True)
    return f"{run.result} ({harm[0].lower()}{harm[1:]})" if run.result else outcome_of(run)


def _briefly(words: str, run: Run) -> str:
    """`2 lost`, for a button that has no room to say of what."""
    for (_, track), change in run.toll.tracks.items():
        if track in run.world.vital:
            words = words.replace(f"{counted(-change, track)} lost", f"{-change} lost")
    return words


def _harm(run: Run) -> tuple[int, int]:
    hurt = run.toll.hurt(run.world.vital)
    return hurt.get(run.cast.actor, 0), hurt.get(run.cast.target, 0)
