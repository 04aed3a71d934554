"""The frozen records that a game's state is made of, and those that every game has."""

from collections.abc import Container, Iterable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, TypeAdapter, model_validator

from umpire.engine.state.validation import Written
from umpire.engine.words import titled

Point = tuple[float, float]
"""Inches from the table's north-west corner: x to the east, y to the south."""

Mark = Literal["printed", "reconstructed", "house"]
Measuring = Literal["map", "tape", "none"]
Name = Annotated[str, Field(max_length=200)]
Colour = Annotated[str, Field(pattern=r"^(#[0-9a-fA-F]{6})?$"), Written('a colour in quotes, such as "#3a7bd5"')]
Titles = dict[str, str]
"""Plain titles, by the name of a field."""

UMPIRE = "umpire"
EVERYONE = "everyone"
MOST_PIECES = 2000


@cache
def adapter(kind: type[Any]) -> TypeAdapter[Any]:
    """Reads and writes a plain dataclass as JSON."""
    return TypeAdapter(kind)


class Record(BaseModel):
    """A validated value that never changes."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Unlike `model_copy`, it validates them."""
        return self.model_validate({**self.__dict__, **changes})


class Entity(Record):
    """One thing in a game. `tag` names its class in game files, so a released tag never changes."""

    tag: ClassVar[str]
    formerly: ClassVar[Mapping[str, str]] = {}
    """The released name of each field that now has another. Stored games and Adjust may still use it."""
    bookkeeping: ClassVar[Mapping[str, str]] = {}
    """The fields that the rules keep for themselves, besides its base classes'. Adjust folds them away."""

    id: str
    order: int = Field(0, description="Lists sort by this, then by id.")

    @model_validator(mode="before")
    @classmethod
    def _by_present_names(cls, fields: Any) -> Any:
        if not cls.formerly or not isinstance(fields, dict) or cls.formerly.keys().isdisjoint(fields):
            return fields
        return {cls.formerly.get(name, name): value for name, value in fields.items()}

    @classmethod
    def all_bookkeeping(cls) -> dict[str, str]:
        return {name: title for kind in cls.__mro__ for name, title in vars(kind).get("bookkeeping", {}).items()}

    @classmethod
    def title_of(cls, field: str) -> str:
        return cls.all_bookkeeping().get(field) or ("Place" if field == "at" else titled(field))

    @property
    def owner(self) -> str | None:
        """The side that decides what this does."""
        return None

    def showing(self, *fields: str, **believed: Any) -> Self:
        """This as an audience knows it: the named fields as they are, `believed` ones as given, the rest default."""
        kept = {name: self.__dict__[name] for name in ("id", "order", *fields)}
        return self.model_validate(kept | believed)


class Piece(Entity):
    """A figure, vehicle, counter or marker. Each kind of board adds where it stands."""

    name: Name
    label: str = Field("", max_length=4, description="The letters on its token.")
    side: str | None = None
    player: Name = Field("", description="Who is playing it.")
    facing: float | None = Field(None, description="Degrees clockwise from north.")
    level: int = 0

    @property
    def owner(self) -> str | None:
        return self.side


class Side(Entity):
    """A side in a game, or a commander in a campaign. `order` picks its colour and its tokens' shape."""

    tag = "side"

    name: Name
    colour: Colour = ""
    briefing: str = Field("", description="Told to this side alone.")

    @property
    def owner(self) -> str | None:
        return self.id


class Setup(Entity):
    """Which scenario this is."""

    tag = "setup"

    id: str = "setup"
    system: str
    scenario: str = ""
    title: Name = ""
    summary: str = ""


class Settings(Entity):
    """The way of measuring, and the value of each of the system's options."""

    tag = "settings"

    id: str = "settings"
    measuring: Measuring = "map"
    options: dict[str, JsonValue] = Field(default_factory=dict)


class Clock(Entity):
    """Where play has got to. Everyone knows this. Turn 0 is deployment."""

    tag = "clock"

    id: str = "clock"
    turn: int = Field(0, ge=0)
    last_turn: int | None = Field(None, ge=0)
    phase: str = "deploy"
    side: str | None = Field(None, description="Whose go it is.")
    over: bool = False
    winner: str | None = None
    verdict: str = ""

    @property
    def out_of_time(self) -> bool:
        return self.last_turn is not None and self.turn >= self.last_turn


class TableRow(Record):
    """A profile, a weapon or a line of a chart. `marks` gives the cells whose mark differs from the row's."""

    name: Name = ""
    mark: Mark = "house"
    marks: dict[str, Mark] = Field(default_factory=dict)

    def mark_of(self, cell: str) -> Mark:
        return self.marks.get(cell, self.mark)


def check_carried(id: str, carried: Iterable[str], among: Container[str], table: str = "weapons") -> None:
    """For the validator of a system's tables: a row may carry only what another table has."""
    for one in carried:
        if one not in among:
            raise ValueError(f"{id} carries {one!r}, which is not among the {table}")


class Tables(Entity):
    """A system's numbers. Each field that it adds maps ids to `TableRow`s, and is one file in its data folder."""

    tag = "tables"

    id: str = "tables"
