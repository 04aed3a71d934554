"""Where a Move may go, as far as the mover's side knows."""

from collections.abc import Sequence

from umpire.boards.measured.ground import ground
from umpire.boards.measured.routes import Disc
from umpire.boards.plane import HAIR, distance, from_segment, towards
from umpire.engine.errors import Refusal
from umpire.engine.state import Point, State
from umpire.mechanics.measuring import measured
from umpire.mechanics.movement import into_contact
from umpire.systems.galilee.figures import Figure, enemies, friends, skill
from umpire.systems.galilee.tables import number
from umpire.systems.galilee.town import BASE, bar, stops_a_move


def stride(state: State, figure: Figure) -> float:
    """The inches in one Move."""
    return (number(state, "move") + skill(state, figure).move) * bar(state)


def neighbours(state: State, figure: Figure, level: int) -> list[Figure]:
    return [one for one in (*friends(state, figure), *enemies(state, figure)) if one.level == level]


def bases(figures: Sequence[Figure]) -> list[Disc]:
    return [(one.place.at, BASE) for one in figures]


def beside_any_base(state: State, figure: Figure, point: Point) -> Point:
    return into_contact(point, BASE / 2, [(one.place.at, BASE / 2) for one in neighbours(state, figure, figure.level)])


def way_through(state: State, figure: Figure, waypoints: Sequence[Point], most: float) -> list[Point] | None:
    """The shortest way by these points, round walls and enemies, if it is no longer than `most`."""
    avoid = bases([one for one in enemies(state, figure) if one.level == figure.level])
    return ground(state, figure.level).route_by(stops_a_move, [figure.place.at, *waypoints], most, avoid)


def fault_at(state: State, figure: Figure, waypoints: Sequence[Point]) -> Refusal | None:
    """What is wrong with these points themselves."""
    if not all(ground(state).holds(point) for point in waypoints):
        return Refusal("Nobody may leave the table.", "terrain", firm=True)
    for other in measured(state, lambda: neighbours(state, figure, figure.level), ()):
        barred = waypoints if other.side != figure.side else waypoints[-1:]
        if any(distance(other.place.at, point) < BASE - HAIR for point in barred):
            return Refusal(f"{other.name}'s base is in the way.", "move")
    return None


def runs_into(figure: Figure, a: Point, b: Point) -> bool:
    """Whether a step takes a mover onto a base, or further onto it."""
    at = figure.place.at
    return from_segment(at, a, b) < min(BASE, distance(at, a)) - 2 * HAIR


def hints(state: State, figure: Figure, reach: float) -> tuple[Point, ...]:
    """Steps towards each enemy and the middle of the table, and to the doors and stairs within reach."""
    floor, at = ground(state, figure.level), figure.place.at
    goals = [one.place.at for one in enemies(state, figure)] or [(floor.size[0] / 2, floor.size[1] / 2)]
    steps = [towards(at, goal, min(reach - HAIR, max(0, distance(at, goal) - BASE))) for goal in goals]
    ways = [part.shape.centroid for part in floor.within(at, reach) if part.kind in ("door", "stairs")]
    steps += [towards(at, (way.x, way.y), min(reach - HAIR, distance(at, (way.x, way.y)) + BASE)) for way in ways]
    return tuple(floor.barrier(stops_a_move).stop(at, step, BASE / 2) for step in steps)
