"""Turns a command into a run of the rule that it names."""

import random
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from umpire.engine.commands.photos import set_photo
from umpire.engine.commands.umpiring import umpires_actions
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import pick
from umpire.engine.rules import Action, Answer, Attempt, Choice, Command, Context, Request, Roll, System
from umpire.engine.rules.driver import Answerer, Done, Outcome, Refused, drive
from umpire.engine.rules.pauses import pausing
from umpire.engine.state import EVERYONE, UMPIRE, Clock, Entity, Settings, Setup, Side, State, Tables, remembered
from umpire.engine.state.scenario import Scenario
from umpire.engine.words import titled

SET_UP = "set-up"
TOGETHER = "together"
CATCHING_UP = "catching-up"
"""It is in a context's `shared` while the clock is being moved to where a reported action belongs."""
CATCH_UP = "catch up"
"""The command that moves the clock to where an action belongs, and no more. No game's own id can have a space."""


@remembered(32)
def actions_of(system: System) -> Mapping[str, Action]:
    return {action.id: action for action in (*system.actions, *umpires_actions(system))}


def together(*commands: Command) -> Command:
    """Several commands as one step, such as the moves of a dragged group."""
    parts = [{"action": one.action, "actor": one.actor, "args": dict(one.args)} for one in commands]
    return Command(TOGETHER, args={"commands": parts})


def only_catching_up(command: Command) -> Command:
    first = parts_of(command)[0]
    return replace(command, action=CATCH_UP, actor=None, args={"action": first.action, "actor": first.actor})


def parts_of(command: Command) -> list[Command]:
    return [Command(**part) for part in command.args["commands"]] if command.action == TOGETHER else [command]


def title_of(system: System, command: Command, before: State) -> str:
    """`Ann, Shoot`. Only the umpire may read it."""
    command = parts_of(command)[0]
    action, actor = actions_of(system).get(command.action), before.maybe(Entity, command.actor or "clock")
    words = action.title_for(before, actor).rstrip("…") if action and actor else titled(command.action)
    return f"{name}, {words}" if (name := getattr(actor, "name", "")) not in words else words


def advance(system: System, state: State, attempt: Attempt, answerer: Answerer) -> Outcome:
    """Runs an action from its start, with the answers so far."""

    async def rule(c: Context) -> None:
        parts = parts_of(attempt.command)
        for part in parts:
            if part.actor in c.taken_along:
                continue
            c.alongside = [one.actor for one in parts if one.action == part.action and one.actor]
            c.tell(system.audience)
            await _perform(c, system, part)
        await c.review()
        _log_spare_dice(c)

    command = attempt.command

    async def masked(c: Context) -> None:
        await pausing(rule(c), c, command.masked)

    context = Context(state, system.audience, system.known, command.waived, command.reported, system.script)
    context.unmanned = command.unmanned
    return drive(masked if command.masked else rule, context, attempt, answerer)


async def _perform(c: Context, system: System, command: Command) -> None:
    if stops_short := c.reported and command.action == CATCH_UP:
        command = Command(str(command.args.get("action")), str(command.args.get("actor") or "clock"))
    action = actions_of(system).get(command.action)
    if action is None:
        raise BadInput(f"{system.title} has no action {command.action!r}.")
    if c.reported and action.rules and (actor := c.state.maybe(action.actor, command.actor or "clock")):
        await _catch_up(c, system, action, actor)
    if c.rolled_on_the_way is None:
        c.rolled_on_the_way = tuple(c.rolled_after)
    if stops_short:
        return
    actor = c.state.maybe(action.actor, command.actor or "clock")
    if actor is None or not action.is_open_to(c.state, actor):
        raise Refusal(_not_open(action, actor), firm=True)
    if action.rules and c.state.clock.over:
        raise Refusal("The game is over. Undo to play on.", firm=True)
    c.begin(None if action.umpires else action.side_of(c.state, actor), command.args)
    c.heed(action.objections(c.state, actor))
    await action.run(c, actor)
    if action.rules and not c.state.clock.over:
        await system.settle(c)


def _not_open(action: Action, actor: Entity | None) -> str:
    """A title that is worked out from the state is left out, since it may hold a secret."""
    what = f"“{action.title.rstrip('…')}”" if isinstance(action.title, str) else "That"
    name = getattr(actor, "name", "")
    return f"{what} is not open to {name} now." if name else f"{what} cannot be done now."


async def _catch_up(c: Context, system: System, action: Action, actor: Entity) -> None:
    """The action's args answer nothing that is asked on the way, and it starts with a clean card."""
    before, card = c.state, len(c.exhibits)
    c.begin(None, {})
    c.shared[CATCHING_UP] = True
    if not before.clock.over:
        await system.catch_up(c, action, actor)
    if c.state is not before and not c.state.clock.over:
        await system.settle(c)
        await c.review()
        del c.exhibits[card:]
    del c.shared[CATCHING_UP]
    c.tell(system.audience)


def _log_spare_dice(c: Context) -> None:
    if c.unlogged:
        c.log("Rolled behind the screen.", to=UMPIRE)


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

    async def rule(c: Context) -> None:
        for entity in bare_state(system, tables, scenario.options):
            c.put(entity)
        c.put(Setup(system=system.id, scenario=id, title=scenario.title, summary=scenario.briefing or scenario.summary))
        c.put(Clock(last_turn=scenario.turns))
        for order, side in enumerate(scenario.sides):
            c.put(Side(order=order, **side.model_dump()))
        c.log(f"{scenario.title}. {scenario.briefing or scenario.summary}".strip(), to=EVERYONE)
        for side in scenario.sides:
            if side.briefing:
                c.log(f"Briefing for {side.name}: {side.briefing}", to=side.id)
        await system.set_up(c, scenario)
        for piece in scenario.pieces:
            set_photo(c, [piece.id], piece.photo)
        c.unlogged.clear()

    def deal(request: Request, _: Context) -> Answer | None:
        if isinstance(request, Roll):
            return rolled(request, rng)
        return Answer(request.default, "assumed") if isinstance(request, Choice) else None

    # A background picture is large, and the terrain already holds it.
    command = Command(SET_UP, args={"scenario": scenario.model_dump(mode="json", exclude={"table": {"picture"}})})
    outcome = drive(rule, Context(State(), system.audience, system.known), Attempt(command), deal)
    if isinstance(outcome, Done):
        return outcome
    raise BadInput(outcome.refusal.reason if isinstance(outcome, Refused) else f"{outcome.request.title} is not given")
