"""Each weapon's fine points: what it may aim at, where its template lies and what its card says."""

import pytest

from tests.scripted import Each
from tests.systems.hollywood.playing import (
    AWAY,
    IN_CAR,
    PANZER,
    across,
    asked,
    by,
    card,
    choices,
    fight,
    offer,
    out,
    play,
    rows,
    terrain,
    to_phase,
)
from umpire.engine.rules import Command
from umpire.engine.views.building import workings


@pytest.mark.rule("hollywood/shoot")
def test_the_line_of_fire_names_the_first_two_things_in_the_way():
    game = play("shoot", across("hedge", 17), across("fence", 15), across("low-wall", 13), gi=(10, 20), agent=(10, 10))
    assert card(game, "shoot", "gi", target="agent").overlays[0].text == "9″ · hedge 3+ · fence 3+"


@pytest.mark.rule("hollywood/sight")
def test_a_line_of_fire_through_a_wall_is_drawn_as_bad():
    game = play("shoot", across("wall", 15), gi=(10, 20), agent=(10, 10))
    assert card(game, "shoot", "gi", target="agent").overlays[0].tone == "bad"


@pytest.mark.rule("hollywood/measuring")
def test_with_no_positions_a_range_starts_at_six_inches():
    game = play("shoot", measuring="none", gi=(10, 50), agent=(10, 10))
    assert rows(game, "shoot", "gi", target="agent")["Range"] == "6″ of 18″"


@pytest.mark.rule("hollywood/jam")
def test_a_longbow_cannot_jam():
    game = play("shoot", phillips=(10, 20), agent=(10, 10))
    game.act("shoot", "phillips", target="agent", dice=[1])
    assert not game["phillips"].reloading


@pytest.mark.rule("hollywood/spot-prone")
def test_a_prone_model_need_not_be_spotted_for_a_template():
    game = play("shoot", across("hedge", 11), thompson=(10, 20), agent=(10, 10))
    game.adjust("agent", prone=True)
    game.act("shoot", "thompson", target="agent", dice=[3])
    assert not asked(game, "spot")


@pytest.mark.rule("hollywood/special-range")
def test_a_spread_starts_at_the_firers_base_for_a_near_target():
    game = play("shoot", thompson=(10, 20), agent=(10, 16))
    assert card(game, "shoot", "thompson", target="agent").overlays[0].points[1] == (10, 19.5)


@pytest.mark.rule("hollywood/spread")
def test_a_spread_with_no_range_is_aimed_and_one_with_a_range_is_placed():
    game = play("shoot", hellboy=(10, 20), thompson=(20, 20))
    game.act("aim", "hellboy", weapon="scattergun", spot=Each((10, 10)))
    assert (asked(game, "spot")[0].title, asked(game, "spot")[0].field.reach) == ("Aim where?", 8)
    game.act("aim", "thompson", spot=Each((20, 15)))
    assert asked(game, "spot")[0].title.endswith("narrow end go?") and asked(game, "spot")[0].field.reach == 6


@pytest.mark.rule("hollywood/explosion-aim")
def test_a_shell_is_aimed_at_a_spot_within_its_range():
    game = play("shoot", side="axis", heavy=(10, 10))
    game.act("aim", "heavy", spot=Each((10, 20)), dice=[5])
    assert (asked(game, "spot")[0].title, asked(game, "spot")[0].field.reach) == ("Aim where?", 18)
    assert not asked(game, "at-wall")


@pytest.mark.rule("hollywood/grenades")
@pytest.mark.parametrize(("die", "wide"), [(2, 1), (3, 2)])
def test_a_grenade_goes_a_d3_wide(die, wide):
    game = play("shoot", side="axis", bodyguard=(10, 10))
    game.act("aim", "bodyguard", weapon="stick-grenade", spot=(10, 16), dice=[2, 90, die])
    assert f"goes {wide}″ wide" in game.told() and "D3" in asked(game, "scatter")[0].text


@pytest.mark.rule("hollywood/spread")
def test_a_spread_catches_a_bike():
    game = play("shoot", thompson=(10, 20), bike=(10, 14))
    game.act("shoot", "thompson", target="bike", dice=[4, 5])
    assert out(game, "bike")


@pytest.mark.rule("hollywood/in-the-way")
def test_a_model_is_no_cover_from_a_spread_that_catches_him_too():
    game = play("shoot", thompson=(10, 20), agent=(10, 13), agent2=(10, 16))
    game.act("shoot", "thompson", target="agent", dice=[4, 4, 4, 4])
    assert out(game, "agent") and out(game, "agent2")


@pytest.mark.rule("hollywood/life-is-cheap")
def test_a_friend_at_the_firers_elbow_is_in_the_way_if_he_is_fighting():
    game = to_phase(fight(gi2=(20, 20), agent2=(10, 3)), "shoot")
    game.adjust("gi2", at=(10, 12.1))
    assert game.refused("shoot", "gi2", target="agent2") == "life-is-cheap"
    assert "American GI 4+" in rows(game, "shoot", "gi2", target="agent2")["In the way"]


@pytest.mark.rule("hollywood/hidden-contact")
def test_a_model_that_the_firer_has_not_seen_is_not_in_the_way():
    game = play("shoot", side="axis", guard=AWAY, agent=(10, 10), gi=(10, 15), jeep=(10, 22))
    game.adjust("agent", alerted=True, equipment=["20mm-kwk"])
    game.act("shoot", "agent", target="jeep", dice=[5, 1])
    assert not asked(game, "in-the-way")


@pytest.mark.rule("hollywood/open-top-target")
def test_a_spy_in_a_car_is_not_hit_in_its_place():
    game = play("shoot", side="axis", panzer=PANZER, car=(10, 20), spy=IN_CAR)
    game.act("shoot", "panzer", target="car", dice=[5, 1])
    assert not asked(game, "in-the-way")


@pytest.mark.rule("hollywood/vehicle-armour")
def test_a_shot_at_a_tank_never_finds_those_inside():
    game = play("shoot", smitty=(10, 22), panzer=PANZER, agent={"aboard": "panzer"})
    game.act("shoot", "smitty", target="panzer", dice=[4, 4])
    assert (game["panzer"].wounds, game["agent"].wounds) == (1, 1)


@pytest.mark.rule("hollywood/vehicle-armour")
def test_a_bow_may_be_fired_at_a_model_that_it_cannot_wound():
    game = play("shoot", phillips=(10, 20), agent=(10, 10))
    game.adjust("agent", grit=10, alerted=False)
    game.act("shoot", "phillips", target="agent", dice=[6])
    assert "no wound" in game.told()


@pytest.mark.rule("hollywood/crew")
def test_a_gunner_with_no_shootin_hits_on_a_six():
    game = play("shoot", panzer=PANZER, side="axis", agent={"aboard": "panzer"}, gi=(10, 20))
    game.adjust("agent", shootin=0)
    assert rows(game, "shoot", "panzer", target="gi")["To hit"].startswith("6+")
    game.adjust("agent", fired=True)
    assert offer(game, "shoot", "panzer") == "shoot"


@pytest.mark.rule("hollywood/weapons")
def test_a_scope_adds_nothing_to_a_rifle_that_has_no_range_for_it():
    game = play("shoot", larkin=(10, 20), agent=(10, 10))
    game.adjust("larkin", equipment=["m1", "scope"])
    assert rows(game, "shoot", "larkin", target="agent")["Range"] == "9″ of 18″"


@pytest.mark.rule("hollywood/stg-44")
def test_an_stg_keeps_its_four_dice_after_a_short_move():
    game = play("shoot", side="axis", bodyguard=(10, 10), gi=(10, 20))
    game.adjust("bodyguard", spent=0.5)
    game.act("shoot", "bodyguard", target="gi", dice=[2, 2, 2, 2])
    assert "0 hits" in game.told()


@pytest.mark.rule("hollywood/fanning")
def test_hits_on_a_fearsome_target_may_go_on_to_another():
    game = play("shoot", side="axis", bodyguard=(10, 10), werebear=(10, 20), werebear2=(13, 20))
    for id in ("werebear", "werebear2"):
        game.adjust(id, alerted=False)
    game.act("shoot", "bodyguard", target="werebear", dice=[6, 6, 6, 6, 1, 1, 1, 1])
    assert choices(game, "next-hit") == ["werebear", "werebear2"]


@pytest.mark.rule("hollywood/shield-throw")
def test_the_shield_does_not_ricochet_at_a_model_behind_a_wall():
    wall = terrain("wall", (12, 5), (12, 12))
    game = play("shoot", wall, cap=(10, 15), agent=(10, 10), agent2=(15, 10), agent3=(5, 10))
    game.act("shoot", "cap", target="agent", dice=[3, 4])
    assert choices(game, "ricochet-at") == ["home", "agent3", "wall"]


@pytest.mark.rule("hollywood/shield-drop")
def test_a_ricochet_needs_a_three():
    game = play("shoot", cap=(10, 15), agent=(10, 10), agent2=(18, 10))
    game.act("shoot", "cap", target="agent", ricochet_at="agent2", dice=[3, 4, 3, 3, 4])
    assert out(game, "agent2") and not game["agent2"].prone


@pytest.mark.rule("hollywood/shield-throw")
def test_with_no_positions_the_shield_is_thrown_at_a_model_and_may_go_on_to_any_other():
    game = by("none", play("shoot", across("wall", 12), cap=(10, 15), agent=(10, 14), agent2=(50, 10)))
    game.act("aim", "cap", weapon="shield", target="agent", dice=[3, 4])
    assert choices(game, "ricochet-at") == ["home", "agent2"] and not asked(game, "at-wall")


@pytest.mark.rule("hollywood/special-range")
def test_a_spreads_narrow_end_goes_no_further_out_than_its_range():
    game = play("shoot", thompson=(10, 20))
    assert game.refused("aim", "thompson", spot=(10, 13)) == "special-range"


@pytest.mark.rule("hollywood/explosion-aim")
def test_the_odds_of_a_shell_count_a_scatter_too_short_to_matter():
    game = play("shoot", gi={"at": (10, 22), "weapon": "bazooka"}, agent=(10, 10))
    game.game.act(Command("shoot", "gi", {"target": "agent"}))
    wide_but_no_jam, over_two_inches = 2 / 3 - 1 / 36, 4 / 6
    odds = dict(game.view().prompt.workings.odds[0].outcomes)
    assert odds["Misses"] == pytest.approx(wide_but_no_jam * over_two_inches)


@pytest.mark.rule("hollywood/weapons")
def test_the_umpires_sheet_names_the_weapon_once():
    game = play("shoot", measuring="none", hellboy=(10, 20), gi=(20, 20), agent=(10, 10))
    for id, named in (("hellboy", False), ("gi", True)):
        outcome = game.game.preview(Command("shoot", id, {"target": "agent"}, reported=True))
        names = [row.name for row in workings(game.game.system, outcome.run, "umpire", with_odds=False).rows]
        assert any(name.endswith("at Hydra Agent") for name in names) == named
    assert "Good Samaritan at Hydra Agent" in rows(game, "shoot", "hellboy", target="agent")


@pytest.mark.rule("hollywood/burst")
def test_only_a_burst_asks_the_umpire_whether_the_firer_moved():
    game = play("shoot", measuring="none", gi=(10, 20), bodyguard=(10, 10))
    for firer, target in (("gi", "bodyguard"), ("bodyguard", "gi")):
        game.mark("attack", firer, target=target, result="missed")
        assert not asked(game, "moved")


@pytest.mark.rule("hollywood/shoot")
def test_a_squad_fires_without_a_member_who_has_no_gun():
    game = play("shoot", measuring="none", gi=(10, 20), werebear=(14, 20), agent=(10, 10))
    game.mark("attack", "gi", "werebear", target="agent", dice=[2])
    assert game["gi"].fired and not asked(game, "covered")


@pytest.mark.rule("hollywood/hidden-contact")
def test_an_unseen_passenger_is_neither_a_reason_to_fire_at_a_car_nor_hit_in_its_place():
    game = play("shoot", side="axis", guard=AWAY, agent=(10, 10), car=(10, 20), gi=IN_CAR)
    game.adjust("agent", alerted=True)
    assert game.refused("shoot", "agent", target="car") == "vehicle-armour"
    game.adjust("agent", equipment=["20mm-kwk"])
    game.act("shoot", "agent", target="car", dice=[5, 1])
    assert not asked(game, "in-the-way")


@pytest.mark.rule("hollywood/bike-combat")
def test_a_bike_with_no_rider_takes_the_hit():
    game = play("shoot", gi=(10, 20), bike=(10, 10))
    game.act("shoot", "gi", target="bike", dice=[5, 5])
    assert out(game, "bike")


@pytest.mark.rule("hollywood/in-the-way")
def test_a_burst_goes_on_past_a_model_in_the_way_who_has_already_fallen():
    game = play("shoot", bragg=(10, 20), agent=(10, 10), agent2=(10, 15))
    game.act("shoot", "bragg", target="agent", dice=[4, 1, 4, 4, 1])
    assert out(game, "agent2") and "and hits Hydra Agent." in game.told()


@pytest.mark.rule("hollywood/shield-knockdown")
def test_a_recorded_hit_with_the_shield_knocks_no_bike_down():
    game = play("shoot", cap=(10, 20), bike=(10, 15))
    game.act("record-result", "cap", weapon="shield", target="bike", result="unhurt")
    assert "knocked" not in game.told()
