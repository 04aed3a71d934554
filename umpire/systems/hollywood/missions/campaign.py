"""The linked missions. Only the map and the diary carry over; each mission's file holds its own, larger forces."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field

from umpire.engine.commands.campaigns import story_of
from umpire.engine.errors import BadInput
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Campaign, Context, Fixture, System, action
from umpire.engine.scene import Chip, Scene, Sheet
from umpire.engine.state import EVERYONE, Clock, Entity, Name, Record, State
from umpire.engine.state.scenario import Id, Scenario
from umpire.engine.words import listed
from umpire.mechanics.objectives import leader
from umpire.systems.hollywood.lookups import mission
from umpire.systems.hollywood.missions.deployment import HOLDERS, holder_name, spoils_held
from umpire.systems.hollywood.pieces import SIDES, Holder, Model
from umpire.systems.hollywood.tables import HollywoodTables


class Chapter(Record):
    scenario: Id = Field(description="One of the game's scenarios.")
    title: Name
    story: str = Field("", description="Read out before it is played.")
    joining: str = Field("", description="Who joins the forces for it.")
    spoils: bool = Field(False, description="The map and the diary are there to be won.")


class CampaignScenario(Scenario):
    missions: tuple[Chapter, ...] = Field(min_length=1, max_length=50)

    def played(self) -> Iterator[str]:
        return (one.scenario for one in self.missions)


class Result(Record):
    winner: Holder = "nobody"
    verdict: str = ""
    turns: int = 0
    fallen: tuple[str, ...] = ()
    map: Holder = "nobody"
    diary: Holder = "nobody"


class Saga(Entity):
    tag = "saga"

    id: str = "saga"
    missions: tuple[Chapter, ...]
    results: tuple[Result, ...] = ()
    map: Holder = "nobody"
    diary: Holder = "nobody"

    @property
    def upcoming(self) -> Chapter | None:
        return self.missions[len(self.results)] if len(self.results) < len(self.missions) else None


async def _set_up(c: Context, scenario: CampaignScenario) -> None:
    if sorted(side.id for side in scenario.sides) != sorted(SIDES):
        raise BadInput("'sides' must list allies and axis, and nobody else")
    c.put(Saga(missions=scenario.missions))
    c.change(c.state.clock, turn=1, last_turn=len(scenario.missions), phase="mission")


def fixtures(state: State) -> list[Fixture]:
    saga = state.one(Saga)
    if saga.upcoming is None or state.clock.over:
        return []
    changes = {"map": saga.map, "diary": saga.diary}
    return [
        Fixture(f"mission-{len(saga.results) + 1}", saga.upcoming.title, f"hollywood/{saga.upcoming.scenario}", changes)
    ]


def summarise(state: State) -> dict[str, Any]:
    clock, now = state.clock, mission(state)
    fallen = [one.name for one in state.all(Model) if one.status == "out" and one.hero]
    result = {"winner": clock.winner or "nobody", "verdict": clock.verdict, "turns": clock.turn, "fallen": fallen}
    return result | {"map": now.map, "diary": now.diary}


async def _enter_result(c: Context, fixture: Fixture, summary: Mapping[str, Any]) -> None:
    saga, result = c.state.one(Saga), Result.model_validate(summary)
    c.change(saga, results=(*saga.results, result), map=result.map, diary=result.diary)
    c.log(
        f"{fixture.title}. {result.verdict} {spoils_held(c.state, result.map, result.diary)}", "campaign", to=EVERYONE
    )
    if c.now(saga).upcoming is None or c.state.clock.out_of_time:
        await _score(c)
    else:
        c.change(c.state.clock, turn=c.state.clock.turn + 1)


async def _score(c: Context) -> None:
    """The last mission decides the story. A campaign that stops short goes to whoever won more."""
    saga = c.state.one(Saga)
    counted = saga.results if saga.upcoming else saga.results[-1:]
    winner = leader({side: sum(one.winner == side for one in counted) for side in SIDES})
    verdict = f"The {c.state.side_name(winner)} win the campaign." if winner else "The campaign is drawn."
    c.finish(winner, verdict, "campaign")


@action(
    "enter-result",
    "Enter a result by hand…",
    Clock,
    applies=lambda state, clock: bool(fixtures(state)),
    primary=True,
    umpires=True,
)
async def enter_by_hand(c: Context, clock: Clock) -> None:
    saga, (fixture,) = c.state.one(Saga), fixtures(c.state)
    by_hand = "winner" not in c.args  # A program that names the winner need not name the diary's holder.
    field = Pick((*(Option(side, c.state.side_name(side)) for side in SIDES), Option("nobody", "A draw")))
    winner = await c.choose("winner", field, by=None, title=f"Who won {fixture.title}?", rule="campaign")
    map, diary = saga.map, saga.diary
    if saga.upcoming and saga.upcoming.spoils:
        map = await c.choose("map", HOLDERS, by=None, default=map, title="Who found the map?", rule="campaign")
        diary = winner
        if by_hand or "diary" in c.args:
            title = "Who carried the diary at the end?"
            diary = await c.choose("diary", HOLDERS, by=None, default=winner, title=title, rule="campaign")
    verdict = "A draw." if winner == "nobody" else f"Victory for the {c.state.side_name(winner)}."
    await _enter_result(c, fixture, {"winner": winner, "verdict": verdict, "map": map, "diary": diary})


def _story(state: State, saga: Saga) -> Iterator[str]:
    for number, (chapter, result) in enumerate(zip(saga.missions, saga.results, strict=False), 1):
        told = f"{result.verdict} {story_of(state, f'mission-{number}')}".strip()
        fallen = f" {listed(result.fallen)} fell, but will be back." if result.fallen else ""
        spoils = f" {spoils_held(state, result.map, result.diary)}" if chapter.spoils else ""
        yield f"{chapter.title}. {chapter.story} {told}{fallen}{spoils}"
    if saga.upcoming and not state.clock.over:
        yield f"Next: {saga.upcoming.title}. {saga.upcoming.story}"


def _scene(state: State, audience: str) -> Scene:
    saga = state.one(Saga)
    results = [*(one.verdict for one in saga.results), *["To be played"] * len(saga.missions)]
    rows = tuple((one.title, one.joining, result) for one, result in zip(saga.missions, results, strict=False))
    return Scene(
        status=(
            Chip(f"Map: {holder_name(state, saga.map)}", "info"),
            Chip(f"Diary: {holder_name(state, saga.diary)}", "info"),
        ),
        sheets=(Sheet("Missions", ("Mission", "Joining the fight", "Result"), rows),),
        story=tuple(_story(state, saga)),
        hint=state.clock.verdict
        or "Play the next mission. Its result, the map and the diary are carried over for you.",
    )


CAMPAIGN = Campaign(
    System(
        id="hollywood-campaign",
        title="Hollywood WW2 campaign",
        credit="After the three missions of “Captain America and the Howling Commandos”.",
        entities=(Saga,),
        tables=HollywoodTables,
        scenario=CampaignScenario,
        board=None,
        measuring=("none",),
        actions=(enter_by_hand,),
        set_up=_set_up,
        score=_score,
        reveal=lambda state, audience: state.all(Saga),
        scene=_scene,
        audience=(EVERYONE,),
    ),
    fixtures,
    summarise,
    _enter_result,
)
