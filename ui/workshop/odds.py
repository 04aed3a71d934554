"""An action's odds, beside the forms that change them."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.forms.parts import Rows, tidy_focus
from ui.library.faults import explained
from ui.reference.quick_charts import outcome_name
from ui.theme import theme
from ui.widgets.basics import Grow, add, clear, column, frame, keeping_focus, label, row, scrolling
from ui.widgets.blanks import Picker
from ui.widgets.editors import Editor
from ui.widgets.glyphs import fill_round
from ui.widgets.painted import smooth_painter
from ui.workshop.samples import ROLES, Sample, roles_reading, samples_for
from ui.workshop.spots import Route
from umpire.engine.commands.charts import chart_odds
from umpire.engine.commands.running import bare_state
from umpire.engine.rules import Chart, System
from umpire.storage.catalogue.loading import load_tables

MOST_SHOWN = 24
NO_DICE = "When an action rolls dice, its odds are shown here, and change as you type."


class OddsPanel(QWidget):
    """Its values are those of the chosen profiles and weapon, but for any that have been typed under "Suppose"."""

    def __init__(self) -> None:
        super().__init__()
        self._system: System | None = None
        self._charts: dict[str, Chart] = {}
        self._wanted = self._worked = self._how = ""
        self._cast: dict[str, str] = {}
        self._supposed: dict[str, Any] = {}
        self._editors: dict[str, Editor] = {}
        self.outcomes: dict[str, float] = {}
        self._bars, self._said, self._kind = column(gap=2), label(NO_DICE, "muted", wrap=True), label(role="muted")
        self._which, self._given = row(), column()
        heading = row(label("Odds", "heading"), self._which, None, self._kind)
        lines = column(heading, self._said, self._bars, self._given, None, gap=10, margin=14)
        self.setLayout(column(scrolling(frame(lines))))

    def show_game(self, system: System | None, chart: str = "", typed_in: Route = (), *, stale: bool = False) -> None:
        """It turns to the `chart` if there is one, or else to whatever shows the value that has been typed."""
        self._charts = {one.id: one for one in system.charts} if system else {}
        wanted = next((id for id in (chart, self._wanted, *self._charts) if id in self._charts), "")
        if system is not self._system or wanted != self._wanted:
            self._system = system
            self._choose(self._showing(typed_in, wanted))
        self._kind.setText("last sound" if stale and self.outcomes else self._how)

    def _showing(self, route: Route, wanted: str) -> str:
        for chart in sorted(self._charts.values(), key=lambda one: one.id != wanted):
            if roles := roles_reading(chart, route):
                self._take(roles[0], str(route[1]))
                return chart.id
        return wanted

    def _take(self, role: str, id: str) -> None:
        self._cast[role] = id
        self._supposed = {name: value for name, value in self._supposed.items() if not name.startswith(f"{role}-")}

    def _recast(self, role: str, id: str) -> None:
        self._take(role, id)
        self._choose(self._wanted)

    def _choose(self, id: str) -> None:
        self._wanted, self._editors = id, {}
        with keeping_focus(self):
            clear(self._which)
            clear(self._given)
            if self._system and (chart := self._charts.get(id)):
                add(
                    self._which,
                    Picker("Odds of", {id: one.title for id, one in self._charts.items()}, id, self._choose),
                )
                add(
                    self._given, 6, *[label("Suppose", "heading")] * bool(chart.params), self._form(self._system, chart)
                )
        tidy_focus(self)
        self._work_out()

    def _form(self, system: System, chart: Chart) -> Rows:
        rows, values = Rows(), {one.id: one.default for one in chart.params}
        rows.setColumnStretch(0, 3)
        cast: dict[str, Sample] = {}
        for role, title in ROLES.items():
            if samples := samples_for(system, chart, role):
                chosen = cast[role] = self._chosen(samples, role, values, cast.get("actor"))
                values |= chosen.values
                names = {one.id: one.name for one in samples}
                rows.put(title, Picker(f"Suppose: {title}", names, chosen.id, partial(self._recast, role)))
        for one in chart.params:
            editor = Editor(one.field, self._supposed.get(one.id, values[one.id]), f"Suppose: {one.title}")
            editor.changed.connect(partial(self._suppose, one.id))
            self._editors[one.id] = editor
            rows.put(one.title, editor)
        return rows

    def _chosen(self, samples: list[Sample], role: str, usual: dict[str, Any], actor: Sample | None) -> Sample:
        """Until one is picked, the chart's own. The target is not the actor, as a change to both could cancel out."""
        picked = (one for one in samples if one.id == self._cast.get(role))
        samples = [one for one in samples if not (role == "target" and actor and one.id == actor.id)] or samples
        fitting = (one for one in samples if one.values.items() <= usual.items())
        return next(picked, None) or next(fitting, samples[0])

    def _suppose(self, id: str) -> None:
        self._supposed[id] = self._editors[id].value()
        self._work_out()

    def _work_out(self) -> None:
        before, self._worked = self.outcomes if self._worked == self._wanted else {}, self._wanted
        self.outcomes, self._how, said = {}, "", NO_DICE
        if self._system and (chart := self._charts.get(self._wanted)):
            given = {id: editor.value() for id, editor in self._editors.items()}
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
        clear(self._bars)
        for name, chance in list(self.outcomes.items())[:MOST_SHOWN]:
            add(self._bars, _Chance(name, chance, before.get(name, 0) if before else chance))
        if hidden := list(self.outcomes.values())[MOST_SHOWN:]:
            add(self._bars, _Chance(f"{len(hidden)} more", sum(hidden), sum(hidden)))


class _Chance(QWidget):
    """An outcome's whole name over its bar, and how far the last change has moved it."""

    def __init__(self, name: str, chance: float, before: float) -> None:
        super().__init__()
        self._chance, moved = chance, round(100 * chance) - round(100 * before)
        change = label(f"{'▲' if moved > 0 else '▼'} {abs(moved)}" * bool(moved), "muted")
        figure = label("<1%" if chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}", "value")
        self.setLayout(row(Grow(label(name, wrap=True)), change, figure, margin=(6, 2, 6, 2)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            fill_round(painter, QRectF(self.rect()), theme().card, 4)
            fill_round(painter, QRectF(0, 0, max(2, self.width() * self._chance), self.height()), theme().info, 4, 90)
