"""Amend: an old step is run again with changed answers, and the later steps again with their own dice."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from umpire.engine.commands.running import advance, title_of
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.fields import Confirm, Option, Pick, PickMany
from umpire.engine.history import notes
from umpire.engine.history.correcting import Difference, corrected, differences
from umpire.engine.history.line import History, Result, Route
from umpire.engine.rules import Account, Answer, Aside, Attempt, Choice, Command, Context, Line, Request, System
from umpire.engine.rules.driver import Answerer, Done, Outcome, Refused, Waiting, drive
from umpire.engine.state import UMPIRE, State

REOPENED = Choice(
    key="amend//1",
    name="amend",
    title="Amend this step",
    text="Change any answer. The other dice stay as they fell.",
    field=Confirm("Amend"),
    default=True,
)
MISFITS_KEY = "misfits//1"
CHOSEN_KEY = "corrections//1"
CORRECTION = "correction"


def reopened(history: History, number: int) -> Attempt:
    """A step with its answers, as they were last corrected."""
    account = history.line[number - 1].account if 1 < number <= history.head else None
    if account is None or account.command.action == CORRECTION:
        raise BadInput("That step cannot be amended. Use Adjust instead.")
    return Attempt(account.command, (_last_correction(history, number) or account).answers, number)


@dataclass(frozen=True)
class Replay:
    """The amended step and the later ones that still fit, the state after them, and a sentence for each misfit."""

    results: list[Result]
    state: State
    misfits: list[str]


@dataclass(frozen=True)
class Amendment:
    """Step `number` has been run again, and is `done`. This is what follows from that."""

    system: System
    history: History
    number: int
    done: Done

    @property
    def question(self) -> Choice | None:
        """What the umpire has still to decide."""
        if not self._replay.misfits:
            return None
        if MISFITS_KEY not in self._answers:
            return self._which_way()
        if self._answers[MISFITS_KEY].value != "choose" or CHOSEN_KEY in self._answers or not self._differences:
            return None
        field = PickMany(tuple(Option(one.key, one.words) for one in self._differences))
        title, text = "What is to be corrected?", "Play has moved on from those that are not ticked."
        return Choice(key=CHOSEN_KEY, name="corrections", title=title, text=text, field=field, default=self._safe)

    def carried_out(self, answerer: Answerer) -> tuple[Route, list[Aside]]:
        history, way = self.history, self._answers.get(MISFITS_KEY)
        if self._replay.misfits and way and way.value != "drop":
            route = history.branch(history.head, [self._correction(answerer)])
            of = history.line[self.number - 1].origin, route.steps[0].origin
            verb, retold = "Correction", [notes.Retold(of, self._was[1].lines, self.done.account.lines)]
        else:
            route = history.branch(self.number - 1, self._replay.results)
            verb, retold = "Amended", list(self._retold())
        return route, list(notes.amended(self.system, history.state, route, verb, retold))

    @property
    def _answers(self) -> Mapping[str, Answer]:
        return self.done.run.attempt.answers

    @cached_property
    def _replay(self) -> Replay:
        first, *later = self.history.line[self.number - 1 : self.history.head]
        results, misfits = [Result(self.done.changes, self.done.account, first.origin)], []
        state = self.done.run.context.state
        for number, step in enumerate(later, self.number + 1):
            account = step.account
            outcome = _again(self.system, state, account)
            if isinstance(outcome, Done):
                results.append(Result(outcome.changes, outcome.account, step.origin))
                state = outcome.run.context.state
            else:
                said = notes.gist(account, UMPIRE)
                said = said or [title_of(self.system, account.command, self.history.state_at(number - 1))]
                misfits.append(f"Step {number}, {notes.quoted(said)} {outcome}")
        return Replay(results, state, misfits)

    @cached_property
    def _was(self) -> tuple[State, Account]:
        """What the step led to and said, as it was last corrected: the present holds that correction already."""
        account = self.history.line[self.number - 1].account
        if last := _last_correction(self.history, self.number):
            again = _again(self.system, self.done.run.before, Account(account.command, last.answers, ()))
            if isinstance(again, Done):
                return again.run.context.state, again.account
        return self.history.state_at(self.number), account

    @cached_property
    def _differences(self) -> list[Difference]:
        return differences(self.history, self.number, self._was[0], self.done.run.context.state, self._replay.state)

    @property
    def _safe(self) -> list[str]:
        return [one.key for one in self._differences if one.safe]

    def _which_way(self) -> Choice:
        safe = [one.words for one in self._differences if one.safe]
        options = [
            Option("present", "Correct only the present state", f"{_few(safe, '; ') or 'No piece changes'}."),
            Option("drop", "Leave those steps out", "The rest are replayed with their dice."),
        ]
        if len(safe) < len(self._differences):
            options.append(Option("choose", "Choose what to correct", "Even what has changed again since."))
        title, text = "Some later steps no longer fit", _few(self._replay.misfits, "\n")
        return Choice(key=MISFITS_KEY, name="misfits", title=title, text=text, field=Pick(tuple(options)))

    def _retold(self) -> Iterator[notes.Retold]:
        """Each step that is run again, and then all those that are left out as one."""
        now = {one.origin: one.account.lines for one in self._replay.results}
        first, *later = self.history.line[self.number - 1 : self.history.head]
        yield notes.Retold((first.origin,), self._was[1].lines, now[first.origin])
        yield from (notes.Retold((s.origin,), s.account.lines, now[s.origin]) for s in later if s.origin in now)
        yield notes.Retold((), [line for step in later if step.origin not in now for line in step.account.lines], ())

    def _correction(self, answerer: Answerer) -> Result:
        """One new step, which says what it has left alone."""
        system, now = self.system, self.history.state
        keys = self._answers[CHOSEN_KEY].value if CHOSEN_KEY in self._answers else self._safe
        changes = corrected(now, self._differences, keys)
        passed = [one for one in self._differences if one.key not in keys]
        left, left_alone = _few([one.words for one in passed], "; "), {one.id for one in passed}
        text = f"The umpire corrects the present state for a change to step {self.number}."
        lines = [Line(f"{text} Not applied: {left}." if left else text, (), "", now.clock.turn, now.clock.phase)]
        command = Command(CORRECTION, args={"step": self.number})
        retold, headlines = self.done.account, []
        jobs = [job for job in retold.jobs if job not in self._was[1].jobs and job.piece not in left_alone]
        c = Context(now.after(changes), system.audience, system.known)
        if not c.state.clock.over and isinstance(drive(system.settle, c, Attempt(command), answerer), Done):
            changes, lines, headlines, jobs = changes | c.changes, [*lines, *c.lines], c.headlines, [*jobs, *c.jobs]
        return Result(changes, Account(command, retold.answers, tuple(lines), tuple(headlines), tuple(jobs), retold))


def tried(
    system: System, history: History, attempt: Attempt, answerer: Answerer, recalled: Answerer
) -> tuple[Outcome, Amendment | None]:
    """Runs an attempt where it belongs. One that amends has only what is `recalled` until the umpire confirms it."""
    if not attempt.amending:
        return advance(system, history.state, attempt, answerer), None
    confirmed = REOPENED.key in attempt.answers
    outcome = advance(system, history.state_at(attempt.amending - 1), attempt, answerer if confirmed else recalled)
    if not confirmed and not isinstance(outcome, Refused):
        return Waiting(outcome.run, REOPENED), None
    if not isinstance(outcome, Done):
        return outcome, None
    amendment = Amendment(system, history, attempt.amending, outcome)
    return (Waiting(outcome.run, question), None) if (question := amendment.question) else (outcome, amendment)


def _few(items: Sequence[str], between: str, most: int = 3) -> str:
    return between.join([*items[:most], f"and {len(items) - most} more"] if items[most:] else items)


def _last_correction(history: History, number: int) -> Account | None:
    wanted = Command(CORRECTION, args={"step": number})
    later = (step.account for step in reversed(history.line[number : history.head]))
    return next((account for account in later if account.command == wanted), None)


def _again(system: System, state: State, account: Account) -> Done | str:
    def go_on(request: Request, _: Context) -> Answer | None:
        return Answer(True, "assumed") if isinstance(request.field, Confirm) else None

    if account.command.action == CORRECTION:
        return "was a correction of the old story."
    try:
        outcome = advance(system, state, Attempt(account.command, account.answers), go_on)
    except UmpireError as error:
        return f"fails: {error}"
    if unsettled := outcome.run.unsettled:
        return f"now needs another answer: {outcome.run.asked[unsettled[0]][0].title}."
    if isinstance(outcome, Done):
        return outcome
    if isinstance(outcome, Refused):
        return f"is refused: {outcome.refusal.reason}"
    return f"now needs another answer: {outcome.request.title}."
