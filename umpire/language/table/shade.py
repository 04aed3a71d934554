"""Where an enemy could stand and not be spotted, in a game that hides by sight."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from umpire.boards.hexes.grid import centre, corners
from umpire.boards.hexes.ground import hex_ground
from umpire.boards.measured.barrier import Barrier
from umpire.boards.measured.ground import Ground, ground
from umpire.boards.measured.terrain import Feature
from umpire.engine.progress import counted
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State, remembered
from umpire.language.game_file import GameFile
from umpire.language.table.definition import game_of
from umpire.language.table.ground import OPEN, blocking, kind_of
from umpire.language.table.hiding import sight_of, spots
from umpire.language.table.setting_up import size_of
from umpire.language.table.teams import allied
from umpire.language.table.units import actors
from umpire.mechanics.missions.places import on_hexes
from umpire.mechanics.shading import filled, seen_from, shade_beyond

MOST_AREAS = 40
"""Of those that block sight, only so many of the nearest are looked into."""


def shade(state: State, side: str) -> Iterator[Overlay]:
    game = game_of(state)
    if game.hidden.by != "sight" or not state.clock.turn:
        return
    watchers = [one for one in actors(state) if allied(state, side, one.side) and not one.dummy]
    if on_hexes(state):
        lit = (
            name for name in hex_ground(state).hexes if any(spots(state, one, one, centre(name)) for one in watchers)
        )
        seen = [filled(corners(name)) for name in lit]
    else:
        # Ranges are between bases, and the enemy's is taken to be an inch across.
        looking = counted(watchers, "Shading what is unseen")
        seen = [_outlook(game, ground(state), one.point, sight_of(state, one), one.base / 2 + 0.5) for one in looking]
    yield from shade_beyond(size_of(state), seen)


@remembered(256)
def _outlook(game: GameFile, table: Ground, eye: Point, sight: float, rims: float) -> BaseGeometry:
    reach, spot = min(max(sight, 0) + rims, math.hypot(*table.size)), shapely.Point(eye)
    stood_in = [part.feature for part in table.areas_at(eye)]
    near = table.within(eye, reach)
    screens = [one for one in near if kind_of(one) in blocking(game, "sight") and one.feature not in stood_in]

    def seen_past(feature: Feature | None) -> BaseGeometry:
        return seen_from(Barrier([one.shape for one in screens if one.feature is not feature]), eye, reach)

    areas = sorted((one for one in screens if one.is_area), key=lambda one: one.shape.distance(spot))[:MOST_AREAS]
    seen = shapely.union_all([seen_past(None), *(seen_past(one.feature).intersection(one.shape) for one in areas)])
    concealing = [one.shape for one in near if one.is_area and game.terrain.get(kind_of(one), OPEN).conceals]
    return seen.difference(shapely.union_all(concealing).difference(spot.buffer(game.hidden.close + rims)))
