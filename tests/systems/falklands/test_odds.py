"""The odds on each kind of attack's card, against playing it many times."""

from fractions import Fraction

import pytest

from tests.odds_shown import assert_odds_hold, odds_shown
from tests.systems.falklands.playing import fight
from umpire.engine.rules import Command

WORDS = {
    "misses a": "Misses",
    "a is unharmed": "Unharmed",
    "takes casualties": "Casualties",
    "and is unharmed": "No effect",
    "is Shaken": "Shaken",
    **{f"is {harm}": harm.title() for harm in ("wounded", "eliminated", "abandoned", "destroyed", "damaged", "holed")},
}


def fate_of_a(done):
    told = [line.text for line in done.account.lines if line.text.startswith("a ") or "misses a" in line.text]
    return next((outcome for text in told for words, outcome in WORDS.items() if words in text), "No effect")


@pytest.mark.parametrize(
    ("action", "firer", "target", "beside"),
    [
        ("fire", "para-squad C3 l7a2", "army-half-squad C4", "captain:argentine C4"),
        ("fire", "sniper C1 formation=para", "army-squad C4", "army-squad C4"),
        ("fire", "scorpion C1", "puma C4", "army-squad C4"),
        ("launcher", "para-squad C3 heat-launcher", "army-squad C4", "sergeant:argentine C4"),
        ("launcher", "para-squad C1 blowpipe", "puma C4", "army-squad H14"),
        ("gun", "scimitar C1", "aml-90 C4", "army-squad H14"),
        ("gun", "milan-team C1", "guerrico C4", "army-squad H14"),
    ],
)
def test_fire_goes_as_its_odds_say(action, firer, target, beside):
    game = fight(p=firer, a=target, b=beside)
    assert_odds_hold(game.game, Command(action, "p", {"target": "a"}), fate_of_a, plays=100)


def test_melee_goes_as_its_odds_say():
    game = fight(p="para-squad C1", a="army-squad C1")
    assert_odds_hold(
        game.game,
        Command("fight", "p"),
        lambda done: "Kills" if done.run.context.state["p"].out else "Fails",
        plays=100,
    )


def test_a_search_goes_as_its_odds_say():
    def result(done):
        return "Spots anyone there" if done.run.context.state["p"].found else "Fails"

    game = fight("brush C4", p="para-squad C1", a="army-squad C4")
    assert_odds_hold(game.game, Command("spot", "p", {"hex": "C4"}), result, plays=100)


def odds(action="fire", **units):
    return odds_shown(fight(**units).game, Command(action, "p", {"target": "a"}))


def test_a_snipers_odds_allow_for_his_picking_another_man():
    alone = odds(p="sniper C1", a="army-squad C4")
    assert odds(p="sniper C1", a="army-squad C4", b="army-squad C4")["Shaken"] == alone["Shaken"] / 2


def test_the_odds_allow_for_the_leader_being_shaken_first():
    def chance_unharmed(margin):
        steady = Fraction(max(0, min(6, 8 - margin)), 6)
        return sum(
            odds * Fraction(max(0, min(6, 4 - margin + lent)), 6) for odds, lent in ((steady, 2), (1 - steady, 0))
        )

    margins = [attack + 2 - defence for attack in range(1, 7) for defence in range(1, 7)]
    shown = odds(p="gurkha-squad C1", a="army-squad C4", b="captain:argentine C4")
    assert shown["Unharmed"] == pytest.approx(sum(chance_unharmed(margin) for margin in margins if margin > 0) / 36)


def test_a_second_shaking_is_shown_as_abandoning_the_vehicle():
    game = fight(p="scimitar C1", a="aml-90 C4")
    game.adjust("a", shaken=True)
    shown = odds_shown(game.game, Command("gun", "p", {"target": "a"}))
    assert "Shaken" not in shown and shown["Abandoned"]
