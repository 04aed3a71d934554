"""What the umpire and the players are told of a game from a file."""

import pytest

from tests.language.actions.games import TABLE, odds_of, piece, playing, system_with
from umpire.engine.errors import BadInput
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.rules import Command
from umpire.engine.state import UMPIRE
from umpire.host.results import latest_results

FIGHT = """
actions:
  fight:
    target: enemy
    require: {range <= 1: Too far.}
    steps:
      - {roll: blows, dice: actor.models / 2, at-least: 4}
      - {roll: replies, dice: 2, at-least: 4 + target.leader, by: target}
      - {lose: {wounds: blows}}
      - {if: replies > blows, do: beaten, swap: yes}
      - {lose: {wounds: replies}, who: actor}
  charge: {target: enemy, steps: {advance: 4}}
outcomes: {beaten: {retreat: 3}}
"""
CLOSE = piece("bob", 14), piece("rex", 15.5)


def test_dice_that_are_called_for_by_the_clock_name_their_piece_and_have_a_verdict():
    game = playing("actions: {morale: {when: turn-ends, steps: {roll: test, die: 2d6, at-most: 7}}}")
    game.game.prefer(TYPED_DICE, ["blue"])
    game.game.act(Command("seal", "blue"))
    game.game.act(Command("seal", "red"))
    assert game.view().prompt.title == "Test for Bob (Morale)"


def test_an_automatic_roll_that_changes_nothing_says_so():
    game = playing("actions: {morale: {when: turn-ends, for: actor.side = 'red', steps: {roll: test, at-most: 3}}}")
    game.act("seal", "blue")
    game.act("seal", "red", dice=[5])
    assert "Morale for Rex: test failed (3 or less)." in game.told()
    assert latest_results(game.game, UMPIRE)[0].entry.text == "Morale for Rex: no effect."


def test_the_checklist_has_the_models_lost_and_the_attackers_own_retreat():
    game = playing(FIGHT, *CLOSE)
    game.act("fight", "bob", target="rex", dice=[6, 1, 6, 6])
    assert {"Bob falls back 3″ west", "Bob: Models down to 3", "Rex: Models down to 4"} <= set(game.checklist())
    assert "1 model lost; attacker: 2 models lost" in latest_results(game.game, UMPIRE)[0].entry.text


def test_an_action_is_told_before_the_move_that_it_makes():
    game = playing(FIGHT)
    game.act("charge", "bob", target="rex")
    assert game.told().endswith("Charge by Bob against Rex. Bob advances 4″.")


def test_a_piece_that_can_do_nothing_is_not_to_act():
    table = TABLE.replace("actions: 9", "allows: [fight]")
    game = playing(FIGHT, *CLOSE, piece("bill", 2), table=table)
    assert [game.token(id).ready for id in ("bob", "bill", "rex")] == [True, False, True]


def test_a_fights_odds_run_from_the_attackers_worst_to_his_best():
    order = list(odds_of(system_with(FIGHT), "fight").outcomes)
    assert order[1:6] == [
        "Attacker: 2 models lost",
        "Attacker: 1 model lost",
        "Both hurt, attacker more",
        "Both hurt alike",
        "Both hurt, target more",
    ]


def test_a_chart_takes_a_flag_and_keeps_wounds_in_step_with_models():
    system = system_with(
        "actions: {zap: {target: enemy, steps: [{roll: x}, {if: actor.leader, lose: {wounds: 9 + target.models}}]}}"
    )
    assert list(odds_of(system, "zap", **{"actor-leader": "true", "target-models": 4}).outcomes) == [
        "4 models lost, out"
    ]


def test_a_miss_that_changes_only_a_shared_count_is_called_one():
    table = TABLE.replace("tracks: {wounds: {size", "tracks: {thaw: {of: game, size: 9, starts: empty}, wounds: {size")
    rules = "actions: {fire: {target: enemy, steps: [{roll: x, at-least: 4}, {lose: {wounds: x}}, {gain: thaw}]}}"
    assert list(odds_of(system_with(rules, table), "fire").outcomes) == ["No harm, +1 thaw", "1 model lost"]


def test_an_area_may_be_around_the_actor():
    rules = "actions: {roar: {target: enemy, steps: {each: enemies, within: 3, around: actor, then: {status: pinned}}}}"
    game = playing(rules, piece("bob", 5), piece("rex", 16), piece("ron", 7))
    game.act("roar", "bob", target="rex")
    assert (game["rex"].statuses, game["ron"].statuses) == ((), ("pinned",))


def test_a_move_in_plain_sight_is_in_the_enemys_log():
    game = playing(FIGHT, table=TABLE + "hidden: {by: sight, sight: 12}\n")
    game.act("move", "rex", path=[(14, 10)])
    game.act("move", "rex", path=[(20, 10)])
    assert game.told("blue").endswith("Seen by Blue: Rex has moved 2″ west.")


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("win: 7", "a scenario’s `objectives` and `events`"),
        ("actions: {a: {steps: {win: red}}}", "a scenario’s `objectives` and `events`"),
        ("actions: {a: {steps: {terrain: water}}}", "no step changes the terrain"),
        ("actions: {a: {steps: {explode: 3}}}", "score, say, result"),
        ("actions: {a: {steps: {do: b, who: actor}}}", "which takes swap"),
    ],
)
def test_a_key_that_is_out_of_place_is_told_where_to_go(rules, words):
    with pytest.raises(BadInput) as raised:
        system_with(rules)
    assert words in str(raised.value)


def test_a_chart_counts_models_of_a_target_that_is_larger_than_its_sample():
    system = system_with("actions: {zap: {target: enemy, steps: [{roll: x}, {lose: {wounds: 7}}]}}")
    assert list(odds_of(system, "zap", **{"target-wounds": 8}).outcomes) == ["7 models lost"]
