"""Changes to who is playing, in a game that takes any number of sides."""

from ui.editor.model.mission import free_id
from umpire.engine.state.scenario import RESERVED, SideEntry
from umpire.language.table.scenarios import TeamScenario


def with_side(scenario: TeamScenario, names: tuple[str, ...]) -> TeamScenario:
    """It takes the name for its place, or else the first that is free."""
    taken = {side.name for side in scenario.sides}
    name = next(one for one in (*names[len(scenario.sides) :], *names, "Another") if one not in taken)
    id = free_id(name, {*RESERVED, *(one.id for one in scenario.sides), *(one.id for one in scenario.pieces)})
    return scenario.but(sides=(*scenario.sides, SideEntry(id=id, name=name)))


def without_side(scenario: TeamScenario, id: str) -> TeamScenario:
    """Its pieces, its zones and its objectives go with it."""
    table = scenario.__dict__["table"]
    return in_team(scenario, id, "").but(
        sides=[one for one in scenario.sides if one.id != id],
        pieces=[one for one in scenario.pieces if one.side != id],
        objectives=[one for one in scenario.objectives if one.side != id],
        table=table.but(features=[one for one in table.features if one.side != id]),
    )


def team_of(scenario: TeamScenario, id: str) -> str:
    return next((name for name, sides in scenario.teams.items() if id in sides), "")


def in_team(scenario: TeamScenario, id: str, team: str) -> TeamScenario:
    """With no name, it plays alone."""
    teams: dict[str, list[str]] = {}
    for side in scenario.sides:
        if name := team.strip() if side.id == id else team_of(scenario, side.id):
            teams.setdefault(name, []).append(side.id)
    return scenario.but(teams=teams)
