"""The pages that can be visited. Each is imported only when it is opened, so that the window comes up quickly."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from ui.library.faults import explained
from ui.shell import Shell
from ui.widgets.actions import Action
from umpire.engine.errors import BadInput

if TYPE_CHECKING:
    from ui.session import Session
    from umpire.engine.rules import System

SECRET = "The replay shows every secret. Go back to the umpire's view, and leave Discreet mode, to open it."


class PageLink(NamedTuple):
    title: str
    page: Callable[[Shell], QWidget]
    tip: str = ""
    only_read: bool = False
    """Nothing is being made there, so Esc leaves it."""

    def open(self, shell: Shell) -> None:
        try:
            page = self.page(shell)
        except Exception as error:
            shell.tell(explained(error), bad=True)
        else:
            if self.only_read:
                Action(page, "Back", shell.leave, "Esc")
            shell.visit(page, self.title)


def editor(map: Path | None = None) -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.editor.chooser import Chooser

        return Chooser(shell, map)

    title = "Import a map" if map else "Scenario editor"
    return PageLink(title, page, "Your own table and forces, from nothing, a photograph or a map.")


def open_table() -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.workshop.open_table import OpenTablePage

        return OpenTablePage(shell)

    return PageLink("Open table", page, "For any rules. Name the sides, and play.")


def workshop() -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.workshop.chooser import Chooser

        return Chooser(shell)

    return PageLink("Workshop", page, "Make a game of your own, with no programming.")


def pack(path: Path) -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.packs.preview import PackPreview

        return PackPreview(shell, path)

    return PageLink(path.name, page)


def quick_charts(first: System | str | None = None) -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.reference.quick_charts import QuickCharts

        return QuickCharts(first)

    return PageLink("Quick charts", page, "One roll and its odds, with no game to set up.", only_read=True)


def rule_reference(first: System | str | None = None, rule: str = "") -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.reference.rules import RuleReference

        return RuleReference(first, rule)

    return PageLink("Rule reference", page, "How to play, every rule, and the tables.", only_read=True)


def house_rules(session: Session | None = None) -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.house_rules.page import HouseRulesPage

        return HouseRulesPage(shell, session)

    return PageLink("House rules", page, "Change any profile, weapon or chart, and add your own.")


def pick_up(system_id: str = "") -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.pick_up.page import PickUpPage

        return PickUpPage(shell, system_id)

    return PageLink("Pick-up game", page, "A size, a mission and two forces, on a table that is laid for you.")


def solo() -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.computer.solo import SoloPage

        return SoloPage(shell)

    return PageLink("Solo play", page, "Play one side against the computer, and see only what it knows.")


def balance_lab(scenario: Path | None = None) -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.lab.page import LabPage

        return LabPage(shell, scenario)

    return PageLink("Balance lab", page, "Computer players play a scenario hundreds of times, to see if it is fair.")


def document(system_id: str, kind_id: str, title: str) -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.pick_up.page import document_page

        return document_page(shell, system_id, kind_id)

    return PageLink(title, page, "Build one, check it against the rules and save it.")


def printing(session: Session | None = None, scenario: Path | None = None) -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.printing.page import PrintPage

        return PrintPage(session, scenario)

    return PageLink("Print", page, "Briefings, sheets, cards, counters and templates for any scenario.", only_read=True)


def report(session: Session) -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.reports.page import ReportPage

        return ReportPage(session)

    return PageLink("Battle report", page, only_read=True)


def replay(session: Session) -> PageLink:
    def page(shell: Shell) -> QWidget:
        from ui.printing.page import sees_all
        from ui.reports.replay import ReplayPage

        if not sees_all(session):
            raise BadInput(SECRET)
        return ReplayPage(session.game)

    return PageLink("What each side knew", page, only_read=True)


TOOLS = [pick_up(), editor(), quick_charts(), rule_reference(), house_rules(), solo(), balance_lab(), printing()]
"""Those that the start page offers."""
