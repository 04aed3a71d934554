import pytest

from tests.toy.installing import act, shoot, told
from umpire.engine.commands.running import together
from umpire.engine.errors import BadInput, RuleError
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done, Refused, Waiting


def rows(game, audience="umpire"):
    return {row.name: row.value for row in game.view(audience).prompt.workings.rows}


def test_nothing_changes_until_the_last_die(game):
    before = game.state
    assert shoot(game, "ann", "bob", 4).request.name == "wound"
    assert game.state == before and game.history.head == 1
    assert isinstance(game.answer([4]), Done)
    assert game.state["bob"].wounds == 1 and game.waiting is None
    assert [(roll.dice[0].face.value, roll.typed) for roll in game.log()[-1].rolls] == [(4, True), (4, True)]


def test_the_console_rolls_for_a_side_that_does_not(game):
    game.prefer(TYPED_DICE, ["blue"])
    assert isinstance(shoot(game, "ann", "bob"), Done)
    assert not game.log()[-1].rolls[0].typed
    assert shoot(game, "bob", "ann").request.by == "blue"


def test_a_prompt_for_dice_can_be_handed_to_the_console(game):
    shoot(game, "ann", "bob", 6)
    assert isinstance(game.roll(), Done)
    assert [roll.typed for roll in game.log()[-1].rolls] == [True, False]


def test_a_secret_roll_is_the_consoles_and_only_the_umpire_reads_it(game):
    assert isinstance(act(game, "listen", "ann"), Done)
    assert game.log()[-1].rolls and not game.log("red")[-1].rolls


@pytest.mark.parametrize("dice", [[7], [0], [], [3, 3], ["3"], [True], [3.0], 3, None, {"count": 1}])
def test_an_impossible_die_changes_nothing(game, dice):
    waiting = shoot(game, "ann", "bob")
    with pytest.raises(BadInput, match="Hit"):
        game.answer(dice)
    assert game.waiting is waiting


def test_a_choice_with_one_option_is_not_asked(game):
    assert act(game, "shoot", "bob").request.name == "declare"
    game.cancel()
    assert [option.value for option in act(game, "shoot", "ann").request.field.options] == ["bob", "dan"]


def test_the_other_side_answers_its_own_choice(game):
    assert shoot(game, "ann", "dan", 6, 6, range=9).request.by == "blue"
    game.answer(True)
    assert (game.state["dan"].wounds, game.state["dan"].luck) == (0, 0)


def test_back_takes_back_one_answer_at_a_time_and_then_the_action(game):
    shoot(game, "ann", "bob", 5)
    names = []
    while game.waiting:
        names.append(game.waiting.request.name)
        game.back()
    assert names == ["wound", "hit", "declare"] and told(game) == []


def test_back_does_not_roll_the_consoles_dice_again(game):
    shoot(game, "ann", "dan", range=9)
    game.answers.rng.randint = lambda least, most: 6
    game.roll(), game.roll()
    game.back()
    game.answers.rng.randint = lambda least, most: 1
    assert game.answer(True).request.name == "luck"


def test_back_passes_over_an_answer_that_is_no_longer_used(game):
    act(game, "sync", "dan", at=(5, 0))
    act(game, "shoot", "ann")
    game.answer("bob"), game.overrule("cover/bob/1", True), game.overrule("target//1", "dan")
    game.back()
    assert game.waiting.request.name == "target"
    game.back()
    assert game.waiting is None


def test_an_action_whose_piece_is_removed_goes_stale_and_can_be_dismissed(game):
    shoot(game, "ann", "bob", 5)
    act(game, "remove", "ann")
    assert game.waiting is None and game.stale.action == "shoot"
    game.cancel()
    assert game.stale is None


def test_cancelling_after_dice_leaves_a_note_for_the_umpire(game):
    shoot(game, "ann", "bob", 5)
    game.cancel()
    note = game.log()[-1]
    assert (note.step, note.rolls[0].dice[0].face.value) == (0, 5) and told(game, "blue") == []


def test_overruling_a_finding_keeps_the_dice(game):
    shoot(game, "ann", "bob", 4)
    assert isinstance(game.overrule("cover/bob/1", True), Done)
    assert told(game) == ["Ann fires at Bob: miss."]


def test_a_refusal_names_its_rule_and_can_be_allowed(game):
    assert act(game, "shoot", "ann", target="dan").refusal.rule == "range"
    assert game.waiting is None
    game.allow(), game.answer(True), game.answer([1])
    assert told(game) == ["The umpire allows it anyway: Dan is out of range.", "Ann fires at Dan: miss."]


def test_a_refusal_can_be_overruled_with_the_tape(game):
    act(game, "shoot", "ann", target="dan")
    assert isinstance(game.overrule("range/dan/1", '11,5"'), Waiting)
    assert rows(game)["Range"] == "11.5″" and game.view().prompt.workings.rows[0].overruled


def test_each_objection_must_be_allowed_in_turn(game):
    act(game, "adjust", "ann", wounds=2)
    assert act(game, "shoot", "ann", target="dan").refusal.rule == "down"
    assert game.allow().refusal.rule == "range"
    assert isinstance(game.allow(), Waiting)


def test_what_cannot_be_done_cannot_be_allowed(game):
    assert act(game, "stand", "ann").refusal.firm and act(game, "shoot", "nobody").refusal.firm
    with pytest.raises(BadInput):
        game.allow()
    with pytest.raises(BadInput, match="no action"):
        act(game, "dance", "ann")


def test_a_refused_answer_leaves_its_prompt_open(game):
    act(game, "move", "ann")
    assert isinstance(game.answer([(30, 0)]), Refused)
    assert isinstance(game.answer([(3, 0)]), Done) and game.state["ann"].at == (3, 0)


def test_with_a_tape_no_move_is_too_long_and_the_board_still_proposes(game):
    act(game, "settings", measuring="tape")
    assert isinstance(act(game, "move", "ann", path=[(18, 0)]), Done)
    act(game, "shoot", "ann", target="bob")
    assert rows(game)["Range"] == "8″"


def test_with_no_positions_the_last_answer_is_offered(game):
    act(game, "settings", measuring="none")
    act(game, "shoot", "ann", target="dan")
    assert rows(game)["Range"] == "6″"
    game.overrule("range/dan/1", 11), game.answer(True), game.answer([1])
    shoot(game, "ann", "bob", 1, range=2)
    act(game, "shoot", "ann", target="dan")
    assert rows(game)["Range"] == "11″"


def test_going_back_to_the_map_in_mid_action_measures_afresh(game):
    act(game, "settings", measuring="none")
    act(game, "shoot", "ann", target="bob")
    act(game, "settings", measuring="map")
    assert rows(game)["Range"] == "10″"


def test_adjust_and_note_during_a_prompt_keep_its_dice(game):
    shoot(game, "ann", "bob", 5)
    act(game, "note", text="Tea."), act(game, "adjust", "bob", luck=1)
    assert game.waiting.request.name == "wound"
    assert game.answer([6]).request.name == "luck"


def test_an_adjustment_that_takes_the_question_away_asks_only_to_finish(game):
    shoot(game, "ann", "dan", 6, 6, range=9)
    act(game, "adjust", "dan", luck=0)
    assert game.waiting.request.name == "finish"
    game.answer(True)
    assert game.state["dan"].wounds == 1


def test_a_second_action_waits_for_the_first(game):
    shoot(game, "ann", "bob")
    with pytest.raises(BadInput, match="Finish or cancel"):
        act(game, "next")


def test_a_rule_that_raises_loses_only_its_draft(game):
    before = game.state
    act(game, "fumble", "ann")
    with pytest.raises(RuleError, match="a fault in a rule"):
        game.answer(True)
    game.cancel()
    assert game.state == before and told(game) == []


def test_a_group_moves_as_one_step_or_not_at_all(game):
    def both(far):
        return together(Command("move", "ann", {"path": [(1, 0)]}), Command("move", "cat", {"path": [(far, 0)]}))

    assert isinstance(game.act(both(40)), Refused) and game.state["ann"].at == (0, 0)
    game.act(both(5))
    assert (game.history.head, game.state["ann"].at, game.state["cat"].at) == (2, (1, 0), (5, 0))


def test_a_preview_stores_nothing(game):
    assert isinstance(game.preview(Command("move", "ann", {"path": [(1, 0)]})), Done)
    assert isinstance(game.preview(Command("move", "ann", {"path": [(40, 0)]})), Refused)
    assert (game.history.head, game.refused, game.waiting) == (1, None, None)
