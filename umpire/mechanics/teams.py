"""Sides that play together. In a game with no `Teams`, each side is a team of one."""

from collections.abc import Mapping

from pydantic import Field

from umpire.engine.state import Entity, Name, State
from umpire.engine.words import listed

TEAMS = "table:teams"
Team = tuple[str, ...]


class Teams(Entity):
    """Allies win together. Everyone knows who they are."""

    tag = "teams"

    id: str = TEAMS
    name: Name = "Teams"
    teams: dict[Name, Team] = Field(default_factory=dict, description="The sides in each.")


def named_teams(state: State) -> Mapping[str, Team]:
    return found.teams if (found := state.maybe(Teams, TEAMS)) else {}


def team_of(state: State, side: str | None) -> Team:
    """A side and its allies."""
    return next((sides for sides in named_teams(state).values() if side in sides), (side,) if side else ())


def allied(state: State, one: str | None, other: str | None) -> bool:
    """A side is its own ally, and so are the pieces of no side."""
    return one == other or other in team_of(state, one)


def team_name(state: State, side: str | None) -> str:
    """`West (Blue and Green)`, or the name of a side that plays alone."""
    sides = listed(map(state.side_name, team_of(state, side)))
    return next((f"{name} ({sides})" for name, team in named_teams(state).items() if side in team), sides)


def by_team(state: State, points: Mapping[str, int]) -> dict[str, int]:
    """The points of each team that has a side among these, under its best side."""
    teams = dict.fromkeys(team_of(state, side) for side in points)
    counted = ([side for side in team if side in points] for team in teams)
    return {max(sides, key=points.__getitem__): sum(points[side] for side in sides) for sides in counted}
