"""What a Walking Mines scenario file holds. The first side attacks from the south, and the second defends."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from umpire.boards.measured.terrain import MeasuredPlacement, MeasuredScenario
from umpire.engine.state import MOST_PIECES, Name, Record
from umpire.engine.state.scenario import Id
from umpire.mechanics.missions.script import Arriving, Scripted

Fuse = Literal["pressure", "friction", "pull", "remote"]

FRICTION_COUNTS = (2, 4, 6, 8)


class MinesPlacement(Arriving, MeasuredPlacement):
    """A soldier or a zombie. Zombies are numbered as they enter play, so that no id or name gives a mine away."""

    unit: Name = Field("", description="A soldier's unit. Its first man is its leader.")
    weapon: Id | None = Field(None, description="Leave it out for the profile's usual weapon.")
    explosives: tuple[Id, ...] = Field((), description="What a soldier carries besides a grenade, or a mine's charge.")
    confined: bool = Field(False, description="This soldier may not leave his building by choice.")
    fuse: Fuse | None = Field(None, description="Makes a zombie a Walking Mine of its side.")
    count: int = Field(4, ge=2, le=8, multiple_of=2, description="The moves that a friction fuse burns for.")
    cord: int = Field(30, ge=1, le=999, description="The length of a pull fuse's cord, in inches.")


class Terms(Record):
    """The part of a scenario that stays in force during play."""

    year: int = Field(1945, ge=1900, le=2100, description="There are no Walking Mines before 1945.")
    victory: Literal["points", "clear-objective"] = Field(
        "points", description="With clear-objective the attacker wins by leaving no unbroken defender in it."
    )
    objective: Name = Field("", description="The name of the building that is fought over.")
    must_make_mine: bool = Field(False, description="On points, the attacker loses unless he has made a mine.")
    mine_points: int = Field(2, ge=0, description="To the attacker, for each mine made.")
    variety_points: int = Field(2, ge=0, description="To the attacker, for mines of two types of zombie.")
    casualty_points: int = Field(1, ge=0, description="To either side, for each enemy out of action.")
    collapse_points: int = Field(3, ge=0, description="To the attacker, if the objective has collapsed.")
    holding_points: int = Field(4, ge=0, description="To the defender, for an unbroken man in the standing objective.")
    horde: int = Field(0, ge=0, le=100, description="A zombie enters each turn while fewer than this have no charge.")
    horde_types: tuple[Id, ...] = Field(
        ("recently-deceased", "decaying-dead"), min_length=1, description="What enters, turn by turn in rotation."
    )
    without_mines: tuple[Id, ...] = Field((), description="The sides that everyone knows to have no mine as yet.")
    attacker_places_zombies: bool = Field(False, description="He places the ordinary zombies as well as his mines.")
    zombie_clearance: float = Field(0, ge=0, description="Zombies start more than this far from the objective.")
    zombie_stand_off: float = Field(0, ge=0, description="Zombies start at least this far from the attacker's men.")


class MinesScenario(Terms, Scripted, MeasuredScenario):
    turns: int | None = Field(8, ge=1, le=999)
    attacker_nation: Id = "german"
    defender_nation: Id = "soviet"
    deal_mines: bool = Field(True, description="Shuffle the charges in secret among zombies that could carry them.")
    pieces: tuple[MinesPlacement, ...] = Field((), max_length=MOST_PIECES)

    def advice(self) -> Iterator[str]:
        yield from super().advice()
        for piece in self.pieces:
            if piece.explosives and not (piece.fuse or piece.side):
                yield f"{piece.id} has an explosive and no fuse, so it is an ordinary zombie."
