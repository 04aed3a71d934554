"""What a wound does to a vehicle, and to those aboard."""

from umpire.engine.dice import D6
from umpire.engine.lots import at_random
from umpire.engine.readings import total
from umpire.engine.table import Table
from umpire.systems.hollywood.measuring import free_spot, where
from umpire.systems.hollywood.noise import make_noise
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle, occupants
from umpire.systems.hollywood.rolls import FLOURISH, FUMBLE, feat
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.tables import tables
from umpire.systems.hollywood.wounds import UNHURT, WOUNDED, hurt_by_fall, suffer

RESULTS = {
    "stalled": "Stalled",
    "light": "Light damage",
    "lost-drive": "Loses its drive",
    "lost-weapon": "Loses a weapon",
    "disabled": "Disabled",
    "explodes": "Destroyed",
}
TABLE = {1: "stalled", 2: "stalled", 3: "light", 4: "heavy", 5: "disabled", 6: "explodes"}


async def damage_roll(t: Table, light: bool, heavy: bool, unarmed: bool, by: str | None = None) -> str:
    reading = total().then(TABLE.__getitem__)
    result = await t.roll("damage", D6, reading, by=by, title="Vehicle damage", rule="vehicle-damage")
    if result != "heavy" and not (result == "light" and light):
        return result
    if heavy:
        return "disabled"
    second = total().then(lambda n: n <= 3, "1-3 its drive, 4-6 a weapon")
    drive = await t.roll("heavy-damage", D6, second, by=by, title="Heavy damage", rule="vehicle-damage")
    return "lost-drive" if drive or unarmed else "lost-weapon"


async def harm(t: Table, victim: Unit, wounds: int, by: str | None, *, shooting: bool = False) -> str:
    """Applies wounds to a model or a vehicle, and says how it ends."""
    if isinstance(victim, Model):
        return await suffer(t, victim, wounds, shooting=shooting)
    outcome = UNHURT
    for _ in range(wounds):
        if (vehicle := t.state.get(Vehicle, victim.id)).active:
            outcome = await _wound_vehicle(t, vehicle, by)
    return outcome


async def _wound_vehicle(t: Table, vehicle: Vehicle, by: str | None) -> str:
    vehicle = t.change(vehicle, wounds=max(0, vehicle.wounds - 1))
    if vehicle.wounds:
        tell(t, f"{vehicle.name} loses a Wound and has {vehicle.wounds} left.", "vehicle-armour")
        return WOUNDED
    if vehicle.body == "bike":
        tell(t, f"{vehicle.name} is wrecked.", "bike")
        for rider in occupants(t.state, vehicle):
            await thrown(t, rider)
        t.change(vehicle, status="out", at=None)
        return RESULTS["explodes"]
    result = await damage_roll(t, vehicle.light, vehicle.heavy or vehicle.disabled, not vehicle.equipment, by)
    if vehicle.disabled and result != "explodes":
        tell(t, f"{vehicle.name} is already disabled, and suffers nothing worse.", "vehicle-damage")
        return UNHURT
    await apply_damage(t, vehicle, result)
    return RESULTS[result]


async def apply_damage(t: Table, vehicle: Vehicle, result: str) -> None:
    soon = t.state.clock.turn + 1
    match result:
        case "stalled":
            t.change(vehicle, stalled=(*vehicle.stalled, soon))
            text = "takes no lasting harm, but cannot move next turn"
        case "light":
            t.change(vehicle, light=True, stalled=(*vehicle.stalled, soon), silenced=(*vehicle.silenced, soon))
            text = "is lightly damaged, and cannot move or shoot next turn"
        case "lost-drive":
            t.change(vehicle, heavy=True, lost_drive=True)
            text = "is heavily damaged and loses its drive"
        case "lost-weapon":
            lost = await at_random(t, vehicle.equipment, "Which weapon is lost", "vehicle-damage")
            kept = tuple(one for one in vehicle.equipment if one != lost)
            t.change(vehicle, heavy=True, equipment=kept, lost_weapons=(*vehicle.lost_weapons, lost))
            row = tables(t.state).weapons.get(lost)
            text = f"is heavily damaged and loses its {row.name if row else lost}"
        case "disabled":
            t.change(vehicle, disabled=True)
            text = "is disabled, and will never move or fire again"
        case _:
            return await _explode(t, vehicle)
    return tell(t, f"{vehicle.name} {text}.", "vehicle-damage")


async def _explode(t: Table, vehicle: Vehicle) -> None:
    tell(t, f"{vehicle.name} explodes!", "vehicle-explodes")
    t.change(vehicle, status="out", crewed=False, side=None, wounds=0)
    make_noise(t, "explosion", where(t.state, vehicle), t.side)
    for passenger in occupants(t.state, vehicle):
        await suffer(t, passenger, 1)
        if t.now(passenger).active:
            step_down(t, passenger)
            tell(t, f"{passenger.name} staggers from the wreck.", "vehicle-explodes", passenger)


def step_down(t: Table, model: Model) -> Model:
    """Puts a model on its feet beside whatever it was riding in."""
    return t.change(model, aboard=None, seat="passenger", at=free_spot(t.state, model, where(t.state, t.now(model))))


async def thrown(t: Table, rider: Model) -> None:
    result = await feat(t, rider, "thrown-rider", f"{rider.name}: Thrown Rider", "thrown-rider")
    step_down(t, rider)
    landing = {FUMBLE: "lands hard", FLOURISH: "lands running"}.get(result, "lands dazed")
    tell(t, f"{rider.name} is thrown from the bike and {landing}.", "thrown-rider", rider)
    if result != FLOURISH:
        t.change(rider, stopped=True, barred="thrown-rider", prone=result == FUMBLE)
    if result == FUMBLE:
        await hurt_by_fall(t, rider, 2, 1, "thrown-rider")
