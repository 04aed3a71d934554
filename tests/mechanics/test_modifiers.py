from umpire.engine.rules import Fact
from umpire.mechanics.modifiers import Modifiers, Row, facts, summed

NOISE = Modifiers(
    "listening",
    Row("Counters", lambda case: case["counters"], rule="noise", note=lambda case: f"{case['counters']} down"),
    Row("Far", halves=True, when=lambda case: case["far"]),
    Row("Sleepy", -1),
    Row("Calm", 0),
)


def test_a_table_gives_the_sum_in_the_order_of_its_rows():
    assert [summed(NOISE.of({"counters": 5, "far": far})) for far in (False, True)] == [4, 2]


def test_a_table_explains_the_rows_that_make_a_difference():
    assert facts(NOISE.of({"counters": 5, "far": True})) == [
        Fact("Counters", "+5", "5 down", "noise"),
        Fact("Far", "halved", "", "listening"),
        Fact("Sleepy", "−1", "", "listening"),
    ]
