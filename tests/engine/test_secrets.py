import pytest

from tests.toy.installing import act, shoot, told
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.views.building import view_of


def test_a_side_numbers_only_the_steps_that_it_was_told_of(game):
    act(game, "move", "cat", path=[(5, 0)]), act(game, "listen", "cat"), act(game, "next")
    assert [game.log(audience)[-1].step for audience in ("blue", "red", "umpire")] == [2, 4, 4]


@pytest.mark.parametrize("audience", ["blue", "everyone"])
def test_secret_doings_leave_a_view_byte_for_byte_the_same(game, audience):
    before = game.view(audience).json()
    for deed in (
        lambda: act(game, "move", "cat", path=[(5, 0)]),
        lambda: act(game, "listen", "cat"),
        game.undo,
        game.redo,
        lambda: game.amend(2),
        lambda: game.overrule("path//1", [(6, 0)]),
        lambda: game.answer(True),
        lambda: act(game, "add", profile="rake", side="red", at=(1, 1), hidden=True),
        lambda: act(game, "adjust", "ann", luck=2),
        game.undo,
        lambda: shoot(game, "cat", "bob", 6),
        game.cancel,
    ):
        deed()
        assert game.view(audience).json() == before
    assert b"Cat" not in before


def test_the_rest_read_a_whole_sentence_with_no_dice_or_reasons(game):
    shoot(game, "cat", "bob", 1)
    heard = game.log("blue")[-1]
    assert (heard.text, heard.rolls, heard.why, heard.rule, heard.to) == ("A shot rings out.", (), (), "", ())


def test_taking_back_a_secret_roll_is_as_secret(game):
    shoot(game, "cat", "bob", 1), game.undo()
    assert told(game, "red") == ["Taken back: Cat fires at Bob: miss."] and told(game, "blue") == []


def test_taking_back_a_reveal_tells_those_who_saw_it(game):
    act(game, "stand", "cat"), game.undo()
    assert told(game, "blue") == told(game, "everyone") == ["Taken back: something that had been revealed."]
    assert b"Cat" not in game.view("blue").json()


def test_a_side_that_is_asked_sees_none_of_the_other_sides_workings(game):
    shoot(game, "cat", "dan", 6, 6, range=9)
    prompt = game.view("blue").prompt
    assert (prompt.name, prompt.actor, prompt.workings.rows, prompt.workings.rolls) == ("luck", None, (), ())
    assert b"Cat" not in game.view("blue").json() and game.view("red").prompt is None


def test_a_secret_row_is_on_the_umpires_card_alone(game):
    act(game, "shoot", "ann", target="bob")
    ours, theirs = (game.view(audience).prompt.workings.rows for audience in ("umpire", "red"))
    assert [row.name for row in ours[len(theirs) :]] == ["Target's luck"] and not any(row.key for row in theirs)


def test_a_hidden_piece_is_no_target_and_is_refused_like_one_that_does_not_exist(game):
    messages = []
    for target in ("cat", "eve"):
        with pytest.raises(BadInput) as refused:
            act(game, "shoot", "bob", target=target)
        messages.append(str(refused.value).replace(target, ""))
    assert messages[0] == messages[1]


def test_a_past_view_is_what_was_known_then(game):
    then = game.view("blue").json()
    shoot(game, "ann", "bob", 1), game.undo(), act(game, "stand", "cat")
    assert game.view("blue", step=1).json() == then and b"Cat" in game.view("blue").json()


def test_a_correction_does_not_repeat_what_a_side_already_heard(game):
    act(game, "adjust", "bob", wounds=1), shoot(game, "cat", "bob", 6, 1), act(game, "move", "bob", path=[(8, 0)])
    game.amend(3), game.overrule("wound/bob/1", [6]), game.answer(True), game.answer("present")
    assert told(game, "blue") == ["A shot rings out.", "Bob moves."]


def test_a_side_is_offered_only_its_own_actions(game):
    offers = game.view("blue").offers
    assert {offer.actor for offer in offers} == {"bob", "dan"} and "fumble" not in {offer.action for offer in offers}


def test_a_view_needs_a_real_audience(game):
    with pytest.raises(BadInput, match="red, blue"):
        game.view("green")


def test_a_secret_roll_that_waits_is_shown_to_the_umpire_alone(game):
    waiting = game.preview(Command("listen", "ann"))
    assert [bool(view_of(game.system, game.state, one, waiting).prompt) for one in ("umpire", "red")] == [True, False]
