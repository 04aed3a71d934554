"""Driving, and the actions that move a piece however it travels."""

from collections.abc import Iterator, Sequence

from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, length
from umpire.engine.errors import Refusal
from umpire.engine.fields import INCHES, Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import Point, State
from umpire.engine.words import inches
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood import missions
from umpire.systems.hollywood.boarding import get_in, open_to
from umpire.systems.hollywood.courses import SLACK, Course, fault, plot
from umpire.systems.hollywood.measuring import to_point, where
from umpire.systems.hollywood.movement import allowance, ask_way, body, bump, draw, may_move, shift, walk
from umpire.systems.hollywood.noise import make_noise
from umpire.systems.hollywood.order import its_go, playing
from umpire.systems.hollywood.pieces import ALLIES, Model, Unit, Vehicle, carrier, models, occupants, seated, stealthy
from umpire.systems.hollywood.watching import until_contact
from umpire.systems.hollywood.wounds import armoured, disengage

STEADY, FAST, ON_ROAD = 8.0, 12.0, 18.0
SPEED = Pick((Option("steady", "Up to 8″, and may fire"), Option("fast", "Further, and may not")))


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
        yield Refusal(
            f"{vehicle.name} {'is disabled' if vehicle.disabled else 'has lost its drive'}.", "vehicle-damage"
        )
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


async def _survey_drive(c: Context, vehicle: Vehicle, waypoints: Sequence[Point]) -> Course:
    if c.state.measuring != "map":
        speed = await c.find("speed", SPEED, lambda: "steady", default="steady", title="Speed", rule="vehicle-move")
        return Course([where(c.state, vehicle), *waypoints], STEADY if speed == "steady" else FAST)
    course = plot(c.state, vehicle, waypoints, ON_ROAD)
    on_road = ground(c.state).inches_in(course.path, lambda part: part.kind == "road") >= length(course.path) - 0.1
    most = ON_ROAD if on_road else FAST
    blocked = [Refusal(f"{vehicle.name} cannot cross the {one.name}.", "driving") for one in course.hurdles[:1]]
    problem = next(iter(blocked), None) or fault(c.state, vehicle, course)
    draw(c, course, course.cost <= most + SLACK and not problem, stealthy(c.state) and vehicle.side == ALLIES)
    note = f"of {inches(most)}"
    cost = await c.find(
        "distance", INCHES, lambda: course.cost, default=STEADY, title="Move", note=note, rule="vehicle-move"
    )
    c.heed([problem])
    limit = f"{inches(most)}{'' if on_road else ', or 18″ wholly on a road'}"
    c.require(cost <= most + SLACK, f"That is {inches(cost)}, and {vehicle.name} can move {limit}.", "vehicle-move")
    return Course(course.path, cost)


async def _drive(c: Context, vehicle: Vehicle, waypoints: Sequence[Point], *, leaving: bool = False) -> None:
    course = await _survey_drive(c, vehicle, waypoints)
    path, met = until_contact(c.state, vehicle, course.path, length(course.path))
    cost = length(path) if met else course.cost
    barred = "vehicle-move" if cost > STEADY + HAIR else ""
    c.change(vehicle, moved=True, spent=0.5, barred=vehicle.barred or barred)
    for one in occupants(c.state, vehicle):
        leapt_in = "door-roll" if one.seat == "driver" and "door" in one.tried and one.moved else ""
        c.change(
            one,
            spent=max(one.spent, 0.5),
            barred=one.barred or barred or leapt_in,
            moved=one.moved or one.seat == "driver",
        )
    _shake_off(c, vehicle)
    far = f" {inches(cost)}" if c.state.measuring == "map" else ""
    announce(c, f"{vehicle.name} drives{far}{', too fast for anyone to fire' if barred else ''}.", "vehicle-move")
    await shift(c, vehicle, path)
    if met:
        bump(c, vehicle, met)
    if vehicle.side == ALLIES:
        make_noise(c, "driving", path[-1], ALLIES)
    at_exit = leaving or (c.state.measuring != "none" and missions.is_exit(c.state, path[-1]))
    if at_exit and not met and missions.may_leave(c.state, vehicle):
        missions.leave(c, vehicle)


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
    return vehicle if vehicle and armoured(vehicle) else unit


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
        waypoints = await ask_way(c, body(c.state, mover), allowance(mover))
        vehicles = [one for one in c.state.all(Vehicle) if one.at and c.state.measuring != "none"]
        under = [one for one in vehicles if not to_point(c.state, one, waypoints[-1]) and open_to(c.state, mover, one)]
        await (get_in(c, mover, under[0]) if under else walk(c, mover, waypoints))


def _best_exit(state: State, mover: Unit) -> list[Point]:
    piece = carrier(state, mover) or mover
    ways = missions.exits(state, where(state, piece))[:2]
    return sorted(ways, key=lambda way: plot(state, piece, [way], ON_ROAD).cost)[:1]


@action(
    "leave",
    "Leave the table",
    Unit,
    applies=lambda state, unit: playing(state, unit) and missions.may_leave(state, carrier(state, unit) or unit),
    objections=_may_go,
    key="L",
)
async def leave(c: Context, unit: Unit) -> None:
    mover, start = _mover(c.state, unit), where(c.state, unit)
    way = [start] if c.state.measuring == "none" else _best_exit(c.state, mover)
    if not way:
        raise Refusal("This scenario has no way off the table.", "table-edge", firm=True)
    if isinstance(mover, Vehicle):
        await _drive(c, mover, way, leaving=True)
    elif isinstance(mover, Model):
        await walk(c, mover, way, leaving=True)
