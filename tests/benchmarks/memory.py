"""Peak memory, each figure from a process of its own."""

import gc
import json
import random
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
ACTS = 2000
FILLING = 1100
"""Moves that fill the caches of tokens and overlays, which hold 1,024 each."""


def megabytes(kind):
    """`VmHWM` is the peak and `VmRSS` the present size. Away from Linux both are the peak."""
    if (status := Path("/proc/self/status")).exists():
        return int(re.search(rf"{kind}:\s+(\d+)", status.read_text())[1]) / 1024
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2


def bare(folder):
    from PySide6.QtWidgets import QApplication, QMainWindow

    __import__("pyqtgraph")
    app = QApplication([])
    window = QMainWindow()
    window.resize(1600, 960)
    window.show()
    app.processEvents()
    return {"floor_mb": megabytes("VmHWM")}


def playing(folder):
    from tests.benchmarks.clicking import console, moved
    from tests.benchmarks.stealth import CLUB, any_move, stealth_game
    from umpire import Command

    rng, sizes = random.Random(1), []
    with console(stealth_game(CLUB), folder) as driver:
        __import__("pyqtgraph")  # As after the first shot.
        for _ in range(10):
            moved(driver, rng)
        for moves in (FILLING, ACTS // 2):
            for _ in range(moves):
                mover, end = any_move(driver.game, rng)
                head = driver.game.history.head
                driver.session.act(Command("move", mover, {"path": [end]}))
                if driver.settle().game.history.head > head or driver.game.waiting:
                    driver.session.undo()
            gc.collect()
            sizes.append((megabytes("VmRSS"), driver.game.store.path.stat().st_size / 1024**2))
    growth, stored = (after - before for before, after in zip(*sizes, strict=True))
    return {"ours_mb": megabytes("VmHWM"), "growth_mb": growth, "stored_mb": stored}


def memory(folder):
    found = {}
    for part in ("playing", "bare"):
        command = [sys.executable, "-m", __name__, part, str(folder)]
        found |= json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)
    found["ratio"] = found["ours_mb"] / found["floor_mb"]
    return {name: round(value, 2) for name, value in found.items()} | {"acts": ACTS}


if __name__ == "__main__":
    print(json.dumps({"playing": playing, "bare": bare}[sys.argv[1]](Path(sys.argv[2]))))
