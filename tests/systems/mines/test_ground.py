import pytest

from tests.systems.mines.skirmish import (
    MINE,
    Z1,
    Z2,
    acting,
    area,
    asked,
    card,
    foe,
    man,
    mine,
    needed,
    offered,
    run_zombies,
    skirmish,
    why,
    zombie,
)
from umpire.engine.rules import Command
from umpire.systems.mines.ground.sighting import cover
from umpire.systems.mines.ground.terrain import land

HOUSE = [area("building", (20, 20), (28, 26), name="House"), area("door", (28, 22), (28, 24))]


@pytest.mark.rule("mines/move")
def test_a_drag_takes_one_action_for_each_four_inches():
    game = acting(man("al", 10, 10), man("bo", 12, 10))
    assert game.refused("move", "al", path=[(18.1, 10)]) == "move"
    assert game.refused("move", "al", path=[(12.5, 10)]) == "move"
    game.act("move", "al", path=[(14, 10)])
    assert game["al"].actions == 1
    game.act("move", "bo", path=[(12, 14.2)])
    assert (game["bo"].at, game["bo"].actions) == ((12, 14.2), 0)


@pytest.mark.rule("mines/move")
@pytest.mark.rule("mines/terrain")
@pytest.mark.parametrize(
    ("terrain", "prone", "most"),
    [
        ([area("field", (11, 0), (30, 30))], False, 2.5),
        ([area("field", (0, 0), (30, 30))], True, 1),
        ([area("hedge", (11, 0), (11, 30))], False, 3),
        ([area("brush", (0, 0), (30, 30))], False, 4),
    ],
)
def test_how_far_one_move_goes(terrain, prone, most):
    game = acting(man("al", 10, 10), terrain=terrain)
    game.adjust("al", actions=1, prone=prone)
    assert game.refused("move", "al", path=[(10.1 + most, 10)]) == "move"
    game.act("move", "al", path=[(10 + most, 10)])


def test_with_a_tape_no_move_is_too_long_and_its_actions_are_declared():
    game = acting(man("al", 10, 10))
    game.act("settings", measuring="tape")
    game.act("move", "al", path=[(30, 10)], moves=1)
    assert (game["al"].at, game["al"].actions) == ((30, 10), 1)


@pytest.mark.rule("mines/sides-and-figures")
def test_contact_is_at_one_inch_with_no_wall_between():
    game = acting(man("al", 19.5, 21), foe("bo", 20.5, 21), terrain=HOUSE)
    assert "fight" not in offered(game, "al")
    game.adjust("bo", at=(18.5, 21))
    assert "fight" in offered(game, "al")
    game.adjust("bo", at=(18.4, 21))
    assert "fight" not in offered(game, "al")


@pytest.mark.rule("mines/terrain")
def test_cover_is_the_best_that_is_near_the_target():
    game = skirmish(man("al", 10, 10), terrain=[area("brush", (0, 0), (15, 15)), area("low-wall", (11, 0), (11, 15))])
    assert cover(game.state, (20, 10), game["al"])[0] == 4
    far = game["al"].but(at=(9, 10), prone=True)
    assert (cover(game.state, (20, 10), far)[0], cover(game.state, (20, 10), far, blast=True)[0]) == (2, 5)


@pytest.mark.rule("mines/terrain")
def test_a_building_is_entered_by_its_door_and_is_no_cover_from_inside():
    game = acting(man("al", 29, 20.5), terrain=HOUSE)
    game.act("move", "al", path=[(27, 20.5)])
    assert game["al"].actions == 0
    assert [cover(game.state, source, game["al"])[0] for source in ((40, 20.5), (22, 22))] == [3, 0]


@pytest.mark.rule("mines/line-of-sight")
@pytest.mark.parametrize(
    ("a", "b", "clear"),
    [
        ((21, 23), (10, 23), True),
        ((21.1, 23), (10, 23), False),
        ((21, 23), (21, 35), False),
        ((10, 21), (35, 21), False),
        ((24, 23), (35, 23), True),
        ((5, 1), (5, 7), True),
        ((5, 1), (5, 7.2), False),
        ((40, 1), (40, 9), False),
    ],
)
def test_walls_cliffs_and_deep_woods_block_sight(a, b, clear):
    terrain = [*HOUSE, area("woods", (0, 5), (10, 10)), area("cliff", (38, 4), (42, 6))]
    field = land(skirmish(terrain=terrain).state)
    assert field.sees(a, b) is field.sees(b, a) is clear


@pytest.mark.rule("mines/line-of-sight")
def test_the_umpire_may_overrule_a_line_of_sight():
    assert acting(man("al", 10, 10), zombie(10, 20)).refused("fire", "al", sight=False) == "line-of-sight"


def sighting(gap, weather="clear", terrain=(), dice=(1, 1), **target):
    game = skirmish(man("al", 1, 10), foe("bo", 1 + gap, 10), terrain=terrain, options={"weather": weather})
    game.adjust("bo", **target)
    game.act("next", dice=dice)
    return needed(game, "sight") if len(dice) > 1 else None


@pytest.mark.rule("mines/sighting")
def test_range_cover_moving_and_firing_shift_the_sighting_column():
    woods = [area("woods", (20, 0), (30, 30))]
    assert [sighting(gap) for gap in (6, 12, 20, 36, 40)] == [18, 15, 12, 9, 6]
    assert sighting(20, terrain=woods) == 9
    assert sighting(20, terrain=woods, moved_on=1) == 12
    assert sighting(20, moved_on=1, fired_on=0) == sighting(5, fired_on=1) == 18


@pytest.mark.rule("mines/sighting")
def test_a_figure_must_be_sighted_and_stays_so_only_while_in_view():
    game = skirmish(man("al", 10, 21), zombie(18, 21), zombie(10, 30), terrain=HOUSE)
    game.act("next", dice=[15, 16])
    assert game.refused("fire", "al", target="zombie-2") == "sighting"
    assert game["unit-1"].sighted == (Z1,)
    game.adjust(Z1, at=(30, 21))
    game.adjust("zombie-2", at=(10, 22))
    assert game["unit-1"].sighted == ("zombie-2",)


@pytest.mark.rule("mines/weather")
def test_mist_and_rain_make_sighting_harder():
    assert [sighting(10, sky) for sky in ("mist", "light-rain", "medium-rain", "heavy-rain")] == [12, 12, 9, 6]
    assert sighting(30, "heavy-rain", dice=[1]) is None


@pytest.mark.rule("mines/weather")
def test_heavy_rain_slows_and_trips_men_and_zombies():
    game = acting(man("al", 10, 10), zombie(13, 30), options={"weather": "heavy-rain"})
    assert game.refused("move", "al", path=[(16.1, 10)]) == "move"
    game.act("move", "al", path=[(16, 10)], dice=[14])
    assert (game["al"].at, game["al"].prone, game["al"].actions) == ((13, 10), True, 1)
    run_zombies(game, [12, 13])
    assert (game[Z1].at, game[Z1].prone) == ((13, 24), True)


@pytest.mark.rule("mines/zombie-types")
@pytest.mark.rule("mines/zombie-phase")
def test_zombies_take_two_actions_at_their_own_pace():
    game = skirmish(foe("bo", 10, 10), zombie(10, 30), zombie(30, 10, "decaying-dead"), zombie(10, 40))
    game.adjust("zombie-3", prone=True)
    run_zombies(game)
    assert [game[f"zombie-{n}"].at for n in (1, 2, 3)] == [(10, 22), (26, 10), (10, 36)]
    assert [game[f"zombie-{n}"].morale for n in (1, 2)] == [12, 8]


@pytest.mark.rule("mines/zombie-target")
def test_a_zombie_hunts_the_nearest_man_of_either_side_and_rolls_for_a_tie():
    game = run_zombies(skirmish(man("al", 4, 10), foe("bo", 44, 10), zombie(24, 10)), [2])
    assert game[Z1].at == (32, 10)


@pytest.mark.rule("mines/zombie-target")
@pytest.mark.parametrize(("weather", "dice", "end"), [("clear", [], (10, 22)), ("medium-rain", [90, 180], (14, 34))])
def test_with_nobody_in_sight_it_follows_noise_or_wanders(weather, dice, end):
    woods = [area("woods", (0, 14), (48, 18))]
    game = acting(man("al", 10, 4), zombie(10, 30), terrain=woods, options={"weather": weather})
    game.act("throw", "al", spot=(10, 10), dice=[1])
    assert run_zombies(game, dice)[Z1].at == end
    assert game[Z1].heard is None


@pytest.mark.rule("mines/zombie-target")
@pytest.mark.rule("mines/zombie-movement")
def test_a_zombie_walks_into_a_wall_and_then_finds_the_door():
    game = run_zombies(skirmish(man("al", 24, 23), zombie(24, 32), terrain=HOUSE))
    assert game[Z1].at == (24, 26.5)
    run_zombies(game)
    assert game[Z1].at[0] > 26
    run_zombies(game, [1, 4, 1, 4])
    assert "fights Al" in game.told()


@pytest.mark.rule("mines/zombie-movement")
def test_a_zombie_pays_for_terrain_and_does_not_end_on_another():
    game = skirmish(man("al", 10, 2), zombie(10, 30), zombie(10, 26), terrain=[area("field", (0, 0), (20, 40))])
    run_zombies(game)
    assert game[Z1].at == pytest.approx((10, 27), abs=0.06)
    assert game["zombie-2"].at == (10, 22)


@pytest.mark.rule("mines/zombie-movement")
def test_a_slow_zombie_steps_round_one_that_would_block_it_for_good():
    woods = [area("woods", (0, 10), (20, 12.5))]
    game = skirmish(man("al", 10, 9), zombie(10, 11.5, "decaying-dead"), zombie(10, 10.5), terrain=woods)
    game.adjust("zombie-2", move=0)
    run_zombies(game)
    assert game[Z1].at[1] < 11


@pytest.mark.rule("mines/zombie-movement")
def test_a_second_zombie_comes_round_the_first_to_reach_the_same_man():
    game = run_zombies(skirmish(man("al", 10, 10, "sergeant"), zombie(10, 12), zombie(10, 11)), [1, 1] * 3)
    assert "Zombie 1 fights Al" in game.told()


@pytest.mark.rule("mines/move")
def test_a_move_goes_somewhere_on_the_table_that_can_be_reached():
    game = acting(man("al", 2, 10), terrain=[area("water", (4, 0), (5, 48))])
    assert game.refused("move", "al", path=[(2, 10)]) == game.refused("move", "al", path=[(-1, 10)]) == "move"
    assert game.refused("move", "al", path=[(6, 10)]) == "terrain"
    game.act("settings", measuring="tape")
    game.act("move", "al", path=[(6, 10)])
    assert (game["al"].at, game["al"].actions) == ((6, 10), 1)


@pytest.mark.rule("mines/move")
def test_a_path_may_bend_and_each_move_is_told_as_it_is_made():
    game = acting(man("al", 10, 10))
    game.act("move", "al", path=[(13, 10), (13, 15)])
    assert "Al moves 4″ east. Al moves 4″ south." in game.told()
    assert (game["al"].at, game["al"].moved_on) == ((13, 15), 1)


def test_with_a_tape_two_declared_moves_share_the_way():
    game = acting(man("al", 10, 10), man("bo", 12.5, 10))
    game.act("settings", measuring="tape")
    game.act("move", "al", path=[(12, 10)], moves=2)
    assert (game.told().count("Al moves 1″ east."), game["al"].actions) == (2, 0)


def test_the_umpire_is_asked_how_many_moves_only_with_a_tape_and_two_actions():
    game = acting(man("al", 10, 10))
    game.act("move", "al", path=[(11, 10)])
    assert not asked(game, "moves")
    card(game, "al").act("settings", measuring="tape")
    game.act("move", "al", path=[(12, 10)])
    assert asked(game, "moves")
    game.act("move", "al", path=[(30, 10)])
    assert (asked(game, "moves"), game["al"].at) == ([], (30, 10))


@pytest.mark.rule("mines/move")
def test_a_man_passes_a_prone_zombie_and_an_enemy_beyond_a_wall_but_halts_at_a_doorway():
    game = acting(man("al", 10, 10), zombie(12, 10.5))
    game.adjust(Z1, prone=True)
    game.act("move", "al", path=[(14, 10)])
    assert game["al"].at == (14, 10)
    game = acting(man("al", 10, 10), foe("bo", 12, 10.98), terrain=[area("wall", (0, 10.3), (20, 10.3))])
    game.act("move", "al", path=[(12, 10)])
    game.act("move", "al", path=[(14, 10)])
    assert game["al"].at == (14, 10)
    game.adjust("terrain", features=[area("wall", (12.02, 10.3), (20, 10.3))])
    card(game, "al").act("move", "al", path=[(10, 10)], dice=[3, 1])
    assert game["al"].at == pytest.approx((12, 10), abs=0.05)


@pytest.mark.rule("mines/effects-chart")
@pytest.mark.rule("mines/weather")
@pytest.mark.parametrize(("weather", "move"), [("clear", "3″"), ("heavy-rain", "2″")])
def test_a_wound_and_heavy_rain_each_take_an_inch_off_a_move(weather, move):
    game = skirmish(man("al", 10, 10), options={"weather": weather})
    game.adjust("al", wounded=True)
    assert [stat.value for stat in game.token("al").stats if stat.name == "Move"] == [move]


@pytest.mark.rule("mines/weather")
def test_rain_never_cuts_a_move_below_an_inch_and_a_crawling_man_cannot_slip():
    game = acting(man("al", 10, 10), zombie(11, 30), options={"weather": "heavy-rain"})
    game.adjust("al", prone=True)
    game.adjust(Z1, move=1.5)
    game.act("move", "al", path=[(11, 10)])
    assert run_zombies(game, [1, 1])[Z1].at == (11, 28)


@pytest.mark.rule("mines/terrain")
@pytest.mark.rule("mines/zombie-movement")
@pytest.mark.parametrize(
    ("terrain", "move", "y"),
    [
        ([area("hedge", (0, 28), (20, 28))], 4, 23),
        ([area("hedge", (0, 26.5), (20, 26.5))], 4, 23.55),
        ([area("hedge", (0, 30), (20, 30))], 4, 22),
        ([area("hedge", (0, 29.5), (20, 29.5))], 1, 29.4),
        ([area("field", (0, 27), (20, 29))], 4, 24),
        ([area("field", (0, 0), (20, 23))], 4, 22.5),
    ],
)
def test_two_moves_pay_for_each_hedge_and_each_rough_inch(terrain, move, y):
    game = skirmish(man("al", 10, 2), zombie(10, 30), terrain=terrain)
    game.adjust(Z1, move=move)
    assert run_zombies(game)[Z1].at == pytest.approx((10, y), abs=0.011)


def cover_against(target, *terrain, firer=(10, 10)):
    game = acting(man("al", *firer), foe("bo", *target), terrain=terrain)
    game.act("fire", "al", dice=[1, 20])
    return why(game, "Bo is unhurt")[0][0]


@pytest.mark.rule("mines/terrain")
def test_what_gives_cover_from_a_shot():
    wall = area("low-wall", (15, 0), (15, 20))
    assert [cover_against((x, 10), wall) for x in (16, 16.1)] == ["d20 +4", "d20 +0"]
    assert cover_against((16, 10), area("rubble", (15.2, 0), (15.5, 20))) == "d20 +0"
    assert cover_against((16, 10), area("rubble", (0, 0), (20, 20))) == "d20 +3"
    assert cover_against((16, 10), area("trench", (0, 0), (20, 20))) == "d20 +0"
    assert cover_against((16, 10), area("bunker", (15.5, 5), (20, 15))) == "d20 +6"
    assert cover_against((16, 10), area("building", (15.5, 5), (20, 15), material="stone")) == "d20 +4"


@pytest.mark.rule("mines/terrain")
def test_a_window_is_no_way_in():
    game = acting(man("al", 19, 23), terrain=[area("building", (20, 20), (28, 26)), area("window", (20, 22), (20, 24))])
    assert game.refused("move", "al", path=[(21, 23)]) == "terrain"


@pytest.mark.rule("mines/line-of-sight")
def test_a_window_looks_through_its_own_wall_and_no_other():
    barn = area("building", (10, 20), (16, 26))
    field = land(skirmish(terrain=[*HOUSE, barn]).state)
    assert field.sees((20.5, 23), (15.5, 23))
    assert not field.sees((20.5, 23), (5, 23))
    assert field.sees((24, 25.5), (24, 40))


def test_the_log_names_those_sighted_before_as_well_as_the_new():
    game = skirmish(man("al", 20, 21), zombie(20, 10), zombie(24, 10))
    game.adjust("unit-1", sighted=[Z1])
    game.act("next", dice=[1])
    assert "Sighted by Attackers: Zombie 2. Sighted before, and still in view: Zombie 1." in game.told()


@pytest.mark.rule("mines/sighting")
def test_a_sighting_is_rolled_from_the_nearest_man_who_can_see_and_only_once():
    wall = [area("wall", (18, 8), (18, 12))]
    game = skirmish(man("cy", 20, 47), man("al", 20, 21), man("bo", 17, 10), zombie(20, 10), terrain=wall)
    game.adjust(Z1, move=0)
    game.act("next", dice=[15])
    assert (why(game, "Sighted by"), game["unit-1"].sighted) == ([("15 or less", "11″ from Al, clear")], (Z1,))
    assert "Sighted by Attackers: Zombie 1." in game.told()
    game.act("next")
    game.act("next")
    assert not asked(game, "sight")


@pytest.mark.rule("mines/sighting")
def test_moving_counts_for_this_turn_and_the_last_and_not_on_top_of_firing():
    game = skirmish(man("al", 1, 10), foe("bo", 41, 10), foe("cy", 41, 12), foe("di", 41, 14), foe("ed", 41, 16))
    game.adjust("clock", turn=3)
    game.adjust("bo", moved_on=1)
    game.adjust("cy", moved_on=2)
    game.adjust("di", moved_on=3, fired_on=2)
    game.adjust("ed", prone=True)
    game.act("next", dice=[1, 20, 1, 20, 20])
    assert [needs for needs, _ in why(game, "Sighted by")] == ["6 or less", "9 or less", "12 or less", "6 or less"]
    assert "Cy (3 figures go unseen)" in game.told()


@pytest.mark.rule("mines/sighting")
def test_nobody_is_offered_a_shot_until_his_unit_has_sighted_something():
    game = skirmish(man("al", 10, 10), man("bo", 11, 10), zombie(10, 30))
    game.act("next", dice=[20])
    assert "fire" not in offered(game, "al")


@pytest.mark.rule("mines/zombie-target")
def test_a_zombie_knows_of_men_in_a_building_only_if_it_can_see_the_building():
    terrain = [*HOUSE, area("cliff", (0, 30), (48, 31))]
    game = run_zombies(skirmish(man("al", 24, 23), zombie(24, 40), terrain=terrain), [90, 90])
    assert game[Z1].at == (32, 40)


@pytest.mark.rule("mines/zombie-target")
def test_a_zombie_passes_over_a_nearer_man_whom_it_cannot_see():
    game = skirmish(man("al", 10, 10), man("bo", 40, 14), zombie(10, 14), terrain=[area("wall", (5, 12), (15, 12))])
    assert run_zombies(game)[Z1].at == (18, 14)


@pytest.mark.rule("mines/zombie-target")
def test_a_zombie_that_reaches_the_noise_wanders_on_and_stops_at_the_edge():
    game = skirmish(zombie(10, 5))
    game.adjust(Z1, heard=(10, 2))
    assert run_zombies(game, [360])[Z1].at == (10, 0.5)
    assert "shambles 3″ north towards the noise" in game.told()


@pytest.mark.rule("mines/zombie-target")
@pytest.mark.parametrize(("y", "heard"), [(34, (10, 10)), (34.1, None)])
def test_a_shot_is_heard_at_twenty_four_inches(y, heard):
    game = acting(man("al", 10, 10), zombie(10, y))
    game.act("fire", "al", dice=[19])
    assert (game[Z1].heard, game["al"].fired_on) == (heard, 1)


@pytest.mark.rule("mines/zombie-target")
def test_a_zombie_follows_the_latest_noise():
    game = skirmish(mine("friction", 20, 20, count=2), zombie(20, 40))
    game.adjust(Z2, heard=(40, 40))
    assert run_zombies(game, [90, 270])[Z2].at == (20, 32)


@pytest.mark.rule("mines/zombie-movement")
@pytest.mark.rule("mines/friction-fuse")
def test_a_zombie_with_no_way_round_stays_put_and_burns_no_fuse():
    game = skirmish(foe("bo", 10, 10), mine("friction", 10, 24, count=4), terrain=[area("water", (0, 20), (48, 22))])
    run_zombies(game)
    assert (game[Z1].at, game[MINE].burnt) == ((10, 22.5), 1)
    assert "up against an obstacle. " in game.told()
    assert "can find no way through" in game.told()


@pytest.mark.rule("mines/zombie-phase")
def test_a_zombie_picks_at_random_among_the_men_it_touches():
    game = run_zombies(skirmish(man("al", 10, 10), foe("bo", 12, 10), zombie(11, 10)), [2, 1, 2, 1, 1, 4])
    assert "fights Bo and ties, 11 against 11. Zombie 1 fights Al and ties" in game.told()


@pytest.mark.rule("mines/zombie-phase")
def test_the_zombies_stop_when_a_side_is_wiped_out():
    game = skirmish(man("al", 10, 10), foe("bo", 40, 10), zombie(11, 10), zombie(40, 30), horde=3)
    run_zombies(game, [1, 20, 6])
    assert (game[Z1].at, game[Z2].at, "zombie-3" in game) == ((11, 10), (40, 30), False)
    assert game.state.clock.winner == "defender"


@pytest.mark.rule("mines/close-combat")
@pytest.mark.parametrize(
    ("x", "measuring", "listed"), [(19, "map", 1), (19.1, "map", 0), (22, "tape", 1), (22.1, "tape", 0)]
)
def test_closing_in_is_offered_when_a_foe_may_be_within_reach(x, measuring, listed):
    game = acting(man("al", 10, 10), zombie(x, 10))
    game.act("settings", measuring=measuring)
    assert ("close-in" in offered(game, "al")) == listed


def test_a_move_is_hinted_towards_the_objective_the_nearest_foe_and_a_dropped_detonator():
    pieces = man("al", 24, 40), man("bo", 34, 40), mine("remote", 40, 20), zombie(14, 40)
    game = skirmish(*pieces, terrain=HOUSE, objective="House")
    game.adjust("bo", out=True)
    game.adjust(MINE, controller="bo")
    card(game, "al").game.act(Command("move", "al"))
    field = game.view().prompt.field
    assert (field.reach, field.hints) == (8, ((24, 36), (20, 40), (28, 40)))


@pytest.mark.rule("mines/zombie-target")
def test_a_glimpse_of_the_middle_of_a_wall_is_enough_for_a_zombie():
    screens = [area("cliff", (0, 30), (23, 31)), area("cliff", (25, 30), (48, 31))]
    assert run_zombies(skirmish(man("al", 24, 23), zombie(24, 40), terrain=[*HOUSE, *screens]))[Z1].at == (24, 32)


@pytest.mark.rule("mines/zombie-target")
def test_a_wandering_zombie_takes_a_whole_move_and_no_noise_is_remembered_for_two_turns():
    game = skirmish(zombie(10, 30))
    game.adjust(Z1, heard=(10, 2))
    assert run_zombies(run_zombies(game), [90, 90])[Z1].at == (18, 22)


@pytest.mark.rule("mines/zombie-movement")
def test_a_zombie_that_is_past_an_obstacle_walks_into_it_afresh_next_time():
    game = skirmish(man("al", 10, 2), zombie(10, 30), terrain=[area("water", (30, 20), (40, 22))])
    game.adjust(Z1, barred_by=(30, 20))
    assert (run_zombies(game)[Z1].barred_by, game[Z1].moved_on) == (None, 1)


@pytest.mark.rule("mines/zombie-movement")
def test_a_zombie_steps_aside_on_the_side_that_is_open():
    woods = area("woods", (0, 10), (20, 12.5))
    for wall, side in ((10.4, -1), (9.6, 1)):
        terrain = [woods, area("water", (wall, 10), (wall + 0.05, 13))]
        game = skirmish(man("al", 10, 9), zombie(10, 11.5, "decaying-dead"), zombie(10, 10.5), terrain=terrain)
        game.adjust(Z2, move=0)
        assert side * (run_zombies(game)[Z1].at[0] - 10) > 0.5


@pytest.mark.rule("mines/weather")
def test_a_mans_move_is_never_under_an_inch():
    game = skirmish(man("al", 10, 10), options={"weather": "heavy-rain"})
    game.adjust("tables", numbers=game["tables"].numbers | {"move": {"value": 1}})
    assert [stat.value for stat in game.token("al").stats if stat.name == "Move"] == ["1″"]


@pytest.mark.rule("mines/zombie-phase")
def test_a_zombie_that_an_older_one_blows_up_does_not_act():
    game = run_zombies(skirmish(foe("bo", 10, 2), mine("pressure", 10, 30), zombie(11, 26)), [16, 2])
    assert Z2 not in game


@pytest.mark.rule("mines/sighting")
def test_a_figure_that_was_synced_into_contact_needs_no_sighting_roll():
    game = skirmish(man("al", 10, 10), zombie(10, 30))
    game.act("sync", Z1, at=(10, 11))
    game.act("next")
    assert game["unit-1"].sighted == (Z1,)
