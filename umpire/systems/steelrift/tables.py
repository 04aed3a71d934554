"""The game's numbers, as they are read from its data folder."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from umpire.engine.state import Name, Record, State, TableRow, Tables, Written, check_carried
from umpire.engine.state.scenario import Id

WeightClass = Literal["light", "medium", "heavy", "ultra"]
CLASSES: tuple[WeightClass, ...] = ("light", "medium", "heavy", "ultra")
Motive = Literal["biped", "tracked", "multi-limbed"]
Fit = Literal["stripped", "standard", "reinforced"]
Kind = Literal["hev", "ultra-light", "vehicle", "infantry", "bunker"]
Trait = Literal["disruptive", "draining", "flak", "frag", "kinetic", "light", "smart"]

ByClass = Annotated[
    str,
    Field(pattern=r"^(\d{1,2}|-)((\s*/\s*(\d{1,2}|-)){3})?$"),
    Written("one number, or one for each class, such as 2/3/4/-"),
]
"""One number, or four written Light/Medium/Heavy/Ultra. A dash bars that class."""
MOST_COUNTED, LONGEST_LIST, MOST_HEVS = 99, 20, 40
Count = Annotated[int, Field(ge=0, le=MOST_COUNTED)]
Ids = Annotated[tuple[Id, ...], Field(max_length=LONGEST_LIST)]
Length = Annotated[float, Field(ge=0, le=99)]


def rank_of(weight_class: WeightClass) -> int:
    return CLASSES.index(weight_class) + 1


def _cell(values: str, rank: int) -> str:
    cells = values.split("/")
    return cells[min(max(rank, 1), len(cells)) - 1].strip()


def barred(values: str, rank: int) -> bool:
    return _cell(values, rank) == "-"


def for_rank(values: str, rank: int) -> int:
    return 0 if barred(values, rank) else int(_cell(values, rank))


class Size(TableRow):
    tons: int = Field(ge=1)
    assets: Count
    table: float = Field(gt=0)
    terrain: Count


class Chassis(TableRow):
    tons: Count
    armour: int = Field(ge=2, le=40)
    structure: int = Field(ge=3, le=40)
    slots: Count
    move: Length
    jump: Length
    defence: int = Field(ge=1, le=9)
    smash: Count
    base: float = Field(gt=0, le=12)


class Thresholds(TableRow):
    structure: Count
    slowed: Count
    weakened: Count
    crippled: Count


class Weapon(TableRow):
    tons: ByClass = "0"
    damage: ByClass = "0"
    ap: ByClass = "0"
    melee: ByClass = "0"
    short: Length = 0
    blast: Length = 0
    limited: Count = 0
    traits: tuple[Trait, ...] = ()

    @property
    def is_missile(self) -> bool:
        return "missile" in self.name.lower() or "rocket" in self.name.lower()

    def trait_ids(self, rank: int) -> list[str]:
        """Each has a rule, `trait-` and its id."""
        numbers = {"ap": for_rank(self.ap, rank), "blast": self.blast}
        return [*self.traits, *(id for id, number in numbers.items() if number)]

    def summary(self, rank: int) -> str:
        """Its traits, as a record card prints them."""
        numbers = {"AP": for_rank(self.ap, rank), "Melee": for_rank(self.melee, rank)}
        return ", ".join([*(f"{name} {n:g}" for name, n in numbers.items() if n), *self.fixed_traits])

    @property
    def fixed_traits(self) -> list[str]:
        """Those that are the same for every class."""
        numbers = {"Short": self.short, "Blast": self.blast, "Limited": self.limited}
        return [*(f"{name} {n:g}" for name, n in numbers.items() if n), *map(str.capitalize, self.traits)]


class StrikeWeapon(Weapon):
    judged_from: Literal["designator", "edge", "nowhere"] = "designator"


class Equipment(TableRow):
    """An upgrade, an armour type or a unit trait."""

    tons: ByClass = "0"
    count: ByClass = "0"
    armour: Count = 0
    reach: Length = 0
    roll: Count = 0
    effect: str = ""


class Asset(TableRow):
    tons: Count
    count: Count


class SupportModel(TableRow):
    kind: Literal["ultra-light", "vehicle", "infantry", "bunker"]
    move: Length = 0
    hits: int = Field(ge=1, le=99)
    defence: int = Field(ge=1, le=9)
    tons: Count = 0
    base: float = Field(1, gt=0, le=12)
    mines: Count = 0
    weapons: tuple[Id, ...] = ()
    traits: tuple[Id, ...] = ()
    pods: tuple[Id, ...] = ()


class Design(Record):
    """An HE-V as it leaves the hangar."""

    name: Name = "New HE-V"
    weight_class: WeightClass = Field("medium", title="Class")
    motive: Motive = Field("biped", description="Tracked and Multi-Limbed cost one slot.")
    armour: Fit = Field("standard", description="Stripped is 2 points and 2 t less, Reinforced 2 more.")
    structure: Fit = Field("standard", description="Stripped is 2 points and 2 t less, Reinforced 2 more.")
    weapons: Ids = Field((), description="Each further copy of a weapon is heavier.")
    upgrades: Ids = ()
    armour_types: Ids = Field((), title="Armour type")

    @property
    def rank(self) -> int:
        return rank_of(self.weight_class)

    @property
    def fittings(self) -> tuple[str, ...]:
        return *self.weapons, *self.upgrades, *self.armour_types

    def plain(self) -> "Design":
        """The design alone, without what a table or a roster adds to it."""
        return Design(**{name: self.__dict__[name] for name in Design.model_fields})


class StockDesign(Design, TableRow):
    pass


class Going(TableRow):
    rough: bool = False
    covering: bool = False
    blocking: bool = False


class Distance(TableRow):
    inches: float = Field(gt=0, le=99)


class AgendaText(TableRow):
    text: str = ""


class Reward(TableRow):
    points: Count
    requisition: int = Field(ge=0, le=9999)


class Numbers(Tables):
    sizes: dict[Id, Size]
    classes: dict[Id, Chassis]
    criticals: dict[Id, Thresholds]
    weapons: dict[Id, Weapon]
    upgrades: dict[Id, Equipment]
    armour_types: dict[Id, Equipment]
    designs: dict[Id, StockDesign]
    assets: dict[Id, Asset]
    strikes: dict[Id, StrikeWeapon]
    models: dict[Id, SupportModel]
    support_weapons: dict[Id, Weapon]
    unit_traits: dict[Id, Equipment]
    terrain: dict[Id, Going]
    distances: dict[Id, Distance]
    agendas: dict[Id, AgendaText]
    rewards: dict[Id, Reward]

    @model_validator(mode="after")
    def _fittings_are_known(self) -> Self:
        for id, design in self.designs.items():
            for kind in ("weapons", "upgrades", "armour_types"):
                check_carried(id, getattr(design, kind), getattr(self, kind), kind.replace("_", " "))
        return self

    def weapon(self, id: str) -> Weapon | None:
        return self.weapons.get(id) or self.support_weapons.get(id)

    def kit(self, id: str) -> Equipment:
        return self.upgrades.get(id) or self.armour_types.get(id) or self.unit_traits.get(id) or Equipment(name=id)

    def inches(self, id: str) -> float:
        return self.distances[id].inches

    def asset_name(self, id: str) -> str:
        row = self.assets.get(id) or self.strikes.get(id)
        return row.name if row else id

    def asset_tons(self, id: str) -> int:
        if id in self.strikes:
            return for_rank(self.strikes[id].tons, 0)
        return self.assets[id].tons if id in self.assets else 0


def numbers(state: State) -> Numbers:
    return state.get(Numbers, "tables")
