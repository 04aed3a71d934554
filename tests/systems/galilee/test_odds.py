"""The odds on the card are those of the attack that follows."""

import pytest

from tests.odds_shown import assert_odds_hold
from tests.systems.galilee.streets import apart, line, street
from umpire.engine.rules import Command
from umpire.engine.words import plural

LOW_WALL = [line("low-wall", (13, 0), (13, 9))]


def outcome_of(done):
    state, rolled = done.run.context.state, {request.name for request, _ in done.run.asked.values()}
    told = " ".join(one.text for one in done.account.lines)
    if "dud" in told:
        return "Dud"
    if "direction" in rolled:
        return "Strays"
    if "a point" in told:
        return "On target"
    return "Miss" if "misses" in told or "falls short" in told else plural(state["team:red"].wounds, "wound")


@pytest.mark.parametrize(
    ("firer", "sheet", "action", "bars", "options"),
    [
        ("anchor", {}, "attack", 4, ()),
        ("anchor", {"aiming": True}, "attack", 7, ()),
        ("cairn", {"bipod": True}, "attack", 10, ()),
        ("jasper", {}, "melee", 0, ()),
        ("anchor", {}, "grenade", 4, ()),
        ("anchor", {"aiming": True}, "grenade", 4, ("attack-x-is-dud",)),
        ("anchor", {"weapon": "rocket-launcher"}, "fire-at-point", 9, ()),
    ],
)
def test_each_kind_of_attack_falls_as_its_odds_said(firer, sheet, action, bars, options):
    game = street(LOW_WALL, options, **{firer: (5, 5), "ember": apart(bars)})
    game.adjust("ember", health=20, full_health=20)
    game.adjust(firer, **sheet)
    at = {"point": (20, 8)} if action == "fire-at-point" else {"target": "ember"}
    assert_odds_hold(game.game, Command(action, firer, at), outcome_of, plays=120)
