"""How the console makes room for the map: the last result goes under the roster, or the roster is folded away."""

from collections.abc import Sequence
from typing import NamedTuple

from ui.console.result import HEIGHT, NARROW_HEIGHT
from ui.tally.plan import planned
from ui.tally.squads import Squad
from umpire.engine.scene import Board

TOOLS, EDGES = 40, 16
"""Pixels: the tools beside the map or under it, and the margins round it."""
NARROWEST_LEFT, THREE_COLUMNS, WIDEST_LEFT = 240, 344, 400
ROUND_THE_TILES = 19, 56
"""What else the roster's column holds, across and down."""


class Room(NamedTuple):
    """`left` is the width of the roster's column, or 0 to fold it. With `aside`, the last result is at its foot."""

    left: int
    aside: bool = False
    hides_nothing: bool = True


def room_for(board: Board, turn: int, squads: Sequence[Squad], width: int, height: int, usual: int) -> Room:
    """For a larger map, in the space that it shares with a roster of the `usual` width."""
    across, down = (board.height, board.width) if turn % 180 else (board.width, board.height)

    def scale(left: int, strip: int) -> float:
        space = width - left - EDGES, height - strip - EDGES
        return max(min((space[0] - x) / across, (space[1] - y) / down) for x, y in ((TOOLS, 0), (0, TOOLS)))

    def holds_all(left: int) -> bool:
        room = height - NARROW_HEIGHT - ROUND_THE_TILES[1]
        return planned(squads, left - ROUND_THE_TILES[0], room, record_sheets=False).height <= room

    if usual < NARROWEST_LEFT or scale(usual, 0) < scale(0, HEIGHT):
        return Room(0, hides_nothing=False)
    spare = max(usual, min(int(width - TOOLS - EDGES - scale(usual, 0) * across), WIDEST_LEFT))
    for left in (spare, max(spare, THREE_COLUMNS)):
        if scale(left, 0) > scale(usual, HEIGHT) and holds_all(left):
            return Room(left, aside=True)
    return Room(spare, aside=True, hides_nothing=False)
