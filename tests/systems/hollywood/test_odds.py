"""The odds on a shot's card are those of the shot itself."""

import pytest

from tests.odds_shown import assert_odds_hold, odds_shown
from tests.systems.hollywood.playing import across, play
from umpire.engine.rules import Command

HEDGE = across("hedge", 12)
TOLD = {
    "cannot make out": "Cannot spot it",
    "fails a Pluck test to act": "Fails to act",
    "fails a Pluck test to shoot": "Loses nerve",
    "knocks the grenade back": "Is sent back",
}
FAILURES = {"hits the hedge": "Hits the hedge", "hedge shields": "Hits the hedge", " jams": "Jams"}


def outcome_for(game, id):
    def outcome(done):
        said, was, now = " ".join(line.text for line in done.account.lines), game[id], done.run.context.state[id]
        if told := [name for words, name in TOLD.items() if words in said]:
            return told[0]
        if now.wounds < was.wounds:
            return "Wounded" if now.wounds else "Out of action"
        if f"hits {was.name} with" in said:
            return "Unhurt"
        return next((name for words, name in FAILURES.items() if words in said), "Misses")

    return outcome


@pytest.mark.rule("hollywood/shoot")
@pytest.mark.parametrize(
    ("firer", "weapon", "target"),
    [
        ("larkin", "lee-enfield", "agent"),
        ("bragg", "bren", "skull"),
        ("thompson", "sten", "agent"),
        ("cap", "shield", "agent"),
        ("bodyguard", "stg-44", "gi"),
        ("bodyguard", "stick-grenade", "gi"),
        ("heavy", "grenade-launcher", "cap"),
        ("experiment", "hand-flamer", "gi"),
    ],
)
def test_each_kind_of_attack_comes_out_as_often_as_its_card_says(firer, weapon, target):
    side = "axis" if target in ("gi", "cap") else "allies"
    game = play("shoot", HEDGE, side=side, **{firer: (10, 16), target: (10, 10)})
    game.adjust(target, prone=True)
    command = Command("shoot", firer, {"target": target, "weapon": weapon})
    assert_odds_hold(game.game, command, outcome_for(game, target), plays=120)


@pytest.mark.rule("hollywood/spot-prone")
def test_the_roll_to_spot_a_prone_target_halves_the_odds_of_one_firer_or_a_group():
    game = play("shoot", HEDGE, gi=(10, 20), agent=(10, 10))
    game.adjust("agent", prone=True)
    for action in ("shoot", "group-fire"):
        shown = odds_shown(game.game, Command(action, "gi", {"target": "agent"}))
        assert shown["Out of action"] == pytest.approx(1 / 2 * 1 / 3 * 2 / 3 * 1 / 2)


@pytest.mark.rule("hollywood/explosion-aim")
def test_a_grenade_that_goes_wide_by_two_inches_or_less_is_counted_as_a_hit():
    game = play("shoot", side="axis", bodyguard=(10, 16), gi=(10, 10))
    shown = odds_shown(game.game, Command("shoot", "bodyguard", {"target": "gi", "weapon": "stick-grenade"}))
    assert shown["Misses"] == pytest.approx(5 / 6 * 1 / 3)
