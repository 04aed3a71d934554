"""At a real table: an Engage as one number, and a turn that needs no entry but its attacks."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.scripted import Each
from tests.systems.steelrift.arena import duel, health, offered
from tests.systems.steelrift.test_table import broken, jobs, read_aloud
from umpire.engine.commands.marking import marked

pytestmark = pytest.mark.rule("steelrift/one-handful")


def table(*kit, **more):
    game = duel(*kit, **more)
    game.act("settings", measuring="none")
    return game


def pools(game):
    return [(len(one.field.dice), one.field.good[0]) for one in game.asked if one.name == "defence"]


@pytest.mark.parametrize(("lots", "left"), [([1, 1], (6, 6)), ([5, 1], (6, 5))])
def test_the_failed_dice_fall_to_the_weapons_by_lot(lots, left):
    game = table("missiles", "laser")
    game.mark("attack", "b", target="r", dice=[1, 3, 4, 4, 5, 6, *lots])
    assert pools(game) == [(6, 4)] and health(game, "r") == left
    assert ("AP: 1 by Laser." in read_aloud(game)[0]) == (left == (6, 5))
    assert game["b"].fired == {"missiles": 1}


def test_a_weapon_has_the_odds_of_its_own_roll():
    """Of two failures among five dice, the Rail Gun's one die is as likely to be one as any other."""
    game, pierced = table("missiles", "rail-gun"), Counter()
    for lots in product(range(1, 6), range(1, 5)):
        kinetic = [1] * (lots[0] == 5 or lots[1] == 4)
        game.mark("attack", "b", target="r", dice=[1, 1, 6, 6, 6, *lots, *kinetic])
        pierced[game["r"].structure < game["r"].full_structure] += 1
        game.game.undo()
    assert Fraction(pierced[True], pierced.total()) == Fraction(2, 5)


def test_the_lot_is_never_asked_of_a_person():
    game = table("missiles", "laser")
    game.game.prefer("typed-dice", ["blue", "red", "umpire"])
    game.game.act(marked(game.game.system, game.state, "attack", ["b"], "r"))
    game.game.roll_ahead({"count": 4})
    assert not game.game.waiting and game["r"].armour == game["r"].full_armour - 2


def test_a_weapon_that_needs_another_number_is_rolled_apart():
    game = table("missiles", "shot-cannon", "laser")
    game.mark("attack", "b", target="r", range=5, dice=[6] * 14)
    assert pools(game) == [(6, 4), (8, 5)]


def test_a_pool_that_an_earlier_weapon_has_changed_is_rolled_again():
    game = table("particle-cannon", "missiles", target=["submunitions"])
    game.mark("attack", "b", target="r", range=10, dice=[1, 6, 6, 6, 6, 6, 1, 6, 1, 1, 1, 6])
    assert pools(game) == [(6, 4), (4, 4)] and game["r"].armour == game["r"].full_armour - 4


def test_weapon_by_weapon_is_a_chip_away_and_is_usual_for_a_pilot_with_re_rolls():
    game = table("missiles", "laser")
    game.mark("attack", "b", target="r", handful=False, dice=[6] * 6)
    assert pools(game) == [(4, 4), (2, 4)]
    game.game.undo()
    game.adjust("r", rerolls=1)
    game.mark("attack", "b", target="r", dice=[6] * 6)
    assert pools(game) == [(4, 4), (2, 4)]


@pytest.mark.rule("steelrift/trait-kinetic")
def test_a_machine_that_is_destroyed_is_not_turned():
    game = table("auto-cannon", "missiles")
    game.adjust("r", armour=0, structure=5)
    game.mark("attack", "b", target="r", dice=[1] * 8 + [6])
    assert read_aloud(game) == ["b Engages r, which is destroyed."] and not jobs(game)


@pytest.mark.rule("steelrift/lock-on")
def test_a_lock_on_is_a_chip_of_the_engage():
    game = table("laser")
    game.mark("attack", "b", target="r", locked_on=True, dice=[6, 6])
    assert pools(game) == [(2, 5)] and game["b"].activated


@pytest.mark.rule("steelrift/initiative")
def test_the_players_roll_off_by_themselves_unless_the_console_is_asked():
    game = table("laser")
    game.report("end-turn")
    assert (game.state.clock.turn, game.state.clock.side) == (2, None)
    game.act("hold", "r")
    assert game.state.clock.side == "blue" and "initiative" not in offered(game, "clock")
    game.report("end-turn")
    game.report("initiative", dice=[1, 6])
    assert (game.state.clock.turn, game.state.clock.side) == (3, "red")


@pytest.mark.parametrize(
    ("way", "turn", "strain", "against"), [("next-turn", 2, 0, 0), ("redline", 1, 1, 0), ("late", 1, 0, 1)]
)
def test_a_second_go_is_the_next_turn_a_redline_or_a_late_entry(way, turn, strain, against):
    game = table("missiles")
    game.mark("attack", "b", target="r", result="none")
    game.mark("attack", "b", target="r", result="none", again=Each(way))
    assert (game.state.clock.turn, game["b"].full_structure - game["b"].structure) == (turn, strain)
    assert len(broken(game)) == against
