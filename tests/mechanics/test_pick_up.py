"""Pick-up games, for each game that has them."""

import random

import pytest
import shapely

from umpire.boards.hexes.grid import named, position
from umpire.boards.plane import around
from umpire.engine.rules.pick_up import Meeting
from umpire.engine.state import Piece
from umpire.mechanics.pick_up.terrain import LANE, HexScenery, Scenery, clumped, scattered
from umpire.storage.catalogue import pick_up
from umpire.storage.catalogue.loading import load_scenario, load_tables, read_scenario
from umpire.storage.catalogue.saving import write_with_table
from umpire.systems import system_named

GAMES = ["hollywood", "galilee", "falklands", "mines", "steelrift"]
BOX = Scenery("building", "house", 4, 6, doors=True), Scenery("woods", "wood", 4, 7), Scenery("hedge", "hedge", 4, 7)


def parts(id):
    system = system_named(id)
    return system, system.pick_up, load_tables(system)


def fielded(scenario):
    return [one.force for one in pick_up.forces_in(load_scenario(scenario))]


def game_of(id, forces, mission=0, size=0, **more):
    system, rules, tables = parts(id)
    meeting = Meeting(rules.sizes(tables)[size], rules.missions[mission], tuple(forces), **more)
    return pick_up.pick_up_game(system, tables, meeting)


@pytest.mark.parametrize("seed", range(4))
def test_terrain_has_twins_names_lanes_and_keeps_off_what_is_clear(seed):
    clear = [(0, 0), (36, 0), (36, 6), (0, 6)], around((18, 18), 3)
    features = scattered((36, 36), BOX, 8, seed, clear)
    pieces = [one for one in features if one.kind != "door"]
    assert len({one.name for one in pieces}) == len(pieces) == 8
    assert sum(one.kind == "door" for one in features) == 2 * sum(one.kind == "building" for one in pieces) > 0
    laid = {(one.kind, frozenset(one.points)) for one in features}
    assert laid == {(kind, frozenset((36 - x, 36 - y) for x, y in points)) for kind, points in laid}
    shapes = [shapely.MultiPoint(one.points).convex_hull for one in pieces]
    assert all(a.distance(b) >= LANE for a in shapes for b in shapes if a is not b)
    assert not any(shape.intersects(shapely.Polygon(one)) for shape in shapes for one in clear)
    assert features == scattered((36, 36), BOX, 8, seed, clear) != scattered((36, 36), BOX, 8, seed + 1, clear)


@pytest.mark.parametrize("seed", range(4))
def test_hex_terrain_has_twins_and_keeps_out_of_the_ends(seed):
    features = clumped(12, 8, [HexScenery("brush", "gorse", 4), HexScenery("building", "shed", 1)], 6, seed, 2)
    cells = [(one.kind, *position(cell)) for one in features for cell in one.cells]
    assert len(features) == 6 and len({named(*cell[1:]) for cell in cells}) == len(cells)
    assert set(cells) == {(kind, 11 - column, 7 - row) for kind, column, row in cells}
    assert all(2 <= column < 10 for _, column, _ in cells)


@pytest.mark.parametrize("id", GAMES)
def test_every_mission_starts_with_legal_stock_forces_and_can_be_kept(id, tmp_path):
    system, rules, tables = parts(id)
    stock, sizes = pick_up.scenario_forces(system), rules.sizes(tables)
    lists = [[one for one in stock if rules.serves(tables, one.force, side.id)] for side in rules.sides]
    for number in range(max(len(rules.missions), len(sizes))):
        size = sizes[number % len(sizes)]
        forces = [one.force for one in pick_up.best_match(rules, tables, size, *lists)]
        assert forces[0] != forces[1] and not any(any(rules.problems(tables, one, size)) for one in forces)
        loaded = game_of(id, forces, number % len(rules.missions), number % len(sizes), seed=number)
        state = loaded.start(random.Random(0)).state
        assert {one.side for one in state.all(Piece)} >= {side.id for side in rules.sides}
        again = [rules.force_in(tables, loaded.scenario, side.id) for side in rules.sides]
        assert [rules.cost(tables, one) for one in again] == [rules.cost(tables, one) for one in forces]
    write_with_table(tmp_path / "kept.yaml", loaded.scenario)
    assert read_scenario(tmp_path / "kept.yaml").scenario == loaded.scenario


def test_the_shared_missions_score_alike_for_both_sides():
    def aims(mission):
        scenario = game_of("galilee", fielded("galilee/quick-demo"), mission).scenario
        return [(one.side, one.verb, one.place or one.casualties, one.points, one.each) for one in scenario.objectives]

    assert aims(0) == [("blue", "hold", "centre", 1, "turn"), ("red", "hold", "centre", 1, "turn")]
    assert [aim[2:] for aim in aims(1)] == [(id, 1, None) for id in ("west-objective", "centre", "east-objective")] * 2
    assert aims(3)[::2] == [("blue", "hold", "centre", 1, None), ("red", "hold", "centre", 1, None)]
    assert (
        aims(3)[1::2]
        == aims(2)[1::2]
        == [("blue", "casualties", ("red",), 1, None), ("red", "casualties", ("blue",), 1, None)]
    )
    assert aims(2)[::2] == [("blue", "exit", "north-edge", 2, "piece"), ("red", "exit", "south-edge", 2, "piece")]


def test_a_scenarios_force_is_saved_whole_and_listed_again():
    system, rules, tables = parts("steelrift")
    garrison, raiders = pick_up.forces_in(load_scenario("steelrift/burning-horizon"))
    path = pick_up.save_force(system, garrison)
    (saved,) = (one for one in pick_up.saved_forces(system) if one.path == path)
    assert (saved.name, rules.cost(tables, saved.force)) == ("Garrison, from Burning horizon", 150)
    assert [one.name for one in saved.force.hevs] == ["Bastion", "Spider", "Lancer", "Kite"]
    support = saved.force.support
    assert (support.off_table, support.bunker_weapon) == (("artillery-barrage",), "bunker-missile-pack")
    assert (len(support.first_garrison), len(support.second_garrison), len(raiders.force.support.vehicles)) == (6, 6, 5)


def test_a_listed_force_is_priced_numbered_and_held_to_its_side_and_size():
    _, rules, tables = parts("hollywood")
    short = rules.sizes(tables)[0]

    def force(*pieces):
        return rules.force.model(name="Rangers", pieces=pieces)

    def problems(*pieces):
        return " ".join(rules.problems(tables, force(*pieces), short))

    assert problems({"profile": "gi", "number": 10}) == ""
    assert problems({"profile": "gi", "number": 11}) == "The force is 165 points, and Short games allow 150."
    assert "mixes the two sides" in problems({"profile": "gi"}, {"profile": "baron"})
    assert "no profile 'jeep-driver'" in problems({"profile": "jeep-driver"})
    assert "no weapon 'sling'" in problems({"profile": "gi", "weapon": "sling"})
    assert "at least one piece" in problems()
    rangers = force({"profile": "gi", "number": 2, "name": "Ranger"})
    assert [rules.serves(tables, rangers, side) for side in ("allies", "axis")] == [True, False]
    scenario = game_of("hollywood", [rangers, fielded("hollywood/sentry-post")[1]]).scenario
    assert [(one.name, one.label) for one in scenario.pieces[:2]] == [("Ranger 1", "R1"), ("Ranger 2", "R2")]
    assert scenario.title == "Rangers v Axis"


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ({"profile": "sergeant"}, 9),
        ({"profile": "para-squad"}, 14),
        ({"profile": "para-squad", "weapons": ["l7a2", "blowpipe"], "number": 2}, 38),
        ({"profile": "scorpion"}, 34),
    ],
)
def test_a_falklands_counter_is_priced_by_its_values(line, points):
    _, rules, tables = parts("falklands")
    assert rules.cost(tables, rules.force.model(pieces=[line])) == points


def test_sides_keep_their_own_names_when_the_forces_would_confuse_them():
    blue, red = fielded("galilee/quick-demo")
    for forces in ((red, blue), (blue, blue)):
        assert [one.name for one in game_of("galilee", forces).scenario.sides] == ["Blue", "Red"]
    names = [one.name for one in game_of("galilee", (blue, blue)).scenario.pieces]
    assert names == ["Blue Anchor", "Blue Brook", "Red Anchor", "Red Brook"]


@pytest.mark.parametrize(
    "scenario", ["hollywood/sentry-post", "galilee/quick-demo", "falklands/farm-patrol", "mines/farmhouse"]
)
def test_any_games_force_can_be_printed_alone(scenario):
    loaded = load_scenario(scenario)
    *_, mustered = pick_up.forces_in(loaded)
    alone, side = pick_up.on_parade(loaded.system, loaded.tables(), mustered.force)
    pieces = alone.start().state.all(Piece)
    assert [one.side for one in pieces] == [side] * len(mustered.force.pieces)
