"""From the ground that a side's figures can see to the shade over the rest."""

from collections.abc import Callable, Iterable, Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.barrier import Barrier
from umpire.engine.scene import SHADE, Overlay
from umpire.engine.state import Point, remembered
from umpire.engine.views.shading import Unmerged

FINEST = 0.04
"""Slivers and bends smaller than this many inches are not drawn."""

Outlook = BaseGeometry | Callable[[], BaseGeometry]
"""The ground that one figure sees, or a way to find it in any thread: `seen_from` is one, and no rule of sight is."""


def filled(corners: Iterable[Point]) -> BaseGeometry:
    """The ground inside an outline, even one that touches itself."""
    ring = list(corners)
    outline = shapely.Polygon(ring if len(ring) > 2 else ())
    return shapely.make_valid(outline, method="structure", keep_collapsed=False)


def seen_from(screens: Barrier, eye: Point, reach: float, facing: float | None = None) -> BaseGeometry:
    """All round or, with a `facing`, the front half."""
    return filled(screens.outlook(eye, reach, facing or 0, 360 if facing is None else 180)[facing is None :])


def shade_beyond(size: tuple[float, float], seen: Iterable[Outlook]) -> Unmerged:
    """While the same objects are `seen`, as when only the enemy has moved, it is the same shade."""
    return _beyond(size, *seen)


@remembered(8)
def _beyond(size: tuple[float, float], *seen: Outlook) -> Unmerged:
    def merge() -> Iterator[Overlay]:
        lit = shapely.union_all([one() if callable(one) else one for one in seen])
        return shade_over(shapely.box(0, 0, *size).difference(lit))

    return Unmerged(merge)


def shade_over(unseen: BaseGeometry) -> Iterator[Overlay]:
    """One polygon, to be filled even-odd: it goes out to each ring from its first corner, and back the same way."""
    tidied = unseen.buffer(-FINEST, join_style="mitre").buffer(FINEST, join_style="mitre").simplify(FINEST)
    rings = [shapely.get_coordinates(ring).round(2).tolist() for ring in shapely.get_rings(shapely.get_parts(tidied))]
    if points := tuple((x, y) for ring in rings for x, y in (*ring, rings[0][0])):
        yield Overlay("shade", points, layer=SHADE)
