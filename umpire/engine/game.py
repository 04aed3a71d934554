"""The live game: the one route by which anything changes. Each change is stored before anyone can see it."""

import random
import uuid
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from umpire.engine.commands.running import actions_of, advance, parts_of, rolled, set_up
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.fields import Confirm
from umpire.engine.history import amending
from umpire.engine.history.answering import Answers
from umpire.engine.history.line import Commit, History, NoStore, Step, Store
from umpire.engine.history.log import Journal
from umpire.engine.history.retractions import retractions
from umpire.engine.rules import Answer, Aside, Attempt, Choice, Command, Line, Roll, System
from umpire.engine.rules.driver import Answerer, Done, Outcome, Refused, Waiting, checked
from umpire.engine.state import EVERYONE, UMPIRE, State, Tables
from umpire.engine.state.scenario import Scenario
from umpire.engine.views.building import view_of
from umpire.engine.views.view import Entry, View

FINISH = Choice(key="finish//1", name="finish", title="Finish the action", field=Confirm("Finish"), default=True)


class Game:
    """`waiting` is the prompt of the unfinished action, if any. `refused` is the last attempt, if it was refused.

    `stale` is an unfinished action from the file that the rules can no longer resume; it can be started again.
    `identity` is the same in every copy of one game.
    """

    def __init__(
        self,
        system: System,
        history: History,
        store: Store | None = None,
        *,
        pending: Attempt | None = None,
        asides: Iterable[Aside] = (),
        preferences: Mapping[str, Any] | None = None,
        rng: random.Random | None = None,
        identity: str = "",
    ) -> None:
        self.system = system
        self.identity = identity or uuid.uuid4().hex
        self.history = history
        self.store: Store = store or NoStore()
        self.asides = list(asides)
        self.preferences = dict(preferences or {})
        self.answers = Answers(rng or random.SystemRandom(), self.preferences, history)
        self.refused: Refused | None = None
        self.stale: Command | None = None
        self._journals: dict[str, Journal] = {}
        self._pending = pending
        self._waiting: Waiting | None = None

    @classmethod
    def start(
        cls, system: System, scenario: Scenario, tables: Tables, id: str = "", rng: random.Random | None = None
    ) -> "Game":
        """A new game in memory. `rng` replaces the operating system's dice, for tests and simulations."""
        done = set_up(system, scenario, tables, rng or random.SystemRandom(), id)
        return cls(system, History(system, [Step(1, None, done.changes, done.account)], 1, 2), rng=rng)

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def waiting(self) -> Waiting | None:
        if self._pending and not self._waiting:
            self._waiting = self._resumed(self._pending)
            if not self._waiting:
                self.stale, self._pending = self._pending.command, None
        return self._waiting

    def view(
        self,
        audience: str = UMPIRE,
        *,
        step: int | None = None,
        focus: Collection[str] | None = None,
        log: int | None = None,
    ) -> View:
        """What an audience sees now, or after `step`, with actions for pieces in `focus` and the last `log` lines."""
        entries = tuple(self.log(audience, step=step, last=log))
        if step is None:
            return view_of(self.system, self.state, audience, self.waiting, focus, entries)
        return view_of(self.system, self.history.state_at(step), audience, None, focus, entries)

    def log(self, audience: str = UMPIRE, *, step: int | None = None, last: int | None = None) -> list[Entry]:
        if audience not in (known := (UMPIRE, EVERYONE, *self.state.sides)):
            raise BadInput(f"{audience!r} is not one of: {', '.join(known)}")
        if step is not None and not 1 <= step <= self.history.head:
            raise BadInput(f"there is no step {step}: this game has steps 1 to {self.history.head}")
        if last == 0:
            return []
        journal = self._journals.setdefault(audience, Journal(audience))
        return journal.read(self.history.line, step or self.history.head, self.asides, present=step is None, last=last)

    def act(self, command: Command, answerer: Answerer | None = None) -> Outcome:
        """Starts an action. During a prompt only the umpire's own are taken, and the prompt is then asked again."""
        actions = actions_of(self.system)
        if self.waiting and any(one.action in actions and actions[one.action].rules for one in parts_of(command)):
            raise BadInput("Finish or cancel the action in progress first.")
        if not self.waiting:
            return self._attempt(Attempt(command), answerer)
        outcome = advance(self.system, self.state, Attempt(command), self.answers.unattended)
        if isinstance(outcome, Done):
            self._commit(self.history.head, [(outcome.changes, outcome.account)], self._pending)
        return outcome

    def answer(self, value: Any, answerer: Answerer | None = None) -> Outcome:
        """Answers the prompt."""
        waiting = self._open()
        answer = checked(waiting.request, Answer(value))
        return self._attempt(waiting.run.attempt.answered(waiting.request.key, answer), answerer)

    def roll(self) -> Outcome:
        """The console rolls the dice that the prompt asks for."""
        waiting = self._open()
        if not isinstance(waiting.request, Roll):
            raise BadInput("The prompt is not a roll.")
        answer = checked(waiting.request, rolled(waiting.request, self.answers.rng))
        return self._attempt(waiting.run.attempt.answered(waiting.request.key, answer))

    def resume(self, answerer: Answerer | None = None) -> Outcome:
        """Asks the prompt again, of an answerer or of dice that have been handed to the console."""
        return self._attempt(self._open().run.attempt, answerer)

    def overrule(self, key: str, value: Any, of: Refused | Waiting | None = None) -> Outcome:
        """Changes an earlier answer or finding of an attempt: unless it is given, the one just refused, or open."""
        run = (of or self.refused or self._open()).run
        if key not in run.asked:
            raise BadInput("That is no longer part of this action.")
        return self._attempt(run.attempt.answered(key, checked(run.asked[key][0], Answer(value))))

    def allow(self, refused: Refused | None = None) -> Outcome:
        """Allows a refused attempt anyway: unless it is given, the last."""
        refused = refused or self.refused
        if not refused or refused.refusal.firm:
            raise BadInput("There is nothing that can be allowed.")
        attempt = refused.run.attempt
        command = replace(attempt.command, waived=(*attempt.command.waived, refused.refusal.rule))
        return self._attempt(replace(attempt, command=command))

    def back(self) -> None:
        """Takes back the last answer that a person gave, or else the action. The console's dice stay as they fell."""
        run = self._open().run
        given = [key for key, answer in run.attempt.answers.items() if answer.source == "person" and key in run.asked]
        if not given or run.attempt.amending:
            return self.cancel()
        self._attempt(replace(run.attempt, answers={k: a for k, a in run.attempt.answers.items() if k != given[-1]}))
        return None

    def cancel(self) -> None:
        """Drops the unfinished or stale action. Dice that it had rolled leave a note."""
        if waiting := self.waiting:
            context, clock = waiting.run.context, self.state.clock
            rolls = (*(roll for line in context.lines for roll in line.rolls), *(roll for roll, _ in context.unlogged))
            notes = [
                Line("An action was cancelled after dice were rolled.", (), "", clock.turn, clock.phase, rolls=rolls)
            ]
            self._commit(self.history.head, [], None, notes if rolls and not waiting.run.attempt.amending else [])
        elif self.stale:
            self._commit(self.history.head, [], None)
        self.refused = None

    def undo(self) -> bool:
        """Cancels the unfinished action, or else takes back one step. False when there is neither."""
        if self.waiting:
            self.cancel()
            return True
        head = self.history.head
        if head > 1:
            lines = self.history.line[head - 1].account.lines
            notes = retractions(self.system, self.history.state_at(head - 1), self.state, lines, "Taken back")
            self._commit(head - 1, [], None, list(notes))
        return head > 1

    def redo(self) -> bool:
        if self.waiting or self.history.head == len(self.history.line):
            return False
        self._commit(self.history.head + 1, [], None)
        return True

    def amend(self, number: int) -> Outcome:
        """Reopens a step with its answers."""
        if self.waiting:
            raise BadInput("Finish or cancel the action in progress first.")
        account = self.history.line[number - 1].account if 1 < number <= self.history.head else None
        if account is None or account.command.action == amending.CORRECTION:
            raise BadInput("That step cannot be amended. Use Adjust instead.")
        return self._attempt(Attempt(account.command, account.answers, number))

    def preview(self, command: Command | None = None, value: Any = None) -> Outcome:
        """How far a command, or else `value` as the prompt's answer, would get with no dice. Nothing is stored."""
        if command:
            return advance(self.system, self.state, Attempt(command), self.answers.recalled)
        waiting = self._open()
        attempt = waiting.run.attempt.answered(waiting.request.key, checked(waiting.request, Answer(value)))
        return advance(self.system, waiting.run.before, attempt, self.answers.recalled)

    def prefer(self, name: str, value: Any) -> None:
        """Keeps something about how this game is being run. It is no step, and no undo changes it."""
        self.store.prefer(name, value)
        self.preferences[name] = value

    def close(self) -> None:
        self.store.close()

    def _open(self) -> Waiting:
        if not self.waiting:
            raise BadInput("Nothing is waiting for an answer.")
        return self.waiting

    def _run(self, attempt: Attempt, answerer: Answerer) -> Outcome:
        if not attempt.amending:
            return advance(self.system, self.state, attempt, answerer)
        confirmed = amending.REOPENED.key in attempt.answers
        before = self.history.state_at(attempt.amending - 1)
        outcome = advance(self.system, before, attempt, answerer if confirmed else self.answers.recalled)
        if not confirmed and not isinstance(outcome, Refused):
            return Waiting(outcome.run, amending.REOPENED)
        if isinstance(outcome, Done) and amending.MISFITS_KEY not in attempt.answers:
            replay = amending.replay(self.system, self.history, attempt.amending, outcome)
            return Waiting(outcome.run, replay.question) if replay.misfits else outcome
        return outcome

    def _resumed(self, attempt: Attempt) -> Waiting | None:
        try:
            outcome = self._run(attempt, self.answers.recalled)
        except UmpireError:
            return None
        if isinstance(outcome, Done):  # An adjustment took away the question, so ask only whether to go on.
            return Waiting(outcome.run, FINISH)
        return outcome if isinstance(outcome, Waiting) else None

    def _attempt(self, attempt: Attempt, answerer: Answerer | None = None) -> Outcome:
        outcome = self._run(attempt, self.answers.helped_by(answerer))
        if isinstance(outcome, Refused):
            self.refused = outcome
        elif isinstance(outcome, Waiting):
            self._commit(self.history.head, [], outcome.run.attempt)
            self._waiting = outcome
        elif attempt.amending:
            self._commit_amended(attempt, attempt.amending, outcome)
        else:
            self._commit(self.history.head, [(outcome.changes, outcome.account)], None)
        return outcome

    def _commit_amended(self, attempt: Attempt, number: int, done: Done) -> None:
        history, way = self.history, attempt.answers.get(amending.MISFITS_KEY)
        if way and way.value == "present":
            corrected = amending.correction(self.system, history, number, done, self.answers.unattended)
            return self._commit(history.head, [corrected], None)
        lost = [line for line in history.line[number - 1].account.lines if line not in done.account.lines]
        notes = retractions(self.system, done.run.context.state, history.state_at(number), lost, "Amended")
        return self._commit(number - 1, amending.replay(self.system, history, number, done).results, None, list(notes))

    def _commit(
        self, number: int, results: Sequence[amending.Result], pending: Attempt | None, notes: Sequence[Line] = ()
    ) -> None:
        """Moves the head to step `number` and adds the results after it: in the store first, and only then here."""
        history = self.history
        steps = history.branch(number, results)
        state = history.state_at(number)
        asides = [Aside(history.next_id + len(steps), line) for line in notes]
        head, tip = (steps[-1], steps[-1]) if steps else (history.line[number - 1], history.line[-1])
        self.store.commit(Commit(steps, head.id, tip.id, pending, asides))
        if steps:
            history.graft(number, steps)
        else:
            history.state, history.head = state, number
        self.asides += asides
        self._pending, self._waiting, self.refused, self.stale = pending, None, None, None
