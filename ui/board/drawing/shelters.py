"""What is drawn round several tokens: the walls of the bunker that they are in, and the tray of an open stack."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import shapely
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from ui.board.drawing.lens import FIGURES, VEHICLES, Box, Stamp, bounds, pen, polygon, rect_of, use
from ui.board.drawing.poses import Pose
from ui.theme import DARK, INK
from ui.widgets.glyphs import fill_round
from umpire.engine.scene import Board
from umpire.engine.state import Point, remembered

CONCRETE, FLOOR = "#b4b2a8", "#2a2b2c"
OPEN = FIGURES + 0.45
"""The depth of a tray, which covers its neighbours."""


def shelter_stamps(poses: Sequence[Pose], board: Board) -> Iterator[Stamp]:
    bunkers, opened = _bunker_hexes(board), defaultdict[object, list[Pose]](list)
    walled = defaultdict[object, list[Pose]](list)
    for pose in poses if bunkers else (one for one in poses if one.opened or one.inside):
        token = pose.token
        if pose.opened:
            opened[token.at].append(pose)
        elif pose.inside or (token.at in bunkers and token.shape == "counter" and token.facing is None):
            walled[token.carrier if pose.inside else token.at].append(pose)
    for pose in poses if walled else ():
        if pose.token.id in walled and not pose.token.ghost:
            walled[pose.token.id].append(pose)
    for group in walled.values():
        wall = max(3.5, max(pose.half[0] for pose in group) * 0.2)
        yield Stamp(VEHICLES, _round(group, 2 * wall + 3), _paint_walls, (_round(group, wall / 2 + 2), wall))
    for group in opened.values():
        yield Stamp(OPEN, _round(group, 7), _paint_tray, (_round(group, 5),))


@remembered(8)
def _bunker_hexes(board: Board) -> frozenset[Point]:
    shapes = [one for one in board.shapes if board.cells and one.kind == "bunker" and len(one.points) > 2]
    areas = [shapely.Polygon(one.points) for one in shapes]
    return frozenset(cell.centre for area in areas for cell in board.cells if shapely.contains_xy(area, *cell.centre))


def _round(group: Sequence[Pose], margin: float) -> Box:
    return bounds((corner for pose in group for corner in (pose.box[:2], pose.box[2:])), margin)


def _paint_walls(painter: QPainter, box: Box, wall: float) -> None:
    """With cut corners, and a firing slit in each side."""
    left, top, right, bottom = box
    rows = (top, wall), (top + wall, 0), (bottom - wall, 0), (bottom, wall)
    line = polygon([*((right - cut, y) for y, cut in rows), *((left + cut, y) for y, cut in reversed(rows))])
    for fill, edge in ((FLOOR, pen(INK, wall + 2.4)), ("", pen(CONCRETE, wall))):
        use(painter, fill, edge)
        painter.drawPolygon(line)
    x, y, slit = (left + right) / 2, (top + bottom) / 2, wall * 1.4
    painter.setPen(pen(INK, wall * 0.4))
    painter.drawLines([QLineF(x - slit, edge, x + slit, edge) for edge in (top, bottom)])
    painter.drawLines([QLineF(edge, y - slit, edge, y + slit) for edge in (left, right)])


def _paint_tray(painter: QPainter, box: Box) -> None:
    fill_round(painter, rect_of(box), DARK.panel, 7, 235, DARK.muted)
