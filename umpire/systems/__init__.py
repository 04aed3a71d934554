"""The games. Each is a package whose `SYSTEM` is loaded when it is first needed."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from umpire.engine.errors import BadInput

if TYPE_CHECKING:
    from umpire.engine.rules import System

SYSTEMS = ("hollywood", "galilee", "falklands", "mines", "steelrift")

CAMPAIGN = "-campaign"


def system_named(id: str) -> System:
    """A game's system or, for `NAME-campaign`, its campaign's."""
    from umpire.engine.commands.campaigns import campaign_system  # The start page comes up without the engine.

    name = id.strip().lower()
    if name.removesuffix(CAMPAIGN) not in SYSTEMS:
        raise BadInput(f"there is no system {id!r}: the systems are {', '.join(SYSTEMS)}")
    system: System = import_module(f"{__name__}.{name.removesuffix(CAMPAIGN)}").SYSTEM
    return campaign_system(system) if name.endswith(CAMPAIGN) else system
