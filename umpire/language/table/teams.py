"""Friend and foe, the points, and who has won."""

from typing import Annotated

from pydantic import Field

from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, Entity, Name, State
from umpire.language.table.units import Unit
from umpire.mechanics.objectives import Objective, Victory, leader, scoreline
from umpire.mechanics.teams import Team, by_team, team_name
from umpire.mechanics.teams import allied as allied
from umpire.mechanics.teams import team_of as team_of

POINTS, MOST_POINTS = "table:points", 99_999


class Points(Entity):
    """Everyone knows the score."""

    tag = "points"

    id: str = POINTS
    name: Name = "The score"
    points: dict[str, Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]] = Field(default_factory=dict)


def enemies(state: State, unit: Unit) -> list[Unit]:
    """Give it a known state, and these are the enemies that are known."""
    return [one for one in state.all(Unit) if one.can_act and not allied(state, unit.side, one.side)]


def points_of(state: State, side: str) -> int:
    return found.points.get(side, 0) if (found := state.maybe(Points, POINTS)) else 0


def add_points(c: Context, side: str, number: int) -> None:
    total = max(-MOST_POINTS, min(points_of(c.state, side) + number, MOST_POINTS))
    c.put(Points(points={one: points_of(c.state, one) for one in c.state.sides} | {side: total}))


def _fighters(state: State) -> list[Unit]:
    return [one for one in state.all(Unit) if not (one.dummy or one.is_marker)]


VICTORY = Victory("victory", _fighters, (Objective("Points", points_of),))


def sides_in_play(state: State) -> list[str]:
    """One that has no pieces at all is playing with miniatures that the console knows nothing of."""
    gone = VICTORY.wiped_out(state)
    return [side for side in state.sides if side not in gone]


def teams_in_play(state: State) -> list[Team]:
    return list(dict.fromkeys(team_of(state, side) for side in sides_in_play(state)))


async def score(c: Context) -> None:
    """The last team standing wins, or else the one with most points. Its best side is recorded as the winner."""
    state = c.state
    totals = by_team(state, {side: points_of(state, side) for team in teams_in_play(state) for side in team})
    winner = leader(totals)
    reason = f"the points are {scoreline(totals)}" if len(totals) > 1 else f"nobody{' else' * len(totals)} is left"
    verdict = f"{f'Victory to {team_name(state, winner)}' if winner else 'A draw'}: {reason}."
    c.finish(winner, verdict, "victory")
    c.headline(verdict, to=EVERYONE)
