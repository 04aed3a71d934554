"""What moves on a measured table share: asking the way, what it costs in actions, and where a base may stop."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from umpire.boards.measured.ground import Stops, ground
from umpire.boards.measured.routes import Disc
from umpire.boards.measured.terrain import Placed
from umpire.boards.plane import HAIR, distance, length, tidy, towards
from umpire.engine.errors import Refusal
from umpire.engine.fields import Path
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay
from umpire.engine.state import Piece, Point, State
from umpire.engine.words import inches
from umpire.mechanics.measuring import require_on_map


async def ask_path(
    c: Context,
    piece: Piece,
    start: Point,
    reach: float,
    hints: Callable[[], Iterable[Point]] = tuple,
    *,
    name: str = "path",
    **more: Any,
) -> list[Point]:
    """Waypoints from `start`. The `hints` are worked out only if no drag has given the answer."""
    field = Path(start, reach, () if name in c.args else tuple(hints()))
    asked: dict[str, Any] = {"by": piece.side, "title": f"Where does {piece.name} go?", "rule": "move"} | more
    path: list[Point] = await c.choose(name, field, **asked)
    return path


def moves_needed(cost: float, one_move: float, slack: float = HAIR) -> int:
    return max(1, math.ceil((cost - slack) / one_move))


def step_towards(start: Point, goal: Point, most: float) -> Point:
    return towards(start, goal, min(most, distance(start, goal)))


def stay_on_table(state: State, points: Iterable[Point], rule: str, reason: str = "That is off the table.") -> None:
    if not all(map(ground(state).holds, points)):
        raise Refusal(reason, rule, firm=True)


def into_contact(point: Point, radius: float, bases: Iterable[Disc]) -> Point:
    """A base that is dropped on the rim of another slides back until the two touch."""
    for centre, other in bases:
        if other <= distance(centre, point) < radius + other:
            return towards(centre, point, radius + other)
    return tidy(point)


async def plain_move(c: Context, piece: Placed, reach: float, stops: Stops, rule: str = "move") -> Sequence[Point]:
    """The whole of a move that has no rules of its own: the shortest way round whatever `stops` it, within reach."""
    start = piece.at or (0, 0)
    waypoints = await ask_path(c, piece, start, reach, rule=rule)
    stay_on_table(c.state, waypoints, rule)
    way = ground(c.state).route_by(stops, [start, *waypoints], reach + HAIR)
    path = way or [start, *waypoints]
    c.show(Overlay("line", tuple(path), text=inches(length(path)), tone="good" if way else "bad"))
    require_on_map(c, lambda: way, f"{piece.name} cannot get there in {inches(reach)}.", rule)
    c.change(piece, at=tidy(path[-1]))
    return path
