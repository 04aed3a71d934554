"""Turns a command into a run of the rule that it names."""

import random
from collections.abc import Mapping
from typing import Any

from umpire.engine.actions import Action
from umpire.engine.driver import Answerer, Done, Outcome, Refused, drive
from umpire.engine.entities import EVERYONE, UMPIRE, Clock, Settings, Setup, Side, Tables
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import pick
from umpire.engine.memo import remembered
from umpire.engine.requests import Choice, Request, Roll
from umpire.engine.scenario import Scenario
from umpire.engine.state import State
from umpire.engine.steps import Answer, Attempt, Command
from umpire.engine.system import System
from umpire.engine.table import Table
from umpire.engine.umpiring import umpires_actions

SET_UP = "set-up"
TOGETHER = "together"


@remembered(32)
def actions_of(system: System) -> Mapping[str, Action]:
    return {action.id: action for action in (*system.actions, *umpires_actions(system))}


def together(*commands: Command) -> Command:
    """Several commands as one step, such as the moves of a dragged group."""
    parts = [{"action": one.action, "actor": one.actor, "args": dict(one.args)} for one in commands]
    return Command(TOGETHER, args={"commands": parts})


def parts_of(command: Command) -> list[Command]:
    return [Command(**part) for part in command.args["commands"]] if command.action == TOGETHER else [command]


def advance(system: System, state: State, attempt: Attempt, answerer: Answerer) -> Outcome:
    """Runs an action from its start, with the answers so far."""

    async def rule(t: Table) -> None:
        parts = parts_of(attempt.command)
        for command in parts:
            if command.actor in t.taken_along:
                continue
            t.alongside = [one.actor for one in parts if one.action == command.action and one.actor]
            t.tell(system.audience)
            await _perform(t, system, command)
        await t.review()
        _log_spare_dice(t)

    return drive(rule, Table(state, system.audience, system.known, attempt.command.waived), attempt, answerer)


async def _perform(t: Table, system: System, command: Command) -> None:
    action = actions_of(system).get(command.action)
    if action is None:
        raise BadInput(f"{system.title} has no action {command.action!r}.")
    actor = t.state.maybe(action.actor, command.actor or "clock")
    if actor is None or not action.applies(t.state, actor):
        name = getattr(t.state[command.actor], "name", "That") if command.actor and command.actor in t.state else "That"
        raise Refusal(f"{name} cannot take the action “{command.action}” here.", firm=True)
    if action.rules and t.state.clock.over:
        raise Refusal("The game is over. Undo to play on.", firm=True)
    t.begin(None if action.umpires else action.side_of(t.state, actor), command.args)
    t.heed(action.objections(t.state, actor))
    await action.run(t, actor)
    if action.rules and not t.state.clock.over:
        await system.settle(t)


def _log_spare_dice(t: Table) -> None:
    if t.unlogged:
        t.log("Rolled behind the screen.", to=UMPIRE)


def rolled(request: Roll, rng: random.Random) -> Answer:
    return Answer([rng.randint(1, len(die.faces)) for die in request.field.dice], "console")


def bare_state(system: System, tables: Tables, options: Mapping[str, Any] | None = None) -> State:
    """A state with no pieces, in which a chart can be run."""
    params = {option.id: option for option in system.options}
    values = {id: option.default for id, option in params.items()}
    for id, value in (options or {}).items():
        try:
            option = params[pick(*params).check(id)]
            values[option.id] = option.field.check(value)
        except BadInput as error:
            raise BadInput(f"option {id}: {error}") from None
    return State([Setup(system=system.id), Settings(measuring=system.measuring[0], options=values), Clock(), tables])


def set_up(system: System, scenario: Scenario, tables: Tables, rng: random.Random, id: str = "") -> Done:
    """Step 1: the scenario laid out, with a copy of the tables and its secrets dealt."""

    async def rule(t: Table) -> None:
        for entity in bare_state(system, tables, scenario.options):
            t.put(entity)
        t.put(Setup(system=system.id, scenario=id, title=scenario.title, summary=scenario.briefing or scenario.summary))
        t.put(Clock(last_turn=scenario.turns))
        for order, side in enumerate(scenario.sides):
            t.put(Side(order=order, **side.model_dump()))
        t.log(f"{scenario.title}. {scenario.briefing or scenario.summary}".strip(), to=EVERYONE)
        for side in scenario.sides:
            if side.briefing:
                t.log(f"Briefing for {side.name}: {side.briefing}", to=side.id)
        await system.set_up(t, scenario)
        t.unlogged.clear()

    def deal(request: Request, _: Table) -> Answer | None:
        if isinstance(request, Roll):
            return rolled(request, rng)
        return Answer(request.default, "assumed") if isinstance(request, Choice) else None

    # A background picture is large, and the terrain already holds it.
    command = Command(SET_UP, args={"scenario": scenario.model_dump(mode="json", exclude={"table": {"picture"}})})
    outcome = drive(rule, Table(State(), system.audience, system.known), Attempt(command), deal)
    if isinstance(outcome, Done):
        return outcome
    raise BadInput(outcome.refusal.reason if isinstance(outcome, Refused) else f"{outcome.request.title} is not given")
