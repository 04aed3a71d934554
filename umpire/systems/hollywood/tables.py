"""The game's numbers: the cast, weapons, vehicles, terrain and charts."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from umpire.engine.errors import BadInput
from umpire.engine.state import State, TableRow, Tables, Written, check_carried
from umpire.engine.state.looks import ChosenPicture
from umpire.engine.state.scenario import Id

Trait = Literal[
    "heavy-armour", "leader", "inspirational-leader", "large-target", "pugilist", "fearsome", "fury", "lobotomised",
    "prehensile-tail", "deadeye-shot", "rifleman", "trigger-happy", "dirty-fighter", "trick-shot", "scout",
    "distraction", "nimble", "true-grit", "shield-save", "decoy",
]  # fmt: skip

Body = Literal["bike", "open-top", "closed"]
Score = Annotated[int, Field(ge=0, le=10)]


class ProfileRow(TableRow):
    side: Literal["allies", "axis"]
    label: str = Field("", max_length=4)
    shootin: int = Field(ge=0, le=6, description="The score to hit, or 0 for a model that cannot shoot.")
    fightin: Score
    strength: int = Field(ge=1, le=10)
    grit: int = Field(ge=1, le=10)
    attacks: int = Field(ge=1, le=10)
    wounds: int = Field(ge=1, le=10)
    pluck: Score
    fame: Score = 0
    fortune: Score = 0
    points: int = Field(0, ge=0)
    move: float = Field(6, gt=0, le=100)
    base: float = Field(1, gt=0, le=10, description="Inches across.")
    equipment: tuple[Id, ...] = ()
    choices: tuple[Id, ...] = Field((), description="Weapons that may replace its first.")
    traits: tuple[Trait, ...] = ()
    picture: ChosenPicture = None


class WeaponRow(TableRow):
    kind: Literal["shot", "fan", "spread", "blast", "grenade", "shield", "melee", "gear"] = "shot"
    range: float = Field(0, ge=0, description="Of a grenade, inches for each point of the thrower's Strength.")
    minimum: float = Field(0, ge=0)
    scoped: float = Field(0, ge=0, description="Its range with a scope.")
    strength: int = Field(0, ge=0, le=10, description="0 is the user's.")
    penalty: Literal["none", "half", "full"] = "none"
    shots: int = Field(1, ge=1, le=20, description="A burst when unmoved, or the dice of a fan.")
    silent: bool = False
    forceful: bool = False
    rifle: bool = False
    jams: bool = True
    launched: bool = Field(False, description="It fires a grenade, which a shield can send back.")
    once: bool = Field(False, description="It can be used once a game.")
    mode_of: Id | None = Field(None, description="The weapon of which this is another way of firing.")
    wounds_on: int = Field(0, ge=0, le=6, description="In a fight it never needs more than this.")
    hurts_vehicles: bool = False
    points: int = Field(0, ge=0, description="What it adds when taken as a choice.")


class VehicleRow(TableRow):
    label: str = Field("", max_length=4)
    body: Body
    grit: int = Field(ge=1, le=10)
    wounds: int = Field(ge=1, le=10)
    seats: int = Field(ge=1, le=20)
    weapons: tuple[Id, ...] = ()
    width: float = Field(gt=0, le=20)
    length: float = Field(gt=0, le=20)
    shootin: int = Field(5, ge=1, le=6, description="Of its crew.")
    pluck: Score = Field(3, description="Of its crew.")
    outline: Literal["bike", "saloon", "jeep", "armoured-car", "light-tank", "tank"] = "saloon"


class TerrainRow(TableRow):
    cover: int = Field(0, ge=0, le=6, description="The in-the-way roll, or 0 for none.")
    difficult: bool = False


def _as_a_need(typed: object) -> object:
    """Charts are printed with `4+`, and with any kind of dash."""
    return re.sub(r"[+\s]", "", re.sub("[–—−]", "-", typed)) if isinstance(typed, str) else typed


Need = Annotated[
    str,
    Field(pattern=r"^([1-6](/[1-6])?|-)$"),
    Written("the roll that is needed, such as 4, or 6/4 for a 6 and then a 4, or a dash for none"),
    BeforeValidator(_as_a_need),
]


class WoundRow(TableRow):
    needs: tuple[Need, ...] = Field(
        min_length=10, max_length=10, description="Against Grit 1 to 10.", json_schema_extra={"across": "Grit"}
    )


class ReactionRow(TableRow):
    outcome: Literal["yawns", "looks-around", "patrol", "huh", "was-ist-das", "achtung"]
    turn: int = Field(0, ge=0, le=180, description="Degrees. A die picks left or right.")
    move: float = Field(0, ge=0)

    @property
    def exclaimed(self) -> str:
        return self.name if self.name.endswith(("?", "!")) else f"{self.name}."


class HollywoodTables(Tables):
    profiles: dict[Id, ProfileRow]
    weapons: dict[Id, WeaponRow]
    vehicles: dict[Id, VehicleRow]
    terrain: dict[Id, TerrainRow]
    wounds: dict[Id, WoundRow]
    reactions: dict[Id, ReactionRow]

    @model_validator(mode="after")
    def _weapons_exist(self) -> Self:
        carried = {id: (*row.equipment, *row.choices) for id, row in self.profiles.items()}
        for id, weapons in (carried | {id: row.weapons for id, row in self.vehicles.items()}).items():
            check_carried(id, weapons, self.weapons)
        return self


def tables(state: State) -> HollywoodTables:
    return state.get(HollywoodTables, "tables")


def armed(data: HollywoodTables, row: ProfileRow, weapon: str | None) -> dict[str, Any]:
    """The equipment and points of a profile that takes one of its weapon choices."""
    if weapon is None or weapon in row.equipment[:1]:
        return {"equipment": row.equipment, "points": row.points}
    if weapon not in row.choices:
        raise BadInput(f"{weapon!r} is not one of the weapons that {row.name} may take")
    return {"equipment": (weapon, *row.equipment[1:]), "points": row.points + data.weapons[weapon].points}
