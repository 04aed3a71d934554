"""Which picture each counter, weapon and marker has."""

from umpire.engine.state.looks import Picture
from umpire.systems.falklands.tables import Counter, Kind, Weapon

COUNTERS: dict[Kind, Picture] = {
    "squad": "squad",
    "half-squad": "half-squad",
    "leader": "leader",
    "hero": "trooper",
    "sniper": "sniper",
    "medic": "medic",
    "chaplain": "chaplain",
    "helicopter": "helicopter",
    "plane": "plane",
    "ship": "ship",
}
MARKERS: dict[str, Picture] = {
    "mines": "mine",
    "smoke": "smoke",
    "wreck": "wreck",
    "starshell": "flare",
    "barrage": "barrage",
}


def counter_picture(row: Counter) -> Picture:
    if found := row.picture or COUNTERS.get(row.kind):
        return found
    if row.kind == "team":
        return "missile-team" if row.gun else "gunner"
    return "armoured-car" if row.drive != "tracked" else "tank" if row.gun else "carrier"


def weapon_picture(weapon: Weapon) -> Picture:
    return "machine-gun" if weapon.firepower else "missile" if weapon.anti_air or weapon.depletion else "rocket"
