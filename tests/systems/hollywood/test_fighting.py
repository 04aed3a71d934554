import pytest

from tests.scripted import Each
from tests.systems.hollywood.playing import across, fight, out, play, terrain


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
