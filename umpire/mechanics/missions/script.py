"""What a scenario file says of its mission. docs/missions.md describes each key."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from umpire.boards.hexes.terrain import Hexes
from umpire.boards.measured.terrain import Position
from umpire.engine.dice.roll_tables import read_run
from umpire.engine.errors import BadInput
from umpire.engine.state import EVERYONE, UMPIRE, Name, Record, State
from umpire.engine.state.scenario import Id, Placement, Scenario
from umpire.engine.words import folded, listed, plural
from umpire.mechanics.missions.grammar import EFFECTS, EVERY, OBJECTIVES, TRIGGERS, Form

MOST = 200
"""Of each: places, objectives, routes, events, and the rows of a table."""
HIGHEST_ROLL = 1000
Path = tuple[str | int, ...]
"""The keys that lead to something in a scenario."""
_BRIEFLY = Field(json_schema_extra={"one_or_more": True})


def _names(given: object) -> object:
    return [folded(name) for name in given.split(",") if name.strip()] if isinstance(given, str) else given


def one_or_more(given: object) -> object:
    return given if isinstance(given, list | tuple) else [given]


Ids = Annotated[tuple[Id, ...], BeforeValidator(_names), _BRIEFLY]
Words = Annotated[str, Field(max_length=2000)]
Turn = Annotated[int, Field(ge=1, le=999)]
Count = Annotated[int, Field(ge=1, le=999)]
Points = Annotated[int, Field(ge=-999, le=999)]


class Sentence(Record):
    """One verb of its `forms`, with that form's blanks. The fields that are `always` its own go with any verb."""

    forms: ClassVar[Mapping[str, Form]]
    always: ClassVar[tuple[str, ...]] = ()

    @property
    def given(self) -> list[str]:
        return [name for name, value in self.__dict__.items() if value not in (None, (), "")]

    @property
    def verb(self) -> str:
        return next(name for name in self.given if name in self.forms)

    @property
    def form(self) -> Form:
        return self.forms[self.verb]

    @property
    def subject(self) -> Any:
        """What its verb is given."""
        return getattr(self, self.verb)

    @model_validator(mode="after")
    def _is_one_sentence(self) -> Self:
        verbs = [folded(name) for name in self.given if name in self.forms]
        if not verbs:
            raise ValueError(f"this needs one of: {', '.join(map(folded, self.forms))}")
        if len(verbs) > 1:
            raise ValueError(f"{listed(verbs)} cannot share a line: give each its own")
        for name in self.given:
            if name not in (*self.form.blanks, *self.always):
                raise ValueError(f"{folded(name)} means nothing beside {verbs[0]}")
        for name, blank in self.form.blanks.items():
            if blank.left_out is None and name not in self.given:
                raise ValueError(f"{verbs[0]} also needs {name}")
        return self


class Place(Record):
    """An area, a spot with the ground around it, or some hexes."""

    id: Id
    name: Name = ""
    points: tuple[Position, ...] = Field((), max_length=MOST)
    at: Position | None = None
    radius: float = Field(2, gt=0, le=1000)
    hexes: Hexes = ""
    level: int | None = Field(None, ge=0, le=8)
    told: Ids = ()

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if [bool(self.points), bool(self.at), bool(self.hexes)].count(True) != 1:
            raise ValueError("a place needs just one of: points, at, hexes")
        if self.points and any(len(set(along)) < 2 for along in zip(*self.points, strict=True)):
            raise ValueError("this place has no area")
        return self


class Objective(Sentence):
    forms = OBJECTIVES
    always = ("title", "side", "points", "each", "wins", "told")

    title: Name = ""
    side: Id
    hold: Id | None = None
    reach: Id | None = None
    exit: Id | None = None
    escort: Id | None = None
    destroy: Ids = ()
    casualties: Ids = ()
    survive: Ids = ()
    who: Ids = ()
    count: Count | None = None
    to: Id | None = None
    points: Points = 1
    each: Literal["turn", "piece"] | None = None
    wins: bool = False
    told: Ids = (EVERYONE,)

    @property
    def place(self) -> str | None:
        return self.hold or self.reach or self.exit or self.to

    @property
    def pieces(self) -> tuple[str, ...]:
        """Those that it is about."""
        named = (self.escort,) if self.escort else self.destroy or self.casualties or self.survive or self.who
        return named or (self.side,)

    @property
    def by_the_piece(self) -> bool:
        return self.each == "piece" or bool(self.casualties)

    @model_validator(mode="after")
    def _can_be_scored(self) -> Self:
        if self.each == "turn" and not self.hold:
            raise ValueError("only hold can score each turn")
        if self.each == "piece" and (self.hold or self.escort):
            raise ValueError(f"{self.verb} cannot score for each piece")
        if self.by_the_piece and (self.wins or self.count):
            raise ValueError("an objective that scores for each piece has no count, and cannot win outright")
        return self


class Route(Record):
    who: Ids = Field(min_length=1)
    through: tuple[Id | Position, ...] = Field(min_length=1, max_length=MOST)
    loop: bool = False
    told: Ids = ()


class Trigger(Sentence):
    forms = TRIGGERS

    turn_begins: Turn | Literal["every"] | None = None
    turn_ends: Turn | Literal["every"] | None = None
    phase_begins: Id | None = None
    phase_ends: Id | None = None
    enters: Id | None = None
    leaves: Id | None = None
    touches: Id | None = None
    seen: Ids = ()
    hurt: Ids = ()
    out: Ids = ()
    freed: Id | None = None
    milestone: Id | None = None
    button: Name = ""
    who: Ids = ()

    @model_validator(mode="before")
    @classmethod
    def _from_one_word(cls, given: object) -> object:
        """`turn-ends` is that of every turn, and any other word is a milestone."""
        if not isinstance(given, str):
            return given
        moment = folded(given).replace("-", "_").removesuffix("s") + "s"
        return {moment: EVERY} if moment in ("turn_begins", "turn_ends") else {"milestone": folded(given)}

    @field_validator("turn_begins", "turn_ends", mode="before")
    @classmethod
    def _is_a_turn(cls, given: object) -> object:
        if given not in (None, EVERY) and not (type(given) is int and 1 <= given <= 999):
            raise ValueError("give a turn from 1 to 999, or every")
        return given


class Effect(Sentence):
    forms = EFFECTS

    say: Words = ""
    remind: Words = ""
    arrive: Ids = ()
    free: Id | None = None
    reveal: Ids = ()
    hide: Ids = ()
    remove: Ids = ()
    join: Id | None = None
    mark: str = Field("", max_length=30)
    unmark: str = Field("", max_length=30)
    set: Id | None = None
    change: Id | None = None
    open: Id | None = None
    lock: Id | None = None
    cause: Id | None = None
    roll: Id | None = None
    draw: Id | None = None
    score: Points | None = None
    win: Id | None = None
    end: Literal["on-points", "as-a-draw"] | None = None
    who: Ids = ()
    to: Words = ""
    by: Words = ""
    at: Id | None = None
    times: int | None = Field(None, ge=1, le=20)
    side: Id | None = None

    @property
    def hearers(self) -> tuple[str, ...]:
        """Of what it says."""
        return tuple(folded(one) for one in self.to.split(",") if one.strip()) or (EVERYONE,)


Effects = Annotated[tuple[Effect, ...], BeforeValidator(one_or_more), Field(max_length=50), _BRIEFLY]


class Event(Record):
    model_config = ConfigDict(populate_by_name=True)

    title: Name = ""
    when: Trigger
    condition: Words = Field("", alias="if")
    after: str = ""
    once: bool = False
    do: Effects = Field(min_length=1)
    told: Ids = (UMPIRE,)

    @property
    def delay(self) -> int:
        return int(self.after.partition(" ")[0] or 0)

    @field_validator("after", mode="before")
    @classmethod
    def _in_turns(cls, given: object) -> str:
        if not (found := re.fullmatch(r"(?:(\d{1,3}) *(?:turns?)?)?", str(given).strip().lower())):
            raise ValueError("give a number of turns, such as: 2 turns")
        return plural(turns, "turn") if (turns := int(found[1] or 0)) else ""


def rolls_of(row: str) -> range:
    """A run with both its ends, since the rows say which dice are rolled."""
    with suppress(BadInput):
        least, most = read_run(row)
        if least >= 0 and most <= HIGHEST_ROLL:
            return range(int(least), int(most) + 1)
    raise ValueError(f"{row!r} is not a roll, such as 4 or 1-3")


def dice_of(table: Mapping[str, object]) -> tuple[int, int]:
    """How many dice a table is rolled with, and their sides: one that runs from 2 to 12 has two D6."""
    rolls = sorted(roll for row in table for roll in rolls_of(row))
    if not rolls or rolls != list(range(rolls[0], rolls[-1] + 1)):
        raise ValueError("its rows must cover each roll just once, with no gap")
    if not 1 <= rolls[0] <= 10 or rolls[-1] % rolls[0] or not 2 <= rolls[-1] // rolls[0] <= 100:
        raise ValueError(f"no dice roll from {rolls[0]} to {rolls[-1]}")
    return rolls[0], rolls[-1] // rolls[0]


def _can_be_rolled(table: dict[str, Any]) -> dict[str, Any]:
    dice_of(table)
    return table


Table = Annotated[dict[str, Effects], Field(max_length=MOST), AfterValidator(_can_be_rolled)]
Deck = Annotated[dict[Name, Effects], Field(min_length=1, max_length=MOST)]


class SpecialRule(Record):
    """A club's own rule, on the figures that are among `who` or have one of the `profiles`."""

    name: str = Field(min_length=1, max_length=30)
    text: Words = ""
    who: Ids = ()
    profiles: Ids = ()
    roll: Id | None = None
    modifier: int = Field(0, ge=-9, le=9, description="Above 0 it helps the figure, whichever way the dice are read.")
    re_roll: bool = Field(False, description="A failure is rolled once more.")
    secret: bool = Field(False, description="Only the figure's own side knows of it.")


class Arriving(Placement):
    """A placement that a mission can keep off the table for a while."""

    carrier_field: ClassVar[str] = ""
    """The one of a game's own fields that names the piece in which it starts."""

    arrives: int | None = Field(None, ge=1, description="The turn in which it comes on. The enemy is not told.")
    captive: bool = Field(False, description="It takes no part until a friend reaches it.")

    @property
    def waits(self) -> bool:
        """Whether the mission brings it on in its turn. A game may have its own way for some pieces."""
        return self.arrives is not None

    @property
    def carrier(self) -> str | None:
        return getattr(self, self.carrier_field, None)

    def riding(self, carrier: str | None) -> Self:
        return self.but(**{self.carrier_field: carrier})

    def on_the_table(self) -> Self:
        return self.but(arrives=type(self).model_fields["arrives"].default, captive=False)


class Scripted(Scenario):
    """A scenario that may have a mission."""

    places: tuple[Place, ...] = Field((), max_length=MOST)
    objectives: tuple[Objective, ...] = Field((), max_length=MOST)
    otherwise: Id | None = None
    """The side that wins if the objectives leave the game level, or `draw`."""
    routes: tuple[Route, ...] = Field((), max_length=MOST)
    events: tuple[Event, ...] = Field((), max_length=MOST)
    tables: dict[Id, Table] = Field(default_factory=dict, max_length=MOST)
    decks: dict[Id, Deck] = Field(default_factory=dict, max_length=MOST)
    special_rules: tuple[SpecialRule, ...] = Field((), max_length=MOST)

    def effects(self) -> Iterator[tuple[Path, Effect]]:
        for number, event in enumerate(self.events):
            yield from ((("events", number, "do", index), one) for index, one in enumerate(event.do))
        for key, lists in (("tables", self.tables), ("decks", self.decks)):
            for id, rows in lists.items():
                for row, effects in rows.items():
                    yield from (((key, id, row, index), one) for index, one in enumerate(effects))

    def sentences(self) -> Iterator[tuple[Path, Sentence]]:
        yield from ((("objectives", number), one) for number, one in enumerate(self.objectives))
        yield from ((("events", number, "when"), one.when) for number, one in enumerate(self.events))
        yield from self.effects()

    def reachable(self, effects: tuple[Effect, ...]) -> list[Effect]:
        """These, and all on the tables and cards that they can lead to."""
        found, opened = list(effects), set()
        for effect in found:
            if (effect.roll or effect.draw) and (effect.verb, effect.subject) not in opened:
                opened.add((effect.verb, effect.subject))
                rows = (self.tables if effect.roll else self.decks).get(effect.subject, {})
                found += (one for row in rows.values() for one in row)
        return found

    def misplaced(self, at_first: State) -> Iterator[tuple[str, str]]:
        """The id of each piece that starts where the game would not let it be put, and why."""
        return iter(())

    def without_mission(self) -> Self:
        """With every piece on the table from the start."""
        pieces = tuple(
            one.on_the_table() if isinstance(one, Arriving) and (one.waits or one.captive) else one
            for one in self.pieces
        )
        emptied = {key: type(getattr(self, key))() for key in KEYS}
        return self.but(pieces=pieces, otherwise=None, special_rules=(), **emptied)

    @property
    def has_mission(self) -> bool:
        return bool(self.otherwise) or any(getattr(self, key) for key in KEYS)


DRAW = "draw"
KEYS = ("places", "objectives", "routes", "events", "tables", "decks")
