"""The turn, movement, opportunity fire, smoke and mines."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import Fight, fight
from umpire.boards.hexes.grid import centre
from umpire.engine.commands.running import together
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.views.building import workings


@pytest.mark.rule("falklands/turn-sequence")
@pytest.mark.rule("falklands/impulses")
@pytest.mark.rule("falklands/initiative")
@pytest.mark.rule("falklands/action-markers")
def test_three_passes_end_the_turn():
    game = fight(p="para-squad C1")
    game.move("p", "C2")
    game.hand_to("british")
    assert game.cannot_move("p", "C3") == "action-markers"
    for _ in range(3):
        assert game.state.clock.turn == 1
        game.act("end-impulse")
    assert (game.state.clock.turn, game["p"].moved) == (2, False)
    game.act("initiative", dice=[2, 5])
    game.act("begin")
    assert game.state.clock.side == "argentine"


@pytest.mark.rule("falklands/movement")
@pytest.mark.rule("falklands/double-time")
@pytest.mark.rule("falklands/hex-grid")
def test_a_leader_lends_two_points_and_reach_is_lit():
    game = fight(p="para-squad C1", lt="lieutenant C1")
    lit = {one.text for one in game.game.view(focus=["p"]).aids}
    assert lit == set("123456")
    assert game.cannot_move("p", "C7", **{"with": []}) == game.cannot_move("p", "C8") == "movement"
    game.move("p", "C7")
    assert game["p"].hex == game["lt"].hex == "C7"
    assert game.state.clock.side == "argentine"


@pytest.mark.rule("falklands/movement")
@pytest.mark.rule("falklands/terrain-chart")
def test_one_hex_is_always_allowed_and_the_cheapest_way_is_taken():
    game = fight("wire C2", "hill C2", "rough F2", p="para-squad C1", q="para-squad F1")
    game.move("p", "C2")
    game.hand_to("british")
    game.move("q", "F3")
    assert (game["p"].hex, game["q"].spent) == ("C2", 3)


def test_a_dragged_stack_moves_as_one():
    game = fight(p="para-squad C1", q="para-squad C1", r="para-squad C1")
    game.game.act(together(*(Command("move", id, {"path": [centre("C3")]}) for id in "pq")))
    assert [game[id].hex for id in "pqr"] == ["C3", "C3", "C1"]
    assert game.cannot_move("r", "D1") == "impulses"


@pytest.mark.rule("falklands/stacking")
def test_a_fourth_squad_may_not_even_pass():
    game = fight(p="para-squad C1", q="para-squad C2", r="para-squad C2", m="milan-team C2")
    assert game.cannot_move("p", "C2", "C3") == "stacking"


@pytest.mark.rule("falklands/low-crawl")
@pytest.mark.rule("falklands/automatic-spotting")
def test_crawling_into_cover_stays_unseen():
    game = fight("brush C2,E2", p="para-squad C1", q="para-squad E1", a="army-squad D6")
    game.act("crawl", "p", hex="C2")
    game.hand_to("british")
    game.move("q", "E2")
    assert (game.sees("argentine", "p"), game.sees("argentine", "q")) == (False, True)


@pytest.mark.rule("falklands/assault-move")
@pytest.mark.rule("falklands/british-forces")
@pytest.mark.rule("falklands/argentine-forces")
@pytest.mark.parametrize(
    ("profile", "able"),
    [
        ("gurkha-squad", True),
        ("gurkha-half-squad", False),
        ("commando-half-squad:british", True),
        ("marine-squad:british", False),
    ],
)
def test_who_may_assault_move(profile, able):
    game = fight(p=f"{profile} C1", a="army-squad C5")
    assert game.cannot_move("p", "C4" if able else "C2", action="assault-move") == "assault-move"
    if able:
        game.move("p", "C3", action="assault-move")
        game.act("fire", "p", target="a", dice=[1, 6])


@pytest.mark.rule("falklands/opportunity-fire")
@pytest.mark.rule("falklands/shaken")
def test_opportunity_fire_is_offered_only_where_possible_and_stops_the_shaken():
    game = fight(p="para-squad C1", a="army-squad C9")
    game.move("p", "C5", reaction=Each("a"), dice=[6, 5, 3])
    assert game.offered("reaction") == [["hold", "a"]]
    assert (game["p"].hex, game["p"].shaken, game["a"].fired) == ("C4", True, True)


@pytest.mark.rule("falklands/opportunity-fire")
@pytest.mark.rule("falklands/action-markers")
def test_one_attack_for_each_point_and_ops_complete_fires_weakly():
    game = fight(p="para-squad C1", a="army-squad C5 mg", b="army-squad D4")
    game.adjust("a", ops_complete=True)
    game.move("p", "C2", reaction=Each("a"), dice=[1, 6])
    assert len(game.offered("reaction")) == 1
    assert f"{1 + 1 + 1 + 1} against 6" in game.told()


@pytest.mark.rule("falklands/hidden-reports")
def test_the_mover_sees_no_sign_of_the_pause():
    game = fight("brush C5", p="para-squad C1", a="army-squad C5")
    before = game.view("british").json()
    game.game.act(Command("move", "p", {"path": [centre("C2")]}))
    assert game.view("argentine").prompt.name == "reaction"
    assert game.view("british").json() == before


@pytest.mark.rule("falklands/smoke")
@pytest.mark.rule("falklands/smoke-capability")
@pytest.mark.rule("falklands/turn-sequence")
@pytest.mark.rule("falklands/thermal-smoke")
def test_smoke_blocks_all_but_thermal_sights_for_two_turns():
    game = fight(p="para-squad C1", q="para-squad H14", a="army-squad C5")
    game.act("smoke", "p", hex="C2", dice=[2])
    assert game.cannot_move("p", "G1") == "movement"
    assert game.refused("fire", "p", target="a") == "action-markers"
    game.hand_to("british")
    game.act("smoke", "q", hex="H14", dice=[3])
    assert game["q"].ops_complete and not game.sees("argentine", "p")
    game.adjust("a", profile="aml-90")
    assert game.sees("argentine", "p")
    game.next_turn()
    assert game["smoke-1"].thinning
    game.act("begin")
    game.next_turn()
    assert "smoke-1" not in game


@pytest.mark.rule("falklands/mines")
@pytest.mark.rule("falklands/mine-firepower")
@pytest.mark.rule("falklands/hidden-mines")
def test_mines_show_once_they_have_attacked():
    game = fight("rough C2", p="para-squad C1", m="mines:argentine C2", options={"double_blind": False})
    assert not game.sees("british", "m")
    game.move("p", "C2", dice=[3, 4])
    assert "4 against 4" in game.told("british") and game.sees("british", "m")


@pytest.mark.rule("falklands/upper-floors")
@pytest.mark.rule("falklands/buildings")
def test_only_a_building_of_three_hexes_has_stairs():
    game = fight("building C1-C3", "stone-building F1-F2", p="para-squad C1", q="para-squad F1")
    assert "stairs" not in {one.action for one in game.view().offers if one.actor == "q"}
    game.act("stairs", "p")
    game.move("p", "C2")
    assert (game["p"].place, game.state.clock.side) == ("C2 upstairs", "argentine")


@pytest.mark.rule("falklands/victory")
@pytest.mark.parametrize(("goal", "winner"), [("C4", "british"), ("C2", "argentine")])
def test_objectives_are_taken_in_passing(goal, winner):
    game = fight(p="para-squad C1", scenario={"objectives": "C3", "turns": 1})
    game.move("p", goal)
    assert game.game.system.known(game.state, "argentine")["objective-c3"].holder == "argentine"
    game.act("end-turn")
    assert game.state.clock.winner == winner


@pytest.mark.rule("falklands/victory")
def test_a_side_with_nobody_left_loses():
    game = fight(p="para-squad C1")
    game.act("remove", "argentine-last")
    assert game.state.clock.winner == "british"


@pytest.mark.rule("falklands/scenario-maps")
def test_setting_up_keeps_to_the_zone():
    game = Fight.scenario("falklands/night-ridge")
    assert game.cannot_move("army-1", "G1", action="deploy") == "scenario-maps"
    assert game.cannot_move("mines-1", "H4", action="deploy") == "mines"
    game.move("mines-1", "E1", action="deploy")
    game.act("ready")
    assert game.cannot_move("army-1", "N1", action="deploy") == "scenario-maps"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("para-squad C1 bren", "'bren'"),
        ("para-squad -", "'p'"),
        ("para-squad - aboard=bus", "'p'"),
        ("hero C1 formation=sas", "'sas'"),
    ],
)
def test_a_bad_scenario_names_its_fault(text, named):
    with pytest.raises(BadInput, match=named):
        fight(p=text)


@pytest.mark.rule("falklands/hidden-reports")
def test_a_dragged_path_is_drawn_alike_whoever_could_fire():
    cards = []
    for hex in ("C5", "H14"):
        game = fight("brush C5,H14", p="para-squad C1", a=f"army-squad {hex}").game
        run = game.preview(Command("move", "p", {"path": [centre("C2")]})).run
        cards.append(workings(game.system, run, "british"))
    assert cards[0] == cards[1] and cards[0].overlays


@pytest.mark.rule("falklands/opportunity-fire")
def test_a_unit_that_has_fired_its_gun_cannot_react_again_with_its_rifles():
    game = fight(p="para-squad C1", a="army-squad C9 mg")
    game.move("p", "C5", reaction=Each("a"), dice=[1, 6])
    assert (game["p"].hex, len(game.offered("reaction"))) == ("C5", 1)


@pytest.mark.rule("falklands/assault-move")
def test_the_hex_that_may_always_be_moved_is_not_an_assault_move():
    game = fight("rough C2", p="para-squad C1")
    assert game.cannot_move("p", "C2", action="assault-move") == "assault-move"


@pytest.mark.rule("falklands/terrain-chart")
def test_wire_does_not_open_prohibited_terrain():
    game = fight("water C2", "wire C2", p="para-squad C1")
    assert game.cannot_move("p", "C2") == "terrain-chart"


@pytest.mark.parametrize(
    ("firer", "shot", "row"), [("army-squad C4", "a", "Attack"), ("aml-90 C4", "a:aml-90", "Needs")]
)
def test_a_lone_opportunity_shot_shows_its_card_to_the_firer_alone(firer, shot, row):
    game = fight(p="para-squad C1", a=firer)
    game.game.act(Command("move", "p", {"path": [centre("C2")]}))
    game.game.answer(shot)
    card = game.view("argentine").prompt.workings
    assert {row, "Target moving"} <= {one.name for one in card.rows} and card.odds and not card.rolls
    assert game.view("british").prompt is None


def test_only_the_umpires_hint_speaks_of_the_mouse():
    for game in (fight(p="para-squad C1", start=None), fight(p="para-squad C1")):
        assert "Drag" in game.view().scene.hint and "Drag" not in game.view("british").scene.hint
