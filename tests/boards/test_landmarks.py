import random
import re

import pytest

from tests.boards.test_measured_ground import FARM, feature, table
from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.landmarks import REACH, landmarks
from umpire.boards.plane import ahead, distance
from umpire.storage.catalogue.loading import load_scenario

POINTS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]


@pytest.mark.parametrize(
    ("point", "facing", "words"),
    [
        ((15, 24), 0, "4″ south of the south door of the Barn, facing it"),
        ((8, 10), 180, "2″ west of the north-west corner of the Barn, facing south"),
        ((6, 8.5), None, "1.5″ north and 4″ west of the north-west corner of the Barn"),
        ((20, 10), None, "at the north-east corner of the Barn"),
        ((29, 2), None, "1″ from the east edge and 2″ from the north"),
    ],
)
def test_a_place_is_given_from_a_landmark(point, facing, words):
    assert MEASURED.landmark(FARM, point, facing) == words


def test_a_move_is_given_from_the_figure():
    assert MEASURED.way(FARM, (11.5, 23.5), (15, 20)) == "5″ north-east, to the south door of the Barn"
    assert MEASURED.way(FARM, (1, 1), (3, 8)) == "7″ south and 2″ east"
    assert MEASURED.way(FARM, (1, 1), (1.2, 1)) == ""


def test_a_door_is_named_for_the_wall_that_it_is_in_and_not_for_the_road():
    track = feature("road", (23, 14), (23, 29), name="Track")
    state = table(track, feature("building", (2, 10), (28, 14), name="Shed"), feature("door", (22, 14), (24, 14)))
    assert MEASURED.landmark(state, (23, 15), None) == "1″ south of the south door of the Shed"


def test_one_of_several_is_no_landmark():
    crate, other = feature("crate", (4, 4), (5, 5)), feature("crate", (24, 24), (25, 25))
    assert MEASURED.landmark(table(crate), (6.5, 4.5), None) == "2″ east of the middle of the crate"
    assert MEASURED.landmark(table(crate, other), (6.5, 4.5), None) == "6.5″ from the west edge and 4.5″ from the north"
    doors = (feature("door", (x, 14), (x + 2, 14)) for x in (10, 16))
    assert "door" not in MEASURED.landmark(table(feature("building", (2, 10), (28, 14)), *doors), (11, 15), None)


def walked(start, words):
    for length, towards in re.findall(r"([\d.]+)″ ([a-z-]+)", words):
        start = ahead(start, 45 * POINTS.index(towards), float(length))
    return start


def found(layout, words):
    """Where someone with a tape ends up. The landmark's name must fit exactly one place."""
    if edges := re.fullmatch(r"([\d.]+)″ from the (\w+) edge and ([\d.]+)″ from the (\w+)", words):
        x, y = float(edges[1]), float(edges[3])
        return x if edges[2] == "west" else layout.width - x, y if edges[4] == "north" else layout.height - y
    legs, name = re.fullmatch(r"(at|.*?″ [a-z-]+ of) (.*)", words).groups()
    [anchor] = [at for called, at in landmarks(layout) if called == name]
    assert distance(anchor, walked(anchor, legs)) < REACH + 0.5
    return walked(anchor, legs)


@pytest.mark.parametrize("id", ["mines/farmhouse", "hollywood/secret-base", "galilee/street-fight"])
def test_following_the_words_lands_within_half_an_inch(id):
    state, rng = load_scenario(id).start().state, random.Random(1)
    layout = state["terrain"]
    for _ in range(300):
        start, end = ((rng.uniform(0, layout.width), rng.uniform(0, layout.height)) for _ in range(2))
        assert distance(found(layout, MEASURED.landmark(state, end, None)), end) <= 0.5
        assert distance(walked(start, MEASURED.way(state, start, end)), end) <= 0.5
