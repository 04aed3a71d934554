"""The roster of a large game."""

from ui.console.roster import Heading, More
from umpire.engine.rules import Command


def rows(driver, kind):
    return [row for row in driver.page.roster.rows.rows if isinstance(row, kind)]


def test_long_groups_fold_so_that_both_sides_are_in_sight(console):
    driver = console("hollywood/secret-base")
    roster = driver.page.roster
    last = roster.rows.index(roster.rows.rows.index(rows(driver, Heading)[1]))
    assert roster.visualRect(last).bottom() < roster.height() / 1.5
    assert not roster.index_of("daria").isValid()
    roster.setFocus()
    roster.setCurrentIndex(roster.rows.index(roster.rows.rows.index(rows(driver, More)[0])))
    assert driver.key("Space") and roster.index_of("daria").isValid()


def test_the_selected_piece_is_always_listed(console):
    assert console("hollywood/secret-base").click("daria").page.roster.index_of("daria").isValid()


def test_nothing_folds_when_the_roster_is_the_only_way_to_a_piece(console):
    driver = console("hollywood/secret-base")
    driver.session.act(Command("settings", args={"measuring": "none"}))
    assert rows(driver, More) == []
