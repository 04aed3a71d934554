"""Caching by identity."""

from weakref import ref

from umpire.engine.state import Side, remembered


def test_a_result_is_kept_for_as_long_as_its_entity():
    badge = remembered(100)(lambda side: {side.name})
    side = Side(id="red", name="Red")
    kept = ref(badge(side))
    assert badge(side) is kept()
    del side
    assert kept() is None


def test_a_new_entity_never_gets_the_result_of_one_that_has_gone():
    name = remembered(100)(lambda side: side.name)
    assert [name(Side(id="red", name=str(number))) for number in range(50)] == [str(number) for number in range(50)]
