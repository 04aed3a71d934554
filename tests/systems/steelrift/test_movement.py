import pytest

from tests.scripted import Each
from tests.systems.steelrift.arena import arena, card, duel, hev, model, next_turn, shot, square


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
