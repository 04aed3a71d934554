"""Words on the table, each on a pill that finds room for itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ui.board.drawing.lens import Box, Stamp, bounds, overlap, pen, rect_of, use
from ui.theme import DARK, INK
from ui.units import in_units
from ui.widgets.glyphs import CENTRE, fill_round, paint_text, text_width
from umpire.engine.state import Point

CHIP, TAG = 11, 12
"""The sizes of their letters."""
WIDEST = 420
_PATCH = 64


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

    def free(self, box: Box) -> bool:
        while self._reserved:
            for other in self._reserved.pop():
                self.take(other)
        for patch in _patches(box):
            for other in self._taken.get(patch, ()):
                if overlap(box, other):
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
