"""Small pieces of English."""

import pytest

from umpire.engine.fields import Number, describe
from umpire.engine.words import titled


@pytest.mark.parametrize(
    ("unit", "value", "words"),
    [("hexes", 1, "1 hex"), ("hexes", 2, "2 hexes"), ("bars", 1, "1 bar"), ("bars", 0, "0 bars"), ("″", 1, "1″")],
)
def test_a_unit_agrees_with_its_number(unit, value, words):
    assert describe(Number(unit=unit), value) == words


def test_a_letter_that_ends_an_id_is_a_capital():
    assert [titled(id) for id in ("entrance-f", "ring_a", "add-a-piece")] == ["Entrance F", "Ring A", "Add a piece"]
