"""The sequence of play: set-up, initiative, Rally, Operations and clean-up."""

from typing import Any

from umpire.engine.dice import D6, total
from umpire.engine.rules import Context, action
from umpire.engine.state import EVERYONE, Clock, State
from umpire.systems.falklands.counters import counter, enemies_in, kind, where
from umpire.systems.falklands.firing import has_a_shot
from umpire.systems.falklands.impulses import OPERATIONS, activated, note
from umpire.systems.falklands.movement import may_move, usual_group
from umpire.systems.falklands.pieces import Marker, Unit, battle, headquarters
from umpire.systems.falklands.rally import rally
from umpire.systems.falklands.regroup import RALLY
from umpire.systems.falklands.routes import points_left
from umpire.systems.falklands.secrets import watch
from umpire.systems.falklands.spotting import aim, line_to
from umpire.systems.falklands.tables import charts
from umpire.systems.falklands.vehicles import boarders, leavers, may_transfer
from umpire.systems.falklands.victory import end_if_wiped_out, score, take_objectives

DEPLOY, INITIATIVE = "deploy", "initiative"
PHASES = (INITIATIVE, RALLY, OPERATIONS)
PASSES = 3

_IMPULSE: dict[str, Any] = {"activated": "", "party": "", "under_way": False, "spent": 0, "used": (), "found": ""}
_MARKERS = dict.fromkeys(("moved", "crawled", "assault_move", "fired", "ops_complete"), False)


def _during(*phases: str) -> Any:
    return lambda state, clock: clock.phase in phases


async def _operations(c: Context) -> None:
    holder = battle(c.state).initiative
    if not c.state.clock.turn:
        c.change(c.state.clock, turn=1, phase=RALLY)
        c.log(f"Turn 1. The {c.state.side_name(holder)} have the initiative.", "initiative", to=EVERYONE)
        await _rally_phase(c)
    c.change(c.state.clock, phase=OPERATIONS, side=holder)


def _begin_title(state: State, clock: Clock) -> str:
    return "Begin Operations" if clock.turn else "Start the battle"


@action("begin", _begin_title, Clock, applies=_during(DEPLOY, RALLY), primary=True, umpires=True)
async def begin(c: Context, clock: Clock) -> None:
    await _operations(c)


def _ready_title(state: State, clock: Clock) -> str:
    return f"{state.side_name(clock.side)} have {'regrouped' if clock.turn else 'set up'}"


@action("ready", _ready_title, Clock, applies=_during(DEPLOY, RALLY), primary=True)
async def ready(c: Context, clock: Clock) -> None:
    """The defender sets up first, and the side with the initiative regroups first."""
    first = battle(c.state).initiative if clock.turn else c.state.enemy(battle(c.state).attacker)
    c.log(f"The {_ready_title(c.state, clock)}.", "turn-sequence", to=EVERYONE)
    if clock.side == first:
        c.change(clock, side=c.state.enemy(first))
    else:
        await _operations(c)


@action("initiative", "Roll for initiative", Clock, applies=_during(INITIATIVE), primary=True)
async def initiative(c: Context, clock: Clock) -> None:
    state, rolls = c.state, []
    for side in state.sides:
        title = f"{state.side_name(side)}: roll for initiative"
        rolls.append(await c.roll("initiative", D6.coloured(side), total(), by=side, title=title, rule="initiative"))
    tied = rolls[0] == rolls[1]
    holder = battle(state).initiative if tied else state.sides[rolls[1] > rolls[0]]
    c.change(battle(state), initiative=holder, rolls=tuple(rolls), flash=tied)
    text = f"Turn {clock.turn}. The {state.side_name(holder)} {'keep' if tied else 'take'} the initiative."
    c.log(text, "initiative", to=EVERYONE)
    for side in state.sides:
        if tied and charts(state).nations[side].flash:
            c.log(f"The rolls are equal: the {state.side_name(side)} Flash this turn.", "flash", to=EVERYONE)
    c.change(clock, phase=RALLY, side=holder)
    await _rally_phase(c)


async def _rally_phase(c: Context) -> None:
    holder = battle(c.state).initiative
    for side in (holder, c.state.enemy(holder)):
        await rally(c, side)


def _end_title(state: State, clock: Clock) -> str:
    if headquarters(state, clock.side).acted:
        return "End the impulse"
    last = battle(state).passes == PASSES - 1
    return f"{state.side_name(clock.side)} pass{', ending the turn' if last else ''}"


@action("end-impulse", _end_title, Clock, applies=_during(OPERATIONS), primary=True)
async def end_impulse(c: Context, clock: Clock) -> None:
    passes = _close_impulse(c)
    if passes:
        c.log(f"The {c.state.side_name(clock.side)} pass: {passes} of {PASSES}.", "impulses", to=EVERYONE)
    if passes >= PASSES:
        await _clean_up(c)


@action("end-turn", "End the turn now", Clock, applies=_during(OPERATIONS), umpires=True)
async def end_turn(c: Context, clock: Clock) -> None:
    _close_impulse(c)
    await _clean_up(c)


def _close_impulse(c: Context) -> int:
    """Hands over to the other side, and gives the number of passes in a row."""
    side = c.state.clock.side or battle(c.state).initiative
    passes = 0 if headquarters(c.state, side).acted else battle(c.state).passes + 1
    for unit in c.state.all(Unit):
        c.change(unit, moved=unit.moved or (unit.under_way and not unit.marked), **_IMPULSE)
    for one in c.state.sides:
        note(c, one, acted=False, attempted=False, targets={})
    c.change(battle(c.state), passes=passes)
    c.change(c.state.clock, side=c.state.enemy(side))
    return passes


async def _clean_up(c: Context) -> None:
    clock = c.state.clock
    c.log(f"Turn {clock.turn} ends.", "turn-sequence", to=EVERYONE)
    for unit in c.state.all(Unit):
        c.change(unit, **_MARKERS)
    for marker in c.state.all(Marker):
        if marker.kind in ("barrage", "starshell") or (marker.kind == "smoke" and marker.thinning):
            c.remove(marker)
        elif marker.kind == "smoke":
            c.change(marker, thinning=True)
    for side in c.state.sides:
        note(c, side, spotted=())
    c.change(battle(c.state), passes=0, melees=(), flash=False, rolls=())
    if clock.out_of_time:
        await score(c)
    else:
        c.change(clock, turn=clock.turn + 1, phase=INITIATIVE, side=None)


def _can_do_more(state: State, unit: Unit) -> bool:
    if not unit.hex:
        return False
    if not unit.marked and not unit.shaken:
        return True
    what = kind(state, unit)
    could_carry = counter(state, unit).capacity and (leavers(state, unit) or boarders(state, unit))
    if could_carry and not any(may_transfer(state, unit)):
        return True
    walks = what not in ("helicopter", "ship") and not any(may_move(state, unit))
    return (walks and points_left(state, usual_group(state, unit), unit.assault_move) > 0) or has_a_shot(state, unit)


async def settle(c: Context) -> None:
    _tidy(c)
    if not c.state.clock.turn:
        return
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
    """Spotted markers on empty hexes go, as does acquisition without sight. So do passengers with no carrier."""
    for side in c.state.sides:
        marked = headquarters(c.state, side).spotted
        note(c, side, spotted=tuple(place for place in marked if enemies_in(c.state, place, side)))
    for unit in c.state.all(Unit):
        carrier = c.state.maybe(Unit, unit.carrier)
        if unit.carrier and (carrier is None or carrier.out):
            c.change(unit, carrier=None, out=not unit.hex)
        elif unit.hex and (unit.out or unit.carrier):
            c.change(unit, hex=None) if unit.out else c.change(unit, carrier=None)
        if unit.acquired and not _still_acquired(c.state, c.now(unit)):
            c.change(unit, acquired="", acquisition=0)


def _still_acquired(state: State, unit: Unit) -> bool:
    if not unit.hex:
        return False
    if target := state.maybe(Unit, unit.acquired):
        return bool(where(state, target)) and aim(state, unit, target).sight.clear
    return bool(enemies_in(state, unit.acquired, unit.side)) and line_to(state, unit, unit.acquired).sight.clear
