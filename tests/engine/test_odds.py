from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.toy.installing import act
from umpire.engine.commands.charts import chart_odds, roll_chart
from umpire.engine.dice import D6, d, deck, readings
from umpire.engine.errors import BadInput
from umpire.engine.rules import action
from umpire.engine.rules.odds import odds
from umpire.engine.state import Clock

READINGS = [
    readings.total(),
    readings.at_least(5),
    readings.at_most(4),
    readings.count(lambda value: value > 2),
    readings.highest(2),
    readings.lowest(),
    readings.each(lambda value: value % 2),
    readings.faces(),
    readings.total().then(lambda n: n // 3),
]


def fractions(die):
    return {str(outcome): Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


@given(st.sampled_from(READINGS), st.lists(st.integers(2, 6).map(d), min_size=1, max_size=3))
def test_a_spread_agrees_with_brute_force(reading, dice):
    ways = Counter(map(reading.read, product(*(die.faces for die in dice))))
    assert reading.spread(dice) == {value: Fraction(count, ways.total()) for value, count in ways.items()}


def test_a_rule_of_several_rolls_agrees_with_icepool(game):
    async def burst(c):
        hits = await c.roll("hit", D6 * 5, readings.count(lambda value: value >= 3), by=None)
        best = await c.roll("damage", d(8) * hits, readings.highest(2), by=None)
        return str(sum(best))

    expected = (5 @ (icepool.d6 >= 3)).map(lambda hits: icepool.d8.pool(hits).highest(2).sum() if hits else 0)
    found = odds(burst, game.state)
    assert found.exact and found.outcomes == fractions(expected)
    assert list(found.outcomes) == [str(number) for number in range(17)]


def test_cards_are_drawn_without_replacement(game):
    async def pair(c):
        cards = ["ace", "ace", "king", "queen"]
        cards.remove(first := await c.roll("draw", deck("deck", cards), readings.drawn(), by=None))
        return str(first == await c.roll("draw", deck("deck", cards), readings.drawn(), by=None))

    assert odds(pair, game.state).outcomes["True"] == Fraction(1, 6)


def test_a_choice_takes_its_default_and_says_so(game):
    async def gamble(c):
        return "bold" if await c.agrees("dare", "Dare?", by=None, default=True) else "meek"

    assert (odds(gamble, game.state).outcomes, odds(gamble, game.state).assumed) == ({"bold": 1}, ("dare",))


async def many_paths(c):
    return str(sum([await c.roll("die", D6, readings.total(), by=None) for _ in range(5)]) > 17)


async def many_faces(c):
    return str((await c.roll("dice", D6 * 30, readings.faces(), by=None))[0].value > 3)


async def no_last_path(c):
    rolls = 1
    while await c.roll("again", D6, readings.at_least(4), by=None):
        rolls += 1
    return str(rolls == 1)


@pytest.mark.parametrize("even_chance", [many_paths, many_faces, no_last_path])
def test_too_many_paths_are_sampled_and_marked(game, even_chance):
    found = odds(even_chance, game.state)
    assert not found.exact and sum(found.outcomes.values()) == 1 and abs(found.outcomes["True"] - 0.5) < 0.04


def test_a_prompt_shows_its_odds_from_worst_to_best(game):
    act(game, "shoot", "ann", target="bob")
    assert game.view("red").prompt.workings.odds[0].outcomes == (("miss", 0.5), ("graze", 0.25), ("wound", 0.25))


def test_odds_that_fail_do_not_hide_the_prompt(game, caplog):
    async def broken(c):
        raise KeyError("gone")

    @action("guess", "Guess", Clock)
    async def guess(c, clock):
        c.forecast("Odds", broken)
        await c.declare("Guess")

    game.system = replace(game.system, actions=(guess,))
    act(game, "guess")
    assert game.view().prompt.workings.odds == () and "cannot be found" in caplog.text


def test_a_chart_uses_all_its_typed_dice(game, toy):
    assert roll_chart(toy.charts[0], game.state, {"Needs": "5+"}, [5, 3]).outcome == "graze"
    for dice, cause in (([5], "too few"), ([1, 1], "too many"), ([7], "cannot show 7")):
        with pytest.raises(BadInput, match=cause):
            roll_chart(toy.charts[0], game.state, {}, dice)


def test_a_roll_has_at_most_a_hundred_dice(game, toy):
    assert chart_odds(toy.charts[1], game.state, {"dice": 100}).outcomes == fractions(100 @ icepool.Die([0, 1]))
    with pytest.raises(BadInput, match="at most 100"):
        chart_odds(toy.charts[1], game.state, {"dice": 101})
