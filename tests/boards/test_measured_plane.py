import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from umpire.boards import plane

inches = st.integers(0, 600).map(lambda tenths: tenths / 10)
points = st.tuples(inches, inches)
paths = st.lists(points, min_size=2, max_size=5)


@pytest.mark.parametrize(("point", "bearing"), [((5, 0), 0), ((9, 5), 90), ((5, 9), 180), ((0, 0), 315)])
def test_bearings_run_clockwise_from_north(point, bearing):
    assert plane.bearing((5, 5), point) == bearing


def test_a_bearing_a_hair_west_of_north_is_never_360():
    assert plane.bearing((0, 0), (-1e-17, -5)) == 0


@given(points, points)
def test_going_towards_a_point_by_its_distance_arrives(a, b):
    assert plane.towards(a, b, plane.distance(a, b)) == pytest.approx(b, abs=0.001)


def test_an_arc_includes_its_edges_and_wraps_round_north():
    assert plane.in_arc((0, 0), 0, 90, (-3, -3)) and plane.in_arc((0, 0), 0, 90, (3, -3))
    assert not plane.in_arc((0, 0), 0, 90, (3, -2.9))
    assert plane.off_axis(350, 10) == 20


@given(paths, inches)
def test_a_cut_path_is_as_long_as_asked(path, most):
    assert plane.length(plane.cut(path, most)) == pytest.approx(min(most, plane.length(path)), abs=0.002)


@given(paths)
def test_points_along_a_path_keep_its_length_and_its_end(path):
    steps = [path[0], *plane.along(path, 2)]
    assert steps[-1] == path[-1]
    assert plane.length(steps) == pytest.approx(plane.length(path), abs=0.01)
    assert max(map(plane.distance, steps, steps[1:])) <= 2.002


@given(paths, points, st.integers(1, 20))
def test_a_path_first_comes_within_a_radius_on_its_rim(path, centre, radius):
    gone = plane.first_within(path, centre, radius)
    nearest = min(plane.from_segment(centre, a, b) for a, b in itertools.pairwise(path))
    if gone is None:
        assert nearest >= radius - 1e-6
    elif gone:
        assert plane.distance(plane.cut(path, gone)[-1], centre) == pytest.approx(radius, abs=0.002)
    else:
        assert plane.distance(path[0], centre) <= radius + 1e-6


def test_a_path_that_ends_exactly_on_the_rim_comes_within_it():
    assert plane.first_within([(0.1, 0.7), (3.1, 4.7)], (6.1, 8.7), 5) == pytest.approx(5)


def test_templates_lie_along_their_heading():
    assert plane.wedge((0, 0), 90, 8, 0, 2) == ((0, 0), (8, -1), (8, 1), (0, 0))
    assert set(plane.oblong((5, 5), 0, 2, 4)) == {(4, 7), (4, 3), (6, 3), (6, 7)}
    fan = plane.sector((0, 0), 180, 180, 3)
    assert (fan[0], fan[1], fan[-1]) == ((0, 0), (3, 0), (-3, 0))
