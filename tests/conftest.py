import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.scripted")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty club folder of its own."""
    monkeypatch.setenv("UMPIRE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
