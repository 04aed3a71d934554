"""The computer keeps to the rules where nothing would refuse it, and wastes no order."""

import random

import pytest

from tests.systems.steelrift.arena import arena, duel, hev, model, square
from umpire.boards.plane import distance
from umpire.bots.autoplay import take_step
from umpire.bots.planner import Planner
from umpire.engine.rules.driver import Done

ALONE = {"b-spare": None}


def blues_go(game, seed=0):
    """The actions that the computer takes before the go passes to red."""
    players, taken = {side: Planner(random.Random(seed)) for side in game.state.sides}, []
    while game.state.clock.side == "blue":
        done = take_step(game.game, players)
        assert isinstance(done, Done)
        taken.append(done.account.command.action)
    return taken


@pytest.mark.parametrize("measuring", ["map", "tape"])
def test_it_does_not_charge_further_than_rough_ground_allows(measuring):
    game = duel("melee-weapon", gap=11, terrain=[square("rubble", 18, 18, 17)], **ALONE)
    game.act("settings", measuring=measuring)
    assert "move" in blues_go(game) and distance(game["b"].at, (18, 24)) <= 5


@pytest.mark.parametrize("measuring", ["map", "tape"])
def test_each_model_of_its_squadron_keeps_to_its_own_move(measuring):
    game = arena(
        b=model("recon-vehicle", (18, 34)), b2=model("engineering-vehicle", (20, 34)), b3=hev((1, 35)), **ALONE
    )
    game.act("settings", measuring=measuring)
    assert "move" in blues_go(game) and 0 < distance(game["b2"].at, (20, 34)) <= 8.01


@pytest.mark.parametrize("measuring", ["map", "tape", "none"])
def test_a_lock_is_followed_by_the_shot(measuring):
    game = duel("auto-cannon", "missiles", facing=0, scenario={"mission": "quadrants"}, **ALONE)
    game.act("settings", measuring=measuring)
    game.act("lock-on", "b", target="r")
    assert blues_go(game) == ["engage"]


def test_a_crippled_hev_spends_its_one_order_on_the_shot():
    game = duel("auto-cannon", "missiles", facing=0, **ALONE)
    game.adjust("b", structure=1)
    assert blues_go(game) == ["engage"]


def test_it_does_not_redline_for_weapons_that_the_marker_would_silence():
    game = duel(*["particle-cannon"] * 3, **ALONE)
    game.act("hold", "b")
    game.act("hold", "r-spare")
    assert blues_go(game) == ["pass"]


def test_a_hunkered_hev_does_not_rise_to_lock_on():
    game = duel("auto-cannon", **ALONE)
    game.act("settings", measuring="none")
    game.adjust("b", motive="multi-limbed", hunkered=True)
    assert blues_go(game) == ["engage", "end-activation"] and game["b"].hunkered


def test_a_bunker_with_no_squad_gives_no_command():
    game = arena(b=model("bunker", (3, 33)), **ALONE)
    assert blues_go(game) == ["hold"]
