"""Pick-up games: two forces from the hangar, one of the three missions, and a table laid for the size."""

from collections.abc import Iterator
from typing import Any

from umpire.boards.measured.terrain import Layout
from umpire.boards.plane import around
from umpire.engine.fields import Option
from umpire.engine.rules.pick_up import Meeting, PickUp, Size
from umpire.engine.state import Record
from umpire.engine.state.scenario import SideEntry
from umpire.mechanics.pick_up.terrain import Scenery, scattered
from umpire.systems.steelrift.building.designs import BARRAGE, Force, Support, force_problems, tonnage
from umpire.systems.steelrift.building.hangar import FORCE
from umpire.systems.steelrift.building.recruiting import CUSTOM, hev_postings, support_postings
from umpire.systems.steelrift.ground.zones import zone
from umpire.systems.steelrift.pieces import MISSIONS, Engagement, Mission, Posting, Zones
from umpire.systems.steelrift.tables import LONGEST_LIST, MOST_HEVS, Design, Numbers

LEADS: dict[Mission, str] = {
    "attrition": "has destroyed more tons",
    "hold-the-centre": "has more tons within 6″ of the table's centre",
    "quadrants": "holds more quarters of the table",
}
BOX = (
    Scenery("building", "block", 3, 5, "stone"),
    Scenery("woods", "pines", 4, 6),
    Scenery("ruins", "ruins", 3, 5),
    Scenery("rubble", "rubble", 4, 5),
    Scenery("rock", "crag", 3, 5),
)


class SteelRiftPickUp(PickUp):
    force = FORCE
    sides = SideEntry(id="blue", name="Blue"), SideEntry(id="red", name="Red")
    missions = tuple(
        Option(id, MISSIONS[id], f"From turn 2, whoever {lead} at the end of a turn scores a victory point.")
        for id, lead in LEADS.items()
    )
    deployments = Option("edges", "Opposite edges"), Option("corners", "Opposite corners")

    def sizes(self, tables: Numbers) -> list[Size]:
        rows = sorted(tables.sizes.items(), key=lambda pair: pair[1].tons)
        return [Size(id, row.name, row.tons, round(row.table), round(row.table), row.terrain) for id, row in rows]

    def cost(self, tables: Numbers, force: Force) -> int:
        return tonnage(tables, force.hevs, force.support)

    def amount(self, cost: int) -> str:
        return f"{cost} t"

    def problems(self, tables: Numbers, force: Force, size: Size) -> Iterator[str]:
        return (reason for reason, _ in force_problems(tables, force.but(size=size.id)))

    def force_in(self, tables: Numbers, scenario: Engagement, side: str) -> Force | None:
        own = [one for one in scenario.pieces if one.side == side and not one.captive]
        hevs = tuple(design for one in own if (design := _design(tables, one)))[:MOST_HEVS]
        force = Force(name=next(one.name for one in scenario.sides if one.id == side), hevs=hevs)
        force = force.but(support=_support(tables, own))
        fitting = (one.id for one in self.sizes(tables) if self.cost(tables, force) <= one.limit)
        return force.but(size=scenario.size or next(fitting, self.sizes(tables)[-1].id)) if hevs else None

    def as_force(self, document: Record) -> Record | None:
        if isinstance(document, Design):
            return Force(name=document.name, hevs=(document.plain(),))
        return super().as_force(document)

    def fields(self, tables: Numbers, meeting: Meeting) -> dict[str, Any]:
        deployment: Zones = "corners" if meeting.deployment == "corners" else "edges"
        pieces = [
            posting.but(name=posting.design.name) if posting.design else posting
            for side, force in zip(self.sides, meeting.forces, strict=True)
            for posting in (*hev_postings(side.id, force.hevs), *support_postings(tables, side.id, force.support))
        ]
        terms = {"size": meeting.size.id, "mission": meeting.mission.value, "deployment": deployment}
        return terms | {"table": _table(tables, meeting, deployment), "pieces": pieces}


def _table(tables: Numbers, meeting: Meeting, deployment: Zones) -> Layout:
    """The deployment zones and the very centre are left open."""
    width, height = meeting.size.width, meeting.size.height
    bare = Layout(width=width, height=height, ground="waste")
    clear = [zone(tables, bare, deployment, "blue", south=south).outline for south in (True, False)]
    centre = around((width / 2, height / 2), 2)
    return bare.but(features=scattered((width, height), BOX, meeting.terrain, meeting.seed, [*clear, centre]))


def _design(tables: Numbers, posting: Posting) -> Design | None:
    design = posting.design or tables.designs.get(posting.profile)
    if design is None or posting.profile not in (CUSTOM, *tables.designs):
        return None
    return design.plain().but(name=posting.name or design.name)


def _support(tables: Numbers, postings: list[Posting]) -> Support:
    models = [(one, tables.models[one.profile]) for one in postings if one.profile in tables.models]

    def profiles(kind: str, inside: str | None = None) -> tuple[str, ...]:
        return tuple(one.profile for one, row in models if (row.kind, one.inside) == (kind, inside))[:LONGEST_LIST]

    def pod(kind: str, default: str) -> str:
        return next((one.pod or row.pods[0] for one, row in models if row.kind == kind and row.pods), default)

    first, second, *_ = [*(profiles("infantry", one.id) for one, row in models if row.kind == "bunker"), (), ()]
    return Support(
        off_table=tuple(one.profile for one in postings if one.profile in (*tables.strikes, BARRAGE))[:LONGEST_LIST],
        ultra_lights=profiles("ultra-light"),
        pod=pod("ultra-light", Support().pod),
        vehicles=profiles("vehicle"),
        first_garrison=first,
        second_garrison=second,
        bunker_weapon=pod("bunker", Support().bunker_weapon),
    )


PICK_UP = SteelRiftPickUp()
