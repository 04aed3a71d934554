"""The menu's entries for printing, the report and the replay. Each page loads when it is first opened."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ui.console.commands import Entry
from ui.session import Session
from ui.shell import Shell
from umpire.engine.errors import BadInput, UmpireError

UNDER = "Print, report and replay"
SECRET = "The replay shows every secret. Go back to the umpire's view, and leave Discreet mode, to open it."


def paper_entries(session: Session, shell: Shell) -> list[Entry]:
    def visit(page: Callable[[Session], QWidget], title: str) -> None:
        try:
            shell.visit(page(session), title)
        except UmpireError as error:
            shell.tell(str(error), bad=True)

    return [
        Entry("Print…", partial(visit, _print, "Print"), "Ctrl+P", under=UNDER),
        Entry("Battle report…", partial(visit, _report, "Battle report"), under=UNDER),
        Entry("Replay with the secrets", partial(visit, _replay, "What each side knew"), under=UNDER),
    ]


def _print(session: Session) -> QWidget:
    from ui.printing.page import PrintPage

    return PrintPage(session)


def _report(session: Session) -> QWidget:
    from ui.reports.page import ReportPage

    return ReportPage(session)


def _replay(session: Session) -> QWidget:
    from ui.printing.page import sees_all
    from ui.reports.replay import ReplayPage

    if not sees_all(session):
        raise BadInput(SECRET)
    return ReplayPage(session.game)
