"""The computer keeps the rules where nothing would stop it, and wastes nothing."""

import random

import pytest

from tests.scripted import Scripted
from tests.systems.galilee.streets import HOUSE, apart, initiative, line, street
from umpire.boards.plane import length
from umpire.bots.planner import Planner
from umpire.engine.commands.offers import offers
from umpire.systems.galilee import SYSTEM


def choice(game, seed=0):
    side = game.state.clock.side
    known = SYSTEM.known(game.state, side)
    available = [offer for offer in offers(SYSTEM, known, side) if not offer.why_not]
    return next(Planner(random.Random(seed)).commands(SYSTEM, known, side, available))


@pytest.mark.parametrize("measuring", ["map", "tape"])
def test_each_action_that_it_spends_on_moving_goes_somewhere_and_not_too_far(measuring):
    game = Scripted.scenario("galilee/street-fight")
    game.act("settings", measuring=measuring)
    game.act("start")
    initiative(game, "red")
    moves = 0
    while (command := choice(game)).action != "end-go":
        before = game[command.actor]
        game.act(command.action, command.actor, **command.args)
        if command.action == "move":
            moves += 1
            actions = game[command.actor].actions_used - before.actions_used
            assert (
                0.9 < length([before.at, *command.args["path"]]) <= actions * (6 if before.id == "flint" else 4) + 0.01
            )
    assert moves >= 4


def test_it_fires_from_a_bipod_that_a_move_would_take_down():
    game = street([line("low-wall", (9, 6), (9, 12))], cairn=(5, 5), ember=apart(9))
    game.adjust("cairn", bipod=True)
    assert {choice(game, seed).action for seed in range(2)} <= {"attack", "aim"}


def test_a_sniper_who_has_fired_keeps_his_line_of_fire():
    game = street([line("wall", (7, 6), (7, 20))], dart=(5, 5), ember=apart(12))
    game.adjust("dart", fired=["main"], actions_used=1)
    assert choice(game).action == "aim"


def test_with_a_tape_it_takes_the_stairs_only_from_beside_them():
    game = street(HOUSE, ["stairs-only"], anchor=(21, 21, 1), ember=(55, 55))
    game.act("settings", measuring="tape")
    assert choice(game).action == "move"
    game.adjust("anchor", at=(27, 28))
    assert choice(game).action == "stairs"


def test_it_shoots_through_a_window_and_not_through_a_wall():
    assert choice(street(HOUSE, anchor=(25, 17), flint=(25, 22, 1))).action in ("attack", "aim", "grenade")
    assert choice(street(HOUSE, anchor=(15, 21), flint=(29, 21))).action == "move"
