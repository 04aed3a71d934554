"""`UMPIRE_LONG=N` kills 5 × N times."""

from tests.conformance.cases import LONG
from tests.faults.children import run_module


def test_a_kill_at_any_moment_loses_no_step_that_was_shown(tmp_path):
    kills = 5 * LONG or 20
    print(said := run_module("killing", tmp_path / "games", kills))
    assert said.startswith(f"{kills} kills lost nothing")
