"""What a wound does to a vehicle, and to those aboard."""

from umpire.engine.dice import D6, total
from umpire.engine.rules import Context
from umpire.mechanics.rolls import at_random
from umpire.systems.hollywood.ground.bases import step_down, where
from umpire.systems.hollywood.lookups import occupants
from umpire.systems.hollywood.noise import make_noise
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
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


async def damage_roll(c: Context, light: bool, heavy: bool, unarmed: bool, by: str | None = None) -> str:
    def read(die: int) -> str:
        """Light damage on light is heavy, and heavy on heavy disables."""
        result = "heavy" if TABLE[die] == "light" and light else TABLE[die]
        return "disabled" if result == "heavy" and heavy else result

    def chart(result: str) -> str:
        return RESULTS.get(result, "Heavy damage")

    reading = total().then(read)
    result = await c.roll("damage", D6, reading, by=by, title="Vehicle damage", rule="vehicle-damage", chart=chart)
    if result != "heavy":
        return result
    second = total().then(lambda n: n <= 3, "1-3 its drive, 4-6 a weapon")
    drive = await c.roll("heavy-damage", D6, second, by=by, title="Heavy damage", rule="vehicle-damage")
    return "lost-drive" if drive or unarmed else "lost-weapon"


async def harm(c: Context, victim: Unit, wounds: int, by: str | None, *, shooting: bool = False) -> str:
    """Applies wounds to a model or a vehicle, and says how it ends."""
    if isinstance(victim, Model):
        return await suffer(c, victim, wounds, shooting=shooting)
    outcome = UNHURT
    for _ in range(wounds):
        if (vehicle := c.state.get(Vehicle, victim.id)).active:
            outcome = await _wound_vehicle(c, vehicle, by)
    return outcome


async def _wound_vehicle(c: Context, vehicle: Vehicle, by: str | None) -> str:
    vehicle = c.change(vehicle, wounds=max(0, vehicle.wounds - 1))
    if vehicle.wounds:
        tell(c, f"{vehicle.name} loses a Wound and has {vehicle.wounds} left.", "vehicle-armour")
        return WOUNDED
    if vehicle.body == "bike":
        tell(c, f"{vehicle.name} is wrecked.", "bike")
        for rider in occupants(c.state, vehicle):
            await thrown(c, rider)
        c.change(vehicle, status="out", at=None)
        return RESULTS["explodes"]
    result = await damage_roll(c, vehicle.light, vehicle.heavy or vehicle.disabled, not vehicle.equipment, by)
    if vehicle.disabled and result != "explodes":
        tell(c, f"{vehicle.name} is already disabled, and suffers nothing worse.", "vehicle-damage")
        return UNHURT
    await apply_damage(c, vehicle, result)
    return RESULTS[result]


async def apply_damage(c: Context, vehicle: Vehicle, result: str) -> None:
    soon = c.state.clock.turn + 1
    match result:
        case "stalled":
            c.change(vehicle, stalled=(*vehicle.stalled, soon))
            text = "takes no lasting harm, but cannot move next turn"
        case "light":
            c.change(vehicle, light=True, stalled=(*vehicle.stalled, soon), silenced=(*vehicle.silenced, soon))
            text = "is lightly damaged, and cannot move or shoot next turn"
        case "lost-drive":
            c.change(vehicle, heavy=True, lost_drive=True)
            text = "is heavily damaged and loses its drive"
        case "lost-weapon":
            lost = await at_random(c, vehicle.equipment, "Which weapon is lost", "vehicle-damage")
            kept = tuple(one for one in vehicle.equipment if one != lost)
            c.change(vehicle, heavy=True, equipment=kept, lost_weapons=(*vehicle.lost_weapons, lost))
            row = tables(c.state).weapons.get(lost)
            text = f"is heavily damaged and loses its {row.name if row else lost}"
        case "disabled":
            c.change(vehicle, disabled=True)
            text = "is disabled, and will never move or fire again"
        case _:
            return await _explode(c, vehicle)
    return tell(c, f"{vehicle.name} {text}.", "vehicle-damage")


async def _explode(c: Context, vehicle: Vehicle) -> None:
    tell(c, f"{vehicle.name} explodes!", "vehicle-explodes")
    c.change(vehicle, status="out", crewed=False, side=None, wounds=0)
    make_noise(c, "explosion", where(c.state, vehicle), c.side)
    for passenger in occupants(c.state, vehicle):
        await suffer(c, passenger, 1)
        if c.now(passenger).active:
            step_down(c, passenger)
            tell(c, f"{passenger.name} staggers from the wreck.", "vehicle-explodes", passenger)


async def thrown(c: Context, rider: Model) -> None:
    result = await feat(c, rider, "thrown-rider", f"{rider.name}: Thrown Rider", "thrown-rider")
    step_down(c, rider)
    landing = {FUMBLE: "lands hard", FLOURISH: "lands running"}.get(result, "lands dazed")
    tell(c, f"{rider.name} is thrown from the bike and {landing}.", "thrown-rider", rider)
    if result != FLOURISH:
        c.change(rider, stopped=True, barred="thrown-rider", prone=result == FUMBLE)
    if result == FUMBLE:
        await hurt_by_fall(c, rider, 2, 1, "thrown-rider")
