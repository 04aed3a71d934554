"""Amend in real games, whose turns keep more books than the toy's."""

import random

import pytest

from umpire.bots.autoplay import take_step
from umpire.bots.random_player import RandomPlayer
from umpire.storage.catalogue.loading import load_scenario


@pytest.mark.parametrize("seed", range(2))
def test_a_correction_of_an_earlier_turns_drop_leaves_this_turn_alone(seed):
    rng = random.Random(seed)
    game = load_scenario("hollywood/convoy-ambush").start(rng)
    players, steps = {side: RandomPlayer(rng) for side in game.state.sides}, game.history.line
    while len(drops := [n for n, step in enumerate(steps, 1) if step.account.command.action == "roll-drop"]) < 2:
        assert take_step(game, players)
    before, was = game.state, steps[drops[0] - 1].changes["clock"].side
    for request, _ in list(game.amend(drops[0]).run.asked.values())[:2]:
        game.overrule(request.key, [1 if request.by == was else 6])
    assert game.answer(True).request.name == "misfits"
    game.answer("present")
    assert game.state == before
