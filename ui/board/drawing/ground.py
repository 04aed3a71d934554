"""The ground: its colour or picture, terrain, hexes or grid and deployment zones."""

import random
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from ui.board.drawing.artist import FLOORS, LAMPLIGHT, SHADOW, Stroke, lit, path_of
from ui.board.drawing.lens import GROUND, Box, Lens, Stamp, overlap, pen, polygon, rect_of, use
from ui.board.drawing.tags import paint_cell_names
from ui.board.drawing.terrain import strokes_of
from ui.theme import LIGHT, colour, party_of, side_colour, theme
from ui.widgets.pixels import unpacked
from umpire.engine.errors import BadInput
from umpire.engine.scene import Board, Cell
from umpire.engine.state import Point, remembered
from umpire.engine.views.view import Party
from umpire.storage.formats.pictures import decoded

SOILS = {"grass": "#34422f", "town": "#3c403e", "moor": "#444631", "floor": "#35383d", "waste": "#4d4233"}
NIGHT = "#0a1230"
GRID = 6
"""Inches between the lines of a measured table's grid."""
SHARPEST = 8000
"""Pixels along the longer side of a picture as it is drawn."""
MOTTLE = 48


@dataclass(frozen=True, eq=False)
class Plan:
    """A board made ready to paint at any zoom."""

    board: Board
    day: bool
    strokes: tuple[Stroke, ...]
    picture: QImage
    grid: QPainterPath
    heights: tuple[tuple[int, QPainterPath], ...]
    contours: QPainterPath
    rim: QPainterPath
    """What lies outside the hexes."""


@remembered(12)
def plan_of(board: Board, day: bool) -> Plan:
    strokes = [stroke for shape in board.shapes if shape.kind != "zone" for stroke in strokes_of(shape, day)]
    edges = _hexsides(board.cells)
    raised = sorted({cell.level for cell in board.cells} - {0})
    heights = ((up, path_of((one.corners for one in board.cells if one.level == up), closed=True)) for up in raised)
    return Plan(
        board,
        day,
        tuple(sorted(strokes, key=lambda stroke: stroke.rank)),
        _picture(board.picture),
        path_of(edges or _grid_lines(board)),
        tuple(heights),
        path_of(edge for edge, levels in edges.items() if min(levels) != max(levels)),
        _rim(board),
    )


@lru_cache(3)
def _picture(text: str) -> QImage:
    """It is unpacked once, however often the terrain over it changes."""
    try:
        return unpacked(decoded(text).data, SHARPEST, upright=False) if text else QImage()
    except BadInput:
        return QImage()


def _rim(board: Board) -> QPainterPath:
    if not board.cells:
        return QPainterPath()
    cells = shapely.union_all([shapely.Polygon(cell.corners) for cell in board.cells], grid_size=0.01)
    outside = shapely.box(-1, -1, board.width + 1, board.height + 1).difference(cells)
    rim = path_of((list(ring.coords) for ring in shapely.get_rings(shapely.get_parts(outside))), closed=True)
    rim.setFillRule(Qt.FillRule.OddEvenFill)
    return rim


def _hexsides(cells: tuple[Cell, ...]) -> dict[tuple[Point, ...], list[int]]:
    """Each once, with the levels on its two sides."""
    edges = defaultdict(list)
    for cell in cells:
        corners = [(round(x, 2), round(y, 2)) for x, y in cell.corners]
        for ends in zip(corners, corners[1:] + corners[:1], strict=True):
            edges[tuple(sorted(ends))].append(cell.level)
    return edges


def _grid_lines(board: Board) -> list[tuple[Point, ...]]:
    down = [((x, 0.0), (x, board.height)) for x in range(GRID, int(board.width - 0.01) + 1, GRID)]
    return [*down, *(((0, y), (board.width, y)) for y in range(GRID, int(board.height - 0.01) + 1, GRID))]


def ground_stamp(board: Board, sides: tuple[Party, ...], lens: Lens, hidden: frozenset[str], faded: bool) -> Stamp:
    plan = plan_of(board, theme() is LIGHT)
    return Stamp(GROUND, lens.frame(board), _paint, (plan, sides, lens, "grid" not in hidden, faded))


def _paint(painter: QPainter, plan: Plan, sides: tuple[Party, ...], lens: Lens, grid: bool, faded: bool) -> None:
    board, frame = plan.board, rect_of(lens.frame(plan.board))
    painter.setClipRect(frame, Qt.ClipOperation.IntersectClip)
    painter.save()
    painter.setTransform(lens.transform, True)
    seen = painter.clipBoundingRect()
    sight = seen.left() - 1, seen.top() - 1, seen.right() + 1, seen.bottom() + 1
    _paint_soil(painter, plan)
    _paint_strokes(painter, [stroke for stroke in plan.strokes if stroke.rank < FLOORS], lens, sight, plan)
    _paint_relief(painter, plan, lens, grid=grid and not (lens.small and not board.cells))
    _paint_strokes(painter, [stroke for stroke in plan.strokes if FLOORS <= stroke.rank < LAMPLIGHT], lens, sight, plan)
    if board.night:
        painter.fillRect(QRectF(0, 0, board.width, board.height), colour(NIGHT, 100))
    _paint_strokes(painter, [stroke for stroke in plan.strokes if stroke.rank == LAMPLIGHT], lens, sight, plan)
    painter.fillPath(plan.rim, colour(theme().canvas))
    _paint_zones(painter, board, sides, lens)
    painter.restore()
    if not lens.small and grid:
        paint_cell_names(painter, board, lens, sight)
    if faded:
        painter.fillRect(frame.adjusted(-1, -1, 1, 1), colour(theme().canvas, 175))


def _paint_soil(painter: QPainter, plan: Plan) -> None:
    board = plan.board
    whole = QRectF(0, 0, board.width, board.height)
    painter.fillRect(whole, colour(lit(SOILS.get(board.ground, SOILS["grass"]), plan.day)))
    if not plan.picture.isNull():
        painter.drawImage(whole, plan.picture)
    elif board.ground != "floor":
        across, down = (min(MOTTLE, side / 1.7 + 1) for side in (board.width, board.height))
        painter.drawImage(whole, _mottle(), QRectF(0, 0, across * 4, down * 4))


@cache
def _mottle() -> QImage:
    """Faint patches of light and shade, so that open ground is not a flat colour."""
    chance, image = random.Random(1), QImage(MOTTLE, MOTTLE, QImage.Format.Format_ARGB32_Premultiplied)
    for index in range(MOTTLE * MOTTLE):
        shade = colour(chance.choice((SHADOW, "#c8d890")), chance.randrange(9))
        image.setPixelColor(index % MOTTLE, index // MOTTLE, shade)
    for size in (MOTTLE * 3 // 2, MOTTLE * 5 // 2, MOTTLE * 4):  # In steps, which rounds off the squares.
        image = image.scaled(size, size, mode=Qt.TransformationMode.SmoothTransformation)
    return image


def _paint_strokes(painter: QPainter, strokes: list[Stroke], lens: Lens, sight: Box, plan: Plan) -> None:
    """Over a picture, which shows the terrain itself, they are only a tint."""
    opacity = 1 if plan.picture.isNull() else 0.5
    for stroke in strokes:
        if overlap(stroke.box, sight):
            painter.setOpacity(0.2 if lens.dims(stroke.level) else opacity)
            stroke.paint(painter)
    painter.setOpacity(1)


def _paint_relief(painter: QPainter, plan: Plan, lens: Lens, *, grid: bool) -> None:
    for level, cells in plan.heights:
        painter.fillPath(cells, colour("#d9c27e" if level > 0 else SHADOW, min(30 * abs(level), 110)))
    if grid:
        painter.strokePath(plan.grid, pen("#ffffff", 0.99 / lens.scale, 34 if plan.board.cells else 15, flat=True))
    painter.strokePath(plan.contours.translated(0.04, 0.06), pen(SHADOW, 0.13, 70))
    painter.strokePath(plan.contours, pen("#cdb77f", 0.07, 190))


def _paint_zones(painter: QPainter, board: Board, sides: tuple[Party, ...], lens: Lens) -> None:
    for zone in board.shapes:
        if zone.kind == "zone":
            ink, pixel = side_colour(party_of(sides, zone.side)), 1 / lens.scale
            use(painter, ink, pen(ink, (0.8 if lens.small else 1.5) * pixel, 200, (8 * pixel, 5 * pixel)), 12)
            painter.drawPolygon(polygon(zone.points))
