"""What a game is played for: objectives and their points, who leads, and who has nobody left."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from umpire.engine.rules import Context
from umpire.engine.state import Piece, State, remembered_each
from umpire.mechanics.missions.entities import PLOT, Arrival
from umpire.mechanics.pieces import Fighter


@dataclass(frozen=True, slots=True)
class Objective:
    """`points` is what it is worth to a side as things stand. `open_to` gives the sides that can score it."""

    title: str
    points: Callable[[State, str], int]
    open_to: Callable[[State], Iterable[str]] = lambda state: state.sides


@dataclass(frozen=True, slots=True)
class Victory:
    """`fighters` are the pieces that keep a side in the game, lost or not."""

    rule: str
    fighters: Callable[[State], Iterable[Fighter]]
    objectives: tuple[Objective, ...] = ()

    def points(self, state: State, side: str) -> dict[str, int]:
        return {one.title: one.points(state, side) for one in self.objectives if side in one.open_to(state)}

    def totals(self, state: State) -> dict[str, int]:
        return {side: sum(self.points(state, side).values()) for side in state.sides}

    def survivors(self, state: State) -> list[str]:
        """The sides that have someone in play, in reserve or on the way."""
        left = {side for side, lost in self._fates(state) if not lost}
        if PLOT in state:
            left |= {one.side for one in state.all(Arrival) if one.turn or one.called}
        return [side for side in state.sides if side in left]

    def wiped_out(self, state: State) -> list[str]:
        """The sides that had someone, and have nobody left."""
        gone = {side for side, _ in self._fates(state)} - set(self.survivors(state))
        return [side for side in state.sides if side in gone]

    async def score(self, c: Context) -> None:
        """The last side standing wins, or else the one with most points. A game with its own wording has its own."""
        left = self.survivors(c.state)
        totals = {side: points for side, points in self.totals(c.state).items() if side in left}
        winner = leader(totals)
        reason = f"the points are {scoreline(totals)}" if len(left) > 1 else "nobody else is left"
        c.finish(winner, f"{f'Victory to {c.state.side_name(winner)}' if winner else 'A draw'}: {reason}.", self.rule)

    def _fates(self, state: State) -> set[tuple[str | None, bool]]:
        return set(_sides_and_losses([*self.fighters(state)]))


@remembered_each(1)
def _sides_and_losses(fighter: Fighter) -> tuple[str | None, bool]:
    return fighter.side, fighter.lost


def leader(scores: Mapping[str, int]) -> str | None:
    """The side with the highest score, unless another has the same."""
    best = [side for side, score in scores.items() if score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def scoreline(scores: Mapping[str, int]) -> str:
    """`5 to 3`. Of more than three sides, only the best two."""
    ranked = sorted(scores.values(), reverse=True)
    return " to ".join(map(str, ranked if len(ranked) <= 3 else ranked[:2]))


def holder(there: Iterable[Piece]) -> str | None:
    """The side that holds a place, if these pieces in it are all of one."""
    sides = {one.side for one in there}
    return sides.pop() if len(sides) == 1 else None
