"""What a measured table holds, in a scenario file and in a game."""

import re
from dataclasses import dataclass
from itertools import accumulate
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from umpire.boards.measured.tangles import crossings
from umpire.engine.state import MOST_PIECES, Entity, Name, Piece, Record, remembered
from umpire.engine.state.scenario import Id, Placement, Scenario, one_of

MOST_SEGMENTS, MOST_CROSSINGS, SPARE_FOR_ZONES = 50_000, 2000, 200
_TOO_MANY = f"a table holds at most {MOST_SEGMENTS:,} wall and terrain segments"
_PACKED = re.compile(r"(?:\s*+[-+.e\d]++,[-+.e\d]++){2,}\s*")

Inches = Annotated[float, Field(ge=-10_000, le=10_000)]
Position = tuple[Inches, Inches]

Kind = Literal[
    "building", "bunker", "wall", "door", "window", "stairs", "low-wall", "hedge", "fence", "barrier", "road",
    "trench", "gap", "woods", "brush", "crops", "field", "rubble", "ruins", "crate", "rock", "wreck", "hill", "cliff",
    "water", "marsh", "light", "zone",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Form:
    """A kind's usual height and, for a line, its drawn width. An area has none."""

    height: float
    width: float | None = None


FORMS: dict[Kind, Form] = {
    "building": Form(3), "bunker": Form(3), "wall": Form(3, 0.3), "door": Form(0, 0.4), "window": Form(1, 0.4),
    "stairs": Form(0), "low-wall": Form(1, 0.35), "hedge": Form(1, 0.6), "fence": Form(1, 0.15),
    "barrier": Form(1, 0.4), "road": Form(0, 4), "trench": Form(0), "gap": Form(0), "woods": Form(2),
    "brush": Form(0.5), "crops": Form(0.5), "field": Form(0), "rubble": Form(0.5), "ruins": Form(1.5),
    "crate": Form(1), "rock": Form(1), "wreck": Form(1.5), "hill": Form(1), "cliff": Form(4), "water": Form(0),
    "marsh": Form(0), "light": Form(0), "zone": Form(0),
}  # fmt: skip

WALLED = ("building", "bunker")
OPENINGS = ("door", "window")


class Feature(Record):
    """A line or an area. A door or a window is a short line laid on a wall, which it opens."""

    kind: Kind
    points: tuple[Position, ...] = Field(min_length=2, description="Two points of an area are its opposite corners.")
    name: Name = ""
    counts_as: Id | None = Field(None, description="A game’s own kind of terrain, whose rules it has.")
    height: float | None = Field(None, ge=0, le=100, description="Leave it out for the kind's usual height.")
    width: float | None = Field(None, gt=0, le=100, description="Of a line.")
    levels: int = Field(1, ge=1, le=9, description="Of a building.")
    level: int | None = Field(
        None, ge=0, le=8, description="Leave it out for every floor. A door or a light is then on the ground floor."
    )
    material: Literal["wood", "stone"] | None = None
    shut: bool = Field(False, description="A shut door is part of its wall.")
    hinged: bool = Field(False, description="Figures can open and shut this door.")
    locked: bool = Field(False, description="It opens only to its key, or to force.")
    secret: bool = Field(False, description="It passes for wall until it is found.")
    key: Id | None = Field(None, description="The side that can lock it, and that knows of it if it is secret.")
    side: Id | None = Field(None, description="Who deploys in a zone.")

    @model_validator(mode="after")
    def _has_extent(self) -> Self:
        (left, top), *rest = self.outline
        spans = [(x - left, y - top) for x, y in rest if (x, y) != (left, top)]
        if not spans or (self.is_area and all(abs(x * spans[0][1] - y * spans[0][0]) < 1e-9 for x, y in spans)):
            raise ValueError(f"this {self.kind} has no {'area' if self.is_area else 'length'}")
        return self

    @property
    def is_area(self) -> bool:
        return FORMS[self.kind].width is None

    @property
    def is_worked(self) -> bool:
        """Whether it is a door that figures open, rather than a doorway or one that only the umpire does."""
        return self.kind == "door" and (self.hinged or self.locked or self.secret or self.key is not None)

    @property
    def is_closed(self) -> bool:
        return self.shut or (self.kind == "door" and (self.locked or self.secret))

    @property
    def tall(self) -> float:
        return FORMS[self.kind].height if self.height is None else self.height

    @property
    def wide(self) -> float:
        return self.width or FORMS[self.kind].width or 0

    @property
    def title(self) -> str:
        return self.name or (self.counts_as or self.kind).replace("-", " ")

    @property
    def outline(self) -> tuple[tuple[float, float], ...]:
        if self.is_area and len(self.points) == 2:
            (left, top), (right, bottom) = self.points
            return (left, top), (right, top), (right, bottom), (left, bottom)
        return self.points


def _unpacked(feature: object) -> list[object]:
    """`points: 0,0 4,0; 0,2 4,2` stands for two features that are alike in all else."""
    if not isinstance(feature, dict) or not isinstance(text := feature.get("points"), str):
        return [feature]
    lines = text.strip().removesuffix(";").split(";")
    if not all(_PACKED.fullmatch(line) for line in lines):
        raise ValueError("points are written [[0, 0], [4, 0]] or, for several lines, 0,0 4,0; 0,2 4,2")
    return [{**feature, "points": [point.split(",") for point in line.split()]} for line in lines]


class Layout(Record):
    width: float = Field(gt=0, le=2000)
    height: float = Field(gt=0, le=2000)
    ground: Literal["grass", "town", "moor", "floor", "waste"] = "grass"
    features: tuple[Feature, ...] = ()
    picture: str = Field("", description="A background picture, in base64.")

    @field_validator("features", mode="before")
    @classmethod
    def _one_by_one(cls, given: object) -> object:
        if not isinstance(given, list):
            return given
        texts = [text for one in given if isinstance(one, dict) and isinstance(text := one.get("points"), str)]
        if any(points > 2 * MOST_SEGMENTS for points in accumulate(text.count(",") for text in texts)):
            raise ValueError(_TOO_MANY)
        return [one for feature in given for one in _unpacked(feature)]

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        """A game may add a deployment zone for each side to a table that is full."""
        segments = sum(len(one.outline) - (not one.is_area) for one in self.features)
        zoned = sum(len(one.outline) for one in self.features if one.kind == "zone")
        if segments - min(zoned, SPARE_FOR_ZONES) > MOST_SEGMENTS:
            raise ValueError(_TOO_MANY)
        return self

    @model_validator(mode="after")
    def _not_scribbled(self) -> Self:
        """A game that has begun is opened whatever its table is like."""
        left = MOST_CROSSINGS
        for one in () if isinstance(self, Entity) else self.features:
            if len(one.points) > 4 and (one.is_area or one.kind == "road"):
                left -= crossings(one.points + one.points[:1] * one.is_area, left)
            if left < 0:
                which = "the {} at {:g}, {:g}".format(one.title, *one.points[0])
                raise ValueError(f"the outline of {which} crosses itself too often: give its corners in order")
        return self


class Terrain(Layout, Entity):
    """The table of a game in progress. Everyone knows it."""

    tag = "terrain"

    id: str = "terrain"

    @property
    def zones(self) -> tuple[Feature, ...]:
        return _zones(self)

    @staticmethod
    @remembered(4)
    def of(layout: Layout) -> "Terrain":
        """Games of one scenario share it, and so all the geometry that is cached by it."""
        return Terrain.model_validate(layout.__dict__)


@remembered(4)
def _zones(terrain: Terrain) -> tuple[Feature, ...]:
    return tuple(one for one in terrain.features if one.kind == "zone")


class Placed(Piece):
    """A piece on a measured table. It has no `at` while it is off the table or aboard something."""

    at: Position | None = None


class MeasuredPlacement(Placement):
    at: Position | None = None


class MeasuredScenario(Scenario):
    works_doors: ClassVar[bool] = False
    """Whether the game has rules for opening, locking and finding doors."""

    table: Layout
    pieces: tuple[MeasuredPlacement, ...] = Field((), max_length=MOST_PIECES)

    @model_validator(mode="after")
    def _pieces_are_on_the_table(self) -> Self:
        for piece in self.pieces:
            if piece.at and not (0 <= piece.at[0] <= self.table.width and 0 <= piece.at[1] <= self.table.height):
                raise ValueError(f"{piece.id} stands off the table, at {piece.at[0]:g}, {piece.at[1]:g}")
        return self

    @model_validator(mode="after")
    def _doors_can_be_worked(self) -> Self:
        for door in (one for one in self.table.features if one.is_worked):
            if not self.works_doors:
                raise ValueError("no figure opens a door in this game, so none can be hinged, locked or secret")
            if door.key:
                one_of(door.key, [side.id for side in self.sides], "side")
        return self
