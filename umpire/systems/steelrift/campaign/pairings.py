"""Who meets whom: the draw, and the Manager's own pairings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from umpire.engine.dice import D6, total
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import Clock, State
from umpire.engine.words import plural
from umpire.systems.steelrift.campaign.records import Match, drawn, hangar_of, pairing, playing, round_match, season
from umpire.systems.steelrift.campaign.results import reward
from umpire.systems.steelrift.pieces import MISSIONS
from umpire.systems.steelrift.tables import numbers

RULE = "campaign-pairings"
BYE = "bye"

Pair = tuple[str, ...]
"""Two commanders, or one who has the bye."""


def pairs(commanders: int, round: int) -> list[tuple[int, ...]]:
    """Who meets whom, by seat, lower seat first. A seat by itself has the bye."""
    last = commanders - 1 + commanders % 2
    met = [(a, b) for a in range(last) for b in range(a + 1, last) if (a + b - 2 * round) % last == 0]
    return [*met, (round % last, last) if last < commanders else (round % last,)]


def _draws(seats: Sequence[str]) -> Iterator[list[Pair]]:
    """Every way to pair them, with a bye only if their number is odd."""
    if not seats:
        yield []
    elif len(seats) % 2:
        for idle in reversed(seats):
            yield from ([*rest, (idle,)] for rest in _draws([one for one in seats if one != idle]))
    else:
        for other in seats[1:]:
            yield from ([(seats[0], other), *rest] for rest in _draws([one for one in seats[1:] if one != other]))


def _meetings(state: State) -> Counter[frozenset[str]]:
    return Counter(frozenset(match.commanders) for match in state.all(Match) if match.round < season(state).round)


def draw_for(state: State) -> list[Pair]:
    """By the seats, unless another draw repeats fewer games and byes."""
    seats, met = playing(state), _meetings(state)
    usual = [tuple(seats[seat] for seat in one) for one in pairs(len(seats), season(state).round)]
    return min([usual, *_draws(seats)], key=lambda draw: sum(met[frozenset(one)] for one in draw))


def _new_match(state: State, round: int, commanders: Pair) -> Match:
    id = next(id for number in count(1) if (id := f"game-{round + 1}-{number}") not in state)
    return Match(id=id, order=round, round=round, commanders=commanders)


def give_bye(c: Context, commander: str, round: int) -> None:
    c.put(_new_match(c.state, round, (commander,)).but(result="Bye"))
    c.log(f"{c.state.side_name(commander)} has the bye, and gains {reward(c, commander, 'bye')}.", "mission-results")


async def arrange(c: Context, commanders: Pair, like: Match | None = None) -> None:
    """A game of this round. Its mission is rolled, unless it takes over that of another."""
    round, rule = season(c.state).round, "generate-mission"
    if len(commanders) == 1:
        return give_bye(c, commanders[0], round)
    match = _new_match(c.state, round, commanders)
    names = pairing(c.state, match)
    if like:
        match = match.but(mission=like.mission, deployment=like.deployment)
    else:
        roll = await c.roll("mission", D6, total(), by=None, title=f"{names}: mission", rule=rule)
        low = await c.roll("deployment", D6, total(), by=None, title=f"{names}: deployment", rule=rule) <= 3
        match = match.but(mission=list(MISSIONS)[(roll - 1) // 2], deployment="edges" if low else "corners")
    c.put(match)
    c.log(f"Round {round + 1}: {names} play {MISSIONS[match.mission]}, deploying in {match.deployment.title()}.", rule)
    return None


def _free(state: State) -> list[str]:
    """Those who have not yet played in this round."""
    games = {one: round_match(state, one) for one in playing(state)}
    return [one for one, match in games.items() if not match or match.is_bye or not match.result]


def _standing(state: State, commander: str) -> str:
    match = round_match(state, commander)
    if match is None or match.is_bye:
        return "Has the bye" if match else "Has no game"
    return f"Paired with {state.side_name(next(one for one in match.commanders if one != commander))}"


def _opponents(state: State, commander: str) -> Iterator[Option]:
    match, met = round_match(state, commander), _meetings(state)
    for other in _free(state):
        if other != commander and not (match and other in match.commanders):
            times = met[frozenset((commander, other))]
            before = f". They have met {plural(times, 'time')}" if times else ""
            yield Option(other, state.side_name(other), _standing(state, other) + before)
    if not (match and match.is_bye):
        yield Option(BYE, "Nobody", "A bye")


def _may_pair(state: State, _: Clock) -> bool:
    return drawn(state) and any(any(_opponents(state, one)) for one in _free(state))


@action("choose-pairing", "Choose a pairing", Clock, applies=_may_pair, umpires=True)
async def choose_pairing(c: Context, _: Clock) -> None:
    state = c.state
    free = (one for one in _free(state) if any(_opponents(state, one)))
    field = Pick(tuple(Option(one, state.side_name(one), _standing(state, one)) for one in free))
    first = await c.choose("commander", field, by=None, title="Whose game?", rule=RULE, always=True)
    second = await c.choose(
        "opponent", Pick(tuple(_opponents(state, first))), by=None, rule=RULE, always=True,
        title=f"Who plays {state.side_name(first)}?",
        text="Their old opponents meet each other. All of them pick their forces afresh.",
    )  # fmt: skip
    await pair(c, (first,) if second == BYE else (first, second))


async def pair(c: Context, chosen: Pair) -> None:
    """Those who lose their opponents by it meet each other, and one who is left alone has the bye."""
    broken = [match for one in chosen if (match := round_match(c.state, one))]
    left = tuple(one for match in broken for one in match.commanders if one not in chosen)
    for match in broken:
        if match.is_bye:
            _take_back_bye(c, match.commanders[0])
    for commander in (*chosen, *left):
        c.change(hangar_of(c.state, commander), repairs_done=False)
    missions = (match for match in broken if not match.is_bye)
    for commanders in filter(None, (chosen, left)):
        await arrange(c, commanders, next(missions, None) if len(commanders) > 1 else None)
    for match in broken:  # Last, so that no new game takes the id of one that may have been begun.
        c.remove(match)


def _take_back_bye(c: Context, commander: str) -> None:
    row, hangar = numbers(c.state).rewards["bye"], hangar_of(c.state, commander)
    c.change(hangar, points=max(0, hangar.points - row.points), requisition=hangar.requisition - row.requisition)
    c.log(f"{c.state.side_name(commander)} gives up the bye, with its {row.points} CP and {row.requisition} t.", RULE)
