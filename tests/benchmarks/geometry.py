"""A small job on a large table, beside the very same job on a club's. Both are in the corner that they have alike."""

from itertools import cycle, product

from tests.benchmarks.stealth import CLUB, LANE, LARGE, PLOT, stealth_game
from tests.benchmarks.timing import compared, timed
from umpire.boards.measured.ground import Ground
from umpire.boards.plane import length
from umpire.systems.hollywood.ground.bases import solid
from umpire.systems.hollywood.scene.cones import horizon

PLOTS = [(x * PLOT[0], y * PLOT[1]) for x, y in product(range(2, 7), repeat=2)]


def _route(table, x, y):
    way = table.route(solid, (x + 3, y + 1.5), (x + 5, y + 1.5), 6)
    assert len(way) > 2 and length(way) <= 6


def _cone(table, x, y):
    """A guard in the lane looks north-west."""
    at = x + PLOT[0] / 2, y + LANE
    assert len(horizon(table, at, 0).outlook(at, sum(table.size), 315, 180)) > 10


def _cold(job):
    """The table has been laid out, as opening a game does, and nothing has been asked of it."""

    def on(size):
        terrain, plots = stealth_game(size).state["terrain"], cycle(PLOTS)
        return lambda: timed(job, Ground(terrain), *next(plots))

    return compared(on(LARGE), on(CLUB), len(PLOTS))


def route_large(folder):
    return _cold(_route)


def cone_large(folder):
    return _cold(_cone)
