"""Quick charts: one roll and its odds, for an umpire who tracks no game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from ui.forms.parts import holding
from ui.library.installed import explained, game_id, installed
from ui.reference.chart_panel import ChartPanel
from ui.widgets.basics import add, clear, column, divider, label, row
from ui.widgets.contents import Contents
from umpire.engine.rules import Chart, System


class QuickCharts(QWidget):
    """Every game's charts are listed. It opens at those of `first`."""

    def __init__(self, first: System | str | None = None) -> None:
        super().__init__()
        self.contents = Contents("Charts")
        self.panel: ChartPanel | None = None
        self._charts: dict[str, tuple[System, Chart]] = {}
        self._place = column()
        side = holding(column(self.contents, margin=(12, 8, 8, 12)))
        side.setFixedWidth(270)
        layout = row(side, divider(upright=True), gap=0)
        layout.addLayout(self._place, 1)
        self.setLayout(layout)
        for system in installed(first):
            if system.charts:
                self.contents.add_heading(system.title)
            for chart in system.charts:
                self._charts[f"{system.id}/{chart.id}"] = system, chart
                self.contents.add_entry(chart.title, f"{system.id}/{chart.id}")
        self.contents.currentItemChanged.connect(self._show)
        self.setFocusProxy(self.contents)
        wanted = f"{game_id(first)}/"
        self.contents.choose(
            next((key for key in self._charts if key.startswith(wanted)), next(iter(self._charts), ""))
        )

    def _show(self, item: QListWidgetItem | None) -> None:
        if item is None:
            return
        clear(self._place)
        try:
            self.panel = ChartPanel(*self._charts[item.data(Qt.ItemDataRole.UserRole)])
        except Exception as error:
            self.panel = None
            add(self._place, column(label(explained(error), "bad", wrap=True), None, margin=24))
        else:
            add(self._place, self.panel)
