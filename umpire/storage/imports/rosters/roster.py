"""A force for any rules, as `umpire import-roster` writes it."""

from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.state.entities import MOST_PIECES, Name, Record
from umpire.engine.words import listed, plural

MOST_MODELS = 999
MOST_LINES = 200
MOST_LETTERS = 10_000
UNNAMED = "Stat"
"""With a letter, what a statistic is called whose column had no heading."""

Text = Annotated[str, Field(max_length=MOST_LETTERS)]
Costs = Annotated[dict[Name, float], Field(max_length=MOST_LINES)]


class Line(Record):
    """One line of statistics: a kind of model, or a weapon."""

    name: Name
    count: int = Field(1, ge=1, description="How many of them the unit has.")
    statistics: dict[Name, Text] = Field(default_factory=dict, max_length=MOST_LINES)


class Unit(Record):
    name: Name
    models: int = Field(1, ge=1, le=MOST_MODELS)
    squad: Name = Field("", description="The warband or other group that it is listed with.")
    role: Name = Field("", description="The heading that its list puts it under.")
    costs: Costs = Field(default_factory=dict)
    profiles: tuple[Line, ...] = Field((), max_length=MOST_LINES, description="The most numerous model comes first.")
    weapons: tuple[Line, ...] = Field((), max_length=MOST_LINES)
    rules: dict[Name, Text] = Field(default_factory=dict, max_length=MOST_LINES)


class Roster(Record):
    format: Literal[1] = 1
    name: Name
    game: Name = ""
    costs: Costs = Field(default_factory=dict)
    units: tuple[Unit, ...] = Field(min_length=1, max_length=MOST_PIECES)
    doubtful_header: str = Field("", exclude=True, description="How a row begins that was only taken for the header.")

    @property
    def summary(self) -> str:
        counts = plural(len(self.units), "unit"), plural(sum(unit.models for unit in self.units), "model")
        return f"{self.name}, with {listed([*counts, *(f'{cost:g} {name}' for name, cost in self.costs.items())])}"

    @property
    def warnings(self) -> tuple[str, ...]:
        bare = dict.fromkeys(unit.name for unit in self.units if not unit.profiles)
        unnamed = any(f"{UNNAMED} A" in line.statistics for unit in self.units for line in unit.profiles)
        no_header = ["Its statistics are only lettered: copy the header row too, to name them."] * unnamed
        if first := self.doubtful_header:
            no_header.append(f"The row of “{first}” was taken for the header. If it is a unit, put a header above it.")
        return (*no_header, *(f"{name} has no statistics in this list." for name in bare))
