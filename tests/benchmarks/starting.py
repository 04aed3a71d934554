"""From starting a process to a painted window."""

import subprocess
import sys
from pathlib import Path
from time import perf_counter

from tests.benchmarks.timing import compared

ROOT = Path(__file__).parents[2]

UNTIL_PAINTED = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow

def painted(app):
    app.processEvents()
    assert any(window.isVisible() for window in app.topLevelWidgets())
    print("painted", flush=True)
    os._exit(0)

QApplication.exec = painted
"""
CONSOLE = "from ui.cli import main; main([])"
BARE = """
app = QApplication([])
window = QMainWindow()
window.resize(min(1600, app.primaryScreen().size().width()), min(960, app.primaryScreen().size().height()))
window.show()
app.exec()
"""


def _launch(script):
    began = perf_counter()
    with subprocess.Popen([sys.executable, "-c", UNTIL_PAINTED + script], cwd=ROOT, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"painted"
        return (perf_counter() - began) * 1000


def start(folder):
    return compared(lambda: _launch(CONSOLE), lambda: _launch("import pyqtgraph" + BARE), 7)


def start_bare(folder):
    return compared(lambda: _launch(CONSOLE), lambda: _launch(BARE), 7)
