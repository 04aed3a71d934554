"""The names of places and hexes, always upright."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely
from PySide6.QtGui import QPainter

from ui.table.lens import Box, Lens, bounds, overlap, rect_of, square
from ui.table.tags import Room, beside, centred
from ui.theme import INK, colour, party_of, side_colour
from ui.widgets.glyphs import CENTRE, paint_text, text_width
from umpire.boards.plane import cut, length
from umpire.engine.entities import Point
from umpire.engine.memo import remembered
from umpire.engine.scene import Board, Shape
from umpire.engine.view import Party

CHALK = "#efe8d6"
ROOFED = ("building", "stone-building", "bunker", "ruins")
SLIGHT = ("door", "shut-door", "window", "stairs", "crate")
"""These are named only from close to."""


class Name(NamedTuple):
    box: Box
    text: str
    size: int
    ink: str


def paint_cell_names(painter: QPainter, board: Board, lens: Lens, sight: Box, room: Room) -> None:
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
            box = centred((x, y - across * 0.47 + size * 0.7), (round(text_width(name, size, 500)) + 2, size))
            if room.free(box):
                paint_text(painter, rect_of(box).adjusted(0, -2, 0, 2), name, size, 500, CHALK, CENTRE)
    painter.setOpacity(1)


@remembered(8)
def place_names(board: Board, sides: tuple[Party, ...], scale: float, turn: int, level: int | None) -> tuple[Name, ...]:
    """Buildings choose first. A name that finds no room waits for a closer zoom."""
    lens, size = Lens(scale, turn, level), 11 if scale < 15 else 12 if scale < 40 else 14
    room, names = Room(lens.frame(board)), []
    named = [shape for shape in board.shapes if (shape.name or shape.kind == "zone") and len(set(shape.points)) > 1]
    for shape in sorted(named, key=lambda shape: shape.kind not in ROOFED):
        party = party_of(sides, shape.side) if shape.kind == "zone" else None
        text = shape.name or (party.name if party else "")
        if not text or lens.dims(shape.level) or (shape.kind in SLIGHT and scale < 28):
            continue
        extent = min(round(text_width(text, size, 500)) + 4, 260), size + 4
        if box := room.find(_places(shape, lens, extent, on_hexes=bool(board.cells))):
            names.append(Name(box, text, size, colour(side_colour(party)).lighter(125).name() if party else CHALK))
    return tuple(names)


def paint_place_name(painter: QPainter, name: Name) -> None:
    painter.setOpacity(0.45)
    for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        paint_text(painter, rect_of(name.box).translated(x, y), name.text, name.size, 500, INK, CENTRE)
    painter.setOpacity(1)
    paint_text(painter, rect_of(name.box), name.text, name.size, 500, name.ink, CENTRE)


def _places(shape: Shape, lens: Lens, size: tuple[int, int], *, on_hexes: bool) -> Iterator[Box]:
    points = [lens.pixel(point) for point in shape.points]
    if not shape.closed or len(points) < 3:
        aside = shape.width * lens.scale / 2
        for share in (0.3, 0.7, 0.5) if shape.kind == "road" else (0.5,):
            at = cut(points, length(points) * share)[-1]
            yield from [centred(at, size)] if shape.kind == "road" else beside(at, (aside, aside), size)
        return
    left, top, right, bottom = bounds(points)
    corner = centred((left + size[0] / 2 + 5, top + size[1] / 2 + 5), size)
    if shape.kind in (*ROOFED, "zone") and not on_hexes and _holds(points, corner):
        yield corner
    middle = lens.pixel(_heart(shape.points))
    small = right - left < size[0] or bottom - top < size[1] * 2
    if on_hexes and shape.kind in ROOFED:
        yield centred(((left + right) / 2, bottom + 1), size)
    if small or (on_hexes and shape.kind in ROOFED):
        yield from beside(((left + right) / 2, (top + bottom) / 2), ((right - left) / 2, (bottom - top) / 2 - 1), size)
    else:
        yield centred(middle, size)
        yield from beside(middle, (0, size[1] / 2), size)


def _holds(points: Sequence[Point], box: Box) -> bool:
    return bool(shapely.contains_xy(shapely.Polygon(points), [box[:2], box[2:]]).all())


@lru_cache(1024)
def _heart(points: tuple[Point, ...]) -> Point:
    area = shapely.make_valid(shapely.Polygon(points))
    inside = area.centroid if area.contains(area.centroid) else area.representative_point()
    return inside.x, inside.y
