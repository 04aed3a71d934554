"""Gives a game missions. Each part that is wrapped first asks whether the state has one, and costs no more if not."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from umpire.engine.errors import BadInput
from umpire.engine.rules import Action, Context, System
from umpire.engine.scene import Scene
from umpire.engine.state import EVERYONE, Entity, Piece, State
from umpire.mechanics.missions import arrivals, events, scoring
from umpire.mechanics.missions.entities import ENTITIES, OUTLOOK, PLOT, Goal, Part, progress
from umpire.mechanics.missions.roles import take_stock
from umpire.mechanics.missions.script import Arriving, Scripted
from umpire.mechanics.missions.setting_up import how_it_ends, set_up
from umpire.mechanics.missions.showing import known_of, outlook, with_mission
from umpire.mechanics.missions.special_setting import with_special_rules
from umpire.mechanics.missions.stage import Rules, Stage

SUDDEN_ENDINGS = "The game's own rules can still end it sooner, as when a side has nobody left."
BUTTON = "mission-button"
MOST_SETTLINGS = 5


def with_missions(system: System, stage: Stage) -> System:
    """Its scenario must be `Scripted`, and its placement `Arriving`."""
    missions = Missions(Rules(system, stage))
    button = Action(
        BUTTON,
        lambda state, part: part.button,
        lambda c, part: events.press(c, missions.rules, part),
        Part,
        lambda state, part: events.has_button(state, stage, part),
        umpires=True,
    )
    scripted = replace(
        system,
        entities=(*system.entities, *ENTITIES),
        actions=(*system.actions, button),
        set_up=missions.set_up,
        recruit=missions.recruit,
        settle=missions.settle,
        score=missions.score,
        reveal=missions.reveal,
        scene=missions.scene,
        script=missions,
    )
    return with_special_rules(scripted, stage.rolls)


def rules_of(system: System) -> Rules | None:
    """None for a game that has no missions."""
    return system.script.rules if isinstance(system.script, Missions) else None


def how_to_win(system: System, state: State) -> list[str]:
    """This scenario's victory conditions, as everyone may know them. It is given the true state."""
    if (rules := rules_of(system)) is None:
        return []
    if PLOT in state and (ending := how_it_ends(state, rules)):
        return [*(one.text for one in state.all(Goal) if EVERYONE in one.told), *ending, SUDDEN_ENDINGS]
    return [rules.stage.terms(system.known(state, EVERYONE))]


def usual_terms(system: System, state: State) -> str:
    """What a briefing lacks, which is little if a mission has said there how the game is won."""
    if (rules := rules_of(system)) is None:
        return ""
    if PLOT in state and how_it_ends(state, rules):
        return SUDDEN_ENDINGS
    return " ".join(["How to win.", *how_to_win(system, state)])


@dataclass(frozen=True, slots=True)
class Missions:
    rules: Rules

    async def set_up(self, c: Context, scenario: Scripted) -> None:
        await set_up(c, self.rules, scenario)

    async def recruit(self, c: Context, placement: Any) -> None:
        """A piece that the umpire adds may be a captive, or arrive later."""
        system, turn = self.rules.system, c.state.clock.turn
        if not isinstance(placement, Arriving) or not (placement.captive or placement.waits):
            await system.recruit(c, placement)
        elif placement.captive or (placement.arrives or 0) > turn:
            rehearsal = Context(c.state)
            await system.recruit(rehearsal, placement.on_the_table())
            if placement.carrier:
                raise BadInput("A piece that is not yet in play cannot be aboard one that is.")
            arrivals.open_books(c)
            if turn:
                take_stock(c, self.rules)
            taken = {one.piece for one in arrivals.waiting(c.state)} | {one.id for one in c.state.all(Piece)}
            id = next(id for number in range(len(taken) + 1) if (id := placement.id + "-b" * number) not in taken)
            arrivals.hold_back(c, placement.but(id=id), rehearsal.state.maybe(Piece, placement.id))
        else:
            await system.recruit(c, placement.on_the_table())

    async def hear(self, c: Context, moment: str) -> None:
        if PLOT in c.state and moment == "time-is-up":
            await scoring.decide(c, self.rules)
        elif PLOT in c.state:
            await events.pass_moment(c, self.rules, moment)

    async def settle(self, c: Context) -> None:
        """The mission looks first, since the game would end at once if a side had nobody left."""
        rules = self.rules
        if PLOT not in c.state or not c.state.clock.turn:
            return await rules.system.settle(c)
        await events.look(c, rules)
        for _ in range(MOST_SETTLINGS):
            await scoring.conclude(c, rules)
            if not c.state.clock.over:
                await rules.system.settle(c)
            if c.state.clock.over or not (await events.look(c, rules) or progress(c.state).ending):
                break
        return None

    async def score(self, c: Context) -> None:
        if PLOT in c.state:
            take_stock(c, self.rules)
            await scoring.decide(c, self.rules)
        if not c.state.clock.over:
            await self.rules.system.score(c)

    def reveal(self, state: State, audience: str) -> Iterable[Entity]:
        known = self.rules.system.reveal(state, audience)
        return [*known, found] if PLOT in state and (found := outlook(state, audience)) else known

    def scene(self, state: State, audience: str) -> Scene:
        scene = self.rules.system.scene(state, audience)
        has_one = PLOT in state or OUTLOOK in state
        return with_mission(scene, state, audience, known) if has_one and (known := known_of(state)) else scene
