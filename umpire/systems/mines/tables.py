"""The game's numbers, one file each in `data/mines`."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from umpire.engine.state import State, TableRow, Tables, check_carried
from umpire.engine.state.looks import ChosenPicture
from umpire.engine.state.scenario import Id

Length = Annotated[float, Field(ge=0, le=99_999)]


class SoldierRow(TableRow):
    morale: int = Field(ge=1, le=20)
    leadership: int | None = Field(None, ge=0, le=10)
    weapon: Id = "bolt-rifle"
    picture: ChosenPicture = None


class ZombieRow(TableRow):
    decay_factor: int = Field(ge=1, le=20)
    move: Length


class Nation(TableRow):
    uses_mines: bool = Field(False, description="Needs no Gut Check, and restrains on a full Skill Check.")


class Weapon(TableRow):
    dice: int = Field(ge=1, le=20)
    close: Length
    short: Length
    medium: Length
    long: Length
    bayonet: bool = False

    @property
    def bands(self) -> dict[str, float]:
        return {"close": self.close, "short": self.short, "medium": self.medium, "long": self.long}


class Explosive(TableRow):
    ring_a: Length
    ring_b: Length = 0
    ring_c: Length = 0
    ring_d: Length = 0
    collapses_wood: int = Field(0, ge=0, le=20)
    collapses_stone: int = Field(0, ge=0, le=20)
    thrown: bool = False

    @property
    def rings(self) -> dict[str, float]:
        radii = {"A": self.ring_a, "B": self.ring_b, "C": self.ring_c, "D": self.ring_d}
        return {ring: radius for ring, radius in radii.items() if radius}

    @property
    def radius(self) -> float:
        return max(self.rings.values(), default=0)


class Effect(TableRow):
    up_to: int
    destroys_zombie: bool = False


class SightingColumn(TableRow):
    up_to: Length
    needs: int = Field(ge=1, le=20)


class Weather(TableRow):
    range_factor: float = Field(1, gt=0)
    columns: int = 0
    hearing_factor: float = Field(1, ge=0)
    slows: Length = 0
    slippery: bool = False


class Going(TableRow):
    cover: int = Field(0, ge=0, le=20)
    rough: bool = False
    to_cross: Length = 0
    impassable: bool = False
    blocks_sight: bool = False


class Constant(TableRow):
    value: int


class MinesTables(Tables):
    soldiers: dict[Id, SoldierRow]
    zombies: dict[Id, ZombieRow]
    nations: dict[Id, Nation]
    weapons: dict[Id, Weapon]
    explosives: dict[Id, Explosive]
    effects: dict[Id, Effect]
    sighting: dict[Id, SightingColumn]
    weather: dict[Id, Weather]
    terrain: dict[Id, Going]
    numbers: dict[Id, Constant]

    @model_validator(mode="after")
    def _weapons_are_known(self) -> Self:
        for id, soldier in self.soldiers.items():
            check_carried(id, [soldier.weapon], self.weapons)
        return self


def tables(state: State) -> MinesTables:
    return state.get(MinesTables, "tables")


def number(state: State, id: str) -> int:
    return tables(state).numbers[id].value


def weather(state: State) -> Weather:
    return tables(state).weather[state.option("weather")]
