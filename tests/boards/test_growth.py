"""Work grows no faster than the job. It is counted, never timed."""

import json
import math
import random
import sys
from functools import partial
from itertools import product

import numpy as np
import pytest
import shapely

from tests.benchmarks.limits import SCENARIOS, big_button, grown
from tests.benchmarks.stealth import HUT, PLOT
from umpire.boards.hexes import grid
from umpire.boards.hexes.terrain import HexFeature
from umpire.boards.measured import barrier as barriers
from umpire.boards.measured import rays, shadows
from umpire.boards.measured.barrier import Barrier
from umpire.boards.measured.routes import route
from umpire.boards.measured.terrain import Layout, Terrain
from umpire.boards.plane import length
from umpire.engine.rules import Command
from umpire.storage.catalogue.loading import load_scenario
from umpire.systems.galilee.figures import standing
from umpire.systems.galilee.ground.town import sees

PLAIN = {"routes": [], "events": [], "special_rules": []}


def huts(side):
    plots = product(range(side), repeat=2)
    return Barrier([shapely.linestrings(np.add(HUT, np.multiply(plot, PLOT))) for plot in plots])


def cave(corners):
    turns = np.linspace(0, 2 * math.pi, corners + 1)
    return Barrier([shapely.linestrings(np.column_stack([np.sin(turns), np.cos(turns)]) * 11 + 12)])


def steps(job):
    """The lines of Python that it runs."""
    count = 0

    def trace(frame, event, arg):
        nonlocal count
        count += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        job()
    finally:
        sys.settrace(before)
    return count


@pytest.fixture
def handed(monkeypatch):
    """The length of an argument, for each call of a function."""

    def watch(owner, name, at=0):
        lengths, real = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: lengths.append(np.size(args[at]) // 4 or 1) or real(*args))
        return lengths

    return watch


def test_a_short_route_looks_only_at_the_walls_near_it(handed):
    buffered, counts = handed(barriers, "_turns"), []
    for side in (10, 40):
        way = route(huts(side), (300, 200), (14, 11), (16, 11), 6)
        assert len(way) > 2 and 2 < length(way) < 6
        counts.append(sum(buffered))
        buffered.clear()
    assert counts[0] == counts[1] < 100


def test_routes_by_the_corners_near_them_are_as_short_as_by_all():
    walls, whole, rng = huts(9), huts(9), random.Random(1)
    whole.corners_near = lambda centre, radius: whole.corners
    turned = 0
    for _ in range(40):
        start = rng.uniform(0, 60), rng.uniform(0, 40)
        goal = start[0] + rng.uniform(-4, 4), start[1] + rng.uniform(-4, 4)
        found, best = (route(one, (70, 50), start, goal, 12) or [] for one in (walls, whole))
        assert length(found) == pytest.approx(length(best), abs=0.1)
        turned += len(best) > 2
    assert turned > 10


def test_a_ray_is_tested_only_against_the_segments_in_its_way(handed):
    pairs = handed(rays, "_meetings")
    seen = shapely.Polygon(cave(12_000).outlook((12, 8), 48)[1:])
    assert seen.area == pytest.approx(math.pi * 11**2, rel=0.01)
    assert sum(pairs) < 12_000 * 50 and max(pairs) < 2 * rays.AT_ONCE


def test_a_ray_that_has_been_stopped_meets_no_more_segments(handed):
    rings = Barrier([shapely.Point(0, 0).buffer(radius, quad_segs=2) for radius in range(1, 101)])
    pairs, angles = handed(rays, "_meetings"), np.linspace(0, 6, 1000)
    assert rays.cast(rings.segments, angles, 200).max() < 1.01
    assert sum(pairs) < 10 * len(angles)


def test_a_cone_passes_over_the_walls_that_nearer_ones_hide(handed):
    looked_at, counts = handed(shadows.Shadows, "add", 1), []
    for side in (15, 60):
        assert shapely.Polygon(huts(side).outlook((9, 6), 1000, 0, 180)).area < 3.5 * 2
        counts.append(sum(looked_at))
        looked_at.clear()
    assert counts[1] < 2 * counts[0]


def test_a_crowd_among_many_walls_sees_the_same_with_few_lines_drawn(handed):
    walls, rng = huts(20), random.Random(1)
    points = [(rng.uniform(0, 144), rng.randrange(20) * 4.8 + rng.choice([0.5, 1, 3.9])) for _ in range(200)]
    expected = [[walls.clear(a, b) for b in points[:10]] for a in points]
    drawn = handed(shapely, "linestrings")
    assert walls.clear_between(points, points[:10]).tolist() == expected
    assert np.sum(expected) <= sum(drawn) < 2000 / 5


def scribble(corners):
    rng = random.Random(1)
    wood = {"kind": "woods", "points": [(rng.uniform(0, 24), rng.uniform(0, 24)) for _ in range(corners)]}
    return {"width": 24, "height": 24, "features": [wood]}


def test_a_scribbled_outline_is_refused_before_all_its_crossings_are_found(monkeypatch):
    asked, query = [], shapely.STRtree.query
    monkeypatch.setattr(
        shapely.STRtree, "query", lambda tree, legs, how: asked.append(len(legs)) or query(tree, legs, how)
    )
    with pytest.raises(ValueError, match=r"the woods at 3\.22\d*, 20\.3\d* crosses itself too often"):
        Layout.model_validate(scribble(2400))
    assert sum(asked) < 100


def test_a_few_crossings_are_allowed_and_a_stored_game_may_have_any_number():
    assert Layout.model_validate(scribble(40)).features and Terrain.model_validate(scribble(400)).features


def test_hexside_walls_are_found_from_each_hexs_neighbours():
    def walls(block):
        for kept in (grid.step, grid.position, grid.read_hexes):
            kept.cache_clear()
        return HexFeature(kind="wall", hexes=block, beside=block).hexsides

    cells = grid.read_hexes("A1-E4")
    assert walls("A1-E4") == [(min(a, b), max(a, b)) for b in cells for a in cells if grid.apart(a, b) == 1]
    assert steps(lambda: walls("A1-T20")) < 6 * steps(lambda: walls("A1-J10"))


def test_a_slanting_line_of_hexes_takes_work_by_its_length():
    grid._passed.cache_clear()
    short, long = (steps(lambda end=end: grid._passed(end)) for end in ((30, 22), (120, 88)))
    assert long < 5 * short


@pytest.mark.parametrize("id", SCENARIOS)
def test_checking_and_starting_a_game_take_work_by_its_size(id, tmp_path):
    def work(pieces):
        file = grown(id, pieces, (25 if "falklands" in id else 8) * pieces)
        (path := tmp_path / "grown.yaml").write_text(json.dumps(file))
        play(load_scenario(path))  # What earlier tests have left in the caches must make no difference.
        return steps(partial(play, load_scenario(path)))

    def play(loaded):
        game = loaded.start(random.Random(0))
        game.view(focus=None if "falklands" in id else ())
        game.act(big_button(game))

    assert work(80) < 4.5 * work(20)


def test_a_full_table_has_room_for_the_zones_that_its_game_adds(monkeypatch):
    monkeypatch.setattr("umpire.boards.measured.terrain.MOST_SEGMENTS", 2)
    wall, zone = ({"kind": kind, "points": [(0, 0), (1, 1)]} for kind in ("wall", "zone"))
    assert Layout(width=9, height=9, features=[wall, wall, zone, zone])
    for features in ([wall] * 3, [zone] * 101):
        with pytest.raises(ValueError, match="a table holds at most"):
            Layout(width=9, height=9, features=features)


def test_galilees_hidden_movement_looks_in_batches_and_only_at_what_has_changed(handed):
    loaded = load_scenario("galilee/street-fight")
    one_of_each = list({one.side: one for one in loaded.scenario.pieces if one.at}.values())
    pieces = [
        {"id": f"u{n}-{at}", "profile": one.profile, "side": one.side, "at": (10 + 20 * at, 1 + 1.5 * n)}
        for at, one in enumerate(one_of_each)
        for n in range(30)
    ]
    wall = [{"kind": "wall", "points": [(20, top), (20, bottom)]} for top, bottom in ((0, 1), (1.2, 48))]
    table = {"width": 40, "height": 48, "features": wall}
    changed = loaded.changed({"table": table, "pieces": pieces, "options": {"hidden-movement": "on"}, **PLAIN})
    drawn = handed(shapely, "linestrings")
    game = changed.start(random.Random(0))
    assert len(drawn) < 2 * len(pieces)
    drawn.clear()
    game.act(Command("sync", "u9-0", {"at": (19.9, 1.1)}))
    assert 30 <= sum(drawn) < 2 * len(pieces)
    figures = standing(game.state)
    expected = [any(sees(game.state, a.place, b.place) for b in figures if b.side != a.side) for a in figures]
    assert [one.seen_on_map for one in figures] == expected and 2 < sum(expected) < len(pieces)
