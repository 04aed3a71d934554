"""Sending and opening packs in the window, and a scenario's menu on the start page."""

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QPushButton

from tests.ui.driving import Driver
from ui.editor import opening
from umpire.storage import folders
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import load_scenario

SENTRY = folders.shipped() / "hollywood/scenarios/sentry-post.yaml"


def tiles(driver):
    return {path.stem: tile for path, tile in driver.settle().page.shelves["hollywood"].tiles.items()}


def more(driver, name, item):
    tiles(driver)[name].setFocus()
    driver.key("M")
    menu = QApplication.activePopupWidget()
    action = next(one for one in menu.entries() if one.title == item)
    menu.close(), action.trigger()
    return driver.settle()


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "ours"), ""))
    return tmp_path / "ours.umpirepack"


def test_a_scenario_gets_a_rule_of_its_own_and_is_sent_previewed_added_and_played(window, pack):
    editor, driver = opening.edit(window, SENTRY), Driver(window)
    page = driver.settle().press("House rules").page
    page.view.setCurrentIndex(page.grid.index(0, [one.field for one in page.grid.columns].index("grit")))
    id, was = page.grid.rows[0]
    driver.key("9").key("Return").press("‹  Back").press("Export")
    assert editor.work.tables.profiles[id].grit == 9 and not folders.club().exists()
    assert driver.press("Undo").page.work.tables.profiles[id] == was
    window.home(), window.open(pack)
    assert f"{was.name}: grit 9, not {was.grit}" in driver.settle().text() and not folders.club().exists()
    driver.key("Return")
    assert driver["tables"].profiles[id].grit == 9
    assert scenario_paths("hollywood")["hollywood/sentry-post-2"].read_bytes() == pack.read_bytes()


def test_an_added_pack_is_on_the_start_page_until_it_is_deleted(window, pack):
    driver = more(Driver(window), "sentry-post", "Export a pack…")
    window.open(pack)
    driver.settle().press("Add to the start page").settle()
    assert "hollywood/sentry-post-2" in scenario_paths("hollywood")
    more(driver, "sentry-post-2", "Delete")
    assert "hollywood/sentry-post-2" not in scenario_paths("hollywood") and "sentry-post-2" not in tiles(driver)


def test_a_bad_pack_gets_a_message_and_no_page(window, pack):
    pack.write_text("not a zip")
    window.open(pack)
    assert "this is not a pack" in window.toast.message.text() and window.count() == 1


def test_a_club_scenario_is_renamed_printed_and_balanced_from_its_tile(window, monkeypatch):
    (own := folders.club() / "hollywood/scenarios/ours.yaml").parent.mkdir(parents=True)
    own.write_bytes(SENTRY.read_bytes())
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, text: ("Dawn raid", True))
    window.home()
    driver = more(Driver(window), "ours", "Rename…")
    renamed = load_scenario("hollywood/dawn-raid")
    assert renamed.scenario.title == "Dawn raid"
    assert more(driver, "dawn-raid", "Print").named("Scenario").currentData() == renamed.id
    assert more(driver.press("‹  Back"), "dawn-raid", "Balance").page.form.scenario.path == renamed.path


def test_a_tiles_buttons_keep_to_its_top_corners(window):
    tile = tiles(Driver(window))["sentry-post"]
    edit, menu = (one.geometry() for one in sorted(tile.findChildren(QPushButton), key=QPushButton.text))
    assert 0 < edit.left() < edit.right() < menu.left() < menu.right() < tile.width()
    assert edit.bottom() == menu.bottom() < tile.height() / 4
