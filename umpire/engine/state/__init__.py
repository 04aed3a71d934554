"""The frozen entities that a game is made of, and the scenario from which it starts."""

from umpire.engine.state.entities import (
    EVERYONE,
    MOST_PIECES,
    UMPIRE,
    Clock,
    Entity,
    Mark,
    Measuring,
    Name,
    Piece,
    Point,
    Record,
    Settings,
    Setup,
    Side,
    TableRow,
    Tables,
    Titles,
    adapter,
    check_carried,
)
from umpire.engine.state.memo import remembered, remembered_each
from umpire.engine.state.state import State
from umpire.engine.state.validation import Written

__all__ = [
    "EVERYONE",
    "MOST_PIECES",
    "UMPIRE",
    "Clock",
    "Entity",
    "Mark",
    "Measuring",
    "Name",
    "Piece",
    "Point",
    "Record",
    "Settings",
    "Setup",
    "Side",
    "State",
    "TableRow",
    "Tables",
    "Titles",
    "Written",
    "adapter",
    "check_carried",
    "remembered",
    "remembered_each",
]
