"""Each way of ordering a phase."""

import pytest

from tests.language.table.tables import WAITING, begun, moment, piece, table

THREE = ("red", "blue", "green")
MOVERS = {"stats": {"move": 6}}


def goes(game, presses):
    seen = [moment(game)]
    for _ in range(presses):
        game.act("next")
        seen.append(moment(game))
    return [f"{turn} {phase} {side}" for turn, phase, side in seen]


def phases(order, *ids, **more):
    return [{"phase": id, "order": order, **more} for id in ids]


def test_the_sides_set_up_in_turn_and_then_each_plays_each_phase():
    assert goes(table(turn=phases("sides", "move", "fire")), 6) == [
        *("0 deploy red", "0 deploy blue", "1 move red", "1 move blue", "1 fire red", "1 fire blue", "2 move red"),
    ]


def test_a_side_plays_its_whole_player_turn_before_the_next_does():
    game = begun(turn=phases("player-turns", "move", "fire") + phases("together", "rally"))
    assert goes(game, 5) == ["1 move red", "1 fire red", "1 move blue", "1 fire blue", "1 rally None", "2 move red"]


def test_a_side_with_nobody_left_has_no_go_and_the_first_side_can_rotate():
    game = begun(piece("red-1"), piece("blue-1"), piece("green-1"), sides=THREE, first="rotates")
    game.act("hand-out", "blue-1")
    assert goes(game, 3) == ["1 play red", "1 play green", "2 play green", "2 play red"]


def test_the_highest_roll_goes_first():
    assert moment(begun(sides=THREE, first="roll", dice=[2, 3, 6])) == (1, "play", "green")


def test_those_who_tie_for_first_can_roll_again():
    assert moment(begun(sides=THREE, first="roll-again", dice=[5, 5, 1, 2, 4])) == (1, "play", "blue")


def test_alternate_goes_pass_by_themselves_and_skip_a_side_that_has_finished():
    pieces = [piece(id, (4 * at + 2, 5), **MOVERS) for at, id in enumerate(["red-1", "red-2", "red-3", "blue-1"])]
    game = begun(*pieces, turn=phases("alternate", "play", actions=2), actions=WAITING)
    assert game.refused("move", "blue-1", path=[(14, 8)]) == "turn"
    game.act("move", "red-1", path=[(2, 8)])
    assert game.refused("move", "red-2", path=[(6, 8)]) == "turn"
    game.act("move", "red-1", path=[(2, 12)])
    assert moment(game) == (1, "play", "blue")
    game.act("pass")
    assert game.refused("move", "red-1", path=[(2, 14)]) == "turn"
    game.act("move", "red-2", path=[(6, 8)])
    assert goes(game, 2) == ["1 play red", "1 play red", "2 play red"]


def test_on_an_open_table_goes_alternate_until_each_side_passes():
    game = begun(turn=phases("alternate", "play"))
    assert goes(game, 2) == ["1 play red", "1 play blue", "1 play red"]
    game.act("pass")
    assert goes(game, 1) == ["1 play blue", "1 play blue"]
    game.act("pass")
    assert moment(game) == (2, "play", "red")


def test_a_bag_has_a_die_for_each_piece_and_loses_that_of_a_casualty():
    pieces = map(piece, ["red-1", "red-2", "blue-1", "blue-2"])
    game = begun(*pieces, turn=phases("bag", "play") + phases("together", "rally"), dice=[3])
    assert [face.label for face in game.asked[0].field.dice[0].faces] == ["Red", "Red", "Blue", "Blue"]
    assert moment(game) == (1, "play", "blue")
    game.act("hand-acted", "blue-1")
    game.act("hand-out", "red-2")
    game.act("next", dice=[1])
    assert [face.label for face in game.asked[0].field.dice[0].faces] == ["Red", "Blue"]
    game.act("next", dice=[1])
    assert goes(game, 1) == ["1 play blue", "1 rally None"]


def test_a_card_names_its_piece_only_to_those_who_know_it_and_the_last_stop_ends_the_phase():
    turn = phases("cards", "play", stops=2) + phases("together", "rally")
    game = begun(piece("red-1"), piece("blue-1", hidden=True), turn=turn, dice=[3, 2])
    assert game["blue-1"].active and moment(game) == (1, "play", "blue")
    assert "Blue-1" in game.told("blue") and "Blue-1" not in game.told("red")
    game.act("next", dice=[2])
    assert goes(game, 1) == ["1 play None", "1 rally None"]


@pytest.mark.parametrize(("until", "lasts"), [("phase-ends", 1), ("turn-ends", 2), ("removed", 3)])
def test_a_status_lapses_when_its_rule_says(until, lasts):
    game = begun(piece("red-1"), turn=phases("together", "move", "fire"), statuses={"down": {"until": until}})
    game.mark("status-down", "red-1")
    held = []
    for _ in range(3):
        held += game["red-1"].statuses
        game.act("next")
    assert len(held) == lasts


def test_a_status_and_a_phase_each_forbid_an_action():
    turn = [{"phase": "halt", "order": "together", "allows": ["wait"]}, {"phase": "march"}]
    pieces = piece("red-1", (2, 2), **MOVERS), piece("blue-1")
    game = begun(*pieces, turn=turn, statuses={"down": {"forbids": ["move"]}}, actions=WAITING)
    assert game.refused("move", "red-1", path=[(2, 4)]) == "turn"
    game.act("next")
    game.mark("status-down", "red-1")
    assert game.refused("move", "red-1", path=[(2, 4)]) == "statuses"


def test_a_report_from_the_real_table_brings_on_its_phase_and_its_go():
    turn = [{"phase": "halt", "allows": ["wait"]}, {"phase": "march"}]
    game = table(piece("red-1"), piece("blue-1", **MOVERS), turn=turn, actions=WAITING)
    game.act("settings", measuring="none")
    game.report("move", "blue-1")
    assert moment(game) == (1, "march", "blue") and game["blue-1"].done == ("move",)


def test_an_attack_out_of_turn_on_a_real_open_table_breaks_no_rule_and_takes_no_go():
    game = begun(piece("red-1"), piece("blue-1"))
    game.act("settings", measuring="none")
    game.report("attack", "blue-1", target="red-1", result="1")
    assert moment(game) == (1, "play", "red") and "Against the rules" not in game.told()


def test_allies_add_their_points_and_win_together():
    game = begun(sides=THREE, scenario={"teams": {"Allies": ["red", "green"]}})
    for side, points in zip(THREE, (2, 4, 3), strict=True):
        game.act("score-points", side=side, points=points)
    game.act("score-now")
    assert game.state.clock.verdict == "Victory to Allies (Red and Green): the points are 5 to 4."
    assert game.state.clock.winner == "green"


def test_allies_hold_an_objective_together_and_pool_a_missions_points():
    places = [{"id": id, "at": at, "radius": 4} for id, at in (("well", (10, 10)), ("barn", (30, 30)))]
    holds = [("red", "well", 2), ("green", "well", 2), ("blue", "barn", 3)]
    objectives = [{"side": side, "hold": place, "points": points} for side, place, points in holds]
    scenario = {"teams": {"Allies": ["red", "green"]}, "places": places, "objectives": objectives}
    pieces = piece("red-1", (9, 10)), piece("green-1", (11, 10)), piece("blue-1", (30, 30))
    game = begun(*pieces, sides=THREE, scenario=scenario)
    game.act("score-now")
    assert game.state.clock.verdict == "Victory to Allies (Red and Green): the points are 4 to 3."


@pytest.mark.parametrize(("actions", "over"), [(WAITING, True), ({}, False)])
def test_the_last_team_standing_wins_only_where_rules_are_enforced(actions, over):
    game = begun(piece("red-1"), piece("blue-1"), actions=actions)
    game.act("hand-out", "blue-1")
    assert (game.state.clock.over, game.state.clock.winner) == (over, "red" if over else None)
