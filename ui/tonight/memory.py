"""How the last game of each system was played on this computer."""

from contextlib import suppress

from pydantic import ValidationError

from ui.preferences import prefer, preference
from ui.session import Session
from umpire.host.preferences import Tonight


def remembered() -> list[Tonight]:
    """The latest is last. One that is damaged is left out."""
    sound = []
    for stored in preference("tonight", []):
        with suppress(ValidationError):
            sound.append(Tonight.model_validate(stored))
    return sound


def remember(tonight: Tonight) -> None:
    others = [one for one in remembered() if one.system != tonight.system]
    prefer("tonight", [one.model_dump(mode="json") for one in (*others, tonight)])


def remember_changes(session: Session) -> None:
    """What is changed in mid-game counts for the next one too. Looking at an old game does not."""
    at_first = session.host.tonight

    def closing() -> None:
        if session.preferences.tonight and (now := session.host.tonight) != at_first:
            remember(now)

    session.closing.connect(closing)
