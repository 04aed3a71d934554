"""The games that can be loaded. One that cannot costs only its own place on a page."""

import logging

from umpire import systems
from umpire.engine.errors import UmpireError
from umpire.engine.rules import System


def explained(error: Exception) -> str:
    """What to show in place of something that would not load."""
    if isinstance(error, UmpireError):
        return str(error)
    logging.getLogger("umpire").error("Something could not be loaded", exc_info=error)
    return f"This could not be loaded ({type(error).__name__}: {error})."


def installed() -> list[System]:
    found = []
    for id in systems.SYSTEMS:
        try:
            found.append(systems.system_named(id))
        except Exception as error:
            explained(error)
    return found
