"""Where a rule stops short: the cases next to it in which it does not apply."""

import pytest

from tests.scripted import Each
from tests.systems.hollywood.playing import AWAY, NORTH, asked, by, end_turn, fight, out, play
from umpire.engine.errors import BadInput


@pytest.mark.rule("hollywood/defended-barrier")
def test_a_barrier_needs_at_most_a_six():
    game = by("none", play("move", gi=(10, 13), agent=(10, 10)))
    with pytest.raises(BadInput):
        game.act("charge", "gi", target="agent", barrier=7)
    game.act("charge", "gi", target="agent", barrier=6)
    assert game["gi"].across == 6


@pytest.mark.rule("hollywood/hidden-allies")
def test_a_model_ruled_unseen_is_not_asked_about_again_while_nothing_changes():
    game = by("tape", play("move", guard=NORTH, gi=(30, 21)))
    game.act("move", "gi", path=[(30, 19)])
    for facing in (5, 10):
        game.act("adjust", "guard", facing=facing)
        assert not asked(game, "seen")


@pytest.mark.rule("hollywood/hidden-contact")
def test_a_move_stops_at_the_first_of_two_hidden_enemies():
    game = play("move", side="axis", guard=AWAY, agent=(20, 20), gi=(20, 26.5), gi2=(20, 25))
    game.adjust("agent", alerted=True)
    game.act("move", "agent", path=[(20, 26)])
    assert game["agent"].at == pytest.approx((20, 23), abs=0.1)


@pytest.mark.rule("hollywood/guard-trigger")
def test_a_counter_that_is_near_and_in_sight_lights_only_near():
    game = by("tape", play("guards", guard=NORTH, noise=[(20, 15)]))
    outcome = game.report("roll-guards", dice=[3])
    assert outcome.account.answers["distance/guard/1"].value == ["near"]


@pytest.mark.rule("hollywood/set-up")
def test_the_entrance_and_the_diary_win_only_their_own_missions():
    door = {"at": (10, 10.5), "content": "entrance"}
    game = play("move", gi=(10, 10), entrance=door, scenario={"turns": 1})
    game.adjust("gi", has_diary=True)
    end_turn(game)
    assert (game.state.clock.over, game.state.clock.winner) == (True, None)


@pytest.mark.rule("hollywood/guards")
def test_only_an_unalerted_leader_with_no_place_waits_off_the_table():
    game = play("move", guard=AWAY, sergeant={}, agent={}, hellboy={})
    assert [game[id].status for id in ("sergeant", "agent", "hellboy")] == ["reserve", "active", "active"]


@pytest.mark.rule("hollywood/head-for-the-hills")
def test_a_side_that_has_lost_only_a_third_does_not_test():
    game = play("drop", gi=(10, 10), gi2=(20, 10), options={"rout-tests": "on"})
    game.mark("out", "gi")
    game.act("roll-drop", dice=[5, 2])
    assert not asked(game, "pluck")


@pytest.mark.rule("hollywood/dive-test")
def test_a_model_that_is_hit_beside_a_casualty_tests_only_once():
    game = play("shoot", thompson=(10, 20), agent=(10, 14), agent2=(11, 14))
    game.act("record-result", "thompson", target="agent", others=["agent2"], result=Each("out", "unhurt"), dice=[6, 6])
    assert len(asked(game, "pluck")) == 1


def test_a_fight_can_be_recorded_from_a_model_with_no_gun():
    game = fight(charger="werebear")
    game.act("record-result", "werebear", winner="allies", result="out")
    assert out(game, "agent")


@pytest.mark.rule("hollywood/shoot")
def test_any_shootin_at_all_can_fire():
    game = play("shoot", gi=(10, 20), agent=(10, 14))
    game.adjust("gi", shootin=1)
    game.act("record-result", "gi", target="agent", result="out")
    assert out(game, "agent")


@pytest.mark.rule("hollywood/in-the-way")
def test_a_squads_cover_is_measured_from_its_first_firer():
    hedge = {"kind": "hedge", "points": [[8, 17], [11, 17]]}
    game = play("shoot", hedge, gi=(10, 22), gi2=(20, 14), agent=(10, 14))
    outcome = game.mark("attack", "gi", "gi2", target="agent", result="missed")
    assert outcome.account.answers["cover/agent/1"].value == ["hedge-1"]


@pytest.mark.rule("hollywood/jam")
def test_only_a_one_is_the_bad_face_of_the_die_for_a_jam():
    game = play("shoot", gi=(10, 20), agent=(10, 14))
    game.act("shoot", "gi", target="agent", dice=[1, 2])
    assert asked(game, "jam")[0].field.good == (2, 3, 4, 5, 6)


@pytest.mark.rule("hollywood/spread")
def test_who_is_under_a_spread_is_found_by_the_rule_for_spreads():
    game = play("shoot", thompson=(10, 20), agent=(10, 14))
    game.act("shoot", "thompson", target="agent", dice=[1])
    assert asked(game, "under")[0].rule == "spread"


@pytest.mark.rule("hollywood/heroic-actions")
def test_a_heroic_action_goes_with_a_hero_who_is_removed():
    game = play("move", hellboy=(10, 20), gi=(30, 20))
    game.act("heroic", "hellboy")
    game.act("remove", "hellboy")
    assert not game["round"].heroics


@pytest.mark.rule("hollywood/shoot")
def test_two_dice_rolled_together_are_asked_for_in_order():
    game = play("shoot", gi=(10, 20), gi2=(14, 20), agent=(10, 14))
    game.act("group-fire", "gi", group=["gi", "gi2"], target="agent", dice=[2, 2])
    assert asked(game, "to-hit-together")[0].title == "Roll to hit, in this order"
