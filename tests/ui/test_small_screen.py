"""The console on a laptop's screen, and from its keyboard."""

import pytest

from tests.ui.driving import Driver
from ui.theme import theme


@pytest.fixture
def shooting(window, console):
    window.resize(1366, 745)
    return console("hollywood/sentry-post", 1).next().next().next().key("Ctrl+D")


def test_a_card_says_that_a_prompt_waits_behind_it(shooting):
    assert "A prompt is waiting" in shooting.click("larkin").click("guard-1").key("Ctrl+M").text()
    assert "Roll this one" in shooting.press("Back to it").buttons()
    assert "A prompt is waiting" not in shooting.text()


def test_a_prompt_that_opens_on_a_full_panel_does_not_stretch_the_window(shooting):
    shooting.click("phillips").click("guard-1").key("Return", 6, 6, 6)
    assert shooting.follow("Amend").window.height() == 745


def test_f6_goes_round_the_panes_and_enter_puts_the_banner_away(shooting):
    page = shooting.click("larkin").press("Log").page
    for pane in (page.panel, page.log, page.roster, page.table):
        focused = shooting.key("F6").window.focusWidget()
        assert pane is focused or pane.isAncestorOf(focused)
    assert page.table.caption.text.startswith("Arrows move")
    assert not shooting.key(".", "Return").page.table.caption.text.startswith("Arrows move")


def test_a_message_keeps_clear_of_the_toolbars_the_result_and_the_answers(window):
    window.tell("Saved.")
    place = window.toast.geometry()
    assert window.height() - 200 < place.top() < place.bottom() < window.height() - 92
    assert place.right() < window.width() - 475


def test_the_start_page_switches_the_theme(window):
    driver = Driver(window).press("Light theme")
    assert theme().name == "light"
    driver.press("Dark theme")
    assert theme().name == "dark"


def test_the_menu_is_one_column_on_a_laptop(shooting):
    menu = shooting.page.menus.main
    places = [menu.actionGeometry(one) for one in menu.actions() if one.isVisible()]
    assert len({one.left() for one in places}) == 1 and sum(one.height() for one in places) < 745
