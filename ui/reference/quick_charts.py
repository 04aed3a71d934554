"""Quick charts: one roll and its odds, for an umpire who tracks no game."""

import random
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLayout, QListWidgetItem, QWidget

from ui.forms.parts import Rows, tidy_focus
from ui.library.faults import explained
from ui.library.installed import game_id, installed
from ui.widgets.basics import Grow, add, button, clear, column, divider, frame, label, row, scrolling, sidebar
from ui.widgets.contents import Contents
from ui.widgets.dice_entry import DiceEntry, chart_lines
from ui.widgets.editors import Editor
from ui.widgets.layouts import Flow
from ui.widgets.painted import die_widget
from ui.widgets.rule_marks import mark_chip, rule_paragraphs
from ui.widgets.sheets import BarChart, sheet_widget
from umpire.engine.commands.charts import Resolved, chart_by_face, chart_odds, follow_chart
from umpire.engine.commands.running import bare_state
from umpire.engine.errors import UmpireError
from umpire.engine.rules import Chart, Roll, System
from umpire.engine.scene import Sheet
from umpire.engine.words import titled
from umpire.storage.catalogue.loading import load_rules, load_tables

SETTLE_MS = 60
LONGEST_FRACTION = 21
EARLIER_SHOWN = 8


def outcome_name(outcome: str) -> str:
    return titled(outcome) if outcome == outcome.lower() and outcome[:1].isalpha() else outcome


class ChartPanel(QWidget):
    def __init__(self, system: System, chart: Chart) -> None:
        super().__init__()
        self._chart, self._state = chart, bare_state(system, load_tables(system))
        self.editors = {one.id: Editor(one.field, one.default, one.title) for one in chart.params}
        self.entry: DiceEntry | None = None
        self.outcomes: list[str] = []
        self._typed: list[Any] = []
        self.bars, self.kind, self.problem = BarChart(), label(role="muted"), label(role="bad", wrap=True)
        self.fractions, self._dice = label(role="muted", wrap=True), column()
        self._lines = column(margin=16)
        self._table = frame(self._lines, "card")
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settling.timeout.connect(self.show_odds)
        left = sidebar(column(self._form(), self._roller(), None, gap=16), 390)
        right = frame(column(self._table, self._odds(), *self._rule(system), None, gap=16))
        right.setMaximumWidth(760)
        body = row(left, Grow(right, 100), gap=16)
        heading = column(label(chart.title, "title", wrap=True), label(system.title, "muted"), gap=2)
        self.setLayout(column(scrolling(frame(column(heading, row(body), gap=14, margin=(24, 18, 24, 18))))))
        body.addStretch(1)
        tidy_focus(left)
        self.show_odds()

    def show_odds(self) -> None:
        try:
            found = chart_odds(self._chart, self._state, self._given())
        except UmpireError as error:
            found = None
            self.problem.setText(str(error))
        self._show_table(self._meanings() if found else [])
        self.problem.setVisible(found is None)
        self.bars.setVisible(found is not None)
        self.kind.setText("" if found is None else "exact" if found.exact else "estimated")
        outcomes = [(outcome_name(name), chance) for name, chance in found.outcomes.items()] if found else []
        self.bars.show_odds([(name, float(chance)) for name, chance in outcomes])
        exact = [f"{name}: {chance}".replace(" ", "\N{NO-BREAK SPACE}") for name, chance in outcomes]
        brief = all(len(str(chance)) <= LONGEST_FRACTION for _, chance in outcomes)
        self.fractions.setText(("   ·   " if brief else "\n").join(exact) if found and found.exact else "")

    def roll(self) -> None:
        """The console rolls whatever has not been typed."""
        self._follow(random.SystemRandom())

    def type_dice(self) -> None:
        self._typed = []
        self._follow(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = "\r" if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) else event.text()
        if self.entry and self.entry.press(key):
            return
        if key == "\r" or (key == " " and self.entry):
            self.roll()
        else:
            super().keyPressEvent(event)

    def _meanings(self) -> Sequence[str]:
        """Of each face of the first die, in the rule's own words if it has any."""
        first = follow_chart(self._chart, self._state, self._given(), ())
        if isinstance(first, Roll) and first.field.chart:
            return first.field.chart
        leads = chart_by_face(self._chart, self._state, self._given())
        return [f"Then: {one.title}" if isinstance(one, Roll) else outcome_name(one.outcome) for one in leads]

    def _show_table(self, said: Sequence[str]) -> None:
        clear(self._lines)
        add(self._lines, sheet_widget(Sheet("The chart", ("Die", "Result"), tuple(chart_lines(said)))))
        self._table.setHidden(not said)

    def _given(self) -> dict[str, Any]:
        return {id: editor.value() for id, editor in self.editors.items()}

    def _form(self) -> QLayout:
        rows = Rows()
        rows.setColumnStretch(0, 4)
        for one in self._chart.params:
            rows.put(one.title, self.editors[one.id])
            self.editors[one.id].changed.connect(self._edited)
        return rows

    def _roller(self) -> QFrame:
        buttons = row(button("Roll", self.roll, "primary", "Enter"), button("Type real dice", self.type_dice))
        self._card = frame(column(buttons, self._dice, gap=0, margin=14), "prompt")
        self._card.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        return self._card

    def _odds(self) -> QFrame:
        heading = row(label("Odds", "heading"), None, self.kind)
        return frame(column(heading, self.problem, self.bars, self.fractions, gap=10, margin=16), "card")

    def _rule(self, system: System) -> list[QFrame]:
        rules = load_rules(system)
        cited = dict.fromkeys([self._chart.rule, *(one.rule for one in self._chart.params)])
        cards = []
        for rule in (rules[id] for id in cited if id in rules):
            heading = row(label(rule.title, "strong"), None, mark_chip(rule.mark))
            cards.append(frame(column(heading, *rule_paragraphs(rule), margin=16), "card"))
        return cards

    def _edited(self) -> None:
        """Dice typed for other numbers no longer count."""
        self._settling.start()
        self._typed, self.entry = [], None
        clear(self._dice)

    def _entered(self, answer: Any) -> None:
        self._typed.append(answer)
        self._follow(None)

    def _follow(self, rng: random.Random | None) -> None:
        given = self._given()
        clear(self._dice)
        self.entry = None
        try:
            reached = follow_chart(self._chart, self._state, given, self._typed, rng)
        except UmpireError as error:
            self._typed = []
            add(self._dice, 12, label(str(error), "bad", wrap=True))
        else:
            self._ask(reached) if isinstance(reached, Roll) else self._tell(reached)

    def _ask(self, roll: Roll) -> None:
        self.entry = DiceEntry(roll.field)
        self.entry.entered.connect(self._entered)
        add(self._dice, 12, label(roll.title, "strong", wrap=True), label(roll.text, "muted", wrap=True), self.entry)
        self._card.setFocus()

    def _tell(self, result: Resolved) -> None:
        self._typed = []
        add(self._dice, 12, label(outcome_name(result.outcome), "display", wrap=True))
        for roll in result.rolls:
            words = "  ·  ".join(filter(None, (roll.title, roll.need, "" if roll.dice else f"{roll.count} succeeded")))
            add(self._dice, label(words, "muted", wrap=True), Flow(*(die_widget(die, 30) for die in roll.dice), gap=4))
        if earlier := self.outcomes[: -EARLIER_SHOWN - 1 : -1]:
            add(
                self._dice,
                divider(),
                label(f"Before that: {', '.join(map(outcome_name, earlier))}", "muted", wrap=True),
            )
        self.outcomes.append(result.outcome)


class QuickCharts(QWidget):
    """Every game's charts are listed. It opens at those of `first`."""

    def __init__(self, first: System | str | None = None) -> None:
        super().__init__()
        self.contents = Contents("Charts")
        self.panel: ChartPanel | None = None
        self._charts: dict[str, tuple[System, Chart]] = {}
        self._place = column()
        side = sidebar(column(self.contents, margin=(12, 8, 8, 12)), 270)
        self.setLayout(row(side, divider(upright=True), Grow(self._place), gap=0))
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
