"""The sequence of play: set-up, initiative, Rally, Operations and clean-up."""

from typing import Any

from umpire.boards.hexes.ground import called
from umpire.engine.rules import Context, PlayersWord, action
from umpire.engine.state import EVERYONE, Clock, State
from umpire.mechanics.deployment import DEPLOY, deploying
from umpire.mechanics.objectives import leader
from umpire.mechanics.pieces import reset
from umpire.mechanics.rolls import roll_off
from umpire.mechanics.turns import Phase, Turns, next_able, starting_with
from umpire.systems.falklands.counters import counter
from umpire.systems.falklands.fire.actions import has_a_shot
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.movement.moves import may_move, usual_group
from umpire.systems.falklands.movement.routes import points_left
from umpire.systems.falklands.movement.vehicles import boarders, leavers, may_transfer
from umpire.systems.falklands.pieces import Marker, Unit, battle, headquarters, update_headquarters
from umpire.systems.falklands.seeing.checking import check_sightings
from umpire.systems.falklands.seeing.secrets import proclaim, watch
from umpire.systems.falklands.seeing.spotting import aim, line_to
from umpire.systems.falklands.sequence.deploying import DEPLOYMENT
from umpire.systems.falklands.sequence.impulses import OPERATIONS, activated
from umpire.systems.falklands.sequence.rally import RALLY, rally
from umpire.systems.falklands.sequence.victory import end_if_wiped_out, score, take_objectives
from umpire.systems.falklands.stacks import enemies_in, where
from umpire.systems.falklands.tables import charts

INITIATIVE = "initiative"
PASSES = 3

FOR_THE_IMPULSE = ("activated", "party", "under_way", "spent", "used", "found")
FOR_THE_TURN = ("moved", "crawled", "assault_move", "fired", "ops_complete")


def _during(*phases: str) -> Any:
    return lambda state, clock: clock.phase in phases


async def _operations(c: Context) -> None:
    if deploying(c.state):
        await TURNS.begin_turn(c)
    await TURNS.next_phase(c)


def _begin_title(state: State, clock: Clock) -> str:
    return "Begin Operations" if clock.turn else "Start the battle"


@action("begin", _begin_title, Clock, applies=_during(DEPLOY, RALLY), primary=True, umpires=True)
async def begin(c: Context, clock: Clock) -> None:
    await _operations(c)


def _ready_title(state: State, clock: Clock) -> str:
    return f"{state.side_name(clock.side)} have {'regrouped' if clock.turn else 'set up'}"


WHOLE_TEAM = PlayersWord(consent=lambda state: "all")


@action("ready", _ready_title, Clock, applies=_during(DEPLOY, RALLY), primary=True, players_word=WHOLE_TEAM)
async def ready(c: Context, clock: Clock) -> None:
    """The defender sets up first, and the side with the initiative regroups first."""
    c.log(f"The {_ready_title(c.state, clock)}.", "turn-sequence", to=EVERYONE)
    if not (TURNS.current(c.state) or DEPLOYMENT.phase).pass_the_go(c):
        await _operations(c)


@action("initiative", "Roll for initiative", Clock, applies=_during(INITIATIVE), primary=True)
async def initiative(c: Context, clock: Clock) -> None:
    state, rolls = c.state, await roll_off(c, "initiative", "{side}: roll for initiative", "initiative")
    holder, tied = leader(rolls) or battle(state).initiative, not leader(rolls)
    c.change(battle(state), initiative=holder, rolls=tuple(rolls.values()), flash=tied)
    text = f"Turn {clock.turn}. The {state.side_name(holder)} {'keep' if tied else 'take'} the initiative."
    proclaim(c, text, "initiative")
    for side in state.sides:
        if tied and charts(state).nations[side].flash:
            proclaim(c, f"The rolls are equal: the {state.side_name(side)} Flash this turn.", "flash")
    await TURNS.next_phase(c)


def _by_initiative(state: State) -> list[str]:
    return starting_with(state, battle(state).initiative)


async def _rally_phase(c: Context) -> None:
    if c.state.clock.turn == 1:
        proclaim(c, f"Turn 1. The {c.state.side_name(c.state.clock.side)} have the initiative.", "initiative")
    for side in _by_initiative(c.state):
        await rally(c, side)


def _end_title(state: State, clock: Clock) -> str:
    if headquarters(state, clock.side).acted:
        return "End the impulse"
    last = battle(state).passes == PASSES - 1
    return f"{state.side_name(clock.side)} pass{', ending the turn' if last else ''}"


AN_IMPULSE = PlayersWord(
    consent=lambda state: "nobody" if activated(state, state.clock.side) else "those yet to act",
    holders=lambda state: [one for one in activated(state, state.clock.side) if _can_do_more(state, one)],
)


@action("end-impulse", _end_title, Clock, applies=_during(OPERATIONS), primary=True, players_word=AN_IMPULSE)
async def end_impulse(c: Context, clock: Clock) -> None:
    if hand_over(c) >= PASSES:
        await TURNS.next_phase(c)


def hand_over(c: Context) -> int:
    """Ends the impulse, as a pass if nobody has acted in it. Gives the number of passes in a row."""
    name, passes = c.state.side_name(c.state.clock.side), _close_impulse(c)
    if passes:
        c.log(f"The {name} pass: {passes} of {PASSES}.", "impulses", to=EVERYONE)
    return passes


@action("end-turn", "End the turn now", Clock, applies=_during(OPERATIONS), key="D", umpires=True)
async def end_turn(c: Context, clock: Clock) -> None:
    _close_impulse(c)
    await TURNS.next_phase(c)


def _close_impulse(c: Context) -> int:
    """Hands over to the other side, and gives the number of passes in a row."""
    side = c.state.clock.side or battle(c.state).initiative
    passes = 0 if headquarters(c.state, side).acted else battle(c.state).passes + 1
    for unit in c.state.all(Unit):
        c.change(unit, moved=unit.moved or (unit.under_way and not unit.marked))
        reset(c, unit, *FOR_THE_IMPULSE)
    for one in c.state.sides:
        update_headquarters(c, one, acted=False, attempted=False, targets={})
    c.change(battle(c.state), passes=passes)
    c.change(c.state.clock, side=next_able(c.state, side))
    return passes


def _clean_up(c: Context) -> None:
    c.log(text := f"Turn {c.state.clock.turn} ends.", "turn-sequence", to=EVERYONE)
    if not c.state.clock.out_of_time:
        c.headline(text, to=EVERYONE)
    for unit in c.state.all(Unit):
        reset(c, unit, *FOR_THE_TURN)
    for marker in c.state.all(Marker):
        if marker.kind in ("barrage", "starshell") or (marker.kind == "smoke" and marker.thinning):
            c.remove(marker)
        elif marker.kind == "smoke":
            c.change(marker, thinning=True)
            c.job(f"Turn the smoke in {called(c.state, marker.place)} to Smoke 2", to=EVERYONE)
    for side in c.state.sides:
        update_headquarters(c, side, spotted=())
    reset(c, battle(c.state), "passes", "melees", "flash", "rolls")


TURNS = Turns(
    phases=(
        Phase(INITIATIVE, played=lambda state: state.clock.turn > 1),
        Phase(RALLY, _by_initiative, begin=_rally_phase),
        Phase(OPERATIONS, _by_initiative),
    ),
    opening="",
    end=_clean_up,
    score=score,
    rule="turn-sequence",
)


def _can_do_more(state: State, unit: Unit) -> bool:
    if not unit.hex:
        return False
    if not unit.marked and not unit.shaken:
        return True
    could_carry = counter(state, unit).capacity and (leavers(state, unit) or boarders(state, unit))
    if could_carry and not any(may_transfer(state, unit)):
        return True
    walks = not any(may_move(state, unit))
    return (walks and points_left(state, usual_group(state, unit), unit.assault_move) > 0) or has_a_shot(state, unit)


async def settle(c: Context) -> None:
    _tidy(c)
    if not c.state.clock.turn:
        return
    await check_sightings(c)
    watch(c)
    take_objectives(c)
    end_if_wiped_out(c)
    state, side = c.state, c.state.clock.side
    if not state.clock.over and state.clock.phase == OPERATIONS and headquarters(state, side).acted:
        active = activated(state, side)
        spent = bool(active) or not headquarters(state, side).attempted
        if spent and not any(_can_do_more(state, unit) for unit in active):
            _close_impulse(c)
            watch(c)


def _tidy(c: Context) -> None:
    """Spotted markers on empty hexes go, as does acquisition without sight. So do passengers with no carrier.

    A unit that the umpire has put where there is no upper floor comes down.
    """
    for side in c.state.sides:
        marked = headquarters(c.state, side).spotted
        update_headquarters(c, side, spotted=tuple(place for place in marked if enemies_in(c.state, place, side)))
    for unit in c.state.all(Unit):
        carrier = c.state.maybe(Unit, unit.carrier)
        if unit.carrier and (carrier is None or carrier.out):
            c.change(unit, carrier=None, out=not unit.hex)
        elif unit.hex and (unit.out or unit.carrier):
            c.change(unit, hex=None) if unit.out else c.change(unit, carrier=None)
        if unit.level and not landscape(c.state).two_storeys(unit.in_hex):
            c.change(unit, level=0)
    for unit in c.state.all(Unit):
        if unit.acquired and not _still_acquired(c.state, unit):
            c.change(unit, acquired="", acquisition=0)


def _still_acquired(state: State, unit: Unit) -> bool:
    if not unit.hex:
        return False
    if target := state.maybe(Unit, unit.acquired):
        return bool(where(state, target)) and aim(state, unit, target).sight.clear
    return bool(enemies_in(state, unit.acquired, unit.side)) and line_to(state, unit, unit.acquired).sight.clear
