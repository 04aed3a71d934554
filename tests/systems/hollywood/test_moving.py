import pytest

from tests.systems.hollywood.playing import across, noise, play, terrain, to_phase


@pytest.mark.rule("hollywood/turn-order")
@pytest.mark.rule("hollywood/drop")
def test_the_side_with_the_drop_goes_first_and_a_tie_passes_it_over():
    game = play("drop", gi=(10, 30), agent=(10, 10))
    game.adjust("round", drop=None)
    game.act("roll-drop", dice=[3, 3, 2, 5])
    assert game.refused("move", "gi", path=[(10, 28)]) == "turn-order"
    order = []
    while game["clock"].phase != "drop":
        order.append((game["clock"].phase, game["clock"].side))
        game.act("next-phase")
    assert order == [("move", "axis"), ("move", "allies"), ("shoot", "axis"), ("shoot", "allies")]
    game.act("roll-drop", dice=[4, 4])
    assert (game["clock"].turn, game["round"].drop) == (2, "allies")


@pytest.mark.rule("hollywood/move")
@pytest.mark.rule("hollywood/scout")
def test_difficult_ground_costs_double_except_for_a_scout():
    game = play("move", terrain("woods", (0, 0), (30, 18)), gi=(10, 20), daria=(20, 20))
    assert game.refused("move", "gi", path=[(10, 15.5)]) == "move"
    game.act("move", "gi", path=[(10, 16)])
    game.act("move", "daria", path=[(20, 14)])
    assert game.refused("move", "gi", path=[(10, 16.1)]) == "move"


@pytest.mark.rule("hollywood/move")
def test_a_move_goes_round_a_base_and_cannot_end_on_one():
    game = play("move", gi=(10, 20), gi2=(10, 17))
    assert game.refused("move", "gi", path=[(10, 17.3)]) == "move"
    assert game.refused("move", "gi", path=[(10, 14)]) == "move"
    game.act("move", "gi", path=[(10, 15)])
    assert game["gi"].spent > 5 / 6


@pytest.mark.rule("hollywood/heavy-armour")
def test_heavy_armour_moves_four_inches():
    game = play("move", side="axis", baron=(10, 10))
    assert game.refused("move", "baron", path=[(10, 14.5)]) == "heavy-armour"
    game.act("move", "baron", path=[(10, 14)])


@pytest.mark.rule("hollywood/control-zone")
def test_only_a_charge_enters_a_control_zone():
    game = play("move", gi=(10, 14), gi2=(11.5, 10), agent=(10, 10))
    assert game.refused("move", "gi", path=[(10, 11.5)]) == "control-zone"
    assert game.refused("move", "gi2", path=[(11.1, 10)]) == "control-zone"
    game.act("move", "gi2", path=[(14, 10)])
    game.adjust("agent", prone=True)
    game.act("move", "gi", path=[(10, 11.5)])


@pytest.mark.rule("hollywood/charge")
def test_a_charge_needs_sight_and_ties_both_models_down():
    game = play("move", terrain("wall", (9, 12), (11, 12)), gi=(10, 13), gi2=(14, 10), agent=(10, 10))
    assert game.refused("charge", "gi", target="agent") == "charge"
    game.act("charge", "gi2", target="agent")
    assert game["gi2"].at == pytest.approx((11, 10), abs=0.05)
    assert to_phase(game, "move", "axis").refused("move", "agent", path=[(10, 8)]) == "charge"
    assert to_phase(game, "shoot", "axis").refused("shoot", "agent", target="gi2") == "charge"


@pytest.mark.rule("hollywood/jump")
@pytest.mark.parametrize(("die", "y"), [(1, 18.5), (3, 17.45), (6, 15)])
def test_a_jump_stops_short_stops_beyond_or_carries_on(die, y):
    game = play("move", across("hedge", 18), gi=(10, 20))
    game.act("move", "gi", path=[(10, 15)], dice=[die])
    assert game["gi"].at[1] == pytest.approx(y)


@pytest.mark.rule("hollywood/nimble")
@pytest.mark.rule("hollywood/dice")
def test_a_nimble_model_rolls_a_jump_again_but_only_once():
    game = play("move", across("hedge", 18), cap=(10, 20))
    game.act("move", "cap", path=[(10, 15)], dice=[1, 1])
    assert game["cap"].at[1] > 18


@pytest.mark.rule("hollywood/climb")
@pytest.mark.rule("hollywood/fall")
def test_a_climb_costs_double_its_height_and_a_fall_hurts():
    game = play("move", across("wall", 18, height=2.5), gi=(10, 18.5), gi2=(20, 18.5))
    assert game.refused("move", "gi", path=[(10, 15.5)]) == "move"
    game.act("move", "gi", path=[(10, 17.4)], dice=[2])
    game.act("move", "gi2", path=[(20, 17.4)], dice=[1, 3, 3])
    assert game["gi"].at[1] < 18 < game["gi2"].at[1]
    assert game["gi2"].prone


@pytest.mark.rule("hollywood/prone")
def test_lying_down_takes_half_a_move_and_leaves_a_crawl():
    game = play("move", gi=(10, 20), agent=(10, 10))
    game.act("posture", "gi")
    assert game.refused("posture", "gi") == game.refused("move", "gi", path=[(10, 18)]) == "prone"
    assert to_phase(game, "shoot").refused("shoot", "gi", target="agent") == "prone"


@pytest.mark.rule("hollywood/table-edge")
def test_nobody_walks_off_and_a_late_arrival_cannot_charge():
    game = play("drop", gi={"arrives": 1}, gi2=(1, 20), agent=(30, 56))
    game.act("roll-drop", dice=[6, 1])
    assert game.refused("move", "gi2", path=[(-1, 20)]) == game.refused("charge", "gi", target="agent") == "table-edge"


@pytest.mark.rule("hollywood/lobotomised")
def test_the_lobotomised_test_before_they_act():
    game = play("move", side="axis", experiment=(10, 10), gi=(10, 15))
    game.act("move", "experiment", path=[(10, 12)], dice=[1, 1])
    assert game["experiment"].at == (10, 10)
    assert to_phase(game, "shoot", "axis").refused("shoot", "experiment", target="gi") == "lobotomised"


def test_by_tape_no_move_is_too_long_and_running_is_declared():
    game = play("move", gi=(10, 40), gi2=(20, 40), guard={"at": (10, 5), "facing": 0})
    game.act("settings", measuring="tape")
    game.act("move", "gi", path=[(10, 20)])
    assert (game["gi"].at, noise(game)) == ((10, 20), 0)
    game.act("move", "gi2", path=[(20, 39)], pace="run")
    assert noise(game) == 1
