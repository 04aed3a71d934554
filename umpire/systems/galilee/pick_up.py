"""Pick-up games between two teams of the same number."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import Field

from umpire.engine.fields import Option
from umpire.engine.rules import Profile
from umpire.engine.rules.pick_up import Size
from umpire.engine.state.scenario import Id, SideEntry
from umpire.mechanics.pick_up.lists import MOST_LINES, ForceList, Recruit
from umpire.mechanics.pick_up.measured import MeasuredPickUp
from umpire.mechanics.pick_up.terrain import Scenery
from umpire.systems.galilee.tables import GalileeTables
from umpire.systems.galilee.turn.deployment import profiles


class Member(Recruit):
    weapon: Id | None = Field(None, description="In place of the character's main weapon.")
    skill: Id | None = Field(None, description="In place of the character's skill.")


class TeamList(ForceList):
    pieces: tuple[Member, ...] = Field((), max_length=MOST_LINES, title="Figures")


class GalileePickUp(MeasuredPickUp):
    model, noun, turns, ground = TeamList, "figure", 8, "town"
    sides = SideEntry(id="blue", name="Blue", colour="#58a6f2"), SideEntry(id="red", name="Red", colour="#f0705a")
    usual_sizes = Size("pairs", "Pairs", 2, 24, 24, 8), Size("teams", "Teams", 4, 36, 36, 16)
    box = (
        Scenery("building", "house", 4, 6, doors=True),
        Scenery("building", "store", 4, 5, doors=True),
        Scenery("low-wall", "wall", 3, 5),
        Scenery("crate", "crates", 1, 2),
    )

    def profiles(self, tables: GalileeTables) -> list[Profile]:
        """Any character may play for either team."""
        return [replace(one, side=None) for one in profiles(tables)]

    def choices(self, tables: GalileeTables) -> Mapping[str, Sequence[Option]]:
        return {
            "weapon": [Option(id, row.name) for id, row in tables.weapons.items()],
            "skill": [Option(id, row.name) for id, row in tables.skills.items()],
        }


PICK_UP = GalileePickUp()
