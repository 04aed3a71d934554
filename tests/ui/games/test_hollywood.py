"""Hollywood WW2 played through the console's widgets."""

import pytest
from PySide6.QtCore import Qt

from umpire.engine.rules import Command


def to_the_move_phase(umpire, *drop):
    umpire.next().key(*drop)
    assert (umpire.view.phase, umpire.view.side) == ("move", "allies")


def test_sentry_post_is_played_to_its_end(console):
    umpire = console("hollywood/sentry-post")
    umpire.next().key("Ctrl+D")
    to_the_move_phase(umpire, 5, 2)
    umpire.drag("phillips", (11.5, 17.8)).next()

    clicks = umpire.clicks
    umpire.click("phillips").click("guard-1").key("Return")
    assert umpire.clicks - clicks == 2
    umpire.key(4, 5, 5)
    assert umpire["guard-1"].status == "out"
    umpire.key("Ctrl+3")
    assert umpire.view.audience == "axis"
    assert "Phillips" not in umpire.text() + repr(umpire.view)
    umpire.key("Ctrl+1").next().next()
    assert umpire["guard-2"].reaction == umpire["guard-3"].reaction == "All quiet"
    umpire.next()

    to_the_move_phase(umpire, 3, 3)
    umpire.drag("phillips", (12, 12)).key(6).drag("car", (0.1, 12))
    assert umpire.view.winner == "allies"
    assert "drive off" in umpire.text()


def test_a_group_fires_with_its_dice_entered_together(console):
    umpire = console("hollywood/sentry-post")
    umpire.next().key("Ctrl+D")
    to_the_move_phase(umpire, 5, 2)
    umpire.next().click("phillips").click("larkin", Qt.KeyboardModifier.ShiftModifier).click("guard-1").key("Return")
    assert len(umpire.prompt.field.dice) == 2


def test_the_axis_deploys_while_the_console_is_handed_over(console):
    umpire = console("hollywood/secret-base")
    umpire.menu("View", "Hand over to Axis").press("Show Axis")
    umpire.drag("guard-1", (12, 27)).click("entrance-e").press("Make this the true entrance")
    assert umpire["guard-1"].at == pytest.approx((12, 27), abs=0.2)
    assert umpire["entrance-e"].content == "entrance"


def test_one_click_rolls_the_guards_and_lists_their_moves_with_names_as_text(console):
    umpire = console("hollywood/sentry-post")
    umpire.page.session.act(Command("adjust", "guard-1", {"name": "<i>Hans</i>"}))
    umpire.next().key("Ctrl+D")
    to_the_move_phase(umpire, 5, 2)
    umpire.drag("larkin", (10, 18)).next().next().next().key(3, 3, 3)
    assert "<i>Hans</i>: " in umpire.text()
    umpire.page.session.act(Command("sync", "thompson", {"at": (15, 21)}))
    assert any("Hans" in chore for chore in umpire.page.session.chores)
    assert not umpire.press("Done").page.session.chores


def test_the_key_of_a_folded_action_says_why_not(console):
    umpire = console("hollywood/sentry-post")
    umpire.next().click("larkin").key("S")
    assert umpire.page.session.refusal.reason == "Only in the Shoot phase."


def test_the_noise_is_counted_in_the_top_bar_and_the_guards_sheet_shows_the_next_die(console):
    umpire = console("hollywood/sentry-post").tonight().tonight("none")
    umpire.next()
    for _ in range(4):
        umpire.press("More Noise")
    umpire.next().press("Guard 1: near").press("Guard 1: cover")
    assert [(row.value, row.text) for row in umpire.prompt.workings.grid[:2]] == [("+4", "Achtung 4+"), ("+1", "Rolls")]
    umpire.key(4)
    assert umpire.prompt.about == "guard-2" and umpire.prompt.field.chart[0] == "Turn, 3″"
