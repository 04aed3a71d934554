"""What a game is made of: models, vehicles, markers, noise, and where the mission and the turn have got to."""

from typing import Literal

from pydantic import Field

from umpire.boards.measured.terrain import Placed, Position
from umpire.engine.state import Entity, Name, Piece, Record, Titles
from umpire.engine.state.scenario import Id
from umpire.mechanics.pieces import Fighter
from umpire.systems.hollywood.tables import Body, Score, Trait

ALLIES, AXIS = "allies", "axis"
SIDES = (ALLIES, AXIS)

Holder = Literal["nobody", "allies", "axis"]
Edge = Literal["north", "east", "south", "west"]
VehicleSeat = Literal["driver", "gunner", "passenger"]
MarkerKind = Literal["objective", "entrance", "laboratory", "diary", "shield"]
Content = Literal["unknown", "diary", "map", "grenades", "blank", "entrance", "decoy"]

BIKE_MOVE, CRAWL = 10, 1
STEADY, FAST, ON_ROAD = 8.0, 12.0, 18.0
"""How far a vehicle goes and still fires, without firing, and without firing along a road."""


class Unit(Fighter, Placed):
    """A model or a vehicle."""

    bookkeeping = Titles(
        used="Used up for this game",
        moved="Has moved this turn",
        spent="Share of its move used",
        stopped="Can move no further",
        fired="Has shot this turn",
        barred="Why it cannot shoot",
        tried="Already tried this turn",
    )

    status: Literal["active", "reserve", "spare", "out", "left"] = Field(
        "active", description="A reserve has yet to arrive, and a spare is not in this game."
    )
    wounds: Score
    full_wounds: Score
    grit: int = Field(ge=1, le=10)
    shootin: int = Field(ge=0, le=6, description="The score to hit, or 0 if it cannot shoot.")
    pluck: Score
    equipment: tuple[str, ...] = ()
    reloading: tuple[str, ...] = Field((), description="Weapons that must reload.")
    used: tuple[str, ...] = Field((), description="Once-a-game weapons and traits that are spent.")
    alerted: bool = Field(True, description="False for the Axis in a stealth mission, until Achtung! or the alarm.")
    moved: bool = Field(False, description="It has made its move this turn.")
    spent: float = Field(0, ge=0, description="The share of its move used this turn.")
    stopped: bool = Field(False, description="It can move no further this turn.")
    fired: bool = Field(False, description="It has had its Shoot phase.")
    barred: str = Field("", description="The rule that stops it from shooting this turn.")
    tried: tuple[str, ...] = Field((), description="The once-a-turn rules that it has used.")

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def lost(self) -> bool:
        return self.status not in ("active", "reserve")

    @property
    def in_reserve(self) -> bool:
        return self.status == "reserve"


class Sighting(Record):
    """An Allied model as a guard last had it in view."""

    name: Name
    label: str
    at: Position | None = None
    level: int = 0


class Model(Unit):
    tag = "model"
    bookkeeping = Titles(
        across="Roll to strike over its barrier",
        assaulting="Vehicle that it charged",
        fought="Fought this turn",
        fought_before="Fought last turn",
        charged="Charged this turn",
        ran="Ran this turn",
        leapt="Jumped or climbed this turn",
        surging="Has another move",
        post="Its other post",
        reaction="Latest guard reaction",
        spied="Seen only by the Allies",
        overlooked="Ruled unseen by the guards",
        last_seen="Where it was last seen",
        sighting="What the Axis remembers",
        unlisted="Not yet heard of by the enemy",
        blind="Its blind",
        early_with_diary="Arrives early with the diary",
        heavies="Hydra heavies level that brings it",
    )

    fightin: Score
    strength: int = Field(ge=1, le=10)
    attacks: int = Field(ge=1, le=10)
    fame: Score = 0
    fortune: Score = 0
    hero: bool = False
    move: float = Field(6, gt=0, le=100)
    base: float = Field(1, gt=0, le=10, description="Inches across.")
    points: int = Field(0, ge=0)
    traits: tuple[Trait, ...] = ()
    prone: bool = False
    aboard: str | None = None
    seat: VehicleSeat = "passenger"
    has_diary: bool = False
    undercover: bool = Field(False, description="A spy who has not yet attacked.")
    engaged: tuple[str, ...] = Field((), description="The enemies that it is fighting.")
    across: int = Field(0, ge=0, le=6, description="The in-the-way roll of the defended barrier that it charged.")
    assaulting: str | None = Field(None, description="The vehicle that it charged.")
    fought: tuple[str, ...] = Field((), description="Its opponents this turn.")
    fought_before: tuple[str, ...] = Field((), description="Its opponents last turn.")
    charged: bool = False
    ran: bool = False
    leapt: bool = Field(False, description="It jumped or climbed this turn.")
    surging: bool = Field(False, description="Time's a-wastin' gives it another move.")
    guard: bool = False
    post: Position | None = Field(None, description="Its other place: an extra guard's post, or an absent Leader's.")
    reaction: str = Field("", description="Its latest guard reaction.")
    shown: bool = Field(True, description="Everyone knows where it is.")
    spied: bool = Field(False, description="The Allies have seen it, and the Axis does not know that.")
    overlooked: bool = Field(False, description="The umpire has ruled that the guards do not see it here.")
    last_seen: Position | None = None
    sighting: Sighting | None = Field(None, description="What the Axis remembers of it.")
    unlisted: bool = Field(False, description="It was added in play, and the enemy has yet to learn of it.")
    blind: int = Field(0, ge=0, description="The number of the blind that stands for it while it is unseen.")
    indoors: bool = False
    arrives: int | None = Field(None, ge=1, description="The turn in which a reserve enters.")
    entry: str | None = Field(None, description="The marker at which it enters.")
    early_with_diary: bool = False
    heavies: int = Field(0, ge=0, description="It plays when the Hydra heavies option is at least this.")

    @property
    def is_dummy(self) -> bool:
        return "decoy" in self.traits

    @property
    def radius(self) -> float:
        return self.base / 2

    @property
    def full_move(self) -> float:
        return BIKE_MOVE if self.aboard else self.move

    @property
    def allowance(self) -> float:
        left = max(0.0, self.full_move * (1 - self.spent))
        return min(left, CRAWL) if self.prone else left

    @property
    def just_boarded(self) -> bool:
        return "boarded" in self.tried

    @property
    def fighting(self) -> bool:
        return bool(self.engaged or self.assaulting)

    @property
    def leads(self) -> bool:
        return "leader" in self.traits or "inspirational-leader" in self.traits


class Vehicle(Unit):
    """Its `side` is whoever holds it, and its `equipment` the mounted weapons that still work."""

    tag = "vehicle"
    bookkeeping = Titles(stalled="Turns in which it cannot move", silenced="Turns in which it cannot shoot")

    body: Body
    seats: int = Field(ge=1, le=20)
    width: float = Field(gt=0, le=20)
    length: float = Field(gt=0, le=20)
    crewed: bool = False
    light: bool = Field(False, description="It has had light damage.")
    heavy: bool = Field(False, description="It has had heavy damage.")
    lost_drive: bool = False
    lost_weapons: tuple[str, ...] = ()
    disabled: bool = False
    stalled: tuple[int, ...] = Field((), description="The turns in which it cannot move.")
    silenced: tuple[int, ...] = Field((), description="The turns in which it cannot shoot.")


class Marker(Placed):
    tag = "marker"
    bookkeeping = Titles(reached_by="Last touched by", dropped_by="Dropped by")

    kind: MarkerKind
    content: Content = "unknown"
    found: bool = Field(False, description="The Allies know that this is the true entrance.")
    reached_by: str | None = Field(None, description="The model that was last said to be touching it.")
    dropped_by: str | None = Field(None, description="Whose shield it is.")

    @property
    def owner(self) -> str | None:
        """The Axis places the entrances and the laboratory, and the umpire the objectives."""
        return AXIS if self.kind in ("entrance", "laboratory") else None


class Unseen(Piece):
    """All that is known of a hidden model. It appears only in known states.

    Its id is not the model's, so that a prompt cannot name the hidden model whose action led to it.
    """

    tag = "unseen"

    model: str
    profile: str
    points: int = 0
    base: float = 1
    last_seen: Position | None = None


class Blind(Placed):
    """Where something unseen stands. Everyone knows of it, but only the Allies know what it is."""

    tag = "blind"


class Noise(Entity):
    tag = "noise"
    bookkeeping = Titles(source="Who made it, and how")

    at: Position | None = None
    level: int = Field(0, ge=0)
    counters: int = Field(1, ge=0, le=99)
    source: str = Field("", description="A piece's id and its deed. Only the umpire knows it.")


class Goal(Record):
    goal: Literal["last-standing", "diary", "entrance", "take-out", "escape", "drive-off"] = Field(
        "last-standing",
        description="Diary: carry it off. Entrance: the Allies end a turn at the true one. Take out: kill the quarry. "
        "Escape: the quarry leaves or is killed. Drive off: the Allies drive the quarry off along a road.",
    )
    quarry: Id | None = Field(None, description="The piece that the goal is about.")
    exits: tuple[Edge, ...] = Field(("north", "east", "south", "west"), description="The edges that the goal uses.")
    at_time: Holder = Field("nobody", description="Who wins when the last turn ends.")


class Spacing(Record):
    apart: float = Field(0, ge=0, le=100, description="The least distance between two markers of one kind.")
    from_north: float = Field(0, ge=0, le=100, description="The least distance from the north edge.")
    from_south: float = Field(0, ge=0, le=100, description="The least distance from the south edge.")


class Mission(Entity):
    tag = "mission"
    bookkeeping = Titles(ignored="Noise that was ignored this turn")

    id: str = "mission"
    stealth: bool = False
    alarm: bool = False
    map: Holder = "nobody"
    diary: Holder = "nobody"
    muffled: int = Field(0, ge=0, description="Noise counters that the Allies may still ignore.")
    ignored: tuple[str, ...] = Field((), description="The source of each counter that they have ignored this turn.")
    victory: Goal = Goal()
    markers: Spacing = Spacing()


class Heroic(Record):
    """A heroic action that has been called. `band` is the hero and the friends who may join in."""

    hero: str
    side: str
    band: tuple[str, ...] = ()


class Round(Entity):
    """The order of play in this turn and phase."""

    tag = "round"
    bookkeeping = Titles(
        dice="The Drop dice",
        waiting="Sides yet to finish this phase",
        begun="Too late to call a heroic",
    )

    id: str = "round"
    drop: str | None = Field(None, description="The side that has the Drop.")
    dice: tuple[int, ...] = Field((), description="The Allied and the Axis Drop dice.")
    waiting: tuple[str, ...] = Field((), description="The sides that have yet to finish this phase.")
    heroics: tuple[Heroic, ...] = ()
    begun: bool = Field(False, description="It is too late in this phase to call a heroic action.")
