"""The quick charts. Each calls the same rule as play on the table does."""

from umpire.engine.fields import Flag, Number, Param
from umpire.engine.rules import Chart, Context
from umpire.systems.hollywood.pluck import pluck_roll
from umpire.systems.hollywood.stealth import Clues, reaction_roll
from umpire.systems.hollywood.vehicles.boarding import DOOR, door_roll
from umpire.systems.hollywood.vehicles.damage import RESULTS, damage_roll
from umpire.systems.hollywood.wounds import chart, roll_to_wound


async def _reaction(c: Context, noise: int, far: bool, cover: bool) -> str:
    return (await reaction_roll(c, Clues(noise, far, cover))).outcome


async def _wound(c: Context, strength: int, grit: int) -> str:
    wounded, _ = await roll_to_wound(c, None, chart(c.state, strength, grit))
    return "wounded" if wounded else "unhurt"


async def _pluck(c: Context, pluck: int) -> str:
    return "pass" if await pluck_roll(c, pluck) else "fail"


CHARTS = (
    Chart(
        "guard-reaction",
        "Guard reaction",
        _reaction,
        (
            Param("noise", "Noise counters on the table", Number(0, 999), 1, "noise", required=True),
            Param("far", "The nearest is over 12″ away", Flag(), False, "guard-modifier"),
            Param("cover", "There is cover between", Flag(), False, "guard-modifier"),
        ),
        ("yawns", "looks-around", "patrol", "huh", "was-ist-das", "achtung"),
        "guard-reaction",
    ),
    Chart(
        "wound",
        "Roll to wound",
        _wound,
        (
            Param("strength", "Strength", Number(1, 10), 3, required=True),
            Param("grit", "Grit", Number(1, 10), 3, required=True),
        ),
        ("unhurt", "wounded"),
        "wound-chart",
    ),
    Chart(
        "pluck",
        "Pluck test",
        _pluck,
        (Param("pluck", "Pluck", Number(0, 10), 3, required=True),),
        ("fail", "pass"),
        "pluck-test",
    ),
    Chart("vehicle-door", "Getting in or out of a vehicle", door_roll, (), tuple(DOOR.values()), "door-roll"),
    Chart(
        "vehicle-damage",
        "Vehicle damage",
        damage_roll,
        (
            Param("light", "It already has light damage", Flag(), False, "damage-stacking"),
            Param("heavy", "It already has heavy damage", Flag(), False, "damage-stacking"),
            Param("unarmed", "It has no mounted weapon", Flag(), False, "damage-stacking"),
        ),
        tuple(RESULTS),
        "vehicle-damage",
    ),
)
