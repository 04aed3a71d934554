"""Dice by notation. icepool is the independent check of their odds."""

import json
import random
from fractions import Fraction

import icepool
import pytest
from icepool import d

from ui.cli import main
from umpire.engine.commands.charts import roll_chart
from umpire.engine.dice.notation import read_notation
from umpire.engine.dice.roll_tables import meaning, read_table
from umpire.engine.errors import BadInput
from umpire.engine.rules import Chart
from umpire.engine.rules.any_dice import notation_odds, roll_notation
from umpire.engine.rules.odds import odds
from umpire.engine.state import State
from umpire.storage import folders

D66, BURSTING = 10 * d(6) + d(6), d(6).explode(depth=9)


def hits(die, passes):
    return die.map(lambda value: int(passes(value)))


def rule_of(text):
    async def rule(c):
        return str(await roll_notation(c, "dice", read_notation(text), by=None))

    return rule


def exploding_hits():
    die = hits(d(6), lambda value: value >= 4)
    for _ in range(9):
        die = icepool.Die([0, 0, 0, 1, 1, 1 + die])
    return die


@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("3d8-2", 3 @ d(8) - 2),
        ("4D6KH3", d(6).highest(4, 3)),
        ("4d6dl1", d(6).highest(4, 3)),
        ("5d6dh2", d(6).lowest(5, 3)),
        ("2d20kl1", d(20).lowest(2, 1)),
        ("10d6>=4", 10 @ hits(d(6), lambda value: value >= 4)),
        ("10d6 4+", 10 @ hits(d(6), lambda value: value >= 4)),
        ("3d20 ≤ 11", 3 @ hits(d(20), lambda value: value <= 11)),
        ("4d6=6 + 2d4<2 - d8>6", 4 @ hits(d(6), (6).__eq__) + 2 @ hits(d(4), (2).__gt__) - hits(d(8), (6).__lt__)),
        ("5d6kh2>=5", d(6).pool(5).highest(2).expand().map(lambda kept: sum(one >= 5 for one in kept), star=False)),
        ("d6!", BURSTING),
        ("3d6!kh2", BURSTING.highest(3, 2)),
        ("3d6!>=4", 3 @ exploding_hits()),
        ("d66", D66),
        ("2d66kl", D66.lowest(2, 1)),
        ("d%", d(100)),
        ("10 - 2d6 + d4×10", 10 - 2 @ d(6) + 10 * d(4)),
        ("100d6", 100 @ d(6)),
        ("30d10kh12", d(10).highest(30, 12)),
    ],
    ids=lambda one: one if isinstance(one, str) else "",
)
def test_the_odds_are_icepools(text, theirs):
    found = notation_odds(read_notation(text))
    assert found.exact and sum(found.outcomes.values()) == 1
    assert [*found.outcomes.items()] == [(str(one), Fraction(n, theirs.denominator())) for one, n in theirs.items()]
    assert read_notation(str(read_notation(text))) == read_notation(text)


@pytest.mark.parametrize("text", ["2d4-d3x2+1", "3d4kh2", "3d4kl1>=3", "4d6<3", "d3!", "2d2!kl1", "2d2!=2", "2d66kh1"])
def test_rolling_every_way_gives_the_odds_that_were_counted(text):
    rolled = odds(rule_of(text), State())
    assert rolled.exact and dict(rolled.outcomes) == dict(notation_odds(read_notation(text)).outcomes)


@pytest.mark.parametrize(
    ("text", "dice", "result"), [("d66", [2, 5], "25"), ("2d6!kh1", [6, 5, 6, 1], "13"), ("3d6!>=5", [6, 5, 1, 5], "3")]
)
def test_real_dice_are_read_in_the_order_rolled(text, dice, result):
    assert roll_chart(Chart("dice", "", rule_of(text)), State(), {}, dice).outcome == result


def test_odds_that_would_take_too_long_are_estimated():
    found = notation_odds(read_notation("12d6"), most_steps=100)
    average = sum(int(result) * chance for result, chance in found.outcomes.items())
    assert not found.exact and sum(found.outcomes.values()) == 1 and abs(average - 42) < 0.5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "write dice as"),
        ("7", "cannot be read"),
        ("2d6+", "cannot be read"),
        ("1 0d6", "cannot be read"),
        ("2d6 3", "cannot be read"),
        ("101d6", "at most 100 dice"),
        ("60d6+41d4", "at most 100 dice"),
        ("51d66", "at most 100 dice"),
        ("0d6", "always 0"),
        ("d1!", "from 2 to 100 faces"),
        ("d101", "from 2 to 100 faces"),
        ("2d6kh3", "keep from 1 to 2"),
        ("2d6dl2", "keep from 1 to 2"),
        ("2d6>=7", "does not test their sum"),
        ("2d6+1>=5", "straight after them"),
        ("d66!", "cannot explode"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_notation(text)


def test_any_text_is_refused_or_rolls_a_result_that_has_odds():
    rng, read = random.Random(3), 0
    parts = [
        "d6",
        "2d4",
        "3d3",
        "d",
        "d66",
        "%",
        "!",
        "kh",
        "kl1",
        "dl",
        ">=",
        "<",
        "+",
        "-",
        "x",
        "2",
        "0",
        " ",
        "²",
        "٣",
    ]
    for _ in range(3000):
        text = "".join(rng.choices(parts, k=rng.randint(1, 5)))
        try:
            notation = read_notation(text)
        except BadInput:
            continue
        if sum(pool.number * pool.sides for pool in notation.pools) < 80:
            assert roll_chart(Chart("dice", "", rule_of(text)), State(), {}).outcome in notation_odds(notation).outcomes
            read += 1
    assert read > 100


def test_a_roll_table_is_read_as_it_is_typed_or_pasted():
    table = read_table("0 or less: Snow\n1–3\tRain\n\n4. Fog\n5+ - 2 guards come\n")
    assert [meaning(table, one) for one in (-3, 0, 1, 3, 4, 5, 99)] == [
        *["Snow"] * 2,
        *["Rain"] * 2,
        "Fog",
        *["2 guards come"] * 2,
    ]
    assert meaning({"1-2": "Rain"}, 3) == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rain", "its numbers"),
        ("3", "meaning"),
        ("1-3 A\n3+ B", "overlap"),
        ("4-2 A", "backwards"),
        ("1 A\n1 B", "twice"),
    ],
)
def test_a_faulty_roll_table_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_table(text)


def test_the_command_rolls_gives_odds_and_knows_favourites(capsys):
    def printed(*words):
        assert main(["dice", "--json", *words]) == 0
        return json.loads(capsys.readouterr().out)

    rolled = printed("3D8", "-", "2")
    assert (len(rolled["dice"]), rolled["outcome"]) == (3, str(sum(rolled["dice"]) - 2))
    assert printed("2d6>=4", "--odds")["outcomes"] == {"0": "1/4", "1": "1/2", "2": "1/4"}
    folders.club().mkdir(parents=True)
    (own := folders.club() / "dice.yaml").write_text("rolls: [{name: Weather, dice: d6, table: {1-3: Rain, 5+: Sun}}]")
    assert printed("weather", "--dice", "5")["outcome"] == "Sun"
    assert printed("weather", "--odds")["outcomes"] == {"Rain": "1/2", "Sun": "1/3", "No row": "1/6"}
    assert (main(["dice", "rain"]), main(["check", str(own)])) == (2, 0)
    own.write_text("rolls:\n- {name: Weather, dice: d0}")
    assert main(["check", str(own)]) == 2 and "line 2" in capsys.readouterr().err


def test_a_meaning_may_begin_with_a_minus():
    table = read_table("1 -2 morale\n2-3 -1 to hit\n4: -1 Grit\n5 - 6 - Rain\n7 +1 to hit")
    assert table == {"1": "-2 morale", "2-3": "-1 to hit", "4": "-1 Grit", "5 - 6": "Rain", "7": "+1 to hit"}
