"""A guard with a drawn route walks it whenever the reaction table leaves him alone. This is a house rule."""

from collections.abc import Sequence

from umpire.boards.plane import HAIR, bearing, length
from umpire.engine.rules import Context, Fact
from umpire.engine.state import Point, State
from umpire.engine.words import compass, inches
from umpire.mechanics.measuring import measured, plotted
from umpire.mechanics.missions.entities import Patrol
from umpire.mechanics.missions.routes import pass_stops, route_of, walk
from umpire.systems.hollywood.ground.bases import hems_in, walled
from umpire.systems.hollywood.ground.watching import bump, go, until_contact
from umpire.systems.hollywood.pieces import Model
from umpire.systems.hollywood.secrets import instruct, tell

PACE = 3
"""As far as he could drift, which a patrol replaces."""


async def keeps_to_his_route(c: Context, guard: Model, why: Sequence[Fact] = ()) -> bool:
    """False if he has no route to walk."""
    route = route_of(c.state, guard)
    if route is None or guard.prone or guard.aboard:
        return False
    way, passed = plotted(c.state, lambda: _way(c.state, route, guard), ([], 0))
    if way and length(way) < HAIR and not passed:
        return False
    path, met = until_contact(c.state, guard, way) if len(way) > 1 else (way, None)
    pass_stops(c, route, guard, 0 if met else passed)
    facing = round(bearing(*path[-2:]), 1) if len(path) > 1 and path[-2] != path[-1] else guard.facing
    guard = c.change(guard, facing=facing, moved=True)
    where_to = measured(c.state, lambda: f", and faces {compass(facing or 0)}", "")
    tell(c, f"{guard.name} walks {inches(PACE)} on his patrol{where_to}.", "patrol-routes", guard, why=why)
    if measured(c.state, bool, True):
        instruct(c, f"{guard.name}: {inches(PACE)} along his route", guard, moving=guard)
    if len(path) > 1:
        await go(c, guard, path)
    if met:
        bump(c, c.now(guard), met)
    return True


def _way(state: State, route: Patrol, guard: Model) -> tuple[list[Point], int]:
    return walk(state, route, guard, min(PACE, guard.move), hems_in if guard.level else walled)
