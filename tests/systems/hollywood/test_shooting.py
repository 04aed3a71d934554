import pytest

from tests.scripted import Each
from tests.systems.hollywood.playing import (
    AWAY,
    IN_CAR,
    ON_BIKE,
    PANZER,
    across,
    again,
    asked,
    by,
    card,
    choices,
    end_turn,
    fight,
    noise,
    offer,
    out,
    play,
    rows,
    terrain,
    to_phase,
)
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Refused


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


@pytest.mark.rule("hollywood/shoot")
def test_a_model_fires_once_in_its_own_shoot_phase_at_an_enemy_in_range():
    game = play("shoot", gi=(10, 20), werebear=(20, 20), agent=(10, 10), agent2=(14, 10), agent3=(50, 10), car=(20, 10))
    assert [offer(game, "shoot", id) for id in ("gi", "werebear", "car", "agent")] == ["", None, None, "turn-order"]
    assert game.refused("shoot", "gi", target="werebear") == "hidden-contact"
    game.act("shoot", "gi", dice=[2])
    assert choices(game, "target") == ["agent", "agent2", "car"] and offer(game, "shoot", "gi") == "shoot"
    game.adjust("daria9", shootin=0)
    assert offer(game, "shoot", "daria9") is None
    game.adjust("gi", equipment=["knife", "scope"])
    assert offer(game, "shoot", "gi") is None


@pytest.mark.rule("hollywood/move-penalty")
@pytest.mark.rule("hollywood/weapons")
def test_a_luger_fires_after_a_full_move_and_a_jump():
    game = play("move", across("fence", 12), side="axis", sergeant=(10, 10), gi=(10, 25))
    game.act("move", "sergeant", path=[(10, 16)], dice=[6])
    to_phase(game, "shoot", "axis").act("shoot", "sergeant", target="gi", dice=[4, 4])
    assert out(game, "gi")


@pytest.mark.rule("hollywood/weapons")
def test_the_weapon_proposed_is_the_first_that_is_ready_reaches_and_can_hurt():
    game = play("shoot", cap=(10, 20), gi=(20, 10), agent=(10, 7), agent2=(20, 15), panzer={**PANZER, "at": (33, 10)})
    game.adjust("gi", equipment=["piat", "m1", "luger"], reloading=["m1"])
    assert rows(game, "shoot", "cap", target="agent")["Weapon"] == "Tommy gun"
    assert rows(game, "shoot", "gi", target="agent2")["Weapon"] == "Luger"
    assert game.refused("shoot", "gi", target="agent2", weapon="m1") == "reload"
    game.adjust("gi", equipment=["luger", "piat"])
    assert rows(game, "shoot", "gi", target="panzer")["Weapon"] == "Piat"
    assert [offer(game, "aim", id) for id in ("gi", "daria9")] == ["", None]
    game.act("aim", "gi", weapon="luger", target="agent2", dice=[2])


@pytest.mark.rule("hollywood/shoot")
def test_the_card_shows_what_will_be_rolled():
    game = play(
        "shoot", across("hedge", 15), guard=AWAY, larkin=(10, 20), bragg=(14, 20), phillips=(6, 20), agent=(10, 10)
    )
    shown = rows(game, "shoot", "larkin", target="agent")
    assert [shown[name] for name in ("Range", "In the way", "To hit", "To wound", "Noise")] == [
        "9″ of 30″",
        "hedge 3+",
        "3+ Shootin', re-rolls misses",
        "3+ St 3 v Grit 3, Deadeye Shot",
        "1",
    ]
    assert rows(game, "shoot", "bragg", target="agent")["To hit"] == "4+ Shootin', 2 shots"
    shown = rows(game, "shoot", "phillips", target="agent")
    assert (shown["To hit"], shown["Noise"]) == ("3+ Shootin'", "none silent") and not {"Weapon", "In sight"} & {*shown}
    line, ring = card(game, "shoot", "larkin", target="agent").overlays
    assert (line.text, line.tone, ring.points[0][0]) == ("9″ · hedge 3+", "plain", 10)
    assert [(one.text, one.tone) for one in card(game, "shoot", "bragg", target="guard").overlays] == [("30.6″", "bad")]


@pytest.mark.rule("hollywood/large-target")
@pytest.mark.rule("hollywood/trick-shot")
def test_the_card_counts_a_large_target_and_a_trick_shot():
    game = play("shoot", across("low-wall", 15), anastacia=(10, 20), gi=(14, 20), experiment=(10, 10))
    assert rows(game, "shoot", "gi", target="experiment")["In the way"] == "low wall 3+"
    assert rows(game, "shoot", "anastacia", target="experiment")["In the way"] == "low wall (no roll)"
    game.adjust("anastacia", equipment=["luger"])
    assert rows(game, "shoot", "anastacia", target="experiment")["In the way"] == "low wall 3+"


@pytest.mark.rule("hollywood/life-is-cheap")
@pytest.mark.rule("hollywood/in-the-way")
@pytest.mark.parametrize(
    ("option", "allies", "axis"), [("axis", False, True), ("both", True, True), ("neither", False, False)]
)
def test_who_may_fire_past_a_friend_or_lay_a_template_over_one(option, allies, axis):
    file = {"thompson": (10, 20), "gi": (10, 18), "gi2": (10, 16), "agent2": (10, 13), "agent": (10, 10)}
    game = play("shoot", options={"life-is-cheap": option}, **file)
    for side, firer, target, may in (
        ("allies", "thompson", "agent2", allies),
        ("allies", "gi", "agent2", allies),
        ("axis", "agent", "gi2", axis),
    ):
        outcome = to_phase(game, "shoot", side).game.preview(Command("shoot", firer, {"target": target}))
        assert (outcome.refusal.rule if isinstance(outcome, Refused) else "") == ("" if may else "life-is-cheap")


@pytest.mark.rule("hollywood/in-the-way")
def test_a_friend_whom_the_firer_touches_is_not_in_the_way_but_an_enemy_is():
    game = play("shoot", gi=(10, 20), gi2=(10, 19), agent=(10, 10), gi3=(20, 20), agent2=(20, 19), agent3=(20, 10))
    game.act("shoot", "gi", target="agent", dice=[5, 4])
    game.act("shoot", "gi3", target="agent3", dice=[5, 3, 4])
    assert out(game, "agent") and out(game, "agent2")


@pytest.mark.rule("hollywood/in-the-way")
def test_each_piece_of_cover_counts_once_and_the_nearest_first():
    wood = terrain("woods", (5, 12), (12, 12), (12, 13), (8, 13), (8, 14), (12, 14), (12, 15), (5, 15))
    game = play("shoot", wood, across("fence", 18), across("road", 16), gi=(10, 20), agent=(10, 10), agent2=(10, 16.5))
    assert rows(game, "shoot", "gi", target="agent")["In the way"].count("+") == 3
    game.act("shoot", "gi", target="agent", dice=[5, 3, 4, 3])
    assert "hits the trees" in game.told()


@pytest.mark.rule("hollywood/life-is-cheap")
def test_a_shot_into_a_fight_finds_its_target_on_a_four_even_from_behind_the_friend():
    game = to_phase(fight(agent2=(10, 3)), "shoot", "axis")
    game.act("shoot", "agent2", target="gi", dice=[5, 4, 4])
    assert out(game, "gi") and not game["agent"].engaged


@pytest.mark.rule("hollywood/sight")
@pytest.mark.parametrize(("firer", "target"), [("gi", "agent"), ("agent", "gi")])
@pytest.mark.parametrize(("height", "clear"), [(2.9, True), (3.1, False)])
def test_sight_to_and_from_high_ground_runs_an_inch_above_each_footing(firer, target, height, clear):
    heights = terrain("cliff", (5, 19), (15, 25), height=4), across("wall", 15, height=height), across("fence", 5)
    game = play("shoot", *heights, gi=(10, 20), agent=(10, 10), side="allies" if firer == "gi" else "axis")
    assert ("In sight" not in rows(game, "shoot", firer, target=target)) == clear


@pytest.mark.rule("hollywood/spot-prone")
def test_a_prone_target_is_spotted_on_a_four_and_needs_no_spotting_in_the_open():
    game = play("shoot", terrain("hedge", (8, 11), (12, 11)), gi=(10, 20), gi2=(20, 10), agent=(10, 10))
    game.adjust("agent", prone=True)
    game.act("shoot", "gi", target="agent", dice=[4, 2])
    game.act("shoot", "gi2", target="agent", dice=[2])
    assert game.told().count("misses") == 2


@pytest.mark.rule("hollywood/jam")
@pytest.mark.rule("hollywood/burst")
def test_a_burst_ends_with_a_jam_or_a_kill():
    game = play("shoot", bragg=(10, 20), agent=(10, 10))
    game.act("shoot", "bragg", target="agent", dice=[1, 1])
    again(game).act("shoot", "bragg", target="agent", dice=[4, 4])
    assert out(game, "agent") and not game["bragg"].reloading


@pytest.mark.rule("hollywood/jam")
def test_a_jammed_bazooka_fires_nothing_and_a_grenade_cannot_jam():
    game = play("shoot", gi={"at": (10, 20), "weapon": "bazooka"}, gi2=(16, 10), agent=(10, 10))
    game.adjust("gi2", equipment=["grenade", "grenade"])
    game.act("shoot", "gi", target="agent", dice=[1, 1])
    game.act("shoot", "gi2", target="agent", dice=[1, 270, 5])
    assert "3″ wide" in game.told() and game.told().count("explodes") == 1
    assert (game["gi"].reloading, game["gi"].equipment, game["gi2"].equipment) == (
        ("bazooka",),
        ("bazooka",),
        ("grenade",),
    )


@pytest.mark.rule("hollywood/reload")
def test_nobody_reloads_in_a_fight_and_an_empty_six_shooter_cannot_be_fanned():
    game = to_phase(fight(cap=(20, 10), agent2=(20, 5)), "shoot")
    game.adjust("gi", reloading=["m1"])
    game.adjust("cap", reloading=["six-shooter"])
    assert game.refused("shoot", "cap", target="agent2", weapon="fanning") == "reload"
    game.act("next-phase")
    assert (game["gi"].reloading, game["cap"].reloading, game.told().count("reloads")) == (("m1",), (), 1)


@pytest.mark.rule("hollywood/critical")
@pytest.mark.parametrize(
    ("target", "dice", "wounds"),
    [
        ({}, [6], 0),
        ({"wounds": 2}, [6, 5], 1),
        ({"wounds": 3}, [6, 6], 1),
        ({"fortune": 1}, [6, 6, 4], 0),
        ({"fortune": 1}, [6, 6, 3], 0),
    ],
)
def test_a_critical_die_is_rolled_whenever_a_second_wound_could_matter(target, dice, wounds):
    game = play("shoot", gi=(10, 20), agent=(10, 10))
    game.adjust("agent", **target, alerted=False)
    game.act("shoot", "gi", target="agent", dice=[5, *dice])
    assert game["agent"].wounds == wounds


@pytest.mark.rule("hollywood/fanning")
@pytest.mark.rule("hollywood/fame")
def test_fame_turns_a_fans_nearest_misses_into_hits():
    game = play("shoot", cap=(10, 15), agent=(10, 10))
    game.act(
        "shoot", "cap", target="agent", weapon="fanning", fame=Each(True, True), dice=[3, 5, 4, 1, 1, 6, 1, 1, 1, 6, 6]
    )
    assert "3 hits" in game.told() and game["cap"].fame == 0
    again(game).act("shoot", "cap", target="agent", weapon="fanning", dice=[5, 5, 1, 1, 1, 1])
    assert "0 hits" in game.told() and len(asked(game, "fame")) == 1


@pytest.mark.rule("hollywood/fanning")
@pytest.mark.rule("hollywood/stg-44")
def test_further_hits_go_only_to_models_in_sight_within_three_inches_who_may_be_shot_at():
    near = {
        "gi2": (14, 20),
        "gi3": (10, 24.5),
        "gi4": (7, 20),
        "spy": (11.5, 22),
        "werebear": (13, 22.5),
        "car": (8, 23.5),
    }
    game = play("shoot", terrain("wall", (6, 18), (8.5, 18)), side="axis", bodyguard=(10, 10), gi=(10, 20), **near)
    game.adjust("gi", alerted=False)
    game.act("shoot", "bodyguard", target="gi", dice=[6, 6, 1, 1, 1, 1])
    assert choices(game, "next-hit") == ["gi", "gi2"]
    again(game).act("shoot", "bodyguard", target="gi", dice=[6, 1, 1, 1, 1])
    assert not asked(game, "nearby")


@pytest.mark.rule("hollywood/stg-44")
def test_hits_with_nobody_left_to_take_them_are_lost():
    game = play("shoot", side="axis", bodyguard=(10, 10), gi=(10, 20))
    game.act("shoot", "bodyguard", target="gi", dice=[6, 6, 6, 6, 4])
    assert out(game, "gi")


@pytest.mark.rule("hollywood/spread")
@pytest.mark.rule("hollywood/special-range")
def test_a_spread_aimed_at_a_model_reaches_its_range_plus_the_template_and_stops_at_a_wall():
    agents = {"agent": (10, 15.1), "agent2": (25.5, 30), "agent3": (10, 39), "agent4": (10, 40.8), "agent5": (10, 32.5)}
    game = play("shoot", across("wall", 40), thompson=(10, 30), **agents)
    assert game.refused("shoot", "thompson", target="agent2") == "special-range"
    assert game.refused("shoot", "thompson", target="agent4") == "sight"
    game.act("shoot", "thompson", target="agent", dice=[3])
    line, *_ = card(again(game), "shoot", "thompson", target="agent3").overlays
    assert line.points[1] == (10, 32.5)
    game.act("shoot", "thompson", target="agent3", dice=[3, 3])
    assert len(asked(game, "to-hit")) == 2


@pytest.mark.rule("hollywood/special-range")
@pytest.mark.rule("hollywood/scattergun")
def test_a_scattergun_may_be_pointed_anywhere_and_is_then_spent():
    game = play("shoot", hellboy=(10, 15), agent=(10, 10))
    game.act("aim", "hellboy", weapon="scattergun", spot=(10, 0), dice=[2])
    end_turn(game)
    assert offer(to_phase(game, "shoot"), "aim", "hellboy") is None


@pytest.mark.rule("hollywood/distraction")
@pytest.mark.rule("hollywood/crew")
def test_a_template_spares_a_spy_and_those_inside_a_tank():
    tank = {"at": (10, 23), "side": "allies", "facing": 90}
    game = play("shoot", side="axis", heavy=(10, 10), spy=(10, 20), firefly=tank, gi={"aboard": "firefly"})
    game.act("aim", "heavy", spot=(10, 21), dice=[5, 1])
    assert "hits Sherman Firefly" in game.told()


@pytest.mark.rule("hollywood/explosion")
def test_an_option_makes_an_explosion_hit_each_person_several_times():
    game = play("shoot", options={"blast-hits": "d6"}, side="axis", heavy=(10, 10), gi=(10, 20), car=(12, 20))
    game.act("shoot", "heavy", target="gi", dice=[5, 3, 1, 3, 1])
    assert out(game, "gi") and "hits Staff car" in game.told()


@pytest.mark.rule("hollywood/explosion-aim")
def test_an_explosion_needs_sight_spares_allied_friends_and_scatters_no_further_than_a_wall():
    bazooka = {"at": (10, 22), "weapon": "bazooka"}
    game = play("shoot", across("wall", 8), gi=bazooka, gi2=(21, 10), agent=(10, 10), agent2=(10, 5), agent3=(20, 10))
    assert game.refused("shoot", "gi", target="agent2") == "sight"
    assert game.refused("shoot", "gi", target="agent3") == "life-is-cheap"
    game.act("shoot", "gi", target="agent", dice=[2, 360, 5, 3])
    assert out(game, "agent")


@pytest.mark.rule("hollywood/shield-throw")
def test_the_shield_can_be_banked_off_a_wall_within_ten_inches():
    game = play("shoot", across("wall", 12), cap=(10, 20), agent=(16, 15), agent2=(22, 13), agent3=(10, 10))
    throw = {"weapon": "shield", "at_wall": True}
    assert game.refused("aim", "cap", spot=(30, 12), **throw) == "shield-throw"
    game.act("aim", "cap", spot=(10, 5), **throw, ricochet_at=Each("agent"), dice=[3, 3, 4])
    assert out(game, "agent") and choices(game, "ricochet-at") == ["home", "agent", "wall"]


@pytest.mark.rule("hollywood/shield-throw")
def test_the_shields_legs_share_its_range_and_its_last_cannot_be_at_a_wall():
    game = play("shoot", across("wall", 12), cap=(10, 20), agent=(10, 15), agent2=(19, 13), agent3=(21.5, 13))
    game.adjust("cap", fame=0)
    game.act("shoot", "cap", target="agent", ricochet_at=Each("wall", "home"), wall=(10, 0), dice=[1, 3])
    assert [one.value for one in asked(game, "ricochet-at")[1].field.options] == ["home", "agent2", "agent3"]
    again(game).act("shoot", "cap", target="agent", ricochet_at=Each("agent2", "home"), dice=[1, 3, 1])
    assert [one.value for one in asked(game, "ricochet-at")[1].field.options] == ["home", "agent3"]
    assert asked(game, "ricochet-at")[1].text.startswith("5.3″")


@pytest.mark.rule("hollywood/shield-knockdown")
def test_the_shield_throws_a_rider_and_leaves_a_passenger_in_his_seat():
    game = play("shoot", cap=(10, 20), bike=(10, 15), agent=ON_BIKE, car=(18, 20), agent2=IN_CAR)
    game.act("shoot", "cap", target="agent", dice=[3, 4, 1, 6])
    assert not game["agent"].aboard
    again(game).act("shoot", "cap", target="agent2", dice=[3, 4, 1])
    assert game["agent2"].aboard and not game["agent2"].prone


@pytest.mark.rule("hollywood/shield-drop")
@pytest.mark.rule("hollywood/shield-throw")
def test_a_dropped_shield_cannot_be_thrown_or_fetched_by_another():
    game = play("shoot", cap=(10, 15), gi=(7, 10), agent=(10, 10), agent2=(18, 10))
    game.adjust("gi", at=(5, 10))
    game.act("shoot", "cap", target="agent", ricochet_at="agent2", dice=[3, 4, 2])
    end_turn(game)
    to_phase(game, "move").act("move", "gi", path=[(9.5, 10)])
    assert to_phase(game, "shoot").refused("shoot", "cap", target="agent2", weapon="shield") == "shield-drop"


@pytest.mark.rule("hollywood/shield-bounce")
def test_a_bounce_fails_on_a_three_and_a_returned_grenade_goes_eight_inches():
    game = play("shoot", side="axis", heavy=(10, 5), cap=(10, 20), agent=(10, 10))
    game.act("shoot", "heavy", target="cap", dice=[6, 6, 5, 3, 1, 6, 6])
    assert "swings at the grenade and misses" in game.told()
    again(game).act("shoot", "heavy", target="cap", dice=[6, 6, 5, 4, 3, 3])
    assert out(game, "agent") and not out(game, "heavy")


@pytest.mark.rule("hollywood/dive-for-cover")
@pytest.mark.rule("hollywood/noise-details")
@pytest.mark.parametrize(("y", "end", "heard"), [(20.6, 20, 1), (22, 22.7, 1), (24, 24.7, 2), (26, 20, 1)])
def test_a_diver_goes_behind_the_nearest_cover_within_a_move_and_a_long_dive_is_heard(y, end, heard):
    hedge = across("hedge", 19.4 if y == 20.6 else y)
    game = play("shoot", hedge, side="axis", options={"hidden-allies": "off"}, guard=(10, 10), gi=(10, 20))
    game.adjust("guard", alerted=True)
    game.act("shoot", "guard", target="gi", dice=[5, *([6] if y == 20.6 else []), 1, 1, 1])
    assert (game["gi"].at[1], game["gi"].prone, noise(game)) == (pytest.approx(end), y == 26, heard)


@pytest.mark.rule("hollywood/dive-for-cover")
def test_a_diver_does_not_climb_or_enter_a_control_zone_to_reach_cover():
    cover = across("wall", 20.6, height=2.5), terrain("hedge", (14, 18), (15, 18))
    game = play("shoot", *cover, side="axis", agent=(10, 10), agent2=(14.5, 19.9), gi=(10, 20))
    game.act("shoot", "agent", target="gi", dice=[5, 1, 1, 1])
    assert game["gi"].prone


@pytest.mark.rule("hollywood/dive-test")
@pytest.mark.rule("hollywood/dive-for-cover")
def test_enemies_of_a_casualty_and_friends_who_are_prone_or_mounted_do_not_test():
    game = play(
        "shoot", side="axis", agent=(10, 10), gi=(10, 20), gi2=(12, 20), bike=(8, 20), gi3=ON_BIKE, agent2=(10, 23)
    )
    game.adjust("gi2", prone=True)
    game.act("shoot", "agent", target="gi", dice=[5, 4])
    assert "Pluck" not in game.told()


def test_a_group_fires_each_kind_of_weapon_and_says_who_holds_fire():
    game = play("shoot", bragg=(10, 20), thompson=(18, 10), werebear=(30, 30), gi=(6, 20), agent=(10, 10))
    game.adjust("gi", prone=True)
    assert game.refused("group-fire", "bragg", group=["gi", "werebear"], target="agent") == "shoot"
    game.act("group-fire", "bragg", group=["bragg", "thompson", "werebear", "gi"], target="agent", dice=[2, 2, 4, 4])
    assert out(game, "agent") and "Sergeant Bragg opens fire" in game.told() and not game["gi"].fired
    again(game).act("group-fire", "bragg", target="agent", dice=[2, 2])
    assert choices(game, "group") == ["bragg", "thompson", "gi", "daria9"]


def test_a_recorded_shot_may_jam_miss_wound_or_catch_others():
    game = play(
        "shoot", guard=AWAY, gi={"at": (10, 22), "weapon": "bazooka"}, baron=(10, 10), bike=(12, 10), gi2=(20, 20)
    )
    game.act("record-result", "gi", target="baron", result="jammed")
    assert (game["gi"].reloading, noise(game), choices(game, "others")) == (
        ("bazooka",),
        1,
        ["guard", "bike", "gi2", "daria9", "agent9"],
    )
    again(game).act("record-result", "gi", target="baron", others=["bike"], result=Each("wounded", "out"))
    assert (game["baron"].wounds, out(game, "bike"), noise(game), game["gi"].reloading) == (1, True, 4, ())
    assert choices(game, "result") == ["missed", "jammed", "unhurt", "wounded", "out"]
    assert offer(game, "record-result", "gi") == "shoot" and offer(game, "record-result", "bike") is None
    game.adjust("baron", alerted=True)
    game.act("record-result", "gi2", target="baron", result="missed")
    assert not asked(game, "others")
    again(game).act("record-result", "gi2", target="baron", result="unhurt", dice=[1, 1])
    assert game["baron"].prone


@pytest.mark.rule("hollywood/sight")
@pytest.mark.rule("hollywood/in-the-way")
def test_with_no_positions_the_umpire_gives_the_range_sight_and_cover():
    game = by(
        "none", play("shoot", across("wall", 30), gi=(10, 50), thompson=(20, 50), agent=(10, 10), agent2=(50, 10))
    )
    assert game.refused("shoot", "gi", target="agent", sight=False) == "sight"
    assert game.refused("shoot", "gi", target="agent", range=19) == "shoot"
    game.act("shoot", "gi", target="agent", cover=["someone"], dice=[5, 3])
    assert "hits another model" in game.told()
    game.act("aim", "thompson", target="agent2", cover=[], dice=[4, 4])
    assert out(game, "agent2")


@pytest.mark.rule("hollywood/dive-for-cover")
def test_cover_that_the_diver_does_not_touch_is_no_shelter_until_he_reaches_it():
    game = play("shoot", across("hedge", 17), side="axis", agent=(10, 10), gi=(10, 20))
    game.act("shoot", "agent", target="gi", dice=[5, 6, 1, 1, 1])
    assert game["gi"].at == (10, 17.7)


@pytest.mark.rule("hollywood/shoot")
def test_a_groups_odds_are_shown_for_up_to_three_shots_at_one_target():
    game = play("shoot", bragg=(10, 20), gi=(14, 20), gi2=(6, 20), agent=(10, 10))
    for group, shown in ((["bragg", "gi", "gi2"], 0), (["bragg", "gi"], 1)):
        game.game.act(Command("group-fire", "bragg", {"group": group, "target": "agent"}))
        assert len(game.view().prompt.workings.odds) == shown
        game.game.cancel()


@pytest.mark.rule("hollywood/explosion")
@pytest.mark.rule("hollywood/spread")
def test_a_templates_card_is_about_the_model_aimed_at_and_rings_everyone_under_it():
    game = play(
        "shoot",
        guard=AWAY,
        thompson=(10, 20),
        gi={"at": (20, 20), "weapon": "bazooka"},
        agent=(10.5, 12),
        baron=(10, 10),
    )
    shown = rows(game, "shoot", "gi", target="baron")
    assert (shown["To hit"], shown["To wound"], shown["Noise"]) == ("5+ Shootin'", "4+ St 6 v Grit 5", "1 + 3")
    assert [one.kind for one in card(game, "shoot", "gi", target="baron").overlays] == ["line", "ring"]
    shown = rows(game, "shoot", "thompson", target="baron")
    assert (shown["To hit"], shown["To wound"]) == ("4+ each", "5+ St 3 v Grit 5")
    assert [one.kind for one in card(game, "shoot", "thompson", target="baron").overlays] == [
        "line",
        "area",
        "ring",
        "ring",
    ]
    game.game.act(Command("shoot", "thompson", {"target": "baron"}))
    assert game.view().prompt.workings.odds[0].title == "Odds for Baron von Strucker"


@pytest.mark.rule("hollywood/shield-throw")
def test_the_shields_card_gives_its_rolls_and_it_is_not_thrown_past_a_friend():
    game = play("shoot", cap=(10, 20), gi=(14, 20), agent=(10, 12), agent2=(18, 20))
    shown = rows(game, "shoot", "cap", target="agent")
    assert (shown["To hit"], shown["To wound"]) == ("3+ Shootin'", "4+ St 4 v Grit 3")
    assert game.refused("shoot", "cap", target="agent2", weapon="shield") == "life-is-cheap"


@pytest.mark.rule("hollywood/wound-chart")
@pytest.mark.parametrize(("dice", "wounded"), [([5], False), ([6, 3], False), ([6, 4], True)])
def test_a_split_entry_needs_both_dice(dice, wounded):
    game = play("shoot", gi=(10, 20), agent=(10, 10))
    game.adjust("agent", grit=8, alerted=False)
    game.act("shoot", "gi", target="agent", dice=[5, *dice])
    assert out(game, "agent") == wounded


@pytest.mark.rule("hollywood/shield-save")
@pytest.mark.rule("hollywood/fortune")
def test_the_shield_saves_on_a_five_and_fortune_then_cancels_on_a_four():
    game = play("shoot", side="axis", skull=(10, 10), cap=(10, 20))
    game.adjust("cap", alerted=False)
    game.act("shoot", "skull", target="cap", dice=[6, 6, 4, 5, 4, 3, 4])
    assert (game["cap"].wounds, game["cap"].fortune) == (3, 1)


@pytest.mark.rule("hollywood/dive-for-cover")
def test_a_diver_may_duck_round_the_end_of_a_high_wall():
    game = play("shoot", terrain("wall", (11, 19), (16, 19)), side="axis", agent=(10, 10), gi=(10, 20))
    game.act("shoot", "agent", target="gi", dice=[5, 1, 1, 1])
    assert game["gi"].at[0] > 11 and game["gi"].at[1] > 19 and not game["gi"].prone


@pytest.mark.rule("hollywood/explosion-aim")
def test_a_shell_scatters_a_full_six_inches():
    game = play("shoot", side="axis", heavy=(10, 10), gi=(17.9, 20), gi2=(18.1, 20.5))
    game.act("aim", "heavy", spot=(10, 20), dice=[2, 90, 6, 3, 6, 6])
    assert out(game, "gi") and not out(game, "gi2")


def test_a_recorded_shot_is_told_as_it_fell_out():
    game = play("shoot", gi=(10, 20), gi2=(20, 20), agent=(10, 10))
    game.act("record-result", "gi", target="agent", result="jammed")
    game.act("record-result", "gi2", target="agent", result="out")
    assert game.told().index("and jams") < game.told().index("and hits Hydra Agent")
