"""What a scenario leaves unsaid, and what may be done before the first turn."""

import pytest

from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre
from umpire.engine.errors import BadInput
from umpire.systems.falklands.pieces import Marker


@pytest.mark.rule("falklands/victory")
def test_the_first_side_attacks_unless_the_scenario_says_otherwise():
    assert fight(scenario={"attacker": None}).state.clock.side == "british"


@pytest.mark.rule("falklands/air-strike")
def test_in_a_game_with_no_last_turn_a_plane_strikes_for_ninety_nine_turns():
    assert fight(h="harrier -", scenario={"turns": None}, start=None)["h"].strikes == tuple(range(1, 100))


@pytest.mark.rule("falklands/air-strike")
def test_a_plane_keeps_the_turns_that_its_scenario_gives_it():
    game = fight(scenario={"pieces": [{"id": "h", "profile": "harrier", "strikes": [2]}]}, start=None)
    assert game["h"].strikes == (2,)


@pytest.mark.rule("falklands/transport")
def test_a_passenger_who_is_also_given_a_hex_starts_aboard():
    game = fight(s="scorpion C1", m="medic C1 aboard=s", start=None)
    assert (game["m"].hex, game["m"].carrier) == (None, "s")


def test_a_marker_is_named_for_its_kind_unless_it_is_given_a_name():
    game = fight(hulk="wreck C1", start=None)
    game.act("add", profile="smoke", at=centre("C4"))
    assert {one.name for one in game.state.all(Marker)} == {"hulk", "Smoke"}


@pytest.mark.rule("falklands/barrage")
def test_a_fire_mission_may_be_of_firepower_ninety_nine():
    game = fight(start=None)
    game.adjust("headquarters-british", missions=[0, 99])
    assert game["headquarters-british"].missions == (0, 99)


def test_the_attacker_must_be_one_of_the_scenarios_sides():
    with pytest.raises(BadInput, match="'argentine' cannot be a side"):
        fight(first="argentine", scenario={"sides": [{"id": "british", "name": "B"}], "pieces": []})


@pytest.mark.rule("falklands/scenario-maps")
def test_a_vehicle_that_is_out_is_not_set_up():
    game = fight(s="scorpion C1", start=None)
    game.adjust("s", out=True)
    assert not {"deploy", "face", "hatches", "turret"} & game.actions("s")
