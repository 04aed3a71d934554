"""The limits of a die, of Fame, of a wound and of a Pluck test."""

import pytest

from tests.systems.hollywood.playing import AWAY, across, again, asked, by, fight, noise, offer, out, play


@pytest.mark.rule("hollywood/fame")
def test_nobody_asks_about_spies_for_a_model_with_no_fame():
    game = play("shoot", side="axis", agent=(10, 10), spy=(13, 10), gi=(10, 20))
    game.act("shoot", "agent", target="gi", dice=[4])
    assert not asked(game, "spies")


@pytest.mark.rule("hollywood/distraction-fame")
def test_a_spy_whom_he_has_not_seen_does_not_distract_a_hero():
    game = play("shoot", side="axis", guard=AWAY, skull=(10, 10), spy=(13, 10), gi=(10, 20))
    game.adjust("skull", alerted=True)
    by("none", game).adjust("spy", shown=False)
    game.act("shoot", "skull", target="gi", dice=[3, 4], fame=True)
    assert game["skull"].fame == 1 and not asked(game, "spies")


@pytest.mark.rule("hollywood/jump")
def test_a_jump_says_whether_a_six_would_be_better():
    game = play("move", across("hedge", 18), gi=(10, 20))
    game.act("move", "gi", path=[(10, 15)], dice=[2])
    assert asked(game, "jump")[0].text == "2 or more; a 6 is best"
    again(game).act("move", "gi", path=[(10, 17.5)], dice=[2])
    assert asked(game, "jump")[0].text == "2 or more"


@pytest.mark.rule("hollywood/critical")
def test_a_critical_die_is_rolled_against_a_last_wound_behind_a_shield():
    game = play("shoot", side="axis", skull=(10, 10), cap=(10, 20))
    game.adjust("cap", wounds=1, fortune=0, fame=0)
    game.act("shoot", "skull", target="cap", dice=[6, 6, 4, 6, 6, 5, 1])
    assert out(game, "cap")


@pytest.mark.rule("hollywood/shield-save")
def test_a_shield_saves_only_for_one_who_has_the_knack():
    game = play("shoot", side="axis", agent=(10, 10), gi=(10, 20))
    game.adjust("gi", equipment=["shield"])
    game.act("shoot", "agent", target="gi", dice=[5, 4])
    assert out(game, "gi")
    again(game).adjust("gi", equipment=["m1"], traits=["shield-save"])
    game.act("shoot", "agent", target="gi", dice=[5, 4])
    assert out(game, "gi")


@pytest.mark.rule("hollywood/defended-barrier")
def test_the_barrier_is_forgotten_when_its_defender_falls():
    game = fight(across("low-wall", 10.7))
    game.mark("out", "agent")
    assert (game["gi"].engaged, game["gi"].across) == ((), 0)


@pytest.mark.rule("hollywood/pluck-test")
@pytest.mark.parametrize(("dice", "cost"), [([2, 3], 0), ([2, 2], 1), ([1, 2], None)])
def test_one_fame_mends_only_a_pluck_test_that_fails_by_one(dice, cost):
    game = play("move", anastacia=(10, 14), skull=(10, 10))
    game.act("charge", "anastacia", target="skull", dice=dice, **({"fame": True} if cost else {}))
    assert (bool(game["anastacia"].engaged), game["anastacia"].fame) == (cost is not None, 1 - (cost or 0))


@pytest.mark.rule("hollywood/fearsome-reputation")
def test_a_fearsome_friend_under_the_template_takes_no_nerve():
    game = play("shoot", side="axis", heavy=(10, 10), gi=(10, 20), skull=(11.5, 20))
    game.adjust("skull", alerted=False)
    game.act("shoot", "heavy", target="gi", dice=[5, 3, 1])
    assert out(game, "gi")


@pytest.mark.rule("hollywood/leader")
def test_a_leader_with_no_more_pluck_is_not_asked_about():
    game = play("move", larkin=(10, 14), anastacia=(13, 14), skull=(10, 10))
    game.act("charge", "larkin", target="skull", dice=[2, 3])
    assert not asked(game, "leaders")


@pytest.mark.rule("hollywood/dive-test")
def test_nobody_dives_out_of_a_fight():
    game = fight(agent2=(16, 10), gi2=(16, 14))
    game.act("shoot", "agent2", target="gi", allow=["turn-order"], dice=[5, 4, 1])
    assert not asked(game, "pluck")


@pytest.mark.rule("hollywood/dive-test")
def test_a_model_dives_for_a_fallen_friend_beside_him_and_not_for_a_fallen_enemy():
    game = play("shoot", side="axis", heavy=(10, 10), gi=(8.5, 20), agent=(11.5, 20), gi2=(15, 20))
    game.act("aim", "heavy", spot=(10, 20), dice=[5, 3, 3])
    assert out(game, "gi") and out(game, "agent") and not asked(game, "pluck")


@pytest.mark.rule("hollywood/dive-for-cover")
def test_the_axis_dives_in_silence():
    game = play("shoot", across("hedge", 6), guard=AWAY, phillips=(10, 20), agent=(10, 10))
    game.adjust("agent", alerted=True)
    game.act("shoot", "phillips", target="agent", dice=[3, 1, 1, 1])
    assert (game["agent"].at[1], noise(game)) == (pytest.approx(5.3), 0)


@pytest.mark.rule("hollywood/head-for-the-hills")
def test_a_side_with_only_reserves_left_takes_no_test():
    game = play("drop", options={"rout-tests": "on"}, gi={"arrives": 3})
    game.adjust("daria9", wounds=0)
    game.act("roll-drop", dice=[5, 2])
    assert not asked(game, "pluck")


@pytest.mark.rule("hollywood/heroic-actions")
def test_a_fallen_hero_calls_nothing():
    game = play("shoot", cap=(30, 20))
    game.adjust("cap", wounds=0)
    assert offer(game, "heroic", "cap") is None


@pytest.mark.rule("hollywood/heroic-actions")
def test_the_side_without_the_drop_may_call_twice():
    game = play("shoot", side="axis", hellboy=(10, 20), cap=(30, 20))
    game.act("heroic", "hellboy")
    assert offer(game, "heroic", "cap") == ""


@pytest.mark.rule("hollywood/wound-chart")
def test_strength_five_cannot_scratch_armour():
    game = play("move", experiment=(10, 15), jeep=(10, 10), side="axis")
    assert game.refused("charge", "experiment", target="jeep") == "vehicle-fight"


@pytest.mark.rule("hollywood/fame")
def test_a_crew_has_no_fame_to_mend_a_near_miss():
    game = play("shoot", side="axis", panzer={"at": (10, 10), "side": "axis"}, gi=(10, 20))
    game.act("shoot", "panzer", target="gi", dice=[4])
    assert "misses" in game.told()
    assert asked(game, "to-hit")[0].field.good == (5, 6)


@pytest.mark.rule("hollywood/profile")
def test_the_wounds_lost_are_counted_aloud():
    game = play("shoot", gi=(10, 20), agent=(10, 10))
    game.adjust("agent", wounds=3, alerted=False)
    game.act("shoot", "gi", target="agent", dice=[5, 4])
    assert "loses 1 Wound and has 2 left" in game.told()


@pytest.mark.rule("hollywood/defended-barrier")
def test_an_attacker_has_no_barrier_to_cross_once_the_fight_is_over():
    game = fight(across("low-wall", 10.7))
    game.act("next-fight", dice=[1, 6, 1])
    assert (game["gi"].across, game["agent"].across) == (0, 0)
