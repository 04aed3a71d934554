"""How Walking Mines takes part in the conformance suite."""

from tests.conformance.cases import all_but
from umpire.systems.mines.pieces import Charge, Force, Soldier, Zombie

OPTIONS = [{"weather": "heavy-rain", "friction-counts-all-actions": True}]
IN_SECRET = ["gut-check", "fuse", "count", "cord"]


def twisted(state, side, rng):
    """The enemy's mines have other fuses and other zombies, and the side's own unseen mines have done other things."""
    if state.clock.over:
        return None
    changes = {}
    charges = state.all(Charge)
    spare = [zombie.id for zombie in state.all(Zombie) if all(charge.zombie != zombie.id for charge in charges)]
    rng.shuffle(spare)
    for charge in charges:
        changed = {}
        if charge.side != side:
            changed = _other_fuse(state, charge, rng)
        elif not charge.watched:
            changed = {"burnt": charge.burnt + 1, "unseen_moves": charge.unseen_moves + 1}
        unknown = not charge.watched if charge.side == side else not charge.noticed
        if unknown and spare and charge.zombie in state:
            changed["zombie"] = spare.pop()
        if changed:
            changes[charge.id] = charge.but(**changed)
    for man in state.all(Soldier):
        if man.side != side:
            changes[man.id] = man.but(steeled=not man.steeled)
    for force in state.all(Force):
        if force.side != side:
            changes[force.id] = force.but(made=(*force.made, "decaying-dead"), mines=force.mines + 1)
    return state.after(changes)


def _other_fuse(state, charge, rng):
    return {
        "fuse": rng.choice([fuse for fuse in ("pressure", "friction", "pull", "remote") if fuse != charge.fuse]),
        "count": rng.choice([2, 4, 6, 8]),
        "cord": rng.randint(16, 30),
        "anchor": (rng.uniform(0, 36), rng.uniform(0, 36)),
        "controller": rng.choice([man.id for man in state.all(Soldier) if man.side == charge.side] or [None]),
        "watched": not charge.watched,
    }


def hidden(state, side):
    """How the enemy makes mines, all but the look of those noticed, and what its own do when nobody watches."""
    for one in state:
        if one.tag == "charge" and one.side != side:
            yield one, all_but(one, "zombie", "at", "explosive") if one.noticed else None
        elif one.tag == "charge":
            yield one, ["unseen_moves", "noticed", "overlooked_on", *["zombie", "at", "burnt"] * (not one.watched)]
        elif one.tag == "soldier" and one.side != side:
            yield one, ["steeled", "fitting"]
        elif one.tag == "force" and one.side != side:
            yield one, ["mines", "made"]
