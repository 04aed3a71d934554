import multiprocessing
from itertools import count
from multiprocessing import resource_tracker

import pytest
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox

from tests.bots import jobs
from tests.ui.driving import Driver
from ui.lab.charts import density
from umpire.bots.observing import observed
from umpire.engine.scene import Board
from umpire.storage import folders
from umpire.storage.catalogue.finding import scenario_paths

DEMO = scenario_paths("galilee")["galilee/quick-demo"]
PATIENCE = 120_000


@pytest.fixture
def lab(window, monkeypatch):
    monkeypatch.setattr("ui.lab.page.cores", lambda: 2)
    driver = Driver(window).settle().press("Balance lab")
    driver.page.form.scenario.choose(DEMO)
    return driver


def choose(lab, name, text):
    box = lab.named(name, QComboBox)
    box.setCurrentIndex(next(index for index in range(box.count()) if box.itemText(index).startswith(text)))
    return lab.settle()


def start(lab, games):
    lab.named("Games", QDoubleSpinBox).setValue(games)
    return lab.press("Run")


def run(lab, qtbot, games):
    with qtbot.waitSignal(lab.page.runner.ended, timeout=PATIENCE):
        start(lab, games)
    return lab.settle()


def tab(lab, index):
    lab.page.tabs.setCurrentIndex(index)
    lab.settle().window.grab()
    return lab


def test_two_variants_fill_every_chart_and_any_game_opens_as_a_replay(lab, qtbot):
    choose(choose(lab, "Compare with", "One piece more"), "Piece", "Ember")
    page = run(lab, qtbot, 2).page
    plain, more = page.cases
    assert sorted(plain.games) == sorted(more.games) == [1, 2] and "4 games in" in lab.text()
    assert "computer players’ results, not playtests" in lab.text() and "With one more like Ember" in lab.text()
    assert "That could be luck" in lab.text() and "%" in lab.named("Win rate").accessibleDescription()
    assert f"turn {plain.games[1].turns}:" in lab.named("Game length").accessibleDescription()
    assert "turn" in tab(lab, 1).named("First casualty").accessibleDescription()
    assert "Ember" in tab(lab, 2).named("Survival").accessibleDescription()
    assert len(more.survival()) == len(plain.survival()) + 1
    assert f"{len(more.falls())} casualt" in tab(lab, 3).text()

    table = tab(lab, 4).named("Simulated games")
    wanted = ("2", more.title)
    table.setCurrentCell(next(n for n in count() if (table.item(n, 0).text(), table.item(n, 1).text()) == wanted), 0)
    lab.press("Open as a replay")
    qtbot.waitUntil(lambda: lab.page is not page, timeout=PATIENCE)
    assert observed(lab.page._game, 2) == more.games[2] and "Step 1 of" in lab.settle().text()
    assert lab.press("‹  Back").page is page
    assert not multiprocessing.active_children() and not list(folders.games().glob("*"))


def test_results_come_in_during_a_run_and_cancel_keeps_them(lab, qtbot):
    page = start(lab, 5000).page
    qtbot.waitUntil(lambda: bool(lab.named("Game length").accessibleDescription()), timeout=PATIENCE)
    assert len(multiprocessing.active_children()) == 2 and "of 5000 games" in lab.text()
    lab.press("Cancel")
    assert f"Stopped after {page.played} of 5000" in lab.text() and page.played > 0
    assert not multiprocessing.active_children() and lab.named("Run").isEnabled()


@pytest.mark.parametrize("way", ["leave", "close"])
def test_closing_the_page_or_the_window_leaves_no_worker(lab, qtbot, way):
    start(lab, 500)
    qtbot.waitUntil(lambda: len(multiprocessing.active_children()) == 2, timeout=PATIENCE)
    getattr(lab.window, way)()
    assert not multiprocessing.active_children() and resource_tracker._resource_tracker._pid is None


def test_a_worker_that_dies_costs_its_game_and_is_reported(lab, qtbot, monkeypatch):
    monkeypatch.setattr("ui.lab.page.play_and_observe", jobs.observe_but_die_in_game_two)
    (case,) = run(lab, qtbot, 3).page.cases
    assert sorted(case.games) == [1, 3] and "1 game lost" in lab.text() and "Game 2: its worker stopped" in lab.text()
    assert tab(lab, 4).named("Simulated games").item(1, 2).text() == "Lost"


def test_each_kind_of_variant_is_built_from_the_form(lab):
    form = lab.page.form
    form.scenario.choose(scenario_paths("mines")["mines/farmhouse"])
    choose(choose(choose(lab, "Compare with", "An option"), "Option", "Weather"), "Value", "Mist")
    lab.named("Compare with", QComboBox).setFocus()
    assert [lab.key("Tab").window.focusWidget().accessibleName() for _ in range(3)] == ["Option", "Value", "Games"]
    assert form.findings()[1].trial.scenario.options["weather"] == "mist"
    choose(lab, "Compare with", "Another turn limit").named("Turn limit").setValue(3)
    assert form.findings()[1].view.last_turn == 3
    choose(lab, "Compare with", "One piece fewer")
    whole, short = form.findings()
    assert len(short.survival()) == len(whole.survival()) - 1
    choose(choose(lab, "Compare with", "Another scenario"), "Other scenario", "Quick demo")
    assert [case.trial.id for case in form.findings()] == ["mines/farmhouse", "galilee/quick-demo"]


def test_club_scenarios_are_listed_and_a_broken_one_is_explained(window):
    (folder := folders.club() / "galilee" / "scenarios").mkdir(parents=True)
    (folder / "ours.yaml").write_text(DEMO.read_text(encoding="utf-8") + "\nturnz: 3\n", encoding="utf-8")
    lab = choose(Driver(window).settle().press("Balance lab"), "Scenario", "Ours (club)").press("Run")
    assert "ours.yaml" in lab.text() and "turnz" in lab.text() and lab.page.runner.workers is None


def test_the_heat_is_where_the_casualties_fell():
    heat = density(Board(48, 24), [(36.1, 6.1), (36.1, 6.1), (12.1, 18.1), (99, -5)])
    assert heat.shape == (192, 96) and heat[96, 48] < 1e-9
    assert (heat[144, 24], heat[48, 72], heat[191, 0]) == pytest.approx((2, 1, 1))
