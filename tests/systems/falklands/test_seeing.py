"""Sight, spotting, night and secrets."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre, corners, named
from umpire.boards.hexes.terrain import SURFACES
from umpire.engine.rules import Command
from umpire.systems.falklands import SYSTEM
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.seeing.spotting import line_to

NIGHT = {"night": True}


def trace(a, b, *terrain):
    land = landscape(fight(*terrain, start=None).state)
    sight = land.trace(land.eye(a), land.eye(b))
    return "blocked" if sight.blocked else len(sight.degrading)


@pytest.mark.rule("falklands/line-of-sight")
@pytest.mark.rule("falklands/whole-hex-obstacles")
@pytest.mark.rule("falklands/hexside-sight")
@pytest.mark.rule("falklands/sight-levels")
@pytest.mark.rule("falklands/walls")
@pytest.mark.rule("falklands/upper-floors")
@pytest.mark.parametrize(
    ("a", "b", "terrain", "expected"),
    [
        ("C1", "C5", ["woods C1,C5"], 0),
        ("C1", "C5", ["woods C3"], "blocked"),
        ("C1", "C5", ["brush C2-C3"], 2),
        ("C1", "C5", ["brush C2-C4"], "blocked"),
        ("C3", "E3", ["woods D2"], 0),
        ("C3", "E3", ["woods D2-D3"], "blocked"),
        ("C3", "E3", ["woods D2", "brush D3"], 1),
        ("C1", "D5", ["woods D2"], 0),
        ("C1", "D5", ["woods D3"], "blocked"),
        ("C1", "C5", ["hill C3"], "blocked"),
        ("C1", "C5", ["hill C1,C5", "building C3"], 0),
        ("C1", "C5", ["hill C1", "brush C3"], 0),
        ("C1", "C5", ["hill C1 level=2", "building C3"], 0),
        ("C1", "C5", ["hill C1 level=2", "building C4"], "blocked"),
        ("C1", "C5", ["wall C3 beside=C2"], "blocked"),
        ("C1", "C5", ["wall C5 beside=C4"], 0),
        ("C1", "C5", ["hill C1-C5", "brush C3"], 1),
        ("C1", "C5", ["hill C1,C5", "wall C3 beside=C2"], 0),
        ("C1", "C5", ["hill C1", "wall C3 beside=C2"], 0),
        ("C1", "C5", ["hill C1,C5", "building C2-C4"], "blocked"),
        ("C1", "C5", ["hill C1,C5 level=2", "building C2-C4"], 0),
        ("C1", "C5", ["hill C1", "building C3"], "blocked"),
        ("C1", "C5", ["hill C1,C5", "light-woods C3"], 0),
        ("C1", "C5", ["light-woods C3"], 1),
        ("A1", "C1", [], 0),
        ("C1 upstairs", "C2 upstairs", ["building C1-C3"], 0),
        ("C3 upstairs", "C5", ["building C1-C3"], 0),
        ("C1 upstairs", "C2", ["building C1-C3"], "blocked"),
        ("C1 upstairs", "C1", ["building C1-C3"], 0),
    ],
)
def test_what_blocks_and_degrades(a, b, terrain, expected):
    assert trace(a, b, *terrain) == trace(b, a, *terrain) == expected


HEXES = st.builds(named, st.integers(0, 7), st.integers(0, 6))
PATCHES = st.builds(
    "{} {}-{} level={}".format, st.sampled_from([*SURFACES, "hill", "hill"]), HEXES, HEXES, st.integers(1, 2)
)
SPOTS = st.builds("{} {}".format, st.sampled_from(["brush", "woods", "rough", "building", "light-woods"]), HEXES)


@pytest.mark.rule("falklands/line-of-sight")
@given(st.lists(PATCHES, max_size=3), st.lists(SPOTS, max_size=12), HEXES, HEXES)
def test_sight_is_the_same_both_ways_and_as_drawn(patches, spots, here, smoke):
    walls = "wall D3-D4 beside=C3,C4,E4,E5"
    state = fight(*patches, *spots, walls, p=f"para-squad {here}", smoke=f"smoke {smoke}", start=None).state
    land = landscape(state)
    for there in land.ground.within("D4", 4):
        out, back = line_to(state, state["p"], there).sight, land.trace(land.eye(there), land.eye(here))
        assert out.clear == back.clear and (out.blocked or sorted(out.degrading) == sorted(back.degrading))
        *areas, line = SYSTEM.sight(state, centre(here), centre(there))
        assert ("blocked" in line.text) is not out.clear
        marked = [*(hex for hexes in out.degrading for hex in hexes), *out.blockers]
        assert [area.points for area in areas] == [corners(hex) for hex in marked]


@pytest.mark.rule("falklands/whole-hex-obstacles")
def test_the_umpire_overrules_a_line_of_sight():
    game = fight("woods C3", p="para-squad C1", q="para-squad D5", a="army-squad C5")
    assert game.refused("fire", "p", target="a") == "line-of-sight"
    assert game.why(game.act("fire", "p", target="a", sight="1", dice=[1, 6]))["Degrading hexes"] == "−1"


@pytest.mark.rule("falklands/spotting-attempt")
@pytest.mark.rule("falklands/action-markers")
def test_a_spotter_may_fire_at_once_at_what_he_finds():
    game = fight("building C5,E3", p="para-squad C1", q="para-squad D1", a="army-squad C5")
    game.act("spot", "p", hex="C5", dice=[2])
    assert game.refused("spot", "q") == "spotting-attempt"
    game.act("fire", "p", target="a", dice=[1, 6])
    assert "2 against 9" in game.told()


@pytest.mark.rule("falklands/hidden-reports")
@pytest.mark.rule("falklands/spotting-attempt")
def test_a_failed_search_reads_like_an_empty_hex():
    views = []
    for hex, die in (("C5", 3), ("E3", 1)):
        game = fight("building C5,E3", p="para-squad C1", a=f"army-squad {hex}")
        game.act("spot", "p", hex="C5", dice=[die])
        views.append(game.view("british").json())
    assert views[0] == views[1]


@pytest.mark.rule("falklands/thermal-buttoned")
@pytest.mark.rule("falklands/thermal-sights")
def test_a_buttoned_vehicle_spots_in_its_arc_with_thermal_sights():
    game = fight("brush C1,C9", s="scorpion C5 facing=150 buttoned", a="army-squad C9", lvt="lvtp-7 H9 buttoned")
    assert game.refused("spot", "s", hex="C1") == "thermal-buttoned"
    game.act("spot", "s", hex="C9", dice=[5])
    assert game.sees("british", "a")
    game.hand_to("argentine")
    assert game.refused("spot", "lvt") == "spotting-attempt"
    game.act("settings", lvtp_thermal=True)
    assert game.refused("spot", "lvt", hex="C1") == "thermal-buttoned"


@pytest.mark.rule("falklands/double-blind")
def test_without_double_blind_fire_still_needs_spotting():
    game = fight("brush C5", p="para-squad C1", a="army-squad C5")
    assert not game.sees("british", "a") and game.token("a").secret
    assert not game.sees("everyone", "p")
    assert game.refused("fire", "p", target="a") == game.refused("fire", "p", target="nobody") == "double-blind"
    game.act("settings", double_blind=False)
    assert game.sees("british", "a")
    assert game.refused("fire", "p", target="a") == "automatic-spotting"


@pytest.mark.rule("falklands/last-seen")
def test_a_marker_stays_where_an_enemy_was_last_seen():
    game = fight("woods C4-C5", a="army-squad C3", p="para-squad C1", first="argentine")
    game.move("a", "C4", "C5")
    marker = game.token("last-seen-a", "british")
    assert marker.ghost and marker.at == centre("C4") and not game.sees("british", "a")
    assert "C5" not in game.told("british")
    game.adjust("a", hex="C14")
    game.hand_to("british")
    game.move("p", "C4")
    assert not game.sees("british", "last-seen-a")


@pytest.mark.rule("falklands/hidden-contact")
def test_a_move_halts_short_of_unseen_enemies():
    game = fight("brush C3", p="para-squad C1", a="army-squad C3")
    game.move("p", "C3")
    assert (game["p"].hex, game["p"].spent, game["headquarters-british"].spotted) == ("C2", 1, ("C3",))
    game.move("p", "D1")


@pytest.mark.rule("falklands/night")
@pytest.mark.rule("falklands/starshells")
@pytest.mark.rule("falklands/starshell-capability")
@pytest.mark.parametrize(("die", "radius", "lit"), [(3, 1, False), (3, 2, True), (4, 2, False)])
def test_a_starshell_lights_the_night(die, radius, lit):
    game = fight(lt="lieutenant C1", a="army-squad C6", scenario=NIGHT, options={"starshell_radius": radius})
    game.act("starshell", "lt", hex="C4", dice=[die])
    assert game.sees("british", "a") is lit and game["lt"].ops_complete


@pytest.mark.rule("falklands/night")
def test_gun_flashes_can_be_fired_at():
    game = fight(p="para-squad C1", a="army-squad C4", scenario=NIGHT)
    game.adjust("a", fired=True)
    assert game.why(game.act("fire", "p", target="a", dice=[1, 6]))["Darkness"] == "−3"


@pytest.mark.rule("falklands/thermal-night")
@pytest.mark.parametrize(("hex", "penalty", "acquired"), [("C7", None, 1), ("C8", "+1", 0)])
def test_thermal_sights_reach_six_hexes(hex, penalty, acquired):
    game = fight(s="scorpion C1 facing=150", p="para-squad D8", a=f"army-squad {hex}", scenario=NIGHT)
    if penalty:
        game.act("settings", thermal_any_target=False)
        assert game.refused("gun", "s", target="a") == "night"
        game.act("settings", thermal_any_target=True)
    assert game.why(game.act("gun", "s", target="a", dice=[6, 6])).get("Darkness") == penalty
    assert game["s"].acquisition == acquired


@pytest.mark.rule("falklands/hidden-reports")
def test_a_refused_charge_does_not_tell_of_unseen_enemies_nearby():
    games = [fight("brush C4,C14", p="para-squad C1", a=f"army-squad {hex}").game for hex in ("C4", "C14")]
    assert {game.act(Command("charge", "p")).refusal.reason for game in games} == {"No enemy is near enough."}
