"""What a digit starts when nothing is open, so that the turn's first die or card needs no button."""

from ui.console.topbar import primary_offer
from ui.session import Session
from umpire.engine.errors import UmpireError
from umpire.engine.fields import Pick
from umpire.engine.rules import Command, Roll
from umpire.engine.rules.driver import Waiting
from umpire.engine.state import UMPIRE


def started_by_a_digit(session: Session) -> Command | None:
    """The big button or one that it passes over, if it begins with real dice, or else what asks for a real card."""
    if not session.umpiring:
        return None
    primary = primary_offer(session)
    for offer in (one for one in session.view.offers if not (one.piece or one.why_not)):
        if (waiting := _untouched(session, command := Command(offer.action, offer.actor))) is None:
            continue
        request, real = waiting.request, session.preferences.typed_dice
        next_up = offer is primary or offer.implied
        if isinstance(request, Roll) and next_up and not request.secret and (request.by or UMPIRE) in real:
            return command
        if isinstance(request.field, Pick) and request.field.cards and request.by is None and session.reporting:
            return command
    return None


def _untouched(session: Session, command: Command) -> Waiting | None:
    """Its first question, if it asks one before it has changed anything."""
    try:
        outcome = session.game.preview(command)
    except UmpireError:
        return None
    return outcome if isinstance(outcome, Waiting) and not outcome.run.context.changes else None
