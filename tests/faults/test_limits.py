from tests.faults.children import run_module
from tests.faults.limits import FILES


def test_whatever_is_past_a_limit_is_refused_within_a_cap_on_memory(tmp_path):
    print(said := run_module("limits", tmp_path))
    assert said.count("refused") == len(FILES) + 1
