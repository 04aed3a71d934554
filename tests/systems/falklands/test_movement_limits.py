"""Movement at the edges of its rules: the last point, the last place aboard, the one shot that a hex allows."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre, corners
from umpire.engine.errors import BadInput

MISS = [1, 6]


@pytest.mark.rule("falklands/movement")
@pytest.mark.rule("falklands/shaken")
@pytest.mark.rule("falklands/support-weapons")
@pytest.mark.parametrize("burden", ["shaken", "l7a2"])
def test_neither_fear_nor_a_weapon_slows_a_squad(burden):
    game = fight(p=f"para-squad C1 {burden}")
    game.move("p", "C5")
    assert game["p"].hex == "C5"


@pytest.mark.rule("falklands/double-time")
def test_a_leader_does_not_hurry_a_weapon_team():
    game = fight(m="milan-team C1", lt="lieutenant C1")
    assert game.cannot_move("m", "C6", **{"with": ["lt"]}) == "movement"


@pytest.mark.rule("falklands/movement")
def test_a_hex_that_costs_more_than_the_mf_leaves_nothing_to_spend():
    game = fight("wire C2", "hill C2", p="para-squad C1", m="medic C1")
    game.move("p", "C2", **{"with": []})
    assert game.cannot_move("p", "C3") == "movement"
    assert "Move on (0 MP left)" in [one.title for one in game.game.view(focus=["p"]).offers]


@pytest.mark.rule("falklands/impulses")
def test_a_team_that_has_set_off_with_a_squad_stays_with_it():
    game = fight(p="para-squad C1", m="milan-team C1")
    game.move("p", "C2", **{"with": ["m"]})
    game.move("p", "C3")
    assert game["m"].hex == "C3"


@pytest.mark.rule("falklands/impulses")
def test_a_group_that_moves_on_picks_nobody_up_and_a_vehicle_takes_nobody_along():
    game = fight(p="para-squad C1", q="para-squad C2", s="scorpion C1 facing=150")
    game.move("s", "D1")
    assert game["p"].hex == "C1"
    game.move("p", "C2")
    game.move("p", "C3")
    assert game["q"].hex == "C2"


@pytest.mark.rule("falklands/shaken")
@pytest.mark.rule("falklands/impulses")
def test_a_squad_that_fire_has_stopped_is_left_behind():
    game = fight(p="para-squad C1", q="para-squad C1", a="army-squad H14")
    game.move("p", "C2")
    game.act("record", "a", target="q", result="shaken")
    game.move("p", "C1")
    assert (game["p"].hex, game["q"].hex) == ("C1", "C2")


@pytest.mark.rule("falklands/low-crawl")
@pytest.mark.rule("falklands/stacking")
def test_a_full_hex_is_not_offered_to_a_crawler():
    game = fight(p="para-squad C1", q="para-squad C2", r="para-squad C2", s="para-squad C2")
    game.act("crawl", "p", hex="D1")
    assert "C2" not in game.offered("hex")[0]


@pytest.mark.rule("falklands/low-crawl")
@pytest.mark.rule("falklands/weapon-teams")
def test_a_team_is_not_asked_to_crawl_along():
    game = fight(p="para-squad C1", q="para-squad C1", m="milan-team C1")
    assert [one.value for one in game.prompt("crawl", "p", hex="C2").field.options] == ["q"]


@pytest.mark.rule("falklands/melee-entry")
def test_riders_are_not_charged():
    game = fight(first="argentine", a="army-squad C1", s="scorpion C3", m="milan-team - aboard=s")
    assert game.refused("charge", "a") == "melee-entry"


@pytest.mark.rule("falklands/vehicle-movement")
def test_a_turn_of_one_corner_may_take_the_last_point():
    game = fight(s="scorpion C5 facing=150", m="medic C5")
    game.adjust("s", spent=19)
    assert game.refused("pivot", "s", facing=270) == "vehicle-movement"
    game.act("pivot", "s", facing=210)
    assert (game["s"].facing, game["s"].spent) == (210, 20)


@pytest.mark.rule("falklands/vehicle-movement")
@pytest.mark.rule("falklands/stacking")
def test_a_vehicle_may_turn_in_a_hex_that_it_could_not_enter():
    game = fight(s="scorpion C5 facing=150", w="wreck C5", x="wreck C5")
    game.act("pivot", "s", facing=210)
    assert (game["s"].facing, game["s"].spent) == (210, 1)


@pytest.mark.rule("falklands/transport")
def test_men_board_in_the_course_of_their_move_but_not_out_of_a_melee():
    game = fight(v="lvtp-7:british C1", p="para-squad C1")
    game.move("p", "C2", "C1")
    game.act("load", "v")
    assert game["p"].carrier == "v"
    assert fight(v="lvtp-7:british C1", p="para-squad C1", a="army-squad C1").refused("load", "v") == "transport"


@pytest.mark.rule("falklands/transport")
def test_not_even_one_man_rides_a_vehicle_that_has_no_seats():
    with pytest.raises(BadInput, match="no room"):
        fight(car="aml-90 C1", m="medic:argentine - aboard=car")


@pytest.mark.rule("falklands/transport")
def test_two_single_men_ride_free_in_a_full_carrier_and_a_third_does_not():
    full = {"s": "scorpion C1", "p": "para-half-squad - aboard=s", "m": "medic - aboard=s", "r": "chaplain - aboard=s"}
    game = fight(h="hero C1", **full)
    assert game.refused("load", "s") == "transport"


@pytest.mark.rule("falklands/transport")
def test_a_passenger_who_is_lost_leaves_his_seat_free():
    game = fight(s="scorpion C1", dead="para-half-squad - aboard=s", p="para-half-squad C1")
    game.adjust("dead", out=True)
    game.act("load", "s")
    assert game["p"].carrier == "s"


@pytest.mark.rule("falklands/helicopters")
@pytest.mark.rule("falklands/impulses")
@pytest.mark.parametrize(
    ("men", "hover", "side"),
    [
        ("para-squad C3", True, "british"),
        ("para-squad - aboard=h", True, "british"),
        ("para-squad - aboard=h", False, "argentine"),
        ("para-squad H9", True, "argentine"),
    ],
)
def test_a_helicopter_keeps_the_impulse_while_it_could_load_or_unload(men, hover, side):
    game = fight(h="puma:british C1", p=men)
    game.move("h", "C3", action="fly", hover=hover)
    assert game.state.clock.side == side


@pytest.mark.rule("falklands/helicopter-flight")
@pytest.mark.rule("falklands/opportunity-fire")
@pytest.mark.parametrize(("action", "args"), [("fly", {"path": [centre("C2")]}), ("load", {})])
def test_a_helicopter_draws_one_attack_for_a_hex_or_for_loading(action, args):
    game = fight(h="puma:british C1", p="para-squad C1", a="army-squad C5", b="army-squad D4")
    game.act(action, "h", reaction=Each("a"), dice=MISS, **args)
    assert len(game.offered("reaction")) == 1 and not game["b"].fired


@pytest.mark.rule("falklands/helicopter-flight")
@pytest.mark.rule("falklands/scenario-maps")
def test_a_helicopter_that_is_on_the_map_need_not_wait_for_its_turn():
    game = fight(h="puma:british C1")
    game.act("adjust", "h", arrives=3)
    game.move("h", "C3", action="fly")
    assert "h flies for C3" in game.told("british") and game["h"].hex == "C3"


@pytest.mark.rule("falklands/helicopter-flight")
def test_a_flight_is_asked_for_from_the_helicopters_hex_or_the_middle_of_its_edge():
    game = fight(h="puma:british C1", late="puma:british - edge=north")
    assert [game.prompt("fly", id).field.origin for id in ("h", "late")] == [centre("C1"), centre("E1")]
    assert game.prompt("fly", "h", path=[centre("C4")]).title == "Does h hover over C4?"


@pytest.mark.rule("falklands/air-strike")
def test_a_plane_with_no_enemy_in_view_is_offered_the_whole_map():
    assert len(fight(h="harrier -", p="para-squad C1").prompt("strike", "h").field.hints) == 8 * 14


@pytest.mark.rule("falklands/air-strike")
def test_a_run_of_two_hexes_shows_where_it_enters():
    game = fight(h="harrier -", p="para-squad C5", a="army-squad C2")
    north = game.prompt("strike", "h", target="a").field.options[0]
    assert north.detail == "enters at C1" and north.area == corners("C1")
