"""A bar chart, and a `Sheet` as a grid of text with its chart if it has one."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ui.theme import colour, theme
from ui.units import in_units
from ui.widgets.basics import add, column, divider, label
from ui.widgets.glyphs import RIGHT, paint_text, text_width
from ui.widgets.painted import smooth_painter
from umpire.engine.errors import BadInput
from umpire.engine.fields import read_number
from umpire.engine.scene import Sheet
from umpire.engine.words import titled

FIGURE_WIDTH = 50


def percent(chance: float) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


class BarChart(QWidget):
    """pyqtgraph is imported only when the first one is made: it would double the time to the start page."""

    def __init__(self, pitch: int = 26) -> None:
        super().__init__()
        import pyqtgraph

        self._pitch = pitch
        self._rows: list[tuple[str, str]] = []
        self._plot: Any = pyqtgraph.GraphicsView(self, background=None)
        self._plot.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._plot.setStyleSheet("background: transparent")
        self._box = pyqtgraph.ViewBox(enableMouse=False, enableMenu=False, invertY=True, defaultPadding=0)
        self._bars = pyqtgraph.BarGraphItem(x0=0, y=[0], width=[0], height=0.66, pen=pyqtgraph.mkPen(None))
        self._box.addItem(self._bars)
        self._plot.setCentralItem(self._box)

    def show_odds(self, outcomes: Sequence[tuple[str, float]]) -> None:
        """Outcomes run from worst to best, and the last two are coloured."""
        shades = [theme().plain] * len(outcomes) + [theme().warn] * (len(outcomes) > 2) + [theme().good]
        rows = [(name if name != name.lower() else titled(name), chance, percent(chance)) for name, chance in outcomes]
        self.show_bars(rows, shades[len(shades) - len(outcomes) :])

    def show_bars(self, bars: Sequence[tuple[str, float, str]], shades: Sequence[str] = ()) -> None:
        """Each bar is a name, a length and the figure to write beside it."""
        self._rows = [(name, figure) for name, _, figure in bars]
        lengths = [length for _, length, _ in bars] or [0]
        brushes = [colour(shade) for shade in shades or [theme().info] * len(lengths)]
        self._bars.setOpts(x0=0, y=list(range(len(lengths))), width=lengths, brushes=brushes)
        self._box.setRange(xRange=(0, max(lengths) or 1), yRange=(-0.5, len(lengths) - 0.5), padding=0)
        self.setFixedHeight(len(bars) * (self._pitch if len(bars) < 7 else min(self._pitch, 19)))
        self.setAccessibleName(", ".join(f"{name} {figure}" for name, figure in self._rows))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        names = min(max((text_width(in_units(name), 14) for name, _ in self._rows), default=0) + 12, self.width() * 0.5)
        self._plot.setGeometry(round(names), 0, max(1, round(self.width() - names - FIGURE_WIDTH)), self.height())
        pitch = self.height() / max(1, len(self._rows))
        with smooth_painter(self) as painter:
            for index, (name, figure) in enumerate(self._rows):
                paint_text(painter, QRectF(0, index * pitch, names - 6, pitch), name)
                paint_text(painter, QRectF(0, index * pitch, self.width(), pitch), figure, 14, 700, align=RIGHT)


def sheet_widget(sheet: Sheet) -> QWidget:
    grid = QGridLayout()
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(4)
    for index, title in enumerate(sheet.columns):
        longest = max((len(cells[index]) for cells in sheet.rows if index < len(cells)), default=0)
        grid.setColumnStretch(index, max(min(longest, 30), 1))
        if any(sheet.columns):
            grid.addWidget(label(title, "muted"), 0, index)
    for number, cells in enumerate(sheet.rows):
        grid.addWidget(divider(), 2 * number + 1, 0, 1, max(1, len(sheet.columns)))
        for index, cell in enumerate(cells):
            text = label(cell, wrap=" " in cell and len(cell) > 9)
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(text, 2 * number + 2, index)
    layout = column(label(sheet.title, "heading", wrap=True), grid, gap=6)
    if sheet.chart is not None and sheet.rows:
        chart = BarChart()
        chart.show_bars(bars_of(sheet))
        add(layout, 4, chart)
    made = QWidget()
    made.setLayout(layout)
    return made


def bars_of(sheet: Sheet) -> list[tuple[str, float, str]]:
    at = sheet.chart
    return [] if at is None else [(cells[0], _number(cells[at]), cells[at]) for cells in sheet.rows]


def _number(text: str) -> float:
    try:
        return read_number(text.split(" ")[0])
    except BadInput:
        return 0
