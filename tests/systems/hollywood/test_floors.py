"""Upper floors and stairs."""

import random

import pytest

from tests.systems.hollywood.playing import end_turn, noise, offer, play, rows, terrain, to_phase
from umpire.boards.measured.floors import Place
from umpire.bots.autoplay import play_out
from umpire.bots.planner import Planner
from umpire.systems.hollywood.ground.sight import sight
from umpire.systems.hollywood.ground.watching import signs_on_the_board
from umpire.systems.hollywood.pieces import Marker

HOUSE = (
    terrain("building", (10, 10), (22, 20), levels=2),
    terrain("stairs", (11, 11), (13, 13)),
    terrain("door", (12, 20), (14, 20)),
    terrain("window", (17, 20), (19, 20), level=1),
)


def upstairs(x, y, **more):
    return {"at": (x, y), "level": 1, **more}


def token(game, audience, id):
    return next((one for one in game.view(audience).scene.tokens if one.id == id), None)


@pytest.mark.rule("hollywood/floors")
def test_a_piece_starts_on_its_floor_if_there_is_one():
    game = play("move", *HOUSE, gi=upstairs(15, 15), gi2=upstairs(30, 30), objective=upstairs(20, 12))
    assert [token(game, "allies", id).level for id in ("gi", "gi2", "objective")] == [1, 0, 1]


@pytest.mark.rule("hollywood/stairs")
def test_the_stairs_take_half_a_move_before_or_after_moving_and_are_quiet():
    game = play("move", *HOUSE, gi=(12, 16), gi2=(12, 12), guard={"at": (50, 2), "facing": 0})
    assert offer(game, "stairs", "gi") is None
    game.act("stairs", "gi2")
    assert game.refused("move", "gi2", path=[(16, 12)]) == "move"
    game.act("move", "gi2", path=[(15, 12)])
    game.act("move", "gi", path=[(12, 13)])
    game.act("stairs", "gi")
    assert (game["gi"].level, game["gi"].at, game["gi2"].level, noise(game)) == (1, (12, 13), 1, 0)
    assert offer(game, "stairs", "gi") == "move"


@pytest.mark.rule("hollywood/stairs")
def test_nobody_walks_out_of_an_upper_window_or_charges_between_floors():
    game = play("move", *HOUSE, gi=upstairs(18, 19), agent=(18, 22))
    assert game.refused("move", "gi", path=[(18, 20.3)]) == "stairs"
    assert game.refused("charge", "gi", target="agent") == "stairs"


@pytest.mark.rule("hollywood/stairs")
def test_one_who_takes_the_stairs_keeps_clear_of_a_known_enemy_and_stumbles_on_a_hidden_one():
    game = play("move", *HOUSE, gi=(12, 12), agent=upstairs(12.5, 12))
    game.act("stairs", "gi")
    assert game["agent"].shown and game["gi"].stopped and game["gi"].at != (12, 12)
    game.game.undo()
    game.adjust("agent", shown=True)
    game.act("stairs", "gi")
    (x, y) = game["gi"].at
    assert ((x - 12.5) ** 2 + (y - 12) ** 2) ** 0.5 >= 1.99 and not game["gi"].stopped


@pytest.mark.rule("hollywood/floors")
def test_another_floor_is_out_of_sight_out_of_reach_and_not_in_the_way():
    game = play("move", *HOUSE, gi=(15, 15), agent=upstairs(17, 15), objective=upstairs(17, 15.5))
    game.act("move", "gi", path=[(17, 15)])
    assert game["gi"].at == (17, 15) and not game["agent"].shown and game.state.all(Marker)


@pytest.mark.rule("hollywood/floors")
@pytest.mark.parametrize(
    ("things", "eye", "seen", "clear"),
    [
        ((), Place((18, 19), 1), Place((18, 40)), True),
        ((), Place((18, 19)), Place((18, 40)), False),
        ((), Place((13, 19), 1), Place((13, 40)), False),
        ((), Place((18, 19), 1), Place((18, 15)), False),
        ([terrain("wall", (0, 23), (40, 23))], Place((18, 19), 1), Place((18, 40)), True),
        ([terrain("wall", (0, 38), (40, 38))], Place((18, 19), 1), Place((18, 40)), False),
        ([terrain("building", (16, 22), (20, 24), levels=2)], Place((18, 19), 1), Place((18, 40)), False),
        ([terrain("wall", (16, 10), (16, 20), level=0)], Place((18, 15), 1), Place((14, 15), 1), True),
        ([terrain("wall", (16, 10), (16, 20), level=1)], Place((18, 15), 1), Place((14, 15), 1), False),
    ],
)
def test_sight_from_upstairs_is_the_same_both_ways(things, eye, seen, clear):
    lines = sight(play("move", *HOUSE, *things).state)
    assert (lines.clear(eye, seen), lines.clear(seen, eye)) == (clear, clear)


@pytest.mark.rule("hollywood/floors")
def test_a_shot_at_an_upper_window_is_measured_on_the_slant_and_passes_over_a_hedge():
    game = play("shoot", *HOUSE, terrain("hedge", (10, 21), (30, 21)), gi=(18, 24), agent=upstairs(18, 19))
    shown = rows(game, "shoot", "gi", target="agent")
    assert shown["Range"].startswith("5″") and "5+" in shown["In the way"] and "3+" not in shown["In the way"]


@pytest.mark.rule("hollywood/floors")
def test_a_blast_stays_on_its_floor():
    game = play("shoot", *HOUSE, gi=upstairs(14, 15), agent=upstairs(19, 15), agent2=(19, 15))
    game.adjust("gi", equipment=["grenade"])
    game.adjust("agent2", shown=True, name="Below")
    assert "Below" not in rows(game, "shoot", "gi", target="agent")["Under the template"]


@pytest.mark.rule("hollywood/floors")
def test_noise_on_another_floor_is_behind_cover():
    game = play("move", *HOUSE, gi=upstairs(12, 15), guard={"at": (18, 15), "facing": 90})
    game.act("move", "gi", path=[(17, 15)])
    assert list(signs_on_the_board(game.state, game["guard"])) == ["near", "cover"]


def test_the_axis_remembers_the_floor_on_which_it_last_saw_someone():
    game = play("move", *HOUSE, gi=upstairs(12, 12), guard=upstairs(18, 12, facing=270))
    game.act("stairs", "gi")
    ghost = token(game, "axis", "gi")
    assert (ghost.ghost, ghost.level, game["gi"].level) == (True, 1, 0)


@pytest.mark.parametrize("measuring", ["tape", "none"])
def test_beside_a_real_table_the_stairs_are_taken_from_anywhere(measuring):
    game = play("move", *HOUSE, gi=(30, 30), measuring=measuring)
    game.act("stairs", "gi")
    assert game["gi"].level == 1
    end_turn(game)
    to_phase(game, "move").act("stairs", "gi")
    assert game["gi"].level == 0


def test_the_computer_opens_a_door_climbs_to_a_captive_and_brings_him_out():
    house = *HOUSE[:2], HOUSE[2] | {"hinged": True, "shut": True}
    rescue = {"side": "allies", "escort": "gi2", "to": "lawn", "wins": True}
    mission = {"turns": 12, "objectives": [rescue], "places": [{"id": "lawn", "at": (13, 23)}]}
    game = play("move", *house, gi=(13, 23), gi2=upstairs(16, 12, captive=True), scenario=mission)
    play_out(game.game, {side: Planner(random.Random(0)) for side in game.state.sides})
    assert game.state.clock.winner == "allies" and "goes down the stairs" in game.told()
