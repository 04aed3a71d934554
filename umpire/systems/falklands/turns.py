"""The sequence of play: set-up, initiative, Rally, Operations and clean-up."""

from typing import Any

from umpire.engine.actions import action
from umpire.engine.dice import D6
from umpire.engine.entities import EVERYONE, Clock
from umpire.engine.readings import total
from umpire.engine.state import State
from umpire.engine.table import Table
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


async def _operations(t: Table) -> None:
    holder = battle(t.state).initiative
    if not t.state.clock.turn:
        t.change(t.state.clock, turn=1, phase=RALLY)
        t.log(f"Turn 1. The {t.state.side_name(holder)} have the initiative.", "initiative", to=EVERYONE)
        await _rally_phase(t)
    t.change(t.state.clock, phase=OPERATIONS, side=holder)


def _begin_title(state: State, clock: Clock) -> str:
    return "Begin Operations" if clock.turn else "Start the battle"


@action("begin", _begin_title, Clock, applies=_during(DEPLOY, RALLY), primary=True, umpires=True)
async def begin(t: Table, clock: Clock) -> None:
    await _operations(t)


def _ready_title(state: State, clock: Clock) -> str:
    return f"{state.side_name(clock.side)} have {'regrouped' if clock.turn else 'set up'}"


@action("ready", _ready_title, Clock, applies=_during(DEPLOY, RALLY), primary=True)
async def ready(t: Table, clock: Clock) -> None:
    """The defender sets up first, and the side with the initiative regroups first."""
    first = battle(t.state).initiative if clock.turn else t.state.enemy(battle(t.state).attacker)
    t.log(f"The {_ready_title(t.state, clock)}.", "turn-sequence", to=EVERYONE)
    if clock.side == first:
        t.change(clock, side=t.state.enemy(first))
    else:
        await _operations(t)


@action("initiative", "Roll for initiative", Clock, applies=_during(INITIATIVE), primary=True)
async def initiative(t: Table, clock: Clock) -> None:
    state, rolls = t.state, []
    for side in state.sides:
        title = f"{state.side_name(side)}: roll for initiative"
        rolls.append(await t.roll("initiative", D6.coloured(side), total(), by=side, title=title, rule="initiative"))
    tied = rolls[0] == rolls[1]
    holder = battle(state).initiative if tied else state.sides[rolls[1] > rolls[0]]
    t.change(battle(state), initiative=holder, rolls=tuple(rolls), flash=tied)
    text = f"Turn {clock.turn}. The {state.side_name(holder)} {'keep' if tied else 'take'} the initiative."
    t.log(text, "initiative", to=EVERYONE)
    for side in state.sides:
        if tied and charts(state).nations[side].flash:
            t.log(f"The rolls are equal: the {state.side_name(side)} Flash this turn.", "flash", to=EVERYONE)
    t.change(clock, phase=RALLY, side=holder)
    await _rally_phase(t)


async def _rally_phase(t: Table) -> None:
    holder = battle(t.state).initiative
    for side in (holder, t.state.enemy(holder)):
        await rally(t, side)


def _end_title(state: State, clock: Clock) -> str:
    if headquarters(state, clock.side).acted:
        return "End the impulse"
    last = battle(state).passes == PASSES - 1
    return f"{state.side_name(clock.side)} pass{', ending the turn' if last else ''}"


@action("end-impulse", _end_title, Clock, applies=_during(OPERATIONS), primary=True)
async def end_impulse(t: Table, clock: Clock) -> None:
    passes = _close_impulse(t)
    if passes:
        t.log(f"The {t.state.side_name(clock.side)} pass: {passes} of {PASSES}.", "impulses", to=EVERYONE)
    if passes >= PASSES:
        await _clean_up(t)


@action("end-turn", "End the turn now", Clock, applies=_during(OPERATIONS), umpires=True)
async def end_turn(t: Table, clock: Clock) -> None:
    _close_impulse(t)
    await _clean_up(t)


def _close_impulse(t: Table) -> int:
    """Hands over to the other side, and gives the number of passes in a row."""
    side = t.state.clock.side or battle(t.state).initiative
    passes = 0 if headquarters(t.state, side).acted else battle(t.state).passes + 1
    for unit in t.state.all(Unit):
        t.change(unit, moved=unit.moved or (unit.under_way and not unit.marked), **_IMPULSE)
    for one in t.state.sides:
        note(t, one, acted=False, attempted=False, targets={})
    t.change(battle(t.state), passes=passes)
    t.change(t.state.clock, side=t.state.enemy(side))
    return passes


async def _clean_up(t: Table) -> None:
    clock = t.state.clock
    t.log(f"Turn {clock.turn} ends.", "turn-sequence", to=EVERYONE)
    for unit in t.state.all(Unit):
        t.change(unit, **_MARKERS)
    for marker in t.state.all(Marker):
        if marker.kind in ("barrage", "starshell") or (marker.kind == "smoke" and marker.thinning):
            t.remove(marker)
        elif marker.kind == "smoke":
            t.change(marker, thinning=True)
    for side in t.state.sides:
        note(t, side, spotted=())
    t.change(battle(t.state), passes=0, melees=(), flash=False, rolls=())
    if clock.out_of_time:
        await score(t)
    else:
        t.change(clock, turn=clock.turn + 1, phase=INITIATIVE, side=None)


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


async def settle(t: Table) -> None:
    _tidy(t)
    if not t.state.clock.turn:
        return
    watch(t)
    take_objectives(t)
    end_if_wiped_out(t)
    state, side = t.state, t.state.clock.side
    if not state.clock.over and state.clock.phase == OPERATIONS and headquarters(state, side).acted:
        active = activated(state, side)
        spent = bool(active) or not headquarters(state, side).attempted
        if spent and not any(_can_do_more(state, unit) for unit in active):
            _close_impulse(t)
            watch(t)


def _tidy(t: Table) -> None:
    """Spotted markers on empty hexes go, as does acquisition without sight. So do passengers with no carrier."""
    for side in t.state.sides:
        marked = headquarters(t.state, side).spotted
        note(t, side, spotted=tuple(place for place in marked if enemies_in(t.state, place, side)))
    for unit in t.state.all(Unit):
        carrier = t.state.maybe(Unit, unit.carrier)
        if unit.carrier and (carrier is None or carrier.out):
            t.change(unit, carrier=None, out=not unit.hex)
        elif unit.hex and (unit.out or unit.carrier):
            t.change(unit, hex=None) if unit.out else t.change(unit, carrier=None)
        if unit.acquired and not _still_acquired(t.state, t.now(unit)):
            t.change(unit, acquired="", acquisition=0)


def _still_acquired(state: State, unit: Unit) -> bool:
    if not unit.hex:
        return False
    if target := state.maybe(Unit, unit.acquired):
        return bool(where(state, target)) and aim(state, unit, target).sight.clear
    return bool(enemies_in(state, unit.acquired, unit.side)) and line_to(state, unit, unit.acquired).sight.clear
