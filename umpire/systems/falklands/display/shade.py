"""The hexes to which a side has no line of sight, in a double-blind game."""

from collections.abc import Iterator

import shapely

from umpire.boards.hexes.grid import corners
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.mechanics.shading import FINEST, shade_over
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.seeing.secrets import blind
from umpire.systems.falklands.seeing.spotting import eyes, line_to
from umpire.systems.falklands.stacks import on_map


def shade(known: State, side: str) -> Iterator[Overlay]:
    if blind(known):
        watchers = [unit for unit in on_map(known, side) if eyes(known, unit)]
        hexes = landscape(known).ground.hexes
        unseen = (hex for hex in hexes if not any(line_to(known, unit, hex).sight.clear for unit in watchers))
        cells = [shapely.Polygon(corners(hex)).buffer(FINEST / 4, join_style="mitre") for hex in unseen]
        yield from shade_over(shapely.union_all(cells))
