"""The soldiers, the zombies, their charges, and what is kept about each unit and side."""

from pydantic import Field

from umpire.boards.measured.terrain import Placed, Position
from umpire.boards.plane import distance
from umpire.engine.state import Entity, Name, Point, Titles
from umpire.mechanics.pieces import Fighter
from umpire.systems.mines.scenario import Fuse, Terms

CONTACT = 1
"""Between the centres of two bases that touch."""
HEALTH = 2
"""A man takes one Light Wound, and the second puts him out of action."""


class Figure(Fighter, Placed):
    bookkeeping = Titles(moved_on="Last turn in which it moved")

    morale: int = Field(ge=1, le=20, description="Checks pass on this or less. In a zombie, its Decay Factor.")
    prone: bool = False
    moved_on: int | None = Field(None, description="The last turn in which it moved.")

    @property
    def spot(self) -> Point:
        """Where a figure in play stands."""
        return self.at or (0.0, 0.0)

    @property
    def lost(self) -> bool:
        return self.at is None

    def gap_to(self, other: "Figure") -> float:
        return distance(self.spot, other.spot)

    @property
    def rating(self) -> str:
        """`Morale 11`."""
        return f"{'Morale' if isinstance(self, Soldier) else 'Decay Factor'} {self.morale}"


class Soldier(Figure):
    tag = "soldier"
    bookkeeping = Titles(
        fitted="Explosives used on mines",
        finished="Has finished on this card",
        fell_at="Where he fell",
        returns="Times brought back",
        fired_on="Last turn in which he fired",
        steeled="Has passed his Gut Check",
        fitting="Half-way through fitting a mine",
    )

    unit: str
    leadership: int | None = Field(None, ge=0, le=10)
    weapon: str
    explosives: tuple[str, ...] = ()
    fitted: tuple[str, ...] = Field((), description="Explosives used on mines, which the enemy thinks he still has.")
    confined: bool = Field(False, description="He may not leave his building by choice.")
    actions: int = Field(0, ge=0, le=20, description="Left on this card, or for opportunity fire.")
    finished: bool = Field(False, description="Another man of his unit has acted since he did.")
    watching: bool = Field(False, description="Marked for opportunity fire.")
    aiming: bool = False
    jammed: bool = False
    wounded: bool = False
    suppressed: bool = Field(False, description="He loses his next action.")
    broken: bool = False
    out: bool = Field(False, description="Out of action.")
    fell_at: Position | None = None
    returns: int = Field(0, ge=0, le=99, description="How often he has been brought back. Each loss still counts.")
    fired_on: int | None = Field(None, description="The last turn in which he fired.")
    steeled: bool = Field(False, description="He has passed the Gut Check to make a mine.")
    fitting: bool = Field(False, description="He has spent the first of two actions fitting a charge.")

    @property
    def actions_left(self) -> int:
        return max(0, self.actions - 1) if self.suppressed else self.actions

    @property
    def health(self) -> int:
        return 0 if self.out else HEALTH - self.wounded

    def kit_without(self, explosive: str) -> tuple[str, ...]:
        index = self.explosives.index(explosive)
        return self.explosives[:index] + self.explosives[index + 1 :]


class Zombie(Figure):
    """Nothing here tells a mine from any other zombie: that is all in its `Charge`."""

    tag = "zombie"
    bookkeeping = Titles(heard="Latest noise that it heard", barred_by="Obstacle that it is going round")

    move: float = Field(ge=0, le=99_999)
    held_by: str | None = Field(None, description="The man who is restraining it.")
    heard: Position | None = Field(None, description="The latest noise since it last acted.")
    barred_by: Position | None = Field(None, description="The first point of the obstacle that it is going round.")
    to_act: bool = Field(False, description="It has yet to act in this zombie phase.")
    examined_by: tuple[str, ...] = Field((), description="The sides that the tape has put near enough to see a charge.")


class Remains(Entity):
    """Where a zombie fell on a real table, mine or not, so that measuring to the place gives nothing away."""

    tag = "remains"

    name: Name
    zombie: str
    at: Position
    examined_by: tuple[str, ...] = Field((), description="The sides that the tape has put near enough to see a charge.")


class Charge(Placed):
    """What makes a zombie a Walking Mine. It has an `at` of its own only after its zombie has been destroyed."""

    tag = "charge"
    bookkeeping = Titles(
        last_seen="Where it was last seen",
        unseen_moves="Moves since it was seen",
        tripped="About to go off",
        overlooked_on="Turn in which it was ruled unnoticed",
    )

    zombie: str | None = None
    explosive: str
    fuse: Fuse | None = None
    count: int = Field(0, ge=0, le=99, description="The moves that a friction fuse was set for.")
    burnt: int = Field(0, ge=0, description="The moves that a friction fuse has counted.")
    owed: int = Field(0, ge=0, description="What it has yet to count in this zombie phase, if it counts every action.")
    cord: int = Field(0, ge=0, le=999, description="The length of a pull fuse's cord, in inches.")
    anchor: Position | None = None
    controller: str | None = Field(None, description="The man who watches it, and holds its detonator if it has one.")
    watched: bool = Field(False, description="It is in its controller's line of sight.")
    last_seen: Position | None = None
    unseen_moves: int = Field(0, ge=0)
    armed: bool = Field(True, description="A mine made in play is armed once it has stood.")
    tripped: bool = Field(False, description="Its pressure fuse has fired, and it is about to explode.")
    noticed: bool = Field(False, description="The enemy knows of it.")
    overlooked_on: int | None = Field(None, description="The turn in which the umpire ruled it not yet noticed.")

    @property
    def to_burn(self) -> int:
        return self.count - self.burnt


class Unit(Entity):
    tag = "unit"
    bookkeeping = Titles(
        drawn="Its card's place this turn",
        acting="Man who acted last",
        vouched_for="Sighted on the umpire's word",
        lost_on="Last turn in which it lost a man",
    )

    name: Name
    side: str
    drawn: int = Field(0, ge=0, description="Its card's place among those drawn this turn, or 0 while in the deck.")
    acting: str | None = Field(None, description="The man who acted last on this card.")
    sighted: tuple[str, ...] = ()
    vouched_for: tuple[str, ...] = Field((), description="Those that stay sighted, whatever a sketch shows.")
    lost_on: int | None = Field(None, description="The last turn in which it lost a man.")


class Force(Entity):
    tag = "force"

    side: str
    nation: str
    mines: int = Field(0, ge=0, description="How many it has had, placed or made.")
    made: tuple[str, ...] = Field((), description="The type of zombie of each mine made in play.")

    @property
    def owner(self) -> str | None:
        return self.side


class Mission(Terms, Entity):
    tag = "mission"

    id: str = "mission"
    zombies_entered: int = Field(0, ge=0)


class Blast(Entity):
    """An explosion whose rings are still drawn on the table."""

    tag = "blast"

    at: Position
    explosive: str
