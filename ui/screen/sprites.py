"""Tokens at the size of a room. Each is drawn once, as the console draws it, and then only copied."""

import math
from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from ui.board.drawing.lens import Stamp
from ui.board.drawing.poses import Pose
from ui.board.drawing.tokens import token_stamp
from umpire.engine.scene import Token
from umpire.engine.state import Point, remembered
from umpire.engine.views.view import Party

IN_ACTION = 66
"""The least width in pixels of a token that is in the action."""
BOLD = 1.7
"""How much thicker its lines are than on the console."""
SIZES_AN_OCTAVE = 3


def paint_token(painter: QPainter, pose: Pose, party: Party | None, at: Point, width: float, turned: float = 1) -> None:
    """`width` is in pixels. One that is being `turned` over is narrower."""
    drawn = 2 ** (math.ceil(math.log2(width) * SIZES_AN_OCTAVE) / SIZES_AN_OCTAVE)
    half = drawn / 2 / BOLD
    pose = pose._replace(token=_unlettered(pose.token), at=(0, 0), half=(half, half * pose.half[1] / pose.half[0]))
    reach = max(pose.half) * 1.5 + 10
    sprite = _sprite(token_stamp(pose, party, 0), reach, round(BOLD * painter.deviceTransform().m11(), 2))
    down = reach * BOLD * width / drawn
    across = down * max(turned, 0.02)
    painter.drawImage(QRectF(at[0] - across, at[1] - down, 2 * across, 2 * down), sprite)


@remembered(512)
def _unlettered(token: Token) -> Token:
    """Its letters would be too small to read from across a room."""
    return replace(token, label="", values="", level=0, ready=False, secret=False)


@lru_cache(400)
def _sprite(stamp: Stamp, reach: float, scale: float) -> QImage:
    side = math.ceil(2 * reach * scale)
    image = QImage(QSize(side, side), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(side / 2, side / 2)
        painter.scale(side / 2 / reach, side / 2 / reach)
        stamp.press(painter)
    return image
