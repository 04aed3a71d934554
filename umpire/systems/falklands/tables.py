"""The game's numbers: nations, formations, counters, weapons and charts."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from umpire.engine.state import State, TableRow, Tables, Written
from umpire.engine.state.looks import ChosenPicture
from umpire.engine.state.scenario import Id

Small = Annotated[int, Field(ge=0, le=99)]
Armour = Annotated[
    str,
    Field(pattern=r"^\d+(/\d+/\d+)?$", description="Front/side/rear, or one value all round."),
    Written("one number, or three such as 4/3/2"),
]
BandText = Annotated[
    str,
    Field(pattern=r"^(\d+/\d+/\d+)?$", description="Greatest range/to-hit/penetration."),
    Written("three numbers, such as 1/8/5"),
]

Kind = Literal[
    "squad", "half-squad", "team", "leader", "hero", "sniper", "medic", "chaplain", "vehicle", "helicopter", "plane",
    "ship",
]  # fmt: skip
Harm = Literal["shaken", "casualties", "wounded", "eliminated", "abandoned", "damaged", "destroyed"]

RIFLES = ("squad", "half-squad")
MMCS = (*RIFLES, "team")
SMCS = ("leader", "hero", "sniper", "medic", "chaplain")
LEGS = (*MMCS, *SMCS)


class Nation(TableRow):
    smoke: Small = 2
    starshell: Small = 3
    flash: bool = False


class Formation(TableRow):
    side: Id
    d8: bool = False
    sniper_d8: bool = False
    resilient: bool = False


class Counter(TableRow):
    kind: Kind
    label: str = Field("", max_length=4)
    side: Id | None = None
    formation: Id | None = None
    firepower: Small = 0
    range: Small = 0
    move: Small = 0
    morale: Small = 0
    leadership: Small = 0
    melee: Small = Field(0, description="Firepower added in melee.")
    assault: bool = Field(False, description="It may assault move.")
    reduces_to: Id | None = None
    gun: Id | None = Field(None, description="Its built-in ordnance.")
    thermal: bool = False
    modern: bool = Field(False, description="It has modern gunnery and assault movement.")
    drive: Literal["leg", "tracked", "off-road", "road"] = "leg"
    amphibious: bool = False
    hull: Armour = "0"
    turret: Armour = "0"
    capacity: float = Field(0, ge=0, le=99, description="In squads.")
    outside: bool = Field(False, description="Its passengers ride outside.")
    picture: ChosenPicture = None

    @property
    def lowest_armour(self) -> int:
        plates = f"{self.hull}/{self.turret}" if self.kind == "vehicle" else self.hull
        return min(int(plate) for plate in plates.split("/"))


class Band(NamedTuple):
    reach: int
    to_hit: int
    penetration: int


class Weapon(TableRow):
    """A machine gun has `firepower`, and ordnance has range bands."""

    side: Id | None = None
    carried: bool = False
    firepower: Small = 0
    range: Small = 0
    explosive: Small = 0
    heat: bool = False
    anti_air: bool = False
    depletion: Small = Field(0, description="A guided missile's depletion number.")
    short: BandText = ""
    medium: BandText = ""
    long: BandText = ""

    @property
    def bands(self) -> list[Band]:
        return [Band(*map(int, text.split("/"))) for text in (self.short, self.medium, self.long) if text]

    def band(self, hexes: int) -> Band | None:
        return next((band for band in self.bands if hexes <= band.reach), None)


class TerrainRow(TableRow):
    """A cost that is left out is prohibited."""

    sight: Literal["open", "degrading", "blocking"] = "open"
    height: Small = 0
    cover: Small = Field(0, description="The target modifier.")
    barrage_cover: Small | None = None
    leg: Small | None = None
    tracked: Small | None = None
    off_road: Small | None = None
    road: Small | None = None
    amphibious: Small | None = None

    def cost_for(self, counter: Counter) -> int | None:
        if counter.amphibious and self.amphibious is not None:
            return self.amphibious
        cost: int | None = getattr(self, counter.drive.replace("-", "_"))
        return cost


class DamageRow(TableRow):
    over: Harm
    double: Harm
    triple: Harm


class OddsColumn(TableRow):
    attack: int = Field(ge=1, le=99)
    defence: int = Field(ge=1, le=99)
    kill: Small


class Charts(Tables):
    nations: dict[Id, Nation]
    formations: dict[Id, Formation]
    counters: dict[Id, Counter]
    weapons: dict[Id, Weapon]
    terrain: dict[Id, TerrainRow]
    damage: dict[Id, DamageRow]
    melee: dict[Id, OddsColumn]

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        for id, row in self.counters.items():
            named = ((row.formation, self.formations), (row.reduces_to, self.counters), (row.gun, self.weapons))
            for name, table in named:
                if name and name not in table:
                    raise ValueError(f"the counter {id} names {name!r}, which is not in the tables")
        return self


def charts(state: State) -> Charts:
    return state.get(Charts, "tables")


def halved(number: int) -> int:
    """Halves round up."""
    return (number + 1) // 2
