"""The tools on the start page. To add one, add it to `TOOLS`, and import its page only when it is opened."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ui.library.installed import explained
from ui.shell import Shell


@dataclass(frozen=True, slots=True)
class PageLink:
    title: str
    tip: str
    page: Callable[[Shell], QWidget]

    def open(self, shell: Shell) -> None:
        try:
            page = self.page(shell)
        except Exception as error:
            shell.tell(explained(error), bad=True)
        else:
            shell.visit(page, self.title)


def editor_chooser(shell: Shell, map: Path | None = None) -> QWidget:
    from ui.editor.chooser import Chooser

    return Chooser(shell, map)


def _quick_charts(system_id: str | None, shell: Shell) -> QWidget:
    from ui.reference.quick_charts import QuickCharts

    return QuickCharts(system_id)


def _reference(system_id: str | None, shell: Shell) -> QWidget:
    from ui.reference.rules import RuleReference

    return RuleReference(system_id)


def _house_rules(shell: Shell) -> QWidget:
    from ui.house_rules.page import HouseRulesPage

    return HouseRulesPage(shell)


def _solo(shell: Shell) -> QWidget:
    from ui.computer.solo import SoloPage

    return SoloPage(shell)


def _balance_lab(shell: Shell) -> QWidget:
    from ui.lab.page import LabPage

    return LabPage(shell)


def _workshop(system_id: str, kind_id: str, shell: Shell) -> QWidget:
    from ui.forms.documents import editor_for

    return editor_for(system_id, kind_id)


def _print(shell: Shell) -> QWidget:
    from ui.printing.page import PrintPage

    return PrintPage()


def charts_tool(system_id: str | None = None) -> PageLink:
    return PageLink("Quick charts", "One roll and its odds, with no game to set up.", partial(_quick_charts, system_id))


def reference_tool(system_id: str | None = None) -> PageLink:
    return PageLink("Rule reference", "How to play, every rule, and the tables.", partial(_reference, system_id))


def document_tool(system_id: str, kind_id: str, title: str) -> PageLink:
    return PageLink(title, "Build one, check it against the rules and save it.", partial(_workshop, system_id, kind_id))


TOOLS = [
    PageLink("Scenario editor", "Your own table and forces, from nothing, a photograph or a map.", editor_chooser),
    charts_tool(),
    reference_tool(),
    PageLink("House rules", "Change any profile, weapon or chart, and add your own.", _house_rules),
    PageLink("Solo play", "Play one side against the computer, and see only what it knows.", _solo),
    PageLink("Balance lab", "Computer players play a scenario hundreds of times, to see if it is fair.", _balance_lab),
    PageLink("Print", "Briefings, sheets, cards, counters and templates for any scenario.", _print),
]
