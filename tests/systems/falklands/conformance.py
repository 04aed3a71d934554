"""What the conformance suite needs to know of this game."""

from umpire.systems.falklands.counters import stacks
from umpire.systems.falklands.pieces import Headquarters, Marker, Unit
from umpire.systems.falklands.secrets import in_view
from umpire.systems.falklands.sight import landscape

OPTIONS = [
    {
        "double-blind": False,
        "lvtp-thermal": True,
        "ordnance-d8": True,
        "mixed-d8": False,
        "resiliency-always": True,
        "forced-miss-depletion": False,
        "thermal-any-target": True,
        "starshell-radius": 2,
    }
]


def twisted(state, side, rng):
    """Moves hidden mines and unseen units, and changes their state and the enemy's stocks."""
    if state.clock.over or side not in state.sides:
        return None
    enemy, seen = state.enemy(side), in_view(state, side)
    empty = [hex for hex in landscape(state).ground.hexes if hex not in stacks(state)]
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
