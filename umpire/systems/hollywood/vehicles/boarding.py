"""Getting in and out of vehicles, on and off bikes, and changing seats."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.fields import pick
from umpire.engine.rules import Context, action
from umpire.engine.state import State
from umpire.mechanics.measuring import plotted
from umpire.mechanics.pieces import fielded
from umpire.systems.hollywood.ground.bases import TOUCH, step_down, where, within
from umpire.systems.hollywood.ground.measuring import is_so, way_beside
from umpire.systems.hollywood.ground.sight import sight
from umpire.systems.hollywood.ground.watching import show
from umpire.systems.hollywood.lookups import carrier, free_seat, has, occupants, other, seated
from umpire.systems.hollywood.movement.on_foot import may_move, survey, travel
from umpire.systems.hollywood.pieces import Model, Vehicle
from umpire.systems.hollywood.rolls import FLOURISH, FUMBLE, SUCCESS, feat
from umpire.systems.hollywood.secrets import knows, tell
from umpire.systems.hollywood.turn.goes import its_go, playing
from umpire.systems.hollywood.vehicles.damage import thrown

DOOR = {FUMBLE: "stuck", SUCCESS: "stops", FLOURISH: "heroic"}


async def door_roll(c: Context, model: Model | None = None) -> str:
    return DOOR[await feat(c, model, "door", "The door roll", "door-roll")]


def _closed_to(state: State, model: Model, vehicle: Vehicle) -> Refusal | None:
    aboard = [one for one in occupants(state, vehicle) if knows(model.side, one)]
    if any(one.side != model.side for one in aboard) or (vehicle.crewed and vehicle.side == other(model.side)):
        return Refusal(f"The enemy holds {vehicle.name}.", "crew")
    return Refusal(f"{vehicle.name} is full.", "vehicles") if len(aboard) >= vehicle.seats else None


def open_to(state: State, model: Model, vehicle: Vehicle) -> bool:
    return vehicle.active and not (model.aboard or model.is_dummy) and _closed_to(state, model, vehicle) is None


def _may_use_door(state: State, model: Model) -> Iterator[Refusal]:
    yield from its_go(state, model, "move")
    if has(model, "large-target"):
        yield Refusal(f"{model.name} is too big for any vehicle.", "large-target")
    if model.engaged:
        yield Refusal(f"{model.name} is in a fight.", "charge")
    elif model.prone:
        yield Refusal(f"{model.name} is prone.", "prone")
    if model.stopped or "door" in model.tried:
        yield Refusal(f"{model.name} can do no more this phase.", "door-roll")


def _could_board(state: State, model: Model) -> bool:
    on_foot = playing(state, model) and not (model.aboard or model.is_dummy)
    return on_foot and model.alerted and bool(fielded(state, Vehicle))


@action("board", "Get in", Model, applies=_could_board, objections=_may_use_door, key="B")
async def board(c: Context, model: Model) -> None:
    vehicle = await c.pick("target", fielded(c.state, Vehicle), by=model.side, title="Which vehicle?", rule="door-roll")
    await get_in(c, model, vehicle)


async def get_in(c: Context, model: Model, vehicle: Vehicle) -> None:
    """Walks up to the vehicle if need be, and tries the door."""
    c.heed([*_may_use_door(c.state, model), _closed_to(c.state, model, vehicle)])
    leaping = vehicle.body == "bike" and _above(c.state, model, vehicle)
    state, title = c.state, f"Already touching {vehicle.name}"
    near = plotted(state, lambda: within(state, model, vehicle, TOUCH), model.moved)
    if not (leaping or await is_so(c, "touching", title, near)):
        c.require(not model.moved, f"{model.name} is not touching {vehicle.name}.", "door-roll")
        spot = way_beside(state, model, vehicle)
        if not await travel(c, model, await survey(c, model, spot)) or c.now(model).stopped:
            return None
    if lurkers := [one for one in occupants(c.state, vehicle) if not knows(model.side, one)]:
        for lurker in lurkers:
            show(c, lurker)
        return tell(c, f"{model.name} finds the enemy already in {vehicle.name}.", "hidden-contact", model)
    model = c.change(model, tried=(*c.now(model).tried, "door"))
    return await (_mount(c, model, vehicle, leaping) if vehicle.body == "bike" else _enter(c, model, vehicle))


def _above(state: State, model: Model, bike: Vehicle) -> bool:
    """Whether a model is placed to try Saddle Up!"""
    footing = sight(state).footing
    higher = footing(where(state, model)) > footing(where(state, bike))
    return plotted(state, lambda: higher and within(state, model, bike, 2), False)


async def _enter(c: Context, model: Model, vehicle: Vehicle) -> None:
    result = await door_roll(c, model)
    if result == "stuck":
        c.change(model, stopped=True)
        return tell(c, f"{model.name} finds the door of {vehicle.name} stuck.", "door-roll", model)
    seat = free_seat(c.state, vehicle)
    c.change(model, at=None, aboard=vehicle.id, seat=seat, moved=True, spent=max(0.5, model.spent))
    c.change(model, tried=(*model.tried, "boarded"))
    if result == "heroic":
        deed = "drive or fire" if seat == "driver" else "fire"
        return tell(c, f"{model.name} leaps into {vehicle.name} as {seat}, ready to {deed}.", "door-roll", model)
    _halt(c, model, vehicle)
    text = f"{model.name} gets into {vehicle.name} as {seat}, and can do no more this turn."
    return tell(c, text, "door-roll", model)


def _halt(c: Context, model: Model, vehicle: Vehicle) -> None:
    c.change(model, stopped=True, barred="door-roll")
    c.change(vehicle, stopped=True)


async def _mount(c: Context, model: Model, bike: Vehicle, leaping: bool) -> None:
    rule = "saddle-up" if leaping else "bike-mount"
    result = await feat(c, model, "mount", "Saddle Up!" if leaping else f"Mount {bike.name}", rule)
    c.change(model, stopped=result != FLOURISH, moved=result != FLOURISH, spent=max(model.spent, 0.01))
    if result != FUMBLE or leaping:
        c.change(model, at=None, aboard=bike.id, seat="driver")
    deed = {FUMBLE: "fails to mount", SUCCESS: "mounts", FLOURISH: "springs onto"}[result]
    tell(c, f"{model.name} {deed} {bike.name}{' and may ride on' if result == FLOURISH else ''}.", rule, model)
    if result == FUMBLE and leaping:
        await thrown(c, c.now(model))


def _aboard(state: State, model: Model) -> bool:
    return playing(state, model) and carrier(state, model) is not None


@action("alight", "Get out", Model, applies=_aboard, objections=_may_use_door, key="B")
async def alight(c: Context, model: Model) -> None:
    vehicle = c.state.get(Vehicle, model.aboard or "")
    c.change(model, tried=(*model.tried, "door"))
    if vehicle.body == "bike":
        step_down(c, model)
        return tell(c, f"{model.name} gets off {vehicle.name}.", "bike-mount", model)
    result = await door_roll(c, model)
    if result == "stuck":
        return tell(c, f"{model.name} finds the door of {vehicle.name} stuck.", "door-roll", model)
    step_down(c, model)
    if result == "heroic":
        c.change(model, moved=False, spent=max(model.spent, 0.01))
        return tell(c, f"{model.name} leaps out of {vehicle.name}, and may keep moving.", "door-roll", model)
    _halt(c, model, vehicle)
    return tell(c, f"{model.name} gets out of {vehicle.name}, and can do no more this turn.", "door-roll", model)


def _may_swap(state: State, model: Model) -> Iterator[Refusal]:
    yield from may_move(state, model)
    if (vehicle := carrier(state, model)) and vehicle.moved and model.seat == "driver":
        yield Refusal(f"{model.name} has driven this turn.", "seat-swap")


def _has_seats(state: State, model: Model) -> bool:
    return _aboard(state, model) and state.get(Vehicle, model.aboard or "").seats > 1


@action("swap-seat", "Change seat", Model, applies=_has_seats, objections=_may_swap, key="X")
async def swap_seat(c: Context, model: Model) -> None:
    vehicle = c.state.get(Vehicle, model.aboard or "")
    seats = ("driver", "gunner" if vehicle.body == "closed" else "passenger")
    field = pick(*(seat for seat in seats if seat != model.seat))
    seat = await c.choose("seat", field, by=model.side, title="To which seat?", rule="seat-swap")
    displaced = seated(c.state, vehicle, seat) if seat != "passenger" else None
    for one, new in [(model, seat), *([(displaced, model.seat)] if displaced else [])]:
        c.change(one, seat=new, moved=True, stopped=True, spent=1, barred="seat-swap")
        tell(c, f"{one.name} spends the move becoming the {new} of {vehicle.name}.", "seat-swap", one)
