"""The ways of moving: on foot, by vehicle and by air."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre


@pytest.mark.rule("falklands/impulses")
@pytest.mark.rule("falklands/double-time")
def test_who_goes_along_unless_the_player_says_otherwise():
    game = fight(
        p="para-squad C1", q="para-squad C1", m="milan-team C1", r="chaplain C1", s="sniper C1", v="scorpion C1"
    )
    game.adjust("r", shaken=True)
    game.move("p", "C2")
    assert [id for id in "pqmrsv" if game[id].hex == "C2"] == [
        "p",
        "q",
    ] and "p and q head from C1 for C2: 1 MP" in game.told()
    game.move("p", "C3")
    assert game["q"].hex == "C3" and game.cannot_move("m", "B1") == "impulses"
    game.move("v", "D1")


@pytest.mark.rule("falklands/movement")
def test_a_leader_outruns_a_squad_that_cannot_keep_up():
    game = fight(lt="lieutenant C1 formation=gurkha", p="para-squad C1")
    game.move("lt", "C7")
    assert (game["lt"].hex, game["p"].hex) == ("C7", "C1")


@pytest.mark.rule("falklands/movement")
def test_only_the_first_hex_is_always_allowed_and_a_move_must_go_somewhere():
    game = fight("wire C3", "hill C3", p="para-squad C1")
    assert game.cannot_move("p", "C1") == "movement"
    game.move("p", "C2")
    assert game.cannot_move("p", "C3") == "movement"
    game.act("settings", measuring="tape")
    game.move("p", "C3")


@pytest.mark.rule("falklands/terrain-chart")
@pytest.mark.parametrize(
    ("terrain", "cost"),
    [
        (["brush C2", "road C1-C2"], 1),
        (["brush C2", "road C2"], 2),
        (["brush C2", "road C1"], 2),
        (["wall C2 beside=C1"], 2),
        (["hill C2 level=2"], 3),
        (["hill C1"], 1),
        (["brush C2", "wire C2"], 4),
        (["bunker C2"], 2),
    ],
)
def test_what_a_hex_costs(terrain, cost):
    game = fight(*terrain, "water B1-B3,D1-D3", p="para-squad C1")
    game.move("p", "C2")
    assert f"{cost} MP" in game.told()


@pytest.mark.rule("falklands/assault-move")
def test_only_trained_units_and_leaders_go_with_an_assault_move():
    game = fight(p="para-squad C1", h="para-half-squad C1", lt="lieutenant C1", s="sergeant C1", q="para-squad C1")
    game.adjust("s", shaken=True)
    game.move("p", "C4", action="assault-move")
    assert "p, lt and q assault move from C1 to C4: 3 MP" in game.told()


@pytest.mark.rule("falklands/low-crawl")
def test_crawling_takes_the_whole_impulse_and_a_hex_that_costs_less_than_the_mf():
    game = fight("wire C1", "water B2", p="para-squad C2", q="para-squad C2", m="milan-team C2", r="para-squad F2")
    assert game.refused("crawl", "p", hex="C1") == "low-crawl"
    game.act("crawl", "p", hex="C3")
    assert "B2" not in game.offered("hex")[0] and "p and q crawl to C3" in game.told()
    assert game["q"].crawled and game.cannot_move("p", "C4") == "action-markers"
    game.hand_to("british")
    game.move("r", "F3")
    assert game.refused("crawl", "r") == "low-crawl"


@pytest.mark.rule("falklands/stacking")
@pytest.mark.parametrize(
    ("there", "mover", "allowed"),
    [
        (["para-squad", "para-squad", "para-half-squad"], "para-half-squad", True),
        (["para-squad", "para-squad", "para-half-squad"], "para-squad", False),
        (["medic"], "sergeant", True),
        (["medic", "hero"], "sergeant", False),
        (["medic", "hero", "chaplain"], "para-squad", True),
        (["para-squad"] * 4, "sergeant", True),
        (["scorpion"], "scimitar", True),
        (["scorpion", "wreck"], "scimitar", False),
        (["wreck"] * 3, "para-squad", True),
    ],
)
def test_each_class_of_unit_has_its_own_limit(there, mover, allowed):
    game = fight(p=f"{mover} C1 facing=150", **{f"u{n}": f"{one} C2" for n, one in enumerate(there)})
    if allowed:
        game.move("p", "C2")
    assert game["p"].hex == "C2" if allowed else game.cannot_move("p", "C2") == "stacking"


@pytest.mark.rule("falklands/stacking")
@pytest.mark.rule("falklands/low-crawl")
def test_a_pair_cannot_crawl_where_there_is_room_for_one():
    game = fight(p="para-squad C1", q="para-squad C1", r="para-squad C2", s="para-squad C2")
    assert game.refused("crawl", "p", hex="C2") == "stacking"


@pytest.mark.rule("falklands/melee-entry")
@pytest.mark.rule("falklands/vehicle-movement")
@pytest.mark.rule("falklands/ship")
@pytest.mark.parametrize(
    ("mover", "there", "rule"),
    [
        ("para-squad", "aml-90", "vehicle-movement"),
        ("para-squad", "guerrico", "ship"),
        ("sergeant", "army-squad", "melee-entry"),
    ],
)
def test_hexes_that_cannot_be_entered(mover, there, rule):
    assert fight(p=f"{mover} C1", a=f"{there} C2").cannot_move("p", "C2") == rule


@pytest.mark.rule("falklands/melee-entry")
def test_a_move_goes_round_the_enemy_and_never_through_him():
    game = fight(p="para-squad C1", a="army-squad C2")
    assert game.cannot_move("p", "C2", "C3") == "melee-entry"
    game.move("p", "C3")
    assert "3 MP" in game.told()


@pytest.mark.rule("falklands/melee-entry")
@pytest.mark.parametrize(("enemy", "near"), [("army-squad C7", True), ("army-squad C8", False), ("aml-90 C3", False)])
def test_a_charge_needs_men_within_a_leaders_run(enemy, near):
    game = fight(p="para-squad C1", lt="sergeant C1", a=enemy)
    if near:
        game.act("charge", "p", target="a", dice=[1, 1, 1, 1])
    assert game["lt"].hex == "C7" if near else game.refused("charge", "p") == "melee-entry"


@pytest.mark.rule("falklands/mines")
def test_a_way_round_known_mines_is_taken_if_it_costs_no_more():
    for mined in ("D2", "D3"):
        game = fight(p="para-squad C3", m=f"mines:british {mined}")
        game.move("p", "E3")
        assert "explode" not in game.told()


@pytest.mark.rule("falklands/mines")
@pytest.mark.rule("falklands/transport")
def test_mines_strike_a_vehicle_and_its_riders_on_entry_but_not_as_it_turns():
    game = fight(s="scorpion C1 facing=150 buttoned", r="para-half-squad - aboard=s", m="mines:argentine C2")
    game.move("s", "C2", dice=[1, 6])
    assert "attacks s in C2: 2 against 7" in game.told() and "attacks r in C2: 2 against 6" in game.told()
    assert "Mines explode in C2" in game.told("argentine")
    game.act("pivot", "s", facing=90)


@pytest.mark.rule("falklands/shaken")
def test_a_shaken_unit_may_go_sideways_or_towards_an_enemy_that_it_cannot_see():
    game = fight(p="para-squad C2 shaken", a="army-squad C6")
    game.move("p", "D2")
    assert game["p"].hex == "D2"
    game = fight("woods C3", p="para-squad C1 shaken", a="army-squad C6", m="medic C7")
    game.move("p", "C2")
    assert game["p"].hex == "C2"


@pytest.mark.rule("falklands/hidden-reports")
def test_the_enemy_is_told_only_where_he_saw_a_move_end():
    game = fight(p="para-squad C1", a="army-squad C14")
    game.move("p", "C3")
    assert "p is seen to reach C3" in game.told("argentine") and "MP" not in game.told("argentine")


@pytest.mark.rule("falklands/upper-floors")
def test_stairs_cost_two_and_an_upper_floor_ends_with_its_building():
    game = fight("building C1-C3", lt="lieutenant C1 level=1", s="scorpion C3")
    assert "stairs" not in game.actions("s")
    game.move("lt", "D1")
    assert (game["lt"].place, game["lt"].spent) == ("D1", 3)
    game = fight("building C1-C3", lt="lieutenant C1 level=1")
    game.act("stairs", "lt")
    assert (game["lt"].place, game["lt"].spent) == ("C1", 2)


@pytest.mark.rule("falklands/vehicle-movement")
@pytest.mark.parametrize(("hex", "cost"), [("C6", 1), ("D5", 1), ("C4", 2), ("B4", 2)])
def test_a_vehicle_drives_into_two_hexes_and_reverses_into_two(hex, cost):
    game = fight(s="scorpion C5 facing=150")
    game.move("s", hex)
    assert (game["s"].spent, game["s"].facing) == (cost, 150)


@pytest.mark.rule("falklands/vehicle-movement")
@pytest.mark.rule("falklands/vehicle-arcs")
def test_a_hull_turns_while_it_has_points_and_takes_the_turret_with_it():
    game = fight(s="scorpion C5 facing=150", m="medic C5")
    assert game.refused("pivot", "s", facing=150) == "vehicle-movement"
    game.act("turret", "s", facing=330)
    assert game["s"].moved and game["s"].spent == 0 and "turns its turret" in game.told()
    game.adjust("s", spent=17)
    game.act("pivot", "s", facing=330)
    assert (game["s"].turret, game["s"].spent) == (150, 20) and "3 MP" in game.told()
    assert game.refused("pivot", "s", facing=30) == "vehicle-movement"


@pytest.mark.rule("falklands/modern-assault-move")
@pytest.mark.rule("falklands/assault-move")
def test_only_a_modern_vehicle_drives_on_after_it_fires():
    game = fight(v="lvtp-7:british C1 facing=150", s="scorpion C1 facing=150", m="medic C1", a="army-squad C9")
    assert "fire-then-move" not in game.actions("v")
    game.move("v", "C2", action="assault-move")
    game.act("fire", "v", target="a", dice=[1, 6])
    assert game.cannot_move("v", "C3") == "action-markers"
    game.act("fire-then-move", "s", weapon="own", target="a", dice=[1, 6])
    game.move("s", "C2")


@pytest.mark.rule("falklands/open-buttoned")
@pytest.mark.rule("falklands/impulses")
def test_working_the_hatches_activates_the_hex_but_is_still_a_pass():
    game = fight(s="scorpion C1", p="para-squad E1")
    game.act("hatches", "s")
    assert game["s"].buttoned and "s buttons up" in game.told() and game.cannot_move("p", "E2") == "impulses"
    game.act("end-impulse")
    assert game["battle"].passes == 1


@pytest.mark.rule("falklands/transport")
def test_boarding_and_leaving_each_cost_half_of_both_mfs():
    game = fight(v="lvtp-7:british C1 facing=150", p="para-squad C1", q="para-squad C1", lt="sergeant C1")
    game.adjust("q", fired=True)
    game.act("load", "v")
    assert (game["v"].spent, game["p"].spent, game["p"].moved, game["q"].carrier) == (7, 2, True, None)
    assert "v takes on p and lt" in game.told() and game.refused("load", "v") == "transport"
    game.act("unload", "v", passengers=["p"])
    assert (game["p"].place, game["lt"].carrier) == ("C1", "v") and "v lands p in C1" in game.told()
    assert game.state.clock.side == "argentine"


@pytest.mark.rule("falklands/transport")
@pytest.mark.parametrize(("spent", "boards"), [(2, True), (3, False)])
def test_a_unit_needs_half_its_mf_left_to_board_or_leave(spent, boards):
    game = fight(v="lvtp-7:british C1", p="para-squad C1", w="lvtp-7:british E1", q="para-squad - aboard=w")
    for id in "pq":
        game.adjust(id, spent=spent)
    assert boards or game.refused("load", "v") == game.refused("unload", "w") == "transport"
    if boards:
        game.act("load", "v")
        game.adjust("w", activated="E1")
        game.act("unload", "w")


@pytest.mark.rule("falklands/transport")
@pytest.mark.parametrize(("men", "fits"), [(3, True), (4, False)])
def test_the_third_single_man_takes_a_half_squads_room(men, fits):
    game = fight(s="scorpion C1", **{f"m{n}": "medic C1" for n in range(men)})
    assert game.act("load", "s") if fits else game.refused("load", "s") == "transport"


@pytest.mark.rule("falklands/transport")
@pytest.mark.rule("falklands/opportunity-fire")
@pytest.mark.rule("falklands/stacking")
def test_boarding_and_landing_draw_fire_and_keep_to_the_stacking_limit():
    game = fight(
        v="lvtp-7:british C1",
        p="para-squad C1",
        q="para-squad - aboard=v",
        r="para-squad C1",
        s="para-squad C1",
        a="army-squad C5",
    )
    assert game.refused("unload", "v") == "stacking"
    game.act("load", "v", passengers=["p"], reaction=Each("hold"))
    game.act("unload", "v", passengers=["q"], reaction=Each("hold"))


@pytest.mark.rule("falklands/helicopters")
@pytest.mark.rule("falklands/hidden-contact")
def test_a_helicopter_lands_nobody_on_the_enemy_or_while_flying():
    game = fight("road C5", "brush C5", h="puma:british C1", p="para-squad - aboard=h", a="army-squad C1")
    assert game.refused("unload", "h") == "helicopters"
    game.adjust("h", hex="C5", flying=True)
    assert game.refused("unload", "h") == "helicopters"
    game.adjust("h", flying=False)
    game.act("unload", "h")
    assert game["p"].hex == "C5" and game.refused("fly", "h") == "action-markers"


@pytest.mark.rule("falklands/helicopter-flight")
@pytest.mark.rule("falklands/scenario-maps")
def test_a_helicopter_comes_on_its_turn_and_never_crosses_its_own_track():
    game = fight(h="alouette:british - edge=north", late="puma:british - arrives=2", a="army-squad C8")
    assert game.refused("fly", "late") == "scenario-maps"
    assert game.cannot_move("h", "C3", "C2", action="fly") == "helicopter-flight"
    game.move("h", "C3", action="fly", hover=False)
    assert (game["h"].flying, game["h"].facing, len(game.offered("reaction"))) == (True, 180, 1)
    assert "h circles over C3" in game.told("argentine")
    game.act("fire", "h", target="a", dice=[1, 6])
    assert game.state.clock.side == "argentine"


@pytest.mark.rule("falklands/helicopter-flight")
def test_a_helicopter_that_fires_where_it_hovers_is_marked_moved():
    game = fight(h="alouette:british C1", a="army-squad C8")
    game.act("fire", "h", target="a", dice=[1, 6])
    assert game["h"].moved


@pytest.mark.rule("falklands/helicopters")
@pytest.mark.rule("falklands/sight-levels")
@pytest.mark.parametrize(
    ("under", "flying", "seen"), [("clear", False, False), ("clear", True, True), ("building", False, True)]
)
def test_a_helicopter_sees_from_above_its_hex(under, flying, seen):
    game = fight(f"{under} C1", "building C3", h="puma:british C1", a="army-squad C6")
    game.adjust("h", flying=flying)
    assert game.sees("british", "a") is seen


@pytest.mark.rule("falklands/air-strike")
def test_a_plane_strikes_a_spotted_hex_once_on_its_turn():
    game = fight("brush C9", h="harrier -", p="para-squad C1", a="army-squad C4")
    assert game.refused("strike", "h", hex=centre("C9")) == "air-strike"
    game.act("strike", "h", target="a", approach="0", dice=[1, 6, 2])
    assert "h comes in over C1, heading for C4" in game.told("argentine")
    game.hand_to("british")
    assert game.refused("strike", "h") == "action-markers"
    game.adjust("h", fired=False, strikes=[2])
    assert game.refused("strike", "h") == "air-strike"


@pytest.mark.rule("falklands/anti-air")
def test_each_blowpipe_takes_its_nearest_shot_unless_it_has_moved():
    game = fight(
        h="harrier -",
        p="para-squad C14",
        a="army-squad C13 blowpipe",
        b="army-squad E13 blowpipe",
        c="army-squad D13 blowpipe",
    )
    game.adjust("c", moved=True)
    done = game.act("strike", "h", hex=centre("C12"), approach="0", reaction=Each("a", "hold"), dice=[6, 6])
    assert game.offered("reaction") == [["hold", "a", "b"], ["hold", "b"]] and game.why(done)["Blowpipe"] == "8 or less"


@pytest.mark.rule("falklands/ship")
@pytest.mark.rule("falklands/guerrico")
def test_the_ship_lies_across_three_hexes_and_fires_from_the_best():
    game = fight("woods C3", g="guerrico:british C1", a="army-squad D5", p="para-squad F1", start=None)
    assert game.sees("argentine", "g") and not game.sees("argentine", "p")
    game.act("begin")
    assert game.cannot_move("p", "D1") == "ship"
    game.act("gun", "g", target="a", dice=[6, 6])
    assert game.state.clock.side == "argentine"


@pytest.mark.rule("falklands/melee-entry")
def test_a_leader_whose_squad_is_stopped_does_not_go_in_alone():
    game = fight(p="para-squad C1", lt="captain C1", a="army-squad C3")
    game.move("p", "C3", reaction=Each("a"), dice=[4, 4, 2, 6])
    assert game["p"].shaken and game["lt"].hex == "C2"


@pytest.mark.rule("falklands/shaken")
@pytest.mark.rule("falklands/movement")
def test_the_rest_of_a_group_carries_on_to_the_last_of_its_points():
    game = fight(p="para-squad C1", q="gurkha-squad C1", a="army-squad E3")
    game.move("p", "C2", "C5", reaction=Each("a"), dice=[1, 3, 6, 2])
    assert (game["p"].hex, game["q"].hex) == ("C2", "C5")


@pytest.mark.rule("falklands/mines")
@pytest.mark.rule("falklands/barrage")
def test_a_squad_that_mines_kill_meets_no_melee_and_no_more_mines():
    game = fight(p="para-half-squad C1", a="army-squad C2", m="mines:argentine C2 firepower=20", n="mines:argentine C2")
    game.move("p", "C2", dice=[6, 1, 6])
    assert game["p"].out and not game["n"].revealed and not game["a"].moved


@pytest.mark.rule("falklands/barrage")
def test_a_barrage_spares_a_unit_two_hexes_off():
    game = fight(lt="lieutenant C1", p="para-squad C9", scenario={"missions": [{"side": "british", "firepower": 4}]})
    game.act("artillery", "lt", hex="C6", dice=[1])
    game.hand_to("british")
    game.move("p", "C8")
    assert "attacks p" not in game.told()


@pytest.mark.rule("falklands/impulses")
@pytest.mark.rule("falklands/leader-activation")
def test_each_activated_hex_makes_its_own_move():
    game = fight(
        lt="lieutenant C1", p="para-squad C2", q="para-squad C2", r="para-squad D1", s="scorpion C1 facing=150"
    )
    game.act("activate", "lt")
    game.move("s", "C2")
    game.move("p", "D1", **{"with": []})
    game.move("lt", "D1")
    game.move("r", "E1")
    assert [game[id].hex for id in ("p", "lt", "r")] == ["D1", "D1", "E1"] and "lt activates C1" in game.told()
    game.move("p", "D2")
    assert game["lt"].hex == "D1"


@pytest.mark.rule("falklands/movement")
@pytest.mark.rule("falklands/double-time")
def test_a_group_that_has_set_off_keeps_to_its_slowest():
    game = fight(lt="lieutenant C1 formation=gurkha", p="para-squad C1", m="milan-team C1")
    game.move("lt", "C2", **{"with": ["p", "m"]})
    assert game.cannot_move("lt", "C6") == "movement"
    game.move("lt", "C3")
    assert game["m"].hex == "C3"


@pytest.mark.rule("falklands/assault-move")
@pytest.mark.rule("falklands/low-crawl")
@pytest.mark.rule("falklands/transport")
@pytest.mark.parametrize("action", ["assault-move", "crawl"])
def test_those_who_have_just_landed_or_acted_do_not_join_a_slow_move(action):
    game = fight(v="lvtp-7:british C1", p="para-squad C1", q="para-squad C1")
    game.act("smoke", "q", hex="B1", dice=[1])
    game.adjust("q", moved=True)
    game.act(action, "p", **({"hex": "C2"} if action == "crawl" else {"path": [centre("C2")]}))
    assert (game["p"].hex, game["q"].hex) == ("C2", "C1")


@pytest.mark.rule("falklands/stacking")
def test_two_wrecks_close_a_hex_to_vehicles():
    assert fight(s="scorpion C1", w="wreck C2", x="wreck C2").cannot_move("s", "C2") == "stacking"


@pytest.mark.rule("falklands/melee-entry")
@pytest.mark.parametrize("other", ["sergeant C1 shaken", "milan-team C1"])
def test_neither_a_shaken_man_nor_a_team_is_taken_into_melee(other):
    game = fight(p="para-squad C1", o=other, a="army-squad C2", start=[6, 6] if "shaken" in other else [])
    assert game.cannot_move("p", "C2", **{"with": ["o"]}) == "melee-entry"


@pytest.mark.rule("falklands/hidden-contact")
@pytest.mark.rule("falklands/helicopters")
def test_a_helicopter_finds_men_hidden_beneath_it():
    game = fight("road C1", "building C1", h="puma:british C1", p="para-squad - aboard=h", a="army-squad C1")
    game.adjust("h", shaken=True)
    game.act("unload", "h")
    assert game["p"].carrier == "h" and "halts: there are enemies in C1" in game.told()


@pytest.mark.rule("falklands/helicopter-flight")
def test_a_helicopter_enters_by_the_nearest_hex_of_its_edge_and_stops_when_it_is_hit():
    game = fight(h="puma:british - edge=north", a="army-squad H9 blowpipe")
    game.move("h", "H3", action="fly", reaction=Each("hold", "a:blowpipe"), dice=[1, 1, 1, 6])
    assert [one.title for one in game.asked if one.name == "reaction"] == [
        "Opportunity fire at H1?",
        "Opportunity fire at H2?",
    ]
    assert "hovers" not in game.told()


@pytest.mark.rule("falklands/air-strike")
def test_a_strike_can_be_aimed_at_an_upper_floor_that_is_spotted():
    game = fight("building C4-C6", h="harrier -", p="para-squad C1", a="army-squad C4 level=1")
    game.adjust("a", fired=True)
    game.act("strike", "h", target="a", dice=[1, 6])
    assert "attacks a upstairs" in game.told("british")


@pytest.mark.rule("falklands/hidden-reports")
def test_the_enemy_hears_nothing_of_a_move_in_the_dark_or_of_a_turn_on_the_spot():
    game = fight(p="para-squad C1", s="scorpion C1", a="army-squad C14", scenario={"night": True})
    game.move("p", "C2")
    game.adjust("a", hex="C3", fired=True)
    game.act("pivot", "s", facing=150)
    assert "seen to reach" not in game.told()


@pytest.mark.rule("falklands/upper-floors")
def test_a_move_within_a_building_keeps_to_the_ground_floor():
    game = fight("building C1-C3", p="para-squad C1")
    game.move("p", "C2")
    assert game["p"].place == "C2"


@pytest.mark.rule("falklands/barrage")
@pytest.mark.parametrize("avoided", ["D6", "D9"])
def test_a_way_round_a_barrage_is_taken_if_it_costs_no_more(avoided):
    game = fight(p="para-squad C8", k=f"mines:british {avoided}")
    game.adjust("k", kind="barrage")
    game.move("p", "E8")
    assert "attacks p" not in game.told()


@pytest.mark.rule("falklands/last-seen")
@pytest.mark.rule("falklands/helicopters")
def test_a_helicopter_leaves_a_marker_for_what_it_glimpses_in_passing():
    game = fight(h="puma:british C1", a="army-squad E5", scenario={"night": True})
    game.move("h", "C10", action="fly")
    assert game.sees("british", "last-seen-a") and "h hovers over C10" in game.told("argentine")


@pytest.mark.rule("falklands/transport")
@pytest.mark.rule("falklands/automatic-spotting")
def test_men_who_board_in_cover_are_seen_to_do_so():
    game = fight("brush C1", v="lvtp-7:british C1", p="para-squad C1", a="army-squad C14")
    game.act("load", "v")
    assert "spot v and p in C1" in game.told("argentine") and not game.sees("argentine", "last-seen-p")


@pytest.mark.rule("falklands/transport")
def test_a_helicopter_does_one_thing_after_its_flight():
    game = fight(h="puma:british C1", p="para-squad C1", m="medic C1", a="army-squad C5")
    game.act("load", "h", passengers=["p"])
    assert len(game.offered("reaction")) == 1 and game.refused("unload", "h") == "action-markers"
