"""Sides that play together, their points, and who has won."""

from typing import Annotated

from pydantic import Field

from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, Entity, Name, State
from umpire.engine.words import listed
from umpire.language.table.units import Unit
from umpire.mechanics.objectives import Objective, Victory, leader, scoreline

TEAMS = "table:teams"


class Teams(Entity):
    """Allies see what each other sees, and win together. Everyone knows the teams and the points."""

    tag = "teams"

    id: str = TEAMS
    name: Name = "Teams and points"
    teams: dict[Name, tuple[str, ...]] = Field(default_factory=dict, description="The sides in each.")
    points: dict[str, Annotated[int, Field(ge=-99_999, le=99_999)]] = Field(default_factory=dict)


def teams_of(state: State) -> Teams:
    return state.maybe(Teams, TEAMS) or Teams()


def team_of(state: State, side: str | None) -> tuple[str, ...]:
    """A side and its allies."""
    alone = (side,) if side else ()
    return next((sides for sides in teams_of(state).teams.values() if side in sides), alone)


def allied(state: State, one: str | None, other: str | None) -> bool:
    """A side is its own ally, and so are the pieces of no side."""
    return one == other or other in team_of(state, one)


def enemies(state: State, unit: Unit) -> list[Unit]:
    """Give it a known state, and these are the enemies that are known."""
    return [one for one in state.all(Unit) if one.can_act and not allied(state, unit.side, one.side)]


def points_of(state: State, side: str) -> int:
    return teams_of(state).points.get(side, 0)


def add_points(c: Context, side: str, number: int) -> None:
    total = max(-99_999, min(points_of(c.state, side) + number, 99_999))
    c.put(teams_of(c.state).but(points=teams_of(c.state).points | {side: total}))


def _fighters(state: State) -> list[Unit]:
    return [one for one in state.all(Unit) if not (one.dummy or one.is_marker)]


VICTORY = Victory("victory", _fighters, (Objective("Points", points_of),))


def sides_in_play(state: State) -> list[str]:
    """One that has no pieces at all is playing with miniatures that the console knows nothing of."""
    gone = VICTORY.wiped_out(state)
    return [side for side in state.sides if side not in gone]


def teams_in_play(state: State) -> list[tuple[str, ...]]:
    return list(dict.fromkeys(team_of(state, side) for side in sides_in_play(state)))


def team_name(state: State, team: tuple[str, ...]) -> str:
    sides = listed(map(state.side_name, team))
    name = next((name for name, members in teams_of(state).teams.items() if members == team), "")
    return f"{name} ({sides})" if name else sides


async def score(c: Context) -> None:
    """The last team standing wins, or else the one with most points. Its best side is recorded as the winner."""
    state = c.state
    teams = {team_name(state, team): team for team in teams_in_play(state)}
    totals = {name: sum(points_of(state, side) for side in team) for name, team in teams.items()}
    best = leader(totals)
    winner = max(teams[best], key=lambda side: points_of(state, side)) if best else None
    reason = f"the points are {scoreline(totals)}" if len(teams) > 1 else f"nobody{' else' * len(teams)} is left"
    verdict = f"{f'Victory to {best}' if best else 'A draw'}: {reason}."
    c.finish(winner, verdict, "victory")
    c.headline(verdict, to=EVERYONE)
