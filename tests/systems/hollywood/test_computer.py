"""The computer keeps to the rules even where nothing would refuse it."""

import random

import pytest

from tests.systems.hollywood.playing import noise, play, terrain
from umpire.boards.plane import distance
from umpire.bots.autoplay import take_step
from umpire.bots.planner import Planner


def computer_moves(game, measuring="map"):
    game.act("settings", measuring=measuring)
    players = dict.fromkeys(("allies", "axis"), Planner(random.Random(1)))
    while game["clock"].phase == "move" and not game["clock"].over:
        take_step(game.game, players)
    return game


@pytest.mark.parametrize("measuring", ["map", "tape"])
def test_it_does_not_leave_the_table_from_more_than_a_move_away(measuring):
    game = play("move", scenario={"victory": {"goal": "diary"}}, gi=(9, 30))
    game.adjust("gi", has_diary=True)
    assert 2.9 <= computer_moves(game, measuring)["gi"].at[0] < 9


@pytest.mark.parametrize("measuring", ["map", "tape"])
def test_it_does_not_charge_further_than_difficult_ground_allows(measuring):
    game = play("move", terrain("marsh", (0, 0), (30, 30)), werebear=(40, 40), hellboy=(10, 16), agent=(10, 10))
    game.adjust("hellboy", equipment=["hellfist"])
    assert distance(computer_moves(game, measuring)["hellboy"].at, (10, 16)) <= 3.1


@pytest.mark.parametrize("measuring", ["map", "tape"])
def test_it_owns_up_to_running(measuring):
    hurry = {"victory": {"goal": "entrance"}, "turns": 3}
    game = play("move", scenario=hurry, gi=(10, 30), entrance=(10, 14), guard={"at": (50, 2), "facing": 0})
    assert computer_moves(game, measuring)["gi"].ran and noise(game) == 1


def test_by_tape_it_owns_up_to_driving_too_fast_to_fire():
    escape = {"victory": {"goal": "escape", "quarry": "baron", "exits": ["east"]}}
    game = play("move", side="axis", scenario=escape, car=(10, 20), baron={"aboard": "car"})
    assert 18 < computer_moves(game, "tape")["car"].at[0] <= 22 and game["baron"].barred == "vehicle-move"


@pytest.mark.parametrize("gunman", ["larkin", "bragg"])
def test_it_stands_still_for_a_shot_that_moving_would_spoil(gunman):
    game = play("move", agent=(10, 10), **{gunman: (10, 26)})
    assert not computer_moves(game)[gunman].moved


def test_it_does_not_shuffle_on_the_spot():
    game = play("move", agent=(10.25, 10.25), gi=(10.3, 14.9))
    game.adjust("gi", equipment=["luger"])
    gi = computer_moves(game)["gi"]
    assert not gi.moved or distance(gi.at, (10.3, 14.9)) >= 1
