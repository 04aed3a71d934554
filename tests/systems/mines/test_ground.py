import pytest

from tests.systems.mines.skirmish import Z1, acting, area, foe, man, needed, offered, run_zombies, skirmish, zombie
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
