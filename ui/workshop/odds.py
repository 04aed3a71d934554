"""An action's odds, beside the forms that change them."""

from typing import Any

from PySide6.QtWidgets import QWidget

from ui.editor.panels.blanks import Picker
from ui.forms.parts import Rows, tidy_focus
from ui.library.installed import explained
from ui.reference.quick_charts import outcome_name
from ui.widgets.basics import add, clear, column, frame, label, row, scrolling
from ui.widgets.editors import Editor
from ui.widgets.sheets import BarChart
from umpire.engine.commands.charts import chart_odds
from umpire.engine.commands.running import bare_state
from umpire.engine.rules import Chart, System
from umpire.storage.catalogue.loading import load_tables

NO_DICE = "When an action rolls dice, its odds are shown here, and change as you type."


class OddsPanel(QWidget):
    """Whatever has been set under "Suppose" stays so. The rest follows the game's profiles."""

    def __init__(self) -> None:
        super().__init__()
        self._system: System | None = None
        self._wanted = self._how = ""
        self._supposed: dict[str, Any] = {}
        self.outcomes: dict[str, float] = {}
        self.bars, self._said, self._kind = BarChart(), label(NO_DICE, "muted", wrap=True), label(role="muted")
        self._which, self._given = row(), column()
        heading = row(label("Odds", "heading"), None, self._kind)
        lines = column(heading, self._which, self._said, self.bars, self._given, None, gap=10, margin=14)
        self.setLayout(column(scrolling(frame(lines))))

    def show_game(self, system: System | None, action: str = "", *, stale: bool = False) -> None:
        """It turns to the `action` if that has odds."""
        charts = {one.id: one for one in system.charts} if system else {}
        wanted = next((id for id in (action, self._wanted, *charts) if id in charts), "")
        if system is not self._system or wanted != self._wanted:
            self._system = system
            self._choose(wanted)
        self.bars.setEnabled(not stale)
        self._kind.setText("as it last was sound" if stale and self.outcomes else self._how)

    def _choose(self, id: str) -> None:
        charts = {one.id: one for one in self._system.charts} if self._system else {}
        self._wanted = id
        clear(self._which)
        clear(self._given)
        if chart := charts.get(id):
            add(self._which, Picker("Odds of", {id: one.title for id, one in charts.items()}, id, self._choose), None)
            rows = Rows()
            rows.setColumnStretch(0, 5)
            for one in chart.params:
                editor = Editor(one.field, self._supposed.get(one.id, one.default), f"Suppose: {one.title}")
                editor.changed.connect(lambda id=one.id, editor=editor: self._suppose(chart, id, editor.value()))
                rows.put(one.title, editor)
            add(self._given, 6, *[label("Suppose", "heading")] * bool(chart.params), rows)
            tidy_focus(self)
        self._work_out(chart)

    def _suppose(self, chart: Chart, id: str, value: Any) -> None:
        self._supposed[id] = value
        self._work_out(chart)

    def _work_out(self, chart: Chart | None) -> None:
        self.outcomes, self._how, said = {}, "", NO_DICE
        if chart and self._system:
            given = {one.id: self._supposed[one.id] for one in chart.params if one.id in self._supposed}
            try:
                found = chart_odds(chart, bare_state(self._system, load_tables(self._system)), given)
            except Exception as error:
                said = explained(error)
            else:
                self.outcomes = {outcome_name(name): float(chance) for name, chance in found.outcomes.items()}
                self._how, said = "exact" if found.exact else "estimated", ""
        self._said.setText(said)
        self._said.setVisible(bool(said))
        self._kind.setText(self._how)
        self.bars.setVisible(bool(self.outcomes))
        self.bars.show_odds(list(self.outcomes.items()))
