"""Blinds and decoys."""

import pytest

from tests.systems.hollywood.playing import AWAY, HUT, SOUTH, noise, offer, play, terrain
from umpire.systems.hollywood.missions.objectives import VICTORY

BLINDS = {"blinds": "on"}


def blinds(game, audience="axis"):
    return {one.at: one.name for one in game.view(audience).scene.tokens if one.name.startswith("Blind")}


@pytest.mark.rule("hollywood/blinds")
def test_an_unseen_model_is_a_numbered_blind_until_it_is_seen():
    game = play("move", guard=SOUTH, gi=(10, 18), options=BLINDS)
    name = f"Blind {game['gi'].blind}"
    game.act("move", "gi", path=[(10, 19)])
    assert blinds(game)[10, 19] == name and not blinds(game, "allies") and not blinds(game, "umpire")
    assert name.lower() in [chip.text for chip in game.token("gi").chips] and "GI" not in game.told("axis")
    game.game.undo()
    game.act("move", "gi", path=[(10, 21)])
    assert name not in blinds(game).values() and game.token("gi", "axis").at == (10, 21)


@pytest.mark.rule("hollywood/blinds", "hollywood/decoy")
@pytest.mark.parametrize("measuring", ["map", "tape", "none"])
def test_twins_in_which_a_decoy_and_a_model_change_places_look_alike_to_the_axis(measuring):
    def seen(runner, other):
        game = play("move", guard=AWAY, options=BLINDS, measuring=measuring, gi=(1, 50), decoy=(3, 50))
        numbers = sorted(game[id].blind for id in (runner, other))
        game.adjust(runner, at=(10, 30), blind=numbers[0])
        game.adjust(other, at=(20, 30), blind=numbers[1])
        told = len(game.told("axis"))
        game.act("move", runner, path=[(15, 30)]) if measuring == "map" else game.mark("ran", runner)
        assert noise(game) == 1
        return game.view("axis").scene, game.told("axis")[told:]

    assert seen("gi", "decoy") == seen("decoy", "gi")


@pytest.mark.rule("hollywood/decoy")
@pytest.mark.parametrize("path", [[(10, 21)], [(10, 21), (11, 19)]])
def test_a_decoy_that_is_seen_or_glimpsed_is_taken_off(path):
    game = play("move", guard=SOUTH, decoy=(10, 19), options=BLINDS)
    number = game["decoy"].blind
    game.act("move", "decoy", path=path)
    assert "decoy" not in game and f"Blind {number} was a decoy" in game.told("axis")
    assert f"Blind {number}" not in blinds(game).values()


@pytest.mark.rule("hollywood/decoy")
def test_the_alarm_takes_off_every_decoy():
    game = play("move", guard=AWAY, decoy=(10, 19), options=BLINDS)
    game.act("raise-alarm")
    assert "decoy" not in game and not blinds(game)


@pytest.mark.rule("hollywood/decoy")
def test_a_decoy_does_nothing_but_move_and_counts_for_nothing():
    door, captive = terrain("door", (7, 11), (9, 11), hinged=True), {"at": (8, 14), "captive": True}
    mission = {
        "objectives": [{"side": "allies", "reach": "spot", "wins": True}],
        "places": [{"id": "spot", "at": (8, 13)}],
    }
    others = {"agent": (8, 8), "objective": (9, 13), "gi": captive, "car": (30, 30)}
    game = play("move", HUT[0], door, guard=AWAY, decoy=(8, 12), options=BLINDS, scenario=mission, **others)
    assert [offer(game, one, "decoy") for one in ("charge", "shoot", "use-door", "board")] == [None] * 4
    game.act("move", "decoy", path=[(8, 13)])
    assert "objective" in game and "gi" not in game and not game["agent"].spied and not game.state.clock.over
    assert "decoy" not in [one.id for one in VICTORY.fighters(game.state)]
