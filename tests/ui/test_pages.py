from datetime import date, datetime

import pytest
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from tests.toy.installing import DAWN, act, toy  # noqa: F401
from tests.ui.driving import Driver
from ui import pages
from ui.library import blurbs
from ui.library.recent import when
from ui.reference.quick_charts import QuickCharts
from ui.reference.rules import RuleReference
from ui.start.page import StartPage
from umpire.storage.catalogue.loading import read_scenario


def filled(window):
    window.home()
    while window.page.fill_one():
        pass
    return Driver(window).settle()


def tiles(window):
    return {path.stem: tile.blurb for path, tile in window.page.shelves["toy"].tiles.items()}


def club_scenario(home, name, text):
    path = home / "data/toy/scenarios" / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_one_click_starts_a_scenario_and_enter_resumes_it(window):
    driver = filled(window)
    assert "unofficial aid" in driver.text()
    assert "Made up for the tests." in driver.text()
    path = driver.press(tiles(window)["dawn"].title).game.store.path
    act(driver.game, "next")
    assert filled(window).named("Resume").accessibleDescription().startswith("Turn 2")
    assert driver.key("Return").game.store.path == path


def test_a_second_launch_loads_no_rules_until_a_scenario_changes(window, home, monkeypatch):
    club_scenario(home, "ours", DAWN.read_text())
    before = tiles(filled(window).window)
    read = []
    monkeypatch.setattr(blurbs, "_of_scenario", lambda path: read.append(path.stem) or blurbs.Blurb("New"))
    club_scenario(home, "ours", DAWN.read_text() + "\n")
    after = tiles(filled(window).window)
    assert read == ["ours"]
    assert (after["dawn"].title, after["dawn"].picture.size()) == (before["dawn"].title, before["dawn"].picture.size())


def test_a_thumbnail_shows_only_what_everyone_knows(window, home):
    def picture(hidden_at):
        lurker = f"{{id: lurker, profile: {kind}, side: red, at: [{hidden_at}, 6], hidden: true}}"
        sides = "sides: [{id: red, name: Red}, {id: blue, name: Blue}]"
        club_scenario(home, f"at-{hidden_at}", f"system: toy\ntitle: Ambush\n{sides}\npieces: [{lurker}]")
        return tiles(filled(window).window)[f"at-{hidden_at}"].picture

    kind = read_scenario(DAWN).scenario.pieces[0].profile
    here, there = picture(10), picture(30)
    assert here is not None
    assert here == there


def test_what_is_broken_costs_only_its_own_place(window, home, monkeypatch):
    monkeypatch.setattr("umpire.systems.SYSTEMS", ("missing", "toy"))
    club_scenario(home, "torn", "system: toy\ntitle: Torn\nturns: many")
    (home / "games").mkdir()
    (home / "games/chewed.umpire").write_text("no game")
    driver = filled(window)
    assert "could not be loaded" in driver.text()
    assert "torn.yaml, line 3" in tiles(window)["torn"].line
    assert not tiles(window)["dawn"].broken
    assert "cannot be read" in driver.named("Resume chewed").accessibleDescription()
    assert isinstance(driver.press("Torn").page, StartPage)
    assert isinstance(driver.press("Quick charts").page, QuickCharts)


@pytest.mark.parametrize(
    ("day", "words"),
    [
        ((2026, 3, 9), "Today, 19:30"),
        ((2026, 3, 8), "Yesterday"),
        ((2026, 1, 2), "2 Jan"),
        ((2025, 3, 9), "9 Mar 2025"),
    ],
)
def test_when_a_game_was_played(day, words):
    assert when(datetime(*day, 19, 30).timestamp(), date(2026, 3, 9)) == words


def test_a_charts_odds_follow_its_form(window, qtbot):
    driver = Driver(window).press("Quick charts")
    panel = driver.page.panel
    assert panel.bars.accessibleName() == "Miss 50%, Graze 25%, Wound 25%"
    driver.named("Needs", QDoubleSpinBox).setValue(6)
    qtbot.waitUntil(lambda: "5/6" in panel.fractions.text())
    assert panel.bars.accessibleName() == "Miss 83%, Graze 8%, Wound 8%"


def test_a_chart_of_one_die_is_a_table_of_its_faces(window):
    assert "Die\nResult\n1–3\nMiss\n4–6\nThen: " in Driver(window).press("Quick charts").text()


def test_a_chart_takes_typed_dice_or_the_consoles(window):
    driver = Driver(window).press("Quick charts")
    driver.press("Type real dice").key("5", "4").press("Type real dice").key("1")
    driver.press("Type real dice").key("6", "Space")
    assert driver.page.panel.outcomes in (["wound", "miss", "graze"], ["wound", "miss", "wound"])


def test_a_pool_is_typed_as_its_count_and_an_impossible_one_is_explained(window):
    driver = Driver(window).press("Quick charts").key("Down")
    driver.named("Dice", QDoubleSpinBox).setValue(12)
    assert driver.press("Type real dice").press("11").page.panel.outcomes == ["11"]
    driver.named("Dice", QDoubleSpinBox).setValue(150)
    assert "100" in driver.press("Roll").text()


def test_the_reference_opens_at_a_rule_and_searches(window):
    window.visit(page := RuleReference("toy-campaign", "range"), "Rules")
    driver = Driver(window).settle()
    assert page.contents.currentItem().data(256) == "range"
    driver.type("<i>zzz(")
    assert page.contents.keys == []
    page.search.setText("KINDS")
    assert page.contents.keys[-1] == "table:kinds"


def test_the_reference_shows_our_ruling_apart_from_what_is_printed_and_searches_it(window):
    window.visit(page := RuleReference("toy", "range"), "Rules")
    Driver(window).settle().type("base")
    lines = [" ".join(line.split()) for line in page.text.toPlainText().splitlines()]
    assert lines[-3:] == ["Range printed", "A pistol carries 12 inches.", "Our ruling Measure from base to base."]


def test_a_house_value_is_marked_and_shown_as_text(window, home):
    (home / "data/toy").mkdir(parents=True)
    (home / "data/toy/kinds.yaml").write_text("ours: {name: <b>Ours</b>, skill: 2, move: 7.5}\nrake: {move: 9.5}")
    window.visit(page := RuleReference("toy"), "Rules")
    page.contents.choose("table:kinds")
    assert "<b>Ours</b>\n2\n7.5\n" in page.text.toPlainText()
    assert "9.5 (h)" in page.text.toPlainText()


def test_a_notice_stays_on_top_of_the_page_that_back_leads_to(window):
    filled(window)
    window.visit(QWidget(), "Elsewhere")
    window.tell("Your unsaved changes are kept as a draft.")
    window.leave()
    assert window.toast.isAncestorOf(window.childAt(window.toast.geometry().center()))


@pytest.mark.parametrize("link", [pages.rule_reference("toy"), pages.quick_charts("toy"), pages.printing()])
def test_escape_leaves_a_page_that_is_only_read(window, link):
    driver = filled(window)
    link.open(window)
    assert not isinstance(window.page, StartPage)
    driver.settle().key("Escape")
    assert isinstance(window.page, StartPage)
