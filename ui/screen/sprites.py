"""Tokens at the size of a room. Each is drawn once, as the console draws it, and then only copied."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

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
    long, ratio = round(pose.half[1] / pose.half[0], 2), round(painter.deviceTransform().m11(), 2)
    sprite = _sprite(_unlettered(pose.token), _first_like(party), pose.heading, drawn, long, ratio)
    down = sprite.height() / 2 / ratio * width / drawn
    across = down * max(turned, 0.02)
    painter.drawImage(QRectF(at[0] - across, at[1] - down, 2 * across, 2 * down), sprite)


@remembered(512)
def _unlettered(token: Token) -> Token:
    """Its letters would be too small to read from across a room."""
    at = None if token.at is None else (0.0, 0.0)
    bare: Token = _first_like(replace(token, at=at, label="", values="", level=0, ready=False, secret=False))
    return bare


@lru_cache(512)
def _first_like(thing: Hashable) -> Any:
    """One object for all that are equal, since a sprite is found by identity."""
    return thing


@remembered(400)
def _sprite(
    token: Token, party: Party | None, heading: float | None, width: float, long: float, ratio: float
) -> QImage:
    half = width / 2 / BOLD
    side = math.ceil(2 * (half * max(long, 1) * 1.5 + 10) * BOLD * ratio)
    image = QImage(QSize(side, side), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(side / 2, side / 2)
        painter.scale(BOLD * ratio, BOLD * ratio)
        token_stamp(Pose(token, (0, 0), (half, half * long), heading), party, 0).press(painter)
    return image
