"""The game's numbers: dice faces, weapons, skills, characters and the chance deck."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from umpire.engine.state import State, TableRow, Tables, Written, check_carried
from umpire.engine.state.looks import ChosenPicture
from umpire.engine.state.scenario import Id

COLOURS = {"R": "red", "Y": "yellow", "B": "blue", "G": "green"}

MOST = 99
Count = Annotated[int, Field(ge=0, le=MOST)]
Quantity = Literal["bar", "move", "actions", "initiative-cards", "cover", "cover-reach", "stairs-reach"]
Chance = Literal["yes", "no", "heroic-success", "total-failure"]


class NumberRow(TableRow):
    value: int = Field(ge=1, le=99)


class FaceRow(TableRow):
    die: Literal["red", "yellow", "blue", "green"]
    miss: bool = Field(False, description="The face is an X.")
    number: Count = 0
    hearts: Count = 0
    bullet: bool = False
    doom_number: Count | None = Field(None, description="Its number under the option doom-yellow-face.")


class Weapon(TableRow):
    dice: Annotated[str, Field(pattern=r"^[RYBGrybg]{1,12}$"), Written("up to 12 of the letters R, Y, B and G")] = (
        Field(description="A letter for each die: R, Y, B or G.")
    )
    melee: bool = False
    ammo: Count = Field(0, description="0 if it uses none.")
    reloads: bool = True
    reach: Count = Field(0, description="The farthest that it can be aimed, in bars; 0 for no limit.")
    accurate: Count = 0
    bipod: Count = Field(0, description="Accurate bonus once it is set up.")
    blast: Count = Field(0, description="Radius in bars.")
    deadly: Count = 0
    single_shot: bool = False


class Skill(TableRow):
    text: str = ""
    orders: bool = Field(False, description="It can give a friend an extra action.")
    heals: Count = 0
    accurate: Count = Field(0, description="On ranged attacks.")
    deadly: Count = Field(0, description="In melee.")
    move: Count = Field(0, description="Extra bars in a Move.")
    health: Count = Field(0, description="Extra starting health.")


NO_SKILL = Skill()


class Character(TableRow):
    side: Id | None = Field(None, description="Leave it out for a spare.")
    health: int = Field(6, ge=1, le=99, description="Before any skill.")
    toughness: int = Field(2, ge=1, le=99)
    weapon: Id
    melee_weapon: Id = "knife"
    grenades: Count = 1
    skill: Id | None = None
    picture: ChosenPicture = None


class ChanceCard(TableRow):
    copies: int = Field(ge=0, le=25)


class GalileeTables(Tables):
    numbers: dict[Quantity, NumberRow]
    faces: dict[Id, FaceRow]
    weapons: dict[Id, Weapon]
    skills: dict[Id, Skill]
    characters: dict[Id, Character]
    chance_cards: dict[Chance, ChanceCard]

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        for id, character in self.characters.items():
            check_carried(id, (character.weapon, character.melee_weapon), self.weapons)
            if character.skill and character.skill not in self.skills:
                raise ValueError(f"{id} has the skill {character.skill!r}, which is not among the skills")
        if missing := sorted(set(COLOURS.values()) - {face.die for face in self.faces.values()}):
            raise ValueError(f"the {missing[0]} die has no faces")
        if not any(card.copies for card in self.chance_cards.values()):
            raise ValueError("the chance deck has no cards")
        return self

    def skill(self, id: str | None) -> Skill:
        return self.skills.get(id, NO_SKILL) if id else NO_SKILL


def tables(state: State) -> GalileeTables:
    return state.get(GalileeTables, "tables")


def number(state: State, quantity: Quantity) -> int:
    return tables(state).numbers[quantity].value
