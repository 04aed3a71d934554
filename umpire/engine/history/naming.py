"""Words for what Undo would take back and Redo bring back. Each phrase follows "Undo" or "Redo"."""

from collections.abc import Iterable

from umpire.engine.history.amending import CORRECTION
from umpire.engine.history.line import History, Step
from umpire.engine.history.notes import gist, quoted
from umpire.engine.rules import Aside, Unfinished
from umpire.engine.state import UMPIRE
from umpire.engine.words import plural


def unfinished(action: Unfinished, audience: str) -> str:
    kind = "amendment" if action.attempt.amending else "action"
    if audience != UMPIRE or not action.title:
        return f"the unfinished {kind}"
    rolls = f", with {plural(len(action.rolls), 'roll')}" if action.rolls else ""
    return f"the unfinished {kind} “{action.title}”{rolls}"


def finished(history: History, last: Step, asides: Iterable[Aside], audience: str) -> str:
    """The input that ends with this step. An Amend is named only to those who were told of it."""
    first = history.first_of(last)
    said, corrects = gist(first.account, audience), first.account.command.action == CORRECTION
    if not corrects and first.parent == first.undo:
        return quoted(said) if said else "a step"
    if audience != UMPIRE and not any((one.reader, one.during) == (audience, last.id) for one in asides):
        return "a step"
    if corrects:
        return "the correction of the present state"
    return f"the amendment to {quoted(said)}" if said else "an amendment"
