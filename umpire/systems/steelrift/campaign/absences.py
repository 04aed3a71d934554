"""Commanders who join late, drop out or come back, and games that are put off."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import Clock, Side, State
from umpire.engine.words import listed
from umpire.systems.steelrift.campaign.pairings import give_bye, pair
from umpire.systems.steelrift.campaign.records import (
    FEWEST,
    Match,
    drawn,
    hangar_of,
    in_last_round,
    match_of,
    pairing,
    playing,
    round_match,
    season,
)
from umpire.systems.steelrift.campaign.results import reward
from umpire.systems.steelrift.campaign.rosters import enrolling, room, sign_on
from umpire.systems.steelrift.tables import numbers

COMINGS, PUT_OFF = "campaign-late-and-leaving", "campaign-postponed"


def _begun(state: State, _: object) -> bool:
    return not enrolling(state, _)


@action("join-late", "Add a late commander", Clock, applies=_begun, objections=room, umpires=True)
async def join_late(c: Context, _: Clock) -> None:
    commander = await sign_on(c)
    now = c.change(season(c.state), seats=(*season(c.state).seats, commander))
    tons = now.round * numbers(c.state).rewards["loss"].requisition
    c.change(hangar_of(c.state, commander), late=True, requisition=tons, catching_up=bool(tons))
    if tons:
        c.log(f"{c.state.side_name(commander)} is given {tons} t of requisition for the rounds missed.", COMINGS)
    await _find_a_game(c, commander)


async def _find_a_game(c: Context, commander: str) -> None:
    """In a round that is drawn, he meets anyone else who has no game, or may meet one who has a bye."""
    if not drawn(c.state) or round_match(c.state, commander):
        return
    games = {one: round_match(c.state, one) for one in playing(c.state) if one != commander}
    idle = [one for one, match in games.items() if not match]
    if not idle and (resting := [one for one, match in games.items() if match and match.is_bye]):
        title = f"Does {c.state.side_name(resting[0])} give up the bye, and play {c.state.side_name(commander)}?"
        if await c.choose("plays", Flag(), by=None, default=True, title=title, rule=COMINGS):
            idle = resting
    if idle:
        await pair(c, (idle[0], commander))
    else:
        c.log(f"{c.state.side_name(commander)} has no game in this round, unless a pairing is chosen.", COMINGS)


def _enough_stay(state: State, _: Clock) -> Iterator[Refusal]:
    if len(playing(state)) <= FEWEST:
        yield Refusal(f"A campaign needs {FEWEST} commanders. Add another first, or end it now.", COMINGS, firm=True)


@action("drop-out", "A commander drops out", Clock, applies=_begun, objections=_enough_stay, umpires=True)
async def drop_out(c: Context, _: Clock) -> None:
    field = Pick(tuple(Option(one, c.state.side_name(one)) for one in playing(c.state)))
    text = "Each game that he has not played becomes a bye for his opponent. He can rejoin later."
    id = await c.choose("commander", field, by=None, title="Who drops out?", text=text, rule=COMINGS, always=True)
    side = c.state.get(Side, id)
    c.change(hangar_of(c.state, side.id), left=True, catching_up=False)
    c.log(f"{side.name} drops out.", COMINGS)
    for match in c.state.all(Match):
        if side.id in match.commanders and not match.result:
            for other in set(match.commanders) - {side.id}:
                give_bye(c, other, match.round)
            c.remove(match)


def _has_left(state: State, side: Side) -> bool:
    return hangar_of(state, side.id).left


@action("rejoin", "Rejoin", Side, applies=_has_left, objections=room, umpires=True)
async def rejoin(c: Context, side: Side) -> None:
    c.change(hangar_of(c.state, side.id), left=False, late=True, catching_up=True)
    c.log(f"{side.name} rejoins the campaign.", COMINGS)
    await _find_a_game(c, side.id)


def _named(state: State, match: Match) -> str:
    earlier = match.round < season(state).round
    return pairing(state, match) + (f" of round {match.round + 1}" if earlier else "")


def _may_wait(state: State, match: Match) -> bool:
    """In the last round there is nothing to wait for, but an earlier game can still give way to that round's."""
    last = in_last_round(state) and match.round == season(state).round
    return not (match.result or match.postponed or last)


@action("postpone", lambda s, m: f"Postpone {_named(s, m)}", Match, applies=_may_wait, umpires=True)
async def postpone(c: Context, match: Match) -> None:
    c.change(match, postponed=True, forces={})
    c.log(f"{_named(c.state, match)} is postponed.", PUT_OFF)


def _is_postponed(_: State, match: Match) -> bool:
    return match.postponed and not match.result


def _both_free(state: State, match: Match) -> Iterator[Refusal]:
    """An HE-V cannot be in two games at once."""
    for commander in match.commanders:
        other = match_of(state, commander)
        if other and other.is_on and (commander in other.forces or other.round < season(state).round):
            name = state.side_name(commander)
            yield Refusal(f"{name} must first finish {_named(state, other)}.", PUT_OFF, firm=True)


@action(
    "take-up", lambda s, m: f"Take up {_named(s, m)}", Match, applies=_is_postponed, objections=_both_free, umpires=True
)
async def take_up(c: Context, match: Match) -> None:
    c.change(match, postponed=False)
    for commander in match.commanders:
        c.change(hangar_of(c.state, commander), repairs_done=False)
    c.log(f"{_named(c.state, match)} is taken up, and its forces are to be picked.", PUT_OFF)


def _may_call_off(state: State, match: Match) -> bool:
    return not match.result and (match.postponed or in_last_round(state))


@action("call-off", lambda s, m: f"Call off {_named(s, m)}", Match, applies=_may_call_off, umpires=True)
async def call_off(c: Context, match: Match) -> None:
    c.change(match, result="Called off", postponed=False, forces={})
    gains = [f"{c.state.side_name(one)} gains {reward(c, one, 'loss')}" for one in match.commanders]
    c.log(f"{_named(c.state, match)} is called off. {listed(gains)}.", PUT_OFF)
