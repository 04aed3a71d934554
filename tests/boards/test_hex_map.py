"""The hex map, checked against plain geometry."""

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from umpire.boards.hexes import grid
from umpire.boards.hexes.board import drawn
from umpire.boards.hexes.ground import HexGround
from umpire.boards.hexes.routes import Routes
from umpire.boards.hexes.terrain import HexLayout

GROUND = HexGround(HexLayout(columns=9, rows=9))
HEXES = st.sampled_from(GROUND.hexes)


@pytest.mark.rule("falklands/hex-grid")
def test_neighbours():
    assert sorted(GROUND.beside("C6")) == ["B5", "B6", "C5", "C7", "D5", "D6"]


def test_blocks_are_read_as_people_type_them():
    assert grid.read_hexes("d3 – c2; 10F5,aa1") == ("C2", "C3", "D2", "D3", "F5", "AA1")


@pytest.mark.parametrize(
    ("feature", "message"),
    [({"hexes": "C"}, "not a hex"), ({"hexes": "D1"}, "off the map"), ({"kind": "wall", "hexes": "A1"}, "beside")],
)
def test_a_bad_feature_is_explained(feature, message):
    with pytest.raises(ValidationError, match=message):
        HexLayout(columns=3, rows=3, features=[{"kind": "rough"} | feature])


@given(HEXES, HEXES)
def test_a_line_crosses_the_hexes_that_it_is_drawn_through(a, b):
    line = shapely.LineString([grid.centre(a), grid.centre(b)])
    inside = {hex for hex in GROUND.hexes if shapely.Polygon(grid.corners(hex)).buffer(-0.005).intersects(line)}
    assert {hexes[0] for hexes in grid.between(a, b) if len(hexes) == 1} == inside - {a, b}
    assert grid.between(a, b) == grid.between(b, a)[::-1]
    for side in ((hex, near) for hex in GROUND.within("E5", 2) for near in GROUND.beside(hex) if a != b):
        assert grid.touches(a, b, side) == (shapely.LineString(grid.hexside(*side)).distance(line) < 0.005)


@given(HEXES, HEXES)
def test_distance_is_the_fewest_steps(a, b):
    routes = Routes(a, lambda hex: [(near, 1) for near in GROUND.beside(hex)])
    assert len(routes.to(b)) == grid.apart(a, b)


@given(st.tuples(st.floats(-5, 25), st.floats(-5, 25)))
def test_a_point_finds_the_nearest_hex(point):
    def gap(hex):
        return shapely.Point(point).distance(shapely.Point(grid.centre(hex)))

    assert gap(GROUND.at(point)) == pytest.approx(min(map(gap, GROUND.hexes)))


def test_a_map_is_drawn_with_a_straight_road_and_whole_buildings():
    features = [
        {"kind": "road", "hexes": "A2-E2"},
        {"kind": "building", "hexes": "B1-D1"},
        {"kind": "hill", "hexes": "A1"},
    ]
    board = drawn(HexLayout(columns=5, rows=3, features=features))
    road, building = board.shapes
    assert len({y for _, y in road.points}) == 1 and {0, board.width} <= {x for x, _ in road.points}
    assert building.closed and [cell.name for cell in board.cells if cell.level] == ["A1"]
