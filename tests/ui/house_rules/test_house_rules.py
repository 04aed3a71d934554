"""The house rules page."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from ui.cli import main
from umpire.storage import folders
from umpire.storage.catalogue.house_rules import Edit, HouseTable
from umpire.storage.catalogue.loading import load_tables
from umpire.storage.formats.problems import BadFile
from umpire.systems import system_named


@pytest.fixture
def house(console):
    driver = console("hollywood/sentry-post").menu("Menu", "House rules")
    names = driver.named("Tables")
    names.setCurrentRow([names.item(row).text() for row in range(names.count())].index("Weapons"))
    return driver


def go_to(house, id, column):
    page = house.page
    page.view.setCurrentIndex(
        page.grid.index([one for one, _ in page.grid.rows].index(id), page.table.columns.index(column))
    )
    page.view.setFocus()
    return house


def club(house):
    return load_tables(house.game.system).weapons


def type_in(house, text):
    return house.key(text[0]).type(text[1:]).key("Return")


def test_a_running_game_keeps_its_tables_until_it_takes_the_new_as_a_step(house):
    type_in(go_to(house, "longbow", "range"), "24")
    assert (club(house)["longbow"].range, house["tables"].weapons["longbow"].range) == (24, 18)
    assert "It was 18 (printed)" in house.page.grid.about(house.page.view.currentIndex())
    assert "Pieces already in play keep" in house.text()
    assert house.press("Use in this game")["tables"].weapons["longbow"].range == 24
    assert house.key("Ctrl+Z")["tables"].weapons["longbow"].range == 18


def test_a_bad_value_is_explained_and_not_saved(house):
    type_in(go_to(house, "longbow", "strength"), "lots")
    assert "is not a number" in house.text()
    assert not folders.club().exists()


def test_a_new_row_starts_as_a_copy_and_undo_removes_it(house):
    go_to(house, "longbow", "name").named("New row").setFocus()
    house.type("Cross bow").key("Return")
    assert (club(house)["cross-bow"].silent, club(house)["cross-bow"].mark) == (True, "house")
    assert "cross-bow" not in club(house.press("Undo"))


def test_cells_are_pasted_at_the_cursor_or_under_their_header(house):
    QGuiApplication.clipboard().setText("20\r\n")
    assert club(go_to(house, "longbow", "range").key("Ctrl+V"))["longbow"].range == 20
    QGuiApplication.clipboard().setText("Name\tRange\tStrength\nSling\t8\t2\n")
    assert club(house.press("Paste"))["sling"].range == 8
    assert club(go_to(house, "longbow", "range").press("Restore"))["longbow"].range == 18


def test_a_broken_club_file_is_never_written_over(console):
    driver = console("hollywood/sentry-post")
    path = folders.club() / "hollywood/profiles.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("hellboy: {grit: [}\n")
    type_in(driver.menu("Menu", "House rules"), "x")
    assert "profiles.yaml, line 1" in driver.text()
    assert path.read_text() == "hellboy: {grit: [}\n"


def test_a_row_that_the_club_removes_stays_in_a_game_that_has_it(house):
    house.named("New row").setFocus()
    house.type("Ray gun").key("Return").press("Use in this game").menu("Menu", "House rules")
    house.named("Tables").setCurrentRow(1)
    go_to(house, "ray-gun", "name").press("Restore")
    type_in(go_to(house, "longbow", "range"), "24").press("Use in this game")
    assert ("ray-gun" in club(house), "ray-gun" in house["tables"].weapons) == (False, True)


def test_a_copied_character_gets_a_label_of_its_own(house):
    house.named("Tables").setCurrentRow(0)
    house.named("New row").setFocus()
    assert load_tables(house.type("Zed").key("Return").game.system).profiles["zed"].label == "Ze"


@pytest.mark.parametrize(
    ("game", "name", "column"),
    [
        ("hollywood", "profiles", "equipment"),
        ("galilee", "characters", "weapon"),
        ("falklands", "counters", "gun"),
        ("mines", "soldiers", "weapon"),
        ("steelrift", "designs", "weapons"),
    ],
)
def test_nobody_can_be_given_a_weapon_that_does_not_exist(game, name, column):
    system = system_named(game)
    table = HouseTable(system, name)
    with pytest.raises(BadFile, match="nonesuch"):
        table.edited(load_tables(system), [Edit(next(iter(table.beneath)), {column: "nonesuch"})], "typed")


def test_an_import_is_shown_first_and_spares_ones_own_rules_unless_they_are_ticked(house, tmp_path, monkeypatch):
    type_in(go_to(house, "longbow", "range"), "24")
    (path := tmp_path / "friend.csv").write_text("name,range,strength\nLongbow,18,6\nSling,8,2\nDart,4,1\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    before = club(house)
    assert "friend.csv has 4 changes" in house.press("Import").text() and club(house) == before
    after = club(house.press("Dart: new").key("Return"))
    assert (after["longbow"].range, after["longbow"].strength, after.keys() - before.keys()) == (24, 6, {"sling"})
    assert club(house.press("Undo")) == before
    assert club(house.press("Import").press("Longbow: range 18, not 24").key("Return"))["longbow"].range == 18


def test_the_wound_chart_is_a_grid(house):
    names = house.named("Tables")
    names.setCurrentRow([names.item(row).text() for row in range(names.count())].index("Wounds"))
    page = house.page
    page.view.setCurrentIndex(page.grid.index(2, [one.title for one in page.grid.columns].index("Grit 2")))
    page.view.setFocus()
    type_in(house, "2+")
    QGuiApplication.clipboard().setText("3\t3\n")
    page.view.setCurrentIndex(page.view.currentIndex().siblingAtColumn(4))
    house.key("Ctrl+V")
    assert load_tables(house.game.system).wounds["strength-3"].needs[:6] == ("3", "2", "4", "3", "3", "6")


@pytest.mark.parametrize("by", ["window", "command"])
def test_an_import_is_taken_back_after_the_page_was_left(house, tmp_path, monkeypatch, by):
    before = club(type_in(go_to(house, "longbow", "range"), "24"))
    (path := tmp_path / "friend.csv").write_text("name,range,strength\nLongbow,18,6\nSling,8,2\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    assert club(house.press("Import").press("Longbow: range 18, not 24").key("Return"))["longbow"].range == 18
    house.press("‹  Back").menu("Menu", "House rules")
    assert "an import into Weapons, choose that table" in house.press("Undo").text()
    house.named("Tables").setCurrentRow(1)
    if by == "window":
        assert "Took back 3 changes" in house.press("Undo").text()
        assert house.page.tables.weapons == before
    else:
        assert main(["table", "hollywood", "weapons", "--undo"]) == 0
    assert "There is nothing to undo here." in house.press("Undo").text()
    assert club(house) == before
