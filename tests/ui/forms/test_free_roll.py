"""The Free roll card."""

import pytest
from PySide6.QtGui import QGuiApplication

from umpire.storage import folders
from umpire.storage.catalogue.favourites import load_favourites


@pytest.fixture
def rolling(console):
    return console("hollywood/sentry-post").key("Ctrl+R")


def followed(driver):
    driver.page.panel.card.follow()
    return driver.settle()


def test_dice_are_typed_with_their_odds_in_sight_and_a_slip_costs_nothing(rolling):
    assert "straight after" in followed(rolling.type("2d6>=")).text()
    assert rolling.key("Return").game.history.head == 1
    assert followed(rolling.type("4")).named("0 or more 100%, 1 or more 75%, 2 or more 25%")
    (roll,) = (entry := rolling.key("Return").game.log()[-1]).rolls
    assert entry.text == f"Free roll of 2d6>=4: {sum(die.face.value >= 4 for die in roll.dice)}."


def test_a_roll_table_is_kept_as_a_favourite_for_any_game_until_it_is_forgotten(rolling, console):
    QGuiApplication.clipboard().setText("1-4\t<b>Rain</b>\n5+\tSun\n")
    rolling.key("Tab").type("Weather").press("Add a roll table").key("Ctrl+V").press("Keep as a favourite")
    assert "<b>Rain</b>\n67%" in rolling.text()
    other = console("galilee/quick-demo").key("Ctrl+R").press("Weather").key("Return")
    (roll,) = (entry := other.game.log()[-1]).rolls
    shown = roll.dice[0].face.value
    assert entry.text == f"Free roll of 1d6 (Weather): {shown}, {'Sun' if shown > 4 else '<b>Rain</b>'}."
    assert entry.text not in [one.text for one in other.game.log("everyone")]
    other.key("Ctrl+R").press("Weather").press("Forget it")
    assert load_favourites().rolls == ()


def test_a_file_of_favourites_that_cannot_be_read_is_named_and_left_alone(console):
    folders.club().mkdir(parents=True)
    (path := folders.club() / "dice.yaml").write_text("rolls: [{nam: A}]")
    rolling = console("hollywood/sentry-post").key("Ctrl+R").press("Keep as a favourite")
    assert "dice.yaml, line 1" in rolling.text() and path.read_text() == "rolls: [{nam: A}]"
