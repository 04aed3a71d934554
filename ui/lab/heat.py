"""Where the casualties fell, glowing over a picture of the table."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from ui.board.picture import picture_of
from ui.lab.charts import Chart
from umpire.engine.scene import Board
from umpire.engine.state import Point
from umpire.engine.views.view import View

CELLS, BLUR = 192, 4
"""Cells along the table's longer edge, and how many of them each casualty spreads over."""

GLOW = ((0, (200, 30, 60, 0)), (0.12, (200, 30, 60, 130)), (0.55, (255, 130, 20, 205)), (1, (255, 245, 170, 240)))


def density(board: Board, falls: Sequence[Point]) -> NDArray[np.float64]:
    """Casualties about each cell, by x and then y."""
    cell = max(board.width, board.height) / CELLS
    shape = max(1, round(board.width / cell)), max(1, round(board.height / cell))
    points = np.clip(np.array(falls, dtype=float).reshape(-1, 2), 0, (board.width, board.height))
    counts = np.histogram2d(points[:, 0], points[:, 1], shape, ((0, board.width), (0, board.height)))[0]
    across, down = (np.exp(-((np.subtract.outer(np.arange(n), np.arange(n)) / BLUR) ** 2) / 2) for n in shape)
    return np.asarray(across @ counts @ down)


class HeatMap(Chart):
    def __init__(self, view: View) -> None:
        super().__init__("Casualties on the table")
        assert view.scene.board
        self.board = board = view.scene.board
        size = QSize(round(board.width * 100), round(board.height * 100))
        size.scale(640, 640, Qt.AspectRatioMode.KeepAspectRatio)
        picture = picture_of(replace(view.scene, tokens=(), overlays=()), view.sides, size, 2)
        table = QGraphicsPixmapItem(QPixmap.fromImage(picture))
        table.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        table.setScale(board.width / max(1, size.width()))
        self._glow = pg.ImageItem(axisOrder="col-major")
        self._glow.setLookupTable(pg.ColorMap(*zip(*GLOW, strict=True)).getLookupTable(nPts=256, alpha=True))
        self.addItem(table)
        self.addItem(self._glow)
        self.setRenderHint(pg.QtGui.QPainter.RenderHint.SmoothPixmapTransform)
        self.hideAxis("left")
        self.hideAxis("bottom")
        self.invertY()
        self.setAspectLocked()
        self.setRange(QRectF(0, 0, board.width, board.height), padding=0)
        self.setMinimumHeight(240)

    def show_heat(self, heat: NDArray[np.float64], hottest: float) -> None:
        """The root keeps a rare casualty in sight beside a killing ground."""
        self._glow.setImage(np.sqrt(heat / (hottest or 1)), levels=(0.04, 1))
        self._glow.setRect(QRectF(0, 0, self.board.width, self.board.height))
