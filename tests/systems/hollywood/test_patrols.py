"""Patrol routes, and what a scenario's own events do in this game."""

import pytest

from tests.systems.hollywood.playing import HUT, end_turn, noise, offer, play, to_phase
from umpire.engine.commands.running import advance
from umpire.engine.rules import Attempt, Command
from umpire.systems.hollywood.lookups import mission

BEAT = {"routes": [{"who": "guard", "through": [(22, 20), (22, 10)], "loop": True}]}
POST = {"at": (20, 20), "facing": 0}


def next_guards_phase(game):
    end_turn(game)
    return to_phase(game, "guards")


@pytest.mark.rule("hollywood/patrol-routes")
def test_a_quiet_guard_walks_three_inches_of_his_route_in_place_of_a_drift():
    game = play("guards", guard=POST, scenario=BEAT)
    game.act("roll-guards")
    assert (game["guard"].at, game["guard"].facing) == ((22, 19), 0) and offer(game, "drift", "guard")
    assert "Route" in game.view("axis").json().decode() and "Route" not in game.view("allies").json().decode()
    for _ in range(4):
        next_guards_phase(game).act("roll-guards")
    assert (game["guard"].at, game["guard"].facing) == ((22, 13), 180)


@pytest.mark.rule("hollywood/patrol-routes")
def test_the_reaction_table_turns_him_off_his_route_until_all_is_quiet():
    game = play("guards", guard=POST | {"facing": 270}, scenario=BEAT, noise=[(20, 25)])
    game.act("roll-guards", dice=[5])
    assert game["guard"].at == (14, 20)
    next_guards_phase(game).act("roll-guards")
    assert (game["guard"].at, game["guard"].facing) == ((17, 20), 90)


@pytest.mark.rule("hollywood/patrol-routes")
def test_a_guard_who_yawns_keeps_to_his_route():
    game = play("guards", guard=POST, gi=(10, 5), scenario=BEAT)
    game.act("roll-guards", dice=[1])
    assert game["guard"].at == (22, 19)


def test_a_route_goes_round_a_building_and_ends_unless_it_loops():
    game = play(
        "guards", *HUT, guard={"at": (4, 6), "facing": 0}, scenario={"routes": [{"who": "guard", "through": [(12, 6)]}]}
    )
    game.act("roll-guards")
    assert game["guard"].at[1] < 5
    for _ in range(3):
        next_guards_phase(game).act("roll-guards")
    assert game["guard"].at == pytest.approx((12, 6), abs=1)
    next_guards_phase(game).act("roll-guards")
    assert offer(game, "drift", "guard") == ""


def test_with_no_positions_the_umpire_is_told_to_move_him():
    game = play("guards", guard=POST, scenario=BEAT, measuring="none")
    game.act("roll-guards")
    assert any("3″ along his route" in line for line in game.checklist())


def test_an_event_makes_noise_and_raises_the_alarm_which_brings_on_a_car_with_its_driver():
    events = [
        {"when": {"enters": "yard"}, "do": {"cause": "noise", "times": 2}},
        {"when": {"leaves": "yard"}, "do": {"cause": "alarm"}},
        {"when": "alarm", "do": {"arrive": "car"}},
    ]
    scenario = {"places": [{"id": "yard", "at": (10, 40), "radius": 1}], "events": events}
    game = play("move", guard=POST, gi=(10, 42), car=(40, 5), agent={"aboard": "car"}, scenario=scenario)
    game.act("move", "gi", path=[(10, 40)])
    assert noise(game) == 2 and "car" not in game and "agent" not in game
    game.act("sync", "gi", at=(10, 44))
    assert mission(game.state).alarm and game["agent"].aboard == "car" and game["agent"].alerted


def test_the_enemy_cannot_read_a_reserve_that_enters_at_its_edge():
    game = play("drop", gi=(10, 42), heavy={"arrives": 3})
    assert b"Heavy" in game.view("axis").json() and b"Heavy" not in game.view("allies").json()


def test_a_passenger_whose_vehicle_has_gone_arrives_on_foot():
    events = [{"when": {"turn_begins": 2}, "do": {"arrive": "agent"}}]
    game = play("move", gi=(10, 42), car=(40, 5), agent={"aboard": "car", "at": (41, 9)}, scenario={"events": events})
    game.act("remove", "car")
    end_turn(game)
    assert (game["agent"].aboard, game["agent"].at) == (None, (41, 9))


def test_the_guards_can_be_tried_on_what_the_axis_knows():
    game = play("guards", guard=POST, scenario=BEAT)
    known = game.game.system.known(game.state, "axis")
    tried = advance(game.game.system, known, Attempt(Command("roll-guards")), lambda *_: None)
    assert tried.run.context.state["guard"].at == (22, 19)
