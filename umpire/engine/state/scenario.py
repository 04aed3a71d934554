"""What every scenario file holds. Each kind of board, and then each system, adds its own fields."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from umpire.engine.errors import BadInput
from umpire.engine.state.entities import EVERYONE, MOST_PIECES, UMPIRE, Colour, Name, Record
from umpire.engine.state.looks import SmallJpeg
from umpire.engine.state.validation import Written
from umpire.engine.words import suggestion

Id = Annotated[
    str,
    Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=60, json_schema_extra={"identifier": True}),
    Written("an id of up to 60 plain letters, digits and hyphens, such as guard-2"),
]
"""A name that files refer to. The reader folds `Hydra Agent` to `hydra-agent`."""

RESERVED = frozenset({UMPIRE, EVERYONE, "setup", "settings", "clock", "tables", "terrain"})


def one_of(id: str, among: Collection[str], what: str) -> str:
    """A name that a scenario gives, if it is known. The quotes let the reader find its line."""
    if id not in among:
        raise BadInput(f"there is no {what} {id!r}; {suggestion(id, among)}")
    return id


class SideEntry(Record):
    id: Id
    name: Name
    colour: Colour = ""
    briefing: str = Field("", description="Told to this side alone.")


class Placement(Record):
    """One piece of a force: a profile from the system's tables, and where it starts."""

    marker_fields: ClassVar[tuple[str, ...]] = ()
    """Those of a game's own fields that describe a marker, and no other piece."""
    rare_fields: ClassVar[tuple[str, ...]] = ()
    """Those that only the game's own campaign needs. The editor shows them on request."""

    id: Id
    profile: Id
    side: Id | None = None
    name: Name = ""
    label: str = Field("", max_length=4)
    squad: Name = Field("", description="The group that it is listed, marked and seated with.")
    facing: float | None = None
    level: int = 0
    photo: SmallJpeg = Field("", description="Its miniature, as a small JPEG in base64. The editor fills it in.")


class Scenario(Record):
    format: Literal[1] = 1
    system: Id
    title: Name
    summary: str = Field("", description="One line for the start page.")
    briefing: str = Field("", description="What everyone is told, with how to win.")
    turns: int | None = Field(None, ge=1, le=999)
    options: dict[Id, str] = Field(default_factory=dict)
    sides: tuple[SideEntry, ...] = ()
    pieces: tuple[Placement, ...] = Field((), max_length=MOST_PIECES)
    house_rules: dict[Id, dict[Id, dict[Id, Any]]] = Field(
        default_factory=dict, description="Changes to the tables for this scenario alone: by table, row and column."
    )
    club_rules: bool = Field(True, description="The club's house rules apply too, beneath its own.")

    def played(self) -> Iterator[str]:
        """For a campaign, the scenarios of its games."""
        yield from ()

    def advice(self) -> Iterator[str]:
        """What its author has probably forgotten, though the game can be played."""
        fielded = {piece.side for piece in self.pieces}
        if idle := [side.name for side in self.sides if side.id not in fielded]:
            yield f"No pieces yet for {' or '.join(idle)}. Pick some under Forces."

    @field_validator("pieces", mode="before")
    @classmethod
    def _not_too_many(cls, pieces: object) -> object:
        """A system that names its own kind of placement loses the field's limit, but not this."""
        if isinstance(pieces, list | tuple) and len(pieces) > MOST_PIECES:
            raise ValueError(f"a scenario holds at most {MOST_PIECES:,} pieces")
        return pieces

    @model_validator(mode="after")
    def _ids_fit(self) -> Self:
        taken = set(RESERVED)
        for id in [side.id for side in self.sides] + [piece.id for piece in self.pieces]:
            if id in taken:
                raise ValueError(f"the id {id!r} is {'reserved' if id in RESERVED else 'used twice'}")
            taken.add(id)
        sides = {None, *(side.id for side in self.sides)}
        for piece in self.pieces:
            if piece.side not in sides:
                raise ValueError(f"{piece.id} belongs to {piece.side!r}, which is not among the sides")
        return self
