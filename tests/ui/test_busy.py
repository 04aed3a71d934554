"""Long work shows how far it has got."""

import json
from itertools import count

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.benchmarks.limits import grown
from ui import pages
from ui.widgets.busy import Busy
from umpire.engine.progress import begin, counted, listen
from umpire.storage.imports.maps import table_of
from umpire.storage.imports.universal_vtt import read_map


@pytest.fixture(autouse=True)
def nobody_listens_afterwards():
    yield
    listen(None)


@pytest.fixture
def heard():
    calls = []
    listen(lambda *call: calls.append(call))
    return calls


def test_an_inner_loop_repeats_the_outer_ones_place_and_an_abandoned_one_is_forgotten(heard):
    for _ in counted("ab", "Outer"):
        assert list(counted("x", "Inner")) == ["x"]
    next(iter(counted("ab", "Left")))
    begin("Next")
    assert heard == [*[("Outer", 0, 2)] * 2, *[("Outer", 1, 2)] * 2, ("Left", 0, 2), ("Next", 0, 1)]


def test_the_card_comes_only_with_long_work_lets_nothing_cut_in_and_goes_afterwards(window, monkeypatch):
    monkeypatch.setattr("ui.widgets.busy.monotonic", count(step=0.15).__next__)
    busy, cut_in = Busy(window), []
    listen(busy.hear)
    for _ in range(2):
        QTimer.singleShot(0, lambda: cut_in.append(True))
        shown = [(busy.isVisible(), busy.bar.value()) for _ in counted(range(5), "Counting")]
        assert [one for one, _ in shown] == [False, False, True, True, True] and shown[-1][1] == 4
        assert (busy.words.text(), busy.bar.maximum(), cut_in) == ("Counting…", 5, [])
        QApplication.processEvents()
        assert not busy.isVisible() and cut_in.pop()


def test_starting_opening_and_reporting_a_game_count_their_steps(window, heard, tmp_path):
    def stages(job):
        heard.clear()
        job()
        return {doing: total for doing, _, total in heard}

    (path := tmp_path / "huts.yaml").write_text(json.dumps(grown("hollywood/sentry-post", 14, 80)))
    started = stages(lambda: window.open(path, tonight=False))
    assert started["Setting out the pieces"] == 14 and started["Drawing the sight cones"] > 1
    assert "Drawing each turn" in stages(lambda: pages.report(window.session).open(window))
    file = window.session.game.path
    window.home()
    assert stages(lambda: window.open(file))["Reading the game"] == 1


def test_importing_a_map_counts_its_walls(heard, tmp_path):
    walls = [[{"x": x, "y": 1}, {"x": x, "y": 2}] for x in range(7)]
    (path := tmp_path / "a.dd2vtt").write_text(
        json.dumps({"resolution": {"map_size": {"x": 9, "y": 9}}, "line_of_sight": walls})
    )
    table_of(read_map(path))
    assert {("Reading the map", 6, 7), ("Laying the walls", 6, 7)} <= set(heard)
