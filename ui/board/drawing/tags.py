"""Words on the table: tags, each on a pill that finds room for itself, and the names of places and hexes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import shapely
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from shapely.geometry.base import BaseGeometry

from ui.board.drawing.lens import LINES, Box, Lens, Stamp, bounds, overlap, pen, rect_of, square, use
from ui.theme import DARK, INK, colour, party_of, side_colour
from ui.units import in_units
from ui.widgets.glyphs import CENTRE, fill_round, paint_text, text_width
from umpire.boards.plane import cut, distance, length
from umpire.engine.scene import Board, Shape
from umpire.engine.state import Point, remembered
from umpire.engine.views.view import Party

CHIP, TAG = 11, 12
"""The sizes of their letters."""
WIDEST = 420
_PATCH = 64
CHALK = "#efe8d6"
ROOFED = ("building", "stone-building", "bunker", "ruins")
SLIGHT = ("door", "shut-door", "locked-door", "secret-door", "window", "stairs", "crate")
"""These are named only from close to."""

_Size = tuple[int, int]


class Room:
    """The parts of a picture that are taken."""

    def __init__(self, edge: Box | None = None, under: "Room | None" = None) -> None:
        self.edge = edge
        self._under = under
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)
        self._reserved: list[Iterable[Box]] = []

    def reserve(self, boxes: Iterable[Box]) -> None:
        """Takes them, but not until somebody looks for room: often nobody does."""
        self._reserved.append(boxes)

    def take(self, box: Box) -> None:
        for patch in _patches(box):
            self._taken[patch].append(box)

    def free(self, box: Box, but: Box | None = None) -> bool:
        while self._reserved:
            for other in self._reserved.pop():
                self.take(other)
        for patch in _patches(box):
            for other in self._taken.get(patch, ()):
                if overlap(box, other) and other != but:
                    return False
        return self._under is None or self._under.free(box)

    def find(self, boxes: Iterable[Box]) -> Box | None:
        """Takes the first of these that is free, once it is pushed inside the edge."""
        found = next((box for box in map(self.inside, boxes) if self.free(box)), None)
        if found:
            self.take(found)
        return found

    def inside(self, box: Box) -> Box:
        if self.edge is None:
            return box
        x = max(self.edge[0] - box[0], min(0, self.edge[2] - box[2]))
        y = max(self.edge[1] - box[1], min(0, self.edge[3] - box[3]))
        return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def _patches(box: Box) -> list[tuple[int, int]]:
    rows = range(int(box[1] // _PATCH), int(box[3] // _PATCH) + 1)
    return [(x, y) for x in range(int(box[0] // _PATCH), int(box[2] // _PATCH) + 1) for y in rows]


def pill_size(text: str, size: int) -> tuple[int, int]:
    return round(min(text_width(in_units(text), size, 600), WIDEST)) + size + 1, 2 * size - 6 + (size > CHIP) * 2


def centred(centre: Point, size: tuple[int, int]) -> Box:
    left, top = round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)
    return left, top, left + size[0], top + size[1]


def beside(centre: Point, reach: Point, size: tuple[int, int]) -> Iterator[Box]:
    """Places round something that reaches so far across and down, the best first."""
    across, down = reach[0] + size[0] / 2 + 2, reach[1] + size[1] / 2 + 2
    row = size[1] + 1
    for x, y in ((0, down), (0, down + row), (0, -down), (across, 0), (-across, 0), (0, -down - row)):
        yield centred((centre[0] + x, centre[1] + y), size)


def pill(depth: float, box: Box, text: str, ink: str, size: int) -> Stamp:
    return Stamp(depth, bounds((box[:2], box[2:]), 1), _paint_pill, (box, in_units(text), ink, size))


def _paint_pill(painter: QPainter, box: Box, text: str, ink: str, size: int) -> None:
    rect = rect_of(box)
    fill_round(painter, rect, DARK.panel, rect.height() / 2, 225)
    fill_round(painter, rect, ink, rect.height() / 2, 34)
    paint_text(painter, rect.adjusted(3, 0, -3, 0), text, size, 600, ink, CENTRE)


def paint_dot(painter: QPainter, at: Point, ink: str) -> None:
    use(painter, ink, pen(INK, 1.3))
    painter.drawEllipse(QPointF(*at), 3.4, 3.4)


class Name(NamedTuple):
    """`places` are where it may go, the best first."""

    text: str
    size: int
    ink: str
    places: tuple[Box, ...]


def paint_cell_names(painter: QPainter, board: Board, lens: Lens, sight: Box) -> None:
    """At the top of each hex, with its level if it has one. A scan may be pale, so there it has a dark backing."""
    if not board.cells:
        return
    _, top, _, bottom = bounds(board.cells[0].corners)
    across = (bottom - top) * lens.scale
    if across < 27:
        return
    size = round(min(7 + across / 30, 13))
    painter.setOpacity(0.8 if board.picture else 0.55)
    for cell in board.cells:
        if overlap(square(cell.centre, bottom - top), sight):
            x, y = lens.pixel(cell.centre)
            name = f"{cell.name} ▴{cell.level}" if cell.level and across > 44 else cell.name
            box = centred((x, y - across * 0.47 + size * 0.7), (round(across), size + 4))
            if board.picture:
                backing = rect_of(box)
                backing.setWidth(text_width(name, size) + 5)
                backing.moveCenter(rect_of(box).center())
                fill_round(painter, backing.adjusted(0, 1, 0, -1), INK, 3, 150)
            paint_text(painter, rect_of(box), name, size, 500, CHALK, CENTRE)
    painter.setOpacity(1)


def name_stamps(board: Board, sides: tuple[Party, ...], lens: Lens, room: Room) -> list[Stamp]:
    """A name steps aside for a token. One that finds no room waits for a closer zoom."""
    placed = ((name, room.find(name.places)) for name in _names(board, sides, lens))
    lines = ((name, bounds((box[:2], box[2:]), 5)) for name, box in placed if box)
    return [Stamp(LINES + 0.2, box, _paint_name, (box, *name[:3])) for name, box in lines]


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
    middle = (left + right) / 2, (top + bottom) / 2
    if board.cells:
        yield from _at_the_feet(board, area, middle, lens, size)
        return
    yield from _within(area, (left, top, right, bottom), size, cornered=shape.kind in (*ROOFED, "zone"))
    if shape.kind != "zone":
        yield from beside(middle, ((right - left) / 2, (bottom - top) / 2), size)


def _at_the_feet(board: Board, area: BaseGeometry, middle: Point, lens: Lens, size: _Size) -> Iterator[Box]:
    """Under the counters of its own hexes. At the top of the next it would be taken for that one's name."""
    _, top, _, bottom = bounds(board.cells[0].corners)
    centres = sorted((lens.pixel(cell.centre) for cell in board.cells), key=lambda at: distance(at, middle))
    held = [at for at, inside in zip(centres, shapely.contains_xy(area, centres), strict=True) if inside]
    across = (bottom - top) * lens.scale
    height = max(4, min(size[1], int(across * 0.15)))
    for x, y in held[:8] or centres[:1]:
        yield centred((x, y + across * 0.49 - height / 2), (size[0], height))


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
