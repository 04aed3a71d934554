"""On the real table: the lines of this turn and the end of the last, and their ticks.

The lines are read from the steps, so they follow the game wherever it goes. Only what no step holds is stored.
"""

import hashlib
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from umpire.engine.history.amending import CORRECTION
from umpire.engine.history.line import Step
from umpire.engine.rules import Account, Attempt, Job, reaches
from umpire.engine.rules.driver import Done, Outcome, Waiting
from umpire.engine.state import EVERYONE, UMPIRE, Piece, Record, State, remembered
from umpire.engine.views.building import sees_open
from umpire.engine.views.checklist import (
    PLACE,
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
from umpire.engine.words import listed
from umpire.host.reading import ReadOnlyGame

MOST_REMEMBERED = 1000
MOST_CORRECTIONS = 50
TAKEN_BACK, BY, EACH = "Taken back: ", " by ", "each of "
SWEEP = "Take off every "
RECENT = 3
"""How many of the last things that asked for anything keep their lines in sight."""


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


class _Line(NamedTuple):
    """Lines of one batch that are of one `kind` make one task."""

    key: str
    chore: Chore
    kind: int
    topics: tuple[object, ...]


class _Batch(NamedTuple):
    """What one step or correction asks for, and the topics on which it `settles` earlier lines."""

    lines: list[_Line]
    settles: set[object]
    by_console: bool = False
    left_over: bool = False
    """It is from the last turn, so its lines go where this turn's would be folded away."""


@dataclass
class _Source:
    """A step, or an action as far as it has got. `origin` is the step's, or the one that it will have."""

    origin: int
    account: Account
    before: State
    after: State
    step: Step | None = None
    by_console: bool = False
    batches: dict[str, _Batch] = field(default_factory=dict)
    told: Told | None = None


class Checklist:
    def __init__(self, game: ReadOnlyGame, kept: Kept, keep: Callable[[Kept], None]) -> None:
        self._game, self._kept, self._keep = game, kept, keep
        self._steps: dict[int, _Source] = {}
        self._open: tuple[Waiting, _Source] | None = None
        self._by_computer = False
        self._cancelled: tuple[Attempt, Kept, Kept] | None = None
        """The action that was last set aside, with what was kept before and after that."""

    def tasks(self, audience: str = UMPIRE) -> list[Task]:
        """In the order in which they arose, ticked or not."""
        tasks: list[Task] = []
        settled: set[object] = set()
        sweeps: list[Chore] = []
        since = 0
        ticked, pressing = set(self._kept.ticked), self._so_far(audience) is not None
        system, state = self._game.system, _shown(self._game.state, self._game.waiting, audience)[0]
        for batch in self._batches(audience):
            if batch.left_over and since >= RECENT:
                break
            alike: dict[tuple[bool, int], list[_Line]] = {}
            for line in (lines := _unswept(batch.lines, sweeps)):
                if settled.isdisjoint(line.topics) and not outdated(line.chore, system, state, audience):
                    alike.setdefault((line.key in ticked, line.kind), []).append(line)
            latest, earlier = not tasks, since >= RECENT and not batch.by_console
            tasks[:0] = [
                Task(_joined(same), tuple([one.key for one in same]), done, latest, pressing, earlier)
                for (done, _), same in alike.items()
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

    def _batches(self, audience: str) -> Iterator[_Batch]:
        """Newest first."""
        turn = self._game.state.clock.turn
        waiting = [one for one in self._kept.corrections if turn - 1 <= one.turn <= turn]

        def corrections_since(number: int, left_over: bool) -> Iterator[_Batch]:
            while waiting and waiting[-1].after >= number:
                batch = _batch_of(correction := waiting.pop(), audience)
                if correction.turn != turn:  # A count may have come round to the same figure again.
                    lines = [one for one in batch.lines if one.chore.count is None]
                    batch = batch._replace(lines=lines, left_over=left_over)
                yield batch

        if source := self._so_far(audience):
            yield self._asked_by(source, audience)
        for number, source, left_over in self._backwards():
            yield from corrections_since(number, left_over)
            yield self._asked_by(source, audience)._replace(left_over=left_over)
        yield from corrections_since(0, left_over=True)

    def _asked_by(self, source: _Source, audience: str) -> _Batch:
        if audience not in source.batches:
            account, before, after = source.account, source.before, source.after
            source.told = None if source.by_console else told_by(account, before, after)
            if account.command.action == CORRECTION:  # What it changed is in the Amend's own lines.
                before = after
            found = chores(self._game.system, before, after, audience, account.jobs, source.told)
            keys = [_key(source.origin, one, found[:index].count(one)) for index, one in enumerate(found)]
            source.batches[audience] = batch = _batch(keys, found, source if audience == UMPIRE else None)
            batch.settles.update(_moved_by_hand(source, audience))
            if source.told and source.told.marked:  # What he marked by hand is not listed, but outdates what was.
                by_hand = chores(self._game.system, before, after, audience, (), Told(source.told.moved))
                batch.settles.update(_settled(by_hand))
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
            lines[audience] = (*(_taken_back(said(job, game.system, before, audience)) for job in jobs), *found)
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


def _unswept(lines: Sequence[_Line], sweeps: list[Chore]) -> list[_Line]:
    """Without those about a thing that a later line takes off everywhere. Such lines are added to `sweeps`."""
    if not (sweeps or any(one.chore.opening.startswith(SWEEP) for one in lines)):
        return list(lines)
    kept: list[_Line] = []
    for line in reversed(lines):
        chore = line.chore
        things = (one.subject or one.opening.removeprefix(SWEEP) for one in sweeps if one.board == chore.board)
        if not any(thing in chore.text for thing in things):
            kept.insert(0, line)
            sweeps += [chore] * chore.opening.startswith(SWEEP)
    return kept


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


def _batch(keys: list[str], found: Sequence[Chore], source: _Source | None) -> _Batch:
    lines: list[_Line] = []
    kinds: dict[Chore, int] = {}
    gone = {(one.board, one.piece) for one in found if one.takes_off}
    for at, (key, one) in enumerate(zip(keys, found, strict=True), 1):
        if one.aspect == PLACE and not one.whole and (one.board, one.piece) in gone and not _built_on(one, found[at:]):
            continue
        kind = replace(one, subject="", piece="") if one.subject and one.piece else replace(one, piece=key)
        if beside := _beside_someone(one):
            one, kind = beside, replace(beside, subject="", aspect="")
        lines.append(_Line(key, one, kinds.setdefault(kind, len(kinds)), _topics(one)))
    return _Batch(lines, _settled(found), bool(source and source.by_console))


def _built_on(move: Chore, later: Sequence[Chore]) -> bool:
    """Whether a rule's later line, such as a blast to measure, needs the piece where this move leaves it."""
    return any(not one.piece and move.subject in one.text for one in later)


@remembered(8 * MOST_CORRECTIONS)
def _batch_of(correction: Correction, audience: str) -> _Batch:
    found = correction.lines.get(audience, ())
    return _batch([_key(-correction.number, one) for one in found], found, None)


def _topics(chore: Chore) -> tuple[object, ...]:
    return (chore.board, chore.piece, chore.aspect), (chore.board, chore.piece)


def _settled(later: Sequence[Chore]) -> set[object]:
    """The topics on which earlier lines no longer hold: said afresh, asked for again or taken off."""
    topics: set[object] = {
        _topics(one)[0] for one in later if one.aspect and (one.whole or one.opening.startswith(TAKEN_BACK))
    }
    topics |= {_topics(_taken_back(one))[0] for one in later if not one.whole}
    topics |= {_topics(one)[1] for one in later if one.takes_off}
    return topics


def _moved_by_hand(source: _Source, audience: str) -> Iterator[object]:
    """The topics of pieces that now stand where they were put: on the one table, or on their own side's board."""
    for id in source.told.moved if source.told else ():
        piece = source.after.maybe(Piece, id)
        if piece and place_of(piece) != place_of(source.before.maybe(Piece, id)):
            if audience == UMPIRE:
                yield "", id, PLACE
            if piece.side and audience in (UMPIRE, piece.side):
                yield source.after.side_name(piece.side), id, PLACE


def _taken_back(chore: Chore) -> Chore:
    return replace(chore, opening=TAKEN_BACK + chore.opening, aspect=f"not {chore.text}")


def _key(origin: int, chore: Chore, repeat: int = 0) -> str:
    """The same for every audience that reads the same words, and through an Amend that leaves them alone."""
    words = f"{chore.board}/{chore.piece}/{chore.opening}{chore.subject}{chore.rest}/{repeat}"
    return f"{origin}:{hashlib.blake2s(words.encode(errors='replace'), digest_size=5).hexdigest()}"


def _beside_someone(chore: Chore) -> Chore | None:
    """A rule's line such as "Put a counter by Ann", with her as its subject, so that several make one."""
    opening, by, name = chore.opening.rpartition(BY)
    plain = by and not (chore.piece or chore.subject or name.startswith(EACH))
    return replace(chore, opening=opening + by, subject=name) if plain else None


def _joined(alike: list[_Line]) -> Chore:
    first = alike[0].chore
    if len(alike) == 1:
        return first
    opening = first.opening + EACH * first.opening.endswith(BY)
    return replace(first, opening=opening, subject=listed(one.chore.subject for one in alike))
