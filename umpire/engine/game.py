"""The live game: the one route by which anything changes. Each change is stored before anyone can see it."""

import random
import uuid
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from umpire.engine.commands.running import actions_of, advance, parts_of, rolled, set_up
from umpire.engine.errors import BadInput
from umpire.engine.history import amending, naming, notes, unfinished
from umpire.engine.history.answering import Answers
from umpire.engine.history.line import Commit, History, NoStore, Result, Route, Step, Store
from umpire.engine.history.log import Journal
from umpire.engine.history.unfinished import THE_REST, dice_note, notes_of
from umpire.engine.progress import begin
from umpire.engine.rules import Answer, Aside, Attempt, Cancelled, Command, Roll, System, Unfinished
from umpire.engine.rules.driver import Answerer, Done, Outcome, Refused, Waiting, checked
from umpire.engine.state import EVERYONE, UMPIRE, State, Tables
from umpire.engine.state.scenario import Scenario
from umpire.engine.views.building import view_of
from umpire.engine.views.view import Entry, View

MOST_CANCELLED = 10


class Game:
    """`waiting` is the prompt of the unfinished action, if any. `refused` is the last attempt, if it was refused.

    `pending` is that action as it is stored, and `cancelled` are those that Redo can bring back, the latest last.
    `identity` is the same in every copy of one game.
    """

    def __init__(
        self,
        system: System,
        history: History,
        store: Store | None = None,
        *,
        pending: Unfinished | None = None,
        cancelled: Sequence[Cancelled] = (),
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
        self.answers = Answers(rng or random.SystemRandom(), self.preferences, history, system.dice_kinds)
        self.refused: Refused | None = None
        self.pending = pending
        self.cancelled = tuple(cancelled)
        self._journals: dict[str, Journal] = {}
        self._waiting: Waiting | None = None
        self._resumable = True
        self._notes: list[Aside] | None = None

    @classmethod
    def start(
        cls, system: System, scenario: Scenario, tables: Tables, id: str = "", rng: random.Random | None = None
    ) -> "Game":
        """A new game in memory. `rng` replaces the operating system's dice, for tests and simulations."""
        begin("Laying out the table")
        done = set_up(system, scenario, tables, rng or random.SystemRandom(), id)
        return cls(system, History(system, [Step(1, None, done.changes, done.account, None, 1)], 1, 2), rng=rng)

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def waiting(self) -> Waiting | None:
        if self.pending and self._resumable and not self._waiting:
            self._waiting = unfinished.resumed(self.system, self.history, self.pending.attempt, self.answers)
            self._resumable = self._waiting is not None
            if self._waiting and not self.pending.title:  # Format 1 kept only the attempt.
                told = unfinished.as_stored(self.system, self.history, self._waiting.run)
                self.pending = replace(self.pending, title=told.title, rolls=told.rolls)
        return self._waiting

    @property
    def stale(self) -> Command | None:
        """An unfinished action that no longer fits the game or the rules. It can be started again."""
        return self.pending.attempt.command if self.pending and not self.waiting else None

    @stale.setter
    def stale(self, command: Command | None) -> None:
        """It changes in memory alone, and never displaces a prompt."""
        if not self.waiting:
            self.pending = Unfinished(Attempt(command), self.history.next_id, begun=False) if command else None
            self._resumable, self._notes = False, None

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
        head, asides = self.history.head, self._true_notes()
        return journal.read(self.history.line, step or head, asides, present=step is None, last=last)

    def act(self, command: Command, answerer: Answerer | None = None) -> Outcome:
        """Starts an action. During a prompt only the umpire's own are taken, and the prompt is then asked again."""
        actions = actions_of(self.system)
        rules = any(one.action in actions and actions[one.action].rules for one in parts_of(command))
        if self.waiting and rules:
            raise BadInput("Finish or cancel the action in progress first.")
        if rules or not self.pending:
            return self._attempt(Attempt(command), answerer)
        outcome = advance(self.system, self.state, Attempt(command), self.answers.unattended)
        if isinstance(outcome, Done):
            self._commit(self._onward(outcome), self.pending, (), notes_of(self.cancelled))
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

    def ahead(self, of: Waiting | None = None) -> Waiting | None:
        """The open action, or another run of it, as it would stand at its `coming_roll`."""
        return unfinished.at_the_coming_roll(self.system, of or self.waiting, self.answers)

    def coming_roll(self) -> Roll | None:
        """The roll of real dice that would follow at once if the prompt were confirmed. Nothing is rolled or stored."""
        ahead = self.ahead()
        return ahead.request if ahead and isinstance(ahead.request, Roll) else None

    def roll_ahead(self, value: Any = None) -> Outcome:
        """Confirms the prompt and gives the `coming_roll`, or with None leaves that roll to the console."""
        if (ahead := self.ahead()) is None or not isinstance(roll := ahead.request, Roll):
            raise BadInput("No roll follows this prompt.")
        answer = checked(roll, rolled(roll, self.answers.rng) if value is None else Answer(value))
        return self._attempt(ahead.run.attempt.answered(roll.key, answer))

    def roll_the_rest(self) -> Outcome:
        """The console rolls what is left of the open action's dice. A prompt with a `coming_roll` is confirmed."""
        attempt = (self.ahead() or self._open()).run.attempt
        return self._attempt(attempt.answered(THE_REST, Answer(True, "console")))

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
        if attempt := unfinished.stepped_back(self._open()):
            self._attempt(attempt)
        else:
            self.cancel()

    def cancel(self) -> None:
        """Sets the unfinished or stale action aside, for Redo. One with nothing entered does not get in Redo's way.

        Dice that were rolled while the clock caught up with it have been read out, so that part stands as a step.
        """
        if parted := unfinished.caught_up(self.system, self.waiting, self.answers):
            self._keep_the_way(*parted)
        if action := self._action():
            if action.begun or not (self.cancelled or self.history.ahead):
                self._set_aside(action)
            else:
                self._commit(None, None, self.cancelled)
        self.refused = None

    def drop(self) -> None:
        """Gives up the cancelled action that Redo would bring back, so that Redo reaches what lies beyond it."""
        if self.restorable:
            self._commit(None, None, self.cancelled[:-1], notes_of(self.cancelled[-1:]))

    @property
    def restorable(self) -> Unfinished | None:
        """The cancelled action that Redo would bring back."""
        here = not self.pending and self.cancelled and self.cancelled[-1].at == self.history.present.id
        return self.cancelled[-1].action if here else None

    def undo(self) -> bool:
        """Takes back the last thing that was done: an unfinished action, a step or an Amend. False if there is none."""
        history = self.history
        if action := self._action_to_undo():
            self._set_aside(action)
        elif history.present.undo:
            route, noted = history.route_to(history.present.undo), {one.unless for one in self.asides}
            fresh = [one for one in notes.taken_back(self.system, history, route) if one.unless not in noted]
            self._commit(route, self.pending, self.cancelled, fresh)
        else:
            return False
        return True

    def redo(self) -> bool:
        """Brings back what Undo or Cancel took, with its dice. False if there is nothing."""
        if action := self.restorable:
            self._commit(None, action, self.cancelled[:-1])
        elif step := self._step_to_redo():
            self._commit(self.history.route_to(step.id), self.pending, self.cancelled)
        else:
            return False
        return True

    def try_again(self) -> Outcome:
        """Takes up the step that Undo took back, with all that was entered before its last typed roll."""
        step = None if self.pending else self.history.ahead
        if (attempt := step.account.before_its_last_die() if step else None) is None:
            raise BadInput("No roll has just been taken back.")
        return self._attempt(attempt)

    def to_undo(self, audience: str = UMPIRE) -> str:
        """What Undo would take back, in words fit for an audience to read. Empty if it would do nothing."""
        if action := self._action_to_undo():
            return naming.unfinished(action, audience)
        step = self.history.present
        return naming.finished(self.history, step, self.asides, audience) if step.undo else ""

    def to_redo(self, audience: str = UMPIRE) -> str:
        """What Redo would bring back, likewise."""
        if action := self.restorable:
            return naming.unfinished(action, audience)
        return naming.finished(self.history, step, self.asides, audience) if (step := self._step_to_redo()) else ""

    def amend(self, number: int) -> Outcome:
        """Reopens a step with its answers."""
        if self.waiting:
            raise BadInput("Finish or cancel the action in progress first.")
        return self._attempt(amending.reopened(self.history, number))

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

    def _action(self) -> Unfinished | None:
        """`pending`, once the rules have tried to resume it."""
        return self.pending if self.waiting or self.stale else None

    def _action_to_undo(self) -> Unfinished | None:
        """The unfinished action, unless the umpire has made a step of his own since he last answered it."""
        action = self._action()
        return action if action and self.history.present.id < action.since else None

    def _step_to_redo(self) -> Step | None:
        step = self.history.ahead
        return None if step and self.pending and step.id < self.pending.since else step

    def _keep_the_way(self, way: Done, rest: Attempt) -> None:
        """Makes a step of the catching up, and leaves the rest open."""
        system, history = self.system, self.history
        route = self._onward(way)
        outcome = advance(system, route.state, rest, self.answers.recalled)
        action = unfinished.as_stored(system, history, outcome.run) if isinstance(outcome, Waiting) else None
        self._commit(route, action and replace(action, since=route.steps[-1].id + 1), (), notes_of(self.cancelled))

    def _set_aside(self, action: Unfinished) -> None:
        note = dice_note(self.history, action, "cancelled")
        cancelled = (*self.cancelled, Cancelled(action, self.history.present.id, note))
        self._commit(None, None, cancelled[-MOST_CANCELLED:], notes_of(cancelled[:-MOST_CANCELLED]))

    def _broken_off(self) -> list[Aside]:
        return [note] if (note := dice_note(self.history, self.pending, "broken off")) and self.stale else []

    def _true_notes(self) -> list[Aside]:
        if self._notes is None:
            true = [*notes.still_true(self.asides, self.history), *notes_of(self.cancelled), *self._broken_off()]
            self._notes = sorted(true, key=lambda one: one.before)
        return self._notes

    def _onward(self, done: Done) -> Route:
        return self.history.branch(self.history.head, [Result(done.changes, done.account)])

    def _attempt(self, attempt: Attempt, answerer: Answerer | None = None) -> Outcome:
        system, history, answers = self.system, self.history, self.answers
        answerer = answers.helped_by(answerer, all_dice=THE_REST in attempt.answers)
        outcome, amendment = amending.tried(system, history, attempt, answerer, answers.recalled)
        if isinstance(outcome, Refused):
            self.refused = outcome
        elif isinstance(outcome, Waiting):
            self._commit(None, unfinished.as_stored(system, history, outcome.run), self.cancelled, self._broken_off())
            self._waiting = outcome
        else:
            route, told = amendment.carried_out(answers.unattended) if amendment else (self._onward(outcome), [])
            self._commit(route, None, (), [*notes_of(self.cancelled), *self._broken_off(), *told])
        return outcome

    def _commit(
        self,
        route: Route | None,
        pending: Unfinished | None,
        cancelled: Sequence[Cancelled],
        asides: Sequence[Aside] = (),
    ) -> None:
        """Takes the route, if any, and replaces the unfinished actions: in the store first, and only then here."""
        history = self.history
        route = route or Route(history.head, (), history.state)
        head, new = route.steps[-1] if route.steps else history.line[route.fork - 1], history.new_in(route)
        self.store.commit(Commit(new, head.id, head.id if new else history.tip, pending, cancelled, asides))
        history.take(route)
        self.asides += asides
        self.pending, self.cancelled = pending, tuple(cancelled)
        self._waiting, self._resumable, self._notes, self.refused = None, True, None, None
