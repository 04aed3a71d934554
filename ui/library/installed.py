"""The games that can be loaded. One that cannot costs only its own place on a page."""

from ui.library.faults import explained
from umpire import systems
from umpire.engine.rules import System
from umpire.storage.catalogue.finding import game_ids
from umpire.storage.catalogue.games import system_named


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
