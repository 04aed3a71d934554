"""The computer keeps to the rules where nothing would refuse it, and wastes no action."""

import random

import pytest

from tests.systems.mines.skirmish import Z1, acting, area, foe, man, zombie
from umpire.boards.plane import distance
from umpire.bots.autoplay import take_step
from umpire.bots.planner import Planner

BARN = [area("building", (20, 4), (28, 10), name="Barn")]


def step(game, measuring="map"):
    """The next action that the computer takes."""
    game.act("settings", measuring=measuring)
    take_step(game.game, {side: Planner(random.Random(1)) for side in game.state.sides})
    return game.game.history.line[-1].account.command.action


@pytest.mark.parametrize("measuring", ["map", "tape"])
@pytest.mark.parametrize(
    ("terrain", "charges"),
    [([], True), ([area("field", (0, 0), (30, 30))], False), ([area("water", (12, 0), (13, 48))], False)],
)
def test_it_charges_a_zombie_only_if_its_moves_will_get_it_there(measuring, terrain, charges):
    game = acting(man("al", 10, 10), zombie(17, 10, "decaying-dead"), terrain=terrain)
    assert (step(game, measuring) == "close-in") is charges
    assert charges or distance(game["al"].at, game[Z1].at) >= 5


@pytest.mark.parametrize(("kind", "most"), [("brush", 4), ("field", 2)])
def test_with_a_tape_each_move_goes_somewhere_and_no_farther_than_it_may(kind, most):
    terrain = [*BARN, area(kind, (0, 12), (48, 48))]
    game = acting(man("al", 24.2, 40.2), terrain=terrain, victory="clear-objective", objective="Barn")
    for left in (1, 0):
        start = game["al"].at
        assert (step(game, "tape"), game["al"].actions) == ("move", left)
        assert 1 < distance(start, game["al"].at) <= most


def test_a_prone_defender_keeps_his_cover_and_takes_a_long_shot():
    game = acting(foe("bo", 24, 9.5), man("al", 24, 40), terrain=BARN, objective="Barn")
    game.adjust("bo", prone=True)
    assert step(game) == "fire"


def test_a_prone_attacker_gets_up_to_advance():
    game = acting(man("al", 24, 40), terrain=BARN, victory="clear-objective", objective="Barn")
    game.adjust("al", prone=True)
    assert [step(game), step(game)] == ["posture", "move"]
