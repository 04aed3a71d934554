"""Keeps the sheet's odds true to what is ticked, as in a fire group."""

from functools import partial

from ui.console.action.replies import Reply
from ui.console.action.workings import WorkingsPane
from ui.session import Session
from umpire.engine.views.view import Prompt
from umpire.host.weighing import is_weighed, weighed


def follow_ticks(session: Session, prompt: Prompt, reply: Reply, pane: WorkingsPane) -> None:
    def weigh(ticked: list[str]) -> None:
        dry_run = partial(session.game.preview, None)
        pane.show_other(weighed(session.game.system, prompt, ticked, session.audience, dry_run).workings)

    if is_weighed(prompt):
        reply.on_ticks.append(weigh)
