"""The rules core of Umpire. Only these names are public, and each is imported when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from umpire.engine.errors import UmpireError
    from umpire.engine.rules import Command
    from umpire.storage.catalogue.loading import load_scenario
    from umpire.storage.games.files import open_game, read_game

__version__ = "1.0.0"
__all__ = ["Command", "UmpireError", "load_scenario", "open_game", "read_game"]

_HOMES = {
    "Command": "engine.rules",
    "UmpireError": "engine.errors",
    "load_scenario": "storage.catalogue.loading",
    "open_game": "storage.games.files",
    "read_game": "storage.games.files",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
