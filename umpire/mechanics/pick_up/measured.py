"""Two listed forces on a measured table: the first side along the south edge, and the second along the north."""

from collections.abc import Iterator, Sequence
from typing import Any

from umpire.boards.measured.terrain import Feature
from umpire.boards.plane import around
from umpire.engine.rules.pick_up import Meeting, Size
from umpire.engine.state import Point
from umpire.mechanics.pick_up.lists import ListPickUp
from umpire.mechanics.pick_up.missions import mission_fields
from umpire.mechanics.pick_up.terrain import Scenery, scattered

SPACING, OBJECTIVE_RADIUS = 2, 3


def in_ranks(pieces: Sequence[dict[str, Any]], front: Point, width: float, back: float) -> Iterator[dict[str, Any]]:
    """In lines that are centred on `front`, each `back` inches south of the one before."""
    across = max(1, int(width // SPACING))
    for number, piece in enumerate(pieces):
        rank, file = divmod(number, across)
        abreast = min(across, len(pieces) - rank * across)
        yield piece | {"at": (front[0] + (file - (abreast - 1) / 2) * SPACING, front[1] + rank * back)}


class MeasuredPickUp(ListPickUp):
    box: tuple[Scenery, ...]
    """The kinds of terrain that its tables are laid from."""
    ground = "grass"
    zone_depth = 4
    turns: int

    def fields(self, tables: Any, meeting: Meeting) -> dict[str, Any]:
        size = meeting.size
        spots = {"west-objective": 1, "centre": 3, "east-objective": 5}
        middles = {id: (size.width * sixths / 6, size.height / 2) for id, sixths in spots.items()}
        places = {id: {"at": at, "radius": OBJECTIVE_RADIUS} for id, at in middles.items()}
        return {
            "turns": self.turns,
            "table": self.table(meeting, self.zones(size), [around(at, 1) for at in middles.values()]),
            "pieces": [*self.deployed(tables, meeting, 0), *self.deployed(tables, meeting, 1)],
            **mission_fields(meeting.mission.value, self.sides, ("south", "north"), places),
        }

    def zones(self, size: Size) -> list[Feature]:
        tops = size.height - self.zone_depth, 0
        return [
            Feature(kind="zone", side=side.id, points=((0, top), (size.width, top + self.zone_depth)))
            for side, top in zip(self.sides, tops, strict=True)
        ]

    def table(self, meeting: Meeting, fixed: Sequence[Feature], clear: Sequence[Sequence[Point]]) -> dict[str, Any]:
        """With terrain everywhere but on the `fixed` areas and the `clear` ones."""
        size, spared = meeting.size, [*clear, *(one.outline for one in fixed if one.is_area)]
        terrain = scattered((size.width, size.height), self.box, meeting.terrain, meeting.seed, spared)
        return {"width": size.width, "height": size.height, "ground": self.ground, "features": [*fixed, *terrain]}

    def deployed(self, tables: Any, meeting: Meeting, index: int) -> Iterator[dict[str, Any]]:
        size, front = meeting.size, self.zone_depth - 1
        pieces = self.placements(tables, meeting.forces[index], self.sides[index].id)
        y, back = (front, -1.2) if index else (size.height - front, 1.2)
        return in_ranks(pieces, (size.width / 2, y), size.width - 2, back)
