"""What a side cannot see."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import compress

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.barrier import Barrier
from umpire.boards.measured.floors import Place, house_at
from umpire.boards.measured.ground import Ground, ground
from umpire.engine.progress import counted
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State, remembered
from umpire.mechanics.pieces import fielded
from umpire.mechanics.shading import Outlook, seen_from, shade_beyond
from umpire.systems.hollywood.ground.bases import RAISED, solid
from umpire.systems.hollywood.ground.sight import Eye, Sight, eyes_of, sight
from umpire.systems.hollywood.ground.watching import lookouts
from umpire.systems.hollywood.pieces import AXIS, Model
from umpire.systems.hollywood.scene.cones import horizon
from umpire.systems.hollywood.secrets import hiding

SQUARE = 2
"""What is seen over the top of things is tried at the middle of squares this wide."""


def shade(known: State, side: str) -> Iterable[Overlay]:
    """While the Allies hide, only guards and leaders are looking for them."""
    table = ground(known)
    watchers = lookouts(known) if side == AXIS and hiding(known) else fielded(known, Model, side)
    eyes = counted(eyes_of(known, watchers), "Shading what is unseen")
    return shade_beyond(table.size, (_outlook(sight(known), *eye) for eye in eyes))


@remembered(512)
def _outlook(lines: Sight, at: Point, level: int, facing: float | None) -> Outlook:
    def in_this_light(by_day: BaseGeometry) -> BaseGeometry:
        return lines.dark.leaves(by_day, at) if lines.dark else by_day

    if level:
        return in_this_light(_from_upstairs(lines, Eye(at, level, facing)))
    find = _from_the_ground(lines, at, facing)
    return cache(lambda: in_this_light(find()))


def _from_upstairs(lines: Sight, eye: Eye) -> BaseGeometry:
    """His own floor, and what he overlooks less the dead ground behind lower things."""
    table, house = lines.table, house_at(lines.table, eye.at)
    seen = seen_from(horizon(table, eye.at, eye.level), eye.at, sum(table.size), eye.facing)
    indoors = house.shape if house else shapely.Polygon()
    outdoors = seen.difference(indoors)
    patches = [part for square in _squares(table) if (part := square.intersection(outdoors)).area]
    middles = [Place((middle.x, middle.y)) for middle in shapely.point_on_surface(patches)]
    (shown,) = lines.grid([eye], middles)
    return shapely.union_all([seen.intersection(indoors), *compress(patches, shown)])


def _from_the_ground(lines: Sight, at: Point, facing: float | None) -> Callable[[], BaseGeometry]:
    table = lines.table
    if not lines.footing(at):
        level = cache(partial(seen_from, table.barrier(solid), at, sum(table.size), facing))
        heights = [(area, area.point_on_surface()) for area in _high_squares(table)]
    else:
        underfoot = table.areas_at(at)
        others = Barrier([part.shape for part in table.parts if solid(part) and part not in underfoot])
        level = cache(partial(seen_from, others, at, sum(table.size), facing))
        heights = [(area, area.centroid) for area in _squares(table) if not level().contains(area)]
    (seen,) = lines.grid([Eye(at, 0, facing)], [Place((middle.x, middle.y)) for _, middle in heights])
    high = [area for (area, _), is_seen in zip(heights, seen, strict=True) if is_seen]
    return lambda: shapely.union_all([level(), *high])


@remembered(4)
def _squares(table: Ground) -> list[BaseGeometry]:
    across, down = (np.arange(0, length, SQUARE) for length in table.size)
    return [shapely.box(x, y, x + SQUARE, y + SQUARE) for x in across for y in down]


@remembered(4)
def _high_squares(table: Ground) -> list[BaseGeometry]:
    high = shapely.union_all([one.shape for one in table.parts if one.is_area and one.kind in (*RAISED, "hill")])
    return [part for square in _squares(table) if (part := square.intersection(high)).area]
