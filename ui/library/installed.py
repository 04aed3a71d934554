"""The games that can be loaded. One that cannot costs only its own place on a page."""

import logging

from umpire import systems
from umpire.engine.errors import UmpireError
from umpire.engine.rules import System
from umpire.storage.catalogue.games import game_ids, system_named


def explained(error: Exception) -> str:
    """What to show in place of something that would not load."""
    if isinstance(error, UmpireError):
        return str(error)
    logging.getLogger("umpire").error("Something could not be loaded", exc_info=error)
    return f"This could not be loaded ({type(error).__name__}: {error})."


def installed(playing: System | str | None = None) -> list[System]:
    """Given the system of an open game, that very one is in the list, whether or not it is installed."""
    own = playing.parent or playing if isinstance(playing, System) else None
    ids = game_ids()
    found = [own] if own and own.id not in ids else []
    for id in ids:
        try:
            found.append(own if own and own.id == id else system_named(id))
        except Exception as error:
            explained(error)
    return found


def game_id(system: System | str | None) -> str:
    """A campaign has its game's rules and charts."""
    return (system.id if isinstance(system, System) else system or "").removesuffix(systems.CAMPAIGN)
