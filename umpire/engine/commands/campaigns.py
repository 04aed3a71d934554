"""What every campaign shares: taking in a game's result, and counting it once."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from umpire.engine.errors import BadInput, Refusal
from umpire.engine.rules import Action, Command, Context, System
from umpire.engine.state import Entity, State, remembered

RESULT = "game-result"


class Counted(Entity):
    """The mark of a game whose result is in, with its debrief in brief. Everyone knows it."""

    tag = "counted"

    fixture: str
    story: str = ""


def story_of(state: State, fixture: str) -> str:
    """Empty for a result that was typed in."""
    return next((one.story for one in state.all(Counted) if one.fixture == fixture), "")


def result_command(fixture: str, game: str, summary: Mapping[str, Any], story: str = "") -> Command:
    """`game` is the identity of the game that was played."""
    return Command(RESULT, args={"fixture": fixture, "game": game, "summary": dict(summary), "story": story})


@remembered(16)
def campaign_system(parent: System) -> System:
    """The system of a game's campaign, with the action that takes in a result."""
    campaign = parent.campaign
    if campaign is None:
        raise BadInput(f"{parent.title} has no campaign")

    async def take_in(c: Context, _: Entity) -> None:
        args, c.args = c.args, {}
        if f"counted-{args['game']}" in c.state:
            raise Refusal("The campaign has already counted this game.", firm=True)
        fixture = next((one for one in campaign.fixtures(c.state) if one.id == args["fixture"]), None)
        if fixture is None:
            raise Refusal("The campaign is no longer waiting for this game.", firm=True)
        c.put(Counted(id=f"counted-{args['game']}", fixture=fixture.id, story=args.get("story", "")))
        await campaign.enter(c, fixture, args["summary"])

    system = campaign.system
    action = Action(RESULT, "Take in a result", take_in, umpires=True, listed=False)
    return replace(
        system,
        entities=(*system.entities, Counted),
        actions=(*system.actions, action),
        reveal=lambda state, audience: (*system.reveal(state, audience), *state.all(Counted)),
        campaign=campaign,
        parent=parent,
    )
