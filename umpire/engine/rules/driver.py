"""Runs an action from its start with the answers so far. There is no event loop: the rule is stepped by hand."""

from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from umpire.engine.errors import BadInput, Refusal, RuleError, UmpireError
from umpire.engine.fields import Confirm
from umpire.engine.rules.context import Context, Rule
from umpire.engine.rules.gambles import gamble_of
from umpire.engine.rules.requests import Choice, Finding, Request, Roll
from umpire.engine.rules.steps import Account, Answer, Attempt, Rolled
from umpire.engine.state import Entity, State

Answerer = Callable[[Request, Context], Answer | None]
"""Replies within one run, or returns None to leave the request to a person (a finding: to the board)."""


@dataclass(slots=True)
class Run:
    """How far an attempt got. `attempt` holds the answers given on the way, and `asked` those that were used."""

    before: State
    attempt: Attempt
    context: Context
    asked: dict[str, tuple[Request, Answer]] = field(default_factory=dict)
    unsettled: list[str] = field(default_factory=list)
    """The keys of the findings whose earlier answers were dropped, since what they rested on has changed."""

    @property
    def table(self) -> Context:
        """The name by which programs written for 1.0 know the context."""
        return self.context

    @property
    def account(self) -> Account:
        answers, said = {key: answer for key, (_, answer) in self.asked.items()}, self.context
        lines, headlines = tuple(said.lines), tuple(said.headlines)
        return Account(self.attempt.command, answers, lines, headlines, tuple(said.jobs), cues=tuple(said.cues))


@dataclass(frozen=True, slots=True)
class Waiting:
    run: Run
    request: Request


@dataclass(frozen=True, slots=True)
class Refused:
    run: Run
    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Done:
    run: Run
    value: Any = None

    @property
    def changes(self) -> dict[str, Entity | None]:
        before = self.run.before
        changes = self.run.context.changes.items()
        return {id: new for id, new in changes if new != before.maybe(Entity, id)}

    @property
    def account(self) -> Account:
        asked, after = self.run.asked, self.run.context.rolled_after
        rolls = ((request, answer) for request, answer in asked.values() if isinstance(request, Roll))
        gambles = (gamble_of(roll, answer, after[roll.key]) for roll, answer in rolls)
        return replace(self.run.account, gambles=tuple(filter(None, gambles)))


Outcome = Waiting | Refused | Done


def drive(rule: Rule[Any], context: Context, attempt: Attempt, answerer: Answerer) -> Outcome:
    """Steps `rule` until it ends, is refused or needs a person."""
    answers = dict(attempt.answers)
    run = Run(context.state, Attempt(attempt.command, answers, attempt.amending), context)
    body: Coroutine[Any, Any, Any] = rule(context)
    try:
        request = body.send(None)
        while answer := _next_answer(request, run, answers, answerer):
            answers[request.key] = answer
            run.asked[request.key] = request, answer
            request = body.send(_reply(request, answer, context))
        return Waiting(run, request)
    except StopIteration as stop:
        return Done(run, stop.value)
    except Refusal as refusal:
        return Refused(run, refusal.with_traceback(None))
    except UmpireError:
        raise
    except Exception as error:
        raise RuleError(f"The rules failed on “{attempt.command.action}”, so nothing changed: {error!r}") from error
    finally:
        body.close()


def checked(request: Request, answer: Answer) -> Answer:
    """The answer in the form that is stored, or `BadInput`."""
    try:
        value = request.field.check(answer.value)
    except BadInput as error:
        raise BadInput(f"{request.title}: {error}.") from None
    return Answer(value, answer.source, request.signature if isinstance(request, Roll) else "")


def _next_answer(request: Request, run: Run, answers: dict[str, Answer], answerer: Answerer) -> Answer | None:
    _drop_if_outdated(request, run, answers)
    answer = _earlier_die(request, run, answers) or _answer(request, run.context, answers, answerer)
    answer = answer or _as_ordered(request, run)
    if answer and isinstance(request, Finding):
        return Answer(answer.value, answer.source, grounds=request.grounds)
    return answer


def _as_ordered(request: Request, run: Run) -> Answer | None:
    """On an exact map, the firer whom a standing order picks goes on to his dice in the usual way, unasked."""
    context = run.context
    if not isinstance(request, Choice) or request.interrupt or request.default is None:
        return None
    if context.reported or context.state.measuring != "map" or request.by != context.side:
        return None
    for earlier, answer in reversed(run.asked.values()):
        if isinstance(earlier, Choice) and earlier.interrupt:
            picked = answer.source == "orders" and answer.value != earlier.interrupt.hold
            ordered = picked and earlier.field.kind == "pick" and earlier.by == request.by
            return Answer(request.default, "orders") if ordered else None
        if isinstance(earlier, Roll) or answer.source == "person":
            break
    return None


def _drop_if_outdated(request: Request, run: Run, answers: dict[str, Answer]) -> None:
    """A finding whose grounds have changed starts afresh, and the card that accepted it is shown again."""
    if (earlier := answers.get(request.key)) is None:
        return
    if isinstance(request, Finding) and earlier.grounds not in ("", request.grounds):
        measured = earlier.source == "board" and run.context.state.measuring == "map"
        if earlier.source != "given" and not measured:
            del answers[request.key]
            run.unsettled.append(request.key)
    elif run.unsettled and isinstance(request.field, Confirm) and earlier.value is True:
        keys = list(run.asked)
        if not any(isinstance(run.asked[key][0].field, Confirm) for key in keys[keys.index(run.unsettled[-1]) :]):
            del answers[request.key]


def _earlier_die(request: Request, run: Run, answers: dict[str, Answer]) -> Answer | None:
    """A step that was stored before a roll had a subject knows that die only by its place among those of its name."""
    if not isinstance(request, Roll) or not request.about or request.key in answers:
        return None
    place = 1 + sum(asked.name == request.name for asked, _ in run.asked.values())
    earlier = answers.pop(f"{request.name}//{place}", None)
    return _reused(request, earlier) if earlier else None


def _answer(request: Request, context: Context, answers: Mapping[str, Answer], answerer: Answerer) -> Answer | None:
    has_arg = request.name in context.args and not isinstance(request, Roll)
    arg = context.args.pop(request.name) if has_arg else None
    if (earlier := answers.get(request.key)) and (again := _reused(request, earlier)):
        return again
    if has_arg:
        return checked(request, Answer(arg, "given"))
    if isinstance(request, Choice) and request.forced:
        return Answer(request.default, "assumed")
    if answer := answerer(request, context):
        return checked(request, answer)
    if isinstance(request, Finding):
        return Answer(request.measure(), "board") if request.measure else Answer(request.default, "assumed")
    return None


def _reused(request: Request, answer: Answer) -> Answer | None:
    """An earlier answer stands while it still fits. The board measures afresh, as the state may have been amended."""
    if answer.source == "board" or (isinstance(request, Roll) and answer.dice != request.signature):
        return None
    if answer.source == "assumed" and isinstance(request, Choice) and not isinstance(request.field, Confirm):
        return None
    if answer.source == "assumed" and isinstance(request, Finding) and (request.measure or request.fresh):
        return None
    try:
        return checked(request, answer)
    except BadInput:
        return None


def as_rolled(request: Roll, answer: Answer) -> Rolled:
    dice = request.field.dice
    count = answer.value["count"] if isinstance(answer.value, dict) else None
    faces = request.faces(answer.value) if count is None else []
    shown = tuple(die.showing(face) for die, face in zip(dice, faces, strict=False))
    names = " ".join(die.name for die in dice)
    return Rolled(request.title, request.text, names, shown, request.by, answer.source == "person", count)


def _reply(request: Request, answer: Answer, context: Context) -> Any:
    if not isinstance(request, Roll):
        return answer.value
    context.unlogged.append((as_rolled(request, answer), request.secret))
    return request.read(answer.value)
