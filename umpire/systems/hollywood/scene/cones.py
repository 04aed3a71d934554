"""The ground that a guard watches."""

from dataclasses import dataclass
from functools import lru_cache

import shapely

from umpire.boards.measured.barrier import Barrier
from umpire.boards.measured.floors import STOREY, house_at
from umpire.boards.measured.ground import Ground
from umpire.boards.measured.parts import Part
from umpire.boards.plane import HAIR, distance
from umpire.engine.progress import counted
from umpire.engine.scene import Overlay
from umpire.engine.state import MOST_PIECES, Point, State, remembered, remembered_each
from umpire.mechanics.shading import filled
from umpire.systems.hollywood.ground.bases import solid, top_of
from umpire.systems.hollywood.ground.sight import EYE_HEIGHT, WALL_THICKNESS, Sight, sight
from umpire.systems.hollywood.lookups import stealthy
from umpire.systems.hollywood.pieces import AXIS, Model

LAYER = "Sight cones"
FADES_AT_NIGHT = 2
"""A cone would have faded away at this many times its length, so that its end can be made out in the dark."""


@dataclass(frozen=True, slots=True, eq=False)
class _Post:
    """Equal ones are as a rule the same one, so hundreds of them are soon compared."""

    at: Point
    level: int
    facing: float
    arc: int
    side: str | None


_post_at = lru_cache(MOST_PIECES)(_Post)


def cones(state: State, audience: str) -> tuple[Overlay, ...]:
    """Of the Axis's guards and leaders, while they are on the look-out."""
    if not stealthy(state):
        return ()
    posts = tuple(filter(None, _lookouts(state.all(Model), int(state.option("guard-arc")), audience)))
    return _cones(sight(state), posts) if posts else ()


def cone(state: State, model: Model) -> tuple[Overlay, ...]:
    post = _post(model, int(state.option("guard-arc")))
    return _cone(sight(state), post) if post else ()


def _post(model: Model, arc: int) -> _Post | None:
    """One who is alerted looks all round."""
    if model.at and (model.guard or model.leads):
        return _post_at(model.at, model.level, model.facing or 0, 360 if model.alerted else arc, model.side)
    return None


@remembered_each(4)
def _lookouts(model: Model, arc: int, audience: str) -> _Post | None:
    """Each audience has its own list."""
    return _post(model, arc) if model.side == AXIS else None


@remembered(16)
def _cones(lines: Sight, posts: tuple[_Post, ...]) -> tuple[Overlay, ...]:
    """Most steps move no guard, and every audience is shown the same ones."""
    return tuple(overlay for post in counted(posts, "Drawing the sight cones") for overlay in _cone(lines, post))


@remembered(2048)
def _cone(lines: Sight, post: _Post) -> tuple[Overlay, ...]:
    """As far as the nearest solid thing or the table's edge. At night it is short, and lit ground is shown apart."""
    at, level, facing, arc, side = post.at, post.level, post.facing, post.arc, post.side
    screens, dark = horizon(lines.table, at, level), lines.dark
    by_day = screens.outlook(at, sum(lines.table.size), facing, arc)
    house = house_at(lines.table, at)
    floor = level if house and house.feature.levels > 1 else None
    if dark is None:
        reach = max(distance(at, one) for one in by_day)
        return (Overlay("cone", by_day, reach, side=side, level=floor, layer=LAYER),)
    near = screens.outlook(at, dark.reach, facing, arc)
    patches = dark.lit_beyond(filled(by_day[arc == 360 :]), at)
    return (
        Overlay("cone", near, FADES_AT_NIGHT * dark.reach, side=side, level=floor, layer=LAYER),
        *(Overlay("area", patch, side=side, level=floor, layer=LAYER) for patch in patches),
    )


def horizon(table: Ground, at: Point, level: int) -> Barrier:
    """From upstairs, that is the walls of his own floor and whatever else is above his head."""
    return _horizon(table, house_at(table, at) if level else None, level)


@remembered(32)
def _horizon(table: Ground, house: Part | None, level: int) -> Barrier:
    edge = shapely.box(0, 0, *table.size).buffer(HAIR, join_style="mitre")
    if house is None:
        return Barrier([edge, *(part.shape for part in table.parts if solid(part))])
    inside, eye = house.shape.buffer(WALL_THICKNESS, join_style="mitre"), EYE_HEIGHT + STOREY * level
    own = (part.shape.intersection(inside) for part in table.on(level).parts if solid(part))
    tall = (part.shape.difference(inside) for part in table.parts if solid(part) and top_of(part) >= eye)
    return Barrier([edge, *(shape for shape in (*own, *tall) if not shape.is_empty)])
