"""A game's steps as events, with what the umpire put right afterwards taken into account."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Protocol

from umpire.debrief.reading import Blow, Event, Reader
from umpire.engine.commands.running import parts_of
from umpire.engine.commands.umpiring import BRING_BACK
from umpire.engine.history.line import Step
from umpire.engine.progress import counted
from umpire.engine.rules import System
from umpire.engine.rules.telling import Life, Past
from umpire.engine.state import Entity, State
from umpire.mechanics.pieces import Fighter
from umpire.mechanics.tally import SET_TRACK

TAPS = {SET_TRACK, "put-out"}
"""The actions that say what has become of a piece, and not who did it."""


class Steps(Protocol):
    @property
    def head(self) -> int: ...

    @property
    def line(self) -> Sequence[Step]: ...

    def changes_of(self, number: int) -> Mapping[str, Entity | None]: ...


def states_of(steps: Steps) -> Iterator[tuple[int, State, State]]:
    """Each step after the set-up, with the states before and after it."""
    state = State().after(steps.changes_of(1))
    for number in counted(range(2, steps.head + 1), "Reading the game"):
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
        event = Reader(system, own.retold or own, before, after, ears).event(number, steps.line[number - 1].changes)
        if own.retold and (earlier := events.get(own.command.args["step"])):
            blows = _merged([*earlier.blows, *event.blows])
            events[earlier.step] = replace(event, step=earlier.step, turn=earlier.turn, blows=blows)
            continue
        actions = {part.action for part in parts_of(own.command)}
        for blow in (one for one in event.blows if one.harm < 0):
            if BRING_BACK in actions:
                event.returned.append(blow.victim.id)
            elif not system.telling.health(before, before[blow.victim.id]):
                _take_back(list(events.values()), blow)
            elif actions <= {*TAPS, "adjust"}:
                _take_back([one for one in events.values() if one.turn == event.turn], blow)
        event.blows = [one for one in event.blows if one.harm > 0]
        if actions <= TAPS:
            event.attackers = _last_attack(list(events.values()), event)
            event.blows = [replace(one, by=one.by or event.attackers.get(one.victim.id)) for one in event.blows]
        told = {feat.notable for one in events.values() for feat in one.feats} if event.feats else set()
        event.feats = [one for one in event.feats if not (one.notable.once and one.notable in told)]
        events[number] = event
    return list(events.values())


def _last_attack(events: Sequence[Event], tap: Event) -> Mapping[str, Fighter]:
    """Taps that follow straight on from an attack give its result. A step of which nothing was told is passed over."""
    this_turn = takewhile(lambda one: one.turn == tap.turn, reversed(events))
    return next((one.attackers for one in this_turn if one.said or one.attackers), {})


def _merged(blows: Sequence[Blow]) -> list[Blow]:
    """A correction changes the state by the difference that it makes."""
    merged: dict[str, Blow] = {}
    for blow in blows:
        old = merged.get(blow.victim.id)
        merged[blow.victim.id] = replace(blow, by=old.by or blow.by, harm=old.harm + blow.harm) if old else blow
    return [one for one in merged.values() if one.harm > 0]


def _take_back(events: Sequence[Event], healing: Blow) -> None:
    """Harm that the umpire puts right was never done, the latest first. One who stands again so never fell."""
    left = -healing.harm
    for event in takewhile(lambda one: healing.victim.id not in one.returned, reversed(events)):
        for at, blow in enumerate(event.blows):
            if left and blow.victim.id == healing.victim.id:
                event.blows[at] = replace(blow, harm=max(0, blow.harm - left), fatal=False)
                left = max(0, left - blow.harm)
        event.blows = [one for one in event.blows if one.harm]
