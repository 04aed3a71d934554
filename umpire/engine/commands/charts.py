"""Quick charts: one roll resolved, or its odds found, with no game in progress."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from umpire.engine.commands.running import rolled
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import Flag, pick
from umpire.engine.rules import Answer, Attempt, Chart, Command, Context, Request, Roll, Rolled, Rule
from umpire.engine.rules.driver import Done, Refused, drive
from umpire.engine.rules.odds import Odds, odds
from umpire.engine.state import State
from umpire.engine.words import listed, plural

MOST_FACES = 20
_AS_FLAGS = {"1": True, "0": False}


@dataclass(frozen=True, slots=True)
class Resolved:
    """`dice` are the faces' positions, in the order rolled."""

    outcome: str
    dice: tuple[int, ...]
    rolls: tuple[Rolled, ...]


def _bound(chart: Chart, given: Mapping[str, Any]) -> Rule[str]:
    params = {param.id: param for param in chart.params}
    values = {id: param.default for id, param in params.items() if not param.required}
    for name, value in given.items():
        if not params:
            raise BadInput(f"{chart.id} takes no parameters")
        param = params[pick(*params).check(name.replace("_", "-"))]
        try:
            values[param.id] = param.field.check(
                _AS_FLAGS.get(str(value), value) if isinstance(param.field, Flag) else value
            )
        except BadInput as error:
            raise BadInput(f"{param.id}: {error}") from None
    if missing := [id for id in params if id not in values]:
        raise BadInput(f"{chart.id} needs {listed(missing)}")
    # `class` is a fair name for a parameter, but not for an argument.
    arguments = {"class_" if id == "class" else id.replace("-", "_"): value for id, value in values.items()}
    return lambda c: chart.run(c, **arguments)


def chart_odds(chart: Chart, state: State, given: Mapping[str, Any]) -> Odds:
    try:
        return odds(_bound(chart, given), state, chart.order)
    except Refusal as refusal:
        raise BadInput(refusal.reason) from None


def roll_chart(chart: Chart, state: State, given: Mapping[str, Any], dice: Sequence[int] | None = None) -> Resolved:
    """Resolves a chart with typed `dice`, all of which must be used, or else with the console's."""
    left = list(dice or ())

    def answerer(request: Request, _: Context) -> Answer | None:
        if not isinstance(request, Roll):
            return Answer(request.default, "assumed")
        if dice is None:
            return rolled(request, random.SystemRandom())
        number = len(request.field.dice)
        if len(left) < number:
            raise BadInput(
                f"too few dice: “{request.title}” needs {plural(number - len(left), 'more die', 'more dice')}"
            )
        return Answer([left.pop(0) for _ in range(number)])

    outcome = drive(_bound(chart, given), Context(state), Attempt(Command(chart.id)), answerer)
    if not isinstance(outcome, Done):
        raise BadInput(outcome.refusal.reason if isinstance(outcome, Refused) else outcome.request.title)
    if left:
        raise BadInput(f"too many dice: {plural(len(left), 'was', 'were')} not needed")
    return _resolved(outcome)


def follow_chart(
    chart: Chart, state: State, given: Mapping[str, Any], typed: Sequence[Any], rng: random.Random | None = None
) -> Resolved | Roll:
    """Takes a `typed` answer for each roll so far. `rng` rolls the rest; without it, the next roll is returned."""
    left = list(typed)

    def answerer(request: Request, _: Context) -> Answer | None:
        if not isinstance(request, Roll):
            return Answer(request.default, "assumed")
        return Answer(left.pop(0)) if left else rolled(request, rng) if rng else None

    outcome = drive(_bound(chart, given), Context(state), Attempt(Command(chart.id)), answerer)
    if isinstance(outcome, Refused):
        raise BadInput(outcome.refusal.reason)
    return _resolved(outcome) if isinstance(outcome, Done) else cast("Roll", outcome.request)


def chart_by_face(chart: Chart, state: State, given: Mapping[str, Any]) -> list[Resolved | Roll]:
    """Where each face leads, if the chart begins with a single numbered die."""
    first = follow_chart(chart, state, given, ())
    dice = first.field.dice if isinstance(first, Roll) else ()
    if len(dice) != 1 or dice[0].style not in ("pips", "number") or len(dice[0].faces) > MOST_FACES:
        return []
    return [follow_chart(chart, state, given, [[at]]) for at in range(1, len(dice[0].faces) + 1)]


def _resolved(outcome: Done) -> Resolved:
    table = outcome.run.context
    answers = (answer.value for request, answer in outcome.run.asked.values() if isinstance(request, Roll))
    used = [face for faces in answers if isinstance(faces, list) for face in faces]
    rolls = [roll for line in table.lines for roll in line.rolls] + [roll for roll, _ in table.unlogged]
    return Resolved(str(outcome.value), tuple(used), tuple(rolls))
