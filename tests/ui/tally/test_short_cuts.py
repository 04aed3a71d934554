"""What spares the umpire an input, or a slip of the tongue, at a real table."""

import pytest

from umpire.engine.rules import Command


@pytest.fixture
def base(console):
    return console("hollywood/secret-base").tonight().next()


def test_a_typed_die_starts_the_big_buttons_roll_and_nothing_else(base):
    assert base.key(5, 2).view.phase == "move"
    head = base.game.history.head
    assert base.key(5).game.history.head == head and not base.prompt


def test_the_next_firers_die_is_for_the_same_target_while_he_stands(base):
    base.key(5, 2).pick("gi-1").pick("guard-1").key(2).pick("gi-2")
    assert "Guard 1 again" in base.page.tally.hint.accessibleName()
    assert base.key(6, 5)["guard-1"].status == "out"
    assert not base.pick("gi-3").key(6).prompt and not base["gi-3"].fired


def test_a_broken_rule_and_why_say_whose_secret_they_are(base):
    base.key(5, 2).pick("gi-1").pick("guard-1").key("Q").pick("gi-1").pick("guard-2")
    assert "Only for Allies · Against the rules" in base.text()
    assert base.key("Q").page.result.aside.text.startswith("Only for Allies · Against the rules")
    assert "Only for Allies: do not read this aloud." in base.press("Why?").text()
    base.key("Esc")


def test_an_old_step_is_amended_beside_what_came_before_it(base):
    step = base.key(5, 2).pick("gi-1").pick("guard-1").key("Q").game.history.head
    base.pick("gi-2").pick("guard-2").key("Q").session.amend(step)
    result = base.settle().page.result
    assert "GI 1 misses" in result.headline.text and "The Drop" in result.aside.text and "GI 2" not in result.aside.text


def test_old_lines_of_the_checklist_fold_away(base):
    base.key(5, 2)
    for number in range(1, 6):
        base.pick(f"gi-{number}").pick("guard-1").key("Q")
    assert "by GI 2" not in base.text() and "by GI 3" in base.text()
    assert "by GI 1" in base.press("Earlier").text()


def test_a_squads_noise_counters_are_one_line(base):
    base.key(5, 2).session.select(["gi-1", "gi-2"])
    assert "Put 1 noise counter by each of GI 1 and GI 2" in base.pick("guard-1").key("Q").text()


def test_a_crowd_under_a_template_is_picked_on_the_tiles(console):
    convoy = console("hollywood/convoy-ambush").tonight().next().key(5, 2).pick("gi-1").pick("panzer")
    assert "Under the template: Sergeant Bragg" not in convoy.buttons()
    assert "Under the template: Sergeant Bragg" in convoy.pick("bragg").buttons()
    assert "Under the template: GI 3" in convoy.press("Under the template: list them").buttons()


def test_an_attack_from_the_card_puts_the_firer_down_and_symbol_dice_are_never_typed_blind(console):
    street = console("galilee/street-fight").tonight().next().key(7, 3)
    street.pick("anchor").key("A").pick("ember").key("Q")
    assert not street.pick("flint").prompt and street.session.selection == ("flint",)
    street.pick("anchor").key("Q").pick("ember")
    assert "again" not in street.page.tally.hint.accessibleName() and not street.key(3).prompt


def test_several_friends_of_a_casualty_are_tapped_and_their_dice_follow_without_a_stop(console):
    game = console("hollywood/stolen-artefact").tonight().next().key(5, 3)
    game.pick("smitty").pick("agent-1").key("O").pick("agent-2").pick("agent-3").key("Return", 6, 6)
    assert game.prompt.title.startswith("Agent 3: Pluck test")
    assert game.press("Leaders in reach of Agent 3: Baron").prompt.text == "a total of 4 or more"
    assert not game.key(2, 2).prompt and not game["agent-3"].barred


def test_the_seen_and_the_hidden_are_both_tapped_under_a_template(base):
    base.key(5, 2).pick("thompson").pick("guard-4").pick("guard-5").pick("agent-6")
    lists = {one.name: set(one.answer) for one in base.prompt.workings.rows if "the template" in one.name}
    assert lists == {"Under the template": {"guard-4", "guard-5"}, "Hidden, under the template": {"agent-6"}}


def test_after_a_cards_action_on_another_figure_a_letter_is_a_marks_again(console):
    street = console("galilee/street-fight").tonight().next().key(7, 3)
    street.session.act(Command("adjust", "cairn", {"health": 3}))
    street.session.act(Command("adjust", "dart", {"health": 3}))
    assert not street.pick("brook").key("H").pick("cairn").prompt and street["cairn"].health > 3
    street.key("R").pick("cairn")
    assert (street["brook"].ready, street["cairn"].ready) == (False, True)
