"""A stealth turn with no positions costs no more than paper, even with the players looking on."""

import pytest

from tests.benchmarks.inputs import SCREEN, Hands, counting
from ui.console.action.grid import GridLine
from ui.widgets.chips import FoldedChips
from ui.widgets.layouts import Flow
from umpire.engine.rules import Command
from umpire.systems.hollywood.noise import counters

LEADERS = ["The Red Skull", "Baron von Strucker", "Hydra Sergeant"]
NOISE = "Noise counters on the table"


@pytest.fixture
def base(window):
    window.resize(*SCREEN)
    return Hands(window).open("hollywood/secret-base").tonight().tonight("none").next()


def discreetly(umpire):
    umpire.session.prefer(discreet=True, on_show=["allies"])
    return umpire.settle()


def adjust(umpire, id, **fields):
    umpire.session.act(Command("adjust", id, fields))


def test_a_turn_is_a_count_of_the_noise_and_the_guards_dice(base):
    assert "Runs and misses need no entry" in base.text()
    with counting() as counter:
        base.next().chip(NOISE, "3").chip("Guard 2", "near").key(1, 6, "Z")
    assert (base.view.phase, base.prompt, base["guard-2"].reaction) == ("guards", None, "Achtung!")
    assert counters(base.game.state) >= 5 and counter.inputs == 6
    assert base.key("Ctrl+Z").view.phase == "drop" and not counters(base.game.state)


def test_a_miscount_is_amended_in_front_of_the_players_and_keeps_the_dice(base):
    discreetly(base).next().chip(NOISE, "1").key(3, 3, 3, 3, 5)
    assert base["guard-5"].reaction == "Huh?"
    base.session.amend(base.game.history.head)
    next(one for one in base.settle().named(NOISE, FoldedChips).menu.actions() if one.text() == "5").trigger()
    base.settle().key("Return")
    assert base.prompt.title == "The Red Skull reacts"
    assert base.key(1, 1, 1)["guard-5"].reaction == "Was ist das?" and not base.game.waiting


def test_the_last_turns_counters_are_not_asked_for_on_the_next_guards_sheet(base):
    base.next().chip(NOISE, "1").key("Z").next()
    assert "Take off every noise counter" in base.text()
    assert "Take off every noise counter" not in discreetly(base).next().text()


def test_the_last_turns_orders_go_when_the_guards_roll_again(base):
    assert "about turn" in base.next().chip(NOISE, "1").key(3, 3, 3, 3, 3).next().text()
    orders = [one.text for one in base.next().chip(NOISE, "1").key(5, 5, 5, 5, 5).session.host.checklist.tasks()]
    assert len(orders) == 1 and orders[0].endswith("Guard 5: 6″ ahead")


def test_in_discreet_a_mark_that_comes_off_takes_its_counter_off_the_table(base):
    assert "Take off any noise from the move of GI 5" in discreetly(base).mark("Ran").tap("gi-5", "gi-5").text()


def test_in_discreet_the_leaders_have_rows_and_their_own_dice(base):
    discreetly(base).next().chip(NOISE, "7").chip("Baron von Strucker", "near")
    rows = base.prompt.workings.grid[-3:]
    assert [(one.title, one.value) for one in rows] == list(zip(LEADERS, ("+2", "+4", "+2"), strict=True))
    assert "entrance" not in repr(base.view.scene.tokens).lower().replace("entrance-", "")
    base.key(2, 2, 2, 2, 2, 1)
    assert base.prompt.title == "Baron von Strucker reacts"
    base.key(5, 1)
    assert [base[id].reaction for id in ("red-skull", "baron", "sergeant")] == ["Stays in", "Comes out", "Stays in"]


def test_a_leaders_row_does_not_say_where_he_is(base):
    before = discreetly(base).next().chip(NOISE, "7").prompt
    adjust(base.key("Esc"), "baron", status="reserve")
    assert base.settle().next().chip(NOISE, "7").prompt == before


def test_a_hidden_leader_is_not_near_as_last_time(base):
    base.next().chip(NOISE, "1").chip("Baron von Strucker", "near").chip("Guard 2", "near").key("Z").next()
    lit = {one.title: one.inputs[0].answer for one in base.next().chip(NOISE, "1").prompt.workings.grid}
    assert lit["Baron von Strucker"] == lit["Guard 1"] != lit["Guard 2"]


def test_a_guess_about_someone_whom_the_players_never_heard_of_waits_for_a_peek(base):
    adjust(base, "baron", unlisted=True)
    discreetly(base).next().chip(NOISE, "7")
    assert base.prompt is None and "Hold F2" in base.text() and "Baron" not in base.text()


def test_the_guards_sheet_keeps_its_columns_and_marks_what_is_carried_over(base):
    def chips_are_beside_the_name():
        row = base.named("Row of Guard 5", GridLine)
        return row.layout().count() == 1 and not isinstance(row.layout().itemAt(0).layout(), Flow)

    discreetly(base).next().chip(NOISE, "1").chip("Guard 5", "far")
    assert chips_are_beside_the_name() and "as last time" not in base.text()
    base.key(3, 3, 3, 3)
    adjust(base, "hellboy", shown=True)
    base.settle().next().next().chip(NOISE, "7")
    assert "intruder" in base.text() and chips_are_beside_the_name()
    assert "Names in amber: as last time" in base.text()
    assert "as last time" not in base.chip("Guard 5", "near").text()
    assert base.key(1, 2, 3).prompt and chips_are_beside_the_name()
