"""The small print: one clause of a rule in each test."""

import pytest

from tests.systems.falklands.playing import fight
from umpire.systems.falklands.pieces import Marker, Unit


def smoked(game, hex):
    """The squad `smoker` lays it, and the British then have a fresh impulse."""
    game.act("smoke", "smoker", hex=hex, dice=[1])
    game.hand_to("british")
    return game


@pytest.mark.rule("falklands/support-weapons")
def test_a_laden_leader_loses_two_movement_points():
    game = fight(lt="lieutenant C1 l7a2")
    assert game.cannot_move("lt", "C6") == "movement"
    game.move("lt", "C5")


@pytest.mark.rule("falklands/fire-modifiers")
@pytest.mark.parametrize(("target", "modifier"), [("army-squad C4", "+1"), ("aml-90 C4", "−1")])
def test_moving_exposes_men_and_protects_vehicles(target, modifier):
    game = fight(g="gurkha-squad C1", a=target)
    game.adjust("a", moved=True)
    assert game.why(game.act("fire", "g", target="a", dice=[1, 6]))["Target moving"] == modifier


@pytest.mark.rule("falklands/thermal-smoke")
@pytest.mark.rule("falklands/fire-modifiers")
@pytest.mark.parametrize(("firer", "modifier"), [("gurkha-squad C1", "−1"), ("scorpion C1", None)])
def test_firing_out_of_smoke_hinders_all_but_thermal_sights(firer, modifier):
    game = smoked(fight(smoker="para-squad B1", f=firer, a="army-squad C4"), "C1")
    assert game.why(game.act("fire", "f", target="a", dice=[1, 6])).get("Firing out of smoke") == modifier


@pytest.mark.rule("falklands/hero-creation")
def test_a_side_with_two_heroes_rolls_for_no_more():
    game = fight(g="gurkha-squad C1", a="army-squad C4", h1="hero:argentine H9", h2="hero:argentine H10")
    game.act("fire", "g", target="a", dice=[1, 2, 1])
    assert sum(unit.profile == "hero" for unit in game.state.all(Unit)) == 2


@pytest.mark.rule("falklands/acquisition")
def test_a_gun_that_moves_loses_its_acquisition():
    game = fight(s="scorpion C1 facing=150", a="army-squad C6")
    game.act("gun", "s", target="a", dice=[6, 6])
    game.next_turn()
    game.act("begin")
    game.move("s", "C2", action="assault-move")
    assert "Acquisition" not in game.why(game.act("gun", "s", target="a", dice=[6, 6]))


@pytest.mark.rule("falklands/modern-gunnery")
def test_a_modern_gun_takes_one_for_ops_complete():
    game = fight("brush C4", s="scorpion C1", a="army-squad C4")
    game.act("spot", "s", hex="C4", dice=[1])
    assert game.why(game.act("gun", "s", target="a", dice=[6, 6]))["Ops Complete"] == "+1"


@pytest.mark.rule("falklands/flash-fire")
def test_an_argentine_air_strike_keeps_the_higher_of_two_dice_in_flash():
    game = fight(pucara="pucara -", a="army-squad C4", p="para-squad C1", first="argentine")
    game.adjust("pucara", strikes=[1])
    game.adjust("battle", flash=True)
    game.act("strike", "pucara", target="p", dice=[1, 2, 6])
    assert "6 against 6" in game.told()


@pytest.mark.rule("falklands/snipers")
def test_a_lone_snipers_cover_is_not_doubled_against_a_strike():
    game = fight("building C2", harrier="harrier -", p="para-squad C1", s="sniper:argentine C2")
    game.adjust("harrier", strikes=[1])
    why = game.why(game.act("strike", "harrier", target="s", dice=[1, 6]))
    assert why["Wooden building"] == "+3" and "Lone sniper" not in why


@pytest.mark.rule("falklands/penetration")
@pytest.mark.parametrize(("dice", "part"), [([1, 1], "hull"), ([2, 2], "turret"), ([2, 3], "hull")])
def test_even_rolls_above_two_strike_the_turret(dice, part):
    game = fight(s="scorpion C1", a="aml-90 C4")
    game.act("gun", "s", target="a", dice=[*dice, 1, 6])
    assert f"struck on the {part}" in game.told()


@pytest.mark.rule("falklands/automatic-spotting")
@pytest.mark.parametrize("shaken", [False, True])
def test_only_a_good_order_unit_spots_the_hex_beside_it(shaken):
    game = fight("building C2", p="para-squad C1", a="army-squad C2")
    game.adjust("p", shaken=shaken)
    assert game.sees("british", "a") is not shaken


@pytest.mark.rule("falklands/blowpipe")
@pytest.mark.parametrize("shelter", ["building", "bunker"])
def test_a_blowpipe_cannot_be_fired_from_indoors(shelter):
    game = fight(f"{shelter} C1", p="para-squad C1 blowpipe", h="puma C5")
    assert game.refused("launcher", "p", target="h") == "blowpipe"


@pytest.mark.rule("falklands/barrage")
@pytest.mark.rule("falklands/flash-fire")
def test_foxholes_count_double_against_an_argentine_barrage_in_flash():
    missions = {"missions": [{"side": "argentine", "firepower": 3}]}
    game = fight("foxholes C1", lt="lieutenant:argentine C6", p="para-squad C1", first="argentine", scenario=missions)
    game.adjust("battle", flash=True)
    game.act("artillery", "lt", hex="C1", dice=[1, 1, 4, 5])
    assert "7 against 7" in game.told() and [one.kind for one in game.state.all(Marker)] == ["barrage"]


@pytest.mark.rule("falklands/cover")
@pytest.mark.parametrize(
    ("terrain", "name", "given"), [("brush C4", "Brush", True), ("foxholes C4", "Foxholes", False)]
)
def test_a_vehicle_and_its_rider_have_the_cover_of_their_hex_but_are_not_dug_in(terrain, name, given):
    game = fight(terrain, first="argentine", a="army-squad C3", v="scorpion C4", m="milan-team - aboard=v")
    for target in "vm":
        game.prompt("fire", "a", target=target)
        assert (name in game.card()) is given


@pytest.mark.rule("falklands/snipers")
def test_a_sniper_in_company_has_no_more_cover_than_anyone():
    game = fight("building C4", g="gurkha-squad C3", s="sniper:argentine C4", a="army-squad C4")
    game.prompt("fire", "g", target="s")
    assert "Wooden building" in game.card() and "Lone sniper" not in game.card()


@pytest.mark.rule("falklands/chaplain-melee")
@pytest.mark.parametrize(("man", "rule"), [("chaplain", "chaplain-melee"), ("medic", "melee-helpless")])
def test_a_chaplain_who_is_caught_alone_falls_under_his_own_rule(man, rule):
    game = fight(first="argentine", a="army-squad C1", c=f"{man} C2")
    lines = game.move("a", "C2").account.lines
    assert game["c"].out and [line.rule for line in lines if "nobody to fight" in line.text] == [rule]


@pytest.mark.rule("falklands/movement")
def test_going_upstairs_costs_more_than_crossing_the_ground_floor():
    game = fight("building C1-C3", g="gurkha-squad C1")
    game.act("stairs", "g")
    assert (game["g"].level, game["g"].spent) == (1, 2)
