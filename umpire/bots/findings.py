"""What a heap of simulated games says about a scenario."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from statistics import NormalDist

from umpire.bots.observing import FIRST_CASUALTY, Observed, is_fighter, milestones_ahead
from umpire.bots.trials import Trial
from umpire.bots.workers import Lost
from umpire.engine.scene import Token
from umpire.engine.state import Point
from umpire.engine.views.view import Party

Z = NormalDist().inv_cdf(0.975)
LEEWAY = 0.15
"""A side that wins within this of an even share has a fair game: 35 to 65% with two sides."""


@dataclass(frozen=True, slots=True)
class Rate:
    count: int
    of: int

    @property
    def share(self) -> float:
        return self.count / self.of if self.of else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval, which stays honest near none and all."""
        if not self.of:
            return 0, 1
        middle = (self.count + Z * Z / 2) / (self.of + Z * Z)
        half = Z * math.sqrt(self.count * (1 - self.share) + Z * Z / 4) / (self.of + Z * Z)
        return max(0, min(self.share, middle - half)), min(1, max(self.share, middle + half))


def difference(first: Rate, second: Rate) -> tuple[float, float, float]:
    """How much more `second` is than `first`, and Newcombe's 95% interval for that."""
    (low1, high1), (low2, high2) = first.interval, second.interval
    gain = second.share - first.share
    below, above = (second.share - low2, high1 - first.share), (high2 - second.share, first.share - low1)
    return gain, gain - math.hypot(*below), gain + math.hypot(*above)


class Findings:
    """One trial's results, in whatever order they come. `view` is the umpire's, of the set-up."""

    def __init__(self, title: str, trial: Trial) -> None:
        self.title, self.trial = title, trial
        game = trial.start(1)
        self.view = game.view(focus=(), log=0)
        self.milestones = [*milestones_ahead(game.system, game.state), FIRST_CASUALTY]
        self.games: dict[int, Observed] = {}
        self.lost: dict[int, str] = {}

    def add(self, number: int, result: Observed | Lost) -> None:
        if isinstance(result, Lost):
            self.lost[number] = result.why
        else:
            self.games[number] = result

    @property
    def finished(self) -> list[Observed]:
        return [game for game in self.games.values() if game.finished]

    def contender(self, side: str | None) -> Party | None:
        """The side or, under its team's name, the first of that team."""
        scene = self.view.scene
        first = next((one for one in self.view.sides if scene.allied(one.id, side)), None)
        return first and replace(first, name=scene.team_name(first.id) or first.name)

    def wins(self) -> dict[Party, Rate]:
        """Of each team, or side that plays alone, out of the games that somebody won."""
        winners = Counter(self.contender(game.winner) for game in self.finished if game.winner)
        contenders = filter(None, (self.contender(one.id) for one in self.view.sides))
        return {one: Rate(winners[one], winners.total()) for one in contenders}

    def verdict(self) -> str:
        """It claims no more than the intervals allow."""
        wins = self.wins()
        if not any(rate.of for rate in wins.values()):
            return "No game has been won yet"
        even, (best, rate) = 1 / len(wins), max(wins.items(), key=lambda pair: pair[1].count)
        if all(abs(end - even) <= LEEWAY for one in wins.values() for end in one.interval):
            return "Fair"
        if rate.interval[0] > even + LEEWAY:
            return f"One-sided, in favour of {best.name}"
        return f"It leans towards {best.name}" if rate.interval[0] > even else "Too few games to tell"

    def lengths(self) -> Counter[int]:
        return Counter(game.turns for game in self.finished)

    def turns_of(self, milestone: str) -> Counter[int]:
        return Counter(game.milestones[milestone] for game in self.finished if milestone in game.milestones)

    def survival(self) -> list[tuple[Token, Rate]]:
        """Of each side's starting pieces, side by side."""
        games = self.finished
        falls = Counter(one.piece for game in games for one in game.casualties)
        return [
            (token, Rate(len(games) - falls[token.id], len(games)))
            for party in self.view.sides
            for token in self.view.scene.tokens
            if token.side == party.id and is_fighter(token)
        ]

    def falls(self, side: str | None = None) -> list[Point]:
        """Where one side's casualties fell, or everyone's."""
        return [one.at for game in self.finished for one in game.casualties if one.at and side in (None, one.side)]
