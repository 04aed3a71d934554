"""Driving, and the Move action, which drives whatever has wheels and walks the rest."""

from collections.abc import Iterator, Sequence

from umpire.boards.plane import HAIR, length
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.state import Point, State
from umpire.engine.words import inches
from umpire.mechanics.measuring import how_far, map_objects, plotted
from umpire.mechanics.pieces import fielded
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.ground.bases import located, to_point, where
from umpire.systems.hollywood.ground.courses import SLACK, Course, fault, plot, top_speed
from umpire.systems.hollywood.ground.measuring import ask_way, at_an_exit, check_course, find_drive, shift
from umpire.systems.hollywood.ground.watching import bump, until_contact
from umpire.systems.hollywood.lookups import armoured, body, carrier, models, occupants, seated, stealthy
from umpire.systems.hollywood.missions.objectives import exits, get_away, may_leave
from umpire.systems.hollywood.movement.on_foot import may_move, walk
from umpire.systems.hollywood.noise import heard_from
from umpire.systems.hollywood.pieces import ALLIES, FAST, ON_ROAD, STEADY, Model, Unit, Vehicle
from umpire.systems.hollywood.turn.goes import its_go, playing
from umpire.systems.hollywood.vehicles.boarding import get_in, open_to
from umpire.systems.hollywood.wounds import disengage


def may_drive(state: State, vehicle: Vehicle) -> Iterator[Refusal]:
    driver = seated(state, vehicle, "driver")
    if driver is None and not vehicle.crewed:
        yield Refusal(f"Nobody is driving {vehicle.name}.", "crew", firm=True)
        return
    if driver and vehicle.body == "bike":
        yield from may_move(state, driver)
        return
    yield from its_go(state, driver or vehicle, "move")
    if vehicle.disabled or vehicle.lost_drive:
        harm = "is disabled" if vehicle.disabled else "has lost its drive"
        yield Refusal(f"{vehicle.name} {harm}.", "vehicle-damage")
    if state.clock.turn in vehicle.stalled:
        yield Refusal(f"{vehicle.name} cannot move this turn.", "vehicle-damage")
    if vehicle.moved:
        yield Refusal(f"{vehicle.name} has moved this turn.", "vehicle-move")
    if vehicle.stopped:
        yield Refusal("Someone got in or out this turn.", "boarding-halt")
    if driver and driver.stopped:
        yield Refusal(f"{driver.name} cannot drive this turn.", "seat-swap")
    if driver and driver.engaged:
        yield Refusal(f"{driver.name} is in a fight.", "vehicle-fight")


def cannot_drive(state: State, vehicle: Vehicle, course: Course) -> Iterator[Refusal | None]:
    if course.hurdles:
        yield Refusal(f"{vehicle.name} cannot cross the {course.hurdles[0].name}.", "driving")
    else:
        yield fault(state, vehicle, course)
    most = top_speed(state, course)
    if course.cost > most + SLACK:
        limit = inches(most) if most == ON_ROAD else f"{inches(most)}, or 18″ wholly on a road"
        yield Refusal(f"That is {inches(course.cost)}, and {vehicle.name} can move {limit}.", "vehicle-move")


async def _drive(c: Context, vehicle: Vehicle, waypoints: Sequence[Point], *, leaving: bool = False) -> None:
    course = await find_drive(c, vehicle, waypoints)
    loud = stealthy(c.state) and vehicle.side == ALLIES
    check_course(c, course, map_objects(c.state, cannot_drive(c.state, vehicle, course)), loud=loud)
    path, met = until_contact(c.state, vehicle, course.path)
    cost = length(path) if met else course.cost
    driven(c, vehicle, fast=cost > STEADY + HAIR, far=how_far(c.state, inches(cost)))
    await shift(c, vehicle, path)
    if met:
        bump(c, vehicle, met)
    if loud:
        heard_from(c, "driving", ALLIES, vehicle)
    if not met and may_leave(c.state, vehicle) and (leaving or at_an_exit(c.state, c.now(vehicle))):
        get_away(c, vehicle)


def driven(c: Context, vehicle: Vehicle, *, fast: bool, far: str = "") -> None:
    """What a drive does to the vehicle and to those aboard."""
    barred = "vehicle-move" if fast else ""
    c.change(vehicle, moved=True, spent=0.5, barred=vehicle.barred or barred)
    for one in occupants(c.state, vehicle):
        c.change(one, spent=max(one.spent, 0.5), barred=one.barred or barred)
        if one.seat == "driver":
            leapt_in = "door-roll" if one.just_boarded else ""
            c.change(one, moved=True, barred=one.barred or barred or leapt_in)
    _shake_off(c, vehicle)
    announce(c, f"{vehicle.name} drives{far}{', too fast for anyone to fire' if fast else ''}.", "vehicle-move")


def _shake_off(c: Context, vehicle: Vehicle) -> None:
    """A vehicle is never engaged, so it leaves behind whoever charged it or its passengers."""
    for one in models(c.state):
        if one.assaulting == vehicle.id or (one.aboard == vehicle.id and one.engaged):
            disengage(c, one)
            announce(c, f"{vehicle.name} pulls away, and {one.name}'s fight is off.", "vehicle-fight")


def _mover(state: State, unit: Unit) -> Unit:
    """Who makes the move: a car for its driver, and a rider for his bike."""
    if isinstance(unit, Vehicle):
        return unit if armoured(unit) else seated(state, unit, "driver") or unit
    vehicle = carrier(state, unit)
    return vehicle if armoured(vehicle) else unit


def _may_go(state: State, unit: Unit) -> Iterator[Refusal]:
    mover = _mover(state, unit)
    if isinstance(unit, Model) and mover is not unit and unit.seat != "driver":
        yield Refusal(f"{unit.name} is not driving.", "crew", firm=True)
    elif isinstance(mover, Vehicle):
        yield from may_drive(state, mover)
    elif isinstance(mover, Model):
        yield from may_move(state, mover)


def _title(state: State, unit: Unit) -> str:
    mover = _mover(state, unit)
    return "Drive" if isinstance(mover, Vehicle) else "Ride" if carrier(state, mover) else "Move"


@action("move", _title, Unit, applies=playing, objections=_may_go, key="M", gesture="drag")
async def move(c: Context, unit: Unit) -> None:
    mover = _mover(c.state, unit)
    if isinstance(mover, Vehicle):
        await _drive(c, mover, await ask_way(c, mover, FAST))
    elif isinstance(mover, Model):
        waypoints = await ask_way(c, body(c.state, mover), mover.allowance)
        vehicles = located(c.state, fielded(c.state, Vehicle))
        under = [one for one in vehicles if not to_point(c.state, one, waypoints[-1]) and open_to(c.state, mover, one)]
        await (get_in(c, mover, under[0]) if under else walk(c, mover, waypoints))


def _has_a_way_out(state: State, unit: Unit) -> bool:
    return playing(state, unit) and may_leave(state, body(state, unit))


@action("leave", "Leave the table", Unit, applies=_has_a_way_out, objections=_may_go, key="L")
async def leave(c: Context, unit: Unit) -> None:
    state, mover, start = c.state, _mover(c.state, unit), where(c.state, unit)
    ways = plotted(state, lambda: exits(state, start)[:2], [start])
    if not ways:
        raise Refusal("This scenario has no way off the table.", "table-edge", firm=True)
    way = min(ways, key=lambda one: plot(state, body(state, mover), [one], ON_ROAD).cost)
    if isinstance(mover, Vehicle):
        await _drive(c, mover, [way], leaving=True)
    elif isinstance(mover, Model):
        await walk(c, mover, [way], leaving=True)
