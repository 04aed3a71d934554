from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.toy.installing import act, shoot, told
from tests.toy.system import SYSTEM, Duellist
from umpire.engine.errors import BadInput
from umpire.engine.game import Game
from umpire.engine.rules import action
from umpire.engine.rules.driver import Done, Refused
from umpire.storage.catalogue.loading import load_scenario

WAS_A_WOUND = "Amended: Ann fires at Bob: was “wound”, now “miss”."


def test_undo_and_redo_go_to_any_depth_but_not_past_the_set_up(game):
    states = [game.state]
    for x in (1, 2, 3):
        act(game, "move", "ann", path=[(x, 0)])
        states.append(game.state)
    assert [game.undo() and game.state for _ in range(4)] == [*states[2::-1], False]
    assert [game.redo() and game.state for _ in range(4)] == [*states[1:], False]


def test_a_new_action_branches(game):
    act(game, "move", "ann", path=[(1, 0)]), game.undo(), act(game, "move", "bob", path=[(9, 0)])
    assert not game.redo() and told(game) == ["Bob moves."] and game.state["ann"].at == (0, 0)


def test_taking_back_a_roll_leaves_a_note_in_its_place(game):
    shoot(game, "ann", "bob", 1), game.undo(), act(game, "next")
    assert told(game, "blue") == ["Taken back: Ann fires at Bob: miss.", "Turn 2."]
    game.undo()
    assert told(game, "blue") == ["Taken back: Ann fires at Bob: miss."]


@pytest.mark.parametrize("number", [0, 2, -1])
def test_a_step_that_does_not_exist_cannot_be_seen(game, number):
    with pytest.raises(BadInput, match="no step"):
        game.view(step=number)


@given(st.lists(st.sampled_from(["undo", "redo", "move", "listen", "roll", "read"]), max_size=25), st.integers(0, 6))
def test_a_log_read_as_play_goes_equals_one_read_afresh(moves, last):
    game, states = load_scenario("toy/dawn").start(), {}
    for x, move in enumerate(moves):
        states[game.history.head] = game.state
        match move:
            case "undo" | "redo":
                getattr(game, move)()
            case "move":
                act(game, "sync", "cat", at=(x, 0))
            case "listen":
                act(game, "listen", "ann")
            case "roll":
                act(game, "free-roll", to="everyone")
        game.log("red", step=1 if move == "read" else None), game.log(last=2)
    for number in range(1, game.history.head):
        assert game.history.state_at(number) == states[number]
    for audience in ("umpire", "red", "blue"):
        afresh = Game(game.system, game.history, asides=game.asides).log(audience)
        assert game.log(audience) == afresh
        assert game.log(audience, last=last) == (afresh[-last:] if last else [])


def test_amend_keeps_the_dice_and_applies_the_later_steps_again(game):
    shoot(game, "ann", "bob", 4, 4), shoot(game, "cat", "bob", 3, 4)
    game.amend(2)
    names = [row.name for row in game.view().prompt.workings.rows]
    assert names == ["Target", "Range", "Cover", "Hit (Red)", "Wound (Red)"]
    game.overrule("cover/bob/1", True)
    assert game.state["bob"].wounds == 2
    assert isinstance(game.answer(True), Done)
    assert game.state["bob"].wounds == 1 and game.history.head == 3
    assert told(game) == ["Ann fires at Bob: miss.", "Cat fires at Bob: wound.", WAS_A_WOUND]
    assert [fact.value for fact in game.log()[-1].why] == ["Bob: Wounds 1, not 2"]


def amend(game, step, key, value, *answers):
    game.amend(step), game.overrule(key, value)
    return [game.answer(one) for one in (True, *answers)][-1]


def test_each_audience_is_told_only_how_its_own_sentence_changed(game):
    shoot(game, "cat", "bob", 6, 1), amend(game, 2, "wound/bob/1", [6])
    assert told(game, "red")[-1] == "Amended: Cat fires at Bob: was “graze”, now “wound”."
    assert told(game, "blue") == ["A shot rings out."]


def test_those_who_saw_a_die_are_told_that_it_was_changed(game):
    shoot(game, "ann", "bob", 1), amend(game, 2, "hit/bob/1", [2])
    note = game.log("blue")[-1]
    assert note.text == "Amended: the roll for “Ann fires at Bob: miss”, with the same result."
    assert note.rolls[0].dice[0].face.value == 1


def test_a_second_amend_replaces_the_note_of_the_first(game):
    shoot(game, "ann", "bob", 1), amend(game, 2, "hit/bob/1", [6], [6]), amend(game, 2, "hit/bob/1", [1])
    assert told(game, "blue") == ["Ann fires at Bob: miss.", WAS_A_WOUND]


def test_an_amend_that_changes_no_sentence_is_noted_for_the_umpire(game):
    act(game, "move", "ann", path=[(1, 0)]), amend(game, 2, "path//1", [(2, 0)])
    assert (told(game)[-1], told(game, "red")) == ("Amended: the details of “Ann moves”.", ["Ann moves."])


def test_an_amend_leaves_notes_where_they_were(game):
    shoot(game, "ann", "bob", 1), act(game, "next"), shoot(game, "bob", "ann", 1), game.undo(), act(game, "next")
    before = told(game)
    amend(game, 2, "hit/bob/1", [2])
    assert told(game)[:-1] == before and told(game, step=2) == ["Ann fires at Bob: miss."]


def test_amend_asks_for_a_die_that_was_never_rolled(game):
    shoot(game, "ann", "bob", 4, cover=True)
    game.amend(2), game.overrule("cover/bob/1", False)
    assert game.answer(True).request.name == "wound"
    game.answer([6])
    assert game.state["bob"].wounds == 1


def test_amend_can_be_cancelled(game):
    shoot(game, "ann", "bob", 4, 4)
    before = game.view().json()
    game.amend(2), game.overrule("hit/bob/1", [1]), game.cancel()
    assert game.view().json() == before


def test_an_amendment_that_is_refused_can_be_allowed(game):
    act(game, "move", "ann", path=[(1, 0)])
    game.amend(2)
    assert isinstance(game.overrule("path//1", [(9, 0)]), Refused)
    game.allow(), game.answer(True)
    assert game.state["ann"].at == (9, 0)


@pytest.fixture
def misfit(game):
    """Bob is now put down before his move."""
    act(game, "adjust", "bob", wounds=1), shoot(game, "ann", "bob", 6, 1)
    act(game, "move", "bob", path=[(8, 0)]), act(game, "next")
    game.amend(3), game.overrule("wound/bob/1", [6])
    assert game.answer(True).request.text == "Step 4, “Bob moves” is refused: Bob is down."
    return game


def test_a_silent_step_that_no_longer_fits_is_named_as_its_button_was():
    @action("wave-flag", "Signal", Duellist, applies=lambda state, one: one.wounds < 2)
    async def wave(c, one):
        c.change(one, hidden=False)

    game = replace(load_scenario("toy/dawn"), system=replace(SYSTEM, actions=(*SYSTEM.actions, wave))).start()
    game.prefer("typed-dice", list(game.state.sides))
    act(game, "adjust", "bob", wounds=1), shoot(game, "ann", "bob", 6, 1), act(game, "wave-flag", "bob")
    game.amend(3), game.overrule("wound/bob/1", [6])
    assert game.answer(True).request.text == "Step 4, “Bob, Signal” is refused: “Signal” is not open to Bob now."


def test_steps_that_no_longer_fit_can_be_left_out(misfit):
    misfit.answer("drop")
    assert (misfit.state["bob"].wounds, misfit.state["bob"].at, misfit.state.clock.turn) == (2, (10, 0), 2)
    assert told(misfit, "blue")[-1] == "Amended: in turn 1, “Bob moves” did not happen."


def test_or_only_the_present_is_corrected(misfit):
    misfit.answer("present")
    assert (misfit.state["bob"].wounds, misfit.state["bob"].at, misfit.history.head) == (2, (8, 0), 6)
    assert told(misfit, "blue")[-1] == "Correction: in turn 1, Ann fires at Bob: was “graze”, now “wound”."
    with pytest.raises(BadInput, match="cannot be amended"):
        misfit.amend(6)
    misfit.undo()
    assert misfit.state["bob"].wounds == 1 and told(misfit, "blue")[-1] == "Turn 2."


def test_a_corrected_step_reopens_as_it_was_corrected(misfit):
    misfit.answer("present")
    assert misfit.amend(3).run.asked["wound/bob/1"][1].value == [6]
    misfit.overrule("wound/bob/1", [1]), misfit.answer(True), misfit.answer("choose"), misfit.answer(["bob/wounds"])
    assert misfit.state["bob"].wounds == 1
    assert told(misfit, "blue")[-2:] == [
        "Turn 2.",
        "Correction: in turn 1, Ann fires at Bob: was “wound”, now “graze”.",
    ]


@pytest.fixture
def moved_on(game):
    """Ann's first move is amended, after she has gone on from where it ended and come back to it."""
    for x in (3, 9, 3):
        act(game, "move", "ann", path=[(x, 0)])
    amend(game, 2, "path//1", [(1, 0)])
    return game


def test_a_correction_leaves_alone_what_has_changed_since_and_says_so(moved_on):
    moved_on.answer("present")
    assert moved_on.state["ann"].at == (3, 0)
    assert told(moved_on)[-2].endswith("Not applied: Ann: place changes.")


def test_unless_the_umpire_asks_for_it(moved_on):
    assert moved_on.answer("choose").request.default == []
    moved_on.answer(["ann/at"])
    assert moved_on.state["ann"].at == (1, 0)


def test_a_correction_that_decides_the_game_ends_it(game):
    act(game, "remove", "dan"), act(game, "adjust", "bob", wounds=1), shoot(game, "ann", "bob", 6, 1), act(game, "next")
    game.amend(4), game.overrule("wound/bob/1", [6]), game.answer(True), game.answer("present")
    assert game.state.clock.winner == "red"


def test_a_correction_is_settled_like_any_other_change(game):
    act(game, "adjust", "bob", wounds=1), shoot(game, "ann", "bob", 6, 1), act(game, "move", "bob", path=[(8, 0)])
    act(game, "remove", "dan")
    game.amend(3), game.overrule("wound/bob/1", [6]), game.answer(True), game.answer("present")
    assert game.state.clock.winner == "red"


@pytest.mark.parametrize("number", [0, 1, 2])
def test_the_set_up_and_the_future_cannot_be_amended(game, number):
    with pytest.raises(BadInput):
        game.amend(number)
