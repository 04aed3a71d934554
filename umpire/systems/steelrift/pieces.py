"""What a game's state is made of, and what a scenario file holds."""

from typing import Literal, Self

from pydantic import Field, model_validator

from umpire.boards.measured.terrain import MeasuredPlacement, MeasuredScenario, Placed
from umpire.engine.state import MOST_PIECES, Entity, Name, Piece, Point, State, Titles
from umpire.engine.state.scenario import Id
from umpire.mechanics.missions.script import Arriving, Scripted
from umpire.mechanics.pieces import Fighter
from umpire.systems.steelrift.tables import CLASSES, Count, Design, Kind, Length, Motive, WeightClass

Mission = Literal["attrition", "hold-the-centre", "quadrants"]
Zones = Literal["edges", "corners"]
Cause = Literal["engage", "smash", "strike", "mine", "other"]

MISSIONS: dict[Mission, str] = {
    "attrition": "Attrition",
    "hold-the-centre": "Hold the Centre",
    "quadrants": "Quadrants",
}


class OnGround(Placed):
    @property
    def centre(self) -> Point:
        return self.at or (0.0, 0.0)


class Model(Fighter, OnGround):
    """An HE-V or one support model. It is destroyed while its structure is 0."""

    tag = "model"
    bookkeeping = Titles(
        design="Built from",
        rank="Size, from 0 for Ultra-Light",
        redlined_in="Turn in which it redlined",
        fired="Limited weapons used",
        lent="Has lent its designator",
        killer="Destroyed by",
        returns="Times brought back",
        killed_by="How it was destroyed",
    )

    kind: Kind = "hev"
    design: Name = Field("", description="The design or profile that it was built from.")
    rank: int = Field(0, ge=0, le=4, description="0 for Ultra-Light, then 1 for Light to 4 for Ultra.")
    motive: Motive = "biped"
    armour: Count = 0
    structure: Count = Field(1, description="A support model's Hits.")
    full_armour: Count = 0
    full_structure: Count = 1
    move: Length = Field(0, description="Inches, before criticals.")
    jump: Length = Field(0, description="Inches, before criticals. 0 if it cannot Jump.")
    defence: int = Field(4, ge=1, le=9)
    base: float = Field(1, gt=0, le=12, description="Its base's width in inches.")
    tons: Count = Field(0, description="What its whole unit scores as.")
    weapons: tuple[str, ...] = ()
    kit: tuple[str, ...] = Field((), description="Upgrades, armour type and unit traits.")
    fired: dict[str, Count] = Field(default_factory=dict, description="Uses spent of each Limited weapon.")
    mines: Count = Field(0, description="Mines left to lay.")
    activated: bool = False
    redline: bool = False
    redlined_in: int = Field(0, ge=0, description="The turn in which it gained its Redline marker.")
    hunkered: bool = False
    dug_in: bool = False
    lent: bool = Field(False, description="It has lent its designator this turn.")
    squadron: Name = Field("", description="Models of one side and kind with the same name here belong together.")
    leader: bool = False
    inside: str | None = Field(None, description="The bunker that holds this squad.")
    pilot: Name = ""
    rerolls: Count = Field(0, description="The pilot's defence re-rolls left.")
    killer: str = Field("", description="The model that destroyed it, or the side whose strike or mine did.")
    killed_by: Cause = "other"
    returns: Count = Field(0, description="How often its unit has been brought back. Each loss still counts.")

    @property
    def lost(self) -> bool:
        return self.structure == 0

    @property
    def in_reserve(self) -> bool:
        return not self.lost and (self.at is None or bool(self.inside))

    @property
    def heading(self) -> float:
        return self.facing or 0

    @property
    def radius(self) -> float:
        return self.base / 2

    @property
    def is_hev(self) -> bool:
        return self.kind == "hev"

    @property
    def in_squadron(self) -> bool:
        return self.kind in ("ultra-light", "vehicle")

    @property
    def weight_class(self) -> WeightClass:
        return CLASSES[max(self.rank, 1) - 1]


class Mine(OnGround):
    tag = "mine"

    @property
    def radius(self) -> float:
        return 0


class Strike(Piece):
    """An off-table asset."""

    tag = "strike"
    bookkeeping = Titles(called_in="Last turn in which it was called")

    asset: str
    fired: Count = 0
    called_in: int = Field(0, ge=0, description="The last turn in which it was called.")


class Activation(Entity):
    """The activation in progress. There is none between goes."""

    tag = "activation"

    id: str = "activation"
    unit: str
    orders: tuple[str, ...] = ()
    redlining: bool = False
    locked: str = Field("", description="The model named by the last order, if that was Lock On.")
    drained: bool = False
    commands: Count = Field(0, description="Orders that a bunker has left to give.")
    commanded: tuple[str, ...] = ()


class Battle(Entity):
    """The mission and its score."""

    tag = "battle"
    bookkeeping = Titles(
        deployed="Units deployed so far",
        next_bunker="Bunker to activate next",
        just_moved="May still choose its facing",
        feats="Agendas met so far",
    )

    id: str = "battle"
    mission: Mission = "attrition"
    size: str | None = None
    victory_points: dict[str, Count] = Field(default_factory=dict)
    conceded: str | None = None
    deployed: tuple[str, ...] = Field((), description="Units placed since the deployment roll-off.")
    next_bunker: str = Field("", description="The bunker that must activate next.")
    just_moved: str = Field("", description="The HE-V that may still choose the facing on which its move ended.")
    agendas: bool = False
    feats: dict[str, tuple[str, ...]] = Field(default_factory=dict, description="Agendas that each side would meet.")


def battle(state: State) -> Battle:
    return state.get(Battle, "battle")


def activation(state: State) -> Activation | None:
    return state.maybe(Activation, "activation")


class Posting(Arriving, MeasuredPlacement):
    carrier_field = "inside"

    design: Design | None = Field(None, description="For the profile `custom`: the HE-V as built in the hangar.")
    pod: Id | None = Field(None, description="An Ultra-Light's pod, or a bunker's weapon.")
    squadron: Name = Field("", description="Needed only to name a squadron, or to tell two of a kind apart.")
    leader: bool = False
    inside: Id | None = Field(None, description="The bunker that holds this squad.")
    structure_lost: Count = 0
    pilot: Name = ""
    rerolls: Count = Field(0, description="The pilot's defence re-rolls.")


class Engagement(Scripted, MeasuredScenario):
    turns: int | None = Field(5, ge=1, le=999)
    mission: Mission = Field("attrition", description="What scores a victory point at the end of a turn.")
    deployment: Zones = Field("edges", description="Where a side deploys if the table gives it no zone.")
    size: Id | None = Field(None, description="The game size that limits a force brought from the hangar.")
    agendas: bool = Field(False, description="Note at the end which campaign agendas each side has met.")
    pieces: tuple[Posting, ...] = Field((), max_length=MOST_PIECES)

    @model_validator(mode="after")
    def _ids_are_free(self) -> Self:
        for id in [side.id for side in self.sides] + [piece.id for piece in self.pieces]:
            if id in (Battle.tag, Activation.tag):
                raise ValueError(f"the id {id!r} is reserved")
        return self
