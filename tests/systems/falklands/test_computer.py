"""The computer keeps to the rules, even where a tape would let it break them."""

import random

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import Fight, fight
from umpire.bots.autoplay import take_step
from umpire.bots.planner import Planner


def step(game):
    take_step(game.game, {side: Planner(random.Random(1)) for side in game.state.sides})
    return game.game.history.line[-1].account.command


def test_with_a_tape_each_move_goes_somewhere_and_would_be_allowed_on_the_map():
    game, moves = Fight.scenario("falklands/night-ridge"), 0
    game.act("settings", measuring="tape")
    game.act("begin")
    for _ in range(24):
        before, command = game.state, step(game)
        if command.action == "move" and not game[command.actor].out:
            unit, moves = game[command.actor], moves + 1
            assert unit.hex != before[unit.id].hex or "halts" in game.told()
            cost = next(line.text for line in game.game.history.line[-1].account.lines if line.text.endswith(" MP."))
            assert int(cost.split()[-2]) + before[unit.id].spent <= (20 if unit.turret is not None else 6)
    assert moves >= 4


@pytest.mark.rule("falklands/double-time")
def test_even_with_a_tape_a_squad_that_loses_its_leader_loses_his_pace():
    game = fight(p="para-squad C1", lt="sergeant C1", a="army-squad C7")
    game.act("settings", measuring="tape")
    game.move("p", "B6", reaction=Each("a"), dice=[3, 3, 6, 2])
    assert game["lt"].shaken and game["p"].hex[1:] in ("4", "5")


@pytest.mark.parametrize("measuring", ["map", "tape"])
def test_it_keeps_its_objective_and_takes_a_good_shot(measuring):
    game = fight("building C4", p="para-squad C3", a="army-squad C4 mg", scenario={"objectives": "C4"})
    game.act("settings", measuring=measuring)
    game.hand_to("argentine")
    assert step(game).action == "fire" and game["a"].hex == "C4"


def test_with_a_tape_it_searches_a_hex_that_it_can_see():
    game = fight("building C5,C9", m="milan-team C1", scenario={"objectives": "C9, C5"})
    game.act("settings", measuring="tape")
    ideas = game.game.system.tactics.ideas(game.known("british"), game["m"])
    assert [idea.args["hex"] for idea in ideas if idea.action == "spot"] == ["C5"]
