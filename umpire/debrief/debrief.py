"""The debrief: who won and why, the turning points, the deeds, the luck and the secrets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from umpire.debrief.deeds import Deeds, deeds_of
from umpire.debrief.events import Steps, events_of, past_of
from umpire.debrief.luck import Remark, luck_of
from umpire.debrief.moments import Moment, moments_of
from umpire.debrief.reading import Event
from umpire.debrief.wording import Names, number
from umpire.engine.rules import System
from umpire.engine.state import UMPIRE, Setup, Side, State
from umpire.engine.views.view import Party
from umpire.engine.words import listed
from umpire.mechanics.pieces import Fighter
from umpire.mechanics.teams import team_of


@dataclass(frozen=True, slots=True)
class Debrief:
    """`verdict` says who won and why, `credit` names the winning players, and `cost` counts the losses."""

    title: str
    sides: tuple[Party, ...]
    over: bool
    winner: str | None
    verdict: str
    credit: str = ""
    cost: str = ""
    moments: tuple[Moment, ...] = ()
    deeds: tuple[Deeds, ...] = ()
    luck: tuple[Remark, ...] = ()
    secrets: tuple[str, ...] = ()
    allies: tuple[str, ...] = ()
    """The other sides of the winner's team."""

    def party(self, side: str | None) -> Party | None:
        return next((one for one in self.sides if one.id == side), None)

    @property
    def headline(self) -> str:
        winners = [one.name for one in self.sides if one.id in (self.winner, *self.allies)]
        return "The story so far" if not self.over else f"Victory: {listed(winners)}" if winners else "A draw"

    @property
    def deeds_by_turns(self) -> list[Deeds]:
        """From each side in turn, so that two columns hold a side each as far as they can."""
        own = ([one for one in self.deeds if one.side == side.id] for side in self.sides)
        return [one for rank in zip_longest(*own) for one in rank if one]

    @property
    def in_brief(self) -> str:
        """What a campaign keeps of it, besides the result."""
        last = [f"In turn {one.turn}: {one.text}" for one in self.moments[-1:]]
        best = [f"{one.name} was the deadliest. {one.text}" for one in self.deeds if one.honour]
        return " ".join(filter(None, [self.cost, *last, *best]))


def debrief_of(system: System, steps: Steps, state: State, audience: str) -> Debrief:
    """Until the game is over it holds only what the audience knows. After that it is the same for all.

    It never quotes a note or a briefing. A campaign has only its verdict, as its secrets outlast any one game.
    """
    clock = state.clock
    ears = UMPIRE if clock.over else audience
    sides = tuple(Party(one.id, one.name, one.order, one.colour) for one in state.all(Side))
    turn = "turn" if system.board else "round"
    unfinished = f"Unfinished, in {turn} {clock.turn}." if clock.turn else "Play has not begun."
    verdict = (clock.verdict or "The game is over.") if clock.over else unfinished
    if system.board is None:
        return Debrief(state.one(Setup).title, sides, clock.over, clock.winner, verdict)
    events = events_of(system, steps, ears)
    names = Names(_fighters(system, system.known(state, ears), events))
    sizes = {side: size for side, size in Counter(one.side for one in names.fighters.values()).items() if side}
    deeds = deeds_of(events, names, system.telling, state.sides)
    team = team_of(state, clock.winner)
    winners = [one.name for one in deeds if one.player and one.side in team and clock.over]
    return Debrief(
        state.one(Setup).title,
        sides,
        clock.over,
        clock.winner,
        verdict,
        f"Well played, {listed(winners)}." if winners else "",
        f"{_cost(state, events, sizes)} {system.telling.score(state)}".strip() if ears == UMPIRE and clock.turn else "",
        moments_of(events, names, sizes, clock),
        deeds if clock.turn else (),
        luck_of(events, names, state.side_name, system.telling.success),
        tuple(map(names.put_into, system.telling.secrets(past_of(steps, state)))) if clock.over else (),
        tuple(side for side in team if side != clock.winner),
    )


def _fighters(system: System, known: State, events: Sequence[Event]) -> dict[str, Fighter]:
    """Those who took part, each for the side on which it fell."""
    victims = {blow.victim.id: blow.victim for event in events for blow in event.blows}
    strikers = {blow.by.id: blow.by for event in events for blow in event.blows if blow.by}
    present = {
        one.id: one if one.side or one.id not in victims else one.but(side=victims[one.id].side)
        for one in known.all(Fighter)
        if one.id in victims or system.telling.took_part(one)
    }
    left = {one.id: one for event in events for one in event.left}
    return present | {id: one for id, one in (strikers | victims | left).items() if id not in present}


def _cost(state: State, events: Sequence[Event], sizes: Mapping[str, int]) -> str:
    fallen = {blow.victim.id: blow.victim.side for event in events for blow in event.blows if blow.fatal}
    lost, turns = Counter(fallen.values()), state.clock.turn
    lasted = f"{number(turns)} turn{'s' * (turns != 1)}"
    if not any(lost[side] for side in sizes):
        return f"Nobody was lost in {lasted}."
    back = Counter(fallen[id] for id in {id for event in events for id in event.returned} if id in fallen)

    def share(side: str) -> str:
        count = f"{lost[side]} of {sizes[side]}" if lost[side] else "none"
        return f"{state.side_name(side)} {count}" + f" ({back[side]} brought back)" * bool(back[side])

    return f"Losses in {lasted}: {', '.join(share(side) for side in state.sides if side in sizes)}."
