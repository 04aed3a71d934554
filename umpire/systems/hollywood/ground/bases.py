"""Bases, the gaps between them, and what each kind of terrain is to a model."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import shapely

from umpire.boards.measured.floors import STOREY, Place
from umpire.boards.measured.ground import gap, ground
from umpire.boards.measured.parts import Part
from umpire.boards.measured.routes import Disc
from umpire.boards.measured.terrain import WALLED, Placed
from umpire.boards.plane import HAIR, ahead, distance, oblong
from umpire.engine.fields import PickMany
from umpire.engine.rules import Context, piece_option
from umpire.engine.state import Point, State
from umpire.mechanics.measuring import plotted, which
from umpire.systems.hollywood.lookups import armoured, body
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
from umpire.systems.hollywood.tables import tables

P = TypeVar("P", bound=Placed)

TOUCH = 0.3
"""Things this close are touching: a dragged token is never placed as exactly as a miniature."""

OFF_TABLE = (0, 0)
WIDEST, ELBOW_ROOM = 4, 12
"""How far a piece can stick out from its centre, and how far a free spot is looked for."""

STEP_OVER, SOLID_OVER = 0.5, 2
RAISED = ("crate", "rock", "wreck", "cliff")


def solid(part: Part) -> bool:
    return part.height > SOLID_OVER and part.kind not in WALLED


def barrier(part: Part) -> bool:
    """Whatever must be jumped or climbed."""
    return part.kind == "gap" or (part.height > STEP_OVER and (not part.is_area or part.kind in RAISED))


def walled(part: Part) -> bool:
    """Whatever a route goes round rather than over."""
    return part.height > SOLID_OVER and barrier(part)


def top_of(part: Part) -> float:
    return max(part.height, STOREY * part.feature.levels) if part.feature.levels > 1 else part.height


def hems_in(part: Part) -> bool:
    """Whatever a route goes round on an upper floor."""
    return walled(part) or part.kind == "window"


def stops_wheels(part: Part) -> bool:
    return barrier(part) or part.kind in WALLED


def where(state: State, piece: Placed) -> Point:
    """A passenger is where its vehicle is. A piece that is off the table counts as at the north-west corner."""
    return piece.at or body(state, piece).at or OFF_TABLE


def place_of(state: State, piece: Placed) -> Place:
    return Place(where(state, piece), piece.level)


def heading(piece: Placed) -> float:
    return piece.facing or 0


def base(state: State, piece: Placed) -> tuple[Sequence[Point], float]:
    """A centre and a radius, or a footprint's corners."""
    piece, at = body(state, piece), where(state, piece)
    if type(piece) is Vehicle and armoured(piece):
        return oblong(at, heading(piece), piece.width, piece.length), 0
    return [at], half_width(piece)


def between(state: State, a: Placed, b: Placed) -> float:
    (first, near), (second, far) = base(state, a), base(state, b)
    across = max(0.0, gap(first, second) - near - far)
    return round(math.hypot(across, STOREY * (a.level - b.level)), 3)


def to_point(state: State, piece: Placed, point: Point) -> float:
    shape, radius = base(state, piece)
    return max(0.0, round(gap(shape, [point]) - radius, 3))


def within(state: State, a: Placed, b: Placed, reach: float) -> bool:
    return between(state, a, b) <= reach + HAIR


def half_width(piece: Placed) -> float:
    return piece.radius if type(piece) is Model else piece.width / 2 if type(piece) is Vehicle else 0.5


def standing_near(state: State, point: Point, reach: float, level: int = 0) -> list[Unit]:
    """The models and vehicles on one floor that may have a part within reach."""
    x, y, most = *point, reach + WIDEST
    near = (one for one in state.all(Unit) if (at := one.at) and abs(at[0] - x) <= most and abs(at[1] - y) <= most)
    return [one for one in near if one.level == level]


def discs(units: Iterable[Unit], margin: float) -> list[Disc]:
    """Their bases, grown by a margin. A vehicle is a row of three."""
    found = []
    for unit in units:
        spare = (unit.length - unit.width) / 2 if isinstance(unit, Vehicle) else 0
        for shift in sorted({-spare, 0, spare}):
            found.append((ahead(unit.at or OFF_TABLE, heading(unit), shift), half_width(unit) + margin))
    return found


def free_spot(state: State, unit: Unit, near: Point) -> Point:
    """The nearest place for a base that is clear of walls and other bases."""
    others = [one for one in standing_near(state, near, ELBOW_ROOM, unit.level) if one.id != unit.id]
    return ground(state, unit.level).free_spot(
        hems_in if unit.level else walled, near, discs(others, half_width(unit)), half_width(unit)
    )


def nearest(state: State, point: Point, pieces: Iterable[P]) -> P | None:
    return min(pieces, key=lambda piece: distance(point, where(state, piece)), default=None)


def located(state: State, pieces: Iterable[P]) -> list[P]:
    """Those whose places the console knows."""
    return plotted(state, lambda: list(pieces), list[P]())


async def those(
    c: Context, name: str, title: str, among: Sequence[P], test: Callable[[P], bool], rule: str, *, secret: bool = True
) -> list[P]:
    """Which of some pieces pass a test of position. The umpire is not troubled when the board finds none."""
    if plotted(c.state, lambda: not any(map(test, among)), False):
        return []
    found = await which(c, name, title, among, test, rule, secret=secret)
    return [one for one in among if one in found]


async def usually_none(
    c: Context, name: str, title: str, among: Sequence[P], test: Callable[[P], bool], rule: str
) -> list[P]:
    """Like `those`, but with no positions nothing waits for it: the umpire taps any who are, and the dice stand."""
    by_hand = plotted(c.state, bool, c.reported)
    if not (among and by_hand):
        return await those(c, name, title, among, test, rule)
    field = PickMany(tuple(map(piece_option, among)))
    ids = await c.choose(name, field, by=None, default=[], title=title, rule=rule, usual=True)
    return [one for one in among if one.id in ids]


def cover_of(state: State, part: Part) -> int:
    row = tables(state).terrain.get(part.kind)
    return row.cover if row and not solid(part) else 0


def touches(part: Part, point: Point, radius: float) -> bool:
    thickness = 0 if part.is_area else part.feature.wide / 2
    return bool(part.shape.distance(shapely.Point(point)) <= radius + thickness + TOUCH)


def step_down(c: Context, model: Model) -> Model:
    """Puts a model on its feet beside whatever it was riding in."""
    return c.change(model, aboard=None, seat="passenger", at=free_spot(c.state, model, where(c.state, c.now(model))))
