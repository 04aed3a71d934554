"""What a hex map holds, in a scenario file and in a game."""

from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationError, model_validator

from umpire.boards.hexes.grid import DIRECTIONS, MOST_COLUMNS, MOST_ROWS, Hex, position, read_hex, read_hexes, step
from umpire.boards.hexes.naming import MOST_BOARDS, NAMES_HEXES, LaidBoard, Naming, board_title, naming_of
from umpire.engine.state import MOST_PIECES, Entity, Name, Piece, Record, remembered
from umpire.engine.state.scenario import Id, Placement, Scenario


def _readable(text: str) -> str:
    read_hexes(text)
    return text


HexName = Annotated[str, AfterValidator(read_hex), NAMES_HEXES]
Hexes = Annotated[str, Field(max_length=50_000), AfterValidator(_readable), NAMES_HEXES]
"""Hexes and blocks as people type them: `C2-D3, F5`."""

Kind = Literal[
    "clear", "rough", "beach", "water", "ford", "marsh", "brush", "light-woods", "woods", "building", "stone-building",
    "hill", "road", "wall", "bunker", "foxholes", "wire", "zone",
]  # fmt: skip

BUILDINGS = ("building", "stone-building")
SURFACES = ("clear", "rough", "beach", "water", "ford", "marsh", "brush", "light-woods", "woods", *BUILDINGS)
"""A hex has one of these: that of the last feature to name it."""
WORKS = ("bunker", "foxholes", "wire")


class HexFeature(Record):
    """Some hexes of one kind. Each feature of a building kind is one building."""

    kind: Kind
    hexes: Hexes = Field(description="Hexes, and blocks by their opposite corners: C2-D3, F5.")
    name: Name = ""
    counts_as: Id | None = Field(None, description="A game’s own kind of terrain, whose rules it has.")
    level: int = Field(1, ge=0, le=4, description="Of a hill.")
    beside: Hexes = Field("", description="A wall stands on each side that its hexes share with these.")
    side: Id | None = Field(None, description="Who deploys in a zone.")

    @property
    def cells(self) -> tuple[Hex, ...]:
        return read_hexes(self.hexes)

    @property
    def hexsides(self) -> list[tuple[Hex, Hex]]:
        place = {name: at for at, name in enumerate(self.cells)}
        return [
            (min(a, b), max(a, b))
            for b in read_hexes(self.beside)
            for a in sorted(place.keys() & {step(b, way) for way in DIRECTIONS}, key=place.__getitem__)
        ]

    @model_validator(mode="after")
    def _has_extent(self) -> Self:
        if not self.cells:
            raise ValueError(f"this {self.kind} has no hexes")
        if self.kind == "wall" and not self.hexsides:
            raise ValueError("a wall needs `beside`: the neighbouring hexes on its other side")
        return self


class HexLayout(Record):
    columns: int = Field(ge=1, le=MOST_COLUMNS)
    rows: int = Field(ge=1, le=MOST_ROWS)
    number: int | None = Field(None, ge=0, le=999, description="The map's number, as in the hex name 10C6.")
    ground: Literal["grass", "town", "moor", "floor", "waste"] = "grass"
    picture: str = Field("", description="A scan under the whole map, in base64.")
    boards: tuple[LaidBoard, ...] = Field((), max_length=MOST_BOARDS, description="Those that it is made of.")
    features: tuple[HexFeature, ...] = ()

    @property
    def naming(self) -> Naming:
        return naming_of(self.boards)

    def holds(self, name: Hex) -> bool:
        if not name:
            return False
        column, row = position(name)
        return column < self.columns and row < self.rows

    @model_validator(mode="after")
    def _boards_are_on_the_map(self) -> Self:
        numbers = [board.number for board in self.boards]
        for board in self.boards:
            left, top = position(board.at)
            if left + board.columns > self.columns or top + board.rows > self.rows:
                raise ValueError(f"board {board.number} runs off the map: give the table more columns or rows")
            if numbers.count(board.number) > 1:
                raise ValueError(f"two boards have the number {board.number}")
        return self

    @model_validator(mode="after")
    def _features_are_on_the_map(self) -> Self:
        for feature in self.features:
            for name in (*feature.cells, *read_hexes(feature.beside)):
                if not self.holds(name):
                    raise ValueError(f"the {feature.name or feature.kind} at {name} is off the map")
        return self


class SavedBoard(HexLayout):
    """One board on its own, as the club keeps it."""

    number: int = Field(ge=0, le=999, description="As in the hex name 22C4.")
    name: Name = ""

    @property
    def title(self) -> str:
        return board_title(self.number, self.name)


class HexTerrain(HexLayout, Entity):
    """The map of a game in progress. Everyone knows it."""

    tag = "hex-terrain"

    id: str = "terrain"

    @staticmethod
    @remembered(4)
    def of(layout: HexLayout) -> "HexTerrain":
        """Games of one scenario share it, and so all the sight lines that are cached by it."""
        return HexTerrain.model_validate(layout.__dict__)


class OnHex(Piece):
    """A piece on a hex map. It has no `hex` while it is off the map or aboard something. Its `level` is its floor."""

    hex: HexName | None = None


class HexPlacement(Placement):
    hex: HexName | None = None


class HexScenario(Scenario):
    table: HexLayout
    pieces: tuple[HexPlacement, ...] = Field((), max_length=MOST_PIECES)

    @model_validator(mode="before")
    @classmethod
    def _by_the_boards_names(cls, given: Any) -> Any:
        return _naming_in(given.get("table")).typed(cls, given) if isinstance(given, dict) else given

    @model_validator(mode="after")
    def _pieces_are_on_the_map(self) -> Self:
        for piece in self.pieces:
            if piece.hex and not self.table.holds(piece.hex):
                raise ValueError(f"{piece.id} stands off the map, at {piece.hex}")
        return self


def _naming_in(table: object) -> Naming:
    """Of a table that has not been checked yet. Boards that are unsound are refused when it is."""
    if isinstance(table, HexLayout):
        return table.naming
    with suppress(ValidationError):
        if isinstance(table, dict) and isinstance(boards := table.get("boards"), list | tuple):
            return naming_of(tuple(map(LaidBoard.model_validate, boards[:MOST_BOARDS])))
    return naming_of(())
