import pytest

from tests.systems.hollywood.playing import (
    AWAY,
    HUT,
    IN_CAR,
    ON_BIKE,
    across,
    again,
    asked,
    by,
    card,
    end_turn,
    noise,
    offer,
    out,
    play,
    rows,
    terrain,
    to_phase,
)


@pytest.mark.rule("hollywood/turn-order")
@pytest.mark.rule("hollywood/drop")
def test_the_side_with_the_drop_goes_first_and_a_tie_passes_it_over():
    game = play("drop", gi=(10, 30), agent=(10, 10))
    game.adjust("round", drop=None)
    game.act("roll-drop", dice=[3, 3, 2, 5])
    assert game.refused("move", "gi", path=[(10, 28)]) == "turn-order"
    order = []
    while game["clock"].phase != "drop":
        order.append((game["clock"].phase, game["clock"].side))
        game.act("next-phase")
    assert order == [("move", "axis"), ("move", "allies"), ("shoot", "axis"), ("shoot", "allies")]
    game.act("roll-drop", dice=[4, 4])
    assert (game["clock"].turn, game["round"].drop) == (2, "allies")


@pytest.mark.rule("hollywood/move")
@pytest.mark.rule("hollywood/scout")
def test_difficult_ground_costs_double_except_for_a_scout():
    game = play("move", terrain("woods", (0, 0), (30, 18)), gi=(10, 20), daria=(20, 20))
    assert game.refused("move", "gi", path=[(10, 15.5)]) == "move"
    game.act("move", "gi", path=[(10, 16)])
    game.act("move", "daria", path=[(20, 14)])
    assert game.refused("move", "gi", path=[(10, 16.1)]) == "move"


@pytest.mark.rule("hollywood/move")
def test_a_move_goes_round_a_base_and_cannot_end_on_one():
    game = play("move", gi=(10, 20), gi2=(10, 17))
    assert game.refused("move", "gi", path=[(10, 17.3)]) == "move"
    assert game.refused("move", "gi", path=[(10, 14)]) == "move"
    game.act("move", "gi", path=[(10, 15)])
    assert game["gi"].spent > 5 / 6


@pytest.mark.rule("hollywood/heavy-armour")
def test_heavy_armour_moves_four_inches():
    game = play("move", side="axis", baron=(10, 10))
    assert game.refused("move", "baron", path=[(10, 14.5)]) == "heavy-armour"
    game.act("move", "baron", path=[(10, 14)])


@pytest.mark.rule("hollywood/control-zone")
def test_only_a_charge_enters_a_control_zone():
    game = play("move", gi=(10, 14), gi2=(11.5, 10), agent=(10, 10))
    assert game.refused("move", "gi", path=[(10, 11.5)]) == "control-zone"
    assert game.refused("move", "gi2", path=[(11.1, 10)]) == "control-zone"
    game.act("move", "gi2", path=[(14, 10)])
    game.adjust("agent", prone=True)
    game.act("move", "gi", path=[(10, 11.5)])


@pytest.mark.rule("hollywood/charge")
def test_a_charge_needs_sight_and_ties_both_models_down():
    game = play("move", terrain("wall", (9, 12), (11, 12)), gi=(10, 13), gi2=(14, 10), agent=(10, 10))
    assert game.refused("charge", "gi", target="agent") == "charge"
    game.act("charge", "gi2", target="agent")
    assert game["gi2"].at == pytest.approx((11, 10), abs=0.05)
    assert to_phase(game, "move", "axis").refused("move", "agent", path=[(10, 8)]) == "charge"
    assert to_phase(game, "shoot", "axis").refused("shoot", "agent", target="gi2") == "charge"


@pytest.mark.rule("hollywood/jump")
@pytest.mark.parametrize(("die", "y"), [(1, 18.5), (3, 17.45), (6, 15)])
def test_a_jump_stops_short_stops_beyond_or_carries_on(die, y):
    game = play("move", across("hedge", 18), gi=(10, 20))
    game.act("move", "gi", path=[(10, 15)], dice=[die])
    assert game["gi"].at[1] == pytest.approx(y)


@pytest.mark.rule("hollywood/nimble")
@pytest.mark.rule("hollywood/dice")
def test_a_nimble_model_rolls_a_jump_again_but_only_once():
    game = play("move", across("hedge", 18), cap=(10, 20))
    game.act("move", "cap", path=[(10, 15)], dice=[1, 1])
    assert game["cap"].at[1] > 18


@pytest.mark.rule("hollywood/climb")
@pytest.mark.rule("hollywood/fall")
def test_a_climb_costs_double_its_height_and_a_fall_hurts():
    game = play("move", across("wall", 18, height=2.5), gi=(10, 18.5), gi2=(20, 18.5))
    assert game.refused("move", "gi", path=[(10, 15.5)]) == "move"
    game.act("move", "gi", path=[(10, 17.4)], dice=[2])
    game.act("move", "gi2", path=[(20, 17.4)], dice=[1, 3, 3])
    assert game["gi"].at[1] < 18 < game["gi2"].at[1]
    assert game["gi2"].prone


@pytest.mark.rule("hollywood/prone")
def test_lying_down_takes_half_a_move_and_leaves_a_crawl():
    game = play("move", gi=(10, 20), agent=(10, 10))
    game.act("posture", "gi")
    assert game.refused("posture", "gi") == game.refused("move", "gi", path=[(10, 18)]) == "prone"
    assert to_phase(game, "shoot").refused("shoot", "gi", target="agent") == "prone"


@pytest.mark.rule("hollywood/table-edge")
def test_nobody_walks_off_and_a_late_arrival_cannot_charge():
    game = play("drop", gi={"arrives": 1}, gi2=(1, 20), agent=(30, 56))
    game.act("roll-drop", dice=[6, 1])
    assert game.refused("move", "gi2", path=[(-1, 20)]) == game.refused("charge", "gi", target="agent") == "table-edge"


@pytest.mark.rule("hollywood/lobotomised")
def test_the_lobotomised_test_before_they_act():
    game = play("move", side="axis", experiment=(10, 10), gi=(10, 15))
    game.act("move", "experiment", path=[(10, 12)], dice=[1, 1])
    assert game["experiment"].at == (10, 10)
    assert to_phase(game, "shoot", "axis").refused("shoot", "experiment", target="gi") == "lobotomised"


def test_by_tape_no_move_is_too_long_and_running_is_declared():
    game = play("move", gi=(10, 40), gi2=(20, 40), guard={"at": (10, 5), "facing": 0})
    game.act("settings", measuring="tape")
    game.act("move", "gi", path=[(10, 20)])
    assert (game["gi"].at, noise(game)) == ((10, 20), 1)
    again(game).act("move", "gi", path=[(10, 20)], pace="sneak")
    assert noise(game) == 0
    game.act("move", "gi2", path=[(20, 37)])
    assert noise(game) == 0
    again(game).act("move", "gi2", path=[(20, 39)], pace="run")
    assert noise(game) == 1


@pytest.mark.rule("hollywood/move")
def test_a_model_moves_once_and_only_in_the_move_phase():
    game = play("move", gi=(10, 20), gi2=(20, 20), gi3=(30, 20))
    game.act("move", "gi", path=[(10, 19)])
    game.adjust("gi2", stopped=True)
    game.adjust("gi3", spent=1)
    assert [offer(game, "move", id) for id in ("gi", "gi2", "gi3")] == ["move"] * 3
    assert offer(to_phase(game, "shoot"), "move", "daria9") == "turn-order"
    end_turn(game)
    assert offer(to_phase(game, "move"), "move", "gi") == ""
    game.adjust("gi", wounds=0)
    assert offer(game, "move", "gi") is None


@pytest.mark.rule("hollywood/move")
@pytest.mark.rule("hollywood/noise-details")
@pytest.mark.parametrize(
    ("to", "text", "tone"), [(18, "2″", "good"), (16, "4″ · noise", "warn"), (13, "7″ · noise", "bad")]
)
def test_a_path_is_drawn_with_its_cost_and_whether_it_is_loud_or_too_long(to, text, tone):
    (line,) = card(play("move", guard=AWAY, gi=(10, 20)), "move", "gi", path=[(10, to)]).overlays
    assert (line.text, line.tone) == (text, tone)


@pytest.mark.rule("hollywood/move")
def test_a_move_goes_round_a_high_wall_and_never_through_a_building():
    game = play("move", terrain("wall", (8, 18), (10.5, 18)), HUT[0], gi=(10, 19), gi2=(8, 12), gi3=(12, 8))
    game.act("move", "gi", path=[(10, 17)])
    assert game["gi"].at == (10, 17) and game["gi"].spent > 2 / 6
    assert game.refused("move", "gi2", path=[(8, 10)]) == "move"
    assert rows(game, "move", "gi3", path=[(4, 8)])["Move"].startswith(("12", "13"))


@pytest.mark.rule("hollywood/jump")
@pytest.mark.parametrize(("end", "to", "dice"), [(10.1, 17.5, []), (11.8, 17.5, [6]), (11.8, 16.5, [])])
def test_a_route_goes_round_a_hedge_unless_that_would_turn_a_sneak_into_a_run(end, to, dice):
    game = play("move", terrain("hedge", (0, 19), (end, 19)), gi=(10, 20))
    game.act("move", "gi", path=[(10, to)], dice=dice)
    assert (game["gi"].at, game["gi"].leapt) == ((10, to), bool(dice))


@pytest.mark.rule("hollywood/jump")
@pytest.mark.rule("hollywood/fall")
@pytest.mark.parametrize(
    ("wide", "dice", "y", "prone"),
    [(0.4, [], 15, False), (2, [6], 15, False), (2, [3], 16.45, False), (2, [1], 18, True)],
)
def test_a_narrow_gap_is_stepped_over_and_a_wider_one_is_jumped_or_fallen_into(wide, dice, y, prone):
    game = play("move", terrain("gap", (0, 19 - wide), (60, 19), height=2), gi=(10, 20))
    game.act("move", "gi", path=[(10, 15)], dice=dice)
    assert (game["gi"].at[1], game["gi"].prone, game["gi"].stopped) == (pytest.approx(y), prone, y > 15)


@pytest.mark.rule("hollywood/jump")
@pytest.mark.rule("hollywood/bike-jump")
@pytest.mark.rule("hollywood/prone")
def test_some_obstacles_cannot_be_tried_at_all():
    gaps = terrain("gap", (0, 16.5), (29, 19)), terrain("gap", (30, 14.5), (60, 19))
    riders = {"bike": (20, 20), "gi2": ON_BIKE, "bike2": (45, 20), "gi3": {"aboard": "bike2"}}
    game = play(
        "move", *gaps, across("wall", 22, height=2.5), across("fence", 40), gi=(10, 20), gi4=(10, 40.6), **riders
    )
    game.adjust("gi4", prone=True)
    assert game.refused("move", "gi", path=[(10, 15.5)]) == "jump"
    assert (
        game.refused("move", "bike2", path=[(45, 13)]) == game.refused("move", "bike", path=[(20, 23)]) == "bike-jump"
    )
    assert game.refused("move", "gi4", path=[(10, 39.7)]) == "prone"
    game.act("move", "bike", path=[(20, 12)], dice=[1, 6])
    assert game["bike"].at == (20, 19.75) and not game["gi2"].barred and not game["gi2"].prone


@pytest.mark.rule("hollywood/jump")
def test_a_failed_jump_halts_a_model_on_its_feet_having_paid_for_the_way_there():
    game = play("move", across("hedge", 18), across("fence", 16), gi=(10, 20))
    game.act("move", "gi", path=[(10, 15)], dice=[1])
    assert (game["gi"].prone, game["gi"].spent, offer(game, "posture", "gi")) == (False, 0.25, "prone")
    again(game).act("move", "gi", path=[(10, 15)], dice=[6, 1])
    assert game["gi"].at == (10, 16.5)


@pytest.mark.rule("hollywood/climb")
@pytest.mark.rule("hollywood/noise")
def test_a_climb_is_heard_and_stairs_need_none():
    wall, stairs = across("wall", 18, height=2.5), terrain("stairs", (19, 17), (21, 19))
    game = play("move", wall, stairs, guard=AWAY, gi=(10, 18.5), gi2=(20, 19.5))
    game.act("move", "gi2", path=[(20, 17)])
    game.act("move", "gi", path=[(10, 17.4)], dice=[2])
    assert "heard climbing" in game.told() and noise(game) == 1 and 0.8 < game["gi"].spent < 0.86


@pytest.mark.rule("hollywood/climb")
def test_stepping_off_a_crate_is_free_but_coming_down_a_cliff_is_a_climb():
    heights = terrain("crate", (9, 19), (11, 21)), terrain("cliff", (15, 19), (35, 30), height=2.5)
    game = play("move", *heights, gi=(10, 20), gi2=(20, 19.5), gi3=(30, 25))
    game.act("move", "gi", path=[(10, 16)])
    game.act("move", "gi3", path=[(30, 21)])
    game.act("move", "gi2", path=[(20, 18)], dice=[3])
    assert game["gi2"].at[1] == pytest.approx(18.45)


@pytest.mark.rule("hollywood/fall")
def test_a_fall_is_a_strength_three_hit_for_each_inch_until_the_faller_is_out():
    game = play("move", across("wall", 18, height=2.5), gi=(10, 18.5))
    game.act("move", "gi", path=[(10, 17.4)], dice=[1, 4])
    assert out(game, "gi")


@pytest.mark.rule("hollywood/large-target")
def test_a_large_target_ignores_marsh_and_climbs_again_but_does_not_jump_again():
    lines = terrain("wall", (0, 18), (25, 18), height=2.5), terrain("hedge", (26, 18), (60, 18))
    bears = {"werebear": (10, 19), "werebear2": (40, 19), "werebear3": (10, 40)}
    game = play("move", *lines, terrain("marsh", (0, 30), (30, 50)), cap=(15, 18.5), **bears)
    game.act("move", "werebear3", path=[(10, 34)])
    game.act("move", "werebear", path=[(10, 17)], dice=[1, 2])
    game.act("move", "werebear2", path=[(40, 17)], dice=[1])
    game.act("move", "cap", path=[(15, 17.4)], dice=[1, 1, 1])
    assert [game[id].at[1] < 18 for id in ("werebear", "werebear2", "cap")] == [True, False, False]


@pytest.mark.rule("hollywood/nimble")
@pytest.mark.rule("hollywood/fame")
def test_a_hero_may_better_a_jump_with_a_re_roll_or_fame_when_that_would_carry_him_further():
    game = play("move", across("hedge", 18), cap=(10, 20))
    game.act("move", "cap", path=[(10, 15)], dice=[3, 6], re_roll=True)
    again(game).act("move", "cap", path=[(10, 15)], dice=[4], fame=True)
    assert (game["cap"].at, game["cap"].fame) == ((10, 15), 1)
    again(game).act("move", "cap", path=[(10, 15)], dice=[1, 1], fame=True)
    assert (game["cap"].at, game["cap"].fame) == ((10, 17.45), 2)
    again(game).act("move", "cap", path=[(10, 17.5)], dice=[4])
    assert not asked(game, "re-roll") and not asked(game, "fame")
    again(game).act("move", "cap", path=[(10, 15)], dice=[6])
    assert not asked(game, "re-roll") and not asked(game, "fame")


@pytest.mark.rule("hollywood/prone")
def test_standing_up_leaves_half_a_move_and_needs_half_a_move():
    game = play("move", guard=AWAY, gi=(10, 20), gi2=(20, 20), bike=(30, 20), gi3=ON_BIKE)
    game.adjust("gi", prone=True)
    assert offer(game, "charge", "gi") == "prone"
    game.act("posture", "gi")
    assert game.refused("move", "gi", path=[(10, 16.5)]) == "move"
    game.act("move", "gi", path=[(10, 17)])
    game.act("move", "gi2", path=[(20, 16.5)])
    assert [offer(game, "posture", id) for id in ("gi2", "gi3", "guard")] == ["prone", None, None]


@pytest.mark.rule("hollywood/control-zone")
def test_a_rider_has_a_control_zone_but_a_car_a_spy_and_a_model_in_a_fight_have_none():
    axis = {"agent": (10, 13), "agent2": (20, 14), "agent3": (30, 14), "agent4": (40, 15), "agent5": (50, 14)}
    allies = {"spy": (10, 10), "bike": (20, 10), "gi": ON_BIKE, "gi2": (30, 10), "car": (40, 10), "gi3": IN_CAR}
    game = play("move", side="axis", **axis, **allies, agent6=(30, 7), agent7=(54, 10))
    game.act("move", "agent", path=[(10, 11.2)])
    assert game.refused("move", "agent2", path=[(20, 11.8)]) == "control-zone"
    game.act("charge", "agent6", target="gi2")
    game.act("move", "agent3", path=[(30, 11.2)])
    game.act("move", "agent4", path=[(41.6, 10)])
    game.act("move", "agent5", path=[(53, 10.6)])
    assert offer(game, "posture", "agent6") == "charge"


@pytest.mark.rule("hollywood/charge")
@pytest.mark.rule("hollywood/control-zone")
def test_a_charger_engages_everyone_he_touches_and_ignores_the_zones_beside_his_target():
    game = play("move", gi=(10, 14), agent=(10, 10), agent2=(11.05, 11), agent3=(8.5, 11))
    game.act("charge", "gi", target="agent")
    assert game["gi"].engaged == ("agent", "agent2") and game["agent2"].engaged == ("gi",)


@pytest.mark.rule("hollywood/charge")
@pytest.mark.rule("hollywood/control-zone")
def test_a_charge_cannot_pass_through_another_enemys_zone():
    lane = (terrain("wall", (x, 5), (x, 20)) for x in (9, 12.2))
    game = play("move", *lane, gi=(10, 17), agent=(10, 10.5), agent2=(11, 14))
    assert game.refused("charge", "gi", target="agent") == "control-zone"


@pytest.mark.rule("hollywood/charge")
def test_only_enemies_in_reach_are_offered_for_a_charge_and_a_failed_jump_ends_it():
    game = play("move", across("hedge", 13), gi=(10, 15), gi2=(14, 15), agent=(10, 10), agent2=(30, 15))
    assert game.refused("charge", "gi", target="gi2") == "charge"
    assert game.refused("charge", "gi", target="agent2") == "move"
    game.act("charge", "gi", dice=[1])
    assert not game["gi"].engaged and "fails to jump" in game.told()


@pytest.mark.rule("hollywood/fearsome-reputation")
@pytest.mark.rule("hollywood/lobotomised")
def test_a_charger_who_fails_his_test_stays_where_he_is():
    game = play("move", gi=(10, 14), experiment=(10, 10))
    game.act("charge", "gi", target="experiment", dice=[3, 3])
    assert (game["gi"].at, offer(game, "move", "gi")) == ((10, 14), "move")
    to_phase(game, "move", "axis").act("charge", "experiment", target="gi", dice=[1, 1])
    assert not game["experiment"].engaged
    again(game).act("move", "experiment", path=[(10, 11)], dice=[1, 2])
    to_phase(game, "shoot", "axis").act("shoot", "experiment", target="gi", dice=[1])


@pytest.mark.rule("hollywood/jump")
@pytest.mark.rule("hollywood/climb")
@pytest.mark.parametrize("measuring", ["tape", "none"])
def test_away_from_the_map_an_obstacle_is_declared(measuring):
    game = by(measuring, play("move", gi=(10, 20)))
    game.act("move", "gi", path=[(10, 16)], obstacle="jump", dice=[1])
    assert game["gi"].stopped and not game["gi"].prone
    again(game).act("move", "gi", path=[(10, 16)], obstacle="climb", dice=[1, 1, 1, 1])
    assert game["gi"].prone
    again(game).act("move", "gi", path=[(10, 17)])
    assert (game["gi"].spent, game["gi"].at[1]) == (0.5, 17 if measuring == "tape" else 20)


@pytest.mark.rule("hollywood/jump")
@pytest.mark.rule("hollywood/climb")
def test_by_tape_the_sketch_proposes_the_first_obstacle_and_a_buildings_wall_refuses_nothing():
    lines = across("hedge", 28), across("fence", 26), across("wall", 38, height=2.5)
    game = by("tape", play("move", HUT[0], *lines, gi=(10, 30), gi2=(10, 38.5), gi3=(8, 12)))
    game.act("move", "gi", path=[(10, 25)], dice=[6])
    game.act("move", "gi2", path=[(10, 37.4)], dice=[6])
    game.act("move", "gi3", path=[(8, 10)])
    assert "jumps the hedge" in game.told().lower() and "climbs the wall" in game.told().lower()
    assert game["gi3"].at == (8, 10)


@pytest.mark.rule("hollywood/turn-order")
@pytest.mark.rule("hollywood/drop")
def test_the_big_button_says_what_comes_next():
    game = play("drop", gi=(10, 14), agent=(10, 10))
    assert offer(game, "next-phase") is None
    game.act("roll-drop", dice=[6, 1])
    titles = []
    while game["clock"].phase != "drop":
        (button,) = (one for one in game.view().offers if one.primary)
        titles.append(button.title)
        game.act(button.action)
    assert titles == ["Axis to move", "Next phase", "Axis to shoot", "End the turn"]
    assert game.view().scene.phases == ("drop", "move", "shoot", "fight") and not game.view().scene.trays


@pytest.mark.rule("hollywood/climb")
@pytest.mark.rule("hollywood/move")
def test_a_wall_too_costly_to_climb_is_measured_the_long_way_round():
    game = play("move", terrain("wall", (5, 18), (15, 18)), gi=(10, 20))
    assert rows(game, "move", "gi", path=[(10, 16)])["Move"].startswith(("11", "12"))


@pytest.mark.rule("hollywood/climb")
@pytest.mark.rule("hollywood/jump")
def test_by_tape_the_obstacle_proposed_is_of_the_kind_on_the_sketch():
    game = by("tape", play("move", across("hedge", 28), across("wall", 38, height=2.5), gi=(10, 30), gi2=(10, 38.5)))
    assert rows(game, "move", "gi", path=[(10, 27)])["On the way"] == "A jump"
    assert rows(game, "move", "gi2", path=[(10, 37.4)])["On the way"] == "A climb"
    game.act("move", "gi", path=[(10, 34)], obstacle="jump", dice=[1])
    assert game["gi"].at == (10, 31.5)


@pytest.mark.rule("hollywood/move")
def test_a_base_cannot_squeeze_past_a_friend_in_an_alley_or_stop_on_a_tanks_bonnet():
    alley = (terrain("wall", (x, 5), (x, 35)) for x in (9.3, 10.7))
    game = play(
        "move",
        *alley,
        gi=(10, 20),
        gi2=(10, 18),
        gi3=(30, 24),
        firefly={"at": (30, 20), "side": "allies", "facing": 90},
    )
    assert game.refused("move", "gi", path=[(10, 16)]) == game.refused("move", "gi3", path=[(32.7, 21.3)]) == "move"
    game.act("move", "gi3", path=[(30, 21.8)])


@pytest.mark.rule("hollywood/move")
def test_a_move_goes_round_the_whole_length_of_a_tank():
    game = play("move", gi=(31.8, 22), firefly={"at": (30, 20), "side": "allies", "facing": 90})
    game.act("move", "gi", path=[(31.8, 18)])
    assert game["gi"].spent > 4.5 / 6
