"""What is said in place of something that would not load."""

import logging

from umpire.engine.errors import UmpireError


def explained(error: Exception) -> str:
    """A fault of our own is logged as well."""
    if isinstance(error, UmpireError):
        return str(error)
    logging.getLogger("umpire").error("Something could not be loaded", exc_info=error)
    return f"This could not be loaded ({type(error).__name__}: {error})."
