"""A `Sheet` as a grid of text, with its chart if it has one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ui.widgets.basics import add, column, divider, label
from ui.widgets.odds_chart import BarChart
from umpire.engine.errors import BadInput
from umpire.engine.fields import read_number
from umpire.engine.scene import Sheet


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
