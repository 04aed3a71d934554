"""Terrain on upper floors."""

import pytest

from ui.editor.model.shapes import feature_at, on_floor
from umpire.boards.measured.terrain import Feature

HOUSE = Feature(kind="building", points=((0, 0), (10, 10)), levels=2)
INSIDE, SIDE, OUTSIDE = ((5, 0), (5, 10)), ((2, 10), (4, 10)), ((20, 0), (20, 10))


@pytest.mark.parametrize(
    ("kind", "points", "shown", "level"),
    [
        ("wall", INSIDE, 1, 1),
        ("wall", INSIDE, 0, 0),
        ("wall", OUTSIDE, 1, None),
        ("window", SIDE, 1, 1),
        ("window", SIDE, 0, None),
        ("stairs", ((1, 1), (3, 3)), 1, None),
    ],
)
def test_what_is_drawn_in_a_tall_building_is_on_the_floor_that_is_shown(kind, points, shown, level):
    assert on_floor([HOUSE], Feature(kind=kind, points=points), shown).level == level


def test_a_click_selects_the_wall_of_the_floor_that_is_shown():
    features = [HOUSE, *(Feature(kind="wall", points=INSIDE, level=level) for level in (0, 1))]
    assert [feature_at(features, (5, 5), 0.1, level) for level in (0, 1)] == [1, 2]
