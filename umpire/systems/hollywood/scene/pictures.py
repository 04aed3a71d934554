"""Which picture each piece has."""

from umpire.engine.state.looks import Picture
from umpire.systems.hollywood.pieces import Model, Vehicle
from umpire.systems.hollywood.tables import HollywoodTables, WeaponRow

VEHICLES: dict[str, Picture] = {"bike": "bike", "armoured-car": "armoured-car", "light-tank": "tank", "tank": "tank"}
PISTOL_RANGE = 12


def model_picture(model: Model, data: HollywoodTables) -> Picture:
    row = data.profiles.get(model.profile)
    if row and row.picture:
        return row.picture
    arms = [one for id in model.equipment if (one := data.weapons.get(id)) and one.kind not in ("melee", "gear")]
    if "large-target" in model.traits:
        return "brute" if arms else "beast"
    if any(one.kind == "shield" for one in arms):
        return "hero"
    if "leader" in model.traits:
        return "leader"
    return _armed_with(arms[0], scoped="scope" in model.equipment) if arms else "agent"


def _armed_with(weapon: WeaponRow, *, scoped: bool) -> Picture:
    if weapon.kind == "blast" or weapon.minimum:
        return "launcher"
    if weapon.rifle:
        return "sniper" if scoped else "rifleman"
    if weapon.silent:
        return "archer"
    if weapon.kind == "shot" and weapon.shots == 1:
        return "agent" if weapon.range <= PISTOL_RANGE else "rifleman"
    heavy = weapon.penalty == "full" or (weapon.kind == "shot" and weapon.range > PISTOL_RANGE)
    return "gunner" if heavy else "trooper"


def vehicle_picture(vehicle: Vehicle, data: HollywoodTables) -> Picture:
    row = data.vehicles.get(vehicle.profile)
    return VEHICLES.get(row.outline if row else "", "car")
