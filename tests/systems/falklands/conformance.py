"""What the conformance suite needs to know of this game."""

from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.pieces import Headquarters, Marker, SightRulings, Unit
from umpire.systems.falklands.seeing.secrets import in_view
from umpire.systems.falklands.stacks import stacks

OPTIONS = [
    {
        "double-blind": False,
        "lvtp-thermal": True,
        "ordnance-d8": False,
        "mixed-d8": False,
        "resiliency-always": True,
        "forced-miss-depletion": False,
        "thermal-any-target": False,
        "flash-mines": False,
        "roads-open": True,
        "starshell-radius": 2,
    }
]
OFF_THE_COUNTER = (
    "depleted", "arrives", "edge", "strikes", "acquired", "acquired_with", "acquisition", "activated", "party",
    "under_way", "spent", "used", "found",
)  # fmt: skip


def twisted(state, side, rng):
    """Moves hidden mines and unseen units, and changes their state and the enemy's stocks."""
    if state.clock.over or side not in state.sides:
        return None
    enemy, seen = state.enemy(side), in_view(state, side)
    ground = landscape(state).ground
    empty = [hex for hex in ground.hexes if hex not in stacks(state)]
    changes = {}
    for one in state.all(Marker):
        if one.kind == "mines" and one.side == enemy and not one.revealed:
            changes[one.id] = one.but(hex=rng.choice(empty), firepower=3)
    for one in state.all(Headquarters):
        if one.side == enemy:
            changes[one.id] = one.but(missions=(*one.missions, 9))
    for one in state.all(Unit):
        if one.side == enemy and not one.out:
            changes[one.id] = one.but(depleted=not one.depleted)
            if one.id not in seen:
                changes[one.id] = one.but(wounded=not one.wounded, weapons=())
    state = state.after(changes)
    for one in state.all(Unit):
        if one.side == enemy and one.hex and one.id not in seen and not one.fired:
            elsewhere = state.after({one.id: one.but(hex=rng.choice(empty), level=0)})
            if in_view(elsewhere, side).keys() == seen.keys():
                state = elsewhere
    return state


def hidden(state, side):
    """Units and mines not seen, what is not printed on a counter, the enemy's own records, and who holds what."""
    seen = in_view(state, side)
    yield from ((one, None) for one in state.all(SightRulings))
    for one in state:
        if one.tag == "unit" and one.side != side:
            yield one, OFF_THE_COUNTER if one.id in seen else None
        elif one.tag == "marker" and one.kind in ("mines", "weapon") and one.side != side and not one.revealed:
            yield one, None
        elif one.tag == "objective":
            yield one, ["holder", "believed"]
        elif (one.tag == "headquarters" and one.side != side) or (one.tag == "sighting" and one.watcher != side):
            yield one, None
