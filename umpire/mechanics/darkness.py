"""Night on a measured table: sight reaches only so far, except to what stands in a lit area.

A game takes `NIGHT_SIGHT` among its options, with a rule called `night`, and asks `darkness` about each clear line.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.floors import Place
from umpire.boards.measured.terrain import Terrain
from umpire.boards.plane import HAIR, distance, tidy
from umpire.engine.fields import Number, Param
from umpire.engine.scene import Chip
from umpire.engine.state import Point, State, remembered
from umpire.engine.words import inches
from umpire.mechanics.shading import FINEST, filled

NIGHT_SIGHT = Param("night-sight", "Inches of sight at night (0 by day)", Number(0, 48), 0, "night")


class Darkness:
    """Distances are from centre to centre, as seen from above."""

    def __init__(self, terrain: Terrain, reach: int) -> None:
        self.reach = reach
        lights = [(one.level or 0, filled(one.outline)) for one in terrain.features if one.kind == "light"]
        self._lit = {level: shapely.union_all([lit for on, lit in lights if on == level]) for level, _ in lights}
        shapely.prepare(list(self._lit.values()))

    def is_lit(self, place: Place) -> bool:
        return place.level in self._lit and bool(shapely.intersects_xy(self._lit[place.level], *place.at))

    def hides(self, eye: Point, place: Place) -> bool:
        return distance(eye, place.at) > self.reach + HAIR and not self.is_lit(place)

    def spares(self, gaps: NDArray[np.float64], places: Sequence[Place]) -> NDArray[np.bool_]:
        """The opposite of `hides`, from the distances to some places, with a row for each eye."""
        lit = np.array([self.is_lit(one) for one in places], dtype=bool)
        return np.asarray((gaps <= self.reach + HAIR) | lit, dtype=bool)

    def leaves(self, by_day: BaseGeometry, eye: Point) -> BaseGeometry:
        """What is left of the ground that would be seen by day."""
        return by_day.intersection(shapely.union_all([self._near(eye), *self._lit.values()]))

    def lit_beyond(self, by_day: BaseGeometry, eye: Point) -> Iterator[tuple[Point, ...]]:
        """The outline of each patch that is seen only because it is lit."""
        patches = by_day.intersection(shapely.union_all(list(self._lit.values()))).difference(self._near(eye))
        for patch in shapely.get_parts(patches):
            if patch.area > FINEST:
                yield tuple(map(tidy, patch.exterior.coords[:-1]))

    def _near(self, eye: Point) -> BaseGeometry:
        return shapely.Point(eye).buffer(self.reach)


_darkness = remembered(8)(Darkness)


def darkness(state: State) -> Darkness | None:
    """None by day."""
    reach = state.option(NIGHT_SIGHT.id)
    return _darkness(state.get(Terrain, "terrain"), reach) if reach else None


def night_chips(state: State) -> Iterator[Chip]:
    if dark := darkness(state):
        yield Chip(f"Night: {inches(dark.reach)}", "info")
