"""The club's favourite rolls and roll tables, in one file that every game shares."""

from pathlib import Path
from typing import Literal

from pydantic import Field, field_validator

from umpire.engine.dice.notation import read_notation
from umpire.engine.dice.roll_tables import read_runs
from umpire.engine.errors import BadInput
from umpire.engine.state import Name, Record
from umpire.storage import folders
from umpire.storage.formats.reading import Reader, read_model
from umpire.storage.formats.writing import write_model

FAVOURITES = "dice.yaml"


class Favourite(Record):
    name: Name = Field(min_length=1)
    dice: str
    table: dict[str, Name] = Field(default_factory=dict)

    @field_validator("dice", "table")
    @classmethod
    def _can_be_rolled(cls, given: str | dict[str, str]) -> str | dict[str, str]:
        try:
            read_notation(given) if isinstance(given, str) else read_runs(given)
        except BadInput as error:
            raise ValueError(str(error)) from None
        return given


class Favourites(Record):
    format: Literal[1] = 1
    rolls: tuple[Favourite, ...] = Field((), max_length=200)

    def named(self, name: str) -> Favourite | None:
        return next((one for one in self.rolls if one.name.casefold() == name.strip().casefold()), None)


def load_favourites(path: Path | None = None) -> Favourites:
    return read_model(path or _own(), Favourites) if path or _own().exists() else Favourites()


def keep_favourite(name: str, favourite: Favourite | None) -> None:
    """It takes the place of the one with that name, which None removes. A file that cannot be read is left alone."""
    kept = load_favourites()
    old = kept.named(name)
    rolls = [favourite if one is old else one for one in kept.rolls] if old else [*kept.rolls, favourite]
    write_model(_own(), Reader(_own()).validated(Favourites, {"rolls": [one for one in rolls if one]}))


def _own() -> Path:
    return folders.club() / FAVOURITES
