"""Where a Move may go, as far as the mover's side knows and the map can say."""

from collections.abc import Sequence
from itertools import pairwise

from umpire.boards.measured.ground import ground
from umpire.boards.measured.routes import Disc
from umpire.boards.plane import HAIR, distance, from_segment, length, towards
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State
from umpire.engine.words import plural
from umpire.mechanics.measuring import measured, plotted, require_on_map
from umpire.mechanics.movement import ask_path, into_contact, moves_needed
from umpire.systems.galilee.figures import Figure, Place, enemies, friends, skill, standing
from umpire.systems.galilee.ground.town import BASE, bar, in_bars, in_sight_of, stops_a_move, storeys, town
from umpire.systems.galilee.tables import number

SLACK = 2 * HAIR
"""What rounding both ends of a step can add to it."""


def stride(state: State, figure: Figure) -> float:
    """The inches in one Move."""
    return (number(state, "move") + skill(state, figure).move) * bar(state)


def _neighbours(state: State, figure: Figure) -> list[Figure]:
    return [one for one in (*friends(state, figure), *enemies(state, figure)) if one.level == figure.level]


def bases(figures: Sequence[Figure]) -> list[Disc]:
    return [(one.place.at, BASE) for one in figures]


def way_through(state: State, figure: Figure, waypoints: Sequence[Point], most: float) -> list[Point] | None:
    """The shortest way by these points, round walls and enemies, if it is no longer than `most`."""
    avoid = bases([one for one in enemies(state, figure) if one.level == figure.level])
    return ground(state, figure.level).route_by(stops_a_move, [figure.place.at, *waypoints], most, avoid)


def fault_at(state: State, figure: Figure, waypoints: Sequence[Point]) -> Refusal | None:
    """What is wrong with these points themselves."""
    if not all(ground(state).holds(point) for point in waypoints):
        return Refusal("Nobody may leave the table.", "terrain", firm=True)
    for other in measured(state, lambda: _neighbours(state, figure), ()):
        barred = waypoints if other.side != figure.side else waypoints[-1:]
        if any(distance(other.place.at, point) < BASE - HAIR for point in barred):
            return Refusal(f"{other.name}'s base is in the way.", "move")
    return None


def _hints(state: State, figure: Figure, reach: float) -> tuple[Point, ...]:
    """Steps towards each enemy and the middle of the table, and to the doors and stairs within reach."""
    floor, at = ground(state, figure.level), figure.place.at
    width, height = floor.size
    goals = [one.place.at for one in enemies(state, figure)] or [(width / 2, height / 2)]
    steps = [towards(at, goal, min(reach - HAIR, max(0, distance(at, goal) - BASE))) for goal in goals]
    ways = [part.shape.centroid for part in floor.within(at, reach) if part.kind in ("door", "stairs")]
    steps += [towards(at, (way.x, way.y), min(reach - HAIR, distance(at, (way.x, way.y)) + BASE)) for way in ways]
    return tuple(floor.barrier(stops_a_move).stop(at, step, BASE / 2) for step in steps)


def moves_in(inches: float, reach: float) -> int:
    return moves_needed(inches, reach, SLACK)


async def ask_waypoints(c: Context, figure: Figure, reach: float, name: str) -> list[Point]:
    at, title = figure.place.at, f"Move {figure.name} up to {in_bars(c.state, reach)}"
    *turns, end = await ask_path(
        c, figure, at, reach, lambda: _hints(c.state, figure, reach), name=name, default=[at], title=title
    )
    return [*turns, into_contact(end, BASE / 2, [(one.place.at, BASE / 2) for one in _neighbours(c.state, figure)])]


async def plan_path(c: Context, figure: Figure, reach: float, left: int) -> list[Point]:
    """Only an exact map says what a path costs, or refuses it for its length or for a wall."""
    waypoints = await ask_waypoints(c, figure, reach, "path")
    fault, straight = fault_at(c.state, figure, waypoints), [figure.place.at, *waypoints]
    way = None if fault else way_through(c.state, figure, waypoints, max(reach * left, length(straight)) + reach)
    path = way or straight
    moves, far = moves_in(length(path), reach), in_bars(c.state, length(path))
    text = measured(c.state, lambda: f"{far} · {plural(moves, 'action')}", "")
    legal = not fault and measured(c.state, lambda: way and moves <= left, True)
    c.show(Overlay("line", tuple(path), text=text, tone="bad" if not legal else "good" if moves == 1 else "warn"))
    c.heed([fault])
    require_on_map(c, lambda: way or fault, "Walls bar the way there.", "terrain")
    too_far = f"That is {far}, and {figure.name} has {in_bars(c.state, reach * left)}."
    require_on_map(c, lambda: moves <= left, too_far, "move")
    return path


def short_of_enemies(state: State, figure: Figure, points: list[Point]) -> list[Point]:
    """A path, up to the step that would take the mover onto an enemy's base, or further onto it."""
    foes = [one.place.at for one in enemies(state, figure) if one.level == figure.level]
    for n, (a, b) in enumerate(pairwise(points), 1):
        if any(from_segment(at, a, b) < min(BASE, distance(at, a)) - SLACK for at in foes):
            return points[:n]
    return points


def first_in_sight(state: State, places: Sequence[Place], figures: Sequence[Figure]) -> int:
    """The first step after the start that any of these figures can see, or else the last."""
    return next((n for n, place in enumerate(places) if n and in_sight_of(state, place, figures)), len(places) - 1)


def _free_spot(state: State, figure: Figure, near: Place) -> Point:
    others = [one for one in standing(state) if one.level == near.level and one.id != figure.id]
    return ground(state, near.level).free_spot(stops_a_move, near.at, bases(others), 0)


def stand_clear(c: Context, figure: Figure) -> None:
    """A Move that was cut short may have stopped on a friend."""
    if c.state.option("hidden-movement"):
        c.change(figure, at=measured(c.state, lambda: _free_spot(c.state, figure, figure.place), figure.at))


def landing(state: State, figure: Figure, near: Place) -> Place:
    """Where a figure comes out on another level."""
    return Place(plotted(state, lambda: _free_spot(state, figure, near), figure.place.at), near.level)


def levels(state: State, figure: Figure) -> int:
    """Those of the figure's building or, without a map, of the tallest."""
    return measured(state, lambda: storeys(state, figure.place.at), town(state).levels)
