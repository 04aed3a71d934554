import gc
import os
import random
import tempfile
from functools import partialmethod
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings
from pytestqt.qtbot import QtBot

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.scripted")

PATIENCE_MS = 120_000
"""A wait ends as soon as it can. Its limit turns a hang into a failure, and must not be met on a busy machine."""

MEMORY = "/dev/shm"
ON_A_REAL_DISK = [Path(__file__).with_name(folder) for folder in ("cli", "faults", "saves", "storage")]

for wait in ("waitActive", "waitExposed", "waitSignal", "waitUntil"):
    setattr(QtBot, wait, partialmethod(getattr(QtBot, wait), timeout=PATIENCE_MS))


def pytest_sessionstart():
    """The collector would otherwise go through every module and test again and again, as they load and as they run."""
    gc.disable()


def pytest_collection_finish():
    gc.freeze()
    gc.enable()
    gc.set_threshold(20_000, 20, 50)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Dice that would come from the operating system are the same in every run, though no two sets are alike."""
    seed, seeds = random.Random.seed, count(1000)
    monkeypatch.setattr(random.Random, "seed", lambda rng, a=None: seed(rng, next(seeds) if a is None else a))
    monkeypatch.setattr(random, "SystemRandom", random.Random)


@pytest.fixture
def tmp_path(request):
    """Every step of a game waits for the disk, so a test that is not about files keeps them in memory."""
    in_memory = os.access(MEMORY, os.W_OK) and not any(map(request.path.is_relative_to, ON_A_REAL_DISK))
    with tempfile.TemporaryDirectory(dir=MEMORY if in_memory else None, ignore_cleanup_errors=True) as name:
        yield Path(name).resolve()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty club folder of its own."""
    monkeypatch.setenv("UMPIRE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
