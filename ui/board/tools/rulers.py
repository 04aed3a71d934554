"""Lengths as the players count them: in inches, in the game's own unit, or in hexes."""

from collections.abc import Sequence
from itertools import pairwise

from umpire.boards.hexes.grid import apart
from umpire.boards.plane import distance, length
from umpire.engine.scene import Board, Cell
from umpire.engine.state import Point
from umpire.engine.words import inches, plural


def cell_at(board: Board, point: Point) -> Cell:
    return min(board.cells, key=lambda cell: distance(cell.centre, point))


def snapped(board: Board, point: Point) -> Point:
    """The nearest point on the table or, on a hex map, the middle of a hex."""
    if board.cells:
        return cell_at(board, point).centre
    return min(max(point[0], 0), board.width), min(max(point[1], 0), board.height)


def measured(board: Board, path: Sequence[Point]) -> str:
    if board.cells:
        names = [cell_at(board, point).name for point in path]
        return plural(sum(apart(a, b) for a, b in pairwise(names)), "hex", "hexes")
    if board.unit == "″":
        return inches(length(path))
    return f"{round(length(path) / board.unit_inches, 1):g} {board.unit} · {inches(length(path))}"
