"""The scenario of a game from a file."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field, model_validator

from umpire.boards.hexes.terrain import HexPlacement, HexScenario
from umpire.boards.measured.terrain import MeasuredPlacement, MeasuredScenario
from umpire.engine.state import MOST_PIECES, Name, State
from umpire.engine.state.looks import Picture
from umpire.engine.state.scenario import Id, one_of
from umpire.language.game_file import PLAIN
from umpire.language.parts import MOST_IN_A_TRACK, Sizes, SpecialRules, Stats, Statuses, Weapon
from umpire.language.table.stacking import overstacked
from umpire.mechanics.missions.script import Arriving, Scripted

MOST_SIDES = 8


class UnitPlacement(Arriving):
    """What it gives of its own is laid over its profile's, and it needs no profile at all."""

    profile: Id = PLAIN
    stats: Stats = Field(default_factory=dict, description="Besides its profile’s.")
    tracks: Sizes = Field(default_factory=dict, description="The size of each, such as wounds: 3.")
    models: int | None = Field(None, ge=1, le=MOST_IN_A_TRACK, description="How many men it stands for.")
    weapons: tuple[Weapon, ...] = Field((), max_length=60, description="Besides its profile’s.")
    rules: SpecialRules = Field(default_factory=dict, description="Special rules by name, to be read on its card.")
    points: int | None = Field(None, ge=0, le=99_999, description="What it costs.")
    picture: Picture | None = None
    statuses: Statuses = ()
    hidden: bool = Field(False, description="The enemy knows nothing of it until the umpire reveals it.")
    blind: bool = Field(False, description="The enemy sees only a numbered blind.")
    dummy: bool = Field(False, description="A blind with nothing under it.")


class OnTheTable(UnitPlacement, MeasuredPlacement):
    pass


class OnTheMap(UnitPlacement, HexPlacement):
    pass


class TeamScenario(Scripted):
    teams: dict[Name, tuple[Id, ...]] = Field(
        default_factory=dict, max_length=MOST_SIDES, description="Sides that share what they see, and win together."
    )

    def advice(self) -> Iterator[str]:
        """Pieces can be put down in play, so a table with none lacks nothing."""
        return super().advice() if self.pieces else iter(())

    @model_validator(mode="after")
    def _teams_fit(self) -> Self:
        if len(self.sides) > MOST_SIDES:
            raise ValueError(f"a game has at most {MOST_SIDES} sides")
        members = [side for team in self.teams.values() for side in team]
        for side in members:
            if members.count(one_of(side, [one.id for one in self.sides], "side")) > 1:
                raise ValueError(f"{side!r} is in the teams twice")
        return self


class TableScenario(TeamScenario, MeasuredScenario):
    pieces: tuple[OnTheTable, ...] = Field((), max_length=MOST_PIECES)


class MapScenario(TeamScenario, HexScenario):
    pieces: tuple[OnTheMap, ...] = Field((), max_length=MOST_PIECES)

    def misplaced(self, at_first: State) -> Iterator[tuple[str, str]]:
        return overstacked(at_first)
