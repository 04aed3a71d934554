from itertools import cycle

import pytest

from tests.odds_shown import assert_odds_hold
from umpire.engine.rules import Command

SHOT = Command("shoot", "ann", {"target": "bob"})


def result(done):
    return done.account.lines[-1].text.rpartition(" ")[2].rstrip(".")


def test_the_odds_of_a_shot_are_those_of_playing_it(game):
    assert_odds_hold(game, SHOT, result)


def test_odds_that_leave_a_roll_out_are_caught(game):
    with pytest.raises(AssertionError, match="but played"):
        assert_odds_hold(game, SHOT, lambda done: result(done).replace("graze", "wound"))


def test_odds_that_are_twice_the_truth_are_caught_in_few_plays(game):
    grazes = cycle(["graze", "miss"])

    def half_of_the_grazes_miss(done):
        return next(grazes) if result(done) == "graze" else result(done)

    with pytest.raises(AssertionError, match="but played"):
        assert_odds_hold(game, SHOT, half_of_the_grazes_miss, plays=100)
