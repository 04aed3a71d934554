"""When an impulse ends by itself, whom a leader reaches, and who holds an objective that nobody is watching."""

import pytest

from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command


@pytest.mark.rule("falklands/impulses")
@pytest.mark.parametrize(("hex", "side"), [("C4", "british"), ("C5", "argentine")])
def test_an_impulse_stays_open_for_the_last_movement_point(hex, side):
    game = fight(p="para-squad C1")
    game.move("p", hex)
    assert game.state.clock.side == side


@pytest.mark.rule("falklands/impulses")
@pytest.mark.rule("falklands/shaken")
def test_a_shaken_man_who_cannot_move_keeps_no_impulse_open():
    game = fight(p="para-squad C1", s="sniper C1 shaken", start=[6, 6])
    game.move("p", "C5")
    assert game.state.clock.side == "argentine"


@pytest.mark.rule("falklands/impulses")
@pytest.mark.rule("falklands/spotting-attempt")
def test_an_impulse_that_began_with_a_search_ends_when_its_hex_is_done():
    game = fight("brush E5", p="para-squad C1", q="para-squad E1")
    game.act("spot", "q", hex="E5", dice=[6])
    assert game.state.clock.side == "british"
    game.move("p", "C5")
    assert game.state.clock.side == "argentine"


@pytest.mark.rule("falklands/impulses")
def test_an_impulse_ends_when_its_only_unit_is_lost():
    game = fight(p="para-half-squad C1", m="mines:argentine C2 firepower=20")
    game.move("p", "C2", dice=[6, 1, 6])
    assert game["p"].out and game.state.clock.side == "argentine"


@pytest.mark.rule("falklands/impulses")
def test_the_last_shot_of_the_battle_hands_no_impulse_over():
    game = fight(p="para-squad C1", a="army-squad C4")
    game.act("remove", "argentine-last")
    game.act("record", "p", target="a", result="eliminated")
    assert game.state.clock.winner == "british" and game.state.clock.side != "argentine"


@pytest.mark.rule("falklands/action-markers")
@pytest.mark.rule("falklands/assault-move")
def test_an_assault_move_with_points_to_spare_is_not_marked_moved():
    game = fight(p="para-squad C1")
    game.move("p", "C2", action="assault-move")
    game.act("end-impulse")
    assert (game["p"].assault_move, game["p"].moved) == (True, False)


@pytest.mark.rule("falklands/leader-activation")
@pytest.mark.rule("falklands/melee-locked")
def test_a_leader_who_is_locked_in_melee_passes_no_activation_on():
    game = fight(lt="lieutenant C1", s="sergeant C2", a="army-squad C2", p="para-squad C3")
    game.act("activate", "lt")
    assert game["s"].activated and not game["p"].activated


@pytest.mark.rule("falklands/leader-activation")
@pytest.mark.rule("falklands/formations")
def test_a_leader_with_only_strangers_beside_him_has_nobody_to_activate():
    game = fight(p="para-squad C1", lt="lieutenant C1", g="gurkha-squad C2")
    assert game.game.act(Command("activate", "lt")).refusal.reason.startswith("None of his men")


@pytest.mark.rule("falklands/scenario-maps")
@pytest.mark.rule("falklands/transport")
def test_a_passenger_is_offered_only_another_carrier_or_his_zone():
    game = fight("zone C1-C3 side=british", s="scorpion C2", m="medic - aboard=s", start=None)
    assert game.prompt("deploy", "m").field.origin == centre("C1")
    game.game.cancel()
    game.act("embark", "m")
    assert game.offered("carrier") == [["british-lift"]]


@pytest.mark.rule("falklands/medics")
@pytest.mark.rule("falklands/melee-locked")
def test_a_medic_heals_no_wound_in_a_melee():
    game = fight(m="medic C1", lt="sergeant C1", a="army-squad C1")
    game.adjust("lt", wounded=True)
    game.next_turn()
    assert game["lt"].wounded


@pytest.mark.rule("falklands/victory")
@pytest.mark.rule("falklands/hidden-reports")
def test_an_objective_that_was_lost_unseen_is_retaken_with_only_the_umpire_told():
    game = fight("building C3", p="para-squad C3", a="army-squad C9", scenario={"objectives": "C3"})
    game.adjust("p", hex="H14")
    game.adjust("a", hex="C3")
    assert game["objective-c3"].holder == "argentine" and "The Argentines hold C3" in game.told()
    assert "Argentines hold" not in game.told("british") + game.told("argentine")


@pytest.mark.rule("falklands/turn-sequence")
def test_an_entry_that_a_unit_could_never_make_rolls_no_initiative():
    game = fight(g="gurkha-squad C1", a="army-squad C4")
    game.act("end-turn")
    assert game.game.act(Command("gun", "g", {"target": "a"}, reported=True)).refusal.firm
    assert game.state.clock.phase == "initiative"
