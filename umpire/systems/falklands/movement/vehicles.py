"""Hatches, turrets and passengers."""

from collections.abc import Iterator

from umpire.boards.hexes.ground import called
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.state import State
from umpire.engine.words import compass
from umpire.systems.falklands.counters import counter, kind
from umpire.systems.falklands.fire.opportunity import opportunity_fire
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.movement.marching import arrive
from umpire.systems.falklands.movement.moves import WALKERS, ask_facing, may_move, pace
from umpire.systems.falklands.movement.routes import movement_factor, points_left
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.prompts import pick_units
from umpire.systems.falklands.seeing.checking import check_sightings
from umpire.systems.falklands.seeing.secrets import make_contact, report, watch
from umpire.systems.falklands.sequence.impulses import (
    activate,
    in_action,
    marked_already,
    not_activated,
    not_free,
    operating,
    unsteady,
)
from umpire.systems.falklands.stacks import enemies_in, friends_in, locked, overloaded, overstacked, passengers
from umpire.systems.falklands.tables import halved
from umpire.systems.falklands.wording import names


def _vehicle(state: State, unit: Unit) -> bool:
    return kind(state, unit) == "vehicle" and bool(unit.hex) and (operating(state, unit) or not state.clock.turn)


def _may_work_hatches(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from unsteady(unit)
    if state.clock.turn:
        yield from not_free(state, unit)


def _hatch_title(state: State, unit: Unit) -> str:
    return "Open the hatches" if unit.buttoned else "Button up"


@action("hatches", _hatch_title, Unit, applies=_vehicle, objections=_may_work_hatches, key="B")
async def hatches(c: Context, unit: Unit) -> None:
    if c.state.clock.turn:
        activate(c, unit, acts=False)
    c.change(unit, buttoned=not unit.buttoned)
    report(c, f"{unit.name} {'opens its hatches' if unit.buttoned else 'buttons up'}.", "open-buttoned", unit)


def _may_traverse(state: State, unit: Unit) -> Iterator[Refusal]:
    return may_move(state, unit) if state.clock.turn else iter(())


@action("turret", "Turn the turret", Unit, applies=_vehicle, objections=_may_traverse, key="R")
async def traverse(c: Context, unit: Unit) -> None:
    facing = await ask_facing(c, unit, "Which way does the turret turn?", "vehicle-arcs")
    if c.state.clock.turn:
        c.change(activate(c, unit), under_way=True, **{pace(unit): True})
    c.change(unit, turret=facing)
    report(c, f"{unit.name} turns its turret {compass(facing)}.", "vehicle-arcs", unit)


def _half(state: State, unit: Unit) -> int:
    return halved(movement_factor(state, unit))


def boarders(state: State, carrier: Unit) -> list[Unit]:
    here = [one for one in friends_in(state, carrier.place, carrier.side) if kind(state, one) in WALKERS]
    free = [one for one in here if (one.under_way or not one.marked) and not locked(state, one)]
    return [one for one in free if one.spent + _half(state, one) <= movement_factor(state, one)]


def may_transfer(state: State, carrier: Unit) -> Iterator[Refusal]:
    ground, hex = landscape(state).ground, carrier.in_hex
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


def _pay(c: Context, carrier: Unit) -> int:
    """A helicopter does one thing after its flight."""
    carrier, cost = activate(c, carrier), _half(c.state, carrier)
    drives_on = kind(c.state, carrier) == "vehicle"
    c.change(carrier, spent=carrier.spent + cost, party=carrier.id, under_way=drives_on, **{pace(carrier): True})
    return cost


async def _who(c: Context, among: list[Unit], title: str) -> list[Unit]:
    if len(among) == 1:
        await c.declare(f"{title} {among[0].name}.")
        return among
    return await pick_units(c, "passengers", among, 1, title=title, rule="transport")


def _carries(state: State, unit: Unit) -> bool:
    return in_action(state, unit) and counter(state, unit).capacity > 0


def _may_load(state: State, carrier: Unit) -> Iterator[Refusal]:
    if not boarders(state, carrier):
        yield Refusal("Nobody in its hex can board.", "transport", firm=True)
    yield from may_transfer(state, carrier)


@action("load", "Take on passengers", Unit, applies=_carries, objections=_may_load, key="L")
async def load(c: Context, carrier: Unit) -> None:
    boarding = await _who(c, boarders(c.state, carrier), "Who boards?")
    c.require(not overloaded(c.state, carrier, boarding), f"{carrier.name} has no room for so many.", "transport")
    cost = _pay(c, carrier)
    for unit in boarding:
        c.change(unit, moved=True, under_way=False, spent=unit.spent + _half(c.state, unit))
    watch(c)
    report(c, f"{carrier.name} takes on {names(boarding)}.", "transport", carrier, *boarding)
    for unit in boarding:
        c.change(unit, hex=None, carrier=carrier.id, activated="")
    await check_sightings(c)
    watch(c)
    await opportunity_fire(c, [carrier], cost or 1)


def leavers(state: State, carrier: Unit) -> list[Unit]:
    return [one for one in passengers(state, carrier) if one.spent + _half(state, one) <= movement_factor(state, one)]


def _may_unload(state: State, carrier: Unit) -> Iterator[Refusal]:
    if not leavers(state, carrier):
        yield Refusal("Nobody aboard can get out.", "transport", firm=True)
    yield from may_transfer(state, carrier)


@action("unload", "Unload", Unit, applies=_carries, objections=_may_unload, key="U")
async def unload(c: Context, carrier: Unit) -> None:
    place, side = carrier.place, carrier.side
    c.require(
        not enemies_in(c.known(side), place, side), f"There are enemies in {called(c.state, place)}.", "helicopters"
    )
    leaving = await _who(c, leavers(c.state, carrier), "Who gets out?")
    c.require(not overstacked(c.state, place, leaving), f"{called(c.state, place)} would be overstacked.", "stacking")
    if enemies_in(c.state, place, side) and not enemies_in(c.known(side), place, side):
        return make_contact(c, carrier, place)
    _pay(c, carrier)
    for unit in leaving:
        stands = {"hex": carrier.hex, "carrier": None, "activated": carrier.id, "party": ""}
        c.change(unit, moved=True, under_way=True, spent=unit.spent + _half(c.state, unit), **stands)
    leaving = [c.now(one) for one in leaving]
    report(c, f"{carrier.name} lands {names(leaving)} in {called(c.state, place)}.", "transport", carrier, *leaving)
    return await arrive(c, leaving, max(_half(c.state, one) for one in leaving))
