"""The jobs that need no window."""

import json
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from time import perf_counter

import shapely

from tests.benchmarks.stealth import LARGE, long_game, looking_after_a_move, stealth_game, walls
from tests.benchmarks.timing import compared, timed
from umpire.bots.batch import Batch, results, simulate
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import load_tables
from umpire.storage.games.files import open_game
from umpire.systems import SYSTEMS, system_named

ROOT = Path(__file__).parents[2]
ATTACK = {"dice": "RYBBGG", "range": 6, "toughness": 2}
BATCH = Batch("hollywood/sentry-post", 120, 1)


def sight(folder):
    game, rng, rays = stealth_game(LARGE), random.Random(1), []
    geometry = shapely.multilinestrings(walls(game.state))
    shapely.prepare(geometry)

    def ours():
        look, rays[:] = looking_after_a_move(game, rng)
        return timed(look)

    return compared(ours, lambda: timed(lambda: shapely.intersects(geometry, shapely.linestrings(rays))), 60)


def opening(folder):
    path = long_game(folder)

    def rows():
        with closing(sqlite3.connect(path)) as connection:
            bodies = connection.execute("SELECT body FROM steps UNION ALL SELECT body FROM parts")
            return [json.loads(body) for (body,) in bodies]

    return compared(lambda: timed(lambda: open_game(path).close()), lambda: timed(rows), 9)


def our_odds():
    from umpire.engine.commands.charts import chart_odds
    from umpire.engine.commands.running import bare_state

    system = system_named("galilee")
    chart, state = next(one for one in system.charts if one.id == "attack"), bare_state(system, load_tables(system))
    return lambda: chart_odds(chart, state, ATTACK).outcomes


def icepools_odds():
    import icepool

    rows = load_tables(system_named("galilee")).faces.values()
    faces = [
        [(int(row.miss), row.number, row.hearts) for row in rows if row.die[0] == c] for c in ATTACK["dice"].lower()
    ]

    def wounds(misses, score, hearts):
        return -1 if misses or score < ATTACK["range"] else hearts // ATTACK["toughness"]

    def ask():
        first, *rest = (icepool.Die([icepool.Vector(face) for face in die]) for die in faces)
        die = sum(rest, first).map(wounds, star=True)
        return {"miss" if n < 0 else str(n): Fraction(ways, die.denominator()) for n, ways in die.items()}

    return ask


def odds(folder):
    """Cold: the first question that a new process asks, after its imports."""
    assert our_odds()() == icepools_odds()()

    def cold(whose):
        script = f"from {__name__} import *; print(timed({whose}()))"
        return float(subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True).stdout)

    return compared(lambda: cold("our_odds"), lambda: cold("icepools_odds"), 7, warm_up=0)


def cores(folder):
    """Two workers must start an interpreter and load the rules each time, and one need not."""
    return compared(lambda: timed(simulate, BATCH, 2), lambda: timed(simulate, BATCH, 1), 3, warm_up=0, typical=min)


def games_a_minute(folder):
    return {scenario: _rate(scenario) for system in SYSTEMS for scenario in scenario_paths(system)}


def _rate(scenario):
    """On one core, over at least three games and three seconds."""
    began = perf_counter()
    with closing(results(Batch(scenario, 10_000, 1))) as games:
        played = next(game.number for game in games if game.number >= 3 and perf_counter() - began >= 3)
    return round(played * 60 / (perf_counter() - began), 1)
