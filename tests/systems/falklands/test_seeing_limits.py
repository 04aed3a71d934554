"""Sight and spotting at the edges of their rules."""

import pytest

from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre

NIGHT = {"night": True}


@pytest.mark.rule("falklands/spotting-attempt")
def test_a_hex_to_search_is_known_by_its_landmark_or_by_what_lies_uppermost():
    game = fight("building C5 name=Church", "brush E3", p="para-squad C1", k="smoke A3")
    hexes = {one.value: one.detail for one in game.prompt("spot", "p").field.options}
    assert hexes == {"C5": "Church", "E3": "Brush", "A3": "Smoke"}


@pytest.mark.rule("falklands/spotting-attempt")
def test_nobody_needs_to_search_his_own_hex():
    game = fight("brush C1,C5", p="para-squad C1")
    game.act("spot", "p", dice=[1])
    assert game.offered("hex") == [["C5"]]


@pytest.mark.rule("falklands/automatic-spotting")
def test_even_the_shaken_see_whom_they_are_locked_with():
    assert fight("building C1", p="para-squad C1 shaken", a="army-squad C1").sees("british", "a")


@pytest.mark.rule("falklands/ship")
@pytest.mark.rule("falklands/sight-levels")
@pytest.mark.parametrize(("screen", "seen"), [("brush B2-D4", True), ("hill A3-H3", False)])
def test_a_ship_looks_out_from_one_level_up(screen, seen):
    assert fight(screen, g="guerrico:british C1", a="army-squad C7").sees("british", "a") is seen


@pytest.mark.rule("falklands/helicopters")
def test_a_helicopter_overhead_is_at_a_range_of_one():
    game = fight(p="para-squad C1", h="puma C1")
    assert game.prompt("fire", "p", target="h").workings.overlays[-1].text == "1 hex · clear"


@pytest.mark.rule("falklands/night")
@pytest.mark.rule("falklands/thermal-night")
@pytest.mark.parametrize(("between", "rule"), [("clear", "night"), ("woods", "line-of-sight")])
def test_rifles_cannot_fire_into_the_dark_at_what_a_friend_has_spotted(between, rule):
    game = fight(f"{between} C2", p="para-squad C1", m="medic C5", a="army-squad C4", scenario=NIGHT)
    assert game.refused("fire", "p", target="a") == rule


@pytest.mark.rule("falklands/night")
@pytest.mark.rule("falklands/artillery-drift")
def test_a_spotting_round_is_seen_to_fall_beyond_night_sight():
    game = fight(lt="lieutenant C1", scenario=NIGHT | {"missions": [{"side": "british", "firepower": 4}]})
    game.act("artillery", "lt", hex="C3", dice=[5, 4], centre="cancel")
    assert "drifts 2 hexes south and falls in C5" in game.told("british")


@pytest.mark.rule("falklands/line-of-sight")
@pytest.mark.parametrize(("ground", "note"), [("brush", "C2"), ("woods", "forest in C2")])
def test_the_umpire_is_told_what_lies_across_a_line_of_fire(ground, note):
    game = fight(f"{ground} C2", p="para-squad C1", m="medic C5", a="army-squad C4")
    game.prompt("fire", "p", target="a", sight="1")
    assert [row.note for row in game.view().prompt.workings.rows if row.name == "Line of sight"] == [note]


@pytest.mark.rule("falklands/hidden-mines")
def test_mines_that_have_gone_off_do_not_tell_whose_they_are():
    game = fight(p="para-squad C1", m="mines:argentine C2")
    game.adjust("m", player="Zoe")
    game.move("p", "C2", dice=[1, 6])
    assert (game.known("british")["m"].player, game.known("argentine")["m"].player) == ("", "Zoe")


@pytest.mark.rule("falklands/upper-floors")
@pytest.mark.rule("falklands/sight-levels")
def test_an_upper_floor_sees_into_the_ground_floor_of_the_next_building():
    game = fight("building C1-C3", "stone-building C5", p="para-squad C3 level=1", a="army-squad C5")
    game.adjust("a", fired=True)
    assert game.sees("british", "a")


@pytest.mark.rule("falklands/last-seen")
def test_an_enemy_keeps_one_marker_when_a_counter_that_shared_its_id_is_removed():
    game = fight("woods C9", p="para-squad C1", a="army-squad C4", **{"last-seen-a": "para-squad H14"})
    game.act("remove", "last-seen-a")
    game.adjust("a", hex="C5")
    game.adjust("a", hex="C9")
    assert [one.at for one in game.view("british").scene.tokens if one.ghost] == [centre("C5")]
