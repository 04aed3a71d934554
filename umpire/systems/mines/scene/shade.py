"""What a side's men cannot see, which is where a mine goes unwatched."""

from collections.abc import Iterable
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.barrier import Barrier
from umpire.boards.measured.terrain import WALLED
from umpire.boards.plane import towards
from umpire.engine.progress import counted
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State, remembered
from umpire.mechanics.shading import filled, seen_from, shade_beyond
from umpire.systems.mines.ground.terrain import ARMS_REACH, STEP, Land, land
from umpire.systems.mines.roster import men
from umpire.systems.mines.tables import number

RAYS = 240


def shade(known: State, side: str) -> Iterable[Overlay]:
    field, depth = land(known), number(known, "woods-depth")
    watchers = counted(men(known, side), "Shading what is unseen")
    return shade_beyond(field.ground.size, (_outlook(field, man.spot, depth) for man in watchers))


@remembered(256)
def _outlook(field: Land, eye: Point, depth: float) -> BaseGeometry:
    """A man at a wall of his building sees out through it, and anyone at a wall is seen from outside."""
    parts, reach, home = field.ground.parts, sum(field.ground.size), field.building_at(eye)
    walls = [shapely.LineString(wall) for wall in pairwise((*home.outline, home.outline[0]))] if home else []
    windows = shapely.union_all([one for one in walls if one.dwithin(shapely.Point(eye), ARMS_REACH)]).buffer(2 * STEP)
    opaque = [one.shape for one in parts if one.kind == "wall" or field.going(one).blocks_sight]
    edges = [(one.boundary if one.area else one).difference(windows) for one in opaque]
    seen = seen_from(Barrier([one for one in edges if not one.is_empty]), eye, reach)
    indoors = shapely.union_all([one.shape for one in parts if one.is_area and one.kind in WALLED])
    seen = seen.union(seen.difference(indoors).buffer(ARMS_REACH).intersection(indoors))
    woods = shapely.union_all([one.shape for one in parts if one.is_area and one.kind == "woods"])
    if woods.is_empty:
        return seen
    rim = shapely.Point(eye).buffer(reach, quad_segs=RAYS // 4).exterior.coords
    return seen.intersection(filled(_through(woods, eye, (x, y), depth) for x, y in rim))


def _through(woods: BaseGeometry, eye: Point, end: Point, depth: float) -> Point:
    """Where a line has passed through as much wood as can be seen through."""
    start = shapely.Point(eye)
    for stretch in sorted(shapely.get_parts(shapely.LineString((eye, end)).intersection(woods)), key=start.distance):
        if stretch.length > depth:
            return towards(eye, end, start.distance(stretch) + depth)
        depth -= stretch.length
    return end
