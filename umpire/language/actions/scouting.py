"""A few places that the computer might move a piece to, on either kind of board."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from umpire.boards.hexes.grid import centre
from umpire.boards.hexes.ground import hex_ground
from umpire.boards.measured.ground import Ground, Stops, ground
from umpire.boards.measured.lattice import Lattice, gaps, merged
from umpire.engine.state import Point, State
from umpire.language.table.definition import game_of
from umpire.language.table.ground import kind_of, span
from umpire.language.table.moving import hexes_within
from umpire.language.table.stacking import full_hexes
from umpire.language.table.units import Unit, actors
from umpire.language.table.ways import costs_for, hex_routes, stops_a_move
from umpire.mechanics.missions.aims import Aim
from umpire.mechanics.missions.places import on_hexes

MOST_PLACES = 10


@dataclass(frozen=True, slots=True)
class Place:
    """`nearer` is how much of the way to its aim the piece would have made, in inches or hexes."""

    at: Point
    nearer: float
    path: Callable[[], list[Point]]


def places_for(state: State, unit: Unit, reach: float, aim: Aim) -> list[Place]:
    """The first is where it stands."""
    return (_on_hexes if on_hexes(state) else _on_a_table)(state, unit, reach, aim)


def _on_a_table(state: State, unit: Unit, reach: float, aim: Aim) -> list[Place]:
    """Those that gain most come first, and the rest are spread out."""
    bases = [(one.point, (one.base + unit.base) / 2) for one in actors(state) if one.id != unit.id]
    dear = tuple((kind, cost) for kind, cost in costs_for(state, unit).items() if cost > 1)
    lattice = _lattice(ground(state), dear, stops_a_move(game_of(state), unit.profile))
    within = lattice.reach(unit.point, reach, taken=bases)
    nearer = np.minimum(aim.gain(within), reach + 1)
    left, chosen = nearer.astype(float), [0]
    left[0] = -np.inf
    while len(chosen) < MOST_PLACES and left.max() > -np.inf:
        chosen.append(best := int(left.argmax()))
        left[
            gaps([within.points[best]], within.points)[0] < max(1.2, reach * (0.2 if len(chosen) < 4 else 0.45))
        ] = -np.inf
    points = [unit.point, *((float(x), float(y)) for x, y in within.points[chosen[1:]])]
    return [Place(at, float(nearer[n]), partial(within.path, n)) for at, n in zip(points, chosen, strict=True)]


@lru_cache(4)
def _lattice(table: Ground, dear: tuple[tuple[str, float], ...], stops: Stops) -> Lattice:
    costs = dict(dear)
    slow = [part for part in table.parts if kind_of(part) in costs and (part.is_area or not part.feature.is_area)]
    areas, lines = ([part.shape for part in slow if part.is_area == wanted] for wanted in (True, False))
    toll = max((costs[kind_of(part)] - 1 for part in slow if not part.is_area), default=0)
    barrier = table.barrier(stops)
    return Lattice(table.size, barrier, merged(areas) if areas else None, merged(lines) if lines else None, toll)


def _on_hexes(state: State, unit: Unit, reach: float, aim: Aim) -> list[Place]:
    land = hex_ground(state)
    costs = hex_routes(state, unit, centre(land.at(aim.goal)), 999).costs

    def way_left(at: Point) -> float:
        return 0 if aim.area and aim.is_met(at) else costs.get(land.at(at), 999 + span(state, at, aim.goal))

    friends = {one.point for one in actors(state)} | full_hexes(state, unit, by_orders=True)
    ends = sorted((at for at in hexes_within(state, unit, reach) if at not in friends), key=way_left)
    start = way_left(unit.point)
    return [
        Place(at, min(start - way_left(at), reach), partial(list, (at,)))
        for at in (unit.point, *ends[: 2 * MOST_PLACES])
    ]
