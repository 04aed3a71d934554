"""A name is suggested only when it is plain which was meant."""

import pytest

from umpire.engine.spelling import meant
from umpire.engine.words import suggestion

KNOWN = [
    "saves",
    "turn-begins",
    "turn-ends",
    "actor.side",
    "actor.skill",
    "actor.skull",
    "car",
    "beast",
    "dyke",
    "hit",
    "at-least",
]


@pytest.mark.parametrize(
    ("typed", "guess"),
    [
        ("turn-start", "turn-begins"),
        ("cavalry", "beast"),
        ("dike", "dyke"),
        ("hti", "hit"),
        ("atleast", "at-least"),
        ("actor.skil", "actor.skill"),
        ("actor.skall", None),
        ("actor.hidden", None),
        ("hits-saves", None),
        ("turn-middle", None),
        ("caravel", None),
    ],
)
def test_what_was_meant(typed, guess):
    assert meant(typed, KNOWN) == guess


def test_with_no_guess_the_choices_are_those_of_the_same_owner():
    assert suggestion("actor.hidden", KNOWN) == "the choices are actor.side, actor.skill, actor.skull"
