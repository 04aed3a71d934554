"""From the start page, or the hangar, to a pick-up game."""

from PySide6.QtWidgets import QComboBox, QLineEdit

from tests.systems.steelrift.test_campaign import ANN, begun
from tests.ui.driving import Driver
from ui import pages
from umpire.engine.state import Setup
from umpire.host.host import Host
from umpire.storage.catalogue.loading import load_scenario
from umpire.systems.steelrift.campaign.records import hangar_of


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


def test_the_picture_marks_no_zombie_as_a_mine(window):
    driver = Driver(window)
    pages.pick_up("mines").open(window)
    choose(driver.settle(), "Mission", "Assault")
    tokens = [one for one in driver.page.picture.scene.tokens if one.at]
    assert sum(one.side is None for one in tokens) == 8
    assert [chip.text for one in tokens for chip in one.chips if chip.tone == "secret"] == []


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


def test_a_campaign_shows_tonnage_and_prices_before_they_are_spent(window):
    window.begin(Host(begun(names=("Ann", "Bo", "Cy")).game))
    driver = Driver(window).settle()
    driver.press("Pick force: Bo")
    assert "90 of 100 t" in driver.text()
    driver.key("1")
    assert "70 of 100 t" in driver.text()
    driver.key("Escape").press("Buy an HE-V: Ann")
    assert driver.settle().named("Price: 20 of 10") and "It costs 20, and there is 10 to spend." in driver.text()
    window.leave()
    driver.settle().key("Escape").press("Refit: Ann")
    driver.key("1").settle().press("Add to Upgrades")
    price = driver.page.editor.review.review.tracks[0]
    assert (price.name, price.most) == ("Price", 10) and 0 < price.value < 10
    driver.press("Use this")
    assert hangar_of(driver.game.state, ANN).requisition == 10 - price.value
