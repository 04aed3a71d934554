from itertools import permutations

import pytest

from tests.scripted import Each
from tests.systems.hollywood.playing import (
    AWAY,
    ON_BIKE,
    PANZER,
    across,
    again,
    asked,
    by,
    choices,
    fight,
    offer,
    out,
    play,
    rows,
    terrain,
    to_phase,
)


@pytest.mark.rule("hollywood/fight-roll")
@pytest.mark.rule("hollywood/strikes")
def test_a_tied_fight_goes_to_the_better_fighter_and_the_loser_backs_away():
    game = fight()
    game.act("next-fight", dice=[4, 4, 3])
    assert "beats Hydra Agent, 3 to 3" in game.told()
    assert game["agent"].at == (10, 9) and not game["gi"].engaged


@pytest.mark.rule("hollywood/unarmed")
def test_a_knife_beats_bare_hands_on_an_equal_roll():
    game = fight(target="skull", dice=[6, 6])
    game.act("next-fight", dice=[5, 4, 1, 4])
    assert out(game, "gi")


@pytest.mark.rule("hollywood/pugilist")
@pytest.mark.rule("hollywood/fury")
def test_a_furious_pugilist_charges_with_three_unpenalised_dice():
    game = fight(charger="cap")
    game.act("next-fight", dice=[1, 1, 5, 6, 4])
    assert out(game, "agent")


@pytest.mark.rule("hollywood/fight-pairing")
def test_a_chain_of_contacts_is_split_one_against_one():
    game = fight(gi2=(12, 10), agent2=(11, 11))
    for id, enemies in {"gi": ["agent", "agent2"], "agent2": ["gi", "gi2"], "gi2": ["agent2"]}.items():
        game.adjust(id, engaged=enemies)
    game.act("fight", "gi", dice=[6, 1, 4])
    assert out(game, "agent") and game["agent2"].engaged == ("gi2",)


@pytest.mark.rule("hollywood/trapped")
def test_a_loser_against_a_wall_takes_two_rolls_but_a_friend_makes_room():
    game = fight(across("wall", 9.4))
    game.act("next-fight", dice=[6, 1, 1, 4])
    assert out(game, "agent")
    game = fight(*(terrain("wall", (x, 5), (x, 10)) for x in (9.4, 10.6)), agent2=(10, 9))
    game.act("next-fight", dice=[6, 1, 1])
    assert game["agent2"].at != (10, 9)


@pytest.mark.rule("hollywood/prone-fight")
def test_a_prone_winner_only_stands_and_a_prone_loser_is_trapped():
    game = fight()
    game.adjust("agent", prone=True)
    game.act("next-fight", dice=[1, 6])
    assert not game["agent"].prone
    game.game.undo()
    game.act("next-fight", dice=[6, 1, 1, 4])
    assert out(game, "agent")


@pytest.mark.rule("hollywood/defended-barrier")
def test_a_blow_must_pass_a_defended_wall_and_the_attacker_backs_away():
    game = fight(across("low-wall", 10.7))
    near = game["gi"].at[1]
    game.act("next-fight", dice=[6, 1, 3])
    assert game["agent"].at == (10, 10) and game["gi"].at[1] == pytest.approx(near + 1)


@pytest.mark.rule("hollywood/dirty-fighter")
def test_a_six_to_wound_earns_a_dirty_fighter_another_strike():
    game = fight(charger="phillips", target="baron")
    game.adjust("baron", fame=0, fortune=0)
    game.act("next-fight", dice=[6, 1, 1, 6, 1, 5])
    assert out(game, "baron")


@pytest.mark.rule("hollywood/fame")
def test_fame_is_offered_only_when_it_would_change_the_result():
    game = play("shoot", anastacia=(10, 20), agent=(10, 10))
    game.act("shoot", "anastacia", target="agent", dice=[2])
    assert "fame" not in [request.name for request in game.asked]
    game.game.undo()
    game.act("shoot", "anastacia", target="agent", dice=[3, 4], fame=True)
    assert out(game, "agent") and game["anastacia"].fame == 0


@pytest.mark.rule("hollywood/fame")
def test_in_a_fight_the_losing_side_spends_fame_first_and_the_other_answers():
    game = fight(charger="hellboy", target="baron")
    game.act("next-fight", dice=[3, 1, 5, 1, 1], fame=Each(True, True, True))
    assert (game["hellboy"].fame, game["baron"].fame) == (1, 0)
    assert "Hellboy beats" in game.told()


@pytest.mark.rule("hollywood/distraction-fame")
def test_fame_costs_double_beside_a_spy():
    game = play("shoot", side="axis", skull=(10, 10), spy=(13, 10), gi=(10, 20))
    game.act("shoot", "skull", target="gi", dice=[3, 4], fame=True)
    assert game["skull"].fame == 0


@pytest.mark.rule("hollywood/pluck-test")
@pytest.mark.rule("hollywood/leader")
@pytest.mark.parametrize(("leader", "x", "dives"), [("cap", 21, False), ("hellboy", 21, True), ("hellboy", 16, False)])
def test_a_model_tests_on_a_nearby_leaders_pluck(leader, x, dives):
    game = play("shoot", side="axis", gi=(10, 20), agent=(10, 10), **{leader: (x, 20)})
    game.act("shoot", "agent", target="gi", dice=[5, 1, 1, 2])
    assert game["gi"].prone == dives


@pytest.mark.rule("hollywood/true-grit")
def test_true_grit_rolls_one_failed_pluck_test_again():
    game = play("move", cap=(10, 14), skull=(10, 10))
    game.act("charge", "cap", target="skull", dice=[1, 1, 2, 2])
    assert game["cap"].engaged and game["cap"].used == ("true-grit",)


@pytest.mark.rule("hollywood/head-for-the-hills")
def test_a_side_at_half_strength_tests_on_its_leader_and_may_lose():
    game = play("drop", options={"rout-tests": "on"}, sergeant=(5, 5), agent=(10, 10), agent2=(12, 10))
    for id in ("agent", "agent2"):
        game.adjust(id, wounds=0)
    game.act("roll-drop", dice=[3, 3, 1, 2])
    game.game.undo()
    game.act("roll-drop", dice=[3, 2])
    assert game["clock"].winner == "allies"


@pytest.mark.rule("hollywood/heroic-actions")
@pytest.mark.rule("hollywood/yeehaw")
def test_yeehaw_moves_a_hero_and_his_friends_before_the_side_with_the_drop():
    game = play("move", side="axis", hellboy=(10, 30), gi=(14, 30), gi2=(30, 30), agent=(10, 10))
    game.act("heroic", "hellboy")
    assert (
        game.refused("move", "agent", path=[(10, 12)])
        == game.refused("move", "gi2", path=[(30, 28)])
        == "heroic-actions"
    )
    game.act("move", "hellboy", path=[(10, 25)])
    assert game.refused("move", "gi", path=[(14, 34)]) == "yeehaw"
    game.act("move", "gi", path=[(14, 26)])
    game.act("next-phase")
    assert (game["clock"].side, game["hellboy"].fame) == ("axis", 2)
    assert game.refused("heroic", "hellboy") == "heroic-actions"


@pytest.mark.rule("hollywood/heroic-actions")
@pytest.mark.rule("hollywood/quickdraw")
def test_when_both_sides_call_quickdraw_a_die_decides():
    game = play("shoot", hellboy=(10, 20), baron=(10, 10), agent=(13, 10))
    game.act("heroic", "baron")
    game.act("heroic", "hellboy", dice=[4])
    assert game.refused("shoot", "hellboy", target="agent") == "heroic-actions"
    game.act("shoot", "agent", target="hellboy", dice=[2])


@pytest.mark.rule("hollywood/times-a-wastin")
def test_a_hero_who_clears_his_fight_charges_again():
    game = fight(charger="hellboy", agent2=(14, 11))
    game.act("heroic", "hellboy")
    game.act("next-fight", dice=[6, 1, 1, 3])
    game.act("charge", "hellboy", target="agent2")
    game.act("next-fight", dice=[6, 1, 1, 3])
    assert out(game, "agent") and out(game, "agent2")


@pytest.mark.rule("hollywood/trigger-happy")
def test_larkin_shoots_a_charger_and_a_survivor_comes_on():
    game = play("move", side="axis", larkin=(10, 14), agent=(10, 10))
    game.act("charge", "agent", target="larkin", dice=[3, 3])
    assert out(game, "agent") and not game["larkin"].fired
    game.game.undo()
    game.act("charge", "agent", target="larkin", dice=[2, 2])
    assert game["larkin"].engaged == ("agent",)


def test_a_recorded_fight_needs_no_dice():
    game = fight()
    game.act("record-result", "gi", winner="axis", result="out")
    assert out(game, "gi") and not game["agent"].engaged


@pytest.mark.rule("hollywood/distraction-fame")
def test_a_heroic_action_costs_one_fame_even_beside_a_spy():
    game = play("shoot", side="axis", skull=(10, 10), spy=(13, 10))
    game.act("heroic", "skull")
    assert game["skull"].fame == 1


@pytest.mark.rule("hollywood/fight-roll")
@pytest.mark.parametrize(("die", "winner"), [(3, "American GI"), (4, "Hydra Agent")])
def test_equals_who_tie_dice_off(die, winner):
    game = fight()
    game.adjust("agent", fightin=3)
    game.act("next-fight", dice=[4, 4, die, 1])
    assert f"{winner} beats" in game.told()


@pytest.mark.rule("hollywood/dice")
@pytest.mark.rule("hollywood/unarmed")
def test_a_penalty_never_takes_a_die_below_one():
    game = fight()
    game.act("next-fight", dice=[1, 2, 1])
    assert "American GI beats Hydra Agent, 1 to 1" in game.told()


@pytest.mark.rule("hollywood/fame")
@pytest.mark.parametrize(
    ("fightin", "die", "spent", "rest"), [(2, 3, 1, [1, 1]), (5, 3, 2, [1, 1]), (4, 1, 3, [3, 1, 1])]
)
def test_a_hero_spends_just_enough_fame_to_win_or_failing_that_to_tie(fightin, die, spent, rest):
    game = fight(charger="hellboy")
    game.adjust("agent", fightin=fightin)
    game.act("next-fight", dice=[die, 1, 5, *rest], fame=True)
    assert game["hellboy"].fame == 3 - spent and "Hellboy beats" in game.told()


@pytest.mark.rule("hollywood/fame")
def test_no_fame_is_offered_for_a_fight_that_is_won_or_cannot_be():
    game = fight(charger="hellboy", target="skull", dice=[6, 6])
    game.adjust("skull", fightin=5, fame=0, attacks=1)
    game.act("next-fight", dice=[5, 5, 6, 1])
    assert not asked(game, "fame")
    again(game).act("next-fight", dice=[5, 5, 4, 1, 1])
    assert not any("fight" in one.title for one in asked(game, "fame"))


@pytest.mark.rule("hollywood/strikes")
def test_a_winner_shares_his_strikes_among_the_losers():
    game = play("move", side="axis", phillips=(10, 10), agent=(10, 14), agent2=(10, 6))
    for id in ("agent", "agent2"):
        game.act("charge", id, target="phillips")
    to_phase(game, "fight").act("next-fight", dice=[5, 1, 2, 2, 1, 4], strike=Each("agent", "agent2"))
    assert (out(game, "agent"), out(game, "agent2")) == (False, True) and "Sergeant Phillips beats" in game.told()


@pytest.mark.rule("hollywood/fight-pairing")
def test_the_side_with_the_drop_orders_the_fights_and_all_must_be_fought():
    game = play("move", gi=(10, 13), agent=(10, 10), gi2=(20, 13), agent2=(20, 10), gi3=(30, 30))
    game.act("charge", "gi", target="agent")
    game.act("charge", "gi2", target="agent2")
    assert (offer(game, "fight", "gi"), offer(game, "next-fight")) == ("turn-order", None)
    to_phase(game, "fight")
    assert [offer(game, "fight", id) for id in ("gi2", "agent2", "gi3")] == ["", "fight-pairing", None]
    assert offer(game, "next-phase") == "fight-pairing"
    game.act("fight", "gi2", dice=[6, 1, 1])
    game.act("next-fight", dice=[6, 1, 1])
    assert (offer(game, "next-fight"), offer(game, "next-phase")) == (None, "")


@pytest.mark.rule("hollywood/fight-pairing")
def test_the_side_with_the_drop_chooses_how_a_ring_of_four_is_split():
    game = fight(gi2=(13, 10), agent2=(13, 13))
    for ours, theirs in permutations([("gi", "gi2"), ("agent", "agent2")]):
        for id in ours:
            game.adjust(id, engaged=theirs)
    game.act("fight", "gi", dice=[6, 1, 4])
    assert (len(choices(game, "split")), asked(game, "split")[0].by) == (4, "allies")
    assert out(game, "agent2") and game["agent"].engaged == ("gi2",) and game["gi2"].engaged == ("agent",)


@pytest.mark.rule("hollywood/trapped")
def test_a_loser_slips_aside_from_a_base_but_is_trapped_by_the_tables_edge():
    game = fight(gi2=(9.7, 8.3))
    game.act("next-fight", dice=[6, 1, 1])
    assert game["agent"].at == pytest.approx((10.5, 9.13), abs=0.02)
    game = fight(gi=(10, 4), agent=(10, 0.6))
    game.act("next-fight", dice=[6, 1, 4])
    assert "is trapped" in game.told() and out(game, "agent")


@pytest.mark.rule("hollywood/trapped")
@pytest.mark.parametrize(("behind", "end"), [("gi2", 5), ("agent2", 8.4)])
def test_an_enemy_makes_no_room_and_nor_does_a_friend_with_his_back_to_a_wall(behind, end):
    alley = terrain("wall", (9.4, 10), (9.4, end), (10.6, end), (10.6, 10))
    game = fight(alley, **{behind: (10, 9)})
    game.act("next-fight", dice=[6, 1, 1, 1])
    assert (game["agent"].at, game[behind].at) == ((10, 10), (10, 9))


@pytest.mark.rule("hollywood/defended-barrier")
def test_attackers_cross_a_barrier_one_at_a_time():
    game = play("move", across("low-wall", 10.7), gi=(9, 13), gi2=(12, 12.5), agent=(10, 10))
    for id in ("gi", "gi2"):
        game.act("charge", id, target="agent")
    to_phase(game, "fight").act("next-fight", dice=[1, 6, 1, 6, 1, 4, 4])
    assert out(game, "agent") and game["gi"].at[1] > 12 > game["gi2"].at[1]
    again(game).act("next-fight", dice=[6, 1, 4, 4])
    assert len(asked(game, "fight")) == 2


@pytest.mark.rule("hollywood/defended-barrier")
@pytest.mark.parametrize(("y", "prone"), [(11.7, False), (10.7, True)])
def test_a_barrier_is_not_defended_from_a_distance_or_lying_down(y, prone):
    game = play("move", across("low-wall", y), gi=(10, 14), agent=(10, 10))
    game.adjust("agent", prone=prone)
    game.act("charge", "gi", target="agent", dice=[] if prone else [6])
    assert "charges Hydra Agent." in game.told()


@pytest.mark.rule("hollywood/defended-barrier")
def test_with_no_positions_the_umpire_says_what_is_defended_and_who_is_trapped():
    game = by("none", play("move", gi=(10, 40), agent=(10, 10)))
    game.act("charge", "gi", target="agent", barrier=5)
    to_phase(game, "fight").act("next-fight", dice=[6, 1, 4])
    assert "strikes the barrier" in game.told()
    again(game).act("next-fight", dice=[1, 6, 1, 5], trapped=True)
    assert out(game, "gi")


@pytest.mark.rule("hollywood/thrown-rider")
@pytest.mark.rule("hollywood/bike-combat")
def test_a_winner_may_strike_the_bike_and_a_thrown_rider_does_not_strike():
    game = play("move", hellboy=(10, 14), bike=(10, 10), agent=ON_BIKE)
    game.act("charge", "hellboy", target="bike")
    to_phase(game, "fight").act("next-fight", dice=[6, 1, 1, 4, 3, 1], strike="bike")
    assert out(game, "bike") and game["agent"].barred == "thrown-rider"
    again(game).adjust("agent", barred="thrown-rider")
    game.act("next-fight", dice=[1, 1, 6])
    assert game.told().endswith("Hydra Agent beats Hellboy, 5 to 1.")


@pytest.mark.rule("hollywood/hellfist")
@pytest.mark.rule("hollywood/dirty-fighter")
def test_the_hellfist_uses_the_chart_when_that_is_better_and_its_six_earns_nothing_more():
    game = fight(charger="hellboy", target="bodyguard")
    game.adjust("bodyguard", grit=3, wounds=3)
    game.act("next-fight", dice=[6, 1, 1, 3, 6])
    assert game["bodyguard"].wounds == 1


@pytest.mark.rule("hollywood/heroic-actions")
def test_a_heroic_action_is_called_once_at_the_start_and_by_the_side_without_the_drop_first():
    game = play("move", hellboy=(10, 30), cap=(30, 30), gi=(40, 30), baron=(10, 10))
    assert offer(game, "heroic", "gi") is None
    game.act("heroic", "hellboy")
    assert [offer(game, "heroic", id) for id in ("hellboy", "baron", "cap")] == ["heroic-actions", "heroic-actions", ""]
    game.act("heroic", "cap")
    game.act("next-phase")
    assert (offer(game, "move", "hellboy"), offer(game, "move", "cap")) == ("heroic-actions", "")


@pytest.mark.rule("hollywood/heroic-actions")
@pytest.mark.parametrize(
    ("phase", "deed"),
    [("move", {"moved": True}), ("move", {"spent": 0.5}), ("move", {"stopped": True}), ("shoot", {"fired": True})],
)
def test_it_is_too_late_for_a_heroic_action_once_anyone_has_acted(phase, deed):
    game = play(phase, hellboy=(10, 30), gi=(40, 30))
    game.adjust("gi", **deed)
    assert offer(game, "heroic", "hellboy") == "heroic-actions"


@pytest.mark.rule("hollywood/heroic-actions")
def test_which_heroic_action_is_open_depends_on_being_in_a_fight():
    game = fight(charger="hellboy", cap=(30, 30), guard=AWAY, skull=(57, 2))
    game.adjust("cap", fired=True)
    assert [offer(game, "heroic", id) for id in ("hellboy", "cap", "skull")] == ["", "heroic-actions", None]
    game.adjust("cap", fired=False)
    assert offer(to_phase(game, "shoot"), "heroic", "hellboy") == "heroic-actions"
    assert offer(to_phase(game, "drop"), "heroic", "hellboy") is None


@pytest.mark.rule("hollywood/heroic-actions")
def test_a_hero_who_is_charged_first_loses_his_action():
    game = play("move", hellboy=(10, 14), baron=(10, 10))
    game.act("heroic", "baron")
    game.act("heroic", "hellboy", dice=[3])
    game.act("charge", "hellboy", target="baron")
    assert "Baron von Strucker is charged first" in game.told() and "Hellboy is charged" not in game.told()
    game.act("next-phase")
    assert game["clock"].side == "allies"


@pytest.mark.rule("hollywood/yeehaw")
@pytest.mark.rule("hollywood/quickdraw")
def test_friends_within_six_inches_follow_a_hero_but_may_fire_before_him():
    game = play("move", hellboy=(10, 30), gi=(17, 30), gi2=(2.5, 30), agent=(10, 25))
    game.act("heroic", "hellboy")
    assert [offer(game, "move", id) for id in ("gi", "gi2", "agent")] == ["yeehaw", "heroic-actions", "heroic-actions"]
    game.act("move", "hellboy", path=[(10, 31)])
    assert game.refused("move", "gi", path=[(17.5, 31)]) == "yeehaw"
    game.act("move", "gi", path=[(16.9, 31)])
    game.act("next-phase")
    to_phase(game, "shoot", "axis").act("heroic", "hellboy")
    assert offer(game, "shoot", "gi") == ""


@pytest.mark.rule("hollywood/times-a-wastin")
def test_a_heros_fight_comes_first_and_he_goes_on_only_if_nobody_survives_it():
    game = play("move", gi=(20, 13), agent2=(20, 10), hellboy=(10, 13), agent=(10, 10))
    game.act("charge", "gi", target="agent2")
    game.act("charge", "hellboy", target="agent")
    to_phase(game, "fight", "axis").act("heroic", "hellboy")
    assert [offer(game, "fight", id) for id in ("gi", "hellboy")] == ["times-a-wastin", ""]
    game.act("next-fight", dice=[6, 1, 1, 1, 1])
    assert offer(game, "move", "hellboy") == "turn-order"
    again(game).act("next-fight", dice=[6, 1, 1, 3])
    assert offer(game, "move", "hellboy") == ""
    game.act("next-fight", dice=[6, 1, 4])
    assert offer(game, "move", "hellboy") == offer(game, "move", "gi") == "turn-order"


@pytest.mark.rule("hollywood/head-for-the-hills")
def test_a_side_under_half_lost_does_not_test_and_the_side_with_the_drop_tests_first():
    game = play("drop", options={"rout-tests": "on"}, gi=(10, 20), agent=(10, 10), agent2=(20, 10))
    game.adjust("agent", wounds=0)
    game.act("roll-drop", dice=[1, 2])
    again(game).adjust("agent2", wounds=0)
    game.adjust("gi", wounds=0)
    game.act("roll-drop", dice=[1, 1])
    assert game["clock"].winner == "axis"


@pytest.mark.rule("hollywood/guards-phase")
@pytest.mark.rule("hollywood/head-for-the-hills")
def test_before_the_alarm_only_the_allies_can_head_for_the_hills():
    game = play("drop", options={"rout-tests": "on"}, guard=AWAY, gi=(10, 20))
    for id in ("guard", "gi"):
        game.adjust(id, wounds=0)
    game.act("roll-drop", dice=[6, 6, 1, 2])
    assert "The Allies, at half strength, hold on" in game.told()


@pytest.mark.rule("hollywood/fame")
@pytest.mark.rule("hollywood/pluck-test")
@pytest.mark.rule("hollywood/true-grit")
def test_fame_mends_a_pluck_test_and_true_grit_is_kept_for_a_failure():
    game = play("move", anastacia=(10, 14), cap=(40, 14), skull=(10, 10), skull2=(40, 10))
    game.act("charge", "anastacia", target="skull", dice=[2, 1])
    assert not asked(game, "fame")
    again(game).act("charge", "anastacia", target="skull", dice=[2, 2], fame=True)
    game.act("charge", "cap", target="skull2", dice=[2, 1])
    assert game["anastacia"].engaged and game["cap"].engaged and not game["cap"].used


@pytest.mark.rule("hollywood/leader")
@pytest.mark.parametrize(("friend", "x", "charges"), [("cap", 23, True), ("cap", 23.5, False), ("larkin", 13, False)])
def test_only_a_leader_lends_pluck_and_an_inspirational_one_for_twelve_inches(friend, x, charges):
    game = play("move", gi=(10, 14), skull=(10, 10), **{friend: (x, 14)})
    game.act("charge", "gi", target="skull", dice=[2, 3])
    assert bool(game["gi"].engaged) == charges


@pytest.mark.rule("hollywood/distraction-fame")
@pytest.mark.parametrize(("near", "x", "left"), [("spy", 14, 0), ("spy", 14.5, 1), ("gi2", 13, 1)])
def test_only_a_spy_within_three_inches_doubles_fame(near, x, left):
    game = play("shoot", side="axis", skull=(10, 10), gi=(10, 20), **{near: (x, 10)})
    game.act("shoot", "skull", target="gi", dice=[3, 4], fame=True)
    assert game["skull"].fame == left
    again(game).act("shoot", "skull", target="gi", dice=[2])
    assert len(asked(game, "fame")) == left


@pytest.mark.rule("hollywood/trigger-happy")
@pytest.mark.parametrize(
    "state",
    [
        {"prone": True},
        {"reloading": ["lee-enfield"]},
        {"barred": "door-roll"},
        {"equipment": ["sten"]},
        {"alerted": False},
    ],
)
def test_larkin_needs_to_be_standing_and_free_to_fire_a_single_shot(state):
    game = play("move", side="axis", larkin=(10, 14), agent=(10, 10))
    game.adjust("larkin", **state)
    game.act("charge", "agent", target="larkin")
    assert game["agent"].engaged


@pytest.mark.rule("hollywood/trigger-happy")
def test_larkin_fires_one_shot_a_turn_an_inch_short_and_a_charger_who_dives_is_stopped():
    game = play("move", side="axis", larkin=(10, 15), agent=(10, 10), agent2=(16, 15), agent3=(4, 15))
    game.adjust("larkin", equipment=["bren"])
    game.act("charge", "agent", target="larkin", dice=[3, 1, 1, 1])
    assert game["agent"].at == pytest.approx((10, 13), abs=0.05) and offer(game, "move", "agent") == "move"
    game.act("charge", "agent2", target="larkin")
    again(game).adjust("larkin", tried=[])
    game.act("charge", "agent2", target="larkin", trigger_happy=False)
    game.act("charge", "agent3", target="larkin")
    assert game["larkin"].engaged == ("agent2", "agent3")


def test_a_recorded_loser_backs_away_and_a_recorded_attack_on_a_tank_damages_it():
    game = fight()
    game.act("record-result", "gi", winner="allies", result="unhurt")
    assert game["agent"].at == (10, 9)
    game = fight(charger="hellboy", target="panzer", panzer=PANZER)
    game.act("record-result", "hellboy", result="disabled")
    assert (game["panzer"].disabled, game["panzer"].wounds, game["hellboy"].assaulting) == (True, 0, None)


def test_a_fight_ends_when_one_party_is_removed():
    game = fight()
    game.act("remove", "agent")
    assert offer(game, "next-fight") is None
    game = fight(charger="hellboy", target="panzer", panzer=PANZER)
    game.adjust("panzer", status="out")
    assert offer(game, "next-fight") is None


@pytest.mark.rule("hollywood/fight-pairing")
def test_a_split_never_leaves_two_against_one_where_single_combats_would_do():
    game = fight(gi2=(13, 10), agent2=(13, 13), gi3=(16, 10), agent3=(16, 13))
    chain = ["gi", "agent", "gi2", "agent2", "gi3", "agent3"]
    for place, id in enumerate(chain):
        game.adjust(id, engaged=[*chain[max(0, place - 1) : place], *chain[place + 1 : place + 2]])
    game.act("fight", "gi2", dice=[6, 1, 4])
    assert len(choices(game, "split")) == 2 and out(game, "agent2")
    assert (game["gi"].engaged, game["gi3"].engaged) == (("agent",), ("agent3",))


@pytest.mark.rule("hollywood/heroic-actions")
@pytest.mark.rule("hollywood/times-a-wastin")
def test_no_hero_calls_once_a_fight_has_been_fought_and_his_action_is_for_his_own_fight():
    game = play("move", gi=(20, 13), agent2=(20, 10), hellboy=(10, 13), agent=(10, 10))
    game.act("charge", "gi", target="agent2")
    game.act("charge", "hellboy", target="agent")
    to_phase(game, "fight").act("fight", "gi", dice=[6, 1, 4])
    assert offer(game, "heroic", "hellboy") == "heroic-actions"
    again(game).act("heroic", "hellboy")
    game.act("fight", "gi", dice=[6, 1, 4], allow=["times-a-wastin"])
    assert offer(game, "move", "gi") == "turn-order"
    game.act("next-fight", dice=[6, 1, 1, 3])
    game.act("next-phase")
    assert offer(game, "move", "hellboy") == "turn-order"


@pytest.mark.rule("hollywood/fight-roll")
def test_each_side_rolls_its_own_colour_and_the_button_counts_those_still_fighting():
    game = play("move", gi=(20, 13), agent2=(20, 10), gi2=(10, 13), agent=(10, 10))
    game.act("charge", "gi", target="agent2")
    game.act("charge", "gi2", target="agent")
    assert "Next fight (4 models)" in [one.title for one in to_phase(game, "fight").view().offers]
    game.act("next-fight", dice=[6, 1, 1])
    assert [one.field.dice[0].colour for one in asked(game, "fight")] == ["allies", "axis"]


@pytest.mark.rule("hollywood/defended-barrier")
@pytest.mark.parametrize(
    ("kind", "y", "defended"), [("crate", 10.6, True), ("crops", 10.6, False), ("crate", 11, False)]
)
def test_a_crate_that_a_model_touches_can_be_defended_but_crops_cannot(kind, y, defended):
    game = play("move", terrain(kind, (9.8, y), (10.2, y + 0.5)), gi=(10, 14), agent=(10, 10))
    assert ("Defended barrier's roll (0 for none)" in rows(game, "charge", "gi", target="agent")) == defended


@pytest.mark.rule("hollywood/charge")
def test_a_charger_makes_for_the_nearest_side_that_is_free():
    game = play("move", gi=(10, 14), gi2=(9.4, 11.1), agent=(10, 10))
    game.act("charge", "gi", target="agent")
    assert game["gi"].at == pytest.approx((10.51, 10.88), abs=0.02)
