"""The net of places, checked against the exact routes that the rules measure."""

import numpy as np
import pytest
import shapely

from umpire.boards.measured.barrier import Barrier
from umpire.boards.measured.lattice import Lattice, merged
from umpire.boards.measured.routes import route
from umpire.boards.plane import length

SIZE = 20, 20
WALLS = Barrier([shapely.LineString([(0, 10), (9.2, 10)]), shapely.LineString([(9.8, 10), (16, 10), (16, 4)])])


def test_every_place_in_reach_can_really_be_reached_for_about_that_cost():
    reach = Lattice(SIZE, WALLS).reach((8.2, 12.3), 7)
    exact = np.array([length(route(WALLS, SIZE, reach.start, tuple(point))) for point in reach.points])
    assert (reach.points[:, 1] < 10).any()
    assert (reach.costs <= 7).all()
    assert (exact <= reach.costs + 0.3).all()
    assert (exact >= reach.costs - 1).all()


def test_a_path_keeps_out_of_slow_ground_where_that_is_cheaper():
    bog = merged([shapely.box(4, 9, 12, 11)])
    reach = Lattice(SIZE, Barrier([]), bog).reach((2.5, 10.5), 14)
    [end] = np.flatnonzero((reach.points == (13.5, 10.5)).all(axis=1))
    assert not bog.intersects(shapely.LineString([reach.start, *reach.path(end)]))


def test_the_best_move_leads_away_from_the_goal_when_the_way_does():
    reach = Lattice(SIZE, Barrier([shapely.LineString([(0, 10), (15, 10)])])).reach((2, 11), 4)
    best = next(reach.moves(reach.gain_towards((2, 9))))
    assert best.args["path"][-1][0] > 5
    assert best.worth == pytest.approx(3.5, abs=0.5)


def test_with_no_way_to_the_goal_it_goes_as_near_as_it_can():
    reach = Lattice(SIZE, Barrier([shapely.box(8, 8, 12, 12)])).reach((10.5, 16.5), 6)
    assert next(reach.moves(reach.gain_towards((10.5, 10)))).args["path"] == [(10.5, 12.5)]
