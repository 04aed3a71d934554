"""How Hollywood WW2 takes part in the conformance suite."""

from tests.conformance.cases import all_but
from umpire.boards.measured.ground import ground
from umpire.mechanics.doors import SecretDoor
from umpire.systems.hollywood.lookups import mission
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Marker, Model
from umpire.systems.hollywood.secrets import knows

OPTIONS = [
    {
        "life-is-cheap": "both",
        "spread-hit": "flat",
        "blast-hits": "d6",
        "guard-arc": "360",
        "seen-intruder": 3,
        "hydra-heavies": 4,
        "spy-cover": "until-marker",
        "blinds": "on",
        "night-sight": 12,
    },
    {"life-is-cheap": "neither", "hidden-allies": "off", "rout-tests": "off", "hydra-heavies": 1},
]
HEARD = ["shoot", "aim", "group-fire"]


def twisted(state, side, rng):
    """Hidden models are moved and changed, and the markers that the side has not seen are shuffled.

    Those under blinds only change places.
    A secret door that it has not found is gone, and one that it knows of is found or forgotten by the enemy.
    """
    width, height = ground(state).size
    changes = {}
    blinded = [one for one in state.all(Model) if one.blind and one.at and not knows(side, one)]
    for model, other in zip(blinded, rng.sample(blinded, len(blinded)), strict=True):
        changes[model.id] = model.but(at=other.at, level=other.level, blind=other.blind)
    for model in state.all(Model):
        if model in blinded:
            continue
        if model.active and not knows(side, model):
            at = model.at and (round(rng.uniform(1, width - 1), 2), round(rng.uniform(1, height - 1), 2))
            changes[model.id] = model.but(at=at, prone=not model.prone, moved=not model.moved, fame=rng.randint(0, 3))
        elif model.side == AXIS == side and not model.shown:
            changes[model.id] = model.but(spied=not model.spied)
    for kind in ("objective", *["entrance"] * (side != AXIS)):
        markers = [one for one in state.all(Marker) if one.kind == kind and not (one.found and side == ALLIES)]
        contents = rng.sample([one.content for one in markers], len(markers))
        changes |= {one.id: one.but(content=new) for one, new in zip(markers, contents, strict=True)}
    for door in state.all(SecretDoor):
        enemy = ALLIES if side == AXIS else AXIS
        changes[door.id] = door.but(known_to=sorted({*door.known_to} ^ {enemy})) if side in door.known_to else None
    if side != ALLIES and mission(state).stealth:
        changes["mission"] = mission(state).but(muffled=mission(state).muffled + 1)
    new = state.after(changes)
    return None if new == state else new


def hidden(state, side):
    """Models not shown or spied, who has been spied, what a marker stands for, and whose noise is made or ignored.

    Both rosters are open, with their points.
    """
    for one in state:
        if one.tag == "model" and not (one.shown or one.side == side or (one.spied and side == ALLIES)):
            yield one, None if one.is_dummy else all_but(one, "last_seen", "profile", "points")
        elif one.tag == "model" and side == AXIS:
            yield one, ["spied"]
        elif one.tag == "marker" and not (one.found and side == ALLIES):
            yield one, ["found", "reached_by", *["content"] * (one.kind != "entrance" or side != AXIS)]
        elif one.tag == "secret-door":
            yield one, ["known_to"] if side in one.known_to else None
        elif one.tag == "mission" and side != ALLIES:
            yield one, ["muffled", "ignored"]
        elif one.tag == "noise":
            yield one, ["source"]
