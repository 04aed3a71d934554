"""Boards that are laid side by side keep their own hex names, such as 22C4.

The rules know a hex only by its place on the whole map. Names are turned into places as they are read, and back as they
are shown.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Annotated, Any, Self, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, Field, model_validator

from umpire.boards.hexes.grid import MOST_COLUMNS, MOST_ROWS, Hex, named, position, read_hex
from umpire.engine.state import Name, Record
from umpire.engine.words import listed

M = TypeVar("M", bound=BaseModel)

MOST_BOARDS = 36
NAMES_HEXES = object()
"""Marks the type of a field that holds the names of hexes."""

_NAME = re.compile(r"\b[A-Za-z]{1,2}\d{1,2}\b")
_OWN_NAME = re.compile(r"\b(\d+)([A-Za-z]{1,2})(\d{1,2})\b")
_HALF_NUMBERED = re.compile(r"\b(\d{1,3})([A-Za-z]{1,2}\d{1,2}\s*[-–]\s*)(?=[A-Za-z])")


class NoSuchHex(ValueError):
    """A name that none of the boards has."""


def board_title(number: int, name: str) -> str:
    return f"Board {number}: {name}" if name else f"Board {number}"


class LaidBoard(Record):
    """One board of a map. A hex that two boards share is called by the later one's name."""

    number: int = Field(ge=0, le=999, description="As in the hex name 22C4.")
    name: Name = ""
    columns: int = Field(ge=1, le=MOST_COLUMNS)
    rows: int = Field(ge=1, le=MOST_ROWS)
    at: Annotated[str, AfterValidator(read_hex)] = Field("A1", description="Its north-west hex, on the whole map.")
    turned: bool = Field(False, description="It lies upside down, with its A1 in the south-east.")

    @property
    def title(self) -> str:
        return board_title(self.number, self.name)

    def hexes(self) -> Iterator[tuple[Hex, Hex]]:
        """Each as it is printed on this board, and as it is on the whole map."""
        left, top = position(self.at)
        for column in range(self.columns):
            for row in range(self.rows):
                east, south = (self.columns - 1 - column, self.rows - 1 - row) if self.turned else (column, row)
                yield named(column, row), named(left + east, top + south)

    @model_validator(mode="after")
    def _meets_the_grid(self) -> Self:
        if position(self.at)[0] % 2:
            raise ValueError(f"board {self.number} must start in column A, C, E or so on, or its hexes would not meet")
        if self.turned and self.columns % 2:
            raise ValueError(f"board {self.number} cannot be turned: with an odd number of columns it would not fit")
        return self


class Naming:
    """With no boards, a name is a place."""

    def __init__(self, boards: tuple[LaidBoard, ...]) -> None:
        self._numbers = [board.number for board in boards]
        self._places = {f"{board.number}{own}": place for board in boards for own, place in board.hexes()}
        self._names = {place: name for name, place in self._places.items()}

    def called(self, hexes: str) -> str:
        """A hex, or a list of them, by the names that are printed on the boards."""
        return _NAME.sub(lambda found: self._names.get(found[0].upper(), found[0]), hexes) if self._names else hexes

    def place(self, name: str) -> Hex:
        """One name, in any letter case. What no board has is left as it is."""
        return self._places.get(name.upper(), name.upper())

    def read(self, hexes: str) -> str:
        """The reverse of `called`. The second corner of a block may leave out its board's number."""
        return _OWN_NAME.sub(self._place, _HALF_NUMBERED.sub(r"\1\2\1", hexes)) if self._names else hexes

    def _place(self, found: re.Match[str]) -> Hex:
        number = int(found[1][:9])
        if number not in self._numbers:
            raise NoSuchHex(f"{found[0]!r} is on no board here: the map has {listed(map(str, self._numbers))}")
        if (name := f"{number}{found[2].upper()}{int(found[3])}") not in self._places:
            raise NoSuchHex(f"{found[0]!r} is off the edge of board {number}")
        return self._places[name]

    def shown(self, record: M) -> M:
        """A copy for showing or writing alone, with each hex by its board's name."""
        if not self._names:
            return record
        changes: dict[str, Any] = {}
        for name, kind in _fields_with_hexes(type(record)).items():
            if not (value := getattr(record, name)):
                continue
            if kind is None:
                changes[name] = self.called(value)
            else:
                changes[name] = tuple(map(self.shown, value)) if isinstance(value, tuple) else self.shown(value)
        return record.model_copy(update=changes)

    def typed(self, model: type[BaseModel], fields: Mapping[str, Any]) -> dict[str, Any]:
        """Some fields of a model as a person gave them, with each hex by its place."""
        read = dict(fields)
        for name, kind in _fields_with_hexes(model).items() if self._names else ():
            value = fields.get(name)
            if kind is None and isinstance(value, str):
                read[name] = self.read(value)
            elif kind and isinstance(value, dict):
                read[name] = self.typed(kind, value)
            elif kind and isinstance(value, list | tuple):
                read[name] = [self.typed(kind, one) if isinstance(one, dict) else one for one in value]
        return read


@lru_cache(16)
def naming_of(boards: tuple[LaidBoard, ...]) -> Naming:
    return Naming(boards)


@cache
def _fields_with_hexes(model: type[BaseModel]) -> dict[str, type[BaseModel] | None]:
    """None for a field that names hexes itself, and else the kind of record in it that does."""
    found: dict[str, type[BaseModel] | None] = {}
    for name, field in model.model_fields.items():
        for part in (*field.metadata, *_parts(field.annotation)):
            if part is NAMES_HEXES:
                found[name] = None
            elif isinstance(part, type) and issubclass(part, BaseModel) and _fields_with_hexes(part):
                found[name] = part
    return found


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)
