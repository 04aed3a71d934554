import pytest

from tests.scripted import Each
from tests.systems.steelrift.arena import arena, card, drawn, duel, hev, hinted, model, next_turn, offered, shot, square
from umpire.boards.plane import distance


def tracked(*terrain, **more):
    return arena(*terrain, b=hev((18, 24), "heavy", motive="tracked"), **more)


def hunkered(*terrain, b=None, gap=10, **more):
    game = arena(
        *terrain,
        b=b or hev((18, 24), "heavy", "auto-cannon"),
        r=hev((18, 24 - gap), "medium", "rail-gun", motive="multi-limbed"),
        **more,
    )
    game.act("hold", "b-spare")
    game.act("hunker-down", "r")
    next_turn(game)
    return game


@pytest.mark.rule("steelrift/move")
def test_a_move_goes_round_obstacles_and_ends_facing_any_way():
    game = arena(square("building", 18, 20), b=hev((18, 24)))
    assert game.refused("move", "b", path=[(18, 15)]) == "move"
    assert game.refused("move", "b", path=[(18, 21)]) == "move"
    assert game.refused("move", "b", path=[(18, 37)]) == "move"
    game.act("move", "b", path=[(22, 18)])
    game.act("face", "b", facing=200)
    assert (game["b"].at, game["b"].facing, game["activation"].orders) == ((22, 18), 200, ("move",))


@pytest.mark.rule("steelrift/move")
def test_a_move_may_not_cross_a_unit_and_slides_into_contact():
    game = duel(gap=5)
    assert game.refused("move", "b", path=[(18, 14)]) == "move"
    game.act("move", "b", path=[(18, 20.5)])
    assert game["b"].at == (18, 21)


@pytest.mark.rule("steelrift/jump")
def test_a_jump_crosses_anything_but_must_land_clear():
    game = arena(square("building", 18, 20), b=model("authority-medium", (18, 24)))
    assert game.refused("jump", "b", path=[(18, 20)]) == game.refused("jump", "b", path=[(18, 15.9)]) == "jump"
    game.act("jump", "b", path=[(18, 16)])
    assert not [one for one in game.view().offers if (one.action, one.actor) == ("jump", "b-spare")]


@pytest.mark.rule("steelrift/terrain")
@pytest.mark.rule("steelrift/plow-through")
def test_a_damaged_tracked_heavy_in_rough_plows_7_inches_and_moves_3_and_a_half():
    game = tracked(square("rubble", 18, 18, 12))
    game.adjust("b", structure=6)
    assert game.refused("plow-through", "b", path=[(18, 16.9)]) == "plow-through"
    game.act("plow-through", "b", path=[(18, 17)])
    assert game.refused("move", "b", path=[(18, 13.4)]) == "terrain"
    game.act("move", "b", path=[(18, 13.5)])


@pytest.mark.rule("steelrift/plow-through")
def test_plowing_pivots_up_to_ninety_degrees_keeps_that_facing_and_stops_at_a_wall():
    game = tracked(square("building", 25, 24))
    assert game.refused("plow-through", "b", path=[(22, 25)]) == "plow-through"
    game.act("plow-through", "b", path=[(26, 24)])
    assert game["b"].facing == 90 and game["b"].at == pytest.approx((21.75, 24), abs=0.06)
    assert not [one for one in game.view().offers if one.action == "face"]


@pytest.mark.rule("steelrift/plow-through")
@pytest.mark.parametrize(("option", "pool"), [("false", 5), ("true", 6)])
def test_plowing_adds_to_a_smash_only_by_option(option, pool):
    game = tracked(r=hev((18, 17)), scenario={"options": {"plow-gives-smash-bonus": option}})
    game.act("plow-through", "b", path=[(18, 17)])
    assert card(game, "smash", "b", target="r") == [(pool, 4)]


@pytest.mark.rule("steelrift/hunker-down")
@pytest.mark.rule("steelrift/hunker-cover")
@pytest.mark.parametrize(
    ("terrain", "pool"), [((), 4), ([square("woods", 18, 19)], 3), ([square("building", 19.5, 17, 1)], 3)]
)
def test_a_hunkered_hev_has_cover_one_step_better_in_later_turns(terrain, pool):
    game = hunkered(*terrain)
    assert shot(game) == [(pool, 4)] and "Hunkered Down" in [chip.text for chip in game.token("r").chips]


@pytest.mark.rule("steelrift/hunker-cover")
def test_hunkering_is_no_help_against_borrowed_sight():
    game = hunkered(b=hev((18, 24), "medium", "missiles", facing=180), b2=hev((16, 20), "light", "target-designator"))
    assert shot(game) == [(4, 4)]


@pytest.mark.rule("steelrift/hunker-ends")
def test_only_engage_keeps_the_token():
    game = hunkered()
    game.act("hold", "b")
    game.act("engage", "r", target="b", dice=[6])
    assert game["r"].hunkered
    game.act("lock-on", "r", target="b")
    assert not game["r"].hunkered


@pytest.mark.rule("steelrift/hunker-ends")
def test_a_harmless_smash_removes_the_token():
    game = hunkered(gap=2.25)
    game.act("smash", "b", target="r", dice=[6] * 5)
    assert not game["r"].hunkered


@pytest.mark.rule("steelrift/magnetic-grapples")
@pytest.mark.parametrize(("brawlers", "die", "gone"), [(1, 2, 5), (1, 3, 2.5), (1, 5, 1), (2, 4, 1)])
def test_grapples_shorten_a_move_out_of_contact(brawlers, die, gone):
    game = arena(
        b=hev((18, 24)), r=model("brawler", (18, 22.5)), r2=model("brawler", (19.5 if brawlers > 1 else 21, 24))
    )
    game.act("move", "b", path=[(18, 34)], dice=[die])
    assert game["b"].at == (18, 24 + gone)


@pytest.mark.rule("steelrift/squadron")
def test_a_squadron_follows_its_leader_and_each_model_has_its_own_move():
    game = arena(b=model("recon-vehicle", (18, 30)), b2=model("engineering-vehicle", (20, 30)))
    assert game.refused("move", "b", path=[(17, 18.1)]) == "squadron"
    game.act("move", "b", path=[(18, 23)])
    assert game["b2"].at == (20, 23)


@pytest.mark.rule("steelrift/squadron")
def test_an_outrider_may_range_twelve_inches_and_a_straggler_closes_up():
    game = arena(
        b=model("tactical-vehicle", (18, 30)),
        b2=model("recon-vehicle", (20, 30)),
        b3=model("engineering-vehicle", (34, 30)),
    )
    assert game.refused("move-each", "b", path=Each([(18, 30)], [(20, 19)], [(33, 30)])) == "squadron"
    game.act("move-each", "b", path=Each([(18, 30)], [(20, 19)], [(26, 30)]))
    assert game["b2"].at == (20, 19)


def test_with_a_tape_no_move_is_too_long_and_with_no_map_none_is_drawn():
    game = duel()
    game.act("settings", measuring="tape")
    game.act("move", "b", path=[(2, 2)])
    game.act("end-activation")
    game.act("settings", measuring="none")
    game.act("move", "r")
    assert (game["b"].at, game["activation"].orders) == ((2, 2), ("move",))


@pytest.mark.rule("steelrift/move")
def test_an_hev_ends_facing_the_nearest_enemy_and_is_turned_free_until_the_next_order():
    game = duel(r=hev((10, 20)))
    assert {"turn", "face"} & offered(game, "b") == {"turn"}
    game.act("move", "b", path=[(18, 20)])
    assert game["b"].facing == 270 and {"turn", "face"} & offered(game, "b") == {"face"}
    assert "moves 4″" in game.told()
    game.act("lock-on", "b", target="r")
    assert "face" not in offered(game, "b")
    game.act("move", "r", path=[(10, 19)], facing=33)
    assert game["r"].facing == 33


@pytest.mark.rule("steelrift/move")
def test_turning_on_the_spot_is_the_move_and_the_facing_may_then_be_corrected():
    game = duel()
    game.act("turn", "b", facing=90)
    game.act("face", "b", facing=100)
    assert game["b"].facing == 100 and game.refused("move", "b", path=[(18, 23)]) == "two-orders"
    game.adjust("b", structure=0)
    assert not {"face", "move", "engage"} & offered(game, "b")


@pytest.mark.rule("steelrift/move")
def test_the_umpire_sets_the_facing_after_the_turns_last_move():
    game = arena()
    game.act("hold", "b-spare")
    game.act("move", "r-spare", path=[(33, 3)])
    game.act("end-activation")
    assert {"last-face", "face"} & offered(game, "r-spare") == {"last-face"}
    next_turn(game)
    assert "face" not in offered(game, "r-spare")


@pytest.mark.rule("steelrift/move")
def test_a_base_stays_wholly_on_the_table_and_cannot_leave_a_walled_yard():
    walls = [square("building", x, y, 1.5) for x in (15, 18, 21) for y in (21, 24, 27) if (x, y) != (18, 24)]
    game = arena(*walls, b=hev((18, 24)), b2=hev((3, 24)))
    assert game.refused("move", "b", path=[(18, 17)]) == game.refused("move", "b2", path=[(0.9, 24)]) == "move"
    game.act("settings", measuring="tape")
    assert game.refused("move", "b2", path=[(-1, 24)]) == "move"


@pytest.mark.rule("steelrift/move")
def test_a_base_that_was_left_against_a_wall_can_walk_away_from_it():
    game = arena(square("building", 18, 20), b=hev((18, 22.5)))
    game.act("move", "b", path=[(18, 30)])
    assert game["b"].at == (18, 30)


@pytest.mark.rule("steelrift/move")
def test_a_move_is_drawn_with_its_cost_and_suggests_the_nearest_enemies_and_the_centre():
    game = duel(gap=20, terrain=[square("rubble", 18, 21, 1)], r2=hev((18, 2)), b=hev((18, 28)), r=hev((2, 28)))
    line, ring = drawn(game, "move", "b", path=[(18, 19.5)])
    assert (line.text, ring.points) == ("10.5″ of 10″", ((18, 19.5),))
    assert hinted(game, "move", "b") == [(8.5, 28), (13, 28), (18, 18.5), (18, 23), (18, 18.5), (18, 23)]


@pytest.mark.rule("steelrift/plow-through")
def test_a_plow_shows_its_fan_and_lane_and_may_pivot_to_the_left():
    game = tracked()
    assert hinted(game, "plow-through", "b") == [(18, 16), (12.343, 18.343), (23.657, 18.343)]
    fan, lane, line = drawn(game, "plow-through", "b", path=[(9, 24)])
    assert max(y for _, y in fan.points) == 24 and min(x for x, _ in lane.points) == 7.75
    assert line.text == "pivot 90°, 9″ of 8″"
    game.act("plow-through", "b", path=[(14, 24)])
    assert (game["b"].at, game["b"].facing) == ((14, 24), 270)


def test_each_kind_of_unit_is_offered_its_own_orders():
    game = arena(
        b=hev((18, 24), motive="tracked"),
        b2=model("spider", (8, 24)),
        b3=model("tactical-vehicle", (28, 24)),
        b4=model("bunker", (28, 30)),
        b5=model("rifle-squad", (24, 30)),
        b6=model("rifle-squad", inside="b4"),
    )
    every = {"engage", "split-fire", "record-result"}
    hevs = every | {"move", "turn", "lock-on", "smash", "hold"}
    assert offered(game, "b") == hevs | {"plow-through"}
    assert offered(game, "b2") == hevs | {"hunker-down"}
    assert offered(game, "b3") == every | {"move", "lock-on", "hold"}
    assert offered(game, "b4") == every | {"lock-on", "hold", "command", "bunker-mine"}
    assert offered(game, "b5") == every | {"move", "dig-in"}
    assert offered(game, "b6") == {"muster"}
    game.adjust("b4", structure=0)
    assert offered(game, "b4") == offered(game, "b6") == set()


@pytest.mark.rule("steelrift/ultra-light-squadron")
def test_a_squadron_with_launch_gear_jumps_together_or_model_by_model():
    def squadron(pod, *terrain):
        return arena(*terrain, b=model("pyro", (18, 24), pod=pod), b2=model("pyro", (20, 24), pod=pod))

    assert {"jump", "jump-each", "move-each"} & offered(squadron("ul-rockets"), "b") == {"move-each"}
    game = squadron("launch-gear", square("building", 19, 20, 2.5))
    game.act("jump", "b", path=[(18, 16)])
    assert (game["b2"].at, game["b"].facing) == ((20, 16), None)
    next_turn(game)
    game.act("jump-each", "b", path=Each([(18, 10)], [(16, 12)]))
    game.adjust("b", structure=0)
    assert game["b2"].at == (16, 12) and {"jump", "jump-each"} & offered(game, "b2") == {"jump"}


@pytest.mark.rule("steelrift/squadron")
def test_dragging_any_model_brings_the_leader_and_mates_do_not_end_on_one_another():
    game = arena(b=model("pyro", (18, 30)), b2=model("pyro", (20, 30)))
    game.act("move", "b2", path=[(20, 25)])
    assert game["b"].at == (18, 25)
    next_turn(game)
    assert game.refused("move-each", "b", path=Each([(18, 22)], [(18, 22.1)])) == "move"


@pytest.mark.rule("steelrift/squadron")
@pytest.mark.parametrize("kind", ["building", "rubble"])
def test_a_model_whose_place_in_the_formation_is_out_of_reach_ends_near_its_leader(kind):
    game = arena(
        square(kind, 21.2, 23.5, 2.2), b=model("tactical-vehicle", (18, 30)), b2=model("tactical-vehicle", (20, 30))
    )
    game.act("move", "b", path=[(18, 22)])
    assert game["b2"].at != (20, 22) and distance(game["b2"].at, (18, 22)) <= 4


@pytest.mark.rule("steelrift/squadron")
def test_a_far_straggler_closes_up_by_its_whole_move_at_the_cost_of_the_ground():
    game = arena(
        square("rubble", 30, 30, 5), b=model("tactical-vehicle", (4, 30)), b2=model("tactical-vehicle", (34, 30))
    )
    game.act("move", "b", path=[(5, 30)])
    assert game["b2"].at == (29, 30)


@pytest.mark.rule("steelrift/squadron")
def test_outriders_away_from_the_leader_keep_within_three_inches_of_each_other():
    riders = {"b2": model("recon-vehicle", (20, 30)), "b3": model("recon-vehicle", (22, 30))}
    game = arena(b=model("tactical-vehicle", (18, 30)), **riders)
    assert game.refused("move-each", "b", path=Each([(18, 30)], [(18, 20)], [(22.1, 20)])) == "squadron"
    assert game.refused("move-each", "b", path=Each([(18, 33)], [(18, 19.9)], [(22, 33)])) == "squadron"
    game.act("move-each", "b", path=Each([(18, 30)], [(18, 20)], [(22, 20)]))
    next_turn(game)
    game.act("move-each", "b", path=Each([(18, 30)], [(18, 20)], [(21, 30)]))
    assert game["b3"].at == (21, 30)


@pytest.mark.rule("steelrift/squadron")
def test_with_a_tape_a_squadron_keeps_up_with_however_long_a_move():
    game = arena(b=model("pyro", (18, 30)), b2=model("pyro", (20, 30)))
    game.act("settings", measuring="tape")
    game.act("move", "b", path=[(18, 10)])
    assert game["b2"].at == (20, 10) and "squadron moves." in game.told()


@pytest.mark.rule("steelrift/magnetic-grapples")
def test_grapples_let_a_move_in_contact_go_free_and_rough_ground_still_costs_double():
    game = arena(square("rubble", 18, 29, 5), b=hev((18, 24)), r=model("brawler", (18, 22.5)))
    game.act("move", "b", path=[(18.1, 24)])
    next_turn(game)
    game.adjust("b", at=(18, 24))
    game.act("move", "b", path=[(18, 29)], dice=[4])
    assert game["b"].at == (18, 25.25)


@pytest.mark.rule("steelrift/magnetic-grapples")
def test_a_grappled_jump_falls_short_of_what_it_cannot_land_on():
    game = arena(square("building", 18, 28.5, 1), b=model("kite", (18, 24)), r=model("brawler", (18, 22.5)))
    game.act("jump", "b", path=[(18, 34)], dice=[1])
    assert game["b"].at == (18, 26.5)


def test_with_no_positions_a_move_leaves_the_facing_alone():
    game = duel(r=hev((10, 24)))
    game.act("settings", measuring="none")
    game.act("move", "b")
    assert game["b"].facing == 0 and not {"turn", "face"} & offered(game, "b")


@pytest.mark.rule("steelrift/hunker-ends")
def test_hunkering_again_or_returning_fire_keeps_the_token():
    game = hunkered()
    game.act("engage", "b", target="r", return_fire=True, dice=[6] * 5)
    next_turn(game, dice=(1, 6))
    game.act("hunker-down", "r")
    game.act("end-activation")
    game.act("move", "b", path=[(18, 23)])
    assert game["r"].hunkered and "rises" not in game.told()


@pytest.mark.rule("steelrift/magnetic-grapples")
def test_a_grappled_jump_with_nowhere_to_land_stays_put():
    game = arena(square("building", 18, 26.5, 1.5), b=model("kite", (18, 24)), r=model("brawler", (18, 22.5)))
    game.act("jump", "b", path=[(18, 34)], dice=[6])
    assert game["b"].at == (18, 24)


@pytest.mark.rule("steelrift/move")
def test_an_hev_with_the_enemy_a_hair_west_of_north_faces_north():
    game = duel(r=hev((17.95, 4)))
    game.act("move", "b", path=[(18, 23)])
    assert game["b"].facing == 0


@pytest.mark.rule("steelrift/criticals")
def test_a_slowed_hev_loses_an_inch_of_move_and_jump_but_no_more_than_it_has():
    game = arena(b=model("kite", (18, 24)))
    game.adjust("b", structure=4, move=0.5)
    assert [one.value for one in game.token("b").stats[:2]] == ["0″", "9″"]
