"""Pick-up games, by points. Vehicles have none, and so take no part."""

from collections.abc import Mapping, Sequence

from pydantic import Field

from umpire.engine.fields import Option
from umpire.engine.rules import Profile
from umpire.engine.rules.pick_up import Size
from umpire.engine.state.scenario import Id, SideEntry
from umpire.mechanics.pick_up.lists import MOST_LINES, ForceList, Recruit
from umpire.mechanics.pick_up.measured import MeasuredPickUp
from umpire.mechanics.pick_up.terrain import Scenery
from umpire.systems.hollywood.pieces import ALLIES, AXIS
from umpire.systems.hollywood.tables import HollywoodTables, armed


class CastMember(Recruit):
    weapon: Id | None = Field(None, description="One of the profile's choices. With none, it has its usual weapon.")


class Cast(ForceList):
    pieces: tuple[CastMember, ...] = Field((), max_length=MOST_LINES, title="Figures")


class HollywoodPickUp(MeasuredPickUp):
    model, noun, turns = Cast, "point", 8
    sides = SideEntry(id=ALLIES, name="Allies"), SideEntry(id=AXIS, name="Axis")
    usual_sizes = (
        Size("short", "Short", 150, 24, 24, 8),
        Size("feature", "Feature", 400, 36, 36, 14),
        Size("epic", "Epic", 700, 48, 48, 22),
    )
    box = (
        Scenery("building", "house", 4, 6, doors=True),
        Scenery("woods", "wood", 4, 7),
        Scenery("hedge", "hedge", 4, 7),
        Scenery("low-wall", "wall", 3, 6),
        Scenery("ruins", "ruin", 3, 4),
        Scenery("crate", "crates", 1, 2),
    )

    def profiles(self, tables: HollywoodTables) -> list[Profile]:
        return [Profile(id, row.name, row.points, row.side) for id, row in tables.profiles.items() if id != "decoy"]

    def choices(self, tables: HollywoodTables) -> Mapping[str, Sequence[Option]]:
        ids = dict.fromkeys(id for row in tables.profiles.values() for id in (*row.choices, *row.equipment[:1]))
        rows = ((id, tables.weapons[id]) for id in ids)
        return {"weapon": [Option(id, row.name, f"+{row.points} pts" if row.points else "") for id, row in rows]}

    def price(self, tables: HollywoodTables, recruit: CastMember) -> int:
        return int(armed(tables, tables.profiles[recruit.profile], recruit.weapon)["points"])


PICK_UP = HollywoodPickUp()
