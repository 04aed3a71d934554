"""The odds of actions written as data, against sums made elsewhere."""

from fractions import Fraction

import icepool
import pytest
from icepool import d6, d20

from tests.language.actions.games import card, odds_of, piece, playing, system_with
from umpire.engine.commands.charts import chart_odds
from umpire.engine.commands.running import bare_state
from umpire.engine.rules import odds as engine_odds
from umpire.storage.catalogue.loading import load_tables
from umpire.systems import system_named

GALILEE = """\
id: trial
title: Galilee’s attack
dice:
  red:
    - {miss: 1}
    - {number: 0, hearts: 4, bullet: 1}
    - {number: 1, hearts: 3}
    - {number: 1, hearts: 3, bullet: 1}
    - {number: 2, hearts: 2}
    - {number: 3, hearts: 1}
  yellow:
    - {miss: 1}
    - {number: 1, hearts: 3}
    - {number: 2, hearts: 2}
    - {number: 2, hearts: 1}
    - {number: 3, hearts: 1, bullet: 1}
    - {number: 4, bullet: 1}
  blue: [{hearts: 2}, {hearts: 2}, {hearts: 3}, {hearts: 3}, {number: 1, hearts: 1}, {number: 1, hearts: 2}]
  green: [{number: 1, hearts: 1}, {number: 2}, {number: 2}, {number: 2, hearts: 1}, {number: 3}, {number: 3}]
weapons:
  assault-rifle: {stats: {dice: yellow blue green, accurate: 2, deadly: 0}}
profiles:
  soldier: {stats: {toughness: 2}, weapons: [assault-rifle]}
actions:
  attack:
    target: visible-enemy
    weapon: yes
    steps:
      - {roll: attack, die: weapon.dice}
      - if: attack.miss or attack + weapon.accurate < range
        result: miss
        else: [{result: "{floor((attack.hearts + weapon.deadly) / (target.toughness + (cover > 0)))}"}]
"""
COLOURS = {"R": "red", "Y": "yellow", "B": "blue", "G": "green"}


@pytest.mark.parametrize(
    ("dice", "bars", "toughness", "cover", "accurate", "deadly"),
    [
        ("R", 0, 1, False, 0, 0),
        ("YBG", 7, 2, False, 2, 0),
        ("RGG", 6, 2, True, 0, 2),
        ("YGG", 11, 2, False, 5, 3),
        ("YBBG", 8, 3, True, 3, 2),
    ],
)
def test_galilees_attack_as_data_has_the_odds_of_the_python(dice, bars, toughness, cover, accurate, deadly):
    galilee = system_named("galilee")
    given = {"range": bars, "toughness": toughness, "cover": cover, "accurate": accurate, "deadly": deadly}
    python = chart_odds(galilee.charts[0], bare_state(galilee, load_tables(galilee)), {"dice": dice, **given})
    data = odds_of(
        system_with("", GALILEE),
        "attack",
        weapon_dice=" ".join(map(COLOURS.get, dice)),
        range=bars,
        target_toughness=toughness,
        cover=int(cover),
        weapon_accurate=accurate,
        weapon_deadly=deadly,
    )
    assert data.exact and python.exact and len(python.outcomes) > 2
    assert data.outcomes == python.outcomes


def passing(die, need, again=()):
    return die.reroll(again, depth=1).map(lambda value: int(value >= need))


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("{roll: x, dice: 3}", 3 @ d6),
        ("{roll: x, dice: 2, die: d3+1}", 2 @ (icepool.d(3) + 1)),
        ("{roll: x, die: 2d20kh1}", d20.highest(2)),
        ("{roll: x, dice: 4, at-least: 5+}", 4 @ passing(d6, 5)),
        ("{roll: x, dice: 4, die: d6+1, at-least: 5}", 4 @ passing(d6, 4)),
        ("{roll: x, dice: 3 – 1, add: –1}", 2 @ d6 - 1),
        ("{roll: x, dice: 2, add: -3}", 2 @ d6 - 3),
        ("{roll: x, dice: 4, add: 1, at-least: 5}", 4 @ passing(d6, 4)),
        ("{roll: x, dice: 3, at-least: 4.5}", 3 @ passing(d6, 5)),
        ("{roll: x, dice: 3, at-most: 2}", 3 @ passing(d6, 5)),
        ("{roll: x, dice: 4, at-least: 4, reroll-misses: yes}", 4 @ passing(d6, 4, [1, 2, 3])),
        ("{roll: x, dice: 4, at-least: 4, reroll-ones: yes}", 4 @ passing(d6, 4, [1])),
        ("{roll: x, dice: 4, at-least: 4, reroll-ones: no}", 4 @ passing(d6, 4)),
        ("{roll: x, die: 2d6, at-least: 8, reroll-misses: yes}", passing(2 @ d6, 8, range(8))),
        ("{roll: x, dice: 2, die: 2d6+1, at-least: 9}", 2 @ passing(2 @ d6, 8)),
        ("{roll: x, die: d3, repeat: 3}", 3 @ icepool.d(3)),
        (
            "{roll: y, dice: 3, at-least: 4, reroll-misses: yes}, {let: {x: y + y.top}}",
            3 @ d6.reroll([1, 2, 3], depth=1).map(lambda value: (value >= 4) + (value == 6)),
        ),
        ("{roll: y, dice: 3}, {let: {x: y.ones}}", 3 @ passing(d6, 6)),
        ("{roll: y, dice: 5, at-least: 3}, {roll: x, dice: y, at-least: 5}", (5 @ passing(d6, 3)) @ passing(d6, 5)),
        ("{table: damage, repeat: 3, add: 1}, {let: {x: damage}}", 3 @ d6.map(lambda n: (n >= 3) + 2 * (n >= 5))),
    ],
)
def test_a_roll_has_the_odds_that_icepool_gives(steps, expected):
    system = system_with(f"""
        tables: {{damage: {{rows: {{1-3: 0, 4-5: 1, 6: 3}}}}}}
        actions: {{try: {{steps: [{steps}, {{result: "{{x}}"}}]}}}}""")
    found = odds_of(system, "try")
    assert found.exact
    assert found.outcomes == {str(n): Fraction(ways, expected.denominator()) for n, ways in expected.items()}


def test_the_card_words_the_odds_by_the_harm_done():
    game = playing(
        """
        actions:
          shoot:
            target: enemy
            steps: [{roll: hits, dice: 2, at-least: 4}, {lose: {wounds: hits}}, {if: hits, gain: pins}]""",
        piece("bob", 5),
        piece("rex", 16, models=2),
    )
    [odds] = card(game, "shoot", "bob").workings.odds
    assert odds.outcomes == (("No effect", 0.25), ("1 model lost", 0.5), ("2 models lost, out", 0.25))


def test_odds_that_would_take_too_long_are_estimated_with_a_bounded_effort(monkeypatch):
    monkeypatch.setattr(engine_odds, "MOST_EFFORT", 3000)
    runs = []
    monkeypatch.setattr(engine_odds, "Context", lambda state, made=engine_odds.Context: runs.append(1) or made(state))
    found = odds_of(system_with("actions: {try: {steps: {roll: x, repeat: 500}}}"), "try")
    assert not found.exact and sum(found.outcomes.values()) == 1
    assert len(runs) < 700
