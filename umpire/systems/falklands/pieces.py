"""What a game is made of."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, Self

from pydantic import Field

from umpire.boards.hexes.grid import Hex
from umpire.boards.hexes.terrain import Hexes, HexName, OnHex
from umpire.engine.rules import Context
from umpire.engine.state import Entity, State, Titles
from umpire.mechanics.pieces import Fighter
from umpire.mechanics.visibility import LastSeen

Place = str
"""A hex, or its upper floor, which counts as a hex of its own: `G4` or `G4 upstairs`."""

Edge = Literal["north", "east", "south", "west"]
MarkerKind = Literal["mines", "wreck", "smoke", "starshell", "barrage", "weapon"]


def place_at(hex: Hex, floor: int) -> Place:
    return f"{hex} upstairs" if floor else hex


def hex_of(place: Place) -> Hex:
    return place.partition(" ")[0]


def floor_of(place: Place) -> int:
    return int(" " in place)


class Counted(OnHex):
    """A counter or a marker."""

    level: int = Field(0, ge=0, le=1, description="1 on an upper floor.")

    @property
    def nation(self) -> str:
        """Its side: empty for a marker that has none."""
        return self.side or ""

    @property
    def in_hex(self) -> Hex:
        return hex_of(self.place)

    @property
    def place(self) -> Place:
        """Empty while it is off the map or aboard something."""
        return place_at(self.hex, self.level) if self.hex else ""

    def at_place(self, place: Place) -> Self:
        """As it would be if it stood there."""
        return self.but(hex=hex_of(place), level=floor_of(place))


class Unit(Counted, Fighter):
    tag = "unit"
    bookkeeping = Titles(
        acquired="Target acquired",
        acquired_with="Acquired with",
        acquisition="Acquisition steps",
        activated="Where it was activated",
        party="Leader of its moving group",
        under_way="May move on",
        spent="Movement points spent",
        used="Fired in this impulse",
        found="Hex just spotted",
    )

    formation: str | None = None
    weapons: tuple[str, ...] = Field((), description="The support weapons that it carries.")
    shaken: bool = False
    wounded: bool = False
    out: bool = Field(False, description="It has left play.")
    moved: bool = False
    crawled: bool = False
    assault_move: bool = False
    fired: bool = False
    ops_complete: bool = False
    carrier: str | None = Field(None, description="What it rides in.")
    turret: float | None = Field(None, description="Degrees clockwise from north.")
    buttoned: bool = False
    flying: bool = False
    depleted: bool = Field(False, description="It has no missiles left.")
    damage: int = Field(0, ge=0, le=9, description="Of a ship.")
    arrives: int = Field(1, ge=1, description="The first turn on which it may enter.")
    edge: Edge = Field("west", description="Where it enters.")
    strikes: tuple[int, ...] = Field((), description="The turns on which a plane may strike.")
    acquired: str = Field("", description="The unit or hex that its ordnance has acquired.")
    acquired_with: str = ""
    acquisition: int = Field(0, ge=0, le=2)
    activated: str = Field("", description="Where it was activated, in this impulse.")
    party: str = Field("", description="Who leads the group that it moves with, in this impulse.")
    under_way: bool = Field(False, description="It may move on, in this impulse.")
    spent: int = Field(0, ge=0, description="Movement points, in this impulse.")
    used: tuple[str, ...] = Field((), description="What it has fired, in this impulse.")
    found: Place = Field("", description="The hex that it has just spotted.")

    @property
    def lost(self) -> bool:
        return self.out

    @property
    def in_reserve(self) -> bool:
        return not (self.out or self.hex or self.carrier)

    @property
    def marked(self) -> bool:
        return self.moved or self.crawled or self.assault_move or self.fired or self.ops_complete

    @property
    def moving(self) -> bool:
        """It counts as a moving target."""
        return self.moved or self.assault_move


class Marker(Counted):
    tag = "marker"

    kind: MarkerKind
    firepower: int = Field(0, ge=0, le=99, description="Of mines or a barrage.")
    thinning: bool = Field(False, description="Smoke 2.")
    revealed: bool = Field(False, description="These mines have attacked.")
    weapon: str = Field("", description="The support weapon that lies here.")
    zone: Hexes = Field("", description="Where mines may be laid.")


class Battle(Entity):
    """What both sides know of how things stand."""

    tag = "battle"
    bookkeeping = Titles(
        rolls="Initiative dice",
        passes="Passes in a row",
        melees="Melees fought this turn",
        forces="What each side began with",
    )

    id: str = "battle"
    attacker: str
    needed: int = Field(0, ge=0, description="How many objectives the attacker must hold.")
    night: bool = False
    initiative: str
    rolls: tuple[int, ...] = Field((), description="This turn's initiative dice, in the order of the sides.")
    flash: bool = False
    passes: int = Field(0, ge=0)
    melees: tuple[Place, ...] = Field((), description="Where a round has been fought this turn.")
    forces: dict[str, str] = Field(default_factory=dict, description="What each side began with.")


class Headquarters(Entity):
    """What one side keeps to itself."""

    tag = "headquarters"
    bookkeeping = Titles(
        acted="Has acted in this impulse",
        attempted="Has tried to spot in this impulse",
        targets="What each hex has fired at",
    )

    side: str
    missions: tuple[int, ...] = Field((), description="The firepower of each fire mission left.")
    spotted: tuple[Place, ...] = Field((), description="The hexes that it has marked Spotted.")
    acted: bool = Field(False, description="This impulse is not a pass.")
    attempted: bool = Field(False, description="This impulse's spotting attempt has been made.")
    targets: dict[str, str] = Field(default_factory=dict, description="What each activated hex has fired at.")


class ObjectiveHex(Entity):
    tag = "objective"
    bookkeeping = Titles(believed="Who each side thinks holds it")

    hex: HexName
    holder: str | None = None
    believed: dict[str, str] = Field(default_factory=dict, description="Who each side thinks holds it.")


class Sighting(LastSeen):
    """An enemy counter as `watcher` last saw it. Once it is `lost`, this is its last-seen marker."""

    tag = "sighting"
    formerly: ClassVar[Mapping[str, str]] = {"unit": "piece"}

    watcher: str
    profile: str
    place: Place
    shaken: bool = False
    wounded: bool = False
    lost: bool = False


class SightRulings(Entity):
    """The umpire's word on lines of sight beside real boards. It is his alone, and a game on the map has none."""

    tag = "sight-rulings"

    id: str = "sight-rulings"
    seen: tuple[str, ...] = Field((), description="The counters that he has agreed are in the enemy's sight.")
    denied: tuple[str, ...] = Field(
        (), description="Each place that he has ruled unseen, and the hexes that look at it."
    )
    trusted: bool = Field(False, description="He takes the console's hexes as they are, and is not asked.")


def battle(state: State) -> Battle:
    return state.get(Battle, "battle")


def headquarters(state: State, side: str | None) -> Headquarters:
    """A side's own record; an empty one where the state is not that side's to know."""
    id = f"headquarters-{side}"
    return state.maybe(Headquarters, id) or Headquarters(id=id, side=side or "")


def update_headquarters(c: Context, side: str | None, **changes: Any) -> None:
    c.change(headquarters(c.state, side), **changes)
