"""Fire at the edges of its rules, and past them where the umpire allows it."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight

MISS = [1, 6]


@pytest.mark.rule("falklands/support-weapons")
def test_a_leader_fires_a_machine_gun_by_himself_at_half_strength():
    game = fight(lt="lieutenant C1 l7a2", a="army-squad C4")
    assert game.why(game.act("fire", "lt", target="a", dice=MISS))["L7A2"] == "+1"


@pytest.mark.rule("falklands/fire-group")
def test_a_fire_group_is_picked_from_one_hex():
    game = fight(p="para-squad C1", q="para-squad C1", far="para-squad D1", a="army-squad C4")
    assert [one.value for one in game.prompt("fire-group", "p", target="a").field.options] == ["p", "q"]
    game.game.cancel()
    assert game.refused("fire-group", "p", target="a", group=["p", "far"]) == "fire-group"


@pytest.mark.rule("falklands/vehicle-arcs")
@pytest.mark.parametrize(("turret", "turned"), [(150, False), (149, True), (None, False)])
def test_a_turrets_arc_ends_thirty_degrees_to_each_side(turret, turned):
    game = fight(s="scorpion C1", a="army-squad C4")
    game.adjust("s", turret=turret)
    assert ("Turret turned" in game.why(game.act("gun", "s", target="a", dice=[6, 6]))) is turned


@pytest.mark.rule("falklands/vehicle-arcs")
@pytest.mark.parametrize(("facing", "plate"), [(31, "side"), (149, "side")])
def test_the_side_armour_lies_between_the_front_and_rear_arcs(facing, plate):
    game = fight(s="scorpion C1", a="lvtp-7 C4")
    game.adjust("a", facing=facing)
    game.act("gun", "s", target="a", dice=[1, 2, 6, 1])
    assert f"struck on the hull {plate}" in game.told()


@pytest.mark.rule("falklands/modern-assault-move")
def test_a_vehicle_that_fires_drives_on_only_in_the_midst_of_an_assault_move():
    game = fight(s="scorpion C1 facing=150", t="scorpion C1 facing=150", a="army-squad C9")
    game.adjust("s", assault_move=True)
    game.act("gun", "s", target="a", dice=[6, 6])
    game.move("t", "C2")
    game.act("gun", "t", target="a", dice=[6, 6], allow=["action-markers"])
    assert game.cannot_move("s", "C2") == game.cannot_move("t", "C3") == "action-markers"


@pytest.mark.rule("falklands/wounds")
def test_a_hero_who_is_wounded_where_he_stands_has_not_moved():
    game = fight(h="hero C1", a="army-squad C4")
    game.act("record", "a", target="h", result="wounded")
    game.act("end-impulse")
    assert game["h"].wounded and not game["h"].moved


@pytest.mark.rule("falklands/open-buttoned")
@pytest.mark.parametrize(("firer", "car", "dice"), [("gurkha-squad", "buttoned", MISS), ("sniper", "", [1, *MISS])])
def test_the_umpire_may_allow_a_shot_that_could_not_harm_a_vehicle(firer, car, dice):
    game = fight(p=f"{firer} C1", car=f"aml-90 C4 {car}")
    game.act("fire", "p", target="car", dice=dice, allow=["open-buttoned"])
    assert "p fires at car in C4" in game.told()


@pytest.mark.rule("falklands/opportunity-fire")
@pytest.mark.parametrize(
    ("mover", "enemy"),
    [
        ("scorpion C1 facing=150 buttoned", "army-squad C5"),
        ("para-squad C1", "army-squad C9 blowpipe"),
        ("para-squad C1", "aml-90 E2"),
    ],
)
def test_no_shot_is_offered_that_could_not_tell(mover, enemy):
    game = fight("woods D1-D2", p=mover, a=enemy, m="medic:argentine C6")
    game.move("p", "C2")
    assert not game.offered("reaction")


@pytest.mark.rule("falklands/opportunity-fire")
@pytest.mark.rule("falklands/low-crawl")
@pytest.mark.parametrize(("ground", "chances"), [("clear", 1), ("brush", 0)])
def test_a_unit_that_crawls_unseen_draws_no_fire(ground, chances):
    game = fight(f"{ground} C2", p="para-squad C1", a="army-squad C5")
    game.act("crawl", "p", hex="C2")
    assert len(game.offered("reaction")) == chances


@pytest.mark.rule("falklands/opportunity-fire")
def test_the_side_is_told_how_many_attacks_it_has_left():
    game = fight("rough C2", p="para-squad C1", a="army-squad C5", b="army-squad D4")
    game.move("p", "C2", reaction=Each("a", "hold"), dice=MISS)
    assert [one.text for one in game.asked if one.name == "reaction"] == [
        "Moving there: p. Up to 3 attacks.",
        "Moving there: p. Up to 2 attacks.",
    ]


@pytest.mark.rule("falklands/to-hit")
def test_a_shot_that_is_allowed_beyond_its_range_uses_the_longest_band():
    game = fight(p="para-squad C1 heat-launcher", a="army-squad C9")
    assert game.why(game.act("launcher", "p", target="a", dice=[6, 6], allow=["to-hit"]))["Needs"] == "5 or less"


@pytest.mark.rule("falklands/melee-locked")
@pytest.mark.parametrize(
    ("action", "dice", "told"), [("fire", MISS, "at a in C4"), ("launcher", [1, 1, *MISS], "hits a:")]
)
def test_a_shot_that_is_allowed_into_a_melee_strikes_only_the_enemy(action, dice, told):
    game = fight(g="gurkha-squad C1 heat-launcher", q="para-squad C4", a="army-squad C4")
    game.act(action, "g", target="a", dice=dice, allow=["melee-locked"])
    assert told in game.told()


@pytest.mark.rule("falklands/missile-depletion")
def test_only_a_guided_missile_runs_out():
    game = fight(s="scorpion C1", a="army-squad C4")
    game.adjust("s", depleted=True)
    game.act("gun", "s", target="a", dice=[6, 6])
    assert game["s"].fired


@pytest.mark.rule("falklands/penetration")
@pytest.mark.parametrize(("dice", "destroyed"), [([1, 6], False), ([2, 6], True), ([1, 5], True)])
def test_one_against_six_is_a_dud_however_strong_the_warhead(dice, destroyed):
    game = fight(m="milan-team C1", car="aml-90 C4 buttoned")
    game.act("gun", "m", target="car", dice=[4, 1, *dice])
    assert game["car"].out is destroyed


@pytest.mark.rule("falklands/ship")
def test_six_against_one_only_holes_a_ship():
    game = fight(s="scorpion C1", g="guerrico C4")
    game.act("gun", "s", target="g", dice=[1, 2, 6, 1])
    assert (game["g"].damage, game["g"].out) == (1, False)


@pytest.mark.rule("falklands/acquisition")
def test_a_new_target_is_acquired_afresh_and_a_move_loses_both_steps():
    game = fight(s="scorpion C1 facing=150", a="army-squad C6", b="army-squad D6")
    game.adjust("s", acquired="C6", acquired_with="scorpion", acquisition=2)
    assert "Acquisition" not in game.why(game.act("gun", "s", target="b", dice=[6, 6]))
    assert game["s"].acquisition == 1
    game.next_turn()
    game.act("begin")
    game.move("s", "C2")
    assert game["s"].acquisition == 0


@pytest.mark.rule("falklands/snipers")
def test_only_a_steady_sniper_who_is_still_to_come_takes_up_a_position():
    game = fight(s="sniper -", dead="sniper -", down="sniper -", v="scorpion C1", rider="sniper - aboard=v")
    game.adjust("dead", out=True)
    game.adjust("down", shaken=True)
    assert [id for id in ("s", "dead", "down", "rider") if "place-sniper" in game.actions(id)] == ["s"]


@pytest.mark.rule("falklands/snipers")
@pytest.mark.rule("falklands/hidden-contact")
def test_a_sniper_who_finds_his_hide_taken_does_not_fire():
    game = fight("brush C9", s="sniper -", m="medic B3", a="army-squad C2", b="army-squad C9", first="argentine")
    game.move("a", "C3", reaction=Each("s"))
    assert game["s"].hex is None and not game["s"].fired and "there are enemies in C9" in game.told("british")


@pytest.mark.rule("falklands/artillery-drift")
def test_a_spotting_round_may_drift_far_off_the_map():
    game = fight(lt="lieutenant C3", scenario={"missions": [{"side": "british", "firepower": 4}]})
    game.adjust("lt", wounded=True)
    game.act("artillery", "lt", hex="C1", dice=[6, 1])
    assert "drifts 3 hexes north and is lost to sight" in game.told("british")


@pytest.mark.rule("falklands/walls")
@pytest.mark.parametrize("wall", ["C1 beside=C2", "F3 beside=F2"])
def test_a_wall_at_the_firers_feet_or_off_the_line_neither_blocks_nor_protects(wall):
    game = fight(f"wall {wall}", g="gurkha-squad C1", a="army-squad C4")
    game.act("fire", "g", target="a", dice=MISS)
    assert "3 against 6" in game.told()


@pytest.mark.rule("falklands/cover")
@pytest.mark.rule("falklands/rally")
def test_foxholes_do_not_help_a_vehicle_to_rally():
    assert "s fails to rally, needing 6" in fight("foxholes C1", s="scorpion C1 shaken", start=[3, 4]).told()


@pytest.mark.rule("falklands/melee-round")
def test_men_and_a_vehicle_in_one_hex_strike_no_blows():
    game = fight(g="gurkha-squad C1", car="aml-90 C1")
    assert "fight" not in game.actions("car")
    game.act("fight", "g")
    assert "The melee in C1 goes on" in game.told() and "nobody to fight" not in game.told()


@pytest.mark.rule("falklands/leaders")
def test_a_shaken_leader_has_no_modifier_to_lend():
    game = fight("brush C5", c="captain C1 shaken", start=[6, 6])
    assert game.why(game.act("spot", "c", hex="C5", dice=[6], allow=["shaken"]))["Needs"] == "3 or less"
