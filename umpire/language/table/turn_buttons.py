"""The buttons that move the turn of a game from a file on, and their words."""

from umpire.engine.rules import Context, PlayersWord, action
from umpire.engine.state import EVERYONE, Clock, Side, State
from umpire.engine.words import titled
from umpire.language.table.definition import game_of, turns_of
from umpire.language.table.goes import RULE, active_in, must_sit_out, order_of, phase_of, round_of
from umpire.language.table.teams import sides_in_play
from umpire.language.table.turn import (
    after_waiving,
    is_unused,
    next_go,
    next_to_alternate,
    note_in_round,
    side_after,
    start_of_the_player_turn,
)
from umpire.language.table.units import Unit, actors
from umpire.mechanics.visibility import announce


def _sitting_out(state: State) -> Unit | None:
    """The piece to which a go falls if its side does nothing with it."""
    phase, side = phase_of(state), state.clock.side
    if not (phase and phase.piece_by_piece and side) or active_in(state):
        return None
    return next((one for one in actors(state, side) if not one.acted and must_sit_out(state, one)), None)


def _finish(c: Context, side: str) -> None:
    note_in_round(c, finished=tuple(dict.fromkeys((*round_of(c.state).finished, side))))


def _what_is_next(state: State, _: Clock) -> str:
    """From what the reader knows, and from public facts."""
    phase, side, sequence = phase_of(state), state.clock.side, turns_of(state)
    if phase is None:
        later = state.sides[state.sides.index(side) + 1 :] if side in state.sides else []
        return f"Over to {state.side_name(later[0])}" if later else "Begin turn 1"
    if phase.order in ("cards", "bag") and any(round_of(state).bag.values()):
        return "Draw the next go"
    if phase.order == "alternate":
        return _passing(state) if is_unused(state) else "Next go"
    after = side_after(state, side)
    if after and (
        phase.order == "sides" or (phase.order == "player-turns" and start_of_the_player_turn(state) is not None)
    ):
        return f"Over to {state.side_name(after)}"
    if ahead := sequence.following(state):
        return f"On to {titled(ahead.id)}"
    return "End the game" if state.clock.out_of_time else f"End turn {state.clock.turn}"


def _passing(state: State) -> str:
    if unit := _sitting_out(state):
        return f"{unit.name} misses its go"
    return "Pass this go" if next_to_alternate(after_waiving(state)) else "Pass, and end the phase"


def _tell_of_the_pass(c: Context, side: str) -> None:
    name, goes_on = c.state.side_name(side), next_to_alternate(after_waiving(c.state))
    text = f"No piece of {name} acts in this go" + (", but one may later." if goes_on else ", and the phase ends.")
    announce(c, text, RULE)


def _what_ends(state: State) -> str:
    """A side that plays several phases in a row still has the go after each."""
    if order_of(state) == "player-turns":
        return f"{titled(state.clock.phase)} phase"
    return "go" if state.clock.turn else "setting up"


def _holders(state: State) -> list[Unit]:
    return [active] if (active := active_in(state)) else []


THIS_GO = PlayersWord(
    consent=lambda state: "those yet to act" if state.clock.side and not active_in(state) else "nobody",
    holders=_holders,
)
ALL_ITS_GOES = PlayersWord(consent=lambda state: "those yet to act", holders=_holders)


@action(
    "next",
    _what_is_next,
    Clock,
    applies=lambda state, _: order_of(state) != "sealed",
    primary=True,
    players_word=THIS_GO,
)
async def next_action(c: Context, clock: Clock) -> None:
    if unit := _sitting_out(c.state):
        c.change(unit, active=True)
    if clock.side and is_unused(c.state):
        _tell_of_the_pass(c, clock.side)
    elif clock.side:
        announce(c, f"The {_what_ends(c.state)} of {c.state.side_name(clock.side)} is over.", RULE)
    await next_go(c)


@action(
    "pass",
    "Pass for the rest of the phase",
    Clock,
    applies=lambda state, _: order_of(state) == "alternate",
    players_word=ALL_ITS_GOES,
)
async def pass_action(c: Context, clock: Clock) -> None:
    if clock.side:
        announce(c, f"No more goes for {c.state.side_name(clock.side)} in this phase.", RULE)
        _finish(c, clock.side)
        note_in_round(c, waived=())
    await next_go(c)


def _may_finish(state: State, side: Side) -> bool:
    at_once = order_of(state) == "sealed" or (order_of(state) == "together" and game_of(state).enforced)
    return at_once and side.id not in round_of(state).finished and not _is_beaten(state, side.id)


def _is_beaten(state: State, side: str) -> bool:
    return side not in sides_in_play(state)


def _finishing(state: State, side: Side) -> str:
    return f"Seal the orders of {side.name}" if order_of(state) == "sealed" else f"End the go of {side.name}"


@action("seal", _finishing, Side, applies=_may_finish, primary=True, players_word=ALL_ITS_GOES)
async def seal(c: Context, side: Side) -> None:
    sealed = order_of(c.state) == "sealed"
    announce(c, f"The orders of {side.name} are sealed." if sealed else f"The go of {side.name} is over.", RULE)
    _finish(c, side.id)
    if set(sides_in_play(c.state)) <= set(round_of(c.state).finished):
        await turns_of(c.state).next_phase(c)


def _ending(state: State, _: Clock) -> str:
    titles = {"": "Begin turn 1 now", "sealed": "Open the orders now"}
    return titles.get(order_of(state), "End the phase now")


def _can_be_cut_short(state: State, _: Clock) -> bool:
    return order_of(state) not in ("together", "player-turns", "automatic")


@action("end-phase", _ending, Clock, applies=_can_be_cut_short, umpires=True)
async def end_phase(c: Context, clock: Clock) -> None:
    if clock.turn:
        c.log(f"The umpire ends the {titled(clock.phase)} phase.", RULE, to=EVERYONE)
    await (turns_of(c.state).next_phase(c) if clock.turn else turns_of(c.state).begin_turn(c))


TURN_ACTIONS = (next_action, seal, pass_action, end_phase)
