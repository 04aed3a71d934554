"""Platoon and Warband as they are shipped, and the computer player of a game from a file."""

import random

import pytest

from tests.language.actions.games import begun, piece, playing
from umpire.bots.autoplay import take_step
from umpire.bots.planner import Planner
from umpire.language.table.teams import points_of
from umpire.storage.catalogue.games import system_named

BLUE = 1
"""The first die in the bag."""


def platoon(*pieces, **more):
    game = begun(system_named("platoon"), *pieces, **more)
    game.act("end-phase", dice=[BLUE])
    return game


def section(id, x, y=10):
    return piece(id, x, y, "rifle-section")


def test_fire_kills_on_a_five_and_four_hits_pin_twice():
    game = platoon(section("bob", 5), section("rex", 20))
    game.act("move", "bob", path=[[6, 10]])
    game.act("fire", "bob", dice=[4, 4, 4, 5, 5, 6, 6, 4, 4, 5, 6, 1])
    assert game["rex"].tracks == {"models": 5, "pins": 2} and game.state.clock.side == "red"
    assert game.refused("move", "rex", path=[[24.5, 10]]) == "move"


@pytest.mark.parametrize(("officer_at", "models", "pins", "x"), [(30, 7, 2, 20), (40, 6, 3, 26)])
def test_a_pinned_unit_tests_its_nerve_with_its_officers_help(officer_at, models, pins, x):
    game = platoon(section("bob", 5), section("rex", 20), piece("roy", officer_at, profile="officer"))
    game.adjust("rex", tracks={"models": 7, "pins": 3})
    game.act("end-phase", dice=[3, 4, BLUE])
    assert (game["rex"].tracks, game["rex"].at) == ({"models": models, "pins": pins}, (x, 10))


def test_a_unit_that_keeps_watch_fires_once_at_whoever_moves():
    game = platoon(section("bob", 5), section("rex", 20))
    game.act("keep-watch", "bob", dice=[1])
    game.act("move", "rex", path=[[19, 10]], dice=[6] + [1] * 6 + [5])
    game.act("move", "rex", path=[[18, 10]], dice=[BLUE])
    assert game["rex"].tracks == {"models": 6, "pins": 1}


def test_the_loser_of_a_fight_drops_his_gold_and_monsters_come_for_the_nearest():
    pieces = piece("bob", 5, profile="thief"), piece("rex", 6.5, profile="captain"), piece("c", 3.5, profile="chest")
    game = begun(system_named("warband"), *pieces, piece("ben", 2, 30, "archer"))
    game.act("end-phase")
    game.adjust("rex", at=[12, 10])
    game.act("loot", "bob", dice=[15])
    assert (game["bob"].tracks["gold"], points_of(game.state, "blue")) == (4, 4)
    game.adjust("rex", at=[6.5, 10])
    game.act("fight", "bob", dice=[2, 10, 90, 180])
    assert game["bob"].out and points_of(game.state, "blue") == 0 and "Purse 1 and Purse 2 appear." in game.told()
    game.act("end-phase", dice=[14, 270])
    assert game["piece-ghoul-1"].at == (10, 18)
    game.act("end-phase", dice=[1])
    assert game["piece-ghoul-1"].at[1] < 13


ATTACKS = """
    actions:
      jab: {target: enemy, require: {range <= 12: ""}, steps: [{roll: hit, at-least: 6}, {lose: {models: hit}}]}
      shoot: {target: enemy, require: {range < 12: ""}, steps: [{roll: x, at-least: 3 + cover}, {lose: {models: x}}]}
"""


def first_move(game):
    command = take_step(game.game, {"blue": Planner(random.Random(1))}).run.attempt.command
    return command.action, command.args


def test_the_computer_takes_the_attack_and_the_target_with_the_best_odds():
    woods = {"kind": "woods", "points": [[9, 8], [13, 12]]}
    game = playing(ATTACKS, piece("bob", 5), piece("rex", 11), piece("roy", 5, 20), features=[woods])
    assert first_move(game) == ("shoot", {"target": "roy"})


def test_the_computer_makes_for_its_objective_and_not_for_a_far_enemy():
    mission = {"places": [{"id": "well", "at": [5, 30]}], "objectives": [{"side": "blue", "hold": "well"}]}
    for more, axis in ((mission, 1), ({}, 0)):
        game = playing(ATTACKS, piece("bob", 10), piece("rex", 45), **more)
        action, args = first_move(game)
        assert action == "move" and args["path"][-1][axis] > 14.5


def test_a_game_from_a_file_has_its_reference_charts_and_kit():
    system = system_named("platoon")
    rules = {one.id: one.text for one in system.own_rules}
    assert "Target is down −1, if the target is down" in rules["fire"] and "the greater of 2" in rules["move"]
    assert [one.id for one in system.charts][:2] == ["fire", "assault"]
    kit = system.kit(platoon(section("bob", 5), section("rex", 20)).state)
    assert set(kit.rules) <= set(rules) and list(kit.templates) == ["Bombard"]
    assert ("Close range", "+1, if range is at most 6") in kit.charts[0].rows
