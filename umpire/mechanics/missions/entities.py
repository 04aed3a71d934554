"""A mission in a game's state. Only the umpire knows these: a side is given an `Outlook`."""

from typing import Literal

from pydantic import Field, JsonValue

from umpire.engine.state import Entity, Name, Point, Record, State, Titles
from umpire.mechanics.missions.script import Deck, Event, Objective, Table

PLOT, PROGRESS, OUTLOOK = "mission/plot", "mission/progress", "mission/outlook"
"""No scenario's id has a slash."""
Told = tuple[str, ...]


class Area(Record):
    """A place as it lies on the table. It is `drawn` unless it is terrain, which is there already."""

    name: str
    rings: tuple[tuple[Point, ...], ...]
    middle: Point
    level: int | None = None
    drawn: bool = True
    told: Told = ()


class Plot(Entity):
    """What the other parts refer to. A game has a mission if it has this."""

    tag = "mission-plot"

    id: str = PLOT
    places: dict[str, Area] = Field(default_factory=dict)
    otherwise: str | None = Field(None, description="The side that wins if the points are level, or draw.")
    tables: dict[str, Table] = Field(default_factory=dict)
    decks: dict[str, Deck] = Field(default_factory=dict)
    wording: dict[str, dict[str, str]] = Field(default_factory=dict, description="Each table and deck, in words.")


class Part(Entity):
    """An objective, an event or an arrival. `there` is who stood where it looks, when it last looked."""

    bookkeeping = Titles(told="Who is told of it", there="Who stood there at the last look", button="Its button")

    name: Name
    text: str = ""
    told: Told = ()
    there: tuple[str, ...] = ()
    button: str = ""
    """What the umpire presses to say that it has come about."""


class Goal(Part):
    tag = "mission-objective"

    rule: Objective
    counted: tuple[str, ...] = Field((), description="The pieces that have counted towards it.")
    met: bool = False
    alone: bool = Field(False, description="The piece to be escorted is at its place, with no friend by.")


class Cue(Part):
    tag = "mission-event"

    rule: Event
    cause: str = Field(description="Its trigger, in words.")
    outcome: str = Field(description="Its effects, in words.")
    measures: bool = Field(False, description="Its condition depends on where pieces stand.")
    needs_piece: bool = False
    times: int = Field(0, ge=0, description="How often it has been set off.")
    due: tuple[tuple[int, str | None], ...] = Field((), description="Each turn that it waits for, and who set it off.")

    @property
    def spent(self) -> bool:
        return self.rule.once and self.times > 0


class Arrival(Part):
    """A piece that is not yet in the game. A captive is kept once it is free, for those who have yet to learn so."""

    tag = "mission-arrival"

    piece: str
    side: str | None
    squad: str = ""
    label: str = ""
    at: Point | None = None
    level: int = 0
    carrier: str | None = None
    placement: dict[str, JsonValue]
    turn: int | None = Field(None, ge=1, description="The turn in which it comes on.")
    called: bool = Field(False, description="An event that brings it on is under way.")
    captive: bool = False
    known_free: Told | None = None

    @property
    def waiting(self) -> bool:
        return self.known_free is None


class Patrol(Entity):
    tag = "mission-route"

    name: Name
    who: tuple[str, ...]
    side: str | None = None
    points: tuple[Point, ...] = Field(min_length=1)
    loop: bool = False
    told: Told = ()
    legs: dict[str, int] = Field(default_factory=dict, description="How many points each piece has passed.")


Fate = Literal["waiting", "playing", "out", "left"]


class Role(Record):
    """A fighter as the mission last saw it. This outlasts a piece that is removed."""

    id: str
    name: str
    side: str | None
    squad: str
    fate: Fate
    health: int = 0
    seen: bool = False


class Award(Record):
    side: str
    points: int
    reason: str
    told: Told
    goal: str = ""


class Ending(Record):
    winner: str | None = None
    on_points: bool = False
    reason: str = ""


class Progress(Entity):
    tag = "mission-progress"

    id: str = PROGRESS
    roles: dict[str, Role] = Field(default_factory=dict)
    markers: dict[str, Point] = Field(default_factory=dict, description="Where each that can be touched last stood.")
    reached: tuple[str, ...] = Field((), description="The milestones that have been passed.")
    counters: dict[str, int] = Field(default_factory=dict)
    drawn: dict[str, tuple[str, ...]] = Field(default_factory=dict, description="The cards that are out of each deck.")
    awards: tuple[Award, ...] = ()
    ending: Ending | None = None


class Standing(Record):
    """An objective, as far as an audience knows how it is going."""

    rule: Objective
    name: str
    text: str
    points: int
    met: bool
    counted: tuple[str, ...]
    secret: bool


class Note(Record):
    """A line about an event or an arrival."""

    text: str
    state: str
    told: Told


class Entrance(Record):
    """Where a reinforcement comes on."""

    at: Point
    text: str


class Captive(Record):
    piece: str
    name: str
    label: str
    side: str | None
    at: Point | None
    level: int


class Outlook(Entity):
    """All that an audience knows of the mission. It has no id or number that would count what is kept from it."""

    tag = "mission-outlook"

    id: str = OUTLOOK
    places: dict[str, Area] = Field(default_factory=dict)
    objectives: tuple[Standing, ...] = ()
    points: dict[str, int] = Field(default_factory=dict)
    routes: tuple[Patrol, ...] = ()
    captives: tuple[Captive, ...] = ()
    notes: tuple[Note, ...] = ()
    entrances: tuple[Entrance, ...] = ()
    counters: dict[str, int] = Field(default_factory=dict)


ENTITIES = (Plot, Progress, Goal, Cue, Arrival, Patrol)


def plot(state: State) -> Plot:
    return state.get(Plot, PLOT)


def progress(state: State) -> Progress:
    return state.get(Progress, PROGRESS)
