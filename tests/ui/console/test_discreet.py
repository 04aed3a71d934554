"""Umpiring with the players looking on."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from umpire.boards.hexes.grid import centre
from umpire.engine.rules import Command
from umpire.engine.state import EVERYONE, UMPIRE

DICE = ["allies", "axis", UMPIRE]


@pytest.fixture
def post(console):
    umpire = console("hollywood/sentry-post").next().next()
    return umpire.tonight("map", discreet=True, typed_dice=DICE)


@pytest.fixture
def street(console):
    return console("galilee/street-fight").tonight(discreet=True).next()


def shown(umpire):
    return umpire.text() + " ".join(umpire.buttons()) + umpire.view.json().decode()


def take(umpire, letters):
    umpire.named("Hidden figure", QLineEdit).setFocus()
    return umpire.type(letters).key("Return")


def test_a_side_that_stands_on_the_table_is_moved_without_peeking(post):
    assert "Phillips" not in shown(post)
    x, y = post["phillips"].at
    post.press("On the table: Allies").drag("phillips", (x, y - 2))
    assert post["phillips"].at[1] < y and not post["phillips"].shown
    assert "Phillips" not in post.game.view(EVERYONE).json().decode()
    assert "Phillips" not in shown(post.press("On the table: Allies"))


def test_a_hidden_figure_gets_a_tile_that_says_nothing_of_it(post):
    token = take(post, "ph").session.token("phillips")
    assert (token.name, token.side, token.at) == ("A hidden figure", None, None)
    post.pick("phillips").session.act(Command("shoot", "phillips", {"target": "guard-1"}))
    assert "Hold F2" in post.text() and "Phillips" not in shown(post)
    assert post.key("Esc").press("Put away").session.token("phillips") is None
    assert take(post, "zz").session.veil.in_hand is None


def test_an_attack_that_holds_no_secret_needs_no_peeking(street):
    street.key("C", 7)
    assert street.prompt and "7" not in repr(street.prompt.workings)
    street.key(3).pick("anchor").pick("ember").press("1 wound")
    assert street["ember"].health == street["ember"].full_health - 1


def test_what_was_begun_out_of_the_players_sight_stays_so(street):
    QTest.keyPress(street.window.focusWidget(), Qt.Key.Key_F2)
    assert street.key("C").prompt
    QTest.keyRelease(street.window.focusWidget(), Qt.Key.Key_F2)
    assert street.prompt is None and "Hold F2 to see it" in street.settle().text()


def test_a_hidden_firers_sheet_needs_a_peek_and_his_roll_shows_only_its_dice(post):
    session = post.session
    take(post, "Ph").session.report(Command("shoot", "phillips", {"target": "guard-1"}))
    assert post.game.waiting and post.prompt is None
    session.answer(True)
    assert (post.settle().prompt.title, post.prompt.field.good) == ("Roll", None)
    assert "Phillips" not in shown(post) and "Guard 1" not in repr(post.prompt)


def test_a_move_is_held_for_orders_whether_or_not_anyone_unseen_can_fire(console):
    umpire = console("falklands/farm-patrol").tonight("tape", layout="both").next().press("Yes, and stop asking")
    umpire.session.prefer(discreet=True, on_show=["british"])
    start, head = umpire["reid"].hex, umpire.game.history.head
    assert "if someone unseen can fire" in umpire.drag("reid", centre("F6")).text()
    assert (umpire.game.waiting, umpire.game.history.head, umpire["reid"].hex) == (None, head, start)
    assert "if someone unseen" not in umpire.key("Esc").text()
    umpire.drag("reid", centre("F6")).key("Return")
    assert (umpire.game.waiting, umpire["reid"].hex, umpire.session.preferences.standing_orders) == (None, "F6", ())
    umpire.key("Ctrl+Z").drag("reid", centre("F6"))
    QTest.keyPress(umpire.window.focusWidget(), Qt.Key.Key_F2)
    assert umpire.settle().prompt.title.startswith("Opportunity fire")
    QTest.keyRelease(umpire.window.focusWidget(), Qt.Key.Key_F2)
    assert not umpire.settle().key("Esc").game.waiting
    assert "if someone unseen" in umpire.drag("reid", centre("F6")).text()
    umpire.key("P")
    assert [one.reaction for one in umpire.session.preferences.standing_orders] == ["opportunity-fire"]


@pytest.mark.parametrize("to", ["A7", "F6"])
def test_on_a_sketch_every_move_waits_for_a_peek_until_the_umpire_will_risk_it(console, to):
    umpire = console("falklands/farm-patrol").tonight("tape", layout="both").next().press("Yes, spotted")
    umpire.session.prefer(discreet=True, on_show=["british"])
    assert "Hold F2 to go on with this" in umpire.drag("reid", centre(to)).key("Return").text()
    assert (umpire.game.waiting, umpire["reid"].hex) == (None, "B7")
    assert "if someone unseen can fire" in umpire.press("Stop waiting for F2").text()


@pytest.mark.parametrize("scenario", ["hollywood/sentry-post", "falklands/farm-patrol"])
def test_on_a_sketch_the_start_of_play_waits_for_a_peek(console, scenario):
    umpire = console(scenario).tonight("tape", layout="both", discreet=True).next()
    assert "Hold F2 to go on with this" in umpire.text() and not umpire.game.state.clock.turn


@pytest.mark.parametrize(("on_show", "waits"), [([], True), (["allies", "axis"], False)])
def test_on_a_sketch_the_guards_roll_behind_a_peek_while_anyone_is_hidden(console, on_show, waits):
    umpire = console("hollywood/sentry-post").tonight("tape", layout="both").next().next().next().next()
    umpire.session.prefer(discreet=True, on_show=on_show)
    assert umpire.game.state.clock.phase == "guards"
    assert ("Hold F2 to go on with this" in umpire.next().text()) == waits


def test_a_roll_off_is_tried_out_without_tying_for_ever(console):
    umpire = console("hollywood/sentry-post").tonight("tape", layout="both").next()
    umpire.session.prefer(discreet=True)
    assert umpire.next().game.state.clock.phase == "move"


def test_the_forces_sheet_gives_the_public_force_lists(post):
    [sheet] = [one for one in post.view.scene.sheets if one.title == "Forces"]
    assert [row[:2] for row in sheet.rows] == [("Allies", "3"), ("Axis", "4")]
