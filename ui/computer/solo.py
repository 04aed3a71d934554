"""Starts a game against the computer, without a glimpse of the umpire's view."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ui.library.faults import explained
from ui.library.scenario_choice import ScenarioChoice
from ui.shell import Shell
from ui.units import in_units
from ui.widgets.basics import add, button, clear, column, label, row, sidebar
from umpire.bots.roles import ComputerRoles
from umpire.engine.errors import UmpireError
from umpire.host.host import Host

HOW = "The computer takes the other side and keeps the umpire’s secrets. You see only what your side knows."


class SoloPage(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.scenario = ScenarioChoice("Scenario")
        self._briefing, self._sides = label(wrap=True), column()
        form = column(label(HOW, "muted", wrap=True), 8, label("Scenario", "heading"), self.scenario, self._briefing)
        add(form, 8, self._sides, None)
        middle = sidebar(form, 520)
        self.setLayout(row(None, middle, None, margin=32))
        self.setFocusProxy(self.scenario)
        self.scenario.changed.connect(self._offer_sides)
        self._offer_sides()

    def _offer_sides(self) -> None:
        clear(self._sides)
        try:
            scenario = self.scenario.load().scenario
        except Exception as error:
            self._briefing.setText(explained(error))
            return
        self._briefing.setText(in_units(scenario.briefing or scenario.summary))
        add(self._sides, *(button(f"Play as {one.name}", partial(self._begin, one.id)) for one in scenario.sides))

    def _begin(self, side: str) -> None:
        try:
            host = Host(self.scenario.load().start())
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)
            return
        others = tuple(one for one in host.game.state.sides if one != side)
        host.remember(computer=ComputerRoles(sides=others), solo=side)
        self._shell.begin(host)
