"""What a new process has imported for its start page and its first game, and what it frees afterwards."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QPushButton

from tests.ui.driving import Driver
from ui.library.blurbs import Blurb
from ui.window import Window

HEAVY = {"pydantic", "pydantic_core", "yaml", "numpy", "shapely", "PIL", "pyqtgraph", "aiohttp", "jinja2", "openpyxl"}
LAUNCH = """
import json, os, sys, weakref
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication
from ui.cli import main

def evening(app):
    window = next(one for one in app.topLevelWidgets() if one.isVisible())
    app.processEvents()
    tile = next(iter(window.page.shelves["hollywood"].tiles.values()))
    found = {"painted": [*sys.modules], "tile": tile.blurb.line, "recent": window.page.recent.rows[0].accessibleName()}
    from ui.preloading import MODULES
    while not sys.modules.keys() >= set(MODULES):
        app.processEvents()
    found["waiting"] = [*sys.modules]
    tile.click()
    found |= {"playing": [*sys.modules], "game": window.session.view.title}
    parts = [weakref.ref(one) for one in (window.session, window.page, window.session.game.state.clock)]
    window.home()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.processEvents()
    found["left"] = [type(one()).__name__ for one in parts if one() is not None]
    print(json.dumps(found), flush=True)
    os._exit(0)

QApplication.exec = evening
main([])
"""


def test_the_start_page_needs_no_engine_and_the_first_game_finds_it_loaded(window, monkeypatch):
    monkeypatch.setattr("ui.library.blurbs._of_scenario", lambda path: Blurb(path.stem, "As it was kept"))
    while window.page.fill_one():
        pass
    window.open("hollywood/sentry-post")
    title = window.session.view.title
    window.home()
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    ran = subprocess.run(
        [sys.executable, "-c", LAUNCH], cwd=Path(__file__).parents[2], env=env, capture_output=True, timeout=240
    )
    assert ran.returncode == 0 and b"QObject::" not in ran.stderr, ran.stderr.decode()
    found = json.loads(ran.stdout)
    assert (found["tile"], found["recent"], found["game"]) == ("As it was kept", f"Resume {title}", title)
    assert HEAVY.isdisjoint(found["painted"])
    ours = [name for name in found["painted"] if name.partition(".")[0] in ("ui", "umpire")]
    assert len(ours) < 70, ours
    on_the_click = set(found["playing"]) - set(found["waiting"])
    assert HEAVY.isdisjoint(on_the_click)
    assert [name for name in on_the_click if name.startswith(("ui.console", "umpire.engine"))] == []
    assert found["left"] == [], "a closed game is still in memory"


def has_buttons(shelf):
    return all(any(one.isVisible() for one in tile.findChildren(QPushButton)) for tile in shelf.tiles.values())


@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (1920, 1080)])
def test_a_shelf_in_sight_has_its_buttons_at_once_and_the_rest_straight_after(qtbot, size):
    qtbot.addWidget(window := Window())
    window.resize(*size)
    window.show()
    shelves = list(window.page.shelves.values())
    at_once = {shelf for shelf in shelves if has_buttons(shelf)}
    Driver(window).settle().settle()
    in_sight = {shelf for shelf in shelves if shelf.mapTo(window, QPoint()).y() < window.height()}
    assert in_sight and in_sight <= at_once < set(shelves)
    assert all(map(has_buttons, shelves))


def test_a_games_name_at_the_top_brings_its_shelf_into_sight(window):
    window.resize(1366, 768)
    driver = Driver(window).settle().settle()
    driver.page._list_games()  # Without waiting for every picture.
    shelf = driver.settle().page.shelves["steelrift"]
    assert shelf.title.visibleRegion().isEmpty()
    driver.named(f"Go to {shelf.title.text()}", QPushButton).click()
    assert not shelf.title.visibleRegion().isEmpty() and shelf.isAncestorOf(window.focusWidget())
