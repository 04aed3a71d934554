"""The shortest way round walls and bases."""

from collections.abc import Sequence

import numpy as np

from umpire.boards.measured.barrier import Barrier, Floats
from umpire.boards.plane import HAIR, around, distance, from_segment, tidy
from umpire.engine.state import Point

Disc = tuple[Point, float]
"""A centre, and how far from it a path must keep."""


def route(
    barrier: Barrier,
    size: tuple[float, float],
    start: Point,
    goal: Point,
    most: float = 1e9,
    avoid: Sequence[Disc] = (),
) -> list[Point] | None:
    """The shortest path of at most `most` inches from `start` to `goal`, both included. It turns only on the table.

    A disc that holds either end is ignored, so a path can leave a control zone or end in contact.
    """
    discs = [(centre, radius) for centre, radius in avoid if _in_play(centre, radius, start, goal, most)]
    if barrier.clear(start, goal) and all(
        from_segment(centre, start, goal) >= radius - HAIR for centre, radius in discs
    ):
        return [start, goal] if distance(start, goal) <= most + HAIR else None
    rims = [point for centre, radius in discs for point in around(centre, radius * 1.09, 8)]
    middle = (start[0] + goal[0]) / 2, (start[1] + goal[1]) / 2
    turns = np.concatenate([barrier.corners_near(middle, most / 2 + HAIR), np.reshape(rims, (-1, 2))])
    detour = np.hypot(*(turns - start).T) + np.hypot(*(turns - goal).T)
    turns = turns[(detour <= most + HAIR) & ((turns >= 0) & (turns <= size)).all(axis=1)]
    return _search(barrier, np.concatenate([[start, goal], turns]), most, discs)


def _in_play(centre: Point, radius: float, start: Point, goal: Point, most: float) -> bool:
    ends = distance(centre, start), distance(centre, goal)
    return min(ends) >= radius - HAIR and sum(ends) <= most + 2 * radius


def _search(barrier: Barrier, nodes: Floats, most: float, discs: Sequence[Disc]) -> list[Point] | None:
    """A* from node 0 to node 1, testing each node's sight lines only when it is reached."""
    to_goal = np.hypot(*(nodes - nodes[1]).T)
    gone, came_from = np.full(len(nodes), np.inf), np.zeros(len(nodes), dtype=int)
    unvisited = np.ones(len(nodes), dtype=bool)
    gone[0] = 0
    while True:
        promise = np.where(unvisited, gone + to_goal, np.inf)
        here = int(promise.argmin())
        if promise[here] == np.inf or promise[here] > most + HAIR:
            return None
        if here == 1:
            break
        unvisited[here] = False
        through = gone[here] + np.hypot(*(nodes - nodes[here]).T)
        better = np.flatnonzero(unvisited & (through < gone) & (through + to_goal <= min(most + HAIR, gone[1])))
        better = better[_miss(nodes[here], nodes[better], discs)]
        better = better[barrier.clear_to(tuple(nodes[here]), nodes[better])]
        gone[better], came_from[better] = through[better], here
    path = [1]
    while path[-1]:
        path.append(int(came_from[path[-1]]))
    return [tidy(tuple(nodes[index])) for index in reversed(path)]


def _miss(origin: Floats, ends: Floats, discs: Sequence[Disc]) -> "np.typing.NDArray[np.bool_]":
    """Which of the lines from an origin keep out of every disc."""
    if not discs:
        return np.ones(len(ends), dtype=bool)
    centres, radii = np.array([centre for centre, _ in discs]) - origin, np.array([radius for _, radius in discs])
    spans = ends - origin
    share = (spans @ centres.T / np.maximum((spans**2).sum(axis=1), 1e-12)[:, None]).clip(0, 1)
    nearest = spans[:, None] * share[..., None] - centres
    return (np.hypot(nearest[..., 0], nearest[..., 1]) >= radii - HAIR).all(axis=1)  # type: ignore[no-any-return]
