"""`UMPIRE_LONG=N` kills 5 × N times."""

from tests.conformance.cases import LONG
from tests.faults.children import run_module
from tests.faults.killing import rehearse
from umpire.engine.rules import Choice, Roll


def test_a_kill_at_any_moment_loses_no_step_that_was_shown(tmp_path):
    kills = 5 * LONG or 20
    print(said := run_module("killing", tmp_path / "games", kills))
    assert said.startswith(f"{kills} kills lost nothing")


def test_a_victim_plays_on_from_every_kind_of_prompt():
    """Where a kill leaves the game is a matter of timing, so the kills alone would seldom meet the rarer prompts."""
    met = rehearse(100)
    assert met[Roll] and met[Choice]
