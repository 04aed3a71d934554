"""The lab's charts. Each also holds its figures as a sentence, for a screen reader."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPixmap, QWheelEvent
from PySide6.QtWidgets import QGraphicsPixmapItem

from ui.board.picture import picture_of
from ui.theme import colour, font, theme
from umpire.bots.findings import Rate
from umpire.engine.scene import Board
from umpire.engine.state import Point
from umpire.engine.views.view import View

Bar = tuple[str, Rate, str]
"""A name, its rate and its colour."""

ROW, NAME_WIDTH = 26, 130
CELLS, BLUR = 192, 4
"""Cells along the table's longer edge, and how many of them each casualty spreads over."""

GLOW = ((0, (200, 30, 60, 0)), (0.12, (200, 30, 60, 130)), (0.55, (255, 130, 20, 205)), (1, (255, 245, 170, 240)))


def percent(share: float) -> str:
    return f"{share * 100:.0f}%"


def with_interval(rate: Rate) -> str:
    low, high = rate.interval
    return f"{percent(rate.share)} ({low * 100:.0f}–{percent(high)})" if rate.of else ""


class Chart(pg.PlotWidget):  # type: ignore[misc]
    """Still: it has no menu, and neither pans nor zooms."""

    def __init__(self, name: str) -> None:
        super().__init__(background=theme().card, enableMenu=False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseEnabled(False, False)
        self.setAntialiasing(True)
        self.hideButtons()
        for edge in ("left", "bottom", "right"):
            axis = self.getAxis(edge)
            axis.setPen(colour(theme().line))
            axis.setTextPen(colour(theme().muted if edge == "bottom" else theme().text))
            axis.setStyle(tickFont=font(12), tickLength=0, tickTextOffset=6, hideOverlappingLabels=False)

    def sizeHint(self) -> QSize:
        return QSize(200, self.minimumHeight())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class RateChart(Chart):
    """A bar for each rate, with whiskers for its 95% interval. `band` shades a stretch of the scale."""

    def __init__(self, name: str, row: int = ROW, band: tuple[float, float] | None = None) -> None:
        super().__init__(name)
        self._row = row
        self._bars = pg.BarGraphItem(x0=0, y=[0], width=[0], height=0.6, pen=pg.mkPen(None))
        self._whiskers = pg.ErrorBarItem(beam=0.3, pen=pg.mkPen(theme().text, width=1.5))
        if band:
            self.addItem(pg.LinearRegionItem(band, brush=colour(theme().good, 45), pen=pg.mkPen(None), movable=False))
        self.addItem(self._bars)
        self.addItem(self._whiskers)
        self.invertY()
        self.setXRange(0, 1, padding=0.01)
        self.getAxis("bottom").setTicks([[(quarter / 4, percent(quarter / 4)) for quarter in range(5)]])
        self.showAxis("right")
        self.getAxis("right").setWidth(122)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.setVisible(bool(bars))
        if not bars:
            return
        rows, shares = np.arange(len(bars)), np.array([rate.share for _, rate, _ in bars], dtype=float)
        low, high = np.array([rate.interval for _, rate, _ in bars], dtype=float).T
        self._bars.setOpts(y=rows, width=shares, brushes=[colour(fill) for *_, fill in bars])
        self._whiskers.setData(x=shares, y=rows, left=shares - low, right=high - shares)
        metrics = QFontMetrics(font(12))
        names = [metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, NAME_WIDTH) for name, *_ in bars]
        self.getAxis("left").setTicks([list(enumerate(names))])
        self.getAxis("left").setWidth(max(map(metrics.horizontalAdvance, names)) + 14)
        self.getAxis("right").setTicks([[(index, with_interval(rate)) for index, (_, rate, _) in enumerate(bars)]])
        self.setYRange(-0.5, len(bars) - 0.5, padding=0)
        self.setFixedHeight(len(bars) * self._row + 28)
        self.setAccessibleDescription("; ".join(f"{name} {with_interval(rate)}" for name, rate, _ in bars))


class TurnChart(Chart):
    """How many games had something on each turn."""

    def __init__(self, name: str, fill: str) -> None:
        super().__init__(name)
        self._bars = pg.BarGraphItem(x=[0], height=[0], width=0.8, brush=colour(fill), pen=pg.mkPen(None))
        self.addItem(self._bars)
        self.getAxis("left").setWidth(38)
        self.getAxis("left").setTextPen(colour(theme().muted))
        self.setMinimumHeight(90)

    def show_turns(self, games: Counter[int], last: int, tallest: int) -> None:
        """Charts that stand side by side are given the same `last` turn and `tallest` bar."""
        turns = sorted(games) or [1]
        first, top = min(1, turns[0]), max(2, tallest + tallest % 2)
        self._bars.setOpts(x=turns, height=[games[turn] for turn in turns])
        self.getAxis("bottom").setTicks([[(turn, str(turn)) for turn in range(first, last + 1, math.ceil(last / 15))]])
        self.getAxis("left").setTicks([[(count, str(count)) for count in (0, top // 2, top)]])
        self.setRange(QRectF(first - 0.6, 0, last - first + 1.2, top * 1.12), padding=0)
        self.setAccessibleDescription("; ".join(f"turn {turn}: {games[turn]}" for turn in sorted(games)))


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
