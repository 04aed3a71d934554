"""Doors that figures open, lock and find."""

import re

import pytest

from tests.scripted import Scripted
from tests.systems.hollywood.playing import AWAY, HUT, SIDES, end_turn, noise, offer, play, terrain, to_phase
from umpire.boards.measured.terrain import Terrain
from umpire.systems.hollywood.ground.courses import fault, plot

SEARCHING = {"secret-doors": "on"}


def hut(**door):
    return HUT[0], HUT[1] | {"name": "Hatch", **door}


def hatch(game):
    return next((one for one in game.state.one(Terrain).features if one.name == "Hatch"), None)


def drawn(game, audience):
    return [one.kind for one in game.view(audience).scene.board.shapes if one.name == "Hatch"]


@pytest.mark.rule("hollywood/doors")
def test_a_door_opens_quietly_for_half_a_move_and_the_opener_stays_hidden():
    game = play("move", *hut(hinged=True, shut=True), gi=(8, 12.5), gi2=(9, 12.6), agent=(8, 7), guard=AWAY)
    assert offer(game, "use-door", "gi2") is None and not game["agent"].spied
    assert game.refused("move", "gi", path=[(8, 10)]) == "doors"
    game.act("use-door", "gi")
    assert (hatch(game).shut, noise(game), game["agent"].spied, game["gi"].allowance) == (False, 0, True, 3)
    assert "The Hatch opens." in game.told("axis") and "GI" not in str(game.told("axis"))


@pytest.mark.rule("hollywood/doors")
def test_a_door_is_not_shut_on_a_base_and_a_plain_one_is_not_for_figures():
    assert play("move", *hut(hinged=True), gi=(8, 11.2)).refused("use-door", "gi") == "doors"
    assert offer(play("move", *hut(shut=True), gi=(8, 12)), "use-door", "gi") is None


@pytest.mark.rule("hollywood/locked-doors")
def test_the_side_with_the_key_locks_and_opens_it():
    game = play("move", *hut(key="allies"), gi=(8, 12))
    game.act("use-door", "gi", deed="lock 8,11,0")
    assert drawn(game, "axis") == ["locked-door"]
    game.act("use-door", "gi")
    assert drawn(game, "axis") == ["door"]


@pytest.mark.rule("hollywood/locked-doors")
def test_anyone_else_forces_it_noisily_and_breaks_the_lock():
    game = play("move", *hut(locked=True, key="axis"), gi=(8, 12), guard=AWAY)
    game.act("use-door", "gi", dice=[3])
    assert (hatch(game).locked, noise(game)) == (True, 1)
    game.act("use-door", "gi", dice=[4])
    assert (hatch(game).is_closed, hatch(game).key, hatch(game).is_worked, noise(game)) == (False, None, True, 2)


@pytest.mark.rule("hollywood/secret-doors")
def test_a_secret_door_is_found_by_one_side_and_then_opened_for_all_to_see():
    game = play("move", *hut(secret=True), gi=(8, 13.5), gi2=(9, 13.6), options=SEARCHING)
    assert [drawn(game, one) for one in ("umpire", "allies", "axis")] == [["secret-door"], [], []]
    game.act("search-walls", "gi2", dice=[6])
    game.act("search-walls", "gi", dice=[3])
    assert not drawn(game, "allies")
    game.act("search-walls", "gi", dice=[4])
    assert [drawn(game, one) for one in ("allies", "axis")] == [["secret-door"], []]
    end_turn(game)
    to_phase(game, "move").act("move", "gi", path=[(8, 12)])
    game.act("use-door", "gi")
    assert drawn(game, "axis") == ["door"]


@pytest.mark.rule("hollywood/secret-doors")
@pytest.mark.parametrize("measuring", ["map", "tape", "none"])
def test_twins_with_and_without_a_secret_door_look_alike_to_those_who_have_not_found_it(measuring):
    def played(*features):
        game = play("move", *features, gi=(8, 12), options=SEARCHING, measuring=measuring)
        game.act("search-walls", "gi", dice=[3])
        game.act("move", "gi", path=[(9, 12)])
        return [(game.view(one).json(), game.checklist(one)) for one in ("allies", "everyone")], game

    with_one, game = played(*hut(secret=True, key="axis"))
    assert with_one == played(HUT[0])[0] and drawn(game, "axis") == ["secret-door"]


def test_beside_a_real_table_a_door_is_used_from_anywhere():
    other = terrain("door", (5, 7), (5, 9), hinged=True)
    game = play("move", *hut(hinged=True, shut=True), other, gi=(40, 40), measuring="none")
    game.mark("door", "gi", deed="open 8,11,0")
    assert not hatch(game).shut and [one for one in game.checklist() if "Hatch" in one] == ["Open the Hatch"]


def test_a_secret_door_that_the_umpire_draws_during_play_is_secret_too():
    game = play("move", HUT[0], options=SEARCHING)
    drawn_so_far = [one.model_dump(mode="json") for one in game.state.one(Terrain).features]
    game.adjust("terrain", features=[*drawn_so_far, hut(secret=True)[1]])
    assert drawn(game, "umpire") == ["secret-door"]
    assert "door" not in game.told("allies") + str(game.checklist("allies")) and not drawn(game, "allies")


def test_an_event_opens_a_secret_door():
    events = {"events": [{"when": "turn-begins", "do": {"open": "hatch"}}]}
    assert drawn(play("move", *hut(secret=True), scenario=events), "allies") == ["door"]


def test_a_game_with_no_rules_for_doors_refuses_a_secret_one():
    with pytest.raises(ValueError, match="no figure opens a door"):
        Scripted.of("galilee", {"sides": SIDES, "table": {"width": 20, "height": 20, "features": hut(secret=True)}})


@pytest.mark.parametrize("start", [(8, 13), (10.5, 13)])
@pytest.mark.parametrize(
    ("door", "words"),
    [
        ({"locked": True, "key": "axis"}, "The Hatch is locked. .* choose Force. A die and Strength must make 7"),
        ({"locked": True, "key": "allies"}, "The Hatch is locked. .* has the key"),
        ({"hinged": True, "shut": True}, "The Hatch is shut. .* choose Open"),
        ({"shut": True}, "no figure can open it"),
        ({"secret": True, "locked": True, "key": "axis"}, "^The wall of the .* is in the way.$"),
    ],
)
def test_one_who_cannot_get_in_is_told_of_the_door_unless_it_is_secret(door, words, start):
    game = play("move", *hut(**door), gi=start)
    course = plot(game.state, game["gi"], [(start[0], 9.5)], 6)
    assert re.search(words, str(fault(game.state, game["gi"], course)))
