import pytest

from tests.scripted import Each
from tests.systems.hollywood.playing import across, fight, noise, out, play, terrain, to_phase
from umpire.engine.rules import Command


@pytest.mark.rule("hollywood/shoot")
@pytest.mark.rule("hollywood/profile")
@pytest.mark.rule("hollywood/measuring")
def test_a_shot_hits_and_wounds_within_range_between_base_edges():
    game = play("shoot", gi=(10, 29), gi2=(12, 29.2), agent=(10, 10))
    assert game.refused("shoot", "gi2", target="agent") == "shoot"
    game.act("shoot", "gi", target="agent", dice=[5, 4])
    assert out(game, "agent")


@pytest.mark.rule("hollywood/shoot")
def test_the_card_gives_exact_odds():
    game = play("shoot", across("hedge", 15), phillips=(10, 20), agent=(10, 10))
    game.game.act(Command("shoot", "phillips", {"target": "agent"}))
    (chances,) = game.view().prompt.workings.odds
    expected = {"Misses": 1 / 3, "Hits the hedge": 2 / 9, "Unhurt": 8 / 27, "Out of action": 4 / 27}
    assert dict(chances.outcomes) == pytest.approx(expected)


@pytest.mark.rule("hollywood/sight")
@pytest.mark.rule("hollywood/in-the-way")
def test_a_wall_blocks_sight_and_its_window_is_cover():
    window = terrain("window", (9, 15), (11, 15))
    game = play("shoot", across("wall", 15), window, gi=(10, 20), gi2=(20, 20), agent=(10, 10))
    assert game.refused("shoot", "gi2", target="agent") == "sight"
    game.act("shoot", "gi", target="agent", dice=[5, 4])
    assert "hits the window" in game.told()


@pytest.mark.rule("hollywood/sight")
def test_from_a_cliff_top_sight_passes_over_a_wall():
    game = play("shoot", terrain("cliff", (5, 19), (15, 25), height=8), across("wall", 16), gi=(10, 20), agent=(10, 10))
    game.act("shoot", "gi", target="agent", dice=[5, 4])
    assert out(game, "agent")


@pytest.mark.rule("hollywood/in-the-way")
def test_cover_that_the_firer_touches_is_ignored_and_a_model_in_the_way_takes_the_hit():
    game = play("shoot", across("hedge", 19.2), gi=(10, 20), agent=(10, 10), agent2=(10, 15))
    game.act("shoot", "gi", target="agent", dice=[5, 3, 4])
    assert out(game, "agent2") and not out(game, "agent")


@pytest.mark.rule("hollywood/forceful")
def test_a_tesseract_rifle_passes_a_fence_on_a_two():
    game = play("shoot", across("fence", 15), side="axis", gi=(10, 20), agent=(10, 10))
    game.act("shoot", "agent", target="gi", dice=[5, 2, 4])
    assert out(game, "gi")


@pytest.mark.rule("hollywood/move-penalty")
def test_moving_stops_heavier_weapons_from_firing():
    game = play("move", gi=(10, 20), gi2=(14, 20), larkin=(18, 20), agent=(10, 10))
    for id, to in (("gi", (10, 17)), ("gi2", (14, 16.5)), ("larkin", (18, 19.5))):
        game.act("move", id, path=[to])
    to_phase(game, "shoot")
    assert {game.refused("shoot", id, target="agent") for id in ("gi2", "larkin")} == {"move-penalty"}
    game.act("shoot", "gi", target="agent", dice=[2])


@pytest.mark.rule("hollywood/spot-prone")
def test_a_firer_who_cannot_spot_a_prone_target_picks_another():
    game = play("shoot", across("hedge", 11), gi=(10, 20), agent=(10, 10), agent2=(20, 15))
    game.adjust("agent", prone=True)
    game.act("shoot", "gi", target="agent", dice=[3])
    assert game.refused("shoot", "gi", target="agent") == "spot-prone"
    game.act("shoot", "gi", target="agent2", dice=[2])


@pytest.mark.rule("hollywood/life-is-cheap")
def test_only_the_axis_fires_into_a_fight():
    game = to_phase(fight(gi2=(20, 10), agent2=(4, 14)), "shoot")
    assert game.refused("shoot", "gi2", target="agent") == "life-is-cheap"
    to_phase(game, "shoot", "axis").act("shoot", "agent2", target="gi", dice=[5, 3, 4])
    assert out(game, "agent")


@pytest.mark.rule("hollywood/jam")
@pytest.mark.rule("hollywood/reload")
def test_a_jammed_rifle_needs_a_quiet_shoot_phase():
    game = play("shoot", gi=(10, 20), agent=(10, 10))
    game.act("shoot", "gi", target="agent", dice=[1, 1])
    game.act("next-phase")
    assert to_phase(game, "shoot").refused("shoot", "gi", target="agent") == "reload"
    game.act("next-phase")
    to_phase(game, "shoot").act("shoot", "gi", target="agent", dice=[1, 2])
    assert not game["gi"].reloading


@pytest.mark.rule("hollywood/critical")
@pytest.mark.rule("hollywood/fortune")
def test_a_critical_hit_is_two_wounds_and_fortune_cancels_one():
    game = play("shoot", side="axis", hellboy=(10, 20), sergeant=(10, 10))
    game.act("shoot", "sergeant", target="hellboy", dice=[4, 6, 6, 4, 2, 6, 6], fortune=Each(True, True, False))
    assert (game["hellboy"].wounds, game["hellboy"].fortune) == (2, 1)


@pytest.mark.rule("hollywood/fanning")
def test_fanning_hits_on_sixes_and_spreads_its_hits():
    game = play("shoot", cap=(10, 15), agent=(10, 10), agent2=(12, 10))
    game.act("shoot", "cap", target="agent", weapon="fanning", dice=[6, 6, 1, 1, 1, 1, 4, 4])
    assert out(game, "agent") and out(game, "agent2")
    assert game["cap"].reloading == ("six-shooter",)


@pytest.mark.rule("hollywood/stg-44")
def test_the_stg_fires_four_dice_and_must_reload():
    game = play("shoot", side="axis", bodyguard=(10, 10), gi=(10, 27))
    game.act("shoot", "bodyguard", target="gi", dice=[5, 5, 5, 6, 4])
    assert out(game, "gi") and game["bodyguard"].reloading == ("stg-44",)


@pytest.mark.rule("hollywood/burst")
@pytest.mark.parametrize(("spent", "dice"), [(0, [2, 2]), (0.4, [2])])
def test_a_bren_fires_twice_if_it_stood_still(spent, dice):
    game = play("shoot", bragg=(10, 20), agent=(10, 10))
    game.adjust("bragg", spent=spent)
    game.act("shoot", "bragg", target="agent", dice=dice)
    assert game.told().count("misses") == len(dice)


@pytest.mark.rule("hollywood/spread")
@pytest.mark.rule("hollywood/special-range")
def test_a_spread_starts_out_at_its_range_and_an_option_makes_it_hit_on_fours_whatever_the_cover():
    game = play(
        "shoot",
        across("hedge", 20),
        options={"spread-hit": "flat"},
        thompson=(10, 25),
        agent=(10, 12),
        agent2=(11.5, 11),
        agent3=(10, 22),
    )
    assert game.refused("aim", "thompson", spot=(10, 17)) == "special-range"
    game.act("aim", "thompson", spot=(10, 18.5), dice=[3, 4, 4, 6, 6])
    assert [out(game, id) for id in ("agent", "agent2", "agent3")] == [False, True, False]


@pytest.mark.rule("hollywood/minimum-range")
@pytest.mark.rule("hollywood/weapons")
def test_a_piat_has_a_minimum_range_and_a_scope_adds_to_a_rifle():
    game = play("shoot", smitty=(15, 10), larkin=(12, 40), daria=(8, 40), agent=(10, 10))
    assert game.refused("shoot", "smitty", target="agent") == "minimum-range"
    assert game.refused("shoot", "daria", target="agent") == "shoot"
    game.act("shoot", "larkin", target="agent", dice=[3, 3])


@pytest.mark.rule("hollywood/explosion")
@pytest.mark.rule("hollywood/explosion-aim")
def test_a_shell_that_misses_scatters_and_a_wall_screens_its_blast():
    wall = terrain("wall", (14.6, 5), (14.6, 12))
    game = play(
        "shoot", wall, gi={"at": (10, 22), "weapon": "bazooka"}, agent=(10, 10), agent2=(13, 10), agent3=(15.5, 10)
    )
    game.act("shoot", "gi", target="agent", dice=[2, 90, 4, 3, 6, 6, 6, 6])
    assert [out(game, id) for id in ("agent", "agent2", "agent3")] == [False, True, False]


@pytest.mark.rule("hollywood/grenades")
def test_a_grenade_goes_twice_the_throwers_strength_once():
    game = play("shoot", side="axis", bodyguard=(10, 10), gi=(10, 16))
    assert game.refused("aim", "bodyguard", weapon="stick-grenade", spot=(10, 17)) == "grenades"
    game.act("aim", "bodyguard", weapon="stick-grenade", spot=(10, 16), dice=[6, 3])
    assert out(game, "gi") and game["bodyguard"].equipment == ("stg-44",)


@pytest.mark.rule("hollywood/scattergun")
@pytest.mark.rule("hollywood/deadeye-shot")
def test_the_scattergun_fires_once_and_without_deadeye_shot():
    game = play("shoot", hellboy=(10, 15), agent=(10, 10))
    game.act("shoot", "hellboy", target="agent", weapon="scattergun", dice=[4, 3, 6, 6])
    assert not out(game, "agent") and "scattergun" in game["hellboy"].used
    game.adjust("hellboy", fired=False)
    game.act("shoot", "hellboy", target="agent", dice=[3, 3])
    assert out(game, "agent")


@pytest.mark.rule("hollywood/shield-throw")
@pytest.mark.rule("hollywood/shield-knockdown")
def test_the_shield_ricochets_through_three_targets_and_knocks_them_down():
    game = play("shoot", cap=(10, 18), agent=(10, 10), agent2=(15, 10), agent3=(15, 6), agent4=(20, 29))
    game.adjust("cap", fame=0)
    assert game.refused("shoot", "cap", target="agent4", weapon="shield") == "shield-throw"
    game.act("shoot", "cap", target="agent", ricochet_at=Each("agent2", "agent3"), dice=[3, 1, 3, 2, 3, 3, 1])
    assert [game[id].prone for id in ("agent", "agent2", "agent3")] == [True, False, True]


@pytest.mark.rule("hollywood/shield-drop")
@pytest.mark.rule("hollywood/shield-save")
def test_a_dropped_shield_gives_no_save_until_it_is_fetched():
    game = play("shoot", cap=(10, 15), agent=(10, 10), agent2=(18, 10))
    game.act("shoot", "cap", target="agent", ricochet_at="agent2", dice=[3, 4, 2])
    to_phase(game, "shoot", "axis").act("shoot", "agent2", target="cap", fortune=False, dice=[6, 6, 5, 5, 6, 6])
    assert game["cap"].wounds == 2
    to_phase(game, "move").act("move", "cap", path=[(10, 10.5)])
    game.adjust("agent2", fired=False)
    to_phase(game, "shoot", "axis").act("shoot", "agent2", target="cap", dice=[6, 6, 5, 5, 5, 6, 6])
    assert game["cap"].wounds == 2


@pytest.mark.rule("hollywood/shield-bounce")
def test_captain_america_sends_a_grenade_back():
    game = play("shoot", side="axis", bodyguard=(10, 10), cap=(10, 16))
    game.act("aim", "bodyguard", weapon="stick-grenade", spot=(10, 16), dice=[6, 6, 6, 4, 3, 4])
    assert out(game, "bodyguard") and game["cap"].wounds == 3


@pytest.mark.rule("hollywood/rifleman")
def test_a_rifleman_rolls_a_miss_again():
    game = play("shoot", larkin=(10, 20), agent=(10, 10))
    game.act("shoot", "larkin", target="agent", dice=[1, 3, 3])
    assert out(game, "agent")


@pytest.mark.rule("hollywood/trick-shot")
def test_nothing_is_in_the_way_of_a_trick_shot():
    game = play("shoot", across("hedge", 15), anastacia=(10, 20), agent=(10, 10))
    game.act("shoot", "anastacia", target="agent", dice=[4, 4])
    assert out(game, "agent")


@pytest.mark.rule("hollywood/large-target")
@pytest.mark.rule("hollywood/fearsome-reputation")
def test_a_fearsome_large_target_takes_nerve_but_hides_badly():
    game = play("shoot", across("low-wall", 15), side="axis", werebear=(10, 20), agent=(10, 10), agent2=(14, 10))
    game.act("shoot", "agent", target="werebear", dice=[3, 3])
    assert game["agent"].fired
    game.act("shoot", "agent2", target="werebear", fortune=False, dice=[3, 4, 5, 3, 5, 6, 6])
    assert game["werebear"].wounds == 2


@pytest.mark.rule("hollywood/distraction")
def test_a_spy_is_safe_until_she_attacks():
    game = play("shoot", side="axis", spy=(10, 15), gi=(10, 20), agent=(10, 10), agent2=(4, 15))
    assert game.refused("shoot", "agent", target="spy") == "distraction"
    game.act("shoot", "agent", target="gi", dice=[5, 4])
    assert out(game, "gi")
    to_phase(game, "shoot").act("shoot", "spy", target="agent", dice=[2])
    to_phase(game, "shoot", "axis").act("shoot", "agent2", target="spy", dice=[2])


@pytest.mark.rule("hollywood/dive-test")
@pytest.mark.rule("hollywood/dive-for-cover")
def test_friends_near_a_casualty_dive_for_cover_or_lie_down():
    hedge = terrain("hedge", (12, 7), (16, 7))
    game = play("shoot", hedge, gi=(10, 20), agent=(10, 10), agent2=(13, 10), agent3=(6.2, 11), agent4=(10, 5))
    game.act("shoot", "gi", target="agent", dice=[5, 4, 1, 1, 1, 1])
    assert game["agent2"].at[1] < 7 and game["agent3"].prone and not game["agent4"].barred
    assert to_phase(game, "shoot", "axis").refused("shoot", "agent2", target="gi") == "dive-for-cover"


def test_a_group_rolls_to_hit_together_and_leaves_out_whoever_cannot_fire():
    game = play("shoot", gi=(10, 20), gi2=(14, 20), gi3=(14, 50), agent=(10, 10))
    game.act("group-fire", "gi", group=["gi", "gi2", "gi3"], target="agent", dice=[2, 5, 4])
    assert out(game, "agent") and [game[id].fired for id in ("gi", "gi2", "gi3")] == [True, True, False]


def test_a_recorded_result_skips_the_dice_but_not_the_noise():
    game = play("shoot", larkin=(10, 20), guard=(10, 10))
    game.act("record-result", "larkin", target="guard", result="out")
    assert out(game, "guard") and game["larkin"].fired and noise(game) == 1


@pytest.mark.rule("hollywood/fearsome-reputation")
def test_a_ricochet_at_a_fearsome_model_takes_nerve_too():
    game = play("shoot", cap=(10, 15), agent=(10, 10), skull=(16, 10))
    game.adjust("cap", fame=0, used=["true-grit"])
    game.act("shoot", "cap", target="agent", ricochet_at="skull", dice=[3, 4, 1, 1])
    assert "fails a Pluck test" in game.told() and not game["skull"].prone


@pytest.mark.rule("hollywood/spread")
@pytest.mark.rule("hollywood/special-range")
@pytest.mark.parametrize(("dice", "killed"), [([5], False), ([6, 2], False), ([6, 3, 4], True)])
def test_a_spread_is_rolled_to_hit_on_the_firers_shootin_and_must_pass_cover(dice, killed):
    game = play("shoot", across("hedge", 13), side="axis", experiment=(10, 10), gi=(10, 15))
    game.act("shoot", "experiment", target="gi", dice=[6, 6, *dice])
    assert out(game, "gi") == killed


@pytest.mark.rule("hollywood/open-top-target")
@pytest.mark.parametrize(("dice", "killed"), [([4, 3], False), ([4, 4, 4], True)])
def test_an_open_top_is_in_the_way_of_a_spread(dice, killed):
    game = play("shoot", thompson=(10, 20), car=(10, 10), agent={"aboard": "car"})
    game.act("shoot", "thompson", target="agent", dice=dice)
    assert out(game, "agent") == killed


@pytest.mark.rule("hollywood/minimum-range")
def test_a_bazooka_measures_to_a_tanks_hull_and_not_its_centre():
    bazooka, tank = {"at": (10, 19), "weapon": "bazooka"}, {"at": (10, 10), "side": "axis"}
    game = play("shoot", gi=bazooka, panzer=tank)
    assert game.refused("shoot", "gi", target="panzer") == game.refused("aim", "gi", spot=(10, 9)) == "minimum-range"
    game.adjust("gi", at=(10, 21))
    game.act("shoot", "gi", target="panzer", dice=[5, 5])
    assert game["panzer"].wounds == 1


@pytest.mark.rule("hollywood/shield-bounce")
def test_a_launched_grenade_is_bounced_where_it_was_aimed_before_it_can_scatter():
    game = play("shoot", side="axis", heavy=(10, 10), cap=(10, 18))
    game.act("aim", "heavy", spot=(10, 16.5), dice=[6, 6, 2, 4, 3, 3])
    assert out(game, "heavy")


@pytest.mark.rule("hollywood/shield-bounce")
@pytest.mark.parametrize(("weapon", "y"), [("grenade-launcher", 18.4), ("bazooka", 18.5)])
def test_the_shield_bounces_neither_a_shell_nor_a_grenade_aimed_over_an_inch_away(weapon, y):
    game = play("shoot", side="axis", heavy=(10, 5), cap=(10, 20))
    game.adjust("heavy", equipment=[weapon])
    game.act("aim", "heavy", spot=(10, y), dice=[6, 6, 5, 1, 6, 6])
    assert "knocks" not in game.told()
