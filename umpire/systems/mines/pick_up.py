"""Pick-up games: an assault on a house behind Walking Mines, or a meeting among the wandering dead."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import Field

from umpire.boards.measured.terrain import Feature
from umpire.engine.fields import Option
from umpire.engine.rules import Profile
from umpire.engine.rules.pick_up import Meeting, Size
from umpire.engine.state.scenario import Id, SideEntry
from umpire.mechanics.pick_up.lists import MOST_LINES, ForceList, Recruit
from umpire.mechanics.pick_up.measured import MeasuredPickUp, in_ranks
from umpire.mechanics.pick_up.missions import MISSIONS
from umpire.mechanics.pick_up.terrain import Scenery
from umpire.systems.mines.scenario import MinesPlacement, MinesScenario
from umpire.systems.mines.tables import MinesTables

ASSAULT = Option(
    "assault",
    "Assault",
    "Eight zombies go first, and four are wired. The attacker must leave no unbroken defender in the farmhouse.",
)
FUSES = ("pressure", "friction", "pull", "remote")
HORDE = 4


class Man(Recruit):
    weapon: Id | None = Field(None, description="With none, he has the profile's usual weapon.")
    explosives: tuple[Id, ...] = Field((), max_length=9, description="What he carries besides a grenade.")


class Detachment(ForceList):
    nation: Id = "german"
    pieces: tuple[Man, ...] = Field((), max_length=MOST_LINES, title="Soldiers")


class MinesPickUp(MeasuredPickUp):
    model, noun, turns = Detachment, "soldier", 8
    sides = SideEntry(id="attacker", name="Attacker"), SideEntry(id="defender", name="Defender")
    missions = (ASSAULT, *MISSIONS)
    usual_sizes = Size("squad", "Squad", 10, 36, 48, 10), Size("two-squads", "Two-squad", 20, 48, 48, 14)
    box = (
        Scenery("woods", "wood", 5, 8),
        Scenery("brush", "scrub", 5, 8),
        Scenery("hedge", "hedge", 5, 9),
        Scenery("low-wall", "wall", 4, 6),
        Scenery("ruins", "ruin", 3, 4),
    )

    def profiles(self, tables: MinesTables) -> list[Profile]:
        return [Profile(id, row.name or id) for id, row in tables.soldiers.items()]

    def choices(self, tables: MinesTables) -> Mapping[str, Sequence[Option]]:
        return {
            "weapon": [Option(id, row.name or id) for id, row in tables.weapons.items()],
            "explosives": [Option(id, row.name or id) for id, row in tables.explosives.items()],
            "nation": [Option(id, row.name or id) for id, row in tables.nations.items()],
        }

    def recruit_of(self, placement: MinesPlacement) -> Recruit:
        return super().recruit_of(placement).but(squad=placement.unit or placement.squad)

    def force_in(self, tables: MinesTables, scenario: MinesScenario, side: str) -> ForceList | None:
        force = super().force_in(tables, scenario, side)
        nation = scenario.attacker_nation if side == scenario.sides[0].id else scenario.defender_nation
        return force and force.but(nation=nation)

    def placements(self, tables: MinesTables, force: ForceList, side: str) -> list[dict[str, Any]]:
        return [one | {"unit": one["squad"]} for one in super().placements(tables, force, side)]

    def fields(self, tables: MinesTables, meeting: Meeting) -> dict[str, Any]:
        nations = {"attacker_nation": meeting.forces[0].nation, "defender_nation": meeting.forces[1].nation}
        if meeting.mission == ASSAULT:
            return nations | self._assault(tables, meeting)
        return nations | super().fields(tables, meeting) | {"horde": HORDE, "without_mines": ("attacker", "defender")}

    def _assault(self, tables: MinesTables, meeting: Meeting) -> dict[str, Any]:
        size, middle = meeting.size, meeting.size.width / 2
        half = 4 if size.limit <= self.usual_sizes[0].limit else 7
        walls = (middle - half, 9), (middle + half, 15)
        fixed = (
            Feature(kind="building", name="Farmhouse", material="wood", points=walls),
            Feature(kind="door", points=((middle - 0.75, 9), (middle + 0.75, 9))),
            Feature(kind="zone", side="defender", points=walls),
            self.zones(size)[0],
        )
        garrison = in_ranks(self.placements(tables, meeting.forces[1], "defender"), (middle, 14.2), 2 * half, -1.5)
        return {
            "turns": self.turns,
            "table": self.table(meeting, fixed, ()),
            "pieces": [*self.deployed(tables, meeting, 0), *garrison, *_zombies(middle)],
            "options": {"weather": "mist"},
            "victory": "clear-objective",
            "objective": "Farmhouse",
            "without_mines": ("defender",),
            "attacker_places_zombies": True,
            "zombie_clearance": 12,
            "zombie_stand_off": 16,
        }


def _zombies(middle: float) -> Iterator[dict[str, Any]]:
    for number, fuse in enumerate((*FUSES, *[None] * len(FUSES))):
        zombie = {"id": f"dead-{number + 1}", "profile": "recently-deceased", "at": (middle + (number - 3.5) * 3.5, 28)}
        yield zombie | ({"side": "attacker", "fuse": fuse, "explosives": ("satchel-charge",)} if fuse else {})


PICK_UP = MinesPickUp()
