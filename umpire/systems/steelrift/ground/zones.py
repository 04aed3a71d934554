"""Deployment zones, and the default places in them."""

from collections.abc import Iterator
from itertools import islice

from umpire.boards.measured.ground import gap
from umpire.boards.measured.terrain import Feature, Layout, Terrain
from umpire.boards.plane import HAIR, bearing, distance, sector
from umpire.engine.errors import Refusal
from umpire.engine.state import Point, State
from umpire.engine.words import inches
from umpire.systems.steelrift.ground.land import land
from umpire.systems.steelrift.pieces import Mine, Model, Zones
from umpire.systems.steelrift.tables import Numbers, numbers
from umpire.systems.steelrift.units import fielded, together


def zone(tables: Numbers, table: Layout, deployment: Zones, side: str, *, south: bool) -> Feature:
    width, height = table.width, table.height
    reach, depth = tables.inches("corner-zone"), tables.inches("edge-zone")
    if deployment == "corners":
        points = sector((0, height), 45, 90, reach) if south else sector((width, 0), 225, 90, reach)
    else:
        points = ((0, height - depth), (width, height)) if south else ((0, 0), (width, depth))
    return Feature(kind="zone", side=side, points=points)


def home_edge(state: State, side: str | None) -> Point:
    """The middle of a side's table edge: south for the first side, and north for the second."""
    width, height = land(state).size
    return width / 2, height if side == state.sides[0] else 0


def _outlines(state: State, side: str | None) -> list[tuple[Point, ...]]:
    return [one.outline for one in state.one(Terrain).zones if one.side == side]


def may_deploy(state: State, model: Model, point: Point) -> bool:
    zones, depth = _outlines(state, model.side), 0 if model.is_hev else numbers(state).inches("support-zone")
    return not zones or any(gap(outline, [point]) <= depth + 2 * HAIR for outline in zones)


def places(state: State, model: Model) -> tuple[Point, ...]:
    """A few points, well apart, at which a model could deploy."""
    others = [one for one in fielded(state) if not together(one, model)]
    legal = (one for one in _grid(state, _middle(state, model.side)) if may_deploy(state, model, one))
    return tuple(one for one in islice(legal, 0, 120, 20) if land(state).fits(model, one, others))


def _middle(state: State, side: str | None) -> Point:
    corners = next(iter(_outlines(state, side)), (home_edge(state, side),))
    return sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)


def _grid(state: State, near: Point) -> Iterator[Point]:
    width, height = land(state).size
    step = max(1, int(max(width, height)) // 60)
    points = [(float(x), float(y)) for x in range(1, int(width), step) for y in range(1, int(height), step)]
    yield from sorted(points, key=lambda point: distance(point, near))


def facing_in(state: State, side: str | None) -> float:
    """Towards the middle of the table, to the nearest eighth of a turn."""
    return round(bearing(_middle(state, side), land(state).centre) / 45) * 45 % 360


def default_place(state: State, model: Model) -> Point:
    """Beside its squadron, or else near the middle of its zone, with elbow room if there is any."""
    others = fielded(state)
    mates = [one for one in others if together(one, model)]
    near = mates[0].centre if mates else _middle(state, model.side)
    for room in (1 if mates else 2 if model.is_hev else 5, 0):
        for point in _grid(state, near):
            roomy = all(distance(point, one.centre) >= model.radius + one.radius + room for one in others)
            if roomy and may_deploy(state, model, point) and land(state).fits(model, point, others):
                return point
    return near


def crowds_a_mine(state: State, point: Point, ignoring: str = "") -> bool:
    spacing = numbers(state).inches("mine-spacing")
    return any(distance(point, mine.centre) <= spacing for mine in state.all(Mine) if mine.id != ignoring)


def mine_spacing(state: State, point: Point, rule: str, ignoring: str = "") -> Iterator[Refusal]:
    if crowds_a_mine(state, point, ignoring):
        yield Refusal(f"That is within {inches(numbers(state).inches('mine-spacing'))} of another mine.", rule)


def near_enemy_edge(state: State, side: str | None, point: Point) -> bool:
    return abs(point[1] - home_edge(state, state.enemy(side))[1]) <= numbers(state).inches("mine-stand-off")


def default_mine(state: State, side: str | None) -> Point:
    here = land(state)
    near = here.centre[0], (2 * here.centre[1] + home_edge(state, side)[1]) / 3
    legal = (
        one for one in _grid(state, near) if not crowds_a_mine(state, one) and not near_enemy_edge(state, side, one)
    )
    return next((point for point in legal if not here.blocked(point, 0.5)), near)
