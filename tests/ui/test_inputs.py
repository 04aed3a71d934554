"""Each of the benchmark's turns keeps within its count of inputs."""

import pytest

from tests.benchmarks.inputs import TURNS, Hands, counting, inputs_of, turn


@pytest.mark.parametrize("name", TURNS)
def test_a_turn_takes_no_more_inputs_than_its_limit(window, name):
    assert 0 < inputs_of(name, window) <= turn(name).LIMIT


def test_a_tap_a_drag_a_key_and_a_shortcut_each_count_once(window):
    umpire = Hands(window).open("hollywood/sentry-post")
    x, y = umpire["larkin"].at
    with counting() as counter:
        umpire.tap("larkin", "larkin").drag("larkin", (x + 2, y))
        assert umpire["larkin"].at != (x, y)
        umpire.key("Esc", "Ctrl+Z")
    assert (counter.inputs, umpire["larkin"].at) == (5, (x, y))


def test_what_is_out_of_sight_cannot_be_tapped(window):
    window.resize(1000, 600)
    umpire = Hands(window).open("hollywood/secret-base")
    with pytest.raises(AssertionError, match="out of sight"):
        umpire.tap(max(umpire.tiles.tiles, key=lambda id: umpire.tiles.tiles[id].y()))
