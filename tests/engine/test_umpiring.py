from dataclasses import replace

import pytest

from tests.toy.installing import act, shoot, told
from umpire.engine.commands.campaigns import result_command
from umpire.engine.commands.running import advance
from umpire.engine.errors import BadInput
from umpire.engine.rules import Attempt, Command
from umpire.engine.rules.driver import Done
from umpire.storage.catalogue.loading import fixture_scenario, load_scenario


@pytest.mark.parametrize(
    ("action", "actor", "args"),
    [
        ("adjust", "ann", {"wounds": 9}),
        ("adjust", "ann", {"id": "eve"}),
        ("adjust", "ann", {"height": 2}),
        ("adjust", "ann", {"side": "green"}),
        ("adjust", "ann", {"at": (float("nan"), 0)}),
        ("adjust", "clock", {"side": "green"}),
        ("add", None, {"profile": "dragon"}),
        ("add", None, {"profile": "rake", "side": "green"}),
        ("sync", "ann", {"at": "here"}),
        ("note", None, {"text": "  "}),
        ("note", None, {"text": "Hello", "to": "green"}),
        ("free-roll", None, {"dice": 101}),
        ("settings", None, {"measuring": "paces"}),
        ("settings", None, {"dusk": "perhaps"}),
    ],
)
def test_bad_input_changes_nothing(game, action, actor, args):
    with pytest.raises(BadInput):
        act(game, action, actor, **args)
    assert game.history.head == 1


def test_adjusting_can_end_the_game_and_undo_plays_on(game):
    act(game, "remove", "bob"), act(game, "adjust", "dan", wounds=2)
    assert game.state.clock.winner == "red" and game.view().offers == ()
    assert act(game, "next").refusal.firm and isinstance(act(game, "note", text="Well played."), Done)
    game.undo(), game.undo()
    assert isinstance(act(game, "next"), Done)


def test_a_piece_is_added_where_it_is_put(game):
    act(game, "add", profile="Marksman", side="Blue", at=(7, 1))
    assert (game.state["extra-blue-1"].kind, game.state["extra-blue-1"].at) == ("marksman", (7, 1))


def test_a_free_roll_and_a_note_reach_only_their_readers(game):
    act(game, "free-roll", dice=3, sides=8, to="red"), act(game, "note", text="Rain.", to="blue")
    total = sum(die.face.value for die in game.log("red")[-1].rolls[0].dice)
    assert told(game, "red") == [f"Free roll of 3d8: {total}."] and told(game, "blue") == ["Rain."]


def test_an_option_changes_the_rules_from_then_on(game):
    act(game, "settings", dusk="yes")
    shoot(game, "ann", "bob", 4)
    assert told(game, "blue") == ["Dusk: Yes.", "Ann fires at Bob: miss."]


def test_last_turn_ends_the_game_with_this_turn(game):
    act(game, "last-turn"), act(game, "next")
    assert game.state.clock.over and game.state.clock.turn == 1


def test_a_campaign_counts_a_game_once():
    feud = load_scenario("toy-campaign/feud").start()
    campaign = feud.system.campaign
    duel = fixture_scenario(feud.system, campaign.fixtures(feud.state)[0]).start()
    assert duel.state.clock.last_turn == 2
    act(duel, "score-now")
    summary = campaign.summarise(duel.state)
    assert isinstance(feud.act(result_command("duel-1", "first", summary)), Done)
    assert "already counted" in feud.act(result_command("duel-2", "first", summary)).refusal.reason
    assert "no longer waiting" in feud.act(result_command("duel-1", "second", summary)).refusal.reason
    assert feud.state["honour"].wins == 1
    feud.undo()
    assert isinstance(feud.act(result_command("duel-1", "first", summary)), Done)


def test_a_system_can_refuse_an_adjustment(game):
    def vet(state, was, now):
        raise BadInput(f"{was.name} cannot become {now.name}.")

    with pytest.raises(BadInput, match="Ann cannot become Eve"):
        advance(replace(game.system, vet=vet), game.state, Attempt(Command("adjust", "ann", {"name": "Eve"})), None)
