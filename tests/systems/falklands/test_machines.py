"""Ordnance, missiles, vehicles, aircraft and the ship."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight


@pytest.mark.rule("falklands/to-hit-modifiers")
@pytest.mark.rule("falklands/acquisition")
@pytest.mark.rule("falklands/vehicle-arcs")
@pytest.mark.rule("falklands/vehicle-fire")
def test_a_gun_turns_acquires_and_is_joined_by_its_mg():
    game = fight("brush C2", s="scorpion C1 facing=90", a="army-squad C4")
    why = game.why(game.act("gun", "s", target="a", dice=[6, 6]))
    assert [why[name] for name in ("Turret turned", "Open vehicle", "Degrading hexes")] == ["+1", "−1", "+1"]
    assert (game["s"].facing, game["s"].turret) == (90, 210)
    game.act("fire", "s", target="a", dice=[1, 6])
    for bonus in ("−1", "−2", "−2"):
        game.next_turn()
        game.act("begin")
        assert game.why(game.act("gun", "s", target="a", dice=[6, 6]))["Acquisition"] == bonus


@pytest.mark.rule("falklands/penetration")
@pytest.mark.rule("falklands/vehicle-damage")
@pytest.mark.rule("falklands/vehicle-arcs")
@pytest.mark.parametrize(
    ("dice", "state"),
    [
        ([1, 2, 2, 5], "wreck"),
        ([2, 2, 2, 5, 1, 1], "shaken"),
        ([2, 2, 2, 5, 3, 3], "wreck"),
        ([2, 2, 1, 5, 3, 3], "sound"),
        ([2, 2, 1, 5, 3, 4], "shaken"),
        ([1, 2, 1, 6], "sound"),
    ],
)
def test_penetration_of_hull_and_turret(dice, state):
    game = fight(p="para-squad C1 heat-launcher", car="aml-90 C3 facing=30")
    game.act("launcher", "p", target="car", dice=dice)
    assert ("wreck" if "wreck-c3-1" in game else "shaken" if game["car"].shaken else "sound") == state


@pytest.mark.rule("falklands/high-explosive")
@pytest.mark.rule("falklands/marksmanship")
@pytest.mark.parametrize("d8", [False, True])
def test_heat_is_weaker_in_the_open(d8):
    game = fight(p="para-squad C1 heat-launcher", a="army-squad C3", options={"ordnance_d8": d8})
    game.act("launcher", "p", target="a", dice=[1, 1, 3, 4])
    assert "4 against 4" in game.told() and game.dice("attack") == ("d8" if d8 else "d6")


@pytest.mark.rule("falklands/missile-fire")
@pytest.mark.rule("falklands/missile-depletion")
@pytest.mark.parametrize("rolls", [False, True])
def test_a_damage_check_makes_a_missile_miss(rolls):
    game = fight(m="milan-team C1", car="aml-90 C6", options={"forced_miss_depletion": rolls})
    game.act("gun", "m", target="car", reaction=Each("car"), dice=[2, 3, 2, *[3] * rolls])
    assert "goes astray" in game.told("argentine")
    assert (game["m"].shaken, game["m"].depleted, game["m"].acquisition) == (False, rolls, 0)


@pytest.mark.rule("falklands/missile-limits")
@pytest.mark.rule("falklands/blowpipe")
def test_missiles_are_not_fired_indoors_nor_blowpipes_at_men():
    game = fight(
        "building C1", m="milan-team C1", p="para-squad C1 blowpipe", q="para-squad D1 blowpipe", a="army-squad C6"
    )
    assert game.refused("gun", "m", target="a") == "missile-limits"
    assert game.refused("launcher", "p") == game.refused("launcher", "q", target="a") == "blowpipe"


@pytest.mark.rule("falklands/vehicle-movement")
def test_turning_and_reversing_cost_points():
    game = fight(s="scorpion C5 facing=150", a="army-squad C9")
    assert game.cannot_move("s", "C9") == "vehicle-movement"
    game.move("s", "C4")
    game.act("pivot", "s", facing=265)
    assert (game["s"].spent, game["s"].facing, game["s"].turret) == (4, 270, 270)


@pytest.mark.rule("falklands/open-buttoned")
def test_only_an_open_vehicle_fears_rifles():
    game = fight(car="aml-90 C4 buttoned", p="para-squad C1")
    assert game.refused("fire", "p", target="car") == "open-buttoned"
    game.hand_to("argentine")
    game.act("hatches", "car")
    game.act("end-impulse")
    assert game.why(game.act("fire", "p", target="car", dice=[1, 6]))["Lowest armour"] == "+1"


@pytest.mark.rule("falklands/transport")
@pytest.mark.rule("falklands/missile-limits")
@pytest.mark.rule("falklands/vehicle-damage")
def test_a_milan_rides_outside_and_bails_out():
    game = fight(s="scorpion C1 facing=150", m="milan-team C1", p="para-squad C1", a="army-squad H14")
    assert game.refused("load", "s", passengers=["p"]) == "transport"
    game.act("load", "s", passengers=["m"])
    assert game.cannot_move("s", "C12") == "movement" and game.sees("argentine", "m")
    game.move("s", "C3")
    game.act("record", "a", target="s", result="destroyed", dice=[3, 3])
    assert (game["m"].hex, game["m"].shaken) == ("C3", True)


@pytest.mark.rule("falklands/transport")
@pytest.mark.rule("falklands/double-blind")
def test_a_landing():
    game = fight(
        "water C1-C2",
        "beach C3",
        lvt="lvtp-7 C1 facing=150",
        a="marine-squad - aboard=lvt",
        p="para-squad C14",
        first="argentine",
    )
    assert game.refused("unload", "lvt") == "transport" and not game.sees("british", "a")
    game.move("lvt", "C3")
    game.act("unload", "lvt")
    assert game.cannot_move("a", "C6") == "movement"
    game.move("a", "C5")


@pytest.mark.rule("falklands/air-strike")
@pytest.mark.rule("falklands/anti-air")
@pytest.mark.rule("falklands/blowpipe")
@pytest.mark.parametrize(
    ("dice", "struck", "down"),
    [([3, 4, 1, 6, 2], True, False), ([3, 3, 2, 2], False, False), ([3, 3, 3, 2], False, True)],
)
def test_a_blowpipe_meets_a_strike(dice, struck, down):
    game = fight(h="harrier -", p="para-squad C14", a="army-squad C4 blowpipe")
    game.act("strike", "h", target="a", reaction=Each("a"), dice=dice)
    assert ("h strikes C4" in game.told(), game["h"].out, game.state.clock.side) == (struck, down, "argentine")


@pytest.mark.rule("falklands/blowpipe-night")
@pytest.mark.parametrize(("hex", "shots"), [("E6", 1), ("F6", 0)])
def test_at_night_a_blowpipe_reaches_two_hexes(hex, shots):
    game = fight(h="harrier -", p="para-squad C6", a=f"army-squad {hex} blowpipe", scenario={"night": True})
    game.act("strike", "h", hex=game.token("p").at, approach="180", dice=[1, 6, 2])
    assert len(game.offered("reaction")) == shots


@pytest.mark.rule("falklands/helicopters")
@pytest.mark.rule("falklands/helicopter-flight")
def test_a_helicopter_enters_hovers_and_unloads():
    game = fight("brush C3", h="puma - edge=north", a="commando-squad - aboard=h", first="argentine")
    game.move("h", "C3", action="fly")
    assert game.sees("british", "h") and game["h"].moved
    assert not game["h"].flying
    game.next_turn(initiative=(1, 6))
    game.act("begin")
    assert game.refused("unload", "h") == "helicopters"
    game.move("h", "C5", action="fly")
    game.act("unload", "h")
    assert game["a"].hex == "C5"


@pytest.mark.rule("falklands/helicopter-damage")
@pytest.mark.rule("falklands/helicopter-flight")
@pytest.mark.parametrize(("dice", "hex"), [([1, 1, 1, 6], None), ([1, 1, 6, 1, 4, 3, 3], "C2")])
def test_a_helicopter_is_damaged_or_crashes(dice, hex):
    game = fight(h="puma - edge=north", a="commando-squad - aboard=h", p="para-squad C9 blowpipe", first="argentine")
    game.move("h", "C1", action="fly", reaction=Each("p:blowpipe"), dice=dice)
    assert game["h"].out and (game["a"].hex, game["a"].out) == (hex, hex is None)


@pytest.mark.rule("falklands/ship")
@pytest.mark.rule("falklands/guerrico")
def test_the_third_damage_removes_the_ship():
    game = fight("water B4-D4", g="guerrico C4", p="para-squad D2 heat-launcher")
    assert game.refused("fire", "p", target="g") == "ship"
    assert not {"move", "fly"} & {one.action for one in game.view().offers if one.actor == "g"}
    for damage in range(3):
        assert (game["g"].damage, game["g"].out) == (damage, False)
        game.act("launcher", "p", target="g", dice=[1, 1, 3, 3])
        game.next_turn()
        game.act("begin")
    assert game["g"].out
