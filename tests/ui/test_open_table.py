"""The open table in the window."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from ui.console.action.choices import Choice, ChoiceButton, ChoiceList
from ui.screen.tiles import LOWEST, laid_out
from umpire.engine.scene import Token


def double_click(table, point):
    canvas = table.page.table.canvas
    for click in (QTest.mouseClick, QTest.mouseDClick, QTest.mouseRelease):
        click(canvas.viewport(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, canvas.screen_point(point))


def test_putting_down_wounding_hiding_and_attacking_take_two_inputs_at_most(console):
    table = console("open/four-corners")
    double_click(table, (20, 15))
    assert table["blue-piece-1"].at == pytest.approx((20, 15), abs=0.2) and table.game.history.head == 2
    table.press("Begin turn 1 now").click("blue-1").key("W").key("H")
    assert (table["blue-1"].tracks["wounds"], table["blue-1"].hidden_from) == (4, ("orange", "yellow"))
    table.click("yellow-1").key("2")
    assert table["yellow-1"].tracks["wounds"] == 3


def test_a_click_on_an_ally_picks_it_up(console):
    table = console("open/four-corners").press("Begin turn 1 now").click("blue-1").click("green-1")
    assert table.session.selection == ("green-1",) and not table.prompt


def test_eight_sides_share_the_rows_of_the_player_screen():
    forces = [[Token(f"{side}-{number}", "", "") for number in range(4)] for side in range(8)]
    assert min(tile.height() for tile in laid_out(forces, QRectF(0, 0, 1880, 760)).values()) >= LOWEST


def test_dice_are_a_button_and_can_be_typed_in_the_finder_and_all_see_them(console):
    table = console("open/four-corners").press("Roll dice…").key("Return")
    assert table.game.log("orange")[-1].text.startswith("Free roll of 1d6")
    table.key("Ctrl+K").type("3d6").key("Return").key("Return")
    assert table.game.log("orange")[-1].text.startswith("Free roll of 3d6")


def test_a_short_list_of_actions_has_the_whole_width_after_one_in_pairs(console):
    console("open/four-corners")
    choices = [Choice(str(number), print, dim=number == 5) for number in range(7)]
    listed = ChoiceList()
    listed.setFixedWidth(320)
    listed.show_choices(choices, paired_in=320)
    listed.layout().activate()
    listed.show_choices(choices[:3])
    listed.layout().activate()
    assert listed.findChild(ChoiceButton).width() == 320
    listed.close()
