import json
import multiprocessing
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from tests.bots import jobs
from ui.cli import main
from umpire.bots.observing import play_and_observe
from umpire.bots.trials import trial_of
from umpire.bots.workers import Lost, Workers
from umpire.engine.errors import RuleError, StorageError
from umpire.storage.catalogue.loading import load_scenario


def finished(workers):
    found = []
    with closing(workers):
        while workers.busy:
            found += workers.collect()
    assert len(found) == len(dict(found))
    return dict(found)


def test_a_worker_that_dies_or_fails_costs_only_the_task_that_it_had_begun():
    died = Lost("its worker stopped (exit status 9)")
    assert finished(Workers(jobs.square, range(1, 11), 2)) == {n: n * n for n in range(1, 11)} | {
        2: died,
        5: died,
        7: Lost("The disk is full.", StorageError),
        8: Lost("a fault in Umpire: ZeroDivisionError('division by zero')", RuleError),
    }
    assert not multiprocessing.active_children()


def test_a_worker_killed_before_it_has_started_costs_one_task():
    workers = Workers(abs, range(4), 1)
    workers.collect(0)
    multiprocessing.active_children()[0].kill()
    found = finished(workers)
    assert isinstance(found.pop(0), Lost) and found == {1: 1, 2: 2, 3: 3}


def test_workers_play_the_games_that_one_process_plays_and_import_no_qt():
    names = ("hollywood/sentry-post", "galilee/quick-demo", "falklands/farm-patrol", "mines/farmhouse")
    trials = [trial_of(load_scenario(name), 5) for name in (*names, "steelrift/quick-start")]
    tasks = [(index, 1) for index in range(len(trials))]
    shared = finished(Workers(partial(jobs.observe_and_list_imports, trials), tasks, 2))
    assert [shared[task][0] for task in tasks] == [play_and_observe(trials, task) for task in tasks]
    assert not {"PySide6", "pyqtgraph", "ui"} & set().union(*(imports for _, imports in shared.values()))


def test_simulate_reports_a_lost_game_and_counts_the_rest(monkeypatch, capsys):
    monkeypatch.setattr("umpire.bots.batch.play_one", jobs.play_but_die_in_game_two)
    assert main(["simulate", "galilee/quick-demo", "--games", "3", "--jobs", "2", "--json"]) == 0
    said = capsys.readouterr()
    tally, sentence = json.loads(said.out), "game 2 was lost: its worker stopped (exit status 9)"
    assert (tally["games"], tally["unfinished"], tally["lost"]) == (3, 1, [sentence]) and sentence in said.err
    assert sum(tally["wins"].values()) + tally["draws"] == 2


def test_busy_workers_end_when_their_parent_is_killed():
    """They share its output, which reaches its end only when the last of them has gone."""
    script = (
        "import time; from umpire.bots.workers import Workers\n"
        "workers = Workers(time.sleep, [0, 600, 600], 1)\n"
        "while not workers.collect(): pass\n"
        "print('busy', flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], cwd=Path(__file__).parents[2], stdout=subprocess.PIPE) as run:
        assert run.stdout.readline().strip() == b"busy"
        run.kill()
        assert run.communicate(timeout=120)[0] == b""


def test_a_frozen_program_offers_itself_as_a_worker_before_reading_its_arguments(monkeypatch):
    calls = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(multiprocessing, "freeze_support", lambda: calls.append("worker"))
    monkeypatch.setattr("ui.cli._run", lambda argv: calls.append("arguments") or 0)
    assert main(["--multiprocessing-fork"]) == 0 and calls == ["worker", "arguments"]
