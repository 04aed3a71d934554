"""A token's chips hang on it in one block, and only where no neighbour could be taken for their owner."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ui.board.drawing.lens import CHIPS, Box, Stamp, bounds, pen, square
from ui.board.drawing.overlays import table_ink
from ui.board.drawing.poses import Pose
from ui.board.drawing.tags import CHIP, Room, paint_dot, pill, pill_size
from umpire.boards.plane import distance, towards
from umpire.engine.scene import Chip
from umpire.engine.state import Point

HANGS, CLEAR = 2, 6
"""The pixels between a block and its owner, and the least between it and anything else."""
OVERHEAD = 14
"""A tag that lies under something reads as its caption, so more is kept clear above."""


def chip_stamps(poses: Iterable[Pose], room: Room) -> list[Stamp]:
    """A chip that finds no room is a dot of its colour on the token; the tooltip and a closer zoom spell it out."""
    stamps: list[Stamp] = []
    for pose in (one for one in poses if one.token.chips):
        chips = [chip for chip in pose.token.chips if chip.on_table and chip.text != pose.token.reverse]
        if chips and not (pose.dim or pose.riding):
            stamps += _hung(pose, chips, room)
    return stamps


def _hung(pose: Pose, chips: Sequence[Chip], room: Room) -> Iterator[Stamp]:
    sizes, block = [pill_size(chip.text, CHIP) for chip in chips], None
    while sizes and not (block := _room_for(pose, sizes, room)):
        sizes.pop()
    if block:
        room.take(block)
        boxes = list(_stacked(pose, block, sizes))
        yield _tie(pose, boxes, table_ink(chips[0].tone))
        yield from (
            pill(CHIPS, box, one.text, table_ink(one.tone), CHIP) for one, box in zip(chips, boxes, strict=False)
        )
    left = chips[len(sizes) :]
    for index, chip in enumerate(left):
        at = pose.at[0] + 7 * (index - (len(left) - 1) / 2), pose.at[1] + pose.reach[1] - 1
        yield Stamp(CHIPS, square(at, 5), paint_dot, (at, table_ink(chip.tone)))


def _room_for(pose: Pose, sizes: Sequence[tuple[int, int]], room: Room) -> Box | None:
    """Under it, over it or beside it: in the middle, or else flush with one of its edges."""
    width, height = max(size[0] for size in sizes), sum(size[1] for size in sizes)
    left, top, right, bottom = pose.box
    rows, columns = (bottom + HANGS, top - HANGS - height), (right + HANGS, left - HANGS - width)
    x, y = pose.at
    corners = [
        *((x - width / 2, row) for row in rows),
        *((column, y - height / 2) for column in columns),
        *((column, row) for row in rows for column in (x - 8, x + 8 - width)),
        *((column, row) for column in columns for row in (y - 5, y + 5 - height)),
    ]
    for corner in corners:
        box = round(corner[0]), round(corner[1]), round(corner[0]) + width, round(corner[1]) + height
        round_it = box[0] - CLEAR, box[1] - OVERHEAD, box[2] + CLEAR, box[3] + CLEAR
        if room.inside(box) == box and room.free(round_it, but=pose.box):
            return box
    return None


def _stacked(pose: Pose, block: Box, sizes: Sequence[tuple[int, int]]) -> Iterator[Box]:
    """Each is as near the token as the block lets it be."""
    top = block[1]
    for width, height in sizes:
        left = round(min(max(pose.at[0] - width / 2, block[0]), block[2] - width))
        yield left, top, left + width, top + height
        top += height


def _tie(pose: Pose, boxes: Sequence[Box], ink: str) -> Stamp:
    """A short stalk from the token's rim to the nearest pill."""
    x, y = pose.at
    ends = ((min(max(x, box[0] + 3), box[2] - 3), min(max(y, box[1] + 1), box[3] - 1)) for box in boxes)
    end = min(ends, key=lambda at: distance(at, pose.at))
    start = towards(pose.at, end, min(pose.half) - 2)
    return Stamp(CHIPS, bounds((start, end), 3), _paint_tie, (start, end, ink))


def _paint_tie(painter: QPainter, start: Point, end: Point, ink: str) -> None:
    painter.setPen(pen(ink, 2.5))
    painter.drawLine(QPointF(*start), QPointF(*end))
