"""The rule reference says an expression in words, and means just the same."""

import pytest

from umpire.language.actions.phrasing import Phrasing

SAY = Phrasing(statuses=["shaken"], tests=["steady"], counts=["mist"])


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("target.terrain = 'dyke'", "1 if the target is in dyke"),
        ("actor.move / 2 if actor.shaken else actor.move", "half own move if it is shaken, otherwise own move"),
        ("actor.melee - (actor.terrain = 'mire')", "own melee, less 1 if it is in mire"),
        ("4 + (2 if actor.did.move else 0)", "4, plus 2 if it has used Move this turn"),
        ("hits - (saves - 1)", "hits − (saves − 1)"),
        ("(hits + 1) * 2 - a / b", "(hits + 1) × 2 − a ÷ b"),
        ("min(6, 4 - modifiers)", "the lesser of 6 and (4 − modifiers)"),
        ("1 + floor(margin / 6)", "1 + (margin ÷ 6, rounded down)"),
        ("2d6", "2d6"),
    ],
)
def test_an_amount(expression, words):
    assert SAY.amount(expression) == words


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("not steady", "the steady roll fails"),
        ("not mist or range <= 2", "there is no mist or range is at most 2"),
        ("not (actor.profile = 'saker' and actor.powder > 0)", "it is not Saker or it has no powder"),
        ("target.hidden and (flank or not range < 3)", "the target is hidden and (flank or range is at least 3)"),
        ("8 <= range <= weapon.range", "range is at least 8 and range is at most weapon’s range"),
    ],
)
def test_a_condition(expression, words):
    assert SAY.condition(expression) == words


def test_comparisons_within_comparisons_are_not_said_twice_over():
    expression = "0 < (" * 12 + "range" + ") < 2" * 12
    assert SAY.condition(expression).count("range") <= 2
