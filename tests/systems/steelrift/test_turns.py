from dataclasses import replace

import pytest

from tests.scripted import Each
from tests.systems.steelrift.arena import arena, asked, duel, hev, model, next_turn, offered, square
from umpire.engine.rules import Command
from umpire.engine.state import EVERYONE


def exhausted(*kit, **more):
    """Blue has nothing left to activate, red has `r`, and it is blue's go."""
    game = duel(*kit, **{"b-spare": None}, **more)
    game.act("hold", "b")
    game.act("hold", "r-spare")
    return game


def points(game):
    return [game["battle"].victory_points.get(side, 0) for side in ("blue", "red")]


@pytest.mark.rule("steelrift/initiative")
def test_ties_are_rolled_again_and_the_winner_chooses():
    game = arena(start=False)
    game.act("start", dice=[3, 3, 2, 5], first="blue")
    assert game.state.clock.side == "blue" and "goes to Red" in game.told()


@pytest.mark.rule("steelrift/alternate-activations")
def test_goes_alternate_until_nobody_has_a_unit_left():
    game = duel(b2=model("rifle-squad", (3, 3)))
    assert game.refused("hold", "r") == "alternate-activations"
    for id in ("b", "r", "b-spare"):
        game.act("hold", id)
    assert game.state.clock.side == "red"
    game.act("hold", "r-spare")
    assert (game.state.clock.phase, game.state.clock.side) == ("end-of-turn", None)


@pytest.mark.rule("steelrift/alternate-activations")
def test_a_side_with_no_unit_left_may_pass():
    game = exhausted()
    game.act("pass")
    assert game.state.clock.side == "red"


@pytest.mark.rule("steelrift/two-orders")
def test_a_unit_takes_two_different_orders():
    game = duel()
    game.act("move", "b", path=[(18, 22)])
    assert game.refused("move", "b", path=[(18, 20)]) == "two-orders"
    assert game.refused("hold", "b-spare") == "alternate-activations"
    game.act("lock-on", "b", target="r")
    assert game["b"].activated and game.state.clock.side == "red"


@pytest.mark.rule("steelrift/redlining")
def test_redlining_buys_one_order_for_one_structure():
    game = exhausted()
    game.act("redline", "b")
    game.act("move", "b", path=[(18, 22)])
    assert (game["b"].structure, game["b"].redline, game.state.clock.side) == (5, True, "red")


@pytest.mark.rule("steelrift/redlining")
def test_redlining_needs_structure_and_no_unit_left():
    game = exhausted()
    game.adjust("b", structure=1)
    assert game.refused("redline", "b") == "redlining"
    game = duel()
    game.act("hold", "b")
    game.act("hold", "r")
    assert game.refused("redline", "b") == "redlining"


@pytest.mark.rule("steelrift/heavy-reactor")
@pytest.mark.parametrize(("die", "structure"), [(4, 6), (3, 5)])
def test_a_heavy_reactor_may_prevent_the_loss(die, structure):
    game = exhausted("heavy-reactor")
    game.act("redline", "b", dice=[die])
    assert game["b"].structure == structure


@pytest.mark.rule("steelrift/end-of-turn")
@pytest.mark.parametrize("lingers", [False, True])
def test_markers_clear_at_the_end_of_the_turn_unless_redline_lingers(lingers):
    game = exhausted(scenario={"options": {"redline-lingers": str(lingers)}})
    game.act("redline", "b")
    next_turn(game)
    assert (game["b"].activated, game["b"].redline) == (False, lingers)
    game.act("hold", "b")
    assert not game["b"].redline


@pytest.mark.rule("steelrift/deployment")
def test_units_deploy_in_their_zones_and_support_six_inches_deeper():
    game = arena(start=False, b=hev((18, 33)), b2=model("pyro", (9, 33)))
    game.act("deploy", "b", path=[(18, 30)])
    game.act("deploy", "b2", path=[(9, 24)])
    assert (
        game.refused("deploy", "b", path=[(18, 29.5)]) == game.refused("deploy", "b2", path=[(9, 23)]) == "deployment"
    )
    corners = arena(start=False, scenario={"deployment": "corners"})
    corners.act("deploy", "r-spare", path=[(28, 8)])
    assert corners.refused("deploy", "r-spare", path=[(27, 9)]) == "deployment"


@pytest.mark.rule("steelrift/deployment")
def test_the_loser_of_the_roll_off_deploys_first():
    game = arena(start=False)
    game.act("deployment-roll", dice=[5, 2])
    assert game.refused("deploy", "b-spare", path=[(9, 33)]) == "deployment"
    game.act("deploy", "r-spare", path=[(9, 3)])
    game.act("deploy", "b-spare", path=[(9, 33)])


@pytest.mark.rule("steelrift/missions")
def test_attrition_scores_from_turn_two():
    game = duel()
    game.adjust("r", structure=0)
    next_turn(game)
    assert points(game) == [0, 0]
    next_turn(game)
    assert points(game) == [1, 0]


@pytest.mark.rule("steelrift/missions")
@pytest.mark.parametrize(
    ("mission", "blue", "red", "scored"),
    [
        ("hold-the-centre", (18, 24), (18, 11.9), [1, 0]),
        ("hold-the-centre", (18, 24), (18, 12), [0, 0]),
        ("quadrants", (18, 24), (10, 10), [0, 1]),
        ("quadrants", (19, 24), (10, 10), [0, 0]),
    ],
)
def test_ground_is_held_by_a_units_centre(mission, blue, red, scored):
    game = arena(b=hev(blue), r=hev(red), scenario={"mission": mission})
    next_turn(game)
    next_turn(game)
    assert points(game) == scored


@pytest.mark.rule("steelrift/game-end")
def test_five_turns_decide_it_and_level_points_draw():
    for losses, winner in ((6, None), (0, "blue")):
        game = duel()
        game.adjust("r", structure=losses)
        for _ in range(4):
            next_turn(game)
        next_turn(game, dice=())
        assert (game.state.clock.over, game.state.clock.winner) == (True, winner)


@pytest.mark.rule("steelrift/game-end")
def test_conceding_or_losing_the_last_hev_loses_at_once():
    game = duel()
    game.act("concede", side="blue")
    assert game.state.clock.winner == "red"
    game = duel("howitzer", gap=3, **{"b-spare": None, "r-spare": None})
    for id in "br":
        game.adjust(id, armour=0, structure=1)
    game.act("engage", "b", target="r", dice=[1, 1])
    assert (game.state.clock.over, game.state.clock.winner) == (True, None)


@pytest.mark.rule("steelrift/secrets")
def test_a_game_hides_nothing():
    game = duel(b2=model("mine", (9, 9)))
    scene = game.view(EVERYONE).scene
    assert game.view("red").scene == scene == replace(game.view().scene, hint=scene.hint)


def test_only_the_umpires_hint_speaks_of_the_mouse():
    for game in (arena(start=False), arena()):
        assert "drag" in game.view().scene.hint.lower() and "drag" not in game.view("blue").scene.hint.lower()


def test_a_side_deploys_its_own_units_and_mines():
    game = arena(start=False, b=model("mine", (9, 20)))
    offered = {(offer.action, offer.actor) for offer in game.view("blue").offers}
    assert offered == {("deploy", "b-spare"), ("deploy-facing", "b-spare"), ("place-mine", "b")}
    game.game.act(Command("deploy", "b-spare"))
    hints = game.view("blue").prompt.field.hints
    assert hints and all(y >= 30 for _, y in hints)


def test_nobody_is_still_to_act_once_the_game_is_over():
    game = duel()
    game.act("concede", side="red")
    assert not any(token.ready for token in game.view().scene.tokens)


@pytest.mark.rule("steelrift/alternate-activations")
def test_the_clocks_buttons_follow_the_game():
    game = arena(start=False)
    assert offered(game, "clock") >= {"start", "deployment-roll"} and not offered(game, "clock") & {
        "end-turn",
        "concede",
    }
    game = duel(**{"b-spare": None})
    buttons = {"start", "deployment-roll", "end-activation", "pass", "end-turn"}
    assert offered(game, "clock") & buttons == {"end-turn"}
    game.act("lock-on", "b", target="r")
    assert offered(game, "clock") & buttons == {"end-turn", "end-activation"} and "hold" not in offered(game, "b")
    game.act("end-activation")
    game.act("hold", "r")
    assert offered(game, "clock") & buttons == {"end-turn", "pass"}
    assert offered(game, "b") & {"hold", "redline"} == {"redline"} and "redline" not in offered(game, "r-spare")
    game.act("redline", "b")
    assert "pass" not in offered(game, "clock") and "redline" not in offered(game, "b")


@pytest.mark.rule("steelrift/alternate-activations")
def test_a_side_that_could_only_pass_is_passed_over_and_nobody_acts_once_the_turn_is_over():
    game = duel(**{"b-spare": None}, b2=model("pyro", (9, 30)), r2=hev((9, 9)), r3=hev((5, 5)))
    game.adjust("b", redline=True)
    for id in ("b", "r", "b2", "r2", "r3", "r-spare"):
        game.act("hold", id)
    assert "redline" not in offered(game, "b2") and "pass" not in offered(game, "clock")
    assert game.refused("lock-on", "b", target="r") == "alternate-activations"
    next_turn(game)
    assert "declare" not in asked(game) and game.state.clock.turn == 2


@pytest.mark.rule("steelrift/two-orders")
def test_a_unit_activates_once_and_the_umpire_may_allow_another_to_cut_in():
    game = duel()
    game.act("hold", "b")
    game.act("lock-on", "r", target="b")
    assert game.refused("hold", "r-spare") == game.refused("turn", "r-spare") == "alternate-activations"
    game.act("lock-on", "b-spare", target="r", allow=["alternate-activations"])
    assert game["r"].activated and game.state.clock.side == "blue"
    game.act("end-activation")
    assert game.refused("lock-on", "r", target="b") == "two-orders"


@pytest.mark.rule("steelrift/end-of-turn")
def test_ending_a_turn_early_asks_first_and_closes_the_activation():
    game = duel("laser", scenario={"options": {"redline-lingers": "true"}})
    game.act("engage", "b", target="r", dice=[6, 6])
    next_turn(game)
    assert "declare" in asked(game) and game["b"].redline and not game["r"].redline and "activation" not in game


@pytest.mark.rule("steelrift/end-of-turn")
def test_a_marker_outlasts_an_activation_in_the_turn_that_brought_it():
    for lingers in ("true", "false"):
        game = duel("particle-cannon", scenario={"options": {"redline-lingers": lingers}})
        game.act("engage", "b", target="r", dice=[1, 6, 6, 6, 5])
        game.act("end-activation")
        game.act("hold", "r")
        assert game["r"].redline


@pytest.mark.rule("steelrift/redlining")
def test_an_hev_with_two_structure_may_redline_but_only_on_its_sides_go():
    game = exhausted(r2=hev((9, 9)))
    game.adjust("b", structure=2)
    game.act("pass")
    assert game.refused("redline", "b") == "alternate-activations"
    game.act("hold", "r")
    game.act("redline", "b")
    assert game["b"].structure == 1


def test_the_go_moves_on_when_the_umpire_takes_away_the_unit_that_had_it():
    game = duel()
    game.act("lock-on", "b", target="r")
    game.act("remove", "b")
    assert "activation" not in game and game.state.clock.side == "red"
    game.adjust("clock", side=None)
    assert game.state.clock.side == "blue"
    for id in ("b-spare", "r", "r-spare"):
        game.adjust(id, activated=True)
    assert game.state.clock.phase == "end-of-turn"


@pytest.mark.rule("steelrift/game-end")
def test_a_last_hev_that_burns_out_as_its_activation_ends_loses_the_game():
    game = duel("laser", **{"b-spare": None})
    game.act("engage", "b", target="r", dice=[6, 6])
    game.adjust("b", redline=True, structure=1)
    assert game.state.clock.winner == "red"


@pytest.mark.rule("steelrift/game-end")
def test_support_keeps_a_side_in_the_game_only_if_it_never_had_an_hev():
    game = arena(b=model("pyro", (9, 30)), r=model("pyro", (9, 9)), **{"r-spare": None})
    assert not game.state.clock.over
    game.act("lock-on", "b", target="r")
    game.adjust("b-spare", structure=0)
    assert game.state.clock.winner == "red" and "activation" not in game


@pytest.mark.rule("steelrift/game-end")
def test_the_game_stops_at_the_shot_that_wins_it():
    game = duel("missiles", "missiles", r2=model("pyro", (25, 14)), **{"r-spare": None})
    game.adjust("r", armour=0, structure=1)
    game.act("split-fire", "b", target=Each("r", "r2"), return_fire=Each(False, True), dice=[1] * 4)
    assert game.state.clock.winner == "blue" and game["b"].fired == {"missiles": 1} and not game["r2"].activated


@pytest.mark.rule("steelrift/missions")
def test_points_add_up_and_scoring_now_counts_the_turn_in_hand():
    game = duel()
    game.adjust("r", structure=0)
    next_turn(game)
    next_turn(game)
    game.act("score-now")
    assert points(game) == [2, 0] and game.state.clock.winner == "blue"


@pytest.mark.rule("steelrift/missions")
def test_a_quarter_goes_to_the_greater_total_tonnage():
    blues = {"b": hev((19, 17), "light"), "b2": hev((30, 9), "light"), "b3": hev((18.5, 18.5), "light")}
    game = arena(**blues, r=hev((10, 10)), r2=hev((10, 18)), scenario={"mission": "quadrants"})
    assert [row[2] for row in game.view().scene.sheets[0].rows] == ["3", "1"]


@pytest.mark.rule("steelrift/missions")
def test_with_no_positions_the_umpire_says_who_leads():
    game = duel(scenario={"mission": "hold-the-centre"})
    game.act("settings", measuring="none")
    next_turn(game)
    next_turn(game)
    assert points(game) == [0, 0] and "0 to 0" in game.told() and "review" in asked(game)
    game.act("end-turn", hold_the_centre=Each(0, 30), dice=[6, 1])
    assert points(game) == [0, 1]


@pytest.mark.rule("steelrift/deployment")
def test_bases_deploy_clear_of_each_other_and_a_squadron_with_its_leader():
    game = arena(start=False, b=model("pyro", (9, 33)), b2=model("pyro", (11, 33)))
    assert game.refused("deploy", "b-spare", path=[(9, 33)]) == "deployment"
    assert game.refused("deploy", "b2", path=[(14, 33)]) == "squadron"
    game.act("deploy", "b", path=[(20, 30)])
    assert game["b2"].at == (22, 30)
    assert (offered(game, "b"), offered(game, "b2")) == ({"deploy"}, {"deploy", "lead"})
    game.act("lead", "b2")
    game.act("deploy", "b", path=[(19, 30)])
    assert (game["b"].leader, game["b2"].leader, game["b2"].at) == (False, True, (22, 30))
    game.act("deploy-facing", "b-spare", facing=45)
    game.act("settings", measuring="tape")
    assert game["b-spare"].facing == 45 and game.refused("deploy", "b-spare", path=[(-1, 33)]) == "deployment"
    game.act("start", dice=[6, 1])
    assert not offered(game, "b") & {"deploy", "lead"} and "deploy-facing" not in offered(game, "b-spare")


@pytest.mark.rule("steelrift/deployment")
def test_the_sides_place_a_unit_each_in_turn_until_one_has_none_left():
    game = arena(start=False, b=model("pyro", (9, 33)), b2=model("pyro", (11, 33)), b3=hev((20, 33)))
    game.act("deployment-roll", dice=[1, 2])
    assert "deployment-roll" not in offered(game, "clock")
    turns = []
    for id in ("b", "b2", "r-spare", "b3", "b-spare"):
        game.act("deploy", id, path=[game[id].at])
        turns.append(game.state.clock.side)
    assert turns == ["red", "red", "blue", "blue", None] and "deployment-roll" not in offered(game, "clock")


@pytest.mark.rule("steelrift/deployment")
@pytest.mark.parametrize(
    ("deployment", "places"),
    [
        ("edges", [(18, 33, 0), (14, 33, 0), (21, 27, None), (19, 27, None), (18, 3, 180)]),
        ("corners", [(7, 29, 45), (7, 33, 45), (13, 26, None), (11, 26, None), (29, 7, 225)]),
    ],
)
def test_units_with_no_place_start_spread_about_the_middle_of_their_zone_facing_in(deployment, places):
    units = {"b": hev(None), "b2": hev(None), "b3": model("pyro"), "b4": model("pyro"), "r": hev(None)}
    game = arena(start=False, scenario={"deployment": deployment}, **units)
    assert [(*game[id].at, game[id].facing) for id in units] == places


@pytest.mark.rule("steelrift/deployment")
def test_a_table_may_give_a_side_its_own_zone():
    game = arena(square("zone", 18, 18) | {"side": "blue"}, square("woods", 9, 9) | {"side": "red"}, start=False)
    assert game.refused("deploy", "b-spare", path=[(9, 33)]) == game.refused("deploy", "r-spare", path=[(9, 9)])
    game.act("deploy", "b-spare", path=[(18, 18)])
    game.act("deploy", "r-spare", path=[(1, 1)])
    assert game.refused("deploy", "r-spare", path=[(1, 6.1)]) == "deployment"


@pytest.mark.rule("steelrift/campaign-agendas")
def test_a_campaign_game_notes_the_agendas_that_each_side_met():
    game = arena(
        b=hev((18, 5)), b2=model("pyro", (18, 18)), r=hev((9, 9)), r2=model("pyro", (9, 33)), scenario={"agendas": True}
    )
    game.adjust("r", structure=0, killer="b2")
    game.adjust("b-spare", structure=0, killer="r-spare", killed_by="smash")
    game.act("concede", side="red")
    assert game["battle"].feats == {
        "blue": ("breakthrough", "ground-taken", "combined-arms"),
        "red": ("close-quarters",),
    }
    assert game["battle"].conceded == "red"
    assert "take-force" not in offered(arena(start=False, scenario={"agendas": True}), "blue") | offered(
        arena(), "blue"
    )


@pytest.mark.rule("steelrift/initiative")
def test_the_winner_may_give_the_enemy_the_first_go():
    game = arena(start=False)
    game.act("start", dice=[6, 1], first="red")
    assert game.state.clock.side == "red"


@pytest.mark.rule("steelrift/alternate-activations")
def test_an_activation_allowed_out_of_turn_takes_the_go():
    game = duel()
    game.act("lock-on", "r", target="b", allow=["alternate-activations"])
    assert game.state.clock.side == "red"


@pytest.mark.rule("steelrift/alternate-activations")
def test_a_model_with_no_side_is_not_waited_for():
    game = duel(**{"b-spare": None})
    game.adjust("r", side=None)
    game.act("hold", "b")
    game.act("hold", "r-spare")
    assert game.state.clock.phase == "end-of-turn"


@pytest.mark.rule("steelrift/missions")
def test_a_squadron_stands_where_its_leader_does():
    pyros = {"b": model("pyro", (18, 25)), "b2": model("pyro", (18, 23), leader=True)}
    game = arena(**pyros, scenario={"mission": "hold-the-centre"})
    assert [row[2] for row in game.view().scene.sheets[0].rows] == ["10", "0"]


@pytest.mark.rule("steelrift/campaign-agendas")
def test_neither_an_hevs_kill_nor_the_enemys_own_splash_is_combined_arms():
    game = duel(r2=hev((9, 9)), r3=model("pyro", (5, 5)), scenario={"agendas": True})
    game.adjust("r", structure=0, killer="b")
    game.adjust("r2", structure=0, killer="r3")
    game.adjust("b", at=(18, 30))
    game.act("score-now")
    assert game["battle"].feats == {"blue": (), "red": ()}


@pytest.mark.rule("steelrift/deployment")
@pytest.mark.parametrize(
    ("deployment", "id", "inside", "outside"),
    [
        ("corners", "b-spare", [(0.1, 24.1), (11.9, 35.9)], (0.1, 23.9)),
        ("corners", "r-spare", [(24.1, 0.1), (35.9, 11.9)], (35.9, 12.1)),
        ("edges", "b-spare", [(0.1, 30.1), (35.9, 35.9)], (0.1, 29.9)),
        ("edges", "r-spare", [(0.1, 0.1), (35.9, 5.9)], (0.1, 6.1)),
    ],
)
def test_a_zone_runs_right_up_to_the_tables_edges(deployment, id, inside, outside):
    game = arena(start=False, scenario={"deployment": deployment})
    game.adjust(id, base=0.1)
    for point in inside:
        game.act("deploy", id, path=[point])
    assert game.refused("deploy", id, path=[outside]) == "deployment"


@pytest.mark.rule("steelrift/deployment")
def test_units_crowd_together_in_a_zone_with_no_elbow_room():
    zone = {"kind": "zone", "side": "blue", "points": [(0, 0), (3, 1)]}
    game = arena(zone, start=False, b=hev(None), b2=hev(None))
    assert {game["b"].at, game["b2"].at} == {(1, 1), (3, 1)}
