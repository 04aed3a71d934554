from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from umpire.boards.measured.board import MEASURED, board_of, in_zone, vicinity
from umpire.boards.measured.ground import covered, gap, ground
from umpire.boards.measured.terrain import Feature, Terrain
from umpire.boards.plane import distance, from_segment, length
from umpire.engine.state import Clock, Settings, State

inches = st.integers(1, 299).map(lambda tenths: tenths / 10 + 0.03)
points = st.tuples(inches, inches)


def feature(kind, *points, **more):
    return Feature(kind=kind, points=points, **more)


def table(*features):
    return State([Terrain(width=30, height=30, features=features), Clock(), Settings()])


def walls(part):
    return part.kind == "wall"


def solid(part):
    return part.kind in ("wall", "window")


BARN = feature("building", (10, 10), (20, 20), name="Barn", levels=2)
FARM = table(BARN, feature("door", (14, 20), (16, 20)), feature("window", (14, 10), (16, 10)))


@pytest.mark.parametrize(("level", "door", "window"), [(0, True, True), (1, False, True), (2, False, False)])
def test_a_door_opens_the_ground_floor_and_a_window_every_floor(level, door, window):
    screen = ground(FARM, level).barrier(walls)
    assert (screen.clear((15, 25), (15, 15)), screen.clear((15, 5), (15, 15))) == (door, window)
    assert not screen.clear((13.9, 25), (13.9, 15))


def test_a_shut_door_is_wall_and_a_door_a_little_off_its_wall_still_opens_it():
    state = table(BARN, feature("door", (14, 20), (16, 20), shut=True), feature("door", (14, 10.1), (16, 10.1)))
    screen = ground(state).barrier(walls)
    assert not screen.clear((15, 25), (15, 15)) and screen.clear((15, 5), (15, 15))


def test_a_door_beside_a_corner_leaves_the_other_wall_whole():
    screen = ground(table(BARN, feature("door", (9.95, 20), (12, 20)))).barrier(walls)
    assert screen.clear((11, 25), (11, 15))
    assert not screen.clear((5, 19.92), (15, 19.92))


def test_a_door_opens_only_walls_that_it_lies_along():
    state = table(feature("wall", (0, 5), (9, 5)), feature("wall", (5, 0), (5, 9)), feature("door", (4, 5), (6, 5)))
    screen = ground(state).barrier(walls)
    assert screen.clear((4.5, 2), (4.5, 8)) and not screen.clear((2, 5.1), (8, 5.1))


def test_crossings_come_nearest_first_with_the_depth_of_each_area():
    state = table(feature("woods", (8, 0), (12, 9)), feature("hedge", (4, 0), (4, 9)), feature("zone", (0, 0), (9, 9)))
    found = [(one.kind, one.distance, one.inside) for one in ground(state).crossings((0, 5), (20, 5))]
    assert found == [("hedge", 4, 0), ("woods", 8, 4)]


def test_a_waypoint_on_a_hedge_crosses_it_once():
    state = table(feature("hedge", (4, 0), (4, 9)))
    assert [one.distance for one in ground(state).crossings((0, 5), (4, 5), (9, 5))] == [4]


def test_overlapping_areas_count_once():
    state = table(feature("woods", (2, 0), (6, 9)), feature("woods", (4, 0), (9, 9)))
    assert ground(state).inches_in([(0, 5), (20, 5)], lambda part: part.kind == "woods") == 7


def test_a_bow_tie_is_still_an_area_and_a_flat_one_is_refused():
    state = table(feature("woods", (0, 0), (8, 8), (8, 0), (0, 8)))
    assert [part.kind for part in ground(state).areas_at((1, 4))] == ["woods"]
    for flat in ([(0, 0), (5, 0)], [(0, 0), (2, 2), (4, 4)]):
        with pytest.raises(ValidationError, match="no area"):
            feature("woods", *flat)


@given(points, st.tuples(st.integers(-50, 80), st.integers(-50, 80)))
def test_a_move_stops_at_the_edge_on_its_own_line(start, goal):
    end = ground(FARM).to_edge(start, goal)
    assert ground(FARM).holds(end) and from_segment(end, start, goal) < 0.002
    assert end == goal or min(*end, 30 - end[0], 30 - end[1]) == 0


def test_a_route_goes_in_by_the_door_if_it_is_near_enough():
    way = ground(FARM).route(solid, (15, 5), (15, 15))
    assert any(y > 20 for _, y in way) and 26 < length(way) < 30
    assert ground(FARM).route(solid, (15, 5), (15, 15), most=25) is None
    assert ground(FARM, 1).route(solid, (15, 5), (15, 15)) is None


def test_a_route_does_not_leave_the_table_to_get_round_a_wall():
    assert ground(table(feature("wall", (15, 0), (15, 30)))).route(walls, (10, 1), (20, 1)) is None
    assert ground(table(feature("wall", (15, 0), (15, 9)))).route(walls, (10, 1), (20, 1))[1][1] > 9


@pytest.mark.parametrize("width", [0.5, 0.75, 1, 2])
def test_a_route_finds_a_narrow_door_from_the_side(width):
    state = table(BARN, feature("door", (15, 20), (15 + width, 20)))
    assert length(ground(state).route(walls, (11, 21), (11, 19))) < 10


@given(points, points, st.lists(points, max_size=4))
def test_a_route_crosses_nothing_and_is_as_long_either_way(start, goal, bases):
    floor, discs = ground(FARM), [(centre, 1) for centre in bases]
    way, back = floor.route(solid, start, goal, avoid=discs), floor.route(solid, goal, start, avoid=discs)
    assert (way is None) == (back is None)
    if way:
        assert length(way) == pytest.approx(length(back), abs=0.01)
        assert all(floor.barrier(solid).clear(a, b) and floor.holds(b) for a, b in pairwise(way))
        in_the_way = [one for one in bases if min(distance(one, start), distance(one, goal)) >= 1]
        assert all(from_segment(one, a, b) > 0.98 for one in in_the_way for a, b in pairwise(way))


@pytest.mark.parametrize("start", [(4, 5), (4.293, 4.293), (4.076, 4.617)])
def test_a_route_from_base_contact_goes_round_that_base(start):
    way = ground(table()).route(walls, start, (7, 5.5), avoid=[((5, 5), 1)])
    assert length(way) < 4.5 and all(from_segment((5, 5), a, b) > 0.98 for a, b in pairwise(way))


def test_a_free_spot_is_off_every_base_and_this_side_of_the_wall():
    spot = ground(FARM).free_spot(walls, (10.2, 10.2), [((10.2, 10.2), 1)])
    assert ground(FARM).building_at(spot) == BARN and distance(spot, (10.2, 10.2)) == pytest.approx(1, abs=0.01)


def test_a_template_covers_a_base_that_it_touches():
    square = [(0, 0), (4, 0), (4, 4), (0, 4)]
    assert covered(square, [(4.5, 2)], 0.5) and not covered(square, [(4.6, 2)], 0.5)
    assert gap(square, [(7, 0), (7, 9)]) == 3


def test_a_noise_is_placed_only_roughly():
    assert (vicinity(FARM, (8, 8)), vicinity(FARM, (1, 29))) == ("near the Barn", "to the south-west")


def test_a_piece_is_placed_on_the_table_and_zones_show_only_in_deployment():
    state = table(feature("zone", (0, 0), (30, 5), side="red"))
    assert MEASURED.place(state, (-4, 31)) == {"at": (0, 30)}
    assert in_zone(state, "red", (3, 5)) and not in_zone(state, "red", (3, 6)) and in_zone(state, "blue", (3, 6))
    assert board_of(state).shapes and not board_of(state.after({"clock": Clock(turn=1)})).shapes
