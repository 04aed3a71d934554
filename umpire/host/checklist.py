"""On the real table: the lines of this turn and the end of the last, and their ticks.

The lines are read from the steps, so they follow the game wherever it goes. Only what no step holds is stored.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from umpire.engine.history.amending import CORRECTION
from umpire.engine.history.line import Step
from umpire.engine.history.notes import heard
from umpire.engine.rules import Account, Attempt, Job, reaches
from umpire.engine.rules.driver import Done, Outcome, Waiting
from umpire.engine.state import EVERYONE, UMPIRE, Piece, Record, State, remembered
from umpire.engine.views.batches import (
    SWEEP,
    TAKEN_BACK,
    Batch,
    Item,
    batch_of,
    joined,
    key_of,
    settled_by,
    taken_back,
    unswept,
)
from umpire.engine.views.building import sees_open
from umpire.engine.views.checklist import (
    PLACE,
    SIGHT,
    Chore,
    Told,
    chores,
    consoles_own,
    corrections,
    outdated,
    place_of,
    said,
    told_by,
)
from umpire.host.reading import ReadOnlyGame

MOST_REMEMBERED = 1000
MOST_CORRECTIONS = 50
RECENT = 3
"""How many of the last things that asked for anything keep their lines in sight."""
FORGOTTEN, LONG_AGO = 12, 100
"""A line goes once so many things have asked for anything since, or its reader has been told of so many steps."""
TAKEN_BACK_FOR = 2
"""The number of steps for which a line that takes back an order stays."""


class Correction(Record):
    """What an Undo, a Redo or an Amend asked of each audience. It reads after the step with the number `after`."""

    number: int
    after: int
    turn: int
    lines: dict[str, tuple[Chore, ...]]

    def no_later_than(self, step: int, turn: int) -> "Correction":
        return self if self.after <= step and self.turn == turn else self.but(after=min(self.after, step), turn=turn)


class Kept(Record):
    ticked: tuple[str, ...] = ()
    consoles: tuple[int, ...] = ()
    """The origins of the steps that the console chose, and that nobody has therefore carried out yet."""
    corrections: tuple[Correction, ...] = ()


class Task(NamedTuple):
    """A line with its tick box. Like chores of one step are one task, with all their `keys`."""

    chore: Chore
    keys: tuple[str, ...]
    ticked: bool
    latest: bool
    """It comes from the last thing that asked for anything."""
    pressing: bool = False
    """It comes from the open action, whose question may depend on it."""
    earlier: bool = False
    """Play has gone on since, so it has most likely been done without a tick."""

    @property
    def text(self) -> str:
        return self.chore.text


@dataclass
class _Source:
    """A step, or an action as far as it has got. `origin` is the step's, or the one that it will have."""

    origin: int
    account: Account
    before: State
    after: State
    step: Step | None = None
    by_console: bool = False
    batches: dict[str, Batch] = field(default_factory=dict)
    told: Told | None = None


class Checklist:
    def __init__(self, game: ReadOnlyGame, kept: Kept, keep: Callable[[Kept], None]) -> None:
        self._game, self._kept, self._keep = game, kept, keep
        self._steps: dict[int, _Source] = {}
        self._turn = 0
        self._open: tuple[Waiting, _Source] | None = None
        self._by_computer = False
        self._cancelled: tuple[Attempt, Kept, Kept] | None = None
        """The action that was last set aside, with what was kept before and after that."""

    def tasks(self, audience: str = UMPIRE, only: Callable[[Item, bool], bool] = lambda *_: True) -> list[Task]:
        """In the order in which they arose, ticked or not.

        `only` sifts the lines before those that are alike are joined. It is told which are the open action's.
        """
        tasks: list[Task] = []
        settled: set[object] = set()
        sweeps: list[Chore] = []
        since = 0
        ticked, pressing = set(self._kept.ticked), self._so_far(audience) is not None
        system, state = self._game.system, _shown(self._game.state, self._game.waiting, audience)[0]
        is_open = audience in (UMPIRE, EVERYONE) and self._game.waiting is not None
        for batch, age, left_over in self._batches(audience):
            forgotten = since >= FORGOTTEN or age >= LONG_AGO
            if (left_over and since >= RECENT) or (forgotten and not (audience == UMPIRE and self._kept.consoles)):
                break
            alike: dict[tuple[bool, int], list[Item]] = {}
            lines, played_on = unswept(batch.lines, sweeps), bool(age or tasks) or (is_open and not pressing)
            for line in lines if batch.by_console or not forgotten else ():
                if _is_stale(line.chore, age, left_over=left_over, played_on=played_on):
                    continue
                if settled.isdisjoint(line.topics) and not outdated(line.chore, system, state, audience):
                    alike.setdefault((line.key in ticked, line.kind), []).append(line)
            latest, earlier = not tasks, since >= RECENT and not batch.by_console
            tasks[:0] = [
                Task(joined(same), tuple([one.key for one in same]), done, latest, pressing, earlier)
                for (done, _), all_alike in alike.items()
                if (same := [one for one in all_alike if only(one, pressing)])
            ]
            since += bool(alike) or lines != batch.lines  # A sweep must not unfold what had been folded away.
            settled |= batch.settles
            pressing = False
        return tasks

    def tick(self, keys: Collection[str], *, done: bool = True) -> None:
        rest = [key for key in self._kept.ticked if key not in keys]
        self._store(ticked=(*rest, *keys)[-MOST_REMEMBERED:] if done else rest)

    def follow(self, was: State, open_was: Waiting | None, head: Step, outcome: Outcome | None, computer: bool) -> None:
        """After a change from `was`, with `head` as its last step and `open_was` as its unfinished action."""
        present, self._by_computer = self._present, computer
        cancelled, self._cancelled, kept, waiting = self._cancelled, None, self._kept, self._game.waiting
        if cancelled and waiting and outcome is None and (waiting.run.attempt, kept) == (cancelled[0], cancelled[2]):
            self._store(**dict(cancelled[1]))  # It is brought back before anything was ticked, as if never cancelled.
        elif outcome is None or (outcome.run.attempt.amending and isinstance(outcome, Done)):
            self._correct(was, open_was, head)
            if open_was and not waiting and present is head:
                self._cancelled = open_was.run.attempt, kept, self._kept
        elif isinstance(outcome, Done) and present is not head:
            if computer or consoles_own(outcome.run):
                self._store(consoles=(*self._kept.consoles, present.origin)[-MOST_REMEMBERED:])
            self._steps = {id: one for id, one in self._steps.items() if id <= head.id}  # The rest were undone.
            self._steps[present.id] = self._source(present, was, self._game.state)

    @property
    def _present(self) -> Step:
        return self._game.history.line[self._game.history.head - 1]

    def _source(self, step: Step, before: State, after: State) -> _Source:
        return _Source(step.origin, step.account, before, after, step, step.origin in self._kept.consoles)

    def _backwards(self) -> Iterator[tuple[int, _Source, bool]]:
        """The steps of this turn and the last, by number, and whether each is left over from the last.

        The step that ended it is not. Nor, if that gave orders, are those just before it that gave orders: they are
        carried out together. One that only the umpire knows of does not part them, or a side could tell of it.
        """
        history, after = self._game.history, self._game.state
        turn, in_a_run = after.clock.turn, False
        if turn != self._turn:
            self._turn = turn
            self._steps = {id: one for id, one in self._steps.items() if turn - 1 <= one.after.clock.turn <= turn}
        for number in range(history.head, 1, -1):
            step = history.line[number - 1]
            if step.id not in self._steps:
                self._steps[step.id] = self._source(step, history.state_at(number - 1), after)
            source = self._steps[step.id]
            after, of_this_turn = source.before, source.after.clock.turn == turn
            if not of_this_turn and after.clock.turn != source.after.clock.turn:
                return
            has_orders = bool(step.account.jobs)
            in_a_run = has_orders if of_this_turn else in_a_run and (has_orders or _behind_the_screen(source))
            yield number, source, not (of_this_turn or in_a_run)

    def _so_far(self, audience: str) -> _Source | None:
        waiting = self._game.waiting
        if waiting is None or not _shows(waiting, audience):
            return None
        if self._open is None or self._open[0] is not waiting:
            run, by_console = waiting.run, self._by_computer or consoles_own(waiting.run)
            after, jobs = _shown(run.before, waiting, audience)
            account = replace(Done(run).account, jobs=tuple(jobs))
            source = _Source(self._game.history.next_id, account, run.before, after)
            self._open = waiting, replace(source, by_console=by_console)
        return self._open[1]

    def _batches(self, audience: str) -> Iterator[tuple[Batch, int, bool]]:
        """Newest first, each with how many later steps the audience was told of, and whether it is left over.

        The last turn's stop at a phase that has come round again, whose new orders they would be taken for.
        """
        turn, age = self._game.state.clock.turn, 0
        phase = opening = _shown(self._game.state, self._game.waiting, audience)[0].clock.phase
        waiting = [one for one in self._kept.corrections if turn - 1 <= one.turn <= turn]

        def corrections_since(number: int, left_over: bool) -> Iterator[tuple[Batch, int, bool]]:
            while waiting and waiting[-1].after >= number:
                batch = _corrected(correction := waiting.pop(), audience)
                if correction.turn != turn:  # A count may have come round to the same figure again.
                    batch = batch._replace(lines=[one for one in batch.lines if one.chore.count is None])
                yield batch, age, left_over and correction.turn != turn

        if source := self._so_far(audience):
            yield self._asked_by(source, audience), age, False
        for number, source, left_over in self._backwards():
            if (clock := source.after.clock).turn == turn:
                opening = clock.phase
            elif clock.phase == phase != opening:
                return
            yield from corrections_since(number, left_over)
            yield self._asked_by(source, audience), age, left_over
            age += audience == UMPIRE or bool(heard(source.account.lines, audience))
        yield from corrections_since(0, left_over=True)

    def _asked_by(self, source: _Source, audience: str) -> Batch:
        if audience not in source.batches:
            account, before, after = source.account, source.before, source.after
            source.told = None if source.by_console else told_by(account, before, after)
            if account.command.action == CORRECTION:  # What it changed is in the Amend's own lines.
                before = after
            found = chores(self._game.system, before, after, audience, account.jobs, source.told)
            keys = [key_of(source.origin, one, found[:index].count(one)) for index, one in enumerate(found)]
            source.batches[audience] = batch = batch_of(
                keys, found, by_console=source.by_console and audience == UMPIRE
            )
            batch.settles.update(_moved_by_hand(source, audience))
            if source.told and source.told.marked:  # What he marked by hand is not listed, but outdates what was.
                by_hand = chores(self._game.system, before, after, audience, (), Told(source.told.moved))
                batch.settles.update(settled_by(by_hand))
        return source.batches[audience]

    def _correct(self, was: State, open_was: Waiting | None, head: Step) -> None:
        game, kept, history = self._game, self._kept, self._game.history
        left = history.left_behind(head)
        again = {step.origin: step for step in history.line[: history.head]}
        undone = [
            job
            for step in left
            for job in step.account.jobs
            if step.origin not in again or job not in again[step.origin].account.jobs
        ]
        if (latest := self._present.account).retold and self._present.id > head.id:
            was_told = history.line[latest.command.args["step"] - 1].account
            undone += [job for job in was_told.jobs if job not in latest.retold.jobs]
        lines = {}
        for audience in (UMPIRE, EVERYONE, *game.state.sides):
            (before, had), (after, has) = _shown(was, open_was, audience), _shown(game.state, game.waiting, audience)
            found = corrections(game.system, before, after, audience) if before is not after else []
            placed = {one.piece for one in found if one.aspect == PLACE}
            jobs = [*undone, *(job for job in had if job not in has)]
            jobs = [job for job in jobs if reaches(job.to, audience) and job.piece not in placed]
            lines[audience] = (*(taken_back(said(job, game.system, before, audience)) for job in jobs), *found)
        then, now = was.clock.turn, game.state.clock.turn
        live = [one for one in kept.corrections if then - 1 <= one.turn <= then]
        earlier = [one.no_later_than(history.head, now if one.turn == then else min(one.turn, now)) for one in live]
        number = 1 + max((one.number for one in kept.corrections), default=0)
        new = Correction(number=number, after=history.head, turn=game.state.clock.turn, lines=lines)
        origins = {str(step.origin) for step in left if step.origin not in again}
        origins |= {str(history.next_id)} if open_was and not game.waiting else set()
        self._store(
            corrections=[*earlier, new][-MOST_CORRECTIONS:] if any(lines.values()) else earlier,
            ticked=[key for key in kept.ticked if key.partition(":")[0] not in origins],
        )

    def _store(self, **changes: object) -> None:
        if (kept := self._kept.but(**changes)) != self._kept:
            self._kept = kept
            self._keep(kept)


def _is_stale(chore: Chore, age: int, *, left_over: bool, played_on: bool) -> bool:
    """A count or a marker, which its tile shows too, ends with its turn, as does a rule's reminder that places nobody.

    What was taken back is soon old news.

    A rule's sweep goes once play goes on, since it would then take off new counters too.
    """
    if chore.opening.startswith(SWEEP) and not chore.subject:
        return played_on
    if chore.opening.startswith(TAKEN_BACK):
        return age >= TAKEN_BACK_FOR
    passing = bool(chore.piece) or not (chore.whole or chore.secret)
    return left_over and passing and chore.aspect not in (PLACE, SIGHT) and not (chore.tell or chore.board)


def _behind_the_screen(source: _Source) -> bool:
    told = any(line.to or line.otherwise for line in source.account.lines)
    return not told and source.before.clock == source.after.clock


def _shows(waiting: Waiting, audience: str) -> bool:
    return sees_open(waiting, audience) and not waiting.run.attempt.amending


def _shown(state: State, waiting: Waiting | None, audience: str) -> tuple[State, list[Job]]:
    """The game as an audience is shown it, and what the open action has said so far."""
    if waiting and _shows(waiting, audience):
        context = waiting.run.context
        state, certain = context.supposing or (context.state, len(context.jobs))
        return state, context.jobs[:certain]
    return state, []


@remembered(8 * MOST_CORRECTIONS)
def _corrected(correction: Correction, audience: str) -> Batch:
    found = correction.lines.get(audience, ())
    return batch_of([key_of(-correction.number, one) for one in found], found)


def _moved_by_hand(source: _Source, audience: str) -> Iterator[object]:
    """The topics of pieces that now stand where they were put: on the one table, or on their own side's board."""
    for id in source.told.moved if source.told else ():
        piece = source.after.maybe(Piece, id)
        if piece and place_of(piece) != place_of(source.before.maybe(Piece, id)):
            if audience == UMPIRE:
                yield "", id, PLACE
            if piece.side and audience in (UMPIRE, piece.side):
                yield source.after.side_name(piece.side), id, PLACE
