"""Why a wall stops a move: a door in it may be what is really in the way."""

import shapely

from umpire.boards.measured.ground import Crossing
from umpire.boards.measured.parts import OPENING_SLACK
from umpire.boards.measured.terrain import Feature, Terrain
from umpire.engine.errors import Refusal
from umpire.engine.state import State
from umpire.engine.words import capitalised
from umpire.mechanics.doors import name_of
from umpire.systems.hollywood.pieces import Model, Unit

NEAR_THE_DOOR = 0.5
GIVES_WAY_AT = 7
"""What a die and Strength must make to force a lock."""


def shut_door(state: State, mover: Unit, crossed: Crossing) -> Refusal | None:
    """For the door that the move runs into or, if the wall has no open one, the nearest that is in it."""
    if not isinstance(mover, Model) or mover.is_dummy:
        return None
    wall, spot = crossed.part.feature, shapely.Point(crossed.at)
    outline = shapely.LinearRing(wall.outline) if wall.is_area else shapely.LineString(wall.points)
    doors = [
        one
        for one in state.one(Terrain).features
        if one.kind == "door" and (one.level or 0) == mover.level and _line(one).distance(outline) <= OPENING_SLACK
    ]
    door = min(doors, key=lambda one: _line(one).distance(spot), default=None)
    if door is None or not door.is_closed:
        return None
    if _line(door).distance(spot) > NEAR_THE_DOOR and not all(one.is_closed for one in doors):
        return None
    name = capitalised(name_of(state, door))
    if not door.is_worked:
        return Refusal(f"{name} is shut, and no figure can open it.", "doors")
    how = "for half a move: stop within 1″ of it, and choose"
    if not door.locked:
        return Refusal(f"{name} is shut. {mover.name} can open it {how} Open.", "doors")
    if door.key == mover.side:
        return Refusal(f"{name} is locked. {mover.name} has the key, and can open it {how} Open.", "locked-doors")
    roll = f"A die and Strength must make {GIVES_WAY_AT}, and each try is noisy."
    return Refusal(f"{name} is locked. {mover.name} can try to break it {how} Force. {roll}", "locked-doors")


def _line(door: Feature) -> shapely.LineString:
    return shapely.LineString(door.points)
