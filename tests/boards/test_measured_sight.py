import random

import pytest
import shapely
from hypothesis import assume, given
from hypothesis import strategies as st

from umpire.boards.measured.barrier import Barrier
from umpire.boards.plane import distance, wedge

whole = st.tuples(st.integers(0, 12), st.integers(0, 12))
"""On a small grid, walls often lie in line with the eye, end on a ray, or cross each other."""
anywhere = st.tuples(*[st.integers(0, 120).map(lambda tenths: tenths / 10)] * 2)
walls = st.lists(st.tuples(whole, whole).filter(lambda wall: wall[0] != wall[1]), max_size=6)


def barrier(*lines):
    return Barrier([shapely.LineString(line) for line in lines])


def test_a_wall_in_line_with_the_eye_blocks_from_its_nearer_end():
    wall = barrier([(5, 0), (8, 0)])
    assert not wall.clear((0, 0), (10, 0))
    assert wall.clear((0, 0), (4.9, 0)) and wall.clear((0, 0.1), (10, 0.1))
    assert wall.stop((0, 0), (10, 0)) == pytest.approx((4.93, 0))
    assert wall.stop((10, 0), (0, 0)) == pytest.approx((8.07, 0))


def test_a_line_through_the_very_end_of_a_wall_is_blocked():
    wall = barrier([(5, 0), (5, 5)])
    assert not wall.clear((0, 5), (10, 5))
    assert wall.clear((0, 5.1), (10, 5.1))


@pytest.mark.parametrize(("gap", "clear"), [(0, False), (0.001, False), (0.03, False), (0.2, True)])
def test_nothing_slips_through_a_hairline_gap(gap, clear):
    wall = barrier([(5, 0), (5, 5)], [(5, 5 + gap), (5, 10)])
    assert wall.clear((0, 5 + gap / 2), (10, 5 + gap / 2)) == clear


def test_an_empty_table_hides_nothing():
    empty = Barrier([])
    assert empty.clear((0, 0), (9, 9)) and empty.clear_to((0, 0), [(1, 1)]).all()
    assert len(empty.clear_to((0, 0), [])) == len(empty.corners) == 0
    assert all(distance((0, 0), point) == pytest.approx(4, abs=0.001) for point in empty.fan((0, 0), 4)[1:])


def test_two_points_inside_an_area_see_each_other_but_not_out():
    wood = Barrier([shapely.box(0, 0, 9, 9)])
    assert wood.clear((1, 1), (8, 8)) and not wood.clear((1, 1), (10, 8))


@given(walls, st.lists(whole | anywhere, min_size=2, max_size=5))
def test_sight_is_the_same_both_ways_singly_and_in_a_batch(lines, points):
    screen = barrier(*lines)
    batch = screen.clear_between(points, points)
    assert (batch == batch.T).all()
    assert batch.tolist() == [[screen.clear(a, b) for b in points] for a in points]


@given(walls, st.lists(st.tuples(whole | anywhere, whole | anywhere), min_size=10, max_size=10))
def test_a_stopped_move_never_passes_a_wall(lines, moves):
    screen = barrier(*lines)
    for a, b in moves:
        assert screen.clear(a, screen.stop(a, b))


@pytest.mark.parametrize(
    ("wall", "start", "goal"),
    [
        ([(3, 1), (6, 2)], (0, 0), (9, 3)),
        ([(0, 5), (20, 5)], (0, 4.999), (20, 5.001)),
        ([(0, 5), (9, 5)], (2, 5), (7, 5)),
        ([(0, 0), (7, 3)], (0, 0.01), (7, 2.99)),
    ],
)
def test_a_move_that_grazes_a_wall_stops_clear_of_it(wall, start, goal):
    screen = barrier(wall)
    assert screen.clear(start, screen.stop(start, goal))


@given(walls, whole | anywhere, st.integers(3, 15))
def test_the_fan_holds_just_the_points_that_are_in_sight(lines, eye, radius):
    screen = barrier(*lines)
    assume(not shapely.dwithin(screen.geometry, shapely.Point(eye), 0.1))
    fan = shapely.make_valid(shapely.Polygon(screen.fan(eye, radius)[1:]))
    rim = shapely.LineString(screen.fan(eye, radius)[1:])
    grid = shapely.points([(x / 2 + 0.13, y / 2 + 0.29) for x in range(24) for y in range(24)])
    grid = grid[shapely.dwithin(shapely.Point(eye), grid, radius - 0.1) & ~shapely.dwithin(rim, grid, 0.1)]
    assert (shapely.intersects(fan, grid) == screen.clear_to(eye, shapely.get_coordinates(grid))).all()


def test_a_fan_follows_a_wall_out_to_its_rim():
    fan = shapely.Polygon(barrier([(-50, 0.3), (50, 0.3)]).fan((0, 0), 20)[1:])
    assert all(fan.contains(shapely.Point(x, 0.25)) for x in range(-19, 20))


def test_a_wall_in_line_with_the_seam_of_a_full_fan_hides_only_its_own_line():
    fan = shapely.make_valid(shapely.Polygon(barrier([(0, 1), (0, 2)]).fan((0, 0), 3)[1:]))
    assert fan.intersects(shapely.Point(0.1, 2.8)) and fan.intersects(shapely.Point(-0.1, 2.8))


def test_a_fan_keeps_to_its_arc():
    fan = shapely.Polygon(Barrier([]).fan((0, 0), 10, facing=90, arc=90))
    assert fan.contains(shapely.Point(6, 5)) and not fan.contains(shapely.Point(5, 6))


def test_a_template_is_cut_off_by_a_wall():
    lit = barrier([(4, -9), (4, 9)]).lit(wedge((0, 0), 90, 8, 2, 2), (0, 0))
    assert shapely.Polygon(lit).area == pytest.approx(8, abs=0.05)


def test_an_outlook_covers_what_a_fan_does():
    rng = random.Random(3)
    starts = [(rng.uniform(0, 60), rng.uniform(0, 60)) for _ in range(80)]
    walls = Barrier([shapely.LineString([(x, y), (x + rng.uniform(-6, 6), y + rng.uniform(-6, 6))]) for x, y in starts])
    for arc in (90, 180, 180, 270):
        view = (rng.uniform(10, 50), rng.uniform(10, 50)), 90, rng.uniform(0, 360), arc
        quick, whole = (shapely.make_valid(shapely.Polygon(one(*view))) for one in (walls.outlook, walls.fan))
        assert quick.symmetric_difference(whole).area < 0.01 * whole.area
