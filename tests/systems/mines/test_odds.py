"""The odds on each kind of attack's card are those of the attack itself."""

import pytest

from tests.odds_shown import assert_odds_hold, odds_shown
from tests.scripted import Each
from tests.systems.mines.skirmish import MINE, Z1, Z2, acting, area, card, foe, man, mine, skirmish, zombie
from umpire.engine.rules import Command

PLAYS = 120
BRUSH = [area("brush", (12, 0), (30, 30))]
SHOT = {"misses": "Misses", "is destroyed": "Destroyed", "out of action": "Out of action", "Light Wound": "Wounded"}
SHOT |= {"suppressed": "Suppressed", "his morale": "Morale check", "": "No effect"}
ROUND = {"and wins": "Wins", "and ties": "Ties", "and loses": "Loses"}


def hold(game, command, outcomes):
    """What happened is the first of the outcomes whose words are in the log."""

    def outcome_of(done):
        told = " ".join(line.text for line in done.run.context.lines)
        return next(outcome for words, outcome in outcomes.items() if words in told)

    assert_odds_hold(game.game, command, outcome_of, PLAYS)


@pytest.mark.parametrize("target", ["bo", Z1])
def test_a_burst(target):
    game = acting(man("al", 10, 10, "sergeant"), foe("bo", 17, 10), zombie(15, 15), terrain=BRUSH)
    game.adjust("bo", prone=True)
    hold(game, Command("fire", "al", {"target": target}), SHOT)


@pytest.mark.parametrize(
    ("weapon", "wounded", "odds"),
    [
        ("bolt-rifle", False, {"Out of action": 0.3, "Wounded": 0.15, "Suppressed": 0.1125, "Morale check": 0.1125}),
        ("bolt-rifle", True, {"Out of action": 0.45, "No effect": 0.075}),
        ("semi-automatic-rifle", False, {"Out of action": 1 - 0.7**2 + 0.15**2}),
    ],
)
def test_a_second_wound_counts_as_out_of_action(weapon, wounded, odds):
    game = acting(man("al", 10, 10, weapon=weapon), foe("bo", 15, 10))
    game.adjust("bo", wounded=wounded)
    shown = odds_shown(game.game, Command("fire", "al"))
    assert {outcome: shown[outcome] for outcome in odds} == pytest.approx(odds)


def test_a_round_of_close_combat():
    game = acting(man("al", 10, 10), zombie(11, 10), zombie(10, 11))
    command = Command("fight", "al", {"target": Z1})
    assert odds_shown(game.game, command) == {"Wins": 210 / 400, "Ties": 19 / 400, "Loses": 171 / 400}
    hold(game, command, ROUND)


def test_closing_in_counts_the_allies_that_he_will_find_there():
    game = acting(man("al", 10, 10), zombie(13, 11), zombie(14, 10))
    command = Command("close-in", "al", {"target": Z2})
    assert odds_shown(game.game, command)["Wins"] == 210 / 400
    hold(game, command, ROUND)
    game.act("close-in", "al", target=Z2, dice=[2, 1])
    assert "Al fights Zombie 2 and ties" in game.told()


def test_closing_in_shows_the_foe_who_is_met_first():
    game = acting(man("al", 10, 10), zombie(13, 10, "decaying-dead"), zombie(16, 10))
    assert odds_shown(game.game, Command("close-in", "al", {"target": Z2}))["Ties"] == 13 / 400


def test_a_throw():
    game = acting(man("al", 10, 10))
    hold(game, Command("throw", "al", {"spot": (17, 10)}), {"strays": "It strays", "": "On target"})


@pytest.mark.parametrize("terrain", [[], [area("wall", (0, 30), (20, 30))]])
def test_a_detonator(terrain):
    game = acting(man("al", 10, 40), mine("remote", 10, 20), terrain=terrain)
    hold(game, Command("detonate", "al", {"mine": MINE}), {"explodes": "It explodes", "": "Nothing happens"})


def test_a_gut_check():
    game = acting(man("al", 10, 40), attacker_nation="british")
    hold(game, Command("gut-check", "al"), {"passes": "Passes, at no cost", "": "Wastes the action"})


def test_opportunity_fire_says_when_a_sighting_roll_must_come_first():
    game = skirmish(man("al", 10, 10), foe("bo", 10, 30))
    game.act("mark", "bo")
    details = []
    for y, dice in ((11, [1, 19]), (12, [19])):
        card(game, "al").act("move", "al", path=[(10, y)], opportunity_fire=Each(["bo"]), dice=dice)
        details += [one.field.options[0].detail for one in game.asked if one.name == "opportunity-fire"]
    assert details == ["19″, sight 15, hit 7, 2 shots", "18″, hit 11, 1 shot"]
