from fractions import Fraction
from itertools import product

import icepool
import pytest

from umpire.engine.commands.charts import chart_odds, roll_chart
from umpire.engine.commands.running import bare_state
from umpire.engine.errors import BadInput
from umpire.storage.catalogue.loading import load_tables
from umpire.systems.galilee import SYSTEM
from umpire.systems.galilee.combat.dice import Shot, dice_for

CHARTS = {chart.id: chart for chart in SYSTEM.charts}
PUBLISHED = {
    "R": "X 0/4b 1/3 1/3b 2/2 3/1",
    "Y": "X 1/3 2/2 2/1 3/1b 4/0b",
    "B": "0/2 0/2 0/3 0/3 1/1 1/2",
    "G": "1/1 2/0 2/0 2/1 3/0 3/0",
}


def state(**options):
    return bare_state(SYSTEM, load_tables(SYSTEM), options)


def by_icepool(dice, range, toughness, cover, accurate, deadly):
    def die(letter):
        faces = PUBLISHED[letter].split()
        return icepool.Die([icepool.Vector((1, 0, 0) if f == "X" else (0, int(f[0]), int(f[2]))) for f in faces])

    def outcome(total):
        xs, score, hearts = total
        return "miss" if xs or score + accurate < range else str((hearts + deadly) // (toughness + cover))

    first, *rest = map(die, dice)
    result = sum(rest, first).map(outcome, star=False)
    return {name: Fraction(ways, result.denominator()) for name, ways in result.items()}


@pytest.mark.rule("galilee/dice-faces")
@pytest.mark.parametrize("doom", [False, True])
def test_the_dice_have_the_published_faces(doom):
    for letter, faces in PUBLISHED.items():
        (die,) = dice_for(state(**{"doom-yellow-face": doom}), letter)
        shown = [face.label or f"{face.value}/{face.count('heart')}{'b' * face.count('bullet')}" for face in die.faces]
        assert shown == (faces.replace("2/1", "3/1") if doom and letter == "Y" else faces).split()


@pytest.mark.parametrize("dice", ["R", "YG", "RBG", "YBBG", "RYBBGG"])
def test_the_attack_chart_agrees_with_icepool(dice):
    for range, (toughness, cover, accurate, deadly) in product((0, 5, 9), [(1, False, 0, 0), (2, True, 2, 3)]):
        given = {"range": range, "toughness": toughness, "cover": cover, "accurate": accurate, "deadly": deadly}
        odds = chart_odds(CHARTS["attack"], state(), {"dice": dice, **given})
        assert odds.exact and odds.outcomes == by_icepool(dice, **given)


def test_the_scatter_and_chance_charts_agree_with_icepool():
    deck = {"yes": 8, "no": 8, "heroic-success": 2, "total-failure": 2}
    for chart, die in {"scatter": icepool.Die(["dud", "1", "2", "2", "3", "4"]), "chance": icepool.Die(deck)}.items():
        expected = {name: Fraction(ways, die.denominator()) for name, ways in die.items()}
        assert chart_odds(CHARTS[chart], state(), {}).outcomes == expected


@pytest.mark.parametrize(
    ("dice", "hit", "highest", "hearts", "ammo"),
    [
        ("R", [83.3, 16.7, 0, 0, 0], 3, 2.6, 33.3),
        ("YG", [83.3, 80.6, 41.7, 5.6, 0], 7, 1.73, 33.3),
        ("RYBBGG", [69.4, 69.4, 69.0, 62.0, 38.6], 15, 9.0, 55.6),
    ],
)
def test_the_table_of_odds_from_the_reading_used_in_play(dice, hit, highest, hearts, ammo):
    pool = dice_for(state(), dice)
    rolls = Shot(pool).in_full().spread(pool)

    def percent(counts):
        return round(100 * float(sum(chance for tally, chance in rolls.items() if counts(tally))), 1)

    assert [percent(Shot(pool, range).hits) for range in (0, 3, 5, 7, 9)] == hit
    assert (max(tally.score for tally in rolls), percent(lambda tally: tally.bullet)) == (highest, ammo)
    clean = {tally: chance for tally, chance in rolls.items() if not tally.x}
    assert round(float(sum(one.hearts * chance for one, chance in clean.items()) / sum(clean.values())), 2) == hearts


def test_a_chart_takes_typed_faces_and_any_letter_case():
    assert (
        roll_chart(CHARTS["attack"], state(), {"dice": "y b g", "range": 5, "toughness": 2}, [5, 3, 2]).outcome == "2"
    )


@pytest.mark.parametrize("dice", ["", "RQ", "3"])
def test_unknown_dice_are_refused(dice):
    with pytest.raises(BadInput, match="R, Y, B and G"):
        chart_odds(CHARTS["attack"], state(), {"dice": dice, "range": 1, "toughness": 1})
