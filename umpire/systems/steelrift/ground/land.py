"""What the terrain means to this game: going, sight, cover and arcs, as the board measures them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import shapely

from umpire.boards.measured.barrier import Barrier
from umpire.boards.measured.ground import Ground, ground
from umpire.boards.measured.routes import route
from umpire.boards.plane import HAIR, ahead, bearing, distance, in_arc, length, off_axis
from umpire.engine.state import Point, State, remembered
from umpire.systems.steelrift.pieces import Mine, Model
from umpire.systems.steelrift.tables import Going, Numbers, numbers

Sight = Literal["open", "covering", "blocking", "hidden"]
Arc = Literal["front", "side", "rear"]

CONTACT = 0.1
"""Bases this close are touching."""


def between(a: Model | Mine, b: Model | Mine) -> float:
    """From base edge to base edge."""
    return round(max(0, distance(a.centre, b.centre) - a.radius - b.radius), 2)


def touching(a: Model, b: Model) -> bool:
    return between(a, b) <= CONTACT


def nearest_first(models: Sequence[Model], to: Model | Mine) -> list[Model]:
    return sorted(models, key=lambda model: between(model, to))


def arc_of(target: Model, attacker: Point) -> Arc:
    angle = off_axis(target.heading, bearing(target.centre, attacker))
    return "front" if angle <= 45 + HAIR else "side" if angle <= 135 + HAIR else "rear"


class Land:
    def __init__(self, table: Ground, tables: Numbers) -> None:
        self.table = table
        self.size = table.size
        self.centre = table.size[0] / 2, table.size[1] / 2
        going = [(part.shape, tables.terrain.get(part.kind, Going())) for part in table.parts]
        self.covering = [shape for shape, row in going if row.covering]
        self.rough = shapely.union_all([shape for shape, row in going if row.rough])
        self._blocking = shapely.union_all([shape for shape, row in going if row.blocking])
        shapely.prepare([self.rough, self._blocking, *self.covering])
        self._barriers: dict[float, Barrier] = {}

    def sight(self, eye: Point, facing: float | None, target: Point, radius: float) -> Sight:
        """Three lines, to the target's centre and to the sides of its base. With no facing the eye sees all round."""
        across = bearing(eye, target) + 90
        ends = [target, ahead(target, across, radius), ahead(target, across + 180, radius)]
        lines = shapely.linestrings([[eye, end] for end in ends])
        blocked = shapely.intersects(self._blocking, lines)
        ahead_of = [facing is None or in_arc(eye, facing, 180, end) for end in ends]
        if not any(front and not stopped for front, stopped in zip(ahead_of, blocked, strict=True)):
            return "hidden"
        if blocked.any():
            return "blocking"
        for piece in self.covering:
            own = shapely.intersects_xy(piece, *eye) and not shapely.intersects_xy(piece, *target)
            if not own and shapely.intersects(piece, lines).any():
                return "covering"
        return "open"

    def sees(self, viewer: Model, target: Model | Mine) -> Sight:
        return self.sight(viewer.centre, viewer.heading if viewer.is_hev else None, target.centre, target.radius)

    def shelters(self, point: Point) -> bool:
        """Whether a point is in Rough or Covering terrain."""
        return any(shapely.intersects_xy(shape, *point) for shape in (self.rough, *self.covering))

    def cost(self, model: Model, path: Sequence[Point]) -> float:
        """Each inch of Rough counts twice."""
        legs = [] if "all-terrain" in model.kit else [shapely.LineString(leg) for leg in pairwise(path)]
        return length(path) + sum(leg.intersection(self.rough).length for leg in legs if self.rough.intersects(leg))

    def blocked(self, point: Point, radius: float) -> bool:
        return bool(shapely.dwithin(self._blocking, shapely.Point(point), max(0, radius - HAIR * 3)))

    def fits(self, model: Model, point: Point, others: Sequence[Model]) -> bool:
        """Whether a base can stand here: on the table, and off Blocking terrain and other bases."""
        free = all(distance(point, one.centre) >= model.radius + one.radius - HAIR for one in others)
        return free and self.table.holds(point, model.radius) and not self.blocked(point, model.radius)

    def barrier(self, model: Model | None = None) -> Barrier:
        """Blocking terrain, grown to keep a model's whole base out, unless that base already overlaps it."""
        margin = 0 if model is None or self.blocked(model.centre, model.radius) else max(0, model.radius - CONTACT)
        return self.clearance(margin)

    def clearance(self, margin: float) -> Barrier:
        if margin not in self._barriers:
            shape = self._blocking.buffer(margin, quad_segs=2) if margin else self._blocking
            self._barriers[margin] = Barrier(list(shapely.get_parts(shape)))
        return self._barriers[margin]

    def way(self, model: Model, stops: Sequence[Point], others: Sequence[Model], most: float) -> list[Point] | None:
        """The shortest path through some points, round Blocking terrain and other bases."""
        discs = [(one.centre, model.radius + one.radius - CONTACT) for one in others]
        path = [model.centre]
        for stop in stops:
            if (leg := route(self.barrier(model), self.size, path[-1], stop, most, discs)) is None:
                return None
            path += leg[1:]
        return path


_land = remembered(8)(Land)


def land(state: State) -> Land:
    return _land(ground(state), numbers(state))
