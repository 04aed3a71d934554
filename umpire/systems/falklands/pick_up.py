"""Pick-up games between ground forces: the British from the west, and the Argentines from the east."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

from pydantic import Field

from umpire.boards.hexes.grid import Hex, named
from umpire.engine.fields import Option
from umpire.engine.rules import Profile
from umpire.engine.rules.pick_up import Meeting, Size
from umpire.engine.state.scenario import Id, SideEntry
from umpire.mechanics.pick_up.lists import MOST_LINES, ForceList, ListPickUp, Recruit
from umpire.mechanics.pick_up.missions import mission_fields
from umpire.mechanics.pick_up.terrain import HexScenery, clumped
from umpire.systems.falklands.scenario import profiles
from umpire.systems.falklands.tables import SMCS, Charts, Counter, Weapon

ZONE, TURNS, VEHICLE_POINTS = 2, 6, 15
OFF_THE_GROUND = ("helicopter", "plane", "ship")
BOX = (
    HexScenery("rough", "stone run", 3),
    HexScenery("brush", "gorse", 4),
    HexScenery("hill", "knoll", 4),
    HexScenery("stone-building", "house", 1),
    HexScenery("building", "shed", 1),
)


class ListedCounter(Recruit):
    weapons: tuple[Id, ...] = Field((), max_length=9, description="The support weapons that it carries.")
    formation: Id | None = Field(None, description="Of a single man. With none, that of the squad before him.")


class OrderOfBattle(ForceList):
    pieces: tuple[ListedCounter, ...] = Field((), max_length=MOST_LINES, title="Counters")


def _weapon_points(row: Weapon) -> int:
    return max(1, 2 * row.firepower + 3 * row.explosive)


def _counter_points(tables: Charts, row: Counter) -> int:
    """A house rule. It is worked out from the counter's values, so that a club's own counters have a price."""
    staying = row.morale * (2 if row.reduces_to else 1) + VEHICLE_POINTS * (row.kind == "vehicle")
    gun = _weapon_points(tables.weapons[row.gun]) if row.gun else 0
    return staying + 2 * row.firepower + 3 * row.leadership + gun


class FalklandsPickUp(ListPickUp):
    model, noun = OrderOfBattle, "point"
    sides = SideEntry(id="british", name="British"), SideEntry(id="argentine", name="Argentines")
    usual_sizes = Size("patrol", "Patrol", 150, 12, 8, 12), Size("company", "Company", 300, 16, 10, 20)

    def profiles(self, tables: Charts) -> list[Profile]:
        rows = tables.counters
        ground = (one for one in profiles(tables) if one.id in rows and rows[one.id].kind not in OFF_THE_GROUND)
        return [replace(one, points=_counter_points(tables, rows[one.id])) for one in ground]

    def price(self, tables: Charts, recruit: ListedCounter) -> int:
        weapons = sum(_weapon_points(tables.weapons[id]) for id in recruit.weapons)
        return _counter_points(tables, tables.counters[recruit.profile]) + weapons

    def choices(self, tables: Charts) -> Mapping[str, Sequence[Option]]:
        carried = ((id, row) for id, row in tables.weapons.items() if row.carried)
        return {
            "weapons": [Option(id, row.name, f"+{_weapon_points(row)} pts") for id, row in carried],
            "formation": [Option(id, row.name) for id, row in tables.formations.items()],
        }

    def fields(self, tables: Charts, meeting: Meeting) -> dict[str, Any]:
        columns, rows = meeting.size.width, meeting.size.height
        ends = range(ZONE - 1, -1, -1), range(columns - ZONE, columns)
        outwards = sorted(range(rows), key=lambda row: abs(row - (rows - 1) / 2))
        zones = [[named(column, row) for column in end for row in outwards] for end in ends]
        features = [
            *clumped(columns, rows, BOX, meeting.terrain, meeting.seed, ZONE),
            *({"kind": "zone", "side": s.id, "hexes": ", ".join(z)} for s, z in zip(self.sides, zones, strict=True)),
        ]
        tops = {"north-objective": 0, "centre": rows // 2 - 1, "south-objective": rows - 2}
        spots = {
            id: {"hexes": f"{named(columns // 2 - 1, top)}-{named(columns // 2, top + 1)}"} for id, top in tops.items()
        }
        return {
            "turns": TURNS,
            "table": {"columns": columns, "rows": rows, "ground": "moor", "features": features},
            "pieces": [one for index in (0, 1) for one in self._deployed(tables, meeting, index, zones[index])],
            **mission_fields(meeting.mission.value, self.sides, ("west", "east"), spots),
        }

    def _deployed(self, tables: Charts, meeting: Meeting, index: int, zone: list[Hex]) -> Iterator[dict[str, Any]]:
        """A hex each, but a single man joins a unit of his own squad. A sniper shows himself later."""
        free, unled = cycle(zone), dict[str, list[Hex]]()
        for piece in self.placements(tables, meeting.forces[index], self.sides[index].id):
            row, company = tables.counters.get(piece["profile"]), unled.setdefault(piece["squad"], [])
            if row and row.kind == "sniper":
                yield piece
            elif row and row.kind in SMCS:
                yield piece | {"hex": company.pop(0) if company else next(free)}
            else:
                company.append(next(free))
                yield piece | {"hex": company[-1], "facing": 270 if index else 90}


PICK_UP = FalklandsPickUp()
