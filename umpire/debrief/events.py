"""Reads a game's steps as events: who harmed whom, in what words, and against what odds."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Protocol

from umpire.engine.commands.running import parts_of
from umpire.engine.commands.umpiring import BRING_BACK
from umpire.engine.history.line import Step
from umpire.engine.rules import Account, Line, System, reaches
from umpire.engine.rules.steps import Gamble
from umpire.engine.rules.telling import Life, Notable, Past
from umpire.engine.state import UMPIRE, Entity, State
from umpire.mechanics.pieces import Fighter


class Steps(Protocol):
    @property
    def head(self) -> int: ...

    @property
    def line(self) -> Sequence[Step]: ...

    def changes_of(self, number: int) -> Mapping[str, Entity | None]: ...


@dataclass(frozen=True, slots=True)
class Blow:
    """`by` is the fighter who is known to have struck it."""

    victim: Fighter
    by: Fighter | None
    harm: int
    fatal: bool


@dataclass(frozen=True, slots=True)
class Feat:
    """A notable line, or the result that says the same, and the fighter with whom it begins."""

    notable: Notable
    text: str
    by: Fighter | None


@dataclass(frozen=True, slots=True)
class Throw:
    """A roll whose odds were kept, with whoever made it and the line that tells of it."""

    gamble: Gamble
    by: Fighter | None
    text: str


@dataclass(slots=True)
class Event:
    """One step. `said` are its results, as they were read aloud, and `logged` the lines that its rules wrote."""

    step: int
    turn: int
    said: tuple[str, ...]
    logged: tuple[str, ...]
    actor: Fighter | None
    blows: list[Blow]
    feats: list[Feat]
    throws: list[Throw]
    ends: bool = False
    """It ended the game."""
    returned: list[str] = field(default_factory=list)
    """The fighters that it brought back."""


class Cast:
    """Finds fighters in a sentence. Of several with one name it takes the one who was acting, or else the first."""

    def __init__(self, fighters: Sequence[Fighter], acting: Sequence[str | None] = ()) -> None:
        self._named = {one.name: one for one in reversed(fighters)}
        self._named |= {one.name: one for one in fighters if one.id in acting}

    def named_in(self, text: str) -> list[Fighter]:
        return [self._named[name] for name in self.pattern.findall(text)]

    def names(self, text: str, fighter: Fighter) -> bool:
        return fighter.name in self.pattern.findall(text)

    @property
    def pattern(self) -> re.Pattern[str]:
        return _pattern(frozenset(self._named))


@lru_cache(8)
def _pattern(names: frozenset[str]) -> re.Pattern[str]:
    """The longest name comes first, so that `Hero of 1 Section` is not read as `1 Section`."""
    choices = "|".join(map(re.escape, sorted(filter(str.strip, names), key=lambda name: (-len(name), name))))
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)" if choices else r"(?!)")


def states_of(steps: Steps) -> Iterator[tuple[int, State, State]]:
    """Each step after the set-up, with the states before and after it."""
    state = State().after(steps.changes_of(1))
    for number in range(2, steps.head + 1):
        before, state = state, state.after(steps.changes_of(number))
        yield number, before, state


def past_of(steps: Steps, end: State) -> Past:
    versions: dict[str, list[Entity]] = {}
    gone: dict[str, int] = {}
    for number, before, after in states_of(steps):
        if not after.clock.turn:
            continue
        changes = steps.changes_of(number) if versions else {one.id: one for one in after}
        for id, entity in changes.items():
            if entity:
                versions.setdefault(id, []).append(entity)
                gone.pop(id, None)
            else:
                gone[id] = before.clock.turn
    return Past(end, {id: Life(tuple(all_of_it), gone.get(id)) for id, all_of_it in versions.items()})


def events_of(system: System, steps: Steps, ears: str) -> list[Event]:
    """As far as `ears` were told. Only the umpire's have throws, since a roll's odds may rest on a secret."""
    events: dict[int, Event] = {}
    for number, before, after in states_of(steps):
        if not before.clock.turn:
            continue
        own = steps.line[number - 1].account
        event = _Reader(system, own.retold or own, before, after, ears).event(number, steps.line[number - 1].changes)
        if own.retold and (earlier := events.get(own.command.args["step"])):
            blows = _merged([*earlier.blows, *event.blows])
            events[earlier.step] = replace(event, step=earlier.step, turn=earlier.turn, blows=blows)
            continue
        for blow in (one for one in event.blows if one.harm < 0 and not _has_health(system, before, one.victim)):
            if any(part.action == BRING_BACK for part in parts_of(own.command)):
                event.returned.append(blow.victim.id)
            else:
                _take_back_the_fall(list(events.values()), blow.victim)
        event.blows = [one for one in event.blows if one.harm > 0]
        told = {feat.notable for one in events.values() for feat in one.feats} if event.feats else set()
        event.feats = [one for one in event.feats if not (one.notable.once and one.notable in told)]
        event.ends = after.clock.over and not before.clock.over
        events[number] = event
    return list(events.values())


def _has_health(system: System, state: State, fighter: Fighter) -> bool:
    return system.telling.health(state, state[fighter.id]) > 0


def _merged(blows: Sequence[Blow]) -> list[Blow]:
    """A correction changes the state by the difference that it makes."""
    merged: dict[str, Blow] = {}
    for blow in blows:
        old = merged.get(blow.victim.id)
        merged[blow.victim.id] = replace(blow, by=old.by or blow.by, harm=old.harm + blow.harm) if old else blow
    return [one for one in merged.values() if one.harm > 0]


def _take_back_the_fall(events: Sequence[Event], fighter: Fighter) -> None:
    """One who stands again at a touch of the umpire's never fell."""
    for event in reversed(events):
        if falls := [one for one in event.blows if one.fatal and one.victim.id == fighter.id]:
            event.blows.remove(falls[0])
            return


class _Reader:
    """Reads one step. What its `ears` know of the states is worked out only for a step that has something to tell."""

    def __init__(self, system: System, account: Account, before: State, after: State, ears: str) -> None:
        self._system, self._account, self._ears = system, account, ears
        self._true, self._lines = (before, after), _told(account.lines, ears)
        self._logged = tuple(one.text for one in self._lines if one.rule)
        said = [one.text for one in _told(account.headlines, ears)] or self._logged
        self._said = tuple(one for one in said if one != after.clock.verdict)
        self._acting = [one.actor for one in parts_of(account.command)] if ears == UMPIRE else []

    @cached_property
    def _before(self) -> State:
        return self._system.known(self._true[0], self._ears)

    @cached_property
    def _after(self) -> State:
        return self._system.known(self._true[1], self._ears)

    @cached_property
    def _cast(self) -> Cast:
        everyone = {one.id: one for state in (self._after, self._before) for one in state.all(Fighter)}
        return Cast(list(everyone.values()), self._acting)

    def event(self, number: int, changed: Iterable[str]) -> Event:
        (before, after), telling = self._true, self._system.telling
        hurt = (id for id in changed if (one := before.maybe(Fighter, id)) and self._harm(one, before, after))
        blows = [blow for id in hurt if (blow := self._blow(id))]
        ruled = ((kind, one) for one in self._lines for kind in telling.notable if kind.rule == one.rule)
        found = [(kind, one) for kind, one in ruled if kind.words in one.text and one.text != after.clock.verdict]
        gambles = [one for one in self._account.gambles if self._ears == UMPIRE and one.name in telling.luck]
        about = [one for one in self._lines for blow in blows[:1] if self._cast.names(one.text, blow.victim)]
        return Event(
            number,
            next((one.turn for one in (*reversed(about), *(line for _, line in found))), before.clock.turn),
            self._said,
            self._logged,
            before.maybe(Fighter, next(iter(self._acting), None)),
            blows,
            [self._feat(kind, one) for kind, one in found],
            [self._throw(one) for one in gambles],
        )

    def _feat(self, kind: Notable, line: Line) -> Feat:
        text = next((one for one in self._said if kind.words and kind.words in one), line.text)
        return Feat(kind, text, next((one for one in self._cast.named_in(text) if text.startswith(one.name)), None))

    def _harm(self, fighter: Fighter, before: State, after: State) -> int:
        """One of no side, such as a zombie, is removed when it falls. Any other that is removed has not fallen."""
        health = self._system.telling.health
        if now := after.maybe(Fighter, fighter.id):
            return health(before, fighter) - health(after, now)
        return 0 if fighter.side or self._account.command.action == "remove" else health(before, fighter)

    def _blow(self, id: str) -> Blow | None:
        victim, now = self._before.maybe(Fighter, id), self._after.maybe(Fighter, id)
        if victim is None or not (harm := self._harm(victim, self._before, self._after)):
            return None
        if self._ears != UMPIRE and not any(self._cast.names(one.text, victim) for one in self._lines):
            return None
        return Blow(victim, self._striker(victim), harm, not (now and self._system.telling.health(self._after, now)))

    def _striker(self, victim: Fighter) -> Fighter | None:
        """An enemy cued as attacking him, or one whose action it was, or the first in a result that names him.

        Of a group that fires together, it is the one that the result names first.
        """
        beats = [one.beat for one in reversed(self._account.cues) if reaches(one.to, self._ears)]
        attacks = [(one.piece, one.target) for one in beats if one.kind in ("shot", "fight")]
        attacks += [(one.target, one.piece) for one in beats if one.kind == "fight"]
        cued = [one for id, at in attacks if at == victim.id and (one := self._before.maybe(Fighter, id))]
        told = [named for text in self._said if self._cast.names(text, victim) and (named := self._cast.named_in(text))]
        leading = [named[0] for named in reversed(told)]
        caught_up = self._account.command.reported and self._before.clock.phase != self._after.clock.phase
        acting = [one for id in self._acting if not caught_up and (one := self._before.maybe(Fighter, id))]
        foremost = [one for one in leading if one in cued]
        return next((one for one in (*foremost, *cued, *acting, *leading) if one.side != victim.side), None)

    def _throw(self, gamble: Gamble) -> Throw:
        text = next((one.text for one in self._account.lines[gamble.after :] if one.rolls), "")
        about = [one for id in (gamble.about, *self._acting) if (one := self._before.maybe(Fighter, id))]
        likely = (*self._cast.named_in(gamble.title), *self._cast.named_in(text), *about)
        return Throw(gamble, next((one for one in likely if one.side == gamble.by), None), text)


def _told(lines: Sequence[Line], ears: str) -> list[Line]:
    heard = (one if reaches(one.to, ears) else Line(one.otherwise, turn=one.turn) for one in lines if not one.broken)
    return [one for one in heard if one.text]
