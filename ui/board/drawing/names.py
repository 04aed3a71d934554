"""The names of places and hexes, always upright."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from PySide6.QtGui import QPainter
from shapely.geometry.base import BaseGeometry

from ui.board.drawing.lens import LINES, Box, Lens, Stamp, bounds, overlap, rect_of, square
from ui.board.drawing.tags import Room, beside, centred
from ui.theme import INK, colour, party_of, side_colour
from ui.widgets.glyphs import CENTRE, paint_text, text_width
from umpire.boards.plane import cut, distance, length
from umpire.engine.scene import Board, Shape
from umpire.engine.state import Point, remembered
from umpire.engine.views.view import Party

CHALK = "#efe8d6"
ROOFED = ("building", "stone-building", "bunker", "ruins")
SLIGHT = ("door", "shut-door", "window", "stairs", "crate")
"""These are named only from close to."""

_Size = tuple[int, int]


class Name(NamedTuple):
    """`places` are where it may go, the best first."""

    text: str
    size: int
    ink: str
    places: tuple[Box, ...]


def paint_cell_names(painter: QPainter, board: Board, lens: Lens, sight: Box) -> None:
    """At the top of each hex, with its level if it has one."""
    if not board.cells:
        return
    _, top, _, bottom = bounds(board.cells[0].corners)
    across = (bottom - top) * lens.scale
    if across < 27:
        return
    size = round(min(7 + across / 30, 13))
    painter.setOpacity(0.55)
    for cell in board.cells:
        if overlap(square(cell.centre, bottom - top), sight):
            x, y = lens.pixel(cell.centre)
            name = f"{cell.name} ▴{cell.level}" if cell.level and across > 44 else cell.name
            box = centred((x, y - across * 0.47 + size * 0.7), (round(across), size + 4))
            paint_text(painter, rect_of(box), name, size, 500, CHALK, CENTRE)
    painter.setOpacity(1)


def name_stamps(board: Board, sides: tuple[Party, ...], lens: Lens, room: Room) -> list[Stamp]:
    """A name steps aside for a token. One that finds no room waits for a closer zoom."""
    placed = ((name, room.find(name.places)) for name in _names(board, sides, lens))
    return [Stamp(LINES + 0.2, box, _paint_name, (box, *name[:3])) for name, box in placed if box]


def _paint_name(painter: QPainter, box: Box, text: str, size: int, ink: str) -> None:
    painter.setOpacity(0.45)
    for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        paint_text(painter, rect_of(box).translated(x, y), text, size, 500, INK, CENTRE)
    painter.setOpacity(1)
    paint_text(painter, rect_of(box), text, size, 500, ink, CENTRE)


@remembered(8)
def _names(board: Board, sides: tuple[Party, ...], lens: Lens) -> list[Name]:
    """Buildings come first, and zones last."""
    size, names = 11 if lens.scale < 15 else 12 if lens.scale < 40 else 14, []
    named = [shape for shape in board.shapes if (shape.name or shape.kind == "zone") and len(set(shape.points)) > 1]
    for shape in sorted(named, key=lambda shape: (shape.kind not in ROOFED, shape.kind == "zone")):
        party = party_of(sides, shape.side) if shape.kind == "zone" else None
        text = shape.name or (party.name if party else "")
        if text and not lens.dims(shape.level) and (shape.kind not in SLIGHT or lens.scale >= 28):
            extent = min(round(text_width(text, size, 500)) + 4, 260), size + 4
            ink = colour(side_colour(party)).lighter(125).name() if party else CHALK
            names.append(Name(text, size, ink, tuple(_places(board, shape, lens, extent))))
    return names


def _places(board: Board, shape: Shape, lens: Lens, size: _Size) -> Iterator[Box]:
    points = [lens.pixel(point) for point in shape.points]
    if not shape.closed or len(points) < 3:
        yield from _along(points, 0 if shape.kind == "road" else shape.width * lens.scale / 2 + 1, size)
        return
    area, (left, top, right, bottom) = shapely.make_valid(shapely.Polygon(points)), bounds(points)
    if board.cells and shape.kind in ROOFED:
        yield centred(((left + right) / 2, bottom + size[1] / 2 - 3), size)
    elif board.cells:
        centres = [lens.pixel(cell.centre) for cell in board.cells]
        held = [at for at, inside in zip(centres, shapely.contains_xy(area, centres), strict=True) if inside]
        middle = (left + right) / 2, (top + bottom) / 2
        yield from (centred(at, size) for at in sorted(held, key=lambda at: distance(at, middle))[:8])
    else:
        yield from _within(area, (left, top, right, bottom), size, cornered=shape.kind in (*ROOFED, "zone"))
    if shape.kind != "zone":
        yield from beside(((left + right) / 2, (top + bottom) / 2), ((right - left) / 2, (bottom - top) / 2), size)


def _within(area: BaseGeometry, box: Box, size: _Size, *, cornered: bool) -> Iterator[Box]:
    left, top, right, bottom = box
    across, down = size[0] / 2 + 5, size[1] / 2 + 5
    if cornered:
        spots = [(x, y) for y in (top + down, bottom - down) for x in (left + across, right - across)]
    else:
        heart = area.centroid if area.contains(area.centroid) else shapely.point_on_surface(area)
        spots = [(heart.x, heart.y + rows * size[1]) for rows in (0, -1.2, 1.2, -2.4, 2.4)]
    boxes = (centred(spot, size) for spot in spots)
    return (one for one in boxes if shapely.intersects_xy(area, [one[:2], one[2:]]).all())


def _along(points: Sequence[Point], aside: float, size: _Size) -> Iterator[Box]:
    """On a line or, with `aside`, to either side of it."""
    for share in (0.5, 0.25, 0.75) if aside else (0.3, 0.7, 0.5):
        *_, (from_x, from_y), (x, y) = points[0], *cut(points, length(points) * share)
        upright = abs(y - from_y) > abs(x - from_x)
        dx, dy = (aside + size[0] / 2 + 1, 0.0) if upright else (0.0, aside + size[1] / 2)
        yield from (centred((x + dx * way, y + dy * way), size) for way in ((1, -1) if aside else (0,)))
