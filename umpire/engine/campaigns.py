"""What every campaign shares: taking in a game's result, and counting it once."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from umpire.engine.actions import Action
from umpire.engine.entities import Entity
from umpire.engine.errors import Refusal
from umpire.engine.memo import remembered
from umpire.engine.steps import Command
from umpire.engine.system import Campaign, System
from umpire.engine.table import Table

RESULT = "game-result"


class Counted(Entity):
    """The mark of a game whose result is in."""

    tag = "counted"

    fixture: str


def result_command(fixture: str, game: str, summary: Mapping[str, Any]) -> Command:
    """`game` is the identity of the game that was played."""
    return Command(RESULT, args={"fixture": fixture, "game": game, "summary": dict(summary)})


@remembered(16)
def campaign_system(campaign: Campaign) -> System:
    """The campaign's system, with the action that takes in a result."""

    async def take_in(t: Table, _: Entity) -> None:
        args, t.args = t.args, {}
        if f"counted-{args['game']}" in t.state:
            raise Refusal("The campaign has already counted this game.", firm=True)
        fixture = next((one for one in campaign.fixtures(t.state) if one.id == args["fixture"]), None)
        if fixture is None:
            raise Refusal("The campaign is no longer waiting for this game.", firm=True)
        t.put(Counted(id=f"counted-{args['game']}", fixture=fixture.id))
        await campaign.enter(t, fixture, args["summary"])

    system = campaign.system
    action = Action(RESULT, "Take in a result", take_in, umpires=True, listed=False)
    return replace(system, entities=(*system.entities, Counted), actions=(*system.actions, action), campaign=campaign)
