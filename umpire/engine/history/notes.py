"""Nobody can be made to forget, so Undo, Cancel and Amend leave notes. Each is read only while it is true."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple

from umpire.engine.history.line import History, Route
from umpire.engine.rules import Account, Aside, Fact, Line, Rolled, System, reaches
from umpire.engine.state import EVERYONE, UMPIRE, Entity, State
from umpire.engine.views.checklist import corrections

MOST_QUOTED = 3
MOST_ROLLS = 6
_CLAUSE_END = re.compile(r"(?:,? and|,? but|[:,;.]) ")


class Retold(NamedTuple):
    """The lines of a step before and after an Amend. `of` is as in `Aside`."""

    of: tuple[int, ...]
    was: Sequence[Line]
    now: Sequence[Line]


def still_true(asides: Sequence[Aside], history: History) -> list[Aside]:
    if not asides:
        return []
    done, origins = history.done(), {step.origin for step in history.line[: history.head]}
    true = [
        one
        for one in asides
        if one.unless not in done and (one.during is None or one.during in done) and origins.issuperset(one.of)
    ]
    latest = {(one.reader, one.of[0]): one for one in true if one.of}
    return [one for one in true if not one.of or latest[one.reader, one.of[0]] is one]


def heard(lines: Iterable[Line], audience: str) -> list[str]:
    return [text for line in lines if (text := line.text if reaches(line.to, audience) else line.otherwise)]


def gist(account: Account, audience: str) -> list[str]:
    """The sentence by which an audience knows a step, if any: its headline, or else its first roll or first line."""
    lines = [line for line in account.lines if not line.broken]
    return heard([*reversed(account.headlines), *(line for line in lines if line.rolls), *lines], audience)[:1]


def taken_back(system: System, history: History, route: Route) -> Iterator[Aside]:
    """The notes for an Undo along this route: the rolls that it takes back, or else that something was revealed."""
    clock, restored = route.state.clock, {step.origin: step.account.lines for step in route.steps}
    verb, rolled = "Amendment taken back" if restored else "Taken back", []
    for step in history.line[route.fork : history.head]:
        standing = restored.get(step.origin, ())
        for line in step.account.lines:
            if line.rolls and not any((one.text, one.rolls) == (line.text, line.rolls) for one in standing):
                rolled.append(line)
                what = f"the roll for {quoted([line.text])}." if line.text in heard(standing, UMPIRE) else line.text
                note = Line(f"{verb}: {what}", line.to, "", clock.turn, clock.phase, line.rule, rolls=line.rolls)
                yield Aside(history.next_id, note, unless=step.id)
    untold = [one for one in (EVERYONE, *route.state.sides) if not any(reaches(line.to, one) for line in rolled)]
    if learned := tuple(one for one in untold if _learned(system, route.state, history.state, one)):
        to = (EVERYONE,) if EVERYONE in learned else learned
        note = Line("Taken back: something that had been revealed.", to, "", clock.turn, clock.phase)
        yield Aside(history.next_id, note, unless=history.present.id)


def amended(system: System, before: State, route: Route, verb: str, steps: Sequence[Retold]) -> Iterator[Aside]:
    """The notes for an Amend of the first of `steps`. An audience's are made only from what it read and now reads."""
    after, last = route.state, route.steps[-1].id
    told = {
        audience: [(step.of, *news) for step in steps if (news := _news(step, audience, after.clock.turn))]
        for audience in (UMPIRE, EVERYONE, *after.sides)
    }
    if not told[UMPIRE]:
        said = [line.text for line in steps[0].now if not line.broken]
        told[UMPIRE] = [((), f"the details of {quoted(said[:1])}.", ())]
    jobs = tuple(Fact("On the real table", job.text) for job in corrections(system, before, after, UMPIRE))
    for audience, notes in told.items():
        if not notes and _learned(system, after, before, audience):
            notes.append(((), "something that had been revealed no longer is.", ()))
        for note in notes:
            of, text, rolls = note
            sides = tuple(one for one in told if one != UMPIRE and note in told[one])
            to, why = (EVERYONE,) if EVERYONE in sides else sides, jobs if audience == UMPIRE else ()
            line = Line(f"{verb}: {text}", to, "", after.clock.turn, after.clock.phase, why=why, rolls=rolls)
            yield Aside(last + 1, line, reader=audience, during=last, of=of)
            jobs = () if why else jobs


def quoted(sentences: Sequence[str]) -> str:
    more = len(sentences) - MOST_QUOTED
    return f"“{' '.join(sentences[:MOST_QUOTED]).rstrip('.')}”" + (f" and {more} more" if more > 0 else "")


def _news(step: Retold, audience: str, turn: int) -> tuple[str, tuple[Rolled, ...]] | None:
    """What has changed for an audience, and the dice that it saw and that no longer stand."""
    kept = [roll for line in step.now if reaches(line.to, audience) for roll in line.rolls]
    lost = [(line, roll) for line in step.was if reaches(line.to, audience) for roll in line.rolls if roll not in kept]
    text = _changes(heard(step.was, audience), heard(step.now, audience))
    if lost and not text:
        text = f"the roll for {quoted([lost[0][0].text])}, with the same result."
    then = next((line.turn for line in (*step.was, *step.now) if heard([line], audience)), turn)
    if text and then not in (0, turn):
        text = f"in turn {then}, {text}"
    return (text, tuple(roll for _, roll in lost)[:MOST_ROLLS]) if text else None


def _changes(was: list[str], now: list[str]) -> str:
    edits = [] if was == now else SequenceMatcher(None, was, now, autojunk=False).get_opcodes()
    changes = [_change(was[a:b], now[c:d]) for edit, a, b, c, d in edits if edit != "equal"]
    return " Also, ".join(changes[:MOST_QUOTED]) + (" More has changed too." if changes[MOST_QUOTED:] else "")


def _change(was: list[str], now: list[str]) -> str:
    """`Ann fires at Bob: was “miss”, now “wound”.` The clauses with which both begin are said once."""
    if not now:
        return f"{quoted(was)} did not happen."
    if not was:
        return f"{quoted(now)} is new."
    shared = [*takewhile(lambda end: now[0].startswith(was[0][: end.end()]), _CLAUSE_END.finditer(was[0]))]
    subject, cut = (f"{was[0][: shared[-1].start()]}: ", shared[-1].end()) if shared else ("it ", 0)
    return f"{subject}was {quoted([was[0][cut:], *was[1:]])}, now {quoted([now[0][cut:], *now[1:]])}."


def _learned(system: System, before: State, after: State, audience: str) -> bool:
    """Whether the audience came to know something that was already so, and that it had not known."""
    knew, knows = system.known(before, audience), system.known(after, audience)
    for entity in knows.all(Entity):
        truth, old = before.maybe(Entity, entity.id), knew.maybe(Entity, entity.id)
        if truth is None or old == entity:
            continue
        if old is None or any(
            value != old.__dict__.get(name) and value == truth.__dict__.get(name)
            for name, value in entity.__dict__.items()
        ):
            return True
    return False
