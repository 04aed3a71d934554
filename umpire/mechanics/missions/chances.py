"""What can ever happen in a mission, worked forwards from the start. Whatever is in doubt is taken to be possible."""

from collections.abc import Iterator, Sequence

from umpire.engine.words import listed
from umpire.mechanics.expressions import Value, foregone
from umpire.mechanics.missions.arrivals import held_back
from umpire.mechanics.missions.grammar import OF_POSITION
from umpire.mechanics.missions.names import Names
from umpire.mechanics.missions.places import is_among, point_of
from umpire.mechanics.missions.script import Arriving, Effect, Event, Path

MOST_TURNS_TRIED = 40


class Chances:
    """`present` are the ids of the pieces that can come into play, and `done` the effects that can be carried out."""

    def __init__(self, names: Names) -> None:
        self._names, self._last = names, names.scenario.turns
        self._held = {one.id: one for one in held_back(names.scenario)}
        self.present = {id for id in names.pieces if id not in self._held}
        self.done: list[Effect] = []
        self._waiting = dict(enumerate(names.scenario.events))
        while self._go_on():
            pass

    def doubts(self) -> Iterator[tuple[Path, str]]:
        """An event that waits on a milestone comes first, since the rest may well hang on it."""
        names = self._names
        for number, event in sorted(self._waiting.items(), key=lambda one: not one[1].when.milestone):
            yield ("events", number), f"{self._obstacle(event)} So this never happens: “{names.event(event)}”"
        for number, objective in enumerate(names.scenario.objectives):
            if absent := self._absence(objective.pieces):
                yield ("objectives", number), f"{absent} So this is never met: “{names.objective(objective)}”"
            elif objective.escort and not self._has_friend(objective.escort, objective.side):
                yield ("objectives", number), f"There is nobody to escort {names.name(objective.escort)}."
        yield from self._idle_arrivals()

    def _idle_arrivals(self) -> Iterator[tuple[Path, str]]:
        """One whose values an event changes may be roused by that."""
        names, fighters = self._names, {one.id: one for one in self._names.fighters}
        changed = [id for one in self.done if one.set or one.change for id in one.who]
        for id, milestone in names.rules.stage.milestones.items():
            called = self._called_before(id)
            for number, piece in enumerate(names.scenario.pieces):
                early = getattr(piece, "arrives", None) or is_among(piece, called)
                fighter = fighters.get(piece.id) if early and not is_among(piece, changed) else None
                if fighter and (why := milestone.idle(names.state, fighter)):
                    yield ("pieces", number), why

    def _called_before(self, milestone: str) -> list[str]:
        """Who is brought on by the events that neither wait for it nor bring it about."""
        scenario, called = self._names.scenario, list[str]()
        for event in scenario.events:
            effects = list(scenario.reachable(event.do))
            waits = event.when.milestone == milestone or milestone in (event.condition or "")
            if not waits and all(one.cause != milestone for one in effects):
                called += (id for one in effects for id in one.arrive)
        return called

    def _go_on(self) -> bool:
        come = {id for id, one in self._held.items() if id not in self.present and self._can_come(one)}
        self.present |= come
        ready = [number for number, event in self._waiting.items() if not self._obstacle(event)]
        for number in ready:
            self.done += self._names.scenario.reachable(self._waiting.pop(number).do)
        return bool(come or ready)

    def _can_come(self, piece: Arriving) -> bool:
        if piece.captive:
            side = self._names.pieces[piece.id].side if piece.id in self._names.pieces else piece.side
            reached = bool(point_of(piece)) and self._has_friend(piece.id, side)
            return reached or any(one.free == piece.id for one in self.done)
        in_time = piece.waits and (piece.arrives or 0) <= (self._last or piece.arrives or 0)
        called = any(is_among(piece, one.arrive) for one in self.done if one.arrive)
        return in_time or called or (piece.carrier in self._held and piece.carrier in self.present)

    def _has_friend(self, id: str, side: str | None) -> bool:
        others = (one for one in self._names.fighters if one.id != id and one.id in self.present)
        return any(side in (None, one.side) for one in others) or any(one.join == side for one in self.done)

    def _obstacle(self, event: Event) -> str:
        """Why it cannot happen as things stand, or nothing."""
        when = event.when
        if when.milestone:
            found = self._bar_to(when.milestone)
        elif when.freed:
            found = f"Nobody can free {self._names.name(when.freed)}." * (when.freed not in self.present)
        elif when.verb in OF_POSITION:
            found = self._absence(when.who) or self._absence([when.touches] if when.touches else [])
        else:
            found = self._absence(when.seen or when.hurt or when.out)
        return found or self._never_true(event)

    def _bar_to(self, id: str) -> str:
        names, milestone = self._names, self._names.rules.stage.milestones.get(id)
        if milestone is None or any(one.cause == id for one in self.done):
            return ""
        return milestone.obstacle(names.state, [one for one in names.fighters if one.id in self.present])

    def _absence(self, who: Sequence[str]) -> str:
        named = [one for one in self._names.pieces.values() if is_among(one, who)]
        if not named or any(one.id in self.present for one in named) or any(one.join in who for one in self.done):
            return ""
        return f"Nothing brings {listed(one.name for one in named)} into play."

    def _never_true(self, event: Event) -> str:
        if not event.condition:
            return ""
        names, when = self._names, event.when
        bars = {id: bar for id in names.milestones if (bar := self._bar_to(id))}
        changed = {one.subject for one in self.done if (one.set or one.change) and not one.who}
        fixed: dict[str, Value] = {id: 0 for id in names.counters if id not in changed}
        turns: Sequence[int] = range(1, self._last + 1) if self._last and self._last <= MOST_TURNS_TRIED else ()
        if isinstance(turn := when.turn_begins or when.turn_ends, int):
            turns = [turn]

        def is_never(known: dict[str, Value]) -> bool:
            cases = [known | {"turn": one} for one in turns] or [known]
            return all(foregone(event.condition, case) is False for case in cases)

        if not is_never(fixed | dict.fromkeys(bars, False)):
            return ""
        return f"“{event.condition}” is never true." if is_never(fixed) else " ".join(bars.values())
