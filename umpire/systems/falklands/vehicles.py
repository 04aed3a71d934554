"""Hatches, turrets and passengers."""

from collections.abc import Iterator

from umpire.engine.actions import action
from umpire.engine.errors import Refusal
from umpire.engine.fields import PickMany
from umpire.engine.state import State
from umpire.engine.table import Table, piece_option
from umpire.engine.words import compass, listed
from umpire.systems.falklands.counters import (
    counter,
    enemies_in,
    friends_in,
    kind,
    locked,
    overloaded,
    overstacked,
    passengers,
)
from umpire.systems.falklands.impulses import activate, marked_already, not_activated, operating, unsteady
from umpire.systems.falklands.marching import arrive
from umpire.systems.falklands.movement import WALKERS, ask_facing, may_move, pace
from umpire.systems.falklands.opportunity import make_contact, opportunity_fire
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.routes import movement_factor, points_left
from umpire.systems.falklands.secrets import report, watch
from umpire.systems.falklands.sight import landscape
from umpire.systems.falklands.tables import halved


def _vehicle(state: State, unit: Unit) -> bool:
    return kind(state, unit) == "vehicle" and bool(unit.hex) and (operating(state, unit) or not state.clock.turn)


def _may_work_hatches(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from unsteady(unit)
    if state.clock.turn:
        yield from not_activated(state, unit)
        yield from marked_already(unit)


def _hatch_title(state: State, unit: Unit) -> str:
    return "Open the hatches" if unit.buttoned else "Button up"


@action("hatches", _hatch_title, Unit, applies=_vehicle, objections=_may_work_hatches, key="B")
async def hatches(t: Table, unit: Unit) -> None:
    if t.state.clock.turn:
        activate(t, unit, acts=False)
    t.change(unit, buttoned=not unit.buttoned)
    report(t, f"{unit.name} {'opens its hatches' if unit.buttoned else 'buttons up'}.", "open-buttoned", unit)


def _may_traverse(state: State, unit: Unit) -> Iterator[Refusal]:
    return may_move(state, unit) if state.clock.turn else iter(())


@action("turret", "Turn the turret", Unit, applies=_vehicle, objections=_may_traverse, key="R")
async def traverse(t: Table, unit: Unit) -> None:
    facing = await ask_facing(t, unit, "Which way does the turret turn?", "vehicle-arcs")
    if t.state.clock.turn:
        t.change(activate(t, unit), under_way=True, **{pace(unit): True})
    t.change(unit, turret=facing)
    report(t, f"{unit.name} turns its turret {compass(facing)}.", "vehicle-arcs", unit)


def _half(state: State, unit: Unit) -> int:
    return halved(movement_factor(state, unit))


def boarders(state: State, carrier: Unit) -> list[Unit]:
    here = [one for one in friends_in(state, carrier.place, carrier.side) if kind(state, one) in WALKERS]
    free = [one for one in here if (one.under_way or not one.marked) and not locked(state, one)]
    return [one for one in free if one.spent + _half(state, one) <= movement_factor(state, one)]


def may_transfer(state: State, carrier: Unit) -> Iterator[Refusal]:
    ground, hex = landscape(state).ground, carrier.hex or ""
    yield from not_activated(state, carrier)
    if not carrier.under_way:
        yield from marked_already(carrier)
    if kind(state, carrier) == "helicopter":
        landing = ground.surface(hex) in ("clear", "beach") or hex in ground.roads
        if carrier.flying or not landing:
            yield Refusal("It must hover over Clear, Road or Beach.", "helicopters")
    elif points_left(state, [carrier], carrier.assault_move) < _half(state, carrier):
        yield Refusal(f"That takes half of {carrier.name}'s MF, and it has less left.", "transport")
    if ground.surface(hex) == "water":
        yield Refusal("Passengers board and leave on land.", "transport")


def _pay(t: Table, carrier: Unit) -> int:
    """A helicopter does one thing after its flight."""
    carrier, cost = activate(t, carrier), _half(t.state, carrier)
    drives_on = kind(t.state, carrier) == "vehicle"
    t.change(carrier, spent=carrier.spent + cost, party=carrier.id, under_way=drives_on, **{pace(carrier): True})
    return cost


async def _who(t: Table, among: list[Unit], title: str) -> list[Unit]:
    if len(among) == 1:
        await t.declare(f"{title} {among[0].name}.")
        return among
    field, ids = PickMany(tuple(piece_option(one) for one in among), 1), [one.id for one in among]
    ids = await t.choose("passengers", field, by=t.side, default=ids, title=title, rule="transport")
    return [one for one in among if one.id in ids]


def _carries(state: State, unit: Unit) -> bool:
    return operating(state, unit) and bool(unit.hex) and counter(state, unit).capacity > 0


def _may_load(state: State, carrier: Unit) -> Iterator[Refusal]:
    if not boarders(state, carrier):
        yield Refusal("Nobody in its hex can board.", "transport", firm=True)
    yield from may_transfer(state, carrier)


@action("load", "Take on passengers", Unit, applies=_carries, objections=_may_load, key="L")
async def load(t: Table, carrier: Unit) -> None:
    boarding = await _who(t, boarders(t.state, carrier), "Who boards?")
    t.require(not overloaded(t.state, carrier, boarding), f"{carrier.name} has no room for so many.", "transport")
    cost = _pay(t, carrier)
    for unit in boarding:
        t.change(unit, moved=True, under_way=False, spent=unit.spent + _half(t.state, unit))
    watch(t)
    report(t, f"{carrier.name} takes on {listed(one.name for one in boarding)}.", "transport", carrier, *boarding)
    for unit in boarding:
        t.change(unit, hex=None, carrier=carrier.id, activated="")
    watch(t)
    await opportunity_fire(t, [carrier], cost or 1)


def leavers(state: State, carrier: Unit) -> list[Unit]:
    return [one for one in passengers(state, carrier) if one.spent + _half(state, one) <= movement_factor(state, one)]


def _may_unload(state: State, carrier: Unit) -> Iterator[Refusal]:
    if not leavers(state, carrier):
        yield Refusal("Nobody aboard can get out.", "transport", firm=True)
    yield from may_transfer(state, carrier)


@action("unload", "Unload", Unit, applies=_carries, objections=_may_unload, key="U")
async def unload(t: Table, carrier: Unit) -> None:
    place, side = carrier.place, carrier.side
    t.require(not enemies_in(t.known(side), place, side), f"There are enemies in {place}.", "helicopters")
    leaving = await _who(t, leavers(t.state, carrier), "Who gets out?")
    t.require(not overstacked(t.state, place, leaving), f"{place} would be overstacked.", "stacking")
    if enemies_in(t.state, place, side) and not enemies_in(t.known(side), place, side):
        return make_contact(t, carrier, place)
    _pay(t, carrier)
    for unit in leaving:
        stands = {"hex": carrier.hex, "level": 0, "carrier": None, "activated": carrier.id, "party": ""}
        t.change(unit, moved=True, under_way=True, spent=unit.spent + _half(t.state, unit), **stands)
    leaving = [t.now(one) for one in leaving]
    report(t, f"{carrier.name} lands {listed(one.name for one in leaving)} in {place}.", "transport", carrier, *leaving)
    return await arrive(t, leaving, max(_half(t.state, one) for one in leaving))
