"""Routes: where each piece that has one is heading, and its way there."""

from collections.abc import Iterator

from umpire.boards.measured.ground import Stops, ground
from umpire.boards.plane import HAIR, cut, distance, length
from umpire.engine.rules import Context
from umpire.engine.state import Piece, Point, State
from umpire.mechanics.measuring import plotted
from umpire.mechanics.missions.entities import OUTLOOK, Outlook, Patrol
from umpire.mechanics.missions.places import is_among, is_within, point_of
from umpire.mechanics.missions.roles import in_play
from umpire.mechanics.missions.stage import Stage

NEAR_ENOUGH = 1.0


def route_of(state: State, piece: Piece) -> Patrol | None:
    """From the true state, or from a known one."""
    outlook = state.maybe(Outlook, OUTLOOK)
    return next((one for one in (outlook.routes if outlook else state.all(Patrol)) if is_among(piece, one.who)), None)


def stops_ahead(route: Patrol, piece: Piece) -> Iterator[Point]:
    """The points that it has yet to pass: on a loop, once round."""
    passed, count = route.legs.get(piece.id, 0), len(route.points)
    return (route.points[leg % count] for leg in range(passed, passed + count if route.loop else count))


def pass_stops(c: Context, route: Patrol, piece: Piece, number: int) -> None:
    """A plan that is tried on what a side knows has no route to change."""
    if route.id not in c.state:
        return
    route = c.now(route)
    passed = route.legs.get(piece.id, 0) + number
    c.change(route, legs=route.legs | {piece.id: passed % len(route.points) if route.loop else passed})


def note_progress(c: Context, stage: Stage) -> None:
    """A piece that has come to its next point goes on to the one after."""
    for route in plotted(c.state, lambda: c.state.all(Patrol), list[Patrol]()):
        for piece in in_play(c.state, stage, route.who):
            near = [is_within(c.state, stage, piece, stop, NEAR_ENOUGH - 0.5) for stop in stops_ahead(route, piece)]
            if reached := near.index(False) if False in near else len(near) * (not route.loop):
                pass_stops(c, route, piece, reached)


def walk(state: State, route: Patrol, piece: Piece, reach: float, stops: Stops) -> tuple[list[Point], int]:
    """Its way along the route and round whatever `stops` it, and how many points that passes."""
    path, passed = [point_of(piece) or route.points[0]], 0
    for stop in stops_ahead(route, piece):
        leg = ground(state, piece.level).route(stops, path[-1], stop) if distance(path[-1], stop) > HAIR else [stop]
        path += (leg or [])[1:]
        if length(path) > reach + HAIR:
            break
        passed += 1
    return cut(path, reach), passed
