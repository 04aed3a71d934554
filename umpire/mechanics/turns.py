"""The turn sequence: its phases in order, whose go it is in each, and the word that goes out as each is passed."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from umpire.engine.rules import Context, Rule
from umpire.engine.state import EVERYONE, State

Procedure = Callable[[Context], Awaitable[None] | None]
"""A part of the rules that takes nothing but the context. One that asks nothing need not be `async`."""

Moment = Literal["turn-begins", "phase-begins", "phase-ends", "turn-ends"]
Listener = Callable[[Context, Moment], Awaitable[None] | None]
"""Hears of each moment while the clock shows its turn and phase, however many one action passes."""


@dataclass(frozen=True, slots=True)
class Phase:
    """`goes` gives the sides that act in it, in order. Without it the phase is nobody's go.

    A phase is passed over when it is not `played`, or its `goes` are empty. One that is `automatic` is all in its
    `begin`, and the next follows at once.
    """

    id: str
    goes: Callable[[State], Sequence[str]] | None = None
    begin: Procedure | None = None
    end: Procedure | None = None
    played: Callable[[State], object] = lambda state: True
    automatic: bool = False

    def sides(self, state: State) -> tuple[str, ...]:
        return tuple(self.goes(state)) if self.goes else ()

    def first_side(self, state: State) -> str | None:
        return next(iter(self.sides(state)), None)

    def is_on(self, state: State, _: object = None) -> bool:
        """It also serves as an action's `applies`."""
        return state.clock.phase == self.id

    def has_had_its_go(self, state: State, side: str | None) -> bool:
        sides, now = self.sides(state), state.clock.side
        return now in sides and side in sides[: sides.index(now)]

    def pass_the_go(self, c: Context) -> bool:
        """To the next side. False if there is none, and the phase should end."""
        sides, now = self.sides(c.state), c.state.clock.side
        later = sides[sides.index(now) + 1 :] if now in sides else ()
        if later:
            c.change(c.state.clock, side=later[0])
        return bool(later)


@dataclass(frozen=True, kw_only=True)
class Turns:
    """After a turn's `end` the game is scored if time is up or it is `decided`. If not, `clear_up` and `begin` follow.

    `opening` is what everyone is told as a turn begins, under `rule`.
    """

    phases: tuple[Phase, ...]
    score: Rule[None]
    rule: str
    opening: str = "Turn {turn} begins."
    begin: Procedure | None = None
    end: Procedure | None = None
    clear_up: Procedure | None = None
    decided: Callable[[State], object] = lambda state: False
    listeners: tuple[Listener, ...] = ()

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(phase.id for phase in self.phases)

    def current(self, state: State) -> Phase | None:
        """None during deployment."""
        return next((phase for phase in self.phases if phase.is_on(state)), None)

    def following(self, state: State) -> Phase | None:
        """The next phase of this turn that would be played."""
        current = self.current(state)
        return _first_played(state, self.phases[self.phases.index(current) + 1 :] if current else ())

    async def begin_turn(self, c: Context) -> None:
        clock = c.change(c.state.clock, turn=c.state.clock.turn + 1)
        phase = _first_played(c.state, self.phases) or self.phases[0]
        c.change(clock, phase=phase.id, side=phase.first_side(c.state))
        if self.opening:
            c.log(self.opening.format(turn=clock.turn), self.rule, to=EVERYONE, dice=False)
        await self._pass(c, "turn-begins", self.begin)
        await self._play(c, phase)

    async def next_go(self, c: Context) -> None:
        """The next side's go in this phase, or else the next phase."""
        current = self.current(c.state)
        if not (current and current.pass_the_go(c)):
            await self.next_phase(c)

    async def next_phase(self, c: Context) -> None:
        await self._end_phase(c)
        phase = self.following(c.state)
        await (self._begin_phase(c, phase) if phase else self._end_turn(c))

    async def run_on_to(self, c: Context, id: str) -> None:
        """Through the phases between, if that one is still to come in this turn."""
        turn = c.state.clock.turn
        while (ahead := self.following(c.state)) and self.ids.index(ahead.id) <= self.ids.index(id):
            await self.next_phase(c)
            if c.state.clock.over or c.state.clock.turn != turn:
                return

    async def go_to(self, c: Context, phase: Phase) -> None:
        """Straight to a phase of this turn."""
        await self._end_phase(c)
        await self._begin_phase(c, phase)

    async def _begin_phase(self, c: Context, phase: Phase) -> None:
        c.change(c.state.clock, phase=phase.id, side=phase.first_side(c.state))
        await self._play(c, phase)

    async def _play(self, c: Context, phase: Phase) -> None:
        await self._pass(c, "phase-begins", phase.begin)
        if phase.automatic and not c.state.clock.over:
            await self.next_phase(c)

    async def _end_phase(self, c: Context) -> None:
        if phase := self.current(c.state):
            await self._pass(c, "phase-ends", phase.end)

    async def _end_turn(self, c: Context) -> None:
        await self._pass(c, "turn-ends", self.end)
        await _tell_the_script(c, "turn-ends")
        if c.state.clock.over:
            return
        if self.decided(c.state):
            await self.score(c)
        elif c.state.clock.out_of_time:
            await _tell_the_script(c, "time-is-up")
            await _done(None if c.state.clock.over else self.score(c))
        else:
            await _done(self.clear_up(c) if self.clear_up else None)
            await self.begin_turn(c)

    async def _pass(self, c: Context, moment: Moment, procedure: Procedure | None) -> None:
        for listener in self.listeners:
            await _done(listener(c, moment))
        if moment != "turn-ends":
            await _tell_the_script(c, moment)
        await _done(procedure(c) if procedure else None)


def _first_played(state: State, phases: Sequence[Phase]) -> Phase | None:
    return next((one for one in phases if one.played(state) and (one.goes is None or one.sides(state))), None)


async def _tell_the_script(c: Context, moment: str) -> None:
    if c.script and not c.state.clock.over:
        await c.script.hear(c, moment)


async def _done(work: Awaitable[None] | None) -> None:
    if work is not None:
        await work


def starting_with(state: State, side: str | None) -> list[str]:
    """Every side, round the table from this one."""
    sides = state.sides
    start = sides.index(side) if side in sides else 0
    return [*sides[start:], *sides[:start]]


def next_able(state: State, side: str | None, able: Callable[[str], object] = lambda side: True) -> str | None:
    """For alternate goes: the next side round the table that is able to take one. This one comes last."""
    first, *rest = starting_with(state, side)
    return next((one for one in ((*rest, first) if side else (first, *rest)) if able(one)), None)
