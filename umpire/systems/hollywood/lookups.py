"""The questions that every chapter asks of the state: who is in play, who is aboard what, who is fighting whom."""

from collections.abc import Container
from typing import TypeGuard, TypeVar

from umpire.boards.measured.terrain import Placed
from umpire.engine.state import State
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Mission, Model, Round, Unit, Vehicle, VehicleSeat
from umpire.systems.hollywood.tables import Trait

P = TypeVar("P", bound=Placed)


def mission(state: State) -> Mission:
    return state.get(Mission, "mission")


def this_round(state: State) -> Round:
    return state.get(Round, "round")


def stealthy(state: State) -> bool:
    """Whether this is a stealth mission in which the alarm has not been raised."""
    now = mission(state)
    return now.stealth and not now.alarm


def other(side: str | None) -> str:
    return AXIS if side == ALLIES else ALLIES


def models(state: State, side: str | None = None) -> list[Model]:
    """The models in play, of one side or of both."""
    return state.where(Model, _in_play_for, side)


def _in_play_for(model: Model, side: str | None) -> bool:
    return (side is None or model.side == side) and model.status == "active"


def people(state: State) -> list[Model]:
    """Every model but the decoys, in play or not."""
    return state.where(Model, _is_real)


def _is_real(model: Model) -> bool:
    return not model.is_dummy


def fighters(state: State) -> list[Model]:
    return [one for one in models(state) if one.fighting]


def opponents(state: State, unit: Unit) -> list[Model]:
    ids = unit.engaged if type(unit) is Model else ()
    return [one for id in ids if (one := state.maybe(Model, id)) and one.active]


def carrier(state: State, unit: Placed) -> Vehicle | None:
    return state.maybe(Vehicle, unit.aboard) if type(unit) is Model else None


def body(state: State, unit: P) -> P | Vehicle:
    """What stands on the table: the piece, or whatever it is riding."""
    return carrier(state, unit) or unit


def occupants(state: State, vehicle: Vehicle) -> list[Model]:
    return [one for one in state.all(Model) if one.aboard == vehicle.id]


def party(state: State, unit: Unit) -> list[Model]:
    """A model, or those aboard a vehicle."""
    return occupants(state, unit) if isinstance(unit, Vehicle) else [state.get(Model, unit.id)]


def seated(state: State, vehicle: Vehicle, seat: VehicleSeat) -> Model | None:
    return next((one for one in occupants(state, vehicle) if one.seat == seat), None)


def gunner(state: State, vehicle: Vehicle) -> Model | None:
    """In a vehicle with nobody else to fire, whoever has just got in at the wheel is as near to the guns."""
    driver = seated(state, vehicle, "driver")
    newcomer = driver if driver and driver.just_boarded and not vehicle.crewed else None
    return seated(state, vehicle, "gunner") or newcomer


def free_seat(state: State, vehicle: Vehicle) -> VehicleSeat:
    """A boarder takes the guns of a tank that has a crew to drive it, and otherwise the wheel."""
    seats: tuple[VehicleSeat, ...] = ("driver",)
    if vehicle.body == "closed":
        seats = ("gunner", "driver") if vehicle.crewed else ("driver", "gunner")
    return next((seat for seat in seats if not seated(state, vehicle, seat)), "passenger")


def enclosed(state: State, unit: Unit) -> bool:
    return (vehicle := carrier(state, unit)) is not None and vehicle.body == "closed"


def armoured(unit: Unit | None) -> TypeGuard[Vehicle]:
    return isinstance(unit, Vehicle) and unit.body != "bike"


def has(unit: Unit | None, trait: Trait) -> TypeGuard[Model]:
    return type(unit) is Model and trait in unit.traits


def undercover(unit: Unit) -> bool:
    return type(unit) is Model and unit.undercover


def unclashed(id: str, taken: Container[str]) -> str:
    """An id of the game's own beside those of pieces, which may be anything without a slash."""
    return f"{id}/" if id in taken else id
