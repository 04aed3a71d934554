"""From starting a process to a painted window."""

import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter

from tests.benchmarks.timing import compared

ROOT = Path(__file__).parents[2]

UNTIL_PAINTED = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow

def usable(window):
    assert window.isVisible()

def painted(app):
    app.processEvents()
    usable(next(one for one in app.topLevelWidgets() if one.isVisible()))
    print("painted", flush=True)
    os._exit(0)

QApplication.exec = painted
"""
CONSOLE = """
def usable(window):
    page = window.page
    assert page.recent.rows and all(shelf.tiles for shelf in page.shelves.values())
    assert all(tile.isVisible() and tile.blurb.line for shelf in page.shelves.values() for tile in shelf.tiles.values())

from ui.cli import main
main([])
"""
FIRST_LAUNCH = """
def evening(app):
    window = next(one for one in app.topLevelWidgets() if one.isVisible())
    while window.page.fill_one():
        pass
    for scenario in [f"{id}/{next(iter(shelf.tiles)).stem}" for id, shelf in window.page.shelves.items()][:6]:
        window.open(scenario)
    window.home()
    while window.page.fill_one():
        pass
    return painted(app)

QApplication.exec = evening
"""
BARE = """
app = QApplication([])
window = QMainWindow()
window.resize(min(1600, app.primaryScreen().size().width()), min(960, app.primaryScreen().size().height()))
window.show()
app.exec()
"""


def _launch(script, home):
    command, env = [sys.executable, "-c", UNTIL_PAINTED + script], os.environ | {"UMPIRE_HOME": str(home)}
    began = perf_counter()
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"painted"
        return (perf_counter() - began) * 1000


def _against(floor, home):
    """The club has been here before, and has six games to go back to."""
    if not home.exists():
        _launch(FIRST_LAUNCH + CONSOLE, home)
    return compared(lambda: _launch(CONSOLE, home), lambda: _launch(floor, home), 7)


def start(folder):
    return _against("import pyqtgraph" + BARE, folder / "starting")


def start_bare(folder):
    return _against(BARE, folder / "starting")
