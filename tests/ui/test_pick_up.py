"""From the start page, or the hangar, to a pick-up game."""

from PySide6.QtWidgets import QComboBox, QLineEdit

from tests.ui.driving import Driver
from ui import pages
from umpire.engine.state import Setup
from umpire.storage.catalogue.loading import load_scenario


def choose(driver, name, words):
    box = driver.named(name, QComboBox)
    index = next(index for index in range(box.count()) if words in box.itemText(index))
    box.setCurrentIndex(index)
    box.activated.emit(index)
    driver.settle()


def shown(driver, *names):
    return [driver.named(name, QComboBox).currentText() for name in names]


def test_a_game_follows_its_choices_and_is_played_on_the_table_that_was_shown(window):
    driver = Driver(window)
    pages.pick_up("steelrift").open(window)
    choose(driver.settle(), "Blue force", "Raiders")
    size, red = shown(driver, "Size", "Red force")
    assert size.startswith("Strike") and "Garrison" in red
    choose(driver, "Size", "Recon")
    assert "The force is 150 t, and Recon games allow 100 t." in driver.text()
    assert driver.page.player.text().startswith("Play anyway")
    choose(driver, "Size", "Strike")
    choose(driver, "Mission", "Quadrants")
    choose(driver, "Deployment", "corners")
    first = driver.page.picture.scene.board
    driver.press("New terrain")
    board = driver.page.picture.scene.board
    assert board != first
    driver.press("Keep as a scenario")
    kept = load_scenario("steelrift/raiders-v-garrison").scenario
    assert (kept.size, kept.mission, kept.deployment) == ("strike", "quadrants", "corners")
    driver.press("Play")
    assert (driver.game.state.one(Setup).title, driver.view.scene.board) == ("Raiders v Garrison", board)
    assert driver.session.game.path.exists()


def test_the_hangar_saves_a_changed_force_and_plays_it(window, home):
    driver = Driver(window)
    pages.pick_up("steelrift").open(window)
    driver.settle().press("Edit: Red force")
    driver.named("Name", QLineEdit).setText("Night shift")
    driver.press("Use this")
    assert shown(driver, "Red force") == ["90 t  ·  Night shift"]
    window.leave()
    pages.document("steelrift", "force", "Force").open(window)
    driver.page.editor.open(home / "data/steelrift/documents/force/night-shift.yaml")
    driver.settle().press("Print")
    assert "Night shift" in driver.text()
    window.leave()
    driver.settle().press("Play")
    assert shown(driver, "Blue force") == ["90 t  ·  Night shift"]
