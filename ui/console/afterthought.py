"""A chip's key that is pressed just after the result, as B is when the bullet is noticed last."""

from ui.console.action.findings import ROW_KEYS, row_keys
from ui.session import Session
from umpire.engine.fields import describe
from umpire.engine.state import UMPIRE


def amended_by_a_key(session: Session, key: str) -> str:
    """Amends the last step, if it was entered as a result and has such a chip, and says what has changed."""
    key, game = key.upper(), session.game
    if key not in ROW_KEYS or session.audience != UMPIRE or not session.live or game.waiting:
        return ""
    answers = game.history.present.account.answers
    as_a_result = any(isinstance(one.value, dict) and "result" in one.value for one in answers.values())
    if not as_a_result or not any(name[0].upper() == key and type(one.value) is bool for name, one in answers.items()):
        return ""
    session.amend(game.history.head)
    rows = session.view.prompt.workings.rows if session.view.prompt else ()
    change = row_keys(rows).get(key)
    row = next((one for one in rows if change and one.key == change.row), None)
    if not (change and row and row.field):
        session.play(session.host.cancel)
        return ""
    session.play(session.host.overrule, {change.row: change.answer})
    if not session.refusal:
        session.play(session.host.answer, True)
    return f"The last result is amended. {row.name}: {describe(row.field, change.answer)}."
