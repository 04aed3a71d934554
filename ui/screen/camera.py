"""The camera over the table, which glides to hold whatever it is given."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from ui.board.drawing.lens import bounds
from ui.board.motion.timeline import eased
from umpire.engine.scene import Board
from umpire.engine.state import Point

SECONDS = 0.6
MARGIN = 130
"""Pixels round the action, for its tokens and their names."""


class Framing(NamedTuple):
    """The point of the table in the middle of the stage, and the pixels to an inch."""

    x: float
    y: float
    scale: float

    def pixel(self, point: Point, stage: QRectF) -> Point:
        middle = stage.center()
        return middle.x() + (point[0] - self.x) * self.scale, middle.y() + (point[1] - self.y) * self.scale


def whole(board: Board, stage: QRectF) -> Framing:
    scale = min(stage.width() / board.width, stage.height() / board.height)
    return Framing(board.width / 2, board.height / 2, scale)


def holding(points: Sequence[Point], board: Board, stage: QRectF, closest: float) -> Framing:
    """It shows as little as it can of what lies beyond the table's edge."""
    left, top, right, bottom = bounds(points)
    across, down = stage.width() - 2 * MARGIN, stage.height() - 2 * MARGIN
    scale = min(closest, across / max(right - left, 0.1), down / max(bottom - top, 0.1))
    scale = max(scale, whole(board, stage).scale * 0.85)

    def within(low: float, high: float, side: float, pixels: float) -> float:
        half, margin = pixels / scale / 2, MARGIN * 0.7 / scale
        middle = side / 2 if side < 2 * half else min(max((low + high) / 2, half), side - half)
        return min(max(middle, high + margin - half), low - margin + half)

    return Framing(
        within(left, right, board.width, stage.width()), within(top, bottom, board.height, stage.height()), scale
    )


class Camera:
    def __init__(self) -> None:
        self.goal = self._start = Framing(0, 0, 1)
        self._progress = 1.0

    @property
    def moving(self) -> bool:
        return self._progress < 1

    @property
    def framing(self) -> Framing:
        if not self.moving:
            return self.goal
        share, start, goal = eased(self._progress), self._start, self.goal
        x, y = start.x + (goal.x - start.x) * share, start.y + (goal.y - start.y) * share
        return Framing(x, y, start.scale * (goal.scale / start.scale) ** share)

    def go_to(self, goal: Framing, *, at_once: bool = False) -> None:
        """It does not stir for a framing that is much like the one that it has."""
        near = (
            math.dist(goal[:2], self.goal[:2]) * goal.scale < MARGIN / 3 and 0.95 < goal.scale / self.goal.scale < 1.2
        )
        if at_once or not near:
            self._start, self.goal, self._progress = self.framing, goal, float(at_once)

    def advance(self, seconds: float) -> None:
        self._progress = min(1, self._progress + seconds / SECONDS)
