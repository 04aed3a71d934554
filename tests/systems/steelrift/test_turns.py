from dataclasses import replace

import pytest

from tests.systems.steelrift.arena import arena, duel, hev, model, next_turn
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
