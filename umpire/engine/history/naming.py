"""Words for what Undo would take back and Redo bring back. Each phrase follows "Undo" or "Redo"."""

from umpire.engine.history.amending import CORRECTION
from umpire.engine.history.line import History, Step
from umpire.engine.history.notes import heard, quoted
from umpire.engine.rules import Unfinished
from umpire.engine.state import UMPIRE
from umpire.engine.words import plural


def unfinished(action: Unfinished, audience: str) -> str:
    kind = "amendment" if action.attempt.amending else "action"
    if audience != UMPIRE or not action.title:
        return f"the unfinished {kind}"
    rolls = f", with {plural(len(action.rolls), 'roll')}" if action.rolls else ""
    return f"the unfinished {kind} “{action.title}”{rolls}"


def finished(history: History, last: Step, audience: str) -> str:
    """The input that ends with this step."""
    *later, first = history.input_of(last)
    if first.account.command.action == CORRECTION:
        return "the correction of the present state"
    said = heard((line for line in first.account.lines if line.rolls), audience) or heard(first.account.lines, audience)
    if not said:
        return "a step"
    if first.parent != first.undo:
        return f"the amendment to {quoted(said[:1])}"
    return quoted(said[:1]) + (f" and {plural(len(later), 'more step')}" if later else "")
