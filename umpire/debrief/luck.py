"""Who was lucky, from the odds that were kept with each roll."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from umpire.debrief.reading import Event, Throw
from umpire.debrief.wording import Names, one_in
from umpire.engine.rules.steps import Gamble
from umpire.engine.words import plural

FEW_ROLLS, ENOUGH_ROLLS = 3, 10
"""The fewest that make a run, and that are enough to call the dice fair."""
UNUSUAL = 0.25
"""A run of dice is remarked on if no more than this share of runs are as good, or as bad."""
LONG_ODDS = 0.2


@dataclass(frozen=True, slots=True)
class Remark:
    title: str
    text: str
    side: str | None = None


@dataclass(frozen=True, slots=True)
class Run:
    """Somebody's rolls, taken together as one."""

    who: str
    side: str
    total: Gamble

    def words(self, success: tuple[str, str]) -> str:
        got = plural(self.total.got, *success) if self.total.got else f"no {success[1]}"
        return f"The dice gave {self.who} {got}, where the odds promised {round(self.total.expected, 1):g}."


def added_up(gambles: Sequence[Gamble]) -> Gamble:
    """The exact chance of each total of successes."""
    chances = [1.0]
    for gamble in gambles:
        grown = [0.0] * (len(chances) + len(gamble.chances) - 1)
        for more, chance in enumerate(gamble.chances):
            for so_far, share in enumerate(chances):
                grown[so_far + more] += share * chance
        chances = grown
    return Gamble("", "", tuple(chances), sum(one.got for one in gambles))


def luck_of(
    events: Sequence[Event], names: Names, side_name: Callable[[str], str], success: tuple[str, str]
) -> tuple[Remark, ...]:
    """A roll is its player's or, if it has none, its side's."""
    thrown: dict[tuple[str, str], list[Gamble]] = {}
    for throw in (one for event in events for one in event.throws):
        who = names.player(throw.by) if throw.by else ""
        thrown.setdefault((who or side_name(throw.gamble.by), throw.gamble.by), []).append(throw.gamble)
    runs = [Run(*key, added_up(all_of)) for key, all_of in thrown.items() if len(all_of) >= FEW_ROLLS]
    remarks = [*_runs(runs, success), *_best_roll(events, names)]
    if not remarks and sum(map(len, thrown.values())) >= ENOUGH_ROLLS:
        remarks.append(Remark("Fair dice", "Nobody can blame the dice: they fell much as the odds said."))
    return tuple(remarks)


def _runs(runs: Sequence[Run], success: tuple[str, str]) -> Iterator[Remark]:
    if (best := min(runs, key=lambda one: one.total.as_good, default=None)) and best.total.as_good <= UNUSUAL:
        yield Remark(
            f"Luckiest: {best.who}",
            f"{best.words(success)} Only {one_in(best.total.as_good, 'game')} is so kind.",
            best.side,
        )
    if (worst := min(runs, key=lambda one: one.total.as_bad, default=None)) and worst.total.as_bad <= UNUSUAL:
        yield Remark(
            f"Unluckiest: {worst.who}",
            f"{worst.words(success)} Only {one_in(worst.total.as_bad, 'game')} is so cruel.",
            worst.side,
        )


def _best_roll(events: Sequence[Event], names: Names) -> Iterator[Remark]:
    throws: list[tuple[int, Throw]] = [(event.turn, one) for event in events for one in event.throws if one.text]
    if throws:
        turn, best = min(throws, key=lambda one: one[1].gamble.as_good)
        if best.gamble.as_good <= LONG_ODDS:
            text = f"{names.put_into(best.text)} That was {one_in(best.gamble.as_good)}, in turn {turn}."
            yield Remark("The roll of the game", text, best.gamble.by)
