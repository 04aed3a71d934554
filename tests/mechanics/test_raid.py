"""The shared mechanics, played through a game that has no rules of its own."""

import random

import pytest

from tests.toy.raid import SYSTEM, VICTORY
from umpire.bots.autoplay import play_out
from umpire.bots.random_player import RandomPlayer
from umpire.engine.errors import BadInput
from umpire.engine.scene import Chip
from umpire.mechanics.deployment import as_placed


def goes(game, number):
    for _ in range(number):
        game.act("done")
    clock = game.state.clock
    return clock.turn, clock.phase, clock.side


def test_three_sides_deploy_and_then_take_each_phase_in_turn(raid):
    game = raid()
    assert [goes(game, number) for number in (0, 1, 1, 1, 2, 1, 3)] == [
        (0, "deploy", "red"),
        (0, "deploy", "blue"),
        (0, "deploy", "green"),
        (1, "move", "red"),
        (1, "move", "green"),
        (1, "shoot", "red"),
        (2, "move", "red"),
    ]
    assert "Turn 2 begins." in game.told("everyone")


def test_a_side_deploys_in_its_zone_until_its_go_has_passed(raid):
    game = raid()
    assert game.refused("deploy", "ash", path=[(2, 5)]) == "set-up"
    game.act("deploy", "ash", path=[(5, 3)])
    game.act("deploy", "cedar", path=[(20, 20)])
    goes(game, 1)
    assert game.refused("deploy", "ash", path=[(6, 3)]) == "set-up"
    game.act("deploy", "birch", path=[(9, 20)])
    assert [game[id].at for id in ("ash", "birch", "cedar")] == [(5, 3), (9, 20), (20, 20)]


def test_a_move_goes_round_a_wall_within_its_reach_and_stays_on_the_table(raid):
    game = raid(ash=(22, 3))
    goes(game, 3)
    assert game.refused("move", "ash", path=[(23, 5)]) == "move"
    assert game.refused("move", "ash", path=[(25, 3)]) == "move"
    game.act("move", "ash", path=[(17, 5)])
    assert game["ash"].at == (17, 5)


def test_a_sketch_refuses_nothing_for_where_it_is_but_the_edge_of_the_table(raid):
    game = raid()
    game.act("settings", measuring="tape")
    game.act("deploy", "ash", path=[(2, 20)])
    goes(game, 3)
    assert game.refused("move", "ash", path=[(25, 3)]) == "move"
    game.act("move", "ash", path=[(23, 3)])


def test_only_its_own_side_knows_of_a_hidden_piece_or_reads_what_it_does(raid):
    game = raid()
    goes(game, 3)
    game.act("move", "ash", path=[(2, 7)])
    assert [bool(game.token("ash", side)) for side in ("red", "blue", "everyone")] == [True, False, False]
    goes(game, 3)
    game.act("shoot", "ash", target="birch", dice=[4])
    assert game.told("red").endswith("Ash fires: Birch falls.")
    assert game.told("green").endswith("Birch falls.") and "Ash" not in game.told("green")
    assert [(fact.name, fact.value) for fact in game.game.log("red")[-1].why] == [("From ambush", "+1")]


def test_a_piece_shows_its_squad_its_statuses_and_the_umpires_own_labels(raid):
    game = raid()
    goes(game, 3)
    game.act("move", "ash", path=[(3, 3)])
    game.adjust("ash", statuses=["muddy"])
    assert game.token("ash", "blue").squad == "red gang"
    assert game.token("ash", "blue").chips == (Chip("acted"), Chip("muddy", on_table=True))
    goes(game, 3)
    assert game.token("ash").chips == (Chip("muddy", on_table=True),)


@pytest.mark.parametrize(
    ("ash", "winner", "verdict"),
    [((2, 2), "blue", "Victory to Blue: the points are 1 to 0 to 0."), ((11, 11), None, "A draw")],
)
def test_an_objective_scores_for_the_one_side_that_is_in_it(raid, ash, winner, verdict):
    game = raid(ash=ash, birch=(13, 13))
    goes(game, 15)
    assert game.state.clock.winner == winner and game.state.clock.verdict.startswith(verdict)


def test_the_last_side_standing_wins_whatever_the_points(raid):
    game = raid(birch=(13, 13))
    game.adjust("cedar", down=True)
    assert not game.state.clock.over and VICTORY.wiped_out(game.state) == ["green"]
    game.adjust("birch", down=True)
    assert game.state.clock.verdict == "Victory to Red: nobody else is left."


def test_a_piece_cannot_take_an_id_that_the_game_uses(raid):
    with pytest.raises(BadInput, match="'terrain' is reserved"):
        as_placed(raid().state, SYSTEM.placement(id="terrain", profile="raider"))


@pytest.mark.parametrize("seed", range(3))
def test_random_players_finish_it(raid, seed):
    game = raid().game
    assert play_out(game, {side: RandomPlayer(random.Random(seed)) for side in game.state.sides})
