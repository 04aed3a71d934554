"""What is read out after each kind of result, and to whom."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.host.results import latest_results


def heard(game, audience=UMPIRE):
    return latest_results(game.game, audience)[0].entry.text


@pytest.mark.rule("falklands/smoke")
@pytest.mark.parametrize(("die", "ours"), [(1, "g lays smoke in C2."), (6, "g fails to lay smoke.")])
def test_smoke(die, ours):
    game = fight(g="gurkha-squad C1")
    game.act("smoke", "g", hex="C2", dice=[die])
    assert heard(game, "british") == ours and (heard(game, "argentine") == "Smoke rises in C2.") is (die == 1)


@pytest.mark.rule("falklands/starshells")
@pytest.mark.parametrize(("die", "ours"), [(1, "s puts up a starshell over C3."), (6, "s's starshell fails.")])
def test_a_starshell(die, ours):
    game = fight(s="sergeant C1", scenario={"night": True})
    game.act("starshell", "s", hex="C3", dice=[die])
    assert heard(game, "british") == ours
    assert (heard(game, "argentine") == "A starshell bursts over C3.") is (die == 1)


@pytest.mark.rule("falklands/barrage")
def test_a_barrage():
    game = fight(s="captain C1", scenario={"missions": [{"side": "british", "firepower": 4}]})
    game.act("artillery", "s", hex="C8", dice=[1])
    assert heard(game, EVERYONE) == "A barrage of firepower 4 falls on and around C8."


@pytest.mark.rule("falklands/flash")
def test_a_tie_for_the_initiative():
    game = fight(g="gurkha-squad C1")
    game.next_turn(initiative=(3, 3))
    assert heard(game, EVERYONE) == (
        "Turn 2. The British keep the initiative. The rolls are equal: the Argentines Flash this turn."
    )


@pytest.mark.rule("falklands/melee-locked")
@pytest.mark.parametrize(("die", "words"), [(1, "breaks"), (6, "fails to break")])
def test_a_withdrawal(die, words):
    game = fight(g="gurkha-squad C2", a="army-squad C2")
    game.act("withdraw", "g", hex="C1", dice=[die, die])
    assert heard(game, "argentine") == f"g {words} away from the melee."


@pytest.mark.rule("falklands/missile-depletion")
def test_the_last_missile_and_one_that_is_not():
    for coloured, words in ((1, "m has fired its last missile."), (6, "m has missiles left.")):
        game = fight(m="milan-team C1", w="aml-90 C4")
        game.mark("fire", "m", target="w", result="no-effect", dice=[coloured])
        assert words in game.told("british")


@pytest.mark.rule("falklands/anti-air")
def test_the_pilot_hears_of_a_missile_and_not_of_who_fired_it():
    game = fight("woods C4", p="harrier -", g="gurkha-squad C3", a="army-squad C4", b="army-squad C6 blowpipe")
    game.mark("fire", "p", target="a", reaction=Each("b"), result="driven off")
    assert "b's Blowpipe hits p." in heard(game, "argentine") and "b's Blowpipe hits p." in game.told("argentine")
    assert "A missile hits p." in heard(game, "british") and "Blowpipe" not in game.told("british")


@pytest.mark.rule("falklands/high-explosive")
def test_a_burst_is_logged_with_its_numbers():
    game = fight(v="scorpion C1", a="army-squad C4")
    game.act("gun", "v", target="a", dice=[1, 2, 1, 6])
    assert "The round bursts in C4" in game.told("argentine") and "against 6, no effect." in game.told()


@pytest.mark.rule("falklands/regroup")
def test_a_merger():
    game = fight(g="gurkha-half-squad C1", h="gurkha-half-squad C1", s="sergeant C1")
    game.next_turn()
    game.act("merge", "g")
    assert heard(game, "british") == "h joins g to make a full squad."


def test_a_wound_that_is_taken_back():
    game = fight(s="sergeant C1")
    game.tap("s", "Steps", 1)
    game.tap("s", "Steps", 2)
    assert heard(game) == "s is no longer wounded."
