"""The pieces of a game from a file."""

from collections.abc import Mapping
from contextlib import suppress
from typing import ClassVar

from pydantic import Field

from umpire.boards.hexes.grid import centre
from umpire.boards.hexes.terrain import OnHex
from umpire.boards.measured.terrain import Placed, Position
from umpire.engine.errors import BadInput
from umpire.engine.fields import read_number
from umpire.engine.state import Point, State, Titles
from umpire.engine.state.looks import Picture
from umpire.engine.words import folded
from umpire.language.game_file import MODELS
from umpire.language.parts import Shape, Sizes, SpecialRules, Stats, Statuses, Weapon
from umpire.mechanics.pieces import Fighter


def number_in(stats: Mapping[str, str], name: str, otherwise: float = 0) -> float:
    """The number in a statistic, such as the 4 of `4+`."""
    for key, text in stats.items():
        if folded(key) == name:
            with suppress(BadInput):
                return read_number(text)
    return otherwise


class Unit(Fighter):
    """It holds its own copy of all that its profile gave it, so any of that can be adjusted."""

    bookkeeping: ClassVar[Titles] = {
        "done": "Actions taken this turn",
        "used": "Actions used this phase",
        "active": "This go is its",
        "unseen_by": "Out of sight of",
        "exposed": "Seen by all this turn",
        "blind": "Number of its blind",
        "route": "Ordered move",
    }

    statuses: Statuses = Field((), description="The game’s own, or any label. Whoever sees the piece sees them.")
    stats: Stats = Field(default_factory=dict, description="Any that you like, such as move and 6.")
    tracks: Sizes = Field(default_factory=dict, description="Where each count stands.")
    sizes: Sizes = Field(default_factory=dict, description="The most that each count can be.")
    weapons: tuple[Weapon, ...] = ()
    rules: SpecialRules = Field(default_factory=dict)
    points: int = Field(0, ge=0)
    picture: Picture | None = None
    shape: Shape = "figure"
    base: float = Field(1, ge=0.25, le=12, description="Inches across.")
    out: bool = Field(False, description="It is out of the game.")
    acted: bool = Field(False, description="It has had its go in this phase.")
    dummy: bool = Field(False, description="There is nothing under its blind.")
    hidden_from: tuple[str, ...] = Field((), description="The sides that it is hidden from, whatever they can see.")
    done: tuple[str, ...] = ()
    used: int = Field(0, ge=0)
    active: bool = False
    unseen_by: tuple[str, ...] = ()
    exposed: bool = False
    blind: int = Field(0, ge=0, le=9999)
    route: tuple[Position, ...] = ()

    @property
    def lost(self) -> bool:
        return self.out

    @property
    def is_dummy(self) -> bool:
        return self.dummy

    @property
    def is_marker(self) -> bool:
        return self.shape == "marker"

    @property
    def can_act(self) -> bool:
        """A dummy takes its goes like any other."""
        return not (self.out or self.is_marker)

    @property
    def models(self) -> int:
        return self.tracks.get(MODELS, 1)

    @property
    def point(self) -> Point:
        """Every piece has a place, even while none is shown, so that the way of measuring can be changed."""
        raise NotImplementedError

    def number(self, stat: str, otherwise: float = 0) -> float:
        return number_in(self.stats, stat, otherwise)


class TableUnit(Unit, Placed):
    tag = "unit"

    @property
    def point(self) -> Point:
        return self.at or (0, 0)


class HexUnit(Unit, OnHex):
    tag = "hex-unit"

    @property
    def point(self) -> Point:
        return centre(self.hex or "A1")


def actors(state: State, side: str | None = None) -> list[Unit]:
    """Those that take goes: of one side, or of all."""
    return [one for one in state.all(Unit) if one.can_act and side in (None, one.side)]
