"""Refuses what a scenario, Add or Adjust gives, if the rules could make nothing of it."""

from umpire.engine.errors import BadInput
from umpire.engine.state import Entity, State
from umpire.engine.state.scenario import one_of
from umpire.mechanics.pieces import fielded
from umpire.systems.hollywood.lookups import has, models, occupants, other
from umpire.systems.hollywood.pieces import SIDES, Marker, Model, Round, Unit, Vehicle
from umpire.systems.hollywood.shooting.weapons import BARS
from umpire.systems.hollywood.tables import tables

CONTENTS = {"objective": ("diary", "map", "grenades", "blank"), "entrance": ("entrance", "decoy")}


def vet(state: State, was: Entity | None, now: Entity) -> None:
    """Only the fields that have changed, so that an old game's faults do not stop it from being adjusted."""
    for field, (what, known) in vocabulary(state, now).items():
        value = getattr(now, field)
        if value and value != getattr(was, field, None):
            for one in value if isinstance(value, tuple) else [value]:
                one_of(one, known, what)
    if isinstance(now, Model):
        one_of(now.side or "nobody", SIDES, "side")
        if now.aboard and now.aboard != getattr(was, "aboard", None):
            _check_ride(state, now, state.get(Vehicle, now.aboard))
    if isinstance(now, Vehicle) and now.seats < len(occupants(state, now)):
        raise BadInput(f"{now.name} has more aboard than that")


def vocabulary(state: State, entity: Entity) -> dict[str, tuple[str, list[str]]]:
    """For each field that names something: what that is, and the names that there are."""
    data, words = tables(state), dict[str, tuple[str, list[str]]]()
    if isinstance(entity, Unit):
        weapon = "weapon", list(data.weapons)
        words |= {"equipment": weapon, "reloading": weapon, "barred": ("rule that bars shooting", list(BARS))}
        words["used"] = "weapon or trait", [*data.weapons, "true-grit"]
    if isinstance(entity, Model):
        vehicle = "vehicle", [one.id for one in fielded(state, Vehicle)]
        words |= {"aboard": vehicle, "assaulting": vehicle, "profile": ("profile", list(data.profiles))}
        words["engaged"] = "enemy", [one.id for one in models(state, other(entity.side))]
        words["entry"] = "marker", [one.id for one in state.all(Marker)]
    if isinstance(entity, Vehicle):
        words |= {"lost_weapons": weapon, "profile": ("profile", list(data.vehicles))}
    if isinstance(entity, Marker):
        words["content"] = f"{entity.kind} content", ["unknown", *CONTENTS.get(entity.kind, ())]
        words["dropped_by"] = "model", [one.id for one in state.all(Model)]
    if isinstance(entity, Round):
        words |= {"drop": ("side", list(SIDES)), "waiting": ("side", list(SIDES))}
    return words


def _check_ride(state: State, model: Model, vehicle: Vehicle) -> None:
    others = [one for one in occupants(state, vehicle) if one.id != model.id]
    if model.at:
        raise BadInput(f"to put {model.id!r} aboard, clear its place on the table too")
    if has(model, "large-target"):
        raise BadInput(f"{model.id!r} is too big for any vehicle")
    if len(others) >= vehicle.seats:
        raise BadInput(f"there is no seat left for {model.id!r} in {vehicle.name}")
    if any(one.side != model.side for one in others) or (vehicle.crewed and vehicle.side != model.side):
        raise BadInput(f"{model.id!r} cannot be aboard {vehicle.name}, which the enemy holds")
