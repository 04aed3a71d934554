"""What a game is made of: the figures and their sheets, the teams, and the order of play."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from pydantic import Field

from umpire.boards.measured.terrain import Placed, Position
from umpire.engine.state import Entity, Point, Record, State, Titles
from umpire.mechanics.pieces import Fighter, fielded
from umpire.mechanics.visibility import LastSeen
from umpire.systems.galilee.tables import Chance, Count, Skill, Weapon, tables

Slot = Literal["main", "grenade", "melee"]


class Place(NamedTuple):
    at: Point
    level: int = 0


class Figure(Fighter, Placed):
    tag = "figure"
    formerly: ClassVar[Mapping[str, str]] = {"character": "profile"}
    bookkeeping = Titles(
        extra_action="Given an action by a Leader",
        has_led="Has given its extra action",
        fired="Single Shot weapons used this turn",
        seen_on_map="In sight on the map",
    )

    health: int = Field(0, ge=0, le=200, description="At 0 it is out of the game.")
    full_health: int = Field(6, ge=1, le=200)
    toughness: int = Field(2, ge=1, le=99)
    skill: str | None = None
    weapon: str = Field("unarmed", description="Its main weapon.")
    melee_weapon: str = "knife"
    ammo: Count = Field(0, description="Of its main weapon.")
    grenades: Count = 0
    actions_used: Count = 0
    finished: bool = Field(False, description="Its activation is over for this turn.")
    extra_action: bool = Field(False, description="A Leader has just given it an action.")
    has_led: bool = Field(False, description="It has given its extra action this turn.")
    fired: tuple[Slot, ...] = Field((), description="The Single Shot weapons that it has used this turn.")
    aiming: bool = False
    ready: bool = False
    bipod: bool = Field(False, description="Its bipod is set up.")
    seen: bool = Field(False, description="Under hidden movement, the enemy can see it.")
    seen_on_map: bool = Field(False, description="What the map last said of that; the umpire may have ruled otherwise.")

    @property
    def place(self) -> Place:
        return Place(self.at or (0, 0), self.level)

    @property
    def lost(self) -> bool:
        return not self.health


class Sighting(LastSeen):
    tag = "sighting"
    formerly: ClassVar[Mapping[str, str]] = {"figure": "piece"}

    at: Position | None
    level: int
    in_view: bool = Field(False, description="The figure has not been lost to sight since.")


class Team(Entity):
    tag = "team"

    side: str
    spent: tuple[int, ...] = Field((), description="The initiative cards that it has played and shown.")
    card_down: bool = Field(False, description="It has played a card this turn.")
    card: int | None = Field(None, description="This turn's card.")
    wounds: int = Field(0, ge=0, description="The wounds that it has suffered, which decide the game.")


class Burst(Record):
    at: Position
    level: int
    bars: int


class Play(Entity):
    tag = "play"
    bookkeeping = Titles(
        next_swap="Side to choose a spare next",
        drawn="Chance cards drawn since the shuffle",
        last_blast="Latest blast",
    )

    id: str = "play"
    team_a: str | None = Field(None, description="The side that acts first.")
    spares: tuple[str, ...] = Field((), description="The characters that can be swapped in.")
    next_swap: str | None = Field(None, description="The side whose turn it is to choose a spare.")
    drawn: tuple[Chance, ...] = Field((), description="The chance cards drawn since the last shuffle.")
    last_blast: Burst | None = Field(None, description="Its template stays on the table until the team's go ends.")


@dataclass(frozen=True, slots=True)
class Arm:
    """A weapon as one figure carries it. `ammo` is None if it uses none."""

    slot: Slot
    weapon: Weapon
    ammo: int | None

    @property
    def name(self) -> str:
        return self.weapon.name.lower() or "weapon"

    @property
    def bases(self) -> int:
        """How many its range is measured between: a blast is aimed at a point."""
        return 1 if self.weapon.blast else 2

    def reaches(self, bars: int) -> bool:
        return not self.weapon.reach or bars <= self.weapon.reach


def arms(state: State, figure: Figure) -> dict[Slot, Arm]:
    weapons = tables(state).weapons
    carried: tuple[tuple[Slot, str, int | None], ...] = (
        ("main", figure.weapon, figure.ammo),
        ("grenade", "grenade", figure.grenades),
        ("melee", figure.melee_weapon, None),
    )
    return {
        slot: Arm(slot, weapon, ammo if weapon.ammo and not weapon.melee else None)
        for slot, id, ammo in carried
        if (weapon := weapons.get(id))
    }


def skill(state: State, figure: Figure) -> Skill:
    return tables(state).skill(figure.skill)


def play(state: State) -> Play:
    return state.get(Play, "play")


def team(state: State, side: str | None) -> Team:
    return state.get(Team, f"team:{side}")


def standing(state: State, side: str | None = None) -> list[Figure]:
    """The figures still in the game: those of one side, or all."""
    return fielded(state, Figure, side)


def friends(state: State, figure: Figure) -> list[Figure]:
    return [one for one in standing(state, figure.side) if one.id != figure.id]


def is_hidden(state: State, figure: Figure) -> bool:
    return not figure.seen and bool(state.option("hidden-movement"))


def opponents(state: State, figure: Figure) -> list[Figure]:
    """Every enemy, seen or not."""
    return [one for one in standing(state) if one.side != figure.side]


def enemies(state: State, figure: Figure) -> list[Figure]:
    """Only those that its side knows of."""
    return [one for one in opponents(state, figure) if not is_hidden(state, one)]
