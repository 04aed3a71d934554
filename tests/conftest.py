import gc
import os
import random
from functools import partialmethod
from itertools import count

import pytest
from hypothesis import settings
from pytestqt.qtbot import QtBot

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.scripted")

PATIENCE_MS = 120_000
"""A wait ends as soon as it can. Its limit turns a hang into a failure, and must not be met on a busy machine."""

for wait in ("waitActive", "waitExposed", "waitSignal", "waitUntil"):
    setattr(QtBot, wait, partialmethod(getattr(QtBot, wait), timeout=PATIENCE_MS))


def pytest_collection_finish():
    """The collector would otherwise go through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Dice that would come from the operating system are the same in every run, though no two sets are alike."""
    seed, seeds = random.Random.seed, count(1000)
    monkeypatch.setattr(random.Random, "seed", lambda rng, a=None: seed(rng, next(seeds) if a is None else a))
    monkeypatch.setattr(random, "SystemRandom", random.Random)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty club folder of its own."""
    monkeypatch.setenv("UMPIRE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
