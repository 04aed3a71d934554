"""Each game at the limits of a scenario: 2,000 pieces, and 50,000 wall segments or the largest hex map."""

import json
import math
import random
import subprocess
import sys
from itertools import cycle, product
from pathlib import Path
from time import process_time

import yaml

from tests.benchmarks.stealth import HUT, LANE, PLOT
from umpire.boards.hexes import grid
from umpire.engine.rules import Command
from umpire.storage.catalogue.finding import scenario_paths

SCENARIOS = (
    "hollywood/sentry-post",
    "galilee/street-fight",
    "falklands/farm-patrol",
    "mines/farmhouse",
    "steelrift/quick-start",
    "open/four-corners",
    "platoon/the-orchard-road",
)
NAMING_THINGS = ("places", "routes", "events", "special-rules", "objectives", "objective", "victory")
SPACING = ("zombie-clearance", "zombie-stand-off")
NOT_COPIED = ("name", "label", "fuse", "count", "cord", "explosives")
PIECES, SEGMENTS = 2000, 50_000


def grown(id, pieces=PIECES, segments=SEGMENTS):
    """A shipped scenario's file, with copies of its pieces scattered over rows of huts."""
    file = yaml.safe_load(scenario_paths(id.partition("/")[0])[id].read_text(encoding="utf-8"))
    rng, originals = random.Random(1), [one for one in file["pieces"] if one.keys() & {"at", "hex"}]
    place = _among_hexes if "hex" in originals[0] else _among_huts
    file["table"], places = place(pieces, segments, rng)
    file["pieces"] = [_copy(one, number) | at for number, (one, at) in enumerate(zip(cycle(originals), places))]
    file |= {"title": f"{pieces:,} pieces"} | ({"objective-hexes": "A1", "needed": 1} if place is _among_hexes else {})
    return {key: value for key, value in file.items() if key not in NAMING_THINGS + SPACING}


def _copy(piece, number):
    return {key: value for key, value in piece.items() if key not in NOT_COPIED} | {"id": f"{piece['id']}-{number}"}


def _among_huts(pieces, segments, rng):
    side = math.ceil(math.sqrt(segments / 4))
    plots = [(x * PLOT[0], y * PLOT[1]) for x, y in product(range(side), repeat=2)][: segments // 4]
    huts = "; ".join(" ".join(f"{x + east:g},{y + south:g}" for east, south in HUT) for x, y in plots)
    table = {"width": side * PLOT[0], "height": side * PLOT[1], "features": [{"kind": "wall", "points": huts}]}
    return table, [{"at": [round(x + PLOT[0] / 2, 2), round(y + LANE, 2)]} for x, y in rng.sample(plots, pieces)]


def _among_hexes(pieces, segments, rng):
    scale = math.sqrt(segments / SEGMENTS)
    columns, rows = round(grid.MOST_COLUMNS * scale), round(grid.MOST_ROWS * scale)
    hexes = [grid.named(*cell) for cell in product(range(columns), range(rows))]
    woods = {"kind": "woods", "hexes": " ".join(rng.sample(hexes, len(hexes) // 8))}
    return {"columns": columns, "rows": rows, "features": [woods]}, [{"hex": one} for one in rng.sample(hexes, pieces)]


def big_button(game):
    return Command(next(offer.action for offer in game.view(focus=(), log=0).offers if offer.primary))


def _play(path):
    """In a process of its own, so that the peak is this game's."""
    import resource

    from PySide6.QtWidgets import QApplication

    from ui.window import Window

    def seconds(job):
        began = process_time()
        job()
        app.processEvents()
        return round(process_time() - began, 1)

    app, window = QApplication([]), Window(empty=True)
    window.resize(1600, 960)
    window.show()
    found = {"new_s": seconds(lambda: window.open(path, tonight=False))}
    command = big_button(window.session.game)
    found["start_s"] = seconds(lambda: window.session.act(command))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(json.dumps(found | {"peak_mb": round(peak)}))
    window.close()


def limits(folder):
    found = {}
    for id in SCENARIOS:
        (path := folder / "limits.yaml").write_text(json.dumps(grown(id)), encoding="utf-8")
        command = [sys.executable, "-m", __name__, str(path)]
        ran = subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, check=True)
        found[id.partition("/")[0]] = json.loads(ran.stdout)
    return found


if __name__ == "__main__":
    _play(Path(sys.argv[1]))
