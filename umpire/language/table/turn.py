"""The turn of a game from a file: each way of ordering a phase, and who has the next go."""

from collections import Counter

from umpire.engine.dice import Die, Face, total
from umpire.engine.rules import Action, Context
from umpire.engine.state import State
from umpire.language.game_file import GameFile
from umpire.language.parts import Phase
from umpire.language.table.cards import refill_hands
from umpire.language.table.definition import game_of, turns_of
from umpire.language.table.goes import RULE, active_in, order_of, phase_of, round_of, sides_in_order, sit_out
from umpire.language.table.harm import lapse
from umpire.language.table.hiding import VISIBILITY, look
from umpire.language.table.moving import DEPLOYMENT
from umpire.language.table.orders import open_orders
from umpire.language.table.teams import score, sides_in_play, teams_in_play
from umpire.language.table.units import Unit, actors
from umpire.mechanics import turns
from umpire.mechanics.rolls import roll_off
from umpire.mechanics.turns import Listener, Turns, next_able, starting_with
from umpire.mechanics.visibility import announce

DRAW, FIRST = "draw", "first"
MOST_ROLL_OFFS = 20
_SIDE_BY_SIDE = ("sides", "player-turns")


def turns_for(game: GameFile, listeners: tuple[Listener, ...] = ()) -> Turns:
    """The listeners hear that a phase begins before its first go is given."""
    phases = tuple(
        turns.Phase(one.phase, begin=_begin_phase, end=_end_phase, automatic=one.order == "automatic")
        for one in game.turn
    )
    return Turns(phases=phases, score=score, rule=RULE, begin=_begin_turn, clear_up=_clear_up, listeners=listeners)


def note_in_round(c: Context, **fields: object) -> None:
    c.put(round_of(c.state).but(**fields))


def side_after(state: State, side: str | None) -> str | None:
    """The next side to play, until each has."""
    sides, playing = starting_with(state, round_of(state).first), sides_in_play(state)
    return next((one for one in sides[sides.index(side) + 1 :] if one in playing), None) if side in sides else None


async def _begin_turn(c: Context) -> None:
    rule, playing = game_of(c.state).first, sides_in_play(c.state)
    first = next_able(c.state, round_of(c.state).first if rule != "same" else None, playing.__contains__)
    tied = False
    if rule in ("roll", "roll-again") and first:
        sides = [side for side in starting_with(c.state, first) if side in playing]
        for _ in range(MOST_ROLL_OFFS if rule == "roll-again" else 1):
            rolls = await roll_off(c, FIRST, "Who goes first: {side}", RULE, "the highest goes first", sides)
            if len(sides := [side for side in sides if rolls[side] == max(rolls.values())]) == 1:
                break
        first, tied = sides[0], len(sides) > 1
    if rule != "same":
        why = " A tie goes to the next side round the table." * tied
        announce(c, f"First in this turn: {c.state.side_name(first)}.{why}", RULE, dice=True)
    note_in_round(c, first=first, player=None)
    await refill_hands(c)
    look(c)


def _clear_up(c: Context) -> None:
    for unit in c.state.all(Unit):
        lapse(c, unit, "turn-ends")
        c.change(unit, done=(), exposed=False)


async def _begin_phase(c: Context) -> None:
    phase, first = phase_of(c.state), next(iter(sides_in_order(c.state)), None)
    if phase is None or c.state.clock.over:
        return
    player = (round_of(c.state).player or first) if phase.order == "player-turns" else None
    note_in_round(c, player=player, finished=(), waived=(), bag={}, stops=phase.stops)
    if phase.order in ("cards", "bag"):
        note_in_round(c, bag={side: _goes_left(c.state, side) for side in sides_in_play(c.state)})
        await _draw(c, phase)
    elif phase.order in ("sides", "player-turns", "alternate"):
        _give_the_go(c, player or first)


async def _end_phase(c: Context) -> None:
    if order_of(c.state) == "sealed":
        open_orders(c)
        look(c)
    for unit in c.state.all(Unit):
        if order_of(c.state) not in _SIDE_BY_SIDE or unit.side in (None, c.state.clock.side):
            sit_out(c, unit)
        lapse(c, unit, "phase-ends")
        c.change(unit, acted=False, used=0, active=False)
    note_in_round(c, finished=(), waived=(), bag={}, stops=0)


def _give_the_go(c: Context, side: str | None) -> None:
    c.change(c.state.clock, side=side)


def _goes_left(state: State, side: str) -> int:
    """A side with no pieces in the console has one."""
    own = actors(state, side)
    return sum(not one.acted for one in own) if own else 1


def _draw_die(names: list[str], phase: Phase) -> Die:
    faces = tuple(Face(index, name) for index, name in enumerate(names))
    return Die("card" if phase.order == "cards" else "die from the bag", faces, "card")


async def _draw(c: Context, phase: Phase) -> bool:
    """Gives the next go. False if nothing is left to draw. The last stop card gives it to nobody."""
    while True:
        round = round_of(c.state)
        bag = Counter({side: min(round.bag.get(side, 0), _goes_left(c.state, side)) for side in sides_in_play(c.state)})
        if not bag.total():
            _give_the_go(c, None)
            return False
        goes: list[tuple[str, Unit | None]] = [(side, None) for side in bag.elements()]
        if phase.order == "cards":
            goes = [(side, one) for side in +bag for one in _waiting(c.state, side) or [None]]
        names = [unit.name if unit else c.state.side_name(side) for side, unit in goes] + ["Stop"] * round.stops
        title = "Draw a card" if phase.order == "cards" else "Draw from the bag"
        index = await c.roll(DRAW, _draw_die(names, phase), total(), by=None, title=title, rule=RULE)
        c.unlogged[:] = [one for one in c.unlogged if one[0].title != title]  # Its place in the deck counts the hidden.
        if index < len(goes):
            side, unit = goes[index]
            note_in_round(c, bag=dict(bag - Counter([side])))
            _drawn(c, side, unit)
            return True
        note_in_round(c, stops=round.stops - 1, bag=dict(bag) if round.stops > 1 else {})
        announce(c, "A stop is drawn." if round.stops > 1 else "The last stop is drawn: the phase is over.", RULE)
        if round.stops == 1:
            _give_the_go(c, None)
            return True


def _waiting(state: State, side: str) -> list[Unit | None]:
    return [one for one in actors(state, side) if not one.acted]


def _drawn(c: Context, side: str, unit: Unit | None) -> None:
    _give_the_go(c, side)
    news = f"The draw gives {c.state.side_name(side)} the go."
    if unit:
        VISIBILITY.tell(c, f"The card of {c.change(unit, active=True).name} is drawn.", RULE, unit, otherwise=news)
    else:
        announce(c, news, RULE)


def _close_the_go(c: Context) -> bool:
    """Says whether anyone took it."""
    taken = [one for one in c.state.all(Unit) if one.active]
    for unit in taken:
        sit_out(c, unit)
        c.change(unit, active=False, acted=True)
    if taken and round_of(c.state).waived:
        note_in_round(c, waived=())
    return bool(taken)


def next_to_alternate(state: State) -> str | None:
    """The phase ends when every side that could still play has let its go pass, one after another."""
    done = (*round_of(state).finished, *round_of(state).waived)
    able = [side for side in sides_in_play(state) if side not in done and _goes_left(state, side)]
    return next_able(state, state.clock.side, able.__contains__)


def is_unused(state: State) -> bool:
    """Whether this go, in a phase of enforced alternate goes, has been taken by no piece."""
    enforced = order_of(state) == "alternate" and game_of(state).enforced
    return enforced and bool(state.clock.side) and not active_in(state)


def after_waiving(state: State) -> State:
    waived = (*round_of(state).waived, str(state.clock.side))
    return state.after({round_of(state).id: round_of(state).but(waived=waived)})


def start_of_the_player_turn(state: State) -> int | None:
    """If this phase is the last of a side's player turn, the number of its first."""
    orders = [one.order for one in game_of(state).turn]
    start = turns_of(state).ids.index(state.clock.phase)
    if orders[start + 1 : start + 2] == ["player-turns"]:
        return None
    while start and orders[start - 1] == "player-turns":
        start -= 1
    return start


async def next_go(c: Context) -> None:
    """Or the next phase, when this one has no more."""
    phase, sequence, side = phase_of(c.state), turns_of(c.state), c.state.clock.side
    if phase is None:
        if not DEPLOYMENT.phase.pass_the_go(c):
            await sequence.begin_turn(c)
        return
    if is_unused(c.state) and side not in round_of(c.state).finished:
        c.put(round_of(after_waiving(c.state)))
    _close_the_go(c)
    for unit in actors(c.state, side) if side and phase.order in _SIDE_BY_SIDE else ():
        sit_out(c, unit)
    following = next_to_alternate(c.state) if phase.order == "alternate" else side_after(c.state, side)
    if phase.order in ("sides", "alternate") and following:
        _give_the_go(c, following)
    elif phase.order == "player-turns" and following and (start := start_of_the_player_turn(c.state)) is not None:
        note_in_round(c, player=following)
        await sequence.go_to(c, sequence.phases[start])
    elif not (phase.order in ("cards", "bag") and await _draw(c, phase)):
        await sequence.next_phase(c)


def ends_the_turn(state: State) -> bool:
    """Whether to pass this go would, or might."""
    game, side = game_of(state), state.clock.side
    if any(one.order != "automatic" for one in game.turn[turns_of(state).ids.index(state.clock.phase) + 1 :]):
        return False
    if order_of(state) in _SIDE_BY_SIDE:
        return not side_after(state, side)
    if order_of(state) == "alternate":
        return not next_to_alternate(after_waiving(state))
    return bool(round_of(state).stops) or not any(round_of(state).bag.values())


async def settle(c: Context) -> None:
    """Where the rules are enforced, the last team standing wins, and a go that is used up passes by itself."""
    look(c)
    if not (c.state.clock.turn and game_of(c.state).enforced):
        return
    if len(teams_in_play(c.state)) < 2:
        await score(c)
    elif (active := active_in(c.state)) and (active.acted or active.out):
        await next_go(c)
        look(c)


async def catch_up(c: Context, reported: Action, actor: object) -> None:
    """What the umpire reports of a piece brings on the phase that allows it, and its side's go."""
    if not isinstance(actor, Unit) or reported.umpires or reported.by_hand:
        return
    if not c.state.clock.turn:
        await turns_of(c.state).begin_turn(c)
    game, sequence = game_of(c.state), turns_of(c.state)
    if not game.enforced:  # Its rules are unknown, and may let a piece act out of turn.
        return
    here = sequence.ids.index(c.state.clock.phase) if c.state.clock.phase in sequence.ids else len(game.turn)
    fitting = (
        one for one in game.turn[here:] if one.order != "automatic" and reported.id in (one.allows or [reported.id])
    )
    if (phase := next(fitting, None)) is None:
        return
    await sequence.run_on_to(c, phase.phase)
    side = c.state.clock.side
    if c.state.clock.phase != phase.phase or not (side and actor.side) or side == actor.side:
        return
    order = sides_in_order(c.state)
    if phase.order == "alternate":
        _close_the_go(c)
        _give_the_go(c, actor.side)
    elif phase.order == "sides" and side in order and actor.side in order[order.index(side) :]:
        _give_the_go(c, actor.side)
