"""Cancel, Undo and Redo lose nothing, and leave only notes that are true."""

import random
from contextlib import closing, suppress

import pytest

from tests.toy.installing import act, shoot, told
from umpire.bots.random_player import any_answer
from umpire.engine.commands.running import rolled
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command, Roll
from umpire.storage.games.files import keep, open_game

CANCELLED = "An action was cancelled after dice were rolled: Ann, Shoot."


def test_redo_brings_a_cancelled_action_back_with_its_dice_even_after_a_restart(game, tmp_path):
    shoot(keep(game, tmp_path / "duel.umpire"), "ann", "bob", 5)
    before = game.view().json()
    game.cancel(), game.cancel(), game.close()
    with closing(open_game(tmp_path / "duel.umpire")) as reopened:
        assert told(reopened) == [CANCELLED]
        assert reopened.to_redo() == "the unfinished action “Ann, Shoot”, with 1 roll"
        assert reopened.redo() and reopened.view().json() == before


def test_a_second_slip_does_not_cost_the_cancelled_action(game):
    act(game, "next"), shoot(game, "ann", "bob", 5), game.cancel()
    act(game, "shoot", "cat"), game.cancel(), game.undo()
    assert game.redo() and game.redo() and game.waiting.request.name == "wound"


def test_the_note_of_a_cancelled_action_stays_once_play_goes_on(game):
    shoot(game, "ann", "bob", 5), game.cancel(), act(game, "next")
    assert not game.redo() and told(game) == [CANCELLED, "Turn 2."]


def test_an_action_that_is_cancelled_does_not_cost_the_redo(game):
    act(game, "next"), game.undo(), act(game, "shoot", "ann")
    assert not game.redo()
    game.cancel(), shoot(game, "ann", "bob", 5), game.cancel(), game.drop()
    assert game.redo() and told(game) == ["Turn 2.", CANCELLED]


def test_removing_the_shooter_leaves_a_note_and_undo_gives_back_his_dice(game):
    shoot(game, "ann", "bob", 5)
    before = game.view().json()
    act(game, "remove", "ann")
    note = game.log()[-1]
    assert (note.text, note.rolls[0].dice[0].face.value) == (CANCELLED.replace("cancelled", "broken off"), 5)
    assert game.to_undo() == "“The umpire removes Ann”"
    assert game.undo() and game.view().json() == before
    game.redo(), act(game, "next")
    assert told(game) == ["The umpire removes Ann.", note.text, "Turn 2."]


def test_undo_takes_back_an_amend_and_says_so_beforehand(game):
    assert (game.to_undo(), game.to_redo()) == ("", "")
    shoot(game, "ann", "bob", 4, 1), act(game, "next")
    before = game.state
    game.amend(2), game.overrule("wound/bob/1", [6]), game.answer(True)
    after = game.view("blue").json()
    assert game.to_undo() == "the amendment to “Ann fires at Bob: wound”"
    game.undo()
    assert (game.state, game.to_undo()) == (before, "“Turn 2”")
    assert told(game) == ["Ann fires at Bob: graze.", "Turn 2.", "Amendment taken back: Ann fires at Bob: wound."]
    assert game.redo() and game.view("blue").json() == after


def test_what_undo_would_do_is_told_as_the_audience_knows_it(game):
    shoot(game, "cat", "bob", 1)
    assert game.to_undo("blue") == "“A shot rings out”"
    shoot(game, "cat", "bob", 6)
    assert game.to_undo("blue") == "the unfinished action"


def test_a_roll_is_noted_once_and_only_while_it_is_taken_back(game):
    shoot(game, "ann", "bob", 1), game.undo(), game.redo()
    assert told(game, "blue") == ["Ann fires at Bob: miss."]
    game.undo()
    assert told(game, "blue") == ["Taken back: Ann fires at Bob: miss."]


def test_a_side_is_not_told_that_undo_would_take_back_an_amend_that_it_never_heard_of(game):
    shoot(game, "cat", "bob", 4, 1)
    game.amend(2), game.overrule("hit/bob/1", [5]), game.answer(True)
    assert game.to_undo("red").startswith("the amendment to") and game.to_undo("blue") == "a step"


def test_a_program_may_still_dismiss_a_stale_action_and_read_a_runs_table(game):
    assert shoot(game, "ann", "bob", 5).run.table.side == "red"
    act(game, "remove", "ann")
    assert game.stale.action == "shoot"
    game.stale = None
    assert game.stale is None and game.waiting is None


def test_undo_is_never_named_by_a_broken_rule(game):
    assert game.act(Command("move", "ann", {"path": [(30, 0)]}, reported=True)).account.lines[0].broken
    assert game.to_undo() == "“Ann moves”"


def any_input(game, rng):
    def reply(request):
        return rolled(request, rng).value if isinstance(request, Roll) else any_answer(request, rng)

    def change():
        if game.waiting and game.waiting.run.asked:
            request, _ = rng.choice(list(game.waiting.run.asked.values()))
            game.overrule(request.key, reply(request))

    who = rng.choice(["ann", "bob", "cat", "dan"])
    either = [game.undo, game.redo, lambda: act(game, "adjust", who, wounds=rng.randint(0, 1))]
    asked = [lambda: game.answer(reply(game.waiting.request))] * 12 + [change, change, game.cancel]
    idle = [
        *[lambda: act(game, "shoot", who), lambda: (game.amend(rng.randint(1, game.history.head)), change())] * 3,
        lambda: act(game, "remove" if rng.random() < 0.1 else "stand", who),
        lambda: act(game, "move", who, path=[(rng.randint(0, 9), 0)]),
        lambda: act(game, "next"),
    ]
    with suppress(BadInput):
        rng.choice(either + (asked if game.waiting else idle))()


def shown(game):
    story = [(entry.step, entry.text) for entry in game.log() if entry.step]
    return game.state, game.view(log=0).prompt, game.stale, story


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_can_be_wholly_undone_and_redone_across_a_reopening(game, tmp_path, seed):
    rng, start, path = random.Random(seed), shown(game), tmp_path / "duel.umpire"
    for _ in range(90):
        any_input(game, rng)
    logs, way_back = {one: game.log(one) for one in ("umpire", "red", "blue")}, []
    keep(game, path).close()
    with closing(open_game(path)) as game:
        while words := game.to_undo():
            way_back.append((shown(game), words))
            assert game.undo()
        assert not game.undo() and shown(game) == start and len(way_back) > 3
    with closing(open_game(path)) as game:
        for was, words in reversed(way_back):
            assert game.to_redo() == words and game.redo() and shown(game) == was
        assert {one: game.log(one) for one in logs} == logs
