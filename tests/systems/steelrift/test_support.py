import pytest

from tests.systems.steelrift.arena import (
    arena,
    asked,
    card,
    drawn,
    duel,
    health,
    hev,
    hinted,
    model,
    next_turn,
    offered,
    shot,
    square,
)
from umpire.engine.rules import Command
from umpire.systems.steelrift.pieces import Mine
from umpire.systems.steelrift.play.missions import measure


def squadron(side, *profiles, y=14, **more):
    return {
        f"{side}{n or ''}": model(profile, (18 + n * (n + 3) / 4 + n / 2, y), **more)
        for n, profile in enumerate(profiles)
    }


def striking(asset, *terrain, **more):
    return duel("target-designator", terrain=terrain, b2=model(asset), **more)


def outpost(**more):
    squads = {f"b-squad-{n}": model("rifle-squad", inside="b") for n in range(3)}
    return arena(b=model("bunker", (18, 24)), b2=model("bunker", (8, 24)), **squads, **more)


@pytest.mark.rule("steelrift/off-table-strikes")
def test_a_strike_takes_a_go_once_a_turn_and_needs_a_spotter():
    game = striking("orbital-laser", square("woods", 18, 19), facing=0)
    game.act("strike", "b2", target="r", dice=[1, 6, 6])
    assert health(game, "r") == (7, 3) and game.state.clock.side == "red" and not game["b"].activated
    game.act("hold", "r")
    assert game.refused("strike", "b2", target="r") == "off-table-strikes"
    next_turn(game)
    game.adjust("b", facing=180)
    assert game.refused("strike", "b2", target="r") == "off-table-strikes"


@pytest.mark.rule("steelrift/off-table-strikes")
@pytest.mark.rule("steelrift/optic-camouflage")
def test_artillery_is_judged_from_the_spotter_and_the_mass_driver_from_the_edge():
    wall, more = square("building", 18, 30), {"facing": 0, "target": ["optic-camouflage"]}
    assert card(striking("artillery-barrage", wall, **more), "strike", "b2", target="r") == [(6, 3)]
    game = striking("mass-driver", wall, **more)
    game.act("strike", "b2", target="r", dice=[1, 6, 6, 6, 6, 6, 2])
    assert game["r"].facing == 315


@pytest.mark.rule("steelrift/mine-drone-barrage")
def test_a_barrage_lays_three_mines_apart_and_away_from_the_enemy_edge():
    game = arena(start=False, b=model("mine-drone-barrage"))
    first, second, _ = mines = game.state.all(Mine)
    for mine in mines:
        game.act("place-mine", mine.id, path=[mine.at])
    for spot in ((3, 12), (second.at[0], second.at[1] + 6)):
        assert game.refused("place-mine", first.id, path=[spot]) == "mine-drone-barrage"


@pytest.mark.rule("steelrift/mines")
@pytest.mark.rule("steelrift/trait-flak")
def test_a_mine_fires_at_the_end_of_an_order_within_four_inches():
    game = arena(b=hev((18, 24), "medium", "submunitions"), r=model("mine", (18, 14)))
    game.act("move", "b", path=[(18, 19.1)])
    next_turn(game)
    game.act("move", "b", path=[(18, 19)], dice=[1, 6, 6])
    assert health(game, "b") == (7, 5) and "r" not in game


@pytest.mark.rule("steelrift/mine-drone-carrier")
def test_a_heavy_carrier_lays_two_mines_near_itself_and_apart():
    game = arena(b=model("crab", (18, 24)))
    assert game.refused("lay-mine", "b", spot=(22.3, 24)) == "mine-drone-carrier"
    game.act("lay-mine", "b", spot=(22, 24))
    next_turn(game)
    assert game.refused("lay-mine", "b", spot=(16, 24)) == "mine-drone-carrier"
    game.act("lay-mine", "b", spot=(15, 24))
    assert game["b"].mines == 0 and len(game.state.all(Mine)) == 2


@pytest.mark.rule("steelrift/mine-tracking")
@pytest.mark.parametrize(("dice", "stays"), [([3, 3], True), ([2, 6], False)])
def test_submunitions_clear_a_mine_that_fails_a_save(dice, stays):
    game = arena(b=model("jackal", (18, 24)), r=model("mine", (18, 17)), r2=model("mine", (26, 20)))
    assert game.refused("track-mine", "b", target="r2") == "mine-tracking"
    game.act("track-mine", "b", target="r", dice=dice)
    assert ("r" in game) == stays


@pytest.mark.rule("steelrift/minesweeper")
@pytest.mark.parametrize(("sweepers", "stays"), [(1, True), (2, False)])
def test_each_further_minesweeper_adds_one(sweepers, stays):
    game = arena(**squadron("b", *["engineering-vehicle"] * sweepers, y=24), r=model("mine", (18, 16)))
    game.act("sweep", "b", target="r", dice=[3])
    assert ("r" in game) == stays


@pytest.mark.rule("steelrift/squadron-attacks")
@pytest.mark.rule("steelrift/ultra-light-class")
def test_a_mediums_rockets_at_light_vehicles_with_flak():
    game = arena(
        b=hev((18, 24), "medium", "rocket-pack"),
        **squadron("r", "recon-vehicle", "tactical-vehicle", "tactical-vehicle"),
    )
    game.act("engage", "b", target="r", dice=[1, 3, 4, 6], leader="r2")
    assert [game[id].structure for id in ("r", "r1", "r2")] == [0, 1, 2] and game["r2"].leader


@pytest.mark.rule("steelrift/squadron-attacks")
@pytest.mark.rule("steelrift/support-weapons")
def test_like_weapons_make_one_attack_from_the_models_in_range():
    game = arena(**squadron("b", *["fire-support-missiles"] * 3, y=24), r=hev((18, 10.6)))
    assert shot(game) == [(6, 4), (4, 4)]
    game.act("engage", "b", target="r", dice=[6] * 10)
    assert game["b2"].fired == {"missile-pod": 1}


@pytest.mark.rule("steelrift/support-units")
@pytest.mark.rule("steelrift/ultra-light-class")
def test_support_has_one_track_no_arcs_and_takes_light_damage_in_full():
    game = arena(b=hev((18, 10), "light", "rail-gun", "rotary-cannon", facing=180), **squadron("r", "pyro", "pyro"))
    game.act("engage", "b", target="r", dice=[1, 1, 1, 6, 6, 6])
    assert [game[id].structure for id in ("r", "r1")] == [0, 2]


@pytest.mark.rule("steelrift/squadron")
def test_a_squadron_is_worth_ten_tons_and_only_with_its_last_model():
    game = arena(**squadron("r", "pyro", "pyro"))
    for id, tons in (("r", 0), ("r1", 10)):
        game.adjust(id, structure=0)
        assert measure(game.state, "attrition", "blue") == tons


@pytest.mark.rule("steelrift/ultra-light-squadron")
@pytest.mark.parametrize(("second", "pool", "structure"), [("brawler", 6, 4), ("pyro", 5, 5)])
def test_brawlers_in_contact_add_dice_and_ap_to_the_squadrons_smash(second, pool, structure):
    game = arena(b=model("brawler", (18, 15.5)), b1=model(second, (19.5, 14)), r=hev((18, 14)))
    game.act("smash", "b", target="r", dice=[1] + [6] * (pool - 1))
    assert health(game, "r") == (7, structure)


@pytest.mark.rule("steelrift/close-support")
@pytest.mark.parametrize(("x", "pool"), [(25.5, 3), (25.6, 2)])
def test_close_support_adds_one_near_the_target(x, pool):
    assert shot(duel("laser", b2=model("pyro", (x, 14)), b3=model("pyro", (x + 1, 14)))) == [(pool, 4)]


@pytest.mark.rule("steelrift/suppressive-fire")
@pytest.mark.parametrize(("x", "needs"), [(25.5, 3), (25.6, 4)])
def test_suppressive_fire_spoils_a_nearby_enemys_aim(x, needs):
    assert shot(duel("laser", r2=model("rifle-squad", (x, 24)))) == [(2, needs)]


@pytest.mark.rule("steelrift/scramblers")
def test_even_friendly_scramblers_stop_locks_and_strikes():
    game = striking("orbital-laser", b3=model("commando", (24, 14)))
    assert game.refused("lock-on", "b", target="r") == game.refused("strike", "b2", target="r") == "scramblers"


@pytest.mark.rule("steelrift/inferno-gear")
@pytest.mark.parametrize(("models", "dice"), [(["brawler", "pyro"], []), (["brawler", "pyro", "brawler"], [5])])
def test_half_a_squadron_of_pyros_ignores_disruption(models, dice):
    game = arena(b=hev((18, 24), "light", "particle-cannon"), **squadron("r", *models))
    game.act("engage", "b", target="r", dice=[1, 6, *dice])
    assert game["r1"].redline == bool(dice)


@pytest.mark.rule("steelrift/infantry-outpost")
def test_bunkers_activate_together_never_move_and_save_only_on_sixes():
    game = outpost(r=hev((18, 18), "medium", "shot-cannon"))
    assert not [one for one in game.view().offers if one.actor == "b" and one.action in ("move", "smash")]
    game.act("hold", "b")
    assert game.refused("hold", "b-spare") == "infantry-outpost"
    game.act("hold", "b2")
    game.act("lock-on", "r", target="b")
    assert shot(game, "r", "b") == [(8, 6)]


@pytest.mark.rule("steelrift/garrison-and-command")
def test_command_gives_two_orders_to_squads_or_mines():
    game = outpost()
    assert game.refused("muster", "b-squad-0") == "garrison-and-command"
    game.act("command", "b")
    assert game.refused("muster", "b-squad-0", spot=(18, 21.4)) == "garrison-and-command"
    game.act("muster", "b-squad-0", spot=(18, 21.5))
    assert game.refused("dig-in", "b-squad-0") == "garrison-and-command"
    game.act("bunker-mine", "b")
    assert game.refused("muster", "b-squad-1") == "garrison-and-command"
    game.act("end-activation")
    game.act("command", "b2")
    assert game.refused("muster", "b-squad-1") == "garrison-and-command"
    game.act("move", "b-squad-0", path=[(18, 18.5)])
    game.adjust("b", structure=0)
    assert [game[f"b-squad-{n}"].lost for n in range(3)] == [False, True, True]


@pytest.mark.rule("steelrift/infantry")
def test_infantry_save_better_in_terrain_or_dug_in_until_their_next_order():
    game = arena(
        square("rubble", 10, 14),
        b=hev((18, 24), "medium", "laser"),
        r=model("recon-squad", (18, 14)),
        r2=model("recon-squad", (10, 14)),
        r3=model("bunker", (30, 4)),
    )
    assert (shot(game), shot(game, target="r2")) == ([(2, 3)], [(2, 2)])
    for action, more, needs in (("dig-in", {}, 2), ("move", {"path": [(18, 12)]}, 3)):
        game.act("hold", "b-spare")
        game.act("command", "r3")
        game.act(action, "r", **more)
        next_turn(game)
        assert shot(game) == [(2, needs)]


@pytest.mark.rule("steelrift/electronic-countermeasures")
def test_a_jammed_strike_is_spent_for_the_turn_and_keeps_its_use():
    game = striking("orbital-laser", target=["electronic-countermeasures"])
    game.act("strike", "b2", target="r", dice=[4])
    assert (game["b2"].called_in, game["b2"].fired, game["r"].armour) == (1, 0, 8)


@pytest.mark.rule("steelrift/off-table-strikes")
def test_a_strike_has_three_uses_and_its_kill_is_its_sides():
    game = striking("orbital-laser")
    game.adjust("b2", fired=2)
    game.adjust("r", structure=3)
    assert [one.text for one in drawn(game, "strike", "b2", target="r")] == ["designator"]
    game.act("strike", "b2", target="r", dice=[1, 6, 6])
    assert (game["b2"].fired, game["r"].killer, game["r"].killed_by) == (3, "blue", "strike")
    assert "declare" in asked(game)
    next_turn(game)
    assert game.refused("strike", "b2", target="r-spare") == "off-table-strikes"


@pytest.mark.rule("steelrift/off-table-strikes")
def test_a_strike_allowed_out_of_turn_and_unspotted_ends_the_activation_and_is_its_sides_go():
    game = duel(r2=model("artillery-barrage"))
    game.act("move", "b", path=[(18, 23)])
    game.act("strike", "r2", target="b", allow=["off-table-strikes", "alternate-activations"], dice=[6] * 4)
    assert game["b"].activated and game.state.clock.side == "blue" and "face" not in offered(game, "b")


@pytest.mark.rule("steelrift/off-table-strikes")
def test_reds_mass_driver_fires_from_the_north_and_support_has_no_arc():
    game = arena(
        b=hev((18, 1.5), facing=270),
        b2=model("pyro", (9, 9)),
        r=hev((18, 20), "light", "target-designator", facing=0),
        r2=model("mass-driver"),
    )
    game.act("hold", "b-spare")
    assert card(game, "strike", "r2", target="b") == [(7, 4)] and card(game, "strike", "r2", target="b2") == [(6, 2)]


@pytest.mark.rule("steelrift/alternate-activations")
def test_a_side_with_only_a_strike_left_still_has_its_go():
    game = striking("orbital-laser", **{"b-spare": None})
    game.adjust("b", structure=1)
    game.act("hold", "b")
    game.act("hold", "r-spare")
    assert game.state.clock.side == "blue"


@pytest.mark.rule("steelrift/mines")
def test_a_mine_ignores_friends_may_be_held_and_splashes_from_its_target():
    game = arena(
        b=hev((18, 24)),
        b2=hev((18, 30), "medium", "submunitions"),
        b3=model("mine", (20, 24)),
        r=model("mine", (18, 20)),
    )
    game.act("turn", "b", facing=5, detonate=False)
    assert "r" in game
    game.act("lock-on", "b", target="r-spare", dice=[1, 6, 6, 6] + [1] * 3)
    assert (health(game, "b"), health(game, "b2")) == ((7, 5), (5, 5)) and "b3" in game


@pytest.mark.rule("steelrift/mines")
@pytest.mark.parametrize(("spare", "over"), [({}, False), ({"b-spare": None}, True)])
def test_a_second_mine_is_kept_if_the_first_destroys_the_unit(spare, over):
    game = arena(b=hev((18, 24)), r=model("mine", (18, 20)), r2=model("mine", (18, 28)), **spare)
    game.adjust("b", structure=1)
    game.act("turn", "b", facing=5, dice=[1] * 4)
    assert (game["b"].killer, game["b"].killed_by, game.state.clock.over) == ("red", "mine", over)
    assert [one.id for one in game.state.all(Mine)] == ["r2"]


@pytest.mark.rule("steelrift/mines")
def test_each_mine_has_a_card_of_its_own_against_the_nearest_model():
    game = arena(
        b=model("pyro", (18, 24)), b2=model("pyro", (18, 22)), r=model("mine", (18, 18)), r2=model("mine", (18, 28))
    )
    game.game.act(Command("lock-on", "b", {"target": "r-spare"}))
    assert game.view().prompt.title == "Fire Mine 1 at b2?"
    game.game.answer(False)
    assert [one.title for one in game.view().prompt.workings.odds] == ["Mine 2"]


@pytest.mark.rule("steelrift/mine-drone-carrier")
def test_only_places_on_the_table_and_clear_of_mines_are_suggested():
    game = arena(b=model("crab", (2, 24)), b2=model("mine", (2, 16)))
    assert hinted(game, "lay-mine", "b") == [(6.15, 24), (4.934, 26.934), (2, 28.15)]
    assert [one.radius for one in drawn(game, "lay-mine", "b")] == [6]
    assert (
        game.refused(
            "lay-mine",
            "b",
            spot=(-1, 24),
        )
        == "mine-drone-carrier"
    )
    game.act("lay-mine", "b")
    assert (game["laid-mine-1"].at, game["laid-mine-1"].name) == ((6.15, 24), "Mine 2")


@pytest.mark.rule("steelrift/mine-tracking")
@pytest.mark.rule("steelrift/minesweeper")
def test_only_an_enemy_mine_that_is_seen_can_be_cleared_and_only_with_the_gear():
    game = arena(b=model("jackal", (18, 24)), b2=model("mine", (18, 19)))
    assert "track-mine" not in offered(game, "b")
    game.act("add", profile="mine", side="red", at=(18, 30))
    assert {"track-mine", "sweep"} & offered(game, "b") == {"track-mine"}
    assert game.refused("track-mine", "b") == "line-of-sight"


@pytest.mark.rule("steelrift/minesweeper")
def test_it_is_the_sweeper_that_must_see_the_mine():
    vehicles = {"b": model("tactical-vehicle", (18, 24)), "b2": model("engineering-vehicle", (21, 24))}
    game = arena(square("building", 18, 21, 0.8), r=model("mine", (18, 18)), **vehicles)
    game.act("sweep", "b", dice=[4])
    assert "r" not in game


@pytest.mark.rule("steelrift/mine-drone-barrage")
def test_a_barrages_mines_start_legally_towards_its_own_edge():
    game = arena(start=False, b=model("mine-drone-barrage"), r=model("mine-drone-barrage", (5, 5)))
    found = [(one.side, one.at) for one in game.state.all(Mine)]
    assert found == [
        ("red", (5, 5)),
        ("red", (18, 12)),
        ("red", (12, 11)),
        ("blue", (18, 24)),
        ("blue", (12, 23)),
        ("blue", (17, 18)),
    ]
    game.act("place-mine", "b", path=[(30, 12.1)])
    assert game["b"].at == (30, 12.1)


@pytest.mark.rule("steelrift/squadron-attacks")
def test_the_owner_settles_a_tie_for_nearest_and_the_last_model_ends_the_squadron():
    models = {
        "r": model("recon-vehicle", (18, 14)),
        "r1": model("recon-vehicle", (20, 14)),
        "r2": model("recon-vehicle", (16, 14)),
    }
    game = arena(b=hev((18, 24), "medium", "auto-cannon"), **models)
    game.act("record-result", "b", target="r", structure=2, leader="r1", nearest="r2")
    assert [(game[id].lost, game[id].leader) for id in models] == [(True, False), (False, True), (True, False)]
    assert "r loses 1 Hit and is destroyed" in game.told()
    next_turn(game)
    game.act("engage", "b", target="r1", dice=[1] * 4)
    assert "wiped out" in game.told() and game["r1"].leader


@pytest.mark.rule("steelrift/squadron-attacks")
def test_a_later_weapon_goes_on_to_the_next_model_and_splash_is_rolled_once_from_the_nearest():
    game = arena(
        b=hev((18, 24), "medium", "rail-gun", "rail-gun"), **squadron("r", "recon-vehicle", "engineering-vehicle")
    )
    game.adjust("r", structure=2)
    game.act("engage", "b", target="r", dice=[1, 1])
    assert game["r1"].structure == 1
    game = duel("howitzer", r2=model("pyro", (22, 14)), r3=model("pyro", (20.5, 14)))
    game.act("engage", "b", target="r", dice=[6, 6, 1, 2, 3])
    assert (game["r2"].structure, game["r3"].structure) == (3, 1)


@pytest.mark.rule("steelrift/support-units")
def test_a_second_marker_costs_the_model_that_was_hit():
    game = arena(b=hev((18, 24), "light", "particle-cannon"), **squadron("r", "brawler", "brawler"))
    game.adjust("r1", redline=True)
    game.act("engage", "b", target="r1", dice=[1, 6, 5])
    assert (game["r"].structure, game["r1"].structure) == (3, 1)


@pytest.mark.rule("steelrift/target-designator")
def test_a_squadron_cannot_borrow_its_own_designator():
    vehicles = {"b": model("fire-support-rockets", (18, 24)), "b2": model("recon-vehicle", (22, 21))}
    game = arena(square("building", 18, 19), r=hev((18, 14)), **vehicles)
    game.adjust("b2", at=(24, 21))
    assert game.refused("engage", "b", target="r") == "line-of-sight"


@pytest.mark.rule("steelrift/garrison-and-command")
def test_a_bunker_lays_its_two_mines_with_its_own_command_and_infantry_never_reply():
    game = outpost(
        r=hev((18, 10), "medium", "laser"), r2=model("rifle-squad", (3, 3)), b3=model("rifle-squad", (25, 24))
    )
    assert game.refused("bunker-mine", "b") == "garrison-and-command"
    game.act("command", "b")
    assert game.refused("bunker-mine", "b2") == game.refused("dig-in", "r2") == "garrison-and-command"
    game.act("bunker-mine", "b", spot=(22, 24))
    game.act("bunker-mine", "b", spot=(14, 24))
    assert game["b"].mines == 0 and len(game.state.all(Mine)) == 2
    game.act("end-activation")
    game.act("hold", "b2")
    game.act("engage", "r", target="b3", dice=[6, 6])
    assert "return-fire" not in asked(game)


@pytest.mark.rule("steelrift/garrison-and-command")
def test_a_squad_musters_towards_the_enemy_where_there_is_room_and_only_in_play():
    assert offered(outpost(start=False), "b-squad-0") == set() and offered(outpost(start=False), "b") == {"deploy"}
    game = outpost()
    game.act("command", "b")
    assert len(hinted(game, "muster", "b-squad-0")) == 10
    game.act("muster", "b-squad-0")
    assert game["b-squad-0"].at == (18, 21.6)
    assert game.refused("muster", "b-squad-1", spot=(18, 21.6)) == "garrison-and-command"
    game.adjust("b", structure=0)
    game.adjust("b2", structure=9)
    assert game.told().count("takes 2 squads with it") == 1


@pytest.mark.rule("steelrift/garrison-and-command")
def test_a_bunkers_next_order_ends_its_commands():
    game = outpost(r=hev((18, 14)))
    game.act("command", "b")
    game.act("lock-on", "b", target="r")
    assert game["b"].activated and game.refused("muster", "b-squad-0") == "garrison-and-command"


@pytest.mark.rule("steelrift/infantry-outpost")
def test_the_go_passes_if_the_second_bunker_falls_or_is_of_another_outpost():
    game = outpost()
    game.act("hold", "b")
    game.adjust("b2", structure=0)
    game.act("hold", "b-spare")
    game = arena(b=model("bunker", (18, 24)), b2=model("bunker", (8, 24), squadron="West"))
    game.act("hold", "b")
    assert game.state.clock.side == "red" and game["b"].rank == 1


@pytest.mark.rule("steelrift/infantry-outpost")
def test_no_strike_comes_between_two_bunkers_and_a_lost_bunkers_go_just_ends():
    game = outpost(b3=model("orbital-laser"), b4=model("recon-squad", (25, 24)))
    game.act("command", "b")
    game.act("remove", "b")
    assert game.state.clock.side == "red"
    game = outpost(b3=model("orbital-laser"), b4=model("recon-squad", (25, 24)))
    game.act("hold", "b")
    assert game.refused("strike", "b3", target="r-spare") == "infantry-outpost"


@pytest.mark.rule("steelrift/off-table-strikes")
def test_a_strike_with_no_limit_never_runs_out():
    game = striking("orbital-laser")
    rows = game["tables"].strikes
    game.adjust("tables", strikes={id: row.but(limited=0).model_dump(mode="json") for id, row in rows.items()})
    game.act("strike", "b2", target="r", dice=[6] * 3)
    assert game["b2"].fired == 1


@pytest.mark.rule("steelrift/off-table-strikes")
def test_after_a_strike_allowed_out_of_turn_the_go_is_the_enemys():
    game = duel(target=["target-designator"], r2=model("orbital-laser"))
    game.act("strike", "r2", target="b", allow=["alternate-activations"], dice=[6] * 3)
    assert game.state.clock.side == "blue"


@pytest.mark.rule("steelrift/mines")
def test_a_mine_that_is_off_the_table_is_neither_fired_nor_cleared():
    game = arena(b=model("jackal", (2, 2)), r=model("mine", (3, 3)))
    game.adjust("r", at=None)
    assert "track-mine" not in offered(game, "b")
    game.act("turn", "b", facing=10)
    assert "r" in game


@pytest.mark.rule("steelrift/trait-blast")
def test_splash_passes_over_a_squadron_that_an_earlier_weapon_wiped_out():
    game = duel("howitzer", "howitzer", r2=model("recon-vehicle", (21, 14)))
    game.act("engage", "b", target="r", dice=[6, 6, 1, 1, 1, 6, 6])
    assert game["r2"].lost and health(game, "r") == (8, 6)
