"""Where the module's text is plain, and what the options make of it."""

import pytest

from tests.systems.falklands.playing import fight


@pytest.mark.rule("falklands/chaplain-rally")
@pytest.mark.parametrize(("helper", "needs"), [("chaplain", 8), ("captain", 7)])
def test_a_chaplain_helps_a_shaken_leader_and_another_leader_does_not(helper, needs):
    game = fight(lt="lieutenant C1 shaken", other=f"{helper} C1", start=[4, 4])
    assert f"needing {needs} or less" in game.told() and game["lt"].shaken is (needs < 8)


@pytest.mark.rule("falklands/rough")
@pytest.mark.rule("falklands/beach")
def test_a_road_opens_neither_rough_nor_beach_except_by_option():
    game = fight("rough C2", "beach C3", "road C1-C3", s="scorpion C1 facing=150", p="para-squad C1", lt="sergeant C1")
    assert game.cannot_move("s", "C2") == "rough"
    game.move("p", "C2", "C3")
    assert game["p"].spent == 3 + 2
    game.act("settings", roads_open=True)
    game.move("s", "C3")
    assert game["s"].spent == 1 + 1


@pytest.mark.rule("falklands/thermal-night")
def test_beyond_six_hexes_thermal_sights_only_add_one():
    game = fight(s="scorpion C1 facing=150", p="para-squad D10", a="army-squad C10", scenario={"night": True})
    assert game.why(game.act("gun", "s", target="a", dice=[6, 6]))["Darkness"] == "+1"
    assert game.why(game.act("fire", "s", target="a", dice=[1, 6]))["Darkness"] == "−3"


@pytest.mark.rule("falklands/marksmanship")
@pytest.mark.parametrize(("firer", "die"), [("para-squad", "d8"), ("gurkha-squad", "d6")])
def test_a_marksmans_launcher_bursts_on_a_d8(firer, die):
    game = fight(p=f"{firer} C1 heat-launcher", a="army-squad C3")
    game.act("launcher", "p", target="a", dice=[1, 1, 1, 6])
    assert game.dice("attack") == die


@pytest.mark.rule("falklands/flash-fire")
@pytest.mark.parametrize(
    ("side", "option", "dice"), [("argentine", True, 2), ("argentine", False, 1), ("british", True, 1)]
)
def test_argentine_mines_flash(side, option, dice):
    game = fight(p="para-squad C1", m=f"mines:{side} C2", options={"flash_mines": option})
    game.adjust("battle", flash=True)
    game.move("p", "C2", dice=[*[1, 4][:dice], 6])
    assert f"{5 if dice == 2 else 2} against 6" in game.told()


@pytest.mark.rule("falklands/resiliency")
def test_a_leader_with_a_machine_gun_still_lends_his_modifier_to_resiliency():
    game = fight(a="army-squad C2", p="para-squad C1", lt="lieutenant C1 l7a2", first="argentine")
    game.adjust("p", shaken=True)
    game.move("a", "C1", dice=[3, 4, 1, 1, 1, 1])
    assert not game["p"].shaken


@pytest.mark.rule("falklands/blowpipe-night")
def test_a_blowpipe_by_night_goes_by_the_range_that_the_umpire_gives():
    game = fight(p="para-squad C1 blowpipe", h="puma C3", scenario={"night": True})
    assert game.refused("launcher", "p", target="h", range=3) == "blowpipe-night"
    game.act("launcher", "p", target="h", dice=[6, 6])
