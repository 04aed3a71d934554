"""What a side cannot see, under hidden movement."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from umpire.boards.measured.ground import ground
from umpire.engine.progress import counted
from umpire.engine.scene import Overlay
from umpire.engine.state import State, remembered
from umpire.mechanics.shading import seen_from, shade_beyond
from umpire.systems.galilee.figures import Place, standing
from umpire.systems.galilee.ground.town import Town, town
from umpire.systems.galilee.secrets import HIDDEN


def shade(known: State, side: str) -> Iterable[Overlay]:
    if not known.option(HIDDEN):
        return ()
    size = ground(known).size
    figures = counted(standing(known, side), "Shading what is unseen")
    return shade_beyond(size, (_outlook(town(known), sum(size), *one.place) for one in figures))


@remembered(256)
def _outlook(streets: Town, reach: float, at: tuple[float, float], level: int) -> BaseGeometry:
    """The streets, the floor that he is on, and the ground floors of other buildings."""
    own = streets.room(Place(at, level))
    outdoors = seen_from(streets.between(own, None), at, reach)
    seen = [outdoors.difference(shapely.union_all([one.shape for one in streets.buildings]))]
    for number, building in enumerate(streets.buildings):
        room = own if own and own[0] == number else (number, 0)
        if room == own or outdoors.dwithin(building.shape, 0.1):
            seen.append(seen_from(streets.between(own, room), at, reach).intersection(building.shape))
    return shapely.union_all(seen)
