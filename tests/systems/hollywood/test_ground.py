"""Bases, terrain and sight, at the edges of their measurements."""

import pytest

from tests.systems.hollywood.playing import AWAY, HUT, ON_BIKE, across, card, fight, play, rows, terrain
from umpire.engine.rules import Command

ALLEY = [terrain("wall", (x, 5), (x, 10)) for x in (9.4, 10.6)]


@pytest.mark.rule("hollywood/jump")
@pytest.mark.parametrize(("height", "dice"), [(0.5, []), (0.6, [6])])
def test_half_an_inch_is_stepped_over(height, dice):
    game = play("move", across("fence", 18, height=height), gi=(10, 20))
    game.act("move", "gi", path=[(10, 16)], dice=dice)
    assert game["gi"].leapt == bool(dice)


@pytest.mark.rule("hollywood/climb")
def test_a_climb_costs_twice_its_height_in_place_of_the_bases_width():
    game = play("move", across("wall", 18, height=2.25), gi=(10, 18.5))
    game.act("move", "gi", path=[(10, 17.5)], dice=[6])
    assert game["gi"].spent == 4.5 / 6


@pytest.mark.rule("hollywood/move")
@pytest.mark.parametrize(("end", "dice"), [(10.3, []), (11.2, [6])])
def test_a_sneak_goes_round_a_hedge_only_within_half_a_move(end, dice):
    game = play("move", terrain("hedge", (0, 19), (end, 19)), gi=(10, 20))
    game.act("move", "gi", path=[(10, 17.8)], dice=dice)
    assert game["gi"].leapt == bool(dice) and game["gi"].spent <= 0.5


@pytest.mark.rule("hollywood/move")
def test_a_way_round_that_would_cost_more_than_a_move_is_not_taken():
    marsh = terrain("marsh", (10.2, 10), (20, 30))
    game = play("move", terrain("hedge", (0, 18), (11, 18)), marsh, gi=(10, 20))
    game.act("move", "gi", path=[(10, 16)], dice=[6])
    assert game["gi"].leapt


@pytest.mark.rule("hollywood/driving")
def test_stairs_are_no_use_to_a_tank():
    lines = across("wall", 18, height=2.5), terrain("stairs", (7, 17), (13, 19))
    game = play("move", *lines, firefly={"at": (10, 22), "side": "allies"})
    assert game.refused("move", "firefly", path=[(10, 14)]) == "driving"


@pytest.mark.rule("hollywood/driving")
def test_a_tank_needs_room_for_the_way_that_it_ends_up_facing():
    game = play("move", firefly={"at": (10, 24), "side": "allies"}, gi=(16.5, 20))
    assert game.refused("move", "firefly", path=[(10, 20), (14, 20)]) == "driving"
    assert game.refused("move", "firefly", path=[(10, 20), (11, 20), (14, 20)]) == "driving"
    game.act("move", "firefly", path=[(14, 24), (14, 20)])
    assert game["firefly"].at == (14, 20)


@pytest.mark.rule("hollywood/control-zone")
def test_a_rider_in_a_fight_has_no_control_zone():
    game = play("move", gi=(10, 6), gi2=(10, 14), bike=(10, 10), agent=ON_BIKE)
    assert game.refused("move", "gi2", path=[(10, 11.5)]) == "control-zone"
    game.act("charge", "gi", target="bike")
    game.act("move", "gi2", path=[(10, 11.5)])
    assert game["gi"].at == pytest.approx((10, 8.73), abs=0.02)


@pytest.mark.rule("hollywood/control-zone")
@pytest.mark.parametrize(("y", "allowed"), [(12.7, True), (13.3, False)])
def test_a_charger_ignores_only_the_zones_within_three_inches_of_his_target(y, allowed):
    lane = (terrain("wall", (x, 5), (x, 20)) for x in (9, 12.2))
    game = play("move", *lane, gi=(10, 16), agent=(10, 10), agent2=(11, y))
    if allowed:
        game.act("charge", "gi", target="agent")
    else:
        assert game.refused("charge", "gi", target="agent") == "control-zone"
    assert bool(game["gi"].engaged) == allowed


@pytest.mark.rule("hollywood/defended-barrier")
@pytest.mark.parametrize(("wall", "stands"), [(10.3, 11.05), (10.7, 11.25)])
def test_a_charger_stops_at_a_defended_wall_at_least_an_inch_from_its_defender(wall, stands):
    game = play("move", across("low-wall", wall), gi=(10, 14), agent=(10, 10))
    game.act("charge", "gi", target="agent")
    assert game["gi"].at == pytest.approx((10, stands))


@pytest.mark.rule("hollywood/defended-barrier")
@pytest.mark.parametrize(("x", "defended"), [(12.4, True), (14, False)])
def test_a_wall_is_defended_only_for_an_inch_beyond_the_defenders_base(x, defended):
    game = play("move", across("low-wall", 10.7), gi=(x, 11.4), agent=(10, 10))
    assert ("Defended barrier's roll (0 for none)" in rows(game, "charge", "gi", target="agent")) == defended


@pytest.mark.rule("hollywood/defended-barrier")
def test_a_thick_wall_is_touched_at_its_face():
    game = play("move", across("low-wall", 11.25, width=1), gi=(10, 14), agent=(10, 10))
    game.act("charge", "gi", target="agent")
    assert game["gi"].across == 4


@pytest.mark.rule("hollywood/defended-barrier")
def test_a_road_is_no_barrier_and_no_cover():
    game = play("move", across("road", 10.7), gi=(10, 14), agent=(10, 10))
    game.act("charge", "gi", target="agent")
    assert (game["gi"].across, game["gi"].at[1]) == (0, pytest.approx(11.02))


@pytest.mark.rule("hollywood/trapped")
def test_a_friend_makes_room_by_one_inch():
    game = fight(*ALLEY, agent2=(10, 9))
    game.act("next-fight", dice=[6, 1, 1])
    assert (game["agent"].at, game["agent2"].at) == ((10, 9), (10, 8))


@pytest.mark.rule("hollywood/trapped")
def test_a_friend_in_a_fight_of_his_own_makes_no_room():
    game = fight(*ALLEY, agent2=(10, 9), gi2=(10, 3))
    game.adjust("agent2", engaged=["gi2"])
    game.adjust("gi2", engaged=["agent2"])
    game.act("fight", "gi", dice=[6, 1, 1, 1])
    assert "is trapped" in game.told()


@pytest.mark.rule("hollywood/guard-reaction")
def test_a_patrol_walks_on_from_a_friend_at_his_back():
    game = play("guards", guard={"at": (20, 20), "facing": 180}, agent=(20, 19.1), gi=(20, 40))
    game.act("roll-guards", dice=[6])
    assert game["guard"].at == (20, 26)


@pytest.mark.rule("hollywood/guard-reaction")
def test_a_guard_with_no_facing_looks_north():
    game = play("guards", guard=(20, 30), gi=(20, 10))
    game.adjust("guard", facing=None)
    game.act("roll-guards", dice=[6])
    assert game["guard"].at == (20, 24)


@pytest.mark.rule("hollywood/leader-roused")
def test_a_leader_ignores_the_doors_of_other_buildings():
    shed = terrain("building", (12, 4), (16, 8)), terrain("door", (12, 5), (12, 7))
    game = play("guards", *HUT, *shed, sergeant=(10, 6), noise=[(9, 9)] * 4)
    game.act("roll-guards", dice=[6])
    assert (game["sergeant"].at, game["sergeant"].facing) == ((8, 11.8), 180)


@pytest.mark.rule("hollywood/leader-roused")
def test_a_leader_does_not_come_out_by_a_door_into_the_next_room():
    annexe = terrain("building", (11, 5), (16, 11)), terrain("door", (11, 5.5), (11, 7))
    game = play("guards", *HUT, *annexe, sergeant=(10, 6), noise=[(9, 9)] * 4)
    game.act("roll-guards", dice=[6])
    assert game["sergeant"].at == (8, 11.8)


@pytest.mark.rule("hollywood/sight")
@pytest.mark.parametrize("raised", [(9, 9), (9, 29)])
def test_a_tall_enough_crate_at_either_end_lets_a_guard_see_over_a_wall(raised):
    x, y = raised
    crag = terrain("rock", (40, 40), (42, 42), height=3)
    wall, crate = across("wall", 11.5 if y == 9 else 28.5, height=2.1), terrain("crate", (x, y), (x + 2, y + 2))
    for height, seen in ((1, False), (1.5, True)):
        heights = crag, wall, crate | {"height": height}
        game = play("guards", *heights, guard={"at": (10, 10), "facing": 180}, gi=(10, 30))
        assert game["gi"].shown == seen


@pytest.mark.rule("hollywood/dive-for-cover")
def test_cover_at_the_tables_edge_leaves_no_room_to_dive():
    game = play("shoot", across("hedge", 59.5), side="axis", agent=(10, 47), gi=(10, 57))
    game.act("shoot", "agent", target="gi", dice=[5, 1, 1, 1])
    assert game["gi"].prone


@pytest.mark.rule("hollywood/dive-for-cover")
def test_cover_that_the_going_puts_out_of_reach_is_none():
    ground = across("hedge", 24), terrain("marsh", (0, 19), (60, 30))
    game = play("shoot", *ground, side="axis", agent=(10, 10), gi=(10, 20))
    game.act("shoot", "agent", target="gi", dice=[5, 1, 1, 1])
    assert game["gi"].prone


@pytest.mark.rule("hollywood/dive-for-cover")
def test_a_diver_goes_just_inside_a_field_of_crops():
    game = play("shoot", terrain("crops", (0, 22), (20, 40)), side="axis", agent=(10, 10), gi=(10, 20))
    game.act("shoot", "agent", target="gi", dice=[5, 1, 1, 1])
    assert game["gi"].at == pytest.approx((10, 22.7))


@pytest.mark.rule("hollywood/move")
def test_a_model_that_was_set_down_overlapping_a_friend_may_walk_away():
    game = play("move", gi=(10, 20), gi2=(10, 20.6))
    game.act("move", "gi", path=[(10, 17)])
    assert game["gi"].spent == 0.5


@pytest.mark.rule("hollywood/charge")
def test_a_charge_that_is_too_long_is_measured_to_the_nearest_side():
    game = play("move", gi=(12.8, 29.6), agent=(10, 20))
    assert card(game, "charge", "gi", target="agent").overlays[0].points[-1] == pytest.approx((10.29, 20.98), abs=0.01)


@pytest.mark.rule("hollywood/leader-roused")
@pytest.mark.parametrize(("doors", "facing"), [([terrain("door", (5, 9), (5, 7))], 270), ([], 333.4)])
def test_a_leader_faces_the_way_that_he_came_out(doors, facing):
    game = play("guards", HUT[0], *doors, sergeant=(6, 7), noise=[(8, 14)] * 3)
    game.act("roll-guards", dice=[6])
    assert game["sergeant"].facing == facing


@pytest.mark.rule("hollywood/in-the-way")
def test_what_is_over_two_inches_high_gives_no_roll_to_one_who_fires_over_it():
    heights = terrain("cliff", (5, 19), (15, 25), height=8), across("wall", 16)
    game = play("shoot", *heights, gi=(10, 20), agent=(10, 10))
    assert "+" not in rows(game, "shoot", "gi", target="agent")["In the way"]


@pytest.mark.rule("hollywood/jump")
def test_a_crate_is_jumped_onto_but_a_low_step_is_not():
    crates = terrain("crate", (5, 16), (15, 18)), terrain("crate", (25, 16), (35, 18), height=0.5)
    game = play("move", *crates, gi=(10, 20), gi2=(30, 20))
    game.act("move", "gi", path=[(10, 17)], dice=[6])
    game.act("move", "gi2", path=[(30, 17)])
    assert (game["gi"].leapt, game["gi2"].leapt) == (True, False)


@pytest.mark.rule("hollywood/control-zone")
def test_a_rider_who_has_not_been_seen_has_no_control_zone():
    game = play("move", side="axis", guard=AWAY, agent=(10, 14), bike=(10, 10), gi=ON_BIKE)
    game.adjust("agent", alerted=True)
    game.act("move", "agent", path=[(10, 11.5)])
    assert game["agent"].at == (10, 11.5)


@pytest.mark.rule("hollywood/guard-reaction")
def test_a_patrol_keeps_no_distance_from_an_enemy_behind_a_wall():
    wall = terrain("wall", (20.7, 18), (20.7, 30))
    game = play("guards", wall, guard={"at": (20, 20), "facing": 180}, gi=(21.4, 24), noise=[(15, 20)])
    game.act("roll-guards", dice=[5])
    assert game["guard"].at == (20, 26)


def test_one_who_starts_in_a_control_zone_is_told_so_and_may_leave_it():
    game = play("move", gi=(10, 11.6), agent=(10, 10))
    refusal = game.game.act(Command("move", "gi", {"path": [(12, 10.5)]})).refusal
    assert "control zone, and only a charge may take him nearer" in refusal.reason
    game.act("move", "gi", path=[(12, 12)])
