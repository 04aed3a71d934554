"""Amend: an old step is run again with changed answers, and the later steps again with their own dice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import ValidationError

from umpire.engine.commands.running import advance
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.fields import Confirm, Option, Pick
from umpire.engine.history.line import History
from umpire.engine.rules import Account, Answer, Attempt, Choice, Command, Context, Line, Request, System
from umpire.engine.rules.driver import Answerer, Done, Refused, drive
from umpire.engine.state import Entity, State

Result = tuple[Mapping[str, Entity | None], Account]

REOPENED = Choice(
    key="amend//1",
    name="amend",
    title="Amend this step",
    text="Change any answer above. The other dice stay as they fell.",
    field=Confirm("Amend"),
    default=True,
)
MISFITS_KEY = "misfits//1"
CORRECTION = "correction"


@dataclass(frozen=True, slots=True)
class Replay:
    """The amended step and the later ones that still fit, and a sentence for each that does not."""

    results: list[Result]
    misfits: list[str]

    @property
    def question(self) -> Choice:
        shown = self.misfits[:6] + [f"…and {len(self.misfits) - 6} more."] * (len(self.misfits) > 6)
        options = (
            Option("present", "Correct only the present state", "Only the difference is applied, now."),
            Option("drop", "Leave those steps out", "The rest are replayed with their dice."),
        )
        title = "Some later steps no longer fit"
        return Choice(key=MISFITS_KEY, name="misfits", title=title, text="\n".join(shown), field=Pick(options))


def replay(system: System, history: History, number: int, amended: Done) -> Replay:
    results: list[Result] = [(amended.changes, amended.account)]
    misfits = []
    state = amended.run.context.state
    for later, step in enumerate(history.line[number : history.head], number + 1):
        account = step.account
        outcome = _again(system, state, account)
        if isinstance(outcome, Done):
            results.append((outcome.changes, outcome.account))
            state = outcome.run.context.state
        else:
            misfits.append(
                f"Step {later}, “{account.lines[0].text if account.lines else account.command.action}” {outcome}"
            )
    return Replay(results, misfits)


def _again(system: System, state: State, account: Account) -> Done | str:
    def go_on(request: Request, _: Context) -> Answer | None:
        return Answer(True, "assumed") if isinstance(request.field, Confirm) else None

    if account.command.action == CORRECTION:
        return "was a correction of the old story."
    try:
        outcome = advance(system, state, Attempt(account.command, account.answers), go_on)
    except UmpireError as error:
        return f"fails: {error}"
    if isinstance(outcome, Done):
        return outcome
    if isinstance(outcome, Refused):
        return f"is refused: {outcome.refusal.reason}"
    return f"now needs another answer: {outcome.request.title}."


def correction(system: System, history: History, number: int, amended: Done, answerer: Answerer) -> Result:
    """One new step that applies, field by field, the difference that the amendment made to its own step."""
    was, would_be, now = history.state_at(number), amended.run.context.state, history.state
    changes: dict[str, Entity | None] = {}
    for id in [*history.changes_of(number), *amended.changes]:
        old, new, present = (state.maybe(Entity, id) for state in (was, would_be, now))
        if old != new and (old is None or present is not None):
            changes[id] = _patched(present, old, new) if old and new and present else new
    clock = now.clock
    opening = Line(
        f"The umpire corrects the present state for a change to step {number}.", (), "", clock.turn, clock.phase
    )
    retold = _retold(history.line[number - 1].account.lines, amended.account.lines)
    command, context = (
        Command(CORRECTION, args={"step": number}),
        Context(now.after(changes), system.audience, system.known),
    )
    lines = (opening, *retold)
    if not context.state.clock.over and isinstance(drive(system.settle, context, Attempt(command), answerer), Done):
        changes, lines = changes | context.changes, (*lines, *context.lines)
    return changes, Account(command, amended.account.answers, lines)


def _retold(old: Sequence[Line], new: Sequence[Line]) -> Iterator[Line]:
    """The lines that differ. Those who would read the same sentence as before do not learn that it was corrected."""
    heard = {"", *(line.otherwise for line in old)}
    for line in new:
        if line not in old:
            otherwise = "" if line.otherwise in heard else f"Correction: {line.otherwise}"
            yield replace(line, text=f"Correction: {line.text}", otherwise=otherwise)


def _patched(present: Entity, old: Entity, new: Entity) -> Entity:
    """A count that has moved on since, such as wounds, is shifted by the difference. Anything else is replaced."""
    fields = {name: value for name, value in new.__dict__.items() if value != old.__dict__.get(name)}
    shifted = {
        name: getattr(present, name) + value - getattr(old, name)
        for name, value in fields.items()
        if type(value) is type(getattr(old, name, None)) is type(getattr(present, name, None)) is int
    }
    for attempt in (fields | shifted, fields):
        try:
            return present.but(**attempt)
        except ValidationError:
            continue
    raise BadInput(f"The change no longer fits {getattr(present, 'name', present.id)}. Use Adjust instead.")
