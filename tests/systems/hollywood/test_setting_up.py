"""Where pieces may start, and which choices are open before the first turn."""

import pytest

from tests.scripted import Each, Scripted
from tests.systems.hollywood.playing import AWAY, HUT, IN_CAR, SIDES, across, card, choices, offer, play
from umpire.engine.errors import BadInput


def setting_up(*pieces, features=(), **more):
    """Each piece is an id, a profile and the rest of its placement."""
    placements = [{"id": id, "profile": profile, **rest} for id, profile, rest in pieces]
    table = {"width": 60, "height": 60, "features": features}
    return Scripted.of("hollywood", {"sides": SIDES, "table": table, "pieces": placements, **more})


GI, AGENT = ("gi", "gi", {"at": (10, 50)}), ("agent", "hydra-agent", {"at": (10, 10)})


@pytest.mark.rule("hollywood/set-up")
def test_a_choice_of_weapon_replaces_the_first_only():
    game = setting_up(GI, AGENT)
    game.act("arm", "gi", weapon=Each("bazooka"))
    assert choices(game, "weapon") == ["m1", "tommy-gun", "bazooka", "30-cal"]
    game.act("arm", "gi", weapon="m1")
    assert (game["gi"].equipment, game["gi"].points) == (("m1",), 15)


@pytest.mark.rule("hollywood/set-up")
def test_a_model_may_be_nudged_where_it_stands_and_may_touch_a_friend():
    game = setting_up(GI, AGENT, ("gi2", "gi", {"at": (12, 50)}))
    game.act("deploy", "gi", path=[(10.1, 50)])
    game.act("deploy", "gi", path=[(11.1, 50)])
    assert game.refused("deploy", "gi", path=[(11.5, 50)]) == "set-up"


@pytest.mark.rule("hollywood/guards")
def test_outside_a_stealth_mission_the_axis_starts_outdoors_and_has_no_facing():
    game = setting_up(GI, AGENT, ("sergeant", "hydra-sergeant", {"at": (20, 10)}))
    game.act("deploy", "agent", path=[(12, 10)])
    assert offer(game, "face", "agent") is offer(game, "wait-off-table", "sergeant") is None


@pytest.mark.rule("hollywood/guards")
def test_in_a_stealth_mission_a_tank_starts_outdoors_nobody_starts_aboard_and_a_late_leader_stays_off():
    tanks = ("panzer", "panzer-2", {"at": (30, 10), "side": "axis"}), ("jeep", "jeep", {"at": (30, 50)})
    late = "sergeant", "hydra-sergeant", {"arrives": 2, "post": (5, 5)}
    game = setting_up(GI, AGENT, late, ("baron", "baron", {}), *tanks, stealth=True)
    game.act("deploy", "panzer", path=[(34, 10)])
    assert offer(game, "embark", "gi") is None
    assert offer(game, "wait-off-table", "sergeant") is offer(game, "wait-off-table", "baron") is None


@pytest.mark.rule("hollywood/guards")
def test_only_an_axis_tank_in_a_stealth_mission_starts_unalerted():
    tanks = {"panzer": {"at": (10, 10), "side": "axis"}, "firefly": {"at": (10, 40), "side": "allies"}}
    game = play("move", guard=AWAY, car={"at": (30, 10), "side": "axis"}, **tanks)
    assert [game[id].alerted for id in ("panzer", "firefly", "car")] == [False, True, True]


@pytest.mark.rule("hollywood/set-up")
def test_a_full_bike_can_be_left_and_a_wreck_cannot_be_boarded():
    rides = ("bike", "bike", {"at": (20, 50)}), ("jeep", "jeep", {"at": (30, 50)})
    game = setting_up(GI, AGENT, *rides, ("gi2", "gi", {"aboard": "bike"}))
    game.adjust("jeep", status="out")
    assert (offer(game, "embark", "gi"), offer(game, "embark", "gi2")) == (None, "")


@pytest.mark.rule("hollywood/artefact-table")
def test_an_objective_may_go_indoors_and_beside_a_marker_of_another_kind():
    markers = ("objective", "objective", {"at": (30, 30)}), ("entrance", "entrance", {"at": (8, 13)})
    game = setting_up(GI, AGENT, *markers, features=HUT, markers={"apart": 6})
    game.act("deploy", "objective", path=[(8, 10)])
    assert game["objective"].at == (8, 10)


@pytest.mark.rule("hollywood/table-edge")
def test_a_reserve_that_enters_at_a_marker_is_placed_only_when_it_arrives():
    late = "gi2", "gi", {"arrives": 2, "entry": "objective"}
    game = setting_up(GI, AGENT, late, ("objective", "objective", {"at": (30, 30)}))
    game.act("deploy", "objective", path=[(32, 30)])
    assert game["gi2"].at is None


@pytest.mark.rule("hollywood/base-map")
def test_the_map_is_no_use_without_guards_to_avoid():
    doors = [(f"entrance{n}", "entrance", {"at": (10 * n, 20)}) for n in (1, 2)]
    game = setting_up(GI, AGENT, *doors, map="allies")
    game.act("start")
    assert "entrance1" in game and "entrance2" in game


@pytest.mark.rule("hollywood/base-map")
def test_the_axis_map_posts_no_guards_in_an_open_battle():
    game = setting_up(GI, ("agent", "hydra-agent", {"at": (10, 10), "post": (20, 20)}), map="axis")
    assert (game["agent"].at, game["agent"].guard) == ((10, 10), False)


@pytest.mark.rule("hollywood/set-up")
def test_a_leader_in_an_open_battle_starts_at_his_edge():
    game = setting_up(GI, ("sergeant", "hydra-sergeant", {}))
    assert game["sergeant"].at == (30, 1)


def test_a_goal_that_is_about_a_piece_needs_that_piece():
    with pytest.raises(BadInput, match="'escape' is not"):
        setting_up(GI, AGENT, victory={"goal": "escape"})
    with pytest.raises(BadInput, match="'baron' is not"):
        setting_up(GI, AGENT, victory={"goal": "escape", "quarry": "baron"})


@pytest.mark.rule("hollywood/artefact-victory")
@pytest.mark.parametrize(
    ("start", "edge"), [((0.6, 30), (0, 30)), ((30, 0.6), (30, 0)), ((59.4, 30), (60, 30)), ((30, 59.4), (30, 60))]
)
def test_the_diary_makes_straight_for_the_nearest_edge(start, edge):
    game = play("move", scenario={"victory": {"goal": "diary"}}, gi=start)
    game.adjust("gi", has_diary=True)
    assert card(game, "leave", "gi").overlays[0].points[-1] == edge
    game.act("move", "gi", path=[start])
    assert not game["clock"].over


@pytest.mark.rule("hollywood/sentry-victory")
def test_the_stolen_car_may_leave_by_the_far_end_of_a_road_that_is_drawn_towards_it():
    road = {"kind": "road", "points": [(40, 26), (20, 26), (0, 26)]}
    game = play("move", road, scenario={"victory": {"goal": "drive-off", "quarry": "car"}}, car=(5, 20), gi=IN_CAR)
    assert card(game, "leave", "car").overlays[0].points[-1] == (0, 26)


@pytest.mark.rule("hollywood/artefact-victory")
def test_the_diary_needs_no_road_and_a_fallen_quarry_ends_only_a_mission_about_him():
    goal = {"victory": {"goal": "diary", "quarry": "agent"}}
    game = play("move", across("road", 40), scenario=goal, gi=(2, 20), agent=(30, 30))
    game.adjust("gi", has_diary=True)
    game.adjust("agent", wounds=0)
    assert not game["clock"].over
    game.act("move", "gi", path=[(-1, 20)])
    assert game["clock"].winner == "allies"


@pytest.mark.rule("hollywood/artefact-victory")
@pytest.mark.parametrize(("start", "to"), [((0.4, 5), (0.4, -1)), ((5, 0.4), (-1, 0.4))])
def test_the_corner_of_the_table_belongs_to_both_of_its_edges(start, to):
    edge = "north" if to[1] < 0 else "west"
    game = play("move", scenario={"victory": {"goal": "diary", "exits": [edge]}}, gi=start)
    game.adjust("gi", has_diary=True)
    game.act("move", "gi", path=[to])
    assert game["clock"].winner == "allies"
